/** How far this browser has read in each room, so that nothing is announced twice. */

import { recall, remember } from "../../storage.js";

const ROOMS_KEPT = 50;

/** The last month's end, and the last message, that were shown. @param {string} room */
export const bookmark = (room) => recall("read")[room] ?? { month: 0, message: -1 };

/** @param {string} room @param {{month?: number, message?: number}} read */
export function moveBookmark(room, read) {
  const others = Object.entries(recall("read")).filter(([code]) => code !== room);
  const kept = [...others.slice(1 - ROOMS_KEPT), [room, { ...bookmark(room), ...read }]];
  remember("read", Object.fromEntries(kept));
}
