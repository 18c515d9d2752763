// Playing the room by hand. The server takes each turn, so the rules are the real ones.
import { byId, html } from 'dom.js';
import { editor, redrawn } from 'room/drawing.js';
import { onClick } from 'notices.js';
import { loaded, Painter, stateAt } from 'painter.js';
import { ask, messageOf } from 'server.js';
import { canvas, loadPicture, stage } from 'room/stage.js';
import { addShortcuts, currentView, isTyping } from 'views.js';

/** @type {Record<string, string>} The server's name for each key, by its place on the keyboard. */
const keyNames = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  KeyI: 'aim_up',
  KeyL: 'aim_right',
  KeyK: 'aim_down',
  KeyJ: 'aim_left',
  KeyX: 'dash',
  Space: 'space',
  Period: 'dot',
};

/** @param {KeyboardEvent} event */
function nameOf({ code }) {
  return keyNames[code] ?? code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1].replace(/^/, 'pad_');
}

/** @type {PlayedTurn | null} */
let now = null;
/** @type {Set<string>} The keys that are down, in the order of pressing. */
const held = new Set();
/** @type {Set<string>} Those pressed since the last step, so that a short tap counts too. */
const tapped = new Set();
/** @type {Promise<unknown>} Turns are taken one after the other. */
let queue = Promise.resolve();
let turnsWaiting = 0;
let clock = 0;
let entrance = 0;

const isPlaying = () => currentView() === 'room' && editor.mode === 'play';

function stopClock() {
  clearInterval(clock);
  clock = 0;
  held.clear();
  tapped.clear();
}

/** @param {PlayedTurn} turn */
async function show(turn) {
  const sprites = await loaded(turn.sprites);
  if (!stage.painter || !isPlaying()) return;
  const { room, picture } = stage.painter;
  const state = stateAt(turn.replays[0], 0);
  new Painter(canvas, room, [picture, sprites]).paint({}, { ...state, trail: [] });
  const pockets = turn.resources
    .map((name, i) => ({ name, amount: state.pockets[i], isVital: turn.vital.includes(name) }))
    .filter(({ amount, isVital }) => isVital || amount > 0)
    .sort((a, b) => Number(b.isVital) - Number(a.isVital))
    .map(({ name, amount }) => `${name.replaceAll('_', ' ')} ${amount}`);
  byId('pockets').textContent = [`turn ${turn.turn}`, ...pockets].join(' · ');
  byId('play-help').textContent =
    `Keys: ${turn.help}.${turn.stepsASecond ? '' : ' U undoes a turn.'} R restarts.`;
  // The hints give each tile's glyph for the terminal's sake.
  byId('play-hints').replaceChildren(
    ...turn.hints.map((hint) => html('li', {}, hint.replaceAll(/ \(.\)/gu, ''))),
  );
  byId('next-entrance').hidden = turn.entrances < 2;
  byId('sheet').dataset.ending = turn.ending && `You ${turn.ending.replace(/ after .*/, '')}`;
  byId('ending').replaceChildren(turn.ending && html('strong', {}, `You ${turn.ending}.`));
  if (turn.recording) {
    byId('ending').append(
      ' The game is saved. To see it in a terminal, give this file to "roomsmith play --replay": ',
      html('code', {}, turn.recording),
    );
  }
  byId('undo-turn').hidden = Boolean(turn.stepsASecond);
}

/** @param {() => {actions: string, keys?: string[]} | null} next It is called when its time comes. */
function request(next) {
  turnsWaiting += 1;
  queue = queue.then(async () => {
    try {
      const [turn, drawing] = [next(), editor.drawing];
      if (!turn || !drawing || !isPlaying()) return;
      now = await ask('play', { room: drawing.room, entrance, ...turn });
      if (now.ending) stopClock();
      await show(now);
    } catch (error) {
      stopClock();
      byId('ending').textContent = messageOf(error);
    } finally {
      turnsWaiting -= 1;
    }
  });
}

/** @param {string[]} keys */
function takeTurn(keys) {
  request(() => (now && !now.ending ? { actions: now.actions, keys } : null));
}

/** If the server is slow, the game slows down with it. */
function tick() {
  if (turnsWaiting > 0) return;
  takeTurn([...new Set([...tapped, ...held])]);
  tapped.clear();
}

/** @param {KeyboardEvent} event */
function press(event) {
  const name = nameOf(event);
  const isOnButton = name === 'space' && event.target !== byId('sheet');
  const isCommand = event.ctrlKey || event.metaKey || event.altKey;
  if (!name || !isPlaying() || isTyping(event) || isOnButton || isCommand) return;
  event.preventDefault();
  if (!now || now.ending) return;
  // A key that is held down must not queue up more turns than the eye can follow.
  if (!now.stepsASecond) return void ((!event.repeat || turnsWaiting === 0) && takeTurn([name]));
  held.add(name);
  if (!event.repeat) tapped.add(name);
  clock ||= setInterval(tick, 1000 / now.stepsASecond);
}

function undoTurn() {
  request(() => {
    if (!now || now.turn === 0 || now.stepsASecond) return null;
    return { actions: now.actions.slice(0, -now.actions.length / now.turn) };
  });
  byId('sheet').focus();
}

export async function startPlaying() {
  stopPlaying();
  byId('sheet').focus();
  await loadPicture();
  request(() => ({ actions: '' }));
}

export function stopPlaying() {
  stopClock();
  now = null;
  byId('sheet').dataset.ending = '';
  for (const id of ['pockets', 'play-hints', 'play-help', 'ending']) byId(id).replaceChildren();
}

export function setUpPlaying() {
  document.addEventListener('keydown', press);
  document.addEventListener('keyup', (event) => held.delete(nameOf(event) ?? ''));
  window.addEventListener('blur', stopClock);
  onClick('restart', startPlaying);
  onClick('undo-turn', undoTurn);
  onClick('next-entrance', () => {
    entrance += 1;
    return startPlaying();
  });
  redrawn.listen(() => isPlaying() || (entrance = 0));
  addShortcuts(isPlaying, {
    e: () => byId('next-entrance').click(),
    r: () => byId('restart').click(),
    u: undoTurn,
    z: undoTurn,
  });
}
