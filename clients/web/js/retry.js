/**
 * Loads the page again if its modules did not all come: the network may have dropped one, or a
 * server of another release have been asked. So this file alone has the same address in every release.
 */

addEventListener("load", () => {
  const key = "koikoi.tries";
  if (document.documentElement.dataset.started) return sessionStorage.removeItem(key);
  const tries = Number(sessionStorage.getItem(key)) + 1;
  sessionStorage.setItem(key, `${tries}`);
  if (tries <= 6) setTimeout(() => location.reload(), 250 * 2 ** tries);
});
