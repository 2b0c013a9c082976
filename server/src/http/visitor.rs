//! The cookie that stands for a player.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::{HeaderName, header, request::Parts};
use cookie::{Cookie, SameSite};

use super::{Problem, Proxy, proxy::Peer};
use crate::{
    players::{DeviceKey, DeviceSecret},
    store::{Player, Store},
};

pub const COOKIE: &str = "brickfall";
/// The longest that browsers allow. Each visit starts it again.
const COOKIE_LIFE: cookie::time::Duration = cookie::time::Duration::days(400);

/// Who sent a request. One without a cookie has a new secret, which nothing is stored under yet.
#[derive(Clone)]
pub struct Visitor {
    pub peer: Peer,
    address: IpAddr,
    pub is_new: bool,
    secret: DeviceSecret,
    https: bool,
}

/// Sites can share a host. Browsers send the cookie with the longest path first, and that is ours.
/// The other sites' cookies need not be UTF-8.
fn sent_secret(parts: &Parts) -> Option<DeviceSecret> {
    let lines = parts.headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let own = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE)?;
    DeviceSecret::parse(own.value())
}

impl Visitor {
    /// It is kept with the request, so that the guard and the handler agree on a new secret.
    pub fn of(request: &mut Parts, proxy: &Proxy) -> Self {
        if let Some(visitor) = request.extensions.get::<Self>() {
            return visitor.clone();
        }
        let peer = *request.extensions.get().expect("the listener marks each request with its peer");
        let sent = sent_secret(request);
        let visitor = Self {
            peer,
            address: proxy.client(peer, &request.headers),
            is_new: sent.is_none(),
            secret: sent.unwrap_or_else(DeviceSecret::random),
            https: proxy.is_https(peer, &request.headers),
        };
        request.extensions.insert(visitor.clone());
        visitor
    }

    /// The address that limits count by. One IPv6 subscriber has a whole /64 to choose from.
    pub fn subscriber(&self) -> IpAddr {
        match self.address {
            IpAddr::V4(_) => self.address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        }
    }

    pub fn device(&self) -> DeviceKey {
        self.secret.key()
    }

    pub async fn player(&self, store: &Store) -> Result<Option<Player>, Problem> {
        if self.is_new { Ok(None) } else { Ok(store.player_of(&self.device()).await?) }
    }

    /// The same browser with a new secret.
    pub fn anew(self) -> Self {
        Self { secret: DeviceSecret::random(), is_new: true, ..self }
    }

    /// The header that sets the cookie, or renews it.
    pub fn cookie(&self, proxy: &Proxy) -> [(HeaderName, String); 1] {
        let cookie = Cookie::build((COOKIE, self.secret.reveal()))
            .path(proxy.base_path())
            .max_age(COOKIE_LIFE)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.https);
        [(header::SET_COOKIE, cookie.to_string())]
    }
}
