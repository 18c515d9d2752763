/**
 * Tells the parts of the page that something has happened.
 * @template T
 */
export class Signal {
  /** @type {((value: T) => unknown)[]} */
  #listeners = [];

  /** @param {(value: T) => unknown} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {T} value */
  send(value) {
    for (const listener of this.#listeners) listener(value);
  }
}
