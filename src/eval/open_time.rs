//! Business time: a clock that runs only while the sessions are open.

use super::Evaluator;
use super::points::chunks;
use crate::cost;
use crate::diagnostic::Result;
use crate::plan::Sessions;
use crate::time::{DAY, Duration, Instant, Interval, WRITABLE};

/// What is loaded beyond the least that a count could need: enough to pass a weekend and a holiday.
const SLACK: Duration = DAY.times(5);
/// How much is worked out at once.
const PIECE: Duration = DAY.times(2000);

/// The open stretches of some part of time, which grows as it is asked about.
pub struct OpenTime<'p> {
    sessions: &'p Sessions,
    known: Interval,
    open: Vec<Interval>,
    /// The open time before each of them, and then that of all.
    before: Vec<Duration>,
}

impl<'p> OpenTime<'p> {
    pub fn new(sessions: &'p Sessions) -> OpenTime<'p> {
        OpenTime {
            sessions,
            known: Interval::EMPTY,
            open: vec![],
            before: vec![],
        }
    }

    /// The open time from one instant to another; negative if the second is the earlier.
    pub fn between(
        &mut self,
        evaluator: &mut Evaluator,
        from: Instant,
        to: Instant,
    ) -> Result<Duration> {
        self.cover(evaluator, Interval::new(from.min(to), from.max(to).next()))?;
        Ok(self.reading(to) - self.reading(from))
    }

    /// The nearest instant that is so much open time away. `None` if there is none in writable time.
    pub fn after(
        &mut self,
        evaluator: &mut Evaluator,
        from: Instant,
        amount: Duration,
    ) -> Result<Option<Instant>> {
        let sign = amount.0.signum();
        let mut reach = amount.abs() + SLACK;
        while WRITABLE.contains(from.plus(amount)) {
            let far = from.plus(reach * sign);
            let wanted = Interval::new(from.min(far), from.max(far).next());
            self.cover(evaluator, wanted.meet(WRITABLE))?;
            let target = self.reading(from) + amount;
            // A reading that lasts from a closing to an opening is first met at the nearer of them.
            let later = match sign {
                1 => self.before.partition_point(|&before| before < target),
                _ => self.before.partition_point(|&before| before <= target),
            };
            if let Some(index) = later
                .checked_sub(1)
                .filter(|&index| index < self.open.len())
            {
                return Ok(Some(self.open[index].start + (target - self.before[index])));
            }
            if !WRITABLE.encloses(wanted) {
                break;
            }
            reach = reach * 2;
        }
        Ok(None)
    }

    /// The open time from the start of what is known.
    fn reading(&self, at: Instant) -> Duration {
        let index = self.open.partition_point(|open| open.end <= at);
        let running = self
            .open
            .get(index)
            .map(|open| Interval::new(open.start, at).length());
        self.before[index] + running.unwrap_or_default()
    }

    /// What is known at least doubles each time, so that many questions cost about what one pass does.
    fn cover(&mut self, evaluator: &mut Evaluator, wanted: Interval) -> Result<()> {
        evaluator.budget.spend(cost::LOOKUP)?;
        if !self.known.is_empty() && self.known.encloses(wanted) {
            return Ok(());
        }
        let margin = self.known.length();
        let is_near = self.known.widen(4 * margin + 366 * DAY).overlaps(wanted);
        self.known = match !self.known.is_empty() && is_near {
            true => self.known.widen(margin / 2).meet(WRITABLE).join(wanted),
            false => wanted,
        };
        self.open.clear();
        for piece in chunks(self.known, PIECE) {
            let open = evaluator.open_stretches(self.sessions, piece)?;
            evaluator.budget.spend(cost::SESSION_KEPT * open.len())?;
            self.open.extend(open);
        }
        let totals = self.open.iter().scan(Duration::ZERO, |total, open| {
            *total = *total + open.length();
            Some(*total)
        });
        self.before = [Duration::ZERO].into_iter().chain(totals).collect();
        Ok(())
    }
}
