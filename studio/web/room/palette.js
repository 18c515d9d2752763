// The tiles and the set pieces that a room can be drawn with.
import { byId, html } from 'dom.js';
import { cellsOf, editor } from 'room/drawing.js';
import { button } from 'notices.js';
import { loaded, Painter } from 'painter.js';
import { ask } from 'server.js';
import { hand, handChanged, takeInHand } from 'room/tools.js';

/** @typedef {import('room/drawing.js').Drawing} Drawing */

const spritePixels = 16;
const toolsThatDraw = ['brush', 'line', 'rectangle', 'fill'];
/** @type {Record<string, string[]>} The roles in each group. Any other role is terrain. */
const groups = {
  Terrain: [],
  Doors: ['door', 'start', 'lock', 'gate'],
  Items: ['item'],
  Enemies: ['enemy'],
};

/**
 * Draws rows of glyphs with the palette's sprites.
 * @param {Drawing} drawing
 * @param {HTMLImageElement} sprites
 * @param {string[]} rows
 */
function sketch({ tiles }, sprites, rows) {
  const width = [...rows[0]].length;
  const size = { width: width * spritePixels, height: rows.length * spritePixels };
  const canvas = html('canvas', size);
  const room = { width, picture: '', sprites: '', heat: [], failures: [] };
  const painter = new Painter(canvas, room, [html('img', size), sprites]);
  cellsOf(rows).forEach((glyph, cell) => {
    const tile = tiles.get(glyph);
    if (tile) painter.sprite(cell, tile.sprite, []);
  });
  return canvas;
}

/**
 * @param {string} name
 * @param {HTMLCanvasElement} picture
 * @param {Record<string, string>} attributes
 * @param {() => void} choose
 */
function swatch(name, picture, attributes, choose) {
  const text = name.replaceAll('_', ' ');
  const element = html(
    'button',
    { type: 'button', title: text, ...attributes },
    picture,
    html('span', {}, text),
  );
  element.onclick = choose;
  return element;
}

let openShelf = 'Terrain';

/** @param {string} name */
function showShelf(name) {
  openShelf = name;
  for (const tab of byId('shelves').children)
    tab.setAttribute('aria-pressed', String(tab.textContent === name));
  for (const shelf of byId('palette').children)
    shelf.toggleAttribute('hidden', shelf.ariaLabel !== name);
}

function markChoice() {
  for (const element of byId('palette').querySelectorAll('button')) {
    const { glyph, piece } = element.dataset;
    const isChosen = hand.tool === 'stamp' ? piece === hand.piece?.name : glyph === hand.glyph;
    element.setAttribute('aria-pressed', String(isChosen));
  }
}

/** @param {Drawing} drawing */
export async function showPalette(drawing) {
  const { tiles, sprites: sheet, wall } = drawing.palette;
  const [sprites, { pieces }] = await Promise.all([
    loaded(sheet),
    ask('pieces', { room: drawing.room }),
  ]);
  if (drawing !== editor.drawing) return;
  /** @param {PaletteTile} tile */
  const groupOf = ({ role }) =>
    Object.keys(groups).find((name) => groups[name].includes(role)) ?? 'Terrain';
  /** @param {PaletteTile} tile */
  const tileSwatch = ({ name, glyph, about }) =>
    swatch(
      name,
      sketch(drawing, sprites, [glyph]),
      { 'data-glyph': glyph, title: `${name.replaceAll('_', ' ')}: ${about}` },
      () => takeInHand({ glyph, tool: toolsThatDraw.includes(hand.tool) ? hand.tool : 'brush' }),
    );
  const sections = Object.keys(groups).map((name) => ({
    name,
    kind: 'tiles',
    swatches: tiles.filter((tile) => groupOf(tile) === name).map(tileSwatch),
  }));
  sections.push({
    name: 'Pieces',
    kind: 'pieces',
    swatches: pieces.map((piece) =>
      swatch(
        piece.name,
        sketch(drawing, sprites, piece.ways[0]),
        { 'data-piece': piece.name },
        () => takeInHand({ tool: 'stamp', piece, way: 0 }),
      ),
    ),
  });
  const shelves = sections.filter(({ swatches }) => swatches.length > 0);
  byId('palette').replaceChildren(
    ...shelves.map(({ name, kind, swatches }) =>
      html('div', { class: kind, role: 'group', 'aria-label': name }, ...swatches),
    ),
  );
  byId('shelves').replaceChildren(
    ...shelves.map(({ name }) => button(name, () => showShelf(name))),
  );
  showShelf(shelves.some(({ name }) => name === openShelf) ? openShelf : 'Terrain');
  if (!drawing.tiles.has(hand.glyph)) hand.glyph = wall;
  markChoice();
}

export function setUpPalette() {
  handChanged.listen(markChoice);
}
