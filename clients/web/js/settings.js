import { segments, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { chooseLanguage, strings } from "./i18n.js";
import { render } from "./router.js";
import { recall, remember } from "./storage.js";

const t = strings({
  settings: ["Settings", "設定"],
  language: ["Language", "言語"],
  auto: ["Automatic", "自動"],
  speed: ["Animation", "アニメーション"],
  slow: ["Slow", "ゆっくり"],
  normal: ["Normal", "ふつう"],
  fast: ["Fast", "はやい"],
  off: ["Off", "なし"],
  sound: ["Sound", "効果音"],
  marks: ["Month and class marks on cards", "札に月と種類の印をつける"],
  emotes: ["Show emotes", "ひとことを表示する"],
});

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
  remember("language", language);
  chooseLanguage();
  await render();
  openSettings();
}

export function openSettings() {
  const languages = Object.entries({ auto: t("auto"), en: "English", ja: "日本語" });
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
