// Whether the taste page's question is in the window. page.css sizes it so that it always can be.
import { byId } from 'dom.js';

const leastShareInSight = 0.9;

/** @param {Element} part */
function isInSight(part) {
  const { top, bottom, height } = part.getBoundingClientRect();
  return Math.min(bottom, window.innerHeight) - Math.max(top, 0) >= leastShareInSight * height;
}

/** The question is both rooms or, when all pairs are answered, the button that undoes. */
export function isQuestionInSight() {
  const ids = byId('pair').hidden ? ['undo'] : ['left-picture', 'right-picture'];
  return ids.map(byId).every(isInSight);
}

/** Shows the rooms and the buttons. From far away, it also shows as much of the heading as fits. */
export function scrollToQuestion() {
  if (!isQuestionInSight()) window.scrollTo(0, 0);
  byId('question').scrollIntoView({ block: 'nearest' });
}
