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
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  const complaints = [];
  const url = pathToFileURL(join(folder, file)).href;
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('dialog', (dialog) => complaints.push(dialog.message()));
  page.on('request', (request) => {
    if (request.url() !== url && !request.url().startsWith('data:')) complaints.push(request.url());
  });
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(complaints, []);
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
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("a run's report is small, shows the run, and keeps names as text", () =>
  visit('run/report.html', 1300, async (page) => {
    assert.ok(statSync(join(folder, 'run/report.html')).size < 5e6);
    assert.equal(await page.locator('#gallery li').count(), 100);
    assert.equal(await page.locator('#chart polyline').count(), 3);
    assert.match(await page.innerText('#rules'), /weight \* 1.1\s+1-5[^]*never/);
    assert.ok((await page.innerText('#weights')).includes(markup));
    assert.equal(await page.locator('img').count(), 0);
    await shoot(page, 'report');
  }));

test('the report of a long run shows a thousand batches, also with no room kept', () => {
  const run = 'run --config game.json --batches 1200 --batch-size 1 --keep 1 --size 9x7';
  assert.throws(() => roomsmith(`${run} --target count.boss=1..2 --out long`), { status: 1 });
  return visit('long/report.html', 1300, async (page) => {
    assert.match(await page.innerText('#summary'), /1200, of which 1000 are shown. Kept: 0/);
    assert.equal(await page.locator('#batch-table tbody th').last().textContent(), '1200');
    await shoot(page, 'long-report');
  });
});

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

test('the taste page keeps each answer, and its file is fitted', () => {
  roomsmith('taste run/rooms --pairs 20 --page taste.html');
  return visit('taste.html', 1300, async (page) => {
    await shoot(page, 'taste');
    await page.click('#left');
    for (const key of ['2', 'ArrowDown', '1', 'Backspace']) await page.keyboard.press(key);
    await page.reload();
    assert.equal(await page.innerText('#progress'), 'Pair 4 of 20');
    await page.setViewportSize({ width: 360, height: 800 });
    assert.equal(await overflow(page, 'html'), 0);
    await shoot(page, 'taste-narrow');

    for (let pair = 3; pair < 22; ++pair) await page.keyboard.press('ArrowLeft');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    await download.saveAs(join(folder, 'answers.jsonl'));
    const lines = readFileSync(join(folder, 'answers.jsonl'), 'utf8').trim().split('\n');
    assert.deepEqual(
      lines.slice(0, 4).map((line) => JSON.parse(line).chose),
      ['left', 'right', 'neither', 'left'],
    );
    assert.match(
      roomsmith('taste run/rooms --answers answers.jsonl --out taste.json'),
      /Fitted to 19 answers/,
    );
  });
});
