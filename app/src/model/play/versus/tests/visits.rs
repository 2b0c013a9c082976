//! Matches that come from storage or from a link.

use brickfall_engine::{
    Frame, Kicks, Mode,
    versus::{Entrant, Round},
};
use serde_json::Value;

use super::*;
use crate::model::replay_link;

fn frames(page: &Page) -> Vec<Frame> {
    page.contest().round().seats().iter().map(|seat| Frame::of(seat.game(), false)).collect()
}

fn reopen(store: &Store, tab: u64) -> Page {
    let mut page = Page::open(choices(1, 1, 1), store, tab);
    page.hear(News::Resume(store.match_for(&|_| None).unwrap().into()));
    page
}

#[test]
fn a_match_comes_back_paused_as_it_was_and_plays_to_a_sound_end() {
    let mut first = Page::playing(choices(3, 2, 2));
    first.top_out();
    first.wait(4000);
    first.tap(Control::Start);
    first.wait(9000);
    first.tap(Control::Target);
    first.tap(Control::Play(HardDrop));
    first.send(Message::Leave);

    let mut second = reopen(&first.store, 7);
    assert_eq!((second.state(), frames(&second)), (State::Paused, frames(&first)));
    assert_eq!((second.controller.choices(), second.controller.target()), (choices(3, 2, 2), Target::Attacker));
    second.start();
    second.wait(5000);
    assert!(second.bricks()[1] > first.bricks()[1]);
    second.tap(Control::Pause);
    second.tap(Control::End);
    assert_eq!(second.verified().rounds().len(), 2);
}

#[test]
fn a_tab_that_dies_between_rounds_keeps_the_round_that_was_lost() {
    let mut first = Page::playing(choices(1, 1, 2));
    first.top_out();
    let second = reopen(&first.store, 7);
    assert_eq!((second.contest().played().wins(1), second.contest().round().now()), (1, 0));
}

#[test]
fn a_tab_lets_go_of_a_match_that_another_has_opened() {
    let mut first = Page::playing(choices(1, 1, 2));
    first.wait(3000);
    let id = first.store.list(MATCH).remove(0);
    first.hear(News::Claimed("another".to_owned(), Some(7)));
    first.hear(News::Claimed(id.clone(), Some(99)));
    assert_eq!(first.state(), State::Playing);

    reopen(&first.store, 7);
    first.hear(News::Claimed(id.clone(), first.store.read(MATCH, &id).map(|saved: SavedMatch| saved.tab)));
    assert_eq!((first.state(), first.commands.last()), (State::Ready, Some(&Command::Say("game.moved_to_other_tab"))));
    first.tap(Control::Restart);
    assert_eq!(first.store.list(MATCH).len(), 2, "a new match leaves the other tab's alone");
}

#[test]
fn a_link_to_another_level_leaves_a_saved_match_alone() {
    let mut page = Page::playing(choices(3, 2, 2));
    page.send(Message::Leave);
    let finds = |level: &str| page.store.match_for(&|name| (name == "bot").then(|| level.to_owned())).is_some();
    assert_eq!(["3", "4", "x"].map(finds), [true, false, false]);
}

#[test]
fn a_match_that_was_left_in_its_first_countdown_does_not_come_back() {
    let mut page = Page::open(choices(1, 1, 2), &Store::default(), 99);
    page.start();
    page.send(Message::Leave);
    assert_eq!(page.store.list(MATCH).len(), 1);
    assert!(page.store.match_for(&|_| None).is_none() && page.store.list(MATCH).is_empty());
}

#[test]
fn the_last_result_comes_back_to_its_own_page_only() {
    let mut first = Page::playing(choices(3, 1, 1));
    let id = first.store.list(MATCH).remove(0);
    first.top_out();
    assert!(first.store.result_of("another").is_none() && first.store.match_for(&|_| None).is_none());

    let mut second = Page::open(choices(1, 1, 2), &first.store, 7);
    second.hear(News::Resume(first.store.result_of(&id).unwrap().into()));
    assert_eq!((second.state(), frames(&second), second.verified()), (State::Over, frames(&first), first.verified()));
    second.start();
    assert_eq!((second.state(), second.controller.choices()), (State::Countdown, choices(3, 1, 1)));
}

