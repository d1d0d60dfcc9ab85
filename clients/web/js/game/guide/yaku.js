/** Every yaku of a rule set, with its cards. The server's guide supplies cards and points. */

import { language, listOf, strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { cardName, cardRow } from "../cards.js";
import { pointsText, yakuKanji, yakuName, yakuReading } from "../yaku.js";

/** @import { GuideEntry, Rules } from "../../net/match.js" */

const t = strings("guide.yaku");

const HAND_YAKU = /** @type {const} */ ([
  ["four-of-a-month", ["5a", "5b", "5c", "5d"]],
  ["four-pairs", ["2a", "2c", "4b", "4d", "9b", "9c", "12a", "12d"]],
]);

/** @param {{rules: Rules, guide: GuideEntry[]}} house */
export function yakuChapter({ rules, guide }) {
  const dealt = rules.hand_yaku ? HAND_YAKU : [];
  return [
    h("h2", { class: "sr-only" }, t("title")),
    h("p", { class: "muted" }, t("intro")),
    h(
      "div",
      { class: "learn-yaku" },
      guide.map((entry) => tile(entry, [need(entry), ...notes(entry, rules)])),
      dealt.map(([key, cards]) => tile({ key, points: 6, cards: [...cards] }, [t(key)])),
    ),
  ];
}

/** @param {GuideEntry} entry */
function need({ cards, need, required }) {
  if (required.length) {
    return t("including", { cards: listOf(required.map(cardName)), n: need - required.length });
  }
  if (need < cards.length) return t("any", { n: need });
  return t(need === 2 ? "both" : "all", { n: need });
}

/** @param {GuideEntry} entry @param {Rules} rules */
function notes({ key, cards, need, grows, spoiled_by }, rules) {
  const replaces = key === "boar-deer-butterfly" ? "replaces animals" : "replaces ribbons";
  return [
    key === "poetry-and-blue" && t(rules.stacking === "full" ? "besides" : "instead"),
    grows && t(need < cards.length ? "grows" : replaces),
    spoiled_by.length > 0 && t("spoiled", { cards: listOf(spoiled_by.map(cardName)) }),
    key.endsWith("-viewing") && rules.viewing === "cheap" && t("cheap"),
    key === "chaff" && cards.includes("9a") && t("cup"),
    key === "monthly" && t("monthly"),
  ].filter((note) => note !== false);
}

/** @param {import("../../net/match.js").Yaku & {grows?: boolean}} yaku @param {string[]} sentences */
function tile({ key, points, cards, grows }, sentences) {
  const foreign = language() !== "ja";
  const native = [h("span", { lang: "ja" }, yakuKanji(key)), " ", yakuReading(key)];
  return h(
    "article",
    { class: cards.length > 10 ? "panel whole-row" : "panel", "data-yaku": key },
    h(
      "header",
      null,
      h("div", null, h("h3", null, yakuName(key)), foreign && h("p", { class: "muted" }, native)),
      h("b", { class: "learn-points" }, pointsText(points), grows && " +"),
    ),
    cardRow(cards),
    h("p", null, sentences.join(foreign ? " " : "")),
  );
}
