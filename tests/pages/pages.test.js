// Drives both pages in Chromium. Screenshots go to build/screenshots.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const build = fileURLToPath(new URL('../../build', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'roomsmith-pages-'));
const markup = '</script><img src=x onerror=alert(1)>';
let browser;

function roomsmith(line) {
  return execFileSync(join(build, 'roomsmith'), line.split(' '), {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

// Fails on a console message, an exception, a dialog or a request that leaves the file.
async function visit(file, width, use) {
  const context = await browser.newContext({ viewport: { width, height: 900 } });
  const complaints = [];
  context.on('console', (message) => complaints.push(message.text()));
  context.on('weberror', (error) => complaints.push(error.error().message));
  context.on('dialog', (dialog) => complaints.push(dialog.message()));
  context.on('request', (request) => {
    const isOpened = request.isNavigationRequest() && request.url().startsWith(urlOf(''));
    if (!isOpened && !request.url().startsWith('data:')) complaints.push(request.url());
  });
  const page = await context.newPage();
  await page.goto(urlOf(file));
  await use(page);
  await context.close();
  assert.deepEqual(complaints, []);
}

const urlOf = (file) => pathToFileURL(join(folder, file)).href;
const read = (file) => readFileSync(join(folder, file), 'utf8');
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const dataOf = async (page) => JSON.parse(await page.textContent('#data'));

async function openFirstRoom(page) {
  await page.locator('#gallery button').first().click();
  await page.waitForSelector('#detail[open]');
}

const shoot = (page, name) => page.screenshot({ path: join(build, 'screenshots', `${name}.png`) });
const figures = async (page) =>
  (await page.locator('#gallery strong').allTextContents()).map(Number);
const overflow = (page, selector) =>
  page.$eval(selector, (part) => part.scrollWidth - part.clientWidth);

before(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], {
    encoding: 'utf8',
  }).trim();
  browser = await chromium.launch({ executablePath });
  const config = {
    personas: { [markup]: { pickup: 1 } },
    tiles: { [markup]: { glyph: '*', role: 'item' } },
    tables: { contents: { [markup]: 1 } },
    engagement: { terms: { [markup]: { measure: 'loot', curve: [[0, 1]], reason: markup } } },
    feedback: {
      rules: [
        { when: 'pickup > 0', set: 'tables.contents.key', to: 'weight * 1.1' },
        { when: 'pickup > 2', set: 'tables.contents.coin', to: 1 },
      ],
    },
  };
  writeFileSync(join(folder, 'game.json'), JSON.stringify(config));
  roomsmith('run --config game.json --batches 5 --batch-size 200 --out run');
  roomsmith('taste run/rooms --pairs 20 --page taste.html');
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("a run's report is small, shows the run, and keeps names as text", () =>
  visit('run/report.html', 1300, async (page) => {
    assert.ok(statSync(join(folder, 'run/report.html')).size < 5e6);
    assert.equal(await page.locator('#gallery li').count(), 100);
    assert.equal(await page.locator('#chart polyline').count(), 4);
    assert.match(await page.innerText('#rules'), /weight \* 1.1\s+1-5[^]*never/);
    assert.ok((await page.innerText('#weights')).includes(markup));
    assert.equal(await page.locator('img').count(), 0);
    await shoot(page, 'report');
  }));

test("a report lists the kinds, and shows one kind's history and rooms when it is chosen", () => {
  const kinds = {
    [markup]: { weight: 2, about: markup, config: { room: { width: 11 } } },
    calm: { about: 'No enemies.', config: { tiles: { grunt: null, archer: null } } },
  };
  writeFileSync(join(folder, 'kinds.json'), JSON.stringify({ kinds }));
  roomsmith('run --config kinds.json --batches 3 --batch-size 90 --keep 9 --out kinds');
  return visit('kinds/report.html', 1300, async (page) => {
    assert.match(await page.innerText('#kind-table'), /6 of 6[^]*calm\s+No enemies.\s+3 of 3/);
    assert.equal(await page.locator('#gallery li').count(), 9);
    assert.ok(await page.isHidden('#chart'));
    await page.click('#kind-table button:text("calm")');
    assert.equal(await page.locator('#gallery li').count(), 3);
    assert.ok(await page.isVisible('#chart'));
    assert.doesNotMatch(await page.innerText('#weights'), /grunt/);
    await shoot(page, 'kinds');
    await page.selectOption('#kind', '0');
    assert.equal(await page.locator('#gallery li').count(), 6);
    assert.match(await page.innerText('#weights'), /grunt/);
    assert.equal(await page.locator('img').count(), 0);
    await openFirstRoom(page);
  });
});

test('the report of a long run shows a thousand batches, also with no room kept', () => {
  const run = 'run --config game.json --batches 1200 --batch-size 1 --keep 1 --size 9x7';
  assert.throws(() => roomsmith(`${run} --target count.boss=1..2 --out long`), { status: 1 });
  return visit('long/report.html', 1300, async (page) => {
    assert.match(await page.innerText('#summary'), /1200, of which 1000 are shown. Kept: 0/);
    assert.equal(await page.locator('#batch-table tbody th').last().textContent(), '1200');
    assert.equal(await page.locator('[data-series="kept rooms"]').count(), 0);
    await shoot(page, 'long-report');
  });
});

test('the rules table counts the batches that the chart leaves out', () => {
  // The first rule raises the weight by one after each batch, so the second fires just once.
  const config = {
    feedback: {
      learn: { enabled: false },
      rules: [
        { set: 'tables.cave_steps.2', to: 'weight + 1' },
        { when: 'tables.cave_steps.2 == 7', set: 'tables.cave_steps.3', to: 2 },
        { set: 'tables.cave_steps.4', to: '3 - weight' },
        { when: 'tables.cave_steps.4 == 2', set: 'tables.cave_steps.3', to: 2 },
      ],
    },
  };
  writeFileSync(join(folder, 'rules.json'), JSON.stringify(config));
  roomsmith(
    'run --config rules.json --batches 1200 --batch-size 1 --keep 1 --size 9x7 --out rules',
  );
  return visit('rules/report.html', 1300, async (page) => {
    assert.ok(!(await page.locator('#batch-table tbody th').allTextContents()).includes('6'));
    assert.deepEqual(await page.locator('#rules td:nth-child(4)').allTextContents(), [
      '1-1200',
      '6',
      '1-1200',
      '1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, and 588 more up to 1199',
    ]);
  });
});

test('the chart draws the fresh rooms, in the batches that have any', async () => {
  const medians = (page) => page.locator('#batch-table td:last-child').allTextContents();
  await visit('run/report.html', 1300, async (page) =>
    assert.deepEqual(
      (await medians(page)).map(Number),
      jsonLines(read('run/history.jsonl')).map((batch) =>
        Number(batch.fresh_engagement.p50.toPrecision(3)),
      ),
    ),
  );
  // A batch is all mutants only when its few fresh rooms fail, so a checkpoint is made to say so.
  const run = 'run --batches 2 --batch-size 10 --keep 3 --resume --force --out bred';
  roomsmith(run);
  const checkpoint = read('bred/checkpoint.jsonl').replace(
    /"mutants":\d+(?=.*\n$)/,
    '"mutants":10',
  );
  writeFileSync(join(folder, 'bred/checkpoint.jsonl'), checkpoint);
  roomsmith(run);
  await visit('bred/report.html', 1300, async (page) => {
    assert.match((await medians(page)).join(' '), /^0\.\d+ -$/);
    const points = await page.getAttribute('[data-series$="fresh rooms"]', 'points');
    assert.equal(new Set(points.trim().split(' ')).size, 1);
  });
});

test("each cell shows its own rooms' best score, and counts apart those past the limit", () => {
  const brief = '--size 11x9 --episodes 4 --set pool.replay_episodes=4';
  roomsmith(`run --batches 1 --batch-size 500 --keep 430 ${brief} --out many`);
  return visit('many/report.html', 1300, async (page) => {
    assert.match(await page.innerText('#summary'), /Kept: 430. The best 400 are shown/);
    await shoot(page, 'many-rooms');
    let unshown = 0;
    for (const cell of await page.locator('#map button').all()) {
      const [score, counts] = await cell.locator('*').allTextContents();
      unshown += Number(/(\d+) not shown/.exec(counts)?.[1] ?? 0);
      if (await cell.isDisabled()) {
        assert.deepEqual([score, parseInt(counts)], ['-', 0]);
        continue;
      }
      await cell.dispatchEvent('click');
      const scores = await figures(page);
      assert.deepEqual([Number(score), parseInt(counts)], [scores[0], scores.length]);
    }
    assert.equal(unshown, 30);
  });
});

test("a room links to its file, and Back, Forward and a reload keep the gallery's view", () =>
  visit('run/report.html', 1300, async (page) => {
    const view = async () => ({
      fields: await page.$$eval('#controls :is(input, select)', (all) =>
        all.map((field) => [field.value, field.checked]),
      ),
      cell: await page.locator('#map [aria-pressed=true]').allTextContents(),
      rooms: await page.locator('#gallery button').allTextContents(),
    });
    await page.click('nav >> text=Rooms');
    await page
      .locator('#map button:enabled', { hasText: /[3-9] rooms/ })
      .first()
      .click();
    await page.selectOption('#sort', { label: 'difficulty' });
    await page.selectOption('#order', { label: 'lowest first' });
    await page.fill('#least', '0.1');
    await page.fill('#search', 'c');
    await page.check('#all-heat');
    const chosen = await view();
    assert.ok(chosen.rooms.length > 0 && chosen.rooms.length < 10);

    await page.locator('#gallery a').first().click();
    await page.waitForURL(urlOf(`run/rooms/${chosen.rooms[0].slice(0, 16)}.json`));
    for (const move of ['goBack', 'reload', 'goBack', 'reload', 'goForward']) {
      await page[move]();
      assert.deepEqual(await view(), chosen, move);
    }
    await openFirstRoom(page);
    await page.click('#file');
    await page.waitForURL(/json$/);
  }));

// Whether the browser draws a frame before it follows the link varies, so the page loads many times.
test('a report that is opened at a section logs nothing, and a room opens with Play in focus', () => {
  writeFileSync(join(folder, 'small.txt'), '###D###\n#.....#\n#.....#\n#.....#\n###D###\n');
  roomsmith('playtest small.txt --report small.html');
  return visit('small.html', 1300, async (page) => {
    await page.click('nav >> text=Rooms');
    for (let load = 0; load < 20; ++load) {
      await page.reload();
      await page.evaluate(() => new Promise(window.requestAnimationFrame));
    }
    await openFirstRoom(page);
    assert.equal(await page.locator('#play:focus').count(), 1);
  });
});

test("a playtest's report finds rooms by their generator, and links to their files", () => {
  roomsmith('playtest run/rooms --episodes 4 --report pages/played.html');
  const scattered = JSON.parse(read('run/run.json')).kept.filter(
    ({ id }) => JSON.parse(read(`run/rooms/${id}.json`)).origin.generator === 'scatter',
  );
  return visit('pages/played.html', 1300, async (page) => {
    await page.fill('#search', 'Scatter');
    assert.equal((await figures(page)).length, scattered.length);
    await shoot(page, 'playtest');
    await page.locator('#gallery a').first().click();
    await page.waitForURL(/run\/rooms\/\w+.json$/);
    assert.match(await page.innerText('body'), /"generator": "scatter"/);
  });
});

test('what lowered a score most comes first, with its reason in plain sight', () => {
  writeFileSync(join(folder, 'bare.txt'), '###D###\n#.....#\n#.....#\n#.....#\n###D###\n');
  roomsmith('playtest bare.txt --report bare.html');
  return visit('bare.html', 1300, async (page) => {
    await openFirstRoom(page);
    assert.match(
      await page.innerText('#breakdown tbody tr'),
      /^reward \(loot\), a gate: ×0.500\s+With nothing to find/,
    );
    const costs = await page.locator('#breakdown td:nth-child(2)').allTextContents();
    assert.deepEqual(
      costs,
      costs.toSorted((a, b) => b.replace('<0.001', '0.0001') - a.replace('<0.001', '0.0001')),
    );
    await page.click('text=All measures');
    assert.match(await page.innerText('#measures'), /share of reachable tiles visited/);
    await shoot(page, 'poor-room');
  });
});

test("a term's cost is measured against its own best, gates included", async (t) => {
  writeFileSync(join(folder, 'coin.txt'), '###D###\n#.....#\n#..c..#\n#.....#\n###D###\n');
  roomsmith('playtest coin.txt --report coin.html');
  let unset;
  await visit('coin.html', 1300, async (page) => {
    unset = Object.fromEntries((await dataOf(page)).scoring.terms.map(({ name }) => [name, null]));
  });
  // The room has one coin, and two would be best.
  const term = (here, best, rest) => ({
    measure: 'count.coin',
    curve: [
      [1, here],
      [2, best],
    ],
    ...rest,
  });
  const gate = (here, best = 1) => term(here, best, { gate: true });
  const cases = {
    'a heavy term that misses, a light one at its best, and one whose best is low': [
      { a: term(1, 1, { weight: 1 }), b: term(0.9, 1, { weight: 8 }), c: term(0.2, 0.2) },
      'b 0.080, a 0, c 0',
    ],
    'a gate that costs less than a term': [
      { a: gate(0.9), b: term(0.7, 1), c: gate(1) },
      'b 0.278, a 0.092',
    ],
    'a gate whose best is not 1': [{ a: gate(0.5, 0.5), b: gate(1, 2) }, 'b 0.500'],
    'two gates that are shut': [
      { a: term(0.5, 1), b: gate(0), c: gate(0) },
      'b 0.400, c 0.400, a 0.200',
    ],
    'a miss too small to print': [{ a: term(1, 1), b: term(0.9999, 1) }, 'b <0.001, a 0'],
  };
  for (const [name, [terms, expected]] of Object.entries(cases)) {
    await t.test(name, () => {
      const config = { engagement: { terms: { ...unset, ...terms } } };
      writeFileSync(join(folder, 'terms.json'), JSON.stringify(config));
      roomsmith('playtest coin.txt --config terms.json --report coin.html --force');
      return visit('coin.html', 1300, async (page) => {
        await openFirstRoom(page);
        const rows = await page.$$eval('#breakdown tbody tr', (all) =>
          all.map(({ cells }) => `${cells[0].textContent[0]} ${cells[1].textContent}`),
        );
        assert.equal(rows.join(', '), expected);
      });
    });
  }
});

// The pixels of each tile on the stage, by row and column.
const tilesOnStage = (page) =>
  page.$eval('#stage', (stage) => {
    const copy = new OffscreenCanvas(stage.width, stage.height).getContext('2d', {
      willReadFrequently: true,
    });
    copy.drawImage(stage, 0, 0);
    // The dot that marks the player's way is left out.
    const isNoDot = (_, byte) => ![119, 120, 135, 136].includes(byte >> 2);
    return Array.from({ length: stage.height / 16 }, (_, y) =>
      Array.from({ length: stage.width / 16 }, (_, x) =>
        copy
          .getImageData(16 * x, 16 * y, 16, 16)
          .data.filter(isNoDot)
          .join(),
      ),
    );
  });

for (const [game, rows] of Object.entries({
  default: ['###########', '#..cc.....#', '#@..cc....D', '#.........#', '###########'],
  platformer: [
    '...........',
    '...........',
    '...........',
    '...........',
    '@..cc.....G',
    '###########',
  ],
})) {
  test(`taken coins leave no marks in a replay of the ${game} game`, () => {
    writeFileSync(join(folder, `${game}-coins.txt`), rows.join('\n'));
    roomsmith(
      `playtest ${game}-coins.txt --config ${game} --persona collector --report ${game}.html`,
    );
    return visit(`${game}.html`, 1300, async (page) => {
      await openFirstRoom(page);
      await page.press('#turn', 'End');
      const tiles = await tilesOnStage(page);
      // Four columns on is bare floor of the same shade.
      for (const [y, row] of rows.entries()) {
        for (const { index: x } of row.matchAll('c'))
          assert.ok(tiles[y][x] === tiles[y][x + 4], `${x},${y}`);
      }
    });
  });
}

test('a replay shows a filled pit, crumbled floor and an opened gate, and takes them back', () => {
  const wall = '###############';
  const rows = [wall, wall, '##@$O.x.%.X...D', wall, wall];
  writeFileSync(join(folder, 'mechanics.txt'), rows.join('\n'));
  roomsmith('playtest mechanics.txt --config mechanics --agent utility --report mechanics.html');
  return visit('mechanics.html', 1300, async (page) => {
    await openFirstRoom(page);
    const atStart = (await tilesOnStage(page))[2];
    await page.press('#turn', 'End');
    const atEnd = (await tilesOnStage(page))[2];
    await shoot(page, 'mechanics');
    const changed = atEnd.flatMap((tile, x) => (tile === atStart[x] ? [] : [rows[2][x]]));
    assert.equal(changed.join(''), '@$Ox%XD');
    assert.ok(atEnd[3] === atEnd[5] && atEnd[4] === atEnd[12]);
    await page.press('#turn', 'Home');
    assert.ok((await tilesOnStage(page))[2].every((tile, x) => tile === atStart[x]));
  });
});

test('a moving platform is drawn once, where it is', () => {
  const rows = [
    '..............',
    '..MMMMMMMMM...',
    '..............',
    '..............',
    '..............',
    '@............G',
    '##############',
  ];
  writeFileSync(join(folder, 'ferry.txt'), rows.join('\n'));
  roomsmith('playtest ferry.txt --config platformer --report ferry.html');
  return visit('ferry.html', 1300, async (page) => {
    await openFirstRoom(page);
    const atStart = (await tilesOnStage(page))[1];
    await page.press('#turn', 'End');
    const atEnd = (await tilesOnStage(page))[1];
    await shoot(page, 'moving-platform');
    const bareTrack = atStart[10];
    assert.ok(atStart[2] !== bareTrack);
    assert.ok(atEnd[2] === bareTrack);
    assert.ok(atEnd.slice(3, 11).some((tile) => tile !== bareTrack));
  });
});

test('the plot shows any two measures, for the rooms tried and those kept', () =>
  visit('run/report.html', 1300, async (page) => {
    const { made, rooms, scoring } = await dataOf(page);
    const cloud = () => page.$eval('#plot canvas', (canvas) => canvas.toDataURL());
    const before = await cloud();
    await page.selectOption('#across', 'openness');
    await page.selectOption('#upward', 'loot');
    assert.notEqual(await cloud(), before);
    assert.match(await page.textContent('#plot-note'), new RegExp(`100 rooms.*all ${made} that`));
    const places = await page.$$eval('#plot circle', (dots) =>
      dots.map((dot) => dot.cx.baseVal.value),
    );
    const openness = rooms.map((room) => room.values[scoring.variables.indexOf('openness')]);
    assert.equal(places.indexOf(Math.max(...places)), openness.indexOf(Math.max(...openness)));
    await page.$eval('#measured', (section) => section.scrollIntoView());
    await shoot(page, 'plot');
    await page.locator('#plot circle').last().click();
    await page.waitForSelector('#detail[open]');
    assert.ok((await page.textContent('#detail-title')).includes(rooms.at(-1).id));

    const stage = () => page.$eval('#stage', (canvas) => canvas.toDataURL());
    const plain = await stage();
    await page.check('#failures');
    assert.equal((await stage()) !== plain, rooms.at(-1).failures.some(Boolean));
    await shoot(page, 'failures');
  }));

test('the gallery sorts and filters, also by a cell of the archive', () =>
  visit('run/report.html', 1300, async (page) => {
    await page.selectOption('#sort', { label: 'difficulty' });
    await page.selectOption('#order', { label: 'lowest first' });
    const all = await figures(page);
    assert.deepEqual(
      all,
      [...all].sort((a, b) => a - b),
    );

    await page.selectOption('#filter', { label: 'difficulty' });
    await page.fill('#least', '0.3');
    const hard = await figures(page);
    assert.ok(hard.length > 0 && hard.length < 100 && hard[0] >= 0.3);
    await page.check('#all-heat');
    await page.$eval('#rooms', (rooms) => rooms.scrollIntoView());
    await shoot(page, 'gallery');

    await page.click('text=Show all');
    await page.waitForSelector('text=100 of 100 shown');
    const cell = page.locator('#map button:enabled').first();
    await cell.click();
    assert.equal((await figures(page)).length, parseInt(await cell.locator('small').innerText()));
  }));

test('a room opens, replays every persona and closes by keyboard', () =>
  visit('run/report.html', 1300, async (page) => {
    const picture = () => page.$eval('#stage', (canvas) => canvas.toDataURL());
    await page.focus('text=Show all');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#detail[open]');
    assert.ok((await page.innerText('#breakdown')).includes(markup));
    const start = await picture();
    await page.keyboard.press('Space');
    await page.waitForFunction(() => document.getElementById('turn').value >= 5);
    await page.keyboard.press('Space');
    assert.notEqual(await picture(), start);
    await shoot(page, 'room');

    for (let persona = 0; persona < 5; ++persona) {
      await page.press('#turn', 'End');
      assert.match(await page.innerText('#status'), /got out|died/);
      await page.press('#persona', 'ArrowDown');
    }
    assert.equal(await page.inputValue('#persona'), '4');
    await page.keyboard.press('Escape');
    assert.equal(await page.locator('#gallery button:focus').count(), 1);
  }));

test("a platformer's report replays a run to the goal", () => {
  roomsmith('run --config platformer --batches 2 --batch-size 30 --keep 12 --out side');
  return visit('side/report.html', 1300, async (page) => {
    const picture = () => page.$eval('#stage', (canvas) => canvas.toDataURL());
    await page.locator('#gallery button').first().click();
    await page.waitForSelector('#detail[open]');
    const start = await picture();
    await page.keyboard.press('Space');
    await page.waitForFunction(() => document.getElementById('turn').value >= 30);
    await page.keyboard.press('Space');
    assert.notEqual(await picture(), start);
    await shoot(page, 'platformer');
    await page.press('#turn', 'End');
    assert.match(await page.innerText('#status'), /got out/);
  });
});

test('the report fits a narrow window', () =>
  visit('run/report.html', 360, async (page) => {
    assert.equal(await overflow(page, 'html'), 0);
    await shoot(page, 'report-narrow');
    await page.click('#gallery button');
    await page.waitForSelector('#detail[open]');
    assert.equal(await overflow(page, '#detail'), 0);
    await shoot(page, 'room-narrow');
  }));

test('playtest makes the page for any rooms, under a formula too', () => {
  writeFileSync(join(folder, '<b>shut.txt'), '#####\n#...#\n#.c.#\n#...#\n#####\n');
  roomsmith('playtest <b>shut.txt --config classic --report any.html');
  return visit('any.html', 1300, async (page) => {
    assert.ok(await page.isHidden('#batches'));
    await page.click('text=<b>shut.txt');
    await page.waitForSelector('text=no door to enter by');
    assert.match(await page.innerText('#breakdown'), /items \+ 0.5 \* tiles/);
  });
});

// The page takes no answer that comes too soon after the pair, so the tests move its clock.
const tasting = (use, file = 'taste.html') =>
  visit(file, 1300, async (page) => {
    await page.context().addInitScript(() => {
      window.now = 0;
      performance.now = () => window.now;
    });
    await page.reload();
    await use(page);
  });
const wait = (page, time) => page.evaluate((time) => (window.now += time), time);
const look = (page) => wait(page, 450);
const answerCount = (page) => page.locator('#answers li').count();

// The page hears of it before the next frame.
const scroll = (page, top) =>
  page.evaluate((top) => {
    window.scrollTo(0, top);
    return new Promise(window.requestAnimationFrame);
  }, top);

const areRoomsInSight = (page) =>
  page.$$eval('#pair img', (pictures) =>
    pictures
      .map((picture) => picture.getBoundingClientRect())
      .every(({ top, bottom }) => top >= 0 && bottom <= window.innerHeight),
  );

async function burst(page, press) {
  for (let i = 0; i < 8; ++i) {
    await press();
    await wait(page, 160);
  }
}

async function answer(page, ...keys) {
  for (const key of keys) {
    await look(page);
    await page.keyboard.press(key);
  }
}

async function saved(page, link = '#save') {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(link)]);
  await download.saveAs(join(folder, 'answers.jsonl'));
  return jsonLines(read('answers.jsonl')).map(({ chose }) => chose);
}

