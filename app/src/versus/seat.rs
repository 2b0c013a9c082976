//! One seat of a match: its name, its wall with the meter, and its pace.

use brickfall_engine::{
    Brick, Event, Frame, Game, Mode, Rules,
    replay::{Recorder, Stats},
    versus::Totals,
};
use leptos::prelude::*;

use crate::{
    board::{self, Board, Hold, Meter, Next, Wall},
    browser::reactive::set_if_changed,
    env::{env, t},
    model::play::{
        announce::{self, Announcer},
        versus::plate::{self, Plate},
        waiting::Waiting,
    },
    play::{FigureRow, Figures},
    widgets::{caption::Caption, paragraph::Paragraph},
};

pub fn rules() -> Rules {
    Mode::Versus.into()
}

/// With more figures than this beside the attack, most are set small.
const FIGURES_IN_FULL: usize = 5;

/// The classes of the `.game` around the large seat.
pub fn game_classes(figures: Figures, has_game: bool, in_danger: bool) -> String {
    let flags =
        [(" has-game", has_game), (" has-many-figures", figures.count() > FIGURES_IN_FULL), (" in-danger", in_danger)];
    let classes = format!("game has-half-turn {}", board::shape_classes(&rules()));
    flags.into_iter().filter(|&(_, on)| on).fold(classes, |classes, (flag, _)| classes + flag)
}

/// The handle through which a seat is drawn.
#[derive(Clone, Copy)]
pub struct Seat {
    pub board: Board,
    pub plate: RwSignal<Plate>,
    /// The words for a clear.
    pub announcement: Caption,
    sent: Caption,
    cancelled: Caption,
    waiting: RwSignal<Waiting>,
    totals: RwSignal<Totals>,
    drawn_brick: StoredValue<Option<Brick>>,
}

impl Default for Seat {
    fn default() -> Self {
        Self {
            board: Board::new(&rules()),
            plate: RwSignal::default(),
            announcement: Caption::default(),
            sent: Caption::default(),
            cancelled: Caption::default(),
            waiting: RwSignal::default(),
            totals: RwSignal::default(),
            drawn_brick: StoredValue::new(None),
        }
    }
}

impl Seat {
    /// Draws everything. Without a game the wall is empty.
    pub fn show(self, recorder: Option<&Recorder>, ghost: bool) {
        let game = recorder.map(Recorder::game);
        self.board.draw(&game.map_or_else(|| Frame::empty(&rules()), |game| Frame::of(game, ghost)));
        self.drawn_brick.set_value(game.and_then(Game::falling));
        set_if_changed(self.waiting, game.map(Waiting::of).unwrap_or_default());
        set_if_changed(self.totals, recorder.map(Totals::of).unwrap_or_default());
    }

    /// Draws the falling brick, if it has moved.
    pub fn show_move(self, game: &Game, ghost: bool) {
        if self.drawn_brick.get_value() != game.falling() {
            self.board.draw_move(&Frame::of(game, ghost));
            self.drawn_brick.set_value(game.falling());
        }
    }

    /// Shows what has just happened. `stats` are the seat's after that.
    pub fn play(self, events: &[Event], stats: &Stats) {
        events.iter().for_each(|&event| self.board.play(event));
        let words = Announcer { stats, pace: None, text: &env().text }.words(events, false);
        if !words.is_empty() {
            self.announcement.show(words, announce::highest_grade(events));
        }
        for lock in events.iter().filter_map(Event::lock) {
            if lock.exchange.sent > 0 {
                self.sent.show(format!("+{}", lock.exchange.sent), announce::grade(lock.clear));
            }
            if lock.exchange.cancelled > 0 {
                self.cancelled.show(format!("−{}", lock.exchange.cancelled), 0);
            }
        }
    }
}

/// The name, its detail, and a mark for each round that it takes to win.
#[component]
pub fn Nameplate(seat: Seat) -> impl IntoView {
    let plate = seat.plate;
    let marks = move || {
        let Plate { wins, first_to, .. } = *plate.read();
        (0..first_to).map(|round| view! { <i class:won={round < wins}></i> }).collect_view()
    };
    view! {
        <p class="plate">
            <b>{move || plate.read().name.clone()}</b>
            " "
            <span class="long">{move || plate.read().detail.clone()}</span>
            <span class="short">{move || plate.read().short_detail.clone()}</span>
            <span class="wins" aria-hidden="true">{marks}</span>
        </p>
    }
}

/// The wall, its meter, and what is written over them, which its `children` are too.
#[component]
pub fn Field(seat: Seat, #[prop(optional_no_strip)] children: Option<Children>) -> impl IntoView {
    let fate = Memo::new(move |_| seat.plate.read().fate);
    let stamp = Memo::new(move |_| seat.plate.read().stamp.clone());
    view! {
        <div class="field" data-fate=move || fate.get().name()>
            <Meter waiting=seat.waiting />
            <Wall board=seat.board />
            {seat.cancelled.view("exchange cancelled")}
            {seat.sent.view("exchange sent")}
            <Paragraph class="stamp" text=stamp />
            {children.map(|children| children())}
        </div>
    }
}

#[component]
pub fn AttackFigure(seat: Seat) -> impl IntoView {
    let value = Memo::new(move |_| plate::attack_a_minute(seat.totals.get()));
    view! { <FigureRow name="attack" heading=t("versus.figure_attack") hidden=false value /> }
}

/// The style sheet leaves out the trays and the figures where there is no room for them. The `children` lie over the wall.
#[component]
pub fn Rival(seat: Seat, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (board, pace) = (seat.board, Memo::new(move |_| plate::bricks_a_second(seat.totals.get())));
    view! {
        <div class=format!("rival {}", board::shape_classes(&rules()))>
            <Nameplate seat />
            <div class="panel">
                <Field seat children />
                <Hold board />
                <Next board />
                <dl class="figures">
                    <AttackFigure seat />
                    <FigureRow name="pps" heading=t("game.figure_pps") hidden=false value=pace />
                </dl>
                {seat.announcement.view("announcement")}
            </div>
        </div>
    }
}
