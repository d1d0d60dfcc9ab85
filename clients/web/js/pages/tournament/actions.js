/** What an entrant can do, the organiser's next step, and what each should expect. */

import { nameForm } from "../../app/name-field.js";
import { complain } from "../../app/notices.js";
import { paragraph, strings } from "../../i18n/i18n.js";
import { request, welcome } from "../../net/connection.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { medallists, stillIn } from "./standings.js";
import { waitText } from "./words.js";

/** @import { Tournament } from "./types.js" */

const t = strings("tournament.actions");

/** A shorter pause between rounds is over before anybody could cut it short. */
const BREAK = 60;

/** @param {Tournament} view */
const isLastRound = ({ round, rounds }) => round === rounds;

/** @param {Tournament} view @param {string} you */
export function nextText(view, you) {
  if (view.your_room) return t("table ready");
  if (view.cancelled) return t("cancelled");
  if (view.status === "over") return t(medallists(view).length ? "over" : "no winner");
  if (view.removed) return t("removed");
  if (view.status === "running") {
    if (view.may_return) return t("away");
    if (!view.entered && view.entries && !view.organiser) return t("late");
    if (!view.entered) return view.pairings.at(-1)?.some(({ done }) => !done) && t("watching");
    const free = view.pairings.at(-1)?.some(({ room, winner }) => !room && winner === you);
    return paragraph([...(free ? [t("bye")] : []), t(isLastRound(view) ? "last" : "between")]);
  }
  if (view.organiser && stillIn(view).length < 2) return t("too few");
  if (view.organiser) return t(view.starts ? "starts itself" : "yours to start");
  if (view.entered) return t("entered");
  return t(view.entries ? "invited" : "too late");
}

/** @param {string} room */
export const tableLink = (room) => h("a", { class: "button gold", href: `/r/${room}` }, t("table"));

/**
 * A button may outlive the view that it was drawn from, so it asks `latest` when pressed.
 * @param {string} tournament
 * @param {() => Tournament} latest
 */
export function actionButtons(tournament, latest) {
  async function enter() {
    const { name } = await welcome();
    if (document.querySelector("dialog[open]")) return;
    const { wait, rated } = latest();
    const dialog = openDialog(t("enter title"), [
      rated && h("p", null, t("rated")),
      h("p", { class: "muted" }, t("enter text", { wait: waitText(wait) })),
      nameForm({ name, action: t("enter"), needed: true }, async () => {
        await request("enter", { tournament });
        dialog.close();
      }),
    ]);
    dialog.querySelector("input")?.focus();
  }

  async function start() {
    const title = t("start title", { n: stillIn(latest()).length });
    const text = t(latest().late ? "start late" : "start text");
    if (await confirmed(title, text, t("start now"))) await request("start", { tournament });
  }

  async function withdraw() {
    const view = latest();
    const warning = paragraph([
      ...(view.your_room ? [t("withdraw table")] : []),
      t(isLastRound(view) ? "withdraw for good" : "withdraw text"),
    ]);
    const harmless = view.status === "open" && !view.closed;
    const text = view.status === "open" ? t("withdraw closed") : warning;
    if (harmless || (await confirmed(t("withdraw title"), text, t("withdraw")))) {
      await request("withdraw", { tournament });
    }
  }

  const rejoin = () => request("enter", { tournament });
  const resume = () => request("arrange", { tournament, paused: false });

  /**
   * @param {"enter" | "rejoin" | "start" | "resume" | "withdraw"} key
   * @param {() => Promise<unknown>} act
   */
  const button = (key, act, style = "", disabled = false) => {
    const onclick = () => act().catch(complain);
    return h("button", { class: `button ${style}`, "data-key": key, disabled, onclick }, t(key));
  };

  const view = latest();
  const { organiser, entered, your_room, due } = view;
  const open = view.status === "open";
  const playsOn = view.status !== "over" && (your_room || !isLastRound(view));
  const held = view.paused || (due && view.pause >= BREAK && due - Date.now() > 15_000);
  const mayEnter = view.entries && !entered && !view.removed && !view.may_return;
  return [
    your_room && tableLink(your_room),
    organiser && open && button("start", start, "gold", stillIn(view).length < 2),
    organiser && Boolean(held) && button("resume", resume, your_room ? "" : "gold"),
    mayEnter && button("enter", enter, organiser ? "" : "gold"),
    view.may_return && button("rejoin", rejoin, "gold"),
    entered && Boolean(playsOn) && button("withdraw", withdraw),
  ];
}
