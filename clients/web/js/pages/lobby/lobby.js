/** Your games, open challenges, games to watch and your tournaments, all live. */

import { frame } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { complain } from "../../app/notices.js";
import { navigate } from "../../app/router.js";
import { monthEmblem, roomParts, scoreLine, terms, whoPlays } from "../../game/room-list.js";
import { clockChoice, rulesForm } from "../../game/rules.js";
import { nothingYet, section } from "../../game/sections.js";
import { tournamentList } from "../../game/tournament-list.js";
import { strings } from "../../i18n/i18n.js";
import { on, request, tell, welcome } from "../../net/connection.js";
import { recall } from "../../storage.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";

/** @import { Message, RoomCard, Welcome } from "../../net/types.js" */
/** @import { Child } from "../../ui/types.js" */

const t = strings("lobby.page");

/** @param {HTMLElement} root */
export function show(root) {
  const body = frame(root, t("title")).appendChild(h("div", { class: "page-body" }));
  const stops = [
    on("lobby", async (lobby) => redraw(body, sections(lobby, (await welcome()).presets))),
    load(
      body,
      () => request("lobby"),
      () => {},
    ).stop,
    () => tell("unfollow"),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** @param {Message} lobby @param {Welcome["presets"]} presets */
function sections({ yours, open, live, tournaments }, presets) {
  /** @param {RoomCard[]} cards @param {Child} otherwise */
  const list = (cards, otherwise) =>
    cards.length ? h("ul", { class: "rooms" }, cards.map(row)) : otherwise;
  const row = (/** @type {RoomCard} */ card) => roomRow(card, presets);
  const others = (/** @type {RoomCard[]} */ cards) => cards.filter(({ you }) => you === null);
  const start = h("a", { class: "button gold", href: "/" }, t("start"));
  const post = h("button", { class: "button", "data-key": "post", onclick: challenge }, t("post"));
  return [
    section(t("yours"), list(yours, nothingYet(["1a", "3a", "8a"], t("no yours"), start))),
    h(
      "div",
      { class: "page-columns" },
      section(t("open"), list(others(open), nothingYet(["2a", "4a", "11b"], t("no open"))), post),
      section(t("live"), list(others(live), nothingYet(["7a", "10a", "6a"], t("no live")))),
    ),
    tournaments.length > 0 && section(t("tournaments"), tournamentList(tournaments)),
  ];
}

/** @param {RoomCard} card @param {Welcome["presets"]} presets */
function roomRow(card, presets) {
  const playing = card.status === "playing";
  const call = callToAction(card);
  const parts = roomParts({
    emblem: monthEmblem(card),
    title: whoPlays(card),
    detail: [playing && `${t("month", { n: card.month })} · `, terms(card, presets)],
    end: [
      playing && scoreLine(card),
      h("span", { class: `room-call call-${call.replace(" ", "-")}` }, t(call), icon("next")),
    ],
  });
  return h("li", null, h("a", { class: "room-row", href: `/r/${card.room}` }, parts));
}

/** @param {RoomCard} card */
function callToAction({ status, you, turn }) {
  if (you === null) return status === "waiting" ? "join" : "watch";
  if (status === "waiting") return "waiting";
  return turn === you ? "your turn" : "resume";
}

async function challenge() {
  const rules = rulesForm(await welcome(), recall("rules"));
  /** @type {number | null} */
  let clock = 60;
  const post = h("button", { class: "button gold" }, t("post"));
  const form = h(
    "form",
    { class: "stack" },
    h("p", { class: "muted" }, t("public")),
    rules.element,
    clockChoice(clock, (seconds) => {
      clock = seconds;
    }),
    post,
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    post.disabled = true;
    await request("create", { rules: rules.value(), opponent: "friend", clock, public: true }).then(
      ({ room }) => navigate(`/r/${room}`),
      complain,
    );
    post.disabled = false;
  };
  openDialog(t("post"), form);
}
