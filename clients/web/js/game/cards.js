/** The 48 cards: what each is called, and how it is drawn. */

import { strings } from "../i18n/i18n.js";
import { asset, h, svg } from "../ui/dom.js";

/** @import { Card } from "../net/match.js" */
/** @typedef {"bright" | "animal" | "ribbon" | "chaff"} Class */

const DECK_ART = asset("art/deck.svg");

export const DECK = Array.from({ length: 48 }, (_, at) => `${(at >> 2) + 1}${"abcd"[at % 4]}`);

/** @type {Class[]} */
export const CLASSES = ["bright", "animal", "ribbon", "chaff"];

const KINDS = {
  bright: ["1a", "3a", "8a", "11a", "12a"],
  animal: ["2a", "4a", "5a", "6a", "7a", "8b", "9a", "10a", "11b"],
  poetry: ["1b", "2b", "3b"],
  blue: ["6b", "9b", "10b"],
  plain: ["4b", "5b", "7b", "11c"],
};

const t = strings("game.cards");

/** @param {Card} card */
export const monthOf = (card) => Number.parseInt(card, 10);

/** @param {Card} card */
const kindOf = (card) => Object.entries(KINDS).find(([, all]) => all.includes(card))?.[0];

/** @param {Card} card @returns {Class} */
export function classOf(card) {
  const kind = kindOf(card) ?? "chaff";
  return kind === "bright" || kind === "animal" || kind === "chaff" ? kind : "ribbon";
}

/** @param {Card[]} cards */
export const inOrder = (cards) => DECK.filter((card) => cards.includes(card));

/** @param {number} month */
export const flowerName = (month) => t.or(`${month}`);

/** "Brights", "Animals", "Ribbons" or "Chaff". @param {Class} name */
export const className = (name) => t(`all ${name}`);

/** "Moon", "Pine poetry ribbon". @param {Card} card */
export function cardName(card) {
  const flower = flowerName(monthOf(card));
  return t.or(card, t.or(kindOf(card) ?? "chaff", card, { flower }));
}

/** "Moon, month 8, bright". @param {Card} card */
export function cardLabel(card) {
  const kind = t(`one ${classOf(card)}`);
  return t("label", { name: cardName(card), month: monthOf(card), class: kind });
}

/** The picture alone, with its marks; the back for null. @param {Card | null} card */
export function cardPicture(card) {
  return svg(
    "svg",
    { class: "picture", viewBox: "0 0 100 160", "aria-hidden": true },
    svg("use", { href: `${DECK_ART}#${card ? `c${card}` : "back"}` }),
    card && marks(card),
  );
}

/** A named card, as wide as the CSS variable `--card`. @param {Card | null} card */
export function cardElement(card) {
  const label = card ? cardLabel(card) : t("back");
  const attributes = { class: "card", role: "img", "aria-label": label, title: label };
  return h("span", { ...attributes, "data-card": card }, cardPicture(card));
}

/** @param {Card[]} cards */
export const cardRow = (cards) => h("span", { class: "card-row" }, cards.map(cardElement));

/** Both marks keep to the left edge, which stays in sight when cards overlap. @param {Card} card */
function marks(card) {
  const month = monthOf(card);
  const width = month > 9 ? 37 : 28;
  const kind = kindOf(card);
  return svg(
    "g",
    { class: `marks ${kind ?? ""}` },
    svg("path", { class: "tab", d: `M2 2H${width}V22q0 8-8 8H2z` }),
    svg("text", { x: width / 2 + 0.5, y: 24 }, month),
    kind === "bright" && svg("circle", { class: "sign", cx: 16, cy: 144, r: 11 }),
    kind === "animal" && svg("path", { class: "sign", d: "M6 134h20v20H6z" }),
    classOf(card) === "ribbon" && svg("path", { class: "sign", d: "M6 124h14v30H6z" }),
    kind === "poetry" && svg("path", { class: "script", d: "M13 129v4m0 4v4m0 4v4" }),
    kind === "blue" && svg("path", { class: "script", d: "M8 139h10" }),
  );
}
