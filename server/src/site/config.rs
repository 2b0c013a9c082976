//! `site.toml`.

use std::collections::HashSet;

use brickfall_app::model::variant::Variant;
use toml::{Spanned, de::DeValue};

use super::{
    accent::Accent,
    format::Format,
    mistake::{Document, Mistake},
    named_modes::{self, NamedMode},
    report::Report,
    values::{Node, Table, mode_names, parse_table},
    words::{Known, Phrase, Words},
};

const KEYS: [&str; 15] = [
    "format",
    "title",
    "description",
    "language",
    "languages",
    "modes",
    "custom",
    "live",
    "theme",
    "navigation",
    "modules",
    "logo",
    "footer",
    "accent",
    "image",
];
pub const KEYS_MODULE: &str = "keys";
pub const YOUR_GAMES_MODULE: &str = "your-games";
pub const TOP_SCORES_MODULE: &str = "top-scores";
/// A site's own module of this name takes the built-in one's place.
pub const NEWS_MODULE: &str = "news";
pub const RESERVED_MODULES: [&str; 3] = [KEYS_MODULE, YOUR_GAMES_MODULE, TOP_SCORES_MODULE];

/// The file, parsed. Its format says how to read the pages and modules, and its other keys name those.
pub struct Unchecked<'a> {
    document: &'a Document,
    whole: Spanned<DeValue<'a>>,
    pub format: Format,
}

pub struct Config {
    pub format: Format,
    pub title: Words,
    pub description: Words,
    /// The default one first.
    pub languages: Vec<String>,
    /// With the named ones among them.
    pub modes: Vec<Variant>,
    pub named_modes: Vec<NamedMode>,
    pub is_live: bool,
    /// The default one first.
    pub themes: Vec<String>,
    pub navigation: Vec<Item>,
    pub left: Vec<String>,
    pub right: Vec<String>,
    pub logo: Option<Phrase>,
    /// The picture for link previews.
    pub image: Option<Phrase>,
    /// In Markdown.
    pub footer: Words,
    pub accent: Option<Accent>,
}

/// An entry of the navigation.
pub struct Item {
    pub title: Words,
    pub link: Phrase,
}

impl<'a> Unchecked<'a> {
    /// It fails only on a format that this release does not know, as nothing else can be judged then.
    pub fn parse(document: &'a Document, report: &Report) -> Result<Self, Mistake> {
        let table = parse_table(document, 0, &document.text, report);
        let named = table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case("format"));
        let format = named.map_or(Ok(Format::First), |(_, value)| format(Node::new(document, 0, value, report)))?;
        Ok(Self { document, whole: Spanned::new(0..document.text.len(), DeValue::Table(table)), format })
    }

    /// A key that has a mistake is reported, and takes its default.
    pub fn check(&self, known: &Known, report: &Report) -> Config {
        let table = Node::new(self.document, 0, &self.whole, report).read(|node| node.table(&KEYS)).unwrap_or_default();
        let mut themes = known.themes.to_vec();
        let usual = themes.iter().position(|theme| theme == "classic").unwrap_or(0);
        themes.rotate_left(table.read("theme", |node| node.choice("theme", known.themes)).unwrap_or(usual));
        let items = table.read("navigation", Node::list).unwrap_or_default();
        let (left, right) = modules(&table, known, self.format);
        let accent = |node: Node| Accent::parse(node.text()?).ok_or_else(|| node.must_be("a colour like \"#0a7d55\""));
        let switch = |node: Node| node.value().as_bool().ok_or_else(|| node.must_be("true or false, without quotes"));
        let named_modes = named_modes::read(&table, known);
        Config {
            format: self.format,
            title: Words::read(&table, "title", known),
            description: Words::read(&table, "description", known),
            languages: languages(&table, known.languages),
            modes: modes(&table, &named_modes),
            named_modes,
            is_live: table.read("live", switch).unwrap_or(true),
            themes,
            navigation: items.into_iter().filter_map(|node| node.read(|node| item(node, known))).collect(),
            left,
            right,
            logo: table.read("logo", Phrase::read),
            image: table.read("image", Phrase::read),
            footer: Words::read(&table, "footer", known),
            accent: table.read("accent", accent),
        }
    }
}

