// Checks whether the taste page's question is in the window. page.css makes sure that it fits.
import { byId } from 'dom.js';

const leastShareInSight = 0.9;

/** @param {Element} part */
function isInSight(part) {
  const { top, bottom, height } = part.getBoundingClientRect();
  return Math.min(bottom, window.innerHeight) - Math.max(top, 0) >= leastShareInSight * height;
}

/** The question means both rooms or, when all pairs are answered, the Undo button. */
export function isQuestionInSight() {
  const ids = byId('pair').hidden ? ['undo'] : ['left-picture', 'right-picture'];
  return ids.map(byId).every(isInSight);
}

/** Scrolls to the rooms and buttons. If they were out of sight, it shows what fits above too. */
export function scrollToQuestion() {
  if (!isQuestionInSight()) window.scrollTo(0, 0);
  byId('question').scrollIntoView({ block: 'nearest' });
}