#[test]
fn the_stored_sample_opens() {
    let (store, sample) = (Store::default(), include_str!("../../../../../../end2end/samples/match-1.json"));
    for (key, value) in serde_json::from_str::<serde_json::Map<String, Value>>(sample).unwrap() {
        store.write(&key, "", &value);
    }
    let page = reopen(&store, 7);
    assert_eq!((store.beaten(), page.controller.choices()), (Level::new(2), choices(3, 1, 2)));
    assert_eq!((page.contest().played().wins(0), page.contest().round().now()), (1, 92_558));
    assert_eq!(store.result_of("900000-98").unwrap().contest.played().wins(0), 1);
}

/// A page whose link names a moment of `played`.
fn take_over(played: &Match, moment: &str) -> Option<Page> {
    let fragment = format!("{}&{moment}", &replay_link::fragment(&played.to_bytes())[1..]);
    let get =
        |name: &str| fragment.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()));
    let origin = Contest::taken_over(&get, "Ada", Level::ALL[4])?;
    let mut page = Page::open(choices(5, 1, 1), &Store::default(), 7);
    page.hear(News::TakeOver(origin.into()));
    page.start();
    Some(page)
}

/// Mei is out of both rounds early on, and skips the rest of each.
fn lost_match(bots: usize) -> Match {
    let mut page = Page::playing(choices(2, bots, 3));
    for _ in 0..2 {
        page.wait(8000);
        page.top_out();
        page.wait(2000);
        page.tap(Control::Start);
        page.wait(2500);
    }
    page.verified()
}

#[test]
fn a_seat_that_is_taken_over_plays_on_against_bots_and_beats_no_level() {
    let whole = lost_match(1);
    let mut page = take_over(&whole, "round=2&seat=2&at=3000").unwrap();
    assert_eq!((page.contest().me(), page.contest().round().now()), (1, 3000));
    assert_eq!(page.contest().played().rounds(), &whole.rounds()[..1]);
    let handlings: Vec<_> = page.contest().round().seats().iter().map(|seat| seat.game().handling()).collect();
    assert_eq!(handlings, [Level::ALL[4].handling(), Handling::STANDARD]);

    while page.state() != State::Over {
        page.outlast();
        page.unanswered = Some(Vec::new());
        page.wait(3000);
    }
    let played = page.verified();
    let entrants: Vec<_> = played.entrants().iter().map(|entrant| (entrant.name.as_str(), entrant.bot)).collect();
    assert_eq!(
        (entrants, played.winner(), page.store.beaten()),
        (vec![("", Level::new(5)), ("Ada", None)], Some(1), None)
    );

    page.tap(Control::Start);
    assert_eq!(page.contest().round().now(), 3000, "a rematch comes back to the moment");
}

#[test]
fn a_bot_whose_round_was_cut_short_can_be_taken_over() {
    let mut page = take_over(&lost_match(3), "round=2&seat=3&at=4000").unwrap();
    page.send(Message::Leave);
    page.tap(Control::End);
    assert_eq!((page.contest().me(), page.verified().rounds().len()), (2, 2));
}

#[test]
fn a_take_over_that_is_left_does_not_come_back_on_the_plain_page() {
    let mut page = take_over(&lost_match(1), "round=2&seat=2&at=3000").unwrap();
    page.send(Message::Leave);
    assert_eq!((page.state(), page.store.match_for(&|_| None).is_some()), (State::Paused, false));
}

#[test]
fn a_match_on_another_wall_cannot_be_taken_over() {
    let can_go_on = |columns| {
        let mut options = Mode::Versus.options();
        (options.columns, options.kicks) = (columns, Kicks::Srs);
        let mut round = Round::under(options, 7, &[Handling::STANDARD; 2]).unwrap();
        round.apply(5000, [(1, Input::GiveUp)]);
        let mut whole = Match::new(vec![Entrant::person(""); 2], 1);
        whole.add(&round);
        take_over(&whole, "at=2000").is_some()
    };
    assert_eq!([4, 10, 40].map(can_go_on), [false, true, false]);
}

#[test]
fn a_link_to_a_moment_that_cannot_go_on_is_refused() {
    let whole = lost_match(3);
    let end_of_mei = format!("round=1&seat=1&at={}", whole.rounds()[0].end - 1);
    for moment in ["round=3", "round=0", "seat=5", "seat=x", "at=-1", "seat=2&at=999999", &end_of_mei] {
        assert!(take_over(&whole, moment).is_none(), "{moment}");
    }
    assert!(Contest::taken_over(&|_| Some("AAAA".to_owned()), "", Level::ALL[0]).is_none());
}
