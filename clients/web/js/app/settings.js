import { LANGUAGES, loadLanguage, strings, translationNote } from "../i18n/i18n.js";
import { recall, remember } from "../storage.js";
import { field, segments, select, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, set } from "../ui/dom.js";
import { notify } from "./notices.js";
import { render } from "./router.js";

const t = strings("app.settings");

const SPEEDS = /** @type {const} */ (["slow", "normal", "fast", "off"]);
const SWITCHES = /** @type {const} */ (["sound", "numbers", "marks", "emotes"]);
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
REDUCED_MOTION.onchange = applySettings;

/** @param {(typeof SWITCHES)[number]} key */
const isOn = (key) => recall(key) ?? recall("marks");

export function applySettings() {
  document.documentElement.classList.toggle("no-numbers", !isOn("numbers"));
  document.documentElement.classList.toggle("no-signs", !isOn("marks"));
  const still = recall("speed") === "off" || REDUCED_MOTION.matches;
  document.documentElement.classList.toggle("still", still);
}

/** @param {string} language */
async function changeLanguage(language) {
  await loadLanguage(language);
  remember("language", language);
  await render();
  openSettings();
  /** @type {HTMLElement | null} */ (document.querySelector('[name="language"]'))?.focus();
}

/** Each language goes by its own name, which no translator should touch. @param {[string, string][]} languages */
function languageChoice(languages) {
  const change = (/** @type {string} */ tag) =>
    changeLanguage(tag).catch(() => notify(t("not loaded")));
  const choice = set(select(languages, recall("language"), change), { name: "language" });
  for (const option of [...choice.options].slice(1))
    set(option, { lang: option.value, translate: "no" });
  return choice;
}

export function openSettings() {
  const languages = Object.entries({ auto: t("auto"), ...LANGUAGES });
  /** @type {[string, string][]} */
  const speeds = SPEEDS.map((speed) => [speed, t(speed)]);
  openDialog(t("settings"), [
    field(t("language"), languageChoice(languages)),
    translationNote() !== "" && h("p", { class: "small-print" }, translationNote()),
    segments(t("speed"), speeds, recall("speed"), (speed) => {
      remember("speed", speed);
      applySettings();
    }),
    SWITCHES.map((key) =>
      toggle(t(key), isOn(key), (checked) => {
        remember("numbers", isOn("numbers"));
        remember(key, checked);
        applySettings();
      }),
    ),
  ]);
}
