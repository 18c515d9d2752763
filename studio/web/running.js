// Starts and stops runs, shows their progress, and fits the score.
import { browseOnly } from 'browse.js';
import { byId, control, counted } from 'dom.js';
import { change, folder, gameLoaded, polled } from 'folder.js';
import { onClick, showBanner, showToast } from 'notices.js';
import { filesMarked, listChanged } from 'room_list.js';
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
  const log = isRunning ? run.notes.slice(-8).join('\n') : summary.replace(/ Open .*\n$/, '');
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
  const [liked, rejected] = [filesMarked('liked').length, filesMarked('rejected').length];
  byId('steering').textContent =
    liked + rejected === 0
      ? 'Like and reject rooms in Browse, and the next run follows your choices.'
      : `It breeds from ${counted(liked, 'liked room')}, ` +
        `and keeps clear of ${counted(rejected, 'rejected one')}.`;
}

async function fitScore() {
  control('fit').disabled = true;
  byId('fit-summary').textContent = 'Fitting…';
  try {
    byId('fit-summary').textContent = (await change('fit', {})).summary;
  } catch (error) {
    byId('fit-summary').textContent = '';
    throw error;
  } finally {
    control('fit').disabled = false;
  }
}

export function setUpRunning() {
  polled.listen(showRun);
  listChanged.listen(showSteering);
  gameLoaded.listen(({ configs }) => (byId('unfit').hidden = !configs.includes(fitFile)));
  onClick('start-run', () => startRun(control('run-kind').value));
  onClick('first-run', () => startRun(''));
  onClick('stop', () => change('stop', {}));
  onClick('see-run', seeNewRooms);
  onClick('fit', fitScore);
  onClick('unfit', async () => {
    await change('unfit', {});
    byId('fit-summary').textContent = '';
  });
}
