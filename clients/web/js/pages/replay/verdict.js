/** What the coach says of the move that comes next. */

import { playerName, playerText } from "../../app/players.js";
import { cardRow } from "../../game/cards.js";
import { moveText, reasonText } from "../../game/reasons.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Move, Player } from "../../net/match.js" */
/** @import { Decision } from "./types.js" */

const t = strings("replay.verdict");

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
