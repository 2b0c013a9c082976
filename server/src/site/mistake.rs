//! What is wrong with a site folder, and where.

use std::{
    fmt::{self, Display},
    sync::OnceLock,
};

/// A longer list of choices would bury the suggestion.
const MOST_CHOICES_SHOWN: usize = 14;
/// Comparing two words costs the product of their lengths, so longer ones get no suggestion.
const LONGEST_COMPARED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{place}: {message}")]
pub struct Mistake {
    place: Place,
    message: String,
}

/// A file, by its path in the folder, and perhaps a line of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    file: String,
    line: Option<usize>,
}

/// A text file of the folder, with Unix line ends.
pub struct Document {
    pub file: String,
    pub text: String,
    /// The offset of each line end, found when a line is first asked for.
    line_ends: OnceLock<Vec<usize>>,
}

impl Mistake {
    pub fn file(&self) -> &str {
        &self.place.file
    }
}

impl Place {
    pub fn file(file: &str) -> Self {
        Self { file: file.to_owned(), line: None }
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake { place: self.clone(), message: message.into() }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

impl Document {
    pub fn new(file: &str, text: &str) -> Self {
        Self { file: file.to_owned(), text: text.replace("\r\n", "\n").replace('\r', "\n"), line_ends: OnceLock::new() }
    }

    /// A text that stands at `place` in a larger file, after blank lines that keep its line numbers right.
    pub fn part_at(place: &Place, text: &str) -> Self {
        Self::new(&place.file, &("\n".repeat(place.line.unwrap_or(1) - 1) + text))
    }

    /// The place of the byte at `offset`.
    pub fn at(&self, offset: usize) -> Place {
        self.line(self.line_of(offset))
    }

    /// Lines count from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_ends().partition_point(|&end| end < offset) + 1
    }

    pub fn line_text(&self, line: usize) -> &str {
        let start = if line > 1 { self.line_ends().get(line - 2).map_or(self.text.len(), |end| end + 1) } else { 0 };
        self.text[start..].lines().next().unwrap_or_default()
    }

    fn line_ends(&self) -> &[usize] {
        self.line_ends.get_or_init(|| self.text.match_indices('\n').map(|(end, _)| end).collect())
    }

    pub fn line(&self, line: usize) -> Place {
        Place { file: self.file.clone(), line: Some(line) }
    }

    /// A parser's complaint about a line, with a hint if the line holds a character that comes with
    /// text pasted from a web page or a word processor.
    pub fn bad_syntax(&self, line: usize, complaint: &str) -> Mistake {
        let text = self.line_text(line);
        let hint = if text.starts_with("```") {
            "; this line is Markdown's code fence, so remove it"
        } else if text.contains(['\u{a0}', '\u{3000}']) {
            "; this line has a non-breaking or wide space, so type it again"
        } else if text.contains(['“', '”', '‘', '’']) {
            "; this line has curly quotes, and only straight ones enclose text"
        } else if complaint.starts_with("invalid float") || complaint.starts_with("invalid boolean") {
            // TOML takes `North` for a mistyped `nan`, and `Tom` for `true`.
            "; if this is text, put it in quotes"
        } else {
            ""
        };
        self.line(line).mistake(format!("{complaint}{hint}"))
    }
}

/// Says that `word` is no `kind`, and what would be.
pub fn unknown(kind: &str, word: &str, choices: &[impl AsRef<str>]) -> String {
    let choices: Vec<_> = choices.iter().map(AsRef::as_ref).collect();
    let listed = match &choices[..] {
        [only] => format!(" The only one is {only}."),
        [most @ .., last] if choices.len() <= MOST_CHOICES_SHOWN => format!(" Choose {} or {last}.", most.join(", ")),
        _ => String::new(),
    };
    let further = if kind == "language" { " A file in locales/ adds another." } else { "" };
    format!("unknown {kind} {word:?}{}{listed}{further}", suggestion(word, choices))
}

/// Ends a sentence: with a question if one of `choices` is near `word`, and else with a full stop.
pub fn suggestion<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, choices, |choice| choice).map_or_else(|| ".".to_owned(), |near| format!("; did you mean {near:?}?"))
}

/// Whether `word` is `name` but for a slip or two after its first letter. It is stricter than [`nearest`], for
/// words that may well be right: `math` is not `path`.
pub fn is_near(word: &str, name: &str) -> bool {
    let word = word.to_lowercase();
    let starts_alike = word.chars().next() == name.chars().next();
    starts_alike && word.len() <= LONGEST_COMPARED && strsim::osa_distance(&word, name) <= 1 + name.len() / 8
}

/// The choice whose `name` is most like `word`, if it is like it at all.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>, name: fn(&str) -> &str) -> Option<&'a str> {
    let is_short = |word: &&str| name(word).len() <= LONGEST_COMPARED;
    let word = name(Some(word).filter(is_short)?).to_lowercase();
    let likeness = |choice| (strsim::normalized_damerau_levenshtein(&word, &name(choice).to_lowercase()), choice);
    let (likeness, choice) = choices.into_iter().filter(is_short).map(likeness).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= 0.5).then_some(choice)
}
