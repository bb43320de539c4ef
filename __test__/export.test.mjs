// Exports are read back with parsers that share no code with ours.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import ICAL from 'ical.js';

const { exportAs, holidays, list } = createRequire(import.meta.url)('..');

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const read = (name) => readFileSync(path(name), 'utf8').replaceAll('\r\n', '\n');

const call = (body, tz = 'Asia/Tokyo') => ({
  source: `premise P { calendar-system: Gregorian; tz: "${tz}"; wkst: Mon }\n@P\n${body}`,
  from: '2027-01-01',
  to: '2027-04-01',
  tz,
  lang: 'en',
});
const exported = (format, input, more) => exportAs({ ...input, format, ...more }).text;

const monthEnds = call('monthEnd');
const acrossClockChange = call('everyDay |> at(T09:00)', 'America/New_York');
const uncoveredMarch = call('closed = [2027-01-31] covering: 2027-01-01..2027-02-28\nmonthEnd \\ closed');
const MARCH_NOTE = 'out of coverage 2027-03-01..2027-04-01 (closed covering 2027-01-01..2027-02-28)';

/** One point, whose label is any text at all. */
const labelled = (label) => ({ ...call(`tag = day cycle ["${label}"] anchor: 2027-01-01\nyearStart`), label: 'tag' });

const calendarOf = (text) => new ICAL.Component(ICAL.parse(text));
const eventsOf = (text) => calendarOf(text).getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));
const millis = (time) => time.toUnixTime() * 1000;
const propertyNames = (component) => [
  component.name,
  component.getAllProperties().map(({ name }) => name),
  component.getAllSubcomponents().map(propertyNames),
];

test('ics: days are all-day events', () => {
  const starts = eventsOf(exported('ics', monthEnds)).map(({ startDate }) => [startDate.isDate, startDate.toString()]);
  assert.deepEqual(starts, [[true, '2027-01-31'], [true, '2027-02-28'], [true, '2027-03-31']]);
});

test('ics: timed points keep their instants across a change of clocks', () => {
  const events = eventsOf(exported('ics', acrossClockChange));
  assert.deepEqual(events.map(({ startDate }) => millis(startDate)), list(acrossClockChange).results[0].points);
  assert.deepEqual(events.map(({ duration }) => duration.toSeconds()), Array(90).fill(15 * 60));
});

test('ics: midnight in a stream of hours is not an all-day event', () => {
  const [first] = eventsOf(exported('ics', call('everyInstant |> strideBy(12h, from: 2027-01-01)')));
  assert.equal(first.startDate.toString(), '2026-12-31T15:00:00Z');
});

const uids = (input, more) => eventsOf(exported('ics', input, more)).map(({ uid }) => uid);
const payroll = (holidays, covering = '2027..2027') => call(`closed = [${holidays}] covering: ${covering}\ndue = monthStart \\ closed\ndue`);

test('ics: a point has the same UID in every range, whatever the comments', () => {
  assert.deepEqual(uids(call('monthEnd # closing'), { from: '2027-02-01', to: '2027-06-01' }).slice(0, 2), uids(monthEnds).slice(1));
});

test('ics: different schedules and titles share no UID', () => {
  const all = [
    uids(call('due = monthStart\ndue')),
    uids(call('due = monthStart | monthEnd\ndue')),
    uids(payroll('2027-01-02')),
    uids(payroll('2027-01-03')),
    uids(payroll('2027-01-02'), { title: 'London' }),
    uids(payroll('2027-01-02'), { title: 'Glasgow' }),
    ...['GB-ENG', 'GB-SCT'].map((code) => uids({ ...monthEnds, source: `premise { calendar: "${code}" }\nbizDay` }, { title: 'Pay' })),
  ].flat();
  assert.equal(new Set(all).size, all.length);
});

test('ics: a titled schedule keeps its UIDs when its table grows, in a later sequence', () => {
  const written = (to) => ({ ...monthEnds, source: `${holidays({ calendar: 'JP', from: '2027-01-01', to }).premise}bizDay` });
  for (const pair of [[payroll('2027-01-02'), payroll('2027-01-02, 2028-01-03', '2027..2028')], [written('2028-01-01'), written('2030-01-01')]]) {
    const [before, after] = pair.map((input) => eventsOf(exported('ics', input, { title: 'Pay' })));
    assert.deepEqual(after.map(({ uid }) => uid), before.map(({ uid }) => uid));
    assert.ok(after[0].sequence > before[0].sequence);
  }
});

test('ics: a time at midnight is a time', () => {
  assert.equal(eventsOf(exported('ics', call('monthEnd |> at(T00:00)')))[0].startDate.toString(), '2027-01-30T15:00:00Z');
});

