// Exports the chosen rooms, or a dungeon of them.
import { byId, control, counted, html } from 'dom.js';
import { gameLoaded } from 'folder.js';
import { onClick } from 'notices.js';
import { filesMarked, list, listChanged } from 'room_list.js';
import { saveAll } from 'room/saving.js';
import { addressOf, ask, messageOf } from 'server.js';
import { currentView, viewShown } from 'views.js';

const mostThumbnails = 40;
const mostSpareRooms = 500;
/** @type {Record<string, string>} */
const formatNames = {
  json: 'JSON',
  txt: 'Text',
  png: 'PNG pictures',
  tmx: 'Tiled maps',
  tmj: 'Tiled maps as JSON',
  ldtk: 'LDtk project',
  tscn: 'Godot scenes',
  xsb: 'Sokoban levels',
  csv: 'Measures, for a spreadsheet',
};
/** @type {Record<string, () => string[]>} */
const sources = {
  liked: () => filesMarked('liked'),
  selected: () => [...list.selected],
  shown: () => list.shown.filter((file) => list.rooms.get(file)?.mark !== 'rejected'),
};

/** @param {string} name */
function checked(name) {
  const boxes = byId('export-view').querySelectorAll(`input[name=${name}]:checked`);
  return [...boxes].map((box) => /** @type {HTMLInputElement} */ (box).value);
}

function chosenRooms() {
  const files = sources[checked('source')[0]]();
  return files.flatMap((file) => list.rooms.get(file) ?? []).filter(({ id }) => id);
}

/** The best of the other sound rooms, which may fill the places of a dungeon. */
function spareFiles() {
  const chosen = new Set(chosenRooms());
  return [...list.rooms.values()]
    .filter(
      (room) => !chosen.has(room) && room.mark !== 'rejected' && !room.error && !room.isFaulty,
    )
    .sort((a, b) => (b.values[0] ?? 0) - (a.values[0] ?? 0))
    .slice(0, mostSpareRooms)
    .map(({ file }) => file);
}

function showChosen() {
  if (currentView() !== 'export') return;
  for (const [name, files] of Object.entries(sources))
    byId(`${name}-total`).textContent = String(files().length);
  const rooms = chosenRooms();
  const faulty = rooms.filter((room) => room.isFaulty || room.error).length;
  byId('export-rooms').textContent = `Export ${counted(rooms.length, 'room')}`;
  control('export-rooms').disabled = rooms.length === 0;
  byId('export-warning').textContent =
    faulty > 0
      ? `Faulty among them: ${faulty}. In Browse, show the faulty rooms to mend them.`
      : '';
  byId('chosen').replaceChildren(
    ...rooms
      .slice(0, mostThumbnails)
      .map(({ file, id }) =>
        html('img', { src: addressOf('/picture', { file, version: id }), alt: file, title: file }),
      ),
  );
  const more = rooms.length - mostThumbnails;
  if (more > 0) byId('chosen').append(`and ${more} more`);
  if (rooms.length === 0) byId('chosen').append('Like or select some rooms in Browse first.');
}

/** Starts with the rooms that the designer most likely means. */
function chooseSource() {
  const name = ['selected', 'liked'].find((other) => sources[other]().length > 0) ?? 'shown';
  control(`${name}-source`).checked = true;
  showChosen();
}

/** @param {Omit<Requests['export'][0], 'formats'>} request */
async function exportWith(request) {
  const result = byId('exported');
  result.replaceChildren('Exporting…');
  try {
    await saveAll();
    const formats = checked('format');
    const { summary, folder, notes, picture } = await ask('export', { ...request, formats });
    result.replaceChildren(
      html('p', { class: 'up' }, `${summary}. The files are in:`),
      html('code', {}, folder),
      ...notes.map((note) => html('p', { class: 'note' }, note)),
      ...(picture ? [html('img', { src: picture, alt: "The dungeon's map" })] : []),
    );
  } catch (error) {
    result.replaceChildren(html('p', { class: 'down' }, messageOf(error)));
  }
}

/** @param {Game} game */
function showFormats({ formats, hasDungeons }) {
  byId('dungeon').hidden = !hasDungeons;
  if (byId('formats').childElementCount > 0) return;
  for (const value of formats) {
    const box = html('input', { type: 'checkbox', name: 'format', value });
    box.checked = value === 'json' || value === 'tmx';
    const name = `${formatNames[value] ?? value} (.${value})`;
    byId('formats').append(html('label', { class: 'check' }, box, name));
  }
}

export function setUpExporting() {
  gameLoaded.listen(showFormats);
  let hasList = false;
  listChanged.listen(() => {
    if (hasList) showChosen();
    else chooseSource();
    hasList = true;
  });
  viewShown.listen(chooseSource);
  byId('sources').onchange = showChosen;
  const files = () => chosenRooms().map(({ file }) => file);
  onClick('export-rooms', () => exportWith({ files: files() }));
  onClick('export-dungeon', () =>
    exportWith({
      files: control('dungeon-source').value === 'new' ? [] : files(),
      spareFiles: control('dungeon-source').value === 'more' ? spareFiles() : [],
      dungeonRooms: control('dungeon-rooms').valueAsNumber || 0,
    }),
  );
}
