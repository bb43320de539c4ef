//! The Node addon. Each call crosses the boundary once, as JSON each way.

use crate::api::{self, Caller, LIBRARY, MAX_STEPS, SERVER};
use crate::budget::Budget;
use crate::cli;
use crate::diagnostic::Lang;
use napi::bindgen_prelude::{AsyncTask, Either, Float64ArraySlice};
use napi::{Env, ScopedTask};
use napi_derive::napi;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// About a millisecond: less than handing a call to another thread would add to a small one.
const QUICK_STEPS: u64 = 200_000;
const QUICK_BYTES: usize = 16 << 10;

fn caller<'c>(is_server: bool, lang: &str, budget: &'c Budget<'c>) -> Caller<'c> {
    Caller { limits: if is_server { &SERVER } else { &LIBRARY }, lang: Lang::parse(lang).unwrap_or_default(), budget }
}

/// JSON, alone or with the points that it leaves out.
type Reply<'env> = Either<String, (String, Float64ArraySlice<'env>)>;

/// The points are copied, because Node frees a borrowed buffer only when its event loop turns.
fn reply<'env>(env: &'env Env, (json, points): (String, Vec<f64>)) -> napi::Result<Reply<'env>> {
    Ok(if points.is_empty() { Either::A(json) } else { Either::B((json, Float64ArraySlice::copy_from(env, points)?)) })
}

#[napi(catch_unwind)]
pub fn call<'env>(env: &'env Env, tool: String, args: String, lang: String) -> napi::Result<Reply<'env>> {
    reply(env, api::call_apart(&tool, &args, caller(false, &lang, &Budget::new(MAX_STEPS, &AtomicBool::new(false)))))
}

/// The server's answer if the call is small, or else nothing: then it belongs on another thread.
#[napi(catch_unwind)]
pub fn serve_if_quick(tool: String, args: String, lang: String) -> Option<String> {
    let cancelled = AtomicBool::new(false);
    let budget = Budget::new(QUICK_STEPS, &cancelled);
    (args.len() <= QUICK_BYTES).then(|| api::call(&tool, &args, caller(true, &lang, &budget))).filter(|_| !budget.is_exhausted())
}

/// A call on another thread, which can be stopped.
#[napi]
#[derive(Default)]
pub struct Job {
    cancelled: Arc<AtomicBool>,
}

pub struct Work {
    tool: String,
    args: String,
    lang: String,
    is_server: bool,
    cancelled: Arc<AtomicBool>,
}

#[napi]
impl Job {
    #[napi(constructor)]
    pub fn new() -> Job {
        Job::default()
    }

    #[napi(catch_unwind)]
    pub fn run(&self, tool: String, args: String, lang: String, is_server: bool) -> AsyncTask<Work> {
        AsyncTask::new(Work { tool, args, lang, is_server, cancelled: self.cancelled.clone() })
    }

    #[napi]
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<'env> ScopedTask<'env> for Work {
    type Output = (String, Vec<f64>);
    type JsValue = Reply<'env>;

    fn compute(&mut self) -> napi::Result<Self::Output> {
        let (args, budget) = (std::mem::take(&mut self.args), Budget::new(MAX_STEPS, &self.cancelled));
        let caller = caller(self.is_server, &self.lang, &budget);
        Ok(if self.is_server {
            (api::call(&self.tool, &args, caller), vec![])
        } else {
            api::call_apart(&self.tool, &args, caller)
        })
    }

    fn resolve(&mut self, env: &'env Env, answer: Self::Output) -> napi::Result<Reply<'env>> {
        reply(env, answer)
    }
}

#[napi(object, object_from_js = false)]
pub struct About {
    pub version: &'static str,
    pub iana_release: &'static str,
    pub overview: &'static str,
    pub words: Vec<&'static str>,
}

#[napi(catch_unwind)]
pub fn about() -> About {
    About {
        version: crate::VERSION,
        iana_release: crate::time::zone::iana_release(),
        overview: api::reference::OVERVIEW,
        words: api::reference::words().collect(),
    }
}

#[napi(object, object_to_js = false)]
pub struct Terminal {
    pub lang: String,
    pub zone: String,
    pub stdout_colour: bool,
    pub stderr_colour: bool,
    pub is_interactive: bool,
}

#[napi(object, object_from_js = false)]
pub struct Finished {
    pub stdout: String,
    pub stderr: String,
    pub status: u8,
    pub serve_in: Option<&'static str>,
}

#[napi(catch_unwind)]
pub fn command_line(argv: Vec<String>, terminal: Terminal) -> Finished {
    let Terminal { lang, zone, stdout_colour, stderr_colour, is_interactive } = terminal;
    let terminal =
        cli::Terminal { lang: Lang::parse(&lang).unwrap_or_default(), zone: &zone, stdout_colour, stderr_colour, is_interactive };
    let cli::Finished { stdout, stderr, status, serve_in } = cli::run(&argv, &terminal);
    Finished { stdout, stderr, status, serve_in: serve_in.map(Lang::name) }
}