test("ics: a year of business days is small, and is not named after its calendar's heading", () => {
  for (const lang of ['en', 'ja']) {
    const source = `${holidays({ calendar: 'JP', from: '2027-01-01', to: '2028-01-01', lang }).premise}bizDay`;
    const text = exported('ics', { ...monthEnds, source, to: '2028-01-01' });
    assert.ok(Buffer.byteLength(text) < 60_000);
    assert.equal(eventsOf(text)[0].summary, 'bizDay');
  }
});

test('ics: duration and alarm', () => {
  const shape = (input, more) => {
    const [event] = eventsOf(exported('ics', input, more));
    return [`${event.duration}`, ...event.component.getAllSubcomponents('valarm').map((alarm) => `${alarm.getFirstPropertyValue('trigger')}`)];
  };
  assert.deepEqual(shape(acrossClockChange, { duration: '90m', alarm: '10m' }), ['PT1H30M', '-PT10M']);
  assert.deepEqual(shape(acrossClockChange, { alarm: 'none' }), ['PT15M']);
  assert.deepEqual(shape(monthEnds, { duration: '2d', alarm: '1d' }), ['P2D', '-P1D']);
});

test('ics: an event has a label only where one is asked for', () => {
  const rota = call('onCall = day cycle [Ann, Bo] anchor: 2027-01-01\nyearStart |> filter(d => onCall(d) == Ann)');
  assert.deepEqual([{}, { label: 'onCall' }].map((more) => eventsOf(exported('ics', rota, { title: 'Duty', ...more }))[0].summary), ['Duty', 'Duty · Ann']);
});

test('ics: calcurse imports every event', { skip: spawnSync('calcurse', ['--version']).status !== 0 }, (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'kairos-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [input, counts] of [[acrossClockChange, '90 apps / 0 events'], [uncoveredMarch, '0 apps / 3 events']]) {
    writeFileSync(join(folder, 'in.ics'), exported('ics', input, { title: '締め; a, b' }));
    const report = execFileSync('calcurse', ['-D', folder, '-C', folder, '-i', join(folder, 'in.ics')], { encoding: 'utf8' });
    assert.ok(report.includes(`${counts} / 0 todos / 0 skipped`), report);
  }
});

test('ics: a long Japanese title is folded between characters', () => {
  const title = '月末の締め処理📅、請求書の発行; 入金, 確認\\'.repeat(6);
  const text = exported('ics', monthEnds, { title });
  assert.equal(eventsOf(text)[0].summary, title);
  assert.deepEqual(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75), []);
});

test('ics: a title adds no property or event', () => {
  const title = 'Pay\r\nATTENDEE:mailto:a@example.com\nEND:VEVENT\rBEGIN:VEVENT';
  const text = exported('ics', acrossClockChange, { title });
  assert.deepEqual(propertyNames(calendarOf(text)), propertyNames(calendarOf(exported('ics', acrossClockChange))));
  assert.equal(eventsOf(text)[0].summary, 'Pay  ATTENDEE:mailto:a@example.com END:VEVENT BEGIN:VEVENT');
});

test('ics: a label adds no property', () => {
  const text = exported('ics', labelled('a;b,c\u2028URL:x\u0085END:VEVENT'));
  assert.deepEqual(propertyNames(calendarOf(text)), propertyNames(calendarOf(exported('ics', labelled('a')))));
  assert.equal(eventsOf(text)[0].summary.split(' · ')[1], 'a;b,c URL:x END:VEVENT');
});

test('ics: an uncovered span is an event of its own', () => {
  const { summary, startDate, endDate } = eventsOf(exported('ics', uncoveredMarch)).at(-1);
  assert.deepEqual([summary, `${startDate}`, `${endDate}`], [`⚠ ${MARCH_NOTE}`, '2027-03-01', '2027-04-01']);
});

/** Runs `list --ics-series`, and expands its one event. */
function occurrences({ source, from, to, tz }) {
  const args = [path('index.js'), 'list', '--ics-series', '--from', from, '--to', to, '--tz', tz, '-'];
  const events = eventsOf(execFileSync(process.execPath, args, { input: source, encoding: 'utf8' }));
  assert.equal(events.length, 1);
  // RFC 5545 makes DTSTART the first occurrence, but without an RRULE ical.js iterates over the RDATEs alone.
  const [iterator, times] = [events[0].iterator(), [events[0].startDate]];
  for (let time = iterator.next(); time; time = iterator.next()) {
    if (time.compare(times[0]) !== 0) times.push(time);
  }
  return times;
}

