mod keys;
mod table;

use brickfall_engine::{
    Action::{HardDrop, Left, Right},
    versus::Match,
};
use brickfall_live::{
    protocol::{Game, Rating, Setup},
    room::{Event, Saved},
};

use self::table::Table;
use super::*;
use crate::model::{
    live::{lobby::match_title, screen::Screen},
    text::english,
};

fn wait_for_result(table: &mut Table) {
    table.wait_until(|table| table.pages.iter().all(|page| page.live.stage() == Stage::Result));
}

fn names(table: &Table, page: usize) -> Vec<String> {
    table.screen(page).plates.into_iter().map(|plate| plate.name).collect()
}

#[test]
fn a_duel_goes_through_a_break_to_its_result_and_a_rematch() {
    let mut table = Table::playing(2, Game::Versus, 2);
    assert_eq!([names(&table, 0), names(&table, 1)], [["Ann", "Bo"], ["Bo", "Ann"]]);
    table.top_out(1);
    table.wait_until(|table| table.count(0, &Command::RoundOver(Some(0))) == 1);
    let (ann, bo) = (table.screen(0), table.screen(1));
    assert_eq!([ann.score, bo.score, bo.note], ["1 : 0", "0 : 1", "Next round in 3"]);
    assert_eq!(ann.plates.iter().map(|plate| &plate.stamp).collect::<Vec<_>>(), ["Winner", "K.O."]);

    table.wait_until(|table| table.pages[1].live.state() == State::Playing);
    table.top_out(1);
    wait_for_result(&mut table);
    let (ann, bo) = (table.verdict(0), table.verdict(1));
    assert_eq!([ann.heading, ann.headline, bo.heading, bo.headline], ["You win", "2 : 0", "Ann wins", "0 : 2"]);

    table.press(1, Control::Start);
    table.wait(100);
    assert_eq!(table.verdict(0).readiness, "Ready: Bo");
    assert_eq!(table.verdict(1).is_ready, Some(true));
    table.press(0, Control::Start);
    table.wait(100);
    assert_eq!((table.screen(0).score, table.screen(0).countdown), ("0 : 0".into(), "3".into()));
}

#[test]
fn a_player_is_called_once_by_ready_rivals_and_once_by_each_round() {
    let (ready, round) = (Command::Call("room.call_ready"), Command::Call("room.call_round"));
    let mut table = Table::lobby(3);
    table.ask(0, Request::AddBot(1));
    table.wait(100);
    assert_eq!(table.count(0, &ready), 0);
    for page in [1, 2] {
        table.press(page, Control::Start);
        table.wait(100);
    }
    assert_eq!([0, 1].map(|page| table.count(page, &ready)), [1, 0]);
    table.start();
    table.connect(0);
    table.wait(100);
    assert_eq!(table.count(0, &round), 1);
}

#[test]
fn whoever_is_out_follows_one_who_stands_and_then_any_wall() {
    let mut table = Table::playing(3, Game::Versus, 1);
    table.hear(0, News::Follow(2));
    table.top_out(0);
    table.press(0, Control::Play(Right));
    assert_eq!(names(&table, 0)[0], "Ann", "neither a click in play nor a key just after it moves on");
    assert_eq!(table.screen(0).note, "You are out. You play in the next round.");
    table.wait(3000);
    assert_eq!(names(&table, 0), ["Bo", "Ann", "Cy"]);
    table.press(0, Control::Play(Left));
    table.press(0, Control::Play(Left));
    assert_eq!(names(&table, 0)[0], "Cy");
    table.hear(0, News::Follow(99));
    table.hear(0, News::Follow(1));
    assert_eq!(names(&table, 0)[0], "Bo");
    table.top_out(1);
    wait_for_result(&mut table);
    assert_eq!(names(&table, 0)[0], "Ann");
    assert_eq!(table.verdict(2).headline, "#1");
}

