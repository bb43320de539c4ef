//! `export`: a schedule's points, or its rule, in a format that other programs and people read.

use crate::api::args::{Argument, request};
use crate::api::argument::{RangeEnd, RangeStart, SourceText, bad_value, missing, range, today};
use crate::api::definition::{Definition, Setting};
use crate::api::listing::{self, Wanted};
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Args, Call, Fallback, Form, Printing, Printout};
use crate::check::Supply;
use crate::convert::Dialect;
use crate::convert::rule::{RuleWriter, Target};
use crate::diagnostic::catalogue::{output, usage};
use crate::diagnostic::{Phrase, Result};
use crate::eval::Evaluator;
use crate::plan::NamedZone;
use crate::report::export::{Alarm, Events, Format};
use crate::report::{Annotation, Report, plain};
use crate::syntax::ast::Width;
use crate::syntax::parse_width;
use crate::time::{Duration, SECOND};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// In bytes. Each event repeats it.
const LONGEST_TITLE: usize = 64 << 10;

/// The tool.
pub struct Export;

request! {
    /// What `export` takes.
    ExportRequest<'v> {
        source: SourceText<'v>,
        tz: NamedZone<'v>,
        format: Format,
        /// YYYY-MM-DD, included. A rule starts today by default
        from: Option<RangeStart>,
        /// YYYY-MM-DD, excluded. A rule needs none
        to: Option<RangeEnd>,
        /// By default the definition's opening comment
        title: Option<&'v str>,
        /// Of each ics event, such as 90m or 2d
        duration: Option<Width>,
        /// Before each ics event, such as 15m or 1d, or none
        alarm: Option<Alarm>,
        /// A labelled binding, such as a cycle, whose value goes with each point
        label: Option<&'v str>,
        /// For cron; vixie by default
        dialect: Option<Dialect>,
        supply: Supply,
    }
}

/// In whole seconds, which is all that iCalendar has.
fn width(value: &Value) -> Option<Width> {
    let text = value.as_str().filter(|text| text.len() < 40)?;
    parse_width(text)
        .filter(|width| !matches!(width, Width::Elapsed(time) if !time.is_multiple_of(SECOND)))
}

impl Argument<'_> for Width {
    type Shape = String;
    const FORM: Form = Form::Flag("WIDTH");

    fn read(key: &str, value: &Value, _: Call) -> Result<Self> {
        let lasts =
            |width: &Width| !matches!(width, Width::Days(0) | Width::Elapsed(Duration::ZERO));
        width(value)
            .filter(lasts)
            .ok_or_else(|| bad_value(key, &output::A_DURATION, value))
    }

    fn absent(key: &str) -> Result<Self> {
        missing(key, &output::A_DURATION)
    }
}

impl Argument<'_> for Alarm {
    type Shape = String;
    const FORM: Form = Form::Flag("WIDTH|none");

    fn read(key: &str, value: &Value, _: Call) -> Result<Self> {
        let none = value
            .as_str()
            .filter(|text| text.eq_ignore_ascii_case("none"))
            .map(|_| Alarm::None);
        none.or_else(|| width(value).map(Alarm::Before))
            .ok_or_else(|| bad_value(key, &output::AN_ALARM, value))
    }

    fn absent(key: &str) -> Result<Self> {
        missing(key, &output::AN_ALARM)
    }
}

/// A schedule in one format.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Export")]
pub struct Exported {
    format: Format,
    annotations: Vec<Annotation>,
    warnings: Vec<String>,
    text: String,
}

impl Tool for Export {
    const ABOUT: About = About {
        name: "export",
        title: "Export a schedule",
        description: "The points of [from, to) as iCalendar, a table, month grids in text (calendar) or a picture (svg). Or the rule itself as cron, rrule or systemd, if that can say it exactly.",
        summary: Phrase {
            en: "F is ics, tsv, csv, calendar or svg; for the rule itself, cron, rrule or systemd",
            ja: "F は ics、tsv、csv、calendar、svg。規則そのものなら cron、rrule、systemd",
        },
        function: "exportAs",
        signatures: &[Overload::sole("ExportInput", "Export")],
        outputs: &[],
    };

    type Request<'v> = ExportRequest<'v>;
    type Answer = Exported;

