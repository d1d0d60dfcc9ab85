/** One seat's chance of winning through the match. The slider runs over it. */

import { percentText } from "../../game/reasons.js";
import { strings } from "../../i18n/i18n.js";
import { fill, h, svg } from "../../ui/dom.js";

/** @import { Coach } from "./coach.js" */
/** @import { Timeline } from "./timeline.js" */

const t = strings("replay.chart");

/** @param {Timeline} timeline @param {Coach} coach */
export function chanceChart(timeline, coach) {
  const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const [slips, cursor] = [h("div"), h("i", { class: "cursor" })];
  const plot = h("div", { class: "plot", "aria-hidden": true }, drawing, slips, cursor);
  const figure = h("p", { class: "chance" });
  const element = h("div", { class: coach.months ? "chart" : "chart bare" }, figure, plot);
  const x = (/** @type {number} */ position) => (100 * position) / Math.max(timeline.last, 1);
  const y = (/** @type {number} */ chance) => 100 - 100 * chance;

  /** @param {number} seat */
  function draw(seat) {
    const curves = coach.reviews.map(({ month, chances }) => {
      const deal = timeline.position(month, 0);
      const before = deal ? coach.chance(seat, deal - 1) : undefined;
      const course = before === undefined ? chances[seat] : [before, ...chances[seat]];
      const from = before === undefined ? deal : deal - 1;
      const line = course.map((chance, step) => `${x(from + step)} ${y(chance)}`).join("L");
      return [
        svg("path", { class: "area", d: `M${x(from)} 100L${line}V100z` }),
        svg("path", { class: "line", d: `M${line}` }),
      ];
    });
    const deals = timeline.deals.slice(1).map((deal) => `M${x(deal)} 0V100`);
    fill(drawing, curves, svg("path", { class: "rules", d: `M0 50H100${deals.join("")}` }));
    const dots = coach.mistakes(seat).map(([position, { verdict }]) => {
      const dot = h("i", { class: `slip is-${verdict}` });
      dot.style.left = `${x(position)}%`;
      dot.style.top = `${y(coach.chance(seat, position) ?? 0.5)}%`;
      return dot;
    });
    fill(slips, dots);
  }

  /** @param {number} seat @param {number} position */
  function point(seat, position) {
    const chance = coach.chance(seat, position);
    cursor.style.left = `${x(position)}%`;
    fill(figure, h("b", null, chance === undefined ? "–" : percentText(chance)), t("to win"));
  }

  return { element, draw, point };
}
