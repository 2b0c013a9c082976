//! A site's named mode, which the engine knows only as Custom.

use super::*;
use crate::model::{scores::games, variant};

#[test]
fn its_game_goes_to_the_server_with_the_modes_options() {
    let mode = variant::sample();
    let mut page = Page::playing(mode);
    page.wait(2000);
    (0..30).for_each(|_| page.tap(HardDrop.into()));
    let (finished, verified) = page.end();
    assert_eq!((finished.ticket.as_deref(), finished.game.unranked), (Some("t0"), None));
    assert_eq!((verified.header.mode, verified.unranked_under(&mode.options())), (Mode::Custom, None));
    assert_eq!(games::began(&finished.id), MIDNIGHT - 10_000, "the dash in its name is not the id's");
}

#[test]
fn a_pause_unranks_its_race() {
    let mut page = Page::playing(variant::sample());
    page.send(Message::Leave);
    assert_eq!(page.controller.unranked(), Some(Unranked::Paused));
}
