/** A rating over time. */

import { dateText, strings } from "../../i18n/i18n.js";
import { h, svg } from "../../ui/dom.js";

const t = strings("ratings.curve");

/** One step for each match, so that an evening of many matches is not a single cliff. @param {number[][]} curve times and ratings */
export function ratingCurve(curve) {
  const ratings = curve.map(([, rating]) => Math.round(rating));
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const height = (/** @type {number} */ rating) =>
    high === low ? 50 : 94 - (88 * (rating - low)) / (high - low);
  const points = ratings.map(
    (rating, at) => `${(100 * at) / (curve.length - 1)},${height(rating)}`,
  );
  const times = [curve[0][0], curve[curve.length - 1][0]];
  const timeStyle = dateText(times[0]) === dateText(times[1]) ? "short" : undefined;
  const [from, to] = times.map((time) => dateText(time, { dateStyle: "medium", timeStyle }));
  const label = t("label", { first: ratings[0], last: ratings[ratings.length - 1], from, to });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${points.join(" ")} 100,100` }),
    svg("polyline", { points: points.join(" ") }),
  );
  const ends = (/** @type {string} */ name, /** @type {(string | number)[]} */ ...both) =>
    h(
      "div",
      { class: name },
      both.map((each) => h("span", null, each)),
    );
  return h(
    "div",
    { class: "rating-curve small-print", role: "img", "aria-label": label },
    ends("ratings", high, low),
    drawing,
    ends("dates", from, to),
  );
}
