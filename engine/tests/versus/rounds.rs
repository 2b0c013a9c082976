//! Several walls: who is attacked, and who wins.

use std::collections::BTreeSet;
use std::sync::Arc;

use brickfall_engine::replay::Replay;
use brickfall_engine::versus::{Arrival, Entrant, Match, ROUND_TIME, Round, Target};
use brickfall_engine::{Action, Ending, Event, Input, Mode};

use crate::play::with;
use crate::{DROP, armed, begun, game, give, waiting};

fn endings(round: &Round) -> Vec<Option<Ending>> {
    round.seats().iter().map(|seat| seat.game().ending()).collect()
}

fn attack(from: u8, rows: u8) -> Input {
    Input::Attack(Arrival::new(from, 1, rows))
}

/// Whom seat 0 of four attacks after `prepare`, over many seeds.
fn targets(target: Target, prepare: impl Fn(&mut Round)) -> Vec<usize> {
    let attacked = |nth| {
        let mut round = armed(4, nth);
        prepare(&mut round);
        round.aim(0, target);
        give(&mut round, 0, DROP).unwrap()
    };
    (0..24).map(attacked).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn every_seat_gets_the_same_bricks_and_another_seed_deals_others() {
    let queue = |seed, seat| game(&begun(Mode::Versus.options(), seed, 3), seat).queue().to_vec();
    assert_eq!(queue(7, 0), queue(7, 2));
    assert_ne!(queue(7, 0), queue(8, 0));
}

#[test]
fn an_attack_arrives_at_once_and_names_its_brick() {
    let mut round = armed(2, 0);
    assert_eq!(give(&mut round, 1, DROP), Some(0));
    let packet = game(&round, 0).waiting()[0];
    assert_eq!((packet.arrival, packet.ripe_at), (Arrival::new(1, 1, 10), round.now() + 500));
}

#[test]
fn an_answer_cancels_and_sends_nothing_back() {
    let mut round = armed(2, 0);
    assert_eq!([1, 0].map(|seat| give(&mut round, seat, DROP)), [Some(0), None]);
    assert!((0..2).all(|seat| waiting(game(&round, seat)).is_empty()));
}

#[test]
fn a_random_target_is_any_rival() {
    assert_eq!(targets(Target::Random, |_| {}), [1, 2, 3]);
}

#[test]
fn the_last_attacker_is_attacked_back() {
    let attacked = |round: &mut Round| [3, 2].into_iter().for_each(|from| _ = give(round, 0, attack(from, 1)));
    assert_eq!(targets(Target::Attacker, attacked), [2]);
    assert_eq!(targets(Target::Attacker, |_| {}), [1, 2, 3]);
}

#[test]
fn a_resumed_round_remembers_the_last_attacker() {
    let resumed = |round: &mut Round| {
        give(round, 0, attack(2, 1));
        let then = round.now();
        give(round, 0, attack(3, 1));
        let replays: Vec<Arc<_>> =
            round.seats().iter().map(|seat| Replay::decode(&seat.to_bytes()).unwrap().into()).collect();
        *round = Round::resume(&replays, then).unwrap();
    };
    assert_eq!(targets(Target::Attacker, resumed), [2]);
}

#[test]
fn the_highest_stack_is_attacked_counting_what_waits() {
    let stacked = |round: &mut Round, rows| {
        round.apply(round.now(), [(1, Input::Step(Action::Clockwise)), (1, DROP), (3, attack(2, rows))]);
    };
    assert_eq!(targets(Target::Highest, |round| stacked(round, 3)), [1]);
    assert_eq!(targets(Target::Highest, |round| stacked(round, 5)), [3]);
}

#[test]
fn an_attack_on_a_seat_that_is_out_goes_to_another() {
    let gone =
        |round: &mut Round| _ = round.apply(round.now(), [(0, attack(2, 1)), (2, attack(1, 9)), (2, Input::GiveUp)]);
    for &target in Target::ALL {
        assert!(!targets(target, gone).contains(&2), "{target:?}");
    }
}

#[test]
fn the_last_one_standing_wins_and_the_clock_stops() {
    let mut round = begun(Mode::Versus.options(), 7, 3);
    give(&mut round, 0, Input::GiveUp);
    assert_eq!((round.is_over(), round.winner()), (false, None));
    while !round.is_over() {
        give(&mut round, 2, DROP);
    }
    assert_eq!(endings(&round), [Ending::GaveUp, Ending::Goal, Ending::TopOut].map(Some));
    let end = round.now();
    assert_eq!(round.advance(end + 1000), []);
    assert_eq!((round.winner(), round.now()), (Some(1), end));
}

#[test]
fn two_top_outs_in_one_millisecond_draw() {
    let mut by_keys = begun(Mode::Versus.options(), 7, 2);
    let mut by_gravity = by_keys.clone();
    while !by_keys.is_over() {
        by_keys.apply(by_keys.now() + 10, [(0, DROP), (1, DROP)]);
    }
    by_gravity.advance(ROUND_TIME);
    for round in [by_keys, by_gravity] {
        assert_eq!((endings(&round), round.winner()), (vec![Some(Ending::TopOut); 2], None));
    }
}

#[test]
fn a_seat_that_falls_by_itself_draws_with_one_that_a_key_ends_in_that_millisecond() {
    let mut round = begun(Mode::Versus.options(), 7, 2);
    give(&mut round, 0, DROP);
    let mut left_alone = round.clone();
    left_alone.advance(ROUND_TIME);
    round.apply(left_alone.now(), [(1, Input::GiveUp)]);
    assert_eq!((left_alone.winner(), round.winner()), (Some(1), None));
}

#[test]
fn top_outs_count_in_the_order_of_game_time_however_late_they_are_seen() {
    let mut round = begun(Mode::Versus.options(), 7, 2);
    give(&mut round, 0, DROP);
    round.advance(ROUND_TIME);
    assert_eq!(round.winner(), Some(1));
}

#[test]
fn the_level_rises_every_thirty_seconds_and_not_by_lines() {
    let mut round = begun(with(Mode::Versus.options(), |options| options.gravity = false), 7, 2);
    let begin = round.now();
    while game(&round, 0).summary().lines <= 10 {
        round.apply(begin, crate::tidy::best_steps(game(&round, 0)).into_iter().map(|step| (0, step)));
    }
    round.advance(begin + 29_999);
    assert_eq!(game(&round, 0).summary().level, 1);
    assert_eq!(round.advance(begin + 30_000), [(0, Event::Level(2)), (1, Event::Level(2))]);
    round.advance(begin + 90_000);
    assert_eq!(game(&round, 1).summary().level, 4);
}

#[test]
fn after_ten_minutes_the_lowest_stack_wins_with_its_waiting_garbage_and_equal_stacks_draw() {
    let winner = |rows| {
        let mut round = armed(2, 0);
        let end = round.now() + ROUND_TIME;
        round.apply(round.now(), [(0, Input::Step(Action::Clockwise)), (0, DROP), (1, attack(0, rows))]);
        round.advance(end - 1);
        assert!(!round.is_over());
        round.advance(end + 5000);
        assert_eq!((round.is_over(), round.now()), (true, end));
        round.winner()
    };
    assert_eq!([3, 4, 5].map(winner), [Some(1), None, Some(0)]);
}

/// A round of two in which these seats give up together.
fn lost_by(seats: &[usize]) -> Round {
    let mut round = armed(2, 0);
    round.apply(round.now() + 1000, seats.iter().map(|&seat| (seat, Input::GiveUp)));
    round
}

#[test]
fn a_match_is_won_by_rounds_and_a_draw_scores_for_nobody() {
    let mut played = Match::new(vec![Entrant::person("Ada"), Entrant::person("Bo")], 2);
    for losers in [&[0][..], &[0, 1], &[1]] {
        played.add(&lost_by(losers));
    }
    assert_eq!((played.wins(0), played.wins(1), played.is_over()), (1, 1, false));
    played.add(&lost_by(&[0]));
    assert_eq!((played.winner(), played.is_over(), played.totals(1).time), (Some(1), true, 4000));
}

#[test]
fn a_match_of_nothing_but_draws_ends() {
    let (mut played, draw) = (Match::new(vec![Entrant::person(""); 2], 1), lost_by(&[0, 1]));
    while !played.is_over() {
        played.add(&draw);
    }
    assert_eq!((played.rounds().len(), played.winner()), (Match::MOST_ROUNDS, None));
}
