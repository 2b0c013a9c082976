//! What is wrong with a site folder, and where.

use std::fmt::{self, Display};

/// A longer list of choices would bury the suggestion.
const MOST_CHOICES_SHOWN: usize = 14;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {message}")]
pub struct Mistake {
    place: Place,
    message: String,
}

/// A file, by its path in the folder, and perhaps a line of it.
#[derive(Clone, Debug)]
pub struct Place {
    file: String,
    line: Option<usize>,
}

/// A text file of the folder, with Unix line ends.
pub struct Document {
    pub file: String,
    pub text: String,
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
    /// The place of the byte at `offset`.
    pub fn at(&self, offset: usize) -> Place {
        self.line(self.line_of(offset))
    }

    /// Lines count from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn line(&self, line: usize) -> Place {
        Place { file: self.file.clone(), line: Some(line) }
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
    format!("unknown {kind} {word:?}{}{listed}", suggestion(word, choices))
}

/// Ends a sentence: with a question if one of `choices` is near `word`, and else with a full stop.
pub fn suggestion<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let likeness = |choice: &'a str| (strsim::normalized_damerau_levenshtein(&word, &choice.to_lowercase()), choice);
    let nearest = choices.into_iter().map(likeness).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, choice)) if likeness >= 0.5 => format!("; did you mean {choice:?}?"),
        _ => ".".to_owned(),
    }
}
