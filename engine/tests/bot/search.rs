use brickfall_engine::bot::{Board, Move, Position, Search};
use brickfall_engine::{Kicks, Shape, Spin};

/// A stack that is drawn top row first, with the brick in hand and those on show.
fn position(picture: &str, queue: &str) -> Position {
    let row = |row: &str| row.chars().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell != '.'));
    let queue = queue.chars().filter_map(Shape::from_letter).collect();
    Position::new(Board::new(picture.split_whitespace().rev().map(row)), queue)
}

fn best_line(position: &Position) -> Vec<Move> {
    Search::new(Kicks::Srs).run(position, 6, 40).line
}

/// The attack of each move of the best line.
fn attacks(mut position: Position) -> Vec<u32> {
    best_line(&position).into_iter().map(|played| position.play(played).unwrap()).collect()
}

/// `rows` of garbage with one hole, under `picture`.
fn over(picture: &str, garbage: &str, rows: usize) -> String {
    format!("{picture} {}", format!("{garbage} ").repeat(rows))
}

#[test]
fn it_turns_a_t_into_a_triple() {
    let triple = "
        ##........
        #.........
        #.########
        #..#######
        #.########
        #####.####";
    let line = best_line(&position(triple, "TOLJSZ"));
    assert!(line.iter().any(|played| played.spin == Spin::Full && played.brick.bottom() == 1), "{line:?}");
}

#[test]
fn it_sees_a_perfect_clear_through_hold() {
    let nearly = "
        ######....
        ######....";
    assert!(attacks(position(nearly, "OSOZTL"))[..2].iter().any(|&attack| attack > 10));
}

#[test]
fn it_digs_when_it_is_high() {
    let mut high = position("", "JLOSZT");
    high.board = Board::new((0..17).map(|y| !(1 << (y * 3 % 10))));
    for played in best_line(&high) {
        high.play(played).unwrap();
    }
    let garbage = high.board.rows().iter().zip(0..).take_while(|&(&row, y)| row | 1 << (y * 3 % 10) == 0x3FF).count();
    assert!(garbage <= 15, "{garbage} of 17 rows are left");
}

#[test]
fn it_spends_a_ready_attack_on_ripe_garbage_at_once() {
    let mut threatened = position(&over("####......", "#########.", 12), "SZOLJT");
    (threatened.hold, threatened.waiting) = (Some(Shape::I), vec![(8, 0)]);
    assert_eq!(attacks(threatened)[0], 4);
}

#[test]
fn it_offers_a_move_even_when_every_one_loses() {
    let lost = position(&over("", ".####.####", 20), "OOOOOO");
    assert_eq!(best_line(&lost).len(), 1);
}

#[test]
fn it_needs_only_the_brick_in_hand() {
    assert_eq!(best_line(&position("", "T")).len(), 1);
    assert_eq!(best_line(&position("", "TU")).len(), 1);
    assert_eq!(best_line(&position("", "")), []);
}

#[test]
fn a_search_is_the_same_whatever_was_searched_before_or_stopped() {
    let (mut search, asked) = (Search::new(Kicks::Srs), position("###..#####", "LSTOIZ"));
    let first = search.run(&asked, 6, 20);
    let mut calls = 0..30;
    assert_eq!(search.run_until(&position("", "ZSTOIJ"), 6, 200, || calls.next().is_none()), None);
    assert_eq!(search.run(&asked, 6, 20), first);
}

#[test]
fn a_move_takes_its_brick_from_the_hand_or_by_hold() {
    let (mut game, rules) = (position("", "TIOS"), *Search::new(Kicks::Srs).rules());
    let mut play = |shape, x| {
        let brick = rules.brick(shape, brickfall_engine::Facing::Up, x, -2).unwrap();
        (game.play(Move::new(brick, Spin::None)).is_some(), game.hold, game.queue.len())
    };
    assert_eq!(play(Shape::S, 0), (false, None, 4));
    assert_eq!(play(Shape::I, 0), (true, Some(Shape::T), 2));
    assert_eq!(play(Shape::T, 3), (false, Some(Shape::T), 2));
    assert_eq!(play(Shape::T, 4), (true, Some(Shape::O), 1));
    assert_eq!(play(Shape::S, 7), (true, Some(Shape::O), 0));
}

#[test]
fn a_bag_is_counted_until_a_brick_belies_it() {
    let mut game = position("", "");
    game.bag = vec![Shape::T, Shape::I];
    let left = [Shape::I, Shape::T, Shape::O, Shape::O, Shape::S].map(|shape| {
        game.reveal(shape);
        game.bag.len()
    });
    assert_eq!(left, [1, 7, 6, 0, 0]);
}
