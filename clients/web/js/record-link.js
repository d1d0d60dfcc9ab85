import { h } from "./dom.js";
import { strings } from "./i18n.js";
import { icon } from "./icons.js";

const t = strings({
  long: ["Download the record", "棋譜をダウンロード"],
  short: ["Record", "棋譜を保存"],
});

/** @param {string} room @param {"long" | "short" | "icon"} look */
export function recordLink(room, look) {
  const file = { href: `/r/${room}/record.json`, download: `koikoi-${room}.json` };
  if (look !== "icon") return h("a", { ...file, class: "button" }, icon("download"), t(look));
  const label = { title: t("long"), "aria-label": t("long") };
  return h("a", { ...file, ...label, class: "icon-button" }, icon("download"));
}
