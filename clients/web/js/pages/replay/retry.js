/** One seat's mistakes again, each as it looked from that seat, until the move is found. */

import { Exercise } from "../../board/exercise.js";
import { moveText } from "../../game/reasons.js";
import { strings } from "../../i18n/i18n.js";
import { fill } from "../../ui/dom.js";

/** @import { Move } from "../../net/match.js" */
/** @import { Decision } from "../../net/study.js" */

const t = strings("replay.retry");

/** The review has valued every move already. @param {Decision} decision @param {Move | null} move */
function judge(decision, move) {
  const { options } = decision;
  const option = options.find((each) => each.move === move);
  if (!option || move === decision.move) return { ...decision, right: false };
  const right = option.verdict === "best" || option.verdict === "close";
  const best = option.verdict === "best" ? option.move : decision.best;
  // The review's reason is about its own best move, which an equal one may not share.
  const reason = best === decision.best ? decision.reason : { key: "equal" };
  const loss = options[0].chance - option.chance;
  const drawback = right ? decision.drawback : null;
  return { ...decision, right, best, reason, drawback, loss, measure: null };
}

/**
 * @param {HTMLElement} root @param {import("./viewing.js").Viewing} viewing @param {number} seat
 * @param {(position: number) => void} leave back to the review, once the history has gone back
 */
export function showRetry(root, { timeline, coach, players }, seat, leave) {
  let index = 0;
  const mistakes = coach.mistakes(seat);
  const left = () => leave(mistakes[index][0]);
  let leaving = false;
  const back = () => {
    if (!leaving) history.back();
    leaving = true;
  };
  const exercise = new Exercise(t("title"), back);

  function pose() {
    const [position, decision] = mistakes[index];
    const { hands, ...seen } = timeline.views[position];
    const legal = decision.options.map(({ move }) => move);
    const next = () => {
      index++;
      pose();
    };
    const isLast = index === mistakes.length - 1;
    fill(exercise.title, t("count", { n: index + 1, all: mistakes.length }));
    exercise.pose({
      view: { ...seen, you: seat, hand: hands?.[seat], legal },
      players,
      recent: timeline.steps[position].events,
      note: t("played", { move: moveText(decision.move) }),
      judge: async (move) => judge(decision, move),
      onward: isLast ? { label: t("done"), run: back } : { label: t("next"), run: next },
    });
  }

  fill(root, exercise.element);
  scrollTo(0, 0);
  pose();
  addEventListener("popstate", left);
  return () => {
    removeEventListener("popstate", left);
    exercise.destroy();
  };
}
