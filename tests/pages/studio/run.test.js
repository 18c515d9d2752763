import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import {
  cardFiles,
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

const small = { run: { batches: 3, batch_size: 60, keep: 8 } };
const keptIds = (w, run) => w.json(`rooms/runs/${run}/run.json`).kept.map(({ id }) => id);
const samples = (page) => page.$$eval('#samples img', (images) => images.map(({ src }) => src));

async function setNumber(page, label, value) {
  const field = page.getByRole('spinbutton', { name: label, exact: true });
  await field.fill(String(value));
  await field.press('Tab');
}

test(
  'likes and rejections steer the next run',
  inWorkspace(async (w) => {
    w.write('game.json', small);
    await w.start('--config game.json');
    const page = await w.tab();
    await page.click('#first-run');
    await eventually(() => page.textContent('#counts'), '8 of 8 rooms · 0 liked');
    const ids = (await cardFiles(page)).map((file) => file.slice(-21, -5));
    for (const place of [6, 7, 8]) await page.click(`#cards > li:nth-child(${place}) .like`);
    for (const place of [1, 2, 3]) await page.click(`#cards > li:nth-child(${place}) .reject`);
    await page.click('#run-tab');
    await eventually(() => page.innerText('#steering'), /3 liked rooms.*3 rejected/);
    await eventually(
      () => w.read('rooms/.roomsmith-studio/rejected.jsonl').trim().split('\n').length,
      3,
    );
    await page.click('#start-run');
    await eventually(() => page.innerText('#run-log'), /3 of yours/);
    const kept = keptIds(w, '002');
    assert.deepEqual(
      ids.filter((id) => kept.includes(id)),
      ids.slice(5),
    );
    const parents = kept.map((id) => w.json(`rooms/runs/002/rooms/${id}.json`).origin.parent);
    assert.ok(parents.some((id) => ids.slice(5).includes(id)));
    await page.click('#see-run');
    await eventually(() => page.textContent('#counts'), '8 of 16 rooms · 3 liked');
  }),
);

test(
  'the score is fitted to enough likes and rejections, and the fit can be forgotten',
  inWorkspace(async (w) => {
    w.roomsmith(
      'generate --count 10 --set tables.contents.coin=0 --set tables.terrain.pit=40 --out rooms/bleak',
    );
    w.roomsmith('generate --count 10 --out rooms/usual');
    await w.start();
    const page = await w.tab('#run');
    await page.click('#fit');
    await eventually(() => page.innerText('#fit-outcome'), /Like 10 rooms/);
    assert.deepEqual((await w.ask('game')).configs, []);
    const files = (await w.ask('rooms')).rooms.map(({ file }) => file);
    const total = (folder) =>
      w
        .roomsmith(`playtest rooms/${folder} --config rooms/studio.json --json`)
        .trim()
        .split('\n')
        .reduce((sum, line) => sum + JSON.parse(line).engagement, 0);
    const lead = () => total('bleak') - total('usual');
    const leadAfter = async (mark, marked) => {
      await w.ask('mark', { files: marked, mark });
      await page.click('#fit');
      await eventually(() => page.innerText('#fit-outcome'), /now in use/);
      return lead();
    };
    const byLikes = await leadAfter('liked', files.slice(0, 10));
    assert.ok(byLikes > 0);
    assert.ok((await leadAfter('rejected', files.slice(10))) > byLikes);
    await page.click('#unfit');
    await eventually(() => lead() < 0);
  }),
);

test(
  'a run shows its progress, and keeps its best rooms so far when it is stopped',
  inWorkspace(async (w) => {
    await w.start(
      '--config default --set run.batches=100000 --set run.batch_size=40 --set run.keep=5',
    );
    const page = await w.tab('#run');
    await page.click('#start-run');
    await eventually(() => page.innerText('#run-log'), /batch +\d+\/100000/);
    assert.match(await page.innerText('#run-state'), /batch \d+ of 100000/);
    assert.ok(await page.isDisabled('#start-run'));
    await page.waitForSelector('#samples figure');
    await shoot(page, 'run');
    await page.click('#stop');
    await page.click('#see-run');
    await eventually(async () => (await cardFiles(page)).length, 5);
  }),
);

test(
  "the controls change the samples, and are saved on top of the user's config",
  inWorkspace(async (w) => {
    const own =
      '// My game.\n{ "kinds": { "big": { "config": { "room": { "width": 21 } } }, "plain": { "config": {} } } }\n';
    w.write('game.json', own);
    await w.start('--config game.json');
    const page = await w.tab('#run');
    await setNumber(page, 'quota of plain', 0);
    await eventually(
      () =>
        page.$$eval('#samples figcaption', (all) =>
          all.map(({ textContent }) => textContent.split(' ')[0]),
        ),
      Array(6).fill('big'),
    );
    await page.selectOption('#run-kind', 'big');
    await page.waitForSelector('#samples[aria-busy=false]');
    const before = await samples(page);
    await page.getByRole('slider', { name: 'terrain pit' }).press('Home');
    await eventually(async () => String(await samples(page)) !== String(before));
    await page.click('summary:has-text("cave_fill")');
    await setNumber(page, 'cave_fill 30', 7);
    await page.fill('#target-least', '0.3');
    await page.fill('#target-most', '0.5');
    await page.press('#target-most', 'Enter');
    await eventually(() => page.innerText('#samples-note'), /\d+ of \d+ met the targets/);
    const config = {
      tables: { terrain: { pit: 0 }, cave_fill: { 30: 7 } },
      targets: { difficulty: [0.3, 0.5] },
    };
    assert.deepEqual(w.json('rooms/studio.json'), {
      format: 'roomsmith.config',
      version: 1,
      extends: ['../game.json'],
      kinds: { plain: { weight: 0 }, big: { config } },
    });
    assert.equal(w.read('game.json'), own);
    const made = w
      .roomsmith('generate --config rooms/studio.json --count 5 --out -')
      .trim()
      .split('\n');
    assert.ok(
      made
        .map((line) => JSON.parse(line))
        .every(({ width, rows }) => width === 21 && !String(rows).includes('O')),
    );
    await shoot(page, 'weights');

    const saved = w.read('rooms/studio.json');
    await setNumber(page, 'Rooms to keep', 0);
    await eventually(() => page.innerText('#banners'), /run\.keep/);
    await eventually(() => page.inputValue('#run-keep'), '100');
    assert.equal(w.read('rooms/studio.json'), saved);
    await page.click('#targets button');
    await eventually(() => page.locator('#targets li').count(), 0);
    await page.click('#reset');
    await eventually(() => w.json('rooms/studio.json').kinds ?? null, null);
  }),
);

test(
  'a room is exported with the name, the tags and the score that the page shows',
  inWorkspace(async (w) => {
    w.writeRoom('rooms/hall.json', hall);
    w.writeRoom('rooms/old/great hall.json', withCells(hall, 'h', [5, 5]));
    w.writeRoom('rooms/taken.json', hall);
    await w.start();
    const page = await w.openRoom('hall.json');
    await drag(page, [5, 5]);
    await page.click('#like-room');
    await page.keyboard.press('F2');
    await page.fill('#details-tags', 'act 1, easy');
    for (const [name, problem] of [
      ['../out', /no dot at its start/],
      ['taken', /exists/],
    ]) {
      await page.fill('#details-name', name);
      await page.click('#details-form .main');
      await eventually(() => page.innerText('#details-problem'), problem);
    }
    await page.fill('#details-name', 'Great hall');
    await shoot(page, 'details');
    await page.click('#details-form .main');
    await eventually(() => page.innerText('#room-name'), 'Great hall.json');
    await page.waitForSelector('#like-room[aria-pressed=true]');
    await settled(page);
    const files = ['Great hall.json', 'old/great hall.json'];
    await w.ask('export', { files, formats: ['json', 'ldtk'] });
    const { tags, playtest } = w.json('rooms/exports/001/Great hall.json');
    assert.deepEqual(tags, ['act 1', 'easy']);
    await eventually(() => page.innerText('#score strong'), playtest.engagement.toFixed(2));
    assert.deepEqual(
      w.json('rooms/exports/001/rooms.ldtk').levels.map(({ identifier }) => identifier),
      ['Great_hall', 'great_hall_2'],
    );
    w.roomsmith('check rooms/exports/001');
  }),
);

test(
  'the liked rooms are exported in each format, and joined into a dungeon',
  inWorkspace(async (w) => {
    w.roomsmith('generate --count 14 --out rooms');
    await w.start();
    const page = await w.tab();
    await eventually(() => page.textContent('#counts'), '14 of 14 rooms · 0 liked');
    const liked = (await cardFiles(page)).slice(0, 2).map((file) => file.slice(0, 16));
    for (const place of [1, 2]) await page.click(`#cards > li:nth-child(${place}) .like`);
    await page.click('#export-tab');
    for (const format of ['txt', 'png', 'tmj', 'ldtk', 'csv'])
      await page.check(`[value=${format}]`);
    await page.click('#export-rooms');
    await eventually(() => page.innerText('#exported'), /Wrote 2 rooms/);
    const files = liked.flatMap((id) =>
      ['json', 'png', 'tmj', 'tmx', 'txt'].map((type) => `${id}.${type}`),
    );
    assert.deepEqual(
      readdirSync(w.path('rooms/exports/001'))
        .filter((name) => !name.startsWith('.'))
        .sort(),
      [...files, 'rooms.csv', 'rooms.ldtk', 'roomsmith-tiles.png'].sort(),
    );

    await page.fill('#dungeon-rooms', '8');
    await page.selectOption('#dungeon-source', 'chosen');
    await page.click('#export-dungeon');
    await page.waitForSelector('#exported .down');
    await page.selectOption('#dungeon-source', 'more');
    await page.click('#export-dungeon');
    await eventually(() => page.innerText('#exported'), /Proved 8 rooms[^]*others from the folder/);
    assert.equal(w.json('rooms/exports/002/dungeon.json').rooms.length, 8);
    await shoot(page, 'export');
    await page.click('#browse-tab');
    assert.match(await page.textContent('#counts'), /^14 of 14/);
  }),
);
