/** Every yaku of a rule set, with its cards. The server's guide supplies cards and points. */

import { cardName, cardRow } from "../../cards.js";
import { h } from "../../dom.js";
import { language, listOf, strings } from "../../i18n.js";
import { pointsText, yakuKanji, yakuName, yakuReading } from "../../yaku.js";

/** @import { GuideEntry, Rules } from "../../types.js" */

const t = strings({
  title: ["Every yaku", "役の一覧"],
  intro: [
    "Yaku are made from captured cards, and one card can count in several. Of the bright yaku, only your best counts.",
    "役は取り札で作ります。1枚の札を複数の役に数えてかまいません。光の役は、いちばん高いものだけを数えます。",
  ],
  all: ["All {n} of these.", "この{n}枚すべて。"],
  both: ["Both of these.", "この2枚。"],
  any: ["Any {n} of these.", "このうち{n}枚。"],
  including: ["The {cards}, and any {n} of the others.", "{cards}と、残りのうち{n}枚。"],
  grows: ["Each further one adds 1 point.", "1枚増えるごとに1文追加。"],
  "replaces animals": [
    "It replaces Animals, and each other animal adds 1 point.",
    "タネの役とは重複せず、ほかのタネ札1枚ごとに1文追加。",
  ],
  "replaces ribbons": [
    "It replaces Ribbons, and each other ribbon adds 1 point.",
    "タンの役とは重複せず、ほかの短冊1枚ごとに1文追加。",
  ],
  spoiled: ["Worth nothing while you hold the {cards}.", "{cards}を取っていると無効（雨流れ）。"],
  cheap: ["Worth 3 once you have called koi-koi.", "こいこいをした後は3文。"],
  instead: [
    "It counts instead of the two sets of three.",
    "赤短・青短それぞれの点の代わりに数えます。",
  ],
  besides: ["The two sets of three count as well.", "赤短・青短それぞれの点も加算します。"],
  cup: ["The Sake Cup counts as chaff too.", "菊に盃はカスにも数えます。"],
  monthly: [
    "The cards change with the month being played: pine in the first, plum in the second…",
    "対象はその月の札です（1か月目は松、2か月目は梅…）。",
  ],
  "four-of-a-month": [
    "Dealt to your hand: all four cards of any month. It ends the month at once.",
    "配られた手札に同じ月が4枚。その場でその月は終わります。",
  ],
  "four-pairs": [
    "Dealt to your hand: any four pairs. It ends the month at once.",
    "配られた手札に同じ月の2枚が4組。その場でその月は終わります。",
  ],
});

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

/** @param {import("../../types.js").Yaku & {grows?: boolean}} yaku @param {string[]} sentences */
function tile({ key, points, cards, grows }, sentences) {
  const english = language() === "en";
  const native = [h("span", { lang: "ja" }, yakuKanji(key)), " ", yakuReading(key)];
  return h(
    "article",
    { class: cards.length > 10 ? "panel whole-row" : "panel", "data-yaku": key },
    h(
      "header",
      null,
      h("div", null, h("h3", null, yakuName(key)), english && h("p", { class: "muted" }, native)),
      h("b", { class: "learn-points" }, pointsText(points), grows && " +"),
    ),
    cardRow(cards),
    h("p", null, sentences.join(english ? " " : "")),
  );
}
