/** Your games, open challenges, games to watch and your tournaments, all live. */

import { on, request, tell, welcome } from "../connection.js";
import { openDialog } from "../dialog.js";
import { h, styles } from "../dom.js";
import { frame } from "../frame.js";
import { strings } from "../i18n.js";
import { icon } from "../icons.js";
import { complain } from "../notices.js";
import { navigate } from "../router.js";
import { clockChoice, rulesForm } from "../rules.js";
import { recall } from "../storage.js";
import { load } from "./loading.js";
import { redraw } from "./redraw.js";
import { monthEmblem, roomParts, scoreLine, terms, whoPlays } from "./room-list.js";
import { nothingYet, section } from "./sections.js";
import { tournamentList } from "./tournament/list.js";

/** @import { Child, Message, Welcome } from "../types.js" */
/** @import { RoomCard } from "./types.js" */

await styles("pages/sections", "pages/rooms");

const t = strings({
  title: ["Lobby", "ロビー"],
  yours: ["Your games", "対局中"],
  open: ["Open challenges", "対戦相手を募集中"],
  live: ["Playing now", "観戦できる対局"],
  tournaments: ["Your tournaments", "あなたの大会"],
  "no yours": ["You have no game in progress.", "進行中の対局はありません。"],
  "no open": ["Nobody is waiting. Be the first!", "いま募集している人はいません。"],
  "no live": ["No public game is being played.", "公開中の対局はありません。"],
  start: ["Start a game", "対局を始める"],
  post: ["Post a challenge", "対戦を募集する"],
  public: [
    "Anybody can take the other seat, and anybody can watch.",
    "誰でも相手の席に着くことができ、対局は公開されます。",
  ],
  month: ["Month {n}", "{n}月"],
  "your turn": ["Your turn", "あなたの番"],
  resume: ["Resume", "戻る"],
  waiting: ["Waiting", "相手待ち"],
  join: ["Join", "参加"],
  watch: ["Watch", "観戦"],
});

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
