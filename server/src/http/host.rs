//! The host behind a request.

use axum::http::StatusCode;

use super::{Code, Problem, Visitor};
use crate::store::{Player, Store};

/// The acting host's player. As an extractor, it refuses everyone else.
///
/// A route of the API that takes one has the tag `host`, by which a test finds it.
#[derive(Clone, Debug)]
pub struct Host(pub Player);

impl Host {
    pub async fn of(visitor: &Visitor, store: &Store) -> Result<Self, Problem> {
        let host = visitor.player(store).await?.filter(|player| player.is_host).map(Self);
        host.ok_or_else(|| Problem::new(StatusCode::FORBIDDEN, Code::HostsOnly, "this is for the site's hosts"))
    }
}