test('the taste page keeps each answer, and its file is fitted', () =>
  tasting(async (page) => {
    await shoot(page, 'taste');
    await page.click('#left');
    await answer(page, '2', 'n', '1', 'Backspace');
    await page.reload();
    assert.equal(await page.innerText('#progress'), 'Pair 4 of 20');
    await page.setViewportSize({ width: 360, height: 800 });
    assert.equal(await overflow(page, 'html'), 0);
    await shoot(page, 'taste-narrow');

    await answer(page, ...Array(19).fill('ArrowLeft'));
    assert.deepEqual((await saved(page)).slice(0, 4), ['left', 'right', 'neither', 'left']);
    assert.match(
      roomsmith('taste run/rooms --answers answers.jsonl --out taste.json'),
      /Fitted to 19 answers/,
    );
  }));

test('the taste page takes no answer for a pair that was not seen', async (t) => {
  // Each is meant as one answer, for the left room.
  const slips = {
    'a slow double click': async (page) => {
      await page.click('#left');
      await look(page);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    },
    'a key struck twice': async (page) => {
      for (const key of '11') await page.keyboard.press(key);
    },
    'a burst of keys': (page) => burst(page, () => page.keyboard.press('1')),
    'a burst of clicks': (page) => burst(page, () => page.click('#left')),
    'a double click and a third click beside it': async (page) => {
      await page.click('#left');
      await wait(page, 200);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      await wait(page, 200);
      await page.click('#right');
    },
    'Enter and Space after a click': async (page) => {
      await page.click('#left');
      await answer(page, 'Enter', 'Space');
    },
    'Enter and Space after a click on Undo': async (page) => {
      await answer(page, '1', '2');
      await page.click('#undo');
      await answer(page, 'Enter', 'Space');
    },
    'a double click on Undo': async (page) => {
      await answer(page, '1', '2');
      await page.dblclick('#undo');
    },
    'Down to scroll': (page) => answer(page, '1', 'ArrowDown', 'PageDown'),
    'a held key': async (page) => {
      await page.keyboard.down('1');
      await look(page);
      await page.keyboard.down('1');
    },
    'Enter held on a button': async (page) => {
      await page.focus('#left');
      await page.keyboard.down('Enter');
      await look(page);
      await page.keyboard.down('Enter');
    },
    'a key while the pair is out of sight': async (page) => {
      await answer(page, '1');
      await page.setViewportSize({ width: 1300, height: 200 });
      await page.$eval('#answers', (list) => list.scrollIntoView());
      await answer(page, '2');
    },
  };
  for (const [name, slip] of Object.entries(slips)) {
    await t.test(name, () =>
      tasting(async (page) => {
        await slip(page);
        assert.equal(await page.innerText('#progress'), 'Pair 2 of 20');
        assert.equal(await page.innerText('#last'), 'Last answer: the left room of pair 1.');
      }),
    );
  }
});

