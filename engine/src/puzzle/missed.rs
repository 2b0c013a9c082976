//! Puzzles from a player's own game.

use std::sync::Arc;

use super::{Draft, Puzzle, Solution, Task};
use crate::replay::{Playback, Replay, ReplayError};
use crate::{Clear, Event, Game, Millis, RuleSet, Spin};

/// The bricks of a game that are looked at, and the placements that are tried at each. They bound the time.
const MOMENTS: usize = 400;
const LIMIT: u64 = 10_000;
/// A player who does the task within so many bricks has not missed it, only taken longer.
const GRACE: usize = 10;

/// A moment at which a task could be done with the bricks on show, and was not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missed {
    /// Which brick of the game it was, from 1.
    pub number: u32,
    /// When that brick entered, on the game's clock.
    pub at: Millis,
    /// The moment as a puzzle, which can be solved.
    pub puzzle: Puzzle,
}

struct Moment {
    at: Millis,
    draft: Draft,
    /// What the player made of it.
    clear: Option<Clear>,
}

/// A game's first missed perfect clear and its first missed T-spin, as far as it has them. A T-spin double is preferred
/// to a single. Only games under `modern` rules with hold on ten columns have any.
pub fn missed(replay: impl Into<Arc<Replay>>) -> Result<Vec<Missed>, ReplayError> {
    let moments = moments(Playback::new(replay)?);
    let is_spin = |clear: &Clear| clear.spin == Spin::Full && clear.lines() > 0;
    let perfect = first(&moments, Task::PerfectClear, 4, |clear| clear.perfect);
    let spin = [2, 1].into_iter().find_map(|lines| first(&moments, Task::TSpin(lines), 2, is_spin));
    Ok(perfect.into_iter().chain(spin).collect())
}

/// The moment at which each brick entered, without those that were undone.
fn moments(mut playback: Playback) -> Vec<Moment> {
    let moment = |game: &Game| Some(Moment { at: game.now(), draft: Draft::of(game, Task::Dig)?, clear: None });
    let options = playback.game().rules().options();
    let suits = options.rule_set == RuleSet::Modern && options.hold;
    let mut moments: Vec<_> = moment(playback.game()).into_iter().filter(|_| suits).collect();
    while (1..=MOMENTS).contains(&moments.len())
        && let Some(events) = playback.step()
    {
        let lock = events.iter().find_map(Event::lock);
        if lock.is_some() || events.iter().any(|event| matches!(event, Event::Begin | Event::Undo)) {
            moments.truncate(playback.game().summary().bricks as usize);
            if let (Some(lock), Some(last)) = (lock, moments.last_mut()) {
                last.clear = Some(lock.clear);
            }
            moments.extend(moment(playback.game()));
        }
    }
    moments
}

/// The first moment at which so many `bricks` would have done the task.
fn first(moments: &[Moment], task: Task, bricks: u32, does_it: impl Fn(&Clear) -> bool) -> Option<Missed> {
    moments.iter().enumerate().find_map(|(index, moment)| {
        let played: Vec<_> = moments[index..].iter().take(GRACE).map_while(|later| later.clear).collect();
        if played.len() < bricks as usize || played.iter().any(&does_it) {
            return None;
        }
        let mut draft = Draft { task, ..moment.draft.clone() };
        // One more, for hold.
        draft.keep_bricks(bricks as usize + 1);
        let puzzle = draft.check().ok()?;
        let is_found = matches!(puzzle.solve_within(bricks, LIMIT, |_| {}).solution, Solution::Found(_));
        is_found.then_some(Missed { number: index as u32 + 1, at: moment.at, puzzle })
    })
}
