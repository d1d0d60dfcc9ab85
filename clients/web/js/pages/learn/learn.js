/** The guide's chapters, one to a page. */

import { frame, setTitle } from "../../app/frame.js";
import { load } from "../../app/loading.js";
import { ALWAYS_TRUE, BY_THE_RULES, CHAPTERS } from "../../game/guide/guide.js";
import { rulesLine } from "../../game/rules.js";
import { strings } from "../../i18n/i18n.js";
import { request, welcome } from "../../net/connection.js";
import { recall } from "../../storage.js";
import { segments } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { invitation } from "./invitation.js";

/** @import { Child } from "../../ui/types.js" */
/** @import { House } from "../../game/guide/guide.js" */

const t = strings("learn.page");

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
