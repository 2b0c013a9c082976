//! `{{ game(mode="sprint") }}` and `{{ scores(mode="sprint") }}`.

use std::ops::{Range, RangeInclusive};

use brickfall_app::pages::Block;
use brickfall_engine::Mode;
use toml::de::DeValue;

use super::{
    config::Config,
    mistake::{Document, Mistake, unknown},
    values::{Node, mode_names},
};

const NAMES: [&str; 2] = ["game", "scores"];
const GAME_KEYS: [&str; 8] = ["mode", "cols", "rows", "unit", "scale", "theme", "grid", "seed"];
/// At an embed's own size, a game is taller than a laptop's window.
const SCALE_IN_A_PAGE: &str = "0.6";

pub fn is_shortcode(line: &str) -> bool {
    line.trim().starts_with("{{") && line.trim().ends_with("}}")
}

/// Whether running text holds one of our shortcodes, where it cannot become a block.
pub fn stands_in(text: &str) -> bool {
    let name = |rest: &str| rest.trim_start().split(|c: char| !c.is_alphanumeric()).next().map(String::from);
    text.split("{{").skip(1).filter_map(name).any(|name| NAMES.contains(&name.as_str()))
}

/// Reads the line at `range`, for which [`is_shortcode`] holds.
pub fn parse(document: &Document, range: Range<usize>, config: &Config) -> Result<Block, Mistake> {
    let place = document.at(range.start);
    let call = document.text[range.clone()].trim().trim_start_matches('{').trim_end_matches('}').trim();
    let (name, rest) = call.split_at(call.find(['(', ' ']).unwrap_or(call.len()));
    let bad_form = |name| place.mistake(format!("write this shortcode like {{{{ {name}(mode=\"sprint\") }}}}"));
    if !name.starts_with(char::is_alphanumeric) {
        return Err(bad_form("game"));
    } else if !NAMES.contains(&name) {
        return Err(place.mistake(unknown("shortcode", name, &NAMES)));
    }
    // The arguments are those of an inline TOML table.
    let table = format!("{{{}}}", rest.trim().trim_start_matches('(').trim_end_matches(')'));
    let arguments = DeValue::parse(&table).map_err(|_| bad_form(name))?;
    let arguments =
        Node::new(document, range.start, &arguments).table(if name == "game" { &GAME_KEYS } else { &["mode"] })?;
    let mode = |choices: &[Mode]| match arguments.read("mode", |node| node.choice("mode", &mode_names(choices)))? {
        Some(index) => Ok(choices[index]),
        None => choices.first().copied().ok_or_else(|| place.mistake("none of this site's modes has a leaderboard")),
    };
    if name == "scores" {
        let ranked: Vec<_> = config.modes.iter().copied().filter(|mode| mode.ranking().is_some()).collect();
        return mode(&ranked).map(Block::Scores);
    }
    let options =
        GAME_KEYS[1..].iter().filter_map(|&key| Some(option(arguments.get(key)?, config).map(|text| (key, text))));
    // An embedded game may be of a mode that the header does not show.
    let choices = if arguments.get("mode").is_some() { Mode::ALL } else { &config.modes };
    let is_sized = arguments.get("unit").or(arguments.get("scale")).is_some();
    let scale = (!is_sized).then(|| Ok(("scale", SCALE_IN_A_PAGE.to_owned())));
    Ok(Block::Game(mode(choices)?, options.chain(scale).collect::<Result<_, _>>()?))
}

/// The value of an attribute of `<brick-fall>`.
fn option(node: Node, config: &Config) -> Result<String, Mistake> {
    let number = |range: RangeInclusive<f64>, whole: bool| {
        let number = node.number().filter(|number| range.contains(number) && (!whole || number.fract() == 0.0));
        let kind = if whole { "a whole number" } else { "a number" };
        number
            .map(|n| n.to_string())
            .ok_or_else(|| node.must_be(&format!("{kind} from {} to {}", range.start(), range.end())))
    };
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
