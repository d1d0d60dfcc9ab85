/** Turns events into steps that the eye can follow: card played, capture, flip, capture. */

import { monthOf } from "../game/cards.js";
import { yakuKanji, yakuName } from "../game/yaku.js";
import { strings } from "../i18n/i18n.js";
import { sound } from "../ui/sound.js";
import { handOf } from "./stage.js";

/** @import { CardEvent, GameEvent, MatchView, View, Yaku } from "../net/match.js" */
/** @import { Banner } from "./banner.js" */
/**
 * @typedef {object} Theatre
 * @property {import("./stage.js").Stage} stage
 * @property {(duration: number, fromHand?: number) => void} draw moves the cards to match the stage
 * @property {(milliseconds: number) => Promise<void>} pause
 * @property {(announcement: Banner, milliseconds: number) => Promise<void>} proclaim
 * @property {(seat: number) => string} name
 */

const t = strings("board.choreography");

/** @param {Theatre} theatre @param {CardEvent} event */
export async function moveCard({ stage, draw, pause }, { e, seat, card, took }) {
  if (e === "play") {
    stage.leaveHand(seat, card);
    stage.recent = [];
  } else if (e !== "take") {
    stage.drawn = card;
    draw(380);
    sound("slide");
    await pause(560);
  }
  stage.recent.push(card, ...took);
  if (e === "show") return;
  stage.drawn = null;
  if (took.length) stage.landed = { card, on: took[0] };
  else stage.lay(card);
  draw(380, e === "play" ? seat : undefined);
  await pause(330);
  sound("snap");
  await pause(took.length ? 260 : 160);
  if (!took.length) return;
  stage.capture(seat, [card, ...took]);
  draw(420);
  sound("capture");
  await pause(400);
}

/**
 * @param {Theatre} theatre @param {GameEvent & {e: "deal"}} event
 * @param {MatchView & Partial<View>} view @param {GameEvent[]} later
 */
export async function deal(theatre, { month, dealer, table }, view, later) {
  const { stage, draw, pause } = theatre;
  stage.clear(month);
  if (month === 1 && view.draw?.length) await drawForDealer(theatre, view.draw, dealer);
  draw(0);
  const hands = [0, 1].map((seat) => {
    const kept = view.month === month ? handOf(view, seat) : [];
    if (kept.length === 0 || kept.includes(null)) return Array(8).fill(null);
    const played = later.flatMap((next) =>
      next.e === "play" && next.seat === seat ? next.card : [],
    );
    return [...kept, ...played];
  });
  for (let dealt = 2; dealt <= 8; dealt += 2) {
    for (const seat of [1 - dealer, null, dealer]) {
      if (seat === null) stage.slots = table.slice(0, dealt);
      else stage.hands[seat] = hands[seat].slice(0, dealt);
      draw(340);
      sound("slide");
      await pause(140);
    }
  }
  await pause(260);
}

/** @param {Theatre} theatre @param {string[][]} pairs @param {number} dealer */
async function drawForDealer({ stage, draw, pause, proclaim, name }, pairs, dealer) {
  for (const pair of pairs) {
    stage.draw = pair;
    draw(480);
    sound("slide");
    await pause(800);
  }
  const [first, second] = stage.draw.map(monthOf);
  const title = t("dealer", { name: name(dealer) });
  await proclaim(
    { kind: "caption", title, note: t(first === second ? "higher" : "earlier") },
    1300,
  );
  stage.draw = [];
}

/** @param {Theatre} theatre @param {number} seat */
export function callKoikoi({ proclaim, name }, seat) {
  sound("koikoi");
  return proclaim({ kind: "call", kanji: "こいこい", title: t("koikoi"), note: name(seat) }, 1400);
}

/** @param {Theatre} theatre @param {number} seat @param {Yaku[]} before @param {Yaku[]} after */
export async function celebrate({ proclaim, name }, seat, before, after) {
  for (const { key, points, cards } of after) {
    if (before.some((old) => old.key === key && old.points >= points)) continue;
    sound("yaku");
    const words = { kanji: yakuKanji(key), title: yakuName(key), note: name(seat) };
    await proclaim({ kind: "yaku", ...words, cards, points }, points > 2 ? 1900 : 1300);
  }
}
