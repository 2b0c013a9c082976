//! `{{ game(mode="sprint") }}`, `{{ scores }}`, `{{ news }}` and `{{ puzzle(…) }}`, and how to tell them from other
//! generators' tags.

use std::ops::Range;

use brickfall_app::{
    model::variant::Variant,
    pages::{Block, Latest},
};
use toml::de::DeValue;

use super::puzzle;
use crate::site::{
    config::Config,
    format::Format,
    mistake::{Document, Mistake, unknown},
    plan::Plan,
    report::Report,
    values::{Node, Table, mode_names},
};

const NAMES: [&str; 4] = ["game", "scores", "news", "puzzle"];
const GAME_KEYS: [&str; 8] = ["mode", "cols", "rows", "unit", "scale", "theme", "grid", "seed"];
/// At an embed's own size, a game is taller than a laptop's window.
const SCALE_IN_A_PAGE: &str = "0.6";
const POSTS_IN_A_PAGE: usize = 5;
/// How much of a template tag a warning quotes, in characters.
const LONGEST_QUOTED: usize = 40;

/// Whether the line is one of our shortcodes, or a near miss of one.
pub fn is_shortcode(line: &str) -> bool {
    line.trim().starts_with("{{") && line.trim().ends_with("}}") && meant(line).is_some()
}

/// Whether running text holds one of our shortcodes, where it cannot become a block.
pub fn stands_in(text: &str, format: Format) -> bool {
    text.split("{{").skip(1).any(|tag| match format {
        // Any other text in braces has always been exported.
        Format::First => ["game", "scores"].contains(&first_word(tag.trim_start())),
        Format::Second => meant(tag).is_some(),
    })
}

/// The first `{{ … }}` or `{% … %}` in `text`, shortened.
pub fn template_tag(text: &str) -> Option<String> {
    let (inside, open, close) = [("{{", "}}"), ("{%", "%}")]
        .into_iter()
        .find_map(|(open, close)| Some((text.split_once(open)?.1.split_once(close)?.0, open, close)))?;
    let start: String = inside.chars().take(LONGEST_QUOTED).collect();
    Some(format!("{open}{}{}{close}", start.replace('\n', " "), if start.len() < inside.len() { "…" } else { "" }))
}

/// The shortcode whose name `tag` has, but for one slip after its first letter. So `{{ name }}` is not `{{ game }}`.
fn meant(tag: &str) -> Option<&'static str> {
    let word = first_word(tag.trim_start_matches(|c: char| "{<%".contains(c) || c.is_whitespace())).to_lowercase();
    let name = NAMES.into_iter().find(|name| word.starts_with(&name[..1]) && strsim::osa_distance(&word, name) <= 1)?;
    (name != "puzzle" || poses_a_puzzle(tag)).then_some(name)
}

/// A site may have had a `{{ puzzle }}` of its own before there was this one, and that stays text.
fn poses_a_puzzle(tag: &str) -> bool {
    let inside = tag.split("}}").next().unwrap_or_default().to_lowercase().replace(' ', "");
    ["fumen=", "queue="].iter().any(|argument| inside.contains(argument))
}

/// With its dots, so that `game.title` is not `game`.
fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)).next().unwrap_or_default()
}

pub struct Shortcodes<'a> {
    pub document: &'a Document,
    pub config: &'a Config,
    pub plan: &'a Plan<'a>,
    pub report: &'a Report,
}

