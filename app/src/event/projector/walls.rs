//! The leading games, as they are played.

use brickfall_engine::{Frame, Mode, Ranking, Rules};
use leptos::prelude::*;

use crate::{
    board::{Board, Wall, shape_classes},
    browser::{
        clock::{self, Alarm},
        http,
        reactive::{effect, on_mount, set_if_changed, spawn},
    },
    env::fill,
    event::watch::Watch,
    model::{
        event::Phase,
        projector::{
            stage::{SLOTS, Stage},
            walls::{Still, Walls},
        },
        text::format,
        variant::Variant,
    },
};

/// In milliseconds: between two requests, between two requests while nobody plays, and between two drawings.
const OFTEN: u64 = 300;
const SELDOM: u64 = 1000;
const FRAME: u64 = 40;

/// The name of a slot's player, and their game.
type Slot = RwSignal<Option<(String, Still)>>;

#[derive(Clone, Copy)]
struct Show {
    watch: Watch,
    is_on: Memo<bool>,
    /// With the tick up to which it has played.
    stage: StoredValue<(Stage, u64)>,
    slots: [Slot; SLOTS],
    /// Until the first game, the QR code takes the walls' space.
    has_begun: RwSignal<bool>,
    poll: Alarm,
    frame: Alarm,
}

#[component]
pub(super) fn LiveWalls(watch: Watch) -> impl IntoView {
    let mode = watch.view.read_untracked().event.variant().unwrap_or(Mode::Classic.into());
    let is_on = Memo::new(move |_| {
        let event = &watch.view.read().event;
        event.live_walls && !event.format.is_knock_out() && event.phase(watch.now.get()) != Phase::Coming
    });
    let (slots, has_begun) = (std::array::from_fn(|_| RwSignal::new(None)), RwSignal::new(false));
    let (stage, poll, frame) = (StoredValue::default(), Alarm::default(), Alarm::default());
    let show = Show { watch, is_on, stage, slots, has_begun, poll, frame };
    on_mount(move || {
        poll.on_ring(move || show.ask());
        frame.on_ring(move || show.play());
        effect(move || poll.set(is_on.get().then(clock::tick)));
    });
    view! {
        <div class="walls" hidden=move || !(is_on.get() && has_begun.get())>
            {slots.into_iter().map(|shown| view! { <Game mode shown /> }).collect_view()}
        </div>
    }
    .into_any()
}

impl Show {
    fn ask(self) {
        let path = format!("events/{}/walls", self.watch.id());
        spawn(async move {
            // Without an answer the games are not known, and a frozen wall would pass for a live one.
            let walls = http::get::<Walls>(&path).await.unwrap_or_default().walls;
            let Some(is_on) = self.is_on.try_get_untracked() else { return };
            self.poll.set(is_on.then(|| clock::tick() + if walls.is_empty() { SELDOM } else { OFTEN }));
            set_if_changed(self.has_begun, self.has_begun.get_untracked() || !walls.is_empty());
            self.play();
            self.stage.write_value().0.take(walls);
            self.play();
        });
    }

    fn play(self) {
        let (now, mut kept) = (clock::tick(), self.stage.write_value());
        let (stage, played) = &mut *kept;
        stage.pass((now - std::mem::replace(played, now)) as u32);
        for (index, slot) in self.slots.into_iter().enumerate() {
            set_if_changed(slot, stage.shown(index).map(|(name, still)| (name.to_owned(), still.clone())));
        }
        self.frame.set(stage.is_moving().then_some(now + FRAME));
    }
}

#[component]
fn Game(mode: Variant, shown: Slot) -> impl IntoView {
    let rules = Rules::from(mode);
    let board = Board::new(&rules);
    effect(move || {
        let mut frame = Frame::empty(&rules);
        shown.read().iter().for_each(|(_, still)| still.paint(&mut frame));
        board.draw_move(&frame);
    });
    let name = Memo::new(move |_| shown.read().as_ref().map(|(name, _)| name.clone()).unwrap_or_default());
    let figure = Memo::new(move |_| shown.read().as_ref().map(|(_, still)| progress(mode, still)).unwrap_or_default());
    view! {
        <figure class=shape_classes(&rules)>
            <Wall board />
            <figcaption><bdi>{name}</bdi> <span>{figure}</span></figcaption>
        </figure>
    }
}

/// What the game leads by.
fn progress(mode: Variant, still: &Still) -> String {
    match (mode.ranking(), mode.options().goal.count().map(u32::from), still.left) {
        (Some(Ranking::Time), Some(goal), Some(left)) => {
            fill("projector.progress", &[("done", &goal.saturating_sub(left).to_string()), ("goal", &goal.to_string())])
        }
        _ => format::number(still.score),
    }
}
