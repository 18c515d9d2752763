// Plays examples/phaser with the keyboard. The test turns the game's clock, so that a slow machine
// plays the same way. Screenshots go to build/screenshots.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const project = fileURLToPath(new URL('../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'roomsmith-example-'));
const moves = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const complaints = [];
let browser;
let page;
let dungeon;

/** Runs in the page. Plays until the player is in the middle of that cell, or for a second. */
function playToward(cell) {
  const scene = window.game.scene.getScene('room');
  const index = scene.index;
  const isThere = () =>
    Math.hypot(scene.player.x - (cell.x + 0.5) * 16, scene.player.y - (cell.y + 0.5) * 16) < 2.5;
  for (let frame = 0; frame < 60 && scene.index === index && !isThere(); ++frame)
    window.game.step((window.clock += 1000 / 60), 1000 / 60);
  return {
    index: scene.index,
    x: Math.floor(scene.player.x / 16),
    y: Math.floor(scene.player.y / 16),
  };
}

async function press(key, from) {
  await page.keyboard.down(key);
  const at = await page.evaluate(playToward, {
    x: from.x + moves[key][0],
    y: from.y + moves[key][1],
  });
  await page.keyboard.up(key);
  return at;
}

/** Walks over floor and coins to the nearest cell that has the glyph. */
async function walkTo(glyph, at) {
  const { rows } = dungeon.rooms[at.index].room;
  const ways = [{ ...at, keys: [] }];
  for (const { x, y, keys } of ways) {
    if (rows[y][x] === glyph) {
      for (const key of keys) at = await press(key, at);
      return at;
    }
    for (const [key, [east, south]] of Object.entries(moves)) {
      const next = { x: x + east, y: y + south, keys: [...keys, key] };
      const isNew = !ways.some((way) => way.x === next.x && way.y === next.y);
      if (isNew && `.@c${glyph}`.includes(rows[next.y]?.[next.x])) ways.push(next);
    }
  }
  assert.fail(`there is no way to ${glyph}`);
}

before(async () => {
  cpSync(join(project, 'examples/phaser'), folder, { recursive: true });
  rmSync(join(folder, 'node_modules'), { recursive: true, force: true });
  symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'));
  const line = 'dungeon --rooms 12 --format tmj --out dungeon --force'.split(' ');
  execFileSync(join(project, 'build/roomsmith'), line, { cwd: folder, stdio: 'pipe' });
  dungeon = JSON.parse(readFileSync(join(folder, 'dungeon/dungeon.json'), 'utf8'));
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], {
    encoding: 'utf8',
  }).trim();
  browser = await chromium.launch({ executablePath });
  page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.route('**/*', (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
  );
  await page.goto('http://localhost/index.html');
  await page.getByText('Room_').waitFor({ timeout: 120_000 });
  await page.evaluate(() => {
    window.game.loop.stop();
    window.clock = 0;
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test('the player is stopped by a wall, takes a coin, and walks into the next room', async () => {
  const status = () => page.locator('#status').textContent();
  const { entities, rows } = dungeon.rooms[0].room;
  const { x, y } = entities.find(({ role }) => role === 'start');
  assert.match(await status(), /coins 0/);
  let at = await walkTo('c', { index: 0, x, y });
  assert.match(await status(), /coins 1/);

  const atWall = await walkTo('#', at);
  assert.notEqual(rows[atWall.y][atWall.x], '#');
  await page.screenshot({ path: join(project, 'build/screenshots/phaser-example-1.png') });

  at = await walkTo('D', atWall);
  assert.ok(dungeon.links.some(({ from, to }) => from === 0 && to === at.index));
  const next = dungeon.rooms[at.index];
  await page.evaluate(() => window.game.step((window.clock += 16), 16));
  assert.match(await status(), new RegExp(`^Room_${next.x}_${next.y} .*coins [1-9]`));
  const distanceTo = (door) => Math.abs(door.x - at.x) + Math.abs(door.y - at.y);
  assert.equal(Math.min(...next.room.doors.map(distanceTo)), 1);
  await page.screenshot({ path: join(project, 'build/screenshots/phaser-example-2.png') });
  assert.deepEqual(complaints, []);
});
