//! The Node addon. Each call crosses the boundary once, as JSON each way.

use crate::api::{self, Caller, LIBRARY, Limits, MAX_STEPS, SERVER};
use crate::budget::Budget;
use crate::cli;
use crate::diagnostic::Lang;
use crate::report::json::Columns;
use napi::bindgen_prelude::{AsyncTask, BufferSlice, Either, Float64ArraySlice};
use napi::{Env, ScopedTask};
use napi_derive::napi;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// About a millisecond: less than handing a call to another thread would add to a small one.
const QUICK_STEPS: u64 = 600_000;
const QUICK_BYTES: usize = 16 << 10;

fn caller<'c>(limits: &'static Limits, lang: &str, budget: &'c Budget<'c>) -> Caller<'c> {
    Caller { limits, lang: Lang::parse(lang).unwrap_or_default(), budget }
}

/// JSON, alone or with the dates and points that it leaves out.
type Reply<'env> = Either<String, (String, String, Float64ArraySlice<'env>)>;

/// The points are copied, because Node frees a borrowed buffer only when its event loop turns.
fn reply<'env>(env: &'env Env, (json, columns): (String, Option<Columns>)) -> napi::Result<Reply<'env>> {
    Ok(match columns {
        None => Either::A(json),
        Some(Columns { dates, points }) => Either::B((json, dates, Float64ArraySlice::copy_from(env, points)?)),
    })
}

#[napi(catch_unwind)]
pub fn call<'env>(env: &'env Env, tool: String, args: String, lang: String) -> napi::Result<Reply<'env>> {
    reply(env, api::call_apart(&tool, &args, caller(&LIBRARY, &lang, &Budget::new(MAX_STEPS, &AtomicBool::new(false)))))
}

/// The server's result if the call is small, or else nothing: then it belongs on another thread.
#[napi(catch_unwind)]
pub fn serve_if_quick<'env>(env: &'env Env, tool: String, args: String, lang: String) -> napi::Result<Option<BufferSlice<'env>>> {
    let cancelled = AtomicBool::new(false);
    let budget = Budget::new(QUICK_STEPS, &cancelled);
    let result = (args.len() <= QUICK_BYTES).then(|| api::mcp::tool_result(&tool, &args, caller(&SERVER, &lang, &budget)));
    result.filter(|_| !budget.is_exhausted()).map(|result| BufferSlice::copy_from(env, result)).transpose()
}

/// A call on another thread, which can be stopped.
#[napi]
#[derive(Default)]
pub struct Job {
    cancelled: Arc<AtomicBool>,
}

/// A job's tool, arguments and language.
pub struct Request([String; 3], Arc<AtomicBool>);
pub struct Calling(Request);
pub struct Serving(Request);

#[napi]
impl Job {
    #[napi(constructor)]
    pub fn new() -> Job {
        Job::default()
    }

    #[napi(catch_unwind)]
    pub fn call(&self, tool: String, args: String, lang: String) -> AsyncTask<Calling> {
        AsyncTask::new(Calling(Request([tool, args, lang], self.cancelled.clone())))
    }

    #[napi(catch_unwind)]
    pub fn serve(&self, tool: String, args: String, lang: String) -> AsyncTask<Serving> {
        AsyncTask::new(Serving(Request([tool, args, lang], self.cancelled.clone())))
    }

    #[napi]
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Request {
    fn run<T>(&self, limits: &'static Limits, work: fn(&str, &str, Caller) -> T) -> napi::Result<T> {
        let Request([tool, args, lang], cancelled) = self;
        Ok(work(tool, args, caller(limits, lang, &Budget::new(MAX_STEPS, cancelled))))
    }
}

impl<'env> ScopedTask<'env> for Calling {
    type Output = (String, Option<Columns>);
    type JsValue = Reply<'env>;

    fn compute(&mut self) -> napi::Result<Self::Output> {
        self.0.run(&LIBRARY, api::call_apart)
    }

    fn resolve(&mut self, env: &'env Env, answer: Self::Output) -> napi::Result<Reply<'env>> {
        reply(env, answer)
    }
}

impl<'env> ScopedTask<'env> for Serving {
    type Output = Vec<u8>;
    type JsValue = BufferSlice<'env>;

    fn compute(&mut self) -> napi::Result<Vec<u8>> {
        self.0.run(&SERVER, api::mcp::tool_result)
    }

    fn resolve(&mut self, env: &'env Env, result: Vec<u8>) -> napi::Result<BufferSlice<'env>> {
        BufferSlice::copy_from(env, result)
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
