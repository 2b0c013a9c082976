//! `serve --watch`, without a browser.

use brickfall::internal::Source;

use super::{Desk, assert_holds};
use crate::support::eventually;

#[test]
fn a_folder_that_starts_with_a_mistake_is_served_once_it_is_mended() {
    let desk = Desk::with(&[("site.toml", "titel = 'Club'")]);
    assert!(Source::open(Some(&desk.path("site")), None, false).is_err());
    let source = Source::open(Some(&desk.path("site")), None, true).unwrap();
    assert_holds(source.current().layout.mistake.as_ref().unwrap(), &["site.toml:1"]);
    desk.write("site/site.toml", "title = 'The Club'");
    eventually("the change is read", || source.current().layout.editions[0].title == "The Club");
    assert_eq!(source.current().layout.mistake, None);
}
