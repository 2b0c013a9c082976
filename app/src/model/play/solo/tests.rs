mod coaching;
mod guard;
mod named;
mod visits;

use brickfall_engine::{
    Action::{self, *},
    Date, Ending, Handling, Mode,
    replay::{self, Verified},
};
use serde_json::json;

use super::*;
use crate::model::{api::Ticket, scores::games::SavedGame, variant::Variant};

const MIDNIGHT: u64 = 20_000 * 86_400_000;

/// A page with a made-up clock, whose timer is never late.
struct Page {
    controller: Solo,
    now: Now,
    commands: Vec<Command>,
}

impl Page {
    fn open(setup: Setup, host: Host) -> Self {
        let controller = Solo::new(setup, host, &Settings::default(), Store::default(), 99);
        let mut page = Self { controller, now: Now { tick: 5000, unix: MIDNIGHT - 10_000 }, commands: Vec::new() };
        page.send(Message::Attend);
        page
    }

    /// A ranked game that has just been started.
    fn playing(mode: impl Into<Variant>) -> Self {
        let mut page = Self::open(Setup::new(mode), Host::Server);
        page.give_tickets();
        page.tap(Control::Start);
        page
    }

    fn give_tickets(&mut self) {
        let seed = |index: u64| (!self.controller.setup.mode.is_daily()).then_some(index);
        let tickets = (0..10).map(|index| Ticket { ticket: format!("t{index}"), seed: seed(index) }).collect();
        self.hear(News::Tickets(tickets));
    }

    fn send(&mut self, message: Message) {
        self.commands.extend(self.controller.handle(self.now, message));
    }

    fn hear(&mut self, news: News) {
        self.commands.extend(self.controller.hear(self.now, news));
    }

    fn jump(&mut self, millis: u64) {
        self.now = Now { tick: self.now.tick + millis, unix: self.now.unix + millis };
    }

    fn wait(&mut self, millis: u64) {
        let end = self.now.tick + millis;
        while let Some(at) = self.controller.wake_at().filter(|&at| at <= end) {
            self.jump(at - self.now.tick);
            self.send(Message::Wake);
        }
        self.jump(end - self.now.tick);
    }

    fn tap(&mut self, control: Control) {
        self.send(Message::Tap(control));
    }

    fn down(&mut self, key: &str, control: impl Into<Control>) {
        self.send(Message::Down(Source::Key(key.to_owned()), control.into()));
    }

    fn up(&mut self, key: &str) {
        self.send(Message::Up(Source::Key(key.to_owned())));
    }

    fn game(&self) -> &Game {
        self.controller.game().unwrap()
    }

    fn column(&self) -> i32 {
        self.game().falling().unwrap().cells().next().unwrap().0
    }

    fn state(&self) -> State {
        self.controller.state()
    }

    fn starts(&self) -> usize {
        self.commands.iter().filter(|command| **command == Command::Started).count()
    }

    fn last_saved(&self) -> (String, SavedGame) {
        let saved = self.commands.iter().rev().find_map(|command| match command {
            Command::Save(id, saved) => Some((id.clone(), saved.clone())),
            _ => None,
        });
        saved.unwrap()
    }

    fn end(&mut self) -> (Finished, Verified) {
        if self.state().is_running() {
            self.tap(Control::Pause);
        }
        self.tap(Control::End);
        let finished = self.commands.iter().rev().find_map(|command| match command {
            Command::Finished(finished) => Some(Finished::clone(finished)),
            _ => None,
        });
        let finished = finished.unwrap();
        let bytes = crate::model::scores::games::bytes(&finished.game.replay).unwrap();
        (finished, replay::verify(&bytes).unwrap())
    }
}

impl From<Action> for Control {
    fn from(action: Action) -> Self {
        Self::Play(action)
    }
}

#[test]
fn a_ranked_game_plays_its_tickets_seed_and_ends_as_a_replay_that_verifies() {
    let mut page = Page::playing(Mode::Classic);
    page.wait(1000);
    page.tap(HardDrop.into());
    let (finished, verified) = page.end();
    assert_eq!((finished.ticket.as_deref(), verified.header.seed, verified.unranked), (Some("t0"), 0, None));
    assert_eq!((verified.summary, finished.game.value), (finished.summary, Some(verified.summary.score)));
    assert_eq!((verified.summary.time, verified.summary.ending), (1000, Some(Ending::GaveUp)));
}

#[test]
fn the_first_start_waits_for_a_ticket_but_no_longer_than_two_seconds() {
    let mut page = Page::open(Setup::new(Mode::Classic), Host::Server);
    page.tap(Control::Start);
    page.wait(1999);
    assert_eq!(page.state(), State::Ready);
    page.give_tickets();
    assert_eq!((page.state(), page.controller.unranked()), (State::Playing, None));

    let mut page = Page::open(Setup::new(Mode::Classic), Host::Server);
    page.tap(Control::Start);
    page.wait(2000);
    assert_eq!((page.state(), page.controller.unranked()), (State::Playing, Some(Unranked::NoTicket)));
    assert!(!page.controller.has_undo());
    let (finished, verified) = page.end();
    assert_eq!((finished.ticket, verified.unranked), (None, Some(replay::Unranked::Marked)));
    assert_eq!(finished.game.value, Some(0), "it still counts on this device");
}

