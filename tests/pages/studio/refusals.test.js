import assert from 'node:assert/strict';
import { existsSync, readdirSync, symlinkSync, mkdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { closeBrowser, eventually, hall, inWorkspace, withCells } from './studio.js';

after(closeBrowser);

/** Sends a request with exactly these headers, as no browser would. */
function send(w, path, { method = 'GET', headers = {}, body } = {}) {
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port: w.address.port, path, method, headers };
    const outgoing = request(options, async (response) =>
      resolve({
        status: response.statusCode,
        headers: response.headers,
        text: await text(response),
      }),
    );
    outgoing.on('error', reject).end(body);
  });
}

async function startOnHall(w) {
  w.writeRoom('rooms/hall.json', hall);
  await w.start();
  await w.ask('state');
}

test(
  'it listens on loopback alone, has a new token at each start, and shares its port with nobody',
  inWorkspace(async (w) => {
    await w.start();
    const { port, search } = w.address;
    assert.match(w.address.href, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
    const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0');
    const listeners = readFileSync('/proc/net/tcp', 'utf8').match(
      new RegExp(`\\w+(?=:${hexPort} \\S+ 0A)`, 'g'),
    );
    assert.deepEqual(listeners, ['0100007F']);
    assert.throws(() => w.roomsmith(`studio rooms --no-browser --port ${port}`), {
      status: 2,
      stderr: /is in use/,
    });
    await w.kill();
    await w.start();
    assert.notEqual(w.address.search, search);
  }),
);

test(
  'a request without the token, or with another Host or Origin, is refused and does nothing',
  inWorkspace(async (w) => {
    await startOnHall(w);
    const { search, port, origin } = w.address;
    const body = JSON.stringify({ files: ['hall.json'] });
    const wrongToken = search.slice(0, -1) + (search.endsWith('0') ? '1' : '0');
    const attempts = [
      ['', {}],
      ['?token=', {}],
      [wrongToken, {}],
      [search, { Host: `rooms.example:${port}` }],
      [search, { Host: `127.0.0.1.example:${port}` }],
      [search, { Origin: 'http://rooms.example' }],
      [search, { Origin: 'http://127.0.0.1:1' }],
      [search, { Origin: 'null' }],
    ];
    for (const [query, headers] of attempts) {
      for (const [path, more] of [
        ['/', {}],
        ['/picture', {}],
        ['/api/delete', { method: 'POST', body }],
      ]) {
        const answer = await send(w, path + query, { headers, ...more });
        assert.equal(answer.status, 403, `${path}${query} ${JSON.stringify(headers)}`);
        assert.ok(!answer.text.includes(w.folder) && !answer.text.includes(search.slice(7)));
      }
    }
    assert.ok(existsSync(w.path('rooms/hall.json')));
    const page = await send(w, `/${search}`);
    assert.equal(page.headers['content-security-policy'], "frame-ancestors 'none'");
    await send(w, `/api/delete${search}`, { method: 'POST', headers: { Origin: origin }, body });
    assert.ok(!existsSync(w.path('rooms/hall.json')));
  }),
);

test(
  'a request that is too large, of unknown size or not JSON is refused',
  inWorkspace(async (w) => {
    await startOnHall(w);
    const post = (body, headers) =>
      send(w, `/api/state${w.address.search}`, { method: 'POST', body, headers });
    assert.equal((await post(`{}${' '.repeat(4 << 20)}`)).status, 413);
    assert.equal((await post('{}', { 'Transfer-Encoding': 'chunked' })).status, 411);
    assert.equal((await post('{}', { 'Content-Encoding': 'gzip' })).status, 411);
    for (const body of ['{', '['.repeat(100_000), '{"open": 7}'])
      assert.match(JSON.parse((await post(body)).text).failure, /^the request/);
    assert.match(
      (await w.ask('create', { kind: '', width: 500, height: 500 })).failure,
      /the limit is/,
    );
    assert.equal((await post('{}')).status, 200);
  }),
);

test(
  'no name and no link leads outside the folder',
  inWorkspace(async (w) => {
    w.writeRoom('outside/secret.json', hall);
    mkdirSync(w.path('rooms'));
    symlinkSync(w.path('outside/secret.json'), w.path('rooms/link.json'));
    for (const name of ['drawn', 'exports', 'runs', 'recordings'])
      symlinkSync(w.path('outside'), w.path(`rooms/${name}`));
    await startOnHall(w);
    const secret = w.read('outside/secret.json');
    assert.deepEqual(
      (await w.ask('rooms')).rooms.map(({ file }) => file),
      ['hall.json'],
    );
    const { room } = await w.ask('open', { file: 'hall.json' });
    const blank = (await send(w, `/picture${w.address.search}&file=none`)).text;
    for (const file of [
      '../outside/secret.json',
      w.path('outside/secret.json'),
      'link.json',
      'drawn/secret.json',
    ]) {
      const files = [file];
      const requests = {
        open: { file },
        save: { file, seen: [hall], room: { ...room, rows: withCells(hall, 'O', [5, 5]) } },
        tag: { files, tag: 'x', isAdded: true },
        mark: { files, mark: 'liked' },
        rename: { file, name: 'other' },
        delete: { files },
        export: { files, formats: ['json'] },
      };
      for (const [name, asked] of Object.entries(requests))
        assert.match(
          (await w.ask(name, asked)).failure,
          /no such room|leads out of/,
          `${name} ${file}`,
        );
      assert.equal((await send(w, `/picture${w.address.search}&file=${file}`)).text, blank);
    }
    assert.match(
      (await w.ask('export', { files: ['hall.json'], formats: ['json'] })).failure,
      /leads out of/,
    );
    assert.match((await w.ask('run')).failure, /leads out of/);
    assert.equal((await send(w, `/../outside/secret.json${w.address.search}`)).status, 404);
    assert.deepEqual(readdirSync(w.path('outside')), ['secret.json']);
    assert.equal(w.read('outside/secret.json'), secret);
  }),
);

test(
  'the page can set only numbers in the config, and so can name no file or command',
  inWorkspace(async (w) => {
    await startOnHall(w);
    w.write('other.json', {});
    const changes = [
      { section: 'playtest', name: 'agent', value: '../other.json' },
      { section: 'run', name: 'from', value: 1 },
      { section: 'run', name: 'keep', value: '../other.json' },
      { section: 'tables', table: 'terrain', name: 'pit', value: { extends: '../other.json' } },
    ];
    for (const change of changes)
      assert.match((await w.ask('set', change)).failure, /^the request: /);
    assert.match((await w.ask('preset', { name: '../other.json' })).failure, /is unknown/);
    assert.ok(!existsSync(w.path('rooms/studio.json')));
    await w.ask('set', { section: 'run', name: 'batches', value: 1 });
    await w.ask('run', { judge: `touch ${w.path('ran')}` });
    await eventually(async () => (await w.ask('state')).run.summary, /Kept/);
    assert.ok(!existsSync(w.path('ran')));
  }),
);

test(
  "users' names stay text in every view",
  inWorkspace(async (w) => {
    const markup = '<img src=x onerror=alert(1)>"\'&#';
    w.write('game.json', {
      personas: { [markup]: { pickup: 1 } },
      tiles: { [markup]: { glyph: '<', role: 'item' } },
      pieces: { [markup]: { rows: ['<'] } },
      tables: { contents: { [markup]: 1 } },
      kinds: { [markup]: { about: markup, config: {} } },
    });
    w.writeRoom(`${markup.replaceAll(' ', '_')}/${markup}.json`, withCells(hall, '<', [5, 5]), {
      kind: markup,
      tags: [markup],
    });
    await w.start('--config game.json', 0, markup.replaceAll(' ', '_'));
    const page = await w.tab();
    for (const [step, part] of [
      ['#browse-tab', '#cards'],
      ['#cards a', '#room-about'],
      ['#shelves :text("Pieces")', '#palette'],
      ['#watch-mode', '#player'],
      ['#run-tab', '#quotas'],
    ]) {
      await page.click(step);
      await eventually(async () => (await page.innerText(part)).includes(markup));
    }
    await page.click('#export-tab');
    await page.click('#export-rooms');
    await eventually(() => page.innerText('#exported'), /Wrote 1 room[^]*<img_src/);
    assert.equal(await page.locator('img[src=x]').count(), 0);
  }),
);
