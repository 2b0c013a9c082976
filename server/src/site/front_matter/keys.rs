//! What each key of the front matter means.

use std::collections::{BTreeMap, HashSet};

use super::syntax::{Field, Value};
use crate::site::{
    date::{self, Moment},
    format::Format,
    mistake::{Document, Place, is_near},
    report::{Report, Severity},
};

/// Each key that is used: its name, and then what other generators call it.
const KEYS: [(Key, &[&str]); 19] = [
    (Key::Title, &["title"]),
    (Key::Description, &["description"]),
    (Key::Summary, &["summary", "excerpt"]),
    (Key::Draft, &["draft"]),
    (Key::Published, &["published"]),
    (Key::Date, &["date"]),
    (Key::PublishDate, &["publishdate", "pubdate"]),
    (Key::Updated, &["updated", "lastmod", "last_modified_at", "modified_date"]),
    (Key::Tags, &["tags", "taxonomies.tags"]),
    (Key::Tag, &["tag"]),
    (Key::Author, &["author", "authors", "taxonomies.authors"]),
    (Key::Slug, &["slug"]),
    (Key::Permalink, &["permalink", "url", "path"]),
    (Key::Aliases, &["aliases"]),
    (Key::RedirectFrom, &["redirect_from"]),
    (Key::Image, &["image", "images"]),
    (Key::Toc, &["toc"]),
    (Key::News, &["news"]),
    (Key::PaginateBy, &["paginate_by"]),
];

#[derive(Clone, Copy)]
enum Key {
    Title,
    Description,
    Summary,
    Draft,
    Published,
    Date,
    PublishDate,
    Updated,
    Tags,
    Tag,
    Author,
    Slug,
    Permalink,
    Aliases,
    RedirectFrom,
    Image,
    Toc,
    News,
    PaginateBy,
}

#[derive(Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub description: Option<String>,
    pub summary: Option<String>,
    pub draft: bool,
    pub date: Option<Moment>,
    /// Hugo's `publishDate`: the page is held back until then, whatever its date.
    pub publish_date: Option<Moment>,
    pub updated: Option<Moment>,
    pub tags: Vec<String>,
    pub authors: Vec<String>,
    pub slug: Option<Given>,
    pub permalink: Option<Given>,
    pub aliases: Vec<Given>,
    /// Jekyll's aliases, which always start at the site's root.
    pub redirects: Vec<Given>,
    pub image: Option<Given>,
    pub toc: bool,
    /// `news: false` keeps a page out of its section, or stops an index page's folder from being one.
    pub is_not_news: bool,
    pub paginate_by: Option<usize>,
    /// The keys that mean nothing here.
    pub unused: Vec<Given>,
}

/// A text that is checked later, and where it stands.
pub struct Given {
    pub text: String,
    pub place: Place,
}

impl FrontMatter {
    pub(super) fn read(fields: &[Field], document: &Document, format: Format, report: &Report) -> Self {
        let (mut front, mut seen) = (Self::default(), HashSet::new());
        for (name, field) in fields.iter().flat_map(flatten) {
            let place = document.line(field.line);
            let Some(key) = find(&name) else {
                front.unused.push(Given { text: name, place });
                continue;
            };
            if !seen.insert(name.to_lowercase()) {
                report.error(place.mistake(format!("{name} is set twice")));
            } else if !is_blank(&field.value)
                && let Err(complaint) = front.set(key, &field.value, &place)
            {
                report.add(key.severity(format), place.mistake(format!("{name} {complaint}")));
            }
        }
        front
    }

    fn set(&mut self, key: Key, value: &Value, place: &Place) -> Result<(), String> {
        let given = |text: &str| Given { text: text.trim().to_owned(), place: place.clone() };
        match key {
            Key::Title => self.title = Some(text(value)?.to_owned()),
            Key::Description => self.description = Some(text(value)?.to_owned()),
            Key::Summary => self.summary = Some(text(value)?.trim().to_owned()),
            Key::Draft => self.draft |= flag(value)?,
            // It is a flag in Jekyll and a date in Hugo.
            Key::Published => match moment(value) {
                Ok(moment) => self.publish_date = Some(moment),
                Err(_) => self.draft |= !flag(value)?,
            },
            Key::Date => self.date = Some(moment(value)?),
            Key::PublishDate => self.publish_date = Some(moment(value)?),
            Key::Updated => self.updated = Some(moment(value)?),
            Key::Tags => self.tags.extend(tags(value)?),
            Key::Tag => self.tags.extend(texts(value, "name")?),
            Key::Author => self.authors.extend(texts(value, "name")?),
            Key::Slug => self.slug = Some(given(text(value)?)),
            Key::Permalink => self.permalink = Some(given(text(value)?)),
            Key::Aliases => self.aliases.extend(texts(value, "path")?.iter().map(|alias| given(alias))),
            Key::RedirectFrom => self.redirects.extend(texts(value, "path")?.iter().map(|path| given(path))),
            Key::Image => self.image = texts(value, "path")?.first().map(|image| given(image)),
            Key::Toc => self.toc = flag(value)?,
            Key::News => self.is_not_news = !flag(value)?,
            Key::PaginateBy => {
                let count = text(value)?.trim().parse().ok().filter(|&count| count > 0);
                self.paginate_by = Some(count.ok_or("must be a whole number above 0")?);
            }
        }
        Ok(())
    }
}

