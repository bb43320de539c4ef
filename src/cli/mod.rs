//! The command line. It reads files, calls the same tools as every other interface, and says what to print.

mod command;
mod flags;
mod help;
mod serving;

pub use serving::{Listening, Serving};

use crate::api::{Answer, Caller, Printout, Refusal, guarded};
use crate::diagnostic::Lang;
use crate::diagnostic::catalogue::output;
use flags::Invocation;

/// What only the host process knows.
#[derive(Clone, Copy, Debug)]
pub struct Terminal<'t> {
    /// The language of messages, unless `--lang` names one.
    pub lang: Lang,
    /// The machine's zone.
    pub zone: &'t str,
    /// Standard output shows colours.
    pub stdout_colour: bool,
    /// Standard error shows colours.
    pub stderr_colour: bool,
    /// A person, and no client, is on standard input.
    pub is_interactive: bool,
}

/// Runs a command line, without the program's name. If it asks for the MCP server, this also gives
/// how that is to run.
pub fn command_line(argv: &[String], terminal: &Terminal) -> (Printout, Option<Serving>) {
    let lang = language(argv).unwrap_or(terminal.lang);
    let caller = Caller {
        lang,
        ..Caller::default()
    };
    let mut invocation = Invocation::default();
    let printing = |stdout| Printout {
        stdout,
        ..Printout::default()
    };
    let finished = guarded(|| -> Answer<_> {
        invocation.read(argv)?;
        caller.begin(|call| invocation.args.lang(call))?;
        Ok(match invocation.tool {
            _ if invocation.wants_help => (printing(help::help(lang)), None),
            _ if invocation.wants_version => (printing(format!("{}\n", crate::VERSION)), None),
            Some(tool) => (command::run(tool, &mut invocation, caller, terminal)?, None),
            None => {
                let http = invocation.http.as_deref().map(Listening::at).transpose()?;
                (
                    notices(&invocation, lang, terminal),
                    Some(Serving { lang, http }),
                )
            }
        })
    });
    let wants_json = argv.iter().any(|arg| arg == "--json");
    finished.unwrap_or_else(|refusal| {
        (
            refused(&refusal, &invocation, wants_json, lang, terminal),
            None,
        )
    })
}

/// It shapes even the complaint about a bad command line, so it is read first.
fn language(argv: &[String]) -> Option<Lang> {
    let apart = argv
        .iter()
        .skip_while(|arg| *arg != "--lang")
        .nth(1)
        .map(String::as_str);
    Lang::parse(apart.or_else(|| argv.iter().find_map(|arg| arg.strip_prefix("--lang=")))?)
}

fn refused(
    refusal: &Refusal,
    invocation: &Invocation,
    wants_json: bool,
    lang: Lang,
    terminal: &Terminal,
) -> Printout {
    let mut printout = Printout {
        status: 1,
        ..Printout::default()
    };
    if wants_json {
        let command = invocation.tool.map_or("list", |tool| tool.about().name);
        printout.stdout = serde_json::to_string(&refusal.report(command, lang))
            .expect("an error is plain data")
            + "\n";
    } else {
        // Of two files, the finding itself says which.
        let path = if let [path] = &invocation.operands[..] {
            Some(path.as_str())
        } else {
            None
        };
        printout.stderr = refusal.render(lang, path, terminal.stderr_colour) + "\n";
    }
    printout
}

/// What to say before the server starts.
fn notices(invocation: &Invocation, lang: Lang, terminal: &Terminal) -> Printout {
    let ignored = invocation
        .ignored
        .iter()
        .map(|flag| output::IGNORED_FLAG.fill(lang, &[flag]));
    let notices = ignored.chain(
        (terminal.is_interactive && invocation.http.is_none())
            .then(|| output::WAITING.text(lang).into()),
    );
    Printout {
        stderr: notices.map(|notice| notice + "\n").collect(),
        ..Printout::default()
    }
}
