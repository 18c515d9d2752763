// What can be done with the open room as a whole: like it, copy it, delete it, or go to the next.
import { byId, control } from 'dom.js';
import { editor, redrawn } from 'room/drawing.js';
import { change, poll } from 'folder.js';
import { onClick, showToast } from 'notices.js';
import { deleteRooms, list, listChanged, loadList, toggleMark } from 'room_list.js';
import { saveAll } from 'room/saving.js';
import { addressOfRoom, addShortcuts, currentView } from 'views.js';

/** @param {number} step */
function neighbor(step) {
  const place = list.shown.indexOf(editor.drawing?.file ?? '');
  return place < 0 ? undefined : list.shown[place + step];
}

function showBar() {
  const mark = list.rooms.get(editor.drawing?.file ?? '')?.mark;
  byId('like-room').setAttribute('aria-pressed', String(mark === 'liked'));
  byId('reject-room').setAttribute('aria-pressed', String(mark === 'rejected'));
  control('previous-room').disabled = !neighbor(-1);
  control('next-room').disabled = !neighbor(1);
}

/** Saving may give the room another file, and the list may not have that yet. */
async function savedFiles() {
  await saveAll();
  const file = editor.drawing?.file ?? '';
  if (!list.rooms.has(file)) await poll().then(loadList);
  return [file];
}

async function duplicate() {
  if (!editor.drawing) return;
  const { file } = await change('create', { room: editor.drawing.room });
  location.hash = addressOfRoom(file);
  showToast(`You are now drawing on a copy, ${file}.`);
}

export function setUpRoomBar() {
  listChanged.listen(showBar);
  redrawn.listen(showBar);
  onClick('like-room', async () => toggleMark(await savedFiles(), 'liked'));
  onClick('reject-room', async () => toggleMark(await savedFiles(), 'rejected'));
  onClick('duplicate', duplicate);
  onClick('delete-room', async () => {
    const files = await savedFiles();
    location.hash = '#browse';
    await deleteRooms(files);
    editor.drawing = null;
    byId('room-tab').setAttribute('href', '#room');
  });
  onClick('previous-room', () => (location.hash = addressOfRoom(neighbor(-1) ?? '')));
  onClick('next-room', () => (location.hash = addressOfRoom(neighbor(1) ?? '')));
  const isOpen = () => currentView() === 'room' && editor.drawing !== null;
  addShortcuts(isOpen, {
    '[': () => byId('previous-room').click(),
    ']': () => byId('next-room').click(),
    'Shift+l': () => byId('like-room').click(),
    'Shift+x': () => byId('reject-room').click(),
    'Shift+d': () => byId('duplicate').click(),
  });
}
