// Random rules, each converted and then compared with an independent evaluator of its own language.
// A longer run: KAIROS_RANDOM_RULES=50000 KAIROS_SEED=7 node --test __test__/convert-random.test.mjs
import assert from 'node:assert/strict';
import test from 'node:test';
import { Cron } from 'croner';
import kairos from '../index.js';
import { RRuleSet, hasSystemd, systemdRuns } from './peers.mjs';

const RULES = Number(process.env.KAIROS_RANDOM_RULES ?? 1000);
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const HORIZON = Date.parse('2090-01-01');
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
// Each zone with the eves of its clock changes, where short steps are started.
const ZONES = {
  UTC: ['2027-02-27', '2027-12-30'],
  'Asia/Tokyo': ['2028-02-28', '2027-06-30'],
  'Asia/Kathmandu': ['2027-01-30'],
  'America/New_York': ['2027-03-13', '2027-11-06'],
  'Europe/Berlin': ['2027-03-27', '2027-10-30'],
  'Europe/London': ['2027-03-27', '2027-10-30'],
  'Australia/Sydney': ['2027-04-03', '2027-10-02'],
};

let state = Number(process.env.KAIROS_SEED ?? 1);
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const between = (low, high) => low + Math.floor(random() * (high - low + 1));
const oneOf = (items) => items[between(0, items.length - 1)];
const chance = (probability) => random() < probability;
const several = (make, most = 3) => [...new Set(Array.from({ length: between(1, most) }, make))].join();
const signed = (most) => between(1, most) * (chance(0.3) ? -1 : 1);
const nightHour = () => (chance(0.5) ? between(0, 4) : between(0, 23));

const date = (instant) => new Date(instant).toISOString().slice(0, 10);
const stamp = (instant) => new Date(instant).toISOString().replace(/[-:]|\.000Z/g, '');

function assertFires(input, tz, expected, from, to, dialect) {
  const { source } = kairos.convert({ input, tz, dialect, lang: 'en' });
  const [{ points, annotations }] = kairos.list({ source, from: date(from), to: date(to + DAY), tz: 'UTC' }).results;
  const [ours, theirs] = [points, expected].map((instants) => new Set(instants.filter((at) => at >= from && at <= to)));
  const only = (these, those) => [...these].filter((at) => !those.has(at)).slice(0, 5).map(stamp);
  assert.deepEqual({ surplus: only(ours, theirs), missing: only(theirs, ours) }, { surplus: [], missing: [] }, `${input}\n${source}`);
  assert.deepEqual(annotations, [], source);
}

const isShort = (frequency) => /HOUR|MINUTE|SECOND/.test(frequency);

function randomRule() {
  const frequency = oneOf(['YEARLY', 'YEARLY', 'MONTHLY', 'MONTHLY', 'WEEKLY', 'DAILY', 'HOURLY', 'MINUTELY', 'SECONDLY']);
  const [isYearly, isMonthly] = [frequency === 'YEARLY', frequency === 'MONTHLY'];
  const parts = { FREQ: frequency };
  const maybe = (probability, name, make) => chance(probability) && (parts[name] = make());
  const intervals = { MINUTELY: [2, 13, 15, 20, 45, 90, 100], SECONDLY: [20, 45, 79, 600, 5000] }[frequency] ?? [2, 3, 4, 5, 11];
  maybe(frequency === 'SECONDLY' ? 1 : 0.5, 'INTERVAL', () => oneOf(intervals));
  maybe(0.3, 'WKST', () => oneOf(WEEKDAYS));
  maybe(isShort(frequency) ? 0 : 0.3, 'BYMONTH', () => several(() => between(1, 12), 5));
  maybe(isYearly ? 0.25 : 0, 'BYWEEKNO', () => several(() => oneOf([1, -1, signed(51)])));
  maybe(isYearly && !parts.BYWEEKNO && !parts.BYMONTH ? 0.3 : 0, 'BYYEARDAY', () => several(() => signed(366)));
  maybe(frequency === 'WEEKLY' || isShort(frequency) || parts.BYWEEKNO || parts.BYYEARDAY ? 0 : 0.35, 'BYMONTHDAY', () => several(() => signed(31), 6));
  const hasPlaces = (isYearly || isMonthly) && !parts.BYWEEKNO && !parts.BYMONTHDAY && !parts.BYYEARDAY && chance(0.5);
  const place = () => (hasPlaces ? oneOf([5, signed(4), signed(isYearly && !parts.BYMONTH ? 52 : 4)]) : '');
  maybe(hasPlaces ? 1 : 0.4, 'BYDAY', () => several(() => place() + oneOf(WEEKDAYS), hasPlaces ? 2 : 6));
  maybe(0.3, 'BYHOUR', () => several(nightHour, oneOf([2, 12])));
  maybe(0.25, 'BYMINUTE', () => several(() => oneOf([0, 30, between(0, 59)]), oneOf([2, 8])));
  maybe(0.1, 'BYSECOND', () => several(() => oneOf([0, 20, 45])));
  maybe(Object.keys(parts).some((name) => name.startsWith('BY')) ? 0.25 : 0, 'BYSETPOS', () => several(() => signed(isShort(frequency) ? 1 : oneOf([1, 3, 6])), 2));
  return parts;
}

