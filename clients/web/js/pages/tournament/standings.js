/** Who is entered, and where everybody stands. */

import { h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { playerName } from "../../players.js";
import { podium, rankingTable, youTag } from "../ranking.js";
import { signed } from "../sections.js";
import { halves } from "./words.js";

/** @import { Child } from "../../types.js" */
/** @import { Standing, Tournament } from "../types.js" */

const t = strings({
  standings: ["Standings", "順位表"],
  points: ["Pts", "勝点"],
  "points long": ["Points", "勝点"],
  record: ["W–D–L", "勝–分–敗"],
  "record long": ["Won (with byes), drawn, lost", "勝ち（不戦勝を含む）・引き分け・負け"],
  buchholz: ["Buch", "ソル"],
  "buchholz long": ["Buchholz", "ソルコフ"],
  sonneborn: ["SB", "SB"],
  "sonneborn long": ["Sonneborn–Berger", "SB"],
  margin: ["+/−", "得失"],
  "margin long": ["Margin", "得失点差"],
  withdrawn: ["Withdrawn", "棄権"],
  "how points": [
    "A win or a bye is 1 point, and a draw a half. Ties are broken in this order:",
    "勝ちと不戦勝は勝点1、引き分けは½です。同点のときは次の順に比べます。",
  ],
  "how buchholz": [
    "the points of everybody you played; a round without play counts your own",
    "対戦した相手の勝点の合計（対局のなかった回戦は自分の勝点）",
  ],
  "how sonneborn": [
    "the points of those you beat, and half of those you drew with",
    "勝った相手の勝点と、引き分けた相手の勝点の半分の合計",
  ],
  "how margin": [
    "what you scored in your matches, less what was scored against you",
    "対局での得点から失点を引いたもの",
  ],
});

/** @param {Tournament} view @returns {("buchholz" | "sonneborn" | "margin")[]} */
const tieBreaks = ({ system }) =>
  system === "swiss" ? ["buchholz", "sonneborn", "margin"] : ["sonneborn", "margin"];

export const standingsTitle = () => t("standings");

/** @param {Tournament} view @param {string} [you] */
export function standingsTable(view, you) {
  /** @param {"points" | "record" | "buchholz" | "sonneborn" | "margin"} key */
  const column = (key, style = "") => ({
    title: h("abbr", { title: t(`${key} long`) }, t(key)),
    style,
  });
  const keys = tieBreaks(view);
  const columns = [
    column("points", "figure"),
    column("record", "wide-only"),
    ...keys.map((key) => column(key, "tie-break")),
  ];
  // Before any result everybody is first, and a column of medals would mislead.
  const ranked = view.pairings.flat().some(({ done, room }) => done && room);
  const rows = view.standings.map((row) => ({
    rank: ranked ? row.rank : null,
    yours: row.player === you,
    who: h(
      "span",
      { class: row.withdrawn ? "entrant withdrawn" : "entrant" },
      playerName(row),
      row.withdrawn && h("small", null, t("withdrawn")),
    ),
    cells: [
      halves(row.points),
      `${row.won + row.byes}–${row.drawn}–${row.lost}`,
      ...keys.map((key) => (key === "margin" ? signed(row.margin) : row[key])),
    ],
  }));
  return rankingTable(t("standings"), columns, rows);
}

/** @param {Tournament} view */
export function scoringNote(view) {
  const items = tieBreaks(view).map((key) =>
    h("li", null, h("b", null, t(`${key} long`)), ": ", t(`how ${key}`)),
  );
  return h("div", { class: "small-print" }, h("p", null, t("how points")), h("ol", null, items));
}

/** @param {Tournament} view */
export function winners({ standings }) {
  return podium(
    standings.map((row) => ({ rank: row.rank, player: row, figure: halves(row.points) })),
  );
}

/** @param {Tournament} view */
export const stillIn = ({ standings }) => standings.filter(({ withdrawn }) => !withdrawn);

/** @param {Tournament} view @param {string} [you] @param {(row: Standing) => Child} [action] */
export function entrantList(view, you, action) {
  const items = stillIn(view).map((row) =>
    h("li", null, playerName(row), row.player === you && youTag(), action?.(row)),
  );
  return h("ul", { class: "entrants" }, items);
}
