//! What can be pasted into the editor, or stand in its address: a fumen, or a link to a puzzle.

use brickfall_engine::{
    fumen::{self, FumenError, Page},
    puzzle::{Draft, Puzzle},
};

use crate::model::puzzle_link::{self, PUZZLE};

#[derive(Clone, Debug, PartialEq)]
pub enum Import {
    Puzzle(Draft),
    Fumen(Vec<Page>),
}

impl Import {
    /// What is wrong with `text` comes as the key of its message.
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let mut parameters = text.split(['#', '&']).map(str::trim);
        if let Some(draft) = parameters.find_map(|part| part.strip_prefix(PUZZLE)?.strip_prefix('=')) {
            return puzzle_link::draft(draft).map(Self::Puzzle);
        }
        fumen::decode(text).map(Self::Fumen).map_err(|error| match error {
            FumenError::NotAFumen => "boards.foreign",
            FumenError::Version => "boards.version",
            _ => "boards.damaged",
        })
    }

    pub fn pages(&self) -> &[Page] {
        if let Self::Fumen(pages) = self { pages } else { &[] }
    }

    /// Whether a page has more bricks than [`Self::open`] takes.
    pub fn is_cut(&self, page: usize) -> bool {
        self.pages().get(page).is_some_and(|page| page.to_start().queue.len() > Puzzle::LONGEST_QUEUE)
    }

    /// Puts it in `draft`, which keeps what a fumen lacks: the goal, and perhaps the bricks.
    pub fn open(&self, page: usize, draft: &mut Draft) {
        if let Self::Puzzle(whole) = self {
            draft.clone_from(whole);
        } else if let Some(mut start) = self.pages().get(page).map(Page::to_start) {
            start.queue.truncate(Puzzle::LONGEST_QUEUE);
            if start.queue.is_empty() && start.hold.is_none() {
                draft.start.blocks = start.blocks;
            } else {
                draft.start = start;
            }
        }
    }
}
