/** The six things that players can say to each other. */

import { complain } from "../../app/notices.js";
import { playerText } from "../../app/players.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { recall, remember } from "../../storage.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { sound } from "../../ui/sound.js";

const t = strings("room.emotes");

const EMOTES = /** @type {const} */ (["hello", "nice", "wow", "think", "oops", "thanks"]);
const INTERVAL = 3000;

/** @param {string} room */
export function emoteButton(room) {
  /** @param {string} emote */
  function say(emote) {
    request("emote", { room, emote }).catch(complain);
    button.disabled = true;
    setTimeout(() => button.removeAttribute("disabled"), INTERVAL);
  }

  const button = iconButton("emote", t("say"), () => {
    const choices = EMOTES.map((emote) => {
      const onclick = () => {
        dialog.close();
        say(emote);
      };
      return h("button", { class: "button", onclick }, t(emote));
    });
    const shown = toggle(t("show"), recall("emotes"), (checked) => remember("emotes", checked));
    const dialog = openDialog(t("say"), [h("div", { class: "choices" }, choices), shown]);
  });
  return button;
}

/**
 * @param {import("../../board/board.js").Board} board @param {import("../../net/match.js").View} view
 * @param {number} seat @param {string} emote
 */
export function showEmote(board, view, seat, emote) {
  if (!t.has(emote) || (!recall("emotes") && seat !== view.you)) return;
  const bubble = h("span", { class: "bubble", "aria-hidden": true }, t(emote));
  board.heading.seats[seat].element.append(bubble);
  board.announce(`${playerText(view.players[seat], seat)}: ${t(emote)}`);
  sound("emote");
  setTimeout(() => bubble.remove(), INTERVAL);
}
