//! Random visits to one site by one browser, with tabs, reloads, outages and days in between.

use std::collections::BTreeMap;

use super::*;
use crate::model::{
    api::{Problem, Standing, Submission},
    failure::Failure,
    play::outcome::Outcome,
    scores::{
        games::{self, SAVED},
        outbox::{Delivery, Outbox, Parcel},
    },
    text::Text,
};

const HOUR: u64 = 3_600_000;
const DAY: u64 = 24 * HOUR;

/// The rules by which the server takes a game. A ticket is its number among those issued.
#[derive(Default)]
struct Server {
    issued: Vec<u64>,
    /// The replays that it has stored, by their tickets.
    saved: BTreeMap<String, String>,
    /// The tickets of the games that came too late.
    refused: Vec<String>,
}

impl Server {
    fn issue(&mut self, now: u64) -> Ticket {
        self.issued.push(now);
        let number = self.issued.len() as u64 - 1;
        Ticket { ticket: number.to_string(), seed: Some(number) }
    }

    fn take(&mut self, game: &Submission, now: u64) -> Result<Option<Standing>, Failure> {
        let number: usize = game.ticket.parse().unwrap();
        let Verified { header, unranked, .. } = replay::verify(&games::bytes(&game.replay).unwrap()).unwrap();
        assert_eq!(unranked, None, "an unranked game was sent");
        assert!(header.mode.is_daily() || header.seed == number as u64, "a game was sent with another's ticket");
        let closed = header.date().is_some_and(|date| now >= (u64::from(date.days()) + 1) * DAY + HOUR);
        if !self.saved.contains_key(&game.ticket) && (closed || now > self.issued[number] + 7 * DAY) {
            self.refused.push(game.ticket.clone());
            let (title, detail, code) = (String::new(), "too late".to_owned(), String::new());
            return Err(Failure::Refused(Problem { status: 422, title, detail, code }));
        }
        let known = self.saved.entry(game.ticket.clone()).or_insert_with(|| game.replay.clone());
        assert_eq!(*known, game.replay, "two games had one ticket");
        Ok(Some(Standing { rank: Some(1), ..Standing::default() }))
    }
}

/// What `play::session` and the courier hold for a page.
struct Tab {
    solo: Solo,
    outbox: Outbox,
    /// The answer that is on its way back to it.
    answer: Option<Result<Option<Standing>, Failure>>,
    outcome: Option<Outcome>,
    wants_tickets: bool,
}

struct Visit {
    mode: Mode,
    now: Now,
    store: Store,
    /// The first is the one in front.
    tabs: Vec<Tab>,
    pages_opened: u64,
    server: Server,
    is_online: bool,
    /// Every game that has ended, and whether its page had warned that it could not rank.
    finished: Vec<(Finished, bool)>,
}

impl Visit {
    /// Does to storage and to the other tabs what the page of tab `index` would.
    fn act(&mut self, index: usize, act: &dyn Fn(&mut Solo, Now) -> Vec<Command>) {
        let solo = &mut self.tabs[index].solo;
        let commands = solo.handle(self.now, Message::Wake);
        let warned = matches!(solo.lateness(), Some(Lateness::DayClosed | Lateness::TicketExpired));
        for command in [commands, act(solo, self.now)].concat() {
            match command {
                Command::Started => self.tabs[index].outcome = None,
                Command::FetchTickets(_) => self.tabs[index].wants_tickets = true,
                Command::Forget(id) => self.store.remove(SAVED, &id),
                Command::Save(id, saved) => {
                    self.store.write(SAVED, &id, &saved);
                    for other in (0..self.tabs.len()).filter(|&other| other != index) {
                        self.act(other, &|solo, now| solo.hear(now, News::Claimed(id.clone(), Some(saved.tab))));
                    }
                }
                Command::Finished(finished) => {
                    let finished = *finished;
                    assert!(self.finished.iter().all(|(other, _)| other.id != finished.id), "a game ended twice");
                    self.tabs[index].outcome =
                        Some(Outcome::record(&self.store, Setup::new(self.mode), finished.clone()));
                    assert!(self.store.finished_game(&finished.id).is_some(), "a game was not kept");
                    self.finished.push((finished, warned));
                }
                _ => {}
            }
        }
    }

    fn send(&mut self, message: Message) {
        self.act(0, &|solo, now| solo.handle(now, message.clone()));
    }

    fn open_tab(&mut self) {
        self.pages_opened += 1;
        let tab = self.pages_opened * 1000;
        let solo = Solo::new(Setup::new(self.mode), Host::Server, &Settings::default(), self.store.clone(), tab);
        self.tabs.insert(
            0,
            Tab { solo, outbox: Outbox::new(self.store.clone()), answer: None, outcome: None, wants_tickets: false },
        );
        self.send(Message::Attend);
        let saved = self.store.saved_games(self.mode.into());
        for (id, saved) in saved.iter().rev() {
            self.act(0, &|solo, now| solo.hear(now, News::Resume(id.clone(), saved.clone())));
        }
        assert_eq!(self.tabs[0].solo.id(), saved.last().map(|(id, _)| id.as_str()), "the latest game was not resumed");
    }

