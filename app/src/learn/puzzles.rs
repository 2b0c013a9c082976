//! The puzzle page: one puzzle after another from the set, the day's, or one from a link.

use brickfall_engine::{
    Date,
    puzzle::{self, Puzzle},
};
use leptos::{ev, prelude::*};

use super::{
    Stage, address,
    keys::StageKeys,
    puzzle_panels::{Brief, Standing, Themes},
};
use crate::{
    browser::{
        clock, dom, http,
        listener::on_window,
        reactive::{effect, on_mount, set_if_changed, spawn},
        solver::SolverWorker,
        storage::{self, store},
    },
    env::{env, t},
    model::{
        learn::{
            exercise::Exercise,
            puzzles::{self, DAILY, Entry, MIXED, PuzzleSet, THEME, THEMES},
            record::{PUZZLES, Record},
            trainer::Report,
            unsolved::Unsolved,
        },
        puzzle_link::{self, PUZZLE, SET_FILE},
    },
};

/// The puzzle on the stage.
#[derive(Clone, PartialEq)]
pub(super) struct Shown {
    pub exercise: Exercise,
    /// Its id and its rating, if it is one of the set.
    pub graded: Option<(u32, u16)>,
    /// The day whose puzzle it is.
    pub day: Option<Date>,
}

#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// None until it has loaded, or failed to.
    pub set: RwSignal<Option<PuzzleSet>>,
    pub theme: RwSignal<&'static str>,
    pub shown: RwSignal<Option<Shown>>,
    pub record: RwSignal<Record>,
    pub today: RwSignal<Option<Date>>,
    /// What the puzzle at hand has done to the rating.
    pub change: RwSignal<Option<i32>>,
    /// The key of what has gone wrong.
    pub mistake: RwSignal<Option<&'static str>>,
    seen: StoredValue<Vec<u32>>,
}

#[component]
pub fn Puzzles() -> impl IntoView {
    let (set, shown, record, today, change, mistake, seen) = Default::default();
    let visit = Visit { set, theme: RwSignal::new(MIXED), shown, record, today, change, mistake, seen };
    on_mount(move || visit.load());
    solve_linked(visit.shown);
    address::follow(move || visit.open());
    storage::watch(PUZZLES, move |_| _ = visit.refresh());
    on_window(ev::focus, move |_| _ = visit.refresh());

    let exercise = Memo::new(move |_| visit.shown.read().as_ref().map(|shown| shown.exercise.clone()));
    view! {
        <div class="task is-puzzle">
            <div class="first-screen">
                <Brief visit />
                <div class="holder">
                    <Stage exercise on_report=move |report: Report| visit.hear(report) onward=t("puzzles.next") />
                </div>
            </div>
            <aside><Themes visit /></aside>
            <aside class="more"><Standing visit /> <StageKeys /></aside>
        </div>
    }
    .into_any()
}

impl Visit {
    pub fn streak(self) -> u32 {
        self.today.get().map_or(0, |today| self.record.read().streak(today))
    }

    fn load(self) {
        spawn(async move {
            let path = format!("{}{SET_FILE}", env().assets.strip_prefix(&env().root).unwrap_or_default());
            let text = http::bytes(&path).await.and_then(|bytes| String::from_utf8(bytes).ok());
            self.set.set(Some(text.and_then(|text| PuzzleSet::read(&text)).unwrap_or_default()));
            self.open();
        });
    }

    /// Takes in what other tabs have done, and the date.
    fn refresh(self) -> Date {
        let today = Date::from_unix_millis(clock::unix());
        set_if_changed(self.record, store().puzzle_record());
        set_if_changed(self.today, Some(today));
        today
    }

    /// Shows what the address asks for.
    fn open(self) {
        let (today, theme) = (self.refresh(), dom::fragment(THEME));
        self.theme.set(THEMES.into_iter().find(|&known| Some(known) == theme.as_deref()).unwrap_or(MIXED));
        let set = self.set.read_untracked();
        let Some(set) = set.as_ref() else { return };
        match dom::fragment(PUZZLE).map(|text| puzzle_link::puzzle(&text)) {
            Some(Ok(puzzle)) => self.show(Some(set.find(&puzzle).map_or_else(|| linked(puzzle), graded))),
            Some(Err(mistake)) => {
                self.go_on();
                self.mistake.set(Some(mistake));
            }
            None if self.theme.get_untracked() == DAILY => {
                self.show(set.daily(today).map(|entry| Shown { day: Some(today), ..graded(entry) }));
            }
            None => self.go_on(),
        }
    }

    /// Shows the next puzzle of the theme, and puts it in the address, for a reload or a friend.
    pub fn go_on(self) {
        let theme = Some(self.theme.get_untracked()).filter(|&theme| theme != DAILY).unwrap_or(MIXED);
        self.theme.set(theme);
        let (set, record) = (self.set.read_untracked(), self.record.get_untracked());
        let Some(set) = set.as_ref() else { return };
        let next = set.next(theme, &record, &self.seen.get_value());
        if let Some(Entry { graded, .. }) = next {
            dom::replace_address(&format!("{}&{PUZZLE}={}", puzzles::fragment(theme), graded.puzzle.to_draft()));
        }
        self.show(next.map(graded));
    }

    fn show(self, shown: Option<Shown>) {
        self.seen.write_value().extend(shown.as_ref().and_then(|shown| shown.graded).map(|(id, _)| id));
        self.mistake.set(shown.is_none().then_some("puzzles.not_loaded"));
        self.change.set(None);
        self.shown.set(shown);
    }

    fn hear(self, report: Report) {
        if report == Report::Onward {
            return self.go_on();
        }
        let Some(Shown { graded: Some((id, rating)), day, .. }) = self.shown.get_untracked() else { return };
        let is_solved = report == Report::Solved;
        let change = store().change_puzzle_record(|record| {
            day.into_iter().filter(|_| is_solved).for_each(|day| record.solve_daily(day));
            record.rate(id, rating, is_solved)
        });
        self.change.set(change.or(self.change.get_untracked()));
        self.refresh();
    }
}

fn graded(Entry { id, graded }: &Entry) -> Shown {
    let exercise = Exercise::new(graded.puzzle.clone(), &graded.solution);
    Shown { exercise, graded: Some((*id, graded.rating)), day: None }
}

fn linked(puzzle: Puzzle) -> Shown {
    Shown { exercise: Exercise::without_solution(puzzle, Unsolved::Solving), graded: None, day: None }
}

/// A puzzle from a link comes without the solution that its hints need.
fn solve_linked(shown: RwSignal<Option<Shown>>) {
    let wanted = Memo::new(move |_| {
        let shown = shown.read();
        let exercise = &shown.as_ref()?.exercise;
        (exercise.unsolved == Some(Unsolved::Solving)).then(|| exercise.puzzle.clone())
    });
    let solver = SolverWorker::new(move |report| {
        let Some(puzzle) = wanted.get_untracked() else { return };
        let exercise = match report {
            Some(puzzle::Report::Trying(_)) => return,
            Some(puzzle::Report::Done(answer)) => Exercise::answered(puzzle, &answer),
            None => Exercise::without_solution(puzzle, Unsolved::Failed),
        };
        shown.set(Some(Shown { exercise, graded: None, day: None }));
    });
    effect(move || match wanted.get() {
        Some(puzzle) => solver.solve(&puzzle),
        None => solver.stop(),
    });
}
