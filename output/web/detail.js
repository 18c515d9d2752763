// The dialog for one room: its replays, and why it scored as it did.
import { brief, byId, control, counted, html, table } from 'dom.js';
import { Painter, stateAt } from 'painter.js';

const millisecondsPerTurn = 140;
const endings = {
  finished: 'got out',
  dead: 'died',
  playing: 'ran out of steps',
  cut: 'the replay is cut here',
};

/**
 * A name, with what it means below it.
 * @param {string} name
 * @param {string} explanation
 */
function explained(name, explanation) {
  return html('span', { class: 'explained' }, name, html('small', {}, explanation));
}

/**
 * The terms of the score, from what lowered it most to what raised it most.
 * @param {Room} room
 * @param {Scoring} scoring
 */
function breakdown(room, { terms, formula, formulaWords, variables }) {
  if (formula) {
    const used = variables.flatMap((name, i) =>
      formulaWords.includes(name) ? [[name, brief(room.values[i])]] : [],
    );
    return [html('p', {}, `By the formula ${formula}`), table(['Measure', 'Value'], used)];
  }
  const rows = terms
    .map((term, i) => ({ ...term, part: room.parts[i], gain: room.parts[i] - (term.gate ? 1 : 0) }))
    .filter(({ gate, gain }) => !gate || gain !== 0)
    .sort((a, b) => a.gain - b.gain)
    .map(({ name, variable, gate, best, reason, part, gain }) => [
      explained(name === variables[variable] ? name : `${name} (${variables[variable]})`, reason),
      html(
        'span',
        { class: gain < 0 ? 'down' : 'up' },
        `${gate ? '×' : part < 0 ? '' : '+'}${part.toFixed(3)}`,
      ),
      brief(room.values[variable]),
      best,
    ]);
  const sum = terms.every(({ gate }) => gate)
    ? 'The score is 1, times each gate (×).'
    : 'The score is 0.5 plus each term, times each gate (×).';
  return [
    html('p', { class: 'note' }, `${sum} What lowered it most comes first.`),
    table(['Term', 'Effect', 'Value', 'Best'], rows),
  ];
}

/**
 * @param {Room} room
 * @param {Scoring} scoring
 */
function measuresTable(room, { variables, meanings, personas }) {
  const rows = meanings.map((meaning, i) => [
    explained(variables[i], meaning),
    brief(room.values[i]),
    ...personas.map((persona) => {
      const own = variables.indexOf(`${persona}.${variables[i]}`);
      return own < 0 ? '' : brief(room.values[own]);
    }),
  ]);
  return table(['Measure', 'All', ...personas], rows);
}

/**
 * @param {Room} room
 * @param {Painter} painter
 */
function runReplays(room, painter) {
  const [persona, play, turn, heat] = ['persona', 'play', 'turn', 'heat'].map(control);
  let timer = 0;
  const draw = () => {
    const replay = room.replays[Number(persona.value)];
    if (!replay) return painter.paint(false);
    const state = stateAt(replay, Number(turn.value));
    const pockets = room.resources.map((name, i) => `${name} ${state.pockets[i]}`);
    const ending = turn.value === turn.max ? [endings[replay.ending]] : [];
    painter.paint(heat.checked, state);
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
  turn.oninput = heat.onchange = draw;
  byId('detail').onclose = stop;
  byId('status').textContent = 'It has no start and no door to enter by.';
  for (const part of [persona, play, turn, heat]) part.disabled = room.replays.length === 0;
  rewind();
}

/** @param {Room} room */
function describeEpisodes({ episodes, replays }) {
  if (episodes === 0) return '';
  const each = episodes / replays.length;
  return (
    `The measures and the heat map are of ${counted(episodes, 'episode')}. ` +
    `The replay is ${each === 1 ? "this persona's one" : `the first of this persona's ${each}`}, ` +
    'and green dots mark its way. The heat map goes from blue to red, where most turns were spent.'
  );
}

/**
 * @param {Room} room
 * @param {Scoring} scoring
 */
export async function openRoom(room, scoring) {
  const painter = await Painter.of(/** @type {HTMLCanvasElement} */ (byId('stage')), room);
  const error = room.error === null ? '' : ` ± ${room.error.toFixed(3)}`;
  byId('detail-title').textContent = [room.label, room.id, room.generator]
    .filter(Boolean)
    .join(' · ');
  byId('file').hidden = !room.link;
  byId('file').setAttribute('href', room.link);
  byId('episodes').textContent = describeEpisodes(room);
  byId('score').textContent = `Engagement ${room.engagement.toFixed(3)}${error}`;
  byId('breakdown').replaceChildren(...breakdown(room, scoring));
  byId('measures').replaceChildren(measuresTable(room, scoring));
  byId('persona').replaceChildren(
    ...scoring.personas.map((name, value) => html('option', { value }, name)),
  );
  runReplays(room, painter);
  /** @type {HTMLDialogElement} */ (byId('detail')).showModal();
  byId('detail').scrollTop = 0;
}
