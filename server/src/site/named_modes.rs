//! The `[custom.NAME]` tables of `site.toml`: modes that a site makes from Custom's options.

use brickfall_app::{
    model::{
        play::setup::{Setup, Wanted},
        variant::{LONGEST_NAME, OPTIONS, RANKINGS, Variant},
    },
    pages::Language,
};
use brickfall_engine::{Goal, Mode, Options, Ranking, RuleSet};
use toml::de::DeValue;

use super::{
    mistake::{Mistake, unknown},
    values::{Node, Table},
    words::{Known, Words},
};

pub struct NamedMode {
    pub mode: Variant,
    title: Words,
    line: Words,
}

/// In the order of the file. A mode with a bad option is kept, so that links to it are not reported too.
pub fn read<'a>(site: &Table<'a>, known: &Known<'a>) -> Vec<NamedMode> {
    let keys = [&["title", "line"][..], &OPTIONS, &["rank"]].concat();
    let read = |node: Node<'a>| {
        let table = node.table(&keys)?;
        let options = options(&table);
        let usual =
            if matches!(options.goal, Goal::Lines(_) | Goal::Garbage(_)) { Ranking::Time } else { Ranking::Score };
        let ranking = table.read("rank", |node| ranking(node, options.goal)).unwrap_or(usual);
        let mode = named(node, &options, ranking)?;
        Ok(NamedMode { mode, title: Words::read(&table, "title", known), line: Words::read(&table, "line", known) })
    };
    let entries = site.read("custom", |node| node.entries("a table of modes, like [custom.sprint-20]"));
    let mut modes: Vec<NamedMode> = Vec::new();
    for node in entries.unwrap_or_default() {
        let is_twice = modes.iter().any(|other| other.mode.name().eq_ignore_ascii_case(node.key()));
        let twice = || node.place().mistake(format!("mode {:?} is defined twice", node.key()));
        modes.extend(node.read(|node| if is_twice { Err(twice()) } else { read(node) }));
    }
    modes
}

fn named(node: Node, options: &Options, ranking: Ranking) -> Result<Variant, Mistake> {
    let name = node.key().to_lowercase();
    if Mode::named(&name).is_some() {
        return Err(node.place().mistake(format!("{name:?} is a built-in mode; give yours another name")));
    }
    Variant::named(&name, options, ranking).ok_or_else(|| {
        let advice = format!("use 1 to {LONGEST_NAME} of a-z, 0-9 and dashes, and put the rest in its title");
        node.place().mistake(format!("{name:?} cannot name a mode in a URL; {advice}"))
    })
}

/// They are read as those in a Custom game's URL are.
fn options(table: &Table) -> Options {
    let (setup, mistakes) = Setup::parse(Mode::Custom.into(), false, &|key| table.get(key).map(as_in_a_url));
    let options = *setup.rules.options();
    let check = |node: Node| {
        let wanted = mistakes.iter().find(|bad| bad.name == node.key()).map(|bad| &bad.wanted);
        let is_sound = |key: &str| mistakes.iter().all(|bad| bad.name != key);
        match (wanted, node.key()) {
            (Some(Wanted::Number(range)), _) => {
                Err(node.must_be(&format!("a whole number from {} to {}", range.start(), range.end())))
            }
            (Some(Wanted::Word(_)), "hold") => Err(node.must_be("true or false")),
            (Some(Wanted::Word(words)), key) => Err(node.place().mistake(unknown(key, node.text()?, words))),
            (None, "target") if options.goal == Goal::Survive && is_sound("goal") => {
                Err(node.place().mistake("a target needs a goal, like goal = \"lines\""))
            }
            (None, "kicks") if options.rule_set != RuleSet::Modern => {
                Err(node.place().mistake("only the modern rules have kicks"))
            }
            _ => Ok(()),
        }
    };
    for node in table.iter() {
        node.read(check);
    }
    options
}

/// A URL would take an empty value for one that is left out. Here it is as wrong as a list.
fn as_in_a_url(node: Node) -> String {
    match node.value() {
        DeValue::String(text) if !text.trim().is_empty() => text.to_string(),
        DeValue::Boolean(is_on) => (if *is_on { "on" } else { "off" }).to_owned(),
        _ => node.number().map_or_else(|| "?".to_owned(), |number| number.to_string()),
    }
}

fn ranking(node: Node, goal: Goal) -> Result<Ranking, Mistake> {
    match RANKINGS[node.choice("rank", &RANKINGS.map(|(word, _)| word))?] {
        (_, Ranking::Time) if matches!(goal, Goal::Survive | Goal::Seconds(_)) => {
            Err(node.place().mistake("ranking by time needs a goal of lines, garbage or bricks"))
        }
        (_, ranking) => Ok(ranking),
    }
}

