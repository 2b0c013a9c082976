//! What `examples/train/` needs of the search's inside. All of it may change in any release.

pub use super::network::{LIMIT, NARROW, Network, ONE, OUTPUT_ROWS, ROW, WIDE};
pub use super::patterns::INPUTS;
pub use super::search::{PATIENCE, TOP_OUT};
use super::{Move, Position, Search, patterns};
use crate::Shape;

/// A line of the last search, and the inputs that the network valued it by.
#[derive(Debug)]
pub struct Guess {
    pub moves: Vec<Move>,
    /// As they were, and in a mirror.
    pub inputs: [Vec<u16>; 2],
}

pub fn set_network(search: &mut Search, network: Network) {
    search.network = network;
}

/// The line of `depth` moves that the last search, which was of `position`, kept at `place`. With
/// no place, it is the beginning of the `best` line.
pub fn guess(search: &Search, position: &Position, best: &[Move], depth: usize, place: Option<usize>) -> Option<Guess> {
    let beam = search.beams.get(depth).filter(|beam| !beam.is_empty())?;
    let place = match place {
        Some(place) => place % beam.len(),
        None => (0..beam.len()).find(|&place| best.starts_with(&search.line_to(depth, place)))?,
    };
    let (line, coming) = (Some(beam[place]).filter(|line| !line.is_lost())?, &search.bricks(position)?.1[depth..]);
    let inputs = [false, true].map(|in_mirror| {
        let state = if in_mirror { line.state.mirrored() } else { line.state };
        let side = |&shape: &Shape| if in_mirror { shape.mirrored() } else { shape };
        let [coming, bag] = [coming, &position.bag].map(|shapes| shapes.iter().map(side).collect::<Vec<_>>());
        let mut inputs = Vec::new();
        patterns::of_queue(&coming, &bag, |input| inputs.push(input as u16));
        patterns::of_state(&state, |input| inputs.push(input as u16));
        inputs
    });
    Some(Guess { moves: search.line_to(depth, place), inputs })
}
