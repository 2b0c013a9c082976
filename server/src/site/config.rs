//! `site.toml`.

use std::collections::HashSet;

use brickfall_engine::Mode;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    mistake::{Document, Mistake, Place},
    values::{Node, mode_names, syntax_error},
};

/// The version of the site folder that this release reads, in the key `format`.
const FORMAT: f64 = 1.0;
const KEYS: [&str; 9] =
    ["format", "title", "description", "language", "languages", "modes", "theme", "navigation", "modules"];
pub const KEYS_MODULE: &str = "keys";
pub const YOUR_GAMES_MODULE: &str = "your-games";
pub const TOP_SCORES_MODULE: &str = "top-scores";
pub const BUILT_IN_MODULES: [&str; 3] = [KEYS_MODULE, YOUR_GAMES_MODULE, TOP_SCORES_MODULE];

/// The names that `site.toml` may use.
pub struct Known<'a> {
    pub languages: &'a [&'a str],
    pub themes: &'a [String],
    /// The folder's own modules.
    pub modules: &'a [String],
}

pub struct Config {
    pub title: Words,
    pub description: Words,
    /// The default one first.
    pub languages: Vec<String>,
    pub modes: Vec<Mode>,
    /// The default one first.
    pub themes: Vec<String>,
    pub navigation: Vec<Item>,
    pub left: Vec<String>,
    pub right: Vec<String>,
}

/// An entry of the navigation.
pub struct Item {
    pub title: Words,
    pub link: String,
    pub place: Place,
}

/// One text for all languages, or one for each by its code.
#[derive(Default)]
pub struct Words(Vec<(String, String)>);

impl Words {
    /// The text in `language`, or else in `usual`, or else in any.
    pub fn get(&self, language: &str, usual: &str) -> Option<String> {
        let written_in = |code: &str| self.0.iter().find(|(known, _)| known == code);
        written_in(language).or_else(|| written_in(usual)).or(self.0.first()).map(|(_, text)| text.clone())
    }

    fn read<'a>(node: Option<Node<'a>>, known: &Known<'a>) -> Result<Self, Mistake> {
        let texts = match node {
            Some(node) if node.value().is_table() => node.table(known.languages)?.iter().collect(),
            _ => Vec::from_iter(node),
        };
        let words = texts.into_iter().map(|node| match node.text()?.trim() {
            "" if node.key() != "description" => Err(node.must_be("some text")),
            text => Ok((node.key().to_owned(), text.to_owned())),
        });
        words.collect::<Result<_, _>>().map(Self)
    }
}

impl Config {
    pub fn parse(document: &Document, known: &Known) -> Result<Self, Mistake> {
        let table = DeTable::parse(&document.text).map_err(|error| syntax_error(document, 0, &error))?;
        // Before the keys, since a newer format may well have new ones.
        if let Some(format) = table.get_ref().get("format").map(|value| Node::new(document, 0, value))
            && format.number() != Some(FORMAT)
        {
            let is_newer = format.number().is_some_and(|number| number > FORMAT);
            let advice = if is_newer { "this folder needs a newer Brickfall" } else { "write that number here" };
            return Err(format.place().mistake(format!("this release reads format {FORMAT}; {advice}")));
        }
        let whole = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        let table = Node::new(document, 0, &whole).table(&KEYS)?;

        let mut themes = known.themes.to_vec();
        let usual = themes.iter().position(|theme| theme == "classic").unwrap_or(0);
        themes.rotate_left(table.read("theme", |node| node.choice("theme", known.themes))?.unwrap_or(usual));
        let items = table.read("navigation", Node::list)?.unwrap_or_default();
        let (left, right) = modules(table.get("modules"), known)?;
        Ok(Self {
            title: Words::read(table.get("title"), known)?,
            description: Words::read(table.get("description"), known)?,
            languages: languages(table.get("language"), table.get("languages"), known.languages)?,
            modes: table.read("modes", modes)?.unwrap_or_else(|| Mode::ALL.to_vec()),
            themes,
            navigation: items.into_iter().map(|node| item(node, known)).collect::<Result<_, _>>()?,
            left,
            right,
        })
    }
}

fn languages(usual: Option<Node>, all: Option<Node>, known: &[&str]) -> Result<Vec<String>, Mistake> {
    let listed = all.map(|node| node.choices("language", known)).transpose()?;
    let first_listed = listed.as_ref().and_then(|listed| listed.first().copied());
    let usual = usual.map(|node| node.choice("language", known)).transpose()?.or(first_listed);
    let usual = usual.or_else(|| known.iter().position(|code| *code == "en")).unwrap_or(0);
    let others = listed.unwrap_or_else(|| (0..known.len()).collect()).into_iter().filter(|&index| index != usual);
    Ok([usual].into_iter().chain(others).map(|index| known[index].to_owned()).collect())
}

fn modes(node: Node) -> Result<Vec<Mode>, Mistake> {
    let chosen = node.choices("mode", &mode_names(Mode::ALL))?;
    if chosen.is_empty() {
        return Err(node.must_be("a list of at least one mode"));
    }
    Ok(chosen.into_iter().map(|index| Mode::ALL[index]).collect())
}

fn item<'a>(node: Node<'a>, known: &Known<'a>) -> Result<Item, Mistake> {
    if let Some(link) = node.value().as_str() {
        return Ok(Item { title: Words::default(), link: link.to_owned(), place: node.place() });
    }
    let table = node.table(&["title", "link"])?;
    let link = table.get("link").ok_or_else(|| node.place().mistake("this entry of the navigation has no link"))?;
    Ok(Item { title: Words::read(table.get("title"), known)?, link: link.text()?.to_owned(), place: link.place() })
}

/// The two columns. A module of the folder that is in neither goes to the right, so none is forgotten.
fn modules(node: Option<Node>, known: &Known) -> Result<(Vec<String>, Vec<String>), Mistake> {
    let names: Vec<&str> = BUILT_IN_MODULES.into_iter().chain(known.modules.iter().map(String::as_str)).collect();
    let table = node.map(|node| node.table(&["left", "right"])).transpose()?;
    let listed =
        |side| table.as_ref().map_or(Ok(None), |table| table.read(side, |node| node.choices("module", &names)));
    let named = |chosen: Vec<usize>| chosen.into_iter().map(|index| names[index]).collect::<Vec<_>>();
    let (left, right) = (listed("left")?.map(named), listed("right")?.map(named));
    let unless_in = |other: Option<&[&str]>, usual: &[&'static str]| {
        usual.iter().copied().filter(|name| !other.is_some_and(|other| other.contains(name))).collect()
    };
    let left = left.unwrap_or_else(|| unless_in(right.as_deref(), &[KEYS_MODULE, YOUR_GAMES_MODULE]));
    let mut right = right.unwrap_or_else(|| unless_in(Some(&left), &[TOP_SCORES_MODULE]));
    let placed: HashSet<&str> = left.iter().chain(&right).copied().collect();
    right.extend(known.modules.iter().map(String::as_str).filter(|name| !placed.contains(name)));
    Ok((left.into_iter().map(String::from).collect(), right.into_iter().map(String::from).collect()))
}
