//! A draft with undo and redo.

use brickfall_engine::puzzle::Draft;

#[derive(Clone, Debug, Default)]
pub struct History {
    draft: Draft,
    past: Vec<Draft>,
    future: Vec<Draft>,
    /// The last change has a step of undo, which [`Self::go_on`] adds to.
    has_step: bool,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        Self { draft, ..Self::default() }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// One step of undo, unless it changes nothing.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        self.has_step = false;
        self.go_on(change);
    }

    /// More of the last change, as a stroke's further cells are.
    pub fn go_on(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if before != self.draft && !std::mem::replace(&mut self.has_step, true) {
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.has_step = false;
        self.future.extend(self.past.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }

    pub fn redo(&mut self) {
        self.has_step = false;
        self.past.extend(self.future.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }
}
