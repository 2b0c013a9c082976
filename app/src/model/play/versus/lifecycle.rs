//! A match's way from its start, through rounds, pauses and reloads, to its end.

use brickfall_engine::{Event, Input, Millis};

use super::{Brains, Choices, Command, Contest, Phase, Versus, next_redraw, saved::Resumed};
use crate::model::play::{
    clock::GameClock,
    controller::{Controller, State},
};

/// How long the end of a round stays in sight.
const BETWEEN_ROUNDS: u64 = 2500;
/// A match is much larger than a solo game, so in play it is saved only this often. Leaving the page saves it too.
const SAVE_EVERY: u64 = 3000;

impl Versus {
    pub(super) fn bots(&self) -> usize {
        self.contest().map_or(self.choices.bots, Contest::bots)
    }

    /// The brains load while the player reads the start screen. After a failure they wait to be asked for.
    pub(super) fn attend(&mut self) {
        if !self.brains.failed {
            self.order_brains();
        }
        self.beaten = self.store.beaten();
        self.commands.push(Command::Tick);
    }

    fn order_brains(&mut self) {
        if self.brains.ordered < self.bots() {
            self.brains = Brains { ordered: self.bots(), failed: false, ..self.brains };
            self.commands.push(Command::LoadBrains(self.bots()));
        }
    }

    pub(super) fn take_brains(&mut self, count: usize) {
        self.brains.ready = count;
        if self.is_eager {
            self.go_on();
        }
    }

    pub(super) fn lose_brains(&mut self) {
        self.pause();
        self.brains = Brains { failed: true, ..Brains::default() };
        self.contest.iter_mut().for_each(Contest::ask_again);
    }

    pub(super) fn choose(&mut self, choices: Choices) {
        if matches!(self.state(), State::Ready | State::Over) {
            (self.choices, self.phase, self.contest, self.origin) = (choices, Phase::Ready, None, None);
            self.commands.push(Command::Chosen(choices));
            self.attend();
        }
    }

    pub(super) fn take_over(&mut self, origin: Contest) {
        self.origin = Some(origin);
        self.commands.push(Command::Tick);
    }

    /// Goes on with a paused match, or starts a new one, as soon as the brains are ready.
    pub(super) fn go_on(&mut self) {
        self.order_brains();
        self.is_eager = self.brains.ready < self.bots();
        self.commands.push(Command::Tick);
        match self.phase {
            _ if self.is_eager => {}
            Phase::Paused => self.run(),
            _ => self.begin(),
        }
    }

    pub(super) fn restart(&mut self) {
        if self.contest.take().is_some() {
            self.commands.push(Command::Forget(self.id.clone()));
        }
        (self.phase, self.restarting) = (Phase::Ready, None);
        self.go_on();
    }

    fn begin(&mut self) {
        let fresh = || Contest::begin(self.choices.new_match(&self.name), 0, self.seed(0), self.handling);
        if let Some(contest) = self.origin.clone().or_else(fresh) {
            self.id = format!("{}-{}", self.now.unix, self.tab.wrapping_add(self.rounds_started) % 1_000_000);
            self.commands.push(Command::Started);
            self.play(contest);
        }
    }

    /// The seed of the round that is to begin, after `finished` others.
    fn seed(&self, finished: usize) -> u64 {
        let own = self.tab.wrapping_add(self.rounds_started);
        self.choices.seed.map_or(own, |seed| seed.wrapping_add(finished as u64))
    }

    pub(super) fn next_round(&self) -> Option<Contest> {
        let contest = self.contest.as_ref()?;
        contest.next_round(self.seed(contest.played().rounds().len()), self.handling)
    }

    fn play(&mut self, mut contest: Contest) {
        contest.aim(self.target);
        self.contest = Some(contest);
        self.rounds_started += 1;
        self.run();
        let held = self.keys.carry_over();
        self.inputs(held);
        self.save();
    }

    fn run(&mut self) {
        if let Some(contest) = &self.contest {
            self.phase = Phase::Running(GameClock::start(self.now.tick, contest.round().now()));
            self.record_handling();
            self.commands.push(Command::Tick);
        }
    }

