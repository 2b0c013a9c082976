//! The ways into a room: its code and its link.

use brickfall_live::protocol::Code;

use crate::model::route::Route;

/// The room that someone has typed the code of, or pasted the link to. An error is the key of its text.
pub fn read(typed: &str) -> Result<Code, &'static str> {
    match typed.split_once(&Route::Rooms.path()) {
        Some((_, rest)) => rest.split(['/', '?', '#', ' ']).next().and_then(Code::parse).ok_or("hub.bad_link"),
        None if typed.trim().is_empty() => Err("hub.no_code"),
        None if typed.contains('/') => Err("hub.bad_link"),
        None => Code::parse(typed).ok_or("hub.bad_code"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_or_any_link_to_the_room_is_read() {
        let links = ["https://a.test/club/zh/play/room/K7M2QX/#ready", "Join: a.test/play/room/k7m2qx now"];
        for typed in links.into_iter().chain([" k7m 2qx "]) {
            assert_eq!(read(typed).map(String::from).as_deref(), Ok("K7M2QX"), "{typed}");
        }
    }

    #[test]
    fn what_leads_to_no_room_is_told_apart() {
        let typed = [" ", "K7M2Q", "https://a.test/play/room/quick/", "a.io/K7M"];
        assert_eq!(
            typed.map(|typed| read(typed).unwrap_err()),
            ["hub.no_code", "hub.bad_code", "hub.bad_link", "hub.bad_link"]
        );
    }
}
