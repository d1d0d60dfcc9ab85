/** When the next thing happens: the start, or the next round. */

import { startText } from "../../game/tournament-list.js";
import { strings } from "../../i18n/i18n.js";
import { toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";

/** @import { Tournament } from "./types.js" */

const t = strings("tournament.timing");

const HOUR = 3600;

/** @param {number} due on the wall clock, which runs on while a phone sleeps */
function countdownText(due) {
  const left = Math.max(0, Math.ceil((due - Date.now()) / 1000));
  return t("next round", { time: `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}` });
}

/** @param {Tournament} view */
export function timingLine({ starts, paused, due, round, rounds, pairings }) {
  const look = { class: "event-timing" };
  if (starts) return h("p", look, startText(starts));
  if (due && round) return h("p", { ...look, role: "timer", "data-due": due }, countdownText(due));
  const playing = pairings.at(-1)?.some(({ done }) => !done);
  return paused && round !== rounds && h("p", look, t(playing ? "will pause" : "paused"));
}

/** Keeps every countdown under `root` current. Returns what stops that. @param {HTMLElement} root */
export function runCountdowns(root) {
  const timer = setInterval(() => {
    for (const line of root.querySelectorAll("[data-due]")) {
      fill(line, countdownText(Number(line.getAttribute("data-due"))));
    }
  }, 500);
  return () => clearInterval(timer);
}

/** What a `datetime-local` input holds for a time. @param {number} seconds since 1970 */
function localTime(seconds) {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}

/**
 * A switch, and under it the time in this device's zone.
 * @param {number} starts in seconds since 1970, or 0 for a start by hand
 * @param {(starts: number) => void} change
 */
export function startField(starts, change) {
  const value = localTime(starts || Math.ceil(Date.now() / 1000 / HOUR + 0.5) * HOUR);
  const input = h("input", {
    type: "datetime-local",
    required: true,
    value,
    "aria-label": t("at"),
  });
  const place = h("div", { class: "field" }, input, h("span", null, t("zone")));
  const show = (/** @type {boolean} */ set) => {
    place.hidden = input.disabled = !set;
  };
  const report = () => change(input.disabled ? 0 : new Date(input.value).getTime() / 1000 || 0);
  const choice = toggle(t("set"), Boolean(starts), (set) => {
    show(set);
    report();
  });
  input.oninput = report;
  show(Boolean(starts));
  return [choice, place];
}
