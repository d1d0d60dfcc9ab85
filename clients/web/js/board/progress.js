/** Yaku progress: what a seat has, what it needs and what it can no longer make. */

import { cardElement } from "../game/cards.js";
import { pointsText, yakuName } from "../game/yaku.js";
import { strings } from "../i18n/i18n.js";
import { h, set } from "../ui/dom.js";

/** @import { Card, GuideEntry, MatchView } from "../net/match.js" */
/** @typedef {ReturnType<typeof progressOf>[number]} Progress */

const t = strings("board.progress");

/** @param {MatchView} view @param {number} seat */
export function progressOf(view, seat) {
  const [mine, theirs] = [view.captured[seat], view.captured[1 - seat]];
  return view.guide.map((entry) => {
    const { key, cards, need, required, spoiled_by } = entry;
    const have = cards.filter((card) => mine.includes(card));
    const missing = Math.max(need - have.length, required.filter((c) => !mine.includes(c)).length);
    const lost =
      cards.filter((card) => !theirs.includes(card)).length < need ||
      required.some((card) => theirs.includes(card)) ||
      spoiled_by.some((card) => mine.includes(card));
    const made = view.yaku[seat].find((yaku) => yaku.key === key);
    const state = made ? "made" : lost ? "lost" : missing === 0 ? "within" : "open";
    return { entry, have, missing, state, points: made?.points ?? entry.points };
  });
}

/** @param {Progress} progress */
function stateText({ state, missing, points }) {
  if (state === "made") return pointsText(points);
  return state === "open" ? t("needs", { n: missing }) : t(state === "lost" ? "lost" : "within");
}

/** @param {Progress} progress */
function line(progress) {
  const { entry, missing, state, points } = progress;
  const got = entry.need - missing;
  const pips = Array.from({ length: entry.need }, (_, at) => h("i", { class: at < got && "on" }));
  const near = state === "open" && missing === 1 && got > 0;
  return h(
    "span",
    { class: `goal ${state}${near ? " close" : ""}` },
    h("span", { class: "name" }, yakuName(entry.key)),
    h("span", { class: "sr-only" }, ` ${stateText(progress)}. `),
    h("span", { class: "pips", "aria-hidden": true }, pips),
    h("span", { class: "ratio", "aria-hidden": true }, `${got}/${entry.need}`),
    h("b", { "aria-hidden": true }, state === "lost" ? "✕" : points),
  );
}

/** Every yaku where there is room; otherwise those made, then the nearest. @param {Progress[]} all @param {boolean} roomy */
export function progressLines(all, roomy) {
  if (roomy) return all.map(line);
  const near = all
    .filter(({ state, entry, missing }) => state === "open" && missing < entry.need)
    .sort((a, b) => a.missing - b.missing || b.points - a.points);
  const chosen = [...all.filter(({ state }) => state === "made"), ...near].slice(0, 6);
  return chosen.length ? chosen.map(line) : h("span", { class: "goal none" }, t("none"));
}

/** Every yaku with its cards. @param {MatchView} view @param {number} seat */
export function progressPanel(view, seat) {
  const order = ["made", "open", "within", "lost"];
  const all = progressOf(view, seat).sort(
    (a, b) => order.indexOf(a.state) - order.indexOf(b.state) || a.missing - b.missing,
  );
  /** @param {Card} card */
  const face = (card) => {
    const owner = view.captured.findIndex((cards) => cards.includes(card));
    const state = owner < 0 ? "open" : owner === seat ? "have" : "gone";
    const element = cardElement(card);
    set(element, { "aria-label": `${element.title}: ${t(state)}` });
    return h("span", { class: state }, element);
  };
  /** @param {GuideEntry} entry @param {Card[]} have */
  const shown = ({ cards }, have) => (cards.length > 10 ? have : cards);
  const rows = all.map((progress) =>
    h(
      "li",
      { class: progress.state },
      h(
        "p",
        null,
        h("b", null, yakuName(progress.entry.key)),
        h("span", null, stateText(progress)),
      ),
      h("div", { class: "card-row" }, shown(progress.entry, progress.have).map(face)),
    ),
  );
  return [h("p", { class: "muted legend" }, t("legend")), h("ul", { class: "goals" }, rows)];
}
