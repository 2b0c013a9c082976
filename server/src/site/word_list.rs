//! `names/`: the words that players' names may not hold, and the innocent ones that contain them.

use super::{folder::Entry, mistake, report::Report};
use crate::players::WordList;

const FILES: [&str; 2] = ["refused.txt", "spared.txt"];
/// Beside line ends. A list may be typed in one line, or saved from a spreadsheet.
const SEPARATORS: [char; 6] = [',', ';', '\t', '，', '；', '、'];
/// What lists from elsewhere put around a word: quotes, bullets and wildcards.
const WRAPPING: [char; 9] = ['"', '\'', '“', '”', '‘', '’', '*', '•', '-'];

pub fn read(entries: &[Entry], report: &Report) -> WordList {
    let mut list = WordList::default();
    for (entry, file) in entries.iter().filter_map(|entry| Some((entry, entry.below("names")?))) {
        let Some(kind) = FILES.into_iter().find(|known| known.eq_ignore_ascii_case(file)) else {
            report.warn(entry.place().mistake(format!("this is not read: {}", mistake::unknown("file", file, &FILES))));
            continue;
        };
        let Some(document) = report.ok(entry.read()) else { continue };
        for (line, word) in words(&document.text) {
            if kind != FILES[0] {
                list.spare(word);
            } else if word.len() == 1 {
                report.error(document.line(line).mistake(format!("{word:?} alone would refuse too many names")));
            } else {
                list.refuse(word);
            }
        }
    }
    list
}

/// Each with the number of its line.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_wrapping = |character: char| character.is_whitespace() || WRAPPING.contains(&character);
    let lines = (1..).zip(text.lines()).map(|(number, line)| (number, line.split('#').next().unwrap_or_default()));
    let words = lines.flat_map(|(number, line)| line.split(SEPARATORS).map(move |word| (number, word)));
    words.map(move |(number, word)| (number, word.trim_matches(is_wrapping))).filter(|(_, word)| !word.is_empty())
}
