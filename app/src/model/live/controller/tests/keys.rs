use brickfall_engine::{
    Action::{HardDrop, Left},
    Ending,
};
use brickfall_live::protocol::Game;
use serde_json::json;

use super::{super::*, table::Table};

#[test]
fn a_key_acts_before_any_frame_has_passed() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.press(0, Control::Play(HardDrop));
    assert_eq!([0, 1].map(|page| table.game(page, 0).summary().bricks), [1, 0]);
    table.wait(150);
    assert_eq!(table.game(1, 0).wall(), table.game(0, 0).wall());
}

#[test]
fn neither_pause_nor_a_blur_stops_the_game_and_a_blur_releases_the_keys() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.down(0, Control::Play(Left));
    table.press(0, Control::Pause);
    assert!(table.game(0, 0).is_down(Left));
    table.send(0, Message::Leave);
    let before = table.game(0, 0).falling();
    table.wait(2000);
    assert!(!table.game(0, 0).is_down(Left));
    assert_ne!(table.game(0, 0).falling(), before);
    assert_eq!((table.pages[0].live.link(), table.count(0, &Command::Say("room.no_pause"))), (Link::Up, 1));
}

#[test]
fn held_keys_and_the_players_handling_go_into_a_game_that_the_room_has_replaced() {
    let mut table = Table::playing(2, Game::Versus, 1);
    let settings: Settings = serde_json::from_value(json!({"das": 77})).unwrap();
    assert_ne!(settings.handling(), Handling::STANDARD);
    table.pages[0].is_cut_off = true;
    table.send(0, Message::Settings(settings.clone()));
    table.down(0, Control::Play(Left));
    table.pages[0].is_cut_off = false;
    table.connect(0);
    table.wait(200);
    assert_eq!((table.game(1, 0).is_down(Left), table.game(1, 0).handling()), (true, settings.handling()));
}

#[test]
fn giving_up_takes_a_long_press() {
    let mut table = Table::playing(2, Game::Versus, 1);
    table.down(0, Control::Restart);
    table.down(0, Control::End);
    table.wait(900);
    table.up(0, Control::End);
    table.wait(1000);
    assert_eq!(table.game(0, 0).ending(), None);
    table.down(0, Control::End);
    table.wait(1200);
    assert_eq!(table.game(1, 0).ending(), Some(Ending::GaveUp));
}

#[test]
fn a_pads_start_is_ready() {
    let mut table = Table::lobby(2);
    table.send(0, Message::Down(Source::Pad(9), Control::Pause));
    table.press(1, Control::Pause);
    table.wait(100);
    assert_eq!([0, 1].map(|page| table.pages[page].live.me().unwrap().is_ready), [true, false]);
}

#[test]
fn a_target_is_chosen_only_among_several_rivals_and_in_no_race() {
    let targets = [(2, Game::Versus), (3, Game::Versus), (3, Game::Dig)].map(|(pages, game)| {
        let mut table = Table::playing(pages, game, 1);
        table.press(0, Control::Target);
        table.screen(0).target
    });
    assert_eq!(targets, [None, Some(Target::Attacker), None]);
}
