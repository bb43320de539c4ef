// index.d.ts, as a consumer's compiler sees it.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import kairos from '../index.js';
import { typeDeclarations } from '../scripts/types.mjs';
import { folderWith, lastWeekday, misspelt, monthEnd, node, quarter, root, schedule, tz } from './helpers.mjs';

/** Compiles the text as an ES module and as CommonJS. */
function assertCompiles(t, text) {
  const compilerOptions = { strict: true, exactOptionalPropertyTypes: true, noEmit: true, module: 'nodenext', types: [] };
  const project = folderWith(t, { 'tsconfig.json': JSON.stringify({ compilerOptions }), 'consumer.mts': text, 'consumer.cts': text });
  for (const file of ['package.json', 'index.d.ts']) cpSync(join(root, file), join(project, 'node_modules/kairos-lang-mcp', file));
  const { status, stdout, stderr } = node([join(root, 'node_modules/typescript/bin/tsc'), '--project', project]);
  assert.equal(status, 0, stdout + stderr);
}

test('index.d.ts is what `npm run types` makes', async () => {
  assert.equal(readFileSync(join(root, 'index.d.ts'), 'utf8'), await typeDeclarations());
});

test('right uses compile, and wrong ones do not', (t) =>
  assertCompiles(t, `
    import { KairosError, exportAs, holidays, list, next, promises, validate, why, type Finding } from 'kairos-lang-mcp';
    const call = { source: 'monthEnd', from: '2027-01-01', to: '2028-01-01', tz: 'UTC' };
    const table = { covering: '2027..2027', asof: '2027-01-01' };

    const dates: string[] = list({ ...call, supply: { closed: { ...table, dates: ['2027-01-01'] } } }).results[0].dates;
    const found: Promise<number> = promises.next(call, { signal: AbortSignal.timeout(100) }).then((report) => report.found);
    const premise: string = holidays({ calendar: 'JP' }).premise;
    const code: string = holidays().calendars[0].code;
    const verdict = validate(call);
    const count: number = verdict.ok ? verdict.expressions : 0;
    const findings = (error: unknown): Finding[] => (error instanceof KairosError ? error.diagnostics : []);

    // @ts-expect-error tz is required
    next({ source: 'monthEnd' });
    // @ts-expect-error the key is horizonYears
    next({ source: 'monthEnd', tz: 'UTC', horizon: 5 });
    // @ts-expect-error there are two languages
    list({ ...call, lang: 'fr' });
    // @ts-expect-error a table has dates or instants, not both
    list({ ...call, supply: { closed: { ...table, dates: [], instants: [] } } });
    // @ts-expect-error there is no such format
    exportAs({ ...call, format: 'pdf' });
    // @ts-expect-error only next reports what it found
    list(call).found;
    // @ts-expect-error the count is there only when ok
    verdict.expressions.toFixed();
    // @ts-expect-error there may be no next point
    why({ source: 'monthEnd', date: '2027-01-01', tz: 'UTC' }).next.length;
    // @ts-expect-error only promises take a signal
    list(call, { signal: AbortSignal.abort() });
  `));

// The compiler refuses a literal with a key too few or too many, so the types cannot drift from the addon.
test('real answers have exactly the declared shapes', (t) => {
  const withTables = schedule(`closed = [2027-02-26] covering: 2027-01-01..2027-02-28
    rota = day cycle [On, Off] anchor: 2027-01-04
    (weekdays \\ closed) |> within(month) |> last
    weekdays |> within(month) |> first |> filter(d => rota(d) == On)
    everyInstant |> strideBy(1000h, from: 2027-01-01)
    ([2027-01-05T09:00] covering: ..) | ([2027-01-06] covering: ..)`);
  const uncovered = schedule('[2027-01-05] covering: 2027-01-01..2027-01-31');
  const answers = [
    ['list', { source: withTables, explain: true, ...quarter }],
    ['next', { source: lastWeekday, tz }],
    ['list', { source: withTables, brief: true, explain: true, ...quarter }, 'Brief'],
    ['validate', { source: lastWeekday, tz }],
    ['validate', { source: misspelt, tz }],
    ['validate', {}],
    ['holidays', { calendar: 'JP' }, 'Holidays'],
    ['holidays', {}, 'Calendars'],
    ['convert', { input: '0 9 1 * MON', tz }],
    ['why', { source: uncovered, date: '2027-02-05', tz }],
    ['diff', { before: monthEnd, after: uncovered, ...quarter }],
    ['diff', { before: monthEnd, after: lastWeekday, ...quarter }],
    ['exportAs', { source: uncovered, format: 'tsv', ...quarter }],
  ].map(([call, input, type]) => `(${JSON.stringify(kairos[call](input))}) satisfies ${type ? `kairos.${type}` : `ReturnType<typeof kairos.${call}>`};`);
  assertCompiles(t, [`import type * as kairos from 'kairos-lang-mcp';`, ...answers].join('\n'));
});
