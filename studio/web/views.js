// Shows one view at a time. The address says which, so Back and a reload work.
import { byId } from 'dom.js';
import { Signal } from 'signal.js';

const names = ['browse', 'room', 'run', 'export'];

/** @type {Signal<string>} */
export const viewShown = new Signal();

export function currentView() {
  const [name] = location.hash.slice(1).split('=');
  return names.includes(name) ? name : 'browse';
}

/** The room that the address names, if any. */
export function addressedFile() {
  return new URLSearchParams(location.hash.slice(1)).get('room') ?? '';
}

/** @param {string} file */
export function addressOfRoom(file) {
  return `#${new URLSearchParams({ room: file })}`;
}

export function showView() {
  for (const name of names) {
    byId(`${name}-view`).hidden = name !== currentView();
    byId(`${name}-tab`).setAttribute('aria-current', name === currentView() ? 'page' : 'false');
  }
  viewShown.send(currentView());
}

/**
 * Whether a key belongs to a field or a dialog, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target }) {
  const fields = 'input:not([type=checkbox], [type=radio]), select, dialog';
  return target instanceof Element && target.closest(fields) !== null;
}

/**
 * Gives keys their actions in one view. A key is written as in "Ctrl+Shift+z", and Ctrl stands for
 * the Command key too.
 * @param {() => boolean} isActive
 * @param {Record<string, () => unknown>} actions
 */
export function addShortcuts(isActive, actions) {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || isTyping(event) || !isActive()) return;
    const isLetter = /^[a-z]$/i.test(event.key);
    const ctrl = event.ctrlKey || event.metaKey ? 'Ctrl+' : '';
    const shift = event.shiftKey && isLetter ? 'Shift+' : '';
    const action = actions[ctrl + shift + (isLetter ? event.key.toLowerCase() : event.key)];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