impl Shortcodes<'_> {
    /// Reads the line at `range`, for which [`is_shortcode`] holds. No block comes of a mistake that is reported already.
    pub fn parse(&self, range: Range<usize>) -> Result<Option<Block>, Mistake> {
        let (place, line) = (self.document.at(range.start), &self.document.text[range.clone()]);
        let call = line.trim().trim_start_matches('{').trim_end_matches('}').trim();
        let (name, rest) = call.split_at(call.find(['(', ' ']).unwrap_or(call.len()));
        let bad_form = || {
            let name = meant(line).unwrap_or(NAMES[0]);
            let argument = match name {
                "news" => "count=3",
                "puzzle" => r#"fumen="v115@…", queue="TIO", goal="perfect-clear""#,
                _ => "mode=\"sprint\"",
            };
            place.mistake(format!("write this shortcode like {{{{ {name}({argument}) }}}}"))
        };
        if !name.starts_with(char::is_alphanumeric) {
            return Err(bad_form());
        } else if !NAMES.contains(&name) {
            return Err(place.mistake(unknown("shortcode", name, &NAMES)));
        }
        // The arguments are those of an inline TOML table.
        let table = format!("{{{}}}", rest.trim().trim_start_matches('(').trim_end_matches(')'));
        let arguments = DeValue::parse(&table).map_err(|_| bad_form())?;
        let arguments = Node::new(self.document, range.start, &arguments, self.report);
        let block = match name {
            "puzzle" => {
                return Ok(puzzle::read(&arguments.table(&puzzle::KEYS)?, &place, self.report).map(Block::Puzzle));
            }
            "game" => Ok(self.game(&arguments.table(&GAME_KEYS)?)),
            "scores" => {
                let ranked: Vec<_> =
                    self.config.modes.iter().copied().filter(|mode| mode.ranking().is_some()).collect();
                let mode = mode(&arguments.table(&["mode"])?, "ranked mode", &ranked).or(ranked.first().copied());
                mode.map(Block::Scores).ok_or_else(|| place.mistake("none of this site's modes has a leaderboard"))
            }
            _ if self.config.format == Format::First => Err(place.mistake("news needs format = 2 in site.toml")),
            _ => Ok(self.news(&arguments.table(&["section", "count"])?)),
        };
        block.map(Some)
    }

    fn game(&self, arguments: &Table) -> Block {
        let options = GAME_KEYS[1..]
            .iter()
            .filter_map(|&key| Some((key, arguments.read(key, |node| option(node, self.config))?)));
        let is_sized = arguments.get("unit").or(arguments.get("scale")).is_some();
        let scale = (!is_sized).then(|| ("scale", SCALE_IN_A_PAGE.to_owned()));
        // An embedded game may be of a mode that the header does not show.
        Block::Game(
            mode(arguments, "built-in mode", &Variant::built_in()).unwrap_or(self.config.modes[0]),
            options.chain(scale).collect(),
        )
    }

    fn news(&self, arguments: &Table) -> Block {
        let section = |node: Node| {
            let path = node.text()?.trim().trim_matches('/').to_lowercase();
            // Any page will do, since a section whose posts are all still to come is only its index page.
            if self.plan.has_page(&path) {
                return Ok(path);
            }
            let sections: Vec<_> = self.plan.sections.iter().map(|section| &section.path).collect();
            Err(node.place().mistake(unknown("section", &path, &sections)))
        };
        let count = arguments.read("count", |node| node.number_in(1.0..=100.0, true));
        Block::Latest(Latest {
            section: arguments.read("section", section),
            count: count.map_or(POSTS_IN_A_PAGE, |count| count as usize),
            ..Latest::default()
        })
    }
}

fn mode(arguments: &Table, kind: &str, choices: &[Variant]) -> Option<Variant> {
    arguments.read("mode", |node| node.choice(kind, &mode_names(choices))).map(|index| choices[index])
}

/// The value of an attribute of `<brick-fall>`.
fn option(node: Node, config: &Config) -> Result<String, Mistake> {
    let number = |range, whole| node.number_in(range, whole).map(|number| number.to_string());
    match node.key() {
        "cols" | "rows" => number(4.0..=40.0, true),
        "unit" => number(8.0..=120.0, true),
        "scale" => number(0.1..=4.0, false),
        "seed" => number(0.0..=9_007_199_254_740_991.0, true),
        "theme" => Ok(config.themes[node.choice("theme", &config.themes)?].clone()),
        _ => {
            let words = ["off", "on"];
            let index = node.value().as_bool().map_or_else(|| node.choice("grid", &words), |on| Ok(on.into()))?;
            Ok(words[index].to_owned())
        }
    }
}
