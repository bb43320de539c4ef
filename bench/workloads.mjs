// A job for every operator and tool. Each is a function of the range's end, so that it has a small and a large size.

const tz = 'America/Chicago';
const from = '2031-01-01';
export const SIZES = { month: '2031-02-01', decade: '2041-01-01' };

const date = (day) => new Date(Date.parse(from) + day * 864e5).toISOString().slice(0, 10);
const dates = (count, step) => Array.from({ length: count }, (_, i) => date(i * step - 31));

const PREMISE = `premise Market {
  calendar-system: Gregorian; tz: "${tz}"
  closed = [${dates(110, 37).join(', ')}] covering: 2030..2041
  nonWorking = closed | (everyDay |> filter(d => weekday(d) in [Sat, Sun]))
  sessionOpens = everyDay |> at(T08:30)
  sessionCloses = everyDay |> at(T15:15)
}
premise P { calendar-system: Gregorian; calendar: Market; tz: "${tz}"; wkst: Sun }
@P
`;
const every = (width) => `everyInstant |> strideBy(${width}, from: 2030-01-01T00:00)`;
const HOUR = 'hour = chronos grid 1h\n';
const PAYDAY = 'everyDay |> within(month) |> nth(15) |> roll(Preceding, on: bizDay)';
const OWN_CALENDAR = `premise Own = Gregorian with {
  leap = y => y mod 400 == 0 or (y mod 4 == 0 and y mod 100 != 0)
  moon = day span (m => m mod 12 == 1 ? (leap(1970 + m div 12) ? 29 : 28) : (m mod 12 in [3, 5, 8, 10] ? 30 : 31))
}
premise Q { calendar-system: Own; tz: "${tz}" }
@Q
`;
const under = (system) => `premise Q { calendar-system: ${system}; tz: "${tz}"; wkst: Mon }\n@Q\n`;

const call = (tool, source, more = {}) => (to) => [tool, { source, from, to, tz, ...more }];
const list = (body, more) => call('list', PREMISE + body, more);
const exported = (format) => call('export', `${PREMISE}bizDay |> at(T09:00)`, { format });
const years = (to) => Math.max(1, to.slice(0, 4) - from.slice(0, 4));
const several = (to, line) => Array.from({ length: Math.min(years(to) ** 2, 90) }, (_, i) => line(i)).join('\n');
const rule = (count) => `${under('Gregorian')}everyDay |> filter(d => dayNo(d) <= ${count} and monthNo(d) != 8) |> at(T06:20)`;
/** One date, or 10,000 in no order. */
const asked = (question, time = '') => (to) => ['date', { dates: Array.from({ length: years(to) ** 4 }, (_, i) => date((i * 613) % 3600) + time), tz, ...question }];

/** Single events, and a weekly series with an exception among every fifty. */
export function calendarOf(count) {
  const event = (i) => {
    const start = `;TZID=${tz}:${date(i).replaceAll('-', '')}T0${i % 10}3000`;
    const series = i % 50 === 0 ? ['RRULE:FREQ=WEEKLY;COUNT=30', `EXDATE${start}`] : [];
    return ['BEGIN:VEVENT', `UID:${i}@example.com`, 'DTSTAMP:20301201T000000Z', `DTSTART${start}`, 'DURATION:PT1H', `SUMMARY:Meeting ${i}`, ...series, 'END:VEVENT'];
  };
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...Array.from({ length: count }, (_, i) => event(i)).flat(), 'END:VCALENDAR', ''].join('\r\n');
}

