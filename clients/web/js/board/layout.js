/** Where cards lie inside the zones that the style sheet lays out. Pure geometry. */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, width: number}} Spot a card's centre and width */

export const TALL = 1.6;
const DESIGNED_FOR = 12;

/**
 * The board's arrangement, and how much larger it is than that arrangement's reference size.
 * @param {number} width @param {number} height
 */
export function shapeOf(width, height) {
  if (width < height * 1.15) return { shape: "tall", scale: Math.min(width / 360, height / 640) };
  if (width >= 980 && height >= 580) {
    return { shape: "wide", scale: Math.min(width / 1440, height / 900) };
  }
  return { shape: "low", scale: Math.min(width / 844, height / 390) };
}

/**
 * A centred row of up to eight cards that never overlap.
 * @param {Box} box @param {number} count @returns {Spot[]}
 */
export function handSpots(box, count) {
  const width = Math.floor(Math.min((box.width - 7) / 8, box.height / TALL));
  const step = Math.min((box.width - width) / 7, width * 1.09);
  return Array.from({ length: count }, (_, index) => ({
    x: box.x + box.width / 2 + (index - (count - 1) / 2) * step,
    y: box.y + box.height / 2,
    width,
  }));
}

/**
 * A row from the left, whose cards overlap as much as they must.
 * @param {Box} box @param {number} count @returns {Spot[]}
 */
export function pileSpots(box, count) {
  const width = Math.floor(Math.min(box.width, box.height / TALL));
  const step = Math.min((box.width - width) / Math.max(count - 1, 1), width * 1.06);
  return Array.from({ length: count }, (_, index) => ({
    x: box.x + width / 2 + index * step,
    y: box.y + box.height / 2,
    width,
  }));
}

/**
 * The deck in the middle, and slots that spread outwards from it in two or three rows.
 * Cards shrink only when more slots are in use than the box has room for.
 * @param {Box} box @param {number} count slots in use @param {number} widest
 * @returns {{deck: Spot, slots: Spot[]}}
 */
export function tableSpots(box, count, widest) {
  /** @param {number} rows @param {number} slots */
  const fit = (rows, slots) => {
    const columns = 1 + 2 * Math.max(...cells(rows, slots).map(([column]) => Math.abs(column)));
    return Math.min(box.width / (columns * 1.12), box.height / (rows * (TALL + 0.12)), widest);
  };
  const rows = fit(3, DESIGNED_FOR) > fit(2, DESIGNED_FOR) ? 3 : 2;
  const all = cells(rows, Math.max(count, DESIGNED_FOR));
  const width = Math.floor(fit(rows, all.length));
  const reach = Math.max(...all.map(([column]) => Math.abs(column)));
  const across = Math.min(width * 1.24, box.width / (2 * reach + 1));
  const down = Math.min(width * (TALL + 0.22), box.height / rows);
  const spot = (/** @type {number[]} */ [column, row]) => ({
    x: box.x + box.width / 2 + column * across,
    y: box.y + box.height / 2 + row * down,
    width,
  });
  return { deck: spot([0, 0]), slots: all.map(spot) };
}

/** The column and row of each slot, counted from the deck. @param {number} rows @param {number} count */
function cells(rows, count) {
  const found = [];
  const heights = rows === 3 ? [0, -1, 1] : [-0.5, 0.5];
  if (rows === 3) found.push([0, -1], [0, 1]);
  for (let column = 1; found.length < count; column++) {
    for (const row of heights) found.push([-column, row], [column, -row]);
  }
  return found.slice(0, count);
}
