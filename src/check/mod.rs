//! Syntax tree → plan. The checker runs the definition on symbols: it resolves names, expands sugar and
//! lambdas, checks types and alignment, and writes down what is left for the evaluator.

mod advice;
mod arguments;
mod calendar;
mod call;
mod coerce;
mod days_off;
mod expr;
mod external;
mod generators;
mod markets;
mod moves;
mod names;
mod places;
mod premise;
mod program;
mod projection;
mod question;
mod scalar;
mod scope;
mod seen;
mod segments;
mod sets;
mod stages;
mod standard;
mod streams;
mod table;
mod unused;
mod value;

pub use advice::weekday_meant;
pub use external::{Supplied, SuppliedPoints, Supply};
pub use question::Question;
pub use seen::{Flow, Seen};

use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::catalogue::limits;
use crate::diagnostic::{Fault, Result, Span};
use crate::plan::{Align, Node, NodeId, Plan, Scalar, SourceId, Term, Variable, Window, WindowId};
use crate::syntax::ast::{Binding, Expr, Stage, Statement};
use crate::time::Zone;
use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};
use scope::{Premise, Scope};

pub const MAX_PLAN_SIZE: usize = 100_000;
/// For both the plan's chains of references and the checker's own recursion.
pub const MAX_DEPTH: u32 = 5_000;
/// Expressions visited and table rows written, beyond one for each byte of source.
pub const MAX_EXPANSION: usize = 2_000_000;
const MAX_FINDINGS: usize = 50;
/// After a mistake, the search for others is given up once it has met old ones this often.
const MAX_REPEATS: usize = 1000;
const MAX_ARENA_BYTES: usize = 160 << 20;

/// All that a source is checked against.
pub struct Context<'a> {
    pub arena: &'a Bump,
    pub source: &'a str,
    /// Writes the coverage of tables that state none.
    pub report_zone: &'static Zone,
    pub supply: &'a Supply,
    pub budget: &'a Budget<'a>,
    pub purpose: Purpose,
    /// The binding whose value goes with each point, in place of the one that an expression names.
    pub label: Option<&'a str>,
    /// With its stages, where the plan is for `date` and not for the source's expressions.
    pub question: Option<(Question<'a>, &'a [Stage<'a>])>,
}

/// What a plan is made for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Answer,
    /// For `why`: each clause of a predicate is a step of its own, and streams keep their names.
    Steps,
    /// For `validate`: mistakes in bindings that nothing uses count too.
    Unused,
}

/// The state of checking one source. Each file of `check` adds the methods for its part of the language.
struct Checker<'a> {
    context: Context<'a>,
    arena: &'a Bump,
    statements: &'a [Statement<'a>],
    plan: Plan<'a>,

    premises: FxHashMap<&'a str, &'a Premise<'a>>,
    top_level: FxHashMap<&'a str, &'a Binding<'a>>,
    /// Each top-level binding, with the scope in force where it stands.
    declared: Vec<(&'a Binding<'a>, &'a Scope<'a>)>,
    /// The scope of the last body expression.
    last_scope: Option<&'a Scope<'a>>,
    labels: FxHashSet<&'a str>,
    text_ids: FxHashMap<&'a str, u32>,
    source_ids: FxHashMap<(&'a str, &'a str, Option<&'a str>), Vec<SourceId>>,
    scopes: FxHashMap<scope::ScopeKey, &'a Scope<'a>>,
    resolved: FxHashMap<names::Key, names::Memo<'a>>,
    supplied_keys: FxHashSet<&'a str>,
    supplied_rows: external::Read<'a>,

    /// The bindings and functions being expanded, outermost first.
    expanding: Vec<names::Expansion<'a>>,
    /// The one `external` call that stands where it may, with its premise and binding.
    external: Option<(&'a Expr<'a>, &'a str, &'a str)>,
    /// The alignment of the points that flow into the predicate being checked.
    flowing: Align<'a>,
    /// The grains of windows read outside any predicate of the binding being expanded.
    windows_read: Vec<Align<'a>>,
    variables: Variable,
    /// The innermost place in the user's text, blamed for what goes wrong in a standard premise.
    site: Span,
    /// The premise that governs the statement being checked.
    governing: Option<Span>,

    depth: u32,
    expansion_left: usize,
    faults: Vec<Fault>,
    /// How often a mistake has been met again, as each use of a function meets those in its body.
    repeats: usize,
    advice: advice::Given<'a>,
    unknown_calendars: std::cell::RefCell<FxHashMap<&'a str, places::Sought>>,
    seen: bumpalo::collections::Vec<'a, Seen<'a>>,
}

