/** The header, heading and footer around every page but the table. */

import { strings } from "../i18n/i18n.js";
import { lastWelcome, on } from "../net/connection.js";
import { asset, fill, h, styles } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { inboxBadge, onInbox, waitingCount } from "./inbox.js";
import { openSettings } from "./settings.js";

styles("sections");

const t = strings("app.frame");

const PAGES = ["/lobby", "/learn", "/train", "/e", "/ratings", "/you"];

let pageTitle = "";

export const clubName = () => lastWelcome()?.club?.name ?? "";

function drawTitle() {
  const count = waitingCount();
  const title = [pageTitle, clubName() || t("game")].filter(Boolean).join(" · ");
  document.title = count ? `(${count}) ${title}` : title;
}

/** @param {string} [title] */
export function setTitle(title = "") {
  pageTitle = title;
  drawTitle();
}

/** @param {string} href */
function pageLink(href) {
  const here = `${location.pathname}/`.startsWith(`${href}/`);
  return h("a", { href, "aria-current": here ? "page" : null }, t(href));
}

export const siteLinks = () =>
  h("nav", { class: "site-links", "aria-label": t("pages") }, PAGES.map(pageLink));

/** @param {Element} links */
const drawMoreLinks = (links) =>
  fill(links, ["/replay", "/about", ...(lastWelcome()?.host ? ["/desk"] : [])].map(pageLink));

export const moreLinks = () =>
  drawMoreLinks(h("nav", { class: "more-links", "aria-label": t("more") }));

/** @param {Element} name */
const drawBrand = (name) => fill(name, clubName() || t("game"));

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
  const name = drawBrand(h("bdi", { translate: "no" }));
  const home = h("a", { class: "brand", href: "/" }, crest, name);
  const header = h("header", { class: "site-header" }, home, siteLinks());
  header.append(inboxBadge(), settingsButton());
  fill(root, header, main, h("footer", { class: "site-footer" }, moreLinks()));
  return main;
}

/** Keeps the club's name, the host's link and the title's count current on whatever page shows. */
export function followClub() {
  const draw = () => {
    for (const name of document.querySelectorAll(".brand bdi")) drawBrand(name);
    for (const links of document.querySelectorAll(".more-links")) drawMoreLinks(links);
    drawTitle();
  };
  for (const type of ["welcome", "you", "club"]) on(type, draw);
  onInbox(drawTitle);
  draw();
}
