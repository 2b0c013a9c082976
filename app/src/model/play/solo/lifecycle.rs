//! A game's way from its start, through pauses and reloads, to its end.

use brickfall_engine::{
    Date, Event, Goal, Input, Millis,
    replay::{Header, Recorder},
};

use super::{Command, Finished, Phase, Run, Solo};
use crate::model::{
    api::Ticket,
    env::Host,
    play::{
        clock::GameClock,
        controller::{Controller, State},
        report::Tally,
    },
    scores::games::{self, SavedGame, Unranked},
};

/// How long Start waits for a ticket.
const TICKET_WAIT: u64 = 2000;

impl Solo {
    fn needs_tickets(&self) -> bool {
        self.host == Host::Server && self.counts() && self.setup.seed.is_none() && self.origin.is_none()
    }

    fn order_tickets(&mut self) {
        if self.needs_tickets() {
            self.commands.extend(self.tickets.order(self.now.unix).map(Command::FetchTickets));
        }
    }

    /// The player may have been away for days.
    pub(super) fn attend(&mut self) {
        self.order_tickets();
        self.commands.extend(self.lateness().map(|_| Command::Tick));
    }

    pub(super) fn take_tickets(&mut self, tickets: Vec<Ticket>) {
        self.tickets.receive(tickets, self.now.unix);
        if self.starts_by.is_some() {
            self.begin();
        }
    }

    /// A restart in the middle of a game never waits.
    pub(super) fn start(&mut self) {
        self.order_tickets();
        if matches!(self.phase, Phase::Ready | Phase::Over { .. }) && self.tickets.is_awaited(self.now.unix) {
            self.starts_by.get_or_insert(self.now.tick + TICKET_WAIT);
        } else {
            self.begin();
        }
    }

    fn begin(&mut self) {
        (self.games_started, self.starts_by) = (self.games_started + 1, None);
        let help = self.help_at_start();
        let ticket = if self.needs_tickets() && help.is_none() { self.tickets.take(self.now.unix) } else { None };
        let today = self.setup.mode.is_daily().then(|| Date::from_unix_millis(self.now.unix).days().into());
        let own_seed = self.tab.wrapping_add(self.games_started);
        let seed =
            self.setup.seed.or(today).or(ticket.as_ref().and_then(|(ticket, _)| ticket.seed)).unwrap_or(own_seed);
        let mut header = Header::new(self.setup.mode.recorded_as(), self.handling, seed);
        header.options = *self.setup.rules.options();
        let Ok(mut recorder) = self.origin.clone().map_or_else(|| Recorder::new(header), Ok) else { return };
        if help.is_some() || self.setup.seed.is_some() || self.needs_tickets() && ticket.is_none() {
            recorder.apply(0, Input::Unranked);
        }
        self.commands.push(Command::Started);
        self.play(recorder, ticket.map(|(ticket, came)| (ticket.ticket, came)), help);
        self.record_handling();
    }

    /// The keys that the replay's player held are not this player's.
    pub(super) fn take_over(&mut self, mut origin: Recorder) {
        origin.apply(0, Input::ReleaseAll);
        self.origin = Some(origin);
        self.commands.push(Command::Tick);
    }

    /// Lets `recorder` run, in place of any game before it.
    pub(super) fn play(&mut self, recorder: Recorder, ticket: Option<(String, u64)>, help: Option<Unranked>) {
        let id = games::new_id(self.setup.mode, self.now.unix, self.tab.wrapping_add(self.games_started));
        self.phase = Phase::Running(GameClock::start(self.now.tick, recorder.game().now()));
        if let Some(old) = self.run.replace(Run { id, mode: self.setup.mode, recorder, ticket, help, paused: false }) {
            self.commands.push(Command::Forget(old.id));
        }
        self.restarting = None;
        self.coaching.start(0);
        let held = self.keys.carry_over();
        self.inputs(held);
        self.save();
    }

    /// Runs everything that has come due.
    pub(super) fn catch_up(&mut self) {
        match self.phase {
            _ if self.starts_by.is_some_and(|until| until <= self.now.tick) => self.begin(),
            Phase::Running(clock) => {
                let now = clock.time_at(self.now.tick);
                let missed = clock.missed(self.now.tick, self.game().and_then(|game| game.next_due()));
                self.step(missed.unwrap_or(now), None);
                if missed.is_some() {
                    self.pause();
                } else if self.restarting.as_ref().is_some_and(|(_, at)| *at <= self.now.tick) {
                    self.start();
                }
            }
            _ => {}
        }
    }

    /// Gives the game an input at its present time.
    pub(super) fn input(&mut self, input: Input) {
        self.step(0, Some(input));
    }

