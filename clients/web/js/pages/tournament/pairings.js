/** Who plays whom in a round, with the live score. */

import { playerName } from "../../app/players.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Pairing, Tournament } from "./types.js" */
/** @import { Child } from "../../ui/types.js" */

const t = strings("tournament.pairings");

/** What there is to say of the table as a whole. @param {Pairing} pairing */
function outcomeText({ room, players, winner, forfeit, ruled }) {
  if (ruled) return t(winner ? "ruled" : forfeit ? "ruled lost" : "ruled draw");
  if (!room) return t(players.length === 1 ? "bye" : "walkover");
  return forfeit === "closed" && t("closed");
}

/**
 * @param {Tournament} view @param {number} round from 1 @param {string} [you]
 * @param {(round: number, table: number) => Child} [action] stands beside each table
 */
export function pairingList(view, round, you = "", action = undefined) {
  const entrants = new Map(view.standings.map((row) => [row.player, row]));

  /** @param {Pairing} pairing @param {number} index */
  function item(pairing, index) {
    const { room, players, done, winner, scores, forfeit } = pairing;
    const played = room && !pairing.void && forfeit !== "no-show" && forfeit !== "withdrawn";
    const cause = forfeit && !pairing.ruled && forfeit !== "closed" && t.or(forfeit, "");
    const sides = players.map((player, seat) =>
      h(
        "span",
        { class: winner === player ? "pairing-side won" : "pairing-side" },
        playerName(entrants.get(player) ?? { name: "" }),
        winner === player && [icon("check"), h("span", { class: "sr-only" }, t("winner"))],
        winner !== player && cause && h("small", null, cause),
        played && h("b", null, `${scores[seat]}`.replace("-", "−")),
      ),
    );
    const mine = players.includes(you);
    const live = mine ? "play" : "watch";
    const outcome = outcomeText(pairing);
    const state =
      (outcome || played) &&
      h(
        "span",
        { class: "pairing-state" },
        outcome && h("span", null, outcome),
        played && h("span", { class: "room-call" }, t(done ? "replay" : live), icon("next")),
      );
    const parts = [h("span", { class: "pairing-sides" }, sides), state || null];
    const style = { class: `pairing${done ? "" : " live"}${mine ? " yours" : ""}` };
    const href = done ? `/replay/${room}` : `/r/${room}`;
    const row = played ? h("a", { ...style, href }, parts) : h("div", style, parts);
    return h("li", null, row, players.length === 2 && action?.(round, index + 1));
  }

  return h("ul", { class: "pairings" }, (view.pairings[round - 1] ?? []).map(item));
}