test('a press only brings back a pair that is scrolled away', async (t) => {
  const key = (name) => (page) => page.keyboard.press(name);
  const tap = (selector) => async (page) => {
    const { x, y, height } = await page.locator(selector).boundingBox();
    await burst(page, () => page.mouse.click(x + 10, y + height - 10));
  };
  const slips = {
    'a burst of keys': [1500, (page) => burst(page, () => page.keyboard.press('1'))],
    'an arrow, with the lowest rows in sight': [350, key('ArrowRight')],
    'clicks on the lowest rows': [350, tap('#right')],
    'clicks on Neither': [350, tap('#neither')],
    Backspace: [1500, key('Backspace')],
    'a burst of Backspace': [1500, (page) => burst(page, () => page.keyboard.press('Backspace'))],
    'a key just after scrolling back by hand': [
      1500,
      async (page) => {
        await scroll(page, 0);
        await page.keyboard.press('1');
      },
    ],
  };
  for (const [name, [top, slip]] of Object.entries(slips)) {
    await t.test(name, () =>
      tasting(async (page) => {
        await answer(page, ...Array(12).fill('1'));
        await scroll(page, top);
        await look(page);
        await slip(page);
        assert.equal(await answerCount(page), 12);
        assert.ok(await areRoomsInSight(page));
        assert.match(await page.innerText('#ignored'), /did not count/);
        await answer(page, '2');
        assert.equal(await page.innerText('#last'), 'Last answer: the right room of pair 13.');
        assert.equal(await page.innerText('#ignored'), '');
      }),
    );
  }
});

