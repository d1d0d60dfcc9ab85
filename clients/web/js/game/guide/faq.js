import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { section } from "../sections.js";

const t = strings("guide.faq");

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
