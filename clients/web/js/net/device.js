/** What kind of device this is, for the list of devices and for advice about notices. */

const SYSTEMS = ["iPhone", "iPad", "Android", "CrOS", "Windows", "Mac", "Linux"];
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrom|CriOS/, Safari: /Safari/ };

function system() {
  const named = SYSTEMS.find((name) => navigator.userAgent.includes(name)) ?? "";
  // An iPad claims to be a Mac.
  if (named === "Mac" && navigator.maxTouchPoints > 1) return "iPad";
  return named === "CrOS" ? "Chromebook" : named;
}

export const isAppleHandheld = () => system().startsWith("iP");

/** Whether it was opened from the home screen, with no address bar. */
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** "iPhone · Safari": only proper names, so that it reads in every language. */
export function deviceLabel() {
  const browser = Object.entries(BROWSERS).find(([, sign]) => sign.test(navigator.userAgent));
  return [system(), isInstalled() ? "Koi-Koi" : browser?.[0]].filter(Boolean).join(" · ");
}
