// What can be done with the open room as a whole: like it, copy it, delete it, or go to the next.
import { byId, control } from 'dom.js';
import { editor, redrawn } from 'room/drawing.js';
import { detailsDialog, savedFile } from 'room/details.js';
import { onClick, showToast } from 'notices.js';
import { deleteRooms, list, listChanged, toggleMark } from 'room_list.js';
import { createRoom } from 'room/saving.js';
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

async function duplicate() {
  detailsDialog.close();
  if (!editor.drawing) return;
  const file = await createRoom({ room: editor.drawing.room });
  location.hash = addressOfRoom(file);
  showToast(`You are now drawing on a copy, ${file}.`);
}

export function setUpRoomBar() {
  listChanged.listen(showBar);
  redrawn.listen(showBar);
  onClick('like-room', async () => toggleMark([await savedFile()], 'liked'));
  onClick('reject-room', async () => toggleMark([await savedFile()], 'rejected'));
  onClick('duplicate', duplicate);
  onClick('delete-room', async () => {
    detailsDialog.close();
    const files = [await savedFile()];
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
    F2: () => byId('more').click(),
    'Shift+l': () => byId('like-room').click(),
    'Shift+x': () => byId('reject-room').click(),
    'Shift+d': () => byId('duplicate').click(),
  });
}