impl Key {
    /// A bad value is an error if the page could be published wrongly without it.
    fn severity(self, format: Format) -> Severity {
        match self {
            Self::Title | Self::Draft | Self::Published | Self::PublishDate | Self::Slug | Self::Permalink => {
                Severity::Error
            }
            Self::Date if format > Format::First => Severity::Error,
            _ => Severity::Warning,
        }
    }
}

fn find(name: &str) -> Option<Key> {
    KEYS.iter().find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(name))).map(|(key, _)| *key)
}

pub(super) fn is_used(name: &str) -> bool {
    find(name).is_some()
}

/// A field with its name, or the fields of Zola's `[taxonomies]` with theirs.
fn flatten(field: &Field) -> Vec<(String, &Field)> {
    match &field.value {
        Value::Table(inner) if field.key == "taxonomies" => {
            inner.iter().map(|field| (format!("taxonomies.{}", field.key), field)).collect()
        }
        _ => vec![(field.key.clone(), field)],
    }
}

/// Templates for new posts leave keys empty.
fn is_blank(value: &Value) -> bool {
    matches!(value, Value::Nothing) || text(value).is_ok_and(|text| text.trim().is_empty())
}

fn text(value: &Value) -> Result<&str, String> {
    if let Value::Text(text) = value { Ok(text) } else { Err("must be text; put it in quotes".to_owned()) }
}

fn flag(value: &Value) -> Result<bool, String> {
    match text(value).unwrap_or_default().trim().to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Ok(true),
        "false" | "no" | "n" | "off" => Ok(false),
        _ => Err("must be true or false".to_owned()),
    }
}

fn moment(value: &Value) -> Result<Moment, String> {
    date::parse(text(value)?)
}

/// One text or a list of them. A table stands for its field `inner`, as in `author: { name: Mei }`.
fn texts(value: &Value, inner: &str) -> Result<Vec<String>, String> {
    let items = if let Value::List(items) = value { &items[..] } else { std::slice::from_ref(value) };
    let read = |item: &Value| {
        let fields = if let Value::Table(fields) = item { &fields[..] } else { &[] };
        let item = fields.iter().find(|field| field.key == inner).map_or(item, |field| &field.value);
        text(item).map(|text| text.trim().to_owned()).map_err(|_| "must be text, or a list of texts".to_owned())
    };
    items.iter().filter(|item| !is_blank(item)).map(read).collect()
}

/// One text holds several tags: between commas if it has any, and else between spaces, as in Jekyll.
fn tags(value: &Value) -> Result<Vec<String>, String> {
    let Value::Text(text) = value else { return texts(value, "name") };
    let commas = [',', '，', '、'];
    let tags: Vec<_> =
        if text.contains(commas) { text.split(commas).collect() } else { text.split_whitespace().collect() };
    Ok(tags.into_iter().map(|tag| tag.trim().to_owned()).filter(|tag| !tag.is_empty()).collect())
}

/// One warning for each unused key, however many files have it.
pub fn warn_of_unused<'a>(all: impl Iterator<Item = &'a FrontMatter>, report: &Report) {
    let mut uses: BTreeMap<&str, Vec<&Place>> = BTreeMap::new();
    for key in all.flat_map(|front| &front.unused) {
        uses.entry(&key.text).or_default().push(&key.place);
    }
    for (key, places) in uses {
        let elsewhere = match places.len() - 1 {
            0 => String::new(),
            1 => " here and in 1 more file".to_owned(),
            more => format!(" here and in {more} more files"),
        };
        let near = KEYS.iter().flat_map(|(_, names)| *names).find(|name| is_near(key, name));
        let advice = near.map(|name| format!("; did you mean {name:?}?")).unwrap_or_default();
        report.warn(places[0].mistake(format!("unused key {key:?}{elsewhere}{advice}")));
    }
}
