/** What the dialogs of a month's end and of the result share. */

import { seatLink, seatText } from "../../board/words.js";
import { strings } from "../../i18n/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** @import { View } from "../../net/match.js" */
/** @import { Child } from "../../ui/types.js" */

const t = strings("room.score-dialog");

/** A press this soon after the last is the second half of a double tap. */
const DOUBLE_TAP = 600;

let lastPress = -DOUBLE_TAP;
addEventListener(
  "click",
  ({ isTrusted }) => {
    if (isTrusted) lastPress = performance.now();
  },
  { capture: true },
);

/**
 * Opens a dialog whose foot never scrolls out of sight. It comes up under the finger that asked for
 * it, so it ignores that finger's second tap.
 * @param {string} kind its class @param {string} title @param {Child} body @param {Child} foot
 */
export function openScoreDialog(kind, title, body, foot) {
  const dialog = openDialog(title, body);
  dialog.classList.add("score-dialog", kind);
  dialog.append(h("div", { class: "dialog-foot" }, foot));
  const unsettled = lastPress + DOUBLE_TAP - performance.now();
  if (unsettled <= 0) return dialog;
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (!event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  dialog.classList.add("settling");
  dialog.addEventListener("click", ignore, { capture: true });
  setTimeout(() => {
    dialog.classList.remove("settling");
    dialog.removeEventListener("click", ignore, { capture: true });
  }, unsettled);
  return dialog;
}

/** @param {View} view */
export function totals({ players, scores, you }) {
  const side = (/** @type {number} */ seat) =>
    h("p", { "data-seat": seat }, seatLink(players, seat, you), h("b", null, scores[seat]));
  return h("div", { class: "totals" }, (you === 1 ? [1, 0] : [0, 1]).map(side));
}

/** Who gave the match up, and how; empty if nobody did. @param {View} view */
export function forfeitText({ forfeit, players, you, tournament, dealer }) {
  if (!forfeit) return "";
  const withdrew = tournament && dealer === null && forfeit.reason === "resign";
  return t.or(withdrew ? "withdrew" : forfeit.reason, "", {
    name: seatText(players, forfeit.seat, you),
  });
}
