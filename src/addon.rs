//! The Node addon. Each call crosses the boundary once, as JSON each way.

use crate::api::{self, Caller, Interface};
use crate::cli;
use crate::diagnostic::Lang;
use crate::report::json::Columns;
use napi::bindgen_prelude::{AsyncTask, BufferSlice, Either, Float64ArraySlice};
use napi::{Env, ScopedTask};
use napi_derive::napi;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

// The benchmarks and tests that count bytes bring an allocator of their own.
#[cfg(not(feature = "stages"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// About a millisecond: less than handing a call to another thread would add to a small one.
const QUICK_STEPS: u64 = 600_000;
const QUICK_BYTES: usize = 16 << 10;

fn caller(interface: Interface, lang: &str) -> Caller<'static> {
    Caller {
        interface,
        lang: Lang::parse(lang).unwrap_or_default(),
        ..Caller::default()
    }
}

fn call_apart(caller: Caller, tool: &str, args: &str) -> (String, Option<Columns>) {
    let reply = caller.call_apart(tool, args);
    (reply.json, reply.columns)
}

/// JSON, alone or with the dates and points that it leaves out.
type JsReply<'env> = Either<String, (String, String, Float64ArraySlice<'env>)>;

/// The points are copied, because Node frees a borrowed buffer only when its event loop turns.
fn reply<'env>(
    env: &'env Env,
    (json, columns): (String, Option<Columns>),
) -> napi::Result<JsReply<'env>> {
    Ok(match columns {
        None => Either::A(json),
        Some(Columns { dates, points }) => {
            Either::B((json, dates, Float64ArraySlice::copy_from(env, points)?))
        }
    })
}

#[napi(catch_unwind)]
pub fn call<'env>(
    env: &'env Env,
    tool: String,
    args: String,
    lang: String,
) -> napi::Result<JsReply<'env>> {
    reply(
        env,
        call_apart(caller(Interface::Library, &lang), &tool, &args),
    )
}

/// The server's result if the call is small, or else nothing: then it belongs on another thread.
#[napi(catch_unwind)]
pub fn serve_if_quick<'env>(
    env: &'env Env,
    tool: String,
    args: String,
    lang: String,
) -> napi::Result<Option<BufferSlice<'env>>> {
    let caller = Caller {
        max_steps: QUICK_STEPS,
        ..caller(Interface::Server, &lang)
    };
    let result = caller.begin(|call| {
        let result = (args.len() <= QUICK_BYTES).then(|| api::mcp::tool_result(&tool, &args, call));
        result.filter(|_| !call.budget.is_exhausted())
    });
    result
        .map(|result| BufferSlice::copy_from(env, result))
        .transpose()
}

/// A call on another thread, which can be stopped.
#[napi]
#[derive(Default)]
pub struct Job {
    cancelled: Arc<AtomicBool>,
}

/// A job's tool, arguments and language.
pub struct Task([String; 3], Arc<AtomicBool>);
/// A task for the Node API.
pub struct Calling(Task);
/// A task for the MCP server.
pub struct Serving(Task);

#[napi]
impl Job {
    #[napi(constructor)]
    pub fn new() -> Job {
        Job::default()
    }

    #[napi(catch_unwind)]
    pub fn call(&self, tool: String, args: String, lang: String) -> AsyncTask<Calling> {
        AsyncTask::new(Calling(Task([tool, args, lang], self.cancelled.clone())))
    }

    #[napi(catch_unwind)]
    pub fn serve(&self, tool: String, args: String, lang: String) -> AsyncTask<Serving> {
        AsyncTask::new(Serving(Task([tool, args, lang], self.cancelled.clone())))
    }

    #[napi]
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Task {
    fn run<T>(&self, interface: Interface, work: fn(Caller, &str, &str) -> T) -> T {
        let Task([tool, args, lang], cancelled) = self;
        work(
            Caller {
                cancelled,
                ..caller(interface, lang)
            },
            tool,
            args,
        )
    }
}

impl<'env> ScopedTask<'env> for Calling {
    type Output = (String, Option<Columns>);
    type JsValue = JsReply<'env>;

    fn compute(&mut self) -> napi::Result<Self::Output> {
        Ok(self.0.run(Interface::Library, call_apart))
    }

    fn resolve(&mut self, env: &'env Env, answer: Self::Output) -> napi::Result<JsReply<'env>> {
        reply(env, answer)
    }
}

impl<'env> ScopedTask<'env> for Serving {
    type Output = Vec<u8>;
    type JsValue = BufferSlice<'env>;

    fn compute(&mut self) -> napi::Result<Vec<u8>> {
        Ok(self.0.run(Interface::Server, |caller, tool, args| {
            caller.begin(|call| api::mcp::tool_result(tool, args, call))
        }))
    }

    fn resolve(&mut self, env: &'env Env, result: Vec<u8>) -> napi::Result<BufferSlice<'env>> {
        BufferSlice::copy_from(env, result)
    }
}

/// What the server says of itself.
#[napi(object, object_from_js = false)]
pub struct Edition {
    pub version: &'static str,
    pub iana_release: &'static str,
    pub instructions: String,
    pub overview: &'static str,
    pub words: Vec<&'static str>,
}

#[napi(catch_unwind)]
pub fn about() -> Edition {
    Edition {
        version: crate::VERSION,
        iana_release: crate::time::zone::iana_release(),
        instructions: api::mcp::instructions(),
        overview: api::tools::reference::OVERVIEW,
        words: api::tools::reference::words().collect(),
    }
}

/// The result of MCP's `tools/list`, as JSON.
#[napi(catch_unwind)]
pub fn tool_list() -> String {
    api::mcp::tool_list().to_string()
}

/// What `index.d.ts` is made from, as JSON.
#[napi(catch_unwind)]
pub fn declarations() -> String {
    api::declarations().to_string()
}

/// What only Node knows of the terminal.
#[napi(object, object_to_js = false)]
pub struct JsTerminal {
    pub lang: String,
    pub zone: String,
    pub stdout_colour: bool,
    pub stderr_colour: bool,
    pub is_interactive: bool,
}

/// What to print, and the language to serve in if the server is wanted.
#[napi(object, object_from_js = false)]
pub struct Finished {
    pub stdout: String,
    pub stderr: String,
    pub status: u8,
    pub serve_in: Option<&'static str>,
    pub http: Option<JsListening>,
}

/// Where the HTTP server listens, and whom it answers.
#[napi(object, object_from_js = false)]
pub struct JsListening {
    pub host: String,
    pub port: u16,
    pub allowed_hosts: Vec<String>,
    pub token: Option<String>,
}

#[napi(catch_unwind)]
pub fn command_line(argv: Vec<String>, terminal: JsTerminal) -> Finished {
    let JsTerminal {
        lang,
        zone,
        stdout_colour,
        stderr_colour,
        is_interactive,
    } = terminal;
    let terminal = cli::Terminal {
        lang: Lang::parse(&lang).unwrap_or_default(),
        zone: &zone,
        stdout_colour,
        stderr_colour,
        is_interactive,
    };
    let (
        api::Printout {
            stdout,
            stderr,
            status,
        },
        serving,
    ) = cli::command_line(&argv, &terminal);
    Finished {
        stdout,
        stderr,
        status,
        serve_in: serving.as_ref().map(|serving| serving.lang.name()),
        http: serving
            .and_then(|serving| serving.http)
            .map(|http| JsListening {
                host: http.host,
                port: http.port,
                allowed_hosts: http.allowed_hosts,
                token: http.token,
            }),
    }
}
