//! A knock-out's bracket. Its bouts are numbered as a heap: 1 is the final, and bout n takes the winners of 2n and 2n + 1.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Bracket {
    /// The strongest first.
    pub seeds: Vec<Seed>,
    /// The final first. Bout n, counted from 1, takes the winners of bouts 2n and 2n + 1.
    pub bouts: Vec<Bout>,
}

/// One who has been deleted or banned has neither id nor name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Seed {
    pub player: Option<String>,
    pub name: Option<String>,
}

/// The match of one pair.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(utoipa::ToSchema))]
pub struct Bout {
    /// Each side as an index into the seeds, once it is known. A bye has no second side.
    pub sides: [Option<usize>; 2],
    /// The side that goes on: 0 or 1.
    pub winner: Option<usize>,
    /// The rounds that each side won. None for a bye, and if the host named the winner.
    pub rounds: Option<[u8; 2]>,
    /// The code of its room, while it is undecided and one has been opened.
    pub room: Option<String>,
    /// The id of its replay.
    pub replay: Option<String>,
}

impl Bout {
    pub fn pair(&self) -> Option<[usize; 2]> {
        Some([self.sides[0]?, self.sides[1]?])
    }

    /// Whether it can be played now.
    pub fn is_due(&self) -> bool {
        self.pair().is_some() && self.winner.is_none()
    }

    pub fn is_bye(&self) -> bool {
        self.pair().is_none() && self.winner.is_some()
    }

    fn victor(&self) -> Option<usize> {
        self.sides[self.winner?]
    }

    fn loser(&self) -> Option<usize> {
        self.sides[1 - self.winner?]
    }
}

impl Bracket {
    /// Of two or more `seeds`. `stored` gives what is known of a bout by its number, but for its sides.
    pub fn new(seeds: Vec<Seed>, stored: impl Fn(usize) -> Bout) -> Self {
        let size = seeds.len().next_power_of_two();
        // Who comes out of each bout, and below those the seeds in the order in which they meet.
        let mut comers = vec![None; size];
        comers.extend(order(size).into_iter().map(|seed| (seed < seeds.len()).then_some(seed)));
        let mut bouts = vec![Bout::default(); size - 1];
        for number in (1..size).rev() {
            let sides = [comers[2 * number], comers[2 * number + 1]];
            let bout = match sides {
                [Some(_), Some(_)] => stored(number),
                _ => Bout { winner: (2 * number >= size).then_some(0), ..Bout::default() },
            };
            bouts[number - 1] = Bout { sides, ..bout };
            comers[number] = bouts[number - 1].victor();
        }
        Self { seeds, bouts }
    }

    pub fn bout(&self, number: usize) -> Option<&Bout> {
        self.bouts.get(number.checked_sub(1)?)
    }

    /// Each round's bouts with their numbers, the first round first.
    pub fn rounds(&self) -> Vec<Vec<(usize, &Bout)>> {
        let numbered: Vec<_> = (1usize..).zip(&self.bouts).collect();
        numbered.chunk_by(|one, next| one.0.ilog2() == next.0.ilog2()).rev().map(Vec::from).collect()
    }

    pub fn champion(&self) -> Option<usize> {
        self.bout(1)?.victor()
    }

    pub fn seed_of(&self, player: &str) -> Option<usize> {
        self.seeds.iter().position(|seed| seed.player.as_deref() == Some(player))
    }

    /// The furthest bout that a seed has reached, with its number.
    pub fn latest(&self, seed: usize) -> Option<(usize, &Bout)> {
        (1..).zip(&self.bouts).find(|(_, bout)| bout.sides.contains(&Some(seed)))
    }

    /// A player's side in that bout, which is their seat in its replay.
    pub fn latest_side(&self, player: &str) -> Option<usize> {
        let seed = self.seed_of(player)?;
        self.latest(seed)?.1.sides.iter().position(|&side| side == Some(seed))
    }

    /// Those who went out in the same round share a rank, and so do all who are still in.
    pub fn rank(&self, seed: usize) -> u32 {
        let out_in = |seed| self.bouts.iter().position(|bout| bout.loser() == Some(seed)).map(|at| (at + 1).ilog2());
        let own = out_in(seed);
        1 + (0..self.seeds.len()).filter(|&other| out_in(other) < own).count() as u32
    }

    /// The bouts that a seed has won, without a bye.
    pub fn wins(&self, seed: usize) -> u32 {
        self.bouts.iter().filter(|bout| !bout.is_bye() && bout.victor() == Some(seed)).count() as u32
    }

    /// Whether a host may name the winner of a bout: it has its pair, and nobody has gone on from the next.
    pub fn can_settle(&self, number: usize) -> bool {
        self.bout(number).is_some_and(|bout| bout.pair().is_some())
            && self.bout(number / 2).is_none_or(|next| next.winner.is_none())
    }
}

/// The seeds from top to bottom, such that the stronger two are, the later they meet.
fn order(size: usize) -> Vec<usize> {
    if size <= 1 { vec![0] } else { order(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect() }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// Its players are `p0`, `p1` and so on. `won` lists bouts with the side that won each.
    pub fn bracket(players: usize, won: &[(usize, usize)]) -> Bracket {
        let seed = |seed| Seed { player: Some(format!("p{seed}")), name: Some(format!("P{seed}")) };
        let winner = |number| won.iter().find(|won| won.0 == number).map(|won| won.1);
        Bracket::new((0..players).map(seed).collect(), |number| Bout { winner: winner(number), ..Bout::default() })
    }

    #[test]
    fn of_five_the_three_strongest_have_a_bye() {
        let five = bracket(5, &[]);
        let shown = |round: &Vec<(usize, &Bout)>| round.iter().map(|(_, bout)| bout.sides).collect::<Vec<_>>();
        let first = vec![[Some(0), None], [Some(3), Some(4)], [Some(1), None], [Some(2), None]];
        let rounds = [first, vec![[Some(0), None], [Some(1), Some(2)]], vec![[None, None]]];
        assert_eq!(five.rounds().iter().map(shown).collect::<Vec<_>>(), rounds);
        assert_eq!((1..8).filter(|&number| five.bouts[number - 1].is_due()).collect::<Vec<_>>(), [3, 5]);
    }

    #[test]
    fn an_upset_runs_through_to_the_ranks() {
        let five = bracket(5, &[(5, 1), (2, 1), (3, 0), (1, 0)]);
        assert_eq!(five.champion(), Some(4));
        assert_eq!(
            [0, 1, 2, 3, 4].map(|seed| (five.rank(seed), five.wins(seed))),
            [(3, 0), (2, 1), (3, 0), (5, 0), (1, 3)]
        );
        assert_eq!((0..9).filter(|&number| five.can_settle(number)).collect::<Vec<_>>(), [1]);
    }

    #[test]
    fn at_every_size_all_but_one_lose_once_and_the_favourites_meet_last() {
        for players in 2..=64 {
            let played = bracket(players, &(1..64).map(|number| (number, 0)).collect::<Vec<_>>());
            let mut losers: Vec<_> = played.bouts.iter().filter_map(Bout::loser).collect();
            losers.sort_unstable();
            assert_eq!((losers, played.bouts[0].pair()), ((1..players).collect(), Some([0, 1])));
        }
    }
}