#[test]
fn a_fixed_seed_takes_no_ticket_and_counts_nowhere() {
    let mut page = Page::open(Setup { seed: Some(7), ..Setup::new(Mode::Classic) }, Host::Server);
    page.tap(Control::Start);
    let (finished, verified) = page.end();
    assert_eq!((verified.header.seed, finished.game.unranked, finished.game.value), (7, Some(Unranked::Seed), None));
    assert!(!page.commands.iter().any(|command| matches!(command, Command::FetchTickets(_))));
}

#[test]
fn leaving_pauses_releases_the_keys_and_stops_the_clock() {
    let mut page = Page::playing(Mode::Classic);
    page.down("left", Left);
    page.send(Message::Leave);
    let column = page.column();
    assert_eq!((page.state(), page.controller.wake_at()), (State::Paused, None));
    page.wait(60_000);
    page.tap(Control::Pause);
    page.wait(700);
    assert_eq!((page.column(), page.game().now()), (column, 0), "no timer was due");
}

#[test]
fn a_timer_that_comes_very_late_pauses_the_game_when_it_was_due() {
    let mut page = Page::playing(Mode::Classic);
    page.jump(3_600_000);
    page.down("drop", HardDrop);
    assert_eq!((page.state(), page.game().now(), page.game().summary().bricks), (State::Paused, 800, 0));
}

#[test]
fn pausing_a_race_unranks_it() {
    let (finished, _) = Page::playing(Mode::Ultra).end();
    assert_eq!((finished.game.unranked, finished.ticket, finished.game.value), (Some(Unranked::Paused), None, None));
}

#[test]
fn restart_acts_at_once_in_a_race_and_must_be_held_in_a_long_game() {
    let mut race = Page::playing(Mode::Sprint);
    race.down("r", Control::Restart);
    assert_eq!((race.starts(), race.state(), race.controller.unranked()), (2, State::Countdown, None));

    let mut long = Page::playing(Mode::Classic);
    for (held, starts) in [(399, 1), (400, 2)] {
        long.down("r", Control::Restart);
        long.wait(held);
        long.up("r");
        long.wait(1000);
        assert_eq!(long.starts(), starts);
    }
}

#[test]
fn keys_held_across_a_restart_stay_held_but_a_hard_drop_does_not() {
    let mut page = Page::playing(Mode::Sprint);
    page.down("left", Left);
    page.down("drop", HardDrop);
    page.tap(Control::Restart);
    page.wait(1500 + 4 * 33);
    assert_eq!((page.column(), page.game().summary().bricks), (0, 0));
}

#[test]
fn a_second_key_for_an_action_acts_and_keeps_it_held() {
    let mut page = Page::playing(Mode::Classic);
    let column = page.column();
    page.down("one", Right);
    page.down("two", Right);
    page.up("one");
    page.wait(150);
    assert_eq!(page.column(), column + 3);
}

#[test]
fn a_hard_drop_just_after_a_brick_locked_by_itself_is_ignored_unless_the_guard_is_off() {
    for (guard, wait, bricks) in [(true, 20, 1), (true, 100, 2), (false, 20, 2)] {
        let mut page = Page::playing(Mode::Classic);
        page.send(Message::Settings(serde_json::from_value(json!({"drop_guard": guard})).unwrap()));
        while page.game().summary().bricks == 0 {
            page.wait(1);
        }
        page.wait(wait);
        page.down("drop", HardDrop);
        assert_eq!(page.game().summary().bricks, bricks, "guard {guard}, after {wait} ms");
    }
}

#[test]
fn the_play_keys_are_the_games_while_it_runs_and_for_half_a_second_after() {
    let mut page = Page::playing(Mode::Classic);
    let claims = |page: &Page, control: Control| page.controller.claims(&Source::Pad(0), control, page.now.tick);
    assert!(claims(&page, HardDrop.into()));
    page.tap(Control::Pause);
    assert!(!claims(&page, HardDrop.into()) && claims(&page, Control::Pause));
    page.end();
    page.wait(499);
    assert!(claims(&page, HardDrop.into()));
    page.wait(1);
    assert!(!claims(&page, HardDrop.into()) && claims(&page, Control::Restart));
}

#[test]
fn a_change_of_handling_in_a_ranked_game_is_recorded_and_keeps_it_ranked() {
    let mut page = Page::playing(Mode::Classic);
    page.tap(Control::Pause);
    page.send(Message::Settings(serde_json::from_value(json!({"das": 110, "arr": 0, "soft_drop": 0})).unwrap()));
    page.tap(Control::Pause);
    page.down("left", Left);
    page.wait(110);
    assert_eq!((page.column(), page.game().handling()), (0, Handling::FAST));
    page.tap(HardDrop.into());
    assert_eq!(page.end().1.unranked, None);
}

