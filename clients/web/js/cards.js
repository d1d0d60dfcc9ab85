/** The 48 cards: what each is called, and how it is drawn. */

import { h, svg } from "./dom.js";
import { strings } from "./i18n.js";

/** @import { Card } from "./types.js" */
/** @typedef {"bright" | "animal" | "ribbon" | "chaff"} Class */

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

const t = strings({
  1: ["Pine", "松"],
  2: ["Plum", "梅"],
  3: ["Cherry", "桜"],
  4: ["Wisteria", "藤"],
  5: ["Iris", "菖蒲"],
  6: ["Peony", "牡丹"],
  7: ["Bush Clover", "萩"],
  8: ["Pampas", "芒"],
  9: ["Chrysanthemum", "菊"],
  10: ["Maple", "紅葉"],
  11: ["Willow", "柳"],
  12: ["Paulownia", "桐"],
  "1a": ["Crane", "松に鶴"],
  "2a": ["Bush Warbler", "梅に鶯"],
  "3a": ["Curtain", "桜に幕"],
  "4a": ["Cuckoo", "藤に不如帰"],
  "5a": ["Bridge", "菖蒲に八橋"],
  "6a": ["Butterflies", "牡丹に蝶"],
  "7a": ["Boar", "萩に猪"],
  "8a": ["Moon", "芒に月"],
  "8b": ["Geese", "芒に雁"],
  "9a": ["Sake Cup", "菊に盃"],
  "10a": ["Deer", "紅葉に鹿"],
  "11a": ["Rain Man", "柳に小野道風"],
  "11b": ["Swallow", "柳に燕"],
  "11d": ["Lightning", "柳の鬼札"],
  "12a": ["Phoenix", "桐に鳳凰"],
  poetry: ["{flower} poetry ribbon", "{flower}の赤短"],
  blue: ["{flower} blue ribbon", "{flower}の青短"],
  plain: ["{flower} plain ribbon", "{flower}の短冊"],
  chaff: ["{flower} chaff", "{flower}のカス"],
  "one bright": ["bright", "光"],
  "one animal": ["animal", "タネ"],
  "one ribbon": ["ribbon", "短冊"],
  "one chaff": ["chaff", "カス"],
  "all bright": ["Brights", "光"],
  "all animal": ["Animals", "タネ"],
  "all ribbon": ["Ribbons", "短冊"],
  "all chaff": ["Chaff", "カス"],
  label: ["{name}, month {month}, {class}", "{name}、{month}月、{class}"],
  back: ["A face-down card", "伏せ札"],
});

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
    svg("use", { href: `/static/art/deck.svg#${card ? `c${card}` : "back"}` }),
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
