//! A still picture of the lower part of a wall.

use brickfall_engine::{Brick, Cell, Frame, Game, Options, Rules};
use leptos::prelude::*;

use crate::board::{self, Board, Wall};

/// The rows of `game` up to `top`, with a little room over them, and `brick` set off from the stack.
pub fn diagram(game: &Game, top: i32, brick: Option<Brick>) -> Option<AnyView> {
    let mut options = *game.rules().options();
    options.rows = (top + 1).clamp((*Options::SIZES.start()).into(), (*Options::SIZES.end()).into()) as u8;
    let rules = Rules::new(options).ok()?;
    let (mut frame, columns) = (Frame::empty(&rules), i32::from(options.columns));
    for (cell, block) in (0..).zip(game.wall().blocks()) {
        if let (Some(index), Some(block)) = (frame.index(cell % columns, cell / columns), *block) {
            frame.cells[index] = Cell::Locked(block);
        }
    }
    if let Some(brick) = brick {
        frame.paint(brick, Cell::Falling(brick.shape));
    }
    let board = Board::new(&rules);
    board.draw(&frame);
    let class = format!("diagram {}{}", board::shape_classes(&rules), if brick.is_some() { " has-brick" } else { "" });
    Some(view! { <div class=class><Wall board /></div> }.into_any())
}
