// The verdict, the faults, the solution and the score, which follow each stroke.
import { brief, byId, control, counted, html, svg } from 'dom.js';
import { editor, redrawn } from 'room/drawing.js';
import { button, ignore, onClick } from 'notices.js';
import { breakdown, measuresTable } from 'score.js';
import { ask, coalesced, messageOf } from 'server.js';
import { Signal } from 'signal.js';
import { lineThrough, markCells, paintStage, stage } from 'room/stage.js';

const mostFaultsListed = 20;
const verdictWords = {
  proved: 'Proved: it can be finished',
  faulty: 'Faulty',
  unproved: 'Not proved: the search gave up',
};

/** @type {Signal<void>} */
export const reviewed = new Signal();

export const review = {
  /** @type {Verdict | null} */
  proof: null,
  /** @type {Playtest | null} */
  playtest: null,
};

/**
 * @param {Playtest} playtest
 * @param {string} name
 */
export function measureOf({ values, scoring }, name) {
  return values[scoring.variables.indexOf(name)];
}

/**
 * Makes a request about the drawing as it is now. An answer that comes too late is dropped.
 * @template {'prove' | 'score' | 'repair'} Name
 * @param {Name} name
 * @param {(answer: Requests[Name][1] | null, problem: string) => void} show
 */
function follower(name, show) {
  return coalesced(async () => {
    const { drawing } = editor;
    if (!drawing) return;
    const { room, file } = drawing;
    let problem = '';
    const answer = await ask(name, { room, file }).catch((error) => {
      problem = messageOf(error);
      return null;
    });
    if (room === editor.drawing?.room) show(answer, problem);
  });
}

const findRepair = follower('repair', (answer) => {
  const repair = answer?.repair;
  if (!repair) return byId('repair').replaceChildren('No small repair was found.');
  const text = `Repair it: change ${counted(repair.changed.length, 'cell')}`;
  markCells('repair-marks', repair.changed);
  byId('repair').replaceChildren(
    button(text, () => editor.drawing?.setRows(repair.rows), { class: 'main' }),
    html('span', { class: 'note' }, 'The green frames show where.'),
  );
});

/** @param {Verdict['faults']} faults */
function showFaults(faults) {
  const listed = faults.slice(0, mostFaultsListed);
  const more = faults.length - listed.length;
  byId('faults').replaceChildren(
    ...listed.map(({ message }) => html('li', {}, message)),
    ...(more > 0 ? [html('li', {}, `and ${more} more`)] : []),
  );
  byId('fault-marks').replaceChildren(
    ...faults.flatMap(({ x, y, trail }, i) => [
      lineThrough(trail.map((at) => ({ at }))),
      svg('rect', { x, y, width: 1, height: 1 }),
      svg('text', { x: x + 0.08, y: y + 0.42 }, i < listed.length ? String(i + 1) : ''),
    ]),
  );
}

const prove = follower('prove', (proof, problem) => {
  review.proof = proof;
  const verdict = byId('verdict');
  verdict.textContent = proof ? verdictWords[proof.verdict] : problem;
  verdict.className = proof?.verdict ?? 'unproved';
  verdict.setAttribute('aria-busy', 'false');
  byId('doubt').textContent = proof?.doubt ?? '';
  showFaults(proof?.faults ?? []);
  const turns = proof?.solution?.replays[0].turns;
  byId('solution-mark').replaceChildren(...(turns ? [lineThrough(turns)] : []));
  if (proof?.verdict === 'faulty') {
    byId('repair').replaceChildren('Looking for the smallest repair…');
    findRepair().catch(ignore);
  }
  reviewed.send();
});

/** @param {Playtest} playtest */
function showScore(playtest) {
  const before = review.playtest?.engagement ?? playtest.engagement;
  const gain = playtest.engagement - before;
  const change =
    Math.abs(gain) < 0.005 ? '' : `${gain > 0 ? '+' : '−'}${Math.abs(gain).toFixed(2)}`;
  byId('score').replaceChildren(
    html('strong', {}, playtest.engagement.toFixed(2)),
    ' score ',
    html('span', { class: gain > 0 ? 'up' : 'down' }, change),
  );
  byId('headline').textContent =
    `Difficulty ${measureOf(playtest, 'difficulty').toFixed(2)} · ` +
    `${brief(100 * measureOf(playtest, 'completion'))}% of players get out`;
  byId('breakdown').replaceChildren(...breakdown(playtest, playtest.scoring).reverse());
}

/** The table is long, so it is built only while it is open. */
function showMeasures() {
  const { playtest } = review;
  const isShown = playtest && byId('all-measures').hasAttribute('open');
  byId('measures').replaceChildren(isShown ? measuresTable(playtest, playtest.scoring) : '');
}

function clearScore() {
  for (const id of ['score', 'headline', 'breakdown', 'measures']) byId(id).replaceChildren();
}

const score = follower('score', (playtest) => {
  if (playtest) showScore(playtest);
  else clearScore();
  review.playtest = playtest;
  showMeasures();
  stage.heatMaps = { heat: playtest?.heat ?? [], failures: playtest?.failures ?? [] };
  byId('score').setAttribute('aria-busy', 'false');
  paintStage();
  reviewed.send();
});

/** Forgets what was shown of the last room. */
export function clearReview() {
  Object.assign(review, { proof: null, playtest: null });
  stage.heatMaps = { heat: [], failures: [] };
  showFaults([]);
  clearScore();
  for (const id of ['verdict', 'doubt', 'solution-mark']) byId(id).replaceChildren();
}

export function setUpReview() {
  redrawn.listen(({ isLarge }) => {
    for (const id of ['verdict', 'score']) byId(id).setAttribute('aria-busy', 'true');
    for (const id of ['repair', 'repair-marks']) byId(id).replaceChildren();
    byId('playtest-now').hidden = !isLarge;
    if (!isLarge) score().catch(ignore);
    prove().catch(ignore);
  });
  onClick('playtest-now', score);
  byId('all-measures').ontoggle = showMeasures;
  const showSolution = () =>
    byId('solution-mark').toggleAttribute('hidden', !control('solution').checked);
  byId('solution').onchange = showSolution;
}
