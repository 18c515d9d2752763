import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import {
  cardFiles,
  closeBrowser,
  eventually,
  hall,
  inWorkspace,
  settled,
  shoot,
} from './studio.js';

after(closeBrowser);

const card = (file) => `#cards > li[data-file="${file}"]`;
const idsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).id);

test(
  'an empty folder offers a game, and gets nothing written until it is used',
  inWorkspace(async (w) => {
    await w.start();
    const page = await w.tab();
    await page.waitForSelector('#empty');
    assert.equal(await page.inputValue('#first-preset'), 'roguelite');
    await shoot(page, 'empty');
    assert.deepEqual(readdirSync(w.path('rooms')), []);
    await page.click('#first-draw');
    await page.selectOption('#new-kind', 'fight');
    await shoot(page, 'new-room');
    await page.click('#new-form .main');
    await settled(page);
    assert.equal(w.json('rooms/drawn/room-1.json').kind, 'fight');
    assert.deepEqual(w.json('rooms/studio.json').extends, ['roguelite']);
    await page.keyboard.press('?');
    await shoot(page, 'keys');
  }),
);

test(
  'rooms are found by kind, measure, tag and name, and the filters outlast a reload',
  inWorkspace(async (w) => {
    w.roomsmith('generate --config roguelite --kind fight --count 60 --out rooms/fights');
    w.roomsmith('generate --config roguelite --kind shop --count 5 --out rooms/shops');
    await w.start();
    const page = await w.tab();
    await eventually(() => page.textContent('#counts'), '65 of 65 rooms · 0 liked');
    assert.equal((await cardFiles(page)).length, 48);
    await page.locator('#cards-end').scrollIntoViewIfNeeded();
    await eventually(async () => (await cardFiles(page)).length, 65);

    await page.selectOption('#kind', 'shop');
    assert.deepEqual(
      (await cardFiles(page)).map((file) => file.split('/')[0]),
      Array(5).fill('shops'),
    );

    const played = w
      .roomsmith('playtest rooms/fights --config roguelite --json')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const expected = played
      .filter(({ measures }) => measures.difficulty >= 0.5)
      .sort((a, b) => b.measures.openness - a.measures.openness)
      .map(({ room }) => room.replace('rooms/', ''));
    assert.ok(expected.length > 3 && expected.length < 48, `${expected.length}`);
    await page.selectOption('#kind', 'fight');
    await page.selectOption('#sort', 'openness');
    await page.selectOption('#measure', 'difficulty');
    await page.fill('#least', '0.5');
    await eventually(() => cardFiles(page), expected);
    await page.reload();
    await eventually(() => cardFiles(page), expected);

    for (const file of expected.slice(0, 2)) await page.click(`${card(file)} input`);
    await page.fill('#new-tag', 'act 1');
    await page.press('#new-tag', 'Enter');
    await page.selectOption('#tag', 'act 1');
    await eventually(() => cardFiles(page), expected.slice(0, 2));
    assert.deepEqual(w.json(`rooms/${expected[0]}`).tags, ['act 1']);
    await page.fill('#search', expected[1].slice(7, 15).toUpperCase());
    assert.deepEqual(await cardFiles(page), [expected[1]]);
    await page.click('#untag');
    await eventually(() => w.json(`rooms/${expected[0]}`).tags, []);
    await page.click('#filters [type=reset]');
    await eventually(() => page.textContent('#counts'), /^65 of 65/);
    await shoot(page, 'browse');
  }),
);

