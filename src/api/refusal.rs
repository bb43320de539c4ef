//! Why a call has no answer, and findings as callers see them.

use super::{Call, Interface};
use crate::diagnostic::render::Located;
use crate::diagnostic::{Fault, Kind, Lang};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;

/// Why a call has no answer: one finding or more. It is displayed in English.
#[derive(Debug)]
pub struct Refusal(pub(crate) Vec<Located>);

/// A mistake, or a warning.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Finding {
    /// What is at fault.
    pub kind: Kind,
    /// What is wrong.
    pub message: String,
    /// The same in either language.
    pub code: String,
    /// Counted from 1. Absent when the finding has no place in the source.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// In characters, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// What to write instead.
    pub help: String,
    /// The whole corrected line, where there is one sure repair.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
}

/// A refusal as JSON.
#[derive(Serialize)]
pub struct ErrorReport<'e> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<&'e str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<&'static str>,
    pub error: ErrorText,
    /// The names that would have been accepted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diagnostics: Vec<Finding>,
}

/// All of a refusal's findings, rendered with their lines.
#[derive(Serialize)]
pub struct ErrorText {
    kind: Kind,
    message: String,
}

impl Finding {
    pub(crate) fn of(located: &Located, lang: Lang) -> Finding {
        let Located {
            finding: problem,
            place,
            fix,
            ..
        } = located;
        Finding {
            kind: problem.kind,
            message: problem.message(lang),
            code: problem.code.name(),
            line: place.as_ref().map(|place| place.line),
            column: place.as_ref().map(|place| place.column),
            help: problem.help(lang),
            fix: fix.clone(),
        }
    }
}

impl Refusal {
    /// In order of their lines.
    pub fn findings(&self, lang: Lang) -> Vec<Finding> {
        self.0
            .iter()
            .map(|located| Finding::of(located, lang))
            .collect()
    }

    /// Says which argument held the text, where a call has several.
    pub(crate) fn within(mut self, argument: &'static str) -> Refusal {
        self.0
            .iter_mut()
            .for_each(|finding| finding.origin = argument);
        self
    }

    pub(crate) fn render(&self, lang: Lang, path: Option<&str>, colour: bool) -> String {
        self.0
            .iter()
            .map(|finding| finding.render(lang, path, colour))
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    /// The error object that the report's schema allows.
    pub(crate) fn report<'e>(&self, command: &'e str, lang: Lang) -> ErrorReport<'e> {
        ErrorReport {
            command: Some(command),
            version: Some(crate::VERSION),
            error: ErrorText {
                kind: self.0[0].finding.kind,
                message: self.render(lang, None, false),
            },
            words: vec![],
            diagnostics: vec![],
        }
    }

    /// A program gets the findings too.
    pub(crate) fn report_for<'e>(&self, command: &'e str, call: Call) -> ErrorReport<'e> {
        let diagnostics = match call.interface {
            Interface::Library => self.findings(call.lang),
            Interface::Server => vec![],
        };
        ErrorReport {
            diagnostics,
            ..self.report(command, call.lang)
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal(vec![fault.into()])
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(Lang::En, None, false))
    }
}

impl std::error::Error for Refusal {}
