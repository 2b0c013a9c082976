//! The projection and the ghost.

use brickfall_engine::{Cell, Frame, Input, Projection, Rules, Shape};

use crate::play::{BRICKS, CLASSIC, MODERN, Play};

fn projection(play: &Play) -> Projection {
    Frame::of(&play.game, false).projection.unwrap()
}

#[test]
fn it_stands_under_the_box_and_follows_each_move_and_turn() {
    let mut play = Play::new(CLASSIC, "z");
    let seen = ["", "cw", "left", "left left left left"].map(|keys| projection(play.keys(keys)));
    assert_eq!(seen.map(|seen| (seen.lit, seen.x)), [(0b1110, 4), (0b0110, 4), (0b0110, 3), (0b0110, -1)]);
}

#[test]
fn it_is_lit_under_exactly_the_columns_of_any_brick_anywhere() {
    for options in [CLASSIC, BRICKS, MODERN] {
        for shape in Rules::new(options).unwrap().shapes() {
            let mut play = Play::new(options, &shape.letter().to_string());
            let sweep = format!("{} {} left left cw ", "left ".repeat(9), "right ".repeat(12));
            for key in sweep.repeat(4).split_whitespace() {
                let seen = projection(play.keys(key));
                let lit: Vec<i32> = (0..4).filter(|cell| seen.lit & 8 >> cell != 0).map(|cell| seen.x + cell).collect();
                let mut covered: Vec<i32> = play.cells().into_iter().map(|(x, _)| x).collect();
                covered.dedup();
                assert_eq!((seen.shape, lit), (*shape, covered));
            }
        }
    }
}

#[test]
fn it_knows_the_row_just_under_the_brick() {
    let mut play = Play::new(CLASSIC, "z");
    assert_eq!(["", "cw", "land"].map(|keys| projection(play.keys(keys)).y), [17, 16, -1]);
}

#[test]
fn it_goes_out_with_the_game() {
    assert_eq!(Frame::of(&Play::new(CLASSIC, "z").input(Input::GiveUp).game, true).projection, None);
}

#[test]
fn the_ghost_is_where_the_brick_would_land_and_the_brick_covers_it() {
    let mut play = Play::on(CLASSIC, "z", "..... ..... ..... ..... ..#..");
    let mut drawn = |keys, ghost| {
        let letter = |cell: &Cell| match cell {
            Cell::Falling(Shape::Z) => 'Z',
            Cell::Ghost(Shape::Z) => 'z',
            Cell::Locked(_) => '#',
            _ => '.',
        };
        let cells = Frame::of(&play.keys(keys).game, ghost).cells;
        cells.chunks(5).map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>()
    };
    assert_eq!(drawn("", false), [".ZZ..", "..ZZ.", ".....", ".....", "..#.."]);
    assert_eq!(drawn("", true), [".ZZ..", "..ZZ.", ".zz..", "..zz.", "..#.."]);
    assert_eq!(drawn("down", true), [".....", ".ZZ..", ".zZZ.", "..zz.", "..#.."]);
}
