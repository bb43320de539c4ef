//! The plan: what the checker leaves for the evaluator. No names remain, and equal parts are shared.

mod facts;
mod node;
mod question;
mod shapes;
mod term;
mod window;

pub use facts::Facts;
pub use node::{Counting, Expected, Move, Node, Pick, SessionEdge, Sessions, Way};
pub use question::{DatePlan, Route};
pub use term::{Arithmetic, Comparison, Scalar, Term, Type};
pub use window::{Sizes, Window};

use crate::diagnostic::{Phrase, Span};
use crate::time::interval::complement;
use crate::time::{Day, Duration, Instant, Interval, Zone, windows_names};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::ops::Index;

/// A stream in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub u32);
/// A partition of time in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WindowId(pub u32);
/// A computed scalar in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TermId(pub u32);
/// A table with a covering, which annotations name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SourceId(pub u32);
/// The variable of a predicate or size rule, numbered by how many others enclose it.
/// A lambda's parameter, by how deeply it is nested.
pub type Variable = u8;

/// Entries come after all that they refer to.
pub struct Arena<T> {
    pub entries: Vec<Entry<T>>,
    known: FxHashMap<T, u32>,
}

/// An item of the plan, with its facts and where it was first written.
pub struct Entry<T> {
    pub item: T,
    pub facts: Facts,
    /// Where it was first written.
    pub span: Span,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Arena {
            entries: Vec::with_capacity(16),
            known: FxHashMap::with_capacity_and_hasher(16, Default::default()),
        }
    }
}

impl<T: Copy + Eq + Hash> Arena<T> {
    fn add(&mut self, item: T, facts: Facts, span: Span) -> u32 {
        *self.known.entry(item).or_insert_with(|| {
            self.entries.push(Entry { item, facts, span });
            self.entries.len() as u32 - 1
        })
    }
}

/// The report's name for a table that has none. It is data, the same in either language.
pub const UNNAMED_TABLE: &str = "(無名テーブル)";

/// A table or coverage claim that results depend on.
#[derive(Debug)]
pub struct Source<'a> {
    pub name: &'a str,
    pub covering: &'a str,
    pub covered: &'a [Interval],
    pub asof: Option<&'a str>,
    pub label_domain: Option<&'a [&'a str]>,
    /// Where a table with no `covering:` is written.
    pub undeclared: Option<Span>,
    /// The first source with the same name, covering and asof: reports show them as one.
    pub reported_as: SourceId,
    /// Built-in data goes on past what it covers. Its dates there are in doubt, but never withheld.
    pub built_in: Option<BuiltIn>,
}

/// What a source stands for in a built-in calendar.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub code: &'static str,
    /// In which its dates were read.
    pub zone: &'static Zone,
    /// Why it does not cover the rest.
    pub reason: &'static Phrase,
    /// It has no points, and only marks some days as doubtful.
    pub is_about_single_days: bool,
}

impl Source<'_> {
    /// What it does not cover, under the name by which reports know it.
    pub fn gaps(&self) -> Vec<(SourceId, Interval)> {
        let gaps = complement(self.covered).into_iter();
        gaps.map(|gap| (self.reported_as, gap)).collect()
    }
}

/// A zone with its name as written, which is what alignments compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedZone<'a> {
    pub name: &'a str,
    pub zone: &'static Zone,
}

impl<'a> NamedZone<'a> {
    /// A zone as a call or an imported file may name it, which includes the names that Windows uses.
    pub fn find(name: &'a str) -> Option<NamedZone<'a>> {
        let zone = Zone::named(name).or_else(|| Zone::named(windows_names::iana_name(name)?))?;
        Some(NamedZone { name, zone })
    }

    /// With a name that Kairos source accepts.
    pub fn for_source(self) -> NamedZone<'a> {
        let iana = windows_names::iana_name(self.name).filter(|_| Zone::named(self.name).is_none());
        NamedZone {
            name: iana.unwrap_or(self.name),
            ..self
        }
    }
}

