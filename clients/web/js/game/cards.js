/** The 48 cards: what each is called, and how it is drawn. */

import { strings } from "../i18n/i18n.js";
import { asset, h, styles, svg } from "../ui/dom.js";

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

/** @type {Record<string, string>} */
const SIGNS = {
  bright: "M7 143.5a9 9 0 1018 0 9 9 0 10-18 0",
  animal: "M8.5 136h15v15h-15z",
  ribbon: "M11 134h10v19H11z",
};

styles("card-marks");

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

/**
 * Both marks are printed in corners cut from the picture, at the left edge, which stays in sight
 * when cards overlap.
 * @param {Card} card
 */
function marks(card) {
  const month = monthOf(card);
  const right = month > 9 ? 38 : 30;
  const kind = kindOf(card);
  const number = svg(
    "g",
    { class: "number" },
    svg("path", { class: "corner", d: `M3 7q0-4 4-4H${right}V20q0 11-11 11H3z` }),
    svg("text", { x: right / 2 + 1, y: 25 }, month),
  );
  const sign =
    kind &&
    svg(
      "g",
      { class: "sign" },
      svg("path", { class: "corner", d: "M3 153q0 4 4 4H30V140q0-11-11-11H3z" }),
      svg("path", { class: "shape", d: SIGNS[kind] ?? SIGNS.ribbon }),
      kind === "poetry" && svg("path", { class: "script", d: "M16 136v3m0 3v3m0 3v3" }),
      kind === "blue" && svg("path", { class: "script", d: "M12 143.5h8" }),
    );
  return svg("g", { class: `marks ${kind ?? ""}` }, number, sign);
}
