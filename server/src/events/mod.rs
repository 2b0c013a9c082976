//! Events: what a host may plan, and why a player may be turned away. Their games go the way of all ranked games.

pub mod csv;
mod denial;
mod plan;

pub use self::{
    denial::Denial,
    plan::{CheckedPlan, Plan, PlanError},
};
