//! The set of puzzles, and which of them comes next.

use std::ops::RangeInclusive;

use brickfall_engine::{
    Date,
    puzzle::{Graded, Puzzle},
};

use super::record::Record;

/// The fragment's parameter for one of [`THEMES`].
pub const THEME: &str = "theme";
pub const DAILY: &str = "daily";
pub const MIXED: &str = "mixed";
/// After the first two, each is the kind of a task.
pub const THEMES: [&str; 7] = [DAILY, MIXED, "t-spin", "perfect-clear", "combo", "dig", "attack"];

/// The puzzle of the day is for everyone, so it is neither the easiest nor the hardest.
const DAILY_RATINGS: RangeInclusive<u16> = 800..=1700;
/// A puzzle of the last one's kind counts as so much further from the player's rating.
const FOR_VARIETY: u16 = 100;

pub fn fragment(theme: &str) -> String {
    format!("#{THEME}={theme}")
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// It follows from the puzzle alone, and so outlasts a new order or a new rating.
    pub id: u32,
    pub graded: Graded,
}

impl Entry {
    fn kind(&self) -> &'static str {
        self.graded.puzzle.task().kind()
    }
}

/// In the order of their ids, which is as good as shuffled.
#[derive(Debug, Default)]
pub struct PuzzleSet(Vec<Entry>);

impl PuzzleSet {
    pub fn read(text: &str) -> Option<Self> {
        let entry = |graded: Graded| Entry { id: id(&graded.puzzle), graded };
        let mut entries: Vec<_> = Graded::read_set(text).ok()?.into_iter().map(entry).collect();
        entries.sort_unstable_by_key(|entry| entry.id);
        Some(Self(entries))
    }

    pub fn of<'a>(&'a self, theme: &'a str) -> impl Iterator<Item = &'a Entry> {
        self.0.iter().filter(move |entry| theme == MIXED || entry.kind() == theme)
    }

    pub fn find(&self, puzzle: &Puzzle) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.graded.puzzle == *puzzle)
    }

    /// None comes twice before all have come.
    pub fn daily(&self, day: Date) -> Option<&Entry> {
        let fit: Vec<_> = self.0.iter().filter(|entry| DAILY_RATINGS.contains(&entry.graded.rating)).collect();
        fit.get((day.days() as usize).checked_rem(fit.len())?).copied()
    }

    /// The one nearest to the player's rating: a new one first, then one that they failed. Those `seen` in this visit wait.
    pub fn next<'a>(&'a self, theme: &'a str, record: &Record, seen: &[u32]) -> Option<&'a Entry> {
        let last_kind = self.0.iter().find(|entry| Some(&entry.id) == seen.last()).map(Entry::kind);
        self.of(theme).min_by_key(|entry| {
            let sameness = if Some(entry.kind()) == last_kind { FOR_VARIETY } else { 0 };
            let distance = entry.graded.rating.abs_diff(record.rating).saturating_add(sameness);
            let last_seen = seen.iter().rposition(|&id| id == entry.id);
            (last_seen, record.solved.contains(&entry.id), record.tried.contains(&entry.id), distance)
        })
    }
}

/// FNV-1a of the puzzle's text.
fn id(puzzle: &Puzzle) -> u32 {
    let text = puzzle.to_draft().to_string();
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn set() -> PuzzleSet {
        PuzzleSet::read(include_str!("../../../puzzles/set-1.txt")).unwrap()
    }

    /// The puzzles that a player gets who solves all or none.
    fn visit(theme: &str, count: usize, solves: bool) -> Vec<Entry> {
        let (set, mut record, mut seen) = (set(), Record::default(), Vec::new());
        let play = |_| {
            let entry = set.next(theme, &record, &seen).unwrap().clone();
            seen.push(entry.id);
            record.rate(entry.id, entry.graded.rating, solves);
            entry
        };
        (0..count).map(play).collect()
    }

    #[test]
    fn every_puzzle_has_an_id_of_its_own_and_a_theme_on_the_page() {
        let set = set();
        assert!(set.0.windows(2).all(|two| two[0].id < two[1].id));
        assert_eq!(THEMES[2..].iter().map(|theme| set.of(theme).count()).sum::<usize>(), set.0.len());
    }

    #[test]
    fn the_next_puzzle_follows_how_the_player_is_doing() {
        let twentieth = |solves| visit(MIXED, 20, solves)[19].graded.rating;
        assert!(twentieth(true) > 1250 && twentieth(false) < 900, "{} and {}", twentieth(true), twentieth(false));
    }

    #[test]
    fn a_theme_is_played_through_before_a_puzzle_comes_again() {
        let count = set().of("combo").count();
        let played = visit("combo", count + 1, true);
        assert!(played.iter().all(|entry| entry.kind() == "combo"));
        assert_eq!(played.iter().map(|entry| entry.id).collect::<HashSet<_>>().len(), count);
        assert_eq!(played[count], played[0]);
    }

    #[test]
    fn a_hundred_days_have_a_hundred_puzzles() {
        let set = set();
        let ids: HashSet<_> = (20_000..20_100).map(|day| set.daily(Date::from_days(day)).unwrap().id).collect();
        assert_eq!(ids.len(), 100);
        assert_eq!(PuzzleSet::default().daily(Date::from_days(1)), None);
    }
}