const rule = (parts) => `RRULE:${Object.entries(parts).map((part) => part.join('=')).join(';')}`;

/** The first occurrences, as readings of the wall clock. */
function readings(start, parts) {
  const all = (parts, most) => RRuleSet.fromString(`DTSTART:${stamp(start)}Z\n${rule(parts)}`).all(most).map((at) => at.toTimestamp());
  if (!isShort(parts.FREQ)) return all(parts, parts.FREQ === 'DAILY' ? 100 : 40);
  // rrule-rust loses its step when it jumps over what a part rules out, so those parts are applied here.
  const limits = Object.entries({ BYDAY: (at) => WEEKDAYS[at.getUTCDay()], BYHOUR: (at) => at.getUTCHours() });
  if (parts.FREQ !== 'HOURLY') limits.push(['BYMINUTE', (at) => at.getUTCMinutes()]);
  if (parts.FREQ === 'SECONDLY') limits.push(['BYSECOND', (at) => at.getUTCSeconds()]);
  const unlimited = Object.fromEntries(Object.entries(parts).filter(([name]) => !limits.some(([limit]) => limit === name)));
  const isAllowed = (wall) => limits.every(([name, read]) => parts[name]?.split(',').includes(String(read(new Date(wall)))) ?? true);
  return all({ ...unlimited, BYDAY: WEEKDAYS.join() }, 300).filter(isAllowed);
}

const clocks = Object.fromEntries(Object.keys(ZONES).map((timeZone) => [timeZone, new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })]));

/** RFC 5545 section 3.3.5: the offset from before a change, unless only the one after it fits. */
function instantOf(wall, tz) {
  const offset = (at) => -Date.parse(`1970-01-01T00:00${clocks[tz].format(at).split('GMT')[1] || 'Z'}`);
  const [before, after] = [offset(wall - DAY), offset(wall + DAY)];
  return before !== after && offset(wall - before) !== before && offset(wall - after) === after ? wall - after : wall - before;
}

test('random recurrences agree with rrule-rust', { skip: !RRuleSet }, () => {
  for (let done = 0; done < RULES; ) {
    const tz = oneOf(Object.keys(ZONES));
    const parts = randomRule();
    // rrule-rust counts positions in the first week from the start, not from the start of that week.
    let day = Date.parse(oneOf(ZONES[tz]));
    while (parts.FREQ === 'WEEKLY' && parts.BYSETPOS && WEEKDAYS[new Date(day).getUTCDay()] !== (parts.WKST ?? 'MO')) day -= DAY;
    const walls = readings(day + nightHour() * HOUR + oneOf([0, 0, 15, 30]) * 60_000, parts).filter((wall) => wall < HORIZON);
    if (walls.length < 2) continue;

    // Evaluators differ on a start that is off the rule, so begin at the first occurrence.
    const start = `DTSTART;TZID=${tz}:${stamp(walls[0])}`;
    const endless = walls.map((wall) => instantOf(wall, tz));
    let expected = [...new Set(endless)].filter((at) => at >= endless[0] && at <= endless.at(-1)).sort((a, b) => a - b);
    if (expected.length === 0) continue;
    const [from, to] = [expected[0] - DAY, expected.at(-1) - HOUR];
    if (chance(0.25)) expected = expected.slice(0, (parts.COUNT = between(1, expected.length)));
    else if (chance(0.3)) {
      const until = oneOf(expected) + oneOf([0, 0, 1000, HOUR]);
      parts.UNTIL = `${stamp(until)}Z`;
      expected = expected.filter((at) => at <= until);
    }
    const lines = [start, rule(parts)];
    if (chance(0.25)) {
      const skipped = [oneOf(expected), oneOf(expected)];
      lines.push(`EXDATE:${skipped.map((at) => `${stamp(at)}Z`)}`);
      expected = expected.filter((at) => !skipped.includes(at));
    }
    if (chance(0.2)) {
      const added = oneOf(endless) + HOUR + 1000;
      lines.push(`RDATE:${stamp(added)}Z`);
      expected = [...new Set([...expected, added])].sort((a, b) => a - b);
    }
    assertFires(lines.join('\n'), 'UTC', expected, from, to);
    done++;
  }
});

