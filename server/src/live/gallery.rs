//! The running attempts of all events, as their last moments in cells. Every server hears of each, so a projector
//! may ask any of them.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use brickfall_app::model::projector::stage::SLOTS;

use super::{
    Live,
    letter::{Letter, Sighting},
    lock,
};

/// One more than a projector shows, so that two close games do not keep swapping a slot.
const LEADING: usize = SLOTS + 1;
const MOST_GAMES: usize = 4096;

/// By event and player, each with the time at which it lapses. No timer waits for that: readers skip lapsed games.
#[derive(Default)]
pub(super) struct Gallery(HashMap<(String, String), (Instant, Sighting)>);

impl Gallery {
    pub fn note(&mut self, sighting: Sighting, now: Instant) {
        let key = (sighting.event.clone(), sighting.player.clone());
        if self.0.len() < MOST_GAMES || self.0.contains_key(&key) {
            self.0.insert(key, (now + Duration::from_millis(sighting.lasts.into()), sighting));
        }
    }

    fn games<'a>(&'a self, event: &'a str, now: Instant) -> impl Iterator<Item = &'a Sighting> {
        self.0.values().filter(move |(lapses, game)| *lapses > now && game.event == event).map(|(_, game)| game)
    }

    fn leading(&self, event: &str, now: Instant) -> Vec<Sighting> {
        let mut games: Vec<_> = self.games(event, now).collect();
        games.sort_unstable_by_key(|game| order(game.lead, &game.player));
        games.into_iter().take(LEADING).cloned().collect()
    }

    fn field(&self, event: &str, player: &str, lead: i64, now: Instant) -> Field {
        let rivals = || self.games(event, now).filter(|game| game.player != player);
        let ahead = rivals().filter(|game| order(game.lead, &game.player) < order(lead, player)).count();
        Field { games: rivals().count() + 1, is_leading: ahead < LEADING }
    }
}

/// Ties go by the player's id, which every server sees alike.
fn order(lead: i64, player: &str) -> (Reverse<i64>, &str) {
    (Reverse(lead), player)
}

/// Where one game stands among those of its event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub games: usize,
    pub is_leading: bool,
}

impl Live {
    pub fn show_game(self: &Arc<Self>, sighting: Sighting) {
        self.post_to_all(Letter::Sighting(sighting));
    }

    /// The game that is furthest ahead comes first.
    pub fn leading_games(&self, event: &str) -> Vec<Sighting> {
        lock(&self.gallery).leading(event, Instant::now())
    }

    pub fn field(&self, event: &str, player: &str, lead: i64) -> Field {
        lock(&self.gallery).field(event, player, lead, Instant::now())
    }

    pub fn forget_lapsed_games(&self) {
        let now = Instant::now();
        lock(&self.gallery).0.retain(|_, (lapses, _)| *lapses > now);
    }
}

#[cfg(test)]
mod tests {
    use brickfall_app::model::projector::walls::Still;

    use super::*;

    fn sighting(event: &str, player: &str, lead: i64, lasts: u32) -> Sighting {
        Sighting { event: event.into(), player: player.into(), lead, clock: 0, stills: Vec::new(), lasts }
    }

    #[test]
    fn the_leading_games_are_those_of_one_event_that_have_not_lapsed() {
        let (mut gallery, now) = (Gallery::default(), Instant::now());
        for (player, lead, lasts) in [("a", 1, 9), ("b", 5, 1), ("d", 3, 9), ("c", 3, 9), ("e", 0, 9), ("a", 4, 9)] {
            gallery.note(sighting("cup", player, lead, lasts), now);
        }
        gallery.note(sighting("other", "f", 9, 9), now);
        let players = |now| gallery.leading("cup", now).into_iter().map(|game| game.player).collect::<String>();
        assert_eq!([0, 5, 9].map(|later| players(now + Duration::from_millis(later))), ["bacd", "acde", ""]);
        assert_eq!(gallery.field("cup", "e", 3, now), Field { games: 5, is_leading: false });
        assert_eq!(gallery.field("cup", "e", 4, now), Field { games: 5, is_leading: true });
    }

    #[test]
    fn a_full_gallery_keeps_up_with_the_games_that_it_has() {
        let (mut gallery, now) = (Gallery::default(), Instant::now());
        for player in 0..=MOST_GAMES {
            gallery.note(sighting("cup", &player.to_string(), 0, 9), now);
        }
        gallery.note(sighting("cup", "7", 1, 9), now);
        assert_eq!((gallery.0.len(), gallery.leading("cup", now)[0].player.as_str()), (MOST_GAMES, "7"));
    }

    /// As for the other letters, a change here needs a new format and a new sample.
    #[test]
    fn a_sighting_is_written_as_in_the_stored_sample() {
        let stills = vec![Still { at: 3, cells: ".t".into(), score: 4, left: Some(5) }];
        let letter = Letter::Sighting(Sighting { clock: 6, stills, ..sighting("e", "p", -1, 7) });
        let written = data_encoding::HEXLOWER.encode(&postcard::to_allocvec(&letter).unwrap());
        assert_eq!(written, include_str!("../../tests/samples/sighting-1.hex").trim());
    }
}
