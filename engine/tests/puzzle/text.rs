//! A puzzle as the text of a link, and as a fumen.

use brickfall_engine::fumen::{self, Page};
use brickfall_engine::puzzle::{Draft, PuzzleError, Report, Task, TextError};
use brickfall_engine::{Block, Kicks, Shape};
use proptest::prelude::*;

use crate::{SLOT, draw, puzzle};

const STORED: &str = include_str!("../samples/puzzles-1.txt");

fn stored() -> Vec<Draft> {
    STORED.lines().map(|text| text.parse().unwrap()).collect()
}

#[test]
fn the_links_of_version_1_open_whole() {
    let drafts = stored();
    let tasks = [Task::TSpin(2), Task::PerfectClear, Task::Dig, Task::Combo(3), Task::Attack(12), Task::Lines(4)];
    assert!(drafts.iter().map(|draft| draft.task).eq(tasks));
    assert_eq!(drafts[0].check(), Ok(puzzle(Task::TSpin(2), "ot", SLOT)));
    assert_eq!((drafts[1].kicks, drafts[1].start.hold), (Kicks::Srs, Some(Shape::S)));
    assert_eq!(drafts[1].start.blocks[2], Some(Block::Brick(Shape::Z)));
    assert_eq!(drafts[2].check(), Ok(puzzle(Task::Dig, "i", ".........t .......... #########.")));
    assert_eq!(drafts[3].check(), Err(PuzzleError::Queue));
    assert!(drafts.iter().map(Draft::to_string).eq(STORED.lines()));
}

#[test]
fn a_link_that_is_cut_short_or_mistyped_is_never_another_puzzle() {
    let text = STORED.lines().next().unwrap();
    for at in 1..text.len() {
        assert_eq!(text[..at].parse::<Draft>(), Err(TextError::Damaged));
        assert_eq!(format!("{}q{}", &text[..at], &text[at + 1..]).parse::<Draft>(), Err(TextError::Damaged));
    }
    assert_eq!(text.to_uppercase().parse::<Draft>(), text.parse());
    assert_eq!(text.replacen('1', "2", 1).parse::<Draft>(), Err(TextError::Newer));
}

#[test]
fn the_largest_draft_fits_a_link_and_a_larger_one_is_refused() {
    let read = |rows: usize, bricks| {
        let mut draft = Draft::default();
        (draft.start.blocks, draft.start.queue) = (vec![Some(Block::Garbage); 10 * rows], vec![Shape::T; bricks]);
        draft.to_string().parse::<Draft>().err()
    };
    assert_eq!(read(40, 40), None);
    assert_eq!([read(41, 1), read(1, 41), read(100_000, 1)], [Some(TextError::TooLarge); 3]);
}

#[test]
fn a_mirror_turns_the_bricks_with_the_wall() {
    let mut draft = puzzle(Task::Lines(1), "jst", "ll#......z").to_draft();
    draft.mirror();
    assert_eq!(draft, puzzle(Task::Lines(1), "lzt", "s......#jj").to_draft());
}

#[test]
fn a_fumen_carries_the_stack_and_the_bricks() {
    for Draft { start, .. } in stored() {
        assert_eq!(fumen::decode(&fumen::encode(&[Page::of_start(&start)]).unwrap()).unwrap()[0].to_start(), start);
    }
}

#[test]
fn a_stack_in_the_way_of_the_first_brick_is_no_puzzle() {
    assert_eq!(draw::draw(Task::Dig, Kicks::Srs, "t", &".######### ".repeat(23)), Err(PuzzleError::NoRoom));
}

#[test]
fn the_solvers_reports_cross_as_text() {
    let mut reports = Vec::new();
    for (task, queue, limit) in
        [(Task::TSpin(2), "ot", 999), (Task::TSpin(2), "o", 999), (Task::Attack(40), "tiojl", 70_000)]
    {
        let solved = puzzle(task, queue, SLOT).solve(limit, |effort| reports.push(Report::Trying(effort)));
        reports.push(Report::Done(solved.solution));
    }
    assert_eq!(reports.len(), 4);
    reports.into_iter().for_each(|report| assert_eq!(Report::read(&report.to_string()), Some(report)));
}

proptest! {
    #[test]
    fn any_wall_comes_back_from_its_text(cells in "([.x]{10}|[.ijlostz]{10}|\\.{10}){0,8}x\\.{9}") {
        let mut draft = Draft::default();
        draft.start.blocks = cells.chars().map(Block::from_letter).collect();
        prop_assert_eq!(draft.to_string().parse(), Ok(draft));
    }
}
