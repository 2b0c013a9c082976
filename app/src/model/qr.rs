//! A link for the other devices in a room: its QR code, and whether they can follow it at all.

use qrcodegen::{QrCode, QrCodeEcc};

/// The empty modules that a scanner needs around a QR code.
const MARGIN: i32 = 4;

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
    fn only_a_loopback_host_is_the_own_computer() {
        assert!(["localhost", "arcade.localhost", "127.0.0.1", "[::1]", "0.0.0.0"].into_iter().all(is_own_computer));
        assert!(!["192.168.1.20", "127.example.org", "mylocalhost", "laptop.local"].into_iter().any(is_own_computer));
    }
}
