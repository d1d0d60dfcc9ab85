/** House rules in words, and the form that chooses them. The server supplies keys and values. */

import { strings } from "../i18n/i18n.js";
import { field, segments, select, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @import { RuleValue, Rules } from "../net/match.js" */
/** @import { Welcome } from "../net/types.js" */

const t = strings("matches.rules");

/** @param {number | null} seconds */
export const clockText = (seconds) => (seconds ? t("seconds", { n: seconds }) : t("no clock"));

/** @param {string} key @param {RuleValue} value */
function valueText(key, value) {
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
 */
export function rulesForm({ presets, choices }, initial = { preset: "standard", months: 3 }) {
  /** @type {Rules} */
  let rules = { ...(presets[initial.preset] ?? presets.standard), ...initial };
  const months = h("div");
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
    rules = { ...presets[name], months: rules.months };
    drawMore();
  });
  drawMonths();
  drawMore();
  return {
    element: h("div", { class: "stack" }, months, preset, h("details", null, summary, more)),
    /** @returns {Rules} */
    value: () => ({
      preset: rules.preset,
      months: rules.months,
      ...Object.fromEntries(houseRules(rules, presets).map((key) => [key, rules[key]])),
    }),
  };
}

/** @param {number | null} chosen @param {(seconds: number | null) => void} choose */
export function clockChoice(chosen, choose) {
  /** @type {[number | null, string][]} */
  const options = [null, 15, 30, 60, 120].map((seconds) => [seconds, clockText(seconds)]);
  return segments(t("clock"), options, chosen, choose);
}
