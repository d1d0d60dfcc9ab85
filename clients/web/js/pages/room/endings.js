/** The dialogs at the end of a month and of the match. */

import { complain } from "../../app/notices.js";
import { navigate } from "../../app/router.js";
import { petals } from "../../board/moments.js";
import { endingPanel, scoreSheet } from "../../board/scores.js";
import { seatName, seatText } from "../../board/words.js";
import { flowerName } from "../../game/cards.js";
import { recordLink } from "../../game/record-link.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { lessonText } from "./lesson.js";

/** @import { Ending, View } from "../../net/match.js" */

const t = strings("room.endings");

/** @param {View} view @param {number} month */
export const onwardText = (view, month) =>
  t(view.status === "over" && view.month === month ? "result" : "next");

export const resultText = () => t("result");

/** @param {View} view @param {Ending & {month: number}} end @param {HTMLElement | false} shuffle @param {() => void} onward */
export function openMonthEnd(view, end, shuffle, onward) {
  const button = h(
    "button",
    { class: "button gold", onclick: onward },
    onwardText(view, end.month),
  );
  const dialog = openDialog(t("month", { n: end.month, flower: flowerName(end.month) }), [
    endingPanel(end, view.players, view.you),
    view.sheet.length === end.month && totals(view),
    shuffle,
  ]);
  dialog.classList.add("month-end");
  dialog.append(h("div", { class: "dialog-foot" }, button));
  button.focus();
  return dialog;
}

/** @param {View} view */
function totals({ players, scores, you }) {
  const side = (/** @type {number} */ seat) =>
    h("p", { "data-seat": seat }, seatName(players, seat, you), h("b", null, scores[seat]));
  return h("div", { class: "totals" }, (you === 1 ? [1, 0] : [0, 1]).map(side));
}

/** @param {View} view */
export function verdictText({ winner, you, players }) {
  if (winner === null) return t("drawn");
  if (you === null) return t("wins", { name: seatText(players, winner) });
  return t(winner === you ? "won" : "lost");
}

/** @param {string} room @param {View} view */
function mainAction(room, { tournament, kind, you, rematch }) {
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    h("a", { class: "button gold", href }, text);
  if (tournament) return link(`/e/${tournament}`, t("tournament"));
  if (you === null)
    return rematch ? link(`/r/${rematch}?watch`, t("follow")) : link("/", t("home"));
  if (kind === "lesson") return link("/", t("play"));
  const onclick = () =>
    request("rematch", { room }).then((reply) => navigate(`/r/${reply.room}`), complain);
  return h("button", { class: "button gold", onclick }, t(rematch ? "accept" : "rematch"));
}

/**
 * @param {string} room @param {View} view @param {HTMLElement | false} shuffle
 * @param {boolean} returning whether the page is about to go back to the tournament
 */
export function openMatchEnd(room, view, shuffle, returning) {
  const { winner, you, forfeit, players, rating_changes } = view;
  const lost = you !== null && winner === 1 - you;
  const seal = winner === null ? "分" : lost ? "負" : "勝";
  const change = you !== null && rating_changes ? Math.round(rating_changes[you]) : null;
  const notes = [
    forfeit && t.or(forfeit.reason, "", { name: seatText(players, forfeit.seat, you) }),
    change !== null && t("rating", { change: `${change < 0 ? "−" : "+"}${Math.abs(change)}` }),
    view.kind === "lesson" && lessonText(view, false),
    returning && t("returning"),
  ];
  const dialog = openDialog(t("over"), [
    h(
      "div",
      { class: lost ? "verdict lost" : "verdict" },
      h("span", { "aria-hidden": true }, seal),
      h("h3", null, verdictText(view)),
      notes.map((note) => note && h("p", { class: "muted" }, note)),
      you !== null && winner === you && petals(36),
    ),
    totals(view),
    view.sheet.length > 0 && scoreSheet(view, players),
    shuffle,
    h(
      "div",
      { class: "choices" },
      h("a", { class: "button", href: `/replay/${room}` }, t("review")),
      recordLink(room, "short"),
    ),
  ]);
  const action = h("div", null, mainAction(room, view));
  const home =
    you !== null && view.kind !== "lesson" && h("a", { class: "button", href: "/" }, t("home"));
  dialog.classList.add("match-end");
  dialog.append(h("div", { class: "dialog-foot" }, home, action));
  /** @type {HTMLElement} */ (action.firstChild).focus();
  return {
    dialog,
    offerRematch: (/** @type {View} */ next) => fill(action, mainAction(room, next)),
  };
}
