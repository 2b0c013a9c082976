//! What a player reads when the server has closed their socket.

use brickfall_live::protocol::Reason;

/// The key of its text. A reason that is not final has none of its own, as the page just connects again.
pub fn key(reason: Reason) -> &'static str {
    match reason {
        Reason::Left => "closed.left",
        Reason::Outdated => "closed.outdated",
        Reason::NoRoom => "closed.no_room",
        Reason::Full => "closed.full",
        Reason::Removed => "closed.removed",
        Reason::Banned => "closed.banned",
        Reason::OtherTab => "closed.other_tab",
        Reason::Unnamed => "closed.unnamed",
        Reason::Unconfirmed => "closed.unconfirmed",
        Reason::Closed => "closed.ended",
        Reason::Stopped => "closed.stopped",
        Reason::Lost => "closed.lost",
        Reason::TooMany => "closed.too_many",
        Reason::Playing => "closed.playing",
        _ => "closed.reconnecting",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_final_reason_promises_to_reconnect() {
        for reason in Reason::ALL {
            assert_eq!(key(reason) != key(Reason::Silent), reason.is_final(), "{reason:?}");
        }
    }
}
