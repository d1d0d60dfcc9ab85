/** Opening a record file. The server reads it, so that it is judged as `koikoi replay` would. */

import { patiently } from "../../app/loading.js";
import { explain } from "../../app/notices.js";
import { fan } from "../../game/sections.js";
import { language, strings } from "../../i18n/i18n.js";
import { Refusal, refusedAs, request } from "../../net/connection.js";
import { fill, h } from "../../ui/dom.js";
import { hasDeal } from "./timeline.js";

/** @import { Replay } from "./types.js" */

const t = strings("replay.file");

const LARGEST = 1024 * 1024;
const PIECE = 3500;

/** The server joins whatever pieces it gets, so two uploads must never overlap. @type {Promise<unknown>} */
let line = Promise.resolve();

/** @param {Uint8Array} bytes @returns {Promise<Replay>} */
async function send(bytes) {
  for (let start = 0; ; start += PIECE) {
    const more = start + PIECE < bytes.length;
    const answer = await request("upload", { data: bytes.slice(start, start + PIECE), more });
    if (more) continue;
    const players = answer.players.map((/** @type {string} */ name) => ({ name }));
    return { players, steps: answer.steps, shuffle: answer.shuffle };
  }
}

/** A busy server may still hold the first pieces; a last, empty one clears them. @param {unknown} error */
async function clearAfter(error) {
  if (refusedAs(error, "busy")) await patiently("upload", { data: new Uint8Array() });
}

/** @param {Uint8Array} bytes */
function upload(bytes) {
  const reply = line.then(() => send(bytes));
  line = reply.catch(clearAfter).catch(() => {});
  return reply;
}

/** The replay, or why there is none. @param {File} file */
async function read(file) {
  if (file.size > LARGEST) return t("large");
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return t("unreadable");
  try {
    const replay = await upload(new Uint8Array(buffer));
    return hasDeal(replay) ? replay : t("empty");
  } catch (error) {
    // Only the server's own words name the month, the move and the cause.
    const exact = language() !== "en" && error instanceof Refusal && refusedAs(error, "illegal");
    return exact ? h("span", { lang: "en" }, error.message) : explain(error);
  }
}

/** @param {HTMLElement} body @param {(replay: Replay) => void} open */
export function filePicker(body, open) {
  let chosen = 0;
  const input = h("input", { type: "file", hidden: true });
  const outcome = h("div", { class: "drop-outcome", role: "alert" });
  const zone = h(
    "section",
    { class: "panel drop-zone" },
    fan(["1a", "3a", "8a", "11a", "12a"]),
    h("h2", null, t("title")),
    h("p", { class: "muted" }, t("drop")),
    h("button", { class: "button gold", onclick: () => input.click() }, t("choose")),
    input,
    outcome,
  );
  const link = h("a", { href: "/you" }, t("page"));
  fill(body, zone, h("p", { class: "muted" }, t.nodes("yours", { link })));

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    const turn = ++chosen;
    const name = h("bdi", null, file.name);
    fill(outcome, h("p", { class: "muted" }, t.nodes("opening", { name })));
    const result = await read(file);
    if (turn !== chosen) return;
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    if (typeof result === "object" && "steps" in result) return open(result);
    fill(outcome, h("p", { class: "error" }, t.nodes("refused", { name })), h("p", null, result));
  }

  /** @param {DragEvent} event */
  function drag(event) {
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files[0]);
  }

  input.onchange = () => take(input.files?.[0]);
  const listening = new AbortController();
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, drag, { signal: listening.signal });
  }
  return () => {
    chosen++;
    listening.abort();
  };
}
