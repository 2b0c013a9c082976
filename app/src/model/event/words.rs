//! What an event's pages tell a player.

use brickfall_engine::Ranking;

use super::{Event, EventView, Phase, Place};
use crate::model::{
    scores::outbox::Delivery,
    text::{Text, format},
};

/// What a visitor can do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Enter,
    Play,
    /// Nothing, for the reason with this key.
    Wait(&'static str),
}

impl EventView {
    pub fn step(&self, now: i64) -> Step {
        match (&self.own, self.event.phase(now)) {
            (None, _) if self.event.takes_entries(now) => Step::Enter,
            (_, Phase::Grace | Phase::Final) => Step::Wait("problem.event-over"),
            (None, _) => Step::Wait("problem.event-entry-closed"),
            (Some(own), _) if own.is_banned => Step::Wait("event.banned"),
            (Some(_), _) if self.event.format.is_knock_out() => Step::Wait("bracket.before_draw"),
            (Some(_), Phase::Coming) => Step::Wait("event.entered"),
            (Some(own), _) if own.attempts_left == Some(0) => Step::Wait("problem.event-no-attempt"),
            (Some(_), _) => Step::Play,
        }
    }

    /// Empty unless the visitor can still play.
    pub fn attempts_left(&self, now: i64, text: &Text) -> String {
        let playing = self.own.as_ref().filter(|own| !own.is_banned && self.event.phase(now) <= Phase::Running);
        match playing.and_then(|own| own.attempts_left) {
            Some(left @ 1..) => text.fill("event.attempts_left", &[("count", &left.to_string())]),
            _ => String::new(),
        }
    }

    /// Each place with its result, and whether it is the visitor's. Theirs is added if it is further down.
    pub fn rows(&self) -> Vec<(Place, String, bool)> {
        let own = self.own.as_ref().and_then(|own| own.place.as_ref());
        let is_own = |place: &Place| own.is_some_and(|own| own.player == place.player);
        let below = own.filter(|_| !self.places.iter().any(is_own));
        let row = |place: &Place| (place.clone(), self.event.result(place), is_own(place));
        self.places.iter().chain(below).map(row).collect()
    }

    /// Empty unless the visitor has a place.
    pub fn own_place(&self, text: &Text) -> String {
        let Some(place) = self.own.as_ref().and_then(|own| own.place.as_ref()) else { return String::new() };
        let (rank, count) = (format::number(place.rank.into()), format::number(self.placed.into()));
        text.fill("event.own_place", &[("rank", &rank), ("count", &count), ("result", &self.event.result(place))])
    }
}

impl Event {
    /// The phase, with the time until the next.
    pub fn clock(&self, now: i64, text: &Text) -> String {
        let time = span(self.time_left(now).unwrap_or(0), text);
        text.fill(&["event.clock_", self.phase(now).name()].concat(), &[("time", &time)])
    }

    /// The moment at which a page ends its game, so that the result arrives within the grace period.
    pub fn cut_off(&self) -> i64 {
        self.final_at() - (self.grace / 2).clamp(2000, 10_000)
    }

    /// A warning in the last minute before the cut-off.
    pub fn last_call(&self, now: i64, text: &Text) -> String {
        match self.cut_off() - now {
            left @ 0..60_000 => text.fill("event.last_call", &[("time", &span(left, text))]),
            _ => String::new(),
        }
    }

    pub fn result(&self, place: &Place) -> String {
        if self.format.is_knock_out() {
            return String::new();
        }
        format::value(self.ranking(), place.value)
    }

    pub fn ranking(&self) -> Ranking {
        self.variant().and_then(|mode| mode.ranking()).unwrap_or(Ranking::Score)
    }

    /// The mode's title, also if the site no longer has that mode.
    pub fn mode_title(&self, text: &Text) -> String {
        if self.format.is_knock_out() {
            return text.get("event.knock_out");
        }
        let name = self.mode.split('.').next().unwrap_or_default();
        text.find(&["mode.", name, ".title"].concat()).unwrap_or(name).to_owned()
    }

    /// The rules that its attempts are played by, a sentence each.
    pub fn rules(&self, text: &Text) -> Vec<String> {
        let Some(mode) = self.variant().filter(|_| !self.format.is_knock_out()) else { return Vec::new() };
        let attempts = match self.attempts {
            Some(1) => text.get("event.rule_one_attempt"),
            Some(count) => text.fill("event.rule_attempts", &[("count", &count.to_string())]),
            None => text.get("event.rule_no_limit"),
        };
        let bricks = text.get(if self.same_bricks { "event.rule_same_bricks" } else { "event.rule_fresh_bricks" });
        // Less than a minute is what remains of one that the host has cut short.
        let grace = (self.grace >= 60_000).then(|| text.fill("event.rule_grace", &[("time", &span(self.grace, text))]));
        let race = mode.options().race.then(|| text.get("event.rule_race"));
        let goal = text.find(&["mode.", mode.name(), ".goal"].concat()).map(str::to_owned);
        goal.into_iter().chain([attempts, bricks]).chain(grace).chain(race).collect()
    }
}

/// What has become of an attempt's result. A result that is never sent is that of a paused race.
pub fn delivery(delivery: Option<&Delivery>, text: &Text) -> String {
    match delivery {
        None => text.get("event.interrupted"),
        Some(Delivery::Sending) => text.get("game.saving"),
        Some(Delivery::Delayed) => text.get("event.not_saved_yet"),
        Some(Delivery::Refused(reason)) => text.fill("game.refused", &[("reason", reason)]),
        Some(Delivery::Saved(standing)) if standing.rank.is_none() => text.get("event.no_place"),
        Some(Delivery::Saved(_)) => text.get("event.saved"),
    }
}

/// A stretch of time, rounded up to a second: `4:05`, `1:04:05`, or days and hours.
fn span(millis: i64, text: &Text) -> String {
    let seconds = millis.unsigned_abs().div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours @ ..48, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (hours, ..) => {
            text.fill("event.days", &[("days", &(hours / 24).to_string()), ("hours", &(hours % 24).to_string())])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{event, text::english};

    #[test]
    fn the_clock_counts_down_to_each_phase() {
        let clock = |now| event::sample().clock(now, &english());
        assert_eq!([-180_000_000, -3_590_000].map(clock), ["Starts in 2 d 2 h", "Starts in 1:00:00"]);
        assert_eq!([19_001, 20_000, 25_000].map(clock), ["0:01 left", "Final in 0:05", "Finished"]);
    }

    #[test]
    fn a_visitor_is_offered_only_what_the_server_would_allow() {
        let step = |is_entry_open, attempts_left: Option<u32>, now| {
            let entry = |left| event::Entry {
                player: String::new(),
                name: String::new(),
                attempts: 1,
                attempts_left: Some(left),
                is_banned: false,
                place: None,
            };
            let json = serde_json::json!({
                "event": Event { is_entry_open, ..event::sample() }, "now": now, "entrants": 1, "placed": 0, "places": [],
                "own": attempts_left.map(entry),
            });
            serde_json::from_value::<EventView>(json).unwrap().step(now)
        };
        assert_eq!([step(true, None, 0), step(false, Some(1), 10_000)], [Step::Enter, Step::Play]);
        assert_eq!(step(false, None, 10_000), Step::Wait("problem.event-entry-closed"));
        assert_eq!(step(true, Some(1), 0), Step::Wait("event.entered"));
        assert_eq!(step(true, Some(0), 10_000), Step::Wait("problem.event-no-attempt"));
        assert_eq!([None, Some(1)].map(|left| step(true, left, 20_000)), [Step::Wait("problem.event-over"); 2]);
    }
}
