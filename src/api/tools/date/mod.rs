//! `date`: one-off questions about dates and times.

mod arguments;
mod table;

use crate::api::args::request;
use crate::api::argument::{SourceText, variant};
use crate::api::definition::Setting;
use crate::api::list::List;
use crate::api::listing::warn_if_long;
use crate::api::tool::LONG_REPORT;
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Form, Printing, Printout};
use crate::check::{Question, Supply};
use crate::diagnostic::catalogue::{dates as codes, limits};
use crate::diagnostic::{Phrase, Result};
use crate::eval::Evaluator;
use crate::holidays::Calendar;
use crate::plan::NamedZone;
use crate::report::date::{Amounts, DateAnswer, Inquiry};
use crate::report::json::Columns;
use crate::report::plain;
use crate::time::{Duration, Instant, Moment, SECOND, Zone};
use arguments::{Entry, Hours, Inputs};

/// About what one entry adds to an answer, for each zone.
const ENTRY_BYTES: usize = 30;

/// The tool.
pub struct DateTool;

variant! {
    /// A premise and its bindings.
    CalendarSource<'v>(SourceText<'v>) {
        const FORM: Form = Form::TextFile;
    }
}

variant! {
    /// Stages, with nothing before the first.
    StagesText<'v>(SourceText<'v>) {
        const FORM: Form = Form::Flag("TEXT");
    }
}

request! {
    /// What `date` takes.
    DateRequest<'v> {
        /// IANA zone in which times are read and shown
        tz: NamedZone<'v>,
        /// YYYY-MM-DD, YYYY-MM-DDTHH:MM (offset optional), today or now (the default)
        dates: Inputs<'v>,
        /// Such as JP, US, DE-BY, GB-ENG, XNYS, XECB or weekdays. With several, open when all are
        calendar: List<Calendar>,
        /// On business days, in tz: 09:00-12:00,13:00-17:30 or 22:00-06:00. A market has its own
        hours: Hours,
        /// Signed whole numbers, applied in this order
        add: Amounts,
        /// Kairos stages applied after add
        stages: Option<StagesText<'v>>,
        /// A date or time, or one for each input, to measure to from the result
        until: List<Entry<'v>>,
        /// Other zones in which to show the result
        zones: List<NamedZone<'v>>,
        /// In place of calendar, a Kairos premise with your own closures or hours
        source: Option<CalendarSource<'v>>,
        supply: Supply,
    }
}

impl Tool for DateTool {
    const ABOUT: About = About {
        name: "date",
        title: "Answer a date question",
        description: include_str!("description.txt").trim_ascii_end(),
        summary: Phrase {
            en: "move, describe or measure single dates; now by default",
            ja: "個々の日付をずらす、調べる、期間を測る。既定は現在",
        },
        function: "date",
        signatures: &[Overload::sole("DateInput", "DateAnswer")],
        outputs: &[],
    };

    type Request<'v> = DateRequest<'v>;
    type Answer = DateAnswer;

    fn run(request: &DateRequest, call: Call) -> Answer<DateAnswer> {
        let [dates, until] = request.moments(call)?;
        let inquiry = Inquiry {
            tz: request.tz,
            dates: &dates,
            add: request.add,
            until: &until,
            zones: &request.zones.0,
            lang: call.lang,
        };
        let (text, question) = request.question(&dates)?;
        let setting = Setting {
            question: Some(question),
            ..Setting::new(request.tz, &request.supply, call)
        };
        let mut answer = setting.with_definition(&text, |definition| {
            let plan = &definition.plan;
            let evaluator =
                &mut Evaluator::checked(plan, inquiry.range(), request.tz.zone, call.budget)?;
            Ok(DateAnswer {
                warnings: definition.report_warnings(call.lang),
                ..inquiry.answer(plan, evaluator)?
            })
        })?;
        answer
            .warnings
            .extend(request.warnings(&answer, &until, call));
        let bytes = ENTRY_BYTES * dates.len() * (1 + request.zones.0.len());
        warn_if_long(&mut answer.warnings, bytes, call);
        Ok(answer)
    }

    fn columns(answer: &mut DateAnswer) -> Option<Columns> {
        let dates = &mut answer.clock.dates;
        (dates.moments().len() >= LONG_REPORT).then(|| dates.take_columns())
    }

    fn print(_: &DateRequest, answer: &DateAnswer, _: &Printing, call: Call) -> Answer<Printout> {
        let gaps = answer
            .annotations
            .iter()
            .map(|gap| plain::annotation(gap, "", call.lang));
        Ok(Printout {
            stdout: table::table(answer, call.budget)? + &gaps.collect::<String>(),
            stderr: plain::comments(&answer.warnings),
            status: 0,
        })
    }
}

