// Stores answers in the browser. Each pair has its own key, so a tab only ever writes the answer
// that was just given in it.

const pairPrefix = 'roomsmith answer ';
// A page from release 1 stores its answers as one list, whose key has the ids of all its pairs.
const listPrefix = 'roomsmith answers ';

/** @type {Choice[]} */
export const choices = ['left', 'right', 'neither'];

/** @param {Pair} pair */
const keyOf = (pair) => pairPrefix + pair.join(' ');

/**
 * @param {string} key
 * @returns {any} Null if the stored value is missing or damaged.
 */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** Gives each answer in a list a key of its own, unless it has been changed or undone since. */
function adoptLists() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(listPrefix))) {
    const ids = key.slice(listPrefix.length).split(' ');
    [stored(key)].flat().forEach((chose, turn) => {
      const own = keyOf([ids[2 * turn], ids[2 * turn + 1]]);
      if (choices.includes(chose) && localStorage.getItem(own) === null)
        localStorage.setItem(own, JSON.stringify({ chose, turn, before: null }));
    });
  }
}

export class Answers {
  /**
   * The answers by storage key. An answer that was undone is null.
   * @type {Map<string, Answer | null>}
   */
  #byKey = new Map();
  /**
   * The keys whose latest answers could not be saved, so that the storage holds older ones.
   * @type {Set<string>}
   */
  #unsaved = new Set();
  #isStored = true;

  /** False once the browser's storage has failed. Answers then last only as long as the tab. */
  get isStored() {
    return this.#isStored;
  }

  /** Loads the stored answers, including those from other tabs. */
  load() {
    this.#withStorage(adoptLists);
    this.#withStorage(() => {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(pairPrefix))) {
        if (this.#unsaved.has(key)) continue;
        const answer = stored(key);
        this.#byKey.set(key, choices.includes(answer?.chose) ? answer : null);
      }
    });
  }

  /** @param {Pair} pair */
  to(pair) {
    return this.#byKey.get(keyOf(pair)) ?? null;
  }

  /** @returns {Pair[]} Every pair that has an answer, whichever page asked. */
  answeredPairs() {
    return [...this.#byKey]
      .filter(([, answer]) => answer)
      .map(([key]) => /** @type {Pair} */ (key.slice(pairPrefix.length).split(' ')));
  }

  /**
   * @param {Pair} pair
   * @param {Choice} chose
   */
  give(pair, chose) {
    this.load();
    const before = this.to(pair);
    if (before?.chose === chose) return;
    const latest = [...this.#byKey.values()].reduce(
      (most, answer) => Math.max(most, answer?.turn ?? 0),
      0,
    );
    this.#set(pair, { chose, turn: latest + 1, before });
  }

  /**
   * Goes back to the pair's earlier answer, or to none.
   * @param {Pair} pair
   */
  undo(pair) {
    this.#set(pair, this.to(pair)?.before ?? null);
  }

  /**
   * @param {Pair} pair
   * @param {Answer | null} answer
   */
  #set(pair, answer) {
    const key = keyOf(pair);
    this.#byKey.set(key, answer);
    this.#unsaved.add(key);
    this.#withStorage(() => {
      localStorage.setItem(key, JSON.stringify(answer));
      this.#unsaved.delete(key);
    });
  }

  /** @param {() => void} use */
  #withStorage(use) {
    try {
      use();
    } catch {
      this.#isStored = false;
    }
  }
}
