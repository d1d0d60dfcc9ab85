/** What the bar under the table says: whose turn it is, what to do, and the last move. */

import { eventText, seatText } from "../../board/words.js";
import { cardName } from "../../game/cards.js";
import { strings } from "../../i18n/i18n.js";

/** @import { View } from "../../net/match.js" */

const t = strings("room.status");

/** The seat, other than yours, whose player has lost their connection; or -1. @param {View} view */
export function absentSeat({ status, present, players, you }) {
  if (status !== "playing") return -1;
  return present.findIndex((here, seat) => !here && seat !== you && !players[seat]?.cpu);
}

/** @param {View} view @param {number} seat */
export const absenceText = (view, seat) => t("away", { name: seatText(view.players, seat) });

/** @param {View} view the server's latest @param {import("../../board/board.js").Board} board */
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

/** @param {View} view @param {import("../../board/board.js").Board} board */
export function detail(view, board) {
  const absent = absentSeat(view);
  if (absent >= 0) return absenceText(view, absent);
  if (view.drawn && view.turn === view.you && !board.busy) {
    return t("flipped", { card: cardName(view.drawn) });
  }
  const told = board.recent.slice(-2).map((event) => eventText(event, view.players, view.you));
  return told.join(" ") || (view.you === null ? t("watching") : "");
}
