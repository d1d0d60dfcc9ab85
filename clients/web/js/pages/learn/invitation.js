import { request } from "../../connection.js";
import { h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { complain } from "../../notices.js";
import { navigate } from "../../router.js";
import { fan } from "../sections.js";

const t = strings({
  title: ["The quickest way is to play", "まずは一局、打ってみましょう"],
  text: [
    "One short month against the CPU, with a guide beside you at every move.",
    "CPUを相手に1か月だけ。一手ごとに案内がつくので、はじめてでも大丈夫です。",
  ],
  start: ["Play a guided month", "案内つきで遊ぶ"],
});

/** The way into the guided first month. */
export function invitation() {
  const start = h("button", { class: "button gold" }, t("start"));
  start.onclick = async () => {
    start.disabled = true;
    await request("create", { lesson: "first-month" }).then(
      ({ room }) => navigate(`/r/${room}`),
      complain,
    );
    start.disabled = false;
  };
  const words = [h("h2", null, t("title")), h("p", null, t("text")), start];
  return h(
    "section",
    { class: "panel banner" },
    fan(["1a", "3a", "8a", "11a", "12a"]),
    h("div", { class: "stack" }, words),
  );
}
