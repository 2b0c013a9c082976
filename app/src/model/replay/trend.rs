//! A game's stack height and pace over time, with few enough points to draw.

use brickfall_engine::{Millis, replay::Placed};

const MOST_POINTS: usize = 150;
/// The fewest bricks that a pace is taken over, to smooth out single hesitations.
const PACE_BRICKS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub at: Millis,
    /// The highest that the stack stood since the point before.
    pub height: f64,
    /// Bricks a second.
    pub pace: f64,
}

/// `start` is when the first brick entered.
pub fn points(placed: &[Placed], start: Millis) -> Vec<Point> {
    let each = placed.len().div_ceil(MOST_POINTS).max(1);
    let point = |(index, bricks): (usize, &[Placed])| {
        let (end, at) = (index * each + bricks.len(), bricks.last()?.at);
        // The first points look forward, having too few bricks behind them.
        let end = end.max(PACE_BRICKS).min(placed.len());
        let first = end.saturating_sub(each.max(PACE_BRICKS));
        let since = first.checked_sub(1).map_or(start, |before| placed[before].at);
        let height = bricks.iter().map(|placed| placed.height).max()?.into();
        Some(Point { at, height, pace: (end - first) as f64 * 1000.0 / f64::from((placed[end - 1].at - since).max(1)) })
    };
    placed.chunks(each).enumerate().filter_map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::replay::opening::{SPRINT, open};

    #[test]
    fn a_long_game_keeps_its_peak_and_its_pace_in_few_points() {
        let mut placed = vec![open(SPRINT).unwrap().placed()[0]; 7000];
        for (number, brick) in (1..).zip(&mut placed) {
            (brick.at, brick.height) = (1500 + number * 500, if number == 4321 { 19 } else { 4 });
        }
        let points = points(&placed, 1500);
        assert!(points.len() <= MOST_POINTS && points.iter().all(|point| point.pace == 2.0));
        assert_eq!(points.iter().filter(|point| point.height == 19.0).count(), 1);
    }
}
