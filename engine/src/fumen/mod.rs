//! Fumen (version 115), the text in which players share positions.
//!
//! ```
//! use brickfall_engine::fumen;
//!
//! let pages = fumen::decode("https://fumen.zui.jp/?v115@bhI8KeAgH")?;
//! assert_eq!(pages[0].blocks.iter().flatten().count(), 9);
//! assert_eq!(fumen::encode(&pages)?, "v115@bhI8KeAgH");
//! # Ok::<(), fumen::FumenError>(())
//! ```

mod digits;
mod field;
mod pages;
mod quiz;

use self::field::PageBrick;
pub use self::pages::{decode, encode};
use self::quiz::Quiz;
use crate::{Block, Game, Shape, Start};

/// The width of every fumen board.
pub const COLUMNS: usize = 10;
/// The most rows of one.
pub const ROWS: usize = 23;

/// One position of a fumen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The stack, in rows of [`COLUMNS`] from the floor to the highest filled one.
    pub blocks: Vec<Option<Block>>,
    /// Its caption. One like `#Q=[T](I)OJ` gives the held, the falling and the coming bricks.
    pub comment: String,
    brick: Option<PageBrick>,
}

/// Why text cannot be read as a fumen, or a position cannot be written as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    /// The text has no `v115@`.
    #[error("this is not a fumen: it has no v115@")]
    NotAFumen,
    /// It is of another version than 115.
    #[error("only version 115 of fumen can be read")]
    Version,
    /// It is cut short, or does not describe a board.
    #[error("the fumen is damaged or cut short")]
    Damaged,
    /// The wall has another size than fumen's, or a brick that fumen lacks.
    #[error("a fumen holds 10 columns, 23 rows and no U brick")]
    Unfit,
}

impl Page {
    /// A game's stack, with the bricks that its player can see as the comment.
    pub fn of(game: &Game) -> Result<Self, FumenError> {
        let falling = game.falling().map(|brick| brick.shape);
        let quiz = Quiz { hold: game.held(), queue: falling.iter().chain(game.queue()).copied().collect(), rest: "" };
        if game.wall().bits().columns() != COLUMNS as i32 || quiz.queue.iter().chain(&quiz.hold).any(|&s| s == Shape::U)
        {
            return Err(FumenError::Unfit);
        }
        Ok(Self { blocks: game.wall().blocks().to_vec(), comment: quiz.to_string(), brick: None })
    }

    /// A position on ten columns and with no U brick, with its bricks as the comment.
    pub fn of_start(start: &Start) -> Self {
        let quiz = Quiz { hold: start.hold, queue: start.queue.clone(), rest: "" };
        Self { blocks: start.blocks.clone(), comment: quiz.to_string(), brick: None }
    }

    /// The brick that the page shows being placed, if it has one. It is not among [`Page::blocks`].
    pub fn brick(&self) -> Option<Shape> {
        self.brick.map(|brick| brick.shape)
    }

    /// The position to play from. Its bricks are those of the comment, if that is a quiz or
    /// nothing but their capital letters. The page's own brick comes before them, unless they
    /// already offer it, at once or by hold.
    pub fn to_start(&self) -> Start {
        let mut quiz = Quiz::parse(&self.comment).unwrap_or_else(|| Quiz {
            hold: None,
            queue: quiz::shapes(&self.comment).unwrap_or_default(),
            rest: "",
        });
        if let Some(own) = self.brick().filter(|&own| !quiz.offers(own)) {
            quiz.queue.insert(0, own);
        }
        quiz.queue.truncate(Start::LONGEST_QUEUE);
        Start { blocks: self.blocks.clone(), queue: quiz.queue, hold: quiz.hold, ..Start::default() }
    }
}
