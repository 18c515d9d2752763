// Starts and stops runs, shows their progress, and fits the score.
import { browseOnly } from 'browse.js';
import { byId, control, counted } from 'dom.js';
import { change, folder, gameLoaded, polled } from 'folder.js';
import { onClick, showBanner, showToast } from 'notices.js';
import { filesMarked, list, listChanged } from 'room_list.js';
import { messageOf } from 'server.js';
import { takeFirstPreset } from 'starting.js';

const fitFile = 'studio-taste.json';

let wasRunning = false;

/** @param {string} kind */
async function startRun(kind) {
  await takeFirstPreset();
  await change('run', { kind });
}

/** @param {RunProgress} run */
function stateOf({ isStopping, done, total }) {
  if (isStopping) return 'Stopping after this batch…';
  return done < total ? `Making rooms: batch ${done + 1} of ${total}` : 'Choosing the best rooms…';
}

/** @param {string} summary The run's report has the weights that it learned. */
function shortened(summary) {
  return summary.replace(/^Weights that moved:\n( .*\n)*/m, '').replace(/ Open .*\n$/, '');
}

function seeNewRooms() {
  browseOnly(`${folder.state?.run.folder}/`);
}

/** @param {FolderState} state */
function showRun({ run }) {
  const { isRunning, summary, problem } = run;
  byId('running').hidden = !isRunning;
  byId('run-state').textContent = isRunning ? stateOf(run) : '';
  Object.assign(byId('progress'), { max: Math.max(1, run.total), value: run.done });
  control('stop').disabled = run.isStopping;
  for (const id of ['start-run', 'first-run']) control(id).disabled = isRunning;
  byId('first-run-note').hidden = !isRunning;
  byId('empty-title').textContent = isRunning ? stateOf(run) : 'This folder has no rooms yet';
  const log = isRunning ? run.notes.slice(-8).join('\n') : shortened(summary);
  byId('run-log').textContent = log;
  byId('see-run').hidden = isRunning || !summary;
  byId('run-problem').textContent = problem;
  const failure = problem && !summary ? `The run failed. ${problem}` : '';
  showBanner(
    'run',
    run.canResume ? `The last run was cut off before it wrote its rooms. ${problem}` : failure,
    run.canResume ? { 'Go on with it': () => change('resume', {}) } : {},
  );
  if (wasRunning && !isRunning && summary)
    showToast(`The run is done. Its rooms are in ${run.folder}.`, { 'See them': seeNewRooms });
  wasRunning = isRunning;
}

function showSteering() {
  const kind = control('run-kind').value;
  const likedKinds = filesMarked('liked').map((file) => list.rooms.get(file)?.kind);
  const liked = likedKinds.filter((other) => !kind || !other || other === kind).length;
  const rejected = filesMarked('rejected').length;
  byId('fit-readiness').textContent = folder.game?.kinds.length
    ? 'Each kind has its own score, and needs ten likes of its own.'
    : 'It needs ten likes.';
  byId('steering').textContent =
    liked + rejected === 0
      ? 'Like and reject rooms in Browse, and the next run follows your choices.'
      : `It breeds from ${counted(liked, 'liked room')}, ` +
        `and keeps clear of ${counted(rejected, 'rejected one')}.`;
}

/**
 * @param {string} outcome
 * @param {string} tone
 */
function showFit(outcome, tone, summary = '') {
  Object.assign(byId('fit-outcome'), { textContent: outcome, className: tone });
  byId('fit-summary').textContent = summary;
}

async function fitScore() {
  control('fit').disabled = true;
  showFit('Fitting…', 'note');
  try {
    showFit('The fitted score is now in use.', 'up', (await change('fit', {})).summary);
  } catch (error) {
    showFit(messageOf(error), 'down');
  } finally {
    control('fit').disabled = false;
  }
}

export function setUpRunning() {
  polled.listen(showRun);
  listChanged.listen(showSteering);
  byId('run-kind').addEventListener('change', showSteering);
  gameLoaded.listen(({ configs }) => (byId('unfit').hidden = !configs.includes(fitFile)));
  onClick('start-run', () => startRun(control('run-kind').value));
  onClick('first-run', () => startRun(''));
  onClick('stop', () => change('stop', {}));
  onClick('see-run', seeNewRooms);
  onClick('fit', fitScore);
  onClick('unfit', async () => {
    await change('unfit', {});
    showFit('', '');
  });
}
