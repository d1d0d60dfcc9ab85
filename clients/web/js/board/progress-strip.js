/** A seat's yaku progress on the board. It is worded to fit, and never drops a threat. */

import { yakuName, yakuShortName } from "../game/yaku.js";
import { strings } from "../i18n/i18n.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { progressOf, stateText } from "./progress.js";

/** @import { Progress } from "./progress.js" */
/** @import { Child } from "../ui/types.js" */
/** @typedef {(key: string) => string} Naming */

const t = strings("board.progress-strip");

const MOST_CHIPS = 6;

export class ProgressStrip {
  #whose = h("span", { class: "whose" });
  #lines = h("span", { class: "lines" });
  #shown = "";
  #far;

  /** @param {"near" | "far"} side what is close on the far side is a threat */
  constructor(side) {
    this.#far = side === "far";
    this.element = h("button", { class: `progress ${side}` }, this.#whose, this.#lines);
  }

  /** @param {import("../net/match.js").MatchView} view @param {number} seat @param {string} name @param {boolean} roomy */
  show(view, seat, name, roomy) {
    const all = progressOf(view, seat);
    const lines = this.#lines;
    // Trying wordings lays the page out again and again, and most moves change nothing here.
    const size = [lines.clientWidth, lines.clientHeight];
    const facts = all.map(({ entry, missing, state, points }) => [
      entry.key,
      missing,
      state,
      points,
    ]);
    const shown = `${[name, roomy, Boolean(view.ending), size, facts]}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    fill(this.#whose, h("bdi", { translate: "no" }, name), " ", h("span", null, t("title")));
    const threats = this.#far && !view.ending ? all.filter(({ close }) => close) : [];
    for (const wording of wordings(all, threats, roomy)) {
      fill(lines, wording);
      if (![lines, ...lines.querySelectorAll(".name")].some(overflows)) break;
    }
  }
}

/** @param {Element} box */
const overflows = (box) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth;

/**
 * The ways to say it, fullest first.
 * @param {Progress[]} all @param {Progress[]} threats @param {boolean} roomy @returns {Generator<Child>}
 */
function* wordings(all, threats, roomy) {
  const namings = [yakuName, yakuShortName];
  for (const naming of roomy ? namings : []) {
    yield all.map((each) => row(each, naming, threats.includes(each)));
  }
  const made = all.filter(({ state }) => state === "made");
  if (threats.length > 0) {
    const chips = (/** @type {Naming} */ naming) => made.map((each) => chip(each, naming));
    for (const naming of namings) yield [warning(t("threat"), threats, naming), chips(naming)];
    yield warning(t("threat"), threats, yakuShortName);
    yield warning("", threats, yakuShortName);
    yield warning(t("threats", { n: threats.length }), [], yakuShortName);
    return;
  }
  const begun = all
    .filter(({ state, entry, missing }) => state === "open" && missing < entry.need)
    .sort((a, b) => a.missing - b.missing || b.points - a.points);
  const goals = [...made, ...begun];
  if (goals.length === 0) yield h("span", { class: "goal none" }, t("none"));
  const pressing = goals.filter(({ state, close }) => close || state === "made").length;
  for (const naming of namings) {
    const fewest = naming === yakuName ? Math.max(pressing, Math.min(goals.length, 2)) : 0;
    for (let n = Math.min(goals.length, MOST_CHIPS); n >= fewest; n--) {
      const more = n < goals.length && h("span", { class: "goal more" }, `+${goals.length - n}`);
      yield [goals.slice(0, n).map((each) => chip(each, naming)), more];
    }
  }
}

/** @param {string} lead @param {Progress[]} threats @param {Naming} naming */
function warning(lead, threats, naming) {
  const names = threats.map(({ entry, state }, index) => [
    index > 0 && " · ",
    h("b", null, naming(entry.key), state === "made" && "\u00a0+1"),
  ]);
  return h("span", { class: "threat" }, icon("warning"), h("span", null, lead, " ", names));
}

/** @param {Progress} progress */
const ratio = ({ entry, missing }) => `${entry.need - missing}/${entry.need}`;

/** @param {Progress} progress @param {Naming} naming @param {...Child} figures */
function goal(progress, naming, ...figures) {
  const { entry, state, close } = progress;
  return h(
    "span",
    { class: `goal ${state}${close && state === "open" ? " close" : ""}` },
    h("span", { class: "name" }, naming(entry.key)),
    h("span", { class: "sr-only" }, ` ${stateText(progress)}. `),
    h("span", { class: "figures", "aria-hidden": true }, figures),
  );
}

/** @param {Progress} progress @param {Naming} naming */
const chip = (progress, naming) =>
  goal(progress, naming, progress.state === "made" ? `✓ ${progress.points}` : ratio(progress));

/** @param {Progress} progress @param {Naming} naming @param {boolean} threat */
function row(progress, naming, threat) {
  const { entry, missing, state, points } = progress;
  const figure = state === "lost" ? "✕" : state === "made" ? "✓" : ratio(progress);
  const element = goal(progress, naming, threat && icon("warning"), figure, h("b", null, points));
  element.classList.toggle("threatens", threat);
  element.style.setProperty("--done", `${state === "open" ? 1 - missing / entry.need : 0}`);
  return element;
}
