/** Where a one-time link lands. Its code is in the fragment, which no server logs. */

import { request, useToken } from "../connection.js";
import { fill, h, styles } from "../dom.js";
import { frame } from "../frame.js";
import { strings } from "../i18n.js";
import { explain, notify } from "../notices.js";
import { playerText } from "../players.js";
import { navigate, render } from "../router.js";
import { load, unknownCode } from "./loading.js";
import { fan } from "./sections.js";

/** @import { Child, Message } from "../types.js" */

await styles("pages/sections");

const t = strings({
  title: ["Play here as yourself", "この端末に引き継ぐ"],
  ask: [
    "This link brings a player’s name, history and running games to this device. Go on only if you made it yourself.",
    "このリンクを使うと、名前・記録・進行中の対局がこの端末に引き継がれます。自分で作ったリンクの場合だけ進んでください。",
  ],
  replaces: [
    "It replaces the player that this browser is now, with any running games.",
    "このブラウザの現在のプレイヤーは、進行中の対局も含めて置き換えられます。",
  ],
  loses: [
    "This browser now plays as {name}. That name, its history and its running games will no longer be reachable from here.",
    "このブラウザは現在「{name}」として遊んでいます。その名前・記録・進行中の対局には、ここから戻れなくなります。",
  ],
  accept: ["Use the link", "引き継ぐ"],
  decline: ["Keep things as they are", "やめる"],
  done: ["This device is now yours too", "この端末に引き継ぎました"],
  spent: [
    "This link has been used or has expired. Make a new one on the “You” page of your other device.",
    "このリンクは使用済みか期限切れです。元の端末の「マイページ」で作り直してください。",
  ],
  none: [
    "To bring your games here, make a link on the “You” page of your other device.",
    "引き継ぐには、元の端末の「マイページ」でリンクを作ってください。",
  ],
  you: ["Go to your page", "マイページへ"],
});

/** @param {HTMLElement} root */
export function show(root) {
  const code = location.hash.slice(1);
  const body = h("div", { class: "stack" });
  frame(root, t("title")).append(
    h("div", { class: "panel banner" }, fan(["2a", "8b", "11b"]), body),
  );
  const draw = (/** @type {Message} */ profile) => fill(body, question(code, profile, body));
  const loader = code ? load(body, () => request("profile"), draw, { once: true }) : null;
  if (!code) fill(body, deadEnd(t("none")));
  addEventListener("hashchange", render);
  return () => {
    loader?.stop();
    removeEventListener("hashchange", render);
  };
}

/** @param {string} text @returns {Child} */
function deadEnd(text) {
  return [h("p", { role: "alert" }, text), h("a", { class: "button", href: "/you" }, t("you"))];
}

/** @param {string} code @param {Message} profile @param {HTMLElement} body */
function question(code, { name, history: matches }, body) {
  const fault = h("p", { class: "error", role: "alert" });
  const accept = h("button", { class: "button gold" }, t("accept"));
  // Replacing the entry takes the code out of the browser's history as well.
  const leave = () => navigate("/you", { replace: true });
  accept.onclick = async () => {
    accept.disabled = true;
    try {
      const { token } = await request("redeem", { code });
      await useToken(token);
      await leave();
      notify(t("done"));
    } catch (error) {
      accept.disabled = false;
      if (!unknownCode(error)) {
        return fill(fault, explain(error));
      }
      history.replaceState(null, "", "/link");
      fill(body, deadEnd(t("spent")));
    }
  };
  const known = name || matches.length > 0;
  return [
    h("p", null, t("ask")),
    h("p", null, known ? h("b", null, t("loses", { name: playerText({ name }) })) : t("replaces")),
    h(
      "div",
      { class: "row" },
      accept,
      h("button", { class: "button", onclick: leave }, t("decline")),
    ),
    fault,
  ];
}
