/** The coach's reasons (docs/cpu.md) and moves, in words. */

import { cardName } from "./cards.js";
import { strings } from "./i18n.js";
import { yakuName } from "./yaku.js";

const reasons = strings({
  "only-move": ["There is no other move.", "ほかに打てる手はありません。"],
  completes: ["Capturing the {card} completes {yaku}.", "{card}を取れば{yaku}ができます。"],
  extends: ["Capturing the {card} adds to your {yaku}.", "{card}を取れば{yaku}の点が増えます。"],
  blocks: [
    "Take the {card}: your opponent is {missing} {missing|card|cards} from {yaku}.",
    "相手は{yaku}まであと{missing}枚。{card}を先に取ります。",
  ],
  builds: [
    "The {card} leaves you {missing} {missing|card|cards} from {yaku}.",
    "{card}を取れば{yaku}まであと{missing}枚です。",
  ],
  takes: ["It captures the {card}.", "{card}が取れます。"],
  "safe-discard": [
    "The {card} is safe to lay: you can see the rest of its month.",
    "同じ月の札がすべて見えているので、{card}は相手に取られません。",
  ],
  "sets-up": ["Your {partner} can capture it later.", "あとで{partner}で取れます。"],
  "cheap-discard": [
    "No card in your hand is worth less than the {card}.",
    "{card}より安い札は手札にありません。",
  ],
  discard: ["Laying the {card} did best in the search.", "読みでは{card}を捨てるのが最善でした。"],
  "stop-wins": ["Stopping for {points} wins the match.", "{points}文であがれば勝ちが決まります。"],
  "stop-threat": [
    "Stop for {points}: your opponent is one card from scoring with {yaku}.",
    "相手は{yaku}まであと1枚。{points}文であがります。",
  ],
  stop: [
    "Stopping for {points} did better in the search than playing on.",
    "読みでは、続けるより{points}文であがるほうが得でした。",
  ],
  "koikoi-behind": [
    "Stopping for {points} would end the match without winning it.",
    "{points}文であがると、勝てないまま対局が終わります。",
  ],
  "koikoi-chance": [
    "Call: the {card} is still in play, and would score with {yaku}.",
    "{card}がまだ残っていて、取れば{yaku}で点が増えます。",
  ],
  koikoi: [
    "With {turns} {turns|turn|turns} left, playing on did better in the search.",
    "残り{turns}手。読みでは続けるほうが得でした。",
  ],
});

const t = strings({
  koikoi: ["Call koi-koi", "こいこい"],
  stop: ["Stop", "あがり"],
  play: ["Play the {card}", "{card}を出す"],
  onto: ["Play the {card} on the {target}", "{card}で{target}を取る"],
  take: ["Take the {target}", "{target}を取る"],
  lay: ["Lay down the {card}", "{card}を捨てる"],
});

/** Empty for a reason that this release does not know. @param {import("./types.js").Message} reason */
export function reasonText(reason) {
  const { key, card, partner, yaku } = reason;
  return reasons.or(key, "", {
    ...reason,
    card: card && cardName(card),
    partner: partner && cardName(partner),
    yaku: yaku && yakuName(yaku),
  });
}

/** @param {import("./types.js").Move} move */
export function moveText(move) {
  if (move === "koikoi" || move === "stop") return t(move);
  const [card, target] = move.split(">").map((part) => part && cardName(part));
  if (target === undefined) return t("play", { card });
  return t(!card ? "take" : target ? "onto" : "lay", { card, target });
}
