/** Every house rule: what it changes, and how one rule set has it. */

import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { valueText } from "../rules.js";
import { section } from "../sections.js";

const names = strings("matches.rules");
const t = strings("guide.house");

/** @param {import("../../net/match.js").Rules} rules in full */
export function houseRules({ preset, ...rules }) {
  const entries = Object.entries(rules).map(([key, value]) =>
    h(
      "div",
      { "data-rule": key },
      h("dt", null, names.or(key)),
      h("dd", null, t.or(key, "")),
      h("dd", { class: "in-force" }, t("here", { value: valueText(key, value) })),
    ),
  );
  return section(t("title"), h("p", null, t("intro")), h("dl", { class: "learn-house" }, entries));
}
