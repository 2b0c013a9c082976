//! The islands, one file a wasm entry. Every island that is compiled ships, so each entry is a
//! cargo feature.

#[cfg(feature = "event")]
pub mod event;
#[cfg(feature = "extras")]
pub mod extras;
#[cfg(feature = "learn")]
pub mod learn;
#[cfg(feature = "live")]
pub mod live;
#[cfg(feature = "play")]
pub mod play;
#[cfg(feature = "versus")]
pub mod versus;
