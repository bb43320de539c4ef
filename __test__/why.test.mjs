import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';

const { diff, list, why } = createRequire(import.meta.url)('..');

const tz = 'Asia/Tokyo';
const MONTH_END = 'monthEnd |> roll(Preceding, on: bizDay)';

/** The expression is on line 6. */
const define = (expression) => `premise P { calendar-system: Gregorian; tz: "${tz}"; wkst: Mon }
@P
closed = [2026-03-20, 2026-03-31] covering: 2026..2026
weekdays = everyDay |> filter(d => weekday(d) in [Mon, Tue, Wed, Thu, Fri])
bizDay = weekdays \\ closed
${expression}`;

const ask = (expression, date, lang = 'en') => why({ source: define(expression), date, tz, lang });
const story = (...question) => ask(...question).steps.map(({ text }) => text).join('\n');
const compare = (before, after, from, to) => diff({ before: define(before), after: define(after), from, to, tz });

test('why follows a month end through a closed day to the day before', () => {
  const { steps, ...answer } = ask(MONTH_END, '2026-03-30');
  assert.deepEqual(answer, { fires: true, dates: ['2026-03-30'], previous: '2026-02-27', next: '2026-04-30', annotations: [], warnings: [] });
  assert.deepEqual(steps[0], { line: 6, stage: 'monthEnd', text: "2026-03-31 is the month's last day." });
  assert.equal(steps.find(({ text }) => text === '2026-03-31 is in `closed`, so it is not in `bizDay`.')?.line, 5);
  assert.equal(steps.at(-1).text, '`roll(Preceding, on: bizDay)` moved 2026-03-31 to 2026-03-30.');
});

test('why not says where the point went', () => {
  const { fires, dates, previous, steps } = ask(MONTH_END, '2026-03-31');
  assert.deepEqual({ fires, dates, previous }, { fires: false, dates: [], previous: '2026-03-30' });
  assert.match(steps.at(-1).text, /moved 2026-03-31 to 2026-03-30/);
});

test('why speaks Japanese', () => {
  assert.match(story(MONTH_END, '2026-03-30', 'ja'), /^2026-03-31 は月の最終日です。/);
});

test('why not names the clause that failed', () => {
  const fridayThe13th = 'everyDay |> filter(d => weekday(d) == Fri and dayNo(d) == 13)';
  assert.match(story(fridayThe13th, '2026-03-06'), /`dayNo\(d\) == 13` does not hold for 2026-03-06/);
});

test('why not names the point that a selector picked instead', () => {
  assert.match(story('bizDay |> within(month) |> last', '2026-03-27'), /`last` picks 2026-03-30, not 2026-03-27/);
});

test('why says when the data does not cover the date', () => {
  const { annotations, steps } = ask(MONTH_END, '2027-03-31');
  assert.deepEqual(annotations.map(({ source }) => source), ['closed']);
  assert.match(steps.at(-1).text, /`closed`, which covers only 2026-01-01\.\.2026-12-31/);
});

test('a lone point has no neighbours', () => {
  const { fires, previous, next } = ask('[2026-03-10] covering: ..', '2026-03-10');
  assert.deepEqual([fires, previous, next], [true, null, null]);
});

test('why agrees with list on every day of a month', () => {
  const source = define('bizDay |> stride(3, from: 2026-01-05) |> shift(-2, unit: bizDay) |> at(T09:00)');
  const march = Array.from({ length: 31 }, (_, index) => `2026-03-${String(index + 1).padStart(2, '0')}`);
  const firing = march.filter((date) => why({ source, date, tz }).fires).map((date) => `${date}T09:00`);
  assert.equal(firing.length, 7);
  assert.deepEqual(firing, list({ source, from: '2026-03-01', to: '2026-04-01', tz }).results[0].dates);
});

test('diff pairs a point that leaves with one that arrives', () => {
  assert.deepEqual(compare('monthEnd', MONTH_END, '2026-03-01', '2026-05-01'), {
    same: false, added: [], removed: [], moved: [{ from: '2026-03-31', to: '2026-03-30' }], annotations: [], warnings: [],
  });
});

test('diff lists points that have no partner as removed or added', () => {
  assert.deepEqual(compare('weekdays', 'bizDay', '2026-03-01', '2026-04-01').removed, ['2026-03-20', '2026-03-31']);
  assert.deepEqual(compare('bizDay', 'weekdays', '2026-03-01', '2026-04-01').added, ['2026-03-20', '2026-03-31']);
});

test('same speaks only of the range', () => {
  assert.equal(compare('monthEnd', MONTH_END, '2026-04-01', '2026-05-01').same, true);
  assert.equal(compare('monthEnd', MONTH_END, '2026-04-01', '2026-06-01').same, false);
});

test('diff says which side an annotation is from', () => {
  const sides = (before, after) => compare(before, after, '2027-01-01', '2027-02-01').annotations.map(({ side }) => side);
  assert.deepEqual(sides('weekdays', 'bizDay'), ['after']);
  assert.deepEqual(sides('bizDay', MONTH_END), ['before', 'after']);
});
