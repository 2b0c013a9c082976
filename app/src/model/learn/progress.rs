//! The boards of the lessons that have been solved in this browser.

use super::lesson::{Lesson, Place};
use crate::model::store::Store;

/// There is one value of this kind: the names of those boards.
pub const LESSONS: &str = "v1:lessons";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(Vec<String>);

impl Progress {
    pub fn has(&self, place: Place) -> bool {
        self.0.contains(&place.name())
    }

    pub fn boards_done(&self, lesson: &'static Lesson) -> usize {
        lesson.places().filter(|&place| self.has(place)).count()
    }

    /// The first board that is still to do.
    pub fn next(&self) -> Option<Place> {
        Place::all().find(|&place| !self.has(place))
    }

    /// The board of a lesson that a link asks for, or else the first that is still to do, or else the first.
    pub fn open(&self, lesson: &'static Lesson, board: Option<usize>) -> Place {
        let asked = lesson.places().find(|place| Some(place.board) == board);
        asked.or_else(|| lesson.places().find(|&place| !self.has(place))).unwrap_or(Place { lesson, board: 1 })
    }
}

impl Store {
    pub fn lesson_progress(&self) -> Progress {
        Progress(self.read(LESSONS, "").unwrap_or_default())
    }

    /// It adds to what is stored now, so that no other tab's work is undone.
    pub fn finish_board(&self, place: Place) -> Progress {
        let mut progress = self.lesson_progress();
        if !progress.has(place) {
            progress.0.push(place.name());
            self.write(LESSONS, "", &progress.0);
        }
        progress
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_opens_where_it_was_left_and_names_of_a_later_release_are_kept() {
        let (store, lesson) = (Store::default(), Lesson::named("move").unwrap());
        store.write(LESSONS, "", &["openers_1"]);
        store.finish_board(Place { lesson, board: 1 });
        let progress = store.clone().finish_board(Place { lesson, board: 3 });
        assert_eq!(progress.0, ["openers_1", "move_1", "move_3"]);
        assert_eq!([None, Some(3), Some(0), Some(9)].map(|board| progress.open(lesson, board).board), [2, 3, 2, 2]);

        let progress = store.finish_board(Place { lesson, board: 2 });
        assert_eq!((progress.boards_done(lesson), progress.open(lesson, None).board), (3, 1));
        assert_eq!(progress.next().map(Place::name).as_deref(), Some("rotate_1"));
    }
}
