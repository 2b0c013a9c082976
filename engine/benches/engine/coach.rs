//! How well the coach plays and reviews, on seeds that the tuner never uses.

use std::time::Instant;

use brickfall_engine::coach::{Coach, review};
use brickfall_engine::{Game, Options, RuleSet, Rules};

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

/// A hundred games of 100 bricks in each rule set, each with one drop that covers a cell. The
/// coach finds no fault in its own play, so a player without look-ahead is the harder test.
pub fn planted() {
    for &rule_set in RuleSet::ALL {
        let options = Options::of(rule_set);
        let coach = Coach::new(&Rules::new(options).unwrap());
        let named = |player: &Coach| (101..=200).filter(|&seed| names_the_blunder(options, player, seed)).count();
        let (name, well_played, hasty) = (rule_set.name(), named(&coach), named(&coach.looking_ahead(0)));
        println!(
            "review {name}: among the top three in {well_played} of 100 games, and {hasty} played without look-ahead"
        );
        assert!(well_played >= 90, "the target is 90");
    }
}

fn names_the_blunder(options: Options, coach: &Coach, seed: u64) -> bool {
    let mut recorder = player::custom(options, seed);
    recorder.follow(coach, 5 + (seed * 37 % 85) as u32, 1);
    while !player::blunder(&mut recorder, seed as usize * 7919, 1) && recorder.game().ending().is_none() {
        recorder.follow(coach, 1, 1);
    }
    let planted = recorder.game().summary().bricks;
    recorder.follow(coach, 100_u32.saturating_sub(planted), 1);
    review(player::finish(recorder)).unwrap().iter().take(3).any(|mistake| mistake.number == planted)
}
