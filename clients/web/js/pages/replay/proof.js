/** Whether a replay's deals are the ones that the server committed to. */

import { firstFault } from "../../game/shuffle.js";
import { strings } from "../../i18n/i18n.js";
import { recall } from "../../storage.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Timeline } from "./timeline.js" */

const t = strings("replay.proof");

const FIRST_RETRY = 1000;
const LONGEST_WAIT = 30_000;

/** The first month that fails, or 0. A browser that sat at the table also checks what it saw there.
 * @param {string} room @param {Timeline} timeline */
async function repeatShuffle(room, { deals, final }) {
  const response = await fetch(`/r/${room}/record.json`);
  if (!response.ok) throw new Error(response.statusText);
  const record = await response.json();
  const stranger = { seat: null, entropy: "", accepted: false, months: {} };
  const seen = recall("shuffles")[room] ?? { ...stranger, commitment: record.shuffle?.commitment };
  return firstFault(record, seen, deals.length, Boolean(final.rules.hand_yaku));
}

/** @param {import("./types.js").Replay} replay @param {Timeline} timeline */
export function proofLine({ shuffle, room }, timeline) {
  const element = h("p", { role: "status" });
  let retry = 0;
  /** @param {"none" | "stated" | "unchecked" | "repeated" | "failed"} state */
  const say = (state, month = 0) => {
    const checked = state !== "none" && state !== "unchecked";
    set(element, { class: `shuffle-proof proof-${state}` });
    fill(element, checked && icon(month ? "warning" : "shield"), t(state, { month }));
  };
  let stopped = false;
  /** @param {string} code @param {number} delay before another try */
  const check = (code, delay) =>
    repeatShuffle(code, timeline).then(
      (month) => say(month ? "failed" : "repeated", month),
      () => {
        if (!stopped) retry = setTimeout(check, delay, code, Math.min(2 * delay, LONGEST_WAIT));
      },
    );
  // The server checks a file's proof as it reads it. Of a room's, its word would be worth nothing.
  say(!shuffle ? "none" : room ? "unchecked" : "stated");
  if (shuffle && room) check(room, FIRST_RETRY);
  const stop = () => {
    stopped = true;
    clearTimeout(retry);
  };
  return { element, stop };
}
