//! The replay viewer.

use brickfall_engine::{Date, Mode};
use leptos::prelude::*;

use super::{
    Layout,
    html::{IntoMarkup, Markup},
    modes::mode_title,
    results,
};
use crate::{
    env::{env, fill, link, t},
    islands::extras::ReplayViewer,
    model::{
        play::report::{self, Tally},
        route::Route,
        text::format,
        variant::Variant,
    },
    widgets::report::ReportModule,
};

#[derive(Clone, Default)]
pub struct Replay {
    /// The path of the `.brickfall` file below the site's root. Without one, the viewer opens a
    /// file of the visitor's or the link's fragment.
    pub file: Option<String>,
    /// Who played it.
    pub player: Option<String>,
    /// The stored game that the page is for.
    pub game: Option<Played>,
    /// The stored match that it is for, in place of a game.
    pub duel: Option<Duel>,
    /// The game's figures, unless the replay is hidden.
    pub tally: Option<Tally>,
    /// Set in place of a file for a replay that the reader may not see yet.
    pub opens: Option<Opening>,
}

/// What a leaderboard says of a game, and so may be told even while its replay is hidden.
#[derive(Clone)]
pub struct Played {
    pub mode: Variant,
    pub date: Date,
    /// The score, or the milliseconds of a race. A race that was not finished has none.
    pub value: Option<u64>,
    pub lines: u32,
}

#[derive(Clone)]
pub struct Duel {
    pub date: Date,
    /// By seat. A player who has been deleted or banned has none.
    pub names: [Option<String>; 2],
    pub wins: [u8; 2],
}

/// When a hidden replay opens.
#[derive(Clone)]
pub struct Opening {
    pub date: Date,
    /// The full hour of that day, in UTC.
    pub hour: u64,
    /// Rounded up.
    pub hours_left: u64,
    /// The id of the game's event, whose host may still move the moment.
    pub event: Option<String>,
}

/// Player, mode and result, which is all that some chats show of a link.
pub(super) fn title(replay: &Replay) -> String {
    if let Some(Duel { names, wins, .. }) = &replay.duel {
        let [first, second] = names.clone().map(|name| name.unwrap_or_else(|| t("ladder.nobody")));
        return format!("{first} {} {second}", results::rounds(*wins));
    }
    let Some(&Played { mode, value, .. }) = replay.game.as_ref() else { return t("page.replay") };
    let result = match value.map(|value| results::figure(mode, value)) {
        Some(time) if results::is_race(mode) => time,
        Some(score) => fill("link_preview.points", &[("score", &score)]),
        None => t("profile.unfinished"),
    };
    replay.player.iter().cloned().chain([mode_title(mode), result]).collect::<Vec<_>>().join(" · ")
}

pub(super) fn description(replay: &Replay) -> Option<String> {
    if let Some(duel) = &replay.duel {
        return Some(fill("link_preview.duel", &[("date", &duel.date.to_string())]));
    }
    let game = replay.game.as_ref()?;
    let key = match &replay.opens {
        Some(Opening { event: Some(_), .. }) => "hidden_replay.in_event",
        Some(_) => "link_preview.hidden",
        None => "link_preview.open",
    };
    Some(fill(key, &[("date", &game.date.to_string()), ("lines", &format::number(game.lines.into()))]))
}

pub(super) fn main(layout: &Layout, replay: &Replay) -> Markup {
    match replay.opens.clone() {
        Some(Opening { event: Some(event), .. }) => return hidden_in_event(event),
        Some(opening) => return hidden(layout, opening),
        None => {}
    }
    // Two named modes may have the same options, and the viewer takes the first that fits.
    let mut modes = layout.modes.clone();
    modes.sort_by_key(|mode| replay.game.as_ref().is_none_or(|game| game.mode != *mode));
    let modes = modes.iter().map(|mode| mode.id().to_owned()).collect();
    view! {
        <main id="main" class="viewer-page" data-entry="extras">
            <h1 class="visually-hidden">{title(replay)}</h1>
            <noscript>{t("viewer.needs_script")}</noscript>
            <ReplayViewer file=replay.file.clone() player=replay.player.clone() modes />
            {figures(replay)}
        </main>
    }
    .markup()
}

fn figures(replay: &Replay) -> Option<Markup> {
    let rows = report::rows(&replay.game.as_ref()?.mode.into(), replay.tally.as_ref()?, None, &env().text);
    Some(view! { <ReportModule rows class="stored-figures" /> }.markup())
}

fn hidden_in_event(event: String) -> Markup {
    view! {
        <main id="main" class="page">
            <h1>{t("hidden_replay.title")}</h1>
            <p>{t("hidden_replay.in_event")}</p>
            <p><a class="button primary" href=link(&Route::Standings(event))>{t("event.standings")}</a></p>
        </main>
    }
    .markup()
}

fn hidden(layout: &Layout, Opening { date, hour, hours_left, .. }: Opening) -> Markup {
    let when = [("date", &*date.to_string()), ("time", &format!("{hour:02}:00")), ("hours", &hours_left.to_string())];
    let play = layout.modes.contains(&Mode::Daily.into()).then(|| {
        let label = fill("board.play", &[("mode", &mode_title(Mode::Daily.into()))]);
        view! { <p><a class="button primary" href=link(&layout.play_route(Mode::Daily.into()))>{label}</a></p> }
    });
    view! {
        <main id="main" class="page">
            <h1>{t("hidden_replay.title")}</h1>
            <p>{t("hidden_replay.why")}</p>
            <p>{fill("hidden_replay.opens", &when)}</p>
            {play}
        </main>
    }
    .markup()
}
