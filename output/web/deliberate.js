// Tells a deliberate press from a slip of the hand.

// Nobody takes in a change faster than this, so an earlier press was meant for what was there before.
export const leastMillisecondsToLook = 300;

/** The time that a person needs to take in a change on the page. */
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
 * A click does not leave the button with the focus, where Space or Enter would press it again.
 * @param {HTMLElement} button
 * @param {(isRepeat: boolean) => void} act Is told of a click that follows on in a double click.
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
 * A key counts once however long it is held, and not as part of a shortcut of the browser's.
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
