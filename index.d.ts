// Made by `npm run types` from the tools' declarations in src/api. Do not edit.

/** A mistake, or a warning. */
export interface Finding {
  /** What is at fault. */
  kind: ErrorKind;
  /** What is wrong. */
  message: string;
  /** The same in either language. */
  code: string;
  /** Counted from 1. Absent when the finding has no place in the source. */
  line?: number;
  /** In characters, from 1. */
  column?: number;
  /** What to write instead. */
  help: string;
  /** The whole corrected line, where there is one sure repair. */
  fix?: string;
}

/** What is at fault. */
export type ErrorKind = 'usage' | 'supply' | 'static';

/** A calendar date, `YYYY-MM-DD`. */
export type DateText = string;

/** An IANA name in any letter case, a Windows name, `UTC`, or `±HH:MM`. */
export type Zone = string;

/** Tables by `binding` or `Premise.binding`. The qualified key wins. */
export interface Supply {
  [k: string]: SuppliedTable;
}

/** The data of one `external()` table. Points ascend, without repeats. */
export type SuppliedTable = {
  /** The period in which the table is complete, such as `2027..2028`. */
  covering: string;
  /** The data's edition, such as `2026-12-01`. */
  asof: string;
  /** One for each point. */
  labels?: readonly string[] | undefined;
} & ({ dates: readonly DateText[]; instants?: undefined } | { instants: readonly number[]; dates?: undefined });

/** The language of messages. */
export type Lang = 'ja' | 'en';

/** Every point of each body expression in `[from, to)`. */
export interface ListReport {
  command: 'list';
  /** The language's version. */
  version: string;
  /** The zone in which the range was read and the dates are written. */
  tz: string;
  /** The first day of the range. */
  from: DateText;
  /** The day after its last. */
  to: DateText;
  /** Each begins with its code, such as `window-clip:`. */
  warnings: string[];
  /** The tables that the answer depends on. */
  coverage: Coverage[];
  /** One for each body expression. */
  results: Result[];
}

/** A table that the answer depends on. An open edge is null. */
export interface Coverage {
  /** The table's name. */
  source: string;
  /** The period in which the table is complete, as written. */
  covering: string;
  /** The data's edition. */
  asof?: string;
  /** For a built-in calendar: why its dates are in doubt where it does not cover them. */
  reason?: string;
  /** The covering has an open edge. */
  concluded: boolean;
  /** Days from the report's `to` until the table runs out; negative if it has already. */
  runwayDays: number | null;
  startMs: number | null;
  endMs: number | null;
  start: Label | null;
  end: Label | null;
  /** The labels that the table's points may have. */
  labelDomain?: string[];
}

/**
 * A point on the clock of the call's `tz`: `2027-01-29` at midnight, otherwise `2027-01-29T17:00`.
 * Seconds appear where needed, and an offset where the wall clock shows that time twice.
 */
export type Label = string;

/** One body expression's answer. */
export interface Result {
  /** The lines that the expression spans. */
  source: string;
  /** Counted from 1. */
  line: number;
  /** A stable identifier, as iCalendar uses. */
  uid: string;
  /** The stretches in which the dates may be wrong. */
  annotations: Annotation[];
  grain: Grain | null;
  /** Present with `explain`. */
  stages?: Stage[];
  /** The points, on the clock of `tz`. */
  dates: Label[];
  /** Each point's label, when the expression names exactly one labelled binding. */
  labels?: (string | null)[];
  /** The same points, in milliseconds since 1970 UTC. */
  points: number[];
}

/** A period in which the answer may be wrong, because it depends on a table that does not cover it. */
export interface Annotation {
  kind: 'out-of-coverage';
  /** Included. */
  from: Label;
  /** Excluded. */
  to: Label;
  fromMs: number;
  toMs: number;
  /** The table's name. */
  source: string;
  /** The period in which the table is complete, as written. */
  covering: string;
  /** The data's edition. */
  asof?: string;
  /** For a built-in calendar: why its dates are in doubt where it does not cover them. */
  reason?: string;
}

/** The grid that a result's points lie on. */
export type Grain =
  | {
      kind: 'civil';
      /** In days. */
      step: number;
      phase: number;
      /** Milliseconds after midnight. */
      off: number;
      tz: string;
    }
  | {
      kind: 'elapsed';
      /** In milliseconds. */
      step: number;
      phase: number;
    };

