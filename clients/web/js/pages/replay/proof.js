/** Whether a replay's deals are the ones that the server committed to. */

import { fill, h, set } from "../../dom.js";
import { strings } from "../../i18n.js";
import { icon } from "../../icons.js";
import { firstFault } from "../../room/shuffle.js";
import { recall } from "../../storage.js";

/** @import { MatchView } from "../../types.js" */

const t = strings({
  none: [
    "These deals carry no proof of their shuffle.",
    "この配札には公平さの証明がついていません。",
  ],
  stated: [
    "The server found that the record’s proof of its shuffle holds.",
    "棋譜にあるシャッフルの証明を、サーバーが確認しました。",
  ],
  repeated: [
    "Fair shuffle: this browser repeated it, and every finished month matched.",
    "公平な配札：このブラウザで札を切り直し、終わった月すべての配札と一致しました。",
  ],
  failed: [
    "The shuffle check failed: month {month} is not the deal that the server had promised.",
    "シャッフル検証に失敗：{month}月の配札がサーバーの約束と違います。",
  ],
});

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
