// A law: where a built-in calendar turns out otherwise in a period that it doubts, each date that changes was annotated.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { list } from '../index.js';

const STAGES = [
  'within(month) |> last', 'within(week) |> first', 'within(month) |> nth(20)', 'snapTo(week)', 'advance(3, unit: day)',
  'roll(Following, on: open)', 'roll(Preceding, on: open)', 'roll(Modified(Following, month), on: open)',
  'roll(Following, on: open) |> shift(4, unit: open)', 'roll(Preceding, on: open) |> shift(-7, unit: open)',
  'stride(3, from: 2027-08-02)', 'take(9, from: 2027-08-20)', 'takeLast(30, until: 2028-01-20)', 'at(T09:00) |> snapTo(day)',
  'filter(d => coincides(open, day, d))', 'filter(d => not coincides(everyDay \\ open, week, d))', 'filter(on: open)',
  'segmentBy(open, edges: drop, empties: keep) |> last',
];
const HEADS = ['open', 'everyDay', 'monthEnd', '(everyDay \\ open)'];
const OUTCOMES = [
  ['GB', 'bizDay \\ ([2027-08-30] covering: ..)'],
  ['CN', '(bizDay \\ ([2028-01-04..2028-01-06, 2028-01-31] covering: ..)) | ([2028-01-01, 2028-01-09] covering: ..)'],
];
const range = { from: '2027-08-01', to: '2028-03-01', tz: 'UTC' };

let seed = 1;
const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];

test('a date that changes with a doubted day is annotated', () => {
  for (let round = 0; round < Number(process.env.ROUNDS ?? 150); round++) {
    const [calendar, outcome] = pick(OUTCOMES);
    const body = [pick(HEADS), ...Array.from({ length: pick([1, 2, 3]) }, () => pick(STAGES))].join(' |> ');
    const answer = (open) => list({ ...range, source: `premise { calendar: "${calendar}"; tz: "UTC" }\nopen = ${open}\n${body}` }).results[0];
    const known = answer('bizDay');
    const actual = answer(outcome).points;
    const changed = [...known.points, ...actual].filter((point) => known.points.includes(point) !== actual.includes(point));
    const isSilent = (point) => !known.annotations.some(({ fromMs, toMs }) => fromMs <= point && point < toMs);
    assert.deepEqual(changed.filter(isSilent).map((point) => new Date(point)), [], `${calendar}: ${body}`);
  }
});