/** The points of the range after one stage of a pipeline. */
export interface Stage {
  stage: string;
  count: number;
  first?: Label;
  last?: Label;
  /** How many windows the points are grouped in. */
  windows?: number;
  /** How many annotations there are so far. */
  annotations: number;
}

/** The answer to `list` or `next` with `brief`. */
export interface Brief {
  warnings: string[];
  annotations: Annotation[];
  results: BriefResult[];
}

/** One body expression's dates. */
export interface BriefResult {
  /** Counted from 1. */
  line: number;
  count: number;
  /** Present with `explain`. */
  stages?: Stage[];
  /** Each has its weekday: `Mon 2027-01-04`, or `Mon 2027-01-04T00:00` for a time. */
  dates: string[];
}

/** Its range ends after the last point found, or at the horizon when there are too few. */
export type NextReport = {
  command: 'next';
  requested: number;
  /** Below `requested` when the horizon holds no more. */
  found: number;
  horizonYears: number;
  /** The language's version. */
  version: string;
  /** The zone in which the range was read and the dates are written. */
  tz: string;
  /** The first day of the range. */
  from: DateText;
  /** The day after its last. */
  to: DateText;
  /** Each begins with its code, such as `window-clip:`. */
  warnings: string[];
  /** The tables that the answer depends on. */
  coverage: Coverage[];
  /** One for each body expression. */
  results: Result[];
} & { results: [Result] };

/** Signed whole numbers, which apply in this order. */
export interface Amounts {
  years?: number;
  months?: number;
  weeks?: number;
  days?: number;
  businessDays?: number;
  hours?: number;
  minutes?: number;
  seconds?: number;
  businessHours?: number;
  businessMinutes?: number;
}

/** Each column has one entry for each input, in order. */
export interface DateAnswer {
  /** Each begins with its code. */
  warnings: string[];
  /** The stretches in which the answers rest on data that may be incomplete. */
  annotations: Annotation[];
  /** `2027-01-29`, or for a time `2027-01-29T00:00`. */
  dates: string[];
  /** `Mon` to `Sun`. */
  weekdays: string[];
  /** From UTC, such as `+09:00`. It is null for a date. */
  offsets?: (string | null)[];
  /** With a calendar. */
  businessDay?: boolean[];
  /** The name of the holiday, or of your table, that closes the day. */
  holidays?: (string | null)[];
  /** With opening hours. It is null for a date. */
  open?: (boolean | null)[];
  /** From one date to the other. */
  days?: number[];
  /** What `add` needs to get there, most months first, as in `P62Y3M19D`. */
  span?: string[];
  /** It is null between two dates. */
  elapsedHours?: (number | null)[];
  /** After the first date, up to and including the second. */
  businessDays?: number[];
  /** With both ends. */
  businessDaysInclusive?: number[];
  /** The time for which it is open. */
  businessHours?: number[];
  /** Whether an annotation bears on the entry. Present only if there is one. */
  annotated?: boolean[];
  /** One for each of the call's `zones`. */
  zones?: ZoneClock[];
}

/** The results in another zone. */
export interface ZoneClock {
  tz: string;
  /** `2027-01-29`, or for a time `2027-01-29T00:00`. */
  dates: string[];
  /** `Mon` to `Sun`. */
  weekdays: string[];
  /** From UTC, such as `+09:00`. It is null for a date. */
  offsets?: (string | null)[];
}

/** What was found. Bad arguments too are findings, so `validate` never fails. */
export type Validation = {
  ok: boolean;
  /** The language's version. */
  version: string;
  /** Mistakes. Empty when `ok`. */
  diagnostics: Finding[];
  /** How many body expressions there are, when `ok`. */
  expressions?: number;
  /** What runs, but probably means something else. */
  warnings: Finding[];
} & ({ ok: true; expressions: number } | { ok: false; expressions?: undefined });

