/** Asking for a match's review, which the server queues month by month. */

import { patiently } from "../app/loading.js";
import { strings } from "../i18n/i18n.js";
import { on, tell } from "../net/connection.js";
import { h, styles } from "../ui/dom.js";

/** @import { Review } from "../net/study.js" */

styles("practice");

const t = strings("coach.queue");

/** Enough to use a server's idle cores, and few enough to leave the socket room for more. */
const AT_ONCE = 3;

/**
 * @param {{room?: string}} match without a room, the record that this socket opened last
 * @param {number[]} months
 * @param {AbortSignal} signal gives up the places in the queue
 * @param {{arrived(review: Review): void, queued(ahead: number): void}} listener
 */
export async function askReviews(match, months, signal, { arrived, queued }) {
  const waiting = [...months];
  const wanted = () => !signal.aborted;
  const leave = () => tell("unqueue");
  const stopListening = on("queued", ({ request, ahead }) => {
    if (request === "review" && wanted()) queued(ahead);
  });
  signal.addEventListener("abort", leave);

  async function askInTurn() {
    while (waiting.length && wanted()) {
      const { review } = await patiently("review", { ...match, month: waiting.shift() }, wanted);
      if (wanted()) arrived(review);
    }
  }

  try {
    await Promise.all(Array.from({ length: AT_ONCE }, askInTurn));
  } finally {
    waiting.length = 0;
    signal.removeEventListener("abort", leave);
    stopListening();
  }
}

/** @param {number} done @param {number} all @param {number} ahead other people's jobs */
export function reviewProgress(done, all, ahead) {
  const words = ahead ? t("behind", { n: ahead }) : t("reviewing", { n: done + 1, all });
  return h("label", { class: "reviewing" }, words, h("progress", { max: all, value: done }));
}
