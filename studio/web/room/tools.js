// What each drawing tool does with a stroke, wherever the stroke comes from.
import { byId, control } from 'dom.js';
import { editor } from 'room/drawing.js';
import { boxBetween, contains, dabsIn, flipped, flood, line } from 'room/shapes.js';
import { painted, pointsIn, wholeOf } from 'room/shapes.js';
import { Signal } from 'signal.js';
import { markBoxes, markCells, paintStage, stage } from 'room/stage.js';

/** @typedef {import('room/shapes.js').Point} Point */
/** @typedef {import('room/shapes.js').Box} Box */
/** @typedef {import('room/shapes.js').Dab} Dab */
/** @typedef {import('room/drawing.js').Drawing} Drawing */
/** @typedef {{points: Point[], erases: boolean, isHollow: boolean}} Stroke */

/** @type {Signal<void>} The tool, the tile or the piece in hand has changed. */
export const handChanged = new Signal();

export const hand = {
  tool: 'brush',
  glyph: '',
  /** @type {{name: string, ways: string[][]} | null} What the tool `stamp` puts down. */
  piece: null,
  way: 0,
  /** @type {Box | null} */
  selection: null,
  /** @type {Stroke | null} */
  stroke: null,
};

/** @param {Partial<typeof hand>} changes */
export function takeInHand(changes) {
  Object.assign(hand, changes, { stroke: null });
  if (hand.tool !== 'select') hand.selection = null;
  for (const button of byId('tools').querySelectorAll('[data-tool]'))
    button.setAttribute('aria-pressed', String(button.getAttribute('data-tool') === hand.tool));
  showStroke(null);
  handChanged.send();
}

/**
 * A room has one start, so the mirror leaves that out.
 * @param {Drawing} drawing
 * @param {Dab[]} dabs
 */
function withMirrorImages(drawing, dabs) {
  const mirror = control('mirror').value;
  let all = dabs.filter(({ glyph }) => drawing.tiles.get(glyph)?.role !== 'start');
  for (const way of /** @type {const} */ (['across', 'down'])) {
    if (mirror.includes(way)) all = [...flipped(drawing, all, wholeOf(drawing), way), ...all];
  }
  return [...all, ...dabs];
}

/** @param {Point} middle */
function stampAt(middle) {
  const rows = hand.piece?.ways[hand.way % hand.piece.ways.length] ?? [];
  return rows.flatMap((row, y) =>
    [...row].flatMap((glyph, x, { length }) =>
      glyph === '?'
        ? []
        : [{ x: middle.x + x - (length >> 1), y: middle.y + y - (rows.length >> 1), glyph }],
    ),
  );
}

/**
 * @param {Drawing} drawing
 * @param {Stroke} stroke
 * @returns {{cells?: string[], selection?: Box, locked?: Set<number>}} How it leaves the drawing.
 */
function outcomeOf(drawing, { points, erases, isHollow }) {
  const [from, to] = [points[0], points[points.length - 1]];
  const box = boxBetween(from, to);
  const { selection, tool } = hand;
  if (tool === 'lock') {
    const locked = new Set(drawing.locked);
    const unlocks = erases || locked.has(from.y * drawing.width + from.x);
    for (const { x, y } of pointsIn(box)) locked[unlocks ? 'delete' : 'add'](y * drawing.width + x);
    return { locked };
  }
  if (tool === 'select' && selection && contains(selection, from)) {
    const right = clamp(to.x - from.x, -selection.x, drawing.width - selection.width - selection.x);
    const down = clamp(
      to.y - from.y,
      -selection.y,
      drawing.height - selection.height - selection.y,
    );
    const lifted = dabsIn(drawing, selection);
    const cleared = lifted.map((dab) => ({ ...dab, glyph: drawing.palette.floor }));
    const moved = lifted.map(({ x, y, glyph }) => ({ x: x + right, y: y + down, glyph }));
    return {
      cells: painted(drawing, [...cleared, ...moved]),
      selection: { ...selection, x: selection.x + right, y: selection.y + down },
    };
  }
  if (tool === 'select') return { selection: box };
  const glyph = erases ? drawing.palette.floor : hand.glyph;
  /** @type {Record<string, () => Point[]>} */
  const shapes = {
    line: () => line(from, to),
    rectangle: () => pointsIn(box, isHollow),
    fill: () => flood(drawing, to),
  };
  const covered =
    shapes[tool]?.() ?? points.flatMap((point, i) => line(points[Math.max(0, i - 1)], point));
  const dabs =
    tool === 'stamp' && !erases ? stampAt(to) : covered.map((point) => ({ ...point, glyph }));
  return { cells: painted(drawing, withMirrorImages(drawing, dabs)) };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/**
 * Shows what the stroke would do, or the piece in hand under the cursor.
 * @param {Point | null} cursor
 */
export function showStroke(cursor) {
  const { drawing } = editor;
  if (!drawing) return;
  const hovers = cursor && hand.tool === 'stamp';
  const stroke = hand.stroke ?? (hovers && { points: [cursor], erases: false, isHollow: false });
  const { cells, selection = hand.selection, locked } = stroke ? outcomeOf(drawing, stroke) : {};
  const hadPreview = stage.preview !== null;
  stage.preview = cells ?? null;
  if (cells || hadPreview) paintStage();
  markBoxes('selection-mark', selection ? [selection] : []);
  markCells('lock-marks', locked ?? drawing.locked);
  markBoxes('cursor-mark', cursor ? [boxBetween(cursor, cursor)] : []);
}

export function endStroke() {
  const { drawing } = editor;
  const { stroke } = hand;
  if (!drawing || !stroke) return;
  const { cells, selection, locked } = outcomeOf(drawing, stroke);
  Object.assign(hand, { stroke: null, selection: selection ?? null });
  stage.preview = null;
  if (cells) drawing.setCells(cells);
  if (locked) drawing.setLocked(locked);
  paintStage();
  showStroke(stroke.points[stroke.points.length - 1]);
}

/** @param {'across' | 'down'} way It flips the selection, or else the whole room. */
export function flip(way) {
  const { drawing } = editor;
  if (!drawing) return;
  const box = hand.selection ?? wholeOf(drawing);
  drawing.setCells(painted(drawing, flipped(drawing, dabsIn(drawing, box), box, way)));
}

export function clearSelection() {
  const { drawing } = editor;
  if (!drawing || !hand.selection) return;
  const glyph = drawing.palette.floor;
  const dabs = pointsIn(hand.selection).map((point) => ({ ...point, glyph }));
  drawing.setCells(painted(drawing, dabs));
}

/** @type {string[] | null} */
let copiedRows = null;

export function copySelection() {
  const { drawing } = editor;
  if (!drawing || !hand.selection) return;
  const { x, y, width, height } = hand.selection;
  copiedRows = drawing.room.rows
    .slice(y, y + height)
    .map((row) => [...row].slice(x, x + width).join(''));
}

/** What was copied becomes the piece in hand, also in another room. */
export function paste() {
  if (copiedRows) takeInHand({ tool: 'stamp', piece: { name: 'copy', ways: [copiedRows] } });
}
