//! Watching one game, or the games of a round in step: where they stand, and how they move.

use std::sync::Arc;

use brickfall_engine::{
    Action, Event, Game, Input, Millis,
    replay::{Playback, Timeline},
};

/// The speeds that a replay plays at.
pub const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// A longer wait for a frame means that the tab was hidden, and the replay waits too.
const LONGEST_FRAME: f64 = 250.0;
/// A key is shown as down for at least this long, or a quick tap would fall between two frames.
const SHORTEST_PRESS: Millis = 70;

#[derive(Clone, Debug)]
pub struct Watch {
    /// At least one.
    seats: Vec<Seat>,
    followed: usize,
    /// The game's clock, with the fraction that a slow speed leaves over.
    clock: f64,
    /// Its place in [`SPEEDS`].
    speed: usize,
    playing: bool,
}

#[derive(Clone, Debug)]
struct Seat {
    timeline: Arc<Timeline>,
    playback: Playback,
}

impl Watch {
    /// Paused at the first brick, following the first seat.
    pub fn new(timelines: Vec<Arc<Timeline>>) -> Self {
        let mut watch = Self { seats: Vec::new(), followed: 0, clock: 0.0, speed: 2, playing: false };
        watch.load(timelines);
        watch
    }

    /// Goes to the beginning of another round of the same seats. If the last one had run to its end, this one plays.
    pub fn load(&mut self, timelines: Vec<Arc<Timeline>>) {
        self.playing |= !self.seats.is_empty() && self.now() >= self.span().1;
        self.seats = timelines.into_iter().map(|timeline| Seat { playback: timeline.seek(0), timeline }).collect();
        self.seek(0);
    }

    pub fn seats(&self) -> usize {
        self.seats.len()
    }

    pub fn follow(&mut self, seat: usize) {
        self.followed = seat;
    }

    /// The seat that is shown in a place. The followed one has place 0, and the others come in their order.
    pub fn seat_at(&self, place: usize) -> usize {
        match place {
            0 => self.followed,
            _ => place - usize::from(place <= self.followed),
        }
    }

    pub fn game_at(&self, place: usize) -> &Game {
        self.seats[self.seat_at(place)].playback.game()
    }

    /// The followed seat's game.
    pub fn game(&self) -> &Game {
        self.game_at(0)
    }

    pub fn timeline(&self) -> &Arc<Timeline> {
        &self.seats[self.followed].timeline
    }

    /// The first and the last moment. A countdown is left out.
    pub fn span(&self) -> (Millis, Millis) {
        let end = self.seats.iter().map(|seat| seat.timeline.replay().duration()).max().unwrap_or(0);
        (self.game().rules().countdown().min(end), end)
    }

    pub fn now(&self) -> Millis {
        self.clock as Millis
    }

