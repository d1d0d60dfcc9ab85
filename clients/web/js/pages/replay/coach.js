/** Collects a room's review, one month at a time, and places it on the timeline. */

import { patiently } from "../../app/loading.js";
import { explain } from "../../app/notices.js";
import { refusedAs, whenConnected } from "../../net/connection.js";

/** @import { Decision, Review } from "./types.js" */
/** @import { Timeline } from "./timeline.js" */

export class Coach {
  /** From the first month, as far as they have come. @type {Review[]} */
  reviews = [];
  /** By the position in which each was made. @type {Map<number, Decision>} */
  decisions = new Map();
  /** Why the review has stalled, if it has. */
  fault = "";

  #room;
  #timeline;
  #changed;
  #attempt = 0;
  #stopListening = () => {};

  /** @param {string} room @param {Timeline} timeline @param {() => void} changed */
  constructor(room, timeline, changed) {
    this.#room = room;
    this.#timeline = timeline;
    this.#changed = changed;
    this.months = timeline.final.sheet.length;
  }

  get complete() {
    return this.reviews.length === this.months;
  }

  start() {
    this.#stopListening = whenConnected(() => this.resume());
  }

  stop() {
    this.#attempt++;
    this.#stopListening();
  }

  async resume() {
    const attempt = ++this.#attempt;
    const wanted = () => attempt === this.#attempt;
    this.fault = "";
    this.#changed();
    try {
      while (!this.complete) {
        const month = this.reviews.length + 1;
        const { review } = await patiently("review", { room: this.#room, month }, wanted);
        if (!wanted()) return;
        this.#add(review);
        this.#changed();
      }
    } catch (error) {
      if (!wanted() || refusedAs(error, "offline")) return;
      this.fault = explain(error);
      this.#changed();
    }
  }

  /** The positions just before each mistake, in order. */
  mistakes() {
    return [...this.decisions].filter(([, { mistake }]) => mistake).map(([position]) => position);
  }

  /** After the last mistake comes the first. @param {number} position @returns {number | undefined} */
  mistakeAfter(position) {
    const all = this.mistakes();
    return all.find((each) => each > position) ?? all[0];
  }

  /** @param {Review} review */
  #add(review) {
    this.reviews.push(review);
    for (const decision of review.decisions) {
      this.decisions.set(this.#timeline.position(review.month, decision.played - 1), decision);
    }
  }
}
