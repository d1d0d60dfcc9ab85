/** How long things take: the speed setting, reduced motion, and hurrying when play runs ahead. */

import { recall } from "../storage.js";

/** @type {Record<string, number>} */
const SPEEDS = { slow: 1.5, normal: 1, fast: 0.55, off: 0 };
const HURRIED = 0.3;

export class Tempo {
  /** How many of the queued animations are hurried. Later ones play at their own speed. */
  hurried = 0;
  /** While a clock runs against the viewer, nothing is slower than "fast". */
  brisk = false;
  wake = () => {};

  /** @param {number} milliseconds at normal speed */
  scale(milliseconds) {
    if (document.hidden) return 0;
    const speed = Math.min(SPEEDS[recall("speed")] ?? 1, this.brisk ? SPEEDS.fast : Infinity);
    return milliseconds * speed * (this.hurried ? HURRIED : 1);
  }

  /** With reduced motion the steps keep their pauses, but nothing glides. @param {number} milliseconds */
  movement(milliseconds) {
    return document.documentElement.classList.contains("still") ? 0 : this.scale(milliseconds);
  }

  /** @param {number} milliseconds @returns {Promise<void>} */
  async pause(milliseconds) {
    const wait = this.scale(milliseconds);
    if (!wait) return;
    await new Promise((resolve) => {
      this.wake = () => resolve(null);
      setTimeout(this.wake, wait);
    });
  }

  /** @param {number} queued */
  hurry(queued) {
    if (queued && !this.hurried) this.wake();
    this.hurried = queued;
  }

  next() {
    this.hurried = Math.max(0, this.hurried - 1);
  }
}
