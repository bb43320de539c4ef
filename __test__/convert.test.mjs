import assert from 'node:assert/strict';
import test from 'node:test';
import kairos from '../index.js';

const NEW_YORK = 'America/New_York';
const convert = (input, tz = NEW_YORK) => kairos.convert({ input, tz, lang: 'en' });
const body = (input, tz) => convert(input, tz).source.split('@Local\n')[1].trim();
const notes = (input, tz) => convert(input, tz).notes.join('\n');
const start = (wall, tz = NEW_YORK) => `DTSTART;TZID=${tz}:${wall}\n`;

function fires(input, from, to, tz = NEW_YORK) {
  const [{ dates, annotations }] = kairos.list({ source: convert(input, tz).source, from, to, tz }).results;
  assert.deepEqual(annotations, []);
  return dates.join(' ');
}

/** The times on the nights when New York's clocks go forward, and back. */
const nights = (input) =>
  [fires(input, '2027-03-14', '2027-03-15'), fires(input, '2027-11-07', '2027-11-08')].map((labels) => labels.replace(/\S+T/g, ''));

test('common rules become what a person would write', () => {
  assert.equal(body('0 9 * * MON-FRI'), 'everyDay |> filter(d => weekday(d) in [Mon, Tue, Wed, Thu, Fri]) |> at(T09:00)');
  assert.equal(body('30 2 * * 2'), 'everyDay |> filter(d => weekday(d) == Tue) |> at(T02:30)');
  assert.equal(body('0 17 L * *'), 'monthEnd |> at(T17:00)');
  assert.equal(body('@monthly'), 'monthStart');
  assert.equal(body('*/5 * * * *'), 'everyInstant |> strideBy(5m, from: 2000-01-01)');
  assert.equal(
    body(`${start('20270105T023000')}RRULE:FREQ=WEEKLY;INTERVAL=2`),
    'everyDay |> filter(d => weekday(d) == Tue) |> stride(2, from: 2027-01-05) |> at(T02:30)',
  );
});

test('cron: days of the month and of the week are alternatives', () => {
  assert.equal(fires('0 0 13 * 5', '2027-01-08', '2027-01-16'), '2027-01-08 2027-01-13 2027-01-15');
  assert.equal(fires('0 0 13 * +5', '2027-01-01', '2028-01-01'), '2027-08-13');
  assert.match(notes('0 0 13 * 5'), /either one/);
});

test('cron: W stays in its month', () => {
  assert.equal(fires('0 0 1W * ?', '2027-04-15', '2027-05-15'), '2027-05-03');
  assert.equal(fires('0 0 31W * ?', '2027-01-01', '2027-04-01'), '2027-01-29 2027-03-31');
  assert.equal(fires('0 0 LW * ?', '2027-01-01', '2027-03-01'), '2027-01-29 2027-02-26');
});

test('cron: other spellings', () => {
  assert.equal(body('0 0 * NOV-FEB FRI-MON'), body('0 0 * 1,2,11,12 0,1,5,6'));
  assert.equal(body('0 0 * * L5'), body('0 0 * * 5L'));
  assert.equal(body('0 0/15 * * * ?'), body('*/15 * * * *'));
});

test('cron: seconds, a year, a zone and a command', () => {
  assert.equal(fires('15 0 9 1 1 ? 2028-2029', '2027-01-01', '2032-01-01'), '2028-01-01T09:00:15 2029-01-01T09:00:15');
  const crontab = '# nightly\nMAILTO=ops\nCRON_TZ=asia/tokyo\n0 9 * * * /bin/backup --to=x';
  assert.equal(fires(crontab, '2027-01-01', '2027-01-02'), '2027-01-01T19:00');
  assert.match(notes(crontab), /not in America\/New_York[^]*MAILTO/);
  assert.equal(body('TZ=UTC @daily /bin/backup'), 'everyDay');
});

