//! One WebSocket: frames in, frames out, and its close.

use std::{error::Error, num::NonZeroU32, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use brickfall_live::protocol::{FORFEIT, Frame, Reason};
use futures_util::{
    SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use governor::{Quota, RateLimiter};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::switchboard::Outbox;

/// A page sends up to 25 frames a second. The burst is what it has sent into a line that stalled until it forfeits.
const RATE: Quota = Quota::per_second(NonZeroU32::new(60).unwrap()).allow_burst(NonZeroU32::new(1000).unwrap());
/// How long a closing socket has to take its last frames, and to answer the close.
const FAREWELL: Duration = Duration::from_secs(3);

pub(super) struct Reader(SplitStream<WebSocket>);
pub(super) struct Writer(SplitSink<WebSocket, Message>);

pub(super) fn split(socket: WebSocket) -> (Reader, Writer) {
    let (sink, stream) = socket.split();
    (Reader(stream), Writer(sink))
}

impl Reader {
    /// Passes frames on until the page closes, or gives a reason to close it.
    pub async fn pass_on(&mut self, mut hear: impl FnMut(Frame)) -> Option<Reason> {
        let rate = RateLimiter::direct(RATE);
        loop {
            let Ok(next) = timeout(Duration::from_millis(FORFEIT), self.0.next()).await else {
                return Some(Reason::Silent);
            };
            match next? {
                Err(error) => return fault(&*error.into_inner()),
                Ok(Message::Close(_)) => return None,
                Ok(_) if rate.check().is_err() => return Some(Reason::TooFast),
                Ok(Message::Text(text)) => hear(Frame::Text(text.as_str().to_owned())),
                Ok(Message::Binary(bytes)) => hear(Frame::Binary(bytes.to_vec())),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
            }
        }
    }
}

/// None if the connection merely broke.
fn fault(error: &(dyn Error + 'static)) -> Option<Reason> {
    use tungstenite::{Error::*, error::ProtocolError::ResetWithoutClosingHandshake};
    match error.downcast_ref()? {
        Protocol(ResetWithoutClosingHandshake) => None,
        Protocol(_) | Utf8(_) => Some(Reason::Malformed),
        Capacity(_) => Some(Reason::TooLarge),
        _ => None,
    }
}

impl Writer {
    /// Until the outbox has ended, or the connection. It can be cancelled and called again with no loss, since it takes
    /// a frame only when the socket has room for it.
    pub async fn pass_on(&mut self, outbox: &mut Outbox) {
        while self.0.flush().await.is_ok()
            && let Some(message) = outbox.next().await
            && self.0.feed(message).await.is_ok()
        {}
    }
}

/// Sends what is left in the outbox, and then the reason.
pub(super) async fn close(mut reader: Reader, mut writer: Writer, outbox: Option<Outbox>, reason: Option<Reason>) {
    let farewell = async {
        let Some(reason) = reason else { return writer.0.close().await };
        tracing::debug!(%reason, "closed a socket");
        if let Some(mut outbox) = outbox.filter(|_| reason != Reason::Slow) {
            writer.pass_on(&mut outbox).await;
        }
        let frame = CloseFrame { code: reason.code(), reason: reason.to_string().into() };
        writer.0.send(Message::Close(Some(frame))).await?;
        // To hang up on unread bytes resets the connection, and the page may then never see the reason.
        while let Some(Ok(message)) = reader.0.next().await {
            if let Message::Close(_) = message {
                return Ok(());
            }
        }
        // A socket that has sent nonsense cannot be read further.
        sleep(FAREWELL).await;
        Ok(())
    };
    timeout(FAREWELL, farewell).await.ok();
}

/// A browser cannot read the status of a refused upgrade, so a refusal is a socket that is closed at once.
pub async fn refuse(socket: WebSocket, reason: Reason) {
    let (reader, writer) = split(socket);
    close(reader, writer, None, Some(reason)).await;
}
