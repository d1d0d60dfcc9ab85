/** The buttons, slider and keys that move through a replay. */

import { letterOf } from "../../board/keys.js";
import { strings } from "../../i18n/i18n.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Timeline } from "./timeline.js" */
/**
 * @typedef {object} Deck what the controls drive
 * @property {() => number} position
 * @property {(position: number) => void} go
 * @property {() => void} toggleAutoplay
 * @property {() => void} nextMistake
 */

const t = strings("replay.transport");

export const keysText = () => t("keys");

/** @param {HTMLButtonElement} button @param {"earlier" | "back" | "play" | "pause" | "next" | "later"} name */
function dress(button, name) {
  set(button, { title: t(name), "aria-label": t(name) });
  return fill(button, icon(name));
}

/** @param {Timeline} timeline @param {Deck} deck @param {HTMLElement} track what the slider runs over */
export function transport(timeline, deck, track) {
  const moves = {
    earlier: () => deck.go(timeline.dealBefore(deck.position())),
    back: () => deck.go(deck.position() - 1),
    play: deck.toggleAutoplay,
    next: () => deck.go(deck.position() + 1),
    later: () => deck.go(timeline.dealAfter(deck.position())),
  };
  const names = /** @type {(keyof typeof moves)[]} */ (Object.keys(moves));
  const buttons = names.map((name) =>
    dress(h("button", { class: `icon-button step-${name}`, onclick: moves[name] }), name),
  );
  const slider = h("input", { type: "range", max: timeline.last, "aria-label": t("slider") });
  slider.oninput = () => deck.go(slider.valueAsNumber);
  const extra = h("div", { class: "transport-extra" });
  const element = h(
    "div",
    { class: "transport", role: "group", "aria-label": t("controls") },
    h("div", { class: "scrubber" }, track, slider),
    h("div", { class: "transport-buttons" }, buttons),
    extra,
  );

  /** @param {number} position @param {boolean} playing */
  function show(position, playing) {
    const { month, played } = timeline.steps[position];
    slider.value = `${position}`;
    set(slider, { "aria-valuetext": t(played ? "move" : "deal", { month, played }) });
    dress(buttons[2], playing ? "pause" : "play");
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const button of buttons.slice(0, 2)) set(button, { "aria-disabled": position === 0 });
    for (const button of buttons.slice(3))
      set(button, { "aria-disabled": position === timeline.last });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { shiftKey, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.closest("dialog")) return;
    const action = {
      arrowleft: shiftKey ? moves.earlier : moves.back,
      arrowright: shiftKey ? moves.later : moves.next,
      home: () => deck.go(0),
      end: () => deck.go(timeline.last),
      p: deck.toggleAutoplay,
      m: deck.nextMistake,
    }[event.key.length > 1 ? event.key.toLowerCase() : letterOf(event)];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return { element, extra, show, onKey };
}
