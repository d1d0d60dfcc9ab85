/** The banner that crosses the table for a yaku or a call, and the gold leaf that falls with it. */

import { cardElement } from "../game/cards.js";
import { pointsText } from "../game/yaku.js";
import { h } from "../ui/dom.js";

/**
 * @typedef {object} Banner
 * @property {"yaku" | "call" | "caption"} kind
 * @property {string} title
 * @property {string} note
 * @property {string} [kanji]
 * @property {string[]} [cards]
 * @property {number} [points]
 */

/** @param {Banner} announcement @param {number} duration */
export function banner({ kind, kanji, title, note, cards = [], points }, duration) {
  const faces = cards.map(cardElement);
  faces.forEach((face, index) => {
    face.style.setProperty("--index", `${index}`);
  });
  const element = h(
    "div",
    { class: `banner-place ${kind}`, "aria-hidden": true },
    h(
      "div",
      { class: "band" },
      kanji && h("p", { class: "kanji", lang: "ja" }, kanji),
      h(
        "p",
        { class: "title" },
        title !== kanji && title,
        points !== undefined && h("b", null, pointsText(points)),
      ),
      faces.length > 0 && h("div", { class: "shown" }, faces),
      h("p", { class: "note" }, note),
    ),
    kind !== "caption" && petals(kind === "call" ? 14 : 10 + 3 * Math.min(points ?? 0, 8)),
  );
  element.style.setProperty("--duration", `${duration}ms`);
  element.style.setProperty("--cards", `${cards.length}`);
  return element;
}

/** @param {number} count */
export function petals(count) {
  const flakes = Array.from({ length: count }, () => {
    const flake = h("i");
    for (const name of ["--a", "--b", "--c"]) flake.style.setProperty(name, `${Math.random()}`);
    return flake;
  });
  return h("div", { class: "petals", "aria-hidden": true }, flakes);
}
