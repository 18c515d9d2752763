import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import {
  chooseTile,
  closeBrowser,
  drag,
  eventually,
  hall,
  inWorkspace,
  settled,
  shoot,
  withCells,
} from './studio.js';

after(closeBrowser);

async function openHall(w, rows = hall, flags = '') {
  w.writeRoom('rooms/hall.json', rows);
  await w.start(flags);
  return w.openRoom('hall.json');
}

const savedRows = (w) => () => w.json('rooms/hall.json').rows;
const pixels = (page) => page.$eval('#board', (canvas) => canvas.toDataURL());

test(
  'the brush, line, rectangle and fill each draw, and undo and redo walk through them',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    const steps = [hall];
    const expect = async (glyph, ...cells) => {
      steps.push(withCells(steps.at(-1), glyph, ...cells));
      await eventually(savedRows(w), steps.at(-1));
    };
    await chooseTile(page, 'O');
    await drag(page, [5, 1], [7, 1]);
    await expect('O', [5, 1], [6, 1], [7, 1]);
    await drag(page, [6, 1], [6, 1], 'right');
    await expect('.', [6, 1]);
    await page.keyboard.press('l');
    await drag(page, [4, 5], [6, 7]);
    await expect('O', [4, 5], [5, 6], [6, 7]);
    await page.click('[data-tool=rectangle]');
    await page.keyboard.down('Shift');
    await drag(page, [10, 1], [12, 3]);
    await page.keyboard.up('Shift');
    const ring = [
      [10, 1],
      [11, 1],
      [12, 1],
      [10, 2],
      [12, 2],
      [10, 3],
      [11, 3],
      [12, 3],
    ];
    await expect('O', ...ring);
    await chooseTile(page, 'r');
    await page.keyboard.press('f');
    await drag(page, [10, 2]);
    await expect('r', ...ring);
    for (const rows of steps.slice(0, -1).reverse()) {
      await page.keyboard.press('Control+z');
      await eventually(savedRows(w), rows);
    }
    assert.ok(await page.isDisabled('#undo'));
    await page.click('#redo');
    await page.keyboard.press('Control+Shift+z');
    await eventually(savedRows(w), steps[2]);
  }),
);

test(
  'a selection is moved, flipped, copied and cleared',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    await page.keyboard.press('s');
    await drag(page, [3, 2], [4, 2]);
    await drag(page, [3, 2], [4, 3]);
    const without = withCells(hall, '.', [3, 2]);
    await eventually(savedRows(w), withCells(without, 'c', [4, 3]));
    await page.keyboard.press('h');
    await eventually(savedRows(w), withCells(without, 'c', [5, 3]));
    await page.keyboard.press('Control+c');
    await page.keyboard.press('Delete');
    await eventually(savedRows(w), without);
    await page.keyboard.press('Control+v');
    await drag(page, [10, 5]);
    await eventually(savedRows(w), withCells(without, 'c', [10, 5]));
    await page.click('#flip-down');
    await eventually(savedRows(w), withCells(without, 'c', [10, 5]).reverse());
  }),
);

test(
  'the mirror repeats a stroke, and turns a conveyor round',
  inWorkspace(async (w) => {
    const page = await openHall(w, hall, '--config mechanics');
    const { tiles } = JSON.parse(w.roomsmith('config --config mechanics'));
    const conveyor = (side) =>
      Object.values(tiles).find(({ effects }) => effects?.carry === side).glyph;
    await page.selectOption('#mirror', 'across down');
    await chooseTile(page, conveyor('east'));
    await drag(page, [5, 2]);
    const left = withCells(hall, conveyor('east'), [5, 2], [5, 6]);
    await eventually(savedRows(w), withCells(left, conveyor('west'), [11, 2], [11, 6]));
  }),
);

test(
  'a set piece is stamped and turned, also while zoomed in',
  inWorkspace(async (w) => {
    w.write('game.json', { pieces: { hook: { rows: ['O?', 'Oh'], turns: true } } });
    const page = await openHall(w, hall, '--config game.json');
    const width = async () => (await page.locator('#sheet').boundingBox()).width;
    const fitted = await width();
    await page.keyboard.press('+');
    assert.ok((await width()) > 1.2 * fitted);
    await page.click('#shelves :text("Pieces")');
    await page.click('[data-piece=hook]');
    await drag(page, [6, 5]);
    const once = withCells(withCells(hall, 'O', [5, 4], [5, 5]), 'h', [6, 5]);
    await eventually(savedRows(w), once);
    await page.keyboard.press('0');
    assert.equal(await width(), fitted);
    await page.keyboard.press('t');
    await drag(page, [11, 5]);
    await eventually(savedRows(w), withCells(withCells(once, 'O', [10, 4], [11, 4]), 'h', [10, 5]));
  }),
);

test(
  'a room is drawn with the keyboard alone, and each cell is announced',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    for (const key of ['ArrowRight', 'Space', 'ArrowRight', 'ArrowDown'])
      await page.keyboard.press(key);
    assert.equal(await page.innerText('#cursor'), '3,2 coin');
    for (const key of ['l', 'ArrowDown', 'Space', 'ArrowRight', 'ArrowRight', 'Space'])
      await page.keyboard.press(key);
    await eventually(savedRows(w), withCells(hall, '#', [2, 1], [3, 3], [4, 3], [5, 3]));
  }),
);