test('each kind of input keeps its own rule for clock changes', () => {
  assert.deepEqual(nights('30 1,2 * * *'), ['01:30 03:00', '01:30-04:00 02:30']);
  assert.equal(nights('10-50 2,4 * * *')[0].slice(0, 17), '03:00 04:10 04:11');
  assert.deepEqual(nights('*/30 1,2 * * *'), ['01:00 01:30', '01:00-04:00 01:30-04:00 01:00-05:00 01:30-05:00 02:00 02:30']);
  const recurrence = `${start('20270101T013000')}RRULE:FREQ=DAILY;BYHOUR=1,2`;
  assert.deepEqual(nights(recurrence), ['01:30 03:30', '01:30-04:00 02:30']);
  assert.match(notes(recurrence), /02:30 becomes 03:30[^]*only the first time/);
});

test('short intervals follow the wall clock', () => {
  assert.deepEqual(nights(`${start('20270314T010000')}RRULE:FREQ=HOURLY;INTERVAL=5`), ['01:00 06:00 11:00 16:00 21:00', '04:00 09:00 14:00 19:00']);
});

test('a half-hour gap, and a gap that ends the day', () => {
  const [lordHowe, nuuk] = ['Australia/Lord_Howe', 'America/Nuuk'];
  assert.equal(fires(`${start('20270101T021500', lordHowe)}RRULE:FREQ=DAILY`, '2027-10-03', '2027-10-05', lordHowe), '2027-10-03T02:45 2027-10-04T02:15');
  assert.equal(fires(`${start('20270320T233000', nuuk)}RRULE:FREQ=WEEKLY;COUNT=2`, '2027-01-01', '2028-01-01', nuuk), '2027-03-20T23:30 2027-03-28T00:30');
});

test('a rule that ends before a half-hour change', () => {
  const tz = 'Australia/Lord_Howe';
  const input = `${start('20270101T090000', tz)}RRULE:FREQ=MINUTELY;INTERVAL=10;BYHOUR=9,10,11;UNTIL=20270101T000000Z`;
  assert.equal(fires(input, '2027-01-01', '2028-01-01', tz).split(' ').at(-1), '2027-01-01T11:00');
});

test('an instant in a repeated hour can be added, removed and last', () => {
  const input = `${start('20271107T003000')}RRULE:FREQ=MINUTELY;INTERVAL=30;UNTIL=20271107T053000Z\nEXDATE:20271107T050000Z\nRDATE:20271107T061500Z`;
  assert.equal(nights(input)[1], '00:30 01:30-04:00 01:15-05:00');
});

test('UTC, floating and all-day starts, and none', () => {
  const twice = (line) => fires(`${line}\nRRULE:FREQ=MONTHLY;COUNT=2`, '2027-01-01', '2028-01-01');
  assert.equal(twice('DTSTART:20270301T140000Z'), '2027-03-01T09:00 2027-04-01T10:00');
  assert.equal(twice('DTSTART:20270301T090000'), '2027-03-01T09:00 2027-04-01T09:00');
  assert.equal(twice('DTSTART;VALUE=DATE:20270301'), '2027-03-01 2027-04-01');
  assert.equal(fires('freq=monthly;byday=mo,1fr', '2027-01-01', '2027-01-12'), '2027-01-01 2027-01-04 2027-01-11');
});

test('a start that is off the rule is the first occurrence', () => {
  const input = `${start('20270105T090000')}RRULE:FREQ=WEEKLY;BYDAY=FR;COUNT=2`;
  assert.equal(fires(input, '2027-01-01', '2028-01-01'), '2027-01-05T09:00 2027-01-08T09:00');
  assert.match(notes(input), /does not match the rule/);
});

test('dates without times', () => {
  const input = `${start('20270105T090000')}RRULE:FREQ=DAILY;BYHOUR=9,17;UNTIL=20270106\nEXDATE;VALUE=DATE:20270105\nRDATE;VALUE=DATE:20270110`;
  assert.equal(fires(input, '2027-01-01', '2028-01-01'), '2027-01-06T09:00 2027-01-06T17:00 2027-01-10T09:00');
  assert.equal(convert(input).notes.length, 3);
});

