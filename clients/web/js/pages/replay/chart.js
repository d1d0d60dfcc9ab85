/** One player's lead, split into luck and skill as the match goes on. */

import { signed } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { h, svg } from "../../ui/dom.js";

/** @import { Review } from "./types.js" */
/** @import { Timeline } from "./timeline.js" */
/** @typedef {{position: number, luck: number, skill: number, mistake?: boolean}} Point */

const t = strings("replay.chart");

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [330, 176, 30, 322, 10, 152];
const PARTS = /** @type {const} */ (["luck", "skill", "margin"]);

/**
 * Skill moves at every decision. Luck is whatever else changed the seat's expected lead, which
 * is known at its own decisions and exact at a month's end.
 * @param {Review[]} reviews @param {Timeline} timeline @param {number} seat
 */
function course(reviews, timeline, seat) {
  /** @type {Point[]} */
  const points = [{ position: 0, luck: 0, skill: 0 }];
  let banked = points[0];
  for (const review of reviews) {
    let [luck, skill] = [0, 0];
    for (const { played, seat: who, cost, value, mistake } of review.decisions) {
      skill += who === seat ? -cost : cost;
      if (who === seat) luck = value - skill;
      const position = timeline.position(review.month, played - 1);
      points.push({ position, luck: banked.luck + luck, skill: banked.skill + skill, mistake });
    }
    banked = {
      position: timeline.endOf(review.month),
      luck: banked.luck + review.luck[seat],
      skill: banked.skill + review.skill[seat],
    };
    points.push(banked);
  }
  return points;
}

/** Round values that span these, zero among them. @param {number[]} values */
function gridlines(values) {
  const [low, high] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => (high - low) / size <= 5) ?? 500;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * @param {Review[]} reviews @param {Timeline} timeline @param {number} seat
 * @param {(position: number) => void} go
 */
export function luckChart(reviews, timeline, seat, go) {
  const points = course(reviews, timeline, seat);
  const end = points[points.length - 1];
  const grid = gridlines(points.flatMap(({ luck, skill }) => [luck, skill]));
  const [low, high] = [grid[0], grid[grid.length - 1]];
  const span = Math.max(timeline.last, 1);
  const x = (/** @type {number} */ position) => LEFT + ((RIGHT - LEFT) * position) / span;
  const y = (/** @type {number} */ value) => TOP + ((BOTTOM - TOP) * (high - value)) / (high - low);

  const months = timeline.deals.map((deal, index) => {
    const [from, to] = [x(deal), x(timeline.dealAfter(deal))];
    const band = { class: "month-band", x: from, y: TOP, width: to - from, height: BOTTOM - TOP };
    return [
      index % 2 === 1 && svg("rect", band),
      to - from > 9 && svg("text", { x: (from + to) / 2, y: HEIGHT - 8 }, index + 1),
    ];
  });
  const rules = grid.map((value) => [
    svg("path", { class: value ? "rule" : "rule zero", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    svg("text", { class: "value", x: LEFT - 5, y: y(value) + 3.5 }, signed(value)),
  ]);
  const curves = /** @type {const} */ (["luck", "skill"]).map((part) => {
    const line = `M${points.map((point) => `${x(point.position)} ${y(point[part])}`).join("L")}`;
    return svg(
      "g",
      { class: part },
      svg("path", { class: "area", d: `${line}V${y(0)}z` }),
      svg("path", { class: "line", d: line }),
    );
  });
  const slips = points
    .filter(({ mistake }) => mistake)
    .map(({ position, skill }) =>
      svg("circle", { class: "slip", cx: x(position), cy: y(skill), r: 3 }),
    );
  const cursor = svg("path", { class: "cursor" });
  const label = t("chart", { luck: signed(end.luck, 1), skill: signed(end.skill, 1) });
  const look = { class: "luck-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  const picture = svg(
    "svg",
    { ...look, "aria-label": label },
    months,
    rules,
    curves,
    cursor,
    slips,
  );
  picture.onclick = ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    go(Math.round(((((clientX - left) * WIDTH) / width - LEFT) * span) / (RIGHT - LEFT)));
  };
  return {
    element: h("div", { class: "stack" }, totals(reviews, seat), picture, byMonth(reviews, seat)),
    /** @param {number} position */
    point: (position) => cursor.setAttribute("d", `M${x(position)} ${TOP}V${BOTTOM}`),
  };
}

/** @param {Review[]} reviews @param {number} seat @param {(typeof PARTS)[number]} part */
function figure(reviews, seat, part) {
  const sum = reviews.reduce((total, review) => total + review[part][seat], 0);
  return signed(sum, part === "margin" ? 0 : 1);
}

/** @param {Review[]} reviews @param {number} seat */
function totals(reviews, seat) {
  const tiles = PARTS.map((part) =>
    h("div", { class: part }, h("dt", null, t(part)), h("dd", null, figure(reviews, seat, part))),
  );
  return h("dl", { class: "luck-totals" }, tiles);
}

/** @param {Review[]} reviews @param {number} seat */
function byMonth(reviews, seat) {
  const head = PARTS.map((part) => h("th", { scope: "col", class: "number" }, t(part)));
  const rows = reviews.map((review) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, review.month),
      PARTS.map((part) => h("td", { class: "number" }, figure([review], seat, part))),
    ),
  );
  const table = h(
    "table",
    { class: "table" },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t("month")), head)),
    h("tbody", null, rows),
  );
  return reviews.length > 1 && h("details", null, h("summary", null, t("table")), table);
}
