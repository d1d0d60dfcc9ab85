/** The dialog at a month's end. */

import { endingSum, endingYaku } from "../../board/scores.js";
import { eventText } from "../../board/words.js";
import { flowerName } from "../../game/cards.js";
import { paragraph, strings } from "../../i18n/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { forfeitText, openScoreDialog, totals } from "./score-dialog.js";

/** @import { Ending, GameEvent, View } from "../../net/match.js" */
/** @typedef {Ending & {month: number, turn?: GameEvent[]}} MonthEnd `turn` ended it, unseen by the viewer */

const t = strings("room.month-end");

/** @param {View} view @param {number} month */
export const onwardText = (view, month) =>
  t(view.status === "over" && (view.month === month || view.forfeit) ? "result" : "next");

/**
 * @param {View} view @param {MonthEnd} end
 * @param {{shuffle?: HTMLElement | false, onward?: () => void}} [live] none for a look back
 */
export function openMonthEnd(view, end, { shuffle, onward } = {}) {
  const { players, you } = view;
  const unseen = (end.turn ?? []).filter((event) => "card" in event);
  const story = paragraph(unseen.map((event) => eventText(event, players, you)));
  const news = h("p", { class: "news", role: "alert", hidden: true });
  const button = h("button", { class: "button gold", onclick: onward, hidden: !onward });
  const dialog = openScoreDialog(
    "month-end",
    t("month", { n: end.month, flower: flowerName(end.month) }),
    [
      story && h("p", { class: "why" }, t("missed", { story })),
      endingYaku(end, players, you),
      shuffle,
    ],
    [endingSum(end, players, you), view.sheet.length === end.month && totals(view), news, button],
  );

  /** The match can end while this is being read. @param {View} latest */
  function follow(latest) {
    const text = forfeitText(latest);
    if (news.textContent !== text) fill(news, text).hidden = !text;
    const label = onwardText(latest, end.month);
    if (button.textContent !== label) fill(button, label);
  }

  follow(view);
  button.focus();
  return { dialog, follow };
}