test('an exception that misses, and a rule that never fires, are noted', () => {
  assert.match(notes(`${start('20270105T090000')}RRULE:FREQ=DAILY\nEXDATE:20270106T090000Z`), /2027-01-06T04:00 is not an instant/);
  assert.match(notes('0 0 30 2 *'), /never fires/);
  assert.match(notes('FREQ=MONTHLY;BYDAY=FR;BYSETPOS=-6'), /never fires/);
});

test('a pasted calendar, with one occurrence moved and one cancelled', () => {
  const input = `
    BEGIN:VCALENDAR
    BEGIN:VTIMEZONE
    BEGIN:STANDARD
    DTSTART:19701101T020000
    RRULE:FREQ=YEARLY;BYMONTH=11;BYDAY=1SU
    END:STANDARD
    END:VTIMEZONE
    BEGIN:VEVENT
    UID:1
    SUMMARY:Stand-up\\neveryDay\u2028everyDay\0
    ATTENDEE;CN="Doe; J: Jr":mailto:j@example.com
    DTSTART;TZID="America/New_York":20270104T090000
    RRULE:FREQ=WEEK
     LY;COUNT=3
    BEGIN:VALARM
    TRIGGER:-PT5M
    END:VALARM
    END:VEVENT
    BEGIN:VEVENT
    UID:1
    RECURRENCE-ID:20270111T140000Z
    DTSTART:20270112T150000Z
    END:VEVENT
    BEGIN:VEVENT
    UID:1
    RECURRENCE-ID:20270118T140000Z
    STATUS:CANCELLED
    END:VEVENT
    END:VCALENDAR`.replaceAll('\n', '\r\n');
  assert.equal(fires(input, '2027-01-01', '2028-01-01'), '2027-01-04T09:00 2027-01-12T10:00');
  assert.equal(convert(input).source.split('\n')[0], '# Stand-up everyDay everyDay');
  assert.match(notes(input), /left out: ATTENDEE, VALARM/);
});

test('notes are Japanese by default', () => {
  assert.match(kairos.convert({ input: '@daily', tz: 'UTC' }).notes[0], /UTC として読みました/);
});

for (const [input, reason] of [
  ['', /holds no schedule/],
  ['every Monday', /is not a cron line/],
  ['0 24 * * *', /`24` cannot be the field for hours/],
  ['@reboot run', /no fixed instants/],
  ['CRON_TZ=Asia/Tokio @daily', /Did you mean "Asia\/Tokyo"/],
  ['CRON_TZ=Australia/Lord_Howe @hourly', /cannot be written exactly/],
  ['RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=MO', /`INTERVAL=2` depends on the start/],
  ['RRULE:FREQ=DAILY;BYDAY=xMO', /`BYDAY` cannot be `XMO`/],
  ['RRULE:FREQ=DAILY;BYDAY=月', /`BYDAY` cannot be/],
  ['RRULE:FREQ=DAILY;BYMONTH=13', /`BYMONTH` takes 1\.\.12/],
  ['RRULE:FREQ=DAILY;COUNT=2;UNTIL=20280101', /`COUNT=2` no meaning together with `UNTIL=20280101`/],
  ['RRULE:FREQ=WEEKLY;BYDAY=2MO', /no meaning together with `FREQ=WEEKLY`/],
  ['RRULE:FREQ=YEARLY;BYEASTER=0', /`BYEASTER` is not a part/],
  ['DTSTART:20270230', /`DTSTART` cannot be `20270230`/],
  ['DTSTART:20270105\nEXRULE:FREQ=DAILY', /withdrew/],
  ['BEGIN:VEVENT\nDTSTART:20270105', /do not pair up/],
]) {
  test(`refuses ${JSON.stringify(input.slice(0, 60))}`, () => assert.throws(() => convert(input), { kind: 'usage', message: reason }));
}

test('an unknown argument is refused by name', () => {
  assert.throws(() => kairos.convert({ input: '@daily', tz: 'UTC', from: '2027-01-01' }), { kind: 'usage', message: /`from`/ });
});
