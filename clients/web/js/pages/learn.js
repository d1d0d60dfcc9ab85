/** The learning pages, and the same chapters as a panel for use during a game. */

import { request, welcome } from "../connection.js";
import { segments } from "../controls.js";
import { fill, h, styles } from "../dom.js";
import { frame, setTitle } from "../frame.js";
import { strings } from "../i18n.js";
import { rulesLine } from "../rules.js";
import { recall } from "../storage.js";
import { deckChapter } from "./learn/deck.js";
import { faqChapter } from "./learn/faq.js";
import { invitation } from "./learn/invitation.js";
import { rulesChapter } from "./learn/rules.js";
import { tipsChapter } from "./learn/tips.js";
import { yakuChapter } from "./learn/yaku.js";
import { load } from "./loading.js";

/** @import { Child, GuideEntry, Rules } from "../types.js" */
/** @typedef {{rules: Rules, guide: GuideEntry[]}} House the rules in full, and their yaku */

await styles("pages/sections", "pages/learn");

const t = strings({
  title: ["Learn Koi-Koi", "こいこいの遊び方"],
  chapters: ["Chapters", "目次"],
  rules: ["Rules", "ルール"],
  yaku: ["Yaku", "役"],
  cards: ["Cards", "札"],
  tips: ["Tips", "コツ"],
  faq: ["FAQ", "質問"],
  preset: ["Explain these rules", "説明するルール"],
  room: ["As this room plays it: {rules}", "この部屋のルール：{rules}"],
  missing: ["There is no such chapter.", "そのページはありません。"],
});

/** @type {Record<string, (house: House) => Child>} */
const BY_THE_RULES = { rules: rulesChapter, yaku: yakuChapter, tips: tipsChapter };
/** @type {Record<string, () => Child>} */
const ALWAYS_TRUE = { cards: deckChapter, faq: faqChapter };
const CHAPTERS = /** @type {const} */ (["rules", "yaku", "cards", "tips", "faq"]);

/** Kept from one chapter to the next. */
let preset = "";

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function show(root, { page = "rules" }) {
  const main = frame(root, t("title"));
  const links = CHAPTERS.map((name) =>
    h("a", { href: `/learn/${name}`, "aria-current": name === page ? "page" : null }, t(name)),
  );
  const body = h("div", { class: "learn" });
  main.append(h("nav", { class: "chapters", "aria-label": t("chapters") }, links));
  if (page === "rules") main.append(invitation());
  main.append(body);

  const chapter = CHAPTERS.find((name) => name === page);
  if (!chapter) fill(body, h("p", null, t("missing")));
  else setTitle(`${t(chapter)} · ${t("title")}`);
  if (chapter && chapter in BY_THE_RULES) return showByPreset(body, BY_THE_RULES[chapter]);
  if (chapter) fill(body, ALWAYS_TRUE[chapter]());
  return () => {};
}

/** @param {HTMLElement} body @param {(house: House) => Child} chapter */
function showByPreset(body, chapter) {
  const choice = h("div", { class: "learn-preset" });
  const text = h("div", { class: "learn" });
  fill(body, choice, text);
  const loader = load(
    text,
    async () => {
      const { presets } = await welcome();
      if (!presets[preset]) preset = recall("rules").preset;
      if (!presets[preset]) preset = "standard";
      const rules = presets[preset];
      const { guide } = await request("guide", { rules });
      return { presets, rules, guide };
    },
    ({ presets, rules, guide }) => {
      fill(text, chapter({ rules, guide }));
      if (choice.firstChild) return;
      /** @type {[string, string][]} */
      const names = Object.keys(presets).map((name) => [
        name,
        rulesLine(presets[name], presets).split(" · ")[0],
      ]);
      const choose = (/** @type {string} */ name) => {
        preset = name;
        loader.again();
      };
      fill(choice, segments(t("preset"), names, preset, choose));
    },
  );
  return loader.stop;
}

/** Every chapter, following a room's rules. @param {House} house */
export function learnPanel(house) {
  const body = h("div", { class: "learn" });
  const line = h("p", { class: "small-print" });
  const open = (/** @type {string} */ name) => {
    line.hidden = !(name in BY_THE_RULES);
    fill(body, BY_THE_RULES[name]?.(house) ?? ALWAYS_TRUE[name]());
  };
  welcome().then(({ presets }) =>
    fill(line, t("room", { rules: rulesLine(house.rules, presets) })),
  );
  /** @type {[string, string][]} */
  const names = CHAPTERS.map((name) => [name, t(name)]);
  open("rules");
  const chapters = segments(t("chapters"), names, "rules", open);
  return h("div", { class: "learn-panel stack" }, chapters, line, body);
}
