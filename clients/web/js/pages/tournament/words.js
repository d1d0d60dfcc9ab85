/** Wording that the tournament's screens share. */

import { statusText } from "../../game/tournament-list.js";
import { strings } from "../../i18n/i18n.js";

/** @import { Tournament } from "./types.js" */

const t = strings("tournament.words");

/** @param {string} system */
export const systemName = (system) => t.or(system);

/** @param {number} n seconds */
export const waitText = (n) => (n % 60 ? t("seconds", { n }) : t("minutes", { n: n / 60 }));

/** @param {number} n */
export const roundName = (n) => t("round", { n });

/** @param {number} n */
export const playersText = (n) => t("players", { n });

/** @param {Tournament} view */
export function progressText({ status, round, rounds }) {
  if (status !== "running") return statusText(status);
  return rounds ? t("progress", { n: round, all: rounds }) : roundName(round);
}

/** "2½". @param {number} points */
export const halves = (points) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : `${points}`;
