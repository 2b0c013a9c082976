//! WebSockets, and the protocol's frames on them.

use std::net::TcpStream;

use brickfall_live::protocol::{Frame, Reason};
use tokio_tungstenite::tungstenite::{Message, WebSocket};

pub type Socket = WebSocket<TcpStream>;

pub fn message_of(frame: Frame) -> Message {
    match frame {
        Frame::Text(text) => Message::text(text),
        Frame::Binary(bytes) => Message::binary(bytes),
    }
}

pub fn frame_of(message: Message) -> Option<Frame> {
    match message {
        Message::Text(text) => Some(Frame::Text(text.as_str().to_owned())),
        Message::Binary(bytes) => Some(Frame::Binary(bytes.to_vec())),
        _ => None,
    }
}

pub fn reason_in(message: &Message) -> Option<Reason> {
    let Message::Close(Some(close)) = message else { return None };
    Reason::of_code(close.code.into())
}
