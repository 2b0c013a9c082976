//! The cookie that stands for a player.

use std::{convert::Infallible, net::IpAddr};

use axum::{
    extract::FromRequestParts,
    http::{HeaderName, header, request::Parts},
};
use cookie::{Cookie, SameSite};

use super::{Problem, proxy::Peer};
use crate::{
    players::{DeviceKey, DeviceSecret},
    state::App,
    store::Player,
};

pub const COOKIE: &str = "brickfall";
/// The longest that browsers allow. Each visit starts it again.
const COOKIE_LIFE: cookie::time::Duration = cookie::time::Duration::days(400);

/// Who sent a request. One without a cookie has a new secret, which nothing is stored under yet.
#[derive(Clone)]
pub struct Visitor {
    pub(super) peer: Peer,
    pub(super) address: IpAddr,
    pub(super) is_new: bool,
    secret: DeviceSecret,
    https: bool,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        // Kept with the request, so that the guard and the handler agree on a new secret.
        if let Some(visitor) = parts.extensions.get::<Self>() {
            return Ok(visitor.clone());
        }
        let peer = *parts.extensions.get().expect("the listener marks each request with its peer");
        let sent = sent_secret(parts);
        let visitor = Self {
            peer,
            address: app.proxy.client(peer, &parts.headers),
            is_new: sent.is_none(),
            secret: sent.unwrap_or_else(DeviceSecret::random),
            https: app.proxy.is_https(peer, &parts.headers),
        };
        parts.extensions.insert(visitor.clone());
        Ok(visitor)
    }
}

/// Sites can share a host. Browsers send the cookie with the longest path first, and that is ours.
/// Their other cookies may hold any bytes.
fn sent_secret(parts: &Parts) -> Option<DeviceSecret> {
    let lines = parts.headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let own = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE)?;
    DeviceSecret::parse(own.value())
}

impl Visitor {
    pub fn device(&self) -> DeviceKey {
        self.secret.key()
    }

    pub async fn player(&self, app: &App) -> Result<Option<Player>, Problem> {
        if self.is_new { Ok(None) } else { Ok(app.store.player_of(&self.device()).await?) }
    }

    /// The same browser with a new secret.
    pub fn anew(self) -> Self {
        Self { secret: DeviceSecret::random(), is_new: true, ..self }
    }

    /// The header that sets the cookie, or renews it.
    pub fn cookie(&self, app: &App) -> [(HeaderName, String); 1] {
        let cookie = Cookie::build((COOKIE, self.secret.reveal()))
            .path(app.proxy.base_path())
            .max_age(COOKIE_LIFE)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.https);
        [(header::SET_COOKIE, cookie.to_string())]
    }
}
