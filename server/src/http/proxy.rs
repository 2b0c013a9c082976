//! What stands between the server and its visitors: the public URL, and the proxies to believe.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Once,
};

use axum::http::{HeaderMap, Uri, header};
use ipnet::IpNet;
use url::Url;

const FORWARDED_FOR: &str = "x-forwarded-for";

pub struct Proxy {
    base_url: Option<Url>,
    /// The base URL's path without its last slash: empty at a domain's root.
    prefix: String,
    trusted: Vec<IpNet>,
    warned_of_distrust: Once,
    warned_of_silence: Once,
    warned_of_no_upgrade: Once,
}

/// The other end of a request's connection.
#[derive(Clone, Copy, Debug)]
pub struct Peer(pub IpAddr);

impl Proxy {
    pub fn new(base_url: Option<Url>, trusted: Vec<IpNet>) -> Self {
        let prefix = base_url.as_ref().map_or("", |url| url.path().trim_end_matches('/')).to_owned();
        let [warned_of_distrust, warned_of_silence, warned_of_no_upgrade] = [const { Once::new() }; 3];
        Self { base_url, prefix, trusted, warned_of_distrust, warned_of_silence, warned_of_no_upgrade }
    }

    /// The path that the whole site stands under, ending in a slash.
    pub fn base_path(&self) -> String {
        format!("{}/", self.prefix)
    }

    /// `uri` without the site's sub-path, if the proxy has left that on.
    pub(super) fn below_base(&self, uri: &Uri) -> Option<Uri> {
        let rest = uri.path_and_query()?.as_str().strip_prefix(&self.prefix)?;
        if self.prefix.is_empty() || !rest.starts_with('/') { None } else { rest.parse().ok() }
    }

    pub fn is_base_without_slash(&self, path: &str) -> bool {
        path == self.prefix
    }

    fn trusts(&self, address: IpAddr) -> bool {
        self.trusted.iter().any(|network| network.contains(&address))
    }

    /// The nearest sender that is not a trusted proxy. Addresses before it in the header could be forged.
    pub(super) fn client(&self, Peer(peer): Peer, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all(FORWARDED_FOR).iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(address_of_hop);
        let mut client = peer;
        while self.trusts(client)
            && let Some(Some(hop)) = hops.next()
        {
            client = hop.to_canonical();
        }
        client
    }

    /// Tells the host, once, that a proxy's visitors cannot be told apart. Nothing else would show
    /// it until the site is busy.
    pub fn check_setup(&self, Peer(peer): Peer, headers: &HeaderMap) {
        let (once, fault) = match (self.trusts(peer), headers.contains_key(FORWARDED_FOR)) {
            (false, true) => (&self.warned_of_distrust, "is not named by --trusted-proxy"),
            (true, false) => (&self.warned_of_silence, "sent no X-Forwarded-For"),
            _ => return,
        };
        once.call_once(|| {
            tracing::warn!("a write came from a proxy that {fault}, so its visitors share one rate limit");
        });
    }

    /// Tells the host, once, why no room connects. The players only see their pages try again.
    pub fn check_refused_upgrade(&self, headers: &HeaderMap) {
        // A proxy passes on the key even if it drops the rest. Without one, nobody wanted a socket.
        if headers.contains_key(header::SEC_WEBSOCKET_KEY) {
            self.warned_of_no_upgrade.call_once(|| {
                tracing::warn!("a socket came without the headers Upgrade and Connection; a proxy must pass them on");
            });
        }
    }

    fn forwarded<'a>(&self, Peer(peer): Peer, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        headers.get(name).filter(|_| self.trusts(peer))?.to_str().ok()?.split(',').next()
    }

    pub(super) fn is_https(&self, peer: Peer, headers: &HeaderMap) -> bool {
        self.base_url.as_ref().is_some_and(|url| url.scheme() == "https")
            || self.forwarded(peer, headers, "x-forwarded-proto") == Some("https")
    }

    /// Whether a request comes from this site's own pages, or from no browser at all.
    pub fn is_same_origin(&self, peer: Peer, headers: &HeaderMap) -> bool {
        if let Some(site) = headers.get("sec-fetch-site") {
            return site == "same-origin";
        }
        // Over plain HTTP, browsers send only the origin.
        self.has_own_origin(peer, headers)
    }

    /// The same, by `Origin` alone. That is all that every browser sends for a WebSocket.
    pub fn has_own_origin(&self, peer: Peer, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let Some(origin) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else { return false };
        let own_host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let host = self.forwarded(peer, headers, "x-forwarded-host").or(own_host).unwrap_or_default();
        self.base_url.as_ref().is_some_and(|url| url.origin() == origin.origin())
            || host.eq_ignore_ascii_case(&origin[url::Position::BeforeHost..url::Position::AfterPort])
    }
}

/// Some load balancers add the client's port.
fn address_of_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|socket: SocketAddr| socket.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_nearest_sender_that_is_not_a_trusted_proxy() {
        let proxy = Proxy::new(None, vec!["10.0.0.0/8".parse().unwrap()]);
        let client = |peer: &str, lines: &[&str]| {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
            }
            proxy.client(Peer(peer.parse().unwrap()), &headers).to_string()
        };
        assert_eq!(client("192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(client("10.0.0.1", &[]), "10.0.0.1");
        assert_eq!(client("10.0.0.1", &["192.0.2.9, 192.0.2.2, 10.0.0.2"]), "192.0.2.2");
        assert_eq!(client("10.0.0.1", &["192.0.2.9", "[2001:db8::1]:443"]), "2001:db8::1");
        assert_eq!(client("10.0.0.1", &["é, 192.0.2.2"]), "192.0.2.2");
        assert_eq!(client("10.0.0.1", &["192.0.2.9, unknown"]), "10.0.0.1");
    }

    #[test]
    fn the_sub_path_is_removed_only_as_whole_segments() {
        let proxy = Proxy::new("https://example.org/games/".parse().ok(), Vec::new());
        let below = |uri: &str| proxy.below_base(&uri.parse().unwrap()).map(|uri| uri.to_string());
        assert_eq!(below("/games/play/zen/?seed=1").as_deref(), Some("/play/zen/?seed=1"));
        assert_eq!(below("/gamesters/"), None);
        assert_eq!(below("/play/zen/"), None);
    }
}
