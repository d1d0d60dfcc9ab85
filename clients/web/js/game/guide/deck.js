/** All 48 cards, month by month. */

import { language, strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import {
  CLASSES,
  cardElement,
  cardName,
  className,
  classOf,
  DECK,
  flowerName,
  monthOf,
} from "../cards.js";
import { section } from "../sections.js";

const t = strings("guide.deck");

const EXAMPLES = { bright: "8a", animal: "10a", ribbon: "3b", chaff: "6c" };
const FACE_VALUES = { bright: 20, animal: 10, ribbon: 5, chaff: 1 };

export function deckChapter() {
  const months = Array.from({ length: 12 }, (_, index) => monthTile(index + 1));
  return [
    section(
      t("title"),
      h("p", null, t("intro")),
      h("ul", { class: "learn-classes" }, CLASSES.map(classItem)),
      h("p", { class: "small-print" }, t("values")),
    ),
    h("div", { class: "learn-months" }, months),
  ];
}

/** @param {(typeof CLASSES)[number]} name */
const faceValue = (name) => t("value", { n: FACE_VALUES[name] });

/** @param {(typeof CLASSES)[number]} name */
function classItem(name) {
  const n = DECK.filter((card) => classOf(card) === name).length;
  const facts = [t("count", { n }), faceValue(name), t(name)];
  const words = [h("b", null, className(name)), facts.map((fact) => h("span", null, fact))];
  return h("li", null, cardElement(EXAMPLES[name]), h("p", null, words));
}

/** @param {number} month */
function monthTile(month) {
  const calendar = new Date(2000, month - 1).toLocaleString(language(), { month: "long" });
  const cards = DECK.filter((card) => monthOf(card) === month).map((card) =>
    h(
      "li",
      null,
      cardElement(card),
      h("b", { title: faceValue(classOf(card)) }, FACE_VALUES[classOf(card)]),
      h("span", { "aria-hidden": true }, caption(card)),
    ),
  );
  return h(
    "article",
    { class: "panel" },
    h("h3", null, flowerName(month), " ", h("small", null, calendar)),
    h("ul", null, cards),
  );
}

/** Under its month's heading, a card need not repeat the plant. @param {string} card */
function caption(card) {
  const [name, flower] = [cardName(card), flowerName(monthOf(card))];
  if (!name.startsWith(flower)) return name;
  return name.slice(flower.length + 1).replace(/^./, (first) => first.toUpperCase());
}
