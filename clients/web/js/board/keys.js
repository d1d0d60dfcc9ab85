/** The keyboard at the table. */

/** Enter is ignored this soon after the last one, wherever a mistake could not be undone. */
const QUIET = 600;

/** The Latin letter typed; under a layout without them, the one in that place on a QWERTY keyboard. @param {KeyboardEvent} event */
export const letterOf = ({ key, code }) =>
  (/^[!-~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/**
 * @param {import("./picker.js").Picker} picker
 * @param {{enter(deliberate: boolean): void, koikoi(): void, hint(): void}} actions
 * @returns {() => void} stops listening
 */
export function listenForKeys(picker, actions) {
  let lastEnter = -QUIET;

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target instanceof Element ? event.target : document.body;
    const inDialog = document.querySelector("dialog[open]") !== null;
    const onControl = target.closest("button:not(.slot), a, input, select, summary") !== null;
    if (event.key === "Enter") {
      const deliberate = !event.repeat && performance.now() - lastEnter > QUIET;
      lastEnter = performance.now();
      const guarded = target.closest(".offer, .month-end, .match-end") !== null;
      if (inDialog || onControl) {
        if (event.repeat || (guarded && !deliberate)) event.preventDefault();
        return;
      }
      event.preventDefault();
      if (!event.repeat) actions.enter(deliberate);
    } else if (inDialog || (event.key === " " && onControl)) {
      return;
    } else if (event.repeat && !event.key.startsWith("Arrow")) {
      if (event.key === " ") event.preventDefault();
    } else if (letterOf(event) === "k") {
      actions.koikoi();
    } else if (letterOf(event) === "h") {
      actions.hint();
    } else if (picker.press(event.key)) {
      event.preventDefault();
    }
  }

  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
