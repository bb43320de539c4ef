'use strict';
// What the server tells a client about itself. Many clients show a model nothing else,
// so this must be enough for a simple schedule. Each text stays under 2,048 characters.

/** @param {string} ianaRelease */
exports.instructions = (ianaRelease) =>
  `Kairos is a language for schedules. Never work dates out yourself: write a definition and call kairos_list (a range) or kairos_next (the next n), with brief: true unless you need the full report. The description of kairos_list shows how to write one. Read each answer's warnings and annotations: an annotation marks dates that may be wrong or missing because a table does not cover them. An error says what to write instead, and its fix is the corrected line.
Get holidays from kairos_holidays, never from memory. kairos_convert turns cron or RRULE into Kairos. kairos_why explains one date, kairos_diff compares two definitions, and kairos_export writes a calendar file or table.
For anything unfamiliar, read kairos_reference "recipes" or the word itself. Write a premise once, keep it with the schedules, and send it with each call.
Messages are Japanese unless you pass lang: "en". Zone rules: IANA ${ianaRelease}.`;

const LANGUAGE = `Lists every point of a Kairos definition in [from, to). Pass brief: true. A definition is a premise, its @ line, then name = … bindings and expressions:
premise P { calendar-system: Gregorian; tz: "Asia/Tokyo"; wkst: Mon }
@P
off = [2027-01-01, 2027-12-29..2027-12-31] covering: 2027..2027
bizDay = (everyDay |> filter(d => not (weekday(d) in [Sat, Sun]))) \\ off
monthEnd |> roll(Preceding, on: bizDay) |> shift(-3, unit: bizDay) |> at(T17:00)

Start from everyDay, monthStart, monthEnd, yearStart or a table of dates, always with covering: (.. if complete). Then:
|> filter(d => weekday(d) == Fri and dayNo(d) <= 7)  also monthNo, yearNo, in [..], or, not, mod
|> within(month) |> first / last / nth(2)  one point in each week, month, quarter or year. Filter first: the 2nd Tuesday is filter Tue, within(month), nth(2)
|> roll(Preceding, on: bizDay)  or Following: moves only points that are off that stream
|> advance(-3, unit: day)  or week, month, quarter, year: keeps the date and the clock (31 Jan + 1 month = 28 Feb)
|> shift(-3, unit: bizDay)  counts along a stream; points must be on it, so roll first
|> stride(2, from: 2027-01-05)  every 2nd point
|> take(6, from: 2027-01-05), since(2027-04-01) (inclusive), before(2028-01-01) (exclusive)
|> at(T09:00)  sets the wall-clock time; do it last
a | b union, a & b both, a \\ b except. |> binds tighter, so use parentheses: (s |> at(T09:00)) | (s |> at(T17:00))
Steps under a day: everyInstant |> strideBy(15m, from: 2027-01-01T00:00) |> filter(t => coincides(bizDay, day, t))
calendar-system: Fiscal starts year and quarter in April; ISOWeek adds isoWeekNo(d). Dates and times take no quotes, names no underscores; # starts a comment. For hours of the day, other fiscal years, rotas or two zones, read kairos_reference "recipes".`;

const string = (/** @type {string} */ description) => ({ type: 'string', description });
const count = (/** @type {number} */ maximum, /** @type {number} */ fallback) => ({ type: 'integer', minimum: 1, maximum, default: fallback });
const listOf = (/** @type {string} */ type) => ({ type: 'array', items: { type } });
const [text, flag, whole] = [{ type: 'string' }, { type: 'boolean' }, { type: 'integer' }];
const [strings, objects] = [listOf('string'), listOf('object')];

const source = string('A whole Kairos definition; see kairos_list');
const tz = string('IANA zone for the range and date labels, normally the premise\'s tz');
const from = string('YYYY-MM-DD, included');
const to = string('YYYY-MM-DD, excluded; at most 10 years on');
const supply = { type: 'object', description: 'Data for external(): {binding: {dates | instants, covering, asof, labels?}}' };
const explain = { type: 'boolean', description: 'Count the points after each stage' };
const brief = { type: 'boolean', description: 'Only the dates, with weekdays, and the warnings. Use it unless you need instants or labels' };
const report = { tz: text, from: text, to: text, warnings: strings, coverage: objects, results: objects, annotations: objects };

