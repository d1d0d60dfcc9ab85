/** The start screen. */

import { setTitle, settingsButton, siteLinks } from "../../app/frame.js";
import { playerName } from "../../app/players.js";
import { cardPicture } from "../../game/cards.js";
import { strings } from "../../i18n/i18n.js";
import { on, tell, welcome } from "../../net/connection.js";
import { fill, h, styles } from "../../ui/dom.js";
import { icon, iconButton } from "../../ui/icons.js";
import { enterRoom, onePlayerForm, twoPlayerForm } from "./forms.js";

/** @import { Message } from "../../net/types.js" */

styles("pages/start");

const t = strings("start.page");

const BRIGHTS = ["11a", "3a", "1a", "8a", "12a"];

function hero() {
  const cards = BRIGHTS.map((card, index) => {
    const element = h("div", { class: "card" }, cardPicture(card));
    element.style.setProperty("--index", `${index - 2}`);
    return element;
  });
  return h(
    "div",
    { class: "hero" },
    h("div", { class: "fan no-marks", "aria-hidden": true }, h("i"), h("i"), h("i"), cards),
    h("h1", null, h("span", { lang: "ja" }, "こいこい"), " ", h("small", null, t("game"))),
    h("p", null, t("tagline")),
  );
}

/** @param {"one" | "two" | "lesson"} key @param {string} seal @param {() => void} onclick */
function door(key, seal, onclick) {
  return h(
    "button",
    { class: `door ${key}`, onclick },
    h("span", { class: "seal", "aria-hidden": true }, seal),
    h("span", null, h("b", null, t(key)), h("small", null, t(`${key} note`))),
    icon("next"),
  );
}

/** @param {Message} card a room card */
function resumeLink({ room, players, you }) {
  const other = playerName(players[1 - you], 1 - you);
  return h("a", { class: "button resume", href: `/r/${room}` }, t("resume"), " · ", other);
}

/** @param {HTMLElement} root */
export function show(root) {
  setTitle();
  const running = h("div", { class: "stack running" });
  const menu = h("div", { class: "menu stack" });
  const main = h("main", { class: "start" }, hero(), menu);

  function showDoors() {
    main.classList.remove("choosing");
    fill(
      menu,
      running,
      door("one", "壱", () => showForm("one")),
      door("two", "弐", () => showForm("two")),
      door("lesson", "習", () => enterRoom(menu, "create", { lesson: "first-month" })),
    );
  }

  /** @param {"one" | "two"} key */
  async function showForm(key) {
    const form = (key === "one" ? onePlayerForm : twoPlayerForm)(await welcome());
    const back = iconButton("back", t("back"), () => {
      showDoors();
      menu.querySelector("button")?.focus();
    });
    const title = h("h2", { tabindex: -1 }, t(key));
    fill(menu, h("div", { class: "panel stack" }, h("div", { class: "row" }, back, title), form));
    main.classList.add("choosing");
    title.focus();
  }

  showDoors();
  fill(
    root,
    h("header", { class: "corner" }, settingsButton()),
    main,
    h("footer", null, siteLinks()),
  );
  root.classList.add("start-page");

  // One look at the lobby is enough to offer the way back to a running match.
  const stop = on("lobby", ({ yours }) => {
    tell("unfollow");
    const playing = yours.filter((/** @type {Message} */ { status }) => status === "playing");
    fill(running, playing.slice(0, 2).map(resumeLink));
  });
  tell("lobby");
  return () => {
    stop();
    tell("unfollow");
  };
}
