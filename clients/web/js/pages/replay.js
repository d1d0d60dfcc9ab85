/** A finished match, step by step: from a room, or from a record file. */

import { request } from "../connection.js";
import { h, styles } from "../dom.js";
import { frame } from "../frame.js";
import { strings } from "../i18n.js";
import { navigate } from "../router.js";
import { load } from "./loading.js";
import { filePicker } from "./replay/file.js";
import { hasDeal } from "./replay/timeline.js";
import { showViewer } from "./replay/viewer.js";
import { nothingYet } from "./sections.js";

/** @import { Replay } from "./types.js" */

await styles("pages/sections", "pages/replay", "pages/review");

const t = strings({
  title: ["Replay", "棋譜の再生"],
  missing: [
    "No match has that code. It may have left the archive.",
    "そのコードの対局は見つかりません。保存期間を過ぎた可能性があります。",
  ],
  running: [
    "This match is not over, and a replay would show both hands.",
    "この対局はまだ終わっていないため、再生できません。",
  ],
  table: ["Go to the table", "対局を見る"],
  undealt: [
    "This match ended before any card was dealt.",
    "この対局は札が配られる前に終わりました。",
  ],
});

/** The file that was opened last, so that a change of language does not close it. @type {Replay | null} */
let opened = null;

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function show(root, { code }) {
  const body = frame(root, t("title")).appendChild(h("div", { class: "page-body" }));
  if (code) return showRoom(root, body, code);
  if (opened && location.search === "?file") return showViewer(root, opened);
  return filePicker(body, (replay) => {
    opened = replay;
    navigate("/replay?file");
  });
}

/** @param {HTMLElement} root @param {HTMLElement} body @param {string} room */
function showRoom(root, body, room) {
  let close = () => {};
  async function ask() {
    // A replay has only names; the room knows who is a CPU or a bot.
    const { status, seat, players } = await request("peek", { room });
    const reply = status === "over" && (await request("replay", { room }));
    const replay = reply && { steps: reply.steps, shuffle: reply.shuffle, players };
    return { replay, seat };
  }
  /** @param {string} text @param {import("../types.js").Child} [action] */
  const excuse = (text, action) =>
    body.replaceChildren(
      h("div", { class: "panel" }, nothingYet([null, null, null], text, action)),
    );
  const loader = load(
    body,
    ask,
    ({ replay, seat }) => {
      const table = h("a", { class: "button", href: `/r/${room}` }, t("table"));
      if (!replay) excuse(t("running"), table);
      else if (!hasDeal(replay)) excuse(t("undealt"));
      else close = showViewer(root, replay, room, seat ?? 0);
    },
    { once: true, missing: t("missing") },
  );
  return () => {
    loader.stop();
    close();
  };
}
