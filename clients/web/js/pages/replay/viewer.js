/** The real board with both hands face up, its controls, and the notes beside it. */

import { setTitle } from "../../app/frame.js";
import { playerText } from "../../app/players.js";
import { createBoard } from "../../board/board.js";
import { eventText } from "../../board/words.js";
import { strings } from "../../i18n/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { icon, iconButton } from "../../ui/icons.js";
import { Coach } from "./coach.js";
import { notes } from "./notes.js";
import { Timeline } from "./timeline.js";
import { transport } from "./transport.js";
import { mistakeLine } from "./verdict.js";

/** @import { Replay } from "./types.js" */

const t = strings("replay.viewer");

const AUTOPLAY_PAUSE = 700;
const MONTH_PAUSE = 2500;

/**
 * @param {HTMLElement} root @param {Replay} replay with at least one deal
 * @param {string} [room] none for a file, which has no review
 * @param {number} [bottom] the seat on the near side
 */
export function showViewer(root, replay, room, bottom = 0) {
  const timeline = new Timeline(replay);
  const { players, steps, views, last } = timeline;
  const board = createBoard();
  const coach = room ? new Coach(room, timeline, reviewed) : null;
  const controls = transport(timeline, { position: () => at, go, toggleAutoplay, nextMistake });
  const side = notes({ replay, timeline, room, coach, go, turnBoard, bottom });
  const mistake = iconButton("warning", t("mistake"), nextMistake);
  let at = Math.min(Math.max(Number.parseInt(location.hash.slice(1), 10) || 0, 0), last);
  /** Names the autoplay in progress; null while there is none. @type {symbol | null} */
  let run = null;
  let saving = 0;

  /** @param {number} position */
  function go(position) {
    run = null;
    move(Math.min(Math.max(position, 0), last));
  }

  /** Only a single step forward is animated. @param {number} position */
  async function move(position) {
    const from = at;
    at = position;
    const played = position === from + 1 && board.play(views[at], steps[at].events);
    if (!played && position !== from) {
      board.show(views[at], steps[at].events);
      board.announce(caption());
    }
    describe();
    const decision = coach?.decisions.get(at);
    if (decision?.mistake) board.announce(mistakeLine(decision, players).textContent ?? "");
    clearTimeout(saving);
    // Browsers limit how often the address may change.
    saving = setTimeout(() => history.replaceState(null, "", `#${at}`), 200);
    await played;
    point();
  }

  const caption = () => steps[at].events.map((event) => eventText(event, players)).join(" ");

  function describe() {
    const decision = coach?.decisions.get(at);
    const line = h("p", { class: "replay-caption" }, caption());
    fill(board.bar, decision?.mistake ? mistakeLine(decision, players) : line);
    controls.show(at, run !== null);
    side.show(at, bottom);
    point();
  }

  function point() {
    const decision = board.busy ? null : coach?.decisions.get(at);
    board.point(decision && decision.best !== decision.move ? decision.best : null);
  }

  async function toggleAutoplay() {
    if (run) return go(at);
    if (at === last) go(0);
    const mine = Symbol();
    run = mine;
    while (run === mine && at < last) {
      await move(at + 1);
      if (at === last) break;
      await new Promise((done) =>
        setTimeout(done, views[at].ending ? MONTH_PAUSE : AUTOPLAY_PAUSE),
      );
    }
    if (run === mine) go(at);
  }

  function nextMistake() {
    const position = coach?.mistakeAfter(at);
    if (position !== undefined) go(position);
  }

  function reviewed() {
    const mistakes = coach?.mistakes() ?? [];
    controls.mark(mistakes);
    mistake.hidden = !mistakes.length;
    describe();
  }

  /** @param {number} seat */
  function turnBoard(seat) {
    bottom = seat;
    board.setPlayers(players, bottom);
    board.show(views[at], steps[at].events);
    describe();
  }

  const title = t("title", { first: playerText(players[0], 0), second: playerText(players[1], 1) });
  const toNotes = iconButton("sheet", t("notes"), () => side.element.scrollIntoView());
  toNotes.classList.add("to-notes");
  const home = { class: "icon-button", href: "/", title: t("home"), "aria-label": t("home") };
  setTitle(title);
  fill(board.heading.tools, h("a", home, icon("home")));
  fill(controls.extra, mistake, toNotes);
  const stage = h(
    "div",
    { class: "replay-stage" },
    h("div", null, board.element),
    controls.element,
  );
  fill(
    root,
    h("main", { class: "replay" }, h("h1", { class: "sr-only" }, title), stage, side.element),
  );
  turnBoard(bottom);
  reviewed();
  coach?.start();
  addEventListener("keydown", controls.onKey);
  return () => {
    run = null;
    clearTimeout(saving);
    removeEventListener("keydown", controls.onKey);
    coach?.stop();
    board.destroy();
  };
}
