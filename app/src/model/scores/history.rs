//! The finished games that a browser keeps, and how they are brought in line with the server's.

use brickfall_engine::{Ranking, replay::Replay};

use super::games::{self, FINISHED, FinishedGame};
use crate::model::{
    api::{MyGames, PlayedGame, Standing},
    store::Store,
    variant::Variant,
};

/// How many of a mode's best games are kept, and how many of its latest.
pub const KEPT: usize = 10;

/// A game with its id.
pub type Entry = (String, FinishedGame);

/// One mode's finished games, latest first.
#[derive(Clone, Debug, Default)]
pub struct History(Vec<Entry>);

impl History {
    pub fn add(&mut self, id: String, game: FinishedGame) {
        let later = self.0.iter().take_while(|(_, other)| other.ended > game.ended).count();
        self.0.insert(later, (id, game));
    }

    pub fn latest(&self) -> &[Entry] {
        &self.0
    }

    /// This browser's copy of one of the server's games. It may not have heard the server's answer yet.
    pub fn find(&self, played: &PlayedGame) -> Option<&Entry> {
        self.0.iter().find(|(_, game)| (game.score, game.lines, game.time) == (played.score, played.lines, played.time))
    }

    /// The best games that count, best first. A score of 0 takes no place. `day` picks one Daily's.
    pub fn best(&self, ranking: Ranking, day: Option<u32>) -> Vec<&Entry> {
        let mut best: Vec<&Entry> = Vec::new();
        for entry @ (_, game) in self.0.iter().filter(|(_, game)| day.is_none_or(|_| game.day == day)) {
            if let Some(value @ 1..) = game.value {
                // Latest first, so an earlier game goes in ahead of those that it ties with.
                let better =
                    best.iter().take_while(|(_, other)| other.value.is_some_and(|other| ranking.beats(other, value)));
                best.insert(better.count(), entry);
            }
        }
        best.truncate(KEPT);
        best
    }

    /// The best game's replay, if it is at hand.
    pub fn best_replay(&self, ranking: Ranking, day: Option<u32>) -> Option<Replay> {
        games::decode(&self.best(ranking, day).first()?.1.replay)
    }

    /// The ids of the games that are neither among the latest nor among the best.
    pub fn surplus(&self, mode: Variant) -> Vec<&str> {
        let mut best = Vec::new();
        if let (Some(ranking), Some((_, last))) = (mode.ranking(), self.0.first()) {
            best = [self.best(ranking, None), self.best(ranking, last.day)].concat();
        }
        let ids = self.0.iter().skip(KEPT).map(|(id, _)| id.as_str());
        ids.filter(|id| best.iter().all(|(kept, _)| kept != id)).collect()
    }
}

impl Store {
    pub fn history(&self, mode: Variant) -> History {
        let mut history = History::default();
        for id in self.list(FINISHED).into_iter().filter(|id| games::is_of(id, mode)) {
            if let Some(game) = self.finished_game(&id) {
                history.add(id, game);
            }
        }
        history
    }

    /// Adds a game to a mode's `history` and to storage, and makes room for it.
    pub fn add_game(&self, mode: Variant, history: &mut History, id: &str, game: &FinishedGame) {
        history.add(id.to_owned(), game.clone());
        for surplus in history.surplus(mode) {
            self.remove(FINISHED, surplus);
        }
        self.write(FINISHED, id, game);
    }

    /// Stores those of the server's games that this browser lacks. They were played elsewhere, and come without a replay.
    pub fn add_servers_games(&self, mode: Variant, player: &str, server: &MyGames) {
        let mut history = self.history(mode);
        for played in server.best.iter().chain(&server.latest) {
            match history.find(played).cloned() {
                None => {
                    let id = format!("{}:{}-{}", mode.id(), played.ended, played.id);
                    self.add_game(mode, &mut history, &id, &without_replay(played, player));
                }
                // It may have been saved before a merge, or by a release that did not note its player.
                Some((id, mut game)) => {
                    if let Some(saved) = game.standing.as_mut().filter(|saved| saved.player.as_deref() != Some(player))
                    {
                        saved.player = Some(player.to_owned());
                        self.write(FINISHED, &id, &game);
                    }
                }
            }
        }
    }

