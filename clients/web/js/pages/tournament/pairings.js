/** Who plays whom in a round, with the live score. */

import { h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { icon } from "../../icons.js";
import { playerName } from "../../players.js";

/** @import { Pairing, Tournament } from "../types.js" */

const t = strings({
  bye: ["Bye", "不戦勝"],
  watch: ["Watch", "観戦"],
  play: ["Play", "対局へ"],
  replay: ["Replay", "再生"],
  winner: ["winner", "勝者"],
  resign: ["Resigned", "投了"],
  timeout: ["On time", "時間切れ"],
  "no-show": ["No-show", "不参加"],
});

/** @param {Tournament} view @param {number} round from 1 @param {string} [you] */
export function pairingList(view, round, you = "") {
  const entrants = new Map(view.standings.map((row) => [row.player, row]));

  /** @param {Pairing} pairing */
  function item(pairing) {
    const { room, players, done, winner, scores, forfeit } = pairing;
    const played = room && forfeit !== "no-show";
    const sides = players.map((player, seat) =>
      h(
        "span",
        { class: winner === player ? "pairing-side won" : "pairing-side" },
        playerName(entrants.get(player) ?? { name: "" }),
        winner === player && [icon("check"), h("span", { class: "sr-only" }, t("winner"))],
        played && scores && h("b", null, `${scores[seat]}`.replace("-", "−")),
      ),
    );
    const mine = players.includes(you);
    const live = mine ? "play" : "watch";
    const state = h(
      "span",
      { class: "pairing-state" },
      !room && t("bye"),
      forfeit && h("span", null, t.or(forfeit)),
      played && h("span", { class: "room-call" }, t(done ? "replay" : live), icon("next")),
    );
    const parts = [h("span", { class: "pairing-sides" }, sides), state];
    const style = { class: `pairing${done ? "" : " live"}${mine ? " yours" : ""}` };
    const href = done ? `/replay/${room}` : `/r/${room}`;
    return h("li", null, played ? h("a", { ...style, href }, parts) : h("div", style, parts));
  }

  return h("ul", { class: "pairings" }, (view.pairings[round - 1] ?? []).map(item));
}
