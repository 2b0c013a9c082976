//! The garbage of a Dig race.

use std::collections::HashSet;

use brickfall_engine::{Block, Ending, Game, Handling, Mode};

use crate::bot::best_steps;
use crate::play::{Play, start, with};

fn dig(seed: u64, queue: &str) -> Play {
    with(Play::of(Game::from_start(Mode::Dig.into(), Handling::STANDARD, seed, &start(queue, "")).unwrap()), |play| {
        play.until(1500);
    })
}

/// For each garbage row from the floor, the one column that is not garbage.
fn holes(game: &Game) -> Vec<usize> {
    let rows = game.wall().blocks().chunks(game.rules().options().columns.into());
    let hole = |row: &[Option<Block>]| {
        let open: Vec<usize> = (0..row.len()).filter(|&x| row[x] != Some(Block::Garbage)).collect();
        assert_eq!(open.len(), 1, "a garbage row has one hole");
        open[0]
    };
    rows.take_while(|row| row.contains(&Some(Block::Garbage))).map(hole).collect()
}

#[test]
fn it_opens_with_nine_rows_whose_holes_are_anywhere_but_under_the_last() {
    let mut by_distance = [0; 10];
    for seed in 0..900 {
        let holes = holes(&dig(seed, "").game);
        assert_eq!(holes.len(), 9);
        holes.windows(2).for_each(|pair| by_distance[(10 + pair[0] - pair[1]) % 10] += 1);
    }
    assert_eq!(by_distance[0], 0);
    assert!(by_distance[1..].iter().all(|count| (690..=910).contains(count)), "{by_distance:?}");
}

#[test]
fn a_lock_without_a_clear_refills_to_nine_until_eighteen_rows_are_dug() {
    let mut play = dig(2, "");
    let mut left = 18;
    while play.game.ending().is_none() {
        let before = holes(&play.game);
        for step in best_steps(&play.game) {
            play.input(step);
        }
        let cleared = play.last_lock().clear.rows;
        let kept: Vec<usize> = (0..).zip(&before).filter(|(y, _)| cleared >> y & 1 == 0).map(|(_, &x)| x).collect();
        left -= before.len() - kept.len();

        let after = holes(&play.game);
        let rows = if cleared == 0 { 9 } else { kept.len() + usize::from(kept.len() < 3) };
        assert_eq!(after.len(), rows.min(left));
        assert!(after.ends_with(&kept), "new rows enter at the bottom");
        assert_eq!(play.game.summary().left, Some(left as u32));
    }
    assert_eq!((play.game.ending(), left), (Some(Ending::Goal), 0));
}

#[test]
fn a_lock_that_digs_adds_one_row_only_below_three() {
    // Where the holes are all in different columns, an upright I reaches each in turn.
    let seed = (0..).find(|&seed| HashSet::<usize>::from_iter(holes(&dig(seed, "").game)).len() == 9).unwrap();
    let mut play = dig(seed, &"i".repeat(8));
    let supply = [(); 8].map(|()| {
        let hole = holes(&play.game).pop().unwrap();
        holes(&play.keys("cw").keys(&"left ".repeat(5)).keys(&"right ".repeat(hole)).keys("drop").game).len()
    });
    assert_eq!(supply, [8, 7, 6, 5, 4, 3, 3, 3]);
    assert_eq!(holes(&play.keys("drop").game).len(), 9);
}

#[test]
fn garbage_does_not_change_the_bricks() {
    let queue = |mode: Mode| Game::new(mode.into(), Handling::STANDARD, 8).queue().to_vec();
    assert_eq!(queue(Mode::Dig), queue(Mode::Sprint));
}
