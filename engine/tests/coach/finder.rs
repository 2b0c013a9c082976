use brickfall_engine::coach::{Coach, Placement, Situation};
use brickfall_engine::{Action, Block, Game, Key, Kicks, Mode, Options, RuleSet, Rules, Spin, Start, finesse};
use proptest::prelude::*;
use proptest::sample::select;

use crate::player::{INSTANT, Table};
use crate::{position, seeded};

fn placements(game: &Game) -> Vec<Placement> {
    Situation::of(game).map_or(Vec::new(), |situation| situation.placements())
}

prop_compose! {
    /// Any rules, on a wall that is strewn with cells: full of caves, ledges and slots.
    fn strewn_game()(
        rule_set in select(RuleSet::ALL),
        kicks in select(Kicks::ALL),
        (columns, rows) in prop_oneof![8 => (4..=12_u8, 4..=20_u8), 1 => Just((40, 40))],
        cells in prop::collection::vec(prop::bool::weighted(0.3), 20..100),
        seed: u64,
    ) -> Game {
        let mut options = Options::of(rule_set);
        (options.kicks, options.columns, options.rows, options.gravity) = (kicks, columns, rows, false);
        let mut start = Start::default();
        let whole_rows = cells.chunks_exact(columns.into()).take(rows.into());
        start.blocks = whole_rows.flatten().map(|filled| filled.then_some(Block::Garbage)).collect();
        Game::from_start(Rules::new(options).unwrap(), INSTANT, seed, &start).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_placement_is_reached_by_playing_its_keys(game in strewn_game()) {
        for placement in placements(&game) {
            let lock = game.clone().play(&placement.keys, 0).unwrap();
            prop_assert_eq!(lock.brick, placement.brick);
            // A lock-out scores nothing, not even its spin.
            let is_inside = placement.brick.bottom() < game.wall().bits().rows();
            prop_assert!(lock.clear.spin == placement.spin || !is_inside, "{:?}", placement);
        }
    }

    /// The two share no code for moving a brick.
    #[test]
    fn the_coach_ranks_exactly_the_cells_that_the_finder_lists(mut game in strewn_game()) {
        let cells = |placements: Vec<Placement>| {
            let mut cells: Vec<_> = placements.iter().map(|p| (p.uses_hold(), Vec::from_iter(p.brick.cells()))).collect();
            cells.sort();
            cells
        };
        let mut listed = cells(placements(&game));
        listed.dedup();
        prop_assert_eq!(cells(game.ask(&Coach::new(game.rules()).looking_ahead(1), usize::MAX)), listed);
    }

    #[test]
    fn no_presses_reach_a_placement_that_is_not_listed_or_reach_one_sooner(
        mut game in strewn_game(),
        keys in prop::collection::vec(select(vec![
            Key::Tap(Action::Left), Key::Tap(Action::Right), Key::Held(Action::Left), Key::Held(Action::Right),
            Key::Tap(Action::Clockwise), Key::Tap(Action::Anticlockwise), Key::Tap(Action::HalfTurn),
            Key::Tap(Action::SoftDrop), Key::Held(Action::SoftDrop),
        ]), 0..12),
    ) {
        let listed = placements(&game);
        if let Some(lock) = game.play(&keys, 0) {
            let matches = |p: &Placement| p.brick.cells().eq(lock.brick.cells()) && p.keys.len() <= keys.len();
            prop_assert!(listed.iter().any(matches), "{:?}", lock);
        }
    }
}

#[test]
fn an_empty_wall_has_the_162_placements_of_the_finesse_table() {
    let mut count = 0;
    for shape in ["I", "J", "L", "O", "S", "T", "Z"] {
        let recorder = position(Mode::Zen, "", shape);
        for placement in placements(recorder.game()).iter().filter(|p| !p.uses_hold() && p.spin == Spin::None) {
            assert!(placement.keys.len() <= finesse::shortest(recorder.game().rules(), placement.brick).unwrap().len());
            count += 1;
        }
    }
    assert_eq!(count, 162);
}

#[test]
fn it_finds_a_t_spin_triple() {
    let picture = "
        xx........
        x.........
        x.xxxxxxxx
        x..xxxxxxx
        x.xxxxxxxx";
    let mut recorder = position(Mode::Zen, picture, "T");
    let triple = placements(recorder.game()).into_iter().find(|p| p.brick.bottom() == 0).unwrap();
    let clear = recorder.play(&triple.keys, 0).unwrap().clear;
    assert_eq!((clear.spin, clear.lines()), (Spin::Full, 3));
}
