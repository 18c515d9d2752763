import assert from 'node:assert/strict';
import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import {
  cardFiles,
  closeBrowser,
  drag,
  eventually,
  hall,
  inWorkspace,
  pointAt,
  settled,
  shoot,
  withCells,
} from './studio.js';

after(closeBrowser);

const rowsOf =
  (w, file = 'hall.json') =>
  () =>
    w.json(`rooms/${file}`).rows;
const once = withCells(hall, '#', [5, 5]);
const twice = withCells(once, '#', [6, 5]);
const elsewhere = withCells(hall, 'h', [10, 5]);

async function openHall(w, flags = '') {
  w.writeRoom('rooms/hall.json', hall, { tags: ['mine'], notes: 'Keep this.' });
  await w.start(flags);
  return w.openRoom('hall.json');
}

/** Keeps a tab from learning what happens in the folder. */
const stopPolling = (page) => page.route('**/api/state*', () => {});

test(
  'a reload keeps the drawing, its history and its locks, and the first version is kept aside',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    const original = w.read('rooms/hall.json');
    await page.keyboard.press('k');
    await drag(page, [1, 1], [2, 1]);
    await page.keyboard.press('b');
    await drag(page, [5, 5]);
    await drag(page, [6, 5]);
    await page.reload();
    await settled(page);
    await eventually(rowsOf(w), twice);
    assert.equal(await page.getAttribute('#lock-marks path', 'd'), 'M1 1h1v1h-1zM2 1h1v1h-1z');
    await page.keyboard.press('Control+z');
    await eventually(rowsOf(w), once);
    const { tags, notes } = w.json('rooms/hall.json');
    assert.deepEqual([tags, notes], [['mine'], 'Keep this.']);
    assert.equal(w.read('rooms/.roomsmith-kept/1/hall.json'), original);
    assert.deepEqual(readdirSync(w.path('rooms')).sort(), ['.roomsmith-kept', 'hall.json']);
  }),
);

test(
  'a second tab follows the first, and one that is behind saves beside it',
  inWorkspace(async (w) => {
    const first = await openHall(w);
    const second = await w.openRoom('hall.json');
    await drag(first, [5, 5]);
    await eventually(() => second.innerText('#toast'), /changed in another tab/);
    await settled(second);
    await stopPolling(first);
    await drag(second, [6, 5]);
    await eventually(rowsOf(w), twice);
    await drag(first, [3, 5]);
    await eventually(() => first.innerText('#banners'), /Your drawing is now hall-edit-1.json/);
    await drag(first, [2, 5]);
    await eventually(rowsOf(w, 'hall-edit-1.json'), withCells(once, '#', [3, 5], [2, 5]));
    assert.deepEqual(rowsOf(w)(), twice);
    assert.equal(await first.innerText('#room-name'), 'hall-edit-1.json');
  }),
);

test(
  'a change from outside is shown and can be undone, and an unseen one is never overwritten',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    await drag(page, [5, 5]);
    await eventually(rowsOf(w), once);
    w.writeRoom('rooms/hall.json', elsewhere);
    await eventually(() => page.innerText('#toast'), /changed in another tab or program/);
    await pointAt(page, [10, 5]);
    assert.equal(await page.innerText('#cursor'), '10,5 heart');
    await page.click('#undo');
    await eventually(rowsOf(w), once);

    await stopPolling(page);
    w.write('rooms/hall.json', '<<<<<<< half a merge');
    await drag(page, [6, 5]);
    await eventually(rowsOf(w, 'hall-edit-1.json'), twice);
    assert.equal(w.read('rooms/hall.json'), '<<<<<<< half a merge');
    await eventually(() => page.innerText('#saved'), 'All saved');
    rmSync(w.path('rooms/hall-edit-1.json'));
    await page.click('#undo');
    await eventually(rowsOf(w, 'drawn/room-1.json'), once);
  }),
);

test(
  'a text room is saved as text, and a Tiled map is left whole',
  inWorkspace(async (w) => {
    w.write('rooms/hall.txt', `${hall.join('\r\n')}\r\n`);
    w.roomsmith('export rooms/hall.txt --format tmx --out rooms/maps');
    const map = `maps/${readdirSync(w.path('rooms/maps')).find((name) => name.endsWith('.tmx'))}`;
    const before = w.read(`rooms/${map}`);
    await w.start();
    await drag(await w.openRoom('hall.txt'), [5, 5]);
    await eventually(() => w.read('rooms/hall.txt'), `${once.join('\r\n')}\r\n`);
    const page = await w.openRoom(map);
    await drag(page, [5, 5]);
    await eventually(rowsOf(w, map.replace('.tmx', '-edit-1.json')), once);
    await eventually(() => page.innerText('#banners'), /stays as it is/);
    assert.equal(w.read(`rooms/${map}`), before);
  }),
);

