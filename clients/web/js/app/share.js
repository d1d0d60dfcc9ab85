/** Passing a link on. Over plain http a browser has no share sheet and no clipboard API. */

import { strings } from "../i18n/i18n.js";
import { request } from "../net/connection.js";
import { fill, h, svg, topLayer } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { spokenCode } from "./codes.js";
import { notify } from "./notices.js";

const t = strings("app.share");

/** An address that another device can open, even if this page is on localhost. @param {string} path */
export function publicLink(path) {
  const lan = document.querySelector('meta[name="lan-origin"]')?.getAttribute("content");
  const local = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return (local && lan ? lan : location.origin) + path;
}

/** @param {string} text */
export function qrCode(text) {
  const frame = h("div", { class: "qr", role: "img", "aria-label": t("qr") });
  const draw = (/** @type {string[]} */ rows) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
    );
    const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
    fill(frame, svg("svg", { viewBox }, svg("path", { d: runs.join("") })));
  };
  request("qr", { text }).then(
    ({ rows }) => draw(rows),
    () => frame.remove(),
  );
  return frame;
}

/** Copies it, and says so. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("copied"));
  } catch {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const holder = h("textarea", { class: "sr-only", readonly: true }, text);
    topLayer().append(holder);
    holder.select();
    notify(t(document.execCommand("copy") ? "copied" : "manual"));
    holder.remove();
    focused?.focus();
  }
}

/** @param {string} text @param {"link" | "code"} what */
export function copyButton(text, what) {
  const look = { type: "button", class: "button", onclick: () => copyText(text) };
  return h("button", look, icon("copy"), t(`copy ${what}`));
}

/**
 * A QR code, the link, and buttons to copy and share it.
 * @param {{path: string, code?: string, text?: string}} options `text` goes with a shared link
 */
export function shareBox({ path, code, text }) {
  const url = publicLink(path);
  const input = h("input", { type: "text", readonly: true, value: url, "aria-label": t("link") });
  input.onfocus = () => input.select();
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ url, text }).catch(() => {});
  const button = { type: "button", class: "button" };
  return h(
    "div",
    { class: "share" },
    qrCode(url),
    h(
      "div",
      { class: "stack" },
      code &&
        h(
          "p",
          { class: "code" },
          h("span", null, t("code")),
          h("b", { translate: "no" }, spokenCode(code)),
        ),
      input,
      h(
        "div",
        { class: "row" },
        "share" in navigator &&
          h("button", { ...button, onclick: share }, icon("share"), t("share")),
        copyButton(url, "link"),
      ),
    ),
  );
}
