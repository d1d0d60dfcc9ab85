/** The leaderboard. */

import { frame } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { playerName } from "../../app/players.js";
import { podium, rankingTable } from "../../game/ranking.js";
import { nothingYet } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { request, welcome } from "../../net/connection.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";

/** @typedef {{player: string, name: string, rating: number, games: number}} Leader */

const t = strings("ratings.page");

/** @param {HTMLElement} root */
export function show(root) {
  const body = h("div", { class: "page-body" });
  frame(root, t("title")).append(h("p", { class: "muted" }, t("about")), body);
  const ask = () => Promise.all([request("ratings"), welcome()]);
  return load(body, ask, ([{ leaders }, { player }]) => redraw(body, board(leaders, player))).stop;
}

/** @param {Leader[]} leaders @param {string} you */
function board(leaders, you) {
  if (!leaders.length) {
    const play = h("a", { class: "button gold", href: "/" }, t("play"));
    return h("div", { class: "panel" }, nothingYet(["1a", "12a", "8a"], t("nobody"), play));
  }
  const rows = leaders.map((leader, index) => ({
    rank: index + 1,
    who: playerName(leader),
    yours: leader.player === you,
    cells: [Math.round(leader.rating), leader.games],
  }));
  const columns = [{ title: t("rating"), style: "figure" }, { title: t("games") }];
  const best = leaders.map((leader, index) => ({
    rank: index + 1,
    player: leader,
    figure: Math.round(leader.rating),
  }));
  return [podium(best), h("div", { class: "panel" }, rankingTable(t("title"), columns, rows))];
}
