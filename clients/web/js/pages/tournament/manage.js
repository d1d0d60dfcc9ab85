/** What only the organiser does: the terms, results, and who may stay. */

import { complain, explain } from "../../app/notices.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { field, toggle } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon, iconButton } from "../../ui/icons.js";
import { startField } from "./timing.js";
import { entrantText } from "./words.js";

/** @import { Message } from "../../net/types.js" */
/** @import { Standing, Tournament } from "./types.js" */

const t = strings("tournament.manage");

/**
 * A button may outlive the view that it was drawn from, so it asks `latest` when pressed.
 * @param {string} tournament
 * @param {() => Tournament} latest
 */
export function management(tournament, latest) {
  /** Only what was touched is sent, so an open dialog cannot undo what happened meanwhile. */
  function arrange() {
    const view = latest();
    /** @type {Message} */
    const changes = {};
    /** @param {"entries" | "late" | "paused" | "listed"} key @param {(on: boolean) => Message} fields */
    const choice = (key, checked = view[key], fields = (on) => ({ [key]: on })) =>
      toggle(t(key), checked, (on) => Object.assign(changes, fields(on)));
    const swiss = view.system === "swiss";
    const [open, running] = [view.status === "open", view.status === "running"];
    const roundsLeft = running && view.round !== view.rounds;

    const name = h("input", { type: "text", value: view.name, required: true, dir: "auto" });
    name.oninput = () => Object.assign(changes, { name: name.value.trim() });
    const fault = h("p", { class: "error", role: "alert" });
    const cancel = { type: "button", class: "button quiet", onclick: callOff };
    const form = h(
      "form",
      { class: "stack" },
      field(t("name"), name),
      open && startField(view.starts ?? 0, (starts) => Object.assign(changes, { starts })),
      open && choice("entries", !view.closed, (on) => ({ closed: !on })),
      open && swiss && choice("late"),
      roundsLeft && choice("paused"),
      roundsLeft &&
        swiss &&
        choice("entries", view.late && !view.closed, (on) => ({ late: on, closed: !on })),
      (open || running) && choice("listed"),
      fault,
      h("button", { class: "button gold" }, t("save")),
      (open || running) && h("button", cancel, t("cancel")),
    );
    const dialog = openDialog(t("manage"), form);
    form.onsubmit = (event) => {
      event.preventDefault();
      request("arrange", { tournament, ...changes }).then(
        () => dialog.close(),
        (error) => fill(fault, explain(error)),
      );
    };

    async function callOff() {
      dialog.close();
      if (await confirmed(t("cancel title"), t("cancel text"), t("cancel"))) {
        await request("calloff", { tournament }).catch(complain);
      }
    }
  }

  /** @param {number} round @param {number} table both from 1 */
  function settle(round, table) {
    const view = latest();
    const { players, done, winner, forfeit } = view.pairings[round - 1][table - 1];
    const [first, second] = players.map((player) => t("wins", { name: entrantText(view, player) }));
    const standing = winner ? ["first", "second"][players.indexOf(winner)] : forfeit && "neither";
    const results = Object.entries({ first, second, draw: t("draw"), neither: t("neither") });
    const options = results.map(([value, label]) => {
      const checked = done && value === (standing ?? "draw");
      const input = h("input", { type: "radio", name: "result", required: true, value, checked });
      return h("label", null, input, h("span", null, label));
    });
    const fault = h("p", { class: "error", role: "alert" });
    const title = t(done ? "correct" : "settle");
    const form = h(
      "form",
      { class: "stack" },
      h("fieldset", { class: "event-results", "aria-label": title }, options),
      h("p", { class: "small-print" }, t(done ? "correct text" : "settle text")),
      fault,
      h("button", { class: "button gold" }, t("give")),
    );
    const dialog = openDialog(title, form);
    form.onsubmit = (event) => {
      event.preventDefault();
      const result = new FormData(form).get("result");
      request("settle", { tournament, round, table, result }).then(
        () => dialog.close(),
        (error) => fill(fault, explain(error)),
      );
    };
  }

  /** @param {string} player */
  async function remove(player) {
    const name = entrantText(latest(), player);
    const text = t(latest().status === "open" ? "before start" : "after start", { name });
    if (await confirmed(t("remove title"), text, t("remove"))) {
      await request("withdraw", { tournament, player }).catch(complain);
    }
  }

  return {
    button() {
      const look = { class: "button", "data-key": "manage", onclick: arrange };
      return h("button", look, icon("settings"), t("manage"));
    },
    /** @param {number} round @param {number} table */
    settleButton(round, table) {
      const view = latest();
      const { players } = view.pairings[round - 1][table - 1];
      const [first, second] = players.map((player) => entrantText(view, player));
      const element = iconButton("edit", t("result of", { first, second }), () =>
        settle(round, table),
      );
      element.dataset.key = `settle ${round} ${table}`;
      return element;
    },
    /** @param {Standing} row */
    removeButton({ player }) {
      const label = t("remove name", { name: entrantText(latest(), player) });
      const element = iconButton("close", label, () => remove(player));
      element.dataset.key = `remove ${player}`;
      return element;
    },
  };
}
