//! The board: a frame as tables of reactive cells. It knows nothing of input, time or mode.

mod cells;
mod effects;
mod handle;
mod previews;
mod projection;
mod sample;
mod shape;
mod tables;
mod wall;

pub use self::{
    handle::Board,
    previews::{Hold, Next},
    sample::sample,
    shape::shape_classes,
    wall::Wall,
};
