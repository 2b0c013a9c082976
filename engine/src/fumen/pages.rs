//! Reading and writing pages: a board, a number that packs a brick and flags, and perhaps a comment.

use super::digits::{Reader, write_comment, write_number};
use super::field::{CELLS, Field, PageBrick};
use super::quiz::Quiz;
use super::{FumenError, Page};

/// A page's number is `flags * BRICKS + brick`, where the brick packs a colour, a turn and a cell.
const BRICKS: u32 = 8 * 4 * CELLS as u32;
const RISE: u32 = 1;
const MIRROR: u32 = 2;
const USUAL_COLOURS: u32 = 4;
const COMMENT: u32 = 8;
const NO_LOCK: u32 = 16;

/// The pages of a bare fumen, or of one in a URL; at least one. A page's own brick is in
/// the stack of the next.
pub fn decode(text: &str) -> Result<Vec<Page>, FumenError> {
    let mut reader = Reader::new(text)?;
    let (mut pages, mut field, mut comment, mut unchanged) = (Vec::new(), Field::EMPTY, String::new(), 0);
    while pages.is_empty() || !reader.is_empty() {
        unchanged = if unchanged > 0 { unchanged - 1 } else { field.read(&mut reader)? };
        let number = reader.number(3)?;
        let (brick, flags) = (PageBrick::of(number % BRICKS), number / BRICKS);
        if flags & COMMENT != 0 {
            comment = reader.comment()?;
        }
        pages.push(Page { blocks: field.blocks(), comment: comment.clone(), brick });
        if flags & NO_LOCK != 0 {
            continue;
        }
        if let Some(brick) = brick {
            field.lock(brick)?;
            if let Some(mut quiz) = Quiz::parse(&comment) {
                quiz.spend(brick.shape);
                comment = quiz.to_string();
            }
        }
        field.clear_full_rows();
        if flags & RISE != 0 {
            field.rise();
        }
        if flags & MIRROR != 0 {
            field.mirror();
        }
    }
    Ok(pages)
}

/// A bare fumen of these pages, or of one empty page if there are none.
pub fn encode(pages: &[Page]) -> Result<String, FumenError> {
    if pages.is_empty() {
        return encode(&[Page::default()]);
    }
    let (mut text, mut before, mut comment) = (String::from("v115@"), Field::EMPTY, "");
    for (index, page) in pages.iter().enumerate() {
        let field = Field::of(&page.blocks)?;
        field.write(&mut text, &before);
        let has_comment = std::mem::replace(&mut comment, &page.comment) != page.comment;
        // A brick is written unlocked, since the next page gives its whole stack anyway.
        let locks = page.brick.is_none();
        let flags =
            USUAL_COLOURS * u32::from(index == 0) + COMMENT * u32::from(has_comment) + NO_LOCK * u32::from(!locks);
        write_number(&mut text, BRICKS * flags + page.brick.map_or(0, |brick| brick.number), 3);
        if has_comment {
            write_comment(&mut text, comment);
        }
        before = field;
        if locks {
            before.clear_full_rows();
        }
    }
    Ok(text)
}
