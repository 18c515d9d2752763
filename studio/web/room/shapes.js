// The cells that each tool covers.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/** @typedef {import('room/drawing.js').Drawing} Drawing */

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
export function line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {Box}
 */
export function boxBetween(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function contains({ x, y, width, height }, point) {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

/**
 * @param {Box} box
 * @param {boolean} isHollow
 * @returns {Point[]}
 */
export function pointsIn({ x, y, width, height }, isHollow = false) {
  const inside = { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  })).filter((point) => !isHollow || !contains(inside, point));
}

/** @param {Drawing} drawing */
export const wholeOf = ({ width, height }) => ({ x: 0, y: 0, width, height });

/**
 * The connected cells that have the same tile.
 * @param {Drawing} drawing
 * @param {Point} start
 */
export function flood(drawing, start) {
  /** @param {Point} point */
  const cellAt = ({ x, y }) => y * drawing.width + x;
  const found = new Map([[cellAt(start), start]]);
  for (const { x, y } of found.values()) {
    const neighbors = [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ];
    for (const next of neighbors) {
      const isAlike = drawing.cells[cellAt(next)] === drawing.cells[cellAt(start)];
      if (contains(wholeOf(drawing), next) && isAlike) found.set(cellAt(next), next);
    }
  }
  return [...found.values()];
}

/** @typedef {Point & {glyph: string}} Dab One tile at one place. */

/**
 * @param {Drawing} drawing
 * @param {Box} box
 * @returns {Dab[]}
 */
export function dabsIn({ cells, width }, box) {
  return pointsIn(box).map(({ x, y }) => ({ x, y, glyph: cells[y * width + x] }));
}

/**
 * @param {Drawing} drawing
 * @param {Dab[]} dabs
 * @param {Box} box They are flipped within it.
 * @param {'across' | 'down'} way
 * @returns {Dab[]}
 */
export function flipped({ tiles }, dabs, box, way) {
  return dabs.map(({ x, y, glyph }) =>
    way === 'across'
      ? { x: 2 * box.x + box.width - 1 - x, y, glyph: tiles.get(glyph)?.flippedAcross ?? glyph }
      : { x, y: 2 * box.y + box.height - 1 - y, glyph: tiles.get(glyph)?.flippedDown ?? glyph },
  );
}

/**
 * Returns the drawing's cells with these dabs on them. Of two in one cell, the later counts.
 * @param {Drawing} drawing
 * @param {Dab[]} dabs
 */
export function painted(drawing, dabs) {
  const cells = [...drawing.cells];
  for (const dab of dabs) {
    if (contains(wholeOf(drawing), dab) && drawing.tiles.has(dab.glyph))
      cells[dab.y * drawing.width + dab.x] = dab.glyph;
  }
  return cells;
}
