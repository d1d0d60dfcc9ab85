import { h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { icon } from "../../icons.js";

const t = strings({ record: ["Download the record", "棋譜をダウンロード"] });

/** @param {string} room */
export function recordLink(room, { iconOnly = false } = {}) {
  const file = { href: `/r/${room}/record.json`, download: `koikoi-${room}.json` };
  if (!iconOnly) return h("a", { ...file, class: "button" }, icon("download"), t("record"));
  const label = { title: t("record"), "aria-label": t("record") };
  return h("a", { ...file, ...label, class: "icon-button" }, icon("download"));
}
