//! A form's way from the request to the log.

use axum::{
    Extension,
    body::Bytes,
    extract::{Request, State},
    http::{StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use brickfall_app::{
    model::{
        console::Screen,
        route::{Address, Route, root_from},
    },
    pages::{
        Body,
        console::{Console, View},
    },
};

use super::{Done, Refusal, Visit, bracket, events, plan, players, rooms, scores, welcome};
use crate::{
    http::{Code, Host, Problem},
    site::Found,
    state::App,
};

/// Stands around the guard of all writes. It lets only the console's forms in, and makes a page of any problem.
pub async fn as_page(State(app): State<App>, request: Request, next: Next) -> Result<Response, Problem> {
    let (site, (mut request, body)) = (app.site.current(), request.into_parts());
    let Found::Page(address @ Address { route: Route::Console(_) | Route::HostLink(_), .. }) =
        site.find(request.uri.path())
    else {
        return Ok((StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET,HEAD")]).into_response());
    };
    let visit = Visit::new(&app, site, address.clone(), &mut request, &[]);
    request.extensions.insert(address);
    let response = next.run(Request::from_parts(request, body)).await;
    let Some(&code) = response.extensions().get::<Code>() else { return Ok(response) };
    let refusal = Some(format!("problem.{}", code.name()));
    let body = match code {
        Code::HostsOnly => Body::HostsOnly,
        _ => Body::Console(Box::new(Console { view: View::Refused, done: None, refusal })),
    };
    Ok((Extension(code), visit.page(response.status(), body).await?).into_response())
}

pub async fn submit(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    mut request: Parts,
    form: Bytes,
) -> Result<Response, Problem> {
    let visit = Visit::new(&app, app.site.current(), address, &mut request, &form);
    let outcome = match &visit.address.route {
        Route::HostLink(secret) => welcome::accept(&visit, secret).await,
        _ => {
            let Host(host) = Host::of(&visit.visitor, &app.store).await?;
            act(&visit).await.map(|done| (Some(host.id), done))
        }
    };
    let (host, Done { acts, next }) = match outcome {
        Ok(done) => done,
        Err(refusal) => {
            let (status, console) = visit.console(Some(refusal)).await?;
            return visit.page(status, Body::Console(Box::new(console))).await;
        }
    };
    app.top_scores.mark_stale();
    let mut query = String::new();
    // Each is a moment after the last, which keeps their order in the log.
    for (act, now) in acts.into_iter().zip(visit.now..) {
        let id = app.store.log_act(host.as_deref(), act, now).await?;
        if query.is_empty() {
            query = format!("?done={id}");
        }
    }
    // The link is relative, so it holds under any sub-path.
    let next = Address { route: next, ..visit.address.clone() };
    Ok(Redirect::to(&[root_from(&visit.address.path()), next.path(), query].concat()).into_response())
}

async fn act(visit: &Visit) -> Result<Done, Refusal> {
    let (screen, id) = visit.screen()?;
    match screen {
        Screen::NewEvent | Screen::CopyEvent => plan::create(visit, id).await,
        Screen::EditEvent => plan::change(visit, id).await,
        Screen::CloseEvent | Screen::FinishEvent => events::close(visit, screen, id).await,
        Screen::Entry => events::set_entry(visit, id).await,
        Screen::Grant => events::grant(visit, id).await,
        Screen::Draw => bracket::draw(visit, id).await,
        Screen::Settle => bracket::settle(visit, id).await,
        Screen::Player => players::rename(visit, id).await,
        Screen::UnlockName => players::unlock(visit, id).await,
        Screen::Ban | Screen::Unban => players::set_banned(visit, id, screen == Screen::Ban).await,
        Screen::RemoveScore => scores::remove(visit, id).await,
        Screen::CloseRoom => rooms::close(visit).await,
        Screen::Events | Screen::Event | Screen::Players | Screen::Rooms | Screen::Log => {
            Err(Problem::new(StatusCode::METHOD_NOT_ALLOWED, Code::MethodNotAllowed, "this screen has no form").into())
        }
    }
}
