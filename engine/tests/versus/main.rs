//! Versus: garbage, rounds and match files, through the engine's public API.

mod files;
mod garbage;
#[allow(dead_code, reason = "the rules' own tests use the rest")]
#[path = "../game/play.rs"]
mod play;
mod properties;
mod ranking;
mod rounds;
mod stored;
#[path = "../game/bot.rs"]
mod tidy;

use brickfall_engine::versus::Round;
use brickfall_engine::{Action, Event, Game, Handling, Input, Mode, Options, Shape};

const DROP: Input = Input::Step(Action::HardDrop);

/// A round without gravity on walls four wide, where every seat has an I in hand. Dropping it is a
/// perfect clear, which sends ten rows. `nth` picks among the seeds that begin so.
fn armed(seats: usize, nth: usize) -> Round {
    let options = play::with(Mode::Versus.options(), |options| (options.columns, options.gravity) = (4, false));
    let rounds = (0..).map(|seed| begun(options, seed, seats));
    rounds.filter(|round| game(round, 0).falling().unwrap().shape == Shape::I).nth(nth).unwrap()
}

/// A round at its first brick.
fn begun(options: Options, seed: u64, seats: usize) -> Round {
    let mut round = Round::under(options, seed, &vec![Handling::STANDARD; seats]).unwrap();
    round.advance(game(&round, 0).rules().countdown());
    round
}

fn game(round: &Round, seat: usize) -> &Game {
    round.seats()[seat].game()
}

/// Gives a seat an input a moment from now, and returns the seat that this attacked, if any.
fn give(round: &mut Round, seat: usize, input: Input) -> Option<usize> {
    let events = round.apply(round.now() + 10, [(seat, input)]);
    events.iter().find(|(_, event)| matches!(event, Event::Attacked(_))).map(|&(seat, _)| seat)
}

fn waiting(game: &Game) -> Vec<u32> {
    game.waiting().iter().map(|packet| packet.rows).collect()
}
