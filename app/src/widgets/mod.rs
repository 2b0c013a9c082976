//! Small components that several screens share.

pub mod buttons;
pub mod caption;
pub mod icons;
pub mod keys;
pub mod notices;
pub mod paragraph;
pub mod report;
