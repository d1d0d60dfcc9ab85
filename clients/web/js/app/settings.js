import { LANGUAGES, loadLanguage, strings } from "../i18n/i18n.js";
import { recall, remember } from "../storage.js";
import { segments, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { render } from "./router.js";

const t = strings("app.settings");

const SPEEDS = /** @type {const} */ (["slow", "normal", "fast", "off"]);
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
REDUCED_MOTION.onchange = applySettings;

export function applySettings() {
  document.documentElement.classList.toggle("no-marks", !recall("marks"));
  const still = recall("speed") === "off" || REDUCED_MOTION.matches;
  document.documentElement.classList.toggle("still", still);
}

/** @param {string} language */
async function changeLanguage(language) {
  await loadLanguage(language);
  remember("language", language);
  await render();
  openSettings();
}

export function openSettings() {
  const languages = Object.entries({ auto: t("auto"), ...LANGUAGES });
  /** @type {[string, string][]} */
  const speeds = SPEEDS.map((speed) => [speed, t(speed)]);
  openDialog(t("settings"), [
    segments(t("language"), languages, recall("language"), changeLanguage),
    segments(t("speed"), speeds, recall("speed"), (speed) => {
      remember("speed", speed);
      applySettings();
    }),
    /** @type {const} */ (["sound", "marks", "emotes"]).map((key) =>
      toggle(t(key), recall(key), (checked) => {
        remember(key, checked);
        applySettings();
      }),
    ),
  ]);
}
