//! The host's console: a GET shows a screen, and a POST does what its form asks and leads to another.

mod bracket;
mod events;
mod log;
mod plan;
mod players;
mod post;
mod rooms;
mod rows;
mod scores;
mod welcome;

use std::sync::Arc;

use axum::{
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use brickfall_app::{
    model::{
        console::{Deed, Screen},
        env,
        route::{Address, Route},
    },
    pages::{
        Body,
        console::{Console, Fields, View, Welcome},
    },
};

pub use self::post::{as_page, submit};
use super::{data, not_found, unstored};
use crate::{
    clock::{self, Millis},
    http::{Encoding, Problem, Visitor, in_time},
    site::Site,
    state::App,
    store::Act,
};

/// One request to the console.
struct Visit {
    app: App,
    site: Arc<Site>,
    address: Address,
    visitor: Visitor,
    encoding: Encoding,
    /// Those of the query, and after them those of the form.
    fields: Fields,
    now: Millis,
}

/// What a form has done, if anything, and the page that follows.
struct Done {
    acts: Vec<Act>,
    next: Route,
}

/// Why a form has changed nothing.
struct Refusal {
    status: StatusCode,
    /// The key of what the host reads.
    reason: String,
}

impl Done {
    fn new(act: Act, next: Route) -> Self {
        Self { acts: vec![act], next }
    }
}

impl Refusal {
    fn new(reason: &str) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, reason: reason.to_owned() }
    }
}

impl<E: Into<Problem>> From<E> for Refusal {
    fn from(error: E) -> Self {
        let problem = error.into();
        Self { status: problem.status, reason: format!("problem.{}", problem.code.name()) }
    }
}

/// Whoever asks for a screen has been found to be a host.
pub(super) async fn send(
    app: &App,
    site: &Arc<Site>,
    address: Address,
    mut request: Parts,
) -> Result<Response, Problem> {
    let visit = Visit::new(app, site.clone(), address, &mut request, &[]);
    match in_time(visit.console(None)).await.flatten() {
        Ok((status, console)) => visit.page(status, Body::Console(Box::new(console))).await,
        Err(problem) if problem.status.is_client_error() => not_found(app, site, &request).await,
        Err(problem) => visit.page(problem.status, Body::Unavailable).await,
    }
}

impl Visit {
    fn new(app: &App, site: Arc<Site>, address: Address, request: &mut Parts, form: &[u8]) -> Self {
        let (visitor, encoding) = (Visitor::of(request, &app.proxy), Encoding::accepted(&request.headers));
        let query = request.uri.query().unwrap_or_default().as_bytes();
        let fields = [query, form].into_iter().flat_map(url::form_urlencoded::parse).collect();
        Self { app: app.clone(), site, address, visitor, encoding, fields, now: clock::now() }
    }

    fn screen(&self) -> Result<(Screen, &str), Problem> {
        let screen = if let Route::Console(path) = &self.address.route { Screen::parse(path) } else { None };
        screen.ok_or_else(|| Problem::not_found("the console has no such screen"))
    }

    /// What stands at the address. After a refusal, its form holds what was typed.
    async fn console(&self, mut refusal: Option<Refusal>) -> Result<(StatusCode, Console), Problem> {
        if let Route::HostLink(secret) = &self.address.route {
            let welcome = welcome::show(self, secret).await?;
            let usual = if matches!(welcome, Welcome::Spent { .. }) { StatusCode::GONE } else { StatusCode::OK };
            let (status, refusal) = refusal.map_or((usual, None), |it| (it.status, Some(it.reason)));
            return Ok((status, Console { view: View::Welcome(welcome), done: None, refusal }));
        }
        let (screen, id) = self.screen()?;
        let view = match screen {
            Screen::Events => events::list(self).await?,
            Screen::NewEvent | Screen::EditEvent | Screen::CopyEvent => {
                plan::show(self, screen, id, refusal.is_some()).await?
            }
            Screen::Event | Screen::Entry | Screen::Grant => events::show(self, id).await?,
            Screen::CloseEvent | Screen::FinishEvent => events::ask(self, events::closing(screen), id).await?,
            Screen::Draw => events::ask(self, Deed::Draw, id).await?,
            Screen::Settle => bracket::ask_to_settle(self, id).await?,
            Screen::Players => players::search(self).await?,
            Screen::Player | Screen::UnlockName | Screen::Unban => players::show(self, id, refusal.is_some()).await?,
            Screen::Ban => players::ask_to_ban(self, id).await?,
            Screen::RemoveScore => scores::ask_to_remove(self, id).await?,
            Screen::Rooms => rooms::list(self)?,
            Screen::CloseRoom => match rooms::ask_to_close(self).await {
                Ok(question) => question,
                Err(missing) => {
                    refusal = Some(missing);
                    rooms::list(self)?
                }
            },
            Screen::Log => log::show(self).await?,
        };
        let done = self.app.store.logged_act(self.fields.get("done")).await?.map(log::line);
        let (status, refusal) = refusal.map_or((StatusCode::OK, None), |it| (it.status, Some(it.reason)));
        Ok((status, Console { view, done: done.filter(|_| refusal.is_none()), refusal }))
    }

    async fn page(&self, status: StatusCode, body: Body) -> Result<Response, Problem> {
        let mut page = self.site.page(self.address.clone(), body, env::Host::Server);
        data::gather(&self.app, &page, &self.visitor).await.fill_in(&mut page);
        let content = self.app.pages.render(&self.site, self.encoding, move |site| site.render(&page)).await?;
        Ok((status, unstored(self.site.policy()), content).into_response())
    }
}
