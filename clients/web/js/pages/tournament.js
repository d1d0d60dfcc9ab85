/** Organising a tournament, and following one. */

import { styles } from "../dom.js";
import { showEvent } from "./tournament/event.js";
import { showOrganiser } from "./tournament/organise.js";

await styles(
  "pages/sections",
  "pages/rooms",
  "pages/ranking",
  "pages/tournament",
  "pages/projector",
);

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function show(root, { code }) {
  return code ? showEvent(root, code) : showOrganiser(root);
}
