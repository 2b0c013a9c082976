//! Who is in a room, who plays, and how it ends.

use brickfall_engine::{Ending, Input};
use brickfall_live::{
    client::Happening,
    protocol::{Emote, Game, Name, Phase, Reason, Request, Setup},
    room::{Event, Person},
};

use crate::table::{BEFORE_PLAY, Table, guest, named};

#[test]
fn a_match_starts_when_two_or_more_are_there_and_all_are_ready() {
    let mut table = Table::of(1, 1);
    table.ask(0, Request::Ready(true));
    table.ask(0, Request::Start);
    let [second, watcher] = [1, 2].map(|number| table.add(guest(number)));
    table.ask(second, Request::Ready(true));
    assert_eq!(table[0].room().phase, Phase::Lobby);
    table.ask(watcher, Request::Watch(true));
    assert_eq!((table[watcher].round().lineup().seats.len(), table[watcher].round().my_seat()), (2, None));
}

#[test]
fn someone_who_comes_late_watches_and_plays_in_the_next_round() {
    let mut table = Table::of(2, 1);
    table.start();
    let late = table.add(guest(2));
    table.run(BEFORE_PLAY);
    assert_eq!(table[late].round().my_seat(), None);
    table[1].client.input(Input::GiveUp);
    table.run(BEFORE_PLAY + 3500);
    assert_eq!((table[late].round().my_seat(), table[late].room().rounds), (Some(2), 2));
    [1, late].into_iter().for_each(|page| table[page].client.input(Input::GiveUp));

    let outcome = table.finish(0);
    assert_eq!((outcome.winner, outcome.is_cut_short, outcome.standings.len()), (Some(0), false, 3));
    assert_eq!(table.file(0).entrants().len(), 3);
}

#[test]
fn the_file_of_a_full_room_keeps_its_last_four_rounds() {
    let mut table = Table::of(50, 1);
    table.set_up(Game::Versus, 5);
    table.start();
    for round in 1..=5 {
        table.run_until(|table| table[0].room().rounds == round);
        table.run(BEFORE_PLAY);
        (1..50).for_each(|page| table[page].client.input(Input::GiveUp));
    }
    assert_eq!(table.finish(0).standings[0].wins, 5);
    assert_eq!(table.file(0).rounds().len(), 4);
}

#[test]
fn a_room_seats_50_and_lets_200_more_watch() {
    let mut table = Table::of(251, 1);
    table.run(1500);
    let members = &table[0].room().members;
    assert_eq!((members.len(), members.iter().filter(|member| member.plays).count()), (250, 50));
    assert!(members.iter().all(|one| members.iter().filter(|other| other.name == one.name).count() == 1));
    assert_eq!(table[250].closed, [Reason::Full]);
    table.ask(3, Request::Leave);
    assert!(table[0].room().members.iter().any(|member| member.id == 50 && member.plays));
}

#[test]
fn a_guest_who_chooses_a_name_keeps_their_place() {
    let mut table = Table::of(2, 1);
    assert!(matches!(table[0].room().members[1].name, Name::Guest(_)));
    table[1].person = named(1);
    table.connect(1);
    table.run(100);
    let names: Vec<_> = table[0].room().members.iter().map(|member| member.name.clone()).collect();
    assert_eq!(names[1..], [Name::Chosen("Player 1".to_owned())]);
}

#[test]
fn whoever_is_removed_stays_out_and_whoever_made_the_room_gets_it_back() {
    let mut table = Table::of(3, 1);
    table.ask(0, Request::Remove(2));
    table[2].person = Person { device: 2, ..named(7) };
    table.run(50);
    table.connect(2);
    table.close_tab(0);
    table.run(13_000);
    assert_eq!((&table[2].closed, table[1].room().owner), (&vec![Reason::Removed; 2], Some(1)));
    table.ask(1, Request::Remove(0));
    table.run(60_000);
    table.connect(0);
    table.run(100);
    assert_eq!(table[1].room().owner, Some(0));
}

#[test]
fn up_to_three_bots_play_and_the_round_ends_with_its_last_person() {
    let mut table = Table::of(1, 1);
    table.set_up(Game::Versus, 1);
    [0, 9, 3, 4, 5, 6].into_iter().for_each(|level| table.ask(0, Request::AddBot(level)));
    table.start();
    table.run(BEFORE_PLAY + 10_000);
    let bricks: Vec<_> = table[0].round().seats().map(|seat| seat.stats().bricks).collect();
    assert!(bricks.len() == 4 && bricks[1] >= 6 && bricks[3] > bricks[1], "{bricks:?}");
    table[0].client.input(Input::GiveUp);
    table.run(200);
    assert!(table[0].round().end().is_some());
    table.ask(0, Request::Stop);
    assert_eq!(table.file(0).entrants()[3].bot.map(|level| level.number()), Some(5));
}