fn format(node: Node) -> Result<Format, Mistake> {
    let [.., latest] = Format::ALL.map(Format::number);
    Format::ALL.into_iter().find(|format| node.number() == Some(format.number().into())).ok_or_else(|| {
        let is_newer = node.number().is_some_and(|number| number > latest.into());
        let advice = if is_newer { "this folder needs a newer Brickfall" } else { "write that number here" };
        node.place().mistake(format!("this release reads up to format {latest}; {advice}"))
    })
}

fn languages(table: &Table, known: &[&str]) -> Vec<String> {
    let listed = table.read("languages", |node| node.choices("language", known));
    let first_listed = listed.as_ref().and_then(|listed| listed.first().copied());
    let usual = table.read("language", |node| node.choice("language", known)).or(first_listed);
    let usual = usual.or_else(|| known.iter().position(|code| *code == "en")).unwrap_or(0);
    let others = listed.unwrap_or_else(|| (0..known.len()).collect()).into_iter().filter(|&index| index != usual);
    [usual].into_iter().chain(others).map(|index| known[index].to_owned()).collect()
}

/// A named mode that the list leaves out comes after it, so none is forgotten.
fn modes(table: &Table, named: &[NamedMode]) -> Vec<Variant> {
    let named = named.iter().map(|named| named.mode);
    let all: Vec<_> = Variant::built_in().into_iter().chain(named.clone()).collect();
    let listed = table.read("modes", |node| match node.list()?.is_empty() {
        true => Err(node.must_be("a list of at least one mode")),
        false => node.choices("mode", &mode_names(&all)),
    });
    let Some(listed) = listed.filter(|listed| !listed.is_empty()) else { return all };
    let listed: Vec<_> = listed.into_iter().map(|index| all[index]).collect();
    listed.iter().copied().chain(named.filter(|mode| !listed.contains(mode))).collect()
}

fn item<'a>(node: Node<'a>, known: &Known<'a>) -> Result<Item, Mistake> {
    if node.value().is_str() {
        return Ok(Item { title: Words::default(), link: Phrase::read(node)? });
    }
    let table = node.table(&["title", "link"])?;
    let link = table.get("link").ok_or_else(|| node.place().mistake("this entry of the navigation has no link"))?;
    Ok(Item { title: Words::read(&table, "title", known), link: Phrase::read(link)? })
}

/// The two columns. A module of the folder that is in neither goes to the right, so none is forgotten.
fn modules(table: &Table, known: &Known, format: Format) -> (Vec<String>, Vec<String>) {
    let own = known.modules.iter().map(String::as_str);
    let names: Vec<&str> = RESERVED_MODULES
        .into_iter()
        .chain([NEWS_MODULE])
        .chain(own.clone().filter(|name| *name != NEWS_MODULE))
        .collect();
    let table = table.read("modules", |node| node.table(&["left", "right"])).unwrap_or_default();
    let listed = |side| {
        let chosen = table.read(side, |node| node.choices("module", &names))?;
        Some(chosen.into_iter().map(|index| names[index]).collect::<Vec<_>>())
    };
    let (left, right) = (listed("left"), listed("right"));
    let unless_in = |other: Option<&[&str]>, usual: &[&'static str]| {
        usual.iter().copied().filter(|name| !other.is_some_and(|other| other.contains(name))).collect()
    };
    let left = left.unwrap_or_else(|| unless_in(right.as_deref(), &[KEYS_MODULE, YOUR_GAMES_MODULE]));
    let usual: &[_] = if format == Format::First { &[TOP_SCORES_MODULE] } else { &[TOP_SCORES_MODULE, NEWS_MODULE] };
    let mut right = right.unwrap_or_else(|| unless_in(Some(&left), usual));
    let placed: HashSet<&str> = left.iter().chain(&right).copied().collect();
    right.extend(own.filter(|name| !placed.contains(name)));
    (left.into_iter().map(String::from).collect(), right.into_iter().map(String::from).collect())
}
