/** All 48 cards, month by month. */

import {
  CLASSES,
  cardElement,
  cardName,
  className,
  classOf,
  DECK,
  flowerName,
  monthOf,
} from "../../cards.js";
import { h } from "../../dom.js";
import { language, strings } from "../../i18n.js";
import { section } from "../sections.js";

const t = strings({
  title: ["Twelve months, four cards each", "12か月、各4枚"],
  intro: [
    "Cards match by their plant, and the number in the corner gives the month. What a card is good for depends on its class.",
    "同じ草花の札どうしが合います。左上の数字が月です。札には4つの種類があり、作れる役が違います。",
  ],
  count: ["{n} cards", "{n}枚"],
  bright: ["gold circle", "金の丸"],
  animal: ["teal square", "青緑の四角"],
  ribbon: ["red or blue bar", "赤か青の帯"],
  chaff: ["no mark", "印なし"],
});

const EXAMPLES = { bright: "8a", animal: "10a", ribbon: "3b", chaff: "6c" };

export function deckChapter() {
  const months = Array.from({ length: 12 }, (_, index) => monthTile(index + 1));
  return [
    section(
      t("title"),
      h("p", null, t("intro")),
      h("ul", { class: "learn-classes" }, CLASSES.map(classItem)),
    ),
    h("div", { class: "learn-months" }, months),
  ];
}

/** @param {(typeof CLASSES)[number]} name */
function classItem(name) {
  const n = DECK.filter((card) => classOf(card) === name).length;
  const words = [h("b", null, className(name)), t("count", { n }), h("br"), t(name)];
  return h("li", null, cardElement(EXAMPLES[name]), h("p", null, words));
}

/** @param {number} month */
function monthTile(month) {
  const calendar = new Date(2000, month - 1).toLocaleString(language(), { month: "long" });
  const cards = DECK.filter((card) => monthOf(card) === month).map((card) =>
    h("li", null, cardElement(card), h("span", { "aria-hidden": true }, caption(card))),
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