#[test]
fn a_race_ends_a_minute_after_its_first_finish() {
    let mut table = Table::of(3, 1);
    table.set_up(Game::Sprint, 1);
    (table[1].pace, table[2].pace) = (Some(200), Some(100));
    table.start();
    let outcome = table.finish(0);
    let games: Vec<_> = table[0].round().seats().map(|seat| seat.game()).collect();
    assert_eq!(
        games.iter().map(|game| game.ending().unwrap()).collect::<Vec<_>>(),
        [Ending::GaveUp, Ending::Goal, Ending::Goal]
    );
    assert!((60_000..60_060).contains(&(games[0].now() - games[2].now())));
    let places: Vec<_> = outcome.standings.iter().map(|standing| (standing.member, standing.best)).collect();
    assert_eq!(places, [(2, Some(games[2].summary().time)), (1, Some(games[1].summary().time)), (0, None)]);
    assert_eq!((outcome.winner, outcome.has_file), (Some(2), false));
}

#[test]
fn all_who_race_in_dig_get_the_same_rows_and_see_each_others() {
    let mut table = Table::of(2, 1);
    table.set_up(Game::Dig, 1);
    table.start();
    table.run(BEFORE_PLAY);
    let walls: Vec<_> = (0..2).flat_map(|page| table[page].round().seats().map(|seat| seat.game().wall())).collect();
    assert!(walls[0].blocks().iter().any(Option::is_some));
    assert_eq!(walls, [walls[0]; 4]);
}

#[test]
fn the_owner_can_stop_a_match_which_nobody_then_wins() {
    let mut table = Table::of(2, 1);
    table.start();
    table.ask(0, Request::Stop);
    let outcome = table.finish(1);
    assert_eq!((outcome.winner, outcome.is_cut_short, table.file(1).wins(0)), (None, true, 0));
}

#[test]
fn a_public_room_is_listed_until_it_has_been_empty_for_a_while_and_then_it_ends() {
    let mut table = Table::of(2, 1);
    assert_eq!(table.listing, None);
    table.ask(0, Request::Setup(Setup { is_public: true, ..Setup::default() }));
    assert_eq!(table.listing.as_ref().map(|listing| listing.players), Some(2));
    (0..2).for_each(|page| table.close_tab(page));
    table.run(9 * 60_000);
    assert_eq!((&table.listing, table.has_ended), (&None, false));
    table.run(62_000);
    assert!(table.has_ended);
}

#[test]
fn a_server_that_stops_tells_its_players_and_starts_no_new_round() {
    let mut table = Table::of(2, 1);
    table.start();
    table.tell(Event::Stopping);
    table.run(BEFORE_PLAY + 1000);
    assert_eq!((table[0].room().is_stopping, table[0].room().phase), (true, Phase::Round));
    table[1].client.input(Input::GiveUp);
    table.run(500);
    assert_eq!((table[0].round().winner(), &table[0].closed, table.has_ended), (Some(0), &vec![Reason::Stopped], true));
}

#[test]
fn everyone_sees_each_players_delay_and_an_emote_now_and_then() {
    let mut table = Table::of(2, 1);
    table[1].delay = 75;
    table.run(9000);
    assert!(table[0].client.delay(1).is_some_and(|delay| (150..=160).contains(&delay)));
    [Emote::Hello, Emote::Nice].into_iter().for_each(|emote| table.ask(0, Request::Emote(emote)));
    let emotes = table[1].happenings.iter().filter(|happening| matches!(happening, Happening::Emote(..)));
    assert!(emotes.eq(&[Happening::Emote(0, Emote::Hello)]));
}

#[test]
fn a_page_finds_the_rooms_time_again_after_its_device_has_slept() {
    let mut table = Table::of(1, 1);
    table[0].clock = Box::new(|now| now + 20_000);
    table.connect(0);
    table.run(20_000);
    let error = |table: &Table| table[0].client.room_time((table[0].clock)(table.now)).abs_diff(table.now);
    assert!(error(&table) <= 5);
    (table[0].clock, table[0].frozen_until) = (Box::new(|now| now + 10_000), table.now + 10_000);
    table.run(12_500);
    assert!(error(&table) <= 15, "{}", error(&table));
}
