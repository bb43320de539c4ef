import assert from 'node:assert/strict';
import { test } from 'node:test';
import { holidays, list, validate } from '../index.js';

const datesOf = (source, from, to, tz = 'UTC') => list({ source, from, to, tz }).results[0].dates;
const businessDays = (calendar, from, to) => datesOf(`${holidays({ calendar, from, to, tz: 'UTC' }).premise}bizDay`, from, to);
const withExternal = (call, member = '') =>
  `premise P { calendar-system: Gregorian; tz: "Asia/Tokyo"; wkst: Mon; ${member}\n  off = ${call}\n}\n@P\noff`;

test('a calendar has dates, names and what it covers', () => {
  const { premise, ...answer } = holidays({ calendar: 'jp', from: '2027-03-01', to: '2027-04-29' });
  assert.deepEqual(answer, {
    calendar: 'JP',
    dates: ['2027-03-21', '2027-03-22'],
    names: ['春分の日', '振替休日'],
    covering: '2027-03-01..2027-04-28',
    asof: answer.asof,
  });
  assert.match(premise, new RegExp(`asof: ${answer.asof}\n.*2027-03-21, # 春分の日`, 's'));
});

test('names are English, except for Japan in Japanese', () => {
  const name = (calendar, lang) => holidays({ calendar, lang, from: '2026-12-23', to: '2027-01-01' }).names[0];
  assert.deepEqual([name('XJPX', 'ja'), name('XJPX', 'en'), name('DE', 'ja')], ['銀行休業日', 'Bank Holiday', 'Christmas Day']);
});

test('an estimated date says so', () => {
  const { names } = holidays({ calendar: 'SG', from: `${holidays({ calendar: 'SG' }).covering.slice(-10, -6)}-01-01` });
  assert.ok(names.includes('Hari Raya Haji (estimated)') && names.includes('Deepavali (estimated)'), names.join());
});

test('a subdivision adds holidays to those of its country, and drops some', () => {
  const on = (calendar, date) => holidays({ calendar, from: '2026-01-01' }).dates.includes(date);
  assert.deepEqual([on('GB', '2026-08-31'), on('GB-ENG', '2026-08-31')], [false, true]);
  assert.deepEqual([on('US', '2026-10-12'), on('US-HI', '2026-10-12')], [true, false]);
});

test('the premise takes an expression straight after it', () => {
  const source = `${holidays({ calendar: 'XNYS', from: '2026-01-01' }).premise}monthStart |> roll(Following, on: bizDay)`;
  assert.deepEqual(datesOf(source, '2027-01-01', '2027-02-01', 'America/New_York'), ['2027-01-04']);
});

test('the premise serves as the calendar of another', () => {
  const own = 'premise Mine { calendar-system: Fiscal; calendar: JP; tz: "Asia/Tokyo"; wkst: Sun }\n@Mine\nbizDay';
  const source = holidays({ calendar: 'JP', from: '2027-01-01' }).premise + own;
  assert.deepEqual(datesOf(source, '2027-01-08', '2027-01-13', 'Asia/Tokyo'), ['2027-01-08', '2027-01-12']);
});

test('the weekend is that of the country at the time', () => {
  assert.deepEqual(businessDays('IL', '2026-01-08', '2026-01-12'), ['2026-01-08', '2026-01-11']);
  assert.deepEqual(businessDays('AE', '2021-12-26', '2022-01-10').map((date) => Number(date.slice(8))), [26, 27, 28, 29, 30, 3, 4, 5, 6, 7]);
  assert.deepEqual(businessDays('SA', '2013-06-26', '2013-07-07').map((date) => Number(date.slice(8))), [26, 30, 1, 2, 3, 4]);
});

test('an official working Sunday is a business day', () => {
  assert.deepEqual(businessDays('CN', '2025-01-25', '2025-02-06'), ['2025-01-26', '2025-01-27', '2025-02-05']);
  assert.deepEqual(businessDays('XSHG', '2025-01-25', '2025-02-06'), ['2025-01-27', '2025-02-05']);
});

test("the zone is the caller's, or else the place's own", () => {
  const premise = (input) => holidays({ ...input, lang: 'en' }).premise;
  assert.match(premise({ calendar: 'XCME' }), /tz: "America\/Chicago"/);
  assert.match(premise({ calendar: 'US' }), /several time zones.*\n {2}tz: "America\/New_York"/);
  assert.match(premise({ calendar: 'US-CA' }), /Gregorian\n {2}tz: "America\/Los_Angeles"/);
  assert.match(premise({ calendar: 'US', tz: 'America/Los_Angeles' }), /Gregorian\n {2}tz: "America\/Los_Angeles"/);
});

test('a range is cut to the data, and dates past the table are annotated', () => {
  const { asof, covering } = holidays({ calendar: 'JP' });
  const year = Number(asof.slice(0, 4));
  assert.equal(covering, `${year}-01-01..${year + 2}-12-31`);
  assert.equal(holidays({ calendar: 'JP', from: '1990-01-01', to: '2200-01-01' }).covering, '2000-01-01..2099-12-31');
  assert.equal(holidays({ calendar: 'JP', to: '2011-01-01' }).covering, '2010-01-01..2010-12-31');

  const source = `${holidays({ calendar: 'JP', from: '2027-06-01', to: '2027-07-01' }).premise}bizDay`;
  const annotations = (to) => list({ source, from: '2027-06-01', to, tz: 'Asia/Tokyo' }).results[0].annotations;
  assert.deepEqual([annotations('2027-07-01').length, annotations('2027-07-02').length], [0, 1]);
});