#[test]
fn a_saved_game_comes_back_paused_with_its_ticket_and_the_first_tab_lets_go() {
    let mut first = Page::playing(Mode::Marathon);
    first.wait(25_000);
    let (id, saved) = first.last_saved();

    let mut elsewhere = Page::open(Setup::new(Mode::Classic), Host::Server);
    elsewhere.hear(News::Resume(id.clone(), saved.clone()));
    assert_eq!(elsewhere.state(), State::Ready);

    let mut second = Page::open(Setup::new(Mode::Marathon), Host::Server);
    second.hear(News::Resume(id.clone(), saved));
    assert_eq!((second.state(), second.game().wall()), (State::Paused, first.game().wall()));
    assert_eq!(second.game().summary().bricks, 1);
    first.hear(News::Claimed(id, Some(7)));
    assert_eq!((first.state(), first.controller.wake_at()), (State::Ready, None));
    let (finished, verified) = second.end();
    assert_eq!((finished.ticket.as_deref(), verified.unranked), (Some("t0"), None));
}

#[test]
fn a_daily_counts_for_the_day_it_began() {
    let mut page = Page::playing(Mode::Daily);
    page.wait(20_000);
    let (finished, verified) = page.end();
    assert_eq!((verified.header.date(), finished.game.day), (Some(Date::from_days(19_999)), Some(19_999)));
    page.tap(Control::Start);
    assert_eq!(page.end().0.game.day, Some(20_000));
}

#[test]
fn zen_records_on_from_its_position_when_its_replay_is_full() {
    let mut setup = Setup::new(Mode::Zen);
    let mut options = *setup.rules.options();
    options.gravity = false;
    setup.rules = brickfall_engine::Rules::new(options).unwrap();
    let mut page = Page::open(setup, Host::Static);
    page.tap(Control::Start);
    page.tap(HardDrop.into());
    let (wall, score) = (page.game().wall().clone(), page.game().summary().score);
    page.jump(replay::MAX_TIME.into());
    page.send(Message::Wake);
    assert_eq!((page.state(), page.game().now()), (State::Playing, 0));
    assert_eq!((page.game().wall(), page.game().summary().score), (&wall, score));
}

#[test]
fn an_embedded_game_stores_and_fetches_nothing() {
    let mut page = Page::open(Setup::new(Mode::Classic), Host::Embed);
    page.tap(Control::Start);
    page.tap(HardDrop.into());
    assert_eq!(page.end().0.game.value, None);
    assert!(!page.commands.iter().any(|command| matches!(command, Command::Save(..) | Command::FetchTickets(_))));
}

#[test]
fn a_pads_start_button_starts_pauses_and_resumes() {
    let mut page = Page::open(Setup::new(Mode::Classic), Host::Static);
    for state in [State::Playing, State::Paused, State::Playing] {
        page.send(Message::Down(Source::Pad(9), Control::Pause));
        page.send(Message::Up(Source::Pad(9)));
        assert_eq!(page.state(), state);
    }
}

#[test]
fn the_first_game_after_an_outage_waits_for_its_ticket_too() {
    let mut page = Page::open(Setup::new(Mode::Classic), Host::Server);
    page.tap(Control::Start);
    page.hear(News::Tickets(Vec::new()));
    assert_eq!(page.end().0.game.unranked, Some(Unranked::NoTicket));
    page.tap(Control::Start);
    assert_eq!(page.state(), State::Over);
    page.give_tickets();
    assert_eq!((page.state(), page.controller.unranked()), (State::Playing, None));
}

#[test]
fn a_game_that_waited_too_long_says_so_before_it_goes_on() {
    const DAY: u64 = 86_400_000;
    let dated = Lateness::EarlierDay(Date::from_days(20_000));
    for (mode, away, late) in [
        (Mode::Classic, DAY, None),
        (Mode::Classic, 2 * DAY, Some(dated)),
        (Mode::Classic, 8 * DAY, Some(Lateness::TicketExpired)),
        (Mode::Daily, DAY, Some(Lateness::DayClosed)),
    ] {
        let ((id, saved), mut later) = (Page::playing(mode).last_saved(), Page::open(Setup::new(mode), Host::Server));
        later.jump(away);
        later.hear(News::Resume(id, saved));
        assert_eq!((later.state(), later.controller.lateness()), (State::Paused, late));
    }
}

#[test]
fn a_page_that_comes_back_from_the_history_takes_its_game_from_storage_and_keeps_it() {
    let mut page = Page::playing(Mode::Classic);
    let (id, before) = page.last_saved();
    page.tap(HardDrop.into());
    page.hear(News::Returned);
    page.hear(News::Resume(id.clone(), before));
    // The browser had held this back while the page was away.
    page.hear(News::Claimed(id, Some(99)));
    assert_eq!((page.state(), page.game().summary().bricks), (State::Paused, 0));
}
