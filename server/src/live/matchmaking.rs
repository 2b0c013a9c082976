//! Who meets whom.

use std::time::Duration;

/// How far apart two ratings may be at once, and how much further for each second of the longer wait.
const WINDOW: u64 = 100;
const WIDENING: u64 = 20;
/// A pair with no rated match left today meets only when both have waited this long for someone else.
const LAST_RESORT: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub(super) struct Seeker<'a> {
    pub player: &'a str,
    pub rating: i32,
    pub waited: Duration,
    /// The players with whom they are known to have had all of today's rated matches.
    pub spent: &'a [String],
}

impl Seeker<'_> {
    /// None if they may not meet yet, and otherwise the less the better.
    fn distance(&self, other: &Self) -> Option<(bool, u32)> {
        let gap = self.rating.abs_diff(other.rating);
        let is_spent = self.spent.iter().any(|it| it == other.player) || other.spent.iter().any(|it| it == self.player);
        let is_near = u64::from(gap) <= WINDOW + WIDENING * self.waited.max(other.waited).as_secs();
        let is_welcome = !is_spent || self.waited.min(other.waited) >= LAST_RESORT;
        (self.player != other.player && is_near && is_welcome).then_some((is_spent, gap))
    }
}

/// Pairs of indices. Each in turn takes the nearest of the rest, so the one who has waited longest must come first.
pub(super) fn pairs(seekers: &[Seeker]) -> Vec<[usize; 2]> {
    let mut is_taken = vec![false; seekers.len()];
    let mut pairs = Vec::new();
    for (one, seeker) in seekers.iter().enumerate() {
        let free = (one + 1..seekers.len()).filter(|&other| !is_taken[one] && !is_taken[other]);
        if let Some((_, other)) = free.filter_map(|other| Some((seeker.distance(&seekers[other])?, other))).min() {
            is_taken[other] = true;
            pairs.push([one, other]);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seeker(player: &str, rating: i32, seconds: u64) -> Seeker<'_> {
        Seeker { player, rating, waited: Duration::from_secs(seconds), spent: &[] }
    }

    #[test]
    fn the_window_widens_with_the_longer_wait() {
        let meet = |gap: i32, seconds| !pairs(&[seeker("ann", 1500, seconds), seeker("bob", 1500 - gap, 0)]).is_empty();
        assert_eq!([meet(100, 0), meet(101, 0), meet(300, 9), meet(300, 10)], [true, false, false, true]);
        assert!(meet(-1300, 60));
    }

    #[test]
    fn who_has_waited_longest_gets_the_nearest_and_nobody_plays_twice() {
        let line = [("ann", 1500, 30), ("bob", 1900, 20), ("cy", 1550, 9), ("di", 1560, 1), ("ed", 1555, 0)];
        assert_eq!(pairs(&line.map(|(player, rating, seconds)| seeker(player, rating, seconds))), [[0, 2], [1, 3]]);
    }

    #[test]
    fn nobody_meets_themselves() {
        assert!(pairs(&[seeker("ann", 1500, 600), seeker("ann", 1500, 600)]).is_empty());
    }

    #[test]
    fn a_pair_with_no_rated_match_left_meets_only_for_want_of_others() {
        let spent = ["bob".to_owned()];
        let ann = Seeker { spent: &spent, ..seeker("ann", 1500, 60) };
        assert!(pairs(&[ann, seeker("bob", 1500, 19)]).is_empty());
        assert_eq!(pairs(&[ann, seeker("bob", 1500, 20)]), [[0, 1]]);
        assert_eq!(pairs(&[ann, seeker("bob", 1500, 20), seeker("cy", 2000, 0)]), [[0, 2]]);
    }
}
