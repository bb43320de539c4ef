// Reading and writing iCalendar, beside ical.js.
import assert from 'node:assert/strict';
import ICAL from 'ical.js';
import kairos from '../index.js';
import { heading, row, time } from './timing.mjs';
import { calendarOf } from './workloads.mjs';

const tz = 'America/Chicago';
const range = { from: '2031-01-01', to: '2061-01-01', tz };

/** From a file to the start of each occurrence, on the wall clock. */
const readers = [
  (input) => kairos.list({ source: kairos.convert({ input, tz }).source, ...range }).results.flatMap(({ dates }) => dates),
  (input) =>
    new ICAL.Component(ICAL.parse(input)).getAllSubcomponents('vevent').flatMap((component) => {
      const [event, starts] = [new ICAL.Event(component), []];
      if (!event.isRecurring()) return event.startDate.toString().slice(0, 16);
      for (let each = event.iterator(), start; (start = each.next()); ) starts.push(start.toString().slice(0, 16));
      return starts;
    }),
];

/** ical.js is handed the instants that we have to work out. */
function written(points) {
  const calendar = new ICAL.Component('vcalendar');
  for (const point of points) {
    const event = new ICAL.Event();
    Object.assign(event, { uid: `${point}@example.com`, summary: 'Stand-up', startDate: ICAL.Time.fromJSDate(new Date(point), true) });
    event.endDate = ICAL.Time.fromJSDate(new Date(point + 9e5), true);
    calendar.addSubcomponent(event.component);
  }
  return calendar.toString();
}

export async function calendars() {
  heading('ms', 'kairos-lang-mcp', 'ical.js');
  for (const count of [5, 2000]) {
    const input = calendarOf(count);
    // ical.js knows no zones, so it keeps a time that the clocks skip.
    const [ours, theirs] = readers.map((read) => read(input).filter((start) => !/-03-..T0[23]/.test(start)).sort());
    assert.deepEqual(ours, theirs);
    row(`reading ${count} events`, await time(() => readers[0](input), 300), await time(() => readers[1](input), 300));
  }
  for (const to of ['2031-01-08', '2041-01-01']) {
    const job = { source: `premise { calendar: "weekdays"; tz: "${tz}" }\nbizDay |> at(T09:15)`, ...range, to };
    const { points } = kairos.list(job).results[0];
    const ours = () => kairos.exportAs({ ...job, format: 'ics', title: 'Stand-up', alarm: 'none' });
    row(`writing ${points.length} events`, await time(ours, 300), await time(() => written(points), 300));
  }
}
