/** English and Japanese. Each module keeps its own strings, with the two side by side. */

import { recall } from "./storage.js";

/** @import { Child } from "./types.js" */

/** @type {"en" | "ja"} */
let current = "en";

export const language = () => current;

/** Takes the language from the setting, or else from the browser. */
export function chooseLanguage() {
  const wanted = [recall("language"), ...navigator.languages].find((tag) => /^(en|ja)\b/.test(tag));
  current = wanted?.startsWith("ja") ? "ja" : "en";
  document.documentElement.lang = current;
}

/**
 * Makes a module's `t(key, params)`. In a string, `{n}` is a parameter and `{n|card|cards}` is
 * the word that suits its number. `t.nodes` takes elements as parameters too.
 * @template {string} Key
 * @param {Record<Key, [english: string, japanese: string]>} table
 */
export function strings(table) {
  /** @param {string} key @returns {key is Key} */
  const has = (key) => Object.hasOwn(table, key);

  /** @param {Key} key @param {Record<string, Child>} params @returns {Child[]} */
  const nodes = (key, params = {}) =>
    table[key][current === "ja" ? 1 : 0].split(/\{(.+?)\}/).map((part, index) => {
      if (index % 2 === 0) return part;
      const [name, one, many] = part.split("|");
      if (one === undefined) return params[name];
      return params[name] === 1 ? one : many;
    });

  /** @param {Key} key @param {Record<string, string | number>} [params] */
  const t = (key, params = {}) => nodes(key, params).join("");

  /** For a key from the server, which a later release may add to. @param {string} key */
  const or = (key, fallback = key, /** @type {Record<string, string | number>} */ params = {}) =>
    has(key) ? t(key, params) : fallback;

  return Object.assign(t, { nodes, has, or });
}

/** @param {string[]} items */
export function listOf(items) {
  return current === "ja" ? items.join("、") : new Intl.ListFormat("en-GB").format(items);
}

chooseLanguage();
