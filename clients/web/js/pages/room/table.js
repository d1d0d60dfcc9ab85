/** A match in play: joins the board to the server, and to the bar, the keys and the dialogs. */

import { setTitle } from "../../app/frame.js";
import { complain, notify } from "../../app/notices.js";
import { createBoard } from "../../board/board.js";
import { moveText, reasonText } from "../../game/reasons.js";
import { strings } from "../../i18n/i18n.js";
import { refusedAs, request } from "../../net/connection.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { sound } from "../../ui/sound.js";
import { Aftermath } from "./aftermath.js";
import { Bar } from "./bar.js";
import { Clock } from "./clock.js";
import { showEmote } from "./emotes.js";
import { listenForKeys } from "./keys.js";
import { toolButtons } from "./menu.js";
import { absenceText, absentSeat } from "./status.js";

/** @import { GameEvent, Move, View } from "../../net/match.js" */
/** @import { Welcome } from "../../net/types.js" */

const t = strings("room.table");

/** The koi-koi choice must be on show for this long before Enter can answer it. */
const TIME_TO_SEE = 400;

export class Table {
  /** The server's latest view. The board may still be animating towards it. */
  view = /** @type {View} */ (/** @type {unknown} */ (null));
  /** @type {{move: Move, text: string} | null} */
  hint = null;
  /** The decision that a move has been sent for. @type {View["at"] | null} */
  #answered = null;
  #asking = false;
  #chimed = false;
  #closed = false;
  #bar;
  #stopKeys;

