//! A site: its folder read into memory, and what stands at each of its paths.

mod articles;
mod config;
mod contents;
mod folder;
mod front_matter;
mod languages;
mod links;
mod load;
mod map;
mod markdown;
mod mistake;
mod names;
mod offline;
mod plan;
mod policy;
mod shortcode;
mod source;
mod themes;
mod values;

pub use self::{
    folder::PARTS,
    map::{File, Found, Site},
    names::{digest, encode},
    source::Source,
};
