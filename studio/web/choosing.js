// Likes, rejects, tags and deletes the selected rooms, or the one that has the focus.
import { toggleSelected } from 'card.js';
import { byId, control, counted } from 'dom.js';
import { change, folder, polled } from 'folder.js';
import { attempt, onClick, showToast } from 'notices.js';
import { deleteRooms, list, listChanged, toggleMark, undoDelete } from 'room_list.js';
import { addShortcuts, currentView } from 'views.js';

/** @returns {HTMLElement | null} */
const focusedCard = () => document.activeElement?.closest('#cards > li') ?? null;

function chosenFiles() {
  const focused = focusedCard()?.dataset.file;
  return list.selected.size === 0 && focused ? [focused] : [...list.selected];
}

/** @param {string[]} files */
function select(files) {
  list.selected = new Set(files);
  listChanged.send();
}

/**
 * @param {number} across
 * @param {number} down
 */
function moveFocus(across, down) {
  const cards = /** @type {HTMLElement[]} */ ([...byId('cards').children]);
  const columns = cards.filter(({ offsetTop }) => offsetTop === cards[0].offsetTop).length;
  const from = focusedCard();
  const next = cards[from ? cards.indexOf(from) + across + down * columns : 0];
  next?.querySelector('a')?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
}

/** @param {boolean} isAdded */
async function tagSelected(isAdded) {
  const [tag, files] = [control('new-tag').value.trim(), [...list.selected]];
  await change('tag', { files, tag, isAdded });
  showToast(`${isAdded ? 'Tagged' : 'Untagged'} ${counted(files.length, 'room')}: ${tag}`);
}

function showSelection() {
  const { size } = list.selected;
  byId('selection').hidden = size === 0;
  byId('selected-count').textContent = `${size} selected`;
}

export function setUpChoosing() {
  const like = () => attempt(() => toggleMark(chosenFiles(), 'liked'));
  const reject = () => attempt(() => toggleMark(chosenFiles(), 'rejected'));
  const remove = () => attempt(() => deleteRooms(chosenFiles()));
  listChanged.listen(showSelection);
  polled.listen(({ deleted }) => {
    byId('undelete').hidden = deleted === 0;
    byId('undelete').textContent = `Undo deleting ${counted(deleted, 'room')}`;
  });
  onClick('like-selected', like);
  onClick('reject-selected', reject);
  onClick('delete-selected', remove);
  onClick('select-all', () => select(list.shown));
  onClick('select-none', () => select([]));
  onClick('undelete', undoDelete);
  onClick('untag', () => tagSelected(false));
  byId('tagging').onsubmit = (event) => {
    event.preventDefault();
    attempt(() => tagSelected(true));
  };
  addShortcuts(() => currentView() === 'browse', {
    l: like,
    x: reject,
    s: () => focusedCard() && toggleSelected(focusedCard()?.dataset.file ?? ''),
    t: () => {
      select(chosenFiles());
      byId('new-tag').focus();
    },
    Delete: remove,
    Escape: () => select([]),
    'Ctrl+a': () => select(list.shown),
    'Ctrl+z': () => folder.state?.deleted && attempt(undoDelete),
    '/': () => byId('search').focus(),
    ArrowLeft: () => moveFocus(-1, 0),
    ArrowRight: () => moveFocus(1, 0),
    ArrowUp: () => moveFocus(0, -1),
    ArrowDown: () => moveFocus(0, 1),
  });
}
