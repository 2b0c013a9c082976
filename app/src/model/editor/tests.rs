use brickfall_engine::{
    Block, Handling, Kicks, Shape,
    puzzle::{Draft, Solution, Task},
};

use super::{
    brush::{self, Brush},
    history::History,
    import::Import,
    letters,
    picture::Picture,
};
use crate::model::puzzle_link;

/// A row of nine grey cells, with the bricks I, T and O.
const NINE_CELLS: &str = "v115@bhI8KeAgWDAp+qBA";

/// The rows, as a link spells them.
fn rows(draft: &Draft) -> String {
    draft.to_string().split('.').nth(5).unwrap().to_owned()
}

fn opened(text: &str, mut draft: Draft) -> Draft {
    Import::read(text).unwrap().open(0, &mut draft);
    draft
}

#[test]
fn a_stroke_leaves_no_gap_and_is_one_step_of_undo() {
    let mut history = History::default();
    history.change(|draft| Brush::Row.paint(draft, (2, 0)));
    history.change(|draft| Brush::GREY.paint(draft, (0, 1)));
    brush::line((0, 1), (4, 2)).for_each(|spot| history.go_on(|draft| Brush::GREY.paint(draft, spot)));
    assert_eq!(rows(history.draft()), "2xxx-xx-xx1xxxxxxx");
    history.undo();
    assert_eq!(rows(history.draft()), "xx1xxxxxxx");
    history.change(|draft| Brush::Eraser.paint(draft, (5, 9)));
    history.redo();
    assert_eq!(rows(history.draft()), "2xxx-xx-xx1xxxxxxx", "erasing nothing is no change");
    history.undo();
    history.change(Draft::mirror);
    assert_eq!((rows(history.draft()).as_str(), history.can_redo()), ("xxxxxxx1xx", false));
}

#[test]
fn a_brush_erases_its_own_colour_and_paints_over_another() {
    let (mut draft, purple) = (Draft::default(), Brush::Cell(Block::Brick(Shape::T)));
    purple.paint(&mut draft, (3, 5));
    assert_eq!([purple, Brush::GREY].map(|brush| brush.starting_at(&draft, (3, 5))), [Brush::Eraser, Brush::GREY]);
    Brush::Eraser.paint(&mut draft, (3, 5));
    assert_eq!(draft, Draft::default());
}

#[test]
fn a_queue_is_typed_in_any_case_and_its_mistakes_are_named() {
    assert_eq!(super::queue(" t, I o").map(|queue| letters(&queue)), Ok("TIO".to_owned()));
    assert_eq!(
        [super::queue("TU"), super::queue(&"t".repeat(41))],
        ["editor.bad_letter", "editor.long_queue"].map(Err)
    );
}

#[test]
fn a_fumen_keeps_the_goal_and_a_link_brings_its_own() {
    let dig = opened(&format!("https://fumen.zui.jp/?{NINE_CELLS}"), Draft { task: Task::Dig, ..Draft::default() });
    assert_eq!((rows(&dig).as_str(), letters(&dig.start.queue).as_str(), dig.task), ("xxxxxxxxx", "ITO", Task::Dig));
    assert_eq!(opened("v115@vhAAgH", dig.clone()).start.queue, dig.start.queue, "this one has no bricks");
    assert_eq!(opened(&format!(" https://a.example/play/puzzle/#theme=dig&puzzle={dig}\n"), Draft::default()), dig);
}

#[test]
fn each_kind_of_bad_text_has_its_own_message() {
    let link = puzzle_link::fragment(&opened(NINE_CELLS, Draft::default()));
    let cases = [
        ("hello", "boards.foreign"),
        ("v110@7eEfYaAFLDmClcJSAVDEHBEooRBKoAVBU3DfCs/AAA", "boards.version"),
        ("v115@bhI8Ke", "boards.damaged"),
        (&link[..link.len() - 7], "puzzle_link.damaged"),
        (&link.replace("xxx", &"x".repeat(999)), "puzzle_link.too_large"),
        (&link.replace("=1.", "=2."), "puzzle_link.newer"),
    ];
    cases.into_iter().for_each(|(text, key)| assert_eq!(Import::read(text), Err(key)));
}

#[test]
fn a_solution_is_shown_brick_by_brick_with_what_is_left_in_hand() {
    let mut draft = Draft::default();
    (0..12).for_each(|cell| Brush::GREY.paint(&mut draft, (cell % 6, cell / 6)));
    draft.start.queue = super::queue("SJJ").unwrap();
    let puzzle = draft.check().unwrap();
    let Solution::Found(steps) = puzzle.solve(10_000, |_| {}).solution else { panic!("two Js fill the gap") };
    let seen = |Picture { start, step }: Picture| {
        (step.map(|step| step.hold), letters(start.hold.as_slice()) + "/" + &letters(&start.queue), start.blocks.len())
    };
    let pictures: Vec<_> = Picture::of_solution(&puzzle, &steps).unwrap().into_iter().map(seen).collect();
    assert_eq!(pictures, [(Some(true), "S/J".into(), 20), (Some(false), "S/".into(), 20), (None, "S/".into(), 0)]);
}

#[test]
fn zen_starts_on_the_board_unless_it_would_be_emptied() {
    let mut draft = Draft { kicks: Kicks::Srs, ..opened(NINE_CELLS, Draft::default()) };
    let zen = super::zen(&draft, Handling::STANDARD, 1).unwrap();
    assert_eq!(zen.game().rules().options().kicks, Kicks::Srs);
    assert_eq!(zen.game().wall().blocks(), draft.start.blocks);
    (0..23).for_each(|y| Brush::Row.paint(&mut draft, (0, y)));
    assert!(super::zen(&draft, Handling::STANDARD, 1).is_none());
    assert_eq!(puzzle_link::check(&draft), Err("puzzle_link.no_room"));
}
