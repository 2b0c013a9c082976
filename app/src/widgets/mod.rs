//! Small components that several screens share.

pub mod buttons;
pub mod caption;
pub mod icons;
pub mod keys;
pub mod notices;
pub mod paragraph;
#[cfg(any(feature = "live", feature = "event"))]
pub mod qr;
pub mod report;
#[cfg(any(feature = "extras", feature = "learn"))]
pub mod share;
