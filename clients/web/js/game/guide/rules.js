/** How to play, in the words that suit one rule set. */

import { paragraph, strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { cardRow } from "../cards.js";
import { section } from "../sections.js";
import { houseRules } from "./house.js";

/** @import { Card, Rules } from "../../net/match.js" */

const t = strings("guide.rules");

/** A hand card and the table cards that it meets. @type {[Card, Card[]][]} */
const MATCHES = [
  ["7a", []],
  ["8a", ["8c"]],
  ["3c", ["3a", "3b"]],
  ["1a", ["1b", "1c", "1d"]],
];

/** @param {{rules: Rules}} house */
export function rulesChapter({ rules }) {
  const numbers = /** @type {Record<string, string | number>} */ (rules);
  /** A paragraph of the sentences that apply. @param {...(string | number | boolean)} keys */
  const say = (...keys) => {
    const sentences = keys.filter(Boolean).map((key) => t.or(`${key}`, "", numbers));
    return h("p", null, paragraph(sentences));
  };
  /** @param {string} key @param {string | number | boolean} [more] */
  const point = (key, more = false) => [h("h3", null, t.or(key)), say(`${key} text`, more)];
  const doubles = rules.double_at_seven && "double_at_seven";
  return [
    section(t("aim"), say("aim text"), say("length", rules.stake && "stake")),
    section(t("deal"), say("deal text", `hand_yaku ${rules.hand_yaku}`), say("dealer")),
    section(
      t("turn"),
      h(
        "ol",
        { class: "learn-steps" },
        h("li", null, point("play", rules.free_discard && "free_discard")),
        h("li", null, point("flip")),
        h("li", null, point("check")),
      ),
      h("div", { class: "learn-matches" }, MATCHES.map(matchFigure)),
    ),
    section(
      t("choice"),
      h(
        "div",
        { class: "learn-choice" },
        h("div", null, point("stop")),
        h("div", null, point("koikoi")),
      ),
      say(rules.one_call && "one_call", "last", rules.dealer_privilege ? "privilege" : "out"),
    ),
    section(
      t("score"),
      say(
        "score text",
        doubles,
        `call_bonus ${rules.call_bonus}`,
        doubles && rules.call_bonus === "opponent" && "both",
      ),
    ),
    houseRules(rules),
  ];
}

/** @param {[Card, Card[]]} example */
function matchFigure([card, met]) {
  const table = met.length ? cardRow(met) : h("span", { class: "learn-slot" });
  return h(
    "figure",
    null,
    h("div", null, cardRow([card]), icon("next"), table),
    h("figcaption", null, t.or(`match ${met.length}`)),
  );
}
