/** Setting up a match against the CPU or another person. */

import { nameField } from "../../app/name-field.js";
import { complain } from "../../app/notices.js";
import { levelName } from "../../app/players.js";
import { navigate, plainCode, preload } from "../../app/router.js";
import { clockChoice, rulesForm } from "../../game/rules.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { recall, remember } from "../../storage.js";
import { field, segments, toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";

/** @import { Message, Welcome } from "../../net/types.js" */
/** @import { Child } from "../../ui/types.js" */

const t = strings("start.forms");

/**
 * Makes a room and goes there. `area` takes no input meanwhile, so a double tap makes one room.
 * @param {HTMLElement} area @param {string} type @param {Message} fields
 * @param {() => Promise<void>} [first]
 */
export async function enterRoom(area, type, fields, first) {
  area.inert = true;
  try {
    // The first deal waits only briefly for our entropy, so the table loads before it is asked for.
    await Promise.all([preload("room"), first?.()]);
    const { room } = await request(type, fields);
    if (area.isConnected) await navigate(`/r/${room}`);
  } catch (error) {
    complain(error);
  }
  area.inert = false;
}

/** @param {Child} fields @param {string} action @param {(form: HTMLFormElement) => void} submit */
function formOf(fields, action, submit) {
  const form = h("form", { class: "stack" }, fields, h("button", { class: "button gold" }, action));
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(form);
  };
  return form;
}

/** @param {Welcome} welcome */
function matchFields(welcome) {
  const [rules, name] = [rulesForm(welcome, recall("rules")), nameField(welcome)];
  return {
    rules: rules.element,
    name: name.element,
    /** @param {HTMLElement} form @param {string} type @param {Message} fields */
    send(form, type, fields) {
      remember("rules", rules.value());
      enterRoom(form, type, { ...fields, rules: rules.value() }, name.save);
    },
  };
}

/** @param {Welcome} welcome */
export function onePlayerForm(welcome) {
  const { rules, name, send } = matchFields(welcome);
  /** @type {[string, string][]} */
  const levels = ["easy", "normal", "hard"].map((level) => [level, levelName(level)]);
  const level = segments(t("level"), levels, recall("level"), (each) => remember("level", each));
  return formOf([level, rules, name], t("deal"), (form) =>
    send(form, "create", { opponent: recall("level") }),
  );
}

/** @param {Welcome} welcome */
export function twoPlayerForm(welcome) {
  const { rules, name, send } = matchFields(welcome);
  let listed = false;
  const forms = {
    invite() {
      const clock = clockChoice(recall("clock"), (seconds) => remember("clock", seconds));
      const list = toggle(t("listed"), listed, (checked) => {
        listed = checked;
      });
      return formOf([rules, clock, list, name], t("create"), (form) =>
        send(form, "create", { opponent: "friend", clock: recall("clock"), public: listed }),
      );
    },
    quick: () =>
      formOf([h("p", { class: "muted" }, t("rated")), rules, name], t("seek"), (form) =>
        send(form, "seek", {}),
      ),
    code: codeForm,
  };
  const place = h("div", null, forms.invite());
  const ways = /** @type {const} */ (["invite", "quick", "code"]);
  /** @type {[keyof typeof forms, string][]} */
  const options = ways.map((way) => [way, t(way)]);
  return [segments(t("how"), options, "invite", (way) => fill(place, forms[way]())), place];
}

function codeForm() {
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = h("input", { name: "code", required: true, placeholder: "ABCD-EFGH", ...plain });
  const code = () => plainCode(input.value.replace(/^.*\/r\/|[/?#].*$/g, ""));
  input.oninput = () => input.setCustomValidity(/^[A-Z\d]{8}$/.test(code()) ? "" : t("short"));
  return formOf(field(t("typed"), input), t("join"), () => navigate(`/r/${code()}`));
}
