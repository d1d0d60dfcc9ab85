/** Starting a practice match: the choice of opponent. */

import { cpuFace, cpuName, LEVELS } from "../app/cpus.js";
import { levelName } from "../app/players.js";
import { strings } from "../i18n/i18n.js";
import { lastWelcome } from "../net/connection.js";
import { h, styles } from "../ui/dom.js";
import { enterRoom } from "./room-form.js";

styles("practice");

const t = strings("train.opponents");

/**
 * One button for each CPU.
 * @param {() => import("../net/types.js").Message} fields the rest of the `practice` request
 * @param {() => Promise<void>} [first]
 */
export function opponentButtons(fields, first) {
  const group = h("div", { class: "opponents", role: "group", "aria-label": t("choose") });
  for (const opponent of lastWelcome()?.levels ?? LEVELS) {
    const onclick = () => enterRoom(group, "practice", { ...fields(), opponent }, first);
    const words = [h("b", null, cpuName(opponent)), h("small", null, levelName(opponent))];
    group.append(h("button", { class: "button", onclick }, cpuFace(opponent), words));
  }
  return group;
}
