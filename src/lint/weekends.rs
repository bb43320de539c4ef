//! A country's holidays, used with a week that is not that country's.

use super::Linter;
use crate::diagnostic::Span;
use crate::diagnostic::catalogue::lints as codes;
use crate::holidays::{Calendar, DateRange, release};
use crate::plan::Term;
use crate::time::Date;

/// Saturday and Sunday, and the other five days, with Monday as bit 0.
const WESTERN_WEEK: [u64; 2] = [0b110_0000, 0b001_1111];

impl Linter<'_, '_> {
    pub(super) fn weekend(&mut self, span: Span, code: &str) {
        let Some(calendar) = Calendar::named(code) else {
            return;
        };
        let from_now = DateRange {
            from: Date::new_year(release().date.year),
            ..calendar.known()
        };
        let Some(weekend) = calendar
            .weekends(from_now)
            .pop()
            .filter(|_| self.has_western_week())
        else {
            return;
        };
        if weekend.weekdays != ["Sat", "Sun"] {
            self.warn(
                codes::OTHER_WEEKEND
                    .at(span)
                    .with(calendar.code)
                    .with(weekend.weekdays.join(", ")),
            );
        } else if !calendar.working_days(from_now).is_empty() {
            self.warn(codes::WORKING_WEEKENDS.at(span).with(calendar.code));
        }
    }

    fn has_western_week(&self) -> bool {
        *self.has_western_week.get_or_init(|| {
            self.plan.terms.entries.iter().any(
            |entry| matches!(entry.item, Term::Among { mask, .. } if WESTERN_WEEK.contains(&mask)),
        )
        })
    }
}
