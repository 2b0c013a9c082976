//! `/play/`: a card for each thing that there is to do on a site.

use brickfall_engine::Goal;
use leptos::prelude::*;

use super::{
    Layout, Page, Target,
    html::{IntoMarkup, Markup},
    modes::mode_title,
    pictures,
};
use crate::{
    board::sample,
    env::{fill, link, t},
    islands::play::Best,
    model::{
        env::Host,
        learn::puzzles,
        route::{Period, Route},
        variant::Variant,
    },
};

/// The page of the built-in site and of a new folder that explains the game.
const GUIDE: &str = "how-to-play";

struct Card {
    href: String,
    picture: &'static str,
    title: String,
    line: String,
    /// The mode whose best it shows.
    best_of: Option<Variant>,
}

pub(super) fn title() -> String {
    t("cards.title")
}

pub(super) fn main(layout: &Layout, page: &Page) -> Markup {
    let against = live(layout).into_iter().chain(events(page)).chain(versus(layout, page)).collect();
    let groups = [("solo", solo(layout)), ("versus", against), ("learn", learn(layout, page))];
    let group = |(name, cards): (&str, Vec<Card>)| {
        let cards = cards.into_iter().map(Card::view).collect_view();
        view! { <section><h2>{t(&format!("cards.{name}"))}</h2> <ul>{cards}</ul></section> }.markup()
    };
    view! {
        <main id="main" class="cards-page">
            <h1 class="visually-hidden">{title()}</h1>
            {groups.into_iter().filter(|(_, cards)| !cards.is_empty()).map(group).collect_view()}
        </main>
    }
    .markup()
}

fn solo(layout: &Layout) -> Vec<Card> {
    let card = |&mode: &Variant| Card {
        href: link(&layout.play_route(mode)),
        picture: pictures::of_mode(mode.likeness()),
        title: mode_title(mode),
        line: if mode.is_named() {
            without_full_stop(&t(&format!("mode.{}.goal", mode.name()))).to_owned()
        } else {
            t(&format!("cards.line_{}", mode.name()))
        },
        best_of: mode.ranking().map(|_| mode),
    };
    layout.modes.iter().map(card).collect()
}

fn live(layout: &Layout) -> Vec<Card> {
    let cards = [("rooms", pictures::ROOMS, Route::Rooms), ("quick", pictures::QUICK, Route::Quick)];
    let offered = cards.into_iter().filter(|_| layout.is_live);
    offered.map(|(name, picture, route)| Card::named(name, picture, link(&route))).collect()
}

fn events(page: &Page) -> Option<Card> {
    (page.host == Host::Server).then(|| Card::named("events", pictures::EVENTS, link(&Route::Events)))
}

/// A goal is a sentence, and a card's line is a phrase.
fn without_full_stop(goal: &str) -> &str {
    goal.strip_suffix(['.', '。']).filter(|rest| !rest.contains(['.', '。'])).unwrap_or(goal)
}

fn versus(layout: &Layout, page: &Page) -> Vec<Card> {
    let (title, line) = (t("versus.card_title"), t("versus.card_line"));
    let bots = Card { href: link(&Route::Versus), picture: pictures::BOTS, title, line, best_of: None };
    let Some(&mode) = layout.modes.iter().find(|mode| mode.options().race) else { return vec![bots] };
    // Without a server, another player's game comes as a file or a link.
    let rivals = if page.host == Host::Server { Route::Scores(mode, Period::All) } else { Route::Viewer };
    let own_best = link(&layout.play_route(mode)) + "#rival";
    let line = fill("cards.line_own_best", &[("mode", &mode_title(mode))]);
    vec![
        bots,
        Card { line, best_of: Some(mode), ..Card::named("own_best", pictures::OWN_BEST, own_best) },
        Card::named("rival", pictures::RIVAL, link(&rivals)),
    ]
}

fn learn(layout: &Layout, page: &Page) -> Vec<Card> {
    let guide = Route::Article(GUIDE.to_owned());
    let has_guide = layout.edition(&page.address).navigation.iter().any(|own| own.target == Target::Page(guide.path()));
    let zen = layout.modes.iter().copied().find(|mode| mode.options().goal == Goal::Zen);
    let in_game = |mode, fragment: &str| link(&layout.play_route(mode)) + fragment;
    let table = [
        ("lessons", pictures::LESSONS, Some(link(&Route::Lessons))),
        ("puzzles", pictures::PUZZLES, Some(link(&Route::Puzzles))),
        ("daily_puzzle", pictures::DAILY_PUZZLE, Some(link(&Route::Puzzles) + &puzzles::fragment(puzzles::DAILY))),
        ("guide", pictures::GUIDE, has_guide.then(|| link(&guide))),
        ("review", pictures::REVIEW, Some(link(&Route::Viewer))),
        ("drill", pictures::DRILL, Some(in_game(zen.unwrap_or(layout.modes[0]), "#settings-finesse"))),
        ("boards", pictures::BOARDS, Some(link(&Route::Editor))),
    ];
    table.into_iter().filter_map(|(name, picture, href)| Some(Card::named(name, picture, href?))).collect()
}

impl Card {
    /// Its words are `title_NAME` and `line_NAME`, under `[cards]`.
    fn named(name: &str, picture: &'static str, href: String) -> Self {
        let [title, line] = ["title", "line"].map(|part| t(&format!("cards.{part}_{name}")));
        Self { href, picture, title, line, best_of: None }
    }

    fn view(self) -> Markup {
        view! {
            <li>
                <a class="card" href=self.href>
                    {sample(self.picture)}
                    <div>
                        <h3>{self.title}</h3>
                        <p>{self.line}</p>
                        {self.best_of.map(|mode| view! { <Best mode=mode.id().to_owned() /> })}
                    </div>
                </a>
            </li>
        }
        .markup()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_single_sentence_loses_its_stop() {
        let lines = ["Dig.", "挖。", "Dig...", "Dig. Fast."].map(without_full_stop);
        assert_eq!(lines, ["Dig", "挖", "Dig...", "Dig. Fast."]);
    }
}
