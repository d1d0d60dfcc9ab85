import { strings } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { cardPicture } from "./cards.js";
import { roomParts } from "./room-list.js";

const t = strings("matches.tournament-list");

/** @param {string} status */
export const statusText = (status) => t.or(status);

/** @param {{tournament: string, name: string, status: string}[]} tournaments */
export function tournamentList(tournaments) {
  const rows = tournaments.map(({ tournament, name, status }) => {
    const parts = roomParts({
      emblem: h("span", { class: "card" }, cardPicture("12a")),
      title: h("span", { class: "player" }, h("bdi", null, name)),
      detail: statusText(status),
      end: h("span", { class: "room-call" }, icon("next")),
    });
    return h("li", null, h("a", { class: "room-row", href: `/e/${tournament}` }, parts));
  });
  return h("ul", { class: "rooms" }, rows);
}
