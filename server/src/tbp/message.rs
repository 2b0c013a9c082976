//! The protocol's messages, each a line of JSON, and what they mean to the engine.

use brickfall_engine::{
    Facing, Mode, Rules, Shape, Spin, Wall,
    bot::{self, Board, Position},
};
use serde::{Deserialize, Serialize};

const COLUMNS: usize = 10;

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: Option<String>,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info(Info),
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
        #[serde(skip_deserializing)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Info {
    pub name: String,
    pub version: String,
    pub author: String,
    pub features: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct MoveInfo {
    pub nodes: u64,
    pub depth: usize,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Start {
    hold: Option<Piece>,
    queue: Vec<Piece>,
    combo: u32,
    back_to_back: bool,
    /// From the floor.
    board: Vec<[Option<String>; COLUMNS]>,
    #[serde(default)]
    randomizer: Randomizer,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

/// In the order of [`Shape::ALL`].
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub enum Piece {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Move {
    location: Location,
    #[serde(with = "SpinName")]
    spin: Spin,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    #[serde(with = "Orientation")]
    orientation: Facing,
    /// The cell that the piece turns about.
    x: i16,
    y: i16,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Facing")]
enum Orientation {
    #[serde(rename = "north")]
    Up,
    #[serde(rename = "east")]
    Right,
    #[serde(rename = "south")]
    Down,
    #[serde(rename = "west")]
    Left,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Spin", rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

impl Start {
    /// `wall` has the colours that the `position` lacks.
    pub fn of(position: &Position, wall: &Wall) -> Self {
        let cell = |x: usize, y| match wall.get(x as i32, y)?.letter() {
            'x' => Some("G".to_owned()),
            letter => Some(letter.to_uppercase().collect()),
        };
        let pieces = |shapes: &[Shape]| shapes.iter().copied().map(Piece::from).collect();
        Self {
            hold: position.hold.map(Piece::from),
            queue: pieces(&position.queue),
            combo: position.combo,
            back_to_back: position.back_to_back,
            board: (0..Board::ROWS as i32).map(|y| std::array::from_fn(|x| cell(x, y))).collect(),
            randomizer: Randomizer::SevenBag { bag_state: pieces(&position.bag) },
        }
    }

    pub fn position(&self) -> Position {
        let bits = |row: &[Option<String>; COLUMNS]| {
            row.iter().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell.is_some()))
        };
        let shapes = |pieces: &[Piece]| pieces.iter().copied().map(Shape::from).collect();
        let mut position = Position::new(Board::new(self.board.iter().map(bits)), shapes(&self.queue));
        (position.hold, position.combo, position.back_to_back) =
            (self.hold.map(Shape::from), self.combo, self.back_to_back);
        if let Randomizer::SevenBag { bag_state } = &self.randomizer {
            position.bag = shapes(bag_state);
        }
        position
    }
}

impl From<Piece> for Shape {
    fn from(piece: Piece) -> Self {
        Self::ALL[piece as usize]
    }
}

impl From<Shape> for Piece {
    fn from(shape: Shape) -> Self {
        [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z][shape as usize]
    }
}

impl From<Move> for bot::Move {
    fn from(Move { location: Location { piece, orientation, x, y }, spin }: Move) -> Self {
        let (right, up) = centre(piece.into(), orientation);
        let brick = Rules::from(Mode::Versus).brick(piece.into(), orientation, i32::from(x) - right, i32::from(y) - up);
        Self::new(brick.expect("versus has all seven pieces"), spin)
    }
}

impl From<bot::Move> for Move {
    fn from(bot::Move { brick, spin, .. }: bot::Move) -> Self {
        let (right, up) = centre(brick.shape, brick.facing);
        let (x, y) = ((brick.x + right) as i16, (brick.y + up) as i16);
        Self { location: Location { piece: brick.shape.into(), orientation: brick.facing, x, y }, spin }
    }
}

/// Where in a brick's box the protocol has its centre.
fn centre(shape: Shape, facing: Facing) -> (i32, i32) {
    match shape {
        Shape::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing as usize],
        Shape::O => [(1, 2), (1, 3), (2, 3), (2, 2)][facing as usize],
        _ => (1, 2),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The protocol's pieces are their north cells, turned about the centre.
    #[test]
    fn a_location_means_the_cells_that_the_protocol_says() {
        let north = [
            ("I", [(-1, 0), (0, 0), (1, 0), (2, 0)]),
            ("J", [(-1, 1), (-1, 0), (0, 0), (1, 0)]),
            ("L", [(-1, 0), (0, 0), (1, 0), (1, 1)]),
            ("O", [(0, 0), (1, 0), (0, 1), (1, 1)]),
            ("S", [(-1, 0), (0, 0), (0, 1), (1, 1)]),
            ("T", [(-1, 0), (0, 0), (1, 0), (0, 1)]),
            ("Z", [(-1, 1), (0, 1), (0, 0), (1, 0)]),
        ];
        for (piece, mut cells) in north {
            for orientation in ["north", "east", "south", "west"] {
                let sent =
                    json!({"location": {"type": piece, "orientation": orientation, "x": 4, "y": 7}, "spin": "none"});
                let read = bot::Move::from(serde_json::from_value::<Move>(sent.clone()).unwrap());
                cells.sort_unstable();
                assert_eq!(read.brick.cells().collect::<Vec<_>>(), cells.map(|(x, y)| (4 + x, 7 + y)), "{sent}");
                assert_eq!(serde_json::to_value(Move::from(read)).unwrap(), sent);
                cells = cells.map(|(x, y)| (y, -x));
            }
        }
    }
}
