/** Tournaments as rows: in the lobby, and on their own page. */

import { dateText, strings } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { cardPicture } from "./cards.js";
import { roomParts } from "./room-list.js";

/**
 * @typedef {object} Progress
 * @property {"open" | "running" | "over"} status
 * @property {boolean} cancelled
 * @property {boolean} entries whether it takes new entrants
 * @property {number} round
 * @property {number | null} rounds
 * @property {number | null} starts
 * @typedef {Progress & {tournament: string, name: string, system: string, rated: boolean, entrants: number}} Brief
 */

const t = strings("tournament.list");

/** @param {string} name */
export const eventName = (name) =>
  h("bdi", { translate: name ? "no" : null }, name || t("unnamed"));

/** @param {string} system */
export const systemName = (system) => t.or(system);

/** @param {number} n */
export const playersText = (n) => t("players", { n });

/** @param {Progress} event */
export function progressText({ status, cancelled, entries, round, rounds }) {
  if (status === "over") return t(cancelled ? "cancelled" : "over");
  if (status === "open") return t(entries ? "open" : "closed");
  return t("progress", { n: Math.max(1, round), all: rounds ?? round });
}

/** In the viewer's own zone, which it names, so that it can be passed on. @param {number} starts */
export function startText(starts) {
  const day = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
  const time = /** @type {const} */ ({ hour: "numeric", minute: "2-digit", timeZoneName: "short" });
  return t("starts", { time: dateText(starts, { ...day, ...time }) });
}

/** "Swiss · 8 players · Rated". @param {{system: string, rated: boolean}} event @param {number} players */
export const factsText = ({ system, rated }, players) =>
  [systemName(system), playersText(players), rated && t("rated")].filter(Boolean).join(" · ");

/** @param {Brief[]} tournaments */
export function tournamentList(tournaments) {
  const rows = tournaments.map((event) => {
    const late = event.status === "running" && event.entries && ` · ${t("open")}`;
    const when = event.starts ? startText(event.starts) : progressText(event);
    const parts = roomParts({
      emblem: h("span", { class: "card" }, cardPicture("12a")),
      title: eventName(event.name),
      detail: [when, late, h("br"), factsText(event, event.entrants)],
      end: h("span", { class: "room-call" }, icon("next")),
    });
    return h("li", null, h("a", { class: "room-row", href: `/e/${event.tournament}` }, parts));
  });
  return h("ul", { class: "rooms" }, rows);
}
