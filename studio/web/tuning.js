// The controls for quotas, targets and weights, and the sample rooms that show what they do.
import { brief, byId, control, html } from 'dom.js';
import { measureOptions, setOptions } from 'filters.js';
import { change, folder, gameLoaded } from 'folder.js';
import { attempt, button, ignore, onClick } from 'notices.js';
import { ask, coalesced, messageOf } from 'server.js';
import { presetOf, takeFirstPreset } from 'starting.js';
import { currentView, viewShown } from 'views.js';
import { weightRows } from 'weights.js';

const runKeys = /** @type {const} */ (['keep', 'batches', 'batch_size']);
/** @type {Record<string, string>} These tables come first, and are open at first. */
const mainTables = {
  encounters: 'Which groups of enemies appear',
  pieces: 'Which set pieces are placed',
  terrain: 'How much each tile covers, apart from set pieces',
  contents: 'Which single items and enemies stand on the floor',
  generator: 'Which generator lays the terrain',
};

let seed = 0;
let changesUnderWay = 0;
let changesMade = 0;
let shownWeights = '';
/** @type {Set<string>} */
const openTables = new Set(Object.keys(mainTables));

const chosenKind = () => control('run-kind').value;

/** @param {Omit<ControlChange, 'kind'>} request */
function set(request) {
  return attempt(async () => {
    changesUnderWay += 1;
    changesMade += 1;
    shownWeights = '';
    try {
      await change('set', { ...request, kind: chosenKind() });
    } catch (error) {
      // The control goes back to what the config has.
      if (request.section === 'run') control(`run-${request.name}`).value = '';
      showControls().catch(ignore);
      throw error;
    } finally {
      changesUnderWay -= 1;
    }
    // The sliders are left as they are, since the designer may be holding one.
    if (request.section === 'targets') await showControls();
    await showSamples();
  });
}

/**
 * @param {string} table
 * @param {Record<string, number>} weights
 */
function tableSection(table, weights) {
  const rows = weightRows(table, weights, (name, value) =>
    set({ section: 'tables', table, name, value }),
  );
  const about = html('small', {}, mainTables[table] ?? '');
  const section = html('details', {}, html('summary', {}, table, ' ', about), ...rows);
  section.open = openTables.has(table);
  section.ontoggle = () => openTables[section.open ? 'add' : 'delete'](table);
  return section;
}

/** @param {Controls['targets']} targets */
function showTargets(targets) {
  const items = Object.entries(targets).map(([name, [least, most]]) =>
    html(
      'li',
      {},
      `${name} from ${brief(least)} to ${brief(most)} `,
      button('Remove', () => set({ section: 'targets', name, value: null }), {
        'aria-label': `Remove the target for ${name}`,
      }),
    ),
  );
  byId('targets').replaceChildren(...items);
}

const showControls = coalesced(async () => {
  const [kind, kinds] = [chosenKind(), folder.game?.kinds ?? []];
  const changesBefore = changesMade;
  const { tables, targets, run } = await ask('controls', { kind });
  // A late answer must not undo what the designer has typed meanwhile.
  for (const key of changesBefore === changesMade ? runKeys : []) {
    const field = control(`run-${key}`);
    if (field !== document.activeElement || field.value === '') field.valueAsNumber = run[key];
  }
  showTargets(targets);
  // Building the same controls again would drop what the designer is typing into one.
  const weights = JSON.stringify([kind, kinds, tables]);
  if (weights === shownWeights) return;
  shownWeights = weights;
  const showsQuotas = kinds.length > 0 && !kind;
  const quotas = Object.fromEntries(kinds.map(({ name, quota }) => [name, quota]));
  byId('quota-section').hidden = !showsQuotas;
  byId('quotas').replaceChildren(
    ...weightRows('quota of', quotas, (name, value) => set({ section: 'quota', name, value })),
  );
  const names = [...new Set([...Object.keys(mainTables), ...Object.keys(tables)])];
  byId('weight-section').hidden = showsQuotas;
  byId('tables').replaceChildren(
    ...names
      .filter((name) => Object.keys(tables[name] ?? {}).length > 1)
      .map((name) => tableSection(name, tables[name])),
  );
  byId('kind-about').textContent = kinds.find(({ name }) => name === kind)?.about ?? '';
  byId('start-run').textContent = kind ? `Make rooms of the kind ${kind}` : 'Make rooms';
});

const showSamples = coalesced(async () => {
  byId('samples').setAttribute('aria-busy', 'true');
  const { rooms, tried, onTarget, problem } = await ask('samples', {
    kind: chosenKind(),
    seed,
  }).catch((error) => ({ rooms: [], tried: 0, onTarget: 0, problem: messageOf(error) }));
  const figures = rooms.map(({ picture, kind, engagement, isOnTarget }) =>
    html(
      'figure',
      {},
      html('img', { src: picture, alt: `A sample ${kind} room` }),
      html('figcaption', {}, `${kind} ${engagement.toFixed(2)}${isOnTarget ? '' : ', off target'}`),
    ),
  );
  byId('samples').replaceChildren(...figures);
  byId('samples').setAttribute('aria-busy', 'false');
  const targets = onTarget < tried ? ` ${onTarget} of ${tried} met the targets.` : '';
  byId('samples-note').textContent =
    problem || `These come straight from the weights, and a run improves on them.${targets}`;
});

function showAll() {
  if (currentView() !== 'run' || !folder.game) return;
  showControls().catch(ignore);
  showSamples().catch(ignore);
}

/** @param {Game} game */
function showGame(game) {
  const presets = Object.keys(game.presets).map((name) => [name]);
  const own = game.configs.length > 0 && !presetOf(game) ? [['', game.configs.join(', ')]] : [];
  setOptions('preset', [...own, ...presets]);
  control('preset').value = own.length > 0 ? '' : presetOf(game) || 'default';
  control('preset').disabled = presets.length === 0;
  setOptions('run-kind', [['', 'all kinds'], ...game.kinds.map(({ name }) => [name])]);
  byId('run-kind-field').hidden = game.kinds.length === 0;
  const [score, difficulty, ...others] = measureOptions(game);
  setOptions('target-measure', [difficulty, score, ...others]);
  showMeaning();
  byId('warnings').replaceChildren(...game.warnings.map((text) => html('li', {}, text)));
  if (changesUnderWay === 0) showAll();
}

function showMeaning() {
  byId('target-meaning').textContent = folder.game?.meanings[control('target-measure').value] ?? '';
}

export function setUpTuning() {
  gameLoaded.listen(showGame);
  viewShown.listen((view) => view === 'run' && attempt(() => takeFirstPreset().then(showAll)));
  byId('run-kind').addEventListener('change', showAll);
  byId('target-measure').onchange = showMeaning;
  byId('preset').onchange = () =>
    attempt(() => change('preset', { name: control('preset').value }));
  for (const name of runKeys) {
    const field = control(`run-${name}`);
    field.onchange = () => set({ section: 'run', name, value: field.valueAsNumber || 0 });
  }
  byId('new-target').onsubmit = (event) => {
    event.preventDefault();
    const value = ['target-least', 'target-most'].map((id) => control(id).valueAsNumber);
    set({ section: 'targets', name: control('target-measure').value, value });
  };
  onClick('reset', () => change('reset', {}));
  onClick('other-samples', () => {
    seed += 1;
    return showSamples();
  });
}
