// Compares day starts and `at` with Python's zoneinfo, in every zone, around every change of offset from 1900 to 2100.
//
//   node scripts/check-zones.mjs [PYTHON]
//
// PYTHON (python3 by default) needs the `tzdata` package, of the IANA release that the addon embeds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** @typedef {{from: string, to: string, expected: Record<string, number[]>}} Case Seconds, for each expression. */

const require = createRequire(import.meta.url);
const { list } = require('..');
const { ianaRelease } = require('../dist/kairos.node').about();

const counts = { zones: 0, transitions: 0, comparisons: 0, instants: 0, differences: 0 };

/**
 * @param {string} zone
 * @param {Case} expectation
 */
function compare(zone, { from, to, expected }) {
  const source = [`premise P { calendar-system: Gregorian; tz: "${zone}"; wkst: Mon }`, '@P', ...Object.keys(expected)].join('\n');
  const { results } = list({ source, from, to, tz: 'UTC', lang: 'en' });
  Object.entries(expected).forEach(([expression, seconds], index) => {
    const [ours, theirs] = [results[index].points, seconds.map((second) => second * 1000)];
    counts.comparisons += 1;
    counts.instants += theirs.length;
    if (ours.join() === theirs.join()) return;
    counts.differences += 1;
    console.log(`${zone} ${from}..${to} ${expression}\n  ours     ${written(ours)}\n  zoneinfo ${written(theirs)}`);
  });
}

/** @param {number[]} points */
function written(points) {
  return points.map((point) => new Date(point).toISOString()).join(' ');
}

const oracle = spawn(process.argv[2] ?? 'python3', [fileURLToPath(new URL('zones-oracle.py', import.meta.url))], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const closed = once(oracle, 'close');

for await (const line of createInterface({ input: oracle.stdout })) {
  /** @type {{release: string} | {zone: string, transitions: number, cases: Case[]}} */
  const record = JSON.parse(line);
  if ('zone' in record) {
    counts.zones += 1;
    counts.transitions += record.transitions;
    for (const expectation of record.cases) compare(record.zone, expectation);
  } else if (record.release !== ianaRelease) {
    console.error(`The addon has IANA ${ianaRelease}, but Python's tzdata has ${record.release}. Install the same release.`);
    oracle.kill();
    process.exit(2);
  }
}

const [status] = await closed;
if (status !== 0 || counts.zones === 0) {
  console.error('The oracle did not finish. It needs Python 3.9 or later and the tzdata package.');
  process.exit(2);
}
console.log(`IANA ${ianaRelease}: ${Object.entries(counts).map(([name, count]) => `${count} ${name}`).join(', ')}`);
process.exitCode = counts.differences === 0 ? 0 : 1;
