/** What each yaku is called. */

import { strings } from "./i18n.js";

/** English, Japanese, and how the Japanese is read. @type {Record<string, [string, string, string]>} */
const NAMES = {
  "five-brights": ["Five Brights", "五光", "gokō"],
  "four-brights": ["Four Brights", "四光", "shikō"],
  "rainy-four-brights": ["Rainy Four Brights", "雨四光", "ame-shikō"],
  "three-brights": ["Three Brights", "三光", "sankō"],
  "boar-deer-butterfly": ["Boar-Deer-Butterfly", "猪鹿蝶", "ino-shika-chō"],
  "flower-viewing": ["Flower-Viewing Sake", "花見酒", "hanami-zake"],
  "moon-viewing": ["Moon-Viewing Sake", "月見酒", "tsukimi-zake"],
  poetry: ["Poetry Ribbons", "赤短", "akatan"],
  blue: ["Blue Ribbons", "青短", "aotan"],
  "poetry-and-blue": ["Poetry & Blue Ribbons", "赤短・青短", "akatan-aotan"],
  animals: ["Animals", "タネ", "tane"],
  ribbons: ["Ribbons", "タン", "tan"],
  chaff: ["Chaff", "カス", "kasu"],
  monthly: ["Cards of the Month", "月札", "tsukifuda"],
  "four-of-a-month": ["Four of a Month", "手四", "teshi"],
  "four-pairs": ["Four Pairs", "くっつき", "kuttsuki"],
  "dealer-privilege": ["Dealer’s Privilege", "親権", "oya-ken"],
};

const names = strings(
  Object.fromEntries(Object.entries(NAMES).map(([key, [en, ja]]) => [key, [en, ja]])),
);
const t = strings({ points: ["{n} {n|point|points}", "{n}文"] });

/** @param {string} key */
export const yakuName = (key) => names.or(key);

/** The Japanese name, in any language. @param {string} key */
export const yakuKanji = (key) => NAMES[key]?.[1] ?? "";

/** @param {string} key */
export const yakuReading = (key) => NAMES[key]?.[2] ?? "";

/** @param {number} n */
export const pointsText = (n) => t("points", { n });
