// Opens a room, keeps it in step with its file, and switches between drawing, playing and watching.
import { byId, control } from 'dom.js';
import { Drawing, editor, forgetHistory, redrawn } from 'room/drawing.js';
import { folder, gameLoaded, polled } from 'folder.js';
import { attempt, ignore, onClick, showBanner, showNotice, showToast } from 'notices.js';
import { showPalette } from 'room/palette.js';
import { startPlaying, stopPlaying } from 'room/playing.js';
import { clearReview } from 'room/review.js';
import { isUnsaved, renamed, saveAll } from 'room/saving.js';
import { ask, coalesced, messageOf } from 'server.js';
import { paintStage, sizeStage, stage } from 'room/stage.js';
import { clearSuggestions } from 'room/suggestions.js';
import { hand, takeInHand } from 'room/tools.js';
import { addressedFile, addressOfRoom, addShortcuts, currentView, viewShown } from 'views.js';
import { startWatching, stopWatching } from 'room/watching.js';

const modes = /** @type {const} */ (['draw', 'play', 'watch']);

/** @param {typeof modes[number]} mode */
async function setMode(mode) {
  editor.mode = mode;
  stopPlaying();
  stopWatching();
  byId('room-view').dataset.mode = mode;
  for (const other of modes)
    byId(`${other}-mode`).setAttribute('aria-pressed', String(other === mode));
  paintStage();
  if (mode === 'play') await startPlaying();
  if (mode === 'watch') await startWatching();
}

/** @param {Drawing} drawing */
function showName({ file, room, width, height }) {
  folder.openFile = file;
  byId('room-name').textContent = file;
  byId('room-name').title = file;
  const about = folder.game?.kinds.find(({ name }) => name === room.kind)?.about;
  byId('room-about').textContent = [room.kind, `${width}×${height}`, about]
    .filter(Boolean)
    .join(' · ');
  byId('room-about').title = about ?? '';
  byId('room-tab').setAttribute('href', addressOfRoom(file));
}

/** @param {Drawing} drawing */
async function showDrawing(drawing) {
  editor.drawing = drawing;
  Object.assign(stage, { painter: null, preview: null });
  byId('no-room').hidden = true;
  byId('workbench').hidden = false;
  showName(drawing);
  clearReview();
  clearSuggestions();
  sizeStage();
  takeInHand({ selection: null });
  redrawn.send(drawing);
  await Promise.all([showPalette(drawing), setMode(editor.mode)]);
}

/** @param {string} why */
function showNoRoom(why) {
  editor.drawing = null;
  folder.openFile = '';
  byId('no-room').hidden = false;
  byId('no-room-reason').textContent = why;
  byId('workbench').hidden = true;
  byId('room-tab').setAttribute('href', '#room');
}

async function openAddressedRoom() {
  const file = addressedFile();
  if (file && file === editor.drawing?.file) return setMode(editor.mode);
  if (!file) return showNoRoom('Open a room from Browse, or start a new one.');
  await saveAll();
  const opened = await ask('open', { file }).catch(messageOf);
  if (file !== addressedFile()) return;
  if (typeof opened === 'string') return showNoRoom(opened);
  stage.zoom = 1;
  await showDrawing(new Drawing(opened));
  byId('sheet').focus({ preventScroll: true });
}

/**
 * Undo can bring the designer's version back only into a room of its size that has all its tiles.
 * @param {Drawing} mine
 * @param {Drawing} theirs
 */
async function keepReplacedVersion(mine, theirs) {
  const news = `${mine.file} was changed in another tab or program.`;
  const fits = mine.width === theirs.width && mine.height === theirs.height;
  if (fits && mine.cells.every((glyph) => theirs.tiles.has(glyph))) {
    mine.done.push(mine.room.rows);
    mine.remember();
    return showToast(`${news} Undo brings your version back.`);
  }
  if (mine.done.length === 0) return showToast(news);
  const { file } = await ask('create', { room: mine.room });
  forgetHistory(file);
  showNotice('moved', `${news} Your version is now ${file}.`);
}

/**
 * Reads the room again. If the designer has drawn meanwhile, saving sorts out the two versions.
 * @param {boolean} hasNewRules
 */
async function reopen(hasNewRules) {
  const { drawing } = editor;
  if (!drawing) return;
  const { room, file } = drawing;
  const isUntouched = () =>
    room === editor.drawing?.room && file === drawing.file && !isUnsaved(drawing) && !hand.stroke;
  if (!isUntouched()) return void (hasNewRules && redrawn.send(drawing));
  const opened = await ask('open', { file }).catch(messageOf);
  if (!isUntouched()) return;
  const isGone = typeof opened === 'string';
  showBanner('gone', isGone ? `${opened}. If you draw on, this room goes to a new file.` : '');
  if (isGone || (opened.version === drawing.saved.version && !hasNewRules)) return;
  if (!drawing.has(opened.room.rows)) await keepReplacedVersion(drawing, new Drawing(opened));
  if (!isUntouched()) return;
  await showDrawing(new Drawing(opened));
}

const followChange = coalesced(() => reopen(false));

/** @param {FolderState} state */
function followFile({ openVersion, unread }) {
  const { drawing } = editor;
  const isOpen = currentView() === 'room';
  if (!isOpen || openVersion === drawing?.saved.version) return showBanner('gone', '');
  if (drawing) return void followChange().catch(ignore);
  // The file may be one that the studio had not yet read, or could not read.
  if (addressedFile() && unread === 0) openAddressedRoom().catch(ignore);
}

export function setUpEditor() {
  viewShown.listen((view) => {
    if (view === 'room') return attempt(openAddressedRoom);
    stopPlaying();
    stopWatching();
    editor.mode = 'draw';
  });
  polled.listen(followFile);
  gameLoaded.listen(() => reopen(true).catch(ignore));
  renamed.listen((drawing) => {
    if (drawing !== editor.drawing) return;
    showName(drawing);
    if (currentView() === 'room') history.replaceState(null, '', addressOfRoom(drawing.file));
  });
  redrawn.listen(({ done, undone }) => {
    control('undo').disabled = done.length === 0;
    control('redo').disabled = undone.length === 0;
  });
  for (const mode of modes) {
    onClick(`${mode}-mode`, () => {
      byId('sheet').focus();
      return setMode(mode);
    });
  }
  const isOpen = () => currentView() === 'room' && editor.drawing !== null;
  addShortcuts(isOpen, { p: () => byId('play-mode').click(), o: () => byId('watch-mode').click() });
  addShortcuts(() => isOpen() && editor.mode !== 'draw', {
    Escape: () => byId('draw-mode').click(),
  });
}