    /// Takes the value from each game that the server had saved for `player` and has lost since, which shows
    /// in that it beats the server's best. `before` must have been read before the server was asked.
    pub fn note_removals(&self, before: Vec<&Entry>, ranking: Ranking, player: &str, server: &MyGames, reason: &str) {
        let best = server.best.as_ref().and_then(|best| best.value);
        for (id, game) in before {
            let saved = game.standing.as_ref().filter(|standing| standing.player.as_deref() == Some(player));
            if saved.is_some_and(|saved| server.latest.iter().all(|played| played.id != saved.id))
                && game.value.is_some_and(|value| best.is_none_or(|best| ranking.beats(value, best)))
            {
                let refused = Some(reason.to_owned());
                self.write(FINISHED, id, &FinishedGame { value: None, standing: None, refused, ..game.clone() });
            }
        }
    }
}

fn without_replay(played: &PlayedGame, player: &str) -> FinishedGame {
    let PlayedGame { score, lines, time, value, ended, day, .. } = *played;
    let (id, player) = (played.id.clone(), Some(player.to_owned()));
    let standing = Some(Standing { id, score, lines, time, player, ..Standing::default() });
    FinishedGame { score, lines, time, value, ended, day, standing, ..FinishedGame::default() }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::Mode;

    use super::*;

    fn history(values: impl IntoIterator<Item = Option<u64>>) -> History {
        let mut history = History::default();
        for (ended, value) in (0..).zip(values) {
            let game = FinishedGame { value, ended, ..FinishedGame::default() };
            history.add(ended.to_string(), game);
        }
        history
    }

    #[test]
    fn on_a_tie_the_earlier_game_wins_and_unranked_ones_are_left_out() {
        let history = history([Some(5), Some(9), None, Some(5), Some(2)]);
        let ids = |ranking| history.best(ranking, None).iter().map(|(id, _)| id.as_str()).collect::<String>();
        assert_eq!((ids(Ranking::Score), ids(Ranking::Time)), ("1034".to_owned(), "4031".to_owned()));
    }

    #[test]
    fn the_best_and_the_latest_are_kept() {
        // Games 0 to 9 are the best and 12 to 21 the latest.
        let history = history((0..22).map(|game| Some(100 - game)));
        assert_eq!(history.surplus(Mode::Classic.into()), ["11", "10"]);
    }

    #[test]
    fn a_score_of_0_takes_no_place() {
        assert!(history([Some(0)]).best(Ranking::Score, None).is_empty());
    }

    fn played(score: u64) -> PlayedGame {
        let id = format!("r{score}");
        PlayedGame { id, score, lines: 0, time: 0, value: Some(score), ended: score, day: None, replay_open: true }
    }

    /// The server's answer for a player with these scores, the best first.
    fn answer(scores: &[u64]) -> MyGames {
        MyGames { best: scores.first().copied().map(played), latest: scores.iter().copied().map(played).collect() }
    }

    fn bests(store: &Store) -> Vec<u64> {
        store.history(Mode::Classic.into()).best(Ranking::Score, None).iter().map(|(_, game)| game.score).collect()
    }

    #[test]
    fn the_servers_games_are_added_once() {
        let store = Store::default();
        for _ in 0..2 {
            store.add_servers_games(Mode::Classic.into(), "ada", &answer(&[9, 4]));
        }
        assert_eq!(bests(&store), [9, 4]);
    }

    #[test]
    fn a_removed_score_is_no_longer_the_best_but_another_players_stays() {
        let store = Store::default();
        for player in ["before a merge", "ada"] {
            store.add_servers_games(Mode::Classic.into(), player, &answer(&[9, 4]));
        }
        let note = |player, scores| {
            let before = store.history(Mode::Classic.into());
            store.note_removals(before.best(Ranking::Score, None), Ranking::Score, player, &answer(scores), "gone");
            bests(&store)
        };
        assert_eq!(note("after a lost cookie", &[]), [9, 4]);
        assert_eq!(note("ada", &[4]), [4]);
        assert_eq!(store.history(Mode::Classic.into()).latest()[0].1.refused.as_deref(), Some("gone"));
    }
}