test('every calendar is listed briefly, and its premise validates and lists', () => {
  const { calendars } = holidays({});
  assert.ok(JSON.stringify(calendars).length < 25_000);
  const codes = calendars.flatMap(({ code, subdivisions = [] }) => [code, ...subdivisions]);
  assert.ok(['JP', 'US-CA', 'GB-ENG', 'XNYS'].every((code) => codes.includes(code)));
  for (const calendar of codes) {
    for (const input of [{ lang: 'ja' }, { lang: 'en', from: '2000-01-01' }]) {
      const { premise, dates, asof } = holidays({ calendar, ...input });
      const [, tz] = premise.match(/tz: "(.*)"/);
      const { diagnostics, warnings } = validate({ source: `${premise}bizDay`, tz });
      assert.deepEqual([...diagnostics, ...warnings], [], calendar);
      assert.ok(Buffer.byteLength(premise) < 32 * 1024, calendar);
      const listed = datesOf(`${premise}holidays`, input.from ?? `${asof.slice(0, 4)}-01-01`, '2100-01-01', tz);
      assert.deepEqual(listed.map((label) => label.slice(0, 10)), dates, calendar);
    }
  }
});

test('every calendar has the business days of its written-out premise, and is in doubt no later', () => {
  const range = { from: '2010-01-01', to: '2040-01-01', tz: 'UTC' };
  for (const calendar of holidays({}).calendars.flatMap(({ code, subdivisions = [] }) => [code, ...subdivisions])) {
    const { premise, covering } = holidays({ calendar, ...range });
    const closed = (opening) => list({ ...range, from: covering.slice(0, 10), source: `${opening}everyDay \\ bizDay` }).results[0];
    const named = closed(`premise { calendar: "${calendar}"; tz: "UTC" }\n`);
    const written = closed(premise);
    assert.deepEqual(named.points, written.points, calendar);
    assert.ok((named.annotations[0]?.fromMs ?? Infinity) <= (written.annotations[0]?.fromMs ?? Infinity), calendar);
  }
});

test('mistakes name their cause', () => {
  for (const [input, message] of [
    [{ calendar: 'Japan' }, /Did you mean "JP"/],
    [{ calendar: '日本' }, /Did you mean "JP"/],
    [{ calendar: 'United States' }, /Did you mean "US"/],
    [{ calendar: 'NYSE' }, /Did you mean "XNYS"/],
    [{ calendar: 'US-California' }, /Did you mean "US-CA"/],
    [{ calendar: 'UK-ENG' }, /Did you mean "GB-ENG"/],
    [{ calendar: 'GB-XX' }, /ENG, NIR, SCT, WLS/],
    [{ calendar: 'JP-13' }, /no subdivisions/],
    [{ calendar: 81 }, /`calendar` cannot be 81/],
    [{ country: 'JP' }, /no argument `country`/],
    [{ calendar: 'JP', from: '2100-01-01' }, /outside the holiday data of JP, which covers 2000-01-01/],
    [{ calendar: 'JP', to: '2000-01-01' }, /outside the holiday data/],
    [{ calendar: 'JP', from: '2027-01-01', to: '2027-01-01' }, /holds no day/],
  ]) {
    assert.throws(() => holidays({ ...input, lang: 'en' }), { kind: 'usage', message });
  }
  assert.throws(() => holidays({ calendar: 'JP', from: '2027-02-01', to: '2027-01-01', lang: 'en' }), /is before `from`/);
});

test('external reads the whole built-in table, unless one is supplied', () => {
  const call = { from: '2000-01-01', to: '2000-02-01', tz: 'Asia/Tokyo' };
  const source = withExternal('external(kind: dates, source: "holidays:jp")');
  const byMember = withExternal('external(kind: dates)', 'source: "holidays:JP"');
  const supply = { off: { dates: ['2000-01-05'], covering: '2000..2000', asof: '1999-12-01' } };
  assert.deepEqual(list({ ...call, source }).results[0].dates, ['2000-01-01', '2000-01-10']);
  assert.deepEqual(list({ ...call, source: byMember }).results[0].dates, ['2000-01-01', '2000-01-10']);
  assert.deepEqual(list({ ...call, source, supply }).results[0].dates, ['2000-01-05']);
  assert.equal(list({ ...call, source }).coverage[0].asof, holidays({ calendar: 'JP' }).asof);
});

test('any other unresolved external is a supply error', () => {
  for (const [call, message] of [
    ['external(kind: dates, source: "holidays:Japan")', /Did you mean "JP"/],
    ['external(kind: instants, source: "holidays:JP")', /dates without labels/],
    ['external(kind: dates, labels: [a], source: "holidays:JP")', /dates without labels/],
    ['external(kind: dates, source: "hr")', /no data was supplied/],
  ]) {
    const input = { source: withExternal(call), from: '2027-01-01', to: '2027-02-01', tz: 'Asia/Tokyo', lang: 'en' };
    assert.throws(() => list(input), { kind: 'supply', message });
  }
});
