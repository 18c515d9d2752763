// Watching each persona, and the proof's solution, with the report's replay controls.
import { byId, control, html } from 'dom.js';
import { editor } from 'room/drawing.js';
import { attempt, onClick } from 'notices.js';
import { loaded, Painter } from 'painter.js';
import { runReplays } from 'replays.js';
import { review, reviewed } from 'room/review.js';
import { canvas, loadPicture, stage } from 'room/stage.js';
import { addShortcuts, currentView } from 'views.js';

let stop = () => {};

const isWatching = () => currentView() === 'room' && editor.mode === 'watch';

/** The solution has sprites of its own, so it is shown as a set of one replay. */
async function watchChosen() {
  const { playtest, proof } = review;
  const isSolution = control('player').value === 'solution';
  const play = isSolution ? proof?.solution : playtest;
  const sprites = play && (await loaded(play.sprites));
  stopWatching();
  if (!play || !sprites || !stage.painter || !isWatching()) return;
  byId('persona').replaceChildren(
    html('option', { value: isSolution ? 0 : control('player').value }),
  );
  const { room, picture } = stage.painter;
  const painter = new Painter(canvas, { ...room, ...stage.heatMaps }, [picture, sprites]);
  stop = runReplays(play, painter);
  if (play.replays.length > 0) byId('play').click();
}

export async function startWatching() {
  await loadPicture();
  const { playtest, proof } = review;
  const chosen = control('player').value;
  const options = [
    ...(playtest?.scoring.personas ?? []).map((name, value) => html('option', { value }, name)),
    ...(proof?.solution ? [html('option', { value: 'solution' }, "the proof's solution")] : []),
  ];
  byId('player').replaceChildren(...options);
  if (options.some(({ value }) => value === chosen)) control('player').value = chosen;
  byId('status').textContent = 'Nobody has played this room yet.';
  await watchChosen();
}

export function stopWatching() {
  stop();
  byId('heat').onchange = byId('failures').onchange = null;
}

/** @param {number} turns */
function step(turns) {
  stop();
  control('turn').stepUp(turns);
  byId('turn').dispatchEvent(new Event('input'));
}

export function setUpWatching() {
  byId('player').onchange = () => attempt(watchChosen);
  reviewed.listen(() => isWatching() && attempt(startWatching));
  onClick('step-back', () => step(-1));
  onClick('step-on', () => step(1));
  addShortcuts(isWatching, { ArrowLeft: () => step(-1), ArrowRight: () => step(1) });
  byId('sheet').addEventListener('keydown', (event) => {
    if (event.key !== ' ' || !isWatching()) return;
    event.preventDefault();
    byId('play').click();
  });
}
