/** Your name, rating, results and data. */

import { cpuFace, LEVELS } from "../../app/cpus.js";
import { frame } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { nameForm } from "../../app/name-field.js";
import { notify } from "../../app/notices.js";
import { playerName } from "../../app/players.js";
import { pushOffer } from "../../app/push-offer.js";
import { ratingFigure } from "../../game/ranking.js";
import { fan, section } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { request, welcome } from "../../net/connection.js";
import { fill, h, styles } from "../../ui/dom.js";
import { dataSection } from "./data.js";
import { deviceSections } from "./devices.js";
import { historySection } from "./history.js";

/** @import { Profile } from "../../net/types.js" */

styles("pages/you");

const t = strings("you.page");

/** @param {HTMLElement} root */
export function show(root) {
  const body = frame(root, t("title")).appendChild(h("div", { class: "page-body" }));
  const ask = () => Promise.all([request("profile"), welcome()]);
  let stopDevices = () => {};
  // Drawn once, so that a reconnect does not wipe a name that is being typed.
  const loader = load(
    body,
    ask,
    ([reply, greeting]) => {
      const profile = /** @type {Profile} */ (reply);
      const devices = deviceSections();
      stopDevices = devices.stop;
      const notices = section(t("notices"), pushOffer({ lasting: true }));
      fill(
        body,
        identity(profile, greeting.player),
        historySection(profile, greeting),
        section(t("cpu"), h("div", { class: "cpu-results" }, cpuResults(profile))),
        h("div", { class: "page-columns" }, devices.elements, notices, dataSection()),
      );
    },
    { once: true },
  );
  return () => {
    loader.stop();
    stopDevices();
  };
}

/** @param {Profile} profile @param {string} player */
function identity({ name, rating, rated_games: games, provisional }, player) {
  const figure = ratingFigure({ rating, games, provisional });
  if (rating !== null) figure.append(h("a", { href: `/p/${player}` }, t("public")));
  const form = nameForm({ name, action: t("save") }, () => notify(t("saved")));
  return h("div", { class: "panel banner identity" }, fan(["3a", "9a", "8a"]), form, figure);
}

/** @param {Profile} profile */
function cpuResults({ cpu }) {
  return LEVELS.map((level) => {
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
      h("h3", null, cpuFace(level), playerName({ name: "", cpu: level }), " ", rate),
      h("div", { class: "tally-bar" }, shares),
      h("p", { class: "small-print" }, played ? t("tally", tally) : t("unplayed")),
    );
  });
}
