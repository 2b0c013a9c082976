//! What a lobby says of its room and its members.

use brickfall_live::protocol::{Game, Handicap, MOST_BOTS, MOST_PLAYERS, Member, MemberId, Name, Phase, RoomView};

use super::name;
use crate::model::text::{Text, counted};

/// More players than this who are not ready are counted, and not named.
const MOST_NAMED: usize = 3;

pub fn member(room: &RoomView, id: Option<MemberId>) -> Option<&Member> {
    room.members.iter().find(|member| Some(member.id) == id)
}

pub fn is_bot(member: &Member) -> bool {
    matches!(member.name, Name::Bot(_))
}

pub fn is_in_match(room: &RoomView) -> bool {
    matches!(room.phase, Phase::Round | Phase::Break { .. })
}

/// Those who would play if a match began now.
fn present(room: &RoomView) -> impl Iterator<Item = &Member> {
    room.members.iter().filter(|member| member.plays && !member.is_away)
}

pub fn can_start(room: &RoomView) -> bool {
    !is_in_match(room) && !room.is_stopping && present(room).count() >= 2
}

pub fn has_free_seat(room: &RoomView) -> bool {
    room.members.iter().filter(|member| member.plays).count() < MOST_PLAYERS
}

pub fn can_add_bot(room: &RoomView) -> bool {
    has_free_seat(room) && room.members.iter().filter(|member| is_bot(member)).count() < MOST_BOTS
}

/// What stands between the room and its next match, as `me` is to read it.
pub fn waits_for(room: &RoomView, me: Option<MemberId>, text: &Text) -> String {
    let late: Vec<_> = present(room).filter(|member| !member.is_ready).collect();
    let is_late = late.iter().any(|member| Some(member.id) == me);
    let key = match late.len() {
        _ if room.is_stopping => "lobby.waits_stopping",
        _ if is_in_match(room) => "lobby.waits_match",
        _ if matches!(room.phase, Phase::Confirm { .. }) && is_late => "lobby.waits_confirm",
        _ if matches!(room.phase, Phase::Confirm { .. }) => "lobby.waits_rival",
        _ if room.is_decided() => "lobby.waits_decided",
        _ if !can_start(room) && room.event.is_some() => "lobby.waits_bout",
        _ if !can_start(room) && room.is_quick => "lobby.waits_gone",
        _ if !can_start(room) && room.owner == me && can_add_bot(room) => "lobby.waits_invite",
        _ if !can_start(room) => "lobby.waits_players",
        0 => "lobby.waits_owner",
        1 if is_late => "lobby.waits_you",
        _ if is_late => "lobby.waits_all",
        count if count > MOST_NAMED => return counted(text, "lobby.waits_many", count as u32),
        _ => {
            let names: Vec<_> = late.iter().map(|member| name::shown(&member.name, text)).collect();
            return text.fill("lobby.waits_named", &[("names", &names.join(&text.get("lobby.comma")))]);
        }
    };
    text.get(key)
}

pub fn game_title(game: Game, text: &Text) -> String {
    text.get(match game {
        Game::Versus => "versus.title",
        Game::Sprint => "mode.sprint.title",
        Game::Dig => "mode.dig.title",
    })
}

/// Such as `Versus · First to 2`.
pub fn match_title(game: Game, first_to: u8, text: &Text) -> String {
    [game_title(game, text), counted(text, "versus.first_to", first_to.into())].join(" · ")
}

/// The next match in short, and what kind of room it is in.
pub fn terms(room: &RoomView, text: &Text) -> String {
    let kind = match room.is_quick {
        true if room.event.is_some() => "lobby.bout",
        true if room.is_rated => "lobby.rated",
        true => "lobby.unrated",
        false if room.setup.is_public => "lobby.public",
        false => "lobby.private",
    };
    [match_title(room.setup.game, room.setup.first_to, text), text.get(kind)].join(" · ")
}

pub fn handicap_key(handicap: Handicap) -> &'static str {
    match handicap {
        Handicap::None => "lobby.handicap_none",
        Handicap::Half => "lobby.handicap_half",
        Handicap::Quarter => "lobby.handicap_quarter",
    }
}

/// A member's row in the list. It is compared with the last, so that only the rows that change are drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub name: String,
    pub is_me: bool,
    pub is_bot: bool,
    /// The keys of the words beside the name.
    pub marks: Vec<&'static str>,
    /// Their rating, tally and handicap, as far as they have any.
    pub details: Vec<String>,
    pub presence: Presence,
    /// Theirs, if the reader may change it now.
    pub handicap: Option<Handicap>,
    pub is_removable: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// There is nothing to say of a watcher, or of anyone during a match.
    #[default]
    Here,
    Ready,
    Unready,
    Away,
}

impl Presence {
    pub fn name(self) -> &'static str {
        ["here", "ready", "unready", "away"][self as usize]
    }
}

impl Row {
    pub fn of(room: &RoomView, id: MemberId, me: Option<MemberId>, text: &Text) -> Option<Self> {
        let (member, is_me, rules) = (member(room, Some(id))?, me == Some(id), me.is_some() && room.owner == me);
        let marks = [
            (is_me, "lobby.mark_you"),
            (room.owner == Some(id), "lobby.mark_owner"),
            (is_bot(member), "lobby.mark_bot"),
            (matches!(member.name, Name::Guest(_)), "lobby.mark_guest"),
        ];
        let gets_garbage = member.plays && !room.setup.game.is_race();
        let handicap = (rules && gets_garbage && !is_in_match(room)).then_some(member.handicap);
        let tells_handicap = gets_garbage && handicap.is_none() && member.handicap != Handicap::None;
        let details = [
            member.rating.map(|rating| text.fill("lobby.rating", &[("rating", &name::rating(rating))])),
            (member.tally > 0).then(|| counted(text, "lobby.tally", member.tally)),
            tells_handicap.then(|| text.get(handicap_key(member.handicap))),
        ];
        let presence = match () {
            () if member.is_away => Presence::Away,
            () if !member.plays || is_in_match(room) => Presence::Here,
            () if member.is_ready => Presence::Ready,
            () => Presence::Unready,
        };
        Some(Self {
            name: name::shown(&member.name, text),
            is_me,
            is_bot: is_bot(member),
            marks: marks.into_iter().filter_map(|(holds, key)| holds.then_some(key)).collect(),
            details: details.into_iter().flatten().collect(),
            presence,
            handicap,
            // Whoever stands in for an owner cannot remove those who came before them.
            is_removable: rules && (is_bot(member) || Some(id) > me),
        })
    }
}

/// The ids of those who play, or of those who watch. The reader comes first, to be found among fifty.
pub fn listed(room: &RoomView, plays: bool, me: Option<MemberId>) -> Vec<MemberId> {
    let ids = room.members.iter().filter(|member| member.plays == plays).map(|member| member.id);
    let (mine, others): (Vec<_>, Vec<_>) = ids.partition(|&id| Some(id) == me);
    [mine, others].concat()
}

#[cfg(test)]
mod tests;