/** A calendar's holidays in a range. */
export interface Holidays {
  calendar: string;
  dates: DateText[];
  /** One for each date. */
  names: string[];
  /** The period in which `dates` is complete, apart from estimated dates. */
  covering: string;
  /** The data's edition. */
  asof: DateText;
  /** Why some of the dates are only the best known ones. */
  warnings?: string[];
  /** Kairos source: a premise that defines `bizDay` from these dates, then its `@` line. Put an expression after it. */
  premise: string;
}

/** The built-in calendars. */
export interface Calendars {
  calendars: CalendarEntry[];
}

/** One calendar. Its subdivisions are only codes, which keeps the list within what a client shows. */
export interface CalendarEntry {
  code: string;
  name: string;
  subdivisions?: string[];
}

/** `node` is croner and croniter. */
export type Dialect = 'vixie' | 'kubernetes' | 'quartz' | 'spring' | 'eventbridge' | 'node' | 'jenkins' | 'systemd';

/** The same schedule in Kairos. */
export interface Conversion {
  /** A whole definition with one expression for each job or series. */
  source: string;
  /** What to know before relying on it. */
  notes: string[];
}

/** What a definition does on one day. */
export interface Explanation {
  /** Whether any expression has a point on that day. */
  fires: boolean;
  warnings: string[];
  /** What each stage did. */
  steps: Step[];
  /** The nearest point on an earlier day, within ten years. */
  previous: Label | null;
  /** The nearest point on a later day, within ten years. */
  next: Label | null;
  /** From `previous` to `next`. */
  annotations: Annotation[];
  /** The points on that day. */
  dates: Label[];
}

/** What one stage did with a point. */
export interface Step {
  line: number;
  stage: string;
  text: string;
}

/** What an edit does to the dates of a range. */
export interface Difference {
  same: boolean;
  warnings: string[];
  annotations: SidedAnnotation[];
  added: Label[];
  removed: Label[];
  /** One point left and one arrived between the same unchanged neighbours. These are in neither `added` nor `removed`. */
  moved: Moved[];
}

/** An annotation of one of the two definitions. */
export interface SidedAnnotation {
  side: 'before' | 'after';
  kind: 'out-of-coverage';
  /** Included. */
  from: Label;
  /** Excluded. */
  to: Label;
  fromMs: number;
  toMs: number;
  /** The table's name. */
  source: string;
  /** The period in which the table is complete, as written. */
  covering: string;
  /** The data's edition. */
  asof?: string;
  /** For a built-in calendar: why its dates are in doubt where it does not cover them. */
  reason?: string;
}

/** A point's date before the edit, and after it. */
export interface Moved {
  from: Label;
  to: Label;
}

/** `calendar` is month grids in text, and `svg` a picture of the year. The last three are the rule itself. */
export type ExportFormat = 'ics' | 'tsv' | 'csv' | 'calendar' | 'svg' | 'cron' | 'rrule' | 'systemd';

/** A schedule in one format. */
export interface Export {
  format: ExportFormat;
  annotations: Annotation[];
  warnings: string[];
  text: string;
}

export interface ListInput {
  /** A definition; see kairos_list */
  source: string;
  /** YYYY-MM-DD, included */
  from: DateText;
  /** YYYY-MM-DD, excluded. The server takes at most 10 years */
  to: DateText;
  /** IANA zone of the dates, normally the premise's */
  tz: Zone;
  /** For external(), as JSON: {binding: {dates, covering, asof}} */
  supply?: Supply | undefined;
  /** Count the points after each stage */
  explain?: boolean | undefined;
  lang?: Lang | undefined;
}

export interface NextInput {
  /** A definition; see kairos_list */
  source: string;
  /** IANA zone of the dates, normally the premise's */
  tz: Zone;
  /** YYYY-MM-DD or YYYY-MM-DDTHH:MM, included. By default now, and a whole day that is today counts */
  from?: string | undefined;
  /** How many points to find. */
  n?: number | undefined;
  /** How far to search. */
  horizonYears?: number | undefined;
  /** For external(), as JSON: {binding: {dates, covering, asof}} */
  supply?: Supply | undefined;
  /** Count the points after each stage */
  explain?: boolean | undefined;
  lang?: Lang | undefined;
}

