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

/** @param {number} cost */
function costFigure(cost) {
  if (cost === 0) return html('span', { class: 'up' }, '0');
  return html('span', { class: 'down' }, Math.abs(cost) < 0.0005 ? '<0.001' : cost.toFixed(3));
}

/**
 * The terms of the score, starting with the one that cost the room most.
 * @param {Room} room
 * @param {Scoring} scoring
 */
function breakdown(room, { terms, formula, formulaWords, variables, bestScore }) {
  if (formula) {
    const used = variables.flatMap((name, i) =>
      formulaWords.includes(name) ? [[name, brief(room.values[i])]] : [],
    );
    return [html('p', {}, `By the formula ${formula}`), table(['Measure', 'Value'], used)];
  }
  const rows = terms
    .map((term, i) => ({ ...term, cost: room.costs[i], response: room.responses[i] }))
    .filter(({ gate, cost }) => !gate || cost !== 0)
    .sort((a, b) => b.cost - a.cost)
    .map(({ name, variable, gate, best, reason, cost, response }) => {
      const measure = name === variables[variable] ? '' : ` (${variables[variable]})`;
      const factor = gate ? `, a gate: ×${response.toFixed(3)}` : '';
      return [
        explained(name + measure + factor, reason),
        costFigure(cost),
        brief(room.values[variable]),
        best,
      ];
    });
  const note =
    `With every term at its best, a room scores ${brief(bestScore ?? 0)}. ` +
    'The costs show where this room lost the rest, and the largest comes first.';
  return [html('p', { class: 'note' }, note), table(['Term', 'Cost', 'Value', 'Best'], rows)];
}

/**
 * @param {Room} room
 * @param {Scoring} scoring
 */
function measuresTable(room, { variables, meanings, customMeanings, personas }) {
  const rows = meanings.map((meaning, i) => [
    explained(variables[i], meaning),
    brief(room.values[i]),
    ...personas.map((persona) => {
      const own = variables.indexOf(`${persona}.${variables[i]}`);
      return own < 0 ? '' : brief(room.values[own]);
    }),
  ]);
  const custom = customMeanings.map((meaning, i) => {
    const variable = variables.length - customMeanings.length + i;
    return [
      explained(variables[variable], meaning),
      brief(room.values[variable]),
      ...personas.map(() => ''),
    ];
  });
  return table(['Measure', 'All', ...personas], [...custom, ...rows]);
}

/**
 * @param {Room} room
 * @param {Painter} painter
 */
function runReplays(room, painter) {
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
  byId('detail').onclose = stop;
  byId('status').textContent =
    'Nobody played it: it has no start and no door to enter by, or the playtest is switched off.';
  for (const part of parts) part.disabled = room.replays.length === 0;
  rewind();
}

/** @param {Room} room */
function describeEpisodes({ episodes, replays }) {
  if (episodes === 0) return '';
  const each = episodes / replays.length;
  return (
    `The measures and the heat map are of ${counted(episodes, 'episode')}. ` +
    `The replay is ${each === 1 ? "this persona's one" : `the first of this persona's ${each}`}, ` +
    'and green dots mark its way. The heat map goes from blue to red, where most turns were spent. ' +
    'Players fail where they die, get hurt, get stuck or find that they took a wrong turn.'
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
  // The autofocus attribute would log a message when the address links to a section.
  byId('play').focus();
  byId('detail').scrollTop = 0;
}
