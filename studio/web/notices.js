// A banner stays until its problem is solved. A toast says what just happened, and fades.
import { byId, html } from 'dom.js';
import { messageOf } from 'server.js';

/** @typedef {Record<string, () => unknown>} Actions By the text of their buttons. */

const toastMilliseconds = 7000;
/** @type {Map<string, {text: string, element: HTMLElement}>} */
const banners = new Map();

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {Record<string, string | number>} attributes
 */
export function button(text, action, attributes = {}) {
  const element = html('button', { type: 'button', ...attributes }, text);
  element.onclick = () => attempt(action);
  return element;
}

/**
 * Sets what a button of the page does.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).onclick = () => attempt(action);
}

/** @param {Actions} actions */
const buttonsOf = (actions) => Object.entries(actions).map(([text, act]) => button(text, act));

/**
 * @param {string} name Which problem it is about.
 * @param {string} text Empty once the problem is solved.
 * @param {Actions} actions
 */
export function showBanner(name, text, actions = {}) {
  if ((banners.get(name)?.text ?? '') === text) return;
  banners.get(name)?.element.remove();
  banners.delete(name);
  if (!text) return;
  const element = html(
    'div',
    { class: 'banner', role: 'alert', 'data-about': name },
    html('span', {}, text),
    ...buttonsOf(actions),
  );
  banners.set(name, { text, element });
  byId('banners').append(element);
}

/**
 * @param {string} text
 * @param {Actions} actions
 */
export function showToast(text, actions = {}) {
  const toast = html('div', {}, html('span', {}, text), ...buttonsOf(actions));
  toast.addEventListener('click', () => toast.remove());
  byId('toast').replaceChildren(toast);
  setTimeout(() => toast.remove(), toastMilliseconds);
}

/**
 * Shows news that must not be missed, until it is dismissed.
 * @param {string} name
 * @param {string} text
 */
export function showNotice(name, text) {
  showBanner(name, text, { Dismiss: () => showBanner(name, '') });
}

/**
 * Does what the designer asked for, and shows why if it fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  showBanner('failed', '');
  try {
    await action();
  } catch (error) {
    showNotice('failed', messageOf(error));
  }
}

/** For work in the background, whose failure the banner about the server already explains. */
export function ignore() {}
