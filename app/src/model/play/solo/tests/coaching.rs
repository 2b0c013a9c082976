use brickfall_engine::{Cell, Key};

use super::*;
use crate::model::{
    coach::{
        advice::{Advice, Hint, Place},
        jobs::Hinter,
    },
    replay::opening::SPRINT,
    replay_link,
};

impl Page {
    /// What the coach's worker would say to the last question.
    fn answer(&self) -> News {
        let asked = |command: &Command| if let Command::Ask(question) = command { Some(*question) } else { None };
        let hint = Hinter::default().hint(&self.controller.recorder().unwrap().to_bytes(), self.game().now());
        News::Hint(self.commands.iter().rev().find_map(asked).unwrap(), hint)
    }

    fn hint(&mut self) {
        self.tap(Control::Hint);
        self.hear(self.answer());
    }

    fn hinted_cells(&self) -> usize {
        self.controller.frame().cells.iter().filter(|cell| matches!(cell, Cell::Hint(_))).count()
    }

    fn keys(&mut self, actions: &[Action]) {
        for &action in actions {
            self.down("key", action);
            self.up("key");
        }
    }

    fn set_finesse(&mut self, choice: &str) {
        self.send(Message::Settings(serde_json::from_value(json!({ "finesse": choice })).unwrap()));
    }
}

#[test]
fn a_hint_warns_first_and_then_unranks_the_game() {
    let mut page = Page::playing(Mode::Classic);
    page.hint();
    assert_eq!((page.controller.advice(), page.controller.unranked()), (Some(&Advice::Warning), None));
    assert_eq!(page.hinted_cells(), 0);

    page.hint();
    assert_eq!((page.hinted_cells(), page.controller.unranked()), (4, Some(Unranked::Hint)));
    page.keys(&[HardDrop]);
    assert_eq!(page.hinted_cells(), 0);
    page.hint();
    assert_eq!(page.hinted_cells(), 4);

    let (finished, verified) = page.end();
    assert_eq!((finished.ticket, finished.game.value), (None, None));
    assert_eq!(verified.unranked, Some(replay::Unranked::Marked));
}

#[test]
fn a_warning_that_is_not_taken_up_goes_away_and_has_to_be_given_again() {
    let mut page = Page::playing(Mode::Classic);
    page.hint();
    page.wait(3000);
    page.keys(&[HardDrop]);
    assert_eq!(page.controller.advice(), None);
    page.hint();
    assert!(page.end().0.ticket.is_some());
}

#[test]
fn a_hint_that_fails_or_comes_late_costs_nothing() {
    let mut page = Page::playing(Mode::Classic);
    page.hint();
    page.tap(Control::Hint);
    let late = page.answer();
    page.keys(&[HardDrop]);
    page.hear(late);
    page.tap(Control::Hint);
    let News::Hint(question, _) = page.answer() else { unreachable!() };
    page.hear(News::Hint(question, None));
    assert_eq!((page.hinted_cells(), page.controller.advice()), (0, Some(&Advice::Failed)));
    assert!(page.end().0.ticket.is_some());
}

#[test]
fn wasted_presses_are_counted_and_survive_a_reload_but_a_finger_wastes_none() {
    let mut page = Page::playing(Mode::Classic);
    page.keys(&[Left, Right, HardDrop]);
    [Left, Right, HardDrop].into_iter().for_each(|action| page.tap(action.into()));
    assert_eq!((page.controller.faults(), page.controller.unranked()), (2, None));

    let ((id, saved), mut reloaded) = (page.last_saved(), Page::open(Setup::new(Mode::Classic), Host::Server));
    reloaded.hear(News::Resume(id, saved));
    assert_eq!(reloaded.controller.faults(), 2);
}

