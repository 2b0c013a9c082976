//! Answering a request for a page.

pub mod console;
mod data;
mod events;
mod load;
mod matches;
mod profile;
mod standings;

use std::sync::Arc;

use axum::{
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use brickfall_app::{
    model::{
        env::Host,
        route::{Address, Route},
    },
    pages::{Body, Page},
};

use crate::{
    cache::PageData,
    http::{self, Encoding, Problem, Visitor, in_time},
    site::Site,
    state::App,
};

pub async fn send(app: &App, site: &Arc<Site>, address: Address, mut request: Parts) -> Result<Response, Problem> {
    // The service worker's copy of a page is nobody's own, and has no leaderboard that would go stale.
    let is_offline_copy = request.uri.query() == Some("offline");
    if is_offline_copy {
        request.headers.remove(header::COOKIE);
    }
    let visitor = Visitor::of(&mut request, &app.proxy);
    let encoding = Encoding::accepted(&request.headers);
    let render = async |page: Page| app.pages.render(site, encoding, move |site| site.render(&page)).await;
    let (policy, is_for_hosts) = (site.layout.policy(&address.route), address.route.is_for_hosts());
    let headers = if is_for_hosts { unstored(&policy) } else { unframed(&policy) };
    if is_for_hosts && let Err(problem) = in_time(http::Host::of(&visitor, &app.store)).await.flatten() {
        let body = if problem.status.is_client_error() { Body::HostsOnly } else { Body::Unavailable };
        let mut page = site.page(address, body, Host::Server);
        data::gather(app, &page, &visitor).await.fill_in(&mut page);
        return Ok((problem.status, headers, render(page).await?).into_response());
    }
    if let Route::Console(_) | Route::HostLink(_) = address.route {
        return Box::pin(console::send(app, site, address, request)).await;
    }

    let content = match site.body(&address) {
        // The embed is the same for everyone, and any site may frame it.
        Some(Body::Embed) => {
            let page = site.page(address, Body::Embed, Host::Embed);
            let content = app.pages.get(site, page, PageData::default(), encoding).await?;
            return Ok((page_headers(site.policy().to_owned()), content.answer(&request.headers)).into_response());
        }
        Some(Body::Scores(_)) if is_offline_copy => render(site.page(address, Body::Unavailable, Host::Server)).await?,
        Some(Body::Scores(_)) | None => {
            match in_time(Box::pin(load::page(app, site, &address, &visitor, &request.uri))).await.flatten() {
                // The address that ends up in the browser's bar is one that the player can pass on.
                Ok(Page { player: Some(id), .. }) if address.route == Route::own_profile() => {
                    return Ok((headers, Redirect::temporary(&format!("../{id}/"))).into_response());
                }
                Ok(page) => render(page).await?,
                Err(problem) if problem.status.is_client_error() => return not_found(app, site, &request).await,
                Err(problem) => {
                    let content = render(site.page(address, Body::Unavailable, Host::Server)).await?;
                    return Ok((problem.status, headers, content).into_response());
                }
            }
        }
        // A room has one address, however its code was typed.
        Some(Body::Room(code)) if address.route != Route::Room(code.to_string()) => {
            return Ok(Redirect::permanent(&format!("../{code}/")).into_response());
        }
        // Anyone can make up codes, and their pages would push all others out of the cache.
        Some(body @ Body::Room(_)) => {
            let mut page = site.page(address, body, Host::Server);
            data::gather(app, &page, &visitor).await.fill_in(&mut page);
            render(page).await?
        }
        Some(body) => {
            let page = site.page(address, body, Host::Server);
            let data = data::gather(app, &page, &visitor).await;
            app.pages.get(site, page, data, encoding).await?
        }
    };
    let renewal = (!visitor.is_new).then(|| visitor.cookie(&app.proxy));
    Ok((renewal, headers, content.answer(&request.headers)).into_response())
}

pub async fn not_found(app: &App, site: &Arc<Site>, request: &Parts) -> Result<Response, Problem> {
    let (path, encoding) = (request.uri.path().to_owned(), Encoding::accepted(&request.headers));
    let content = app.pages.render(site, encoding, move |site| site.render_not_found(&path)).await?;
    Ok((StatusCode::NOT_FOUND, unframed(site.policy()), content).into_response())
}

type Headers = [(header::HeaderName, String); 3];

/// The headers of a page that no other may frame.
fn unframed(policy: &str) -> Headers {
    page_headers(format!("{policy}; frame-ancestors 'none'"))
}

/// The same for a page that not even its own browser may keep, as that may be a classroom's.
fn unstored(policy: &str) -> Headers {
    let [_, vary, policy] = unframed(policy);
    [(header::CACHE_CONTROL, "no-store".to_owned()), vary, policy]
}

fn page_headers(policy: String) -> Headers {
    [
        (header::CACHE_CONTROL, "private, no-cache".to_owned()),
        (header::VARY, "Accept-Encoding, Cookie".to_owned()),
        (header::CONTENT_SECURITY_POLICY, policy),
    ]
}
