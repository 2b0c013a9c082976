//! What a newcomer's first games teach, and what of it they have used.

use brickfall_engine::Action::{self, *};

use crate::model::{scores::games::FINISHED, store::Store};

/// There is one value of this kind: the names of the lessons that are learnt.
const LEARNT: &str = "v1:learnt";
/// Whoever has finished this many games does without the rest on purpose.
const GAMES_TAUGHT: usize = 3;

pub struct Lesson {
    /// Its name in storage, and under `[lesson]` in the text.
    pub name: &'static str,
    /// The actions whose keys it shows.
    pub shown: &'static [Action],
}

pub const LESSONS: [Lesson; 5] = [
    Lesson { name: "move", shown: &[Left, Right] },
    Lesson { name: "rotate", shown: &[Clockwise] },
    Lesson { name: "soft_drop", shown: &[SoftDrop] },
    Lesson { name: "hard_drop", shown: &[HardDrop] },
    Lesson { name: "hold", shown: &[Hold] },
];

impl Lesson {
    pub fn is_learnt_by(&self, action: Action) -> bool {
        self.shown.contains(if matches!(action, Anticlockwise | HalfTurn) { &Clockwise } else { &action })
    }
}

impl Store {
    fn learnt(&self) -> Vec<String> {
        self.read(LEARNT, "").unwrap_or_default()
    }

    /// Whether each of [`LESSONS`] is still to be taught.
    pub fn lessons_due(&self) -> [bool; LESSONS.len()] {
        let (learnt, is_new) = (self.learnt(), self.list(FINISHED).len() < GAMES_TAUGHT);
        LESSONS.map(|lesson| is_new && !learnt.iter().any(|name| name == lesson.name))
    }

    pub fn learn(&self, lesson: &Lesson) {
        let mut learnt = self.learnt();
        learnt.push(lesson.name.to_owned());
        self.write(LEARNT, "", &learnt);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_learns_one_lesson() {
        let learnt = |action| {
            LESSONS.iter().filter(|lesson| lesson.is_learnt_by(action)).map(|lesson| lesson.name).collect::<Vec<_>>()
        };
        assert!(Action::ALL.iter().all(|&action| learnt(action).len() == 1));
        assert_eq!([learnt(Right), learnt(Anticlockwise)], [["move"], ["rotate"]]);
    }

    #[test]
    fn a_lesson_is_due_until_it_is_learnt_or_three_games_are_over() {
        let store = Store::default();
        store.learn(&LESSONS[1]);
        for game in ["a", "b", "c"] {
            assert_eq!(store.lessons_due(), [true, false, true, true, true]);
            store.write(FINISHED, game, &());
        }
        assert_eq!(store.lessons_due(), [false; 5]);
    }
}
