/** A room's page: follows the room, and shows its doorway, its waiting screen or its table. */

import { complain } from "../../app/notices.js";
import { navigate } from "../../app/router.js";
import {
  isOnline,
  on,
  Refusal,
  request,
  tell,
  welcome,
  whenConnected,
} from "../../net/connection.js";
import { styles } from "../../ui/dom.js";
import { awaitedSeat, showCancelled, showMissing, showPreview, showWaiting } from "./doorway.js";
import { ShuffleCheck } from "./shuffle-check.js";
import { Table } from "./table.js";

/** @import { GameEvent, View } from "../../net/match.js" */
/** @import { Message, Welcome } from "../../net/types.js" */

styles("room", "dialogs");

const RETRY_AFTER = 2000;

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function show(root, { code: room }) {
  /** @type {"sit" | "watch" | null} */
  let role = new URLSearchParams(location.search).has("watch") ? "watch" : null;
  /** @type {View | null} */
  let view = null;
  /** @type {Table | null} */
  let table = null;
  /** @type {Welcome} */
  let greeting;
  /** The rules of the invitation, for somebody who came by one. @type {View["rules"] | null} */
  let invited = null;
  let screen = "";
  let retry = 0;
  let left = false;
  // A seeker is dropped with their socket, which a reload closes too.
  let seeking = isReloaded();
  const shuffle = new ShuffleCheck(room);

  async function follow() {
    clearTimeout(retry);
    try {
      greeting = await welcome();
      if (!role) {
        const peek = await request("peek", { room });
        if (left) return;
        if (peek.seat === null && peek.free) return preview(peek);
        role = peek.seat === null ? "watch" : "sit";
      }
      if (!left) await request(role, { room });
    } catch (error) {
      if (!left) refused(error);
    }
  }

  /** @param {unknown} error */
  function refused(error) {
    const code = error instanceof Refusal ? error.code : "";
    if (code === "offline") return;
    if (code === "not_found" && invited && !view) return withdrawn(invited);
    if (code === "not_found" || code === "malformed")
      return change("missing", () => showMissing(root));
    if (code === "busy") {
      if (!view) complain(error);
      retry = setTimeout(follow, RETRY_AFTER);
    } else {
      complain(error);
      if (role === "sit") choose("watch");
    }
  }

  /** @param {"sit" | "watch"} chosen */
  function choose(chosen) {
    role = chosen;
    if (role === "watch") history.replaceState(null, "", `/r/${room}?watch`);
    follow();
  }

  /** @param {Message} peek */
  function preview(peek) {
    invited = peek.rules;
    change("preview", () => showPreview(root, peek, greeting, choose));
  }

  /** @param {string} name @param {() => void} draw */
  function change(name, draw) {
    if (screen === name) return;
    screen = name;
    table?.destroy();
    table = null;
    draw();
  }

  /** @param {View} next @param {Message} message a snapshot or a patch */
  function update(next, { events, recent, now }) {
    const undone = view !== null && isUndone(view, next, events);
    view = next;
    shuffle.follow(next, events ?? [], undone);
    if (next.status === "playing") seeking = false;
    if (next.cancelled) return cancelled(next);
    if (next.status === "waiting" && next.kind !== "cpu" && next.kind !== "lesson") {
      seeking = true;
      const draw = () => showWaiting(root, room, next, greeting, cancel);
      return change(`waiting ${awaitedSeat(next)}`, draw);
    }
    const waited = screen.startsWith("waiting");
    if (undone) table?.rewind(next, recent ?? []);
    change("table", () => {
      table = new Table(root, room, greeting, shuffle);
      table.aftermath.live = waited;
    });
    table?.update(next, /** @type {GameEvent[] | undefined} */ (events), recent ?? [], now);
  }

  /** @param {View} ended */
  function cancelled({ kind, you, rules, tournament }) {
    const again = () => seek(rules);
    const seeker = kind === "quick" && you !== null;
    change("cancelled", () => {
      showCancelled(root, seeker ? again : null, tournament);
      if (seeker && seeking) again();
    });
  }

  /** The invitation was good when it was shown, but its host has gone since. @param {View["rules"]} rules */
  function withdrawn(rules) {
    change("withdrawn", () => showCancelled(root, () => seek(rules), null, "host left"));
  }

  /** @param {View["rules"]} rules */
  function seek(rules) {
    request("seek", { rules }).then(
      (reply) => (left ? undefined : navigate(`/r/${reply.room}`, { replace: true })),
      complain,
    );
  }

  function cancel() {
    seeking = false;
    request("resign", { room }).then(() => navigate("/", { replace: true }), complain);
  }

  const stops = [
    on("snapshot", (message) => {
      if (message.room === room && role) update(message.view, message);
    }),
    on("patch", (message) => {
      if (message.room === room && view)
        update({ ...view, ...message.set }, { events: [], ...message });
    }),
    on("emote", (message) => message.room === room && table?.emote(message.seat, message.emote)),
    whenConnected(follow),
  ];
  return () => {
    left = true;
    clearTimeout(retry);
    for (const stop of stops) stop();
    table?.destroy();
    // The page that comes next may already follow another room.
    if (isOnline() && !location.pathname.startsWith("/r/")) tell("leave");
  };
}

/**
 * Whether moves that were shown have been taken back, as after a failover of the store.
 * @param {View} before @param {View} next @param {GameEvent[] | undefined} events none for a snapshot
 */
function isUndone(before, next, events) {
  if (before.status === "over" && next.status !== "over") return true;
  if (next.month < before.month || next.sheet.length < before.sheet.length) return true;
  return events?.length === 0 && next.at !== before.at && next.status === "playing";
}

function isReloaded() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return entry?.type === "reload" && entry.name === location.href;
}
