// Each written rule is run by a program that shares no code with ours.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Cron } from 'croner';
import kairos from '../index.js';
import { RRuleSet, hasSystemd, systemdRuns } from './peers.mjs';

const tz = 'Europe/Berlin';
const range = { from: '2027-01-01', to: '2029-01-01', tz };
const from = Date.parse('2026-12-31T22:59:59Z');
const to = Date.parse('2028-12-31T23:00Z');
const tuesdays = 'everyDay |> filter(d => weekday(d) == Tue)';

/** Each with the formats that can say it. */
const SCHEDULES = [
  ['bizDay |> at(T09:30)', 'cron rrule systemd'],
  ['(monthStart |> at(T08:00)) | (monthStart |> at(T20:30))', 'cron rrule systemd'],
  ['everyDay |> filter(d => dayNo(d) in [1, 15] or weekday(d) == Sun) |> at(T06:00)', 'cron systemd'],
  ['everyInstant |> strideBy(30m, from: 2026-01-01) |> filter(t => dayNo(t) == 10 and monthNo(t) == 7)', 'cron rrule systemd'],
  ['monthEnd |> at(T17:00)', 'cron rrule systemd'],
  ['monthEnd |> advance(-3, unit: day) |> at(T17:00)', 'rrule systemd'],
  [`${tuesdays} |> within(month) |> nth(2) |> at(T10:00)`, 'cron rrule systemd'],
  [`${tuesdays} |> within(quarter) |> last |> at(T10:00)`, 'cron rrule systemd'],
  [`${tuesdays} |> stride(3, from: 2026-12-01) |> at(T10:00)`, 'rrule'],
  ['bizDay |> within(month) |> last |> at(T12:00)', 'cron rrule systemd'],
  ['bizDay |> within(month) |> nth(3) |> at(T12:00) |> take(7, from: 2027-02-01)', 'rrule'],
  ['everyDay |> within(month) |> nth(25) |> roll(Preceding, on: bizDay) |> at(T10:00)', 'rrule systemd'],
];

const RUNNERS = {
  cron: (text, count) => text.split('\n').flatMap((line) => new Cron(line, { timezone: tz }).nextRuns(count, new Date(from)).map(Number)),
  rrule: (text, count) => RRuleSet.fromString(text).all(count).map((time) => time.toTimestamp()),
  systemd: (text, count) => text.split('\n').flatMap((line) => systemdRuns(line.replace('OnCalendar=', ''), from, count)),
};

for (const [body, formats] of SCHEDULES) {
  const source = `premise { calendar: "weekdays"; tz: "${tz}" }\n${body}`;
  for (const format of formats.split(' ')) {
    test(`${format}: ${body}`, { skip: { systemd: !hasSystemd, rrule: !RRuleSet }[format] }, () => {
      const { points } = kairos.list({ source, ...range }).results[0];
      const { text } = kairos.exportAs({ source, tz, from: range.from, format, ...(format === 'cron' && { dialect: 'node' }) });
      const runs = RUNNERS[format](text, points.length + 1).filter((at) => at < to);
      assert.deepEqual(runs.toSorted((a, b) => a - b), points, text);
    });
  }
}
