//! Plan + range → points and annotations. Each node answers for the stretch that it is asked about,
//! and asks its inputs for no more than that needs.

mod advance;
mod annotate;
mod annotations;
mod audit;
mod clips;
mod count;
mod doubt;
mod hull;
mod inquiry;
mod moves;
mod open_time;
mod points;
mod predicate;
mod projections;
mod rhythm;
mod runs;
mod seek;
mod segments;
mod select;
mod sessions;
mod sieve;
mod single;
mod survey;
mod terms;
mod timetable;
mod way;
mod windows;
mod withheld;

pub use annotations::Annotations;

pub use clips::MAX_CLIPS;
pub use open_time::OpenTime;
pub use single::Met;
pub use timetable::{LONGEST_TIMETABLE, Timetable};
pub use windows::Frame;
pub use withheld::Withheld;

use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::Result;
use crate::plan::{NodeId, Plan, WindowId};
use crate::time::label::label;
use crate::time::{Duration, Instant, Interval, Zone};
use std::rc::Rc;

/// The most points in any one list.
pub const MAX_POINTS: usize = 6_000_000;

/// Answers questions about one plan, for one call. Each file of `eval` adds one kind of question.
pub struct Evaluator<'p> {
    plan: &'p Plan<'p>,
    budget: &'p Budget<'p>,
    /// Labels the instants in messages.
    zone: &'static Zone,
    /// Checks on data cover this and a margin.
    range: Interval,
    nodes: Vec<NodeState>,
    windows: Vec<WindowState>,
    /// The points held in all nodes' caches.
    cached: usize,
    /// The value of each enclosing predicate's variable, and when it was set.
    variables: [(f64, u64); 32],
    clock: u64,
    trust: withheld::Trust,
}

/// What has been worked out about a node.
#[derive(Default)]
struct NodeState {
    stamp: u64,
    known: points::Known,
    /// The last long stretch in which a search found nothing.
    silent: Interval,
    sieve: Option<Option<Rc<sieve::Sieve>>>,
    /// The quick hull and the tight one.
    hulls: [Option<Interval>; 2],
    annotations: Option<Rc<Annotations>>,
    doubts: Option<Rc<Annotations>>,
    rhythm: Option<Option<rhythm::Rhythm>>,
    tally: Option<count::Tally>,
}

/// What has been worked out about a window.
#[derive(Default)]
struct WindowState {
    stamp: u64,
    last: Option<Frame>,
    annotations: Option<Rc<Annotations>>,
    doubts: Option<Rc<Annotations>>,
    runs: runs::Runs,
    /// The last parent window that was split, as the edges of its pieces.
    pieces: Rc<[Instant]>,
    /// The raw number of the window that is number 0.
    base: Option<i64>,
    tally: Option<count::Tally>,
}

impl<'p> Evaluator<'p> {
    /// An evaluator whose data has passed the checks around `range`.
    pub fn checked(
        plan: &'p Plan<'p>,
        range: Interval,
        zone: &'static Zone,
        budget: &'p Budget<'p>,
    ) -> Result<Evaluator<'p>> {
        let mut evaluator = Evaluator::new(plan, range, zone, budget)?;
        evaluator.audit()?;
        Ok(evaluator)
    }

    /// For a search whose range is not yet known.
    pub fn new(
        plan: &'p Plan<'p>,
        range: Interval,
        zone: &'static Zone,
        budget: &'p Budget<'p>,
    ) -> Result<Evaluator<'p>> {
        budget.spend(cost::NODE_PREPARED * plan.size())?;
        Ok(Evaluator {
            plan,
            budget,
            zone,
            range,
            nodes: plan
                .nodes
                .entries
                .iter()
                .map(|_| NodeState::default())
                .collect(),
            windows: plan
                .windows
                .entries
                .iter()
                .map(|_| WindowState::default())
                .collect(),
            cached: 0,
            variables: [(0.0, 0); 32],
            clock: 0,
            trust: withheld::Trust::None,
        })
    }

    pub fn budget(&self) -> &'p Budget<'p> {
        self.budget
    }

    /// When the variables that something reads last changed.
    fn stamp(&self, free: u32) -> u64 {
        (0..32)
            .filter(|variable| free >> variable & 1 == 1)
            .map(|variable| self.variables[variable].1)
            .max()
            .unwrap_or(0)
    }

    #[inline]
    fn state(&mut self, node: NodeId) -> &mut NodeState {
        let index = node.0 as usize;
        let free = self.plan[node].facts.free;
        if free != 0 && self.nodes[index].stamp != self.stamp(free) {
            self.cached -= self.nodes[index].known.points.len();
            self.nodes[index] = NodeState {
                stamp: self.stamp(free),
                ..NodeState::default()
            };
        }
        &mut self.nodes[index]
    }

    #[inline]
    fn window_state(&mut self, window: WindowId) -> &mut WindowState {
        let index = window.0 as usize;
        let free = self.plan[window].facts.free;
        if free != 0 && self.windows[index].stamp != self.stamp(free) {
            self.windows[index] = WindowState {
                stamp: self.stamp(free),
                ..WindowState::default()
            };
        }
        &mut self.windows[index]
    }

    fn pace(&self, node: NodeId) -> Duration {
        self.plan[node].facts.pace
    }

    fn label(&self, at: Instant) -> String {
        label(
            self.zone,
            at.clamp(crate::time::REACHABLE.start, crate::time::REACHABLE.end),
        )
    }

    /// Runs one level of recursion, which costs about `steps` by itself.
    #[inline]
    fn descend<T>(&mut self, steps: usize, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.budget.spend(steps)?;
        crate::with_stack(|| work(self))
    }
}
