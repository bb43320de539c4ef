// The Node API.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { KairosError, convert, diff, exportAs, holidays, list, next, promises, reference, validate, why } from '../index.js';
import { bin, folderWith, lastWeekday, lastWeekdays, misspelt, monthEnd, node, quarter, root, tz } from './helpers.mjs';

const source = lastWeekday;

/** Each call, an input, and one thing that its answer must say. */
const CALLS = [
  ['list', list, { source, ...quarter }, (report) => assert.deepEqual(report.results[0].dates, lastWeekdays)],
  ['next', next, { source, from: '2027-02-01', tz }, (report) => assert.deepEqual(report.results[0].dates, ['2027-02-26'])],
  ['validate', validate, { source, tz }, (verdict) => assert.equal(verdict.ok, true)],
  ['reference', reference, { word: 'roll' }, (page) => assert.match(page, /^# roll/)],
  ['holidays', holidays, { calendar: 'JP', from: '2027-01-01', to: '2027-02-01' }, ({ dates }) => assert.deepEqual(dates, ['2027-01-01', '2027-01-11'])],
  ['convert', convert, { input: '0 9 1 * *', tz }, (conversion) => assert.equal(validate({ source: conversion.source, tz }).ok, true)],
  ['why', why, { source, date: '2027-01-29', tz }, ({ fires }) => assert.equal(fires, true)],
  ['diff', diff, { before: monthEnd, after: source, ...quarter }, ({ moved }) => assert.equal(moved.length, 2)],
  ['exportAs', exportAs, { source, format: 'csv', ...quarter }, ({ text }) => assert.match(text, /2027-02-26/)],
];

for (const [name, imported, input, check] of CALLS) {
  test(`${name} answers alike through import, require and promises`, async () => {
    assert.equal(createRequire(import.meta.url)('..')[name], imported);
    check(imported(input));
    assert.deepEqual(await promises[name](input), imported(input));
  });
}

test('a refusal is a KairosError with its findings', async () => {
  const input = { source: misspelt, ...quarter, lang: 'en' };
  const isExpected = (error) => {
    assert.ok(error instanceof KairosError && error instanceof Error);
    assert.deepEqual([error.name, error.kind], ['KairosError', 'static']);
    const [{ line, column, fix, message }] = error.diagnostics;
    assert.deepEqual({ line, column, fix }, { line: 4, column: 18, fix: 'monthEnd |> roll(Preceding, on: weekdays)' });
    return error.message.includes(message);
  };
  assert.throws(() => list(input), isExpected);
  await assert.rejects(promises.list(input), isExpected);
  assert.throws(() => reference({ word: 'nonsense' }), { name: 'KairosError', kind: 'usage' });
});

test('validate returns its findings, and does not throw', () => {
  assert.equal(validate({ source: misspelt, tz }).diagnostics[0].kind, 'static');
  assert.equal(validate().diagnostics[0].kind, 'usage');
});

test("the server's limit on a range does not apply", () => {
  assert.equal(list({ source, from: '2000-01-01', to: '2100-01-01', tz }).results[0].dates.length, 1200);
});

test("an aborted promise rejects with the signal's reason", async () => {
  const controller = new AbortController();
  const report = promises.list({ source, ...quarter }, { signal: controller.signal });
  controller.abort(new Error('no longer wanted'));
  await assert.rejects(report, /no longer wanted/);
});

test('it works in several worker threads at once', async () => {
  const script = `
    const { parentPort, workerData: { bin, input } } = require('node:worker_threads');
    const { list, promises } = require(bin);
    promises.list(input).then((report) => parentPort.postMessage([list(input), report]));`;
  const input = { source, ...quarter };
  const workers = [1, 2, 3].map(() => new Worker(script, { eval: true, workerData: { bin, input } }));
  for (const [reports] of await Promise.all(workers.map((worker) => once(worker, 'message')))) {
    assert.deepEqual(reports, [list(input), list(input)]);
  }
});

test('requiring it starts no server and loads no SDK', () => {
  const script = `require('./').reference({ word: 'roll' }); console.log(JSON.stringify([process.stdin.listenerCount('data'), Object.keys(require.cache)]))`;
  const [listeners, loaded] = JSON.parse(node(['-e', script], { cwd: root }).stdout);
  assert.equal(listeners, 0);
  assert.deepEqual(loaded.filter((file) => /modelcontextprotocol|[\\/]mcp\.js$/.test(file)), []);
});

test('without an addon for the platform, the message says what to do', (t) => {
  const copy = folderWith(t);
  for (const path of ['index.js', 'package.json', 'server']) cpSync(join(root, path), join(copy, path), { recursive: true });
  const { status, stdout, stderr } = node([join(copy, 'index.js')]);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
  assert.match(stderr, /--include=optional.*install Rust/s);
});
