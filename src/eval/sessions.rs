//! Opening hours: `bizOpen`, `bizClose` and `isOpen`. A session belongs to the day on which it opened.

use super::annotations::Layer;
use super::points::{CHUNK, chunks};
use super::terms::Rows;
use super::{Evaluator, Met};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::data;
use crate::plan::Sessions;
use crate::time::interval::{complement, merged};
use crate::time::{Instant, Interval, MILLISECOND, PAST};

/// How things stand at an instant.
#[derive(Clone, Copy)]
struct Standing {
    /// The marker from which they have stood so.
    since: Instant,
    /// In a session, the start of the day on which it opened.
    day: Option<Instant>,
    is_open: bool,
}

impl Evaluator<'_> {
    fn standing(&mut self, sessions: &Sessions, at: Instant) -> Result<Standing> {
        let closed = self.step(sessions.sole_closes, at.next(), -1)?;
        let after = Interval::new(closed, at.next());
        let opened = if closed == PAST && self.hull(sessions.sole_opens)?.start == PAST {
            self.last_in(sessions.sole_opens, after)?
        } else {
            self.first_in(sessions.sole_opens, after)?
        };
        // An open and a close at one instant change nothing, but start a new session.
        let since = self
            .last_in(sessions.closes, after)?
            .max(opened)
            .unwrap_or(PAST);
        let day = opened.map(|_| sessions.zone.day_start(sessions.zone.day(since)));
        let is_open = day
            .map_or(Ok(None), |day| {
                self.first_in(sessions.business_days, Interval::instant(day))
            })?
            .is_some();
        Ok(Standing {
            since,
            day,
            is_open,
        })
    }

    pub(super) fn are_open(
        &mut self,
        sessions: &Sessions,
        mut points: Vec<f64>,
        rows: Rows,
    ) -> Result<Vec<f64>> {
        let of_markers = self.witness_gaps(sessions.sole_opens, rows)?;
        let of_days = self.witness_gaps(sessions.business_days, rows)?;
        let stretch = Interval::new(
            Instant::of_value(points.iter().copied().fold(f64::INFINITY, f64::min)),
            Instant::of_value(points.iter().copied().fold(f64::NEG_INFINITY, f64::max))
                .plus(MILLISECOND),
        );
        for node in [
            sessions.sole_opens,
            sessions.sole_closes,
            sessions.closes,
            sessions.business_days,
        ] {
            self.prefetch(node, stretch.meet(Interval::ALL), points.len())?;
        }
        let mut known: Option<(Interval, Standing)> = None;
        for point in points.iter_mut().filter(|point| !point.is_nan()) {
            let at = Instant::of_value(*point);
            let standing = match known {
                Some((until_next, standing)) if until_next.contains(at) => standing,
                _ => {
                    let rest = Interval::new(at.next(), stretch.end);
                    let next = [
                        self.first_in(sessions.sole_opens, rest)?,
                        self.first_in(sessions.closes, rest)?,
                    ]
                    .into_iter()
                    .flatten()
                    .min();
                    known
                        .insert((
                            Interval::new(at, next.unwrap_or(stretch.end)),
                            self.standing(sessions, at)?,
                        ))
                        .1
                }
            };
            // The language knows no window here. Our own doubt takes in the session so far.
            let session =
                (rows.layer() == Layer::Doubts).then(|| Interval::new(standing.since, at.next()));
            let lacks_markers = self.ran_out(
                &of_markers,
                Interval::new(standing.since, at.next()),
                session,
                rows,
            )?;
            let lacks_day = standing.day.map_or(Ok(false), |day| {
                self.ran_out(&of_days, Interval::instant(day), session, rows)
            })?;
            *point = if lacks_markers || lacks_day {
                f64::NAN
            } else {
                f64::from(u8::from(standing.is_open))
            };
        }
        self.budget
            .spend(cost::SESSION_TESTED * points.len())
            .map(|()| points)
    }

    pub(super) fn session_opens(
        &mut self,
        sessions: &Sessions,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let opens = self.points(sessions.opens, stretch)?;
        self.budget.spend(cost::SESSION_OPENED * opens.len())?;
        self.on_business_days(sessions, opens, |&open| open)
    }

    /// Sessions that touch are one, so a close counts only if no open session follows at once.
    pub(super) fn session_closes(
        &mut self,
        sessions: &Sessions,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let open = self.open_stretches(sessions, stretch.widen(MILLISECOND))?;
        Ok(open
            .iter()
            .map(|open| open.end)
            .filter(|&close| stretch.contains(close))
            .collect())
    }

    /// The parts of a stretch in which it is open, in order. None touches the next.
    pub(super) fn open_stretches(
        &mut self,
        sessions: &Sessions,
        stretch: Interval,
    ) -> Result<Vec<Interval>> {
        let first = self.standing(sessions, stretch.start)?;
        let rest = Interval::new(stretch.start.next(), stretch.end);
        let opens = self.points(sessions.opens, rest)?;
        let closes = self.points(sessions.closes, rest)?;
        self.budget.spend(cost::SESSION_OPENED * opens.len())?;
        let mut opens = opens.into_iter().peekable();
        let mut since = first.day.map(|_| first.since);
        let mut all = Vec::with_capacity(closes.len() + 1);
        for close in closes.into_iter().chain([stretch.end]) {
            while let Some(open) = opens.next_if(|&open| open < close) {
                since.get_or_insert(open);
            }
            all.extend(since.map(|since| Interval::new(since, close)));
            since = opens.next_if_eq(&close).filter(|_| since.is_some());
        }
        let open = self.on_business_days(sessions, all, |session| session.start)?;
        Ok(merged(
            open.into_iter()
                .map(|session| session.meet(stretch))
                .collect(),
        ))
    }

    /// Keeps those that open on a business day.
    fn on_business_days<T>(
        &mut self,
        sessions: &Sessions,
        mut items: Vec<T>,
        opening: impl Fn(&T) -> Instant,
    ) -> Result<Vec<T>> {
        let day_start = |item: &T| sessions.zone.day_start(sessions.zone.day(opening(item)));
        let each = Vec::from_iter(items.iter().map(day_start));
        let mut days = each.clone();
        days.dedup();
        let mut days = self
            .sift(days, sessions.business_days, true)?
            .into_iter()
            .peekable();
        let mut is_kept = each.into_iter().map(|own| {
            while days.next_if(|&day| day < own).is_some() {}
            days.peek() == Some(&own)
        });
        items.retain(|_| is_kept.next() == Some(true));
        Ok(items)
    }

    /// The start of the day on which the session that is under way opened.
    pub(super) fn opening_day(
        &mut self,
        sessions: &Sessions,
        at: Instant,
    ) -> Result<Option<Instant>> {
        Ok(self.standing(sessions, at)?.day)
    }

    pub fn is_open(&mut self, sessions: &Sessions, at: Instant) -> Result<bool> {
        Ok(self.standing(sessions, at)?.is_open)
    }

    /// Notes that an answer rests on the sessions in a stretch, and so on the day on which the first of them opened.
    pub fn consult_sessions(
        &mut self,
        sessions: &Sessions,
        read: Interval,
        met: &mut Met,
    ) -> Result<()> {
        let opened = self.opening_day(sessions, read.start)?;
        let read = Interval::new(opened.unwrap_or(read.start), read.end);
        self.consult(sessions.sole_opens, read, met)?;
        self.consult(sessions.business_days, read, met)
    }

    /// Wherever both kinds of marker are known, they must take turns.
    pub(super) fn audit_sessions(&mut self, sessions: &Sessions) -> Result<()> {
        let stretch = self
            .near_range(sessions.sole_opens)
            .meet(self.near_range(sessions.sole_closes));
        for clear in complement(self.annotations(sessions.sole_opens)?.uncovered()) {
            let hull = self
                .hull(sessions.sole_opens)?
                .join(self.hull(sessions.sole_closes)?);
            let stretch = clear.meet(stretch).meet(hull);
            // Each piece starts with the last marker of the one before.
            let mut last = None;
            for piece in chunks(stretch, CHUNK * self.pace(sessions.sole_opens)) {
                let piece = Interval::new(last.unwrap_or(piece.start), piece.end);
                let opens = self.points(sessions.sole_opens, piece)?;
                let closes = self.points(sessions.sole_closes, piece)?;
                if let Some(at) = first_out_of_turn(&opens, &closes) {
                    return Err(data::SESSIONS_NOT_ALTERNATING
                        .nowhere()
                        .with(self.label(at)));
                }
                last = opens.last().max(closes.last()).copied();
            }
        }
        Ok(())
    }
}

fn first_out_of_turn(opens: &[Instant], closes: &[Instant]) -> Option<Instant> {
    let (first, second) = if closes
        .first()
        .is_some_and(|close| opens.first().is_none_or(|open| close < open))
    {
        (closes, opens)
    } else {
        (opens, closes)
    };
    // In turn means first[0] < second[0] < first[1] < second[1] and so on.
    let is_late =
        |earlier: Option<&Instant>, later: &Instant| earlier.is_none_or(|earlier| earlier > later);
    let repeats = [(first, second, 1), (second, first, 0)].map(|(own, other, lead)| {
        own.iter()
            .skip(lead)
            .enumerate()
            .find(|&(i, at)| is_late(other.get(i), at))
            .map(|(_, &at)| at)
    });
    repeats.into_iter().flatten().min()
}
