use brickfall_engine::{Action, Mode, replay};

use super::*;
use crate::model::{
    play::solo::Finished,
    scores::games::{self, SavedGame, Unranked},
};

const OPEN: Terms = Terms { may_start: true, is_unlimited: false, cut_off: None };

struct Page {
    controller: Attempts,
    now: Now,
    commands: Vec<Command>,
}

impl Page {
    fn open(mode: Mode, terms: Terms) -> Self {
        let controller = Attempts::new(Setup::new(mode), &Settings::default(), Store::default(), 7);
        let mut page = Self { controller, now: Now::default(), commands: Vec::new() };
        page.hear(News::Terms(terms));
        page
    }

    /// With the countdown over and one brick dropped.
    fn playing(mode: Mode, terms: Terms) -> Self {
        let mut page = Self::open(mode, terms);
        page.tap(Control::Start);
        page.hear(News::Answer(Ok(Attempt { ticket: "ticket".to_owned(), seed: 524, attempts_left: None })));
        page.wait(2000);
        page.tap(Control::Play(Action::HardDrop));
        page
    }

    fn send(&mut self, message: Message) {
        self.commands.extend(self.controller.handle(self.now, message));
    }

    fn tap(&mut self, control: Control) {
        self.send(Message::Tap(control));
    }

    fn hear(&mut self, news: News) {
        self.commands.extend(self.controller.hear(self.now, news));
    }

    fn wait(&mut self, millis: u64) {
        let end = self.now.tick + millis;
        while let Some(at) = self.controller.wake_at().filter(|&at| at <= end) {
            self.now.tick = at;
            self.send(Message::Wake);
        }
        self.now.tick = end;
    }

    fn asked(&self) -> Vec<&str> {
        self.commands.iter().filter_map(|each| if let Command::Ask(key) = each { Some(&**key) } else { None }).collect()
    }

    fn finished(&self) -> &Finished {
        let found = self.commands.iter().find_map(|each| match each {
            Command::Solo(solo::Command::Finished(finished)) => Some(finished),
            _ => None,
        });
        found.unwrap()
    }

    /// The same page after a reload.
    fn reloaded(&self) -> Self {
        let saved = self.commands.iter().rev().find_map(|each| match each {
            Command::Solo(solo::Command::Save(id, saved)) => Some((id.clone(), saved.clone())),
            _ => None,
        });
        let (id, saved): (String, SavedGame) = saved.unwrap();
        let mut page = Self::open(self.controller.solo.setup().mode.recorded_as(), OPEN);
        page.hear(News::Solo(solo::News::Resume(id, saved)));
        page
    }
}

#[test]
fn no_game_starts_without_an_attempt_and_a_lost_answer_is_asked_for_again() {
    let mut page = Page::open(Mode::Classic, Terms::default());
    page.tap(Control::Start);
    assert!(page.asked().is_empty());

    page.hear(News::Terms(OPEN));
    [Control::Start, Control::Start, Control::Restart].into_iter().for_each(|control| page.tap(control));
    page.hear(News::Answer(Err(Failure::Later)));
    assert_eq!(page.controller.state(), State::Ready);
    page.tap(Control::Start);
    assert_eq!(page.asked(), ["7-0", "7-0"]);
}

#[test]
fn neither_a_restart_nor_a_hint_spoils_an_attempt() {
    let mut page = Page::playing(Mode::Classic, OPEN);
    for control in [Control::Restart, Control::Hint, Control::Hint, Control::Pause, Control::Restart, Control::End] {
        page.tap(control);
    }
    assert_eq!((page.asked(), page.finished().ticket.as_deref()), (vec!["7-0"], Some("ticket")));
    let verified = replay::verify(&games::bytes(&page.finished().game.replay).unwrap()).unwrap();
    assert_eq!((verified.header.seed, verified.summary.bricks), (524, 1));
    page.tap(Control::Start);
    assert_eq!(page.asked(), ["7-0", "7-1"]);
}

#[test]
fn a_race_runs_on_when_its_player_looks_away_and_ends_at_a_second_press() {
    let mut page = Page::playing(Mode::Ultra, OPEN);
    page.send(Message::Leave);
    page.tap(Control::Pause);
    page.wait(SECOND_PRESS);
    page.tap(Control::Restart);
    assert_eq!(page.controller.state(), State::Playing);
    page.tap(Control::Restart);
    assert_eq!((page.asked().len(), page.finished().ticket.is_some()), (1, true));
}

#[test]
fn a_race_restarts_at_once_where_attempts_have_no_limit() {
    let mut page = Page::playing(Mode::Sprint, Terms { is_unlimited: true, ..OPEN });
    page.tap(Control::Restart);
    assert_eq!((page.controller.state(), page.asked()), (State::Over, vec!["7-0", "7-1"]));
}

#[test]
fn a_game_is_ended_in_time_to_count_even_if_it_is_paused() {
    let mut page = Page::playing(Mode::Marathon, Terms { cut_off: Some(5000), ..OPEN });
    page.tap(Control::Pause);
    page.wait(2999);
    assert_eq!(page.controller.state(), State::Paused);
    page.wait(1);
    assert_eq!(page.finished().ticket.as_deref(), Some("ticket"));
}

#[test]
fn a_reload_goes_on_with_the_same_attempt_but_costs_a_race() {
    let mut page = Page::playing(Mode::Classic, OPEN).reloaded();
    assert_eq!(page.controller.state(), State::Paused);
    page.tap(Control::End);
    assert_eq!((page.asked().len(), page.finished().ticket.as_deref()), (0, Some("ticket")));

    let race = Page::playing(Mode::Sprint, OPEN).reloaded();
    assert_eq!((&race.finished().ticket, race.finished().game.unranked), (&None, Some(Unranked::Paused)));
}
