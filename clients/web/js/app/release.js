/** After an upgrade of the server, an old tab reloads itself once nothing would be lost by it. */

import { on } from "../net/connection.js";
import { asset } from "../ui/dom.js";

const RELEASE = asset("").split("/")[2];
const TRIED = "koikoi.reloaded";
const LOOK_EVERY = 1000;
const NOT_AGAIN_WITHIN = 60_000;

/** @type {Set<() => boolean>} */
const holds = new Set();
/** @type {WeakSet<Element>} */
const edited = new WeakSet();
let outdated = false;

/** While `busy` returns true, the tab does not reload. Returns what ends the hold. @param {() => boolean} busy */
export function holdReload(busy) {
  holds.add(busy);
  return () => void holds.delete(busy);
}

export const isOutdated = () => outdated;

/**
 * Reloads, unless this release has just tried that: while old and new servers run side by side,
 * a reload can bring the same page back. Says whether it reloads.
 */
export function reloadOnce() {
  try {
    const [release, time] = JSON.parse(sessionStorage.getItem(TRIED) ?? "[]");
    if (release === RELEASE && Date.now() - time < NOT_AGAIN_WITHIN) return false;
    sessionStorage.setItem(TRIED, JSON.stringify([RELEASE, Date.now()]));
  } catch {
    // Without storage nothing could stop a loop.
    return false;
  }
  location.reload();
  return true;
}

function isSafe() {
  if (document.querySelector("dialog[open], [inert]")) return false;
  if ([...document.forms].some((form) => edited.has(form))) return false;
  return ![...holds].some((busy) => busy());
}

export function watchRelease() {
  let looking = 0;
  addEventListener("input", ({ target }) => {
    const form = target instanceof Element && target.closest("form");
    if (form) edited.add(form);
  });
  on("welcome", ({ release }) => {
    outdated = Boolean(release) && release !== RELEASE;
    clearInterval(looking);
    if (outdated) looking = setInterval(() => isSafe() && reloadOnce(), LOOK_EVERY);
  });
}