    pub(super) fn inputs(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.input(input));
    }

    fn step(&mut self, to: Millis, input: Option<Input>) {
        let Some(run) = &mut self.run else { return };
        if let Some(release) = self.keys.guard_soft_drop(run.recorder.game(), to, input) {
            run.recorder.apply(0, release);
        }
        let events = match input {
            Some(input) => run.recorder.apply(to, input),
            None => run.recorder.advance(to),
        };
        let (mut changed, mut ended, mut redo) = (false, false, false);
        for &event in events {
            redo |= self.coaching.follow(event, &self.setup.rules, self.now.tick);
            self.keys.follow(event, self.now.tick);
            changed |= matches!(event, Event::Lock(_) | Event::Undo);
            ended |= matches!(event, Event::Over(_));
            self.commands.push(Command::Show(event));
        }
        if ended {
            self.finish();
        } else if redo && self.has_undo() {
            self.redo();
        } else if changed {
            self.save();
        }
    }

    pub(super) fn pause(&mut self) {
        self.keys.clear();
        (self.restarting, self.starts_by) = (None, None);
        if matches!(self.phase, Phase::Running(_)) {
            self.phase = Phase::Paused;
            self.run.iter_mut().for_each(|run| run.paused = true);
            self.input(Input::Pause);
            self.save();
        }
    }

    pub(super) fn unpause(&mut self) {
        if let Some(game) = self.game() {
            self.phase = Phase::Running(GameClock::start(self.now.tick, game.now()));
            self.record_handling();
        }
    }

    /// Whether games on this page are saved as they go. One that was taken over has its link to come back to.
    fn saves(&self) -> bool {
        self.host != Host::Embed && self.origin.is_none()
    }

    pub(super) fn save(&mut self) {
        if let Some(run) = self.run.as_ref().filter(|run| self.saves() && run.recorder.game().ending().is_none()) {
            self.commands.push(Command::Save(
                run.id.clone(),
                run.saved(self.setup.seed.is_some(), self.coaching.faults, self.tab, self.now.unix),
            ));
        }
    }

    pub(super) fn resume_saved(&mut self, id: String, saved: &SavedGame) {
        let replay = games::decode(&saved.replay).filter(|replay| {
            let header = replay.header();
            self.setup.mode.covers(header)
                && header.options == *self.setup.rules.options()
                && saved.seeded.then_some(header.seed) == self.setup.seed
                && self.origin.is_none()
        });
        let recorder = replay.and_then(|replay| Recorder::resume(&replay, saved.clock).ok());
        if let Some(recorder) = recorder.filter(|recorder| self.run.is_none() && recorder.game().ending().is_none()) {
            self.phase = Phase::Running(GameClock::start(self.now.tick, recorder.game().now()));
            self.run = Some(Run::resume(id, self.setup.mode, recorder, saved));
            self.coaching.start(saved.faults);
            self.pause();
        }
    }

    pub(super) fn let_go(&mut self, id: &str, to_tab: Option<u64>) {
        if to_tab != Some(self.tab) && self.id() == Some(id) && self.state() != State::Over {
            self.put_down();
            self.commands.push(Command::Say("game.moved_to_other_tab"));
        }
    }

    /// Leaves a game that is not over to storage, which may know more of it than this page does.
    pub(super) fn put_down(&mut self) {
        if self.saves() && self.state() != State::Over {
            (self.run, self.phase) = (None, Phase::Ready);
        }
    }

    /// Whether the game at hand still counts, on a server or on this device.
    pub(super) fn is_counting(&self) -> bool {
        self.counts() && matches!(self.unranked(), None | Some(Unranked::NoTicket))
    }

    fn finish(&mut self) {
        let Some(run) = &self.run else { return };
        if run.recorder.is_full() && self.setup.rules.options().goal == Goal::Zen {
            return self.record_on();
        }
        let unranked = self.unranked();
        let counts = self.is_counting();
        self.commands.push(Command::Finished(Box::new(Finished {
            id: run.id.clone(),
            game: run.finished(counts, unranked, self.now.unix),
            summary: run.recorder.game().summary(),
            tally: Tally::so_far(&run.recorder),
            ticket: run.ticket.clone().filter(|_| unranked.is_none()).map(|(ticket, _)| ticket),
        })));
        self.commands.push(Command::Forget(run.id.clone()));
        (self.phase, self.restarting) = (Phase::Over { since: self.now.tick }, None);
    }

    /// Zen never ends: when its replay is full, a new one starts from its position.
    fn record_on(&mut self) {
        let Some(run) = &self.run else { return };
        self.games_started += 1;
        let mut header = run.recorder.header().clone();
        header.handling = self.handling;
        header.seed = self.setup.seed.unwrap_or(header.seed.wrapping_add(1));
        header.start = Some(run.recorder.game().to_start());
        self.commands.retain(|command| !matches!(command, Command::Show(Event::Over(_))));
        if let Ok(recorder) = Recorder::new(header) {
            self.play(recorder, None, None);
        }
    }
}
