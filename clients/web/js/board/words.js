/** Events as sentences: for the line under the table, and for a screen reader. */

import { cardName } from "../cards.js";
import { listOf, strings } from "../i18n.js";
import { playerName, playerText } from "../players.js";

/** @import { Ending, GameEvent, Player } from "../types.js" */

const t = strings({
  you: ["You", "あなた"],
  deal: ["Month {month}. {name} dealt.", "{month}月。親は{name}です。"],
  "play lays": ["{name} laid the {card}.", "{name}：{card}を場に出しました。"],
  "play takes": ["{name} took the {took} with the {card}.", "{name}：{card}で{took}を取りました。"],
  "flip lays": ["The flip was the {card}.", "めくり札は{card}。"],
  "flip takes": ["The flipped {card} took the {took}.", "めくった{card}で{took}を取りました。"],
  show: ["The flipped {card} matches two cards.", "めくった{card}は2枚と合います。"],
  koikoi: ["{name} called koi-koi!", "{name}：こいこい！"],
  stop: ["{name} stopped.", "{name}があがりました。"],
  "last-card": [
    "{name} made a yaku with the last card, which stops the month.",
    "{name}が最後の手札で役を作り、あがりました。",
  ],
  "one-call": [
    "{name} made the next yaku after a koi-koi, which stops the month.",
    "こいこいの後に{name}が役を作り、あがりました。",
  ],
  "hand-yaku": ["{name}: a yaku in the hand as dealt.", "{name}に手役ができました。"],
  "both hands": ["Both hands were dealt a yaku.", "両者に手役ができました。"],
  "hands-out": [
    "The hands ran out before anybody stopped.",
    "どちらもあがらず、手札が尽きました。",
  ],
  scored: ["{name} scored {n}.", "{name}が{n}文を獲得。"],
});

/** @param {(Player | null)[]} players @param {number} seat @param {number | null} [you] */
export const seatText = (players, seat, you) =>
  seat === you ? t("you") : playerText(players[seat], seat);

/** A player without a name of their own is "You". @param {(Player | null)[]} players @param {number} seat @param {number | null} [you] */
export const seatName = (players, seat, you) =>
  playerName(seat === you && !players[seat]?.name ? { name: t("you") } : players[seat], seat);

/** Why a month ended. @param {Ending} ending @param {(Player | null)[]} players @param {number | null} [you] */
export function endingText({ reason, winner }, players, you) {
  if (reason === "hand-yaku" && winner === null) return t("both hands");
  return t.or(reason, "", { name: winner === null ? "" : seatText(players, winner, you) });
}

/** @param {GameEvent} event @param {(Player | null)[]} players @param {number | null} [you] */
export function eventText(event, players, you) {
  const name = (/** @type {number} */ seat) => seatText(players, seat, you);
  if (event.e === "deal") return t("deal", { month: event.month, name: name(event.dealer) });
  if (event.e === "end") {
    const { winner, points } = event;
    if (winner === null) return endingText(event, players, you);
    return t("scored", { name: name(winner), n: points[winner] });
  }
  if (!("card" in event)) return t.or(event.e, "", { name: name(event.seat) });
  const [card, took] = [cardName(event.card), listOf(event.took.map(cardName))];
  if (event.e === "show") return t("show", { card });
  const verb = event.e === "play" ? "play" : "flip";
  return t(`${verb} ${took ? "takes" : "lays"}`, { name: name(event.seat), card, took });
}
