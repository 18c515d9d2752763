import assert from 'node:assert/strict';
import { chmodSync, existsSync, lstatSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { after, test } from 'node:test';
import {
  cardFiles,
  chooseTile,
  closeBrowser,
  drag,
  eventually,
  hall,
  inWorkspace,
  settled,
  withCells,
} from './studio.js';

after(closeBrowser);

const once = withCells(hall, '#', [5, 5]);

/** Returns each room's file, mark and tags, once the studio has taken in the folder. */
async function marks(w) {
  await w.ask('state');
  return (await w.ask('rooms')).rooms.map(({ file, mark, tags }) =>
    [file, mark, ...tags].join(' '),
  );
}

test(
  'marks and tags stay with their rooms when the lines of a file are rearranged',
  inWorkspace(async (w) => {
    const [a, b, c, d] = w.roomsmith('generate --count 4 --out -').split(/(?<=\n)/);
    w.write('rooms/all.jsonl', a + b + c);
    await w.start();
    await w.ask('state');
    await w.ask('mark', { files: ['all.jsonl:1', 'all.jsonl:3'], mark: 'liked' });
    await w.ask('mark', { files: ['all.jsonl:2'], mark: 'rejected' });
    await w.ask('tag', { files: ['all.jsonl:1'], tag: 'first', isAdded: true });
    w.write('rooms/all.jsonl', d + a + b + c);
    assert.deepEqual(await marks(w), [
      'all.jsonl:1 none',
      'all.jsonl:2 liked first',
      'all.jsonl:3 rejected',
      'all.jsonl:4 liked',
    ]);
    w.write('rooms/all.jsonl', c + d + b);
    assert.deepEqual(await marks(w), [
      'all.jsonl:1 liked',
      'all.jsonl:2 none',
      'all.jsonl:3 rejected',
    ]);
    assert.equal((await w.ask('state')).lostLikes, 1);

    await w.ask('tag', { files: ['all.jsonl:1'], tag: 'mine', isAdded: true });
    const page = await w.openRoom('all.jsonl:1');
    await drag(page, [0, 0], [0, 0], 'right');
    await eventually(
      async () => (await marks(w)).slice(0, 2),
      ['all-edit-1.json liked mine', 'all.jsonl:1 none mine'],
    );
  }),
);

test(
  "a room's own tiles can be drawn with, and the keys that someone adds to its file stay",
  inWorkspace(async (w) => {
    const legend = {
      Y: { name: 'yeti_track', role: 'floor', color: '#ffffff' },
      Z: { name: 'zap', role: 'hazard' },
    };
    w.writeRoom('rooms/hall.json', hall, { legend });
    await w.start();
    const page = await w.openRoom('hall.json');
    await chooseTile(page, 'Y');
    await drag(page, [5, 5]);
    await eventually(() => w.json('rooms/hall.json').rows, withCells(hall, 'Y', [5, 5]));

    const edited = w.json('rooms/hall.json');
    edited.legend.Y.name = 'yak_track';
    edited.doors[0].leads_to = 'cellar';
    w.write('rooms/hall.json', edited);
    await page.waitForSelector('[data-glyph=Y][title^="yak track"]');
    await settled(page);
    await drag(page, [6, 5]);
    await eventually(() => w.json('rooms/hall.json').rows, withCells(hall, 'Y', [5, 5], [6, 5]));
    const saved = w.json('rooms/hall.json');
    assert.deepEqual(
      [saved.legend.Y.name, saved.legend.Z, saved.doors[0].leads_to],
      ['yak_track', legend.Z, 'cellar'],
    );
  }),
);

test(
  'a drawing is kept when its file is replaced by a room of another size',
  inWorkspace(async (w) => {
    w.write('rooms/hall.txt', `\n${hall.join('\n')}\n\n`);
    await w.start();
    const page = await w.openRoom('hall.txt');
    await drag(page, [5, 5]);
    await eventually(() => w.read('rooms/hall.txt'), `\n${once.join('\n')}\n\n`);
    await eventually(() => page.innerText('#saved'), 'All saved');
    w.write('rooms/hall.txt', hall.toSpliced(1, 1).join('\n'));
    await eventually(() => page.innerText('#banners'), /Your version is now drawn.room-1.json/);
    assert.deepEqual(w.json('rooms/drawn/room-1.json').rows, once);
    await eventually(() => page.innerText('#room-about'), '17×8');
  }),
);

test(
  'a new room gets neither the like nor the history of one that is gone',
  inWorkspace(async (w) => {
    await w.start('--config default');
    const page = await w.tab();
    const startRoom = async (file) => {
      await page.click('#new');
      await page.click('#new-form .main');
      await page.waitForSelector(`#room-name:text("${file}")`);
      await settled(page);
    };
    await page.waitForSelector('#empty');
    await startRoom('drawn/room-1.json');
    await drag(page, [5, 5]);
    await page.click('#more');
    await page.click('#delete-room');
    await page.waitForSelector('#empty');
    await startRoom('drawn/room-1.json');
    assert.ok(await page.isDisabled('#undo'));
    await drag(page, [6, 5]);
    await page.click('#like-room');
    await eventually(() => marks(w), ['drawn/room-1.json liked']);
    rmSync(w.path('rooms/drawn/room-1.json'));
    await startRoom('drawn/room-2.json');
    assert.deepEqual(await marks(w), ['drawn/room-2.json none']);
  }),
);

test(
  "a link, a read-only room and someone's picture are left as they are",
  inWorkspace(async (w) => {
    w.writeRoom('rooms/real.json', hall);
    w.writeRoom('rooms/fixed.json', hall);
    w.write('rooms/fixed.png', 'a tile set');
    chmodSync(w.path('rooms/fixed.json'), 0o444);
    symlinkSync('real.json', w.path('rooms/link.json'));
    await w.start();
    await drag(await w.openRoom('link.json'), [5, 5]);
    await eventually(() => w.json('rooms/real.json').rows, once);
    assert.ok(lstatSync(w.path('rooms/link.json')).isSymbolicLink());
    await drag(await w.openRoom('fixed.json'), [5, 5]);
    await eventually(() => w.json('rooms/fixed-edit-1.json').rows, once);
    await w.ask('delete', { files: ['fixed.json'] });
    assert.deepEqual(
      ['json', 'png'].map((type) => existsSync(w.path(`rooms/fixed.${type}`))),
      [false, true],
    );
  }),
);

test(
  'tags follow a renamed text room, and a damaged list of them hides no room',
  inWorkspace(async (w) => {
    w.write('rooms/hall.txt', hall.join('\n'));
    w.roomsmith('generate --count 1 --format json,txt,tmx --out rooms/made');
    await w.start();
    await w.ask('state');
    await w.ask('tag', { files: ['hall.txt'], tag: 'mine', isAdded: true });
    renameSync(w.path('rooms/hall.txt'), w.path('rooms/foyer.txt'));
    assert.equal((await marks(w))[0], 'foyer.txt none mine');
    w.write('rooms/.roomsmith-studio/tags.json', '<<<<<<< half a merge');
    const page = await w.tab();
    await eventually(() => page.innerText('#banners'), /tags\.json/);
    await eventually(async () => (await cardFiles(page)).length, 2);
    assert.match(
      (await w.ask('tag', { files: ['foyer.txt'], tag: 'new', isAdded: true })).failure,
      /tags\.json/,
    );
  }),
);

test(
  'the likes, tags and trash of version 1 are read',
  inWorkspace(async (w) => {
    const own = 'rooms/.roomsmith-studio';
    w.write('rooms/hall.txt', hall.join('\n'));
    const room = JSON.parse(w.roomsmith('export rooms/hall.txt --out -'));
    w.write(`${own}/liked.jsonl`, `${JSON.stringify({ ...room, file: 'hall.txt' })}\r\n`);
    w.write(`${own}/tags.json`, {
      format: 'roomsmith.tags',
      version: 1,
      rooms: [{ file: 'hall.txt', id: room.id, tags: ['mine'] }],
    });
    w.writeRoom(`${own}/trash/001/old.json`, once);
    w.write(`${own}/trash/001/.deleted.json`, {
      format: 'roomsmith.deletion',
      version: 1,
      liked: { 'old.json': true },
    });
    await w.start();
    await w.ask('undelete');
    assert.deepEqual(await marks(w), ['hall.txt liked mine', 'old.json liked']);
  }),
);

test(
  "a folder's studio.json outlasts a start with another config, and an empty gallery",
  inWorkspace(async (w) => {
    const own = '{"extends": "roguelite", "kinds": {"shop": {"weight": 9}}}';
    w.write('rooms/studio.json', own);
    await w.start('--config platformer');
    let page = await w.tab();
    await eventually(() => page.innerText('#banners'), /studio.json is for another config/);
    assert.equal(w.read('rooms/studio.json'), own);
    await w.ask('set', { section: 'run', name: 'keep', value: 5 });
    assert.deepEqual(w.json('rooms/studio.json').extends, ['platformer']);
    assert.equal(w.read('rooms/.roomsmith-kept/1/studio.json'), own);
    await page.close();
    await w.kill();

    w.write('rooms/studio.json', { room: { width: 25 } });
    await w.start();
    page = await w.tab();
    await page.click('#first-draw');
    await page.click('#new-form .main');
    await eventually(() => w.json('rooms/drawn/room-1.json').width, 25);
  }),
);
