/** Carrying an identity to another device, exporting it and deleting it. */

import { refusedAs, request, useToken } from "../../connection.js";
import { confirmed, openDialog } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { icon } from "../../icons.js";
import { complain, explain, notify } from "../../notices.js";
import { render } from "../../router.js";
import { shareBox } from "../../share.js";
import { remember } from "../../storage.js";
import { section } from "../sections.js";

const t = strings({
  device: ["Another device", "別の端末で遊ぶ"],
  "device text": [
    "There is no account: this browser remembers you. A one-time link brings your name, history and running games to another device.",
    "アカウントはなく、このブラウザがあなたを覚えています。1回限りのリンクで、名前・記録・進行中の対局を別の端末に引き継げます。",
  ],
  make: ["Make a link", "リンクを作る"],
  secret: [
    "Open this on your other device. It works once, within {n} minutes. Whoever opens it can play as you, so keep it to yourself.",
    "別の端末でこのリンクを開いてください。{n}分以内に1回だけ使えます。開いた人はあなたとして対局できるので、ほかの人には見せないでください。",
  ],
  expired: ["This link has expired.", "このリンクは期限切れです。"],
  data: ["Your data", "あなたのデータ"],
  "data text": [
    "Take your profile and all your records as one file, or remove yourself from this server.",
    "プロフィールとすべての棋譜を1つのファイルに書き出せます。このサーバーから削除することもできます。",
  ],
  export: ["Export", "書き出す"],
  delete: ["Delete…", "削除…"],
  sure: ["Delete your data?", "データを削除しますか？"],
  "sure text": [
    "Your name, history and rating will be deleted, and your name taken off stored matches and tournaments. This cannot be undone.",
    "名前・対局の記録・レートを削除し、保存されている対局や大会からもあなたの名前を消します。元には戻せません。",
  ],
  "delete all": ["Delete everything", "すべて削除する"],
  deleted: ["Your data is deleted", "データを削除しました"],
  playing: [
    "Nothing was deleted: finish or resign your games with other people first.",
    "削除していません。先に進行中の対人戦を終えるか、投了してください。",
  ],
});

export function deviceSection() {
  const onclick = () => request("link").then(showLink, complain);
  const make = h("button", { class: "button", onclick }, icon("share"), t("make"));
  return section(t("device"), h("p", null, t("device text")), h("div", { class: "row" }, make));
}

/** @param {import("../../types.js").Message} link */
function showLink({ code, seconds }) {
  const content = h(
    "div",
    { class: "stack" },
    h("p", null, t("secret", { n: Math.round(seconds / 60) })),
    shareBox({ path: `/link#${code}` }),
  );
  const expiry = setTimeout(() => fill(content, h("p", null, t("expired"))), seconds * 1000);
  openDialog(t("device"), content).addEventListener("close", () => clearTimeout(expiry));
}

export function dataSection() {
  const fault = h("p", { class: "error", role: "alert" });
  const refused = (/** @type {unknown} */ error) =>
    fill(fault, refusedAs(error, "illegal") ? t("playing") : explain(error));
  const buttons = [
    h(
      "button",
      { class: "button", onclick: () => exportData().catch(complain) },
      icon("download"),
      t("export"),
    ),
    h("button", { class: "button red", onclick: () => forget().catch(refused) }, t("delete")),
  ];
  return section(
    t("data"),
    h("p", null, t("data text")),
    h("div", { class: "row" }, buttons),
    fault,
  );
}

async function exportData() {
  const { data } = await request("export");
  const href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
  h("a", { href, download: "koikoi-export.json" }).click();
  // Some browsers read the address only once the user has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function forget() {
  if (!(await confirmed(t("sure"), t("sure text"), t("delete all")))) return;
  await request("forget");
  remember("shuffles", {});
  await useToken("");
  await render();
  notify(t("deleted"));
}
