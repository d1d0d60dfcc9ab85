/** Shows the page that the address names. */

import { h, styles } from "../ui/dom.js";

/** @typedef {{show(root: HTMLElement, params: Record<string, string>): () => void}} Page */
/**
 * @typedef {object} Site
 * @property {Record<string, RegExp>} routes each page's addresses, by its name
 * @property {(name: string) => Promise<Page>} load
 * @property {() => Promise<Page>} missing
 */

/** @type {Site} */
let site;
let leave = () => {};
let visits = 0;
let shown = "";

/** @param {string} address */
export function navigate(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  return render();
}

/** @param {string} path */
function routeOf(path) {
  for (const [name, pattern] of Object.entries(site.routes)) {
    const found = pattern.exec(path.replace(/\/$/, ""));
    if (found) return { name, params: parameters(found.groups ?? {}) };
  }
  return null;
}

/** Loads a page with its style sheets, so that it can show at once. @param {string} name */
export async function preload(name) {
  const page = await site.load(name);
  await styles();
  return page;
}

/** Draws the current page afresh. */
export async function render() {
  const visit = ++visits;
  shown = location.pathname + location.search;
  const route = routeOf(location.pathname);
  const wanted = route && (await preload(route.name).catch(reportError));
  const page = wanted || (await site.missing());
  if (visit !== visits) return;
  leave();
  leave = () => {};
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const root = h("div", { id: "app", tabindex: -1 });
  document.getElementById("app")?.replaceWith(root);
  scrollTo(0, 0);
  if (visit > 1) root.focus({ preventScroll: true });
  leave = page.show(root, route && wanted ? route.params : { broken: route?.name ?? "" });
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

/** @param {Site} pages */
export function start(pages) {
  site = pages;
  addEventListener("popstate", () => {
    if (shown !== location.pathname + location.search) render();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
    if (link.hash && link.pathname === location.pathname) return;
    if (!routeOf(link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
  render();
}
