//! What each kind of work spends from the budget. A step is the cost of producing one point.

// Reading a source

/// One byte of a call's JSON.
pub const ARGUMENT_BYTE: usize = 3;
/// One byte of source.
pub const BYTE_PARSED: usize = 20;
/// Looking for slips on a line, and on each of its bytes.
pub const LINE_SEARCHED: usize = 400;
pub const BYTE_SEARCHED: usize = 40;
/// Holding one known word to a misspelt one.
pub const WORD_COMPARED: usize = 500;
/// Looking through all zones for the one that was meant.
pub const ZONE_SUGGESTED: usize = 1_500_000;
/// The same through all calendars.
pub const CALENDAR_SUGGESTED: usize = 8_000_000;
/// One form that the lints look at.
pub const FORM_LINTED: usize = 60;
/// Finding a built-in calendar by its code.
pub const CALENDAR_FOUND: usize = 500;
/// Decoding its days or its hours. It is spent even where they were kept, so that no call depends on an earlier one.
pub const CALENDAR_DECODED: usize = 150_000;
/// One expression that the checker expands. The next two are in that unit.
pub const EXPANSION: usize = 30;
pub const EXPANSIONS_PER_STAGE: usize = 16;
pub const EXPANSIONS_PER_LEVEL: usize = 4;
/// How many of these make one expansion.
pub const ITEMS_PER_EXPANSION: usize = 4;
pub const SUPPLIED_POINTS_PER_EXPANSION: usize = 8;
pub const BYTES_PER_EXPANSION: usize = 64;
pub const LABELS_PER_EXPANSION: usize = 16;
pub const NAMES_PER_EXPANSION: usize = 32;
pub const TABLE_POINTS_PER_EXPANSION: usize = 64;

// Converting

/// One byte of an imported text.
pub const BYTE_IMPORTED: usize = 4;
/// One event or changed occurrence, and one of its dates.
pub const EVENT_READ: usize = 1500;
pub const STAMP_READ: usize = 150;
/// One item in the list of a cron or systemd field.
pub const ITEM_READ: usize = 10_000;
/// One time of day in a rule.
pub const TIME_LISTED: usize = 50;
/// Reading, or writing, one rule or schedule.
pub const RULE_CONVERTED: usize = 20_000;
/// Holding one IANA zone to a file's own rules.
pub const ZONE_COMPARED: usize = 10_000;
/// Whether an imported rule has one date.
pub const DAY_TESTED: usize = 50;
/// One pass over one date of a timetable.
pub const DAY_CLASSED: usize = 4;
/// Finding the lines for one set of dates.
pub const CRON_LINES_FOUND: usize = 2_000_000;

// Points

/// Making the state of one entry of the plan.
pub const NODE_PREPARED: usize = 20;
/// Asking a node for a stretch of points or for its annotations, whatever it then finds.
pub const NODE_EVALUATED: usize = 200;
/// One step of a walk over the plan.
pub const VISIT: usize = 10;
/// Bounding where one term of a predicate holds.
pub const TERM_BOUNDED: usize = 5;
/// Finding a place among points that are known.
pub const LOOKUP: usize = 8;
/// One point through one round of merging.
pub const POINT_MERGED: usize = 2;
/// Moving one point.
pub const LANDING: usize = 15;
/// Testing whether one session opens on a business day.
pub const SESSION_OPENED: usize = 10;
/// Keeping one session for business time.
pub const SESSION_KEPT: usize = 150;
/// Testing one point against the sessions.
pub const SESSION_TESTED: usize = 2;
/// How many of these make one step.
pub const COMPARISONS_PER_STEP: usize = 2;
pub const COPIES_PER_STEP: usize = 4;
pub const MERGES_PER_STEP: usize = 16;
pub const EVICTIONS_PER_STEP: usize = 64;

// Windows and terms

/// Finding the window around an instant.
pub const FRAME: usize = 25;
/// Going between a window and its number by arithmetic.
pub const WINDOW_NUMBER: usize = 6;
/// One term over a batch of points, besides a step for each.
pub const TERM_EVALUATED: usize = 16;
/// A constant, or one point of a batch.
pub const VALUE_LOADED: usize = 4;
/// A value that cannot be computed in a batch.
pub const VALUE_ALONE: usize = 100;

// Annotations

/// Storing one stretch.
pub const ANNOTATION_KEPT: usize = 300;
pub const DOUBT_KEPT: usize = 100;
/// Passing one gap, or one operand that has gaps.
pub const GAP_VISITED: usize = 20;
/// Looking for a sure point beside one gap.
pub const GAP_SEARCHED: usize = 60;
/// Asking who reads one gap.
pub const GAP_SURVEYED: usize = 50;
/// Noting one table that a predicate found no data in.
pub const GAP_NOTED: usize = 4;

// Writing an answer

pub const BYTE_WRITTEN: usize = 4;
pub const POINT_WRITTEN: usize = 12;
pub const MOVE_WRITTEN: usize = 30;
pub const ANNOTATION_WRITTEN: usize = 800;
/// One entry of `date`, in one zone.
pub const ENTRY_ANSWERED: usize = 60;
/// One step of `why`.
pub const STEP_EXPLAINED: usize = 2000;
/// One line of iCalendar or of a table.
pub const ROW_EXPORTED: usize = 60;
/// One month of `calendar` or `svg`.
pub const MONTH_LISTED: usize = 600;
pub const MONTH_GRID: usize = 2000;
pub const MONTH_DRAWN: usize = 3000;
