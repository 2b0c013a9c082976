//! How well the coach plays and reviews, on seeds that the tuner never uses.

use std::time::Instant;

use brickfall_engine::coach::{Coach, review};
use brickfall_engine::{Game, Mode, Options, RuleSet, Rules};

use crate::player::{self, INSTANT, Table};

/// Twenty games of 10,000 bricks in each rule set, played by the keys that a hint gives.
pub fn survival() {
    const BRICKS: u32 = 10_000;
    for &rule_set in RuleSet::ALL {
        let rules = Rules::new(Options::of(rule_set)).unwrap();
        let (coach, start) = (Coach::new(&rules), Instant::now());
        let play = |seed| {
            let mut game = Game::new(rules, INSTANT, seed);
            game.follow(&coach, BRICKS, 0);
            game.summary()
        };
        let games: Vec<_> = (1..=20).map(play).collect();
        let lost: Vec<_> = games.iter().filter(|game| game.bricks < BRICKS).map(|game| game.bricks).collect();
        let each = start.elapsed() / games.iter().map(|game| game.bricks).sum::<u32>();
        let (name, survived) = (rule_set.name(), games.len() - lost.len());
        println!("survival {name}: {survived} of 20 games reach {BRICKS} bricks, lost at {lost:?}; {each:.0?} a brick");
        assert!(lost.is_empty() || rule_set == RuleSet::Bricks, "the target is every game");
    }
}

/// A hundred games in each rule set, in Sprint and in Dig, each with one drop that covers a cell. The
/// coach finds no fault in its own play, so a player without look-ahead is the harder test.
pub fn planted() {
    let rule_sets = RuleSet::ALL.iter().map(|&rule_set| (rule_set.name(), Options::of(rule_set)));
    let races = [Mode::Sprint, Mode::Dig].map(|mode| (mode.name(), mode.options()));
    let mut fewest = usize::MAX;
    for (name, options) in rule_sets.chain(races) {
        let coach = Coach::new(&Rules::new(options).unwrap());
        let named = |player: &Coach| (101..=200).filter(|&seed| names_the_blunder(options, player, seed)).count();
        let (well_played, hasty) = (named(&coach), named(&coach.looking_ahead(0)));
        println!(
            "review {name}: among the top three in {well_played} of 100 games, and {hasty} played without look-ahead"
        );
        fewest = fewest.min(well_played).min(hasty);
    }
    assert!(fewest >= 90, "the target is 90");
}

fn names_the_blunder(options: Options, coach: &Coach, seed: u64) -> bool {
    const BRICKS: u32 = 100;
    // A race may be over sooner, so play it once to learn where a blunder fits in.
    let mut length = BRICKS;
    if options.race {
        let mut trial = player::custom(options, seed);
        trial.follow(coach, BRICKS, 1);
        length = trial.game().summary().bricks;
    }
    let mut recorder = player::custom(options, seed);
    recorder.follow(coach, 5 + (seed as u32 * 37) % length.saturating_sub(15).max(1), 1);
    while !player::blunder(&mut recorder, seed as usize * 7919, 1) && recorder.game().ending().is_none() {
        recorder.follow(coach, 1, 1);
    }
    let planted = recorder.game().summary().bricks;
    // A race is played to its goal.
    recorder.follow(coach, if options.race { 10 * BRICKS } else { BRICKS.saturating_sub(planted) }, 1);
    review(player::finish(recorder)).unwrap().iter().take(3).any(|mistake| mistake.number == planted)
}
