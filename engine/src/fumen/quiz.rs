//! A comment that lists bricks: `#Q=[hold](falling)coming;anything else`.

use std::fmt;

use crate::Shape;

pub(super) struct Quiz<'a> {
    pub hold: Option<Shape>,
    /// The falling brick, then the coming ones.
    pub queue: Vec<Shape>,
    /// The comment that takes over when the bricks are used up.
    pub rest: &'a str,
}

/// The shapes that `text` names, if it has nothing but their capital letters and spaces.
pub(super) fn shapes(text: &str) -> Option<Vec<Shape>> {
    let shape = |letter: char| Shape::from_letter(letter).filter(|&shape| letter.is_uppercase() && shape != Shape::U);
    text.chars().filter(|letter| !letter.is_whitespace()).map(shape).collect()
}

impl<'a> Quiz<'a> {
    pub fn parse(comment: &'a str) -> Option<Self> {
        let (bricks, rest) = comment.split_once(';').unwrap_or((comment, ""));
        let (hold, queue) = bricks.strip_prefix("#Q=[")?.split_once("](")?;
        let (hold, queue) = (shapes(&hold.to_ascii_uppercase())?, queue.replacen(')', "", 1).to_ascii_uppercase());
        Some(Self { hold: hold.first().copied(), queue: shapes(&queue)?, rest })
    }

    /// Whether `shape` is the falling brick, or the one that hold would bring in.
    pub fn offers(&self, shape: Shape) -> bool {
        self.queue.first() == Some(&shape) || self.hold.or(self.queue.get(1).copied()) == Some(shape)
    }

    /// Takes out a brick that has locked, by way of hold if need be. One that is not on offer changes nothing.
    pub fn spend(&mut self, shape: Shape) {
        match (self.hold, &self.queue[..]) {
            (_, &[falling, ..]) if falling == shape => drop(self.queue.remove(0)),
            (Some(held), _) if held == shape => self.hold = (!self.queue.is_empty()).then(|| self.queue.remove(0)),
            (None, &[falling, next, ..]) if next == shape => {
                self.hold = Some(falling);
                self.queue.drain(..2);
            }
            _ => {}
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
    }
}

impl fmt::Display for Quiz<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters =
            |shapes: &[Shape]| shapes.iter().map(|shape| shape.letter().to_ascii_uppercase()).collect::<String>();
        if self.queue.is_empty() && self.hold.is_none() {
            return out.write_str(self.rest);
        }
        let (falling, coming) = self.queue.split_at(self.queue.len().min(1));
        let separator = if self.rest.is_empty() { "" } else { ";" };
        write!(
            out,
            "#Q=[{}]({}){}{separator}{}",
            letters(self.hold.as_slice()),
            letters(falling),
            letters(coming),
            self.rest
        )
    }
}
