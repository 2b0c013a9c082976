//! What waits in the inbox of a room's task, or of the queue's.

use brickfall_live::room::Socket;

use super::letter::{Call, ServerId};

/// How much mail may wait for a room. A full room behind a stalled line sends 1,250 frames for each second of the stall.
pub(super) const INBOX: usize = 8192;

pub(super) enum Mail {
    Call(Socket, Call),
    /// Letters to or from this server are lost, so its sockets have to connect anew.
    Parted(ServerId),
    /// A host has closed the room.
    Close,
}
