//! A site: its folder read into memory, and what stands at each of its paths.
//!
//! `load` runs the steps in order. `folder` lists the files, `text` and `config` read them, `plan` gives
//! each its URL, `markdown` renders them while `links` checks their links, and `news` adds lists and
//! feeds. No step stops at a mistake: each adds to one `Report`.

mod accent;
mod articles;
mod config;
mod contents;
mod date;
mod folder;
mod format;
mod front_matter;
mod languages;
mod links;
mod load;
mod map;
mod markdown;
mod mistake;
mod named_modes;
mod names;
mod news;
mod offline;
mod plan;
mod policy;
mod redirect;
mod report;
mod source;
mod text;
mod themes;
mod values;
mod word_list;
mod words;

pub use self::{
    date::parse_millis,
    folder::{CONFIG, PARTS},
    languages::catalogue_to_translate,
    load::Input,
    map::{File, Found, Site},
    names::{digest, encode, escape},
    report::{Report, Severity},
    source::Source,
};
