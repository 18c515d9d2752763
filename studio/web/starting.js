// The first steps: choosing a game for an empty folder, and starting a new room.
import { byId, control } from 'dom.js';
import { setOptions } from 'filters.js';
import { change, folder, gameLoaded } from 'folder.js';
import { attempt, onClick } from 'notices.js';
import { list, loadList } from 'room_list.js';
import { createRoom } from 'room/saving.js';
import { addressOfRoom, addShortcuts } from 'views.js';

const firstPreset = 'roguelite';
const dialog = /** @type {HTMLDialogElement} */ (byId('new-room'));

/** @param {Game} game */
export function presetOf({ configs, presets }) {
  return Object.hasOwn(presets, configs[0] ?? '') ? configs[0] : '';
}

/** @param {Game} game */
function offerPresets(game) {
  const names = Object.keys(game.presets);
  const isOwn = (game.hasOverlay || game.configs.length > 0) && !presetOf(game);
  byId('first-preset-field').hidden = names.length === 0 || isOwn;
  setOptions(
    'first-preset',
    names.map((name) => [name]),
  );
  control('first-preset').value = presetOf(game) || firstPreset;
  describePreset();
}

function describePreset() {
  const about = folder.game?.presets[control('first-preset').value];
  byId('first-preset-about').textContent = about ?? '';
}

/** In an empty folder, the game on offer is the one that the designer means. */
export async function takeFirstPreset() {
  if (!list.isLoaded) await loadList();
  const name = control('first-preset').value;
  const isEmpty = list.rooms.size === 0 && folder.state?.unread === 0;
  const isOffered = isEmpty && !byId('first-preset-field').hidden;
  if (isOffered && folder.game && name !== presetOf(folder.game)) await change('preset', { name });
}

function showSize() {
  const kind = folder.game?.kinds.find(({ name }) => name === control('new-kind').value);
  const [width, height] = (kind ?? folder.game)?.size ?? [];
  control('new-width').valueAsNumber = width;
  control('new-height').valueAsNumber = height;
  byId('new-kind-about').textContent = kind?.about ?? '';
}

async function askForRoom() {
  await takeFirstPreset();
  const kinds = folder.game?.kinds ?? [];
  setOptions(
    'new-kind',
    kinds.toSorted((a, b) => b.quota - a.quota).map(({ name }) => [name]),
  );
  byId('new-kind-field').hidden = kinds.length === 0;
  showSize();
  dialog.showModal();
}

async function startRoom() {
  const [width, height] = ['new-width', 'new-height'].map((id) => control(id).valueAsNumber);
  const file = await createRoom({ kind: control('new-kind').value, width, height });
  location.hash = addressOfRoom(file);
}

export function setUpStarting() {
  gameLoaded.listen(offerPresets);
  byId('first-preset').onchange = () => attempt(takeFirstPreset);
  byId('new-kind').onchange = showSize;
  for (const id of ['new', 'first-draw', 'no-room-new']) onClick(id, askForRoom);
  onClick('new-cancel', () => dialog.close());
  byId('new-form').onsubmit = () => attempt(startRoom);
  addShortcuts(() => true, { n: () => byId('new').click() });
}
