//! The command line. It reads files, calls the same tools as every other interface, and says what to print.

mod commands;
mod flags;
mod plain;

use crate::api::{self, Answer, Caller, LIBRARY, MAX_STEPS};
use crate::budget::Budget;
use crate::diagnostic::Lang;
use crate::diagnostic::catalogue::output;
use flags::Invocation;
use std::sync::atomic::AtomicBool;

/// What only the host process knows.
pub struct Terminal<'t> {
    pub lang: Lang,
    /// The machine's zone.
    pub zone: &'t str,
    pub stdout_colour: bool,
    pub stderr_colour: bool,
    /// A person, and no client, is on standard input.
    pub is_interactive: bool,
}

#[derive(Default)]
pub struct Finished {
    pub stdout: String,
    pub stderr: String,
    pub status: u8,
    /// The server is wanted, with this default language.
    pub serve_in: Option<Lang>,
}

impl Finished {
    fn printing(stdout: String) -> Finished {
        Finished { stdout, ..Finished::default() }
    }
}

pub fn run(argv: &[String], terminal: &Terminal) -> Finished {
    // These two shape even the complaint about a bad command line, so they are read first.
    let given = |flag: &str| argv.iter().position(|arg| arg == flag);
    let lang = given("--lang")
        .and_then(|at| argv.get(at + 1))
        .map(String::as_str)
        .or(argv.iter().find_map(|arg| arg.strip_prefix("--lang=")));
    let (lang, wants_json) = (lang.and_then(Lang::parse).unwrap_or(terminal.lang), given("--json").is_some());

    let cancelled = AtomicBool::new(false);
    let budget = Budget::new(MAX_STEPS, &cancelled);
    let (mut command, mut path) = ("list", None);
    let finished = api::guarded(|| -> Answer<Finished> {
        let invocation = Invocation::parse(argv, &mut command)?;
        path = invocation.operands.first().filter(|_| command != "diff").cloned();
        match command {
            _ if invocation.has("help") => Ok(Finished::printing(help(lang).into())),
            _ if invocation.has("version") => Ok(Finished::printing(format!("{}\n", crate::VERSION))),
            "" => Ok(serve(&invocation, lang, terminal)),
            _ => commands::run(command, invocation, Caller { limits: &LIBRARY, lang, budget: &budget }, terminal),
        }
    });
    finished.unwrap_or_else(|refusal| match wants_json {
        true => Finished {
            status: 1,
            ..Finished::printing(format!("{}\n", refusal.error(if command.is_empty() { "list" } else { command }, lang)))
        },
        false => Finished {
            status: 1,
            stderr: refusal.render(lang, path.as_deref(), terminal.stderr_colour) + "\n",
            ..Finished::default()
        },
    })
}

fn help(lang: Lang) -> &'static str {
    match lang {
        Lang::Ja => include_str!("help.ja.txt"),
        Lang::En => include_str!("help.en.txt"),
    }
}

fn serve(invocation: &Invocation, lang: Lang, terminal: &Terminal) -> Finished {
    let ignored = invocation.ignored.iter().map(|flag| output::IGNORED_FLAG.fill(lang, &[flag]));
    let notices = ignored.chain(terminal.is_interactive.then(|| output::WAITING.text(lang).into()));
    Finished { stderr: notices.map(|notice| notice + "\n").collect(), serve_in: Some(lang), ..Finished::default() }
}
