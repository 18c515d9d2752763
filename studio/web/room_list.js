// The folder's rooms, which of them are selected, and what can be done to several at once.
import { counted } from 'dom.js';
import { change, polled } from 'folder.js';
import { ignore, showToast } from 'notices.js';
import { ask, coalesced } from 'server.js';
import { Signal } from 'signal.js';

/** @type {Signal<void>} */
export const listChanged = new Signal();

export const list = {
  /** @type {Map<string, ListedRoom>} By file. */
  rooms: new Map(),
  /** The measures that each room's `values` are of, and those that the next load asks for. */
  measures: ['engagement'],
  wantedMeasures: ['engagement'],
  /** @type {string[]} The files that the gallery shows, in its order. */
  shown: [],
  /** @type {Set<string>} */
  selected: new Set(),
  unmeasured: 0,
  isFull: false,
  isLoaded: false,
};

let loadedRevision = '';
/** @type {Map<string, Mark>} A list that was made before the server had these must not undo them. */
const marksUnderWay = new Map();

export const loadList = coalesced(async () => {
  const measures = list.wantedMeasures;
  const { rooms, unmeasured, isFull } = await ask('rooms', { measures });
  Object.assign(list, { measures, unmeasured, isFull, isLoaded: true });
  for (const room of rooms) room.mark = marksUnderWay.get(room.file) ?? room.mark;
  list.rooms = new Map(rooms.map((room) => [room.file, room]));
  for (const file of list.selected) if (!list.rooms.has(file)) list.selected.delete(file);
  listChanged.send();
});

let isMeasuring = false;

/**
 * Has the rooms playtested, a slice at a time, until `isWanted` says that something else matters.
 * @param {() => boolean} isWanted
 */
export async function measureRooms(isWanted) {
  if (isMeasuring) return;
  isMeasuring = true;
  try {
    while (list.unmeasured > 0 && isWanted()) {
      await ask('measure', {});
      await loadList();
    }
  } finally {
    isMeasuring = false;
  }
}

/** @param {Mark} mark */
export function filesMarked(mark) {
  return [...list.rooms.values()].filter((room) => room.mark === mark).map(({ file }) => file);
}

/** @type {Promise<unknown>} Marks are sent in the order of giving them. */
let marking = Promise.resolve();

/**
 * Gives the rooms this mark, or takes it away if they all have it.
 * @param {string[]} files
 * @param {Mark} mark
 */
export async function toggleMark(files, mark) {
  const rooms = files.flatMap((file) => list.rooms.get(file) ?? []).filter(({ id }) => id);
  const next = rooms.every((room) => room.mark === mark) ? 'none' : mark;
  for (const room of rooms) marksUnderWay.set(room.file, (room.mark = next));
  listChanged.send();
  const send = () => ask('mark', { files: rooms.map(({ file }) => file), mark: next });
  const sent = (marking = marking.then(send, send));
  try {
    await sent;
  } catch (error) {
    for (const { file } of rooms) marksUnderWay.delete(file);
    throw error;
  } finally {
    if (sent === marking) await loadList().catch(ignore);
    if (sent === marking) marksUnderWay.clear();
  }
}

export async function undoDelete() {
  await change('undelete', {});
  showToast('The deleted rooms are back.');
}

/** @param {string[]} files */
export async function deleteRooms(files) {
  if (files.length === 0) return;
  await change('delete', { files });
  showToast(`Deleted ${counted(files.length, 'room')}.`, { Undo: undoDelete });
}

export function followList() {
  polled.listen(({ revision, config }) => {
    const seen = `${revision} ${config}`;
    if (seen !== loadedRevision) loadList().then(() => (loadedRevision = seen), ignore);
  });
}
