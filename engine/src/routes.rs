//! A breadth-first walk over everywhere that key presses can take a brick.

use crate::bitboard::LARGEST;
use crate::{Action, Bitboard, Brick, Key, Rules, Spin};

/// Every press that moves a brick. Of two routes that are equally short, the earlier keys win.
pub(crate) const ALL_KEYS: &[Key] = &[
    Key::Held(Action::Left),
    Key::Held(Action::Right),
    Key::Tap(Action::Left),
    Key::Tap(Action::Right),
    Key::Tap(Action::Clockwise),
    Key::Tap(Action::Anticlockwise),
    Key::Tap(Action::HalfTurn),
    Key::Held(Action::SoftDrop),
    Key::Tap(Action::SoftDrop),
];
/// The presses that finesse tables allow: shifts and quarter turns.
pub(crate) const FINESSE_KEYS: &[Key] = ALL_KEYS.split_at(6).0;
/// How far a brick's box can stand left of the wall, or under the floor.
pub(crate) const MARGIN: i32 = 3;
/// The columns that a brick's box can stand in, on the widest wall.
pub(crate) const SPAN: usize = LARGEST as usize + MARGIN as usize;

#[derive(Clone, Copy)]
struct Stop {
    brick: Brick,
    spin: Spin,
    /// The earlier stop, and the press that leads here from it.
    from: Option<(usize, Key)>,
}

/// Yields each place once, the nearest first, with the spin that the brick has there.
pub(crate) struct Routes<'a> {
    rules: &'a Rules,
    board: &'a Bitboard,
    keys: &'a [Key],
    stops: Vec<Stop>,
    yielded: usize,
    expanded: usize,
    /// One bit a row, by column, facing and spin.
    seen: [[[u64; 3]; 4]; SPAN],
}

impl<'a> Routes<'a> {
    /// `brick` must fit on `board`.
    pub fn new(rules: &'a Rules, board: &'a Bitboard, brick: Brick, keys: &'a [Key]) -> Self {
        let seen = [[[0; 3]; 4]; SPAN];
        let mut routes = Self { rules, board, keys, stops: Vec::new(), yielded: 0, expanded: 0, seen };
        routes.visit(Stop { brick, spin: Spin::None, from: None });
        routes
    }

    /// The fewest presses that lead to the place yielded last.
    pub fn presses(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        let mut stop = self.yielded - 1;
        while let Some((earlier, key)) = self.stops[stop].from {
            keys.insert(0, key);
            stop = earlier;
        }
        keys
    }

    fn visit(&mut self, stop: Stop) {
        let Stop { brick, spin, .. } = stop;
        let rows = &mut self.seen[(brick.x + MARGIN) as usize][brick.facing as usize][spin as usize];
        let row = 1 << (brick.y + MARGIN);
        if *rows & row == 0 {
            *rows |= row;
            self.stops.push(stop);
        }
    }

    /// Where a press takes `brick`, unless it cannot move.
    fn press(&self, brick: Brick, key: Key) -> Option<(Brick, Spin)> {
        if let Some(turn) = key.action().turn() {
            return self.rules.turn(self.board, brick, turn).map(|turned| (turned.brick, turned.spin));
        }
        let (right, up) = key.action().shift().map_or((0, -1), |right| (right, 0));
        let step = |brick: Brick| Some(brick.moved(right, up)).filter(|&moved| self.board.fits(moved));
        let mut brick = step(brick)?;
        while let (Key::Held(_), Some(further)) = (key, step(brick)) {
            brick = further;
        }
        Some((brick, Spin::None))
    }
}

impl Iterator for Routes<'_> {
    type Item = (Brick, Spin);

    fn next(&mut self) -> Option<Self::Item> {
        while self.yielded == self.stops.len() {
            let from = self.stops.get(self.expanded)?.brick;
            for &key in self.keys {
                if let Some((brick, spin)) = self.press(from, key) {
                    self.visit(Stop { brick, spin, from: Some((self.expanded, key)) });
                }
            }
            self.expanded += 1;
        }
        let stop = self.stops[self.yielded];
        self.yielded += 1;
        Some((stop.brick, stop.spin))
    }
}