impl DateRequest<'_> {
    /// Those of `dates` and of `until`.
    fn moments(&self, call: Call) -> Result<[Vec<Moment>; 2]> {
        let dates = &self.dates.0;
        let until = &self.until.0;
        if until.len() > 1 && until.len() != dates.len() {
            return Err(codes::UNTIL_COUNT
                .nowhere()
                .with(until.len())
                .with(dates.len()));
        }
        if dates.len() * (1 + self.zones.0.len()) > call.limits().points {
            return Err(limits::TOO_MANY_POINTS.nowhere().with(call.limits().points));
        }
        let now = Instant::now();
        let now = now - now.since_epoch().rem_euclid(SECOND);
        let read = |key, entries: &[Entry]| {
            let moment = |(index, entry): (usize, &Entry)| {
                entry
                    .moment(self.tz, now)
                    .map_err(|fault| fault.in_entry(key, index))
            };
            entries
                .iter()
                .enumerate()
                .map(moment)
                .collect::<Result<Vec<_>>>()
        };
        let mut moments = [read("dates", dates)?, read("until", until)?];
        // Between a date and now, as for an age, only the day counts.
        let are_dates = |moments: &[Moment]| {
            !moments.is_empty() && !moments.iter().any(|moment| moment.is_time())
        };
        for (own, entries, other) in [(0, dates, 1), (1, until, 0)] {
            if matches!(entries[..], [Entry::Now])
                && are_dates(&moments[other])
                && !self.is_about_hours()
            {
                moments[own] = vec![Moment::Date(self.tz.zone.day(now))];
            }
        }
        Ok(moments)
    }

    fn is_about_hours(&self) -> bool {
        !self.hours.0.is_empty()
            || self.add.period.elapsed != Duration::ZERO
            || self.add.business_time != Duration::ZERO
    }

    /// With the text to check: the source, then the stages.
    fn question(&self, dates: &[Moment]) -> Result<(String, Question<'_>)> {
        let source = self
            .source
            .map(|source| source.0.0)
            .filter(|text| !text.trim().is_empty());
        let stages = self
            .stages
            .map(|stages| stages.0.0)
            .filter(|text| !text.trim().is_empty());
        if source.is_some() && !self.calendar.0.is_empty() {
            return Err(codes::CALENDAR_AND_SOURCE.nowhere());
        }
        let needs_hours = (self.add.business_time != Duration::ZERO).then_some("add.businessHours");
        let becomes_time = needs_hours.is_some() || self.add.period.elapsed != Duration::ZERO;
        let question = Question {
            tz: self.tz,
            calendars: &self.calendar.0,
            source_lines: source.map_or(0, |source| source.split('\n').count()),
            hours: &self.hours.0,
            needs_business_days: (self.add.business_days != 0)
                .then_some("add.businessDays")
                .or(needs_hours)
                .or((!self.hours.0.is_empty()).then_some("hours")),
            needs_hours,
            has_dates: !becomes_time && dates.iter().any(|date| !date.is_time()),
            has_times: becomes_time || dates.iter().any(|date| date.is_time()),
        };
        Ok((
            Vec::from_iter(source.into_iter().chain(stages)).join("\n"),
            question,
        ))
    }

    /// Where the answer is exact, and yet may not be to the question that was meant.
    fn warnings(&self, answer: &DateAnswer, until: &[Moment], call: Call) -> Vec<String> {
        let results = answer.clock.dates.moments();
        let is_timed = |(from, to): (&Moment, &Moment)| {
            from.is_time() != to.is_time()
                || !to.is_time() && !answer.distances.business_hours.is_empty()
        };
        let shows_midnight =
            !self.zones.0.is_empty() && results.iter().any(|result| !result.is_time());
        let mut warnings = vec![];
        if shows_midnight || results.iter().zip(until.iter().cycle()).any(is_timed) {
            warnings.push(codes::DATE_IS_MIDNIGHT.text(call.lang).into());
        }
        let at = results.first().map(|result| result.instant(self.tz.zone));
        let is_elsewhere = |calendar: &Calendar| {
            let own = Zone::named(calendar.zone).filter(|_| !calendar.needs_tz);
            own.zip(at)
                .is_some_and(|(own, at)| own.wall(at) != self.tz.zone.wall(at))
        };
        if let [first, ..] = &self.calendar.0[..]
            && !self.hours.0.is_empty()
            && self.calendar.0.iter().all(is_elsewhere)
        {
            warnings.push(
                codes::HOURS_ELSEWHERE.fill(call.lang, &[self.tz.name, first.code, first.zone]),
            );
        }
        warnings
    }
}
