//! One game, with what the page knows about it beyond its replay.

use brickfall_engine::{
    Goal,
    replay::{self, Recorder},
};

use crate::model::{
    scores::{
        games::{self, FinishedGame, SavedGame, Unranked},
        tickets::Lateness,
    },
    variant::Variant,
};

#[derive(Debug)]
pub(super) struct Run {
    pub id: String,
    pub mode: Variant,
    pub recorder: Recorder,
    /// With the Unix time at which it came.
    pub ticket: Option<(String, u64)>,
    /// What has made it a practice game.
    pub help: Option<Unranked>,
    pub paused: bool,
}

impl Run {
    pub fn resume(id: String, mode: Variant, recorder: Recorder, saved: &SavedGame) -> Self {
        let ticket = saved.ticket.clone().map(|ticket| (ticket, saved.ticket_came.unwrap_or(games::began(&id))));
        let help = saved.help.or(saved.practice.then_some(Unranked::Practice));
        Self { id, mode, recorder, ticket, help, paused: true }
    }

    /// What a referee would hold against it.
    fn objection(&self) -> Option<replay::Unranked> {
        self.recorder.unranked_under(&self.mode.options())
    }

    pub fn unranked(&self, fixed_seed: bool) -> Option<Unranked> {
        match self.objection()? {
            _ if self.help.is_some() => self.help,
            _ if fixed_seed => Some(Unranked::Seed),
            _ if self.paused && self.recorder.header().options.race => Some(Unranked::Paused),
            replay::Unranked::Marked => Some(Unranked::NoTicket),
            _ => Some(Unranked::Practice),
        }
    }

    pub fn lateness(&self, now: u64) -> Option<Lateness> {
        let (_, came) = self.ticket.as_ref().filter(|_| self.objection().is_none())?;
        Lateness::of(*came, self.recorder.header().date(), now)
    }

    /// The engine would let any unranked game undo, but one without a ticket still counts here.
    pub fn has_undo(&self) -> bool {
        self.help.is_some() || self.recorder.header().options.goal == Goal::Zen
    }

    pub fn saved(&self, seeded: bool, faults: u32, tab: u64, played: u64) -> SavedGame {
        SavedGame {
            replay: games::encode(&self.recorder.to_bytes()),
            clock: self.recorder.game().now(),
            ticket: self.ticket.clone().map(|(ticket, _)| ticket),
            ticket_came: self.ticket.as_ref().map(|&(_, came)| came),
            seeded,
            practice: self.help.is_some(),
            help: self.help,
            faults,
            tab,
            played,
            query: String::new(),
        }
    }

    pub fn finished(&self, counts: bool, unranked: Option<Unranked>, ended: u64) -> FinishedGame {
        let (header, summary) = (self.recorder.header(), self.recorder.game().summary());
        FinishedGame {
            replay: games::encode(&self.recorder.to_bytes()),
            score: summary.score,
            lines: summary.lines,
            time: summary.time,
            value: self.mode.ranking().filter(|_| counts).and_then(|ranking| ranking.value(&summary)),
            unranked,
            reached_goal: summary.reached_goal(),
            ended,
            day: header.date().map(|date| date.days()),
            refused: None,
            standing: None,
        }
    }
}