/// `language` with the modes' titles and lines, under the keys that a built-in mode's have.
pub fn with_words(language: &Language, modes: &[NamedMode], usual: &str) -> Language {
    let mut strings: Vec<_> = language.text.iter().map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
    for NamedMode { mode, title, line } in modes {
        let name = mode.name();
        let title = title.get(&language.code, usual).unwrap_or_else(|| name.to_owned());
        let as_custom = Setup { rules: (*mode).into(), ..Setup::new(Mode::Custom) };
        let counted = |key, count: u16| language.text.fill(key, &[("count", &count.to_string())]);
        let line = line.get(&language.code, usual).unwrap_or_else(|| match (mode.options().goal, mode.ranking()) {
            (Goal::Survive, _) => language.text.get("mode.classic.goal"),
            (Goal::Lines(count), Some(Ranking::Score)) => counted("game.goal_lines_score", count),
            (Goal::Garbage(count), Some(Ranking::Score)) => counted("game.goal_garbage_score", count),
            (Goal::Bricks(count), Some(Ranking::Time)) => counted("game.goal_bricks_time", count),
            _ => as_custom.goal(&language.text),
        });
        strings.extend([(format!("mode.{name}.title"), title), (format!("mode.{name}.goal"), line)]);
    }
    Language { code: language.code.clone(), text: strings.into_iter().collect() }
}

#[cfg(test)]
mod tests {
    use crate::site::{config::Unchecked, mistake::Document, report::Report};

    use super::*;

    /// The ids of a site's modes, and its mistakes.
    fn modes(text: &str) -> (Vec<String>, Vec<String>) {
        let (document, report) = (Document::new("site.toml", text), Report::default());
        let known = Known { languages: &["en", "zh"], themes: &["classic".to_owned()], modules: &[] };
        let config = Unchecked::parse(&document, &report).unwrap().check(&known, &report);
        let mistakes = report.finish().into_iter().map(|(_, mistake)| mistake.to_string());
        (config.modes.iter().map(|mode| mode.id().to_owned()).collect(), mistakes.collect())
    }

    #[test]
    fn the_modes_follow_those_that_are_listed_in_the_order_of_the_file() {
        let (ids, mistakes) = modes(
            "modes = ['Well', 'zen']
             [custom.tiny]
             Rules = 'Bricks'
             cols = 6
             rows = '12'
             level = 3
             goal = 'bricks'
             target = 50
             hold = true
             queue = 0
             rank = 'time'
             [custom.WELL]
             [custom.dig-9]
             goal = 'garbage'
             target = 9",
        );
        assert_eq!(mistakes, [""; 0]);
        let expected = [
            "well.modern.10.20.1.none.1.on.5.srs-plus.score",
            "zen",
            "tiny.bricks.6.12.3.bricks.50.on.0.srs-plus.time",
            "dig-9.modern.10.20.1.garbage.9.on.5.srs-plus.time",
        ];
        assert_eq!(ids, expected);
        assert!(Variant::from_id(expected[2]).unwrap().options().race, "what is ranked by time is a race");
    }

    #[test]
    fn words_and_spelt_out_defaults_make_no_new_board() {
        let plain = modes("[custom.cup]\ngoal = 'lines'");
        assert_eq!(
            modes("[custom.cup]\ntitle = 'Cup'\nline = 'Go'\ngoal = 'lines'\ntarget = 40\nrank = 'time'"),
            plain
        );
        assert_ne!(modes("[custom.cup]\ngoal = 'lines'\nrank = 'score'"), plain);
    }

    #[test]
    fn each_mistake_is_reported_once_with_its_line() {
        let cases = [
            ("[custom.a]\ncols = 41", ":2: cols must be a whole number from 4 to 40"),
            ("[custom.a]\nlevel = 1.5", ":2: level must be a whole number from 1 to 30"),
            ("[custom.a]\nqueue = ''", ":2: queue must be a whole number"),
            ("[custom.a]\nhold = 1", ":2: hold must be true or false"),
            ("[custom.a]\nrules = ['modern']", ":2: rules must be text in quotes"),
            ("[custom.a]\ngoal = 'line'\ntarget = 5", r#":2: unknown goal "line"; did you mean "lines"?"#),
            ("[custom.a]\ntarget = 5", ":2: a target needs a goal"),
            ("[custom.a]\nrules = 'classic'\nkicks = 'srs'", ":3: only the modern rules have kicks"),
            ("[custom.a]\ngoal = 'time'\nrank = 'time'", ":3: ranking by time needs a goal of lines"),
            ("[custom.a]\nrank = 'lines'", r#":2: unknown rank "lines""#),
            ("[custom.a]\ntitel = 'A'", r#":2: in the table "a": unknown key "titel"; did you mean "title"?"#),
            ("[custom.a]\ntitle = ' '", ":2: title must be some text"),
            ("\n[custom.Sprint]", r#":2: "sprint" is a built-in mode"#),
            ("\n[custom.'a b']", r#":2: "a b" cannot name a mode in a URL"#),
            ("[custom.a]\n[custom.A]", r#":2: mode "A" is defined twice"#),
            ("custom = 3", ":1: custom must be a table of modes"),
            ("[custom]\ngoal = 'lines'", ":2: goal must be a table with the keys title, line"),
        ];
        for (text, complaint) in cases {
            let (_, mistakes) = modes(text);
            assert!(matches!(&mistakes[..], [only] if only.contains(&format!("site.toml{complaint}"))), "{mistakes:?}");
        }
    }
}
