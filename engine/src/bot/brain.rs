//! Choosing a placement as a level would.

use super::level::Style;
use super::message::Goal;
use super::{Answer, Position, Question, Search};
use crate::coach::{Coach, Situation};
use crate::random::{Random, Stream};
use crate::{Action, Key, Mode, Spin, Turn};

/// The first moves that a tidy player chooses among.
const OPENINGS: u8 = 8;

/// Answers [`Question`]s, for any number of pilots. The same question always gets the same answer.
#[derive(Debug, Default)]
pub struct Brain {
    /// Made for the first question that needs it.
    search: Option<Search>,
}

impl Brain {
    /// A new brain.
    pub fn new() -> Self {
        Self::default()
    }

    /// Thinks for as long as the question's level asks.
    pub fn answer(&mut self, question: &Question) -> Answer {
        let (habits, situation) = (question.level.habits(), &question.situation);
        let mut luck = Random::new(question.luck, Stream::Slips);
        let goal = match habits.style {
            Style::Tidy { look_ahead, holds } => tidy(situation, look_ahead, holds, &mut luck),
            Style::Attacking { depth, width } => self.attack(question, depth, width),
        };
        let slips = habits.slips.is_some_and(|one_in| luck.below(one_in) == 0);
        let slipped = goal.filter(|_| slips).and_then(|goal| slip(situation, goal, &mut luck));
        Answer { tag: question.tag(), goal: slipped.or(goal) }
    }

    fn attack(&mut self, question: &Question, depth: usize, width: usize) -> Option<Goal> {
        let situation = &question.situation;
        let position = Position { whim: question.luck, ..Position::of(situation, question.level.period()) };
        let kicks = situation.rules.options().kicks;
        self.search.take_if(|search| search.rules().options().kicks != kicks);
        let search = self.search.get_or_insert_with(|| Search::new(kicks));
        let best = *search.run(&position, depth, width).line.first()?;
        Some(Goal { hold: best.brick.shape != situation.falling.shape, brick: best.brick, spin: best.spin })
    }
}

/// The best straight drop for a player who only wants to clear rows.
fn tidy(situation: &Situation, look_ahead: usize, holds: bool, luck: &mut Random) -> Option<Goal> {
    let situation = Situation { can_hold: situation.can_hold && holds, ..situation.clone() };
    let coach = Coach::new(&Mode::Sprint.into()).looking_ahead(look_ahead);
    let is_soft_drop = |key: &Key| key.action() == Action::SoftDrop;
    // Several places are as good on an empty wall, and rivals that chose the same would go on alike.
    let passed = if situation.board.height() == 0 { luck.below(OPENINGS) } else { 0 };
    let best =
        coach.rank(&situation).filter(|placement| !placement.keys.iter().any(is_soft_drop)).nth(passed.into())?;
    Some(Goal { hold: best.uses_hold(), brick: best.brick, spin: Spin::None })
}

/// Where a finger's slip would drop the brick instead: one column off, or after a turn the wrong way.
fn slip(situation: &Situation, goal: Goal, luck: &mut Random) -> Option<Goal> {
    let (board, meant) = (&situation.board, goal.brick);
    let above = meant.moved(0, situation.falling.y - meant.y);
    let slipped = match luck.below(3) {
        0 => above.moved(-1, 0),
        1 => above.moved(1, 0),
        _ => situation.rules.brick(meant.shape, meant.facing.turned(Turn::Half), above.x, above.y)?,
    };
    board.fits(slipped).then(|| Goal { brick: board.landing(slipped), spin: Spin::None, ..goal })
}
