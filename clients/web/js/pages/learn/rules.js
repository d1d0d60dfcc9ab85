/** How to play, in the words that suit one rule set. */

import { cardRow } from "../../cards.js";
import { h } from "../../dom.js";
import { language, strings } from "../../i18n.js";
import { icon } from "../../icons.js";
import { section } from "../sections.js";

/** @import { Card, Rules } from "../../types.js" */

const t = strings({
  aim: ["The aim", "目的"],
  "aim text": [
    "Capture cards by matching their months, and collect them into scoring sets called yaku. Each time you make one, you choose: take the points, or risk them for more.",
    "同じ月の札を合わせて取り、「役」と呼ばれる組み合わせを作ります。役ができるたびに、そこで得点するか、さらに上を狙うかを選びます。",
  ],
  length: [
    "One deal is called a month. After {months} {months|month|months}, the higher total wins.",
    "1回の勝負を「1か月」と数えます。{months}か月を終えて合計の多いほうが勝ちです。",
  ],
  stake: [
    "You both start with {stake}, and the loser of a month pays the winner. The match ends early if somebody has nothing left.",
    "持ち点は各{stake}文で、その月に負けたほうが勝ったほうに支払います。どちらかの持ち点がなくなると、その場で終局です。",
  ],
  deal: ["The deal", "配り方"],
  "deal text": [
    "You each get eight cards, and eight more lie face up on the table. The other 24 are the deck. If the table shows all four cards of a month, the cards are dealt again.",
    "手札を8枚ずつ配り、場に8枚を表向きに並べます。残りの24枚が山札です。場に同じ月が4枚そろったときは配り直します。",
  ],
  dealer: [
    "The dealer plays first. Whoever draws the earlier month deals first, and after that each month’s winner deals the next. If nobody wins a month, the deal changes hands.",
    "先手は親です。最初の親は札を1枚ずつ引いて早い月を引いたほう、以後は前の月の勝者が務めます。勝者がいなければ親を交代します。",
  ],
  "hand_yaku true": [
    "A hand with all four cards of a month, or with four pairs, scores 6 at once and ends the month.",
    "手札に同じ月が4枚（手四）、または同じ月の2枚が4組（くっつき）あれば、その場で6文を得てその月は終わります。",
  ],
  "hand_yaku false": [
    "A hand with all four cards of a month is dealt again.",
    "手札に同じ月が4枚そろったときも配り直します。",
  ],
  turn: ["Your turn", "手番の流れ"],
  play: ["Play a card", "手札を1枚出す"],
  "play text": [
    "If a table card shows the same plant, you capture both.",
    "場に同じ月の札があれば、2枚とも自分の取り札になります。",
  ],
  free_discard: [
    "You may also leave it on the table although it matches.",
    "合う札があっても、取らずに場へ捨てることができます。",
  ],
  flip: ["Flip the deck", "山札を1枚めくる"],
  "flip text": [
    "The top card captures in the same way, or stays on the table.",
    "めくった札も同じように合わせます。合う札がなければ場に残ります。",
  ],
  check: ["Look for a yaku", "役を確かめる"],
  "check text": [
    "If you made one, or improved one, choose: stop or koi-koi.",
    "役ができたり増えたりしたら、「あがり」か「こいこい」かを選びます。",
  ],
  "match 0": ["No match: it stays on the table", "合う札がない：場に残す"],
  "match 1": ["One match: take both", "1枚合う：2枚とも取る"],
  "match 2": ["Two matches: choose one", "2枚合う：どちらかを選ぶ"],
  "match 3": ["Three matches: take all four", "3枚合う：4枚すべて取る"],
  choice: ["Stop, or koi-koi?", "あがりか、こいこいか"],
  stop: ["Stop", "あがり"],
  "stop text": [
    "The month ends and you score your yaku. Your opponent scores nothing, whatever they hold.",
    "その月を終えて、自分の役の点を得ます。相手は役があっても得点できません。",
  ],
  koikoi: ["Koi-koi!", "こいこい！"],
  "koikoi text": [
    "Play goes on. You can stop only when your yaku are worth more than now. If your opponent stops first, you get nothing.",
    "そのまま続けます。次にあがれるのは役の点が今より増えたときです。先に相手があがると、自分は無得点です。",
  ],
  one_call: [
    "There is only one call a month: after it, the next yaku by either player stops the month.",
    "こいこいは月に1回だけです。その後は、どちらかに役ができた時点であがりになります。",
  ],
  last: [
    "A yaku made on your last card stops the month by itself.",
    "最後の手番で役ができたときは、自動的にあがりになります。",
  ],
  out: [
    "If both hands run out and nobody has stopped, nobody scores.",
    "どちらもあがらずに手札が尽きたら流局で、得点はありません。",
  ],
  privilege: [
    "If both hands run out and nobody has stopped, the dealer wins the month with {dealer_privilege} {dealer_privilege|point|points}.",
    "どちらもあがらずに手札が尽きたら、親権で親が{dealer_privilege}文を得て、その月の勝者になります。",
  ],
  score: ["Scoring", "得点"],
  "score text": ["Add up the yaku of the player who stopped.", "あがった人の役の点を合計します。"],
  double_at_seven: ["A total of 7 or more is doubled.", "合計が7文以上なら2倍になります。"],
  "call_bonus opponent": [
    "If the opponent called koi-koi this month, the score is doubled.",
    "その月に相手がこいこいをしていたら、得点は2倍になります（こいこい返し）。",
  ],
  both: [
    "Both can apply: 7 points after the opponent’s call pay 28.",
    "両方が重なることもあります。相手のこいこいの後に7文であがれば28文です。",
  ],
  "call_bonus own": [
    "Each of your own calls adds 1 point, up to three. Four calls double the score instead, five triple it, and so on.",
    "自分のこいこい1回につき1文を加えます（3回まで）。4回なら加点の代わりに2倍、5回なら3倍と増えていきます。",
  ],
  "call_bonus none": ["Calls earn no bonus.", "こいこいによる加点はありません。"],
});

