//! A bot at a game: it is told what happens, and its suggestions become keys.

use std::{
    ffi::OsString,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use brickfall_engine::{
    Action, Game, Handling, Input, Key, Lock,
    bot::{self, Position},
    coach::Situation,
};

use super::{
    message::{FromBot, Move, Start, ToBot},
    process::Process,
};

/// Under this handling a held key takes no time.
pub const INSTANT: Handling = Handling::new(0, 0, 0, 0).unwrap();
/// The wait before a bot that suggested nothing is asked again.
const RETRY: Duration = Duration::from_millis(10);

pub struct Player {
    pub name: String,
    command: Vec<OsString>,
    patience: Duration,
    process: Process,
    is_thinking: bool,
    is_dismissed: bool,
}

/// A suggestion that the rules allow.
pub struct Turn {
    suggested: Move,
    pub inputs: Vec<Input>,
    /// The bricks that it brings into sight: two if it fills an empty hold.
    reveals: usize,
}

impl Player {
    /// Runs `command`, and waits until it is ready. It has `patience` for each answer.
    pub fn start(command: Vec<OsString>, patience: Duration) -> Result<Self> {
        let mut process = Process::start(&command)?;
        let mut greet = || {
            let info = process.wait_for("info", patience, |message| match message {
                FromBot::Info(info) => Some(info),
                _ => None,
            })?;
            process.send(&ToBot::Rules { randomizer: Some("seven_bag".to_owned()) });
            process.wait_for("ready", patience, |message| matches!(message, FromBot::Ready).then_some(()))?;
            anyhow::Ok(info.name)
        };
        let program = command[0].display().to_string();
        let name = greet().map_err(|error| anyhow::anyhow!("{program} {error}"))?;
        let name: String = name.trim().chars().filter(|letter| !letter.is_control()).take(40).collect();
        Ok(Self {
            name: if name.is_empty() { program } else { name },
            command,
            patience,
            process,
            is_thinking: false,
            is_dismissed: false,
        })
    }

    /// Ends its program, which has forfeited and cannot be relied on.
    pub fn dismiss(&mut self) {
        self.process.end();
        self.is_dismissed = true;
    }

    /// Runs its program anew if it was dismissed. If that fails, it forfeits again at its first turn.
    pub fn recall(&mut self) {
        if self.is_dismissed {
            match Self::start(self.command.clone(), self.patience) {
                Ok(again) => *self = again,
                Err(error) => eprintln!("brickfall: {error:#}"),
            }
        }
    }

    /// Has it think about `game` from now on, or about nothing once that is over.
    pub fn show(&mut self, game: &Game) {
        if std::mem::take(&mut self.is_thinking) {
            self.process.send(&ToBot::Stop);
        }
        if let Some(situation) = Situation::of(game) {
            let position = Position::of(&situation, 1);
            self.process.send(&ToBot::Start(Start::of(&position, game.wall())));
            self.is_thinking = true;
        }
    }

    pub fn ask(&self) {
        self.process.send(&ToBot::Suggest);
    }

    /// The first legal move of its answer to [`Self::ask`]. An error is a forfeit, and completes "The bot …".
    pub fn turn(&mut self, game: &Game) -> Result<Turn> {
        ensure!(!self.is_dismissed, "could not be run again");
        let (situation, asked) = (Situation::of(game).context("has no brick")?, Instant::now());
        loop {
            let moves = self.process.wait_for("suggestion", self.patience, |message| match message {
                FromBot::Suggestion { moves, .. } => Some(moves),
                _ => None,
            })?;
            if let Some(first) = moves.first() {
                let turn = moves.iter().find_map(|&suggested| legal(game, &situation, suggested));
                return turn.with_context(|| format!("suggested an illegal move: {}", serde_json::json!(first)));
            }
            if asked.elapsed() > self.patience {
                bail!("suggested no move within {} ms", self.patience.as_millis());
            }
            thread::sleep(RETRY);
            self.ask();
        }
    }

    /// Tells it that its `turn` was played, and led to `lock` and `game`.
    pub fn played(&mut self, turn: &Turn, lock: Option<Lock>, game: &Game) {
        let spin = bot::Move::from(turn.suggested).spin;
        // The protocol has no message for garbage, or for a spin that the rules judge otherwise.
        if game.ending().is_some() || lock.is_none_or(|lock| lock.exchange.entered > 0 || lock.clear.spin != spin) {
            return self.show(game);
        }
        self.process.send(&ToBot::Play { played: turn.suggested });
        for &shape in &game.queue()[game.queue().len() - turn.reveals..] {
            self.process.send(&ToBot::NewPiece { piece: shape.into() });
        }
    }
}

fn legal(game: &Game, situation: &Situation, suggested: Move) -> Option<Turn> {
    let bot::Move { brick, spin, .. } = suggested.into();
    let hold = game.falling()?.shape != brick.shape;
    let way = situation.way_to(hold, brick, spin).or_else(|| situation.way_to(hold, brick, Default::default()))?;
    let inputs = way.keys.iter().chain(&[Key::Tap(Action::HardDrop)]).flat_map(|&key| match key {
        Key::Held(action) => vec![Input::Press(action), Input::Release(action)],
        tap => vec![Input::Step(tap.action())],
    });
    Some(Turn { suggested, inputs: inputs.collect(), reveals: 1 + usize::from(hold && game.held().is_none()) })
}
