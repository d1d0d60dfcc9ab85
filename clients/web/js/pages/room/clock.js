/** The time left for the pending decision, as a ring that empties. The server decides time-outs. */

import { strings } from "../../i18n/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";

const t = strings("room.clock");

const LOW = 10;
const HURRY_SECONDS = 120;

export class Clock {
  element = h("div", { class: "clock", role: "timer", "aria-label": t("label"), hidden: true });
  /** @type {import("../../net/match.js").View | null} */
  #view = null;
  /** The server's game time minus this page's time. */
  #offset = 0;
  #shown = 0;
  #timer = setInterval(() => this.#tick(), 250);

  /** @param {(text: string) => void} announce */
  constructor(announce) {
    this.announce = announce;
  }

  /** @param {import("../../net/match.js").View} view @param {number | undefined} now */
  follow(view, now) {
    this.#view = view;
    if (typeof now === "number") this.#offset = now - performance.now();
    this.#tick();
  }

  destroy() {
    clearInterval(this.#timer);
  }

  #tick() {
    const view = this.#view;
    this.element.hidden = !view || view.deadline === null || view.turn === null;
    if (!view?.deadline || this.element.hidden) return;
    const left = Math.max(0, view.deadline - performance.now() - this.#offset) / 1000;
    const whole = view.clock ?? HURRY_SECONDS;
    const seconds = Math.ceil(left);
    const low = seconds <= Math.min(LOW, whole / 2);
    this.element.style.setProperty("--left", `${Math.min(1, left / whole)}`);
    this.element.classList.toggle("low", low);
    if (seconds === this.#shown) return;
    this.#shown = seconds;
    fill(this.element, seconds);
    if (!low || view.turn !== view.you) return;
    if (seconds === LOW) this.announce(t("low", { n: seconds }));
    if (seconds === LOW || seconds <= 5) sound("tick");
  }
}
