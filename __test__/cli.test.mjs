// The command line.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { list } from '../index.js';
import { bin, folderWith, lastWeekday, lastWeekdays, misspelt, monthEnd, node, quarter, root, schedule, tz } from './helpers.mjs';

const RANGE = `--from ${quarter.from} --to ${quarter.to} --tz ${tz}`;
const ESCAPE = '\u001b[';

function kairos(line, { env, ...options } = {}) {
  const { status, stdout, stderr } = node([bin, ...line.split(' ')], { env: { KAIROS_LANG: 'en', ...env }, ...options });
  return { status, stdout, stderr };
}
const printed = (...lines) => ({ status: 0, stdout: lines.map((line) => `${line}\n`).join(''), stderr: '' });
const withoutComments = (stdout) => stdout.trim().split('\n').filter((line) => !line.startsWith('#'));

test('a file alone means list', (t) => {
  const cwd = folderWith(t, { 'pay.kairos': lastWeekday, 'pay.txt': lastWeekday });
  for (const line of [`pay.kairos ${RANGE}`, `${RANGE} pay.kairos`, `pay.txt ${RANGE}`, `${RANGE} -`]) {
    assert.deepEqual(kairos(line, { cwd, input: lastWeekday }), printed(...lastWeekdays));
  }
});

test('list prints a date on each line, from a file or standard input', (t) => {
  assert.deepEqual(kairos(`list ${RANGE} a.kairos`, { cwd: folderWith(t, { 'a.kairos': lastWeekday }) }), printed(...lastWeekdays));
  assert.deepEqual(kairos(`list ${RANGE} -`, { input: lastWeekday }), printed(...lastWeekdays));
});

