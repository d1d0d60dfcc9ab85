/** What follows a month or the match: holding the table while it is read, and moving on. */

import { navigate } from "../../app/router.js";
import { tell } from "../../net/connection.js";
import { sound } from "../../ui/sound.js";
import { onwardText, openMatchEnd, openMonthEnd, resultText, verdictText } from "./endings.js";

/** @import { Ending, View } from "../../net/match.js" */

/** How long a month's end stays up for somebody who cannot hold up the match. */
const GLANCE = 3500;
const RETURN_AFTER = 5000;

export class Aftermath {
  /** @type {{month: number, dialog: HTMLDialogElement, read: boolean, resolve(): void} | null} */
  #held = null;
  /** @type {ReturnType<typeof openMatchEnd> | null} */
  #result = null;
  /** Whether this page saw the match before its end, rather than arriving after it. */
  live = false;
  #rematch = "";
  #glance = 0;
  #leaving = 0;
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** The button that the bar offers, if any. */
  get action() {
    const { view, board } = this.#table;
    if (this.#held) return { label: onwardText(view, this.#held.month), run: () => this.#onward() };
    if (view.status !== "over" || board.busy) return null;
    return { label: resultText(), run: () => this.#openResult() };
  }

  /** Shows a month's end, and resolves when the table may go on. @param {Ending & {month: number}} end @returns {Promise<void>} */
  monthEnd(end) {
    const { view, shuffle } = this.#table;
    return new Promise((resolve) => {
      const line = view.commitment !== null && shuffle.line();
      const dialog = openMonthEnd(view, end, line, () => this.#onward());
      const held = { month: end.month, dialog, read: false, resolve };
      this.#held = held;
      dialog.addEventListener("close", () => this.#table.refresh());
      this.#glance = setTimeout(() => {
        held.read = true;
        this.#table.refresh();
      }, GLANCE);
      this.#table.refresh();
    });
  }

  /** Called whenever the view or the board changes. */
  follow() {
    const { view, board } = this.#table;
    const over = view.status === "over";
    this.live ||= !over;
    const held = this.#held;
    if (held && (over || view.month > held.month)) {
      // Without a clock a player reads for as long as they like; the next deal waits on screen.
      const pressed = view.you === null || (over ? view.tournament : view.deadline) !== null;
      const urgent = !over && view.deadline !== null && view.legal.length > 0;
      if (urgent || (held.read && pressed) || (!over && !held.dialog.open)) this.#release();
    }
    if (!over || board.busy) return;
    if (!this.#result) this.#matchEnded();
    if (view.rematch && !this.#rematch) this.#rematchOffered(view.rematch);
  }

  clear() {
    clearTimeout(this.#leaving);
    this.#result?.dialog.close();
    this.#result = null;
    this.#release();
  }

  #onward() {
    const { view, room } = this.#table;
    const month = this.#held?.month;
    if (view.you !== null && view.status === "playing" && view.month === month) {
      tell("ready", { room, month });
    }
    this.#release();
  }

  #release() {
    const held = this.#held;
    this.#held = null;
    clearTimeout(this.#glance);
    held?.dialog.close();
    held?.resolve();
  }

  #matchEnded() {
    const { view, board } = this.#table;
    this.#rematch = this.live ? "" : (view.rematch ?? "");
    if (this.live) {
      board.announce(verdictText(view));
      sound(view.you !== null && view.winner === 1 - view.you ? "lose" : "win");
      if (view.tournament) this.#leaveFor(`/e/${view.tournament}`);
    }
    this.#openResult();
  }

  /** @param {string} room */
  #rematchOffered(room) {
    const { view } = this.#table;
    this.#rematch = room;
    if (!this.#result?.dialog.open) this.#openResult();
    this.#result?.offerRematch(view);
    if (view.you === null) this.#leaveFor(`/r/${room}?watch`, GLANCE / 2);
  }

  #openResult() {
    const { view, room, shuffle } = this.#table;
    const line = view.commitment !== null && view.sheet.length > 0 && shuffle.line();
    this.#result = openMatchEnd(room, view, line, this.live && view.tournament !== null);
  }

  /** @param {string} address */
  #leaveFor(address, delay = RETURN_AFTER) {
    this.#leaving = setTimeout(() => navigate(address), delay);
  }
}
