//! The stable word that names each kind of problem.

use brickfall_engine::replay::{ReplayError, Unranked};

use crate::ranked::Refusal;

macro_rules! codes {
    ($($code:ident = $name:literal,)+) => {
        /// Each has a string under `[problem]` in every language, and a row in `docs/api.md`.
        #[derive(Clone, Copy, Debug)]
        pub enum Code {
            $($code,)+
        }

        impl Code {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$code,)+];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$code => $name,)+
                }
            }
        }
    };
}

codes! {
    Banned = "banned",
    Busy = "busy",
    CrossOrigin = "cross-origin",
    DailyClosed = "daily-closed",
    DailyNotOpen = "daily-not-open",
    Database = "database",
    EventLocked = "event-code",
    EventEntryClosed = "event-entry-closed",
    EventFinal = "event-final",
    EventForeignAttempt = "event-foreign-attempt",
    EventFull = "event-full",
    EventNameless = "event-nameless",
    EventNoAttempt = "event-no-attempt",
    EventNoMatch = "event-no-match",
    EventNotEntered = "event-not-entered",
    EventNotStarted = "event-not-started",
    EventOver = "event-over",
    EventRivalGone = "event-rival-gone",
    EventTooFew = "event-too-few",
    EventTooLate = "event-too-late",
    EventUnderWay = "event-under-way",
    GameUndone = "game-undone",
    GameUnranked = "game-unranked",
    HostsOnly = "hosts-only",
    Internal = "internal",
    LongerThanTicket = "longer-than-ticket",
    Malformed = "malformed",
    MethodNotAllowed = "method-not-allowed",
    NameEmpty = "name-empty",
    NameInvisible = "name-invisible",
    NameLocked = "name-locked",
    NameRefused = "name-refused",
    NameTaken = "name-taken",
    NameTooLong = "name-too-long",
    NotFound = "not-found",
    RacePaused = "race-paused",
    RateLimited = "rate-limited",
    RecoveryMalformed = "recovery-malformed",
    RecoveryUnknown = "recovery-unknown",
    ReplayDamaged = "replay-damaged",
    ReplayHidden = "replay-hidden",
    ReplayInvalid = "replay-invalid",
    ReplayMismatch = "replay-mismatch",
    ReplayNewer = "replay-newer",
    ReplayTooLarge = "replay-too-large",
    ReplayTooLong = "replay-too-long",
    ReplayTruncated = "replay-truncated",
    ReplayUnfinished = "replay-unfinished",
    SettingInvalid = "setting-invalid",
    SettingsTooLarge = "settings-too-large",
    TicketCount = "ticket-count",
    TicketExpired = "ticket-expired",
    TicketInvalid = "ticket-invalid",
    TicketSpent = "ticket-spent",
    TooLarge = "too-large",
    TooSlow = "too-slow",
    UnknownMode = "unknown-mode",
    WrongMode = "wrong-mode",
    WrongOptions = "wrong-options",
    WrongSeed = "wrong-seed",
}

impl From<&Refusal> for Code {
    fn from(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::TicketInvalid => Self::TicketInvalid,
            Refusal::TicketExpired => Self::TicketExpired,
            Refusal::TooLarge | Refusal::Replay(ReplayError::TooLarge) => Self::ReplayTooLarge,
            Refusal::Replay(ReplayError::TooLong) => Self::ReplayTooLong,
            Refusal::Replay(ReplayError::Truncated) => Self::ReplayTruncated,
            Refusal::Replay(ReplayError::Damaged) => Self::ReplayDamaged,
            Refusal::Replay(ReplayError::Unfinished) => Self::ReplayUnfinished,
            Refusal::Replay(ReplayError::Mismatch) => Self::ReplayMismatch,
            Refusal::Replay(ReplayError::Newer) => Self::ReplayNewer,
            Refusal::NotBase64 | Refusal::Replay(_) => Self::ReplayInvalid,
            Refusal::Unranked(Unranked::Options) => Self::WrongOptions,
            Refusal::Unranked(Unranked::Undo) => Self::GameUndone,
            Refusal::Unranked(Unranked::Paused) => Self::RacePaused,
            Refusal::Unranked(_) => Self::GameUnranked,
            Refusal::WrongMode { .. } => Self::WrongMode,
            Refusal::WrongSeed => Self::WrongSeed,
            Refusal::LongerThanTicket => Self::LongerThanTicket,
            Refusal::DayClosed(_) => Self::DailyClosed,
            Refusal::DayNotOpen(_) => Self::DailyNotOpen,
        }
    }
}

#[cfg(test)]
mod tests {
    use brickfall_app::pages::Language;

    use super::*;
    use crate::assets::LOCALES;

    #[test]
    fn every_code_is_in_every_language_and_in_the_docs() {
        let docs = include_str!("../../../docs/api.md");
        for (language, catalogue) in LOCALES {
            let text = Language::parse(language, catalogue).unwrap().text;
            for name in Code::ALL.iter().map(|code| code.name()) {
                assert!(text.find(&format!("problem.{name}")).is_some(), "{language}.toml lacks problem.{name}");
                assert!(docs.contains(&format!("`{name}`")), "docs/api.md lacks {name}");
            }
        }
    }
}