test('taps on the last pair change no answer in the list that takes its place', () =>
  tasting(async (page) => {
    await answer(page, ...Array(19).fill('1'));
    await look(page);
    await page.click('#left');
    await burst(page, () => page.getByLabel('Pair 20: the right room').click());
    assert.equal(await page.innerText('#last'), 'Last answer: the left room of pair 20.');
    await scroll(page, 1500);
    await answer(page, 'Backspace');
    assert.equal(await answerCount(page), 20);
    await answer(page, 'Backspace');
    assert.equal(await page.innerText('#progress'), 'Pair 20 of 20');
  }));

test('every unhurried press counts, for rooms and windows of any shape', async (t) => {
  roomsmith('generate --count 12 --size 11x41 --out shapes/tall');
  roomsmith('generate --count 12 --size 41x9 --out shapes/flat');
  roomsmith('taste shapes/tall --pairs 8 --page tall.html');
  roomsmith('taste shapes/tall shapes/flat --pairs 8 --page mixed.html');
  const windows = [
    [1280, 720],
    [800, 600],
    [360, 640],
    [700, 300],
  ];
  for (const file of ['taste.html', 'tall.html', 'mixed.html']) {
    await t.test(file, () =>
      tasting(async (page) => {
        for (const [width, height] of windows) {
          await page.setViewportSize({ width, height });
          await page.evaluate(() => localStorage.clear());
          await page.reload();
          await shoot(page, `${file.replace('.html', '')}-${width}x${height}`);
          await answer(page, '1', '2', '3');
          for (const button of ['#left', '#right', '#neither']) {
            await look(page);
            await page.click(button);
          }
          await answer(page, 'Backspace');
          assert.equal(await answerCount(page), 5, `${width}x${height}`);
          assert.equal(await overflow(page, 'html'), 0);
        }
      }, file),
    );
  }
});

