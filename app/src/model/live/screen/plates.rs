//! What stands over each wall of a live round.

use brickfall_engine::Ending;
use brickfall_live::{client::RoundView, protocol::RoomView};

use super::race;
use crate::model::{
    live::{controller::Live, name},
    play::versus::plate::{Fate, Plate},
    text::{Text, counted, format},
};

/// One for each seat, with that of the large wall first.
pub fn all(live: &Live, room: &RoomView, round: &RoundView, text: &Text) -> Vec<Plate> {
    let lineup = round.lineup();
    let places = lineup.game.is_race().then(|| race::places(round));
    let plate = |seat: usize| {
        let (sitter, summary) = (&lineup.seats[seat], round.seat(seat).game().summary());
        let member = room.members.iter().find(|member| member.id == sitter.member);
        let delay = match member {
            Some(member) if !member.is_away => {
                live.client().delay(member.id).map(|delay| counted(text, "room.delay", delay.into()))
            }
            _ => Some(text.get("room.away")),
        };
        let progress = places.as_ref().map(|_| match summary.left {
            Some(left) if !summary.reached_goal() => counted(text, "room.left", left),
            _ => format::time(summary.time),
        });
        let details = [member.and_then(|member| member.rating).map(name::rating), progress.clone(), delay.clone()];
        let fate = fate(round, seat);
        Plate {
            seat,
            is_me: round.my_seat() == Some(seat),
            name: name::shown(&sitter.name, text),
            detail: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            short_detail: progress.or(delay).unwrap_or_default(),
            wins: member.map_or(0, |member| member.wins),
            first_to: room.setup.first_to,
            fate,
            stamp: match &places {
                Some(places) if fate == Fate::Finished => counted(text, "room.place", places[seat]),
                _ => fate.stamp(text),
            },
        }
    };
    let others = (0..lineup.seats.len()).filter(|&seat| seat != live.followed());
    [live.followed()].into_iter().chain(others).map(plate).collect()
}

fn fate(round: &RoundView, seat: usize) -> Fate {
    let (game, is_race) = (round.seat(seat).game(), round.lineup().game.is_race());
    let to_the_end = round.end().is_some_and(|end| game.ending().is_none() || game.now() >= end);
    match game.ending() {
        _ if round.winner() == Some(seat) => Fate::Won,
        Some(Ending::Goal) if is_race => Fate::Finished,
        // The owner has stopped the match.
        Some(Ending::GaveUp) if to_the_end && round.winner().is_none() => Fate::Standing,
        _ if is_race && to_the_end => Fate::Lost,
        None if !to_the_end => Fate::Standing,
        ending => Fate::ended(seat, ending.unwrap_or(Ending::Goal), to_the_end, round.winner()),
    }
}
