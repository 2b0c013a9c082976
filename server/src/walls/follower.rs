//! One running attempt, played here from the records that its page sends.

use brickfall_app::model::projector::walls::{SPAN, Still};
use brickfall_engine::{
    Game, Millis, Ranking,
    replay::{Header, MAX_TIME, Record, Replay, ReplayError},
};

/// The time between two stills.
const STEP: Millis = 50;
/// Each piece ends in a still of its own, so pieces in quick succession would make more than the steps do.
const MOST_STILLS: usize = 40;

#[derive(Clone)]
pub(super) struct Follower {
    pub player: String,
    /// The page's number for this game.
    pub run: u32,
    ranking: Ranking,
    /// The replay so far.
    bytes: Vec<u8>,
    game: Game,
    /// How many of its records the game has had.
    played: usize,
    stills: Vec<Still>,
}

impl Follower {
    pub fn new(player: String, run: u32, ranking: Ranking, header: &Header) -> Result<Self, ReplayError> {
        Ok(Self { player, run, ranking, bytes: Vec::new(), game: header.game()?, played: 0, stills: Vec::new() })
    }

    pub fn held(&self) -> usize {
        self.bytes.len()
    }

    /// Roughly the memory that it takes.
    pub fn size(&self) -> usize {
        const GAME: usize = 8 * 1024;
        GAME + self.bytes.len() + self.stills.iter().map(|still| still.cells.len()).sum::<usize>()
    }

    /// Takes what is new in the part of the replay that begins at `from`, and plays on to `clock`.
    /// `from` is at most [`Self::held`].
    pub fn take(&mut self, from: usize, part: &[u8], clock: Millis) -> Result<(), ReplayError> {
        self.bytes.extend(part.iter().skip(self.held() - from));
        let replay = Replay::decode(&self.bytes)?;
        let clock = clock.max(self.game.now()).min(MAX_TIME);
        let first = self.game.now().max(clock.saturating_sub(SPAN));
        for at in (first..clock).step_by(STEP as usize).chain([clock]) {
            self.play_to(at, replay.records());
        }
        // The last one before the span still shows how that begins.
        let before = self.stills.partition_point(|still| still.at + SPAN <= self.game.now());
        self.stills.drain(..before.saturating_sub(1).max(self.stills.len().saturating_sub(MOST_STILLS)));
        Ok(())
    }

    fn play_to(&mut self, at: Millis, records: &[Record]) {
        for record in records.iter().skip(self.played).take_while(|record| record.at <= at) {
            self.game.apply(record.at, record.input);
            self.played += 1;
        }
        self.game.advance(at);
        let still = Still::of(&self.game);
        if self.stills.last().is_none_or(|last| (&last.cells, last.score) != (&still.cells, still.score)) {
            self.stills.push(still);
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stills(&self) -> &[Still] {
        &self.stills
    }

    /// The higher, the further ahead.
    pub fn lead(&self) -> i64 {
        let summary = self.game.summary();
        match self.ranking {
            Ranking::Time => -i64::from(summary.left.unwrap_or(0)),
            _ => summary.score.cast_signed(),
        }
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{Action, Handling, Input, Mode, replay::Recorder};

    use super::*;

    fn pair() -> (Recorder, Follower) {
        let header = Header::new(Mode::Marathon, Handling::STANDARD, 524);
        (Recorder::new(header.clone()).unwrap(), Follower::new("ann".into(), 1, Ranking::Score, &header).unwrap())
    }

    #[test]
    fn pieces_that_overlap_give_the_players_wall_to_its_end() {
        let (mut page, mut follower) = pair();
        let keys = [Action::Left, Action::HardDrop, Action::Right, Action::Right, Action::HardDrop];
        for key in keys.into_iter().cycle() {
            page.apply(page.game().now() + 130, Input::Step(key));
            let from = follower.held().saturating_sub(3);
            follower.take(from, &page.to_bytes()[from..], page.game().now()).unwrap();
            assert_eq!(follower.stills().last().unwrap().cells, Still::of(page.game()).cells);
            if page.game().ending().is_some() {
                break;
            }
        }
        assert_eq!(follower.game().summary(), page.game().summary());
    }

    #[test]
    fn stills_show_each_move_of_the_last_moments_and_no_more() {
        let (mut page, mut follower) = pair();
        for step in 0..100 {
            page.apply(2000 + step * 100, Input::Step([Action::Left, Action::Right][step as usize % 2]));
        }
        follower.take(0, page.written(), 11_900).unwrap();
        let times: Vec<_> = follower.stills().iter().map(|still| still.at).filter(|at| at % 100 == 0).collect();
        assert_eq!(times, (10_400..=11_900).step_by(100).collect::<Vec<_>>());

        for key in [Action::Left, Action::Right].repeat(100) {
            page.apply(11_900, Input::Step(key));
            follower.take(0, page.written(), 11_900).unwrap();
        }
        assert_eq!(follower.stills().len(), MOST_STILLS);
    }
}
