import { strings } from "../i18n/i18n.js";
import { rename } from "../net/connection.js";
import { field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain } from "./notices.js";
import { nameFault } from "./players.js";

const t = strings("app.name-form");

/**
 * Asks for the player's name, saves it, and then calls `done`. A refusal stays beside the field.
 * @param {{name: string, action: string, needed?: boolean}} options
 * @param {(name: string) => unknown} done
 */
export function nameForm({ name, action, needed = false }, done) {
  const input = h("input", { type: "text", name: "name", value: name, autocomplete: "nickname" });
  input.dir = "auto";
  const fault = h("p", { class: "error", role: "alert" });
  const submit = h("button", { class: needed ? "button gold" : "button" }, action);
  const line = h("div", { class: "name-line" }, field(t("name"), input), submit);
  const form = h("form", { class: "name-form" }, line, fault);
  const report = (/** @type {string} */ cause) => {
    fill(fault, cause);
    input.ariaInvalid = cause ? "true" : null;
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const chosen = input.value.trim();
    report(needed && !chosen ? t("needed") : nameFault(chosen));
    if (fault.textContent) return input.focus();
    try {
      await rename(chosen);
      await done(chosen);
    } catch (error) {
      report(explain(error));
    }
  };
  return form;
}