test('every other line begins with #', () => {
  const { stdout } = kairos(`list ${RANGE} --explain -`, { input: schedule('[2027-01-05] covering: 2027-01-01..2027-01-31') });
  assert.deepEqual(withoutComments(stdout), ['2027-01-05']);
  assert.match(stdout, /^# ⚠ /m);
  assert.match(stdout, /^# explain: /m);
});

test("list defaults to one year from today, in the machine's zone", () => {
  const today = () => new Date().toLocaleDateString('sv', { timeZone: 'Pacific/Auckland' });
  const [earlier, { stdout }, later] = [today(), kairos('list --json -', { input: monthEnd, env: { TZ: 'Pacific/Auckland' } }), today()];
  const report = JSON.parse(stdout);
  assert.equal(report.tz, 'Pacific/Auckland');
  assert.ok([earlier, later].includes(report.from));
  assert.equal(parseInt(report.to), parseInt(report.from) + 1);
});

test('--json prints the report, or the error object', () => {
  assert.deepEqual(JSON.parse(kairos(`list ${RANGE} --json -`, { input: lastWeekday }).stdout), list({ source: lastWeekday, ...quarter }));
  const { status, stdout, stderr } = kairos(`list ${RANGE} --json -`, { input: misspelt });
  assert.deepEqual([status, JSON.parse(stdout).error.kind, stderr], [1, 'static', '']);
});

test('--supply reads the data of external() from a file', (t) => {
  const cwd = folderWith(t, { 'data.json': JSON.stringify({ closed: { dates: ['2027-02-10'], covering: '2027..2027', asof: '2027-01-05' } }) });
  const input = `premise Shop { calendar-system: Gregorian; tz: "${tz}"; closed = external(kind: dates, source: "db") }\n@Shop\nclosed`;
  assert.deepEqual(withoutComments(kairos(`list ${RANGE} --supply data.json -`, { cwd, input }).stdout), ['2027-02-10']);
});

test('next exits with 2 when it finds too few', () => {
  assert.deepEqual(kairos(`next -n 3 --from 2027-01-01 --tz ${tz} -`, { input: lastWeekday }), printed(...lastWeekdays));
  const { status, stdout } = kairos(`next -n 13 --horizon 1 --from 2027-01-01 --tz ${tz} -`, { input: monthEnd });
  assert.deepEqual([status, withoutComments(stdout).length], [2, 12]);
});

test('an error goes to standard error, and exits with 1', () => {
  for (const [line, mention] of [['list -', 'Preceding'], ['list missing.kairos', 'missing.kairos'], ['list --form x -', '--form'], ['lsit', 'lsit']]) {
    const { status, stdout, stderr } = kairos(line, { input: misspelt });
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.ok(stderr.includes(mention), stderr);
  }
});

test('validate checks every file, and names file:line:column', (t) => {
  const cwd = folderWith(t, { 'bad.kairos': misspelt, 'good.kairos': lastWeekday });
  assert.deepEqual(kairos('validate good.kairos', { cwd }), printed('# good.kairos: ok'));

  const { status, stdout } = kairos('validate bad.kairos missing.kairos good.kairos', { cwd });
  assert.equal(status, 1);
  assert.deepEqual(stdout.match(/^\S+:\d+:\d+:|^# .*/gm), ['bad.kairos:4:18:', 'missing.kairos:1:1:', '# good.kairos: ok']);

  const verdicts = kairos('validate --json bad.kairos good.kairos', { cwd }).stdout.trim().split('\n').map((line) => JSON.parse(line));
  assert.deepEqual(verdicts.map(({ file, ok }) => [file, ok]), [['bad.kairos', false], ['good.kairos', true]]);
});

test('reference prints a page, or the index', () => {
  assert.equal(kairos('reference roll --lang ja').stdout, readFileSync(join(root, 'reference/ja/roll.md'), 'utf8'));
  assert.equal(kairos('reference').stdout, readFileSync(join(root, 'reference/en/README.md'), 'utf8'));
});

test('why, diff, holidays and convert are commands too', (t) => {
  const cwd = folderWith(t, { old: monthEnd, new: lastWeekday });
  assert.deepEqual(withoutComments(kairos(`why --date 2027-01-29 --tz ${tz} new`, { cwd }).stdout), ['2027-01-29']);
  assert.deepEqual(kairos(`diff ${RANGE} old new`, { cwd }), printed('~ 2027-01-31 → 2027-01-29', '~ 2027-02-28 → 2027-02-26'));
  assert.match(kairos('holidays --from 2027-01-01 --to 2027-01-02 JP').stdout, /^2027-01-01\tNew Year/m);
  const converted = kairos(`convert --tz ${tz} -`, { input: '0 9 1 2 *' }).stdout;
  assert.deepEqual(kairos(`list ${RANGE} -`, { input: converted }), printed('2027-02-01T09:00'));
});

test('--help and --version', () => {
  assert.match(kairos('--help').stdout, /^ +why .*--date D FILE$/m);
  assert.deepEqual(kairos('--version'), printed(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version));
});

test('a pipe gets no colour', () => {
  assert.ok(!kairos('validate -', { input: misspelt }).stdout.includes(ESCAPE));
  assert.ok(!kairos('list -', { input: misspelt }).stderr.includes(ESCAPE));
});

test('a reader that stops early is no failure', async () => {
  const child = spawn(process.execPath, [bin, 'list', ...RANGE.split(' '), '-']);
  child.stdin.end(schedule('everyInstant |> strideBy(1m, from: 2027-01-01)'));
  child.stdout.once('data', () => child.stdout.destroy());
  assert.deepEqual(await Promise.all([once(child, 'exit'), text(child.stderr)]), [[0, null], '']);
});

test('nobody reading standard error is no failure', async () => {
  const child = spawn(process.execPath, [bin, 'list', '--from', '2027-01-02', '--to', '2027-01-03', '--tz', tz, '-']);
  child.stderr.destroy();
  // The range has no point, so there is a warning.
  child.stdin.end(lastWeekday);
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

// util-linux's `script` lends a terminal. Other systems' take other flags.
const skip = !spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux') && "needs util-linux's script";

function onTerminal(line, { cwd, env } = {}) {
  const settings = { PATH: process.env.PATH, TERM: 'xterm-256color', KAIROS_LANG: 'en', NODE: process.execPath, BIN: bin, ...env };
  return spawn('script', ['-qec', `"$NODE" "$BIN" ${line}`, '/dev/null'], { cwd, env: settings, timeout: 30_000 });
}

test('a terminal gets colour, unless NO_COLOR is set', { skip }, async (t) => {
  const cwd = folderWith(t, { 'bad.kairos': misspelt });
  assert.ok((await text(onTerminal('validate bad.kairos', { cwd }).stdout)).includes(ESCAPE));
  assert.ok(!(await text(onTerminal('validate bad.kairos', { cwd, env: { NO_COLOR: '1' } }).stdout)).includes(ESCAPE));
});

test('started by hand, the server says on standard error what it is waiting for', { skip }, async () => {
  const terminal = onTerminal('>/dev/null');
  terminal.stdout.once('readable', () => terminal.stdin.end('\u0004'));
  assert.match(await text(terminal.stdout), /waiting for an MCP client/);
});

test('a file that is not UTF-8 is refused as such', (t) => {
  const shiftJis = Buffer.concat([Buffer.from(`${lastWeekday}# `), Buffer.from([0x8c, 0x8e, 0x96, 0x96])]);
  const { status, stderr } = kairos('list a.kairos', { cwd: folderWith(t, { 'a.kairos': shiftJis }) });
  assert.equal(status, 1);
  assert.match(stderr, /a\.kairos.*UTF-8/);
});
