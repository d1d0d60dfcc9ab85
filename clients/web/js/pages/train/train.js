/** The place to get good: the daily deal, puzzles, practice and progress. */

import { frame } from "../../app/frame.js";
import { opponentButtons } from "../../game/practice.js";
import { section } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { h, styles } from "../../ui/dom.js";
import { dailyPanel } from "./daily.js";
import { progressPanels } from "./progress.js";
import { showPuzzles } from "./puzzles.js";

styles("pages/train");

const t = strings("train.page");

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function show(root, { page }) {
  if (page === "puzzles") return showPuzzles(root);
  const daily = dailyPanel();
  const progress = progressPanels();
  const practice = section(
    t("practice"),
    h("p", { class: "muted" }, t("practice text")),
    opponentButtons(() => ({ rules: { months: 3 } })),
  );
  frame(root, t("title")).append(
    daily.element,
    h("div", { class: "page-columns" }, progress.puzzles, practice),
    progress.element,
  );
  return () => {
    daily.stop();
    progress.stop();
  };
}
