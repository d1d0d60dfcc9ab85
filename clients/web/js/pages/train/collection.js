/** Every yaku, face up once it has been scored. */

import { cardPicture } from "../../game/cards.js";
import { section } from "../../game/sections.js";
import { yakuName } from "../../game/yaku.js";
import { strings } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";

const t = strings("train.collection");

/** The cards that stand for each, from the commonest yaku to the rarest. */
const EMBLEMS = {
  chaff: "2c 5d 10c",
  ribbons: "4b 7b 11c",
  animals: "2a 8b 11b",
  "moon-viewing": "8a 9a",
  "flower-viewing": "3a 9a",
  "three-brights": "1a 3a 8a",
  poetry: "1b 2b 3b",
  blue: "6b 9b 10b",
  "boar-deer-butterfly": "7a 10a 6a",
  "rainy-four-brights": "1a 3a 8a 11a",
  "four-brights": "1a 3a 8a 12a",
  "four-of-a-month": "5a 5b 5c 5d",
  "four-pairs": "2a 2c 4a 4c",
  "poetry-and-blue": "1b 2b 6b 9b",
  "five-brights": "1a 3a 8a 11a 12a",
};
/** Of a house rule, so nobody is shown a gap for it. */
const EXTRAS = { monthly: "1a 1b 1c 1d" };

/** @param {Record<string, number>} made how often each was scored */
export function collection(made) {
  const all = [...Object.entries(EMBLEMS), ...Object.entries(EXTRAS).filter(([key]) => made[key])];
  const tiles = all.map(([key, cards]) => {
    const n = made[key];
    const pictures = cards
      .split(" ")
      .map((card) => h("span", { class: "card" }, cardPicture(card)));
    return h(
      "li",
      { class: n ? "made" : null, "data-yaku": key },
      h("span", { class: "emblem no-marks", "aria-hidden": true }, pictures),
      h("b", null, yakuName(key)),
      h("small", null, n ? t("times", { n }) : t("not yet")),
    );
  });
  const count = { n: all.filter(([key]) => made[key]).length, all: all.length };
  return section(
    t("title"),
    h("p", { class: "muted" }, t("count", count), " ", h("a", { href: "/learn/yaku" }, t("learn"))),
    h("ul", { class: "collection" }, tiles),
  );
}
