//! What a room's page says around its walls.

mod plates;
mod race;
mod result;

use brickfall_engine::{Rules, versus::Target};
use brickfall_live::{
    client::RoundView,
    protocol::{Game, Phase, Reason, RoomView},
};

pub use self::result::{Row, Verdict};
use super::controller::{Link, Live, Stage};
use crate::model::{
    play::{
        clock::BEAT,
        controller::State,
        versus::plate::{self, Fate, MOST_TABLES, Plate},
    },
    text::{Text, counted},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub stage: Stage,
    pub closed: Option<Reason>,
    /// What is amiss with the connection or the server.
    pub trouble: String,
    /// The time in which to confirm a quick match.
    pub deadline: String,
    /// That of the large wall, whoever plays it.
    pub state: State,
    pub game: Option<Game>,
    /// The large wall's first.
    pub plates: Vec<Plate>,
    pub countdown: String,
    pub score: String,
    /// The lines under the score.
    pub terms: Vec<String>,
    pub clock: String,
    pub is_last_minute: bool,
    pub target: Option<Target>,
    pub is_following: bool,
    /// Why the player has no game, and when they will.
    pub note: String,
    /// To leave now would lose a rated match or a bout.
    pub is_at_stake: bool,
    /// The id of the event, in the room of a bout.
    pub event: Option<String>,
}

impl Screen {
    pub fn of(live: &Live, text: &Text) -> Self {
        let (stage, room) = (live.stage(), live.client().room());
        let counts = room.is_some_and(|room| room.is_rated || room.event.is_some());
        let has_seat = live.round().and_then(RoundView::my_seat).is_some();
        let confirms = room.is_some_and(|room| matches!(room.phase, Phase::Confirm { .. }));
        let mut screen = Self {
            stage,
            closed: if let Link::Closed(reason) = live.link() { Some(reason) } else { None },
            trouble: trouble(live).map(|key| text.get(key)).unwrap_or_default(),
            deadline: if confirms { deadline(live, text) } else { String::new() },
            state: if stage == Stage::Result { State::Over } else { State::Ready },
            target: live.target().filter(|_| !live.is_following()),
            is_following: live.is_following(),
            is_at_stake: stage == Stage::Match && counts && has_seat,
            event: live.event().map(str::to_owned),
            ..Self::default()
        };
        if let (Some(room), Some(round)) = (room, live.round()) {
            screen.show_round(live, room, round, text);
        }
        screen
    }

    /// Whether the round has too many seats for a table each.
    pub fn has_crowd(&self) -> bool {
        self.plates.len() > MOST_TABLES
    }

    /// Who plays the large wall, unless the player does.
    pub fn followed_name(&self) -> Option<String> {
        self.plates.first().filter(|plate| !plate.is_me).map(|plate| plate.name.clone())
    }

    /// Whether the player's keys act on a game.
    pub fn plays(&self) -> bool {
        self.stage == Stage::Match && !self.is_following
    }

    /// What a screen reader is to hear of the change from `before`.
    pub fn spoken_since(&self, before: &Self, text: &Text) -> Vec<String> {
        let begins = self.plays() && (self.state != before.state || !before.plays());
        let followed =
            self.followed_name().filter(|name| self.is_following && Some(name) != before.followed_name().as_ref());
        let phrases = [
            begins.then(|| text.get(&format!("game.spoken_{}", self.state.name()))),
            // The seconds of a break would be read out one by one.
            (self.is_following && self.state == State::Playing && self.note != before.note).then(|| self.note.clone()),
            followed.map(|name| text.fill("room.following", &[("name", &name)])),
            (self.is_last_minute && !before.is_last_minute).then(|| text.get("room.spoken_last_minute")),
        ];
        phrases.into_iter().flatten().collect()
    }

    fn show_round(&mut self, live: &Live, room: &RoomView, round: &RoundView, text: &Text) {
        let (game, time) = (round.lineup().game, live.time());
        let start = Rules::from(game.mode()).countdown();
        self.game = Some(game);
        self.plates = plates::all(live, room, round, text);
        if self.stage == Stage::Match {
            self.state = if time < start || round.end().is_some() { State::Countdown } else { State::Playing };
            if time < start && round.end().is_none() {
                self.countdown = (start - time).div_ceil(BEAT).to_string();
            }
        }
        if self.is_following {
            self.note = note(live, room, round, text);
        }

        self.show_score(live, round, text);
        self.terms.push(counted(text, "versus.first_to", room.setup.first_to.into()));
        let left = race::deadline(round).filter(|_| round.end().is_none()).map(|end| end.saturating_sub(time));
        self.is_last_minute = left.is_some();
        self.terms.extend(left.map(|_| text.get("room.time_left")));
        self.clock = plate::clock(left.map_or(time.saturating_sub(start), |left| left.next_multiple_of(1000)));
    }

    /// A crowd has too many numbers for a score. It is told how many stand, or the large wall's place in a race.
    fn show_score(&mut self, live: &Live, round: &RoundView, text: &Text) {
        let seats = self.plates.len();
        if !self.has_crowd() {
            self.score = plate::score(&self.plates);
        } else if round.lineup().game.is_race() {
            self.score = counted(text, "room.place", race::places(round)[live.followed()]);
            self.terms.push(counted(text, "room.of_racers", seats as u32));
        } else {
            let stands = |plate: &&Plate| matches!(plate.fate, Fate::Standing | Fate::Won);
            self.score = format!("{}/{seats}", self.plates.iter().filter(stands).count());
            self.terms.push(text.get("room.standing"));
        }
    }
}

fn trouble(live: &Live) -> Option<&'static str> {
    match (live.link(), live.client().room()) {
        (Link::Down, None) => Some("room.unreachable"),
        (Link::Down, Some(_)) => Some("room.reconnecting"),
        (Link::Up, Some(room)) if room.is_stopping => Some("room.stopping"),
        _ => None,
    }
}

fn seconds_left(live: &Live) -> u32 {
    live.time_left().unwrap_or(0).div_ceil(1000).try_into().unwrap_or(u32::MAX)
}

fn deadline(live: &Live, text: &Text) -> String {
    let key = match live.me() {
        Some(me) if me.plays && me.is_ready => "room.rival_confirms",
        Some(me) if me.plays => "room.confirm",
        _ => "room.players_confirm",
    };
    counted(text, key, seconds_left(live))
}

fn note(live: &Live, room: &RoomView, round: &RoundView, text: &Text) -> String {
    let mine = round.my_seat().map(|seat| round.seat(seat).game().summary());
    let key = match mine {
        _ if matches!(room.phase, Phase::Break { .. }) => {
            let key = if round.winner().is_some() { "room.next_round" } else { "room.next_round_after_draw" };
            return counted(text, key, seconds_left(live));
        }
        _ if round.end().is_some() => return String::new(),
        Some(mine) if mine.reached_goal() => "room.finished",
        // A duel is decided, as soon as the room has heard of it.
        Some(_) if round.lineup().seats.len() == 2 && !round.lineup().game.is_race() => return String::new(),
        _ if room.is_stopping || !live.me().is_some_and(|me| me.plays) => "room.watching",
        Some(_) => "room.out",
        None => "room.late",
    };
    text.get(key)
}
