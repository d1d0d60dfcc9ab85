/** The club's own words and rules, and who may come in. */

import { complain, notify } from "../../app/notices.js";
import { shareBox } from "../../app/share.js";
import { rulesForm } from "../../game/rules.js";
import { section } from "../../game/sections.js";
import { strings } from "../../i18n/i18n.js";
import { field, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { act, actionButton, ask, busyWith } from "./actions.js";
import { blocksSection } from "./blocks.js";

/** @import { Message, Welcome } from "../../net/types.js" */
/** @import { Settings, Tab } from "./types.js" */

const t = strings("desk.club");

const TEXTS = /** @type {const} */ (["name", "notice", "contact"]);

/** What was typed and not yet saved, so that it outlasts another tab or language. @type {Message} */
let draft = {};

/** Only what was changed here is sent, so that two hosts do not undo each other. @param {Welcome} greeting @param {Settings} club */
function settingsForm(greeting, club) {
  const shown = { ...club, ...draft };
  const texts = TEXTS.map((key) => {
    const input = h("input", { name: key, value: shown[key], dir: "auto", autocomplete: "off" });
    input.oninput = () => {
      draft[key] = input.value;
    };
    return field(t(key), input);
  });
  const rules = rulesForm(greeting, shown.rules ?? undefined, (chosen) => {
    draft.rules = chosen;
  });
  const form = h(
    "form",
    { class: "stack" },
    texts,
    h("h3", null, t("rules")),
    h("p", { class: "small-print" }, t("rules text")),
    rules.element,
    h("button", { class: "button gold" }, t("save")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    busyWith(form, async () => {
      await act("set", draft);
      draft = {};
      notify(t("saved"));
    });
  };
  return form;
}

function askWhoStays() {
  let keep = true;
  const choice = toggle(t("keep"), keep, (checked) => {
    keep = checked;
  });
  const agree = h("button", { class: "button gold" }, t("close"));
  const dialog = openDialog(t("close"), [h("p", null, t("close text")), choice, agree]);
  agree.onclick = () =>
    busyWith(agree, () => act("members-only", { keep }).then(() => dialog.close()));
}

/** @param {string | null} invitation */
function door(invitation) {
  if (!invitation) {
    const close = h("button", { class: "button small", onclick: askWhoStays }, t("close"));
    return [h("p", null, t("open text")), h("div", { class: "row" }, close)];
  }
  return [
    h("p", null, t("closed text")),
    shareBox({ path: `/join#${invitation}` }),
    h("div", { class: "row wide" }, actionButton("new-invitation", {}), actionButton("open", {})),
  ];
}

function hostsSection() {
  const make = h("button", { class: "button small" }, t("link"));
  make.onclick = () =>
    busyWith(make, async () => {
      const { code } = await act("host-link");
      openDialog(t("link"), [h("p", null, t("link text")), shareBox({ path: `/join#${code}` })]);
    });
  return section(t("hosts"), h("p", null, t("hosts text")), h("div", { class: "row" }, make));
}

/** @param {Welcome} greeting @returns {Tab} */
export function clubTab(greeting) {
  const [settings, entrance] = [h("div"), h("div", { class: "stack" })];
  const blocks = blocksSection();
  /** @type {string | null | undefined} */
  let invitation;

  /** @param {Message} reply */
  function draw(reply) {
    const club = /** @type {Settings} */ (reply);
    if (invitation === undefined) fill(settings, settingsForm(greeting, club));
    if (invitation !== club.invitation) fill(entrance, door(club.invitation));
    invitation = club.invitation;
  }

  const side = [section(t("door"), entrance), hostsSection(), blocks.element];
  return {
    element: h(
      "div",
      { class: "page-columns" },
      section(t("title"), settings),
      h("div", { class: "page-body" }, side),
    ),
    refresh() {
      ask("club").then(draw, (error) => invitation === undefined && complain(error));
      blocks.refresh();
    },
  };
}