test('an answer in an older tab adds to those of another', () =>
  tasting(async (older) => {
    const newer = await older.context().newPage();
    await newer.goto(older.url());
    await answer(newer, '1', '1', '3');
    await older.waitForSelector('text=Pair 4 of 20');
    await answer(older, '2');
    await newer.waitForSelector('text=Pair 5 of 20');
    for (const tab of [older, newer])
      assert.deepEqual(await saved(tab), ['left', 'left', 'neither', 'right']);
  }));

test('any answer can be changed, and the change undone', () =>
  tasting(async (page) => {
    await answer(page, '1', '1', '1');
    await page.getByLabel('Pair 1: the right room').click();
    await page.reload();
    assert.equal(await page.innerText('#last'), 'Last answer: the right room of pair 1.');
    assert.equal(await page.innerText('#progress'), 'Pair 4 of 20');
    assert.deepEqual(await saved(page), ['right', 'left', 'left']);
    await page.screenshot({
      path: join(build, 'screenshots', 'taste-answers.png'),
      fullPage: true,
    });
    await answer(page, 'Backspace');
    assert.deepEqual(await saved(page), ['left', 'left', 'left']);
  }));

test('the answers that a page of release 1 stored are kept, also those to other pairs', () =>
  tasting(async (page) => {
    const { pairs } = await dataOf(page);
    const store = (asked, picks) =>
      page.evaluate(
        ([key, value]) => localStorage.setItem(key, value),
        [`roomsmith answers ${asked.flat().join(' ')}`, JSON.stringify(picks)],
      );
    await store(pairs, ['right', 'neither', 'left']);
    await store([pairs[0].toReversed(), ['of', 'another']], ['left', 'left']);
    await page.reload();
    assert.deepEqual(await saved(page), ['right', 'neither', 'left']);
    assert.deepEqual(await saved(page, '#save-others'), ['left']);
    await answer(page, 'Backspace');
    await page.reload();
    assert.deepEqual(await saved(page), ['right', 'neither']);
  }));

test('the taste page works, and warns, where the browser stores nothing', () =>
  tasting(async (page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('refused');
      };
    });
    await answer(page, '1', '2');
    assert.match(await page.innerText('#kept'), /keeps nothing/);
    assert.deepEqual(await saved(page), ['left', 'right']);
  }));
