/** What an entrant and the organiser can do, and what each should expect next. */

import { nameForm } from "../../app/name-field.js";
import { complain } from "../../app/notices.js";
import { playerText } from "../../app/players.js";
import { strings } from "../../i18n/i18n.js";
import { request, welcome } from "../../net/connection.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { stillIn } from "./standings.js";
import { waitText } from "./words.js";

/** @import { Standing, Tournament } from "./types.js" */

const t = strings("tournament.actions");

/** @param {Tournament} view */
export function nextText(view) {
  if (view.your_room) return t("table ready");
  if (view.status === "over") return t("over");
  if (view.status === "running") {
    if (!view.entered) return t(view.may_return ? "away" : "watching");
    return t(view.round === view.rounds ? "last" : "between");
  }
  if (view.organiser) return t(stillIn(view).length < 2 ? "too few" : "yours to start");
  return t(view.entered ? "entered" : "invited");
}

/** @param {string} room */
export const tableLink = (room) => h("a", { class: "button gold", href: `/r/${room}` }, t("table"));

/**
 * A button may outlive the view that it was drawn from, so it asks `latest` when pressed.
 * @param {string} tournament
 * @param {() => Tournament} latest
 */
export function actions(tournament, latest) {
  async function enter() {
    const { name } = await welcome();
    const dialog = openDialog(t("enter title"), [
      h("p", { class: "muted" }, t("enter text", { wait: waitText(latest().wait) })),
      nameForm({ name, action: t("enter"), needed: true }, async () => {
        await request("enter", { tournament });
        dialog.close();
      }),
    ]);
    dialog.querySelector("input")?.focus();
  }

  async function rejoin() {
    await request("enter", { tournament });
  }

  async function start() {
    const title = t("start title", { n: stillIn(latest()).length });
    if (await confirmed(title, t("start text"), t("start now"))) {
      await request("start", { tournament });
    }
  }

  async function withdraw() {
    const harmless = latest().status === "open";
    if (harmless || (await confirmed(t("withdraw title"), t("withdraw text"), t("withdraw")))) {
      await request("withdraw", { tournament });
    }
  }

  /** @param {Standing} row */
  async function remove(row) {
    const name = playerText(row);
    const open = latest().status === "open";
    const text = open ? t("before start", { name }) : `${name}: ${t("after start")}`;
    if (await confirmed(t("remove title"), text, t("remove"))) {
      await request("withdraw", { tournament, player: row.player });
    }
  }

  /** @param {"enter" | "rejoin" | "start" | "withdraw"} key @param {() => Promise<void>} act */
  const button = (key, act, style = "", disabled = false) => {
    const onclick = () => act().catch(complain);
    return h("button", { class: `button ${style}`, "data-key": key, disabled, onclick }, t(key));
  };

  return {
    buttons() {
      const view = latest();
      const open = view.status === "open";
      return [
        view.your_room && tableLink(view.your_room),
        open && view.organiser && button("start", start, "gold", stillIn(view).length < 2),
        open && !view.entered && button("enter", enter, view.organiser ? "" : "gold"),
        view.may_return && button("rejoin", rejoin, "gold"),
        view.status !== "over" && view.entered && button("withdraw", withdraw),
      ];
    },
    /** @param {Standing} row */
    removeButton(row) {
      const label = t("remove name", { name: playerText(row) });
      const element = iconButton("close", label, () => remove(row).catch(complain));
      element.dataset.key = `remove ${row.player}`;
      return element;
    },
  };
}
