//! What a starting server tells its host about where to find it.

use std::{
    fmt,
    io::{self, Write},
    net::{IpAddr, SocketAddr},
};

use socket2::SockRef;
use tokio::net::TcpListener;
use url::Url;

/// `path` is the one that the site stands under.
pub(super) fn announce(socket: &TcpListener, path: &str, base_url: Option<&Url>) -> io::Result<()> {
    let address = socket.local_addr()?;
    let (ip, port) = (address.ip(), address.port());
    let host = if ip.is_unspecified() { format!("localhost:{port}") } else { address.to_string() };
    say(format_args!("Brickfall is ready at http://{host}{path}"));
    if let Some(url) = base_url {
        say(format_args!("Its public address is {}{path}", url.origin().ascii_serialization()));
    } else if ip.is_unspecified() {
        // Whether `[::]` takes IPv4 too is the system's choice.
        let families = Families { v4: ip.is_ipv4() || !SockRef::from(socket).only_v6()?, v6: ip.is_ipv6() };
        announce_to_room(families, port, path);
    } else if ip.is_loopback() {
        say(format_args!("To let other devices in, start it with --addr 0.0.0.0:{port}"));
    }
    Ok(())
}

fn announce_to_room(families: Families, port: u16, path: &str) {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.is_oper_up() && families.lets_others_in(interface.ip()));
    // The short addresses first, since people will type them.
    interfaces.sort_by_key(|interface| interface.ip().is_ipv6());
    for interface in &interfaces {
        let address = SocketAddr::new(interface.ip(), port);
        say(format_args!("Other devices can open http://{address}{path} ({})", interface.name));
    }
    if interfaces.is_empty() {
        say(format_args!("No network was found. On one, other devices reach it at port {port} of this machine."));
    }
}

/// The kinds of address that a socket takes connections on.
#[derive(Clone, Copy)]
struct Families {
    v4: bool,
    v6: bool,
}

impl Families {
    fn lets_others_in(self, ip: IpAddr) -> bool {
        match ip {
            _ if ip.is_loopback() => false,
            IpAddr::V4(_) => self.v4,
            // A link-local one needs a zone, which browsers do not take in a URL.
            IpAddr::V6(ip) => self.v6 && !ip.is_unicast_link_local(),
        }
    }
}

/// Unlike `println!`, it lets the server run on when a script has read the URL and closed the pipe.
pub(super) fn say(line: fmt::Arguments) {
    writeln!(io::stdout(), "{line}").ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_that_another_browser_can_open_are_offered() {
        let offered = |v4, v6| {
            let all = ["127.0.0.1", "::1", "fe80::1", "192.0.2.7", "2001:db8::7"].into_iter();
            all.filter(|ip| Families { v4, v6 }.lets_others_in(ip.parse().unwrap())).collect::<Vec<_>>()
        };
        assert_eq!(offered(true, false), ["192.0.2.7"]);
        assert_eq!(offered(false, true), ["2001:db8::7"]);
        assert_eq!(offered(true, true), ["192.0.2.7", "2001:db8::7"]);
    }
}
