//! Every address that is for hosts. The server guards exactly those that are listed here, and a test walks the list.

use super::Route;

/// The hosts' pages outside the console. A `*` stands for an id.
const ELSEWHERE: [&str; 1] = ["scores/event/*/projector/"];

macro_rules! screens {
    ($($screen:ident = $pattern:literal,)+) => {
        /// An address below `play/host/`. A GET shows it, and a POST does what its form asks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Screen {
            $($screen,)+
        }

        impl Screen {
            pub const ALL: &[Self] = &[$(Self::$screen,)+];

            fn pattern(self) -> &'static str {
                match self {
                    $(Self::$screen => $pattern,)+
                }
            }
        }
    };
}

screens! {
    Events = "",
    NewEvent = "event/",
    Event = "event/*/",
    EditEvent = "event/*/edit/",
    CopyEvent = "event/*/copy/",
    CloseEvent = "event/*/close/",
    FinishEvent = "event/*/finish/",
    Entry = "event/*/entry/",
    Grant = "event/*/grant/",
    Draw = "event/*/draw/",
    Settle = "event/*/settle/",
    Players = "player/",
    Player = "player/*/",
    UnlockName = "player/*/unlock/",
    Ban = "player/*/ban/",
    Unban = "player/*/unban/",
    RemoveScore = "score/*/",
    Rooms = "room/",
    CloseRoom = "room/close/",
    Log = "log/",
}

impl Screen {
    /// Reads a path below `play/host/`. The id is empty if the screen has none.
    pub fn parse(path: &str) -> Option<(Self, &str)> {
        Self::ALL.iter().find_map(|&screen| Some((screen, id_in(path, screen.pattern())?)))
    }

    pub fn route(self, id: &str) -> Route {
        Route::Console(self.pattern().replace('*', id))
    }
}

pub(super) fn is_for_hosts(route: &Route) -> bool {
    matches!(route, Route::Console(_)) || ELSEWHERE.iter().any(|pattern| id_in(&route.path(), pattern).is_some())
}

/// The path of every page that is for hosts, with a `*` in place of its id.
pub fn paths_for_hosts() -> Vec<String> {
    Screen::ALL.iter().map(|screen| screen.route("*").path()).chain(ELSEWHERE.map(String::from)).collect()
}

fn id_in<'a>(path: &'a str, pattern: &str) -> Option<&'a str> {
    let Some((before, after)) = pattern.split_once('*') else { return (path == pattern).then_some("") };
    let id = path.strip_prefix(before)?.strip_suffix(after)?;
    (!id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_screen_reads_back_and_is_for_hosts() {
        for &screen in Screen::ALL {
            let route = Route::parse(&screen.route("x9").path(), &[]).unwrap();
            let Route::Console(path) = &route else { panic!("{route:?}") };
            assert_eq!(Screen::parse(path).map(|(screen, _)| screen), Some(screen));
            assert!(route.is_for_hosts());
        }
    }

    #[test]
    fn an_id_is_one_segment_of_letters_and_digits() {
        assert_eq!(Screen::parse("event/x9/close/"), Some((Screen::CloseEvent, "x9")));
        assert_eq!(["event//", "event/x9/x/close/", "player/<b>/", "log/x9/"].map(Screen::parse), [None; 4]);
    }
}
