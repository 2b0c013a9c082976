//! What holds for any round.

use std::sync::Arc;

use brickfall_engine::replay::{Playback, Recorder, Replay};
use brickfall_engine::versus::{Entrant, Match, Round, Target};
use brickfall_engine::{Action, Event, Frame, Handling, Input, Millis, Mode};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::play::with;
use crate::tidy::best_steps;
use crate::{game, waiting};

/// After a wait, a seat has an input, or else places its brick well.
type Move = (Millis, usize, Option<Input>);

/// The walls are narrow, so that combos come by themselves and rounds are full of attacks.
#[derive(Clone, Debug)]
struct Script {
    seed: u64,
    columns: u8,
    targets: Vec<Target>,
    moves: Vec<Move>,
}

fn script() -> impl Strategy<Value = Script> {
    let key = (select(Action::ALL), any::<bool>())
        .prop_map(|(action, down)| if down { Input::Press(action) } else { Input::Release(action) });
    let wait = prop_oneof![4 => Just(0), 20 => 1..400_u32, 1 => 400..15_000_u32];
    let moves = vec((wait, 0..12_usize, prop::option::weighted(0.2, key)), 20..70);
    (any::<u64>(), 4..=5_u8, vec(select(Target::ALL), 2..=4), moves)
        .prop_map(|(seed, columns, targets, moves)| Script { seed, columns, targets, moves })
}

impl Script {
    fn begin(&self) -> Round {
        let options = with(Mode::Versus.options(), |options| options.columns = self.columns);
        self.aimed(Round::under(options, self.seed, &vec![Handling::STANDARD; self.targets.len()]).unwrap())
    }

    fn aimed(&self, mut round: Round) -> Round {
        self.targets.iter().enumerate().for_each(|(seat, &target)| round.aim(seat, target));
        round
    }

    /// Plays the moves, and then lets gravity end the round. Time passes by at most `slice` at once.
    fn play(&self, mut round: Round, slice: Millis) -> (Round, Vec<(usize, Event)>) {
        let mut events = Vec::new();
        for &(wait, seat, input) in &self.moves {
            let (at, seat) = (round.now() + wait, seat % self.targets.len());
            while round.now() < at && !round.is_over() {
                events.extend(round.advance(at.min(round.now().saturating_add(slice))));
            }
            let inputs = input.map_or_else(|| best_steps(game(&round, seat)), |input| vec![input]);
            events.extend(round.apply(at, inputs.into_iter().map(|input| (seat, input))));
        }
        while !round.is_over() {
            events.extend(round.advance(round.now().saturating_add(slice.max(97))));
        }
        (round, events)
    }

    fn played(&self) -> Round {
        self.play(self.begin(), Millis::MAX).0
    }
}

fn files(round: &Round) -> Vec<Vec<u8>> {
    round.seats().iter().map(Recorder::to_bytes).collect()
}

fn as_match(round: &Round) -> Match {
    with(Match::new(vec![Entrant::person(""); round.seats().len()], 1), |played| played.add(round))
}

/// The rows that were sent, and those that were cancelled, have entered or wait.
fn balance(round: &Round) -> (u32, u32) {
    round.seats().iter().fold((0, 0), |(sent, received), seat| {
        let (exchange, waiting) = (seat.stats().exchange, waiting(seat.game()).iter().sum::<u32>());
        (sent + exchange.sent, received + exchange.cancelled + exchange.entered + waiting)
    })
}

fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn rows_sent_are_cancelled_have_entered_or_wait() {
    let all = std::cell::Cell::new((0, 0));
    proptest!(seeded(), |(script in script())| {
        let round = script.played();
        let (sent, received) = balance(&round);
        prop_assert_eq!(sent, received);
        let cancelled: u32 = round.seats().iter().map(|seat| seat.stats().exchange.cancelled).sum();
        all.set((all.get().0 + sent, all.get().1 + cancelled));
    });
    assert!(all.get().0 > 100 && all.get().1 > 10, "the scripts hardly fight: {all:?}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn how_time_is_sliced_makes_no_difference(script in script(), slice in 5..300_u32) {
        let [(whole, events), (sliced, sliced_events)] = [Millis::MAX, slice].map(|slice| script.play(script.begin(), slice));
        prop_assert_eq!((files(&whole), events), (files(&sliced), sliced_events));
    }

    #[test]
    fn a_match_is_read_back_to_the_same_end(script in script()) {
        let round = script.played();
        let read = Match::decode(&as_match(&round).to_bytes()).unwrap();
        prop_assert_eq!((&read, read.winner()), (&as_match(&round), round.winner()));
        for (seat, replay) in read.rounds()[0].replays.iter().enumerate() {
            let mut alone = Playback::new(Arc::clone(replay)).unwrap();
            alone.advance(Millis::MAX);
            prop_assert_eq!(Frame::of(alone.game(), true), Frame::of(game(&round, seat), true));
        }
    }

    #[test]
    fn a_resumed_round_keeps_its_past_and_goes_on_to_a_sound_match(script in script(), at in 0..15_000_u32) {
        let before = as_match(&script.played()).rounds()[0].replays.clone();
        let (round, _) = script.play(script.aimed(Round::resume(&before, at).unwrap()), Millis::MAX);
        let (sent, received) = balance(&round);
        prop_assert_eq!(sent, received);
        let after = Match::decode(&as_match(&round).to_bytes()).unwrap().rounds()[0].replays.clone();
        for (before, after) in before.iter().zip(&after) {
            let past = |replay: &Replay| replay.records().partition_point(|record| record.at <= at);
            prop_assert!(after.records().starts_with(&before.records()[..past(before)]));
        }
    }

    /// With two seats there is no target to draw, so the same inputs must lead to the very same files.
    #[test]
    fn a_resumed_duel_goes_on_as_it_did(script in script(), at in 0..15_000_u32) {
        let whole = with(script, |script| script.targets.truncate(2)).played();
        let replays = as_match(&whole).rounds()[0].replays.clone();
        let mut round = Round::resume(&replays, at).unwrap();
        let later = |(seat, replay): (usize, &Arc<Replay>)| {
            replay.records().iter().filter(|record| record.at > at).map(|record| (record.at, seat, record.input)).collect::<Vec<_>>()
        };
        let mut records: Vec<_> = replays.iter().enumerate().flat_map(later).collect();
        records.sort_by_key(|&(at, ..)| at);
        // Replays do not tell which of two seats went first within a millisecond.
        let keys: Vec<_> = records.into_iter().filter(|(.., input)| !matches!(input, Input::Attack(_) | Input::Outlast)).collect();
        let tie = keys.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1).map(|pair| pair[0].0);
        let until = tie.map_or(whole.now(), |tie| tie - 1).max(at);
        for (at, seat, input) in keys.into_iter().take_while(|&(at, ..)| at <= until) {
            round.apply(at, [(seat, input)]);
        }
        round.advance(until);
        prop_assert_eq!(files(&round), files(&Round::resume(&replays, until).unwrap()));
    }
}