    /// Answers one request of each kind for a tab. A server that `restarts` stores the game, but its answer is lost.
    fn use_network(&mut self, index: usize, restarts: bool) {
        if std::mem::take(&mut self.tabs[index].wants_tickets) {
            let count = if self.is_online && !restarts { 10 } else { 0 };
            let tickets: Vec<_> = (0..count).map(|_| self.server.issue(self.now.unix)).collect();
            self.act(index, &|solo, now| solo.hear(now, News::Tickets(tickets.clone())));
        }
        // An answer arrives a step later, so another tab may send the same game meanwhile, or this one may close.
        let tab = &mut self.tabs[index];
        if let Some(answer) = tab.answer.take() {
            tab.outbox.answered(&answer, &Text::default());
        }
        if let Some(Parcel::Game(id, game)) = tab.outbox.take_turn() {
            assert!(matches!(self.store.delivery(&id, false), Delivery::Sending), "{id} was sent after its answer");
            let answer = self.is_online.then(|| self.server.take(&game, self.now.unix)).filter(|_| !restarts);
            tab.answer = Some(answer.unwrap_or(Err(Failure::Later)));
        }
    }

    fn step(&mut self, dice: u64) {
        self.now = Now { tick: self.now.tick + 150, unix: self.now.unix + 150 };
        let some_tab = (dice / 100) as usize % self.tabs.len();
        match dice % 100 {
            0..20 => self.send(Message::Tap(Control::Start)),
            20..35 => self.send(Message::Tap(HardDrop.into())),
            35..42 => self.send(Message::Tap(Control::Pause)),
            42..52 => [Message::Leave, Message::Tap(Control::End)].into_iter().for_each(|message| self.send(message)),
            52..54 => self.send(Message::Tap(Control::Restart)),
            54..76 => self.use_network(some_tab, false),
            76..79 => self.use_network(some_tab, true),
            79..84 => self.is_online = !self.is_online,
            away => {
                self.send(Message::Leave);
                match away {
                    84..89 => {
                        self.tabs.remove(0);
                        self.open_tab();
                    }
                    89..92 => self.open_tab(),
                    92..97 => self.tabs.swap(0, some_tab),
                    97..99 => self.now.unix = self.now.unix.next_multiple_of(DAY) + dice % (2 * HOUR),
                    _ => self.now.unix += 8 * DAY,
                }
                self.tabs.truncate(3);
                self.send(Message::Attend);
            }
        }
    }

    fn is_saved(&self, finished: &Finished) -> bool {
        finished.ticket.as_ref().and_then(|ticket| self.server.saved.get(ticket)) == Some(&finished.game.replay)
    }

    fn check_result_screens(&mut self) {
        for index in 0..self.tabs.len() {
            let Tab { outcome: Some(outcome), outbox, .. } = &mut self.tabs[index] else { continue };
            outcome.refresh(&self.store, outbox.is_delayed());
            let Outcome { finished, delivery, .. } = outcome.clone();
            let waits = self.store.unsent().iter().any(|(id, _)| *id == finished.id);
            let is_true = match &delivery {
                Some(Delivery::Saved(_)) => self.is_saved(&finished),
                Some(Delivery::Refused(_)) => !self.is_saved(&finished),
                Some(Delivery::Sending | Delivery::Delayed) => waits,
                None => !waits && finished.game.unranked.is_some(),
            };
            assert!(is_true, "{} is shown as {delivery:?}", finished.id);
        }
    }
}

#[test]
fn no_finished_game_is_lost_stored_twice_or_shown_under_a_false_status() {
    let (mut saved, mut warned_of, mut unranked) = (0, 0, 0);
    for seed in 1..=60_u64 {
        let mut visit = Visit {
            mode: [Mode::Classic, Mode::Daily, Mode::Ultra][seed as usize % 3],
            now: Now { tick: 0, unix: MIDNIGHT - 20_000 },
            store: Store::default(),
            tabs: Vec::new(),
            pages_opened: 0,
            server: Server::default(),
            is_online: true,
            finished: Vec::new(),
        };
        visit.open_tab();
        let mut random = seed;
        for _ in 0..300 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            visit.step(random >> 33);
            visit.check_result_screens();
        }
        visit.is_online = true;
        (0..visit.finished.len() + 2).for_each(|_| visit.use_network(0, false));
        visit.check_result_screens();

        assert_eq!(visit.store.unsent(), [], "seed {seed}");
        for (finished, warned) in &visit.finished {
            let is_answered = |ticket| visit.is_saved(finished) || visit.server.refused.contains(ticket);
            assert!(finished.ticket.as_ref().is_none_or(is_answered), "seed {seed} lost {}", finished.id);
            assert!(!(*warned && visit.is_saved(finished)), "seed {seed} warned of {} for nothing", finished.id);
            warned_of += u32::from(*warned);
            unranked += u32::from(finished.ticket.is_none());
        }
        let on_server = visit.finished.iter().filter(|(finished, _)| visit.is_saved(finished)).count();
        assert_eq!(visit.server.saved.len(), on_server, "seed {seed}");
        saved += on_server;
    }
    assert!(
        saved > 100 && warned_of > 5 && unranked > 100,
        "the visits were too tame: {saved}, {warned_of}, {unranked}"
    );
}
