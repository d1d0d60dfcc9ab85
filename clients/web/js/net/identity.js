/** The token that is this browser's player: in storage, which all tabs share, and in a cookie. */

import { recall, remember } from "../storage.js";

/** The token that this tab last said hello with. */
let presented = "";
/** The cookie may still name the player who was just given up. */
let cookieIsStale = false;
let inCookie = "";

/** The part of `hello` that says who we are. */
export function credentials() {
  presented = recall("token");
  if (presented) return { token: presented };
  return cookieIsStale ? {} : { cookie: true };
}

/** Whether another tab has changed the player since this one said hello. */
export const isSuperseded = () => ![presented, ""].includes(recall("token"));

/** Safari deletes storage after a week away, but keeps a cookie that the server set. @param {string} token */
async function keepInCookie(token) {
  if (token && token === inCookie) return;
  const options = { headers: { "X-Koikoi-Token": token }, keepalive: true };
  const answer = await fetch("/session", options).catch(() => null);
  if (answer?.ok) inCookie = token;
}

/** Keeps the token of a `welcome`. @param {string} token */
export function keep(token) {
  presented = token;
  remember("token", token);
  keepInCookie(token);
}

/** Only the player's own doing leads here. @param {string} token empty for a new player */
export function replace(token) {
  cookieIsStale = true;
  remember("token", token);
  if (token) return;
  remember("shuffles", {});
  inCookie = "";
}

/** The player was deleted or signed out. Another tab may already have made the next one. */
export function abandon() {
  cookieIsStale = true;
  if (!isSuperseded()) replace("");
}
