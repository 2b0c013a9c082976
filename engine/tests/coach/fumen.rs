use brickfall_engine::fumen::{self, COLUMNS, FumenError, Page, ROWS};
use brickfall_engine::{Action, Block, Game, Handling, Input, Mode, Shape};
use proptest::prelude::*;
use proptest::sample::select;

use crate::player::Table;
use crate::{position, seeded};

fn page_of(blocks: Vec<Option<Block>>, comment: String) -> Page {
    let mut page = Page::default();
    (page.blocks, page.comment) = (blocks, comment);
    page
}

prop_compose! {
    fn page()(
        rows in prop::collection::vec(prop::array::uniform10(select(&b"..ijlostzx"[..])), 0..=ROWS),
        comment in prop_oneof![Just(String::new()), Just("#Q=[T](I)OJ".into()), "\\PC{0,20}"],
    ) -> Page {
        let mut blocks: Vec<_> = rows.iter().flatten().map(|&letter| Block::from_letter(letter.into())).collect();
        blocks.truncate(blocks.iter().rposition(Option::is_some).map_or(0, |last| (last + 1).next_multiple_of(COLUMNS)));
        page_of(blocks, comment)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pages_come_back_as_they_were_written(pages in prop::collection::vec(page(), 1..5)) {
        prop_assert_eq!(fumen::decode(&fumen::encode(&pages).unwrap()).unwrap(), pages);
    }

    #[test]
    fn another_implementation_reads_what_we_write(page in page()) {
        let theirs = ::fumen::Fumen::decode(&fumen::encode(std::slice::from_ref(&page)).unwrap()).unwrap();
        let letters = theirs.pages[0].field.as_flattened().iter().map(|&colour| b".iloztjsx"[colour as usize]);
        let mut blocks = page.blocks;
        blocks.resize(ROWS * COLUMNS, None);
        prop_assert_eq!(Vec::from_iter(letters.map(|letter| Block::from_letter(letter.into()))), blocks);
        prop_assert_eq!(theirs.pages[0].comment.clone().unwrap_or_default(), page.comment);
    }

    #[test]
    fn a_mistyped_fumen_is_read_or_refused(data in "(vh[A-D])?[A-Za-z0-9+/%é]{0,12}") {
        let decoded = fumen::decode(&format!("v115@{data}"));
        prop_assert!(decoded.map_or_else(|error| error == FumenError::Damaged, |pages| !pages.is_empty()));
    }
}

#[test]
fn no_pages_come_back_as_an_empty_one() {
    assert_eq!(fumen::decode(&fumen::encode(&[]).unwrap()), Ok(vec![Page::default()]));
}

#[test]
fn a_game_is_shared_with_its_hold_and_the_bricks_in_sight() {
    let mut recorder = position(Mode::Zen, "ll..xxxxxi", "TIOJSZLLLL");
    recorder.input(Input::Step(Action::Hold));
    let page = fumen::decode(&fumen::encode(&[Page::of(recorder.game()).unwrap()]).unwrap()).unwrap().remove(0);
    assert_eq!(page.comment, "#Q=[T](I)OJSZL");
    let start = page.to_start();
    assert_eq!((start.hold, &start.queue[..2]), (Some(Shape::T), &[Shape::I, Shape::O][..]));
    assert_eq!(start.blocks, recorder.game().wall().blocks());
}

#[test]
fn a_comment_is_a_queue_only_if_it_is_nothing_else() {
    let queue = |comment: &str| page_of(Vec::new(), comment.into()).to_start().queue.len();
    assert_eq!([queue("ZIOS LJT"), queue("#Q=[](t)sz;then"), queue("lost"), queue("TSD"), queue("")], [7, 3, 0, 0, 0]);
}

/// Three pages, which place an I, an O and an L.
const THREE_BRICKS: &str = "v115@vhCxOJTrByxB";

#[test]
fn a_pages_own_brick_is_the_first_to_fall() {
    let first = |page: &Page| {
        let game = Game::from_start(Mode::Zen.into(), Handling::STANDARD, 1, &page.to_start()).unwrap();
        (game.falling().unwrap().shape, game.wall().blocks().iter().flatten().count())
    };
    let firsts = |text| fumen::decode(text).unwrap().iter().map(first).collect::<Vec<_>>();
    assert_eq!(firsts("v115@RhF8DeG8Me1EJ"), [(Shape::T, 13)]);
    assert_eq!(firsts(THREE_BRICKS), [(Shape::I, 0), (Shape::O, 4), (Shape::L, 8)]);
}

#[test]
fn a_pages_own_brick_is_not_dealt_twice() {
    let queue = |comment: &str| {
        let mut page = fumen::decode(THREE_BRICKS).unwrap().remove(0);
        page.comment = comment.into();
        page.to_start().queue.iter().map(|shape| shape.letter()).collect::<String>()
    };
    let comments = ["an opener", "IO", "SZ", "#Q=[](I)O", "#Q=[I](T)O", "#Q=[](T)I", "#Q=[S](T)I"];
    assert_eq!(comments.map(queue), ["i", "io", "isz", "io", "to", "ti", "iti"]);
}

#[test]
fn pages_keep_their_own_bricks_when_written_again() {
    let mut pages = fumen::decode(THREE_BRICKS).unwrap();
    pages.iter_mut().for_each(|page| page.comment = "#Q=[](I)OL".into());
    pages[0].blocks = vec![Some(Block::Garbage); COLUMNS];
    assert_eq!(fumen::decode(&fumen::encode(&pages).unwrap()).unwrap(), pages);
}

#[test]
fn punctuation_ends_it_but_not_in_the_middle() {
    let bare = fumen::decode(THREE_BRICKS).unwrap();
    for around in [
        "{}.",
        "({})",
        "Try {}, then hold.",
        "<{}>",
        "\"{}\"!",
        "`{}`",
        "[it](https://example.com/?{}).",
        "（{}）。",
        "{}这个",
    ] {
        assert_eq!(fumen::decode(&around.replace("{}", THREE_BRICKS)).as_ref(), Ok(&bare), "{around}");
    }
    assert_eq!(fumen::decode("v115@vhCxOJ.rByxB"), Err(FumenError::Damaged));
    assert_eq!(fumen::decode("v115@vhCxOJTr."), Err(FumenError::Damaged));
}

#[test]
fn it_is_found_however_it_was_pasted() {
    let bare = fumen::decode("v115@bhI8KeAgH").unwrap();
    for text in [
        "\u{FEFF} v115@bhI8\r\nKe?AgH\n",
        "https://me@example.com/?d115@bhI8KeAgH#top",
        "https://example.com/#?d=v115%40bhI8%3FKeAgH&lng=ja",
    ] {
        assert_eq!(fumen::decode(text).as_ref(), Ok(&bare), "{text}");
    }
}

#[test]
fn each_fault_has_its_own_error() {
    let error = |text| fumen::decode(text).unwrap_err();
    assert_eq!([error(""), error("me@example.com")], [FumenError::NotAFumen; 2]);
    assert_eq!(error("v110@7eAA4G"), FumenError::Version);
    // The last locks a brick outside the board.
    assert_eq!([error("v115@"), error("v115@bhI8Ke"), error("v115@vhBBAAAAA")], [FumenError::Damaged; 3]);
    assert_eq!(Page::of(position(Mode::Classic, "", "").game()), Err(FumenError::Unfit));
    assert_eq!(Page::of(position(Mode::Bricks, "", "U").game()), Err(FumenError::Unfit));
}
