/** Who is entered, and where everybody stands. */

import { playerName } from "../../app/players.js";
import { podium, rankingTable, youTag } from "../../game/ranking.js";
import { signed } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { halves } from "./words.js";

/** @import { Standing, Tournament } from "./types.js" */
/** @import { Child } from "../../ui/types.js" */

const t = strings("tournament.standings");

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
  /** The first three ranks look like medals, so they must have been earned. @param {Standing} row */
  const ranked = ({ rank, points, medal, withdrawn }) =>
    !withdrawn && (view.status === "over" ? medal || (rank > 3 && !view.cancelled) : points > 0);
  const rows = view.standings.map((row) => ({
    rank: ranked(row) ? row.rank : null,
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

/** It stays as the reader left it while the standings change. On a phone it also shows their columns. */
let open = false;
const ontoggle = (/** @type {Event} */ { target }) => {
  open = /** @type {HTMLDetailsElement} */ (target).open;
};

/** @param {Tournament} view */
export function scoringNote(view) {
  const items = tieBreaks(view).map((key) =>
    h("li", null, h("b", null, t(`${key} long`)), ": ", t(`how ${key}`)),
  );
  const note = [h("p", null, t("how points")), h("ol", null, items)];
  const summary = h("summary", null, t("how"));
  return h(
    "details",
    { class: "tie-breaks", open, ontoggle },
    summary,
    h("div", { class: "small-print" }, note),
  );
}

/** @param {Tournament} view */
export const medallists = ({ standings }) => standings.filter(({ medal }) => medal);

/** @param {Tournament} view */
export function winners(view) {
  const best = medallists(view).map((row) => ({
    rank: row.rank,
    player: row,
    figure: halves(row.points),
  }));
  return best.length > 0 && podium(best);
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
