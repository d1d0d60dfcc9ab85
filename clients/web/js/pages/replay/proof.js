/** Whether a replay's deals are the ones that the server committed to. */

import { firstFault } from "../../game/shuffle.js";
import { strings } from "../../i18n/i18n.js";
import { recall } from "../../storage.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { MatchView } from "../../net/match.js" */

const t = strings("replay.proof");

/** The first month that fails, or 0. A browser that sat at the table also checks what it saw there.
 * @param {string} room @param {MatchView} final */
async function repeatShuffle(room, { sheet, rules }) {
  const response = await fetch(`/r/${room}/record.json`);
  if (!response.ok) throw new Error(response.statusText);
  const record = await response.json();
  const stranger = { seat: null, entropy: "", accepted: false, months: {} };
  const seen = recall("shuffles")[room] ?? { ...stranger, commitment: record.shuffle?.commitment };
  return firstFault(record, seen, sheet.length, Boolean(rules.hand_yaku));
}

/** @param {boolean} proved what the server says @param {MatchView} final @param {string} [room] */
export function proofLine(proved, final, room) {
  const line = h("p", { role: "status" });
  /** @param {"none" | "stated" | "repeated" | "failed"} state */
  const say = (state, month = 0) => {
    set(line, { class: `shuffle-proof proof-${state}` });
    fill(line, state !== "none" && icon(month ? "warning" : "shield"), t(state, { month }));
  };
  say(proved ? "stated" : "none");
  if (proved && room && final.sheet.length) {
    // If the record cannot be fetched, the line goes on giving only the server's word.
    repeatShuffle(room, final).then(
      (month) => say(month ? "failed" : "repeated", month),
      () => {},
    );
  }
  return line;
}
