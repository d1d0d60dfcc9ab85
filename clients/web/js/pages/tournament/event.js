/** One tournament, live. */

import { frame, setTitle } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { navigate } from "../../app/router.js";
import { shareBox } from "../../app/share.js";
import { clockText, rulesSummary } from "../../game/rules.js";
import { nothingYet, section } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { on, request, tell, welcome } from "../../net/connection.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { actions, nextText } from "./actions.js";
import { pairingList } from "./pairings.js";
import { projector } from "./projector.js";
import {
  entrantList,
  scoringNote,
  standingsTable,
  standingsTitle,
  stillIn,
  winners,
} from "./standings.js";
import { playersText, progressText, roundName, systemName, waitText } from "./words.js";

/** @import { Welcome } from "../../net/types.js" */
/** @import { Tournament } from "./types.js" */
/** @typedef {(view: Tournament, greeting: Welcome) => void} Draw */

const t = strings("tournament.event");

/** Rooms that this tab has reached. Somebody who comes back for the standings may stay. */
const reached = new Set();
on("snapshot", ({ room, view }) => view.you !== null && reached.add(room));

/** @param {HTMLElement} root @param {string} code */
export function showEvent(root, code) {
  const projecting = new URLSearchParams(location.search).has("projector");
  const body = h("div", { class: "page-body" });
  frame(root, t("title")).append(body);
  const screen = projecting ? projector(root, body, code) : page(root, body, code);
  const follow = () => request("follow", { tournament: code });
  const stops = [
    on("tournament", async ({ tournament, view }) => {
      if (tournament !== code) return;
      setTitle(view.name);
      screen.draw(view, await welcome());
      const due = !projecting && view.your_room && !reached.has(view.your_room);
      // The address changes at once, while the table's module is still on its way.
      if (due && location.pathname.startsWith("/e/")) navigate(`/r/${view.your_room}`);
    }),
    load(body, follow, () => {}, { missing: t("missing") }).stop,
    () => tell("unfollow"),
    screen.stop,
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** @param {HTMLElement} root @param {HTMLElement} body @param {string} code */
function page(root, body, code) {
  /** @type {Tournament} */
  let view;
  /** @type {Welcome} */
  let greeting;
  /** The round that the reader chose, or 0 to keep up with play. */
  let chosen = 0;
  const act = actions(code, () => view);
  const live = h("div", { class: "page-body" });
  const shareTitle = h("span");

  function layOut() {
    const heading = root.querySelector("h1");
    if (heading) fill(heading, h("bdi", null, view.name));
    const invite = shareBox({ path: `/e/${code}`, code, text: t("share text") });
    const terms = termsOf(view, greeting);
    fill(body, live, h("div", { class: "page-columns" }, section(shareTitle, invite), terms));
  }

  function head() {
    const csv = { href: `/e/${code}/standings.csv`, download: `koikoi-${code}.csv` };
    const facts = [systemName(view.system), playersText(stillIn(view).length)].join(" · ");
    return h(
      "div",
      { class: "panel banner event-head" },
      h(
        "div",
        { class: "stack" },
        h("p", { class: "muted" }, facts),
        h(
          "div",
          { role: "status" },
          h("h2", null, progressText(view)),
          h("p", null, nextText(view)),
        ),
      ),
      h(
        "div",
        { class: "row" },
        act.buttons(),
        h("a", { class: "button", href: `/e/${code}?projector` }, icon("eye"), t("projector")),
        view.status !== "open" && h("a", { class: "button", ...csv }, icon("download"), t("csv")),
      ),
    );
  }

  function entrants() {
    if (!stillIn(view).length) return nothingYet(["6b", "9b", "10b"], t("nobody"));
    return entrantList(view, greeting.player, view.organiser ? act.removeButton : undefined);
  }

  /** @param {number} round @param {number} shown */
  function roundButton(round, shown) {
    const onclick = () => {
      chosen = round === view.round ? 0 : round;
      drawLive();
    };
    const state = { "aria-label": roundName(round), "aria-pressed": round === shown };
    return h("button", { "data-key": `round ${round}`, ...state, onclick }, round);
  }

  function results() {
    const shown = chosen || view.round;
    const rounds = view.pairings.map((_, index) => roundButton(index + 1, shown));
    return h(
      "div",
      { class: "event-columns" },
      section(standingsTitle(), standingsTable(view, greeting.player), scoringNote(view)),
      section(
        t("pairings"),
        h("div", { class: "number-buttons", role: "group", "aria-label": t("pairings") }, rounds),
        pairingList(view, shown, greeting.player),
      ),
    );
  }

  function drawLive() {
    const { status, organiser } = view;
    fill(shareTitle, t(status === "open" ? "invite" : "share"));
    redraw(
      live,
      head(),
      status === "over" && winners(view),
      status === "open" ? section(t("players"), entrants()) : results(),
      status === "running" && organiser && section(t("manage"), entrants()),
    );
  }

  /** @type {Draw} */
  const draw = (latest, welcomed) => {
    [view, greeting] = [latest, welcomed];
    if (!live.isConnected) layOut();
    drawLive();
  };
  return { draw, stop() {} };
}

/** @param {Tournament} view @param {Welcome} greeting */
function termsOf(view, { presets }) {
  const facts = [
    [t("system"), systemName(view.system)],
    [t("clock"), clockText(view.clock)],
    [t("wait"), waitText(view.wait)],
  ].map(([name, value]) => h("div", null, h("dt", null, name), h("dd", null, value)));
  return section(t("terms"), h("dl", { class: "facts" }, facts), rulesSummary(view.rules, presets));
}
