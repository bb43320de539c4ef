//! The parts of a plan that answer for single dates.

use super::{NodeId, Sessions};
use crate::time::Zone;

/// What `date` reads in a plan.
pub struct DatePlan<'a> {
    /// In which business days start, and stages move.
    pub zone: &'static Zone,
    pub business_days: Option<NodeId>,
    pub sessions: Option<&'a Sessions>,
    pub for_dates: Route,
    pub for_times: Route,
}

/// Stages that each take a point to a point.
#[derive(Default)]
pub struct Route {
    /// Each is a `Move` or an `At`, in the order in which they apply.
    pub stages: Vec<NodeId>,
    pub ends_on_dates: bool,
}
