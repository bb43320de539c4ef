import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { extremes } from '../bench/extremes.mjs';
import { startServer } from '../bench/server.mjs';
import { bin, monthEnd, node, quarter, root, schedule } from './helpers.mjs';

const kairos = createRequire(import.meta.url)('..');
const server = await startServer();
after(() => server.close());

for (const [name, [outcome, tool, args]] of Object.entries(extremes)) {
  test(name, async () => {
    const { error } = (await server.call(tool, args)).structuredContent;
    if (outcome === 'answered') assert.equal(error, undefined);
    else assert.match(error.message, outcome);
    assert.doesNotMatch(error?.message ?? '', /internal-error/);
  });
}

const [, , endless] = extremes['seconds rolled'];
const small = { source: monthEnd, ...quarter };

test('a long call holds up neither ping nor other calls', async () => {
  const order = [];
  const noted = (name, reply) => reply.then(() => order.push(name));
  await Promise.all([noted('long', server.call('list', endless)), noted('ping', server.request('ping')), noted('small', server.call('list', small))]);
  assert.equal(order.at(-1), 'long');
});

test('cancelled calls stop, so that the calls behind them are answered', async () => {
  // Left to run, these would take many minutes.
  let answered = 0;
  for (let round = 0; round < 200; round++) {
    const calls = Array.from({ length: 5 }, () => server.call('list', endless));
    for (const call of calls) {
      call.then(() => answered++);
      server.send({ method: 'notifications/cancelled', params: { requestId: call.id } });
    }
  }
  const [, tool, args] = extremes['100,000 supplied dates'];
  assert.equal((await server.call(tool, args)).isError, undefined);
  assert.equal(answered, 0);
});

test('an abort stops the work itself, so that the process can end', () => {
  const script = `const controller = new AbortController();
    for (let i = 0; i < 2000; i++) require('.').promises.list(${JSON.stringify(endless)}, { signal: controller.signal }).catch(() => {});
    setImmediate(() => controller.abort());`;
  assert.equal(node(['--no-warnings', '-e', script], { cwd: root, timeout: 120_000 }).status, 0);
});

test('a malformed or overlong line does not end the server', async () => {
  server.child.stdin.write(`{"jsonrpc":\n\u0000\n[]\n${'x'.repeat(30 * 2 ** 20)}\n`);
  assert.deepEqual(await server.request('ping'), {});
});

test('an overlong request is refused, not left waiting', async () => {
  assert.match((await server.call('list', { source: 'x'.repeat(20 * 2 ** 20) })).message, /limit of 6291456 bytes/);
});

test('when standard input closes, the server finishes its replies and exits', async () => {
  const leaving = await startServer();
  const reply = leaving.call('list', endless);
  leaving.close();
  assert.deepEqual(await once(leaving.child, 'close'), [0, null]);
  assert.equal((await reply).isError, true);
});

test('the stack holds on a worker thread with little of it', async () => {
  const deep = ['199 nested parentheses', '7,000 conditionals', '4,000 unions', '15,000 nots'].map((name) => extremes[name][2]);
  const script = `const { parentPort, workerData } = require('node:worker_threads');
    const outcome = (args) => { try { return require(${JSON.stringify(root)}).list(args).command; } catch (error) { return error.kind; } };
    parentPort.postMessage(workerData.map(outcome));`;
  const worker = new Worker(script, { eval: true, workerData: deep, resourceLimits: { stackSizeMb: 0.5 } });
  assert.deepEqual(await once(worker, 'message'), [['list', 'list', 'list', 'static']]);
});

test('a script can list ten years of minutes', () => {
  const source = schedule('everyInstant |> strideBy(1m, from: 2026-01-01T00:00)');
  const [{ points, dates }] = kairos.list({ source, from: '2026-01-01', to: '2036-01-01', tz: 'Asia/Tokyo' }).results;
  assert.deepEqual([points.length, dates.at(-1), points.at(-1)], [5_258_880, '2035-12-31T23:59', Date.parse('2035-12-31T23:59+09:00')]);
});

test('a line that is no request gets its JSON-RPC error, and a blank one gets nothing', () => {
  const input = ['hello', '', '[{"jsonrpc":"2.0","id":7,"method":"ping"}]', '{"jsonrpc":"2.0","id":8,"method":"ping","params":null}', ' '].join('\n');
  const replies = node([bin], { input }).stdout.trim().split('\n').map((line) => JSON.parse(line));
  assert.deepEqual(replies.map(({ id, error }) => [id, error.code]), [[null, -32700], [null, -32600], [8, -32600]]);
  assert.equal(node([bin], { input: '{"jsonrpc":"2.0","id":1,"method":"ping"}\n' }).stderr, '');
});

test('while the client reads nothing, the server stops reading too', async (t) => {
  const child = spawn(process.execPath, [bin]);
  t.after(() => child.kill('SIGKILL'));
  const line = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list', params: { padding: 'x'.repeat(10_000) } })}\n`;
  child.stdin.on('error', () => {});
  const send = () => Array.from({ length: 250 }, () => child.stdin.write(line));
  send();
  await once(child.stdout, 'readable');
  await sleep(500);
  // Windows hands over all that was waiting in one piece, so there only what comes later must stay unread.
  send();
  await sleep(500);
  assert.ok(child.stdin.writableLength > (process.platform === 'win32' ? 200 : 400) * line.length);
  child.stdin.end();
  assert.equal((await text(child.stdout)).split('\n').length, 501);
});

test('a full disk is one line of error', { skip: !existsSync('/dev/full') }, () => {
  const { status, stderr } = node([bin, 'reference', 'roll'], { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] });
  assert.equal(status, 1);
  assert.match(stderr, /^kairos-lang-mcp: cannot write the output: ENOSPC.*\n$/);
});