test(
  'the verdict, faults, solution, score and heat map follow a stroke, and a repair is offered',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    const scoreOnDisk = () =>
      JSON.parse(w.roomsmith('playtest rooms/hall.json --json')).engagement.toFixed(2);
    assert.match(await page.innerText('#verdict'), /^Proved/);
    assert.equal(await page.locator('#solution-mark polyline').count(), 1);
    assert.equal(await page.innerText('#score strong'), scoreOnDisk());
    assert.match(await page.innerText('#breakdown'), /A mirror is the plainest sign of a designer/);
    await eventually(() => page.$eval('#board', (canvas) => canvas.width), 17 * 16);
    const plain = await pixels(page);
    await page.check('#heat');
    assert.notEqual(await pixels(page), plain);

    await drag(page, [11, 1], [11, 7]);
    await eventually(() => page.innerText('#verdict'), 'Faulty');
    await eventually(() => page.innerText('#saved'), 'All saved');
    await settled(page);
    let faults;
    assert.throws(
      () => w.roomsmith('check rooms/hall.json --json'),
      ({ stdout }) => Boolean(({ faults } = JSON.parse(stdout))),
    );
    assert.deepEqual(
      await page.locator('#faults li').allTextContents(),
      faults.map(({ message }) => message),
    );
    const marked = await page.$$eval('#fault-marks rect', (marks) =>
      marks.map(({ x, y }) => [x.baseVal.value, y.baseVal.value]),
    );
    assert.deepEqual(
      marked,
      faults.map(({ x, y }) => [x, y]),
    );
    assert.equal(await page.innerText('#score strong'), scoreOnDisk());

    assert.equal(await page.innerText('#repair button'), 'Repair it: change 1 cell');
    await shoot(page, 'faulty');
    await page.click('#repair button');
    await eventually(() => page.innerText('#verdict'), /^Proved/);
    await eventually(() => savedRows(w)().filter((row) => row[11] === '#').length, 8);
  }),
);

test(
  'suggestions keep the locked cells, meet their aim, and are taken with a click',
  inWorkspace(async (w) => {
    const rows = withCells(hall, 'e', [5, 5], [11, 3]);
    const page = await openHall(w, rows);
    const leftHalf = (all) => all.map((row) => row.slice(0, 8));
    const difficultyOnDisk = () =>
      JSON.parse(w.roomsmith('playtest rooms/hall.json --json')).measures.difficulty;
    const first = difficultyOnDisk();
    await page.keyboard.press('k');
    await drag(page, [0, 0], [7, 8]);
    for (const [aim, sign] of [
      ['harder', 1],
      ['easier', -1],
    ]) {
      await page.selectOption('#aim', aim);
      await page.waitForSelector('#suggestions[aria-busy=false]');
      assert.deepEqual(
        await page.locator('#suggestions small').allTextContents(),
        Array(8).fill(aim),
      );
      await page.locator('#suggestions button').nth(3).click();
      await eventually(() => String(savedRows(w)()) !== String(rows));
      assert.deepEqual(leftHalf(savedRows(w)()), leftHalf(rows));
      assert.ok(sign * (difficultyOnDisk() - first) > 0);
      w.roomsmith('check rooms/hall.json');
      await page.click('#undo');
      await eventually(savedRows(w), rows);
      await settled(page);
    }
    const before = Number(await page.innerText('#score strong'));
    await page.selectOption('#aim', 'higher');
    await page.selectOption('#distance', 'far');
    await page.waitForSelector('#suggestions[aria-busy=false]');
    const promised = await page.innerText('#suggestions strong');
    await page.click('#suggestions button');
    await eventually(() => page.innerText('#score strong'), promised);
    assert.ok(Number(promised) > before);
    await page.waitForSelector('#suggestions[aria-busy=false]');
    await shoot(page, 'locks');
    const taken = savedRows(w)();
    await page.selectOption('#aim', 'any');
    await page.waitForSelector('#suggestions[aria-busy=false]');
    await page.click('#suggestions button', { modifiers: ['Shift'] });
    await eventually(() => leftHalf(w.json('rooms/drawn/room-1.json').rows), leftHalf(rows));
    assert.deepEqual(savedRows(w)(), taken);
  }),
);

test(
  'a side-view room is drawn, and says when it has no start or no way',
  inWorkspace(async (w) => {
    await w.start('--config platformer');
    const page = await w.tab();
    await page.click('#first-draw');
    await page.click('#new-form .main');
    await settled(page);
    await drag(page, [1, 11], [1, 11], 'right');
    await eventually(() => page.innerText('#verdict'), /has no start; draw a @/);
    await page.keyboard.press('Control+z');
    await drag(page, [20, 0], [20, 11]);
    await eventually(() => page.innerText('#verdict'), 'Faulty');
    await page.click('#repair button');
    await eventually(() => page.innerText('#verdict'), /^Proved/);
    await page.waitForSelector('#suggestions[aria-busy=false] button');
    await shoot(page, 'platformer');
  }),
);
