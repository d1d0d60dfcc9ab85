/** Everything that can be looked up or done during a match, apart from moves. */

import { scoreSheet } from "../board/scores.js";
import { request } from "../connection.js";
import { confirmed, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { strings } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { complain } from "../notices.js";
import { recordLink } from "../record-link.js";
import { clockText, rulesSummary } from "../rules.js";
import { openSettings } from "../settings.js";
import { shareBox } from "../share.js";

/** @import { Icon } from "../icons.js" */
/** @import { Table } from "./table.js" */

const t = strings({
  menu: ["Menu", "メニュー"],
  sheet: ["Score sheet", "得点表"],
  progress: ["Yaku progress", "役の進み具合"],
  learn: ["How to play", "遊び方"],
  rules: ["Room rules", "この部屋のルール"],
  clock: ["Time for each move: {time}", "1手の持ち時間：{time}"],
  settings: ["Settings", "設定"],
  invite: ["Invite to watch", "観戦に招待"],
  watchers: ["{n} watching", "観戦 {n}人"],
  home: ["Start screen", "トップへ"],
  tournament: ["Tournament", "大会のページ"],
  resign: ["Resign", "投了する"],
  sure: ["You will lose this match.", "この対局は負けになります。"],
  keys: [
    "Keys: arrows and Space pick cards. Enter plays a sensible card, or stops. K calls koi-koi. H asks for a hint against the CPU.",
    "キー操作：矢印とスペースで札を選びます。Enterでおまかせの1手、またはあがり。Kでこいこい。HでCPU戦のヒント。",
  ],
});

/** The buttons at the top right. Narrow boards keep only the menu, which has them all. @param {Table} table */
export function toolButtons(table) {
  const { room, board } = table;

  async function learn() {
    const { learnPanel } = await import("../pages/learn.js");
    openDialog(t("learn"), await learnPanel(table.view), { wide: true });
  }

  function sheet() {
    openDialog(t("sheet"), scoreSheet(board.view ?? table.view, table.view.players));
  }

  function rules() {
    const { rules, clock } = table.view;
    openDialog(t("rules"), [
      h("p", { class: "muted" }, t("clock", { time: clockText(clock) })),
      rulesSummary(rules, table.welcome.presets, { open: true }),
    ]);
  }

  async function resign() {
    if (await confirmed(t("resign"), t("sure"), t("resign"))) await request("resign", { room });
  }

  function menu() {
    const { you, status, tournament, watchers, commitment } = table.view;
    /** @param {Icon} name @param {string} label @param {() => unknown} action */
    const item = (name, label, action) => {
      const onclick = async () => {
        dialog.close();
        await Promise.resolve(action()).catch(complain);
      };
      return h("button", { class: "button", onclick }, icon(name), label);
    };
    const link = (/** @type {string} */ href, /** @type {string} */ label) =>
      h("a", { class: "button", href }, icon("home"), label);
    const dialog = openDialog(t("menu"), [
      h(
        "div",
        { class: "choices items" },
        item("sheet", t("sheet"), sheet),
        item("yaku", t("progress"), () => board.openProgress(you ?? 0)),
        item("book", t("learn"), learn),
        item("check", t("rules"), rules),
        item("settings", t("settings"), openSettings),
        item("eye", t("invite"), () =>
          openDialog(t("invite"), shareBox({ path: `/r/${room}?watch` })),
        ),
        recordLink(room, "short"),
        tournament ? link(`/e/${tournament}`, t("tournament")) : link("/", t("home")),
        you !== null && status === "playing" && item("flag", t("resign"), resign),
      ),
      watchers > 0 && h("p", { class: "muted" }, t("watchers", { n: watchers })),
      commitment && table.shuffle.line(),
      h("p", { class: "muted keys" }, t("keys")),
    ]);
  }

  return [
    h(
      "span",
      { class: "shortcuts" },
      iconButton("sheet", t("sheet"), sheet),
      iconButton("book", t("learn"), () => learn().catch(complain)),
      iconButton("settings", t("settings"), openSettings),
    ),
    iconButton("menu", t("menu"), menu),
  ];
}
