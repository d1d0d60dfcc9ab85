import { strings } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const t = strings("game.record-link");

/** @param {string} room @param {"long" | "short" | "icon"} look */
export function recordLink(room, look) {
  const file = { href: `/r/${room}/record.json`, download: `koikoi-${room}.json` };
  if (look !== "icon") return h("a", { ...file, class: "button" }, icon("download"), t(look));
  const label = { title: t("long"), "aria-label": t("long") };
  return h("a", { ...file, ...label, class: "icon-button" }, icon("download"));
}
