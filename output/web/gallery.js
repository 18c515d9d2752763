// The rooms, sorted and filtered.
import { markCell } from 'archive.js';
import { openRoom } from 'detail.js';
import { brief, byId, control, html } from 'dom.js';
import { Painter } from 'painter.js';
import { recallView, rememberView } from 'view.js';

const engagement = -1;

/**
 * @param {Room} room
 * @param {string} selectId The select that names the variable.
 */
function valueOf(room, selectId) {
  const variable = Number(control(selectId).value);
  return variable === engagement ? room.engagement : room.values[variable];
}

/** @param {Room} room */
function passesControls(room) {
  const value = valueOf(room, 'filter');
  // An empty field gives NaN, and comparisons with NaN are false, so it sets no limit.
  const isOutside = value < control('least').valueAsNumber || value > control('most').valueAsNumber;
  const words = `${room.id} ${room.label} ${room.generator}`.toLowerCase();
  return !isOutside && words.includes(control('search').value.trim().toLowerCase());
}

/**
 * @param {Room} room
 * @param {Scoring} scoring
 */
function cardOf(room, scoring) {
  const canvas = html('canvas');
  const figure = html('strong');
  const name = html('span', {}, `${room.label || room.id} ${room.generator}`);
  const button = html(
    'button',
    { class: 'card', type: 'button' },
    canvas,
    html('span', {}, name, figure),
  );
  button.onclick = () => openRoom(room, scoring);
  const file = room.link
    ? [
        html(
          'a',
          { href: room.link, 'aria-label': `Open the file of ${room.label || room.id}` },
          'Open the file',
        ),
      ]
    : [];
  return { room, figure, item: html('li', {}, button, ...file), painter: Painter.of(canvas, room) };
}

/**
 * @param {RunReport} report
 * @returns {(cell: number) => void} Toggles the gallery's filter for a cell of the archive.
 */
export function showGallery({ rooms, scoring }) {
  const cards = rooms.map((room) => cardOf(room, scoring));
  for (const id of ['sort', 'filter']) {
    byId(id).append(
      ...['engagement', ...scoring.variables].map((name, i) =>
        html('option', { value: engagement + i }, name),
      ),
    );
  }
  const form = /** @type {HTMLFormElement} */ (byId('controls'));
  let cell = recallView(form);
  // The report may have been regenerated since then, and the cell may now be empty.
  if (!rooms.some((room) => room.cell === cell)) cell = null;

  const refresh = () => {
    const order = Number(control('order').value);
    const shown = cards
      .filter(({ room }) => passesControls(room) && (cell === null || room.cell === cell))
      .sort((a, b) => order * (valueOf(a.room, 'sort') - valueOf(b.room, 'sort')));
    for (const { room, figure, painter } of shown) {
      figure.textContent = brief(valueOf(room, 'sort'));
      painter.then((ready) => ready.paint(control('all-heat').checked));
    }
    byId('gallery').replaceChildren(...shown.map(({ item }) => item));
    byId('shown').textContent =
      `${shown.length} of ${rooms.length} shown${cell === null ? '' : ', from one cell of the archive'}. ` +
      'Choose a room for its replays and its score.';
    markCell(cell);
    rememberView(form, cell);
  };
  // Following a link to a section adds a history entry, which must store the current view too.
  window.onhashchange = refresh;
  form.oninput = refresh;
  form.onsubmit = (event) => event.preventDefault();
  form.onreset = () => {
    cell = null;
    // The fields are cleared only after this event.
    setTimeout(refresh);
  };
  refresh();

  return (chosen) => {
    cell = cell === chosen ? null : chosen;
    refresh();
    if (cell !== null) byId('rooms').scrollIntoView();
  };
}
