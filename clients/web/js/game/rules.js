/** House rules in words, and the form that chooses them. The server supplies keys and values. */

import { strings } from "../i18n/i18n.js";
import { field, segments, select, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @import { RuleValue, Rules } from "../net/match.js" */
/** @import { Welcome } from "../net/types.js" */

/** @typedef {{clock: number | null, days: number | null}} Pace */

const t = strings("matches.rules");

const MOST_DAYS = 14;

/** Each preset as it was last left, so that looking at another loses no house rule. @type {Record<string, Rules>} */
const leftAs = {};
/** The address at which "More" stands open, so that a change of language leaves it so. */
let moreIsOpenAt = "";
addEventListener("pagechange", () => {
  if (moreIsOpenAt !== location.href) moreIsOpenAt = "";
});

/** @param {string} preset */
export const presetName = (preset) => t.or(preset);

/** @param {number | null} seconds */
export const clockText = (seconds) => (seconds ? t("seconds", { n: seconds }) : t("no clock"));

/** "3 days a turn", "60 s a move" or "No clock". @param {Partial<Pace>} pace */
export function paceText({ clock, days }) {
  if (days) return t("days a turn", { n: days });
  return clock ? t("seconds a move", { n: clock }) : t("no clock");
}

/** @param {string} key @param {RuleValue} value */
export function valueText(key, value) {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  return t.or(`${key} ${value}`, `${value}`);
}

/** @param {Rules} rules @param {Welcome["presets"]} presets */
function houseRules(rules, presets) {
  const preset = presets[rules.preset] ?? {};
  return Object.keys(rules).filter(
    (key) => key !== "preset" && key !== "months" && rules[key] !== preset[key],
  );
}

/** "Standard · 3 months · 1 house rule". @param {Rules} rules @param {Welcome["presets"]} presets */
export function rulesLine(rules, presets) {
  const n = houseRules(rules, presets).length;
  const months = rules.months ?? presets[rules.preset]?.months;
  const parts = [t.or(rules.preset), t("length", { n: months }), n && t("changed", { n })];
  return parts.filter(Boolean).join(" · ");
}

/**
 * That line, whatever differs from the preset, and every other rule behind a disclosure.
 * @param {Rules} rules brief or in full @param {Welcome["presets"]} presets
 */
export function rulesSummary(rules, presets, { open = false } = {}) {
  const full = { ...presets[rules.preset], ...rules };
  const changed = houseRules(full, presets);
  const rest = Object.keys(full).filter((key) => !["preset", "months", ...changed].includes(key));
  const list = (/** @type {string[]} */ keys) =>
    h(
      "dl",
      { class: "facts" },
      keys.map((key) =>
        h("div", null, h("dt", null, t.or(key)), h("dd", null, valueText(key, full[key]))),
      ),
    );
  return h(
    "div",
    { class: "rules-summary" },
    h("p", { class: "rules-line" }, rulesLine(full, presets)),
    changed.length > 0 && list(changed),
    h("details", { open }, h("summary", null, t("all")), list(rest)),
  );
}

/**
 * Months, the presets, and every key behind "More". `value()` gives the rules as a record does.
 * @param {Pick<Welcome, "presets" | "choices">} welcome
 * @param {Rules} [initial]
 * @param {(rules: Rules) => void} [changed]
 */
export function rulesForm(
  { presets, choices },
  initial = { preset: "standard", months: 3 },
  changed,
) {
  /** @type {Rules} */
  let rules = { ...(presets[initial.preset] ?? presets.standard), ...initial };
  const months = h("div", { class: "even" });
  const more = h("div", { class: "stack" });
  const summary = h("summary");

  function drawMonths() {
    const lengths = [...new Set([3, 6, 12, rules.months])].sort((a, b) => a - b);
    /** @type {[number, string][]} */
    const options = lengths.map((n) => [n, t("length", { n })]);
    const choose = (/** @type {number} */ n) => {
      rules.months = n;
      drawMore();
    };
    fill(months, segments(t("months"), options, rules.months, choose));
  }

  function drawSummary() {
    const n = houseRules(rules, presets).length;
    fill(summary, t("more"), n > 0 && h("span", { class: "tag" }, t("changed", { n })));
  }

  function drawMore() {
    fill(more, Object.keys(choices).map(control));
    drawSummary();
  }

  /** @param {string} key */
  function control(key) {
    const [values, value] = [choices[key], rules[key]];
    const label = t.or(key === "months" ? "any months" : key);
    const change = (/** @type {RuleValue} */ chosen) => {
      rules[key] = chosen;
      if (key === "months") drawMonths();
      drawSummary();
    };
    if (typeof value === "boolean") return toggle(label, value, change);
    if (Array.isArray(values)) {
      /** @type {[RuleValue, string][]} */
      const options = values.map((each) => [each, valueText(key, each)]);
      return field(label, select(options, value, change));
    }
    const input = h("input", { type: "number", name: key, required: true, ...values, value });
    input.onchange = () => input.reportValidity() && change(input.valueAsNumber);
    return field(label, input);
  }

  /** @type {[string, string][]} */
  const names = Object.keys(presets).map((name) => [name, t.or(name)]);
  const preset = segments(t("preset"), names, rules.preset, (name) => {
    leftAs[rules.preset] = rules;
    rules = { ...(leftAs[name] ?? presets[name]), months: rules.months };
    drawMore();
  });
  drawMonths();
  drawMore();
  const details = h("details", { open: moreIsOpenAt === location.href }, summary, more);
  details.ontoggle = () => {
    moreIsOpenAt = details.open ? location.href : "";
  };
  /** @returns {Rules} */
  const value = () => ({
    preset: rules.preset,
    months: rules.months,
    ...Object.fromEntries(houseRules(rules, presets).map((key) => [key, rules[key]])),
  });
  const element = h("div", { class: "stack" }, months, preset, details);
  element.onchange = () => changed?.(value());
  return { element, value };
}

/**
 * No clock, seconds for each move, or days for each turn.
 * @param {Pace} initial @param {(pace: Pace) => void} choose
 */
export function paceChoice(initial, choose) {
  const last = { clock: initial.clock ?? 60, days: initial.days ?? 3 };
  let kind = initial.days ? "days" : initial.clock ? "live" : "none";
  const detail = h("div");
  const report = () =>
    choose({
      clock: kind === "live" ? last.clock : null,
      days: kind === "days" ? last.days : null,
    });
  const setter = (/** @type {keyof Pace} */ key) => (/** @type {number} */ value) => {
    last[key] = value;
    report();
  };

  function drawDetail() {
    /** @type {[number, string][]} */
    const clocks = [15, 30, 60, 120].map((seconds) => [seconds, clockText(seconds)]);
    /** @type {[number, string][]} */
    const days = Array.from({ length: MOST_DAYS }, (_, n) => [n + 1, t("days", { n: n + 1 })]);
    detail.hidden = kind === "none";
    fill(
      detail,
      kind === "live" && segments(t("clock"), clocks, last.clock, setter("clock")),
      kind === "days" && field(t("turn"), select(days, last.days, setter("days"))),
    );
  }

  /** @type {[string, string][]} */
  const kinds = [
    ["none", t("no clock")],
    ["live", t("live")],
    ["days", t("by days")],
  ];
  const choice = segments(t("pace"), kinds, kind, (chosen) => {
    kind = chosen;
    drawDetail();
    report();
  });
  drawDetail();
  return h("div", { class: "stack even" }, choice, detail);
}
