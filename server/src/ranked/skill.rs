//! Glicko-2. Each match is rated by itself as it ends, and an idle day counts as a rating period without one.

use brickfall_live::protocol::Rating;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::clock::{DAY, Millis};

const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 500.0, volatility: 0.06 };
/// A rating is provisional at this deviation and above.
const PROVISIONAL: f64 = 110.0;
const LOWEST_RATING: f64 = 100.0;
/// Wins and losses that are thrown by turns would otherwise raise the volatility, and with it the stakes, without end.
const HIGHEST_VOLATILITY: f64 = 0.1;
/// Rating points to one unit of Glicko-2's own scale, in which the volatility is given.
const SCALE: f64 = 173.7178;

/// What is known of a player's strength at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub glicko: Glicko2Rating,
    pub time: Millis,
}

impl Skill {
    pub fn newcomer(now: Millis) -> Self {
        Self { glicko: NEWCOMER, time: now }
    }

    /// After no match until `now`. The crate's own decay knows only whole periods, and stops at 350.
    pub fn at(self, now: Millis) -> Self {
        let days = (now - self.time).max(0) as f64 / DAY as f64;
        let deviation = (self.glicko.deviation.powi(2) + days * self.daily_variance()).sqrt().min(NEWCOMER.deviation);
        Self { glicko: Glicko2Rating { deviation, ..self.glicko }, time: now }
    }

    /// From when the rating is provisional, unless another match is played. It is 0 for one that is already.
    pub fn settled_until(self) -> Millis {
        let days = (PROVISIONAL.powi(2) - self.glicko.deviation.powi(2)) / self.daily_variance();
        if days > 0.0 { self.time.saturating_add((days * DAY as f64) as Millis) } else { 0 }
    }

    pub fn rating(self) -> Rating {
        Rating { value: self.glicko.rating.round() as i32, is_provisional: self.glicko.deviation >= PROVISIONAL }
    }

    /// Both seats' skills after a match between them. A draw has no `winner`.
    pub fn after_match([first, second]: [Self; 2], winner: Option<usize>) -> [Self; 2] {
        let outcome = match winner {
            Some(0) => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let (one, other) = glicko2(&first.glicko, &second.glicko, &outcome, &Glicko2Config::new());
        [(first, one), (second, other)].map(|(skill, new)| Self { glicko: bounded(new), ..skill })
    }

    fn daily_variance(self) -> f64 {
        (self.glicko.volatility * SCALE).powi(2)
    }
}

fn bounded(glicko: Glicko2Rating) -> Glicko2Rating {
    Glicko2Rating {
        rating: glicko.rating.max(LOWEST_RATING),
        deviation: glicko.deviation.min(NEWCOMER.deviation),
        volatility: glicko.volatility.min(HIGHEST_VOLATILITY),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skill(rating: f64, deviation: f64) -> Skill {
        Skill { glicko: Glicko2Rating { rating, deviation, ..NEWCOMER }, time: DAY }
    }

    #[test]
    fn a_rating_is_provisional_from_a_deviation_of_110() {
        assert_eq!([109.9, 110.0].map(|deviation| skill(1500.0, deviation).rating().is_provisional), [false, true]);
        assert_eq!(skill(1500.0, 110.0).settled_until(), 0);
    }

    #[test]
    fn idle_time_makes_a_rating_provisional_again_but_never_less_sure_than_a_newcomers() {
        let settled = skill(1800.0, 60.0);
        let until = settled.settled_until();
        assert_eq!((until - settled.time) / DAY, 78);
        assert_eq!([until - 1, until + 1].map(|now| settled.at(now).rating().is_provisional), [false, true]);
        assert_eq!(settled.at(10_000 * DAY).glicko, skill(1800.0, 500.0).glicko);
        assert_eq!(settled.at(0).glicko, settled.glicko, "another server's clock may be behind");
    }

    #[test]
    fn a_newcomer_moves_far_and_hardly_moves_a_regular() {
        let after = |winner| Skill::after_match([Skill::newcomer(DAY), skill(1500.0, 60.0)], winner);
        let values = [Some(0), None, Some(1)].map(|winner| after(winner).map(|skill| skill.rating().value));
        assert_eq!(values, [[1736, 1494], [1500, 1500], [1264, 1506]]);
    }

    #[test]
    fn no_run_of_losses_leads_below_the_floor() {
        let lose = |own: Skill, _| Skill::after_match([own, skill(own.glicko.rating, 60.0)], Some(1))[0];
        assert_eq!((0..500).fold(Skill::newcomer(DAY), lose).rating().value, 100);
    }
}
