//! What the parts of the editor share.

use brickfall_engine::puzzle::{Draft, Effort, Report, Solution};
use leptos::prelude::*;

use crate::{
    board::Board,
    browser::{
        dom,
        reactive::{effect, set_if_changed},
        solver::SolverWorker,
    },
    model::{
        editor::{
            brush::Brush,
            history::History,
            import::Import,
            picture::{self, Picture},
        },
        learn::{exercise::Exercise, trainer, unsolved::Unsolved},
        puzzle_link,
    },
};

/// The fragment has this parameter while the draft is being played, so that Back leads to the editor.
const PLAY: &str = "play";

/// Where the solver is with the draft.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Search {
    #[default]
    Idle,
    Running,
    Stopped,
    Done(Solution),
    /// The key of why it could not run.
    Failed(&'static str),
}

#[derive(Clone, Copy)]
pub(super) struct Desk {
    pub history: RwSignal<History>,
    pub draft: Memo<Draft>,
    pub brush: RwSignal<Brush>,
    pub board: Board,
    pub rows: Memo<usize>,
    /// None until the address has been read.
    pub is_playing: RwSignal<Option<bool>>,
    /// The key of what is wrong with the address.
    pub bad_link: RwSignal<Option<&'static str>>,
    /// What was last pasted or linked to.
    pub import: RwSignal<Option<Import>>,
    pub search: RwSignal<Search>,
    pub effort: RwSignal<Effort>,
    /// The solution's pictures, and which of them the wall shows in place of the draft.
    pub pictures: Memo<Vec<Picture>>,
    pub step: RwSignal<Option<usize>>,
    solver: SolverWorker,
}

impl Desk {
    pub fn new() -> Self {
        let (history, search, step) = (RwSignal::new(History::default()), RwSignal::default(), RwSignal::new(None));
        let (is_playing, bad_link, import, effort) = Default::default();
        let draft = Memo::new(move |_| history.read().draft().clone());
        let pictures = Memo::new(move |_| solution(&draft.read(), &search.read()).unwrap_or_default());
        let shown = Memo::new(move |_| {
            let of_step = step.get().and_then(|step: usize| pictures.read().get(step).cloned());
            of_step.unwrap_or_else(|| Picture { start: draft.read().start.clone(), step: None })
        });
        let (rows, board) = (Memo::new(move |_| shown.read().rows()), Board::new(&picture::rules(20)));
        let mut drawn_rows = 20;
        // It reads one memo only: Leptos would miss a change of `shown` that it came upon while it checked `rows`.
        effect(move || {
            let shown = shown.get();
            if std::mem::replace(&mut drawn_rows, shown.rows()) != drawn_rows {
                board.reshape(&picture::rules(drawn_rows));
            }
            board.draw(&shown.frame());
        });
        let (brush, solver) = (RwSignal::new(Brush::GREY), solver(search, effort));
        Self {
            history,
            draft,
            brush,
            board,
            rows,
            is_playing,
            bad_link,
            import,
            search,
            effort,
            pictures,
            step,
            solver,
        }
    }

    /// One step of undo.
    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        self.update(|history| history.change(change));
    }

    pub fn update(self, update: impl FnOnce(&mut History)) {
        self.update_quietly(update);
        self.write_address();
    }

    /// Leaves the address alone, since browsers limit how often that may change.
    pub fn update_quietly(self, update: impl FnOnce(&mut History)) {
        let before = self.draft.get_untracked();
        self.history.update(update);
        if self.draft.get_untracked() != before {
            self.solver.stop();
            set_if_changed(self.search, Search::Idle);
            set_if_changed(self.step, None);
        }
    }

    pub fn write_address(self) {
        set_if_changed(self.bad_link, None);
        dom::replace_address(&puzzle_link::fragment(&self.draft.read_untracked()));
    }

    pub fn follow_address(self) {
        let fragment = window().location().hash().unwrap_or_default();
        // Anything else is the name of a place in the page.
        let read = fragment.contains(['=', '@', '%']).then(|| Import::read(&fragment));
        self.bad_link.set(read.as_ref().and_then(|read| read.as_ref().err().copied()));
        if let Some(Ok(import)) = read {
            let is_first = self.is_playing.get_untracked().is_none();
            self.update_quietly(|history| {
                history.change(|draft| import.open(0, draft));
                if is_first {
                    *history = History::new(history.draft().clone());
                }
            });
            self.import.set(Some(import));
        }
        let is_sound = self.bad_link.get_untracked().is_none() && self.draft.read_untracked().check().is_ok();
        let is_playing = is_sound && dom::fragment(PLAY).is_some();
        // The stage's hints come from the solver.
        if is_playing && !matches!(*self.search.read_untracked(), Search::Running | Search::Done(_)) {
            self.solve();
        }
        // Whoever comes back from playing has not asked to see the solution.
        self.step.set(None);
        set_if_changed(self.is_playing, Some(is_playing));
    }

    pub fn solve(self) {
        match puzzle_link::check(&self.draft.get_untracked()) {
            Ok(puzzle) => {
                self.effort.set(Effort::default());
                self.search.set(Search::Running);
                self.step.set(Some(0));
                self.solver.solve(&puzzle);
            }
            Err(key) => self.search.set(Search::Failed(key)),
        }
    }

    pub fn stop(self) {
        self.solver.stop();
        self.search.set(Search::Stopped);
    }

    pub fn play(self) {
        let draft = self.draft.get_untracked();
        match puzzle_link::check(&draft) {
            Ok(_) => _ = window().location().set_hash(&format!("{}&{PLAY}", puzzle_link::fragment(&draft))),
            Err(key) => self.search.set(Search::Failed(key)),
        }
    }

    pub fn edit(self) {
        _ = window().location().set_hash(&puzzle_link::fragment(&self.draft.read_untracked()));
    }

    pub fn exercise(self) -> Option<Exercise> {
        let (search, puzzle) = (self.search.get(), self.draft.read().check().ok()?);
        Some(match search {
            Search::Done(answer) => Exercise::answered(puzzle, &answer),
            Search::Failed(_) => Exercise::without_solution(puzzle, Unsolved::Failed),
            _ => Exercise::without_solution(puzzle, Unsolved::Solving),
        })
    }

    pub fn hear(self, report: trainer::Report) {
        if report == trainer::Report::Onward {
            self.edit();
        }
    }
}

fn solver(search: RwSignal<Search>, effort: RwSignal<Effort>) -> SolverWorker {
    SolverWorker::new(move |report| match report {
        Some(Report::Trying(so_far)) => effort.set(so_far),
        Some(Report::Done(solution)) => search.set(Search::Done(solution)),
        None => search.set(Search::Failed("stage.solver_failed")),
    })
}

fn solution(draft: &Draft, search: &Search) -> Option<Vec<Picture>> {
    let Search::Done(Solution::Found(steps)) = search else { return None };
    Picture::of_solution(&draft.check().ok()?, steps)
}
