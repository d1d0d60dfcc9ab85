/** Organising a tournament, and following one. */

import { styles } from "../../ui/dom.js";
import { showEvent } from "./event.js";
import { showOrganiser } from "./organise.js";

styles("pages/tournament", "pages/projector");

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function show(root, { code }) {
  return code ? showEvent(root, code) : showOrganiser(root);
}
