// Times rules that recurrence libraries can state too, parsing included. Each answer is checked against ours first.
import assert from 'node:assert/strict';
import { Cron } from 'croner';
import rrule from 'rrule';
import kairos from '../index.js';
import { heading, row, time } from './timing.mjs';

// `rrule` gives true instants for a zoned rule only when the process is in UTC.
process.env.TZ = 'UTC';

const WEEKDAYS = 'everyDay |> filter(d => weekday(d) in [Mon, Tue, Wed, Thu, Fri])';
const RULES = [
  ['second Tuesday, ten years', 'Europe/Paris', 10, 'everyDay |> filter(d => weekday(d) == Tue) |> within(month) |> nth(2) |> at(T10:00)', 'FREQ=MONTHLY;BYDAY=2TU;BYHOUR=10', '0 10 * * 2#2'],
  ['weekdays, one year', 'Asia/Tokyo', 1, `${WEEKDAYS} |> at(T09:00)`, 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=9', '0 9 * * 1-5'],
  ['daily, ten years', 'America/Denver', 10, 'everyDay |> at(T12:00)', 'FREQ=DAILY;BYHOUR=12', '0 12 * * *'],
  ['hourly, one year', 'UTC', 1, 'everyInstant |> strideBy(1h, from: 2031-01-01T00:00)', 'FREQ=HOURLY', '0 * * * *'],
];

export async function peers() {
  const { RRuleSet } = await import('../peers/rrule-rust.mjs');
  heading('ms', 'points', 'kairos-lang-mcp', 'rrule-rust', 'rrule', 'croner');
  for (const [name, tz, years, body, parts, cron] of RULES) {
    const source = `premise P { calendar-system: Gregorian; tz: "${tz}" }\n@P\n${body}`;
    const ours = () => kairos.list({ source, from: '2031-01-01', to: `${2031 + years}-01-01`, tz });
    const { points, dates } = ours().results[0];
    const start = `${dates[0]}T00:00`.slice(0, 16).replaceAll(/[-:]/g, '');
    const text = `DTSTART;TZID=${tz}:${start}00\nRRULE:${parts};COUNT=${points.length}`;
    const theirs = [
      () => RRuleSet.fromString(text).all(),
      () => rrule.rrulestr(text).all(),
      () => new Cron(cron, { timezone: tz }).nextRuns(points.length, new Date(points[0] - 1000)),
    ];
    const figures = [await time(ours, 300)];
    for (const peer of theirs) {
      assert.deepEqual(peer().map((each) => each.toTimestamp?.() ?? each.getTime()), points, name);
      figures.push(await time(peer, 300));
    }
    row(name, String(points.length), ...figures);
  }
}
