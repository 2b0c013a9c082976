//! No game with a record of versus stands on a leaderboard.

use brickfall_engine::replay::{self, Header, Recorder, Unranked};
use brickfall_engine::versus::Arrival;
use brickfall_engine::{Ending, Handling, Input, Mode};

use crate::{armed, give};

fn given_up(mode: Mode, inputs: &[Input]) -> Recorder {
    let mut recorder = Recorder::new(Header::new(mode, Handling::STANDARD, 7)).unwrap();
    inputs.iter().chain(&[Input::GiveUp]).for_each(|&input| _ = recorder.apply(2000, input));
    recorder
}

#[test]
fn an_attack_or_an_outlast_unranks_a_solo_game_under_any_options() {
    for &mode in Mode::ALL {
        assert_eq!(given_up(mode, &[]).unranked_under(&mode.options()), None);
        for input in [Input::Attack(Arrival::new(1, 1, 4)), Input::Attack(Arrival::new(0, 0, 0)), Input::Outlast] {
            let recorder = given_up(mode, &[input]);
            let verified = replay::verify(&recorder.to_bytes()).unwrap();
            let why = Some(if mode.ranking().is_some() { Unranked::Versus } else { Unranked::Mode });
            assert_eq!([recorder.unranked(), verified.unranked], [why; 2], "{mode:?} {input:?}");
            let under = [recorder.unranked_under(&mode.options()), verified.unranked_under(&mode.options())];
            assert_eq!(under, [Some(Unranked::Versus); 2], "{mode:?} {input:?}");
        }
    }
}

#[test]
fn an_outlast_does_not_finish_a_solo_game() {
    assert_eq!(given_up(Mode::Sprint, &[Input::Outlast]).game().ending(), Some(Ending::GaveUp));
}

#[test]
fn a_seat_that_was_never_attacked_does_not_rank_either() {
    let mut round = armed(2, 0);
    give(&mut round, 0, Input::GiveUp);
    assert_eq!(replay::verify(&round.seats()[0].to_bytes()).unwrap().unranked, Some(Unranked::Mode));
}
