import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { closeBrowser, eventually, hall, inWorkspace, shoot } from './studio.js';

after(closeBrowser);

/** Returns the page's words for the ending, and those of the recording's replay in the terminal. */
async function endings(w, page) {
  const recording = await page.innerText('#ending code');
  const inPage = (await page.innerText('#ending strong')).replace(/^You |\.$/g, '');
  const screen = w.roomsmith(`play --replay ${recording} --config rooms/studio.json`);
  return [inPage, screen.trim().split('\n').at(-1)];
}

test(
  'a top-down game in the page replays in the terminal to the same ending',
  inWorkspace(async (w) => {
    w.write('rooms/studio.json', {});
    w.writeRoom('rooms/duel.json', [
      '#############',
      '#...........#',
      '#@.c...e..c.D',
      '#...........#',
      '#############',
    ]);
    await w.start();
    const page = await w.openRoom('duel.json');
    await page.keyboard.press('p');
    await eventually(() => page.innerText('#pockets'), 'turn 0 · health 6');
    for (const key of ['ArrowUp', 'u', 'd', 'ArrowRight']) await page.keyboard.press(key);
    await eventually(() => page.innerText('#pockets'), /^turn 2 .*coins 1/);
    await shoot(page, 'play');
    for (let turn = 0; turn < 20; turn += 1) await page.keyboard.press('ArrowRight');
    const [inPage, inTerminal] = await endings(w, page);
    assert.match(inPage, /^left by a door after \d+ turns, with 2 items, 1 kill/);
    assert.equal(inTerminal, inPage);
    await shoot(page, 'ending');
    await page.keyboard.press('r');
    await eventually(() => page.innerText('#pockets'), /^turn 0 /);
  }),
);

test(
  'a side-view game in the page replays in the terminal to the same ending',
  inWorkspace(async (w) => {
    w.write('rooms/studio.json', { extends: 'platformer' });
    const air = '.'.repeat(16);
    w.writeRoom('rooms/step.json', [
      air,
      air,
      air,
      air,
      '........c....G..',
      '.@.c..##########',
      '################',
    ]);
    await w.start();
    const page = await w.openRoom('step.json');
    await page.click('#play-mode');
    await eventually(() => page.innerText('#play-help'), /hold left or right/);
    await page.keyboard.down('ArrowRight');
    await eventually(() => page.innerText('#pockets'), /coins 1/);
    await shoot(page, 'play-platformer');
    await eventually(async () => Number((await page.innerText('#pockets')).split(' ')[1]) > 25);
    await page.keyboard.down('Space');
    const [inPage, inTerminal] = await endings(w, page);
    assert.match(inPage, /^reached the goal/);
    assert.equal(inTerminal, inPage);
  }),
);

test(
  'play starts where the solution does, and then at each other entrance',
  inWorkspace(async (w) => {
    w.writeRoom('rooms/hall.json', hall);
    await w.start();
    const page = await w.openRoom('hall.json');
    await page.click('#play-mode');
    for (const side of ['north', 'west', 'east', 'south', 'north']) {
      await eventually(() => page.innerText('#play-hints'), new RegExp(`by the ${side} door`));
      await page.click('#next-entrance');
    }
  }),
);

test(
  'each persona and the solution are watched, paused and stepped through',
  inWorkspace(async (w) => {
    w.writeRoom('rooms/hall.json', hall);
    await w.start();
    const page = await w.openRoom('hall.json');
    const turn = async () => Number(await page.inputValue('#turn'));
    const pixels = () => page.$eval('#board', (canvas) => canvas.toDataURL());
    await page.click('#watch-mode');
    await eventually(
      () => page.locator('#player option').allTextContents(),
      ['collector', 'explorer', 'fighter', 'runner', "the proof's solution"],
    );
    const lengths = {};
    for (const label of ['runner', "the proof's solution", 'explorer']) {
      const before = await page.innerText('#status');
      await page.selectOption('#player', { label });
      await eventually(
        async () => (await page.innerText('#status')) !== before && (await turn()) > 0,
      );
      lengths[label] = Number(await page.getAttribute('#turn', 'max'));
    }
    assert.ok(lengths.explorer > 2 * lengths.runner);
    await page.click('#play');
    assert.equal(await page.innerText('#play'), 'Play');
    const [paused, picture] = [await turn(), await pixels()];
    await page.click('#step-on');
    assert.equal(await turn(), paused + 1);
    assert.notEqual(await pixels(), picture);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await pixels(), picture);
    await shoot(page, 'watch');
  }),
);
