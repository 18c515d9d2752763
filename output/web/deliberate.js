// Tells a deliberate click or key press from an accidental one.

// Nobody notices a change faster than this, so an earlier press was meant for the previous content.
export const leastMillisecondsToLook = 300;

/** The time that a person needs to notice a change on the page. */
export class Pause {
  #startedAt = -Infinity;

  start() {
    this.#startedAt = performance.now();
  }

  get isRunning() {
    return performance.now() - this.#startedAt < leastMillisecondsToLook;
  }
}

/**
 * A click does not focus the button, because Space or Enter would then press it again.
 * @param {HTMLElement} button
 * @param {(isRepeat: boolean) => void} act Gets true for the second click of a double click.
 */
export function onPress(button, act) {
  button.onmousedown = (event) => {
    event.preventDefault();
    dropFocus();
  };
  button.onkeydown = (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  };
  button.onclick = (event) => act(event.detail > 1);
}

/**
 * A key counts once however long it is held, and is ignored as part of a browser shortcut.
 * @param {Record<string, () => void>} actions By key, in lower case.
 */
export function onKeys(actions) {
  document.onkeydown = (event) => {
    const act = actions[event.key.toLowerCase()];
    // Some keyboards need Shift for a digit, but with an arrow it selects text.
    const selects = event.shiftKey && event.key.startsWith('Arrow');
    if (!act || selects || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat) return;
    dropFocus();
    act();
  };
}

function dropFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
