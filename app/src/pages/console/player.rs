//! One player: their name, their ban, and their games and matches.

use leptos::prelude::*;

use super::parts::{self, Person, button, href};
use crate::{
    env::{fill, link, t},
    model::{console::Screen, route::Route, variant::Variant},
    pages::{
        html::{IntoMarkup, Markup},
        modes::mode_title,
        results,
    },
};

pub struct PlayerSheet {
    pub player: Person,
    /// What the form holds: a name, and whether to lock it.
    pub typed: (String, bool),
    /// The latest first.
    pub games: Vec<GameRow>,
    pub matches: Vec<MatchRow>,
}

pub struct GameRow {
    pub id: String,
    pub mode: Variant,
    /// The title of the event that it was played in.
    pub event: Option<String>,
    /// A race that was not finished has none.
    pub value: Option<u64>,
    pub played: i64,
}

pub struct MatchRow {
    pub id: String,
    pub rival: Option<String>,
    pub rounds: [u8; 2],
    pub played: i64,
}

pub(super) fn sheet(sheet: &PlayerSheet) -> Markup {
    let question = |id: &str| format!("{}?from={}", href(Screen::RemoveScore, id), sheet.player.id);
    let remove = |id: &str| vec![button("button danger", question(id), "console.remove")];
    let games = sheet.games.iter().map(|game| game.row(remove(&game.id)));
    let matches: Vec<_> = sheet.matches.iter().map(|played| played.row(remove(&played.id))).collect();
    view! {
        <div class="pair">{name_form(sheet)} {ban(&sheet.player)}</div>
        {parts::section(t("console.games"), parts::rows(games.collect(), "console.no_games"))}
        {(!matches.is_empty()).then(|| parts::section(t("board.matches"), parts::rows(matches, "console.no_games")))}
    }
    .markup()
}

fn name_form(PlayerSheet { player, typed: (name, locks), .. }: &PlayerSheet) -> Markup {
    let unlock = player.is_locked.then(|| {
        view! { <button formaction=href(Screen::UnlockName, &player.id) formnovalidate>{t("console.unlock")}</button> }
    });
    view! {
        <form class="module naming" method="post" action=href(Screen::Player, &player.id)>
            <h2><label for="name">{t("console.name")}</label></h2>
            <div class="field"><input id="name" name="name" required autocomplete="off" value=name.clone() /></div>
            <label class="tick"><input type="checkbox" name="lock" checked=*locks /> {t("console.lock")}</label>
            <div class="acts"><button class="primary">{t("console.save_name")}</button> {unlock}</div>
        </form>
    }
    .markup()
}

fn ban(player: &Person) -> Markup {
    let (advice, act) = if player.is_banned {
        ("console.banned_advice", Some(parts::act(href(Screen::Unban, &player.id), "console.unban", ("ban", "lifted"))))
    } else if player.is_host {
        ("console.host_advice", None)
    } else {
        ("console.ban_advice", Some(button("button danger", href(Screen::Ban, &player.id), "console.ban")))
    };
    let is_listed = player.name.is_some() && !player.is_banned;
    let profile = is_listed.then(|| button("button", link(&Route::Player(player.id.clone())), "console.profile"));
    parts::section(t("console.standing"), view! { <p>{t(advice)}</p> <div class="acts">{profile} {act}</div> }.markup())
}

impl GameRow {
    pub(super) fn row(&self, acts: Vec<Markup>) -> Markup {
        let title = self.event.iter().cloned().chain([mode_title(self.mode)]).collect::<Vec<_>>().join(" · ");
        let result = self.value.map_or_else(|| t("profile.unfinished"), |value| results::figure(self.mode, value));
        replay_row(&self.id, title, result, self.played, acts)
    }
}

impl MatchRow {
    pub(super) fn row(&self, acts: Vec<Markup>) -> Markup {
        let rival = self.rival.clone().unwrap_or_else(|| t("console.former"));
        replay_row(
            &self.id,
            fill("console.against", &[("name", &rival)]),
            results::rounds(self.rounds),
            self.played,
            acts,
        )
    }
}

fn replay_row(id: &str, title: String, result: String, played: i64, acts: Vec<Markup>) -> Markup {
    let name = view! { <a href=link(&Route::Replay(id.to_owned()))><bdi>{title}</bdi></a> };
    parts::row(name.markup(), view! { <b>{result}</b> {parts::time(played)} }.markup(), acts)
}