/// The grid that a stream's points are claimed to lie on. It follows the shape of the definition, and the
/// evaluator never relies on it: a month shift across daylight saving keeps the claim and leaves the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align<'a> {
    None,
    /// An empty table fits every grid.
    Any,
    Civil {
        days: i64,
        phase: Day,
        time: Duration,
        tz: NamedZone<'a>,
    },
    Elapsed {
        step: Duration,
        phase: Instant,
    },
}

/// A body expression.
pub struct Body<'a> {
    pub span: Span,
    pub node: NodeId,
    /// The head and each stage, with its innermost window.
    pub stages: Vec<(Span, NodeId, Option<WindowId>)>,
    /// The label of the point in variable 0.
    pub label: Option<(Scalar, Type)>,
    pub align: Align<'a>,
    /// Its premise's.
    pub tz: Option<NamedZone<'a>>,
    /// The zone in which a point at a day's start stands for that whole day. `None` where all points are times.
    pub days_in: Option<NamedZone<'a>>,
}

impl Body<'_> {
    /// The day that a point stands for, unless it is a time.
    pub fn whole_day(&self, point: Instant) -> Option<Interval> {
        let zone = self.days_in?.zone;
        let day = zone.day(point);
        Some(zone.days(day, day + 1)).filter(|day| day.start == point)
    }
}

/// What labels on windows cut by markers need of those markers.
pub struct LabelCheck {
    pub span: Span,
    pub window: WindowId,
    pub count: Option<usize>,
    pub anchor: Option<Scalar>,
}

/// A checked definition. It has no functions or names left to resolve.
#[derive(Default)]
pub struct Plan<'a> {
    pub nodes: Arena<Node<'a>>,
    pub windows: Arena<Window<'a>>,
    pub terms: Arena<Term<'a>>,
    pub sources: Vec<Source<'a>>,
    /// Labels and strings. A text value is an index here.
    pub texts: Vec<&'a str>,
    pub label_checks: Vec<LabelCheck>,
    pub bodies: Vec<Body<'a>>,
    /// In place of bodies, where the plan is made for `date`.
    pub for_dates: Option<DatePlan<'a>>,
    /// Each zone that the definition reads.
    pub zones: Vec<&'static Zone>,
    /// The names that users gave to streams.
    pub names: Vec<(NodeId, &'a str)>,
    /// The weekday that starts the last body's weeks. Monday is 0.
    pub week_start: usize,
    /// The longest chain of references, which bounds the evaluator's recursion.
    pub depth: u32,
}

impl<'a> Plan<'a> {
    pub fn add_node(&mut self, node: Node<'a>, span: Span) -> NodeId {
        let facts = self.noted(self.node_facts(node));
        NodeId(self.nodes.add(node, facts, span))
    }

    pub fn add_window(&mut self, window: Window<'a>, span: Span) -> WindowId {
        let facts = self.noted(self.window_facts(window));
        WindowId(self.windows.add(window, facts, span))
    }

    pub fn add_term(&mut self, term: Term<'a>, span: Span) -> Scalar {
        let facts = self.noted(self.term_facts(term));
        Scalar::Term(TermId(self.terms.add(term, facts, span)))
    }

    fn noted(&mut self, facts: Facts) -> Facts {
        self.depth = self.depth.max(facts.depth);
        facts
    }

    pub fn size(&self) -> usize {
        self.nodes.entries.len() + self.windows.entries.len() + self.terms.entries.len()
    }

    pub fn term_of(&self, scalar: Scalar) -> Option<Term<'a>> {
        match scalar {
            Scalar::Term(id) => Some(self[id].item),
            Scalar::Constant(_) => None,
        }
    }
}

macro_rules! index_by {
    ($id:ty, $arena:ident, $item:ident) => {
        impl<'a> Index<$id> for Plan<'a> {
            type Output = Entry<$item<'a>>;

            fn index(&self, id: $id) -> &Self::Output {
                &self.$arena.entries[id.0 as usize]
            }
        }
    };
}
index_by!(NodeId, nodes, Node);
index_by!(WindowId, windows, Window);
index_by!(TermId, terms, Term);

impl<'a> Index<SourceId> for Plan<'a> {
    type Output = Source<'a>;

    fn index(&self, id: SourceId) -> &Source<'a> {
        &self.sources[id.0 as usize]
    }
}
