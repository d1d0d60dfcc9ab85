/** The leaderboard. */

import { request, welcome } from "../connection.js";
import { h, styles } from "../dom.js";
import { frame } from "../frame.js";
import { strings } from "../i18n.js";
import { playerName } from "../players.js";
import { load } from "./loading.js";
import { podium, rankingTable } from "./ranking.js";
import { redraw } from "./redraw.js";
import { nothingYet } from "./sections.js";

/** @typedef {{player: string, name: string, rating: number, games: number}} Leader */

await styles("pages/sections", "pages/ranking");

const t = strings({
  title: ["Ratings", "番付"],
  about: [
    "Quick matches between people are rated. Games against a friend, the CPU or a bot are not. The best 100 players are listed.",
    "人どうしのクイック対戦がレーティングの対象です。友だち・CPU・ボットとの対局は含みません。上位100人を載せています。",
  ],
  nobody: [
    "Nobody has a rating yet. Win one quick match, and the top place is yours.",
    "まだ誰も載っていません。クイック対戦で1勝すれば、あなたが一番です。",
  ],
  play: ["Find an opponent", "対戦相手をさがす"],
  rating: ["Rating", "レート"],
  games: ["Matches", "対局数"],
});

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
