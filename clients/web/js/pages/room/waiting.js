/** The wait for the other player. */

import { playerLink } from "../../app/players.js";
import { pushOffer } from "../../app/push-offer.js";
import { shareBox } from "../../app/share.js";
import { liveSeekers } from "../../game/seekers.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { exitLink, ornament, showPanel, terms } from "./panel.js";

/** @import { View } from "../../net/match.js" */

const t = strings("room.waiting");

/** What is being waited for. @param {View} view */
export function waitingState({ kind, you, players, present, asker }) {
  if (you === null) return "wait";
  if (players.includes(null)) return kind === "quick" ? "seek" : "invite";
  if (present[1 - you]) return "wait";
  return asker === you ? "asked" : kind === "quick" ? "found" : "absent";
}

/**
 * @param {HTMLElement} root @param {string} room @param {View} view
 * @param {import("../../net/types.js").Welcome} welcome @param {() => void} cancel
 * @returns {(() => void) | undefined} what to call when the screen goes
 */
export function showWaiting(root, room, view, welcome, cancel) {
  const { you, players, tournament } = view;
  const state = waitingState(view);
  const other = 1 - (you ?? 0);
  const seekers = state === "seek" ? liveSeekers() : null;
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    h("a", { class: "button", href }, text);
  const note = t.nodes(`${state} note`, { name: playerLink(players[other], other) });
  showPanel(
    root,
    t(state),
    state !== "invite" && ornament([null, null, null]),
    h("p", { role: "status" }, note),
    state === "invite" && shareBox({ path: `/r/${room}`, code: room, text: t("message") }),
    seekers && [
      seekers.element,
      h("div", { class: "choices" }, link("/?play=cpu", t("cpu")), link("/lobby", t("look"))),
    ],
    terms(view, welcome),
    ["invite", "asked", "absent"].includes(state) && pushOffer(),
    tournament
      ? exitLink(tournament)
      : you !== null && h("button", { class: "button quiet", onclick: cancel }, t("cancel")),
  );
  return seekers?.stop;
}
