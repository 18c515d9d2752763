// Draws a room on a canvas: as it starts, under its heat map, or at one turn of a replay.
import { html } from 'dom.js';

const spritePixels = 16;
const playerSprite = 0;

/** @param {string} url */
export function loaded(url) {
  return /** @type {Promise<HTMLImageElement>} */ (
    new Promise((resolve) => {
      const image = html('img', { src: url });
      image.onload = () => resolve(image);
    })
  );
}

/**
 * @param {Replay} replay
 * @param {number} turn
 * @returns {Required<Turn> & {trail: number[]}}
 */
export function stateAt(replay, turn) {
  const turns = replay.turns.slice(0, turn + 1);
  return {
    at: turns[turn].at,
    nudge: turns[turn].nudge ?? [0, 0],
    enemies: turns.findLast(({ enemies }) => enemies)?.enemies ?? [],
    shots: turns.findLast(({ shots }) => shots)?.shots ?? [],
    playerShot: turns[turn].playerShot ?? [],
    pockets: turns.findLast(({ pockets }) => pockets)?.pockets ?? [],
    tiles: [...new Map(turns.flatMap(({ tiles }) => tiles ?? []))],
    trail: turns.map(({ at }) => at),
  };
}

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Painted} room
   */
  static async of(canvas, room) {
    return new Painter(canvas, room, await Promise.all([room.picture, room.sprites].map(loaded)));
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Painted} room
   * @param {HTMLImageElement[]} images
   */
  constructor(canvas, room, [picture, sprites]) {
    this.canvas = canvas;
    this.room = room;
    this.picture = picture;
    this.sprites = sprites;
    this.pixels = picture.width / room.width;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  }

  /**
   * @param {{visits?: boolean, failures?: boolean}} heatMaps
   * @param {ReturnType<typeof stateAt>} [state]
   */
  paint({ visits, failures }, state) {
    [this.canvas.width, this.canvas.height] = [this.picture.width, this.picture.height];
    this.context.drawImage(this.picture, 0, 0);
    for (const [cell, sprite] of state?.tiles ?? []) this.sprite(cell, sprite, []);
    if (visits) this.heat();
    if (failures) this.failures();
    if (!state) return;
    for (const cell of new Set(state.trail)) this.square(cell, '#7fdc8c', 0.125);
    for (const [cell, sprite, windsUp, ...nudge] of state.enemies) {
      this.sprite(cell, sprite, nudge);
      if (windsUp) this.square(cell, '#ff202066', 1);
    }
    for (const cell of state.shots) this.square(cell, '#fff078', 0.375);
    for (const [cell, sprite] of state.playerShot) this.sprite(cell, sprite, []);
    this.sprite(state.at, playerSprite, state.nudge);
  }

  heat() {
    const most = this.room.heat.reduce((a, b) => Math.max(a, b), 0);
    this.room.heat.forEach((visits, cell) => {
      if (visits > 0)
        this.square(cell, `hsl(${230 * (1 - Math.sqrt(visits / most))} 100% 55% / 50%)`, 1);
    });
  }

  /** The scale is the same in every room, so that an easy room stays nearly clear. */
  failures() {
    const thousandthsOfFullRed = 200;
    this.room.failures.forEach((trouble, cell) => {
      const share = Math.sqrt(Math.min(1, trouble / thousandthsOfFullRed));
      if (trouble > 0) this.square(cell, `rgb(255 30 30 / ${0.15 + 0.65 * share})`, 1);
    });
  }

  /**
   * @param {number} cell
   * @param {number} share The box's width, as a share of the tile's.
   * @returns {[number, number, number, number]}
   */
  box(cell, share) {
    const margin = (1 - share) / 2;
    const [x, y] = [cell % this.room.width, Math.floor(cell / this.room.width)];
    return [
      (x + margin) * this.pixels,
      (y + margin) * this.pixels,
      share * this.pixels,
      share * this.pixels,
    ];
  }

  /**
   * @param {number} cell
   * @param {string} color
   * @param {number} share
   */
  square(cell, color, share) {
    this.context.fillStyle = color;
    this.context.fillRect(...this.box(cell, share));
  }

  /**
   * @param {number} cell
   * @param {number} sprite
   * @param {number[]} nudge
   */
  sprite(cell, sprite, [right = 0, down = 0] = []) {
    const [x, y, side] = this.box(cell, 1);
    const columns = this.sprites.width / spritePixels;
    this.context.drawImage(
      this.sprites,
      (sprite % columns) * spritePixels,
      Math.floor(sprite / columns) * spritePixels,
      spritePixels,
      spritePixels,
      x + (right * side) / spritePixels,
      y + (down * side) / spritePixels,
      side,
      side,
    );
  }
}
