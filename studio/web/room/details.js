// The dialog in which a room is named and tagged.
import { byId, control } from 'dom.js';
import { editor } from 'room/drawing.js';
import { folder, poll } from 'folder.js';
import { onClick } from 'notices.js';
import { list, loadList } from 'room_list.js';
import { renamed, saveAll } from 'room/saving.js';
import { ask, messageOf } from 'server.js';

export const detailsDialog = /** @type {HTMLDialogElement} */ (byId('room-details'));

/** @param {string} file */
const nameOf = (file) => file.replace(/^.*\//, '').replace(/\.\w+$/, '');

/** Saving may give the room another file, and the list may not have that yet. */
export async function savedFile() {
  await saveAll();
  const file = editor.drawing?.file ?? '';
  if (!list.rooms.has(file)) await poll().then(loadList);
  return file;
}

async function showDetails() {
  const file = await savedFile();
  const kind = folder.game?.kinds.find(({ name }) => name === editor.drawing?.room.kind);
  byId('details-about').textContent = [file, kind?.about].filter(Boolean).join(' · ');
  control('details-name').value = nameOf(file);
  control('details-tags').value = list.rooms.get(file)?.tags.join(', ') ?? '';
  byId('details-problem').textContent = '';
  detailsDialog.showModal();
  control('details-name').select();
}

async function saveDetails() {
  const { drawing } = editor;
  if (!drawing) return;
  const { file } = drawing;
  const had = list.rooms.get(file)?.tags ?? [];
  const typed = control('details-tags').value;
  // A tag from elsewhere may hold a comma, and stays whole unless the field is changed.
  const tags = typed === had.join(', ') ? had : typed.split(',').flatMap((tag) => tag.trim() || []);
  for (const tag of new Set([...had, ...tags])) {
    const isAdded = tags.includes(tag);
    if (isAdded !== had.includes(tag)) await ask('tag', { files: [file], tag, isAdded });
  }
  const name = control('details-name').value.trim();
  if (name !== nameOf(file)) {
    const moved = await ask('rename', { file, name });
    // New tags change the file, so the editor may have read the room again meanwhile.
    const shown = editor.drawing?.file === file ? editor.drawing : drawing;
    shown.file = moved.file;
    shown.remember();
    renamed.send(shown);
  }
  detailsDialog.close();
  await poll();
}

export function setUpDetails() {
  onClick('more', showDetails);
  onClick('details-cancel', () => detailsDialog.close());
  byId('details-form').onsubmit = (event) => {
    event.preventDefault();
    saveDetails().catch((error) => (byId('details-problem').textContent = messageOf(error)));
  };
}