/** A hand card and the table cards that it meets. @type {[Card, Card[]][]} */
const MATCHES = [
  ["7a", []],
  ["8a", ["8c"]],
  ["3c", ["3a", "3b"]],
  ["1a", ["1b", "1c", "1d"]],
];

/** @param {{rules: Rules}} house */
export function rulesChapter({ rules }) {
  const numbers = /** @type {Record<string, string | number>} */ (rules);
  /** A paragraph of the sentences that apply. @param {...(string | number | boolean)} keys */
  const say = (...keys) => {
    const sentences = keys.filter(Boolean).map((key) => t.or(`${key}`, "", numbers));
    return h("p", null, sentences.join(language() === "ja" ? "" : " "));
  };
  /** @param {string} key @param {string | number | boolean} [more] */
  const point = (key, more = false) => [h("h3", null, t.or(key)), say(`${key} text`, more)];
  const doubles = rules.double_at_seven && "double_at_seven";
  return [
    section(t("aim"), say("aim text"), say("length", rules.stake && "stake")),
    section(t("deal"), say("deal text", `hand_yaku ${rules.hand_yaku}`), say("dealer")),
    section(
      t("turn"),
      h(
        "ol",
        { class: "learn-steps" },
        h("li", null, point("play", rules.free_discard && "free_discard")),
        h("li", null, point("flip")),
        h("li", null, point("check")),
      ),
      h("div", { class: "learn-matches" }, MATCHES.map(matchFigure)),
    ),
    section(
      t("choice"),
      h(
        "div",
        { class: "learn-choice" },
        h("div", null, point("stop")),
        h("div", null, point("koikoi")),
      ),
      say(rules.one_call && "one_call", "last", rules.dealer_privilege ? "privilege" : "out"),
    ),
    section(
      t("score"),
      say(
        "score text",
        doubles,
        `call_bonus ${rules.call_bonus}`,
        doubles && rules.call_bonus === "opponent" && "both",
      ),
    ),
  ];
}

/** @param {[Card, Card[]]} example */
function matchFigure([card, met]) {
  const table = met.length ? cardRow(met) : h("span", { class: "learn-slot" });
  return h(
    "figure",
    null,
    h("div", null, cardRow([card]), icon("next"), table),
    h("figcaption", null, t.or(`match ${met.length}`)),
  );
}
