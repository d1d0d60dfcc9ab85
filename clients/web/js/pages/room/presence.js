/** Who is not at the table, and the clock that can be started for them. */

import { complain } from "../../app/notices.js";
import { seatText } from "../../board/words.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { confirmed } from "../../ui/dialog.js";
import { fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { View } from "../../net/match.js" */

const t = strings("room.presence");

/** The seat, other than yours, whose player is missing; or -1. By days nobody is expected. @param {View} view */
export function absentSeat({ status, present, players, you, days }) {
  if (status !== "playing" || days) return -1;
  return present.findIndex((here, seat) => !here && seat !== you && !players[seat]?.cpu);
}

/** @param {View} view @param {number} seat */
export const absenceText = (view, seat) => t("absent", { name: seatText(view.players, seat) });

/** Writes in each seat's plaque that its player is away, or else their rating. @param {import("../../board/board.js").Board} board @param {View} view @param {View | null} before */
export function showPresence(board, view, before) {
  const absent = absentSeat(view);
  board.heading.seats.forEach(({ extra }, seat) => {
    const rating = (view.rated && view.players[seat]?.rating) || null;
    fill(extra, seat === absent ? [icon("warning"), t("away")] : rating && Math.round(rating));
  });
  if (absent >= 0 && before && absent !== absentSeat(before)) {
    board.announce(absenceText(view, absent));
  }
}

/** The button that puts an absent opponent on the clock, if that can be done. @param {string} room @param {View} view */
export function hurryAction(room, view) {
  const absent = absentSeat(view);
  if (view.you === null || view.deadline !== null || view.turn !== absent) return null;
  async function run() {
    const warning = t("warning", { name: seatText(view.players, absent) });
    if (await confirmed(t("title"), warning, t("start")))
      request("hurry", { room }).catch(complain);
  }
  return { label: t("hurry"), run };
}
