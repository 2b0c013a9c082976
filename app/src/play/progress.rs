//! Tells other scripts on the page, such as the embed's and a rival's, how the game stands.

use crate::browser::{dom, driver::Driver};

pub(super) fn report(driver: &Driver, event: &str) {
    let controller = driver.controller();
    let Some(game) = controller.game().map(|game| game.summary()) else { return };
    let mode = controller.setup().mode.name();
    let (score, lines, level, time) = (game.score, game.lines, game.level, game.time);
    let left = game.left.unwrap_or(0);
    drop(controller);
    dom::dispatch(
        event,
        &format!(r#"{{"mode":"{mode}","score":{score},"lines":{lines},"level":{level},"time":{time},"left":{left}}}"#),
    );
}