export const jobs = {
  everyDay: list('everyDay'),
  filter: list('everyDay |> filter(d => dayNo(d) mod 5 == 2 and monthNo(d) != 8)'),
  'within, nth': list('bizDay |> within(quarter) |> nth(7)'),
  'within, last': list('bizDay |> within(week) |> last'),
  segmentBy: list('everyDay |> segmentBy(Market.closed, edges: drop, empties: keep) |> nth(3)'),
  roll: list(PAYDAY),
  'roll, Modified': list('everyDay |> roll(Modified(Following, month), on: bizDay)'),
  'shift along': list('bizDay |> shift(-250, unit: bizDay)'),
  'shift by days': list('everyDay |> shift(45, unit: day)'),
  'shift by months': list('monthStart |> shift(18, unit: month)'),
  snapTo: list('bizDay |> snapTo(week)'),
  rebase: list('bizDay |> rebase(to: "Asia/Kolkata")'),
  at: list('bizDay |> at(T02:30)'),
  'stride from 1900': list('everyDay |> filter(d => weekday(d) != Wed) |> stride(9, from: 1900-01-01)'),
  'take, takeLast': list('(bizDay |> take(500, from: 2031-01-15)) | (bizDay |> takeLast(500, until: 2040-06-01))'),
  'since, before': list('bizDay |> since(2031-01-10) |> before(2040-01-01)'),
  'set operators': list('((bizDay & monthEnd) | monthStart) \\ yearStart'),
  'grid, cycle': list('sprint = chronos grid 14d anchor: 2030-01-07\ncrew = sprint cycle [A, B, C] anchor: 2030-01-07\nbizDay |> filter(d => crew(d) == B)'),
  'span, split': list('term = year split (_ => [4, 5, 3]) by: month\nblock = day span (n => n mod 4 + 3)\n(term |> last) | (block |> first)'),
  ordinals: list('bizDay |> filter(d => ordinalIn(day, month, d) == 2 or epochOrdinal(month, d) mod 7 == 0)'),
  coincides: list('bizDay |> filter(d => coincides(Market.closed, week, d))'),
  Fiscal: call('list', `${under('Fiscal')}everyDay |> within(quarter) |> last`),
  ISOWeek: call('list', `${under('ISOWeek')}everyDay |> filter(d => isoWeekNo(d) mod 2 == 1)`),
  "a user's calendar": call('list', `${OWN_CALENDAR}everyDay |> within(moon) |> last`),
  'hours, filtered': list(`${HOUR}${every('1h')} |> filter(t => ordinalIn(hour, day, t) in [10, 14] and weekday(t) != Sun)`),
  'minutes, filtered': list(`${HOUR}${every('1m')} |> filter(t => dayNo(t) == 1 and ordinalIn(hour, day, t) == 3)`),
  'trading sessions': list(`${every('30m')} |> filter(t => isOpen(t))`),
  'bizOpen, bizClose': list('bizOpen | bizClose'),
  'a 60 KiB table': list(`everyDay \\ [${dates(5000, 2).join(', ')}] covering: 2030..2060`),
  '100 expressions': list(Array.from({ length: 100 }, (_, i) => `bizDay |> within(month) |> nth(${(i % 18) + 1}) |> at(T0${i % 10}:00)`).join('\n')),
  'built-in holidays': call('list', `premise Q { calendar-system: Gregorian; tz: "${tz}"\noff = external(kind: dates, source: "holidays:US") }\n@Q\neveryDay \\ off`),
  explain: list(PAYDAY, { explain: true }),
  'next, rare': (to) => ['next', { source: `${PREMISE}everyDay |> filter(d => dayNo(d) == 29 and monthNo(d) == 2)`, from, tz, n: years(to) }],
  validate: (to) => ['validate', { source: PREMISE + `${PAYDAY}\n`.repeat(years(to) ** 2), tz }],
  why: (to) => ['why', { source: `${PREMISE}${PAYDAY} |> stride(2, from: ${from})`, date: to, tz }],
  diff: (to) => ['diff', { before: `${PREMISE}bizDay`, after: `${PREMISE}everyDay |> stride(2, from: ${from})`, from, to, tz }],
  ...Object.fromEntries(['ics', 'tsv', 'csv', 'calendar', 'svg'].map((format) => [`export ${format}`, exported(format)])),
  holidays: (to) => ['holidays', { calendar: 'DE-BY', from: `${2027 - years(to)}-01-01`, to: '2027-01-01' }],
  'convert cron': () => ['convert', { input: '*/20 9-17 1,15,L * MON#2', tz }],
  'convert RRULE': (to) => ['convert', { input: `DTSTART:20310101T090000\nRRULE:FREQ=MONTHLY;BYDAY=TU,TH;BYSETPOS=2,-1;COUNT=${24 * years(to)}`, tz }],
  ...Object.fromEntries(['cron', 'rrule', 'systemd'].map((format) => [`export ${format}`, (to) => ['export', { source: rule(years(to)), from, tz, format }]])),
  'convert a crontab': (to) => ['convert', { input: several(to, (i) => `${i % 60} ${i % 24} * * ${i % 7} /srv/job${i}`), tz }],
  'convert a timer': (to) => ['convert', { input: `[Timer]\n${several(to, (i) => `OnCalendar=*-*-${(i % 28) + 1} ${i % 24}:30`)}`, tz }],
  'convert a calendar': (to) => ['convert', { input: calendarOf(5 * years(to) ** 2), tz }],
  'date, business days': asked({ calendar: 'GB-SCT', add: { businessDays: 7 } }),
  'date, invoices': asked({ calendar: 'FR', add: { days: 45 }, stages: 'roll(Following, on: monthEnd) |> roll(Following, on: bizDay)' }),
  'date, business hours': asked({ calendar: 'US', hours: '08:30-12:00,13:00-17:00', add: { businessHours: 20 } }, 'T11:10'),
  'date, until': asked({ calendar: 'SE', until: '2061-05-05' }),
  'date, zones': asked({ zones: ['Asia/Kathmandu', 'Europe/Lisbon'] }, 'T18:45'),
  reference: (to) => ['reference', { word: years(to) > 1 ? 'recipes' : 'roll' }],
};
