// Calls at and past the limits. The tests hold each to its outcome; `npm run bench -- limits` times them.
// An outcome is `answered`, or a pattern that the refusal's English message matches.

const premise = (tz = 'America/New_York') => `premise P { calendar-system: Gregorian; tz: "${tz}"; wkst: Mon }\n@P\n`;
const list = (body, more = {}) => ['list', { source: premise() + body, from: '2026-01-01', to: '2036-01-01', tz: 'America/New_York', ...more }];
const times = (count, write, between = '\n') => Array.from({ length: count }, (_, i) => write(i)).join(between);
const levels = (count, first, next) => `a0 = ${first}\n${times(count, (i) => `a${i + 1} = ${next(`a${i}`, i)}`)}\n`;
const every = (width) => `everyInstant |> strideBy(${width}, from: 2026-01-01T00:00)`;
const date = (day) => new Date(day * 864e5).toISOString().slice(0, 10);
const clock = (minute) => new Date(minute * 6e4).toISOString().slice(11, 16);
const gaps = (count) => times(count, (i) => `${date(20_454 + 2 * i)}..${date(20_454 + 2 * i)}`, ',');
const as = (tool, [, { source, tz, from, to }], more) => [tool, { source, tz, ...(tool === 'export' && { from, to }), ...more }];

const WORK = /too-much-work/;
const POINTS = /too-many-points/;
const SIZE = /plan-too-large|chain-too-long|too-much-work/;
const NEVER = 'everyDay |> filter(d => dayNo(d) * monthNo(d) * yearNo(d) < 0)';
const NEVER_BY_SECONDS = `${every('1s')} |> filter(t => epochOrdinal(hour, t) * epochOrdinal(day, t) < 0 or t != t)`;
const HOUR = 'hour = chronos grid 1h\n';
const QUARTER_MILLION = list(every('22m'));
const supplied = { x: { dates: Array.from({ length: 100_000 }, (_, i) => date(i - 40_000)), covering: '1800..2300', asof: '2026-01-01' } };
const ZONES = Intl.supportedValuesOf('timeZone');
const CALENDARS = 'US JP DE GB-ENG FR IT ES CN IN BR AE SA IL EG KR TW AU CA MX RU TR ID TH VN PL NL BE SE NO DK FI CH'.split(' ');
const MANY_DATES = { tz: 'UTC', dates: Array.from({ length: 290_000 }, (_, i) => date(i % 40_000)), add: { businessDays: 300 }, until: '2099-01-01' };
const EXTERNAL = 'premise Q { calendar-system: Gregorian; tz: "UTC"; wkst: Mon\nx = external(kind: dates, source: "s") }\n@Q\n';

