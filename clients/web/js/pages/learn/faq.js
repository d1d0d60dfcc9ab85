import { h } from "../../dom.js";
import { strings } from "../../i18n.js";
import { section } from "../sections.js";

const t = strings({
  title: ["Questions and answers", "よくある質問"],
  name: ["What does “koi-koi” mean?", "「こいこい」とはどういう意味ですか？"],
  "name answer": [
    "“Come on, come on!” It is the Japanese verb “to come” as a command, said twice: a dare to your opponent, and a plea to the deck. It has nothing to do with the fish.",
    "「来い、来い」という掛け声です。役ができてもあがらず、もっと良い札よ来い、と勝負を続けるときに言います。魚の鯉とは関係ありません。",
  ],
  hanafuda: ["Is Koi-Koi the same as hanafuda?", "こいこいと花札は同じものですか？"],
  "hanafuda answer": [
    "Hanafuda, “flower cards”, is the deck. Koi-Koi is the best-known game for two that is played with it.",
    "花札は札そのものの名前です。こいこいは、花札を使う二人用の遊びのうち、もっともよく知られたものです。",
  ],
  "go-stop": ["How does it differ from Go-Stop?", "韓国のゴーストップとはどう違いますか？"],
  "go-stop answer": [
    "Go-Stop is its Korean relative, played with nearly the same cards, often by three. There you need a minimum score before you may go or stop, some chaff counts double, special captures steal cards from opponents, and willow and paulownia swap months. In Koi-Koi any yaku lets you stop, and a captured card is yours for good.",
    "ゴーストップはほぼ同じ札（花闘）を使う韓国の遊びで、3人でもよく遊ばれます。一定の点に届くまであがれず、2枚分に数えるカスや、相手の札を奪う取り方があり、柳と桐の月も逆です。こいこいはどんな役でもあがれ、取った札を奪われることもありません。",
  ],
  cheat: ["Does the CPU cheat?", "CPUはずるをしませんか？"],
  "cheat answer": [
    "No. At every level it is given only what a person in its seat would see: its own hand, the table and the captured cards. It never sees your hand or the deck, and it has no say in the shuffle. The hard CPU is strong because it tries each move on a great many guesses at the hidden cards.",
    "しません。どの強さでも、CPUに渡されるのは人が同じ席で見られるもの、つまり自分の手札と場札と取り札だけです。あなたの手札や山札は見えず、札の切り方にも関われません。「つよい」CPUは、見えない札の並びを何通りも想定して一手ずつ試しています。",
  ],
  shuffle: ["How do I know that the deal is fair?", "配札が公平だとどうして分かりますか？"],
  "shuffle answer": [
    "The server commits to its shuffle before the match, and your browser then adds randomness of its own. Afterwards your browser repeats the shuffle and checks that it gives the cards that were dealt. The proof is in the match’s record too.",
    "サーバーは対局の前に乱数の種を封印し、そこへあなたのブラウザが独自の乱数を加えます。種が公開されたら、ブラウザが同じ手順で札を切り直し、実際の配札と一致するかを確かめます。この証明は棋譜にも残ります。",
  ],
  money: ["Are the points worth money?", "得点はお金になりますか？"],
  "money answer": [
    "No. Points, stakes and ratings have no money value. Nothing here can be bought, bet or cashed in.",
    "なりません。得点・持ち点・レーティングに金銭的な価値はなく、購入も賭けも換金もできません。",
  ],
  house: ["Why are these not the rules that I know?", "知っているルールと違うのはなぜですか？"],
  "house answer": [
    "Every family and club plays a little differently. When you start a game, pick a preset, or open “More” to set each house rule. The scoring, the help and the CPU all follow your choice.",
    "こいこいのルールは家庭や地域で少しずつ違います。対局を始めるときにルールを選ぶか、「詳細ルール」で一つずつ設定してください。得点計算もヘルプもCPUも、その設定に従います。",
  ],
  away: ["What if I lose my connection?", "接続が切れたらどうなりますか？"],
  "away answer": [
    "Every move is saved, and your seat stays yours. Open the room again, or find it in the lobby. Only a clock can lose you the match while you are away.",
    "一手ごとに保存され、席もそのまま残ります。同じ部屋を開き直すか、ロビーから戻ってください。離れている間に負けになるのは、時間切れの場合だけです。",
  ],
  account: ["Do I need an account?", "アカウント登録は必要ですか？"],
  "account answer": [
    "No. This browser remembers who you are. On the “You” page you can carry that to another device, export your data or delete it.",
    "不要です。このブラウザがあなたを覚えています。「マイページ」から、別の端末への引き継ぎや、データの書き出し・削除ができます。",
  ],
});

const QUESTIONS = /** @type {const} */ ([
  "name",
  "hanafuda",
  "go-stop",
  "cheat",
  "shuffle",
  "money",
  "house",
  "away",
  "account",
]);

export function faqChapter() {
  const answers = QUESTIONS.map((key) =>
    h("div", { class: "learn-answer" }, h("h3", null, t(key)), h("p", null, t(`${key} answer`))),
  );
  return section(t("title"), answers);
}
