//! Which games the projector shows, and which moment of each.

use brickfall_engine::Millis;

use super::walls::{LiveWall, SPAN, Still};

pub const SLOTS: usize = 3;

/// A game keeps its slot for as long as the server counts it among the leading, so that the eye can follow it.
#[derive(Debug, Default)]
pub struct Stage([Option<Reel>; SLOTS]);

#[derive(Debug)]
struct Reel {
    wall: LiveWall,
    /// The moment that is shown, on the game's clock.
    position: Millis,
}

impl Stage {
    /// `walls` begins with the leader.
    pub fn take(&mut self, mut walls: Vec<LiveWall>) {
        let place = |walls: &[LiveWall], reel: &Reel| walls.iter().position(|wall| wall.player == reel.wall.player);
        let places = self.0.each_ref().map(|slot| place(&walls, slot.as_ref()?));
        // The leader is always shown. If no slot is free, it takes that of the lowest game.
        let is_shut_out = places.iter().all(|place| place.is_some_and(|place| place > 0));
        let displaced = (0..SLOTS).max_by_key(|&slot| places[slot]).filter(|_| is_shut_out);
        for (index, slot) in self.0.iter_mut().enumerate() {
            *slot = slot.take().filter(|_| displaced != Some(index)).and_then(|reel| {
                let wall = walls.remove(place(&walls, &reel)?);
                Some(Reel { wall, ..reel })
            });
        }
        for (slot, wall) in self.0.iter_mut().filter(|slot| slot.is_none()).zip(walls) {
            *slot = Some(Reel { position: wall.clock.saturating_sub(SPAN / 2), wall });
        }
        self.pass(0);
    }

    /// Plays on. A game that runs out of stills waits for more, and then keeps that longer delay as a buffer.
    pub fn pass(&mut self, time: Millis) {
        for Reel { wall, position } in self.0.iter_mut().flatten() {
            *position = position.saturating_add(time).clamp(wall.clock.saturating_sub(SPAN), wall.clock);
        }
    }

    /// Whether time would change anything.
    pub fn is_moving(&self) -> bool {
        self.0.iter().flatten().any(|reel| reel.position < reel.wall.clock)
    }

    /// The name of the player in a slot, and their game.
    pub fn shown(&self, slot: usize) -> Option<(&str, &Still)> {
        let Reel { wall, position } = self.0.get(slot)?.as_ref()?;
        let still = wall.stills.iter().rfind(|still| still.at <= *position).or(wall.stills.first())?;
        Some((&wall.name, still))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With a still at each tenth of a second.
    fn wall(name: char, clock: Millis) -> LiveWall {
        let stills = (clock.saturating_sub(SPAN)..=clock).step_by(100).map(|at| Still { at, ..Still::default() });
        LiveWall { player: name.into(), name: name.into(), clock, stills: stills.collect() }
    }

    #[test]
    fn games_keep_their_slots_and_the_first_always_has_one() {
        let mut stage = Stage::default();
        let after = |order: &str| {
            stage.take(order.chars().map(|name| wall(name, 0)).collect());
            (0..SLOTS).map(|slot| stage.shown(slot).map_or("-", |(name, _)| name)).collect::<String>()
        };
        let orders = ["ab", "bac", "cdab", "dbac", "eb", ""];
        assert_eq!(orders.map(after), ["ab-", "abc", "abc", "abd", "eb-", "---"]);
    }

    #[test]
    fn a_game_plays_at_its_own_pace_and_never_far_behind() {
        let mut stage = Stage::default();
        let mut after = |clock, time| {
            stage.take(vec![wall('a', clock)]);
            stage.pass(time);
            (stage.shown(0).unwrap().1.at, stage.is_moving())
        };
        assert_eq!(after(5000, 0), (4200, true));
        assert_eq!(after(5500, 500), (4700, true));
        assert_eq!(after(5500, 2000), (5500, false));
        assert_eq!(after(9000, 0), (7500, true));
        assert_eq!(after(200, 0), (200, false), "the player's next game");
    }
}
