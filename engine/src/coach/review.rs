//! Finding the placements that cost a game most.

use std::cmp::Reverse;
use std::sync::Arc;

use super::reason::{begins_a_slot, reason};
use super::search::Choice;
use super::{Coach, Placement, Reason, Situation, weights};
use crate::replay::{Playback, Replay, ReplayError};
use crate::{Brick, Ending, Event, Game, Lock, Millis};

/// The most mistakes that a review names.
const NAMED: usize = 5;
/// How many of the worst placements without look-ahead are judged again with it. This bounds a review's time.
const SUSPECTS: usize = 48;
/// Costs are in hundredths of a covered hole. A placement that costs less than this is not named.
const LEAST_COST: u32 = 60;
/// The same limit for a covered hole. It is lower, since the look-ahead mends holes by tucks and
/// spins that a player may not find.
const LEAST_COST_OF_HOLES: u32 = 10;
/// The cost of topping out, and of anything as bad.
const GREATEST_COST: i64 = 1000;
/// This many bricks before a goal are not judged, since the stack that they leave no longer matters.
const FINISH: u32 = 3;

/// A placement that cost something.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which brick of the game it was, from 1.
    pub number: u32,
    /// When that brick entered, on the game's clock: the moment to try again from.
    pub at: Millis,
    /// Where the player put it.
    pub played: Brick,
    /// What the coach would have done.
    pub better: Placement,
    /// Why.
    pub reason: Reason,
    /// What it cost, where covering one hole on a low stack is about 100.
    pub cost: u32,
}

/// A brick as it entered.
struct Entry {
    number: u32,
    at: Millis,
    situation: Situation,
}

/// A placement to look at again.
struct Suspect {
    entry: Entry,
    played: Choice,
    /// Without look-ahead.
    cost: u32,
}

/// The few placements of a game that cost most, the worst first. A good game has none.
pub fn review(replay: impl Into<Arc<Replay>>) -> Result<Vec<Mistake>, ReplayError> {
    let mut playback = Playback::new(replay)?;
    let coach = Coach::new(playback.game().rules());
    let mut suspects = suspects(&mut playback, &coach.clone().looking_ahead(0));
    let end = playback.game().summary();
    suspects.retain(|suspect| end.ending != Some(Ending::Goal) || suspect.entry.number + FINISH <= end.bricks);

    let mut mistakes: Vec<_> = suspects.iter().filter_map(|suspect| judge(&coach, suspect)).collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
    mistakes.truncate(NAMED);
    Ok(mistakes)
}

/// Plays the game to its end, and keeps the placements that `glance` likes least.
fn suspects(playback: &mut Playback, glance: &Coach) -> Vec<Suspect> {
    let mut suspects: Vec<Suspect> = Vec::new();
    let mut entry = Entry::of(playback.game());
    while let Some(events) = playback.step() {
        let lock = events.iter().find_map(Event::lock);
        if lock.is_none() && !events.iter().any(|event| matches!(event, Event::Begin | Event::Undo)) {
            continue;
        }
        let game = playback.game();
        if let (Some(lock), Some(mut entry)) = (lock, std::mem::replace(&mut entry, Entry::of(game)))
            && !entry.was_overtaken(&lock)
        {
            entry.ripen(game.now());
            let played = entry.choice(&lock);
            let cost = compare(glance, &entry.situation, played).map_or(0, |(_, cost)| cost);
            suspects.insert(suspects.partition_point(|other| other.cost >= cost), Suspect { entry, played, cost });
            suspects.truncate(SUSPECTS);
        }
        // Leave out the bricks that were undone.
        suspects.retain(|suspect| suspect.entry.number <= game.summary().bricks);
    }
    suspects
}

fn judge(coach: &Coach, Suspect { entry, played, cost: cost_at_once }: &Suspect) -> Option<Mistake> {
    let situation = &entry.situation;
    let (better, mut cost) = compare(coach, situation, *played)?;
    // Building for quads and T-spins is a style, and so is clearing rows as they come. A placement
    // is a mistake only as far as it is one in both.
    let scoring = weights::of(situation.rules.options().rule_set);
    for style in [scoring, weights::for_clearing(scoring)].into_iter().filter(|&style| style != coach.weights()) {
        cost = cost.min(compare(&coach.clone().with_weights(style), situation, *played)?.1);
    }
    let reason = reason(coach, situation, *played, better)?;
    let is_race = weights::only_clearing_counts(situation.rules.options());
    let is_plain_hole = match reason {
        Reason::Holes(1) if !is_race => !begins_a_slot(situation, played.brick),
        reason => matches!(reason, Reason::Holes(_)),
    };
    if is_plain_hole && is_race {
        // The look-ahead may mend the hole at no cost, but in a race the mending takes time.
        cost = cost.max(*cost_at_once);
    }
    if cost < if is_plain_hole { LEAST_COST_OF_HOLES } else { LEAST_COST } {
        return None;
    }
    let better = better.placement(situation)?;
    Some(Mistake { number: entry.number, at: entry.at, played: played.brick, better, reason, cost })
}

/// The coach's own choice, and what `played` cost beside it.
fn compare(coach: &Coach, situation: &Situation, played: Choice) -> Option<(Choice, u32)> {
    let &(best, value) = coach.choices(situation).first()?;
    let loss = i64::from(value) - i64::from(coach.value(situation, played));
    let cost = (100 * loss / i64::from(weights::one_hole(coach.weights()))).clamp(0, GREATEST_COST);
    // Near the top every slip costs much. Scale those down, so that the earlier cause is named instead.
    let (rows, height) = (i64::from(situation.board.rows()), i64::from(situation.board.height()));
    Some((best, (cost * (2 * (rows - height)).clamp(rows / 4, rows) / rows) as u32))
}

impl Entry {
    fn of(game: &Game) -> Option<Self> {
        let mut situation = Situation::of(game)?;
        // A held key may have moved it in the very millisecond that it entered.
        situation.falling = game.rules().spawn(&situation.board, situation.falling.shape)?;
        Some(Self { number: game.summary().bricks + 1, at: game.now(), situation })
    }

    /// Whether the lock answered an attack that arrived after the brick entered, and that the coach cannot see.
    fn was_overtaken(&self, lock: &Lock) -> bool {
        u64::from(lock.exchange.cancelled) > self.situation.waiting.iter().map(|&(rows, _)| u64::from(rows)).sum()
    }

    /// What counts is whether garbage is ripe when the brick locks, so the coach takes as long as the player did.
    fn ripen(&mut self, locked_at: Millis) {
        for (_, ripe_in) in &mut self.situation.waiting {
            *ripe_in = ripe_in.saturating_sub(locked_at - self.at);
        }
    }

    fn choice(&self, lock: &Lock) -> Choice {
        // After an undo, the situation may already be the one after the hold.
        Choice { hold: lock.held && self.situation.can_hold, brick: lock.brick, spin: lock.clear.spin }
    }
}
