/** Who plays whom in a round, with the live score. */

import { playerName } from "../../app/players.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Pairing, Tournament } from "./types.js" */

const t = strings("tournament.pairings");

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