/// A definition that has passed.
pub struct Checked<'a> {
    pub plan: Plan<'a>,
    /// In the order in which the checker met them.
    pub seen: &'a [Seen<'a>],
}

/// Checks a definition, and gives every independent mistake or else the plan.
pub fn check<'a>(
    statements: &'a [Statement<'a>],
    context: Context<'a>,
) -> std::result::Result<Checked<'a>, Vec<Fault>> {
    fn roomy<K, V>() -> FxHashMap<K, V> {
        FxHashMap::with_capacity_and_hasher(24, Default::default())
    }
    let mut checker = Checker {
        arena: context.arena,
        expansion_left: MAX_EXPANSION + context.source.len(),
        seen: bumpalo::collections::Vec::with_capacity_in(32, context.arena),
        context,
        statements,
        plan: Plan::default(),
        premises: standard::premises()
            .iter()
            .map(|&premise| (premise.name.text, premise))
            .collect(),
        top_level: FxHashMap::default(),
        declared: vec![],
        last_scope: None,
        labels: FxHashSet::default(),
        text_ids: roomy(),
        source_ids: FxHashMap::default(),
        scopes: roomy(),
        resolved: roomy(),
        supplied_keys: FxHashSet::default(),
        supplied_rows: Default::default(),
        expanding: Vec::with_capacity(16),
        external: None,
        flowing: Align::None,
        windows_read: vec![],
        variables: 0,
        site: Span::default(),
        governing: None,
        depth: 0,
        faults: vec![],
        repeats: 0,
        advice: Default::default(),
        unknown_calendars: Default::default(),
    };
    checker.program();
    if checker.faults.is_empty() {
        Ok(Checked {
            plan: checker.plan,
            seen: checker.seen.into_bump_slice(),
        })
    } else {
        Err(checker.faults)
    }
}

impl<'a> Checker<'a> {
    /// The span itself, or for one in a standard premise the user's text that led there.
    fn blame(&self, span: Span) -> Span {
        if span.is_standard() { self.site } else { span }
    }

    fn text_at(&self, span: Span) -> &'a str {
        &self.context.source[self.blame(span).range()]
    }

    fn report(&mut self, fault: Fault) {
        let is_known = |known: &Fault| *known == fault || fault.is_limit() && known.is_limit();
        if self.faults.len() < MAX_FINDINGS && !self.faults.iter().any(is_known) {
            self.faults.push(fault);
        } else {
            self.repeats += 1;
        }
    }

    fn saw(&mut self, seen: Seen<'a>) {
        self.seen.push(seen);
    }

    /// Two independent results. If both failed, both mistakes are reported.
    fn both<A, B>(&mut self, a: Result<A>, b: Result<B>) -> Result<(A, B)> {
        match (a, b) {
            (Err(first), Err(second)) => {
                self.report(first);
                Err(second)
            }
            (a, b) => Ok((a?, b?)),
        }
    }

    fn spend(&mut self, amount: usize) -> Result<()> {
        self.context.budget.spend(cost::EXPANSION * amount)?;
        if self.repeats > MAX_REPEATS
            && let Some(fault) = self.faults.first()
        {
            return Err(fault.clone());
        }
        self.expansion_left = self.expansion_left.saturating_sub(amount);
        if self.expansion_left == 0
            || self.plan.size() > MAX_PLAN_SIZE
            || self.arena.allocated_bytes() > MAX_ARENA_BYTES
        {
            return Err(limits::PLAN_TOO_LARGE
                .at(self.site)
                .with(MAX_PLAN_SIZE)
                .with(MAX_EXPANSION));
        }
        if self.depth.max(self.plan.depth) > MAX_DEPTH {
            return Err(limits::CHAIN_TOO_LONG.at(self.site).with(MAX_DEPTH));
        }
        Ok(())
    }

    /// Runs one level of the checker's recursion on the text at `span`, within the limits.
    fn descend<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.site;
        self.site = self.blame(span);
        self.depth += 1;
        let result = self
            .spend(1)
            .and_then(|()| crate::with_stack(|| work(self)));
        self.depth -= 1;
        self.site = outer;
        result
    }

    fn node(&mut self, node: Node<'a>) -> NodeId {
        self.plan.add_node(node, self.site)
    }

    fn window(&mut self, window: Window<'a>) -> WindowId {
        self.plan.add_window(window, self.site)
    }

    fn term(&mut self, term: Term<'a>) -> Scalar {
        self.plan.add_term(term, self.site)
    }

    fn format(&self, text: std::fmt::Arguments) -> &'a str {
        bumpalo::format!(in self.arena, "{}", text).into_bump_str()
    }
}
