/** Live pages change under the reader's hands, so only what differs is replaced. */

import { h } from "./dom.js";

/**
 * Like `fill`, but keeps the elements that are the same, and with them the focus, a press under
 * way and a screen reader's place. A kept element keeps its listeners: give one that acts on a
 * particular thing a `data-key` that names it.
 * @param {HTMLElement} parent
 * @param {...import("./types.js").Child} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  merge(parent, h("div", null, children));
  if (!focused || focused.isConnected) return;
  const controls = [...parent.querySelectorAll("a, button")];
  const twin = controls.find((control) => identity(control) === identity(focused));
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/** @param {Element} control */
const identity = (control) => control.getAttribute("data-key") ?? control.getAttribute("href");

/** @param {Node} kept @param {Node} fresh */
function merge(kept, fresh) {
  const [before, after] = [[...kept.childNodes], [...fresh.childNodes]];
  for (const [index, node] of after.entries()) {
    const old = before[index];
    if (!old) kept.appendChild(node);
    else if (old.cloneNode().isEqualNode(node.cloneNode())) merge(old, node);
    else old.replaceWith(node);
  }
  for (const old of before.slice(after.length)) old.remove();
}
