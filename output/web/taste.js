import { Answers, choices } from 'answers.js';
import { leastMillisecondsToLook, onKeys, onPress, Pause } from 'deliberate.js';
import { byId, control, counted, html, pageData } from 'dom.js';
import { isQuestionInSight, scrollToQuestion } from 'sight.js';

const { line, pairs, rooms, ids } = /** @type {Questions} */ (pageData());
const inWords = { left: 'the left room', right: 'the right room', neither: 'neither room' };

const answers = new Answers();
/** The position of the pair on show, or -1 when all are answered. */
let asking = -1;
/** Answers are ignored during this pause. */
const afterNewPair = new Pause();
/** Every press is ignored during this pause, since something else is now under the pointer. */
const afterPageMoved = new Pause();
/** Only keys are ignored during this pause, since a user who aims a click has seen the page. */
const afterScrollingBack = new Pause();
let wasInSight = true;
/** @type {Map<number, HTMLLIElement>} */
const rowOfPair = new Map();

/**
 * @param {HTMLImageElement} image
 * @param {string} id
 */
function withRoom(image, id) {
  const { picture, rows } = rooms[id];
  // This gives the image its final size before the picture has loaded.
  image.style.aspectRatio = `${rows[0].length} / ${rows.length}`;
  return Object.assign(image, { src: picture, alt: rows.join('\n') });
}

/** @param {string} id */
const isWide = (id) => rooms[id].rows[0].length > rooms[id].rows.length;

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
  byId('pair').classList.toggle('wide', pairs[asking]?.some(isWide) ?? false);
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
    onPress(button, (isRepeat) => {
      if (isTooSoon([afterPageMoved], isRepeat)) return;
      answers.give(pair, choice);
      refresh();
    });
    return button;
  });
  return html('li', {}, html('span'), ...buttons);
}

/** The latest pair comes first. Existing rows are not moved, as they would lose the focus. */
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

/** A regenerated page may ask about other pairs, so this offers to save the earlier answers. */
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
  afterNewPair.start();
  // With no pair left, the list of answers moves up into its place.
  if (asking < 0) afterPageMoved.start();
  byId('pair').animate({ opacity: [0.3, 1] }, leastMillisecondsToLook);
}

/** @param {string} reason */
function sayIgnored(reason) {
  byId('ignored').textContent = `That press did not count: ${reason}.`;
  byId('ignored').animate({ opacity: [1, 1, 1, 0] }, 3000);
}

/**
 * A press during a pause restarts it, so that no press of a rapid burst gets through.
 * @param {Pause[]} pauses
 * @param {boolean} isRepeat
 */
function isTooSoon(pauses, isRepeat) {
  const running = pauses.filter((pause) => pause.isRunning);
  for (const pause of running) pause.start();
  const isSlip = isRepeat || running.length > 0;
  if (isSlip) sayIgnored('it came too quickly');
  else byId('ignored').textContent = '';
  return isSlip;
}

function watchSight() {
  const isInSight = isQuestionInSight();
  if (isInSight && !wasInSight) afterScrollingBack.start();
  wasInSight = isInSight;
}

function showQuestion() {
  const before = window.scrollY;
  scrollToQuestion();
  wasInSight = true;
  if (window.scrollY !== before) afterPageMoved.start();
}

/** While the question is out of sight, a press only scrolls back to it. */
function wasOutOfSight() {
  watchSight();
  if (wasInSight) return false;
  showQuestion();
  sayIgnored('the page was scrolled away');
  return true;
}

/** @param {Choice} choice */
function answer(choice) {
  if (asking < 0) return;
  answers.give(pairs[asking], choice);
  refresh();
  showQuestion();
}

function undo() {
  const last = lastAnswered();
  if (last >= 0) answers.undo(pairs[last]);
  refresh();
  showQuestion();
}

const beforeAnswer = [afterNewPair, afterPageMoved];
for (const choice of choices) {
  onPress(byId(choice), (isRepeat) => {
    if (!wasOutOfSight() && !isTooSoon(beforeAnswer, isRepeat)) answer(choice);
  });
}
onPress(byId('undo'), (isRepeat) => {
  if (!isTooSoon([afterPageMoved], isRepeat)) undo();
});

/**
 * @param {Pause[]} pauses
 * @param {() => void} act
 */
const byKey = (pauses, act) => () => {
  if (!wasOutOfSight() && !isTooSoon([...pauses, afterScrollingBack], false)) act();
};
const [left, right, neither] = choices.map((choice) => byKey(beforeAnswer, () => answer(choice)));
onKeys({
  1: left,
  arrowleft: left,
  2: right,
  arrowright: right,
  3: neither,
  n: neither,
  backspace: byKey([afterPageMoved], undo),
});
window.onscroll = window.onresize = watchSight;
// A page restored from the back/forward cache has missed the storage events of other tabs.
window.onstorage = window.onpageshow = refresh;

answers.load();
showAnswers();
ask(firstUnanswered());
// The page opens on the question, so that the first press counts.
history.scrollRestoration = 'manual';
scrollToQuestion();
