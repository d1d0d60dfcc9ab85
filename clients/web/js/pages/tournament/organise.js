/** The form that makes a tournament, beside the ones that you already have. */

import { plainCode } from "../../app/codes.js";
import { frame } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { explain } from "../../app/notices.js";
import { navigate } from "../../app/router.js";
import { clockText, rulesForm } from "../../game/rules.js";
import { fan, section } from "../../game/sections.js";
import { tournamentList } from "../../game/tournament-list.js";
import { strings } from "../../i18n/i18n.js";
import { on, request, tell, welcome, whenConnected } from "../../net/connection.js";
import { field, segments, select } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { systemName, waitText } from "./words.js";

/** @import { Welcome } from "../../net/types.js" */

const t = strings("tournament.organise");

const LONGEST_NAME = 60;
const SYSTEMS = /** @type {const} */ (["swiss", "round-robin"]);

/** @param {HTMLElement} root */
export function showOrganiser(root) {
  const form = h("div");
  const yours = h("div", { hidden: true });
  const pitch = h(
    "div",
    { class: "stack" },
    h("h2", null, t("pitch")),
    h("p", null, t("pitch text")),
  );
  frame(root, t("title")).append(
    h("div", { class: "panel banner" }, fan(["7a", "10a", "6a"]), pitch),
    h(
      "div",
      { class: "event-columns" },
      section(t("organise"), form),
      h("div", { class: "page-body" }, section(t("invited"), codeForm()), yours),
    ),
  );
  const stops = [
    load(form, welcome, (greeting) => fill(form, organiseForm(greeting)), { once: true }).stop,
    on("lobby", ({ tournaments }) => {
      yours.hidden = !tournaments.length;
      redraw(yours, section(t("yours"), tournamentList(tournaments)));
    }),
    whenConnected(() => tell("lobby")),
    () => tell("unfollow"),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function codeForm() {
  const input = h("input", { type: "text", required: true, placeholder: "ABCD-EFGH" });
  input.autocapitalize = "characters";
  const open = h("button", { class: "button" }, t("open"));
  const form = h("form", { class: "name-line" }, field(t("code"), input), open);
  form.onsubmit = (event) => {
    event.preventDefault();
    // A pasted link ends with its code.
    const code = plainCode(input.value.split("?")[0].split("/").findLast(Boolean) ?? "");
    navigate(`/e/${encodeURIComponent(code)}`);
  };
  return form;
}

/** @param {Welcome} greeting */
function organiseForm(greeting) {
  /** @type {Record<string, string | number | undefined>} */
  const chosen = { system: "swiss", rounds: undefined, clock: 60, wait: 120 };
  const choose = (/** @type {string} */ key) => (/** @type {string | number} */ value) => {
    chosen[key] = value || undefined;
  };
  /** @type {(values: number[], word: (value: number) => string) => [number, string][]} */
  const options = (values, word) => values.map((value) => [value, word(value)]);

  const name = h("input", { type: "text", name: "event", placeholder: t("example"), dir: "auto" });
  const counts = options([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], (n) => (n ? `${n}` : t("auto")));
  const rounds = field(t("rounds"), select(counts, 0, choose("rounds")));
  const about = h("p", { class: "small-print" }, t("swiss"));
  /** @type {[(typeof SYSTEMS)[number], string][]} */
  const systems = SYSTEMS.map((system) => [system, systemName(system)]);
  const rules = rulesForm(greeting);
  const fault = h("p", { class: "error", role: "alert" });
  const create = h("button", { class: "button gold" }, t("create"));
  const form = h(
    "form",
    { class: "stack" },
    field(t("name"), name),
    segments(t("system"), systems, "swiss", (system) => {
      chosen.system = system;
      rounds.hidden = system !== "swiss";
      fill(about, t(system));
    }),
    about,
    rounds,
    rules.element,
    segments(t("clock"), options([15, 30, 60, 120], clockText), 60, choose("clock")),
    segments(t("wait"), options([30, 60, 120, 300, 600], waitText), 120, choose("wait")),
    fault,
    create,
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    const n = [...name.value.trim()].length;
    if (!n || n > LONGEST_NAME) {
      fill(fault, n ? t("long", { most: LONGEST_NAME, n }) : t("unnamed"));
      return name.focus();
    }
    create.disabled = true;
    const fields = { ...chosen, name: name.value.trim(), rules: rules.value() };
    await request("organise", {
      ...fields,
      rounds: rounds.hidden ? undefined : chosen.rounds,
    }).then(
      ({ tournament }) => navigate(`/e/${tournament}`),
      (error) => fill(fault, explain(error)),
    );
    create.disabled = false;
  };
  return form;
}
