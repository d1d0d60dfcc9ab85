import { cardRow } from "../../cards.js";
import { h } from "../../dom.js";
import { strings } from "../../i18n.js";

/** @import { Card, Rules } from "../../types.js" */

const t = strings({
  title: ["Strategy tips", "勝つためのコツ"],
  cup: ["Take the Sake Cup", "盃は最優先"],
  "cup text": [
    "With the Moon or the Curtain it makes a yaku from just two cards. No other card does so much, so take it even if only to keep it from your opponent.",
    "月か幕と合わせれば、たった2枚で役になります。これほど働く札はほかにありません。相手に渡さないためだけでも取る価値があります。",
  ],
  plan: ["Read your hand first", "まず手札を読む"],
  "plan text": [
    "Before your first move, see which yaku your hand and the table can reach. Favour cards that serve twice: a poetry ribbon also counts towards Ribbons.",
    "最初の一手の前に、手札と場札からどの役に届くかを考えましょう。赤短の札はタンにも数えられるように、二つの役に効く札を優先します。",
  ],
  block: ["One card breaks a set", "1枚で役を消す"],
  "block text": [
    "Watch your opponent’s captures. When they hold two of a set of three, capturing the third is worth as much as a yaku of your own.",
    "相手の取り札をよく見ましょう。3枚役のうち2枚がそろっていたら、残りの1枚を取ることには自分の役と同じくらいの価値があります。",
  ],
  count: ["Count to four", "4枚を数える"],
  "count text": [
    "If two cards of a month are captured, and you hold the match for the one on the table, nobody can take it from you. Save that capture, and take a contested card first.",
    "ある月の2枚がすでに取られ、残りが自分の手札と場に1枚ずつなら、その札は誰にも取られません。後回しにして、取り合いになる札を先に取りましょう。",
  ],
  discard: ["Discard with care", "捨て札に気をつける"],
  "discard text": [
    "A card that you leave on the table lets your opponent bring a better one home. Give up a month whose best cards are already captured, or one of a pair in your hand.",
    "場に捨てた札は、相手が良い札を取る足がかりになります。良い札がすでに取られた月や、手札に2枚ある月から捨てましょう。",
  ],
  chaff: ["Chaff adds up", "カスをあなどらない"],
  "chaff text": [
    "Half the deck is chaff. Ten of them score only 1, but that is enough to end a month before your opponent’s big yaku arrives.",
    "札の半分はカスです。10枚でわずか1文ですが、相手の大きな役ができる前にあがるには十分です。",
  ],
  call: ["Call when it is safe", "こいこいは相手を見てから"],
  "call text": [
    "Koi-koi is best early in the month, with several ways to improve and an opponent far from any yaku. If they need only one card, stop.",
    "こいこいが有利なのは、手札が多く残り、役を伸ばす道がいくつもあって、相手が役から遠いときです。相手があと1枚なら、あがりましょう。",
  ],
  seven: ["Seven is the magic number", "7文の壁"],
  "seven text": [
    "Six points pay 6, but seven pay 14. A call at 5 or 6 can gain a great deal; once you are past 7, there is more to lose.",
    "6文は6文のままですが、7文なら14文になります。5文や6文でのこいこいは見返りが大きく、7文に届いた後は失うもののほうが大きくなりがちです。",
  ],
  match: ["Play the match", "点差を考える"],
  "match text": [
    "Ahead near the end, stop at the first chance: it also keeps you the deal, and so the first move. Far behind, a small win is no use, so call.",
    "終盤でリードしていれば、安い役でもすぐあがりましょう。親になれるので次の月も先手です。大きく負けているなら、こいこいで逆転を狙います。",
  ],
});

/** @param {{rules: Rules}} house */
export function tipsChapter({ rules }) {
  /** @type {[string, Card[], unknown][]} */
  const tips = [
    ["cup", ["3a", "9a", "8a"], rules.viewing !== "off"],
    ["plan", ["1b", "2b", "3b"], true],
    ["block", ["7a", "10a", "6a"], true],
    ["count", ["12a", "12b", "12c", "12d"], true],
    ["discard", ["4c", "4d"], true],
    ["chaff", ["2c", "5d", "10c"], true],
    ["call", ["6b", "9b", "10b"], true],
    ["seven", ["1a", "3a", "8a", "11a"], rules.double_at_seven],
    ["match", ["11b", "11d"], true],
  ];
  const tiles = tips
    .filter(([, , applies]) => applies)
    .map(([key, cards]) =>
      h(
        "article",
        { class: "panel" },
        h("h3", null, t.or(key)),
        cardRow(cards),
        h("p", null, t.or(`${key} text`)),
      ),
    );
  return [h("h2", { class: "sr-only" }, t("title")), h("div", { class: "learn-tips" }, tiles)];
}