#[test]
fn the_drill_takes_a_brick_back_until_it_is_placed_cleanly() {
    let mut page = Page::open(Setup::new(Mode::Classic), Host::Static);
    page.set_finesse("drill");
    assert_eq!(page.controller.unranked(), Some(Unranked::Drill));
    page.tap(Control::Start);
    page.keys(&[Left, Left, Right, HardDrop]);
    assert_eq!((page.game().summary().bricks, page.hinted_cells()), (0, 4));
    assert_eq!(page.controller.advice(), Some(&Advice::Redo(vec![Key::Tap(Left)])));
    page.keys(&[Left, HardDrop]);
    assert_eq!((page.game().summary().bricks, page.controller.advice()), (1, None));
}

#[test]
fn the_drill_brings_back_the_brick_that_came_by_hold() {
    let mut page = Page::open(Setup { seed: Some(524), ..Setup::new(Mode::Marathon) }, Host::Static);
    page.set_finesse("drill");
    page.tap(Control::Start);
    page.wait(page.controller.setup.rules.countdown().into());
    page.keys(&[Hold]);
    let brought_in = page.game().falling().unwrap().shape;
    page.keys(&[Left, Right, HardDrop]);
    assert_eq!((page.game().summary().bricks, page.game().falling().unwrap().shape), (0, brought_in));
    assert_eq!(page.hinted_cells(), 4);
    page.keys(&[HardDrop]);
    assert_eq!(page.game().summary().bricks, 1);
}

#[test]
fn a_hint_names_hold_even_if_that_brings_in_the_same_shape() {
    let mut page = Page::open(Setup::new(Mode::Zen), Host::Static);
    page.tap(Control::Start);
    page.tap(Control::Hint);
    let News::Hint(question, _) = page.answer() else { unreachable!() };
    let place = Place::of(page.game().falling().unwrap());
    page.hear(News::Hint(question, Some(Hint { place, holds: true })));
    assert_eq!(page.controller.advice(), Some(&Advice::Hold));
}

#[test]
fn switching_the_drill_on_leaves_a_ranked_game_alone() {
    let mut page = Page::playing(Mode::Classic);
    page.set_finesse("drill");
    page.keys(&[Left, Right, HardDrop]);
    let (finished, verified) = page.end();
    assert_eq!((finished.summary.bricks, verified.unranked), (1, None));
}

#[test]
fn a_game_that_is_taken_over_is_unranked_has_undo_and_restarts_from_its_moment() {
    let origin =
        replay_link::moment(&replay_link::encode(SPRINT), Some("20000".to_owned()), Mode::Sprint.into()).unwrap();
    let bricks = origin.game().summary().bricks;
    let mut page = Page::open(Setup::new(Mode::Sprint), Host::Static);
    page.send(Message::Settings(serde_json::from_value(json!({"das": 90})).unwrap()));
    page.hear(News::TakeOver(Box::new(origin)));
    page.tap(Control::Start);
    assert_eq!((page.game().now(), page.game().handling().shift_delay()), (20_000, 90));
    assert!(Action::ALL.iter().all(|&action| !page.game().is_down(action)));

    page.keys(&[HardDrop, HardDrop]);
    page.tap(Control::Undo);
    assert_eq!(page.game().summary().bricks, bricks + 1);
    page.tap(Control::Restart);
    assert_eq!(page.game().summary().bricks, bricks);
    assert!(!page.commands.iter().any(|command| matches!(command, Command::Save(..))));
    let (finished, verified) = page.end();
    assert_eq!(
        (finished.game.unranked, verified.unranked),
        (Some(Unranked::TakenOver), Some(replay::Unranked::Marked))
    );
}

#[test]
fn only_a_moment_of_this_mode_before_the_end_can_be_taken_over() {
    let opens = |at: &str, mode: Mode| {
        replay_link::moment(&replay_link::encode(SPRINT), Some(at.to_owned()), mode.into()).is_some()
    };
    assert!(opens("0", Mode::Sprint));
    assert!(!opens("0", Mode::Dig) && !opens("99999", Mode::Sprint) && !opens("soon", Mode::Sprint));
}