test(
  'the keyboard likes and rejects, and the command line can use the marks',
  inWorkspace(async (w) => {
    w.roomsmith('generate --count 4 --out rooms');
    await w.start();
    const page = await w.tab();
    await eventually(() => page.textContent('#counts'), '4 of 4 rooms · 0 liked');
    const files = await cardFiles(page);
    const ids = files.map((file) => file.replace('.json', ''));
    for (const key of ['ArrowRight', 'l', 'ArrowRight', 'x', 'ArrowRight', 'l', 'l'])
      await page.keyboard.press(key);
    await eventually(() => idsIn(w.read('rooms/.roomsmith-studio/liked.jsonl')), [ids[0]]);
    await eventually(() => idsIn(w.read('rooms/.roomsmith-studio/rejected.jsonl')), [ids[1]]);
    assert.deepEqual(await cardFiles(page), files);
    await page.selectOption('#show', 'none');
    await eventually(() => cardFiles(page), files.slice(2));
    w.roomsmith(
      'run --include rooms/.roomsmith-studio/liked.jsonl --batches 1 --batch-size 20 --keep 3 --out run',
    );
    assert.ok(existsSync(w.path(`run/rooms/${files[0]}`)));
    assert.equal(w.roomsmith('check rooms --json').trim().split('\n').length, 4);
  }),
);

test(
  'maps, texts and lines of rooms are shown and tagged, and their files stay as they are',
  inWorkspace(async (w) => {
    w.write('rooms/hall.txt', hall.join('\r\n'));
    w.write('rooms/broken.json', '{"format": "roomsmith.room", ');
    w.write('rooms/many.jsonl', w.roomsmith('generate --count 2 --out -'));
    w.roomsmith('export rooms/hall.txt --format tmx --out rooms/maps');
    const map = `maps/${readdirSync(w.path('rooms/maps')).find((name) => name.endsWith('.tmx'))}`;
    const before = w.read(`rooms/${map}`);
    await w.start();
    const page = await w.tab();
    await eventually(
      async () => (await cardFiles(page)).sort(),
      ['broken.json', 'hall.txt', 'many.jsonl:1', 'many.jsonl:2', map],
    );
    assert.match(await page.innerText(card('broken.json')), /broken.json/);
    await page.click(`${card(map)} input`);
    await page.click(`${card('many.jsonl:2')} input`);
    await page.fill('#new-tag', 'mine');
    await page.press('#new-tag', 'Enter');
    await eventually(() => page.locator('.badges :text("mine")').count(), 2);
    await page.click('#delete-selected');
    await eventually(() => page.innerText('#banners'), /shares its file with other rooms/);
    assert.equal(w.read(`rooms/${map}`), before);
  }),
);

test(
  "a run's folder is opened with the run's own config",
  inWorkspace(async (w) => {
    w.roomsmith(
      'run --config platformer --size 30x12 --batches 1 --batch-size 8 --keep 2 --out rooms',
    );
    await w.start();
    const page = await w.tab();
    await eventually(() => page.textContent('#counts'), '2 of 2 rooms · 0 liked');
    await page.click('#new');
    await page.click('#new-form .main');
    await settled(page);
    assert.match(await page.innerText('#verdict'), /^Proved/);
    assert.equal(w.json('rooms/drawn/room-1.json').width, 30);
    assert.equal(JSON.parse(w.roomsmith('config --config rooms/studio.json')).game, 'platformer');
  }),
);

test(
  'every control has a name, and no view is wider than a laptop',
  inWorkspace(async (w) => {
    w.writeRoom('rooms/hall.json', hall);
    await w.start();
    const page = await w.tab('', { width: 1280, height: 620 });
    await page.click('#cards input');
    for (const [step, ready] of [
      ['#browse-tab', '#selection'],
      ['#cards a', '#suggestions button'],
      ['#watch-mode', '#player'],
      ['#play-mode', '#restart'],
      ['#run-tab', '.weight'],
      ['#export-tab', '#chosen img'],
    ]) {
      await page.click(step);
      await page.waitForSelector(ready);
      const roles =
        /^\s*- '?(button|link|checkbox|radio|combobox|slider|spinbutton|textbox|searchbox)\b(?! ")/;
      const tree = await page.locator('body').ariaSnapshot();
      assert.deepEqual(
        tree.split('\n').filter((line) => roles.test(line)),
        [],
      );
      assert.match(tree, /button "New room"/);
      const excess = await page.$eval('main > section:not([hidden])', (view) => [
        view.scrollWidth - view.clientWidth,
        view.scrollHeight - view.clientHeight,
      ]);
      assert.deepEqual(excess, [0, 0], step);
    }
  }),
);
