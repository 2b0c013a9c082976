//! Becoming a host by a link.

use axum::http::StatusCode;
use brickfall_app::{
    model::console::{Deed, Screen},
    pages::console::Welcome,
};

use super::{Done, Refusal, Visit};
use crate::{http::Problem, players::HostLink, store::Act};

pub(super) async fn show(visit: &Visit, secret: &str) -> Result<Welcome, Problem> {
    let player = visit.visitor.player(&visit.app.store).await?.unwrap_or_default();
    Ok(match HostLink::parse(secret) {
        Some(link) if visit.app.store.is_host_link(&link, visit.now).await? => {
            Welcome::Offer { name: player.name, typed: visit.fields.get("name").to_owned() }
        }
        _ => Welcome::Spent { is_host: player.is_host },
    })
}

/// Also gives the id of the new host. A name that is refused leaves the link unspent.
pub(super) async fn accept(visit: &Visit, secret: &str) -> Result<(Option<String>, Done), Refusal> {
    let spent = || Refusal { status: StatusCode::GONE, reason: "host_link.nothing_done".to_owned() };
    let link = HostLink::parse(secret).ok_or_else(spent)?;
    let name = visit.fields.has("name").then(|| visit.site.word_list.check(visit.fields.get("name"))).transpose()?;
    let host = visit.app.store.become_host(&visit.visitor.device(), &link, name.as_ref(), visit.now).await?;
    let id = host.ok_or_else(spent)?;
    let done = Done::new(Act::new(Deed::BecomeHost).player(&id), Screen::Events.route(""));
    Ok((Some(id), done))
}
