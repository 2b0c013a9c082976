//! The projector's rows, and what has just happened to each.

use brickfall_engine::Ranking;

use crate::model::event::Place;

/// As many as can be read from the back of a room.
pub const ROWS: usize = 8;
/// How many of the latest results from further down are named.
const LATEST: usize = 3;
/// For how many milliseconds a row keeps its mark.
const MARKED: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The player's first place.
    New,
    /// They have risen by so many ranks.
    Up(u32),
    /// A better result, but no better rank.
    Better,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub place: Place,
    /// Counted from the top, now and before the last change. [`ROWS`] is out of sight.
    pub line: usize,
    pub from: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rows {
    ranking: Ranking,
    places: Vec<Place>,
    pub shown: Vec<Row>,
    /// By player, each with the tick at which it goes. The latest is last.
    marks: Vec<(String, Mark, u64)>,
}

impl Rows {
    /// The standings that the page opened with, which are no news.
    pub fn new(ranking: Ranking, places: Vec<Place>) -> Self {
        let shown = places.iter().take(ROWS).cloned().enumerate().map(|(line, place)| Row { place, line, from: line });
        Self { ranking, shown: shown.collect(), places, marks: Vec::new() }
    }

    pub fn take(&mut self, places: &[Place], tick: u64) {
        self.marks.retain(|&(_, _, until)| tick < until);
        for place in places.iter().rev() {
            let mark = match self.places.iter().find(|before| before.player == place.player) {
                None => Mark::New,
                Some(before) if !self.ranking.beats(place.value, before.value) => continue,
                Some(before) if before.rank <= place.rank => Mark::Better,
                Some(before) => Mark::Up(before.rank - place.rank),
            };
            self.marks.retain(|(player, ..)| *player != place.player);
            self.marks.push((place.player.clone(), mark, tick + MARKED));
        }
        let row = |(line, place): (usize, &Place)| {
            let from = self.shown.iter().position(|row| row.place.player == place.player).unwrap_or(ROWS);
            Row { place: place.clone(), line, from }
        };
        self.shown = places.iter().take(ROWS).enumerate().map(row).collect();
        self.places = places.to_vec();
    }

    pub fn mark(&self, player: &str) -> Option<Mark> {
        self.marks.iter().find(|(marked, ..)| marked == player).map(|&(_, mark, _)| mark)
    }

    /// The latest news among the places that have no row, so that everyone sees their own result arrive.
    pub fn further_down(&self) -> Vec<Place> {
        let below = self.places.get(ROWS..).unwrap_or_default();
        let place = |(player, ..): &(String, _, _)| below.iter().find(|place| place.player == *player);
        self.marks.iter().rev().filter_map(place).take(LATEST).cloned().collect()
    }
}

/// A place for each letter, with its score. They are in order, and equal scores share a rank.
#[cfg(test)]
pub(super) fn places(scores: &[(char, u64)]) -> Vec<Place> {
    let place = |&(name, value): &(char, u64)| Place {
        rank: 1 + scores.iter().filter(|(_, other)| *other > value).count() as u32,
        player: name.into(),
        name: name.into(),
        value,
        score: value,
        lines: 0,
        time: 0,
        attempts: 1,
        replay: None,
    };
    scores.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_come_from_where_they_stood_and_only_a_result_marks_one() {
        let mut rows = Rows::new(Ranking::Score, places(&[('a', 9), ('b', 8), ('c', 7), ('d', 6)]));
        let after = places(&[('a', 12), ('d', 11), ('e', 10), ('b', 8), ('c', 7)]);
        rows.take(&after, 0);
        assert_eq!(rows.shown.iter().map(|row| row.from).collect::<Vec<_>>(), [0, 3, ROWS, 1, 2]);
        let marks = ["a", "d", "e", "b"].map(|player| rows.mark(player));
        assert_eq!(marks, [Some(Mark::Better), Some(Mark::Up(2)), Some(Mark::New), None]);

        rows.take(&after[1..], MARKED - 1);
        assert_eq!((rows.mark("d"), rows.mark("b")), (Some(Mark::Up(2)), None));
        rows.take(&after[1..], MARKED);
        assert_eq!(rows.mark("d"), None);

        rows.take(&places(&[('d', 10)]), MARKED);
        assert_eq!(rows.mark("d"), None, "a host has removed the best game, and the next takes its place");
    }

    #[test]
    fn the_latest_results_without_a_row_are_named() {
        let all: Vec<_> = ('a'..='l').zip((1..=12).rev()).collect();
        let mut rows = Rows::new(Ranking::Score, Vec::new());
        for count in 1..=all.len() {
            rows.take(&places(&all[..count]), 0);
        }
        assert_eq!(rows.further_down().into_iter().map(|place| place.name).collect::<String>(), "lkj");
    }
}
