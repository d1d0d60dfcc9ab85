/** What an entrant and the organiser can do, and what each should expect next. */

import { request, welcome } from "../../connection.js";
import { confirmed, openDialog } from "../../dialog.js";
import { h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { iconButton } from "../../icons.js";
import { complain } from "../../notices.js";
import { playerText } from "../../players.js";
import { nameForm } from "../name-form.js";
import { stillIn } from "./standings.js";
import { waitText } from "./words.js";

/** @import { Standing, Tournament } from "../types.js" */

const t = strings({
  enter: ["Enter", "参加する"],
  "enter title": ["Enter the tournament", "大会に参加する"],
  "enter text": [
    "When a round begins you have {wait} to reach your table. A player who does not come loses that match, and is withdrawn until they rejoin.",
    "各回戦の開始から{wait}以内に着席してください。来なかった場合は不戦敗となり、復帰するまで棄権として扱われます。",
  ],
  withdraw: ["Withdraw", "棄権する"],
  "withdraw title": ["Withdraw from the tournament?", "大会を棄権しますか？"],
  "withdraw text": [
    "A match in play is still finished, and results so far stand. You can rejoin for a later round.",
    "対局中の試合は最後まで行い、これまでの成績は残ります。あとの回戦から復帰することもできます。",
  ],
  rejoin: ["Rejoin", "復帰する"],
  away: [
    "You are withdrawn. Rejoin to be paired in the next round.",
    "棄権中です。復帰すると、次の回戦から組み合わせに入ります。",
  ],
  remove: ["Remove", "外す"],
  "remove name": ["Remove {name}", "{name}を外す"],
  "remove title": ["Remove this player?", "この参加者を外しますか？"],
  "before start": [
    "{name} can enter again until the start.",
    "{name}は開始前ならもう一度参加できます。",
  ],
  "after start": [
    "There is no way back in. A match in play is still finished, and results so far stand.",
    "再参加はできません。対局中の試合は最後まで行い、これまでの成績は残ります。",
  ],
  start: ["Start the tournament", "大会を開始する"],
  "start title": ["Start with {n} players?", "{n}人で開始しますか？"],
  "start text": [
    "Entries close, and everybody is taken to their first table.",
    "参加受付を締め切り、全員を最初の対局に案内します。",
  ],
  "start now": ["Start", "開始する"],
  table: ["Go to your table", "対局へ進む"],
  "table ready": ["Your match is on.", "あなたの対局が始まっています。"],
  "too few": ["It takes at least two players to start.", "開始には2人以上の参加が必要です。"],
  "yours to start": ["Start when everybody has entered.", "全員がそろったら開始してください。"],
  invited: [
    "Enter now: there is no joining after the start.",
    "開始後の参加はできません。お早めにどうぞ。",
  ],
  entered: [
    "You are in. Keep this page open, and it will take you to your table.",
    "参加を受け付けました。このページを開いたままにすると、自動で対局に進みます。",
  ],
  between: [
    "Keep this page open. When the other tables finish, it takes you to your next match.",
    "このページを開いたままお待ちください。ほかの対局が終わると、自動で次の対局に進みます。",
  ],
  last: [
    "You have played your last match. Others are finishing theirs.",
    "あなたの対局はすべて終わりました。ほかの対局の終了をお待ちください。",
  ],
  watching: ["Choose a table to watch it live.", "対局を選ぶと観戦できます。"],
  over: [
    "Every match is played. Choose one to replay it.",
    "すべての対局が終わりました。対局を選ぶと再生できます。",
  ],
});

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
