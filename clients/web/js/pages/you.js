/** Your name, rating, results and data. */

import { request, welcome } from "../connection.js";
import { fill, h, styles } from "../dom.js";
import { frame } from "../frame.js";
import { strings } from "../i18n.js";
import { notify } from "../notices.js";
import { levelName } from "../players.js";
import { load } from "./loading.js";
import { nameForm } from "./name-form.js";
import { fan, section } from "./sections.js";
import { dataSection, deviceSection } from "./you/data.js";
import { historySection } from "./you/history.js";

/** @import { Profile } from "./types.js" */

await styles("pages/sections", "pages/rooms", "pages/you");

const t = strings({
  title: ["You", "マイページ"],
  save: ["Save", "保存"],
  saved: ["Name saved", "名前を保存しました"],
  rating: ["Rating", "レート"],
  rated: ["after {n} rated {n|match|matches}", "レート戦 {n}局"],
  unrated: ["Play a quick match to get one", "クイック対戦をするとつきます"],
  cpu: ["Against the CPU", "CPUとの成績"],
  tally: ["{won} won · {drawn} drawn · {lost} lost", "{won}勝 {lost}敗 {drawn}分"],
  unplayed: ["Not played yet", "未対局"],
});

/** @param {HTMLElement} root */
export function show(root) {
  const body = frame(root, t("title")).appendChild(h("div", { class: "page-body" }));
  const ask = () => Promise.all([request("profile"), welcome()]);
  // Drawn once, so that a reconnect does not wipe a name that is being typed.
  const loader = load(
    body,
    ask,
    ([reply, greeting]) => {
      const profile = /** @type {Profile} */ (reply);
      fill(
        body,
        identity(profile),
        section(t("cpu"), h("div", { class: "cpu-results" }, cpuResults(profile))),
        historySection(profile, greeting),
        h("div", { class: "page-columns" }, deviceSection(), dataSection()),
      );
    },
    { once: true },
  );
  return loader.stop;
}

/** @param {Profile} profile */
function identity({ name, rating, rated_games }) {
  return h(
    "div",
    { class: "panel banner identity" },
    fan(["3a", "9a", "8a"]),
    nameForm({ name, action: t("save") }, () => notify(t("saved"))),
    h(
      "p",
      { class: "your-rating" },
      h("a", { href: "/ratings" }, t("rating")),
      h("b", null, rating === null ? "—" : Math.round(rating)),
      rating === null ? t("unrated") : t("rated", { n: rated_games }),
    ),
  );
}

/** @param {Profile} profile */
function cpuResults({ cpu }) {
  return ["easy", "normal", "hard"].map((level) => {
    const tally = cpu[level] ?? { won: 0, drawn: 0, lost: 0 };
    const played = tally.won + tally.drawn + tally.lost;
    const shares = /** @type {const} */ (["won", "drawn", "lost"]).map((result) => {
      const share = h("span", { class: result });
      share.style.flexGrow = `${tally[result]}`;
      return share;
    });
    const rate = played > 0 && h("b", null, `${Math.round((100 * tally.won) / played)}%`);
    return h(
      "div",
      { "data-level": level },
      h("h3", null, levelName(level), " ", rate),
      h("div", { class: "tally-bar" }, shares),
      h("p", { class: "small-print" }, played ? t("tally", tally) : t("unplayed")),
    );
  });
}
