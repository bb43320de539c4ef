/** A calendar date, `YYYY-MM-DD`. */
export type DateText = string;

/**
 * A point on the clock of the call's `tz`: `2027-01-29` at midnight, otherwise `2027-01-29T17:00`.
 * Seconds appear where needed, and an offset where the wall clock shows that time twice.
 */
export type Label = string;

/** An IANA name in any letter case, `UTC`, or `±HH:MM`. */
export type Zone = string;

export type Lang = 'ja' | 'en';

/** What is at fault: the shape of the call, the supplied data, or the definition. */
export type ErrorKind = 'usage' | 'supply' | 'static';

/** The data of one `external()` table. Points ascend, without repeats. */
export type SuppliedTable = {
  /** The period in which the table is complete, such as `2027..2028`. */
  covering: string;
  /** The data's edition, such as `2026-12-01`. */
  asof: string;
  /** One for each point. */
  labels?: readonly string[] | undefined;
} & (
  | { dates: readonly DateText[]; instants?: undefined }
  | {
      /** Milliseconds since 1970 UTC. */
      instants: readonly number[];
      dates?: undefined;
    }
);

/** Tables by `binding` or `Premise.binding`. The qualified key wins. */
export type Supply = Readonly<Record<string, SuppliedTable>>;

interface Input {
  /** The language of messages. The default is `KAIROS_LANG`, or else Japanese. */
  lang?: Lang | undefined;
}

interface EvaluationInput extends Input {
  /** Reads the dates of the call and writes the labels. The definition runs in its own premise's zone. */
  tz: Zone;
  /** Data for the definition's `external()` tables. */
  supply?: Supply | undefined;
}

interface DefinitionInput extends EvaluationInput {
  /** A whole Kairos definition. */
  source: string;
}

interface Range {
  /** The first day of the range. */
  from: DateText;
  /** The day after its last. */
  to: DateText;
}

export interface ListInput extends DefinitionInput, Range {
  /** Count the points after each stage, in `stages`. */
  explain?: boolean | undefined;
}

export interface NextInput extends DefinitionInput {
  /** The day or the time (`2027-03-05T14:00`) to search from, included. The default is now; a whole day that is today counts. */
  from?: string | undefined;
  /** How many points to find. The default is 1. */
  n?: number | undefined;
  /** How far to search. The default is 10. */
  horizonYears?: number | undefined;
  /** Count the points after each stage, in `stages`. */
  explain?: boolean | undefined;
}

export interface ValidateInput extends DefinitionInput {}

export interface ReferenceInput extends Input {
  /** A Kairos word, `recipes`, `llms` for the language on one page, or `README` for the index. */
  word: string;
}

export interface HolidaysInput extends Input {
  /** A country, region or market, such as `JP`, `US-CA`, `GB-ENG` or `XNYS`. */
  calendar: string;
  /** The first day. The default is the start of the year in which the data was released. */
  from?: DateText | undefined;
  /** The day after the last. The default is the end of the data. */
  to?: DateText | undefined;
  /** The premise's zone. The default is the calendar's own. */
  tz?: Zone | undefined;
}

export interface CalendarsInput extends Input {
  calendar?: undefined;
}

export interface ConvertInput extends Input {
  /** A cron line, or iCalendar recurrence lines. */
  input: string;
  /** The zone for input that names none. */
  tz: Zone;
}

export interface WhyInput extends DefinitionInput {
  /** The day to explain. */
  date: DateText;
}

export interface DiffInput extends EvaluationInput, Range {
  /** The whole definition before the edit. */
  before: string;
  /** The whole definition after it. */
  after: string;
}

/** `calendar` is month grids in text, and `svg` a picture of the year. */
export type ExportFormat = 'ics' | 'tsv' | 'csv' | 'calendar' | 'svg';

export interface ExportInput extends DefinitionInput, Range {
  format: ExportFormat;
  /** The default is the definition's opening comment. */
  title?: string | undefined;
}

