// Saves each edit at once. Until the server has it, the browser keeps it, even past a reload.
import { byId, html } from 'dom.js';
import { edited, forgetHistory } from 'room/drawing.js';
import { change, polled } from 'folder.js';
import { showBanner, showNotice } from 'notices.js';
import { ask, coalesced, folderPath, messageOf, ServerLost } from 'server.js';
import { Signal } from 'signal.js';

/** @typedef {import('room/drawing.js').Drawing} Drawing */
/** @typedef {{draft: Draft, drawing: Drawing | null}} Unsaved */

const keyPrefix = `${JSON.stringify(['draft', folderPath])} `;

/** @type {Signal<Drawing>} A drawing went to another file than the one that it came from. */
export const renamed = new Signal();

/** @type {Map<string, Unsaved>} By its key in the browser's storage. */
const unsaved = new Map();

/** @param {Drawing} drawing */
export function isUnsaved(drawing) {
  return [...unsaved.values()].some((entry) => entry.drawing === drawing);
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
function keepInBrowser(key, draft) {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // The storage is full. The page still warns before it is closed with unsaved work.
    localStorage.removeItem(key);
  }
}

function downloadUnsaved() {
  for (const { draft } of unsaved.values()) {
    const href = URL.createObjectURL(new Blob([JSON.stringify(draft.room, null, 1)]));
    html('a', { href, download: 'unsaved-room.json' }).click();
  }
}

function discardUnsaved() {
  for (const key of unsaved.keys()) localStorage.removeItem(key);
  unsaved.clear();
  location.reload();
}

/** @param {unknown} [error] */
function showSaveState(error) {
  const state = error ? 'Not saved' : unsaved.size > 0 ? 'Saving…' : 'All saved';
  byId('saved').textContent = state;
  byId('saved').classList.toggle('down', Boolean(error));
  if (!error && unsaved.size > 0) return;
  const advice =
    error instanceof ServerLost
      ? 'It is saved when you open the studio on this port again.'
      : `The studio keeps trying. ${messageOf(error)}`;
  showBanner(
    'save',
    error ? `Your drawing is not saved, but this browser keeps it. ${advice}` : '',
    {
      'Download it': downloadUnsaved,
      ...(error instanceof ServerLost ? {} : { 'Discard it': discardUnsaved }),
    },
  );
}

/**
 * @param {string} key
 * @param {Unsaved} entry
 */
async function save(key, entry) {
  const { drawing, draft } = entry;
  const request = { ...draft };
  // If the answer gets lost, the file may hold these rows, and that is no one else's change.
  draft.seen = [draft.seen[0], ...draft.seen.slice(1).slice(-3), request.room.rows];
  keepInBrowser(key, draft);
  const { file, version, note } = await ask('save', request);
  Object.assign(draft, { file, seen: [request.room.rows] });
  if (draft.room === request.room) {
    unsaved.delete(key);
    localStorage.removeItem(key);
  } else {
    keepInBrowser(key, draft);
  }
  if (note) showNotice('moved', note);
  if (!drawing) return;
  drawing.saved = { version, rows: request.room.rows };
  if (drawing.file === file) return;
  drawing.file = file;
  drawing.remember();
  renamed.send(drawing);
}

export const saveAll = coalesced(async () => {
  let failure;
  for (const [key, entry] of [...unsaved]) await save(key, entry).catch((why) => (failure = why));
  showSaveState(failure);
});

/**
 * Returns the new room's file.
 * @param {Requests['create'][0]} request
 */
export async function createRoom(request) {
  const { file } = await change('create', request);
  forgetHistory(file);
  return file;
}

/** @param {Drawing} drawing */
function queue(drawing) {
  const [key, entry] = [...unsaved].find(([, other]) => other.drawing === drawing) ?? [
    keyPrefix + crypto.randomUUID(),
    { drawing, draft: { file: drawing.file, room: drawing.room, seen: [drawing.saved.rows] } },
  ];
  entry.draft.room = drawing.room;
  unsaved.set(key, entry);
  keepInBrowser(key, entry.draft);
  byId('saved').textContent = 'Saving…';
  saveAll();
}

/** It also saves what an earlier page could not. */
export async function setUpSaving() {
  edited.listen(queue);
  polled.listen(() => unsaved.size > 0 && saveAll());
  window.addEventListener('beforeunload', (event) => {
    if ([...unsaved.keys()].some((key) => !localStorage.getItem(key))) event.preventDefault();
  });
  for (const [key, text] of Object.entries(localStorage)) {
    if (key.startsWith(keyPrefix)) unsaved.set(key, { draft: JSON.parse(text), drawing: null });
  }
  await saveAll();
}
