//! A board's size and parts, as the style sheet learns them.

use brickfall_engine::{Frame, Rules};

/// With more cells than this, it pays to paint each row of a wall apart.
const LARGE: u16 = 600;

/// The classes that tell the style sheet a board's shape. They go on the element around it.
pub fn shape_classes(rules: &Rules) -> String {
    let options = rules.options();
    let above = if Frame::empty(rules).rows_above > 0 { " has-above" } else { "" };
    let hold = if options.hold { " has-hold" } else { "" };
    let sides = if options.hold || options.queue > 1 { " has-sides" } else { "" };
    let large = if u16::from(options.columns) * u16::from(options.rows) > LARGE { " is-large" } else { "" };
    format!("cols-{} rows-{}{above}{hold}{sides}{large}", options.columns, options.rows)
}