#[test]
fn whoever_comes_late_watches_and_plays_in_the_next_round() {
    let mut table = Table::playing(2, Game::Versus, 2);
    table.join(false);
    table.wait(100);
    assert_eq!(table.screen(2).note, "You play in the next round.");
    assert_eq!((table.screen(2).state, table.pages[2].live.state()), (State::Playing, State::Ready));
    let watching = table.screen(2);
    assert_eq!(watching.spoken_since(&Screen::default(), &english()), [watching.note.as_str(), "Following Ann"]);
    table.top_out(1);
    table.wait_until(|table| table.pages[2].live.state() == State::Playing);
    assert_eq!(table.screen(2).spoken_since(&watching, &english()), ["Playing"]);
    assert_eq!(names(&table, 2), ["Cy", "Ann", "Bo"]);
}

#[test]
fn a_newcomer_is_shown_the_lobby_and_not_the_last_result() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.top_out(1);
    wait_for_result(&mut table);
    table.join(false);
    table.pages[1].live = Live::new(&Settings::default(), false);
    table.connect(1);
    table.wait(100);
    assert_eq!([1, 2].map(|page| table.screen(page).stage), [Stage::Result, Stage::Lobby]);
    assert_eq!(names(&table, 1)[0], "Bo");
}

#[test]
fn a_crowd_is_told_how_many_stand_and_each_their_place() {
    let mut table = Table::playing(6, Game::Versus, 1);
    table.top_out(5);
    table.wait(300);
    let screen = table.screen(0);
    assert_eq!((screen.has_crowd(), screen.score.as_str()), (true, "5/6"));
    (1..5).for_each(|page| table.top_out(page));
    wait_for_result(&mut table);
    assert_eq!(table.verdict(0).headline, "#1");
    assert_eq!(table.verdict(5).rows.iter().position(|row| row.is_me), Some(5));
}

#[test]
fn a_match_that_its_owner_stops_knocks_nobody_out() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.ask(0, Request::Stop);
    wait_for_result(&mut table);
    assert_eq!(table.screen(1).plates.iter().map(|plate| &plate.stamp).collect::<Vec<_>>(), ["", ""]);
    assert_eq!(table.verdict(1).heading, "Match ended");
    assert_eq!(table.count(1, &Command::Say("room.stalled")), 0);
}

#[test]
fn a_race_counts_down_its_last_minute_from_the_first_finish() {
    let mut table = Table::lobby(1);
    table.ask(0, Request::Setup(Setup { game: Game::Sprint, first_to: 1, is_public: false }));
    table.ask(0, Request::AddBot(8));
    table.start();
    assert_eq!(table.screen(0).plates[0].short_detail, "40 left");
    table.wait_until(|table| table.game(0, 1).ending().is_some());
    let screen = table.screen(0);
    assert_eq!((screen.is_last_minute, screen.clock.as_str(), screen.plates[1].stamp.as_str()), (true, "1:00", "#1"));
    table.wait(10_500);
    assert_eq!(table.screen(0).clock, "0:50");
    wait_for_result(&mut table);
    let verdict = table.verdict(0);
    assert_eq!([&verdict.rows[0].figures[1], &verdict.rows[1].figures[1]], [&screen.plates[1].short_detail, "–"]);
    assert_eq!(table.count(0, &Command::Say("room.stalled")), 0);
}

#[test]
fn a_silent_line_is_reported_and_given_up_while_the_game_goes_on() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.pages[0].is_cut_off = true;
    table.wait(7000);
    assert_eq!(table.count(0, &Command::Reconnect), 1);
    assert_eq!(table.screen(0).trouble, "Connection lost. Reconnecting…");
    assert_eq!(table.pages[0].live.state(), State::Playing);

    table.pages[0].is_cut_off = false;
    table.connect(0);
    table.wait(100);
    table.press(0, Control::Play(HardDrop));
    table.wait(200);
    assert_eq!((table.screen(0).trouble.as_str(), table.game(1, 0).summary().bricks), ("", 1));
}

#[test]
fn a_player_is_told_when_the_room_has_played_on_without_them() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.pages[0].is_unheard = true;
    table.wait(2500);
    assert_eq!([0, 1].map(|page| table.count(page, &Command::Say("room.stalled"))), [1, 0]);
}

#[test]
fn a_room_that_is_gone_after_a_lost_line_has_ended_and_the_code_is_not_blamed() {
    let mut table = Table::playing(2, Game::Versus, 1);
    for news in [News::Down, News::Open, News::Ended(Reason::NoRoom)] {
        table.hear(0, news);
    }
    assert_eq!(table.screen(0).closed, Some(Reason::Closed));
}

