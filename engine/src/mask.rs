//! A brick's outline as sixteen bits.

/// One rotation of a brick in a 4×4 box, top row in the high bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mask(pub(crate) u16);

impl Mask {
    /// The sixteen bits.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The columns the brick covers, leftmost in the high bit of four.
    pub(crate) const fn projection(self) -> u8 {
        let Self(bits) = self;
        ((bits >> 12 | bits >> 8 | bits >> 4 | bits) & 0xF) as u8
    }

    /// Whether the cell `x` from the box's left and `y` from its bottom is filled.
    pub(crate) const fn covers(self, x: i32, y: i32) -> bool {
        0 <= x && x < 4 && 0 <= y && y < 4 && self.0 & Self::bit(x, y) != 0
    }

    /// Empty columns on the brick's left.
    pub const fn left(self) -> i32 {
        self.projection().leading_zeros() as i32 - 4
    }

    /// Empty rows under the brick.
    pub(crate) const fn bottom(self) -> i32 {
        self.0.trailing_zeros() as i32 / 4
    }

    /// The brick's own width.
    pub const fn width(self) -> i32 {
        self.projection().count_ones() as i32
    }

    /// The brick's own height.
    pub const fn height(self) -> i32 {
        4 - self.0.leading_zeros() as i32 / 4 - self.bottom()
    }

    /// The same cells in the lower-left corner of the box, so that equal outlines compare equal.
    pub(crate) const fn outline(self) -> Self {
        Self(self.0 >> (4 * self.bottom()) << self.left())
    }

    /// Row `y` from the bottom, leftmost cell in the high bit of four.
    pub(crate) const fn row(self, y: usize) -> u64 {
        (self.0 >> (4 * y) & 0xF) as u64
    }

    /// Turns the `width`×`height` rectangle whose lower-left corner is `bottom` rows up clockwise,
    /// and puts the result at the same corner. For a square that is a turn about its centre.
    pub(crate) const fn turned(self, width: i32, height: i32, bottom: i32) -> Self {
        let mut bits = 0;
        let mut cell = 0;
        while cell < width * height {
            let (x, y) = (cell % width, cell / width);
            if self.covers(x, bottom + y) {
                bits |= Self::bit(y, bottom + width - 1 - x);
            }
            cell += 1;
        }
        Self(bits)
    }

    const fn bit(x: i32, y: i32) -> u16 {
        1 << (4 * y + 3 - x)
    }
}
