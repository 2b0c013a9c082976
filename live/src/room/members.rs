//! Who is in a room, who was, and who owns it.

use brickfall_engine::{bot::Level, versus::Target};

use super::{Person, Socket};
use crate::protocol::{Handicap, MOST_BOTS, MOST_PLAYERS, MOST_WATCHERS, MemberId, Name, Reason, Time};

/// An owner who reloads the page keeps the room meanwhile.
const OWNER_GRACE: Time = 10_000;
/// Those who have left keep their tally, and those who were removed stay out, until there are this many in all.
const REMEMBERED: usize = 500;
const GUEST_NAMES: u16 = Name::GUEST_WORDS * Name::GUEST_WORDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Here(Socket),
    Bot,
    /// They have lost their socket, and keep their place for a while.
    Away,
    Gone,
    Removed,
}

#[derive(Debug)]
pub(super) struct Attendee {
    pub id: MemberId,
    /// None for a bot.
    pub person: Option<Person>,
    pub name: Name,
    pub presence: Presence,
    pub heard: Time,
    pub watches: bool,
    pub is_ready: bool,
    /// When they last said whether they are ready.
    pub readied: Time,
    pub handicap: Handicap,
    pub target: Target,
    pub tally: u32,
    pub delay: Option<u16>,
    pub may_emote_at: Time,
    pub has_file: bool,
}

impl Attendee {
    pub fn socket(&self) -> Option<Socket> {
        if let Presence::Here(socket) = self.presence { Some(socket) } else { None }
    }

    pub fn is_in(&self) -> bool {
        !matches!(self.presence, Presence::Gone | Presence::Removed)
    }

    pub fn is_bot(&self) -> bool {
        self.person.is_none()
    }
}

/// In the order in which they first came, which is also that of their ids.
#[derive(Debug, Default)]
pub(super) struct Members {
    all: Vec<Attendee>,
    next_id: MemberId,
}

impl Members {
    /// Those who are in the room.
    pub fn iter(&self) -> impl Iterator<Item = &Attendee> {
        self.all.iter().filter(|member| member.is_in())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Attendee> {
        self.all.iter_mut()
    }

    /// Also one who has left.
    pub fn get(&self, id: MemberId) -> Option<&Attendee> {
        self.all.iter().find(|member| member.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Attendee> {
        self.all.iter_mut().find(|member| member.id == id)
    }

    pub fn behind(&mut self, socket: Socket) -> Option<&mut Attendee> {
        self.all.iter_mut().find(|member| member.presence == Presence::Here(socket))
    }

    pub fn sockets(&self) -> Vec<Socket> {
        self.all.iter().filter_map(Attendee::socket).collect()
    }

    /// Those who have a seat in the next round.
    pub fn players(&self) -> impl Iterator<Item = &Attendee> {
        self.iter().filter(|member| !member.watches).take(MOST_PLAYERS)
    }

    pub fn watchers(&self) -> usize {
        self.iter().count() - self.players().count()
    }

    /// Of the people who are there, the one who came first. So whoever made the room gets it back.
    pub fn owner(&self, now: Time) -> Option<MemberId> {
        let is_there = |member: &&Attendee| match member.presence {
            Presence::Away => now < member.heard + OWNER_GRACE,
            presence => presence != Presence::Bot,
        };
        self.iter().find(is_there).map(|member| member.id)
    }

    /// Finds or makes the place of `person`. One who was not in the room is away until they get a socket.
    pub fn admit(&mut self, person: Person, watches: bool, now: Time) -> Result<&mut Attendee, Reason> {
        let known = self.all.iter().position(|member| member.person.as_ref().is_some_and(|own| own.is(&person)));
        let is_full = match known.map_or(watches, |index| self.all[index].watches) {
            true => self.watchers() >= MOST_WATCHERS,
            false => self.iter().count() >= MOST_PLAYERS + MOST_WATCHERS,
        };
        match known.map(|index| self.all[index].presence) {
            Some(Presence::Removed) => return Err(Reason::Removed),
            Some(Presence::Gone) | None if is_full => return Err(Reason::Full),
            _ => {}
        }
        let name = match (&person.name, known.map(|index| &self.all[index].name)) {
            (Some(name), _) => Name::Chosen(name.clone()),
            (None, Some(name @ Name::Guest(_))) => name.clone(),
            (None, _) => self.guest_name(person.device),
        };
        let index = known.unwrap_or_else(|| self.add(name.clone(), Presence::Away, watches));
        let member = &mut self.all[index];
        (member.person, member.name, member.heard) = (Some(person), name, now);
        if !member.is_in() {
            member.presence = Presence::Away;
        }
        Ok(member)
    }

    pub fn add_bot(&mut self, level: Level) {
        if self.iter().filter(|member| member.is_bot()).count() < MOST_BOTS && self.players().count() < MOST_PLAYERS {
            self.add(Name::Bot(level.number()), Presence::Bot, false);
        }
    }

    /// A browser has the same name in every room, unless someone there has it.
    fn guest_name(&self, device: u64) -> Name {
        let first = (device % u64::from(GUEST_NAMES)) as u16;
        let mut names = (first..first + GUEST_NAMES).map(|number| Name::Guest(number % GUEST_NAMES));
        names.find(|name| self.all.iter().all(|member| member.name != *name)).unwrap_or(Name::Guest(first))
    }

    fn add(&mut self, name: Name, presence: Presence, watches: bool) -> usize {
        if self.all.len() >= REMEMBERED {
            let oldest = |presence| (1..self.all.len()).find(|&index| self.all[index].presence == presence);
            if let Some(index) = oldest(Presence::Gone).or_else(|| oldest(Presence::Removed)) {
                self.all.remove(index);
            }
        }
        self.all.push(Attendee {
            id: self.next_id,
            person: None,
            name,
            presence,
            heard: 0,
            watches,
            is_ready: false,
            readied: 0,
            handicap: Handicap::None,
            target: Target::default(),
            tally: 0,
            delay: None,
            may_emote_at: 0,
            has_file: false,
        });
        self.next_id += 1;
        self.all.len() - 1
    }
}