interface Table {
  /** The table's name. */
  source: string;
  /** The period in which the table is complete, as written. */
  covering: string;
  /** The data's edition. */
  asof?: string;
}

/** A period in which the answer may be wrong, because it depends on a table that does not cover it. */
export interface Annotation extends Table {
  kind: 'out-of-coverage';
  from: Label;
  /** Excluded. */
  to: Label;
  fromMs: number;
  toMs: number;
}

/** A table that the answer depends on. An open edge is null. */
export interface Coverage extends Table {
  /** The covering has an open edge. */
  concluded: boolean;
  /** Days from the report's `to` until the table runs out; negative if it has already. */
  runwayDays: number | null;
  start: Label | null;
  end: Label | null;
  startMs: number | null;
  endMs: number | null;
  /** The labels that the table's points may have. */
  labelDomain?: string[];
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
      tz: Zone;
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

/** One body expression's answer. */
export interface Result {
  /** The lines that the expression spans. */
  source: string;
  /** Counted from 1. */
  line: number;
  /** A stable identifier, as iCalendar uses. */
  uid: string;
  dates: Label[];
  /** The same points, in milliseconds since 1970 UTC. */
  points: number[];
  /** Each point's label, when the expression names exactly one labelled binding. */
  labels?: (string | null)[];
  annotations: Annotation[];
  grain: Grain | null;
  /** Present with `explain`. */
  stages?: Stage[];
}

interface Report extends Range {
  /** The language's version. */
  version: string;
  tz: Zone;
  /** Each begins with its code, such as `window-clip:`. */
  warnings: string[];
  coverage: Coverage[];
  results: Result[];
}

export interface ListReport extends Report {
  command: 'list';
}

/** Its range ends after the last point found, or at the horizon when there are too few. */
export interface NextReport extends Report {
  command: 'next';
  requested: number;
  /** Below `requested` when the horizon holds no more. */
  found: number;
  horizonYears: number;
  results: [Result];
}

/** The answer to `list` or `next` with `brief`. */
export interface Brief {
  /** Each date has its weekday: `Mon 2027-01-04`, or `Mon 2027-01-04T00:00` for a time. */
  results: { line: number; count: number; dates: string[]; stages?: Stage[] }[];
  annotations: Annotation[];
  warnings: string[];
}

/** A mistake, or a warning. */
export interface Finding {
  kind: ErrorKind;
  /** The same in either language. */
  code: string;
  message: string;
  /** Counted from 1. Absent when the finding has no place in the source. */
  line?: number;
  column?: number;
  /** What to write instead. */
  help: string;
  /** The whole corrected line, where there is one sure repair. */
  fix?: string;
}

export type Validation = {
  /** The language's version. */
  version: string;
  /** Mistakes. Empty when `ok`. */
  diagnostics: Finding[];
  /** What runs, but probably means something else. */
  warnings: Finding[];
} & (
  | {
      ok: true;
      /** How many body expressions there are. */
      expressions: number;
    }
  | { ok: false; expressions?: undefined }
);

export interface Holidays {
  calendar: string;
  dates: DateText[];
  /** One for each date. */
  names: string[];
  /** The period in which `dates` is complete. */
  covering: string;
  /** The data's edition. */
  asof: string;
  /** Kairos source: a premise that defines `bizDay` from these dates, then its `@` line. Put an expression after it. */
  premise: string;
}

export interface Calendars {
  calendars: { code: string; name: string; subdivisions?: string[] }[];
}

export interface Conversion {
  /** A whole definition with one body expression. */
  source: string;
  /** What to know before relying on it. */
  notes: string[];
}

export interface Explanation {
  fires: boolean;
  /** The points on that day. */
  dates: Label[];
  /** What each stage did. */
  steps: { line: number; stage: string; text: string }[];
  /** The nearest point on an earlier day, within ten years. */
  previous: Label | null;
  /** The nearest point on a later day, within ten years. */
  next: Label | null;
  /** From `previous` to `next`. */
  annotations: Annotation[];
  warnings: string[];
}

export interface Difference {
  same: boolean;
  added: Label[];
  removed: Label[];
  /** One point left and one arrived between the same unchanged neighbours. These are in neither `added` nor `removed`. */
  moved: { from: Label; to: Label }[];
  annotations: (Annotation & { side: 'before' | 'after' })[];
  warnings: string[];
}

export interface Export {
  format: ExportFormat;
  text: string;
  annotations: Annotation[];
  warnings: string[];
}

/** A refused call. `message` is the findings, rendered with their lines. */
export class KairosError extends Error {
  constructor(error: { kind: ErrorKind; message: string }, diagnostics: Finding[]);
  name: 'KairosError';
  kind: ErrorKind;
  /** At least one. */
  diagnostics: Finding[];
}

/**
 * Every point of each body expression in `[from, to)`.
 * @throws {KairosError}
 */
export function list(input: ListInput & { brief: true }): Brief;
export function list(input: ListInput & { brief?: false | undefined }): ListReport;

/**
 * The next `n` points of a definition with one body expression.
 * @throws {KairosError}
 */
export function next(input: NextInput & { brief: true }): Brief;
export function next(input: NextInput & { brief?: false | undefined }): NextReport;

/** Finds mistakes and warnings. It never throws: bad arguments too are findings. */
export function validate(input: ValidateInput): Validation;

/**
 * A page of the language reference, as Markdown.
 * @throws {KairosError} for an unknown word.
 */
export function reference(input: ReferenceInput): string;

/**
 * A built-in calendar's holidays, and a premise that holds them.
 * @throws {KairosError}
 */
export function holidays(input: HolidaysInput): Holidays;
/** The built-in calendars. */
export function holidays(input?: CalendarsInput): Calendars;

/**
 * A definition that fires at the same instants as a cron line or an iCalendar recurrence.
 * @throws {KairosError}
 */
export function convert(input: ConvertInput): Conversion;

/**
 * Why the definition fires on a date, or why not.
 * @throws {KairosError}
 */
export function why(input: WhyInput): Explanation;

/**
 * What an edit does to the last body expression in `[from, to)`.
 * @throws {KairosError}
 */
export function diff(input: DiffInput): Difference;

/**
 * A schedule as a calendar file, a table or a picture.
 * @throws {KairosError}
 */
export function exportAs(input: ExportInput): Export;

export interface CallOptions {
  /** Stops the work, and rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The same calls, off the main thread. Where one would throw a `KairosError`, its promise rejects with it. */
export const promises: {
  /** @see {@link list} */
  list(input: ListInput & { brief: true }, options?: CallOptions): Promise<Brief>;
  list(input: ListInput & { brief?: false | undefined }, options?: CallOptions): Promise<ListReport>;
  /** @see {@link next} */
  next(input: NextInput & { brief: true }, options?: CallOptions): Promise<Brief>;
  next(input: NextInput & { brief?: false | undefined }, options?: CallOptions): Promise<NextReport>;
  /** @see {@link validate} */
  validate(input: ValidateInput, options?: CallOptions): Promise<Validation>;
  /** @see {@link reference} */
  reference(input: ReferenceInput, options?: CallOptions): Promise<string>;
  /** @see {@link holidays} */
  holidays(input: HolidaysInput, options?: CallOptions): Promise<Holidays>;
  holidays(input?: CalendarsInput, options?: CallOptions): Promise<Calendars>;
  /** @see {@link convert} */
  convert(input: ConvertInput, options?: CallOptions): Promise<Conversion>;
  /** @see {@link why} */
  why(input: WhyInput, options?: CallOptions): Promise<Explanation>;
  /** @see {@link diff} */
  diff(input: DiffInput, options?: CallOptions): Promise<Difference>;
  /** @see {@link exportAs} */
  exportAs(input: ExportInput, options?: CallOptions): Promise<Export>;
};

// Without this, the shared parts above would be exported too.
// oxlint-disable-next-line unicorn/require-module-specifiers, typescript/no-useless-empty-export
export {};
