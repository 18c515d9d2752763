// Turns the mouse, a pen and the keyboard into strokes and commands.
import { byId, control } from 'dom.js';
import { editor } from 'room/drawing.js';
import { onClick } from 'notices.js';
import { wholeOf } from 'room/shapes.js';
import { zoomBy } from 'room/stage.js';
import { clamp, clearSelection, copySelection, endStroke, flip } from 'room/tools.js';
import { hand, handChanged, paste, showStroke, takeInHand } from 'room/tools.js';
import { addShortcuts, currentView } from 'views.js';

const toolKeys = { b: 'brush', l: 'line', r: 'rectangle', f: 'fill', s: 'select', k: 'lock' };
const toolsOfOneCell = ['brush', 'fill', 'stamp'];
/** @type {Record<string, string>} */
const toolHints = {
  brush: 'Drag to draw. The right button erases, and Alt+click picks a tile.',
  line: 'Drag from one end to the other.',
  rectangle: 'Drag a rectangle. Hold Shift for its outline alone.',
  fill: 'Click an area to fill it.',
  select: 'Drag to select, then drag to move. Ctrl+C, Ctrl+V, Delete, H and V work on it.',
  lock: 'Drag over the cells that suggestions must keep. Drag from a locked cell to unlock.',
  stamp: 'Click to put it down. T turns a piece, and Esc puts it away.',
};

const sheet = byId('sheet');
let cursor = { x: 1, y: 1 };

const isDrawing = () =>
  currentView() === 'room' && editor.mode === 'draw' && editor.drawing !== null;

/**
 * @param {number} x
 * @param {number} y
 */
function moveCursor(x, y) {
  const { drawing } = editor;
  if (!drawing) return;
  cursor = { x: clamp(x, 0, drawing.width - 1), y: clamp(y, 0, drawing.height - 1) };
  const last = hand.stroke?.points.at(-1);
  if (last && (last.x !== cursor.x || last.y !== cursor.y)) hand.stroke?.points.push(cursor);
  const cell = cursor.y * drawing.width + cursor.x;
  const name = drawing.tiles.get(drawing.cells[cell])?.name;
  const lock = drawing.locked.has(cell) ? ', locked' : '';
  byId('cursor').textContent = `${cursor.x},${cursor.y} ${name}${lock}`;
  showStroke(cursor);
}

/** @param {PointerEvent} event */
function followPointer({ clientX, clientY, shiftKey }) {
  const { drawing } = editor;
  if (!drawing || !isDrawing()) return;
  const box = sheet.getBoundingClientRect();
  if (hand.stroke) hand.stroke.isHollow = shiftKey;
  moveCursor(
    Math.floor(((clientX - box.left) / box.width) * drawing.width),
    Math.floor(((clientY - box.top) / box.height) * drawing.height),
  );
}

function pickTile() {
  const { drawing } = editor;
  if (!drawing) return;
  takeInHand({ tool: 'brush', glyph: drawing.cells[cursor.y * drawing.width + cursor.x] });
}

/** @param {PointerEvent} event */
function pressPointer(event) {
  if (!isDrawing() || event.button === 1) return;
  followPointer(event);
  if (event.altKey) return pickTile();
  sheet.setPointerCapture(event.pointerId);
  hand.stroke = { points: [cursor], erases: event.button === 2, isHollow: event.shiftKey };
  showStroke(cursor);
}

/**
 * Space stands for a click. With a tool that is dragged, a second one ends the stroke.
 * @param {KeyboardEvent} event
 */
function pressKey(event) {
  /** @type {Record<string, number[]>} */
  const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const isClick = event.key === ' ' || event.key === 'Enter';
  if (!isDrawing() || event.altKey || (!isClick && !steps[event.key])) return;
  event.preventDefault();
  const [right, down] = steps[event.key] ?? [0, 0];
  moveCursor(cursor.x + right, cursor.y + down);
  byId('cursor-mark').scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (!isClick) return;
  const ends = hand.stroke !== null || toolsOfOneCell.includes(hand.tool);
  hand.stroke ??= { points: [cursor], erases: false, isHollow: false };
  hand.stroke.isHollow = event.shiftKey;
  if (ends) endStroke();
  moveCursor(cursor.x, cursor.y);
}

function cycleMirror() {
  const mirror = /** @type {HTMLSelectElement} */ (byId('mirror'));
  mirror.selectedIndex = (mirror.selectedIndex + 1) % mirror.length;
  showMirror();
}

function showMirror() {
  sheet.dataset.mirror = control('mirror').value;
}

export function setUpStrokes() {
  sheet.onpointerdown = pressPointer;
  sheet.onpointermove = followPointer;
  sheet.onpointerup = sheet.onpointercancel = () => {
    endStroke();
    if (isDrawing()) moveCursor(cursor.x, cursor.y);
  };
  sheet.onpointerleave = () => hand.stroke || showStroke(null);
  sheet.oncontextmenu = (event) => event.preventDefault();
  sheet.onkeydown = pressKey;
  byId('mirror').onchange = showMirror;
  handChanged.listen(() => (byId('tool-hint').textContent = toolHints[hand.tool]));
  for (const button of byId('tools').querySelectorAll('button')) {
    const { tool } = button.dataset;
    if (tool) button.onclick = () => takeInHand({ tool });
  }
  const undo = () => editor.drawing?.undo();
  const redo = () => editor.drawing?.redo();
  onClick('undo', undo);
  onClick('redo', redo);
  onClick('flip-across', () => flip('across'));
  onClick('flip-down', () => flip('down'));
  const tools = Object.entries(toolKeys).map(([key, tool]) => [key, () => takeInHand({ tool })]);
  addShortcuts(isDrawing, {
    ...Object.fromEntries(tools),
    e: () => takeInHand({ tool: 'brush', glyph: editor.drawing?.palette.floor }),
    i: pickTile,
    m: cycleMirror,
    h: () => flip('across'),
    v: () => flip('down'),
    t: () => {
      hand.way += 1;
      showStroke(cursor);
    },
    '+': () => zoomBy(1),
    '=': () => zoomBy(1),
    '-': () => zoomBy(-1),
    0: () => zoomBy(0),
    Delete: clearSelection,
    Backspace: clearSelection,
    Escape: () =>
      takeInHand({ tool: hand.tool === 'stamp' ? 'brush' : hand.tool, selection: null }),
    'Ctrl+a': () =>
      takeInHand({ tool: 'select', selection: editor.drawing && wholeOf(editor.drawing) }),
    'Ctrl+c': copySelection,
    'Ctrl+x': () => {
      copySelection();
      clearSelection();
    },
    'Ctrl+v': paste,
    'Ctrl+z': undo,
    'Ctrl+y': redo,
    'Ctrl+Shift+z': redo,
  });
}