test('--ics-series expands to the same instants', () => {
  assert.deepEqual(occurrences(acrossClockChange).map(millis), list(acrossClockChange).results[0].points);
});

test('--ics-series expands to the same days', () => {
  assert.deepEqual(occurrences(monthEnds).map(String), ['2027-01-31', '2027-02-28', '2027-03-31']);
});

for (const [format, dialect] of [['csv', { bom: true }], ['tsv', { delimiter: '\t' }]]) {
  const rows = (input, more) => parse(exported(format, input, more), { columns: true, ...dialect });

  test(`${format}: a row for each point`, () => {
    const input = call('[2027-01-05, 2027-02-05] covering: .. |> at(T09:30)');
    const { source, uid, points } = list(input).results[0];
    assert.deepEqual(rows(input), ['2027-01-05', '2027-02-05'].map((date, index) => (
      { expr: '1', source, uid, date, time: '09:30', epoch_ms: String(points[index]), note: '', label: '' }
    )));
  });

  test(`${format}: a Japanese label with delimiters stays in its cell`, () => {
    assert.equal(rows(labelled('給料日,賞与\t支給'))[0].label, '給料日,賞与 支給');
  });

  test(`${format}: a label that starts like a formula gets an apostrophe`, () => {
    for (const label of ['=1+1', '+A1', '-A1', '@SUM(A1)', ' =1+1', '＝1+1']) assert.equal(rows(labelled(label))[0].label, `'${label}`);
    assert.equal(rows(labelled('-3'))[0].label, '-3');
  });

  test(`${format}: the note marks uncovered points, in the language asked for`, () => {
    assert.deepEqual(rows(uncoveredMarch).map(({ date, note }) => [date, note]), [['2027-02-28', ''], ['2027-03-31', MARCH_NOTE]]);
    assert.match(rows(uncoveredMarch, { lang: 'ja' })[1].note, /範囲外 2027-03-01/);
  });

  test(`${format}: an uncovered span with no points is still in the annotations`, () => {
    const input = { ...uncoveredMarch, from: '2027-03-01', to: '2027-03-15' };
    assert.deepEqual(rows(input), []);
    assert.deepEqual(exportAs({ ...input, format }).annotations.map(({ from, to }) => [from, to]), [['2027-03-01', '2027-03-15']]);
  });
}

test('csv starts with the byte-order mark that Excel needs', () => {
  assert.ok(exported('csv', monthEnds).startsWith('\uFEFFexpr,source,'));
});

test('calendar: firing days and uncovered days are marked', () => {
  const text = exported('calendar', uncoveredMarch);
  assert.deepEqual(text.match(/\d+\*\??/g), ['28*', '31*?']);
  assert.equal(text.match(/\d\*?\?/g).length, 31);
  assert.ok(text.includes(MARCH_NOTE));
});

test('calendar: a dense schedule shows a count for each day', () => {
  const quarterHours = call('everyInstant |> strideBy(15m, from: 2027-01-01)', 'America/New_York');
  const text = exported('calendar', quarterHours, { from: '2027-03-13', to: '2027-03-16' });
  assert.deepEqual(text.match(/\d+\(\d+\)/g), ['13(96)', '14(92)', '15(96)']);
});

test('svg: a title adds no markup', () => {
  const tags = (text) => text.match(/<[^>]*>/g);
  const text = exported('svg', monthEnds, { title: '</title><script>alert(1)</script>&' });
  assert.deepEqual(tags(text), tags(exported('svg', monthEnds)));
  assert.ok(text.includes('&lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt;&amp;'));
});

test('svg: supplied data adds no markup', () => {
  const source = 'premise P { calendar-system: Gregorian; tz: "UTC"; closed = external(kind: dates, source: "db") }\n@P\nclosed';
  const supply = { closed: { dates: ['2027-01-05'], covering: '2026..2027', asof: '<script>' } };
  const text = exported('svg', { source, supply, from: '2028-01-01', to: '2028-02-01', tz: 'UTC', lang: 'en' });
  assert.match(text, /asof &lt;script&gt;/);
  assert.doesNotMatch(text, /<script/);
});

// To redraw it:
//   node index.js export --format svg --from 2027-03-01 --to 2028-03-01 --tz Asia/Tokyo --lang en \
//     examples/month-end-japan.kairos > docs/month-end-japan.svg
test('svg: the picture in the docs is the current export', () => {
  const input = { source: read('examples/month-end-japan.kairos'), from: '2027-03-01', to: '2028-03-01', tz: 'Asia/Tokyo', lang: 'en' };
  assert.equal(read('docs/month-end-japan.svg'), exported('svg', input));
});
