/** Short messages at the top of the screen: refusals, and the state of the connection. */

import { on, Refusal } from "./connection.js";
import { h } from "./dom.js";
import { language, strings } from "./i18n.js";

const t = strings({
  reconnecting: ["You are disconnected. Reconnecting…", "接続が切れました。再接続しています…"],
  offline: ["The connection was lost. Try again.", "接続が切れました。もう一度お試しください。"],
  stale: ["That moment has passed.", "その手番はすでに終わっています。"],
  illegal: ["That is not allowed now.", "今はその操作はできません。"],
  forbidden: ["That is not yours to do.", "その操作をする権限がありません。"],
  not_found: ["Nothing has that code.", "そのコードは見つかりません。"],
  full: ["There is no free place.", "空きがありません。"],
  busy: ["The server is busy. Try again soon.", "混み合っています。少し待ってお試しください。"],
  malformed: ["That is not valid.", "入力が正しくありません。"],
  failed: ["Something went wrong.", "エラーが起きました。"],
});

/** @param {string} text */
export function notify(text) {
  const notice = h("p", { class: "notice" }, text);
  // A modal dialog covers everything outside itself.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) notice.role = "status";
  (dialog ?? document.getElementById("notices"))?.append(notice);
  setTimeout(() => notice.remove(), 4000);
}

/** An error as a sentence. The server names the exact cause, but only in English. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) {
    reportError(error);
    return t("failed");
  }
  if (language() === "ja" || error.code === "offline") return t.or(error.code, t("failed"));
  return error.message.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
}

/** For `request(…).catch(complain)`. @param {unknown} error */
export function complain(error) {
  notify(explain(error));
}

export function watchConnection() {
  const notice = h("p", { class: "notice offline" });
  let timer = 0;
  on("offline", () => {
    // A restart takes a moment, and is not worth a warning.
    timer ||= setTimeout(() => {
      notice.textContent = t("reconnecting");
      document.getElementById("notices")?.append(notice);
    }, 700);
  });
  on("welcome", () => {
    clearTimeout(timer);
    timer = 0;
    notice.remove();
  });
}
