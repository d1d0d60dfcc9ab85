/** Players' names, which are always text and never reorder what stands around them. */

import { h } from "./dom.js";
import { strings } from "./i18n.js";

/** @import { Player } from "./types.js" */

const t = strings({
  easy: ["Easy", "やさしい"],
  normal: ["Normal", "ふつう"],
  hard: ["Hard", "つよい"],
  guest: ["Guest", "ゲスト"],
  seat: ["Player {n}", "プレイヤー{n}"],
  free: ["Free seat", "空席"],
  bot: ["Bot", "ボット"],
  long: [
    "A name can have at most {most} characters. This one has {n}.",
    "名前は{most}文字までです（今は{n}文字）。",
  ],
});

const LONGEST_NAME = 24;

/** @param {string} level */
export const levelName = (level) => t.or(level);

/** Why a name would be refused, or "". @param {string} name */
export function nameFault(name) {
  const n = [...name].length;
  return n > LONGEST_NAME ? t("long", { most: LONGEST_NAME, n }) : "";
}

/** @param {Player | null} player @param {number} [seat] */
function bareName(player, seat) {
  if (!player) return t("free");
  if (player.cpu) return "CPU";
  return player.name || (seat === undefined ? t("guest") : t("seat", { n: seat + 1 }));
}

/** A name to put in a sentence. @param {Player | null} player @param {number} [seat] */
export function playerText(player, seat) {
  return `\u2068${bareName(player, seat)}\u2069`;
}

/**
 * The name, with a label for a CPU's level or a bot. With `seat`, no name reads "Player 1".
 * @param {Player | null} player @param {number} [seat]
 */
export function playerName(player, seat) {
  const label = player?.cpu ? levelName(player.cpu) : player?.bot && t("bot");
  return h(
    "span",
    { class: "player" },
    h("bdi", null, bareName(player, seat)),
    label && h("span", { class: "tag" }, label),
  );
}
