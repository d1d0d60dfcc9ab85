/** The board: draws a view and animates events. It knows no rules and sends nothing. */

import { strings } from "../i18n/i18n.js";
import { fill, h, set, styles } from "../ui/dom.js";
import { banner } from "./banner.js";
import { callKoikoi, celebrate, deal, moveCard } from "./choreography.js";
import { Heading } from "./heading.js";
import { shapeOf } from "./layout.js";
import { Picker } from "./picker.js";
import { Pieces } from "./pieces.js";
import { openProgressDialog } from "./progress-dialog.js";
import { ProgressStrip } from "./progress-strip.js";
import { Stage } from "./stage.js";
import { Tempo } from "./tempo.js";
import { cardTip } from "./tip.js";
import { eventText, seatText } from "./words.js";
import { Zones } from "./zones.js";

/** @import { GameEvent, MatchView, Move, Player } from "../net/match.js" */
/**
 * @typedef {object} Hooks
 * @property {boolean} [bar] false leaves out the strip between the table and the hand
 * @property {(move: Move) => void} [onMove] makes the board playable
 * @property {() => void} [onChange] the selection changed, an event began, or the board came to rest
 * @property {(end: GameEvent & {e: "end"}) => Promise<void>} [onEnd] later events wait for it
 */
/** @typedef {Map<string, {text: string, grade?: string}>} Labels by card */

styles("board", "heading", "captures", "pieces", "progress", "banner");

const t = strings("board.board");

/** @param {Hooks} [hooks] */
export const createBoard = (hooks = {}) => new Board(hooks);

export class Board {
  element = h("div", { class: "board" });
  bar = h("div", { class: "bar" });
  heading = new Heading();
  /** The view that the board last came to rest on. @type {MatchView | null} */
  view = null;
  /** The events of the latest turn, as far as they have been shown. @type {GameEvent[]} */
  recent = [];

  #stage = new Stage();
  #zones = new Zones(this.element);
  #pieces = new Pieces();
  #tempo = new Tempo();
  #log = h("div", { class: "sr-only", role: "log" });
  #progress = [new ProgressStrip("near"), new ProgressStrip("far")];
  #sizes = new ResizeObserver(() => this.#resize());
  #queue = Promise.resolve();
  #waiting = 0;
  /** Raised by `show`, which makes everything queued before it obsolete. */
  #era = 0;
  /** @type {(Player | null)[]} */
  #players = [null, null];
  #bottom = 0;
  /** @type {string[]} */
  #pointed = [];
  /** @type {Labels | null} */
  #labels = null;
  #hooks;

  /** @param {Hooks} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
    const { near, far, table, field } = this.#zones;
    const tip = cardTip(this.element, () => this.view?.guide ?? []);
    this.picker = hooks.onMove && new Picker(this.#zones, hooks.onMove, () => this.#picked());
    const [nearProgress, farProgress] = this.#progress.map(({ element }, side) => {
      element.onclick = (event) => {
        if (!event.defaultPrevented) this.openProgress(side ? 1 - this.#bottom : this.#bottom);
      };
      return element;
    });
    this.element.classList.toggle("no-bar", hooks.bar === false);
    const top = [this.heading.element, far.hand, far.captures, farProgress];
    const bottom = [nearProgress, near.captures, this.bar, near.hand];
    fill(this.element, top, table, bottom, tip, this.#log);
    this.#sizes.observe(this.element);
    this.#sizes.observe(field);
  }

  /** Whether an animation is running or queued. */
  get busy() {
    return this.#waiting > 0;
  }

  /** @param {(Player | null)[]} players @param {number} bottom the seat on the near side @param {number | null} [you] */
  setPlayers(players, bottom, you) {
    this.#players = players;
    this.#bottom = bottom;
    this.heading.seat(players, bottom, you);
    this.#showProgress();
    this.#draw(0);
  }