test(
  'a killed server is reported, and what was drawn meanwhile is saved by the next one',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    await drag(page, [5, 5]);
    await eventually(() => page.innerText('#saved'), 'All saved');
    w.losesServer = true;
    await w.kill();
    assert.deepEqual(rowsOf(w)(), once);
    await drag(page, [6, 5]);
    await eventually(() => page.innerText('[data-about=server]'), /Start "roomsmith studio" again/);
    await eventually(() => page.innerText('#saved'), 'Not saved');
    await shoot(page, 'lost-server');
    const downloading = page.waitForEvent('download');
    await page.click('[data-about=save] :text("Download it")');
    await (await downloading).saveAs(w.path('download.json'));
    assert.deepEqual(JSON.parse(w.roomsmith('export download.json --out -')).rows, twice);

    await w.start('', w.address.port);
    await eventually(() => page.innerText('[data-about=server]'), /was started again/);
    await w.tab();
    await eventually(rowsOf(w), twice);
  }),
);

test(
  'a run that was killed goes on where it was',
  inWorkspace(async (w) => {
    w.write('game.json', { run: { batches: 100000, batch_size: 30, keep: 4 } });
    await w.start('--config game.json');
    await w.ask('run');
    await eventually(async () => (await w.ask('state')).run.done > 1);
    await w.kill();
    await w.start();
    const page = await w.tab('#run');
    await page.click('[data-about=run] button');
    await eventually(async () => (await w.ask('state')).run.done > 2);
    await page.click('#stop');
    await page.click('#see-run');
    await eventually(
      async () => (await cardFiles(page)).map((file) => file.slice(0, 8)),
      Array(4).fill('runs/001'),
    );
  }),
);

test(
  'a full disk is reported, harms no file, and saving goes on once there is room',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${w.server.pid}`, `--fsize=${bytes}:`]);
    await drag(page, [5, 5]);
    await eventually(rowsOf(w), once);
    limitFiles(100);
    await drag(page, [6, 5]);
    await eventually(
      () => page.innerText('[data-about=save]'),
      /not saved.*cannot write.*make room/,
    );
    await page.click('#like-room');
    await eventually(() => page.innerText('[data-about=failed]'), /liked.jsonl: cannot write/);
    await eventually(() => page.getAttribute('#like-room', 'aria-pressed'), 'false');
    assert.deepEqual(rowsOf(w)(), once);
    await page.reload();
    await settled(page);
    limitFiles('unlimited');
    await eventually(rowsOf(w), twice);
    await eventually(() => page.innerText('#banners'), '');
  }),
);

test(
  'a broken config is shown with its place, and taken up again when it is mended',
  inWorkspace(async (w) => {
    w.write('game.json', {});
    const page = await openHall(w, '--config game.json');
    w.write('game.json', { tables: { terrain: { lava: 1 } } });
    await eventually(() => page.innerText('#banners'), /game.json: tables.terrain.lava/);
    await drag(page, [5, 5]);
    await eventually(rowsOf(w), once);
    assert.match((await w.ask('run')).failure, /tables.terrain.lava/);
    w.write('game.json', {
      tiles: { lava: { glyph: '~', role: 'hazard' } },
      tables: { terrain: { lava: 1 } },
    });
    await eventually(() => page.innerText('#banners'), '');
    await page.waitForSelector('[data-glyph="~"]');

    w.write('rooms/studio.json', '{ "run": ');
    await page.click('[data-about=config] button');
    await eventually(() => page.innerText('#banners'), '');
    assert.deepEqual(w.json('rooms/studio.json').extends, ['../game.json']);
  }),
);

test(
  'deleting is undone, also after a restart, and the like comes back too',
  inWorkspace(async (w) => {
    let page = await openHall(w);
    const text = w.read('rooms/hall.json');
    await page.click('#like-room');
    await eventually(() => existsSync(w.path('rooms/.roomsmith-studio/liked.jsonl')));
    await page.click('#more');
    await page.click('#delete-room');
    await page.waitForSelector('#undelete');
    assert.ok(!existsSync(w.path('rooms/hall.json')));
    assert.equal(await page.innerText('#banners'), '');
    await page.close();
    await w.kill();
    w.writeRoom('rooms/hall.json', elsewhere);
    await w.start();
    page = await w.tab();
    await page.click('#undelete');
    await page.waitForSelector('li.liked[data-file="hall-restored-1.json"]');
    assert.equal(w.read('rooms/hall-restored-1.json'), text);
    assert.deepEqual(rowsOf(w)(), elsewhere);
  }),
);

test(
  'a like follows a room that is renamed or changed outside, and brings back one that is gone',
  inWorkspace(async (w) => {
    const page = await openHall(w);
    const liked = () => w.json('rooms/.roomsmith-studio/liked.jsonl');
    await page.click('#like-room');
    await eventually(() => liked().file, 'hall.json');
    await page.click('#browse-tab');
    renameSync(w.path('rooms/hall.json'), w.path('rooms/foyer.json'));
    await page.waitForSelector('li.liked[data-file="foyer.json"]');
    w.writeRoom('rooms/foyer.json', elsewhere);
    await eventually(() => liked().rows, elsewhere);
    rmSync(w.path('rooms/foyer.json'));
    await page.click('[data-about=lost] :text("Bring back")');
    await page.waitForSelector('li.liked[data-file="drawn/room-1.json"]');
    assert.deepEqual(rowsOf(w, 'drawn/room-1.json')(), elsewhere);
  }),
);