#[test]
fn a_race_that_nobody_finishes_says_so() {
    let mut table = Table::playing(2, Game::Sprint, 1);
    table.top_out(0);
    table.top_out(1);
    table.wait_until(|table| table.screen(0).note.starts_with("No winner. Next round in"));
}

#[test]
fn a_result_names_the_next_game_once_the_owner_has_chosen_another() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.top_out(1);
    wait_for_result(&mut table);
    assert_eq!(table.verdict(1).next_game, "");
    table.ask(0, Request::Setup(Setup { game: Game::Sprint, first_to: 2, is_public: false }));
    table.wait(100);
    assert_eq!(table.verdict(1).next_game, format!("Next: {}", match_title(Game::Sprint, 2, &english())));
}

#[test]
fn a_new_socket_that_the_player_asked_for_is_no_trouble_unless_it_fails() {
    let mut table = Table::lobby(1);
    table.wait(10);
    table.hear(0, News::Reconnect);
    table.hear(0, News::Down);
    assert_eq!(table.screen(0).trouble, "");
    table.hear(0, News::Down);
    assert_ne!(table.screen(0).trouble, "");
}

#[test]
fn a_page_that_is_closed_plays_no_more() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.hear(0, News::Ended(Reason::OtherTab));
    let screen = table.screen(0);
    assert_eq!((screen.stage, screen.closed), (Stage::Outside, Some(Reason::OtherTab)));
    assert_eq!(table.pages[0].live.wake_at(), None);
}

#[test]
fn a_stopping_server_is_announced_and_leaves_the_result_in_sight() {
    let mut table = Table::playing(2, Game::Versus, 2);
    table.tell_room(Event::Stopping);
    table.wait(100);
    assert_eq!(table.screen(0).trouble, "The server is stopping. No new round will begin.");
    table.top_out(1);
    table.wait_until(|table| table.screen(0).closed == Some(Reason::Stopped));
    assert_eq!((table.screen(0).stage, table.verdict(0).caveat.as_str()), (Stage::Result, "The match ended early."));
}

#[test]
fn the_file_is_asked_for_once_and_handed_over_at_each_wish() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.top_out(1);
    wait_for_result(&mut table);
    table.hear(0, News::File(Purpose::Save));
    table.wait(10);
    table.hear(0, News::File(Purpose::Watch));
    let file = |command: &Command| match command {
        Command::File(purpose, file) => Some((*purpose, Match::decode(file).unwrap().winner())),
        _ => None,
    };
    let files: Vec<_> = table.pages[0].commands.iter().filter_map(file).collect();
    assert_eq!(files, [(Purpose::Save, Some(0)), (Purpose::Watch, Some(0))]);
}

#[test]
fn a_quick_match_is_confirmed_by_both_and_ends_in_new_ratings() {
    let mut table = Table::quick();
    let rating = |value| Rating { value, is_provisional: true };
    let ratings = Some([(rating(1500), rating(1662)), (rating(1500), rating(1338))]);
    table.saved = Some(Saved { replay: "r1".into(), ratings, may_rate_again: true });
    table.join(true);
    table.join(false);
    table.wait(4500);
    assert_eq!(table.screen(0).deadline, "Your rival has 26 s to get ready.");
    assert_eq!(table.screen(1).deadline, "Your rival is found. Press Ready within 26 s.");
    assert_eq!([0, 1].map(|page| table.count(page, &Command::Call("room.call_ready"))), [0, 1]);

    table.start();
    assert!(table.screen(1).is_at_stake);
    table.ask(1, Request::Leave);
    table.wait_until(|table| table.screen(0).stage == Stage::Result);
    let verdict = table.verdict(0);
    assert_eq!((verdict.remark.as_str(), verdict.replay.as_deref()), ("Your rating: 1662? (+162)", Some("r1")));
    assert_eq!([&verdict.rows[1].rating, &verdict.readiness], ["1338? (−162)", "No rival is left in the room."]);
    assert_eq!((verdict.is_ready, verdict.is_from_queue), (None, true));
}
