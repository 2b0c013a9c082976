//! Keeps the socket, the clock and the page's address in step with a [`Queue`].

use brickfall_live::protocol::{Code, Inbound, QueueReport, Request, VERSION};
use js_sys::Reflect;
use leptos::{ev, prelude::*};

use crate::{
    browser::{
        bus::{self, PageEvent},
        clock::{self, Alarm},
        dom,
        listener::on_window,
        reactive::effect,
        socket::{Socket, SocketEvent},
    },
    env::link,
    model::{live::queue::Queue, route::Route},
};

pub(super) fn attach(queue: RwSignal<Queue>, now: RwSignal<u64>) {
    // Whoever comes back to this page did not ask for another match.
    if *queue.read() != Queue::Unnamed {
        queue.set(if came_by_history() { Queue::IDLE } else { Queue::joined(clock::tick()) });
    }
    on_window(ev::pagehide, move |_| queue.update(Queue::step_out));
    bus::listen(move |event| {
        if matches!(event, PageEvent::Named(_)) && *queue.read_untracked() == Queue::Unnamed {
            queue.set(Queue::joined(clock::tick()));
        }
    });
    keep_time(queue, now);

    // The socket belongs to one run of this effect, and so closes when the search ends.
    let is_looking = Memo::new(move |_| matches!(*queue.read(), Queue::Looking(_)));
    effect(move || {
        if is_looking.get() {
            search(queue);
        }
    });
    effect(move || match *queue.read() {
        Queue::Declined(code) => turn_down(code),
        Queue::Going { code, is_ready } => {
            // The room takes this page's place in the history, so Back leads to the page before the queue.
            let room = link(&Route::Room(code.to_string()));
            _ = window().location().replace(&if is_ready { room + "#ready" } else { room });
        }
        _ => {}
    });
}

fn search(queue: RwSignal<Queue>) {
    let socket = Socket::open(&format!("api/v1/queue?protocol={VERSION}"), move |event| {
        queue.update(|queue| match event {
            SocketEvent::Open => {}
            SocketEvent::Frame(frame) => {
                QueueReport::decode(&frame).into_iter().for_each(|report| queue.hear(clock::tick(), report));
            }
            SocketEvent::Down => queue.lose_line(),
            SocketEvent::Ended(reason) => queue.end(reason),
        });
    });
    let watchdog = Alarm::default();
    watchdog.on_ring(move || socket.reconnect());
    effect(move || watchdog.set(queue.read().stalls_at()));
}

/// Leaves the room at once, so that the rival does not wait out the time to confirm.
fn turn_down(code: Code) {
    let line = StoredValue::new(None::<Socket>);
    line.set_value(Some(Socket::open(&format!("api/v1/rooms/{code}/socket?protocol={VERSION}"), move |event| {
        if let (SocketEvent::Open, Some(socket)) = (event, line.get_value()) {
            socket.send(&Inbound::Request(Request::Leave).encode());
        }
    })));
}

fn keep_time(queue: RwSignal<Queue>, now: RwSignal<u64>) {
    let alarm = Alarm::default();
    alarm.on_ring(move || queue.update(|queue| queue.advance(clock::tick())));
    effect(move || {
        now.set(clock::tick());
        alarm.set(queue.read().wake_at(clock::tick()));
    });
}

/// Whether Back, Forward or a restored session has loaded the page.
fn came_by_history() -> bool {
    let entries = window()
        .performance()
        .and_then(|performance| dom::call_if_present(&performance, &["getEntriesByType"], &"navigation".into()));
    let entry = entries.and_then(|entries| Reflect::get_u32(&entries, 0).ok());
    entry.and_then(|entry| Reflect::get(&entry, &"type".into()).ok()).is_some_and(|kind| kind == "back_forward")
}
