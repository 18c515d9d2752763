// The controls that show a room's replays turn by turn.
import { byId, control } from 'dom.js';
import { stateAt } from 'painter.js';

const millisecondsPerTurn = 140;
const endings = {
  finished: 'got out',
  dead: 'died',
  playing: 'ran out of steps',
  cut: 'the replay is cut here',
};

/**
 * Starts the controls on these replays.
 * @param {Play} room
 * @param {import('painter.js').Painter} painter
 * @returns {() => void} Stops the one that is playing.
 */
export function runReplays(room, painter) {
  const parts = ['persona', 'play', 'turn', 'heat', 'failures'].map(control);
  const [persona, play, turn, heat, failures] = parts;
  let timer = 0;
  const draw = () => {
    const replay = room.replays[Number(persona.value)];
    if (!replay) return painter.paint({});
    const state = stateAt(replay, Number(turn.value));
    const pockets = room.resources.map((name, i) => `${name} ${state.pockets[i]}`);
    const ending = turn.value === turn.max ? [endings[replay.ending]] : [];
    painter.paint({ visits: heat.checked, failures: failures.checked }, state);
    byId('status').textContent = [`turn ${turn.value} of ${turn.max}`, ...pockets, ...ending].join(
      ' · ',
    );
  };
  const stop = () => {
    clearInterval(timer);
    timer = 0;
    play.textContent = 'Play';
  };
  const rewind = () => {
    turn.max = String((room.replays[Number(persona.value)]?.turns.length ?? 1) - 1);
    turn.value = '0';
    draw();
  };
  const advance = () => {
    turn.stepUp();
    draw();
    if (turn.value === turn.max) stop();
  };
  play.onclick = () => {
    if (timer) return stop();
    if (turn.value === turn.max) rewind();
    play.textContent = 'Pause';
    timer = setInterval(
      advance,
      room.stepsASecond ? 1000 / room.stepsASecond : millisecondsPerTurn,
    );
  };
  persona.onchange = rewind;
  turn.oninput = heat.onchange = failures.onchange = draw;
  byId('status').textContent =
    'Nobody played it: it has no start and no door to enter by, or the playtest is switched off.';
  for (const part of parts) part.disabled = room.replays.length === 0;
  rewind();
  return stop;
}