    /// How far into the span a moment lies, from 0 to 1.
    pub fn fraction(&self, at: Millis) -> f64 {
        let (start, end) = self.span();
        f64::from(at.saturating_sub(start)) / f64::from((end - start).max(1))
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// At the end, playing starts again from the beginning.
    pub fn set_playing(&mut self, playing: bool) {
        if playing && self.now() >= self.span().1 {
            self.seek(0);
        }
        self.playing = playing;
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    pub fn seek(&mut self, to: Millis) {
        let (start, end) = self.span();
        let to = to.clamp(start, end);
        self.seats.iter_mut().for_each(|seat| seat.playback = seat.timeline.seek(to));
        self.clock = to.into();
    }

    /// Pauses where the followed seat's next brick has just locked, or the one before.
    pub fn step(&mut self, forward: bool) {
        let (now, mut locks) = (self.now(), self.timeline().placed().iter().map(|placed| placed.at));
        let to = if forward {
            locks.find(|&at| at > now).unwrap_or(Millis::MAX)
        } else {
            locks.rfind(|&at| at < now).unwrap_or(0)
        };
        self.playing = false;
        self.seek(to);
    }

    /// Lets so many milliseconds of the viewer's own time pass, and returns what happened to the followed seat.
    pub fn pass(&mut self, millis: f64) -> Vec<Event> {
        let (mut events, end) = (Vec::new(), self.span().1);
        if self.playing {
            self.clock = (self.clock + millis.clamp(0.0, LONGEST_FRAME) * SPEEDS[self.speed]).min(end.into());
            let (now, followed) = (self.now(), &mut self.seats[self.followed].playback);
            while followed.next_due().is_some_and(|due| due <= now) {
                events.extend(followed.step().unwrap_or_default());
            }
            self.seats.iter_mut().for_each(|seat| seat.playback.advance(now));
            self.playing = now < end;
        }
        events
    }

    /// Whether the player has a key down, or has only just tapped it.
    pub fn is_pressed(&self, action: Action) -> bool {
        let (records, now) = (self.timeline().replay().records(), self.now());
        let past = records[..records.partition_point(|record| record.at <= now)].iter().rev();
        let mut recent = past.take_while(|record| now - record.at < SHORTEST_PRESS).map(|record| record.input);
        self.game().ending().is_none()
            && (self.game().is_down(action)
                || recent.any(|input| input == Input::Press(action) || input == Input::Step(action)))
    }

    /// The moment to take over from: this one, or once the game is over, the last one that leaves room to play.
    pub fn playable_moment(&self) -> Millis {
        if self.game().ending().is_none() {
            return self.now();
        }
        let low = u32::from(self.game().rules().options().rows) * 2 / 3;
        let mut placed = self.timeline().placed().iter();
        placed.rfind(|placed| placed.at < self.game().now() && placed.height <= low).map_or(0, |placed| placed.at)
    }
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{
        Frame, Handling, Mode,
        replay::{Header, Recorder},
    };

    use super::*;
    use crate::model::replay::{
        opening::{SPRINT, open},
        recording::{Recording, TRIO},
    };

    fn sprint() -> Watch {
        Watch::new(vec![Arc::new(open(SPRINT).unwrap())])
    }

    #[test]
    fn every_speed_plays_the_same_game_and_stops_at_its_end() {
        for (speed, factor) in SPEEDS.into_iter().enumerate() {
            let (mut watch, mut frames, mut locks) = (sprint(), 0, 0);
            watch.set_speed(speed);
            watch.set_playing(true);
            while watch.is_playing() {
                locks += watch.pass(10.0).iter().filter_map(Event::lock).count();
                frames += 1;
            }
            assert_eq!((watch.game().summary().time, locks), (44_597, 101));
            assert_eq!(f64::from(frames), (4459.7 / factor).ceil());
        }
    }

    #[test]
    fn stepping_goes_brick_by_brick_both_ways() {
        let mut watch = sprint();
        let start = Frame::of(watch.game(), true);
        let bricks = [true, true, true, false, false, false, false].map(|forward| {
            watch.step(forward);
            watch.game().summary().bricks
        });
        assert_eq!(bricks, [1, 2, 3, 2, 1, 0, 0]);
        assert_eq!(Frame::of(watch.game(), true), start);
    }

    #[test]
    fn a_hidden_tab_skips_nothing_and_the_end_starts_over() {
        let mut watch = sprint();
        watch.set_playing(true);
        watch.pass(60_000.0);
        assert_eq!(watch.game().summary().time, 250);
        watch.seek(Millis::MAX);
        assert_eq!(watch.timeline().seek(watch.playable_moment()).game().summary().bricks, 100);
        watch.set_playing(true);
        assert_eq!(watch.game().summary().time, 0);
    }

    #[test]
    fn a_game_that_topped_out_is_taken_over_while_there_was_room() {
        let mut recorder = Recorder::new(Header::new(Mode::Classic, Handling::STANDARD, 1)).unwrap();
        (1..40).for_each(|brick| _ = recorder.apply(brick * 100, Input::Step(Action::HardDrop)));
        let mut watch = Watch::new(vec![Arc::new(open(&recorder.to_bytes()).unwrap())]);
        watch.seek(Millis::MAX);
        let height = watch.timeline().seek(watch.playable_moment()).game().wall().bits().height();
        assert!(watch.game().ending().is_some() && (10..=13).contains(&height), "{height}");
    }

    fn round(round: usize) -> Vec<Arc<Timeline>> {
        Recording::open(TRIO.to_vec()).unwrap().timelines(round)
    }

    #[test]
    fn the_walls_of_a_round_play_in_step_to_its_end_whichever_is_followed() {
        let mut watch = Watch::new(round(0));
        watch.follow(2);
        watch.set_playing(true);
        assert_eq!([0, 1, 2].map(|place| watch.seat_at(place)), [2, 0, 1]);
        while watch.is_playing() {
            watch.pass(250.0);
            for place in 0..3 {
                let sought = watch.seats[watch.seat_at(place)].timeline.seek(watch.now());
                assert_eq!(Frame::of(watch.game_at(place), true), Frame::of(sought.game(), true));
            }
        }
        assert!((0..3).all(|place| watch.game_at(place).ending().is_some()));
    }

    #[test]
    fn another_round_keeps_the_seat_and_the_speed_and_plays_once_the_last_has_ended() {
        let mut watch = Watch::new(round(0));
        watch.follow(1);
        watch.set_speed(4);
        watch.load(round(1));
        assert!(!watch.is_playing());
        watch.seek(Millis::MAX);
        watch.load(round(2));
        assert_eq!((watch.seat_at(0), watch.speed(), watch.now(), watch.is_playing()), (1, 4, 1500, true));
    }

    #[test]
    fn a_key_is_lit_as_it_was_pressed() {
        let mut watch = sprint();
        assert!(!watch.is_pressed(Action::HardDrop));
        watch.step(true);
        assert!(watch.is_pressed(Action::HardDrop));
    }
}
