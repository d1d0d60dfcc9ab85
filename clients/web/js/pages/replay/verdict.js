/** What the coach says of the move that comes next. */

import { cardRow } from "../../cards.js";
import { h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { icon } from "../../icons.js";
import { playerName, playerText } from "../../players.js";
import { moveText, reasonText } from "../../reasons.js";

/** @import { Move, Player } from "../../types.js" */
/** @import { Decision } from "../types.js" */

const t = strings({
  next: ["Next move", "次の一手"],
  best: ["The best move", "最善手"],
  close: ["A close call", "ほぼ互角"],
  mistake: ["A mistake", "悪手"],
  costs: ["It costs {n} points.", "{n}文の損です。"],
  slight: [
    "The gap, {n} points, is too small to call a mistake.",
    "差は{n}文で、悪手と言えるほどではありません。",
  ],
  played: ["In the match", "実戦"],
  better: ["Better", "正着"],
  preferred: ["The coach’s choice", "コーチの候補"],
  forced: ["There was no choice.", "ほかに打てる手はありません。"],
  coming: ["Next, {name} gives up {n}: {move}", "次の{name}の手は{n}文の損：{move}"],
  instead: ["Better: {move}", "正着：{move}"],
});

/** @param {string} label @param {Move} move */
function option(label, move) {
  const cards = move.split(">").filter((part) => /^\d/.test(part));
  return h(
    "div",
    { class: "judgement-move" },
    h("p", null, h("small", null, label), moveText(move)),
    h("span", { "aria-hidden": true }, cardRow(cards)),
  );
}

/**
 * @param {{seat: number, move: Move}} next
 * @param {Player[]} players
 * @param {Decision | "forced" | null} decision null where there is no review
 */
export function verdict({ seat, move }, players, decision) {
  const who = h(
    "p",
    { class: "judgement-who" },
    h("span", null, t("next")),
    playerName(players[seat], seat),
  );
  if (!decision || decision === "forced") {
    const note = decision && h("p", { class: "small-print" }, t("forced"));
    return h("div", { class: "judgement" }, who, option(t("played"), move), note);
  }
  const same = decision.best === decision.move;
  const grade = decision.mistake ? "mistake" : same ? "best" : "close";
  const cost = t(decision.mistake ? "costs" : "slight", { n: decision.cost.toFixed(1) });
  return h(
    "div",
    { class: `judgement is-${grade}` },
    who,
    option(t("played"), move),
    h(
      "p",
      { class: "judgement-grade" },
      h("b", null, icon(decision.mistake ? "warning" : "check"), t(grade)),
      !same && h("span", null, cost),
    ),
    !same && option(t(decision.mistake ? "better" : "preferred"), decision.best),
    h("p", { class: "small-print" }, reasonText(decision.reason)),
  );
}

/** Short enough for the strip on the board. @param {Decision} decision @param {Player[]} players */
export function mistakeLine({ seat, move, best, cost }, players) {
  const blame = { name: playerText(players[seat], seat), n: cost.toFixed(1), move: moveText(move) };
  return h(
    "p",
    { class: "replay-caption is-mistake" },
    h("b", null, icon("warning"), t("coming", blame)),
    " ",
    h("span", null, t("instead", { move: moveText(best) })),
  );
}
