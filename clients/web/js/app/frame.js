/** The header and heading around every page but the table. */

import { strings } from "../i18n/i18n.js";
import { asset, fill, h, styles } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { openSettings } from "./settings.js";

styles("sections");

const t = strings("app.frame");

const PAGES = /** @type {const} */ (["/lobby", "/learn", "/e", "/ratings", "/replay", "/you"]);

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? `${title} · ${t("game")}` : t("game");
}

export function siteLinks() {
  const here = (/** @type {string} */ path) => `${location.pathname}/`.startsWith(`${path}/`);
  return h(
    "nav",
    { class: "site-links", "aria-label": t("pages") },
    PAGES.map((href) => h("a", { href, "aria-current": here(href) ? "page" : null }, t(href))),
  );
}

export const settingsButton = () => iconButton("settings", t("settings"), () => openSettings());

/**
 * Fills `root` with the header and a `<main>` that starts with the title. Returns the `<main>`.
 * @param {HTMLElement} root
 * @param {string} title
 */
export function frame(root, title) {
  setTitle(title);
  const main = h("main", { class: "page" }, h("h1", null, title));
  const crest = h("img", { src: asset("art/icon.svg"), alt: "", width: 30, height: 30 });
  const home = h("a", { class: "brand", href: "/" }, crest, t("game"));
  fill(root, h("header", { class: "site-header" }, home, siteLinks(), settingsButton()), main);
  return main;
}
