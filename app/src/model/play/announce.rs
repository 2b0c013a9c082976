//! The words for what just happened.

use brickfall_engine::{Clear, Event, Spin};

use crate::model::text::Text;

/// What to announce for an event, a phrase a line. A plain single, double or triple is announced
/// only if `spoken`: a screen reader cannot see the rows go.
pub fn announcement(event: Event, spoken: bool, text: &Text) -> String {
    match event {
        Event::Lock(lock) => phrases(lock.clear, spoken, text).join("\n"),
        Event::Level(level) => text.fill("game.level_up", &[("level", &level.to_string())]),
        _ => String::new(),
    }
}

fn phrases(clear: Clear, spoken: bool, text: &Text) -> Vec<String> {
    let kind = match clear.spin {
        Spin::None if clear.lines() == 4 || spoken && clear.lines() > 0 => Some("clear"),
        Spin::None => None,
        Spin::Mini => Some("mini"),
        Spin::Full => Some("spin"),
    };
    let phrases = [
        clear.back_to_back.then(|| text.get("game.back_to_back")),
        kind.map(|kind| text.get(&format!("game.{kind}_{}", clear.lines()))),
        (clear.combo > 0).then(|| text.fill("game.combo", &[("count", &clear.combo.to_string())])),
        clear.perfect.then(|| text.get("game.perfect_clear")),
    ];
    phrases.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::text::english;

    fn clear(lines: u32, spin: Spin) -> Clear {
        let mut clear = Clear::default();
        (clear.rows, clear.spin) = ((1 << lines) - 1, spin);
        clear
    }

    #[test]
    fn everything_that_a_clear_earned_is_named() {
        let mut clear = clear(2, Spin::Full);
        (clear.back_to_back, clear.combo, clear.perfect) = (true, 3, true);
        assert_eq!(phrases(clear, false, &english()), ["Back-to-back", "T-spin double", "Combo 3", "Perfect clear"]);
    }

    #[test]
    fn a_small_clear_is_spoken_but_not_shown() {
        let said = |lines, spoken| phrases(clear(lines, Spin::None), spoken, &english()).concat();
        assert_eq!([said(0, true), said(1, false), said(1, true), said(4, false)], ["", "", "Single", "Quad"]);
    }
}