    fn run(request: &ExportRequest, call: Call) -> Answer<Exported> {
        if request
            .title
            .is_some_and(|title| title.len() > LONGEST_TITLE)
        {
            return Err(usage::TEXT_TOO_LONG
                .nowhere()
                .with("title")
                .with(LONGEST_TITLE)
                .hint(&output::HINT_TITLE)
                .into());
        }
        let setting = Setting {
            label: request.label,
            ..Setting::new(request.tz, &request.supply, call)
        };
        let mut exported = if request.format.is_rule() {
            setting.with_definition(request.source.0, |definition| {
                request.rule(definition, call)
            })?
        } else {
            let from = request
                .from
                .map_or_else(|| missing("from", &usage::A_DATE), Ok)?;
            let to = request
                .to
                .map_or_else(|| missing("to", &usage::A_DATE), Ok)?;
            let dates = range(from, to, call)?;
            setting.with_definition(request.source.0, |definition| {
                let report = listing::report(definition, setting, dates, false, Wanted::All)?;
                Ok(Exported {
                    format: request.format,
                    text: request.points(&report, definition, call)?,
                    annotations: report
                        .results
                        .into_iter()
                        .flat_map(|outcome| outcome.annotations)
                        .collect(),
                    warnings: report.warnings,
                })
            })?
        };
        let unused = request
            .unused()
            .map(|key| output::ARGUMENT_UNUSED.fill(call.lang, &[key, request.format.name()]));
        exported.warnings.extend(unused);
        listing::warn_if_long(&mut exported.warnings, exported.text.len(), call);
        Ok(exported)
    }

    fn print(_: &ExportRequest, answer: &Exported, _: &Printing, call: Call) -> Answer<Printout> {
        let gaps: String = answer
            .annotations
            .iter()
            .map(|gap| plain::annotation(gap, "", call.lang))
            .collect();
        Ok(Printout {
            stdout: answer.text.clone(),
            stderr: gaps + &plain::comments(&answer.warnings),
            status: 0,
        })
    }

    fn fallbacks(args: &Args, call: Call) -> &'static [(Fallback, &'static str)] {
        match args.read("format", call).is_ok_and(Format::is_rule) {
            true => &[],
            false => &[(Fallback::Today, "from"), (Fallback::YearAfterFrom, "to")],
        }
    }
}

impl ExportRequest<'_> {
    fn points(&self, report: &Report, definition: &Definition, call: Call) -> Result<String> {
        let exporter = listing::exporter(report, self.source.0, self.title, call);
        let events = Events {
            duration: self.duration,
            alarm: self.alarm,
            has_labels: self.label.is_some(),
            are_series: false,
        };
        match self.format {
            Format::Ics => exporter.ics(self.source.0, &definition.plan, &events),
            Format::Tsv => exporter.table(b'\t'),
            Format::Csv => exporter.table(b','),
            Format::Calendar => exporter.grids(),
            Format::Svg => exporter.svg(),
            Format::Cron | Format::Rrule | Format::Systemd => unreachable!("a rule has no range"),
        }
    }

    fn rule(&self, definition: &Definition, call: Call) -> Result<Exported> {
        let zone = self.tz.zone;
        let first = self
            .from
            .map_or_else(|| today(zone), |from| from.0)
            .to_day();
        let plan = &definition.plan;
        let writer = RuleWriter {
            plan,
            evaluator: &mut Evaluator::checked(
                plan,
                zone.days(first, first + 1),
                zone,
                call.budget,
            )?,
            target: match self.format {
                Format::Rrule => Target::Recurrence,
                Format::Systemd => Target::Cron(Dialect::Systemd),
                _ => Target::Cron(self.dialect.unwrap_or(Dialect::Vixie)),
            },
            tz: self.tz,
            first,
            lang: call.lang,
        };
        let (text, warnings) = writer.write()?;
        Ok(Exported {
            format: self.format,
            annotations: vec![],
            warnings: [definition.report_warnings(call.lang), warnings].concat(),
            text,
        })
    }

    /// The arguments that were given, and that the format does not read.
    fn unused(&self) -> impl Iterator<Item = &'static str> + use<> {
        let format = self.format;
        let is_table = matches!(format, Format::Tsv | Format::Csv);
        let arguments = [
            ("to", self.to.is_some() && format.is_rule()),
            (
                "title",
                self.title.is_some() && (format.is_rule() || is_table),
            ),
            ("duration", self.duration.is_some() && format != Format::Ics),
            ("alarm", self.alarm.is_some() && format != Format::Ics),
            (
                "label",
                self.label.is_some() && format != Format::Ics && !is_table,
            ),
            ("dialect", self.dialect.is_some() && format != Format::Cron),
        ];
        arguments
            .into_iter()
            .filter(|&(_, is_unused)| is_unused)
            .map(|(key, _)| key)
    }
}
