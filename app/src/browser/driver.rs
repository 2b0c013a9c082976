//! Runs a controller against the browser's clock.

use std::cell::{OnceCell, Ref, RefCell};

use web_sys::Event;

use super::{clock, clock::Alarm, preferences};
use crate::model::{
    controller::{Command, Controller, Message, Now},
    env::Host,
    setup::Setup,
};

/// A controller with its timer. It lives as long as its page, so listeners simply borrow it.
pub struct Driver {
    controller: RefCell<Controller>,
    alarm: Alarm,
    perform: OnceCell<Box<dyn Fn(Vec<Command>)>>,
}

impl Driver {
    pub fn new(setup: Setup, host: Host) -> &'static Self {
        let tab = (js_sys::Math::random() * (1_u64 << 52) as f64) as u64;
        let controller = RefCell::new(Controller::new(setup, host, &preferences::current(), tab));
        Box::leak(Box::new(Self { controller, alarm: Alarm::default(), perform: OnceCell::new() }))
    }

    /// Starts it. `perform` is called after every message, to draw and to carry out the commands.
    pub fn run(&'static self, perform: impl Fn(Vec<Command>) + 'static) {
        _ = self.perform.set(Box::new(perform));
        self.alarm.on_ring(|| self.send(Message::Wake));
        preferences::watch(|settings| self.send(Message::Settings(settings.clone())));
    }

    pub fn controller(&self) -> Ref<'_, Controller> {
        self.controller.borrow()
    }

    pub fn send(&self, message: Message) {
        self.send_at(clock::tick(), message);
    }

    /// Sends a message as of when `event` happened, which may be well before its handler runs.
    pub fn send_from(&self, event: &Event, message: Message) {
        self.send_at(event.time_stamp() as u64, message);
    }

    fn send_at(&self, tick: u64, message: Message) {
        let commands = self.controller.borrow_mut().handle(Now { tick, unix: clock::unix() }, message);
        if let Some(perform) = self.perform.get() {
            perform(commands);
        }
        self.alarm.set(self.controller().wake_at());
    }
}
