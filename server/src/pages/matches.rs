//! Loading what a profile shows of quick matches.

use brickfall_app::pages::matches::{Career, Matches, PastMatch};
use brickfall_engine::Date;

use crate::{
    clock,
    http::Problem,
    store::{Side, Store},
};

pub(super) async fn load(store: &Store, player: &str, page: usize) -> Result<Matches, Problem> {
    let now = clock::now();
    let kept: Vec<_> = store.matches_of(player).await?.into_iter().map(past).collect();
    let career = match store.career(player).await? {
        Some(career) => Some(Career {
            rating: career.skill.at(now).rating(),
            rank: store.ladder_rank(player, now).await?,
            matches: career.matches,
            wins: career.wins,
            history: history(store.rating_days(player).await?, &kept),
        }),
        None => None,
    };
    Ok(Matches { career, kept, page })
}

fn past(Side { id, played, seat, rival, has_won, rounds, was_left, change, has_file, .. }: Side) -> PastMatch {
    PastMatch {
        date: clock::date_at(played),
        seat,
        rival,
        has_won,
        rounds,
        was_left,
        change,
        replay: has_file.then_some(id),
    }
}

/// The rating around each match that is kept, and before those at the end of each day.
fn history(mut days: Vec<(Date, i32)>, kept: &[PastMatch]) -> Vec<(Date, i32)> {
    let mut rated = kept.iter().rev().filter_map(|past| Some((past.date, past.change?))).peekable();
    if let Some(&(first_day, (old, _))) = rated.peek() {
        days.retain(|&(day, _)| day < first_day);
        if days.last().is_none_or(|&(_, rating)| rating != old.value) {
            days.push((first_day, old.value));
        }
    }
    days.extend(rated.map(|(day, (_, new))| (day, new.value)));
    days
}
