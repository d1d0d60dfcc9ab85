/** What lies behind the doors "1 Player" and "2 Players". */

import { codeForm } from "../../app/code-form.js";
import { friendList } from "../../game/friends.js";
import { roomForm } from "../../game/room-form.js";
import { liveSeekers } from "../../game/seekers.js";
import { strings } from "../../i18n/i18n.js";
import { request } from "../../net/connection.js";
import { segments } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";

/** @import { Friend, Welcome } from "../../net/types.js" */

const t = strings("start.forms");

const WAYS = ["invite", "quick", "code"];
const FRIENDS_SHOWN = 2;

/** @param {Welcome} welcome */
function recentFriends({ presets }) {
  const place = h("div", { hidden: true });
  const draw = (/** @type {Friend[]} */ friends) => {
    place.hidden = friends.length === 0;
    fill(place, friendList(friends, presets, FRIENDS_SHOWN));
  };
  // Without them the form is still whole.
  request("friends").then(
    ({ friends }) => draw(friends.filter((/** @type {Friend} */ { blocked }) => !blocked)),
    () => {},
  );
  return place;
}

/**
 * Returns its clean-up function.
 * @param {HTMLElement} body @param {Welcome} welcome @param {string} first "cpu", or one of `WAYS`
 */
export function showForm(body, welcome, first) {
  const place = h("div", { class: "stack" });
  let stop = () => {};

  /** @param {string} way */
  function draw(way) {
    stop();
    history.replaceState(history.state, "", `/?play=${way}`);
    if (way === "code") return fill(place, codeForm());
    if (way === "invite") return fill(place, recentFriends(welcome), roomForm(welcome, "invite"));
    const seekers = liveSeekers();
    stop = seekers.stop;
    fill(place, seekers.element, roomForm(welcome, "quick"));
  }

  if (first === "cpu") {
    fill(body, roomForm(welcome, "cpu"));
  } else {
    /** @type {[string, string][]} */
    const options = WAYS.map((way) => [way, t(way)]);
    const way = WAYS.includes(first) ? first : "invite";
    fill(body, h("div", { class: "even" }, segments(t("how"), options, way, draw)), place);
    draw(way);
  }
  return () => stop();
}
