// Starts studios in temporary folders, and drives their pages in Chromium.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const build = fileURLToPath(new URL('../../../build', import.meta.url));
const laptop = { width: 1366, height: 680 };

export const hall = [
  '########D########',
  '#...............#',
  '#..c....#....c..#',
  '#.......#.......#',
  'D...............D',
  '#...............#',
  '#..c.........c..#',
  '#...............#',
  '########D########',
];

let browser;

export async function closeBrowser() {
  await (await browser)?.close();
}

/** Waits until `read` gives what is expected, and fails with what it gave last. */
export async function eventually(read, expected = true) {
  for (const deadline = Date.now() + 30_000; ; await sleep(25)) {
    try {
      const value = await read();
      if (expected instanceof RegExp) assert.match(value, expected);
      else assert.deepEqual(value, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** A temporary folder. The studio opens its subfolder `rooms`. */
export class Workspace {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'roomsmith-studio-')));
  complaints = [];
  /** Set by a test that stops the server, since Chromium logs each request that then fails. */
  losesServer = false;

  path = (name) => join(this.folder, name);
  read = (name) => readFileSync(this.path(name), 'utf8');
  json = (name) => JSON.parse(this.read(name));

  write(name, value) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), typeof value === 'string' ? value : JSON.stringify(value));
  }

  writeRoom(name, rows, more = {}) {
    this.write(name, { format: 'roomsmith.room', version: 1, rows, ...more });
  }

  roomsmith(line) {
    const options = { cwd: this.folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 };
    return execFileSync(join(build, 'roomsmith'), line.split(' '), options);
  }

  async start(flags = '', port = 0, folder = 'rooms') {
    const words = `studio ${folder} --no-browser --port ${port} ${flags}`.trim().split(' ');
    this.server = spawn(join(build, 'roomsmith'), words, { cwd: this.folder, stdio: 'pipe' });
    const said = text(this.server.stderr);
    for await (const line of createInterface(this.server.stdout)) {
      this.address = new URL(line);
      return;
    }
    throw new Error(`the studio did not start: ${await said}`);
  }

  async kill() {
    if (!this.server || this.server.exitCode !== null || this.server.signalCode) return;
    this.server.kill('SIGKILL');
    await once(this.server, 'exit');
  }

  /** Makes a request as the page would. */
  async ask(name, request = {}) {
    const address = new URL(`/api/${name}${this.address.search}`, this.address);
    return (await fetch(address, { method: 'POST', body: JSON.stringify(request) })).json();
  }

  /** Opens a tab. A console message, an exception or a request to elsewhere fails the test. */
  async tab(hash = '', viewport = laptop) {
    const path = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
    browser ??= chromium.launch({ executablePath: path });
    if (!this.context) {
      this.context = await (await browser).newContext({ viewport });
      this.context.on('console', (message) => {
        const isExpected = this.losesServer && message.text().startsWith('Failed to load resource');
        if (!isExpected) this.complaints.push(message.text());
      });
      this.context.on('weberror', (error) => this.complaints.push(error.error().stack));
      this.context.on('dialog', (dialog) => this.complaints.push(dialog.message()));
      this.context.on('request', (request) => {
        const isOurs = /^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url());
        if (!isOurs) this.complaints.push(request.url());
      });
    }
    const page = await this.context.newPage();
    await page.goto(this.address.href + hash);
    return page;
  }

  async openRoom(file) {
    const page = await this.tab(`#room=${encodeURIComponent(file)}`);
    await settled(page);
    return page;
  }

  async close() {
    await this.context?.close();
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** Wraps a test, and gives it a workspace. */
export function inWorkspace(use) {
  return async () => {
    const workspace = new Workspace();
    try {
      await use(workspace);
    } finally {
      await workspace.close();
    }
    assert.deepEqual(workspace.complaints, []);
  };
}

/** Waits until the verdict and the score are of the drawing as it is. */
export async function settled(page) {
  for (const id of ['verdict', 'score'])
    await page.waitForSelector(`#${id}[aria-busy=false]`, { state: 'attached' });
  await page.waitForSelector('#palette button', { state: 'attached' });
}

export async function pointAt(page, [x, y]) {
  const box = await page.locator('#sheet').boundingBox();
  const columns = Number((await page.getAttribute('#marks', 'viewBox')).split(' ')[2]);
  const side = box.width / columns;
  await page.mouse.move(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
}

export async function drag(page, from, to = from, button = 'left') {
  // A new banner makes the sheet shrink a frame later, and a stroke would then start elsewhere.
  await (await page.$('#sheet')).waitForElementState('stable');
  await pointAt(page, from);
  await page.mouse.down({ button });
  await pointAt(page, to);
  await page.mouse.up({ button });
}

export async function chooseTile(page, glyph) {
  const swatch = `[data-glyph="${glyph}"]`;
  const shelf = await page.getAttribute(`#palette > div:has(${swatch})`, 'aria-label');
  await page.click(`#shelves :text("${shelf}")`);
  await page.click(swatch);
}

/** Returns the rows with these cells changed. */
export function withCells(rows, glyph, ...cells) {
  const grid = rows.map((row) => [...row]);
  for (const [x, y] of cells) grid[y][x] = glyph;
  return grid.map((row) => row.join(''));
}

export const cardFiles = (page) =>
  page.$$eval('#cards > li', (cards) => cards.map((card) => card.dataset.file));

export async function shoot(page, name) {
  await page.waitForFunction(() =>
    [...document.images].every((image) => image.complete || image.loading === 'lazy'),
  );
  await page.screenshot({ path: join(build, 'screenshots', `studio-${name}.png`) });
}
