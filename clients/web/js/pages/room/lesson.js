/** What the guided first month says at each move of seeds/first-month.json. */

import { moveText } from "../../game/reasons.js";
import { strings } from "../../i18n/i18n.js";

/** Keyed by the cards left in the hand and the suggested move. */
const script = strings("room.lesson-script");

const t = strings("room.lesson");

/** @param {import("../../net/match.js").View} view @param {boolean} moving whether cards are in motion */
export function lessonText({ lesson, hand, status }, moving) {
  if (status === "over" && !moving) return t("done");
  if (moving && hand.length === 8) return t("aim");
  if (!lesson || moving) return t("watch");
  return script.or(`${hand.length} ${lesson}`, t("own", { move: moveText(lesson) }));
}
