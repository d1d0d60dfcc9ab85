/** The header and heading around every page but the table. */

import { fill, h } from "./dom.js";
import { strings } from "./i18n.js";
import { iconButton } from "./icons.js";
import { openSettings } from "./settings.js";

const t = strings({
  game: ["Koi-Koi", "こいこい"],
  pages: ["Pages", "メニュー"],
  settings: ["Settings", "設定"],
  "/lobby": ["Lobby", "ロビー"],
  "/learn": ["Learn", "遊び方"],
  "/e": ["Tournaments", "大会"],
  "/ratings": ["Ratings", "番付"],
  "/replay": ["Replays", "棋譜"],
  "/you": ["You", "マイページ"],
});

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
  const crest = h("img", { src: "/static/art/icon.svg", alt: "", width: 30, height: 30 });
  const home = h("a", { class: "brand", href: "/" }, crest, t("game"));
  fill(root, h("header", { class: "site-header" }, home, siteLinks(), settingsButton()), main);
  return main;
}
