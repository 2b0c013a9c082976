//! Replays to send.

#[path = "../../../../engine/tests/game/bot.rs"]
mod bot;

use base64::{Engine, prelude::BASE64_STANDARD};
use brickfall::internal::{date_at, now};
use brickfall_app::model::api::{Submission, Ticket};
use brickfall_engine::{
    Action, Handling, Input, Mode,
    replay::{Header, Recorder},
};

/// The header that a ticket asks for. Without a seed it is today's Daily.
pub fn header(mode: Mode, ticket: &Ticket) -> Header {
    Header::new(mode, Handling::STANDARD, ticket.seed.unwrap_or(date_at(now()).days().into()))
}

/// A game under way, with its countdown over and some bricks dropped where they appeared.
pub fn begun(header: Header, bricks: u32) -> Recorder {
    let mut recorder = Recorder::new(header).unwrap();
    recorder.advance(recorder.game().rules().countdown());
    for _ in 0..bricks {
        after(&mut recorder, 100, Input::Step(Action::HardDrop));
    }
    recorder
}

pub fn after(recorder: &mut Recorder, millis: u32, input: Input) {
    recorder.apply(recorder.game().now() + millis, input);
}

pub fn ended(mut recorder: Recorder) -> Vec<u8> {
    after(&mut recorder, 100, Input::GiveUp);
    recorder.to_bytes()
}

pub fn submission(ticket: &Ticket, replay: &[u8]) -> Submission {
    Submission { ticket: ticket.ticket.clone(), replay: BASE64_STANDARD.encode(replay) }
}

pub fn for_ticket(mode: Mode, ticket: &Ticket, bricks: u32) -> Submission {
    submission(ticket, &ended(begun(header(mode, ticket), bricks)))
}

/// A game of up to so many bricks by the engine tests' bot, which takes `pace` milliseconds a brick.
pub fn played_well(header: Header, bricks: u32, pace: u32) -> Vec<u8> {
    let mut recorder = begun(header, 0);
    while recorder.game().ending().is_none() && recorder.game().summary().bricks < bricks {
        for step in bot::best_steps(recorder.game()) {
            after(&mut recorder, 0, step);
        }
        recorder.advance(recorder.game().now() + pace);
    }
    ended(recorder)
}
