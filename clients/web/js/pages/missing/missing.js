/** What stands in for a page that does not exist, or that could not be loaded. */

import { frame } from "../../app/frame.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";

const t = strings("app.missing");

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function show(root, { broken }) {
  const again = h("button", { class: "button", onclick: () => location.reload() }, t("again"));
  frame(root, t(broken ? "broken" : "missing")).append(broken ? again : "");
  return () => {};
}
