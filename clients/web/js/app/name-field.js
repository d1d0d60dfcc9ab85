import { strings } from "../i18n/i18n.js";
import { rename } from "../net/connection.js";
import { field } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { nameFault } from "./players.js";

const t = strings("app.name-field");

/**
 * The optional name, in a form. A name that is too long is refused in words, never cut short.
 * @param {import("../net/types.js").Welcome} welcome
 */
export function nameField({ name }) {
  const input = h("input", { name: "name", autocomplete: "nickname", dir: "auto", value: name });
  const fault = h("p", { class: "error", role: "alert", hidden: true });
  input.oninput = () => {
    const text = nameFault(input.value.trim());
    input.setCustomValidity(text);
    set(input, { "aria-invalid": Boolean(text) });
    fill(fault, text).hidden = !text;
  };
  return {
    element: h("div", null, field(t("name"), input), fault),
    async save() {
      if (input.value.trim() !== name) await rename(input.value.trim());
    },
  };
}
