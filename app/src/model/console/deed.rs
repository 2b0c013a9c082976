//! The kinds of act that are logged.

macro_rules! deeds {
    ($($deed:ident = $name:literal,)+) => {
        /// The log stores its name, and each has a string under `[deed]` in every language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Deed {
            $($deed,)+
        }

        impl Deed {
            pub const ALL: &[Self] = &[$(Self::$deed,)+];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$deed => $name,)+
                }
            }
        }
    };
}

deeds! {
    BecomeHost = "become_host",
    RevokeHost = "revoke_host",
    CreateEvent = "create_event",
    ChangeEvent = "change_event",
    CloseEvent = "close_event",
    FinishEvent = "finish_event",
    CloseEntry = "close_entry",
    OpenEntry = "open_entry",
    GrantAttempt = "grant_attempt",
    Draw = "draw",
    Settle = "settle",
    Rename = "rename",
    LockName = "lock_name",
    UnlockName = "unlock_name",
    RemoveScore = "remove_score",
    RemoveMatch = "remove_match",
    Ban = "ban",
    Unban = "unban",
    CloseRoom = "close_room",
}

impl Deed {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|deed| deed.name() == name)
    }
}
