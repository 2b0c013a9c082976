//! A player made of the coach's keys, for the tests, the benchmarks and the tuner.

#![allow(dead_code, reason = "each program that includes this file uses a part of it")]

use brickfall_engine::coach::{Coach, Placement, Situation};
use brickfall_engine::replay::{Header, Recorder, Replay};
use brickfall_engine::{Action, Event, Game, Goal, Handling, Input, Key, Lock, Millis, Mode, Options, Rules};

/// The quickest handling under which a tap is still a tap.
pub const INSTANT: Handling = Handling::new(1, 0, 0, 0).unwrap();

/// A game, with or without a replay.
pub trait Table {
    fn game(&self) -> &Game;
    fn advance(&mut self, to: Millis);
    fn input(&mut self, input: Input) -> Option<Lock>;

    /// Presses and releases each key, `pause` milliseconds apart, and then hard drop.
    fn play(&mut self, keys: &[Key], pause: Millis) -> Option<Lock> {
        for &key in keys {
            self.press(key);
            self.advance(self.game().now() + pause);
        }
        let lock = self.input(Input::Press(Action::HardDrop));
        self.advance(self.game().now() + pause / 2);
        self.input(Input::Release(Action::HardDrop));
        lock
    }

    fn press(&mut self, key: Key) {
        let action = key.action();
        if key == Key::Tap(Action::SoftDrop) {
            // An instant soft drop has no tap, but a finger has.
            self.input(Input::Step(action));
            return;
        }
        let (right, up) = action.shift().map_or((0, -1), |right| (right, 0));
        let can_move =
            |game: &Game| game.falling().is_some_and(|brick| game.wall().bits().fits(brick.moved(right, up)));
        // In `bricks`, soft drop would lock a brick that rests.
        if action != Action::SoftDrop || can_move(self.game()) {
            self.input(Input::Press(action));
        }
        while key == Key::Held(action) && can_move(self.game()) {
            self.advance(self.game().next_due().expect("a held key is due"));
        }
        self.input(Input::Release(action));
    }

    /// The coach's placements, the best first; none once the game is over.
    fn ask(&mut self, coach: &Coach, most: usize) -> Vec<Placement> {
        self.advance(self.game().rules().countdown());
        Situation::of(self.game()).map_or(Vec::new(), |situation| coach.rank(&situation).take(most).collect())
    }

    /// Lets the coach place so many bricks, or as many as it can.
    fn follow(&mut self, coach: &Coach, bricks: u32, pause: Millis) {
        for _ in 0..bricks {
            let Some(best) = self.ask(coach, 1).pop() else { return };
            self.play(&best.keys, pause);
        }
    }
}

impl Table for Game {
    fn game(&self) -> &Game {
        self
    }

    fn advance(&mut self, to: Millis) {
        Game::advance(self, to);
    }

    fn input(&mut self, input: Input) -> Option<Lock> {
        self.apply(self.now(), input).iter().find_map(Event::lock)
    }
}

impl Table for Recorder {
    fn game(&self) -> &Game {
        Recorder::game(self)
    }

    fn advance(&mut self, to: Millis) {
        Recorder::advance(self, to);
    }

    fn input(&mut self, input: Input) -> Option<Lock> {
        self.apply(self.game().now(), input).iter().find_map(Event::lock)
    }
}

/// A Custom game with instant handling.
pub fn custom(options: Options, seed: u64) -> Recorder {
    let mut header = Header::new(Mode::Custom, INSTANT, seed);
    header.options = options;
    Recorder::new(header).expect("the options are in range")
}

/// Ends the game if need be, and reads its replay back.
pub fn finish(mut recorder: Recorder) -> Replay {
    recorder.input(Input::GiveUp);
    Replay::decode(&recorder.to_bytes()).expect("a recorder writes a replay")
}

/// The empty cells that lie under a filled one.
pub fn holes(game: &Game) -> usize {
    let board = game.wall().bits();
    let under_the_top = |x| (0..board.height()).rev().map(move |y| board.is_filled(x, y)).skip_while(|filled| !filled);
    (0..board.columns()).flat_map(under_the_top).filter(|filled| !filled).count()
}

/// Drops the brick in one of the ways that cover a cell, picked by `pick` and not by the coach's
/// opinion. Returns false if there is none.
pub fn blunder(recorder: &mut Recorder, pick: usize, pause: Millis) -> bool {
    let game = recorder.game();
    // The trial has no goal, or the holes of rising garbage would count against every placement.
    let mut options = *game.rules().options();
    (options.goal, options.race) = (Goal::Survive, false);
    let rules = Rules::new(options).expect("the options are in range");
    let plain = Game::from_start(rules, INSTANT, 0, &game.to_start()).expect("the position is a game's own");
    let covers = |placement: &&Placement| {
        let mut trial = plain.clone();
        trial.play(&placement.keys, 0);
        !placement.uses_hold() && holes(&trial) > holes(game)
    };
    let placements = Situation::of(game).map_or(Vec::new(), |situation| situation.placements());
    let bad: Vec<_> = placements.iter().filter(covers).collect();
    pick.checked_rem(bad.len()).is_some_and(|pick| recorder.play(&bad[pick].keys, pause).is_some())
}
