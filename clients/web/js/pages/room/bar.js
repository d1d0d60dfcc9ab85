/** The strip between the table and the hand. It never covers the table. */

import { complain } from "../../app/notices.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { fill, h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { emoteButton } from "./emotes.js";
import { lessonText } from "./lesson.js";
import { offerChoice } from "./offer.js";
import { absentSeat, detail, headline } from "./status.js";

const t = strings("room.bar");

export class Bar {
  /** When the koi-koi choice appeared, or null while it is not on show. @type {number | null} */
  offeredAt = null;
  #headline = h("p", { class: "headline" });
  #detail = h("p", { class: "detail" });
  #words = h("div", { class: "words" }, this.#headline, this.#detail);
  #offer = h("div", { class: "offer-place" });
  #coach = h("p", { class: "coach", role: "status" });
  #action = h("button", { class: "button gold small" });
  #hint;
  #emote;
  #table;
  /** @type {unknown} */
  #offered = null;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
    this.#hint = iconButton("hint", t("hint"), ({ detail: clicks }) => {
      // After a click, Enter should play the hinted card rather than ask again.
      if (clicks) this.#hint.blur();
      table.askHint();
    });
    this.#emote = emoteButton(table.room);
    const row = [
      table.clock.element,
      this.#words,
      this.#offer,
      this.#action,
      this.#hint,
      this.#emote,
    ];
    fill(table.board.bar, this.#coach, h("div", { class: "bar-row" }, row));
  }

  draw() {
    const { view, board, hint, aftermath, room } = this.#table;
    const offer = view.legal.includes("stop") && !board.busy ? view.offer : null;
    this.#drawOffer(offer);
    this.#words.hidden = Boolean(offer);
    this.#words.classList.toggle("yours", view.legal.length > 0 && !board.busy);
    this.#detail.classList.toggle("alert", absentSeat(view) >= 0);
    this.#detail.classList.toggle("advice", Boolean(hint));
    fill(this.#headline, headline(view, board));
    fill(this.#detail, hint?.text ?? detail(view, board));

    const lesson = view.kind === "lesson" && view.you !== null ? lessonText(view, board.busy) : "";
    board.element.classList.toggle("teaching", Boolean(lesson));
    if (this.#coach.textContent !== lesson) fill(this.#coach, lesson);
    this.#coach.hidden = !lesson;

    const canHurry = view.you !== null && view.deadline === null && view.turn === absentSeat(view);
    const hurry = { label: t("hurry"), run: () => request("hurry", { room }).catch(complain) };
    const action = aftermath.action ?? (canHurry ? hurry : null);
    fill(this.#action, action?.label).hidden = !action;
    this.#action.onclick = () => action?.run();

    this.#hint.hidden = view.kind !== "cpu" || view.you === null || Boolean(action);
    this.#hint.disabled = view.legal.length === 0;
    const company = view.you !== null && !view.players.some((player) => player?.cpu);
    this.#emote.hidden = !company || Boolean(offer) || canHurry;
  }

  /** @param {import("../../net/match.js").Offer | null} offer */
  #drawOffer(offer) {
    const { view, board, hint } = this.#table;
    const offered = offer && view.at;
    if (offered !== this.#offered) {
      this.#offered = offered;
      this.offeredAt = offer && performance.now();
      fill(this.#offer, offer && offerChoice(offer, (move) => this.#table.act(move)));
      if (offer) board.announce(this.#offer.textContent ?? "");
    }
    this.#offer.hidden = !offer;
    for (const button of this.#offer.querySelectorAll("button")) {
      button.classList.toggle("pointed", button.value === (hint?.move ?? view.lesson));
    }
  }
}
