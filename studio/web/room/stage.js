// The room's picture in the editor. The report's painter draws it, and marks lie over it as SVG.
import { byId, control, svg } from 'dom.js';
import { cellsOf, editor, redrawn } from 'room/drawing.js';
import { ignore, onClick } from 'notices.js';
import { Painter } from 'painter.js';
import { ask, coalesced } from 'server.js';

/** @typedef {import('room/shapes.js').Box} Box */

const mostPixelsATile = 72;
const zoomStep = 1.25;

export const canvas = /** @type {HTMLCanvasElement} */ (byId('board'));

export const stage = {
  /** @type {Painter | null} It has the last picture from the server, and the palette's sprites. */
  painter: null,
  /** @type {string[]} The cells that its picture shows. */
  pictured: [],
  /** @type {string[] | null} The cells as they would be if the stroke ended now. */
  preview: null,
  /** @type {Pick<Play, 'heat' | 'failures'>} */
  heatMaps: { heat: [], failures: [] },
  zoom: 1,
};

/** Cells that the server's picture does not show yet get their tile's sprite. */
export function paintStage() {
  const { drawing, mode } = editor;
  const { painter } = stage;
  if (!drawing || !painter || mode !== 'draw') return;
  Object.assign(painter.room, stage.heatMaps);
  painter.paint({ visits: control('heat').checked, failures: control('failures').checked });
  (stage.preview ?? drawing.cells).forEach((glyph, cell) => {
    if (glyph !== stage.pictured[cell])
      painter.sprite(cell, drawing.tiles.get(glyph)?.sprite ?? 0, []);
  });
}

export const loadPicture = coalesced(async () => {
  const { drawing } = editor;
  if (!drawing) return;
  const { picture, rows, width } = await ask('picture', { room: drawing.room });
  const { sprites } = drawing.palette;
  const painter = await Painter.of(canvas, { picture, width, sprites, heat: [], failures: [] });
  if (drawing !== editor.drawing) return;
  Object.assign(stage, { painter, pictured: cellsOf(rows) });
  paintStage();
});

export function sizeStage() {
  const { drawing } = editor;
  if (!drawing) return;
  const { width, height } = byId('easel').getBoundingClientRect();
  const fitting = Math.min((width - 8) / drawing.width, (height - 8) / drawing.height);
  const pixels = Math.max(1, Math.floor(Math.min(fitting, mostPixelsATile) * stage.zoom));
  const { style } = byId('sheet');
  style.width = `${pixels * drawing.width}px`;
  style.height = `${pixels * drawing.height}px`;
  style.setProperty('--tile', `${pixels}px`);
  byId('marks').setAttribute('viewBox', `0 0 ${drawing.width} ${drawing.height}`);
}

/** @param {number} steps How far to zoom in, or 0 to fit the room. */
export function zoomBy(steps) {
  const easel = byId('easel');
  const middle = [
    (easel.scrollLeft + easel.clientWidth / 2) / easel.scrollWidth,
    (easel.scrollTop + easel.clientHeight / 2) / easel.scrollHeight,
  ];
  stage.zoom = steps === 0 ? 1 : Math.min(32, Math.max(0.4, stage.zoom * zoomStep ** steps));
  sizeStage();
  easel.scrollTo(
    middle[0] * easel.scrollWidth - easel.clientWidth / 2,
    middle[1] * easel.scrollHeight - easel.clientHeight / 2,
  );
}

/**
 * @param {string} layer The id of a group in the SVG.
 * @param {Box[]} boxes
 */
export function markBoxes(layer, boxes) {
  const d = boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`);
  byId(layer).replaceChildren(...(d.length > 0 ? [svg('path', { d: d.join('') })] : []));
}

/**
 * @param {string} layer
 * @param {Iterable<number>} cells
 */
export function markCells(layer, cells) {
  const columns = editor.drawing?.width ?? 1;
  markBoxes(
    layer,
    [...cells].map((at) => ({ x: at % columns, y: Math.floor(at / columns), width: 1, height: 1 })),
  );
}

/**
 * Returns a line through the middles of these places.
 * @param {Pick<Turn, 'at' | 'nudge'>[]} places
 */
export function lineThrough(places) {
  const columns = editor.drawing?.width ?? 1;
  const points = places.map(({ at, nudge: [right, down] = [0, 0] }) => [
    (at % columns) + 0.5 + right / 16,
    Math.floor(at / columns) + 0.5 + down / 16,
  ]);
  return svg('polyline', { points: points.join(' ') });
}

export function setUpStage() {
  redrawn.listen(() => {
    paintStage();
    loadPicture().catch(ignore);
  });
  new ResizeObserver(sizeStage).observe(byId('easel'), { box: 'border-box' });
  for (const id of ['heat', 'failures']) byId(id).addEventListener('change', paintStage);
  onClick('zoom-in', () => zoomBy(1));
  onClick('zoom-out', () => zoomBy(-1));
  onClick('zoom-fit', () => zoomBy(0));
  byId('easel').addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(event.deltaY < 0 ? 1 : -1);
    },
    { passive: false },
  );
}