function randomField(low, high, { value = () => between(low, high), steps = true } = {}) {
  const range = () => [value(), value()].sort((a, b) => a - b).join('-');
  const kinds = [() => '*', value, value, () => several(value, 5), range, () => `*/${oneOf([2, 3, 5, 7, 15].filter((step) => step < high))}`];
  return String(oneOf(steps ? [...kinds, () => `${range()}/${between(2, 4)}`] : kinds)());
}

test('random cron lines agree with croner', () => {
  for (let done = 0; done < RULES; ) {
    const tz = oneOf(Object.keys(ZONES));
    // croner, unlike Vixie cron, treats `0-20/2` as a wildcard when the clocks change.
    const steps = !/America|Europe|Australia/.test(tz);
    const input = [
      ...(chance(0.15) ? [oneOf(['0', '30', '*/20', '5,10'])] : []),
      randomField(0, 59, { steps }),
      randomField(0, 23, { steps, value: nightHour }),
      oneOf(['*', '*', '*', randomField(1, 31), oneOf(['?', 'L', 'LW', '1W', '30W', '31W', `${between(2, 29)}W`, '15,L'])]),
      oneOf(['*', '*', '*', randomField(1, 12), 'MAR-nov']),
      oneOf(['*', '*', '*', randomField(0, 6), oneOf(['7', 'SAT,sun', `${between(0, 6)}L`, `${between(0, 6)}#${between(1, 5)}`])]),
    ].join(' ');
    // From about midnight before the change.
    const eve = Date.parse(oneOf(ZONES[tz]));
    const from = eve + ({ America: 28, Europe: 22, Australia: 13 }[tz.split('/')[0]] ?? 0) * HOUR + oneOf([0, 1, 2]) * 3_000_000;
    const cron = new Cron(input, { timezone: tz, fixedTimeRule: 'no-wildcard' });
    const expected = cron.nextRuns(12, new Date(from - 1000)).map(Number);
    if (expected.length === 0) continue;
    assertFires(input, tz, expected, from, Math.min(expected.at(-1), HORIZON), 'node');
    done++;
  }
});

/** A part of a calendar event. */
function randomPart(low, high, value = () => between(low, high)) {
  const range = () => [value(), value()].toSorted((a, b) => a - b).join('..');
  return oneOf([() => '*', value, value, () => several(value), range, () => `${between(low, low + 2)}/${between(2, 7)}`, () => `${range()}/2`])();
}

test('random calendar events agree with systemd-analyze', { skip: !hasSystemd }, () => {
  for (let done = 0; done < RULES / 10; done++) {
    const tz = oneOf(Object.keys(ZONES));
    const days = oneOf(['-*', '-*', `-${randomPart(1, 28)}`, `~${between(1, 28)}`, `~${between(4, 9)}/${between(1, 3)}`, '~1..6/2']);
    const weekdays = oneOf(['', '', 'Mon..Fri ', 'sat,Sunday ', 'Tue..Wed,Sun ']);
    const event = `${weekdays}*-${oneOf(['*', '*', randomPart(1, 12)])}${days} ${randomPart(0, 23, nightHour)}:${randomPart(0, 59)} ${tz}`;
    const from = Date.parse(oneOf(ZONES[tz])) - HOUR;
    const expected = systemdRuns(event, from, 60);
    // Which pass of a repeated hour systemd takes depends on its earlier searches, so the comparison ends before one.
    const clock = (at) => new Date(at).toLocaleTimeString('en', { timeZone: tz });
    const isRepeated = (at) => clock(at) === clock(at + HOUR) || clock(at) === clock(at - HOUR);
    const last = Math.min(expected.at(-1), (expected.find(isRepeated) ?? Infinity) - 2 * HOUR);
    if (last > from) assertFires(`OnCalendar=${event}`, 'UTC', expected, from + 1, last);
  }
});
