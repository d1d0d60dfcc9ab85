import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { cardRow } from "../cards.js";

/** @import { Card, Rules } from "../../net/match.js" */

const t = strings("guide.tips");

/** @param {{rules: Rules}} house */
export function tipsChapter({ rules }) {
  /** @type {[string, Card[], unknown][]} */
  const tips = [
    ["cup", ["3a", "9a", "8a"], rules.viewing !== "off"],
    ["plan", ["1b", "2b", "3b"], true],
    ["block", ["7a", "10a", "6a"], true],
    ["count", ["12a", "12b", "12c", "12d"], true],
    ["discard", ["4c", "4d"], true],
    ["chaff", ["2c", "5d", "10c"], true],
    ["call", ["6b", "9b", "10b"], true],
    ["seven", ["1a", "3a", "8a", "11a"], rules.double_at_seven],
    ["match", ["11b", "11d"], true],
  ];
  const tiles = tips
    .filter(([, , applies]) => applies)
    .map(([key, cards]) =>
      h(
        "article",
        { class: "panel" },
        h("h3", null, t.or(key)),
        cardRow(cards),
        h("p", null, t.or(`${key} text`)),
      ),
    );
  return [h("h2", { class: "sr-only" }, t("title")), h("div", { class: "learn-tips" }, tiles)];
}
