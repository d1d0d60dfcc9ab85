/** The three CPU levels as characters. */

import { strings } from "../i18n/i18n.js";
import { asset, svg } from "../ui/dom.js";

const t = strings("cpus");

export const LEVELS = ["easy", "normal", "hard"];

/** @param {string} level */
export const cpuName = (level) => t.or(level, "CPU");

/** How it plays, in a sentence. @param {string} level */
export const cpuLine = (level) => t.or(`${level} line`, "");

/** @param {string} level */
export function cpuFace(level) {
  const size = { width: "1.5em", height: "1.5em", viewBox: "0 0 100 100" };
  const picture = svg("use", { href: `${asset("css/faces.svg")}#${level}` });
  return svg("svg", { class: "face", ...size, "aria-hidden": true }, picture);
}