    /// Runs everything that has come due.
    pub(super) fn catch_up(&mut self) {
        match (self.phase, &self.contest) {
            _ if self.restarting.as_ref().is_some_and(|&(_, at)| at <= self.now.tick) => self.restart(),
            (Phase::Running(clock), Some(contest)) => {
                let (missed, redraw) = (clock.missed(self.now.tick, contest.next_due()), next_redraw(contest));
                let to = missed.unwrap_or(clock.time_at(self.now.tick));
                self.guard_soft_drop(to, None);
                self.change(|contest| contest.advance(to));
                if missed.is_some() {
                    self.pause();
                } else if redraw <= to {
                    self.commands.push(Command::Tick);
                    if self.now.tick >= self.saved_at + SAVE_EVERY {
                        self.save();
                    }
                }
            }
            (Phase::Between { until }, _) if until <= self.now.tick => self.end_the_break(),
            _ => {}
        }
    }

    fn end_the_break(&mut self) {
        if let Some(next) = self.next_round() {
            self.play(next);
        }
    }

    pub(super) fn input(&mut self, input: Input) {
        self.guard_soft_drop(0, Some(input));
        self.change(|contest| contest.input(input));
    }

    pub(super) fn inputs(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.input(input));
    }

    fn guard_soft_drop(&mut self, to: Millis, input: Option<Input>) {
        let game = self.contest.as_ref().map(Contest::my_game);
        if let Some(release) = game.and_then(|game| self.keys.guard_soft_drop(game, to, input)) {
            self.change(|contest| contest.input(release));
        }
    }

    /// Changes the round, and acts on what happens in it.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Contest) -> Vec<(usize, Event)>) {
        let Some(contest) = self.contest.as_mut().filter(|contest| !contest.round().is_over()) else { return };
        for (seat, event) in change(contest) {
            if seat == contest.me() {
                self.keys.follow(event, self.now.tick);
            }
            self.commands.push(Command::Show(seat, event));
        }
        if contest.round().is_over() {
            self.commands.extend([Command::RoundOver(contest.round().winner()), Command::Tick]);
            // Only giving up ends a round in a pause.
            if contest.played().is_over() || self.phase == Phase::Paused {
                self.finish();
            } else {
                self.phase = Phase::Between { until: self.now.tick + BETWEEN_ROUNDS };
                self.save();
            }
        }
    }

    pub(super) fn give_up(&mut self) {
        self.input(Input::GiveUp);
        self.change(Contest::call);
    }

    fn finish(&mut self) {
        let Some(contest) = &self.contest else { return };
        let counts = contest.played().winner() == Some(contest.me()) && !contest.is_taken_over;
        let is_record = contest.level().is_some_and(|level| counts && self.store.beat(level));
        self.beaten = self.store.beaten();
        if !contest.is_taken_over {
            self.store.keep_result(&self.id, contest, self.choices.seed);
        }
        self.commands.extend([Command::Finished { is_record }, Command::Forget(self.id.clone())]);
        (self.phase, self.restarting, self.is_eager) = (Phase::Over { since: self.now.tick }, None, false);
    }

    pub(super) fn pause(&mut self) {
        self.keys.clear();
        (self.restarting, self.is_eager) = (None, false);
        if matches!(self.phase, Phase::Between { .. }) {
            self.end_the_break();
        }
        if matches!(self.phase, Phase::Running(_)) {
            self.input(Input::Pause);
            self.phase = Phase::Paused;
            self.save();
        }
        self.commands.push(Command::Tick);
    }

    fn save(&mut self) {
        self.saved_at = self.now.tick;
        self.commands.push(Command::Save);
    }

    pub(super) fn resume_saved(&mut self, Resumed { id, mut contest, choices, target }: Resumed) {
        if self.contest.is_none() {
            let is_over = contest.round().is_over();
            contest.aim(target);
            (self.id, self.contest, self.choices, self.target) = (id, Some(contest), choices, target);
            self.attend();
            if is_over {
                self.phase = Phase::Over { since: self.now.tick };
                self.commands.push(Command::Finished { is_record: false });
            } else {
                self.phase = Phase::Paused;
                // That tells any other tab that has it to let go.
                self.save();
            }
        }
    }

    pub(super) fn let_go(&mut self, id: &str, to_tab: Option<u64>) {
        if to_tab != Some(self.tab) && self.id == id && !matches!(self.state(), State::Ready | State::Over) {
            self.put_down();
            self.commands.push(Command::Say("game.moved_to_other_tab"));
        }
    }

    /// Leaves a match that is not over to storage, which may know more of it than this page does.
    pub(super) fn put_down(&mut self) {
        if self.state() != State::Over {
            (self.contest, self.phase, self.restarting, self.is_eager) = (None, Phase::Ready, None, false);
            self.commands.push(Command::Tick);
        }
    }
}