export interface DateInput {
  /** IANA zone in which times are read and shown */
  tz: Zone;
  /** YYYY-MM-DD, YYYY-MM-DDTHH:MM (offset optional), today or now (the default) */
  dates?: (string[] | string) | undefined;
  /** Such as JP, US, DE-BY, GB-ENG, XNYS, XECB or weekdays. With several, open when all are */
  calendar?: (string[] | string) | undefined;
  /** On business days, in tz: 09:00-12:00,13:00-17:30 or 22:00-06:00. A market has its own */
  hours?: string | undefined;
  /** Signed whole numbers, applied in this order */
  add?: Amounts | undefined;
  /** Kairos stages applied after add */
  stages?: string | undefined;
  /** A date or time, or one for each input, to measure to from the result */
  until?: (string[] | string) | undefined;
  /** Other zones in which to show the result */
  zones?: (string[] | string) | undefined;
  /** In place of calendar, a Kairos premise with your own closures or hours */
  source?: string | undefined;
  /** For external(), as JSON: {binding: {dates, covering, asof}} */
  supply?: Supply | undefined;
  lang?: Lang | undefined;
}

export interface ValidateInput {
  /** A definition; see kairos_list */
  source: string;
  /** IANA zone of the dates, normally the premise's */
  tz: Zone;
  /** For external(), as JSON: {binding: {dates, covering, asof}} */
  supply?: Supply | undefined;
  lang?: Lang | undefined;
}

export interface ReferenceInput {
  word: string;
  lang?: Lang | undefined;
}

export type HolidaysInput = {
  /** Such as JP, US-CA, GB-ENG or XNYS */
  calendar?: string | undefined;
  /** A name or city, in English or Japanese, in place of calendar */
  search?: string | undefined;
  /** YYYY-MM-DD, included. By default the year of the data's release */
  from?: DateText | undefined;
  /** YYYY-MM-DD, excluded. By default three years are given */
  to?: DateText | undefined;
  /** The premise's zone. By default the calendar's own */
  tz?: Zone | undefined;
  lang?: Lang | undefined;
} & { calendar: string };

export type CalendarsInput = {
  /** Such as JP, US-CA, GB-ENG or XNYS */
  calendar?: string | undefined;
  /** A name or city, in English or Japanese, in place of calendar */
  search?: string | undefined;
  /** YYYY-MM-DD, included. By default the year of the data's release */
  from?: DateText | undefined;
  /** YYYY-MM-DD, excluded. By default three years are given */
  to?: DateText | undefined;
  /** The premise's zone. By default the calendar's own */
  tz?: Zone | undefined;
  lang?: Lang | undefined;
} & { calendar?: undefined };

export interface ConvertInput {
  /** A cron line, a crontab, systemd OnCalendar or a timer, DTSTART and RRULE lines, or a whole .ics file */
  input: string;
  /** IANA zone, for input that names none */
  tz: Zone;
  /** The scheduler, for cron lines that they read differently */
  dialect?: Dialect | undefined;
  lang?: Lang | undefined;
}

export interface WhyInput {
  /** A definition; see kairos_list */
  source: string;
  /** YYYY-MM-DD */
  date: DateText;
  /** IANA zone of the dates, normally the premise's */
  tz: Zone;
  /** For external(), as JSON: {binding: {dates, covering, asof}} */
  supply?: Supply | undefined;
  lang?: Lang | undefined;
}

export interface DiffInput {
  /** The whole definition before the edit */
  before: string;
  /** The whole definition after it */
  after: string;
  /** YYYY-MM-DD, included */
  from: DateText;
  /** YYYY-MM-DD, excluded. The server takes at most 10 years */
  to: DateText;
  /** IANA zone of the dates, normally the premise's */
  tz: Zone;
  /** For external(), as JSON: {binding: {dates, covering, asof}} */
  supply?: Supply | undefined;
  lang?: Lang | undefined;
}

export interface ExportInput {
  /** A definition; see kairos_list */
  source: string;
  /** IANA zone of the dates, normally the premise's */
  tz: Zone;
  format: ExportFormat;
  /** YYYY-MM-DD, included. A rule starts today by default */
  from?: DateText | undefined;
  /** YYYY-MM-DD, excluded. A rule needs none */
  to?: DateText | undefined;
  /** By default the definition's opening comment */
  title?: string | undefined;
  /** Of each ics event, such as 90m or 2d */
  duration?: string | undefined;
  /** Before each ics event, such as 15m or 1d, or none */
  alarm?: string | undefined;
  /** A labelled binding, such as a cycle, whose value goes with each point */
  label?: string | undefined;
  /** For cron; vixie by default */
  dialect?: Dialect | undefined;
  /** For external(), as JSON: {binding: {dates, covering, asof}} */
  supply?: Supply | undefined;
  lang?: Lang | undefined;
}

