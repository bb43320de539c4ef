//! `validate`: every check, with the checks on data made around today.

use super::args::{Args, today};
use super::definition::Setting;
use super::list::with_definition;
use super::{Answer, Caller};
use crate::check::Purpose;
use crate::diagnostic::Lang;
use crate::diagnostic::render::Located;
use crate::eval::Evaluator;
use bumpalo::Bump;
use serde_json::{Value, json};

pub struct Verdict {
    pub diagnostics: Vec<Located>,
    pub warnings: Vec<Located>,
    /// Known only if there are no diagnostics.
    pub expressions: Option<usize>,
}

pub fn verdict(args: &Args, caller: Caller) -> Verdict {
    let check = || -> Answer<Verdict> {
        with_definition(args.only(&["source", "tz", "supply"])?, caller, |definition, setting| {
            let (plan, zone) = (&definition.plan, setting.tz.zone);
            let day = today(zone).to_day();
            let checked = Evaluator::checked(plan, zone.days(day, day), zone, caller.budget)
                .and_then(|mut evaluator| plan.bodies.iter().try_for_each(|body| evaluator.doubts(body.node).map(drop)));
            let arena = Bump::new();
            let unused = Setting { purpose: Purpose::Unused, ..setting }.attempt(&arena, definition.lines.text);
            let unused = unused.err().map_or(vec![], |(faults, _)| faults);
            let diagnostics = checked.map_or_else(|fault| definition.refusal(fault).0, |()| vec![]);
            Ok(Verdict {
                expressions: diagnostics.is_empty().then_some(plan.bodies.len()),
                diagnostics,
                warnings: definition.located(definition.warnings.iter().cloned().chain(unused)),
            })
        })
    };
    check().unwrap_or_else(|refusal| Verdict::refused(refusal.0))
}

impl Verdict {
    pub fn refused(diagnostics: Vec<Located>) -> Verdict {
        Verdict { diagnostics, warnings: vec![], expressions: None }
    }

    pub fn to_json(&self, lang: Lang) -> Value {
        let findings = |findings: &[Located]| findings.iter().map(|finding| finding.to_json(lang)).collect::<Value>();
        let mut json =
            json!({ "ok": self.diagnostics.is_empty(), "version": crate::VERSION, "diagnostics": findings(&self.diagnostics) });
        if let Some(count) = self.expressions {
            json["expressions"] = count.into();
        }
        json["warnings"] = findings(&self.warnings);
        json
    }
}
