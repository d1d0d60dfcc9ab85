/** Your name, rating, results and data. */

import { frame } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { nameForm } from "../../app/name-form.js";
import { notify } from "../../app/notices.js";
import { levelName } from "../../app/players.js";
import { fan, section } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { request, welcome } from "../../net/connection.js";
import { fill, h, styles } from "../../ui/dom.js";
import { dataSection, deviceSection } from "./data.js";
import { historySection } from "./history.js";

/** @import { Profile } from "../../net/types.js" */

styles("pages/you");

const t = strings("you.page");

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
