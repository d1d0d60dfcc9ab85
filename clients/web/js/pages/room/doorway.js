/** A room before its table: the invitation, the wait, and the ways that it can come to nothing. */

import { frame } from "../../app/frame.js";
import { nameField } from "../../app/name-field.js";
import { complain } from "../../app/notices.js";
import { playerName, playerText } from "../../app/players.js";
import { shareBox } from "../../app/share.js";
import { cardPicture } from "../../game/cards.js";
import { clockText, rulesSummary } from "../../game/rules.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";

/** @import { Player, View } from "../../net/match.js" */
/** @import { Message, Welcome } from "../../net/types.js" */
/** @import { Child } from "../../ui/types.js" */

const t = strings("room.doorway");

/** @param {HTMLElement} root @param {string} title @param {...Child} content */
function doorway(root, title, ...content) {
  const main = frame(root, title);
  main.classList.add("doorway");
  main.append(h("div", { class: "panel stack" }, content));
}

/** @param {Pick<View, "rules" | "clock">} room @param {Welcome} welcome */
function terms({ rules, clock }, { presets }) {
  const time = h("p", { class: "muted" }, t("clock", { time: clockText(clock) }));
  return h("div", { class: "terms" }, time, rulesSummary(rules, presets));
}

/** @param {(string | null)[]} cards */
function ornament(cards) {
  const faces = cards.map((card) => h("span", { class: "card" }, cardPicture(card)));
  return h("div", { class: "ornament no-marks", "aria-hidden": true }, faces);
}

/** @param {string} code */
const tournamentLink = (code) => h("a", { class: "button", href: `/e/${code}` }, t("tournament"));
const homeLink = () => h("a", { class: "button", href: "/" }, t("home"));

/** @param {HTMLElement} root @param {Message} peek @param {Welcome} welcome @param {(role: "sit" | "watch") => void} choose */
export function showPreview(root, { players, rules, clock }, welcome, choose) {
  const seat = players.findIndex((/** @type {Player | null} */ player) => player);
  const name = nameField(welcome);
  const form = h(
    "form",
    { class: "stack" },
    name.element,
    h("button", { class: "button gold" }, t("sit")),
    h("button", { class: "button", type: "button", onclick: () => choose("watch") }, t("watch")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    name.save().then(() => choose("sit"), complain);
  };
  const host = h("p", null, t.nodes("host", { name: playerName(players[seat]) }));
  doorway(
    root,
    t("invited"),
    ornament(["7a", "10a", "6a"]),
    host,
    terms({ rules, clock }, welcome),
    form,
  );
}

/** The opponent's seat, if it is taken but they are not in the room; else null. @param {View} view */
export function awaitedSeat({ kind, you, players, present }) {
  return kind === "friend" && you !== null && players[1 - you] && !present[1 - you]
    ? 1 - you
    : null;
}

/** @param {HTMLElement} root @param {string} room @param {View} view @param {Welcome} welcome @param {() => void} cancel */
export function showWaiting(root, room, view, welcome, cancel) {
  const seated = view.you !== null;
  const open = view.kind === "quick" ? "seek" : "invite";
  const awaited = awaitedSeat(view);
  const full = awaited === null ? "wait" : "absent";
  const state = seated && view.players.includes(null) ? open : full;
  const name = awaited === null ? "" : playerText(view.players[awaited], awaited);
  doorway(
    root,
    t(state),
    state !== "invite" && ornament([null, null, null]),
    h("p", { role: "status" }, t(`${state} note`, { name })),
    state === "invite" && shareBox({ path: `/r/${room}`, code: room, text: t("message") }),
    terms(view, welcome),
    view.tournament
      ? tournamentLink(view.tournament)
      : seated && h("button", { class: "button quiet", onclick: cancel }, t("cancel")),
  );
  root.querySelector(".ornament")?.classList.add("waiting");
}

/**
 * @param {HTMLElement} root @param {(() => void) | null} seekAgain @param {string | null} tournament
 * @param {"cancelled note" | "host left"} [why]
 */
export function showCancelled(root, seekAgain, tournament, why = "cancelled note") {
  const again = seekAgain && h("button", { class: "button gold", onclick: seekAgain }, t("again"));
  const back = tournament && tournamentLink(tournament);
  doorway(root, t("cancelled"), h("p", null, t(why)), again, back || homeLink());
}

/** @param {HTMLElement} root */
export function showMissing(root) {
  doorway(root, t("missing"), ornament(["11d"]), h("p", null, t("missing note")), homeLink());
}
