//! A player's run of Daily days, with a calendar of the last weeks.

use brickfall_engine::{Date, Mode};
use leptos::prelude::*;

use super::{
    Layout,
    html::{IntoMarkup, Markup},
};
use crate::env::{fill, link, t};

const DAYS_SHOWN: u32 = 28;

pub struct DailyRun {
    /// The days whose Daily the player finished, each once and the earliest first.
    pub days: Vec<Date>,
    pub today: Date,
}

impl DailyRun {
    fn runs(&self) -> impl Iterator<Item = &[Date]> {
        self.days.chunk_by(|day, next| day.days() + 1 == next.days())
    }

    /// A run that reached yesterday stands until today is over.
    fn current(&self) -> usize {
        let is_alive = |run: &&[Date]| run.iter().any(|day| day.days() + 1 >= self.today.days());
        self.runs().find(is_alive).map_or(0, <[Date]>::len)
    }

    fn longest(&self) -> usize {
        self.runs().map(<[Date]>::len).max().unwrap_or(0)
    }

    fn has(&self, day: Date) -> bool {
        self.days.binary_search(&day).is_ok()
    }
}

/// Only their own page shows it for a player who has never played a Daily.
pub(super) fn daily_run(layout: &Layout, run: &DailyRun, is_own: bool) -> Option<Markup> {
    if !layout.modes.contains(&Mode::Daily.into()) || (run.days.is_empty() && !is_own) {
        return None;
    }
    let shown: Vec<_> =
        (0..DAYS_SHOWN).rev().map(|ago| Date::from_days(run.today.days().saturating_sub(ago))).collect();
    let played = shown.iter().filter(|&&day| run.has(day)).count();
    let summary = fill("profile.calendar", &[("played", &played.to_string()), ("days", &DAYS_SHOWN.to_string())]);
    let cells = shown.into_iter().map(|day| {
        view! { <span class=run.has(day).then_some("played") title=day.to_string()>{day.year_month_day().2}</span> }
    });
    let play = (is_own && !run.has(run.today)).then(|| {
        view! { <a class="button primary" href=link(&layout.play_route(Mode::Daily.into()))>{t("profile.play_today")}</a> }
    });
    let section = view! {
        <section class="module daily-run">
            <h2>{t("profile.daily_run")}</h2>
            <div class="runs">
                <dl>
                    <div><dt>{t("profile.current_run")}</dt><dd>{run.current()}</dd></div>
                    <div><dt>{t("profile.longest_run")}</dt><dd>{run.longest()}</dd></div>
                </dl>
                {play}
            </div>
            <div class="calendar" role="img" aria-label=summary>{cells.collect_view()}</div>
        </section>
    };
    Some(section.markup())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The current run and the longest, from a picture of days that ends today.
    fn runs(picture: &str) -> (usize, usize) {
        let days = (1..).zip(picture.chars()).filter(|&(_, mark)| mark == '#').map(|(day, _)| Date::from_days(day));
        let run = DailyRun { days: days.collect(), today: Date::from_days(picture.len() as u32) };
        (run.current(), run.longest())
    }

    #[test]
    fn a_run_is_broken_only_by_a_whole_day_without_a_game() {
        assert_eq!(runs("......."), (0, 0));
        assert_eq!(runs("###..##"), (2, 3));
        assert_eq!(runs("#..###."), (3, 3));
        assert_eq!(runs("#.###.."), (0, 3));
        assert_eq!(runs("#####.#"), (1, 5));
    }
}
