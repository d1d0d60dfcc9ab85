/** A long press, a hover or keyboard focus names a card and the yaku that it counts towards. */

import { cardLabel, cardName, className, classOf, flowerName, monthOf } from "../game/cards.js";
import { yakuName } from "../game/yaku.js";
import { fill, h } from "../ui/dom.js";

const DELAY = 450;

/** @param {HTMLElement} board @param {() => import("../net/match.js").GuideEntry[]} guide */
export function cardTip(board, guide) {
  const tip = h("div", { class: "tip", role: "tooltip", hidden: true });
  let timer = 0;
  let held = false;

  /** @type {Element | undefined} */
  let under;

  // On a phone, captured cards lie beneath the button that opens the yaku progress.
  const pieceAt = (/** @type {MouseEvent} */ { clientX, clientY }) =>
    document.elementsFromPoint(clientX, clientY).find((each) => each.matches(".piece[data-card]"));

  /** @param {Element} piece */
  function show(piece) {
    if (!piece.isConnected) return;
    const card = piece.getAttribute("data-card") ?? "";
    const yaku = guide().filter(({ cards }) => cards.includes(card));
    const month = monthOf(card);
    tip.ariaLabel = cardLabel(card);
    fill(
      tip,
      h("b", null, cardName(card)),
      h("span", null, `${month} · ${flowerName(month)} · ${className(classOf(card))}`),
      h("p", null, yaku.map(({ key }) => yakuName(key)).join(" · ")),
    );
    tip.hidden = false;
    const [within, at] = [board.getBoundingClientRect(), piece.getBoundingClientRect()];
    const left = at.x + at.width / 2 - within.x - tip.offsetWidth / 2;
    const above = at.y - within.y - tip.offsetHeight - at.height * 0.12 - 4;
    tip.style.left = `${Math.max(4, Math.min(left, within.width - tip.offsetWidth - 4))}px`;
    tip.style.top = `${above < 4 ? at.bottom - within.y + 8 : above}px`;
  }

  function hide() {
    clearTimeout(timer);
    tip.hidden = true;
  }

  /** @param {PointerEvent} event */
  function rest(event) {
    const piece = pieceAt(event);
    if (event.type === "pointermove" && piece === under) return;
    under = piece;
    hide();
    held = false;
    if (!piece) return;
    timer = setTimeout(() => {
      held = event.pointerType !== "mouse";
      show(piece);
    }, DELAY);
  }

  board.addEventListener("pointerover", rest);
  board.addEventListener("pointermove", rest);
  board.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(".piece:focus-visible")) show(target);
  });
  for (const type of ["pointerleave", "pointerup", "pointercancel", "focusout", "keydown"]) {
    board.addEventListener(type, hide);
  }
  board.addEventListener("contextmenu", (event) => pieceAt(event) && event.preventDefault());
  // A long press only asks about a card, so the click that ends it must not play it.
  const swallow = (/** @type {Event} */ event) => {
    if (held) event.preventDefault();
    held = false;
  };
  board.addEventListener("click", swallow, { capture: true });
  return tip;
}
