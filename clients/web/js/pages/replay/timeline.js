/** A replay's positions. Position `n` is the match after step `n`. */

/** @import { MatchView } from "../../net/match.js" */
/** @import { Replay } from "./types.js" */

/** A match can be forfeited before its first deal. @param {Replay["steps"]} steps */
export const hasDeal = (steps) => typeof steps[0]?.set.dealer === "number";

export class Timeline {
  /** @type {MatchView[]} */
  views = [];
  /** The position of each month's deal. @type {number[]} */
  deals = [];

  /** @param {Replay} replay */
  constructor({ steps }) {
    this.steps = steps;
    this.last = steps.length - 1;
    for (const [position, step] of steps.entries()) {
      this.views.push(/** @type {MatchView} */ ({ ...this.views.at(-1), ...step.set }));
      if (step.played === 0) this.deals.push(position);
    }
    this.final = this.views[this.last];
  }

  /** @param {number} month @param {number} played */
  position(month, played) {
    return this.deals[month - 1] + played;
  }

  /** @param {number} month */
  endOf(month) {
    return (this.deals[month] ?? this.last + 1) - 1;
  }

  /** The nearest deal before a position. @param {number} position */
  dealBefore(position) {
    return this.deals.findLast((deal) => deal < position) ?? 0;
  }

  /** The next deal, or else the end. @param {number} position */
  dealAfter(position) {
    return this.deals.find((deal) => deal > position) ?? this.last;
  }
}