export const extremes = {
  '30,000 nested parentheses': [/too-deep/, ...list(`${'('.repeat(30_000)}everyDay${')'.repeat(30_000)}`)],
  '30,000 unclosed parentheses': [/too-deep/, ...list('('.repeat(30_000))],
  '30,000 nested brackets': [/too-deep/, ...list('['.repeat(30_000))],
  '199 nested parentheses': ['answered', ...list(`${'('.repeat(199)}everyDay${')'.repeat(199)}`)],
  '199 unclosed calls': [/unclosed|never closed/, ...list('f(a, '.repeat(199))],
  '199 unclosed stages': [/unclosed/, ...list('a |> f('.repeat(199))],
  '199 unclosed tables': [/unclosed/, ...list('[a, '.repeat(199))],
  '199 unclosed named arguments': [/unclosed/, ...list('f(on: -('.repeat(99))],
  '199 nested lambdas with a slip': [/error/, ...list(`f = ${'(a => '.repeat(99)} $ ${')'.repeat(99)}`)],
  '10,000 curried lambdas': [/too-deep|chain-too-long/, ...list(`f = ${'a => '.repeat(10_000)}1\neveryDay`)],
  '7,000 conditionals': ['answered', ...list(`f = ${'1<2?1:'.repeat(7000)}1\neveryDay |> take(f, from: 2026-01-01)`)],
  '2,000 stages': ['answered', ...list(`everyDay${' |> shift(1, unit: day)'.repeat(2000)}`, { to: '2026-02-01' })],
  '3,800 stages for ten years': [WORK, ...list(`everyDay${'|>shift(1,unit:day)|>snapTo(day)'.repeat(1900)}`)],
  '3,800 stages, explained': [WORK, ...list(`everyDay${'|>shift(1,unit:day)|>snapTo(day)'.repeat(1900)}`, { explain: true })],
  '750 rolls and snaps': ['answered', ...list(`everyDay${'|>roll(Following,on:monthEnd)|>snapTo(week)'.repeat(750)}`)],
  '4,000 unions': ['answered', ...list(times(4000, (i) => `[${date(20_500 + i)}]`, '|'))],
  '1,200 unions, each moved': ['answered', ...list(`${levels(1200, '[2026-01-01]', (a, i) => `(${a}|[${date(20_500 + i)}])|>snapTo(day)`)}a1200`)],
  '15,000 nots': [/too-deep|chain-too-long/, ...list(`everyDay |> filter(d => ${'not '.repeat(15_000)}dayNo(d) == 1)`)],
  '30,000 additions': [/too-deep|chain-too-long/, ...list(`everyDay |> filter(d => dayNo(d)${'+1'.repeat(30_000)} == 1)`)],
  '50 levels of a | a': ['answered', ...list(`${levels(50, 'monthEnd', (a) => `${a} | ${a}`)}a50`)],
  '50 levels of two shifts': ['answered', ...list(`${levels(50, 'monthEnd', (a) => `(${a} |> shift(1, unit: day)) | (${a} |> shift(-1, unit: day))`)}a50`)],
  '50 levels of doubling shifts': [/out-of-reach|too-much-work/, ...list(`${levels(50, 'monthEnd', (a, i) => `${a} | (${a} |> shift(${2 ** i}, unit: day))`)}a50`)],
  '20 levels of doubling shifts': [WORK, ...list(`${levels(20, 'monthEnd', (a, i) => `${a} | (${a} |> shift(${2 ** i}, unit: day))`)}a20`)],
  '50 levels of doubling lambdas': [SIZE, ...list(`${levels(50, 'x => x + 1', (a) => `x => ${a}(${a}(x))`)}everyDay |> filter(d => a50(dayNo(d)) > 0)`)],
  '50 levels of doubling stages': [SIZE, ...list(`${levels(50, 's => s |> shift(1, unit: day)', (a) => `s => s |> ${a} |> ${a}`)}everyDay |> a50`)],
  '50 levels of doubling sums': [SIZE, ...list(`${levels(50, 'x => x mod 2', (a) => `x => (${a}(x) + ${a}(x)) mod 2`)}everyDay |> filter(d => a50(dayNo(d)) == 0)`)],
  'a function applied to itself': [/error/, ...list('f = g => g(g)\neveryDay |> filter(d => f(f))')],
  'bindings in a cycle': [/cycle|circular|itself/, ...list('a = b\nb = a | monthEnd\na')],
  'premises in a cycle': [/error/, ...list('premise A = B with { x = 1 }\npremise B = A with { y = 1 }\n@A\neveryDay')],
  'calendars in a cycle': [/error/, ...list('premise A { calendar-system: Gregorian; calendar: A; tz: "UTC"; nonWorking = bizDay }\n@A\nbizDay')],
  'every second for ten years': [POINTS, ...list(every('1s'))],
  'every millisecond, filtered to nothing': [WORK, ...list(`${HOUR}${NEVER_BY_SECONDS.replace('1s', '0.001s')}`)],
  'the next second that never comes': [WORK, ...as('next', list(HOUR + NEVER_BY_SECONDS), { from: '2026-01-01' })],
  'a stream inside a predicate': [WORK, ...list(`${every('1m')} |> filter(t => coincides(everyDay |> take(3, from: t), week, t))`)],
  'a window for each second': [WORK, ...list(`${every('1s')} |> segmentBy(${every('2s')}, edges: drop, empties: keep) |> nth(3)`)],
  'seconds moved by months': ['answered', ...list(`${every('1s')} |> shift(1, unit: month, keep: offset) |> filter(t => dayNo(t) * monthNo(t) == 361)`)],
  'seconds advanced by months': ['answered', ...list(`${every('1s')} |> advance(1, unit: month) |> filter(t => dayNo(t) * monthNo(t) == 361)`)],
  'seconds rolled': [WORK, ...list(`(${every('1s')} |> roll(Following, on: ${every('1s')} |> stride(2, from: 2026-01-01))) \\ (${every('1s')})`)],
  'a computed window for each second': [/too-much-work|too-many-points/, ...list(`s = chronos grid 1s\nw = s span (n => n * n mod 7 + n div 1000000000 mod 2 + 1)\n${every('1h')} |> within(w) |> first`)],
  'a roll onto an empty table': ['answered', ...list('everyDay |> roll(Following, on: [] covering: ..)')],
  'a roll onto an axis with no points': ['answered', ...list(`everyDay |> roll(Following, on: ${NEVER})`)],
  'a roll onto seconds that never come': [WORK, ...list(`${HOUR}${every('1s')} |> take(5, from: 2026-01-01) |> roll(Following, on: ${NEVER_BY_SECONDS})`)],
  'a shift by 2^53': [/error/, ...list('everyDay |> shift(9007199254740992, unit: day)')],
  'a shift by 2^63': [/error/, ...list('everyDay |> shift(-9223372036854775808, unit: everyDay)')],
  'nth(2^53 - 1)': ['answered', ...list('everyDay |> within(month) |> nth(9007199254740991)')],
  'a stride of 2^53 - 1': ['answered', ...list('everyDay |> stride(9007199254740991, from: 2026-01-01)')],
  'takeLast(2^53 - 1)': ['answered', ...list('everyDay |> takeLast(9007199254740991, until: 2030-01-01)')],
  'a width of 10^30 days': [/error/, ...list(every(`1${'0'.repeat(30)}d`))],
  'a number of 400 digits': [/error/, ...list(`everyDay |> filter(d => dayNo(d) == ${'9'.repeat(400)})`)],
  'a stride of 0': [/error/, ...list('everyDay |> stride(0, from: 2026-01-01)')],
  'a width of 0': [/error/, ...list(every('0s'))],
  'mod 0': [/zero|0/, ...list('everyDay |> filter(d => 1 mod (dayNo(d) - 1) == 0)')],
  'tables of every date': [SIZE, ...list(times(1000, (i) => `[0001-01-01..${9000 + i}-12-31]`, '|'))],
  'NUL in the source': [/U\+0000/, ...list('everyDay\0')],
  'a lone surrogate': [/surrogate/, ...list('everyDay # \ud800')],
  '64 KiB of full-width slips': [/error/, ...list('（＝｜＞\n'.repeat(4900))],
  '3,000 misspelt names': [/error/, ...list(times(3000, (i) => `a${i}=evryDay${i}`))],
  'arguments of the wrong type': [/source/, ...list('', { source: { a: [1] } })],
  'a word that looks like a path': [/error/, 'reference', { word: '../../package.json' }],
  '100,000 supplied dates': ['answered', ...list('', { source: `${EXTERNAL}everyDay \\ x`, tz: 'UTC', supply: supplied })],
  '4 MiB of empty objects': [/supply-shape/, ...list('monthEnd', { supply: { x: Array(1_390_000).fill({}) } })],
  '5 MiB of supply': [/call-too-large/, ...list('monthEnd', { supply: { x: Array(1_700_000).fill({}) } })],
  '100 expressions of 4,900 points': ['answered', ...list(times(100, (i) => `${every('18h')} |> advance(${i}, unit: day)`))],
  '500,000 points': ['answered', ...list(every('632s'))],
  'why, among seconds': ['answered', ...as('why', list(`${every('1s')} |> advance(1, unit: day)`), { date: '2027-01-01' })],
  'why, through 2,000 stages': ['answered', ...as('why', list(`everyDay${' |> shift(1, unit: day)'.repeat(2000)}`), { date: '2027-01-01' })],
  'why, of seconds that never come': [WORK, ...as('why', list(HOUR + NEVER_BY_SECONDS), { date: '2027-01-01' })],
  'a diff of 500,000 points a side': ['answered', 'diff', { ...list('')[1], source: undefined, before: premise() + every('632s'), after: premise() + every('633s') }],
  'a quarter of a million events': [/answer-too-large/, ...as('export', QUARTER_MILLION, { format: 'ics' })],
  'a quarter of a million rows': [/answer-too-large/, ...as('export', QUARTER_MILLION, { format: 'csv' })],
  'every minute as a union': ['answered', ...list(`d = everyDay\n(${times(1440, (i) => `(d|>at(T${clock(i)}))`, '|')}) |> within(day) |> last`)],
  '50 misspelt calendars': [/unknown-calendar/, ...list(times(50, (i) => `premise A${i} { calendar: "Germny${i}" }\n@A${i}\nbizDay`))],
  '32 calendars in 100 zones': [WORK, ...list(times(100, (i) => `premise A${i} { calendar: ${JSON.stringify(CALENDARS)}; tz: "${ZONES[i]}" }\n@A${i}\nbizDay |> shift(300, unit: bizDay)`))],
  '100 expressions with 1,800 gaps': [/answer-too-large/, ...list(`t = [] covering: ${gaps(1800)}\n${times(100, () => 't')}`)],
  '160,000 supplied gaps': ['answered', ...list('', { source: `${EXTERNAL}everyDay |> roll(Following, on: x)`, supply: { x: { dates: [], covering: gaps(160_000), asof: 'x' } } })],
  '290,000 dates': ['answered', 'date', { ...MANY_DATES, calendar: 'US' }],
  '290,000 dates in 32 calendars': [WORK, 'date', { ...MANY_DATES, calendar: CALENDARS }],
  'business hours over 10,000 years': [WORK, 'date', { tz: 'UTC', dates: '0001-01-03T12:00', calendar: 'weekdays', hours: '08:00-10:00,11:00-12:00,13:00-17:00', until: '9999-01-01T00:00' }],
  'a crontab of 300,000 lines': [WORK, 'convert', { tz: 'UTC', input: '* * * * *\n'.repeat(300_000) }],
  '30,000 series of seconds': [WORK, 'convert', { tz: 'UTC', input: times(30_000, (i) => `BEGIN:VEVENT\nUID:${i}\nDTSTART:20270101T090000Z\nRRULE:FREQ=SECONDLY;INTERVAL=7\nEND:VEVENT`) }],
  '900 times as cron lines': [WORK, ...as('export', list(times(900, (i) => `(everyDay|>filter(d=>dayNo(d)==${1 + (i % 31)})|>at(T${clock(i)}))`, '|')), { format: 'cron' })],
  'a quarter of a million points, drawn': ['answered', ...as('export', QUARTER_MILLION, { format: 'svg' })],
};
