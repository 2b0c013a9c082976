//! What passes for live walls: records from a player's page to the server, and cells from there to the projector.

use brickfall_engine::{Block, Cell, Frame, Game, Millis};
use serde::{Deserialize, Serialize};

/// How far back a wall's stills go. The projector plays them late by up to this much, and so without a stutter.
pub const SPAN: Millis = 1500;

/// A part of the replay of a running attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Piece {
    /// Any number that is the same for all pieces of one game, and another for the next.
    pub run: u32,
    /// How many bytes of the replay come before this piece.
    pub from: u32,
    /// All of the replay from there on, in standard base64.
    pub replay: String,
    /// The game's clock in milliseconds, with the countdown.
    pub clock: u32,
}

/// The answer to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Receipt {
    /// How many bytes of the replay this server holds. The next piece must begin no later.
    pub held: u32,
    /// Milliseconds until the next piece is wanted.
    pub wait: u32,
}

/// The leading games among those that are being played, the first one first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Walls {
    pub walls: Vec<LiveWall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct LiveWall {
    pub player: String,
    pub name: String,
    /// The game's clock when it was last heard of.
    pub clock: u32,
    /// Its last moments, the oldest first.
    pub stills: Vec<Still>,
}

/// A game at one moment. It has neither the queue nor the hold, so it tells of no brick before its player has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Still {
    /// The game's clock.
    pub at: u32,
    /// A brick's letter or a dot for each cell, top row first, with the rows above the wall.
    pub cells: String,
    pub score: u64,
    /// The lines, garbage rows or bricks still to go, where the goal counts any.
    pub left: Option<u32>,
}

impl Still {
    pub fn of(game: &Game) -> Self {
        let letter = |cell| match cell {
            Cell::Locked(block) => block.letter(),
            Cell::Falling(shape) => shape.letter(),
            _ => '.',
        };
        let (cells, summary) = (Frame::of(game, false).cells.into_iter().map(letter).collect(), game.summary());
        Self { at: game.now(), cells, score: summary.score, left: summary.left }
    }

    /// Puts its cells in place of those of `frame`.
    pub fn paint(&self, frame: &mut Frame) {
        let mut letters = self.cells.chars();
        frame.cells.fill_with(|| letters.next().and_then(Block::from_letter).map_or(Cell::Empty, Cell::Locked));
    }
}