/** A refused call. Every function but `validate` can throw it. `message` is the findings, rendered with their lines. */
export class KairosError extends Error {
  constructor(error: { kind: ErrorKind; message: string }, diagnostics: Finding[]);
  name: 'KairosError';
  kind: ErrorKind;
  /** At least one. */
  diagnostics: Finding[];
}

/** Lists every point of a Kairos definition in [from, to). */
export function list(input: ListInput & { brief: true }): Brief;

/** Lists every point of a Kairos definition in [from, to). */
export function list(input: ListInput & { brief?: false | undefined }): ListReport;

/** The next n points of a definition with one expression. Fewer than n means that the horizon holds no more. */
export function next(input: NextInput & { brief: true }): Brief;

/** The next n points of a definition with one expression. Fewer than n means that the horizon holds no more. */
export function next(input: NextInput & { brief?: false | undefined }): NextReport;

/** Answers one-off questions about dates and times: now, weekdays, deadlines, ages, business days and hours, zones. */
export function date(input: DateInput): DateAnswer;

/** Finds mistakes, each with its line, help and often the fixed line, and warns of what runs but probably means something else. */
export function validate(input: ValidateInput): Validation;

/** One Markdown page, with examples. "recipes" has whole definitions for everyday schedules, "llms" the language on one page, and "README" the index. Any Kairos word has a page. */
export function reference(input: ReferenceInput): string;

/** Holidays of a country, region or market, or with search, its code. A schedule needs only premise { calendar: "DE-BY" }; the premise returned is a portable, fixed copy. */
export function holidays(input: HolidaysInput): Holidays;

/** Holidays of a country, region or market, or with search, its code. A schedule needs only premise { calendar: "DE-BY" }; the premise returned is a portable, fixed copy. */
export function holidays(input?: CalendarsInput): Calendars;

/** Writes a Kairos definition that fires at the same instants as cron, systemd or iCalendar input, with one expression for each job or series. Read the notes. */
export function convert(input: ConvertInput): Conversion;

/** Why a definition fires on a date, or why not, stage by stage, with the nearest dates before and after. */
export function why(input: WhyInput): Explanation;

/** The dates that an edit adds, removes and moves in [from, to), with the expressions paired in order. */
export function diff(input: DiffInput): Difference;

/** The points of [from, to) as iCalendar, a table, month grids in text (calendar) or a picture (svg). Or the rule itself as cron, rrule or systemd, if that can say it exactly. */
export function exportAs(input: ExportInput): Export;

export interface CallOptions {
  /** Stops the work, and rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The same calls, off the main thread. Where one would throw a `KairosError`, its promise rejects with it. */
export const promises: {
  list(input: ListInput & { brief: true }, options?: CallOptions): Promise<Brief>;
  list(input: ListInput & { brief?: false | undefined }, options?: CallOptions): Promise<ListReport>;
  next(input: NextInput & { brief: true }, options?: CallOptions): Promise<Brief>;
  next(input: NextInput & { brief?: false | undefined }, options?: CallOptions): Promise<NextReport>;
  date(input: DateInput, options?: CallOptions): Promise<DateAnswer>;
  validate(input: ValidateInput, options?: CallOptions): Promise<Validation>;
  reference(input: ReferenceInput, options?: CallOptions): Promise<string>;
  holidays(input: HolidaysInput, options?: CallOptions): Promise<Holidays>;
  holidays(input?: CalendarsInput, options?: CallOptions): Promise<Calendars>;
  convert(input: ConvertInput, options?: CallOptions): Promise<Conversion>;
  why(input: WhyInput, options?: CallOptions): Promise<Explanation>;
  diff(input: DiffInput, options?: CallOptions): Promise<Difference>;
  exportAs(input: ExportInput, options?: CallOptions): Promise<Export>;
};
