// The rooms, sorted and filtered.
import { markCell } from 'archive.js';
import { openRoom } from 'detail.js';
import { brief, byId, control, html } from 'dom.js';
import { nameOf } from 'kinds.js';
import { Painter } from 'painter.js';
import { recallView, rememberView } from 'view.js';

/** @typedef {ReturnType<typeof cardOf>} Card */

/**
 * A kind that lacks a tile has no variable for its count, which is then 0.
 * @param {Card} card
 * @param {string} selectId The select that names the variable.
 * @returns {number}
 */
function valueOf({ room, kind }, selectId) {
  const variable = control(selectId).value;
  if (variable === 'engagement') return room.engagement;
  return room.values[kind.scoring.variables.indexOf(variable)] ?? 0;
}

/** @param {Card} card */
function passesControls(card) {
  const { room } = card;
  const value = valueOf(card, 'filter');
  // An empty field gives NaN, and comparisons with NaN are false, so it sets no limit.
  const isOutside = value < control('least').valueAsNumber || value > control('most').valueAsNumber;
  const words = `${room.id} ${room.label} ${room.kind} ${room.generator}`.toLowerCase();
  return !isOutside && words.includes(control('search').value.trim().toLowerCase());
}

/**
 * @param {Room} room
 * @param {RunReport} kind
 */
function cardOf(room, kind) {
  const canvas = html('canvas');
  const figure = html('strong');
  const name = html('span', {}, `${room.label || room.id} ${room.kind || room.generator}`);
  const button = html(
    'button',
    { class: 'card', type: 'button' },
    canvas,
    html('span', {}, name, figure),
  );
  button.onclick = () => openRoom(room, kind.scoring);
  const file = room.link
    ? [
        html(
          'a',
          { href: room.link, 'aria-label': `Open the file of ${room.label || room.id}` },
          'Open the file',
        ),
      ]
    : [];
  const item = html('li', {}, button, ...file);
  return { room, kind, figure, item, painter: Painter.of(canvas, room) };
}

/**
 * @param {RunReport[]} kinds
 * @param {(kind: RunReport | null) => void} onKind Is called at first, and when another is chosen.
 */
export function showGallery(kinds, onKind) {
  const cards = kinds.flatMap((kind) => kind.rooms.map((room) => cardOf(room, kind)));
  const variables = new Set(['engagement', ...kinds.flatMap((kind) => kind.scoring.variables)]);
  for (const id of ['sort', 'filter'])
    byId(id).append(...[...variables].map((name) => html('option', {}, name)));
  byId('kind').append(...kinds.map((kind, value) => html('option', { value }, nameOf(kind))));
  const chosenKind = () =>
    kinds.length === 1 ? kinds[0] : (kinds[Number(control('kind').value)] ?? null);
  const form = /** @type {HTMLFormElement} */ (byId('controls'));
  let cell = recallView(form);
  let kind = chosenKind();
  // The report may have been regenerated since then, and the cell may now be empty.
  if (!kind?.rooms.some((room) => room.cell === cell)) cell = null;
  onKind(kind);

  const refresh = () => {
    if (kind !== chosenKind()) {
      [kind, cell] = [chosenKind(), null];
      onKind(kind);
    }
    const order = Number(control('order').value);
    // Each kind has its own score, so the scores of two kinds say nothing side by side.
    const isGrouped = control('sort').value === 'engagement';
    const shown = cards
      .filter((card) => kind === null || card.kind === kind)
      .filter((card) => passesControls(card) && (cell === null || card.room.cell === cell))
      .sort(
        (a, b) =>
          (isGrouped ? kinds.indexOf(a.kind) - kinds.indexOf(b.kind) : 0) ||
          order * (valueOf(a, 'sort') - valueOf(b, 'sort')),
      );
    for (const card of shown) {
      const { figure, painter } = card;
      figure.textContent = brief(valueOf(card, 'sort'));
      painter.then((ready) =>
        ready.paint({
          visits: control('all-heat').checked,
          failures: control('all-failures').checked,
        }),
      );
    }
    byId('gallery').replaceChildren(...shown.map(({ item }) => item));
    byId('shown').textContent =
      `${shown.length} of ${cards.length} shown${cell === null ? '' : ', from one cell of the archive'}. ` +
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

  return {
    /** @param {number} chosen Toggles the filter for this cell of the archive. */
    chooseCell(chosen) {
      cell = cell === chosen ? null : chosen;
      refresh();
      if (cell !== null) byId('rooms').scrollIntoView();
    },
    /** @param {RunReport} chosen Toggles the filter for this kind. */
    chooseKind(chosen) {
      control('kind').value = String(kind === chosen ? -1 : kinds.indexOf(chosen));
      refresh();
    },
  };
}
