//! The ways into a room: its code, its link and its QR code.

use brickfall_live::protocol::Code;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::model::route::Route;

/// The empty modules that a scanner needs around a QR code.
const MARGIN: i32 = 4;

/// The room that someone has typed the code of, or pasted the link to. An error is the key of its text.
pub fn read(typed: &str) -> Result<Code, &'static str> {
    match typed.split_once(&Route::Rooms.path()) {
        Some((_, rest)) => rest.split(['/', '?', '#', ' ']).next().and_then(Code::parse).ok_or("hub.bad_link"),
        None if typed.trim().is_empty() => Err("hub.no_code"),
        None if typed.contains('/') => Err("hub.bad_link"),
        None => Code::parse(typed).ok_or("hub.bad_code"),
    }
}

/// Whether a URL's host means, on every computer, that computer itself.
pub fn is_own_computer(host: &str) -> bool {
    let is_loopback = host.starts_with("127.") && host.split('.').all(|part| part.parse::<u8>().is_ok());
    is_loopback || host.ends_with(".localhost") || ["localhost", "[::1]", "0.0.0.0", "[::]"].contains(&host)
}

/// A QR code as an SVG draws it.
#[derive(Clone, Debug, Default)]
pub struct Qr {
    size: i32,
    /// The dark modules.
    pub path: String,
}

impl Qr {
    /// None for a link of thousands of characters.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Medium).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let path = modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        Some(Self { size: code.size(), path })
    }

    pub fn view_box(&self) -> String {
        let side = self.size + 2 * MARGIN;
        format!("-{MARGIN} -{MARGIN} {side} {side}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_or_any_link_to_the_room_is_read() {
        let links = ["https://a.test/club/zh/play/room/K7M2QX/#ready", "Join: a.test/play/room/k7m2qx now"];
        for typed in links.into_iter().chain([" k7m 2qx "]) {
            assert_eq!(read(typed).map(String::from).as_deref(), Ok("K7M2QX"), "{typed}");
        }
    }

    #[test]
    fn what_leads_to_no_room_is_told_apart() {
        let typed = [" ", "K7M2Q", "https://a.test/play/room/quick/", "a.io/K7M"];
        assert_eq!(
            typed.map(|typed| read(typed).unwrap_err()),
            ["hub.no_code", "hub.bad_code", "hub.bad_link", "hub.bad_link"]
        );
    }

    #[test]
    fn only_a_loopback_host_is_the_own_computer() {
        assert!(["localhost", "arcade.localhost", "127.0.0.1", "[::1]", "0.0.0.0"].into_iter().all(is_own_computer));
        assert!(!["192.168.1.20", "127.example.org", "mylocalhost", "laptop.local"].into_iter().any(is_own_computer));
    }
}
