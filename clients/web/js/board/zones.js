/** The parts of the board that hold cards, and where a stage's cards go in them. */

import { CLASSES, cardPicture, className, classOf } from "../game/cards.js";
import { strings } from "../i18n/i18n.js";
import { fill, h, set } from "../ui/dom.js";
import { handSpots, pileSpots, tableGrid, tableSpots } from "./layout.js";
import { put } from "./pieces.js";

/** @import { GuideEntry } from "../net/match.js" */
/** @import { Box } from "./layout.js" */
/** @import { Placement } from "./pieces.js" */
/** @import { Stage } from "./stage.js" */

const t = strings("board.zones");

/**
 * How wide other cards may be in each shape, against a card of a full hand.
 * @type {Record<string, {captured: number, table: number}>}
 */
const WIDEST = {
  tall: { captured: 1, table: 1.6 },
  low: { captured: 0.85, table: 1.6 },
  wide: { captured: 0.72, table: 1.1 },
};

/** @param {"near" | "far"} side */
function sideZones(side) {
  const piles = CLASSES.map((name) => {
    const [count, bed] = [h("b"), h("div", { class: "bed" })];
    const label = h("p", null, h("span", null, className(name)), " ", count);
    return { name, count, bed, element: h("div", { class: `pile ${name}` }, label, bed) };
  });
  const elements = piles.map(({ element }) => element);
  const pairs = [0, 2].map((first) =>
    h("div", { class: "pair" }, elements.slice(first, first + 2)),
  );
  return {
    piles,
    hand: h("div", { class: `hand ${side}`, role: "group" }),
    captures: h("div", { class: `captures ${side}`, role: "group" }, pairs),
  };
}

export class Zones {
  near = sideZones("near");
  far = sideZones("far");
  deck = h("div", { class: "deck card", "aria-hidden": true }, cardPicture(null));
  slot = h("button", { type: "button", class: "slot", "aria-label": t("slot"), hidden: true });
  field = h("div", { class: "field-of-play", role: "group", "aria-label": t("table") }, this.slot);
  table = h("div", { class: "tray" }, this.deck, this.field);
  /** @type {{field: Box, board: Box} | null} */
  #plan = null;

  /** @param {HTMLElement} board the element that cards are positioned in */
  constructor(board) {
    this.board = board;
  }

  /**
   * Names and counts. They come before `place`, because a pile's width follows its count.
   * @param {Stage} stage @param {number} bottom @param {string[]} names @param {GuideEntry[]} guide
   */
  label(stage, bottom, names, guide) {
    const chaff = guide.find(({ key }) => key === "chaff")?.cards ?? [];
    for (const seat of [0, 1]) {
      const { hand, captures, piles } = seat === bottom ? this.near : this.far;
      const name = names[seat];
      set(hand, { "aria-label": t("hand", { name, n: stage.hands[seat].length }) });
      set(captures, { "aria-label": t("captured", { name }) });
      const both = stage.captured[seat].some((c) => classOf(c) !== "chaff" && chaff.includes(c));
      for (const pile of piles) {
        const n = stage.captured[seat].filter((card) => classOf(card) === pile.name).length;
        fill(pile.count, n, both && pile.name === "chaff" && "+1");
        pile.element.style.setProperty("--count", `${n}`);
      }
      // Where the classes' names do not fit, their signs stand for them.
      captures.classList.remove("terse");
      captures.classList.toggle("terse", captures.scrollWidth > captures.clientWidth);
    }
  }

  /** @param {Stage} stage @param {number} bottom the seat on the near side */
  place(stage, bottom) {
    const origin = this.board.getBoundingClientRect();
    const box = (/** @type {Element} */ zone) => {
      const { x, y, width, height } = zone.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    };
    /** @type {Placement[]} */
    const placements = [];
    const { shape = "tall" } = this.board.dataset;
    const widest = WIDEST[shape];
    const held = handSpots(box(this.near.hand), 8)[0].width;
    for (const seat of [0, 1]) {
      const { hand, piles } = seat === bottom ? this.near : this.far;
      const fanned = seat !== bottom && shape !== "wide" && !this.board.matches(".open-hands");
      const spots = (fanned ? pileSpots : handSpots)(box(hand), stage.hands[seat].length);
      stage.hands[seat].forEach((card, index) => {
        const id = card ?? `hidden ${seat} ${index}`;
        placements.push({ id, card, zone: hand, spot: spots[index], layer: 40 });
      });
      for (const { name, bed } of piles) {
        const cards = stage.captured[seat].filter((card) => classOf(card) === name);
        pileSpots(box(bed), cards.length, held * widest.captured).forEach((spot, index) => {
          placements.push({
            id: cards[index],
            card: cards[index],
            zone: bed,
            spot,
            layer: index + 2,
          });
        });
      }
    }

    // Slots are not given back within a month, so the cards change size once or twice at most.
    if (!this.slot.hidden) stage.slots[stage.freeSlot] = null;
    const field = box(this.field);
    const grid = tableGrid(
      this.#plannedFor(field, origin),
      stage.slots.length,
      held * widest.table,
    );
    const { deck, slots } = tableSpots(field, grid, held * widest.table);
    put(this.deck, deck);
    if (!this.slot.hidden) put(this.slot, slots[stage.freeSlot]);
    /** @param {string} card @param {Placement["spot"]} spot */
    const onTable = (card, spot, layer = 30, tilt = 0) =>
      placements.push({ id: card, card, zone: this.field, spot, layer, tilt });
    stage.slots.forEach((card, index) => {
      if (card) onTable(card, slots[index]);
    });
    stage.draw.forEach((card, seat) => {
      const x = deck.x + deck.width * (seat === bottom ? 1.5 : -1.5);
      onTable(card, { ...deck, x, y: deck.y + deck.width * (seat === bottom ? 0.3 : -0.3) });
    });
    if (stage.drawn) onTable(stage.drawn, { ...deck, y: deck.y - 2 }, 50, -3);
    if (stage.landed) {
      const { x, y, width } = slots[stage.slots.indexOf(stage.landed.on)] ?? deck;
      const inwards = x > deck.x ? -1 : 1;
      const spot = { x: x + inwards * width * 0.2, y: y + width * 0.14, width };
      onTable(stage.landed.card, spot, 50, inwards * 7);
    }
    return { placements, deck };
  }

  /**
   * The box that the table's grid is chosen for. It outlasts a bar that grows and an address bar
   * that comes and goes, neither of which should send the cards to other slots.
   * @param {Box} field @param {Box} board
   */
  #plannedFor(field, board) {
    const known = this.#plan?.board;
    const same = known?.width === board.width && Math.abs(known.height / board.height - 1) < 0.15;
    if (!this.#plan || !same) this.#plan = { field, board };
    return this.#plan.field;
  }
}
