import { request } from "../../connection.js";
import { h } from "../../dom.js";
import { language, strings } from "../../i18n.js";
import { icon } from "../../icons.js";
import { complain } from "../../notices.js";
import { recordLink } from "../../record-link.js";
import { roomParts, scoreLine, terms, whoPlays } from "../room-list.js";
import { nothingYet, section } from "../sections.js";

/** @import { Welcome } from "../../types.js" */
/** @import { Profile, RoomCard } from "../types.js" */

const t = strings({
  title: ["Your matches", "対局の記録"],
  none: ["Your finished matches will appear here.", "終わった対局がここに並びます。"],
  play: ["Start a game", "対局を始める"],
  kept: [
    "The archive keeps a finished match for {n} {n|day|days}. Download its record to keep it for good.",
    "終わった対局は{n}日間保存されます。ずっと残したいときは棋譜をダウンロードしてください。",
  ],
  more: ["Show older matches", "さらに表示"],
  won: ["Won", "勝"],
  lost: ["Lost", "負"],
  drawn: ["Draw", "分"],
  resign: ["by resignation", "投了"],
  timeout: ["on time", "時間切れ"],
  "no-show": ["by a no-show", "不戦"],
  replay: ["Replay", "再生"],
});

/** @param {Profile} profile @param {Welcome} greeting */
export function historySection(profile, { presets, archive_days }) {
  const kept = h("p", { class: "small-print" }, t("kept", { n: archive_days }));
  if (!profile.history.length) {
    const play = h("a", { class: "button gold", href: "/" }, t("play"));
    return section(t("title"), nothingYet(["1b", "2b", "3b"], t("none"), play), kept);
  }
  const list = h("ul", { class: "rooms" });
  const older = h("button", { class: "button" }, t("more"));
  const shown = new Set();
  let offset = 0;

  /** A match that ends meanwhile shifts the pages, so a room can come twice. @param {Profile} page */
  function add({ history, more }) {
    const rows = history.filter(({ room }) => !shown.has(room)).map((card) => row(card, presets));
    for (const { room } of history) shown.add(room);
    offset += history.length;
    list.append(...rows);
    older.hidden = !more;
    return rows[0];
  }

  older.onclick = async () => {
    older.disabled = true;
    await request("profile", { offset }).then(
      (page) =>
        add(/** @type {Profile} */ (page))
          ?.querySelector("a")
          ?.focus(),
      complain,
    );
    older.disabled = false;
  };
  add(profile);
  return section(t("title"), list, older, kept);
}

/** @param {RoomCard} card @param {Welcome["presets"]} presets */
function row(card, presets) {
  const decided = card.winner === card.you ? "won" : "lost";
  const result = card.winner === null ? "drawn" : decided;
  const day = new Date((card.ended ?? 0) * 1000).toLocaleDateString(language(), {
    dateStyle: "medium",
  });
  const facts = [card.forfeit && t.or(card.forfeit.reason), card.ended && day];
  const parts = roomParts({
    emblem: h("span", { class: `result-seal ${result}` }, t(result)),
    title: whoPlays(card),
    detail: [...facts, terms({ ...card, clock: null }, presets)].filter(Boolean).join(" · "),
    end: [scoreLine(card), h("span", { class: "room-call" }, t("replay"), icon("next"))],
  });
  return h(
    "li",
    null,
    h("a", { class: "room-row", href: `/replay/${card.room}` }, parts),
    recordLink(card.room, "icon"),
  );
}
