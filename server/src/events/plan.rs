//! What a host asks for, and the one check that it passes on its way to the store.

use std::ops::Deref;

use brickfall_app::model::{event::Format, variant::Variant};
use brickfall_engine::Mode;
use brickfall_live::protocol::Setup;

use crate::clock::{DAY, HOUR, MINUTE, Millis};

const LONGEST_TITLE: usize = 80;
const LONGEST_EVENT: Millis = 366 * DAY;
/// As long as the longest game.
const LONGEST_GRACE: Millis = 6 * HOUR;
/// The year 3000.
const LAST_MOMENT: Millis = 376_200 * DAY;
const MOST_ATTEMPTS: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub title: String,
    /// The name or id of a ranked mode. A knock-out needs none.
    pub mode: String,
    pub format: Format,
    pub starts: Millis,
    pub ends: Millis,
    pub grace: Millis,
    /// None is no limit.
    pub attempts: Option<u32>,
    pub same_bricks: bool,
    pub is_public: bool,
    /// Unless this says otherwise, only an event with fresh bricks shows them.
    pub live_walls: Option<bool>,
}

/// A plan that can work, with its title tidied and its mode's id.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedPlan(Plan);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlanError {
    #[error("the title is empty")]
    TitleEmpty,
    #[error("the title is longer than the limit of {LONGEST_TITLE} characters")]
    TitleTooLong,
    #[error("the title holds U+{:04X}, which is a control character or changes the text's direction", u32::from(*.0))]
    TitleInvisible(char),
    #[error("\"{asked}\" is not a ranked mode of this site; choose one of {}", known.join(", "))]
    UnknownMode { asked: String, known: Vec<String> },
    #[error("Daily cannot be an event's mode, as everyone knows its bricks beforehand; choose another mode")]
    Daily,
    #[error("the start and the end must lie between the years 1970 and 3000")]
    OutOfTime,
    #[error("the end must come after the start")]
    EndsBeforeStart,
    #[error("the event is longer than the limit of {} days", LONGEST_EVENT / DAY)]
    TooLong,
    #[error("the grace period must be from 0 to {} minutes", LONGEST_GRACE / MINUTE)]
    Grace,
    #[error("the number of attempts must be from 1 to {MOST_ATTEMPTS}")]
    Attempts,
    #[error("the rounds that win a match must be one of {:?}", Setup::FIRST_TO)]
    FirstTo,
}

impl Plan {
    pub const GRACE: Millis = 5 * MINUTE;

    /// A private event with the same bricks for all, and no limit on attempts.
    pub fn new(title: &str, mode: &str, starts: Millis, ends: Millis) -> Self {
        Self {
            title: title.to_owned(),
            mode: mode.to_owned(),
            format: Format::Board,
            starts,
            ends,
            grace: Self::GRACE,
            attempts: None,
            same_bricks: true,
            is_public: false,
            live_walls: None,
        }
    }

    /// `modes` are those that the site shows.
    pub fn check(mut self, modes: &[Variant]) -> Result<CheckedPlan, PlanError> {
        self.title = tidy_title(&self.title)?;
        match self.format {
            Format::Board => self.mode = ranked_mode(self.mode.trim(), modes)?.id().to_owned(),
            Format::KnockOut { first_to, .. } if Setup::FIRST_TO.contains(&first_to) => {
                (self.mode, self.attempts, self.same_bricks) = (Mode::Versus.name().to_owned(), None, false);
            }
            Format::KnockOut { .. } => return Err(PlanError::FirstTo),
        }
        let moments = 0..LAST_MOMENT;
        if !moments.contains(&self.starts) || !moments.contains(&self.ends) {
            Err(PlanError::OutOfTime)
        } else if self.ends <= self.starts {
            Err(PlanError::EndsBeforeStart)
        } else if self.ends - self.starts > LONGEST_EVENT {
            Err(PlanError::TooLong)
        } else if !(0..=LONGEST_GRACE).contains(&self.grace) {
            Err(PlanError::Grace)
        } else if self.attempts.is_some_and(|attempts| !(1..=MOST_ATTEMPTS).contains(&attempts)) {
            Err(PlanError::Attempts)
        } else {
            Ok(CheckedPlan(self))
        }
    }

    /// Others' walls would give away the bricks that are still to come.
    pub fn shows_walls(&self) -> bool {
        self.live_walls.unwrap_or(!self.same_bricks)
    }
}

impl Deref for CheckedPlan {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        &self.0
    }
}

fn tidy_title(typed: &str) -> Result<String, PlanError> {
    let title = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_unfit = |c: &char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    match title.chars().find(is_unfit) {
        Some(character) => Err(PlanError::TitleInvisible(character)),
        None if title.is_empty() => Err(PlanError::TitleEmpty),
        None if title.chars().count() > LONGEST_TITLE => Err(PlanError::TitleTooLong),
        None => Ok(title),
    }
}

fn ranked_mode(asked: &str, modes: &[Variant]) -> Result<Variant, PlanError> {
    let fit = || modes.iter().copied().filter(|mode| mode.ranking().is_some() && !mode.is_daily());
    match fit().find(|mode| mode.name().eq_ignore_ascii_case(asked) || mode.id() == asked) {
        Some(mode) => Ok(mode),
        None if asked.eq_ignore_ascii_case(Mode::Daily.name()) => Err(PlanError::Daily),
        None => {
            let known = fit().map(|mode| mode.name().to_owned()).collect();
            Err(PlanError::UnknownMode { asked: asked.to_owned(), known })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked(change: impl FnOnce(&mut Plan)) -> Result<CheckedPlan, PlanError> {
        let mut plan = Plan::new(" Spring\n 杯 ", "Sprint", 0, HOUR);
        change(&mut plan);
        plan.check(&Variant::built_in())
    }

    #[test]
    fn a_plan_is_tidied_and_hides_the_walls_of_shared_bricks() {
        let plan = checked(|_| {}).unwrap();
        assert_eq!((plan.title.as_str(), plan.mode.as_str(), plan.shows_walls()), ("Spring 杯", "sprint", false));
        assert!(checked(|plan| plan.same_bricks = false).unwrap().shows_walls());
    }

    #[test]
    fn what_cannot_work_is_refused_by_its_cause() {
        let error = |change: fn(&mut Plan)| checked(change).unwrap_err();
        assert_eq!(error(|plan| plan.title = " ".to_owned()), PlanError::TitleEmpty);
        assert_eq!(error(|plan| plan.title = "杯".repeat(81)), PlanError::TitleTooLong);
        assert_eq!(error(|plan| plan.title = "a\0".to_owned()), PlanError::TitleInvisible('\0'));
        assert_eq!(error(|plan| plan.mode = "daily".to_owned()), PlanError::Daily);
        assert!(matches!(error(|plan| plan.mode = "zen".to_owned()), PlanError::UnknownMode { .. }));
        assert_eq!(error(|plan| plan.starts = Millis::MIN), PlanError::OutOfTime);
        assert_eq!(error(|plan| plan.ends = 0), PlanError::EndsBeforeStart);
        assert_eq!(error(|plan| plan.ends = 367 * DAY), PlanError::TooLong);
        assert_eq!(error(|plan| plan.grace = -1), PlanError::Grace);
        assert_eq!(error(|plan| plan.attempts = Some(0)), PlanError::Attempts);
        assert_eq!(error(|plan| plan.format = Format::KnockOut { first_to: 0, seeded_by: None }), PlanError::FirstTo);
    }
}
