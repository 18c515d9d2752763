// Decides which rooms the gallery shows, and in which order.
import { byId, control, html } from 'dom.js';
import { list } from 'room_list.js';

const ordersWithoutMeasure = ['newest', 'file'];

/**
 * Replaces a select's options, and keeps the choice if it is still there.
 * @param {string} id
 * @param {string[][]} options Each is a value, and its text if that differs.
 */
export function setOptions(id, options) {
  const select = /** @type {HTMLSelectElement} */ (byId(id));
  const texts = options.map(([value, text = value]) => text);
  if (JSON.stringify([...select.options].map(({ text }) => text)) === JSON.stringify(texts)) return;
  const chosen = select.value;
  select.replaceChildren(...options.map(([value], i) => html('option', { value }, texts[i])));
  if (options.some(([value]) => value === chosen)) select.value = chosen;
}

/**
 * Returns the options for a game's measures. The many of one persona or one tile come last.
 * @param {Game} game
 */
export function measureOptions({ variables }) {
  const first = ['difficulty', 'completion', 'solution_length'].filter((name) =>
    variables.includes(name),
  );
  const rest = variables.toSorted(
    (a, b) => Number(a.includes('.')) - Number(b.includes('.')) || a.localeCompare(b),
  );
  return [['engagement', 'score'], ...[...new Set([...first, ...rest])].map((name) => [name])];
}

/** @param {Game} game */
export function offerMeasures(game) {
  const measures = measureOptions(game);
  const score = ['engagement', game.kinds.length > 1 ? 'best of each kind' : 'score'];
  setOptions('sort', [score, ['newest'], ['file', 'file name'], ...measures.slice(1)]);
  setOptions('measure', measures);
}

export function offerKindsAndTags() {
  const rooms = [...list.rooms.values()];
  /** @param {string[]} names */
  const optionsOf = (names) => [...new Set(names)].sort().map((name) => [name]);
  const kinds = optionsOf(rooms.flatMap(({ kind }) => kind || []));
  const tags = optionsOf(rooms.flatMap((room) => room.tags));
  setOptions('kind', [['', 'all kinds'], ...kinds]);
  setOptions('tag', [['', 'any tag'], ...tags]);
  byId('kind-field').hidden = kinds.length === 0;
  byId('known-tags').replaceChildren(...tags.map(([value]) => html('option', { value })));
}

/** The measure that the cards show. */
export function shownMeasure() {
  const sort = control('sort').value;
  return sort && !ordersWithoutMeasure.includes(sort) ? sort : 'engagement';
}

export function neededMeasures() {
  return [...new Set(['engagement', shownMeasure(), control('measure').value || 'engagement'])];
}

/**
 * @param {ListedRoom} room
 * @param {string} measure
 */
export function valueOf(room, measure) {
  return room.values[list.measures.indexOf(measure)] ?? null;
}

/** @returns {(room: ListedRoom) => boolean} */
function chosenFilter() {
  const [show, kind, tag, measure] = ['show', 'kind', 'tag', 'measure'].map(
    (id) => control(id).value,
  );
  const [least, most] = ['least', 'most'].map((id) => control(id).valueAsNumber);
  const hasRange = !Number.isNaN(least) || !Number.isNaN(most);
  const search = control('search').value.trim().toLowerCase();
  return (room) => {
    const value = valueOf(room, measure);
    const isShown = {
      kept: room.mark !== 'rejected',
      all: true,
      faulty: room.isFaulty || room.error !== '',
    };
    return (
      (Object.hasOwn(isShown, show) ? isShown[/** @type {'all'} */ (show)] : room.mark === show) &&
      (!kind || room.kind === kind) &&
      (!tag || room.tags.includes(tag)) &&
      (!hasRange || (value !== null && !(value < least) && !(value > most))) &&
      `${room.file} ${room.id} ${room.kind} ${room.tags}`.toLowerCase().includes(search)
    );
  };
}

/**
 * Each kind has its own score, so the kinds take turns, each with its best room first.
 * @param {ListedRoom[]} rooms
 */
function byTurns(rooms) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const ranked = rooms.map((room) => {
    counts.set(room.kind, (counts.get(room.kind) ?? 0) + 1);
    return { room, rank: counts.get(room.kind) ?? 0 };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ room }) => room);
}

export function filesToShow() {
  const sort = control('sort').value;
  const order = control('reversed').checked ? -1 : 1;
  const rooms = [...list.rooms.values()].filter(chosenFilter());
  if (sort === 'newest') rooms.sort((a, b) => order * (b.time - a.time));
  if (sort === 'file' && order < 0) rooms.reverse();
  if (!ordersWithoutMeasure.includes(sort)) {
    /** @param {ListedRoom} room Rooms without a value come last. */
    const key = (room) => order * (valueOf(room, sort) ?? -order * Number.MAX_SAFE_INTEGER);
    rooms.sort((a, b) => key(b) - key(a));
  }
  return (sort === 'engagement' ? byTurns(rooms) : rooms).map(({ file }) => file);
}
