// Runs before the page's own scripts, and keeps every error across the tab's page loads.
{
  const read = () => JSON.parse(sessionStorage.errors ?? "[]");
  const keep = (text) => {
    sessionStorage.errors = JSON.stringify([...read(), `${location.pathname}: ${text}`]);
  };
  window.takeErrors = () => {
    const errors = read();
    delete sessionStorage.errors;
    return errors;
  };
  const failed = ({ message, filename, lineno, target }) =>
    keep(message ? `${message} (${filename}:${lineno})` : `${target.outerHTML} did not load`);
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) =>
    keep(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
  console.error = (...parts) => keep(parts.map((part) => `${part} ${part?.stack ?? ""}`).join(" "));
}
