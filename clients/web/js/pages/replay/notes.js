/** Beside the board: the next move, the review, the score sheet and the record. */

import { settingsButton, siteLinks } from "../../app/frame.js";
import { playerName } from "../../app/players.js";
import { shareBox } from "../../app/share.js";
import { endingPanel, scoreSheet } from "../../board/scores.js";
import { recordLink } from "../../game/record-link.js";
import { rulesSummary } from "../../game/rules.js";
import { section } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { welcome } from "../../net/connection.js";
import { segments } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { luckChart } from "./chart.js";
import { proofLine } from "./proof.js";
import { keysText } from "./transport.js";
import { verdict } from "./verdict.js";

/** @import { Replay } from "./types.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Timeline } from "./timeline.js" */
/**
 * @typedef {object} Viewing
 * @property {Replay} replay
 * @property {Timeline} timeline
 * @property {string | undefined} room
 * @property {Coach | null} coach
 * @property {number} bottom
 * @property {(position: number) => void} go
 * @property {(seat: number) => void} turnBoard
 */

const t = strings("replay.notes");

/** @param {Viewing} viewing */
export function notes(viewing) {
  const { timeline, coach, go } = viewing;
  const { players, steps, views } = timeline;
  const now = h("div", { class: coach ? "replay-now coached" : "replay-now" });
  const [progress, plot] = [h("div", { class: "stack" }), h("div")];
  const months = h("div", { class: "number-buttons", role: "group", "aria-label": t("months") });
  const buttons = timeline.deals.map((deal, index) =>
    h("button", { "aria-label": t("month", { n: index + 1 }), onclick: () => go(deal) }, index + 1),
  );
  /** @type {[number, HTMLElement][]} */
  const seats = players.map((player, seat) => [seat, playerName(player, seat)]);
  const method = h("p", { class: "small-print" }, t("method"));
  const element = h(
    "div",
    { class: "replay-notes" },
    h(
      "div",
      { class: "panel stack" },
      segments(t("side"), seats, viewing.bottom, viewing.turnBoard),
      buttons.length > 1 && fill(months, buttons),
      now,
    ),
    coach && coach.months > 0 && section(t("review"), plot, progress, method),
    section(t("sheet"), h("p", null, outcome(timeline)), scoreSheet(timeline.final, players)),
    recordSection(viewing),
    h("div", { class: "row" }, siteLinks(), settingsButton()),
  );
  /** @type {ReturnType<typeof luckChart> | null} */
  let chart = null;
  let charted = "";
  let at = 0;

  function present() {
    const [{ ending, month }, next] = [views[at], steps[at + 1]];
    if (ending) return endingPanel(ending, players);
    if (!next?.move || next.seat === null) return h("p", null, outcome(timeline));
    const forced = coach && month <= coach.reviews.length ? "forced" : null;
    return verdict(
      { seat: next.seat, move: next.move },
      players,
      coach?.decisions.get(at) ?? forced,
    );
  }

  /** @param {Coach} coach */
  function state(coach) {
    const n = coach.mistakes().length;
    const onclick = () => go(coach.mistakeAfter(at) ?? at);
    const waiting = t("reviewing", { n: coach.reviews.length + 1, all: coach.months });
    const retry = { class: "button", "data-key": "again", onclick: () => coach.resume() };
    return [
      n > 0 &&
        h(
          "button",
          { class: "button", "data-key": "mistake", onclick },
          icon("warning"),
          t("mistakes", { n }),
        ),
      coach.complete && !n && h("p", null, t("flawless")),
      !coach.complete && h("p", { class: "muted", role: "status" }, coach.fault || waiting),
      coach.fault && h("button", retry, t("again")),
    ];
  }

  /** @param {number} position @param {number} bottom */
  function show(position, bottom) {
    at = position;
    redraw(now, present());
    for (const [index, button] of buttons.entries()) {
      button.ariaPressed = `${index + 1 === steps[at].month}`;
    }
    if (!coach) return;
    redraw(progress, state(coach));
    const subject = `${coach.reviews.length} ${bottom}`;
    if (coach.reviews.length && charted !== subject) {
      charted = subject;
      chart = luckChart(coach.reviews, timeline, bottom, go);
      fill(
        plot,
        h("p", { class: "luck-subject" }, playerName(players[bottom], bottom)),
        chart.element,
      );
    }
    chart?.point(at);
  }

  return { element, show };
}

/** @param {Timeline} timeline */
function outcome({ final, players }) {
  /** @param {"won" | "resign" | "timeout" | "no-show"} key @param {number} seat */
  const say = (key, seat) => t.nodes(key, { name: playerName(players[seat], seat) });
  const { winner, forfeit, sheet, rules } = final;
  if (winner === null) return t(sheet.length === rules.months ? "draw" : "unfinished");
  return [
    forfeit && t.has(forfeit.reason) && [say(forfeit.reason, forfeit.seat), " "],
    say("won", winner),
  ];
}

/** @param {Viewing} viewing */
function recordSection({ replay, timeline, room }) {
  const rules = h("div");
  welcome().then(({ presets }) => fill(rules, rulesSummary(timeline.final.rules, presets)));
  const proof = proofLine(replay.shuffle, timeline.final, room);
  const share = () => openDialog(t("share"), shareBox({ path: `/replay/${room}` }));
  const links = room
    ? [
        recordLink(room, "long"),
        h("button", { class: "button", onclick: share }, icon("share"), t("share")),
      ]
    : h("a", { class: "button", href: "/replay" }, t("another"));
  const keys = h("p", { class: "small-print replay-keys" }, keysText());
  return section(t("record"), proof, rules, h("div", { class: "row" }, links), keys);
}
