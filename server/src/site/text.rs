//! The Markdown files of a folder, read but not yet rendered.

use brickfall_app::pages::Status;
use rayon::prelude::*;

use super::{
    date::{self, Moment},
    folder::Entry,
    format::Format,
    front_matter::{self, FrontMatter},
    mistake::Document,
    names::Name,
    report::Report,
};

const MARKDOWN: [&str; 2] = ["md", "markdown"];

/// A page or a module in one language.
pub struct Text<'a> {
    pub entry: &'a Entry,
    pub name: Name<'a>,
    pub document: Document,
    pub front: FrontMatter,
    /// Where in the document the Markdown starts.
    pub start: usize,
    pub status: Status,
}

/// Every page and module. One that cannot be read is empty, so that links to it are not reported too.
pub fn read<'a>(entries: &'a [Entry], languages: &[&'a str], format: Format, report: &Report) -> Vec<Text<'a>> {
    let read = |entry: &'a Entry| {
        let name =
            Name::of(stem(entry)?, languages).ok_or_else(|| entry.place().mistake("a name needs a letter or a digit"));
        let name = report.ok(name)?;
        let document = report.ok(entry.read()).unwrap_or_else(|| Document::new(&entry.path, ""));
        let (mut front, start) = front_matter::split(&document, format, report);
        front.date = front.date.or(front.publish_date).or_else(|| Some(date::split_name(name.title)?.0));
        let is_in_jekylls_drafts = format > Format::First && name.path.split('/').any(|folder| folder == "_drafts");
        let status = if front.draft || is_in_jekylls_drafts { Status::Draft } else { Status::Published };
        Some(Text { entry, name, document, front, start, status })
    };
    entries.par_iter().filter_map(read).collect()
}

/// The path of a page or a module below its top folder, without the extension.
pub fn stem(entry: &Entry) -> Option<&str> {
    ["pages", "modules"].iter().find_map(|part| entry.stem(part, &MARKDOWN))
}

impl Text<'_> {
    pub fn is_page(&self) -> bool {
        self.entry.below("pages").is_some()
    }

    /// When it may be published.
    pub fn due(&self) -> Option<Moment> {
        self.front.date.max(self.front.publish_date)
    }
}

/// The files that differ only in their language. There is at least one, and the original comes first.
pub struct Translations<'a>(pub Vec<Text<'a>>);

impl<'a> Translations<'a> {
    pub fn original(&self) -> &Text<'a> {
        &self.0[0]
    }

    /// What the first file that sets a key says, for keys that hold for all languages.
    pub fn first<'b, T>(&'b self, key: impl Fn(&'b FrontMatter) -> Option<T>) -> Option<T> {
        self.0.iter().find_map(|text| key(&text.front))
    }

    pub fn date(&self) -> Option<Moment> {
        self.first(|front| front.date)
    }

    pub fn status(&self) -> Status {
        self.0.iter().map(|text| text.status).min().unwrap_or_default()
    }
}
