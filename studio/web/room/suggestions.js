// Variations of the drawing that keep its locked cells.
import { byId, control, counted, html } from 'dom.js';
import { cellsOf, editor, locksChanged, redrawn } from 'room/drawing.js';
import { attempt, ignore, onClick, showToast } from 'notices.js';
import { measureOf, review, reviewed } from 'room/review.js';
import { createRoom } from 'room/saving.js';
import { ask, coalesced, messageOf } from 'server.js';
import { markCells, paintStage, stage } from 'room/stage.js';

/** @typedef {Requests['suggest'][1]['suggestions'][number]} Suggestion */

// They wait for a pause in the drawing, so that they never hold up its verdict.
const millisecondsOfPause = 200;
const leastChangeNamed = 0.01;

/** @type {Suggestion[]} */
let suggestions = [];
let seed = 0;
let timer = 0;

/** @param {Suggestion} suggestion */
function comparison({ engagement, difficulty }) {
  if (!review.playtest) return [];
  const gain = engagement - review.playtest.engagement;
  const rise = difficulty - measureOf(review.playtest, 'difficulty');
  const arrow = Math.abs(gain) < 0.005 ? '' : gain > 0 ? ' ▲' : ' ▼';
  const word = Math.abs(rise) < leastChangeNamed ? '' : rise > 0 ? 'harder' : 'easier';
  return [html('span', { class: gain > 0 ? 'up' : 'down' }, arrow), html('small', {}, word)];
}

/** @param {Suggestion | null} suggestion */
function preview(suggestion) {
  stage.preview = suggestion && cellsOf(suggestion.rows);
  markCells('change-marks', suggestion?.changed ?? []);
  paintStage();
}

/** @param {string[]} rows */
async function keepAsNewRoom(rows) {
  if (!editor.drawing) return;
  showToast(`Kept as ${await createRoom({ room: { ...editor.drawing.room, rows } })}.`);
}

/** @param {Suggestion} suggestion */
function buttonFor(suggestion) {
  const { engagement, difficulty, changed, picture, rows } = suggestion;
  const label =
    `Take this: score ${engagement.toFixed(2)}, difficulty ${difficulty.toFixed(2)}, ` +
    `${counted(changed.length, 'cell')} changed`;
  const button = html(
    'button',
    { type: 'button', title: `${label}. Shift+click keeps it as a new room.`, 'aria-label': label },
    html('img', { src: picture, alt: '' }),
    html('span', {}, html('strong', {}, engagement.toFixed(2)), ...comparison(suggestion)),
  );
  button.onpointermove = button.onfocus = () => preview(suggestion);
  button.onpointerleave = button.onblur = () => preview(null);
  button.onclick = ({ shiftKey }) => {
    if (shiftKey) return attempt(() => keepAsNewRoom(rows));
    preview(null);
    byId('sheet').focus();
    editor.drawing?.setRows(rows);
  };
  return button;
}

function showSuggestions() {
  byId('suggestions').replaceChildren(...suggestions.map(buttonFor));
}

function currentRequest() {
  const { drawing } = editor;
  const [aim, distance] = [control('aim').value, control('distance').value];
  return drawing && { room: drawing.room, locked: [...drawing.locked], aim, distance, seed };
}

/** @param {string} aim */
function whyNone(aim) {
  if (review.proof?.verdict === 'faulty') return 'None was found. Repair the room first.';
  const sort = aim === 'any' ? '' : `${aim === 'higher' ? 'higher-scoring' : aim} `;
  const advice = editor.drawing?.locked.size ? 'Lock fewer cells' : 'Press "Others" to look again';
  return `No ${sort}variation was found. ${advice}, or ask for other changes.`;
}

const suggest = coalesced(async () => {
  const request = currentRequest();
  if (!request) return;
  let problem = '';
  const answer = await ask('suggest', request).catch((error) => void (problem = messageOf(error)));
  if (JSON.stringify(request) !== JSON.stringify(currentRequest())) return;
  suggestions = answer?.suggestions ?? [];
  showSuggestions();
  byId('no-suggestions').textContent = problem || (suggestions.length ? '' : whyNone(request.aim));
  byId('suggestions').setAttribute('aria-busy', 'false');
  byId('suggestions').inert = false;
});

/** @param {boolean} isAsked Whether the designer asked for them, and did not just draw. */
function renew(isAsked) {
  const waits = !isAsked && editor.drawing?.isLarge;
  // An old suggestion would undo the last stroke.
  byId('suggestions').inert = true;
  byId('suggestions').setAttribute('aria-busy', 'true');
  byId('no-suggestions').textContent = waits
    ? 'In a room this large, press "Others" for some.'
    : '';
  byId('unlock').hidden = !editor.drawing?.locked.size;
  clearTimeout(timer);
  if (!waits) timer = setTimeout(() => suggest().catch(ignore), isAsked ? 0 : millisecondsOfPause);
}

export function clearSuggestions() {
  suggestions = [];
  preview(null);
  showSuggestions();
}

export function setUpSuggestions() {
  redrawn.listen(() => renew(false));
  locksChanged.listen(({ locked }) => {
    markCells('lock-marks', locked);
    renew(false);
  });
  reviewed.listen(() => byId('suggestions').inert || showSuggestions());
  for (const id of ['aim', 'distance']) byId(id).onchange = () => renew(true);
  onClick('others', () => {
    seed += 1;
    renew(true);
  });
  onClick('unlock', () => editor.drawing?.setLocked(new Set()));
}
