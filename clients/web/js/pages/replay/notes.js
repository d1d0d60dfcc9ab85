/** Beside the board: the next move, the review, the score sheet and the record. */

import { endingPanel, scoreSheet } from "../../board/scores.js";
import { welcome } from "../../connection.js";
import { segments } from "../../controls.js";
import { openDialog } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { settingsButton, siteLinks } from "../../frame.js";
import { strings } from "../../i18n.js";
import { icon } from "../../icons.js";
import { playerName } from "../../players.js";
import { recordLink } from "../../record-link.js";
import { rulesSummary } from "../../rules.js";
import { shareBox } from "../../share.js";
import { redraw } from "../redraw.js";
import { section } from "../sections.js";
import { luckChart } from "./chart.js";
import { proofLine } from "./proof.js";
import { keysText } from "./transport.js";
import { verdict } from "./verdict.js";

/** @import { Replay } from "../types.js" */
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

const t = strings({
  side: ["Seen from the seat of", "手前の席"],
  months: ["Go to a month", "月を選ぶ"],
  month: ["Month {n}", "{n}月"],
  review: ["Luck and skill", "運と腕"],
  reviewing: [
    "The coach is reviewing month {n} of {all}…",
    "コーチが検討中です（{n}／{all}か月）…",
  ],
  again: ["Try again", "もう一度試す"],
  mistakes: ["Next mistake ({n} in all)", "次の悪手へ（全{n}手）"],
  flawless: ["The coach found no real mistake.", "はっきりした悪手はありませんでした。"],
  method: [
    "Each move is judged on what its player could see. Skill is the points that the opponent’s moves gave up, less this player’s. The rest is luck.",
    "どの手も、打った人に見えていた札だけで評価します。「腕」は相手が損した点から自分が損した点を引いたもの、残りが「運」です。",
  ],
  sheet: ["Score sheet", "得点表"],
  won: ["{name} won.", "{name}の勝ち。"],
  draw: ["The match was drawn.", "引き分けです。"],
  unfinished: ["The record stops before the match’s end.", "この棋譜は対局の途中までです。"],
  resign: ["{name} resigned.", "{name}の投了。"],
  timeout: ["{name} ran out of time.", "{name}の時間切れ。"],
  "no-show": ["{name} did not come.", "{name}の不戦敗。"],
  record: ["Record", "棋譜"],
  share: ["Share", "共有"],
  another: ["Open another file", "別のファイルを開く"],
});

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
