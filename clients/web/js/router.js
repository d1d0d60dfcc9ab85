/** Shows the page that the address names, loading its module on first use. */

import { h } from "./dom.js";
import { frame } from "./frame.js";
import { strings } from "./i18n.js";

const t = strings({
  missing: ["There is no such page", "ページが見つかりません"],
  broken: ["This page could not be loaded", "ページを読み込めませんでした"],
  again: ["Try again", "もう一度試す"],
});

/** @type {[RegExp, () => Promise<import("./types.js").Page>][]} */
const ROUTES = [
  [/^$/, () => import("./start/start.js")],
  [/^\/r\/(?<code>[^/]+)$/, () => import("./room/room.js")],
  [/^\/lobby$/, () => import("./pages/lobby.js")],
  [/^\/you$/, () => import("./pages/you.js")],
  [/^\/link$/, () => import("./pages/link.js")],
  [/^\/ratings$/, () => import("./pages/ratings.js")],
  [/^\/learn(\/(?<page>[^/]+))?$/, () => import("./pages/learn.js")],
  [/^\/replay(\/(?<code>[^/]+))?$/, () => import("./pages/replay.js")],
  [/^\/e(\/(?<code>[^/]+))?$/, () => import("./pages/tournament.js")],
];

let leave = () => {};
let visits = 0;
let shown = "";

/** @param {string} address */
export function navigate(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  return render();
}

/** Draws the current page afresh. */
export async function render() {
  const visit = ++visits;
  shown = location.pathname + location.search;
  const path = location.pathname.replace(/\/$/, "");
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  const page = await route?.[1]().catch(reportError);
  if (visit !== visits) return;
  leave();
  leave = () => {};
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const root = h("div", { id: "app", tabindex: -1 });
  document.getElementById("app")?.replaceWith(root);
  scrollTo(0, 0);
  if (visit > 1) root.focus({ preventScroll: true });
  if (page) {
    leave = page.show(root, parameters(route?.[0].exec(path)?.groups ?? {}));
  } else {
    const again = h("button", { class: "button", onclick: () => location.reload() }, t("again"));
    frame(root, t(route ? "broken" : "missing")).append(route ? again : "");
  }
}

/** Case, spaces and hyphens in a code mean nothing. @param {string} typed */
export function plainCode(typed) {
  return typed
    .normalize("NFKC")
    .replace(/%20|[\s-]/g, "")
    .toUpperCase();
}

/** @param {Record<string, string>} groups */
function parameters(groups) {
  return groups.code ? { ...groups, code: plainCode(groups.code) } : { ...groups };
}

export function start() {
  addEventListener("popstate", () => {
    if (shown !== location.pathname + location.search) render();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
    if (link.hash && link.pathname === location.pathname) return;
    if (!ROUTES.some(([pattern]) => pattern.test(link.pathname.replace(/\/$/, "")))) return;
    event.preventDefault();
    navigate(link.href);
  });
  render();
}
