//! A bot's eyes and hands.

use super::message::Goal;
use super::{Answer, Level, Question};
use crate::coach::Situation;
use crate::random::{Random, Stream};
use crate::{Action, Game, Input, Key, Millis};

/// Plays one seat of one round by its keys.
///
/// Whenever the game has changed, send any [`question`](Self::question) to a brain. Pass the answer
/// to [`hear`](Self::hear), and from [`next_due`](Self::next_due) on, give the game what
/// [`press`](Self::press) returns. Until an answer comes the brick just falls.
#[derive(Clone, Debug)]
pub struct Pilot {
    level: Level,
    luck: Random,
    /// The bricks that had locked when the one in hand entered.
    brick: Option<u32>,
    mind: Mind,
    /// The time of the next key, and the earliest for the hard drop.
    key_at: Millis,
    drop_at: Millis,
    held: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mind {
    Blank,
    /// It waits for the answer with this tag.
    Asked(u32),
    /// With no goal, it drops the brick where it is.
    Set(Option<Goal>),
}

impl Pilot {
    /// `seed` decides where its fingers slip. Its seat needs the [`Level::handling`].
    pub fn new(level: Level, seed: u64) -> Self {
        let luck = Random::new(seed, Stream::Slips);
        Self { level, luck, brick: None, mind: Mind::Blank, key_at: 0, drop_at: 0, held: None }
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What it wants to know, once for each brick, and again if the brick has fallen past its way.
    pub fn question(&mut self, game: &Game) -> Option<Question> {
        self.look(game);
        let situation = (self.mind == Mind::Blank).then(|| Situation::of(game))??;
        let question = Question { level: self.level, luck: self.luck.next(), situation };
        self.mind = Mind::Asked(question.tag());
        Some(question)
    }

    /// Takes an answer. One to any question but the last is ignored.
    pub fn hear(&mut self, answer: Answer) {
        if self.mind == Mind::Asked(answer.tag) {
            self.mind = Mind::Set(answer.goal);
        }
    }

    /// Forgets that it has asked, for when the answer will never come.
    pub fn ask_again(&mut self) {
        if matches!(self.mind, Mind::Asked(_)) {
            self.mind = Mind::Blank;
        }
    }

    /// When it next has a key to press or release, on the game's clock. That may have passed.
    pub fn next_due(&self) -> Option<Millis> {
        (self.held.is_some() || matches!(self.mind, Mind::Set(_))).then_some(self.key_at)
    }

    /// Its inputs at the game's present time; none unless it is due.
    pub fn press(&mut self, game: &Game) -> Vec<Input> {
        self.look(game);
        if self.next_due().is_none_or(|due| due > game.now()) {
            return Vec::new();
        }
        self.key_at = game.now() + self.level.period() / 10;
        if self.held.is_some_and(|action| self.mind != Mind::Blank && keeps_moving(game, action)) {
            return Vec::new();
        }
        let mut inputs: Vec<_> = self.held.take().map(Input::Release).into_iter().collect();
        inputs.extend(self.next_key(game).into_iter().flat_map(|key| match key {
            Key::Held(action) => vec![Input::Press(*self.held.insert(action))],
            // A soft drop may be too fast to tap for one row.
            Key::Tap(Action::SoftDrop) => vec![Input::Step(Action::SoftDrop)],
            Key::Tap(action) => vec![Input::Press(action), Input::Release(action)],
        }));
        inputs
    }

    /// Notices a new brick, or the end of the game.
    fn look(&mut self, game: &Game) {
        let summary = game.summary();
        let brick = game.falling().map(|_| summary.bricks);
        if self.brick != brick {
            (self.brick, self.mind) = (brick, Mind::Blank);
            self.held = self.held.filter(|_| brick.is_some());
            self.drop_at = game.now() + self.level.period();
            // It takes a look first, and a shorter one when bricks fall fast.
            let look = if self.held.is_some() { 0 } else { self.level.period() / (2 + summary.level) };
            self.key_at = game.now() + look;
        }
    }

    /// The way is found anew for each key, since the brick falls in between.
    fn next_key(&mut self, game: &Game) -> Option<Key> {
        let Mind::Set(goal) = &mut self.mind else { return None };
        if let Some(goal) = goal {
            let Some(way) = Situation::of(game)?.way_to(goal.hold, goal.brick, goal.spin) else {
                self.mind = Mind::Blank;
                return None;
            };
            if let Some(&key) = way.keys.first() {
                goal.hold = false;
                return Some(key);
            }
        }
        if game.now() < self.drop_at {
            self.key_at = self.drop_at;
            return None;
        }
        Some(Key::Tap(Action::HardDrop))
    }
}

/// Whether a held key has further to take the brick.
fn keeps_moving(game: &Game, action: Action) -> bool {
    let (right, up) = action.shift().map_or((0, -1), |right| (right, 0));
    game.is_down(action) && game.falling().is_some_and(|brick| game.wall().bits().fits(brick.moved(right, up)))
}
