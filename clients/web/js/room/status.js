/** What the bar under the table says: whose turn it is, what to do, and the last move. */

import { eventText, seatText } from "../board/words.js";
import { cardName } from "../cards.js";
import { strings } from "../i18n.js";

/** @import { View } from "../types.js" */

const t = strings({
  shuffling: ["Shuffling…", "札を切っています…"],
  pick: ["Your turn", "あなたの番です"],
  capture: ["Tap again, or tap the lit card", "もう一度タップで取ります"],
  choose: ["Choose a lit card to take", "取る札を選んでください"],
  lay: ["No match: tap again to lay it", "もう一度タップで場に捨てます"],
  flipped: ["You flipped the {card}.", "めくり札は{card}です。"],
  turn: ["{name} to play", "{name}の番です"],
  deciding: ["{name}: stop for {n}, or koi-koi?", "{name}：{n}文であがるか、こいこいか"],
  away: ["{name} is disconnected.", "{name}の接続が切れています。"],
  ended: ["The month is over", "この月は終わりました"],
  waiting: ["Waiting for the next deal…", "次の月を待っています…"],
  over: ["The match is over", "対局は終わりました"],
  watching: ["You are watching.", "観戦中です。"],
});

/** The seat, other than yours, whose player has lost their connection; or -1. @param {View} view */
export function absentSeat({ status, present, players, you }) {
  if (status !== "playing") return -1;
  return present.findIndex((here, seat) => !here && seat !== you && !players[seat]?.cpu);
}

/** @param {View} view @param {number} seat */
export const absenceText = (view, seat) => t("away", { name: seatText(view.players, seat) });

/** @param {View} view the server's latest @param {import("../board/board.js").Board} board */
export function headline(view, board) {
  const { turn, offer, ending } = board.view ?? view;
  const name = (/** @type {number} */ seat) => seatText(view.players, seat);
  if (view.dealer === null && view.status !== "over") return t("shuffling");
  if (board.busy) {
    const event = board.recent.at(-1);
    if (event?.e === "deal") return t("shuffling");
    if (event?.e === "end") return t("ended");
    if (event) return event.seat === view.you ? t("pick") : t("turn", { name: name(event.seat) });
  }
  if (view.status === "over") return t("over");
  if (turn === null) return t(ending ? "waiting" : "shuffling");
  if (turn === view.you) return t(board.picker?.step ?? "pick");
  return offer
    ? t("deciding", { name: name(turn), n: offer.points })
    : t("turn", { name: name(turn) });
}

/** @param {View} view @param {import("../board/board.js").Board} board */
export function detail(view, board) {
  const absent = absentSeat(view);
  if (absent >= 0) return absenceText(view, absent);
  if (view.drawn && view.turn === view.you && !board.busy) {
    return t("flipped", { card: cardName(view.drawn) });
  }
  const told = board.recent.slice(-2).map((event) => eventText(event, view.players, view.you));
  return told.join(" ") || (view.you === null ? t("watching") : "");
}