/**
 * Clients check errors against the output schema too, so it requires nothing.
 * @param {string} name
 * @param {string} title
 * @param {string} description
 * @param {Record<string, object>} required
 * @param {Record<string, object>} optional
 * @param {Record<string, object>} [output]
 */
const tool = (name, title, description, required, optional, output) => ({
  name: `kairos_${name}`,
  title,
  description,
  inputSchema: {
    type: /** @type {const} */ ('object'),
    properties: { ...required, ...optional, lang: { type: 'string', enum: ['ja', 'en'] } },
    required: Object.keys(required),
  },
  ...(output && { outputSchema: { type: /** @type {const} */ ('object'), properties: { ...output, error: { type: 'object' } } } }),
  annotations: { readOnlyHint: true, idempotentHint: true, openWorldHint: false },
});

exports.tools = [
  tool('list', 'List a schedule', LANGUAGE, { source, from, to, tz }, { brief, supply, explain }, report),
  tool(
    'next',
    'Next dates of a schedule',
    'The next n points of a definition with one expression. found < requested means that the horizon holds no more.',
    { source, tz },
    { from: string('YYYY-MM-DD or YYYY-MM-DDTHH:MM, included; now by default'), n: count(1000, 1), horizonYears: count(10, 10), brief, supply, explain },
    { ...report, requested: whole, found: whole },
  ),
  tool(
    'validate',
    'Check a definition',
    'Finds mistakes, each with its line, help and often the fixed line, and warns of what runs but probably means something else.',
    { source, tz },
    { supply },
    { ok: flag, diagnostics: objects, warnings: objects, expressions: whole },
  ),
  tool(
    'reference',
    'Read the Kairos reference',
    'One Markdown page, with examples. "recipes" has whole definitions for everyday schedules, "llms" the language on one page, and "README" the index. Any Kairos word has a page.',
    { word: text },
    {},
  ),
  tool(
    'holidays',
    'Public and market holidays',
    'Holidays of a country, region or market, and a premise that defines bizDay from them: put your expression after it. Without calendar, lists the calendars.',
    {},
    { calendar: string('Such as JP, US-CA, GB-ENG or XNYS'), from, to: string('YYYY-MM-DD, excluded'), tz: string("The premise's zone") },
    { calendar: text, dates: strings, names: strings, covering: text, asof: text, premise: text, calendars: objects },
  ),
  tool(
    'convert',
    'Convert cron or RRULE',
    'Writes a Kairos definition that fires at the same instants as a cron line or an iCalendar recurrence. Read the notes.',
    { input: string('A cron line, or DTSTART and RRULE lines, or a VEVENT'), tz: string('IANA zone, for input that names none') },
    {},
    { source: text, notes: strings },
  ),
  tool(
    'why',
    'Explain one date',
    'Why a definition fires on a date, or why not, stage by stage, with the nearest dates before and after.',
    { source, date: string('YYYY-MM-DD'), tz },
    { supply },
    { fires: flag, dates: strings, steps: objects, annotations: objects, warnings: strings },
  ),
  tool(
    'diff',
    'Compare two definitions',
    'The dates that an edit adds, removes and moves in [from, to), with the expressions paired in order.',
    { before: source, after: source, from, to, tz },
    { supply },
    { same: flag, added: strings, removed: strings, moved: objects, annotations: objects, warnings: strings },
  ),
  tool(
    'export',
    'Export a schedule',
    'A schedule as iCalendar, a table, month grids in text (calendar), or a picture of the year (svg).',
    { source, from, to, tz, format: { type: 'string', enum: ['ics', 'tsv', 'csv', 'calendar', 'svg'] } },
    { title: text, supply },
    { format: text, text, annotations: objects, warnings: strings },
  ),
];