  /**
   * Draws a view at once.
   * @param {MatchView} view @param {GameEvent[]} [recent] its latest turn
   * @param {{view: MatchView, events: GameEvent[]}} [next] played from there, with no rest between
   */
  show(view, recent = [], next = undefined) {
    this.#era++;
    this.#tempo.wake();
    this.picker?.follow(view);
    this.recent = recent;
    this.#stage.match(view);
    this.#stage.recent = recent.flatMap((event) =>
      "card" in event ? [event.card, ...event.took] : [],
    );
    if (next?.events.length) this.play(next.view, next.events);
    this.#rest(view, 0);
  }

  /** Animates events, after those already queued, and comes to rest on `view`. @param {MatchView} view @param {GameEvent[]} events */
  play(view, events) {
    const era = this.#era;
    this.picker?.follow(view);
    if (++this.#waiting > 6) this.hurry();
    this.element.ariaBusy = "true";
    this.#queue = this.#queue.then(async () => {
      if (era === this.#era && this.view) await this.#perform(view, events, era).catch(abandoned);
      this.#tempo.next();
      this.element.ariaBusy = `${--this.#waiting > 0}`;
      if (era === this.#era) this.#rest(view, 200);
      else this.#picked();
    });
    return this.#queue;
  }

  /** Speeds up what is queued, because the player is ahead of it. */
  hurry() {
    this.#tempo.hurry(this.#waiting);
  }

  /** Keeps animations short, because they are costing the viewer time on a clock. @param {boolean} brisk */
  set brisk(brisk) {
    this.#tempo.brisk = brisk;
  }

  /** Hangs a few characters, such as a value, under each of these cards. @param {Labels | null} labels */
  label(labels) {
    this.#labels = labels;
    this.#mark();
  }

  /** Marks the cards of a move. @param {Move | null} move */
  point(move) {
    this.#pointed = move?.split(">") ?? [];
    this.#mark();
  }

  /** Tells a screen reader. @param {string} text */
  announce(text) {
    this.#log.append(h("p", null, text));
    if (this.#log.children.length > 12) this.#log.firstChild?.remove();
  }

  /** @param {number} seat */
  openProgress(seat) {
    /** @type {[number, string][]} */
    const seats = [this.#bottom, 1 - this.#bottom].map((each) => [each, this.#name(each)]);
    if (this.view) openProgressDialog(this.view, seats, seat);
  }

  destroy() {
    this.#era++;
    this.#hooks = {};
    this.#tempo.wake();
    this.#sizes.disconnect();
    this.element.remove();
  }

  /** @param {MatchView} view @param {GameEvent[]} events @param {number} era */
  async #perform(view, events, era) {
    const theatre = this.#theatre(era);
    let before = /** @type {MatchView} */ (this.view);
    for (const [index, event] of events.entries()) {
      const later = events.slice(index + 1);
      this.recent = event.e === "play" || event.e === "deal" ? [event] : [...this.recent, event];
      this.announce(eventText(event, this.#players, view.you));
      this.#hooks.onChange?.();
      if (event.e === "deal") {
        before = { ...view, month: event.month, dealer: event.dealer, yaku: [[], []], turn: null };
        before.captured = [[], []];
        this.view = before;
        this.heading.show(before);
        this.#showProgress();
        await deal(theatre, event, view, later);
      } else if (event.e === "koikoi") {
        await callKoikoi(theatre, event.seat);
      } else if (event.e === "end") {
        if (view.month === event.month) this.#rest(view, 0);
        else this.#draw(0);
        await this.#hooks.onEnd?.(event);
        await theatre.pause(0);
      } else if ("card" in event) {
        await moveCard(theatre, event);
        if (event.e !== "flip" && event.e !== "take") continue;
        const end = later.find((next) => next.e === "end");
        const made = end ? end.scores[event.seat]?.yaku : view.yaku[event.seat];
        await celebrate(theatre, event.seat, before.yaku[event.seat], made ?? []);
      }
    }
  }

  /** @param {number} era @returns {import("./choreography.js").Theatre} */
  #theatre(era) {
    const pause = async (/** @type {number} */ milliseconds) => {
      await this.#tempo.pause(milliseconds);
      if (era !== this.#era) throw OBSOLETE;
    };
    return {
      stage: this.#stage,
      pause,
      draw: (duration, fromHand) => {
        if (this.#tempo.scale(1)) this.#draw(duration, fromHand);
      },
      name: (seat) => this.#name(seat),
      proclaim: async (announcement, milliseconds) => {
        if (announcement.kind !== "call")
          this.announce(`${announcement.title}. ${announcement.note}.`);
        const element = banner(announcement, this.#tempo.scale(milliseconds));
        this.element.append(element);
        await pause(milliseconds).finally(() => element.remove());
      },
    };
  }

  /** @param {MatchView} view @param {number} duration */
  #rest(view, duration) {
    this.view = view;
    this.#stage.match(view);
    this.heading.show(view);
    this.element.classList.toggle("open-hands", Boolean(view.hands));
    const turn = view.turn === null ? null : view.turn === this.#bottom ? "near" : "far";
    set(this.element, { "data-turn": turn });
    this.#draw(duration);
    this.#showProgress();
    this.#hooks.onChange?.();
  }

  #picked() {
    if (this.picker?.legal.length) this.hurry();
    this.#draw(200);
    this.#hooks.onChange?.();
  }

  /** @returns {void} */
  #resize() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    // A board too high for the window scrolls, and takes its shape from what is in sight.
    const height = Math.min(this.element.clientHeight, innerHeight);
    const { shape, scale } = shapeOf(this.element.clientWidth, height, rem);
    this.element.dataset.shape = shape;
    this.element.style.setProperty("--u", `${scale}px`);
    this.element.style.setProperty("--v", `${height / 100}px`);
    this.#showProgress();
    this.#draw(0);
  }

  /** @param {number} duration @param {number} [fromHand] the seat that a new card comes from */
  #draw(duration, fromHand) {
    const { view } = this;
    if (!view || !this.element.isConnected) return;
    if (!this.element.dataset.shape) this.#resize();
    const stage = this.#stage;
    const names = [this.#name(0), this.#name(1)];
    this.#zones.slot.hidden = this.busy || !this.picker?.offersSlot;
    this.#zones.label(stage, this.#bottom, names, view.guide);
    const { placements, deck } = this.#zones.place(stage, this.#bottom);
    const hidden = this.#pieces.all.get(`hidden ${fromHand} ${stage.hands[fromHand ?? 0].length}`);
    this.#pieces.arrange(placements, this.#tempo.movement(duration), hidden?.spot ?? deck);
    this.#mark();
  }

  #showProgress() {
    const { view } = this;
    if (!view) return;
    this.#progress.forEach((strip, side) => {
      const seat = side ? 1 - this.#bottom : this.#bottom;
      strip.show(view, seat, this.#name(seat), this.element.dataset.shape === "wide");
    });
  }

  #mark() {
    for (const [card, { element }] of this.#pieces.all) {
      if (!element.dataset.card) continue;
      const matches = this.picker?.mark(card, element);
      const label = this.#labels?.get(card);
      const description = [matches && t("matches"), label?.text].filter(Boolean).join(", ");
      set(element, {
        "aria-description": description || null,
        "data-label": label?.text,
        "data-grade": label?.grade,
      });
      element.classList.toggle("pointed", this.#pointed.includes(card));
      element.classList.toggle("recent", this.#stage.recent.includes(card));
      element.classList.toggle("drawn", card === this.#stage.drawn);
    }
  }

  /** @param {number} seat */
  #name(seat) {
    return seatText(this.#players, seat, this.view?.you);
  }
}

const OBSOLETE = Symbol("a later view replaced this animation");

/** A fault in an animation must never keep the board from its view. @param {unknown} cause */
function abandoned(cause) {
  if (cause !== OBSOLETE) reportError(cause);
}
