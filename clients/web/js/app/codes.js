/** Codes and links, as people really type and paste them. */

/** Whatever a sentence or a chat app leaves at the end of a link. */
export const TRAILING = /[\s/.,;:!?'"’”>)\]}。、！？）」』]+$/;

/** @param {string} text with or without percent escapes */
export const unescaped = (text) =>
  new URLSearchParams(`t=${text.replaceAll("&", "%26")}`).get("t") ?? "";

/** Only letters and digits count: not case, width, spaces or any kind of dash. @param {string} typed */
export const plainCode = (typed) =>
  unescaped(typed)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z\d]/g, "");

/** "ABCD-EFGH", for reading aloud. @param {string} code */
export const spokenCode = (code) => code.toUpperCase().replace(/(.{4})(?=.)/g, "$1-");

/** The address on this site of a link found anywhere in the text, or null. @param {string} typed */
export function pastedAddress(typed) {
  const link = /\/(?:(?:r|e|p|replay)\/[^\s/?#]+\/?(?:\?\w+)?|(?:link|join|desk)\/?#\S+)/i;
  return link.exec(typed.normalize("NFKC"))?.[0].replace(TRAILING, "") ?? null;
}
