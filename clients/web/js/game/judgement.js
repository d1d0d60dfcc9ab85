/** The coach's word on one move: for a review, a retried mistake and a puzzle. */

import { numberText, paragraph, strings } from "../i18n/i18n.js";
import { h, styles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { drawbackText, moveText, oddsBar, percentText, reasonText } from "./reasons.js";

/** @import { Judgement, Verdict } from "../net/study.js" */

styles("judgement");

const t = strings("coach.judgement");

/** @param {Verdict} verdict @param {string} [words] in place of the verdict's own */
export function gradeBadge(verdict, words = t(verdict)) {
  const good = verdict === "best" || verdict === "close";
  return h("b", { class: `grade is-${verdict}` }, icon(good ? "check" : "warning"), words);
}

/** What a move gives up, by the figure that its verdict rests on. @param {Pick<Judgement, "loss" | "cost" | "measure">} judgement */
export function lossText({ loss, cost, measure }) {
  if (measure !== "points") return t("loss", { chance: percentText(loss, 1) });
  return t("cost", { n: numberText(cost, { minimumFractionDigits: 1 }) });
}

/** The best move, why it is, and at the koi-koi choice what each answer is worth. @param {Judgement} judgement @param {string} [label] names the best move */
export function explanation({ best, reason, drawback, options, odds }, label) {
  const answers = options.map(({ move, chance, verdict }) =>
    h("span", { class: `is-${verdict}` }, moveText(move), " ", h("b", null, percentText(chance))),
  );
  return [
    label && h("p", { class: "better" }, h("span", null, label), " ", moveText(best)),
    odds && h("p", { class: "answers" }, h("span", null, t("wins")), answers),
    odds && oddsBar(odds),
    h("p", { class: "grounds" }, paragraph([reasonText(reason), drawbackText(drawback)])),
  ];
}
