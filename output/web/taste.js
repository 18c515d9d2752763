import { Answers, choices } from 'answers.js';
import { onKeys, onPress } from 'deliberate.js';
import { byId, control, counted, html, pageData } from 'dom.js';

const { line, pairs, rooms, ids } = /** @type {Questions} */ (pageData());
const inWords = { left: 'the left room', right: 'the right room', neither: 'neither room' };
// Nobody judges two rooms faster than this, so an earlier answer was meant for the pair before.
const leastMillisecondsToLook = 300;

const answers = new Answers();
/** The position of the pair on show, or -1 when all are answered. */
let asking = -1;
let askedAt = -Infinity;
/** @type {Map<number, HTMLLIElement>} */
const rowOfPair = new Map();

/**
 * @param {HTMLImageElement} image
 * @param {string} id
 */
function withRoom(image, id) {
  return Object.assign(image, { src: rooms[id].picture, alt: rooms[id].rows.join('\n') });
}

/** The position of the pair whose answer was given last, or -1. */
function lastAnswered() {
  const turns = pairs.map((pair) => answers.to(pair)?.turn ?? -1);
  const latest = turns.reduce((a, b) => Math.max(a, b), 0);
  return turns.lastIndexOf(latest);
}

/** @param {number} position */
function ask(position) {
  asking = position;
  byId('pair').hidden = control('neither').disabled = asking < 0;
  byId('progress').textContent =
    asking < 0
      ? `All ${pairs.length} are answered. Save the answers.`
      : `Pair ${asking + 1} of ${pairs.length}`;
  pairs[asking]?.forEach((id, side) =>
    withRoom(/** @type {HTMLImageElement} */ (byId(`${choices[side]}-picture`)), id),
  );
}

/** @param {number} position */
function answerRow(position) {
  const pair = pairs[position];
  const buttons = choices.map((choice, side) => {
    const face = choice === 'neither' ? 'Neither' : withRoom(html('img'), pair[side]);
    const label = `Pair ${position + 1}: ${inWords[choice]}`;
    const button = html('button', { type: 'button', value: choice, 'aria-label': label }, face);
    onPress(button, () => {
      answers.give(pair, choice);
      refresh();
    });
    return button;
  });
  return html('li', {}, html('span'), ...buttons);
}

/** The latest pair comes first. Rows that stay are not moved, which would take their focus. */
function listAnswers() {
  /** @type {HTMLLIElement | null} */
  let below = null;
  pairs.forEach((pair, position) => {
    const answer = answers.to(pair);
    if (!answer) return rowOfPair.get(position)?.remove();
    const row = rowOfPair.get(position) ?? answerRow(position);
    rowOfPair.set(position, row);
    if (!row.isConnected) byId('answers').insertBefore(row, below);
    below = row;
    row.children[0].textContent = `Pair ${position + 1}: ${inWords[answer.chose]}`;
    for (const button of row.querySelectorAll('button'))
      button.setAttribute('aria-pressed', String(button.value === answer.chose));
  });
}

/**
 * @param {string} linkId
 * @param {Pair[]} answered
 */
function offerToSave(linkId, answered) {
  if (answered.length === 0) return byId(linkId).removeAttribute('href');
  const lines = answered.map((pair) => {
    const answer = { ...line, left: pair[0], right: pair[1], chose: answers.to(pair)?.chose };
    return `${JSON.stringify(answer)}\n`;
  });
  byId(linkId).setAttribute('href', `data:application/jsonl,${encodeURIComponent(lines.join(''))}`);
}

/** A page that is written again may ask other pairs, and leave the answers to the old ones behind. */
function offerOtherAnswers() {
  const [known, asked] = [new Set(ids), new Set(pairs.map(String))];
  const others = answers
    .answeredPairs()
    .filter((pair) => !asked.has(String(pair)) && pair.every((id) => known.has(id)));
  byId('others').hidden = others.length === 0;
  byId('others-count').textContent = counted(others.length, 'answer');
  offerToSave('save-others', others);
}

function showAnswers() {
  const last = lastAnswered();
  const lastAnswer = last < 0 ? null : answers.to(pairs[last]);
  byId('given').hidden = control('undo').disabled = !lastAnswer;
  byId('last').textContent = lastAnswer
    ? `Last answer: ${inWords[lastAnswer.chose]} of pair ${last + 1}.`
    : '';
  if (!answers.isStored)
    byId('kept').textContent =
      'This browser keeps nothing for the page: save the answers before you close it.';
  listAnswers();
  offerToSave(
    'save',
    pairs.filter((pair) => answers.to(pair)),
  );
  offerOtherAnswers();
}

const firstUnanswered = () => pairs.findIndex((pair) => !answers.to(pair));

function refresh() {
  answers.load();
  showAnswers();
  if (firstUnanswered() === asking) return;
  ask(firstUnanswered());
  askedAt = performance.now();
  byId('pair').animate({ opacity: [0.3, 1] }, leastMillisecondsToLook);
}

/** @param {Choice} choice */
function answer(choice) {
  if (asking < 0 || performance.now() - askedAt < leastMillisecondsToLook) return;
  answers.give(pairs[asking], choice);
  refresh();
}

/**
 * While the pair is scrolled out of sight, a key only brings it back.
 * @param {Choice} choice
 */
function answerByKey(choice) {
  const { height, bottom } = byId('pair').getBoundingClientRect();
  if (bottom < height / 4) window.scrollTo(0, 0);
  else answer(choice);
}

function undo() {
  const last = lastAnswered();
  if (last >= 0) answers.undo(pairs[last]);
  refresh();
}

for (const choice of choices) onPress(byId(choice), () => answer(choice));
onPress(byId('undo'), undo);
const [left, right, neither] = choices.map((choice) => () => answerByKey(choice));
onKeys({
  1: left,
  arrowleft: left,
  2: right,
  arrowright: right,
  3: neither,
  n: neither,
  backspace: undo,
});
// A page that Back brings out of the browser's cache has missed the events of other tabs.
window.onstorage = window.onpageshow = refresh;

answers.load();
showAnswers();
ask(firstUnanswered());