  /** @param {HTMLElement} root @param {string} room @param {Welcome} welcome @param {import("./shuffle-check.js").ShuffleCheck} shuffle */
  constructor(root, room, welcome, shuffle) {
    this.room = room;
    this.welcome = welcome;
    this.shuffle = shuffle;
    this.aftermath = new Aftermath(this);
    this.board = createBoard({
      onMove: (move) => this.act(move),
      onChange: () => this.refresh(),
      onEnd: (end) => this.aftermath.monthEnd(end),
    });
    this.clock = new Clock((text) => this.board.announce(text));
    this.#bar = new Bar(this);
    this.picker = /** @type {import("../../board/picker.js").Picker} */ (this.board.picker);
    this.#stopKeys = listenForKeys(this.picker, {
      enter: (deliberate) => this.#enter(deliberate),
      koikoi: () => this.#bar.offeredAt !== null && this.act("koikoi"),
      hint: () => this.askHint(),
    });
    shuffle.onFailure = notify;
    fill(this.board.heading.tools, toolButtons(this));
    const title = h("h1", { class: "sr-only" }, t("table"));
    fill(root, h("main", { class: "table-page" }, title, this.board.element));
  }

  /**
   * @param {View} view @param {GameEvent[] | undefined} events none for a snapshot
   * @param {GameEvent[]} recent @param {number | undefined} now
   */
  update(view, events, recent, now) {
    const before = /** @type {View | null} */ (this.view);
    this.view = view;
    if (view.at !== before?.at) {
      this.hint = null;
      // A failover can bring an answered decision back.
      this.#answered = null;
    }
    if (view.players !== before?.players)
      this.board.setPlayers(view.players, view.you ?? 0, view.you);
    this.clock.follow(view, now);
    this.#showPresence(before);
    if (before) this.board.play(view, events ?? this.#missed(before, recent));
    else this.#begin(events ? [] : recent);
    this.refresh();
  }

  /** Drops the animations and dialogs of moves that were taken back. @param {View} view @param {GameEvent[]} recent */
  rewind(view, recent) {
    this.aftermath.clear();
    this.view = view;
    this.hint = null;
    this.#answered = null;
    this.board.show(view, recent);
  }

  /** Brings everything around the board up to date. */
  refresh() {
    const { view, board } = this;
    if (this.#closed) return;
    this.aftermath.follow();
    this.#bar.draw();
    board.bar.ariaBusy = `${this.#asking || (view.at === this.#answered && view.legal.length > 0)}`;
    board.point(board.busy ? null : (this.hint?.move ?? view.lesson));
    const yours = view.legal.length > 0;
    setTitle(yours ? `● ${t("yours")}` : t("month", { n: view.month }));
    if (view.turn !== view.you) this.#chimed = false;
    if (yours && !board.busy && !this.#chimed) {
      this.#chimed = true;
      sound("turn");
      board.announce(t("yours"));
    }
  }

  /** @param {Move} move */
  async act(move) {
    const { at, legal } = this.view;
    if (at === this.#answered || !legal.includes(move)) return;
    this.#answered = at;
    this.refresh();
    this.board.hurry();
    try {
      await request("act", { room: this.room, at, move });
    } catch (error) {
      if (this.#answered === at) this.#answered = null;
      // A stale move was resent after it had been played, or a second tab got there first.
      if (!refusedAs(error, "stale")) complain(error);
      this.refresh();
    }
  }

  async askHint() {
    const reply = this.view.kind === "cpu" && (await this.#ask("hint"));
    if (!reply) return;
    const text = t("hint", { move: moveText(reply.move), reason: reasonText(reply.reason) });
    this.hint = { move: reply.move, text };
    if (this.view.offer) notify(text);
    else this.board.announce(text);
    this.refresh();
  }

  /** @param {number} seat @param {string} emote */
  emote(seat, emote) {
    showEmote(this.board, this.view, seat, emote);
  }

  destroy() {
    this.#closed = true;
    this.#stopKeys();
    this.clock.destroy();
    this.board.destroy();
    this.aftermath.clear();
  }

  /** The first view: a deal that nobody has played on is dealt out, and a month's end is shown. @param {GameEvent[]} recent */
  #begin(recent) {
    const { view, board } = this;
    const { month, dealer, table, ending, status } = view;
    /** @type {GameEvent[]} */
    const events = [];
    const fresh = dealer !== null && status === "playing" && view.hand_sizes.every((n) => n === 8);
    if (fresh) events.push({ e: "deal", month, dealer, table });
    if (ending && status === "playing") events.push({ e: "end", month, ...ending });
    board.show(view, recent);
    if (events.length) board.play(view, events);
  }

  /** After a reconnect, a snapshot stands in for the patches that were missed. @param {View} before @param {GameEvent[]} recent @returns {GameEvent[]} */
  #missed(before, recent) {
    const { at, month, ending } = this.view;
    if (at !== before.at && !this.board.busy) this.board.show(this.view, recent);
    return ending && !(before.ending && before.month === month)
      ? [{ e: "end", month, ...ending }]
      : [];
  }

  /** @param {View | null} before */
  #showPresence(before) {
    const { view, board } = this;
    const absent = absentSeat(view);
    board.heading.seats.forEach(({ extra }, seat) => {
      const rating = view.rated && view.players[seat]?.rating;
      fill(extra, seat === absent ? [icon("warning"), t("away")] : rating && Math.round(rating));
    });
    if (absent >= 0 && before && absent !== absentSeat(before)) {
      board.announce(absenceText(view, absent));
    }
  }

  /** @param {boolean} deliberate false when it comes hard on another Enter */
  async #enter(deliberate) {
    const { offeredAt } = this.#bar;
    const action = this.aftermath.action;
    if (action) {
      if (deliberate) action.run();
    } else if (this.view.legal.includes("stop")) {
      const seen = offeredAt !== null && performance.now() - offeredAt > TIME_TO_SEE;
      if (seen && deliberate) this.act("stop");
    } else if (this.view.legal.length === 0) {
      this.board.hurry();
    } else if (!this.picker.confirm()) {
      const move = this.hint?.move ?? this.view.lesson ?? (await this.#ask("suggest"))?.move;
      if (move) this.act(move);
    }
  }

  /** Asks the server about the pending decision. Null if that has passed meanwhile. @param {"hint" | "suggest"} type */
  async #ask(type) {
    const { at, legal } = this.view;
    if (this.#asking || legal.length === 0 || at === this.#answered) return null;
    this.#asking = true;
    this.refresh();
    try {
      const reply = await request(type, { room: this.room });
      return reply.at === at && at === this.view.at ? reply : null;
    } catch (error) {
      if (at === this.view.at) complain(error);
      return null;
    } finally {
      this.#asking = false;
      this.refresh();
    }
  }
}
