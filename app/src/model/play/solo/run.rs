//! One game, with what the page knows about it beyond its replay.

use brickfall_engine::{
    Goal,
    replay::{self, Recorder},
};

use crate::model::scores::games::{self, FinishedGame, SavedGame, Unranked};

#[derive(Debug)]
pub(super) struct Run {
    pub id: String,
    pub recorder: Recorder,
    pub ticket: Option<String>,
    /// The player asked for help, or took the game over.
    pub practice: bool,
    pub paused: bool,
}

impl Run {
    pub fn unranked(&self, fixed_seed: bool) -> Option<Unranked> {
        match self.recorder.unranked()? {
            _ if self.practice => Some(Unranked::Practice),
            _ if fixed_seed => Some(Unranked::Seed),
            _ if self.paused && self.recorder.header().options.race => Some(Unranked::Paused),
            replay::Unranked::Marked => Some(Unranked::NoTicket),
            _ => Some(Unranked::Practice),
        }
    }

    /// The engine would let any unranked game undo, but one without a ticket still counts here.
    pub fn has_undo(&self) -> bool {
        self.practice || self.recorder.header().options.goal == Goal::Zen
    }

    pub fn saved(&self, seeded: bool, faults: u32, tab: u64) -> SavedGame {
        SavedGame {
            replay: games::encode(&self.recorder.to_bytes()),
            clock: self.recorder.game().now(),
            ticket: self.ticket.clone(),
            seeded,
            practice: self.practice,
            faults,
            tab,
        }
    }

    pub fn finished(&self, counts: bool, ended: u64) -> FinishedGame {
        let (header, summary) = (self.recorder.header(), self.recorder.game().summary());
        FinishedGame {
            replay: games::encode(&self.recorder.to_bytes()),
            score: summary.score,
            lines: summary.lines,
            time: summary.time,
            value: header.mode.ranking().filter(|_| counts).and_then(|ranking| ranking.value(&summary)),
            ended,
            day: header.date().map(|date| date.days()),
            refused: None,
            standing: None,
        }
    }
}
