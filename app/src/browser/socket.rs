//! A WebSocket to the site's server, which connects again by itself.

use std::rc::Rc;

use brickfall_live::protocol::{Frame, Reason};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, CloseEvent, Event, MessageEvent, WebSocket};

use super::{
    clock::{self, Alarm},
    dom,
    listener::{Listener, on_window},
    reactive::soon,
};
use crate::{env::env, model::live::backoff::Backoff};

/// Milliseconds until an attempt to connect counts as unanswered.
const PATIENCE: u64 = 8000;

#[derive(Clone, Debug)]
pub enum SocketEvent {
    Open,
    Frame(Frame),
    /// There is no connection. It tries again by itself, and at once when the tab or the network returns.
    Down,
    /// The server has closed it for a final reason, and it stays closed.
    Ended(Reason),
}

/// It is closed when its owner ends. No method of it calls the handler before it returns.
#[derive(Clone, Copy)]
pub struct Socket {
    line: StoredValue<Line, LocalStorage>,
    /// Ends the wait for the next attempt, or for the answer to this one.
    alarm: Alarm,
}

struct Line {
    url: String,
    on: Rc<dyn Fn(SocketEvent)>,
    state: State,
    backoff: Backoff,
}

enum State {
    Closed,
    Waiting,
    /// Open, or about to be.
    Connected(Connection),
}

struct Connection {
    socket: WebSocket,
    _listeners: [Listener; 3],
}

impl Socket {
    /// `path` is below the site's root, and has its query. Only in a browser, so in `on_mount`.
    pub fn open(path: &str, on: impl Fn(SocketEvent) + 'static) -> Self {
        let url = dom::absolute(&[&env().root, path].concat()).replacen("http", "ws", 1);
        let line = Line { url, on: Rc::new(on), state: State::Closed, backoff: Backoff::default() };
        let socket = Self { line: StoredValue::new_local(line), alarm: Alarm::default() };
        socket.alarm.on_ring(move || if socket.is_waiting() { socket.connect() } else { socket.lose() });
        let hurry = move || {
            if socket.is_waiting() {
                socket.connect();
            }
        };
        on_window(ev::online, move |_| hurry());
        on_window(ev::pageshow, move |_| hurry());
        on_window(ev::visibilitychange, move |_| {
            if !document().hidden() {
                hurry();
            }
        });
        // A page that is kept for Back would otherwise hold its place with the server.
        on_window(ev::pagehide, move |_| {
            if socket.with_connection(|_| ()).is_some() {
                socket.lose();
            }
        });
        socket.connect();
        socket
    }

    /// The frame is dropped while there is no connection.
    pub fn send(self, frame: &Frame) {
        self.with_connection(|socket| match frame {
            _ if socket.ready_state() != WebSocket::OPEN => {}
            Frame::Text(text) => _ = socket.send_with_str(text),
            Frame::Binary(bytes) => _ = socket.send_with_u8_array(bytes),
        });
    }

    /// Connects anew at once, also after an end. `Down` comes first.
    pub fn reconnect(self) {
        self.connect();
        soon(move || self.tell(SocketEvent::Down));
    }

    /// No event follows, until [`Self::reconnect`].
    pub fn close(self) {
        self.enter(State::Closed, None);
    }

    fn connect(self) {
        let Some(Ok(socket)) = self.line.try_with_value(|line| WebSocket::new(&line.url)) else {
            return soon(move || self.lose());
        };
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listen = |name: &'static str, hear: fn(Self, Event)| {
            Listener::new(&socket, name.into(), false, Box::new(move |event| hear(self, event)))
        };
        let listeners = [listen("open", Self::opened), listen("message", Self::heard), listen("close", Self::closed)];
        self.enter(State::Connected(Connection { socket, _listeners: listeners }), Some(PATIENCE));
    }

    fn opened(self, _: Event) {
        self.alarm.set(None);
        self.line.try_update_value(|line| line.backoff.opened(clock::tick()));
        self.tell(SocketEvent::Open);
    }

    fn heard(self, event: Event) {
        let data = event.unchecked_into::<MessageEvent>().data();
        let binary = || Frame::Binary(js_sys::Uint8Array::new(&data).to_vec());
        self.tell(SocketEvent::Frame(data.as_string().map_or_else(binary, Frame::Text)));
    }

    fn closed(self, event: Event) {
        match Reason::of_code(event.unchecked_into::<CloseEvent>().code()).filter(|reason| reason.is_final()) {
            Some(reason) => {
                self.close();
                self.tell(SocketEvent::Ended(reason));
            }
            None => self.lose(),
        }
    }

    fn lose(self) {
        let wait = self.line.try_update_value(|line| line.backoff.lost(clock::tick(), js_sys::Math::random()));
        self.enter(State::Waiting, wait);
        self.tell(SocketEvent::Down);
    }

    fn enter(self, state: State, wait: Option<u64>) {
        self.line.try_update_value(|line| line.state = state);
        self.alarm.set(wait.map(|wait| clock::tick() + wait));
    }

    /// The handler is called with nothing borrowed, so that it can send.
    fn tell(self, event: SocketEvent) {
        if let Some(on) = self.line.try_with_value(|line| line.on.clone()) {
            on(event);
        }
    }

    fn is_waiting(self) -> bool {
        self.line.try_with_value(|line| matches!(line.state, State::Waiting)) == Some(true)
    }

    fn with_connection<T>(self, read: impl FnOnce(&WebSocket) -> T) -> Option<T> {
        self.line.try_with_value(|line| match &line.state {
            State::Connected(connection) => Some(read(&connection.socket)),
            State::Closed | State::Waiting => None,
        })?
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
