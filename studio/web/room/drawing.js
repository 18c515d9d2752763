// The room in the editor, with its locks and its history.
import { folderPath } from 'server.js';
import { Signal } from 'signal.js';

const mostStepsKept = 200;
const mostStepsAfterReload = 30;

/** @type {Signal<Drawing>} The cells have changed, or another room was opened. */
export const redrawn = new Signal();
/** @type {Signal<Drawing>} The designer changed the cells, so they must be saved. */
export const edited = new Signal();
/** @type {Signal<Drawing>} */
export const locksChanged = new Signal();

export const editor = {
  /** @type {Drawing | null} */
  drawing: null,
  /** @type {'draw' | 'play' | 'watch'} */
  mode: 'draw',
};

/** @param {string[]} rows */
export const cellsOf = (rows) => rows.flatMap((row) => [...row]);

/**
 * A new room may get the name of one that is gone, and must not get its history.
 * @param {string} file
 */
export function forgetHistory(file) {
  const start = JSON.stringify(['history', folderPath, file]).slice(0, -1);
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(start)) sessionStorage.removeItem(key);
}

export class Drawing {
  /** @param {OpenedRoom} opened */
  constructor({ file, version, room, palette, isLarge }) {
    this.file = file;
    this.room = room;
    this.palette = palette;
    this.isLarge = isLarge;
    this.width = [...room.rows[0]].length;
    this.height = room.rows.length;
    this.cells = cellsOf(room.rows);
    this.tiles = new Map(palette.tiles.map((tile) => [tile.glyph, tile]));
    /** What the file holds, as far as this page knows. */
    this.saved = { version, rows: room.rows };
    /** @type {{done: string[][], undone: string[][], locked: number[]}} */
    const { done, undone, locked } = JSON.parse(
      sessionStorage.getItem(this.storageKey()) ?? '{"done": [], "undone": [], "locked": []}',
    );
    this.done = done;
    this.undone = undone;
    this.locked = new Set(locked);
  }

  storageKey() {
    return JSON.stringify(['history', folderPath, this.file, this.width, this.height]);
  }

  /** Keeps the history and the locks over a reload. */
  remember() {
    const [done, undone] = [this.done, this.undone].map((all) => all.slice(-mostStepsAfterReload));
    try {
      sessionStorage.setItem(
        this.storageKey(),
        JSON.stringify({ done, undone, locked: [...this.locked] }),
      );
    } catch {
      // The storage is full. The room itself is saved in its file.
      sessionStorage.clear();
    }
  }

  /** @param {string[]} cells */
  rowsOf(cells) {
    const { width, height } = this;
    return Array.from({ length: height }, (_, y) =>
      cells.slice(y * width, (y + 1) * width).join(''),
    );
  }

  /** @param {string[]} rows */
  has(rows) {
    return rows.join('\n') === this.room.rows.join('\n');
  }

  /** @param {string[]} rows */
  #show(rows) {
    this.room = { ...this.room, rows };
    this.cells = cellsOf(rows);
    this.remember();
    edited.send(this);
    redrawn.send(this);
  }

  /** @param {string[]} rows */
  setRows(rows) {
    if (this.has(rows)) return;
    this.done = [...this.done.slice(-mostStepsKept), this.room.rows];
    this.undone = [];
    this.#show(rows);
  }

  /** @param {string[]} cells */
  setCells(cells) {
    this.setRows(this.rowsOf(cells));
  }

  undo() {
    const rows = this.done.pop();
    if (!rows) return;
    this.undone.push(this.room.rows);
    this.#show(rows);
  }

  redo() {
    const rows = this.undone.pop();
    if (!rows) return;
    this.done.push(this.room.rows);
    this.#show(rows);
  }

  /** @param {Set<number>} locked */
  setLocked(locked) {
    this.locked = locked;
    this.remember();
    locksChanged.send(this);
  }
}
