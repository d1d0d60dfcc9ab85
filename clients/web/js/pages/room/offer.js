/** The koi-koi choice: what stopping pays, with every doubling, and what calling risks. */

import { bonusName, bonusSign } from "../../board/scores.js";
import { pointsText, yakuName } from "../../game/yaku.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";

const t = strings("room.offer");

/** @param {import("../../net/match.js").Offer} offer @param {(move: string) => void} play */
export function offerChoice({ yaku, total, bonuses, points, turns_left, doubles_opponent }, play) {
  const made = yaku.length === 1 ? yakuName(yaku[0].key) : t("yaku", { n: yaku.length });
  const steps = bonuses.map((bonus) => ` ${bonusSign(bonus)} (${bonusName(bonus)})`).join("");
  const risk = t("risk", { n: turns_left, points }) + (doubles_opponent ? t("doubles") : "");
  /** @param {string} move @param {string} colour @param {string} label @param {string} note @param {string} key */
  const button = (move, colour, label, note, key) =>
    h(
      "button",
      {
        class: `button ${colour}`,
        value: move,
        "aria-keyshortcuts": key,
        onclick: () => play(move),
      },
      h("b", null, label, h("kbd", { "aria-hidden": true }, key)),
      " ",
      h("small", null, note),
    );
  return h(
    "div",
    { class: "offer", role: "group", "aria-label": t("choice") },
    button("koikoi", "red", t("koikoi"), risk, "K"),
    button(
      "stop",
      "gold",
      t("stop", { points: pointsText(points) }),
      `${made}: ${total}${steps}`,
      "Enter",
    ),
  );
}
