//! What an event asks of a solo game beyond its controls.

use brickfall_engine::{
    Input,
    replay::{Header, Recorder},
};

use super::{Command, Solo};
use crate::model::play::controller::Now;

impl Solo {
    /// Starts the game that the server has dealt. No drill unranks it.
    pub fn begin_attempt(&mut self, now: Now, seed: u64, ticket: String) -> Vec<Command> {
        self.at(now, |solo| {
            let mut header = Header::new(solo.setup.mode.recorded_as(), solo.handling, seed);
            header.options = *solo.setup.rules.options();
            let Ok(recorder) = Recorder::new(header) else { return };
            solo.games_started += 1;
            solo.commands.push(Command::Started);
            solo.play(recorder, Some((ticket, now.unix)), None);
        })
    }

    /// Ends the game at hand with what it has scored, running or paused.
    pub fn give_up(&mut self, now: Now) -> Vec<Command> {
        self.at(now, |solo| solo.input_unless_over(Input::GiveUp))
    }

    /// The player has turned elsewhere, and the game runs on.
    pub fn release_keys(&mut self, now: Now) -> Vec<Command> {
        self.at(now, |solo| {
            solo.keys.clear();
            solo.input_unless_over(Input::ReleaseAll);
        })
    }

    fn input_unless_over(&mut self, input: Input) {
        if self.game().is_some_and(|game| game.ending().is_none()) {
            self.input(input);
        }
    }
}
