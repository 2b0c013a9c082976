//! The guard of the soft drop.

use super::*;

/// A game in which soft drop is instant, and is being held.
fn dropping(mode: Mode, guard: bool) -> Page {
    let mut page = Page::playing(mode);
    let settings = json!({"soft_drop": 0, "soft_drop_guard": guard});
    page.send(Message::Settings(serde_json::from_value(settings).unwrap()));
    page.down("ArrowDown", SoftDrop);
    page
}

fn has_landed(page: &Page) -> bool {
    let brick = page.game().falling().unwrap();
    page.game().wall().bits().landing(brick) == brick
}

#[test]
fn a_held_soft_drop_reaches_the_next_brick_only_without_the_guard() {
    let ways: [fn(&mut Page); 3] =
        [|page| page.wait(500), |page| page.down("Space", HardDrop), |page| page.down("KeyC", Hold)];
    for guard in [false, true] {
        for bring_next_brick in ways {
            let mut page = dropping(Mode::Marathon, guard);
            assert!(has_landed(&page));
            bring_next_brick(&mut page);
            assert_eq!(has_landed(&page), !guard);

            page.up("ArrowDown");
            page.down("ArrowDown", SoftDrop);
            assert!(has_landed(&page));
            assert!(page.end().0.ticket.is_some(), "the game verifies, and is ranked");
        }
    }
}

#[test]
fn in_bricks_a_guarded_soft_drop_still_locks() {
    let locked = |guard| {
        let mut page = dropping(Mode::Bricks, guard);
        page.wait(400);
        page.game().summary().bricks
    };
    assert_eq!([locked(false), locked(true)], [1, 1]);
}
