// Tells a deliberate press from a slip of the hand.

/**
 * A click counts unless it is the second of a double click. It does not leave the button with the
 * focus, where Space or Enter would press it again.
 * @param {HTMLElement} button
 * @param {() => void} act
 */
export function onPress(button, act) {
  button.onmousedown = (event) => {
    event.preventDefault();
    dropFocus();
  };
  button.onkeydown = (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  };
  button.onclick = (event) => {
    if (event.detail <= 1) act();
  };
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
