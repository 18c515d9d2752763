// Measures in Chromium how long the studio keeps a designer waiting. The browser shares the cores.
import { setTimeout as sleep } from 'node:timers/promises';
import { closeBrowser, drag, eventually, Workspace } from '../tests/pages/studio/studio.js';

const rooms = 10;
const strokesARoom = 6;
const starts = 5;

function report(name, milliseconds) {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  console.log(`${name.padEnd(50)} median ${at(0.5)} ms, 95% ${at(0.95)} ms, most ${at(1)} ms`);
}

/** Notes in the page how long after the end of the next stroke each part is up to date. */
function timeNextStroke() {
  const until = (ids) =>
    new Promise((resolve) => {
      const parts = ids.map((id) => document.getElementById(id));
      const observer = new MutationObserver(() => {
        if (parts.every((part) => part.ariaBusy === 'false')) resolve(performance.now());
      });
      for (const part of parts) observer.observe(part, { attributeFilter: ['aria-busy'] });
    });
  window.waits = new Promise((resolve) => {
    const onEnd = ({ timeStamp }) =>
      resolve(
        [['verdict', 'score'], ['suggestions']].map((ids) =>
          until(ids).then((at) => at - timeStamp),
        ),
      );
    document.addEventListener('pointerup', onEnd, { once: true, capture: true });
  });
}

/** Each stroke puts a coin on some floor. */
async function timeStrokes(w, files, when) {
  const waits = { verdict: [], suggestions: [] };
  let fewest = Infinity;
  const page = await w.tab();
  for (const [number, file] of files.entries()) {
    await page.goto(`${w.address}#room=${file}`);
    await eventually(() => page.innerText('#room-name'), file);
    await page.selectOption('#aim', ['any', 'higher', 'harder'][number % 3]);
    await page.click('#shelves :text("Items")');
    await page.click('[data-glyph=c]');
    await page.waitForSelector('#suggestions[aria-busy=false]');
    const floor = w
      .json(`rooms/${file}`)
      .rows.flatMap((row, y) => [...row].flatMap((glyph, x) => (glyph === '.' ? [[x, y]] : [])));
    for (let stroke = 0; stroke < strokesARoom; stroke += 1) {
      await page.evaluate(timeNextStroke);
      await drag(page, floor[stroke * 5]);
      waits.verdict.push(await page.evaluate(async () => (await window.waits)[0]));
      // Every other stroke comes while the suggestions for the last are still being made.
      if (stroke % 2 === 0) {
        await sleep(250);
        continue;
      }
      waits.suggestions.push(await page.evaluate(async () => (await window.waits)[1]));
      fewest = Math.min(fewest, await page.locator('#suggestions button').count());
    }
  }
  await page.close();
  report(`verdict and score, ${when}`, waits.verdict);
  report(`suggestions (at least ${fewest}), ${when}`, waits.suggestions);
}

async function timeDrawing() {
  const w = new Workspace();
  w.roomsmith(`generate --count ${2 * rooms} --out rooms`);
  await w.start('--set run.batches=100000');
  await w.ask('state');
  const files = (await w.ask('rooms')).rooms.map(({ file }) => file);
  await timeStrokes(w, files.slice(0, rooms), 'idle');
  await w.ask('run');
  await timeStrokes(w, files.slice(rooms), 'during a run');
  if (!(await w.ask('state')).run.isRunning) throw new Error('the run ended too soon');
  await w.close();
}

/** From starting the command until every card in sight has its picture. */
async function timeFirstScreen() {
  const w = new Workspace();
  w.roomsmith('generate --count 5000 --format json,png --out rooms');
  await w.start('', 0, 'empty');
  const page = await w.tab();
  const waits = { first: [], listed: [] };
  for (let start = 0; start < starts; start += 1) {
    await page.goto('about:blank');
    await w.kill();
    const before = performance.now();
    await w.start();
    await page.goto(w.address.href);
    await page.waitForFunction(() => {
      const isInSight = (image) => image.getBoundingClientRect().top < window.innerHeight;
      const images = [...document.querySelectorAll('#cards img')].filter(isInSight);
      return images.length > 0 && images.every((image) => image.naturalWidth > 0);
    });
    waits.first.push(performance.now() - before);
    await page.waitForSelector('#counts:has-text("of 5000 rooms")');
    waits.listed.push(performance.now() - before);
  }
  report('first screen of 5,000 rooms', waits.first);
  report('all 5,000 listed', waits.listed);
  await w.close();
}

await timeDrawing();
await timeFirstScreen();
await closeBrowser();
