use brickfall_engine::bot::{Answer, Brain, Level, Pilot, Question};
use brickfall_engine::versus::{Arrival, Entrant, Match, Round};
use brickfall_engine::{Game, Handling, Input, Lock, Millis, Mode, Options, Rules, Shape, Spin, Start};

use crate::table::{Table, level};

/// A bot's locks in `seconds` of play with no rival.
fn alone(level: Level, options: Options, seed: u64, seconds: Millis) -> (Game, Vec<(Millis, Lock)>) {
    with_luck(level, options, seed, seed, seconds)
}

fn with_luck(level: Level, options: Options, seed: u64, luck: u64, seconds: Millis) -> (Game, Vec<(Millis, Lock)>) {
    let mut game = Game::new(Rules::new(options).unwrap(), level.handling(), seed);
    let (mut pilot, mut brain, mut locks) = (Pilot::new(level, luck), Brain::new(), Vec::new());
    while game.ending().is_none() && game.now() < seconds * 1000 {
        if let Some(question) = pilot.question(&game) {
            // By way of bytes, as to a worker.
            let answer = brain.answer(&Question::from_bytes(&question.to_bytes()).unwrap());
            pilot.hear(Answer::from_bytes(&answer.to_bytes()).unwrap());
        }
        let due = pilot.next_due().into_iter().chain(game.next_due()).min().unwrap();
        let mut events = game.advance(due).to_vec();
        for input in pilot.press(&game) {
            events.extend(game.apply(due, input));
        }
        locks.extend(events.iter().filter_map(|event| Some((game.now(), event.lock()?))));
    }
    (game, locks)
}

fn versus() -> Options {
    Mode::Versus.options()
}

#[test]
fn every_level_keeps_to_its_pace() {
    for &level in Level::ALL {
        let (_, locks) = alone(level, versus(), 1, 2 + 6 * level.period() / 1000);
        let times: Vec<_> = locks.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
        let mean = times.iter().sum::<Millis>() / times.len() as Millis;
        assert!(
            times.iter().all(|&time| time >= level.period()) && 4 * mean < 5 * level.period(),
            "{level:?}: {times:?}"
        );
    }
}

#[test]
fn a_strong_level_spins_and_keeps_back_to_back() {
    let (_, locks) = alone(level(7), versus(), 2, 45);
    let count = |is: fn(&Lock) -> bool| locks.iter().filter(|(_, lock)| lock.clear.lines() > 0 && is(lock)).count();
    let (spins, kept) = (count(|lock| lock.clear.spin == Spin::Full), count(|lock| lock.clear.back_to_back));
    assert!(spins >= 8 && kept >= 5, "{spins} spins and {kept} back-to-backs in {} bricks", locks.len());
}

#[test]
fn the_first_level_drops_bricks_straight_down_without_hold_and_sends_little() {
    let (_, locks) = alone(level(1), versus(), 3, 120);
    assert!(locks.len() > 30 && locks.iter().all(|(_, lock)| !lock.held && !lock.tucked));
    assert!(locks.iter().map(|(_, lock)| lock.clear.attack()).sum::<u32>() <= 6);
}

#[test]
fn it_plays_on_when_bricks_fall_past_their_way() {
    for start in [12, 20] {
        let mut options = versus();
        options.level = start;
        let (game, locks) = alone(level(6), options, 4, 20);
        assert!(locks.len() >= 20, "level {start}: {:?}", game.summary());
    }
}

#[test]
fn a_question_holds_nothing_that_a_player_cannot_see() {
    let mut start = Start::default();
    start.queue = Shape::ALL[..7].to_vec();
    let ask = |seed, hidden: [Shape; 2]| {
        let mut start = start.clone();
        start.queue.extend(hidden);
        let mut game = Game::from_start(Mode::Versus.into(), Handling::STANDARD, seed, &start).unwrap();
        game.apply(2000, Input::Attack(Arrival::new(1, 1, 4)));
        Pilot::new(level(8), 1).question(&game).unwrap()
    };
    let question = ask(1, [Shape::T, Shape::I]);
    assert_eq!(question, ask(2, [Shape::I, Shape::T]));
    assert_eq!(Question::from_bytes(&question.to_bytes()).unwrap().to_bytes(), question.to_bytes());
}

#[test]
fn it_presses_nothing_before_its_answer_and_ignores_a_late_one() {
    let mut round = Round::new(5, &[level(4).handling(); 2]);
    let (mut pilot, mut brain) = (Pilot::new(level(4), 1), Brain::new());
    round.advance(1500);
    let late = pilot.question(round.seats()[0].game()).unwrap();
    assert_eq!((pilot.question(round.seats()[0].game()), pilot.next_due()), (None, None));
    while round.seats()[0].stats().bricks == 0 {
        round.advance(round.next_due().unwrap());
        assert_eq!(pilot.press(round.seats()[0].game()), []);
    }
    let present = pilot.question(round.seats()[0].game()).unwrap();
    pilot.hear(brain.answer(&late));
    assert_eq!(pilot.next_due(), None);
    pilot.hear(brain.answer(&present));
    assert!(pilot.next_due().is_some());
}

#[test]
fn bots_of_one_level_soon_play_differently() {
    for (number, seconds) in [(3, 4), (7, 12)] {
        let walls = [1, 2, 3].map(|luck| with_luck(level(number), versus(), 8, luck, seconds).0.wall().clone());
        assert!(walls[0] != walls[1] || walls[1] != walls[2], "level {number}");
    }
}

#[test]
fn a_round_between_bots_is_won_by_the_far_stronger_and_makes_a_valid_file() {
    let levels = [level(2), level(6), level(1)];
    let mut table = Table::new(6, &levels);
    table.play(Millis::MAX);
    let mut played = Match::new(levels.map(Entrant::bot).to_vec(), 1);
    played.add(&table.round);
    assert_eq!(Match::decode(&played.to_bytes()).unwrap().winner(), Some(1));
}
