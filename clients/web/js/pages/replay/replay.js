/** A finished match, step by step: from a room, or from a record file. */

import { frame } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { navigate } from "../../app/router.js";
import { nothingYet } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { h, styles } from "../../ui/dom.js";
import { filePicker } from "./file.js";
import { hasDeal } from "./timeline.js";
import { showViewer } from "./viewer.js";

/** @import { Replay } from "./types.js" */

styles("pages/replay", "pages/review");

const t = strings("replay.page");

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
  /** @param {string} text @param {import("../../ui/types.js").Child} [action] */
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
