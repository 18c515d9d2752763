// Loads exported maps in Phaser, as a game does. Screenshots go to build/screenshots.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const project = fileURLToPath(new URL('../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'roomsmith-phaser-'));
const rows = ['####D####', '#k.O..#c#', 'D..O..#L#', '#..e..^.D', '#########'];
/** @type {import('playwright-core').Browser} */
let browser;

/** @param {string} line */
function roomsmith(line) {
  execFileSync(join(project, 'build/roomsmith'), line.split(' '), { cwd: folder, stdio: 'pipe' });
}

/**
 * Runs in the page. Returns what a game would see of the map.
 * @param {string} mapFile
 */
async function loadInPhaser(mapFile) {
  const { Phaser } = window;
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      width: 320,
      height: 200,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload() {
          this.load.tilemapTiledJSON('room', mapFile);
          this.load.on('filecomplete-tilemapJSON-room', (_key, _type, json) => {
            const { name, image } = json.tilesets[0];
            const frameWidth = json.tilewidth;
            this.load.spritesheet(name, new URL(image, mapFile).href, { frameWidth });
          });
        },
        create() {
          resolve(this);
        },
      },
    });
  });
  const map = scene.make.tilemap({ key: 'room' });
  const terrain = map.createLayer('terrain', map.addTilesetImage(map.tilesets[0].name));
  const marks = (mark) => terrain.layer.data.map((row) => row.map(mark).join(''));
  const collisions = (properties) => {
    terrain.forEachTile((tile) => tile.resetCollision());
    terrain.setCollisionByProperty(properties);
    return marks((tile) => (tile.collides ? '#' : '.'));
  };
  const cell = (x, y) => `${x / map.tileWidth - 0.5},${y / map.tileHeight - 0.5}`;
  const sprites = map.createFromObjects('entities', {});
  return {
    byRole: collisions({ role: ['solid', 'pit'] }),
    byOwnProperty: collisions({ collides: true }),
    entities: sprites.map((sprite) => `${sprite.getData('role')} ${cell(sprite.x, sprite.y)}`),
    textures: [...new Set(sprites.map((sprite) => sprite.texture.key))],
    doors: map.getObjectLayer('doors').objects.map((door) => {
      const side = door.properties.find(({ name }) => name === 'side').value;
      return `${side} ${cell(door.x + door.width / 2, door.y + door.height / 2)}`;
    }),
    tags: JSON.parse(map.properties.find(({ name }) => name === 'tags').value),
  };
}

/**
 * Exports the room, and holds what Phaser makes of it to the room. A warning of Phaser's fails.
 * @param {string} name of the folder, and of the tile set
 * @param {string} flags
 */
async function expectRoomInPhaser(name, flags) {
  roomsmith(`export room.json --format tmj --out ${name} ${flags}`.trim());
  const file = readdirSync(join(folder, name)).find((entry) => entry.endsWith('.tmj'));
  const page = await browser.newPage({ viewport: { width: 340, height: 220 } });
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.goto(pathToFileURL(join(folder, 'game.html')).href);
  await page.addScriptTag({ path: join(project, 'node_modules/phaser/dist/phaser.min.js') });
  const seen = await page.evaluate(loadInPhaser, pathToFileURL(join(folder, name, file)).href);
  await page.screenshot({ path: join(project, 'build/screenshots', `phaser-${name}.png`) });
  await page.close();
  const only = (glyphs) =>
    rows.map((row) => [...row].map((g) => (glyphs.includes(g) ? '#' : '.')).join(''));
  assert.deepEqual(complaints, []);
  assert.deepEqual(seen, {
    byRole: only('#O'),
    byOwnProperty: only('#L'),
    entities: ['item 1,1', 'item 7,1', 'enemy 3,3'],
    textures: [name],
    doors: ['north 4,0', 'west 0,2', 'east 8,3'],
    tags: ['cave'],
  });
}

before(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], {
    encoding: 'utf8',
  }).trim();
  // The page loads the map from the test's folder, as a game loads it from its server.
  browser = await chromium.launch({ executablePath, args: ['--allow-file-access-from-files'] });
  const solid = (name, role) => ({ name, role, effects: {}, properties: { collides: true } });
  const room = {
    format: 'roomsmith.room',
    version: 1,
    rows,
    legend: { '#': solid('wall', 'solid'), L: solid('lock', 'lock') },
    tags: ['cave'],
  };
  writeFileSync(join(folder, 'room.json'), JSON.stringify(room));
  writeFileSync(join(folder, 'game.html'), '<!doctype html><title>A game</title>');
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test('Phaser loads a map with our tile set', () => expectRoomInPhaser('roomsmith', ''));

test("Phaser loads a map with the designer's tile set embedded", async () => {
  roomsmith('export room.json --format tmx --out pictures');
  const ids = { floor: 0, wall: 16, pit: 33, coin: 35, key: 37, lock: 40, spikes: 41, grunt: 43 };
  const tiles = Object.entries(ids).map(([name, id]) => `<tile id="${id}" class="${name}"/>`);
  writeFileSync(
    join(folder, 'pictures/art.tsx'),
    `<tileset name="art" tilewidth="16" tileheight="16" tilecount="48" columns="16" objectalignment="center">
      <image source="roomsmith-tiles.png" width="256" height="48"/>${tiles.join('')}</tileset>`,
  );
  await expectRoomInPhaser('art', '--tileset pictures/art.tsx --embed-tileset');
});
