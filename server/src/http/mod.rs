//! The parts of HTTP that all routes use. None of them knows a route, or the server's state.

mod code;
mod content;
mod encoding;
mod extract;
mod host;
mod limits;
mod listener;
mod metrics;
mod problem;
mod proxy;
mod visitor;

pub use self::{
    code::Code,
    content::Content,
    encoding::Encoding,
    extract::{JsonBody, Query, Segment},
    host::Host,
    limits::{Limits, SMALL_BODY},
    listener::{Connection, Listener},
    metrics::{LiveMetrics, Metrics},
    problem::{PROBLEM_JSON, Problem, in_time},
    proxy::Proxy,
    visitor::{COOKIE, Visitor},
};
