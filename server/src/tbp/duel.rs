//! Two bots that think side by side, and move at the same moments.

use std::{thread, time::Duration};

use anyhow::{Result, anyhow};
use brickfall_engine::{
    Event, Game, Goal, Input, Kicks, Millis, Mode, Options, Rules,
    versus::{ROUND_TIME, Round},
};

use super::player::{INSTANT, Player};

pub struct Duel {
    pub players: [Player; 2],
    /// The real time that they think for a move.
    pub move_time: Duration,
    /// The time that a move takes on the game's clock.
    pub pace: Millis,
}

/// Why a round ended.
#[derive(Debug)]
pub enum Outcome {
    TopOut,
    TimeUp,
    /// Who did what.
    Forfeit(String),
}

/// The rules that the protocol takes for granted.
fn options() -> Options {
    let mut options = Mode::Versus.options();
    (options.kicks, options.gravity, options.rising) = (Kicks::Srs, false, false);
    options
}

impl Duel {
    pub fn round(&mut self, seed: u64) -> Result<(Round, Outcome)> {
        self.players.iter_mut().for_each(Player::recall);
        let mut round = Round::under(options(), seed, &[INSTANT; 2])?;
        round.advance(round.seats()[0].game().rules().countdown());
        self.players.iter_mut().zip(round.seats()).for_each(|(player, seat)| player.show(seat.game()));
        let mut forfeits = Vec::new();
        while !round.is_over() {
            self.let_think();
            let turns = [0, 1].map(|seat| self.players[seat].turn(round.seats()[seat].game()));
            let inputs = turns.iter().enumerate().flat_map(|(seat, turn)| {
                let inputs = turn.as_ref().map_or(&[Input::GiveUp][..], |turn| &turn.inputs);
                inputs.iter().map(move |&input| (seat, input))
            });
            let events = round.apply(round.now() + self.pace, inputs).to_vec();
            for (seat, (player, turn)) in self.players.iter_mut().zip(turns).enumerate() {
                let lock = events.iter().filter(|&&(own, _)| own == seat).find_map(|(_, event)| event.lock());
                match turn {
                    Ok(turn) => player.played(&turn, lock, round.seats()[seat].game()),
                    Err(error) => forfeits.push((seat, format!("{} {error}", player.name))),
                }
            }
        }
        let outcome = match forfeits.first() {
            Some((_, message)) => Outcome::Forfeit(message.clone()),
            None if round.seats()[0].game().summary().time == ROUND_TIME => Outcome::TimeUp,
            None => Outcome::TopOut,
        };
        forfeits.iter().for_each(|&(seat, _)| self.players[seat].dismiss());
        Ok((round, outcome))
    }

    /// Each plays the same `bricks` with no garbage. Returns the bricks that each placed, and their attack.
    pub fn alone(&mut self, seed: u64, bricks: u16) -> Result<[(u32, u32); 2]> {
        let mut options = options();
        (options.goal, options.race) = (Goal::Bricks(bricks), false);
        let rules = Rules::new(options)?;
        let (mut games, mut attacks) = ([0, 1].map(|_| Game::new(rules, INSTANT, seed)), [0; 2]);
        self.players.iter_mut().zip(&games).for_each(|(player, game)| player.show(game));
        while games.iter().all(|game| game.ending().is_none()) {
            self.let_think();
            for ((player, game), attack) in self.players.iter_mut().zip(&mut games).zip(&mut attacks) {
                let turn = player.turn(game).map_err(|error| anyhow!("{} {error}", player.name))?;
                let lock = turn.inputs.iter().find_map(|&input| game.apply(0, input).iter().find_map(Event::lock));
                *attack += lock.map_or(0, |lock| lock.clear.attack());
                player.played(&turn, lock, game);
            }
        }
        Ok([0, 1].map(|seat| (games[seat].summary().bricks, attacks[seat])))
    }

    fn let_think(&self) {
        thread::sleep(self.move_time);
        self.players.iter().for_each(Player::ask);
    }
}
