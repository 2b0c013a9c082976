//! What the editor's wall shows: the draft, or a step of its solution.

use brickfall_engine::{
    Cell, Frame, Handling, Options, RuleSet, Rules, Start,
    puzzle::{Puzzle, Step},
};

use super::brush::COLUMNS;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub start: Start,
    /// The brick that is being placed. It is no longer among those of `start`.
    pub step: Option<Step>,
}

impl Picture {
    /// One for each step, and then the wall that they leave.
    pub fn of_solution(puzzle: &Puzzle, steps: &[Step]) -> Option<Vec<Self>> {
        let (mut game, mut start) = (puzzle.header(Handling::STANDARD).game().ok()?, puzzle.start().clone());
        let mut pictures = Vec::new();
        for &step in steps {
            let Start { queue, hold, .. } = &mut start;
            let mut take = || (!queue.is_empty()).then(|| queue.remove(0));
            let falling = take();
            if step.hold && std::mem::replace(hold, falling).is_none() {
                take();
            }
            pictures.push(Self { start: start.clone(), step: Some(step) });
            step.inputs(&game)?.into_iter().for_each(|input| _ = game.apply(0, input));
            start.blocks = game.wall().blocks().to_vec();
        }
        pictures.push(Self { start, step: None });
        Some(pictures)
    }

    /// The usual twenty, or as many as a higher stack needs.
    pub fn rows(&self) -> usize {
        let top = self.step.map_or(0, |step| step.place.brick.bottom() + step.place.brick.mask.height());
        (self.start.blocks.len() / COLUMNS).max(top as usize).max(20)
    }

    pub fn frame(&self) -> Frame {
        let rules = rules(self.rows());
        let (mut frame, preview) = (Frame::empty(&rules), |shape| (shape, rules.preview(shape)));
        for (cells, blocks) in frame.cells.rchunks_mut(COLUMNS).zip(self.start.blocks.chunks(COLUMNS)) {
            cells.iter_mut().zip(blocks).for_each(|(cell, block)| *cell = block.map_or(Cell::Empty, Cell::Locked));
        }
        if let Some(brick) = self.step.map(|step| step.place.brick) {
            frame.paint(brick, Cell::Falling(brick.shape));
        }
        frame.next = self.start.queue.iter().copied().map(preview).collect();
        frame.hold = self.start.hold.map(preview);
        frame
    }
}

/// The shape of a board with so many rows.
pub fn rules(rows: usize) -> Rules {
    let mut options = Options::of(RuleSet::Modern);
    (options.rows, options.queue) = (rows.min((*Options::SIZES.end()).into()) as u8, 6);
    Rules::new(options).expect("these options are in range")
}
