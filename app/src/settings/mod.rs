//! The settings dialog. It is in the `extras` entry, and is built when it is first opened.

mod account;
mod arranger;
mod backup;
mod bindings;
mod dialog;
mod handling;
mod preview;
mod rows;

pub use self::dialog::Dialog;
