/** What the guided first month says at each move of seeds/first-month.json. */

import { strings } from "../i18n.js";
import { moveText } from "../reasons.js";

/** Keyed by the cards left in the hand and the suggested move. */
const script = strings({
  "8 8c": [
    "Cards match by month: the same plant, the same number. Tap your Pampas (8), then tap the Moon to capture it.",
    "同じ月（同じ植物・同じ数字）の札を合わせて取ります。手札の芒（8）を選び、場の月を取りましょう。",
  ],
  "7 1c>1a": [
    "After each play, the deck’s top card is flipped and matches the same way. Now your Pine (1) has two matches: take the Crane, a bright.",
    "札を出すたびに山札を1枚めくり、同じように合わせます。松（1）は2枚と合うので、光札の鶴を選びましょう。",
  ],
  "6 4d": [
    "Your flip caught the Warbler too! Now nothing matches, so you must lay a card. Tap the Wisteria (4) twice: chaff is cheap.",
    "めくり札で鶯も取れました。今度は合う札がないので1枚捨てます。安いカスの藤（4）を2回タップしましょう。",
  ],
  "5 >6b": [
    "The flipped Butterflies match two Peonies (6), so you choose. Take the blue ribbon: it is worth more than chaff.",
    "めくった蝶は牡丹（6）2枚と合います。カスより価値のある青短を選びましょう。",
  ],
  "5 9c": [
    "Only sets of cards score. They are called yaku. You have the Moon, and with the Sake Cup (9) it makes one. Take the cup!",
    "点になるのは「役」という札の組み合わせです。月に盃（9）がそろえば役になります。盃を取りましょう。",
  ],
  "4 koikoi": [
    "A yaku! Stop to score 5, or call koi-koi to play for more. If the CPU scores first you get nothing, but it is far off. Call!",
    "役ができました。あがれば5文、こいこいなら続行です。先にあがられると0文ですが、相手の役はまだ先。こいこい！",
  ],
  "4 3c": [
    "After a call, you need a new or better yaku to score. The Curtain (3) makes two at once: take it with your Cherry.",
    "こいこいの後は、役を増やさないとあがれません。桜（3）で幕を取れば、役が2つ同時にできます。",
  ],
  "3 stop": [
    "Three yaku make 15, and 7 or more is doubled. That is too much to risk: stop, and score 30.",
    "役が3つで15文、7文以上は2倍です。欲張らずにあがって、30文を手にしましょう。",
  ],
});

const t = strings({
  own: [
    "You have found your own way, which is fine. A sensible move: {move}.",
    "自分の手で進めても大丈夫です。おすすめの手：{move}。",
  ],
  watch: [
    "Watch the cards: one from the hand, then one flipped from the deck. The CPU takes its turn the same way.",
    "手札から1枚、続いて山札から1枚。CPUも同じ手順で打ちます。",
  ],
  aim: [
    "Welcome! You capture cards by matching them, and score by collecting sets. Each player gets eight cards, and eight lie on the table.",
    "ようこそ。札を合わせて取り、役をそろえて点を競います。手札は8枚ずつ、場にも8枚配ります。",
  ],
  done: [
    "That is the whole game. A match is 3, 6 or 12 such months, and the higher total wins.",
    "遊び方はこれだけです。これを3・6・12か月くり返し、合計点を競います。",
  ],
});

/** @param {import("../types.js").View} view @param {boolean} moving whether cards are in motion */
export function lessonText({ lesson, hand, status }, moving) {
  if (status === "over" && !moving) return t("done");
  if (moving && hand.length === 8) return t("aim");
  if (!lesson || moving) return t("watch");
  return script.or(`${hand.length} ${lesson}`, t("own", { move: moveText(lesson) }));
}
