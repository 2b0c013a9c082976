//! The board: a frame as tables of reactive cells. It knows nothing of input, time or mode.

mod cells;
mod effects;
mod handle;
mod meter;
mod previews;
mod projection;
mod sample;
mod shape;
mod tables;
mod wall;

pub use self::{
    handle::Board,
    meter::Meter,
    previews::{Hold, Next},
    sample::sample,
    shape::shape_classes,
    wall::Wall,
};
