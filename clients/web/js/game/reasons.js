/** The coach's reasons (docs/cpu.md) and moves, in words. */

import { strings } from "../i18n/i18n.js";
import { cardName } from "./cards.js";
import { yakuName } from "./yaku.js";

const reasons = strings("coach.reasons");

const t = strings("coach.moves");

/** Empty for a reason that this release does not know. @param {import("../net/types.js").Message} reason */
export function reasonText(reason) {
  const { key, card, partner, yaku } = reason;
  return reasons.or(key, "", {
    ...reason,
    card: card && cardName(card),
    partner: partner && cardName(partner),
    yaku: yaku && yakuName(yaku),
  });
}

/** @param {import("../net/match.js").Move} move */
export function moveText(move) {
  if (move === "koikoi" || move === "stop") return t(move);
  const [card, target] = move.split(">").map((part) => part && cardName(part));
  if (target === undefined) return t("play", { card });
  return t(!card ? "take" : target ? "onto" : "lay", { card, target });
}
