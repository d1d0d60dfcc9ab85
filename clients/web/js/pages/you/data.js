/** Carrying an identity to another device, exporting it and deleting it. */

import { complain, explain, notify } from "../../app/notices.js";
import { render } from "../../app/router.js";
import { shareBox } from "../../app/share.js";
import { section } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { refusedAs, request, useToken } from "../../net/connection.js";
import { remember } from "../../storage.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

const t = strings("you.data");

export function deviceSection() {
  const onclick = () => request("link").then(showLink, complain);
  const make = h("button", { class: "button", onclick }, icon("share"), t("make"));
  return section(t("device"), h("p", null, t("device text")), h("div", { class: "row" }, make));
}

/** @param {import("../../net/types.js").Message} link */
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
