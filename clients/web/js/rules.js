/** House rules in words, and the form that chooses them. The server supplies keys and values. */

import { field, segments, select, toggle } from "./controls.js";
import { fill, h } from "./dom.js";
import { strings } from "./i18n.js";

/** @import { Rules, RuleValue, Welcome } from "./types.js" */

const t = strings({
  preset: ["Rules", "ルール"],
  standard: ["Standard", "標準"],
  stakes: ["Stakes", "持ち点制"],
  "nintendo-style": ["Nintendo-style", "任天堂風"],
  more: ["More", "詳細ルール"],
  all: ["Every rule", "すべてのルール"],
  changed: ["{n} house {n|rule|rules}", "ハウスルール{n}件"],
  yes: ["Yes", "あり"],
  no: ["No", "なし"],
  length: ["{n} {n|month|months}", "{n}か月"],
  months: ["Months", "月数"],
  "any months": ["Any number of months", "月数を自由に選ぶ"],
  viewing: ["Viewing yaku", "花見酒・月見酒"],
  "viewing on": ["5 points each", "各5文"],
  "viewing off": ["Not played", "なし"],
  "viewing cheap": ["1 each, or 3 after a call", "各1文、こいこい後は3文"],
  "viewing rain": ["5 each, spoiled by the Rain Man", "各5文、雨流れあり"],
  cup_is_chaff: ["The Sake Cup is also chaff", "盃をカスにも数える"],
  double_at_seven: ["7 points or more are doubled", "7文以上は2倍"],
  call_bonus: ["Koi-koi bonus", "こいこいの加点"],
  "call_bonus opponent": ["×2 if the loser called", "こいこい返しで2倍"],
  "call_bonus own": ["More for each of your own calls", "自分のこいこい回数で加点"],
  "call_bonus none": ["None", "なし"],
  one_call: ["Only one koi-koi a month", "こいこいは月に1回まで"],
  stacking: ["Overlapping yaku", "役の重複"],
  "stacking standard": ["Add up; Poetry & Blue is 10", "加算（赤短・青短は10文）"],
  "stacking full": ["Add up; Poetry & Blue is 20", "加算（赤短・青短は20文）"],
  "stacking best": ["Only the best of each class", "同じ種類は上位の役のみ"],
  dealer_privilege: ["Dealer’s points when hands run out", "親権（流局時の親の得点）"],
  hand_yaku: ["Hand yaku (four of a month, four pairs)", "手役（手四・くっつき）"],
  monthly_cards: ["The month’s four cards are a yaku", "月札"],
  stake: ["Starting stake (0 for none)", "持ち点（0でなし）"],
  free_discard: ["A matching card may be laid down", "合う札があっても捨てられる"],
  clock: ["Time for each move", "1手の持ち時間"],
  "no clock": ["No clock", "無制限"],
  seconds: ["{n} s", "{n}秒"],
});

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
