import { complain } from "../../app/notices.js";
import { navigate } from "../../app/router.js";
import { fan } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { h } from "../../ui/dom.js";

const t = strings("learn.invitation");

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
