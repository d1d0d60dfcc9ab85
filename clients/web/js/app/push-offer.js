/** Asking for notices, and saying why this browser cannot have them. */

import { strings } from "../i18n/i18n.js";
import { Refusal } from "../net/connection.js";
import { recall, remember } from "../storage.js";
import { fill, h } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { explain } from "./notices.js";
import { pushState, turnPushOff, turnPushOn } from "./push.js";

const t = strings("inbox.push");

/**
 * A line that offers notices, and hides once they are on or it is waved away.
 * @param {{lasting?: boolean}} [options] `lasting` never hides, and can turn them off again
 */
export function pushOffer({ lasting = false } = {}) {
  const element = h("div", { class: "push-offer" });

  /** @param {() => Promise<void>} change */
  async function press(change) {
    for (const button of element.querySelectorAll("button")) button.disabled = true;
    const words = (/** @type {unknown} */ error) =>
      error instanceof Refusal ? explain(error) : t("failed");
    draw(await change().then(() => "", words));
    element.querySelector("button")?.focus();
  }

  function dismiss() {
    remember("dismissed", [...recall("dismissed"), "push"]);
    element.hidden = true;
  }

  function draw(fault = "") {
    const state = pushState();
    const button = (/** @type {string} */ label, /** @type {() => Promise<void>} */ change) =>
      h("button", { type: "button", class: "button small", onclick: () => press(change) }, label);
    element.hidden = !lasting && (state === "on" || recall("dismissed").includes("push"));
    fill(
      element,
      icon("bell"),
      h("p", fault ? { class: "error", role: "alert" } : null, fault || t(state)),
      state === "off" && button(t("turn on"), turnPushOn),
      state === "on" && button(t("turn off"), turnPushOff),
      !lasting && iconButton("close", t("not now"), dismiss),
    );
  }

  draw();
  return element;
}
