//! What the viewer shows. A game played alone is to it a match of one round and one seat.

use std::sync::Arc;

use brickfall_engine::{
    replay::{ReplayError, Timeline},
    versus::Match,
};

use super::opening;

#[derive(Debug)]
pub struct Recording {
    pub bytes: Vec<u8>,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Game(Arc<Timeline>),
    /// It has at least one round.
    Match(Match),
}

/// A round and the seat that is followed in it, both from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub round: usize,
    pub seat: usize,
}

impl Recording {
    /// Reads and checks a file. What is wrong with one comes as the key of its text.
    pub fn open(bytes: Vec<u8>) -> Result<Self, &'static str> {
        let content = if Match::begins(&bytes) {
            match Match::decode(&bytes) {
                Ok(played) if played.rounds().is_empty() => return Err("viewer.no_rounds"),
                Ok(played) => Content::Match(played),
                // The file as a whole began well, so it is a seat in it that is no replay.
                Err(ReplayError::NotAReplay) => return Err("viewer.damaged"),
                Err(error) => return Err(opening::complaint(&error)),
            }
        } else {
            Content::Game(Arc::new(opening::open(&bytes)?))
        };
        Ok(Self { bytes, content })
    }

    pub fn as_match(&self) -> Option<&Match> {
        if let Content::Match(played) = &self.content { Some(played) } else { None }
    }

    /// What a link's round and seat, from 1, stand for. Without them it is the first round and the first person.
    pub fn focus(&self, round: Option<usize>, seat: Option<usize>) -> Focus {
        let Some(played) = self.as_match() else { return Focus::default() };
        let index = |number: Option<usize>, count| number?.checked_sub(1).filter(|&index| index < count);
        let person = played.entrants().iter().position(|entrant| entrant.bot.is_none());
        Focus {
            round: index(round, played.rounds().len()).unwrap_or(0),
            seat: index(seat, played.entrants().len()).or(person).unwrap_or(0),
        }
    }

    /// A round's games, by seat. A match may have a hundred rounds, so each is played through only when asked for.
    pub fn timelines(&self, round: usize) -> Vec<Arc<Timeline>> {
        match &self.content {
            Content::Game(timeline) => vec![Arc::clone(timeline)],
            Content::Match(played) => {
                let timelines = played.rounds()[round].replays.iter().map(|replay| Timeline::new(Arc::clone(replay)));
                timelines.map(|timeline| timeline.expect("the match was checked").into()).collect()
            }
        }
    }

    /// One seat's game as a file by itself.
    pub fn file(&self, Focus { round, seat }: Focus) -> &[u8] {
        self.as_match().map_or(&self.bytes, |played| &played.rounds()[round].files[seat])
    }
}

/// Three rounds between a person, a bot of level 4 and a person with no name. The first seat wins two.
#[cfg(test)]
pub const TRIO: &[u8] = include_bytes!("../../../../engine/tests/matches/trio.brickfall");

#[cfg(test)]
mod tests {
    use brickfall_engine::versus::{Entrant, MAX_MATCH_BYTES};

    use super::*;
    use crate::model::replay::opening::SPRINT;

    #[test]
    fn each_kind_of_bad_match_has_its_own_message() {
        let changed = |change: fn(&mut Vec<u8>)| {
            let mut bytes = TRIO.to_vec();
            change(&mut bytes);
            Recording::open(bytes).err()
        };
        assert_eq!(changed(|bytes| bytes[5] = 2), Some("viewer.newer"));
        assert_eq!(changed(|bytes| bytes[200] ^= 1), Some("viewer.damaged"));
        assert_eq!(changed(|bytes| bytes.truncate(900)), Some("viewer.cut_short"));
        assert_eq!(changed(|bytes| bytes.resize(MAX_MATCH_BYTES + 1, 0)), Some("viewer.match_too_large"));
        let unplayed = Match::new(vec![Entrant::person(""); 2], 1).to_bytes();
        assert_eq!(Recording::open(unplayed).err(), Some("viewer.no_rounds"));
    }

    #[test]
    fn a_round_or_a_seat_that_is_not_there_is_ignored() {
        let [trio, sprint] = [TRIO, SPRINT].map(|bytes| Recording::open(bytes.to_vec()).unwrap());
        assert_eq!(trio.focus(Some(3), Some(2)), Focus { round: 2, seat: 1 });
        assert_eq!([trio.focus(Some(4), Some(0)), sprint.focus(Some(2), Some(2))], [Focus::default(); 2]);
    }
}
