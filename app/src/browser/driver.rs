//! Runs a controller against the browser's clock.

use brickfall_engine::Action;
use leptos::prelude::*;
use web_sys::Event;

use super::{clock, clock::Alarm, preferences};
use crate::model::{
    input::control::{Control, Source},
    play::controller::{Controller, Message, Now},
};

/// A controller with its timer. Until it is started, and after its owner has ended, it ignores everything.
pub struct Driver<C: Controller> {
    running: StoredValue<Option<Running<C>>>,
    alarm: Alarm,
    witness: StoredValue<Option<Witness>>,
}

type Witness = Box<dyn Fn(Action) + Send + Sync>;

type Perform<C> = dyn FnMut(&C, Vec<<C as Controller>::Command>) + Send + Sync;

struct Running<C: Controller> {
    controller: C,
    perform: Box<Perform<C>>,
}

impl<C: Controller> Clone for Driver<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Controller> Copy for Driver<C> {}

impl<C: Controller> Default for Driver<C> {
    fn default() -> Self {
        Self { running: StoredValue::new(None), alarm: Alarm::default(), witness: StoredValue::new(None) }
    }
}

impl<C: Controller> Driver<C> {
    /// `perform` is called after every message, to draw and to carry out the commands. It may not use the driver.
    pub fn start(self, controller: C, perform: impl FnMut(&C, Vec<C::Command>) + Send + Sync + 'static) {
        self.running.set_value(Some(Running { controller, perform: Box::new(perform) }));
        self.alarm.on_ring(move || self.send(Message::Wake));
        preferences::watch(move |settings| self.send(Message::Settings(settings.clone())));
    }

    /// The handle for devices and buttons.
    pub fn controls(self) -> Controls {
        Controls(StoredValue::new(Box::new(self)))
    }

    pub fn with<T>(self, read: impl FnOnce(&C) -> T) -> Option<T> {
        self.running.try_with_value(|running| running.as_ref().map(|running| read(&running.controller)))?
    }

    pub fn send(self, message: Message) {
        self.send_at(clock::tick(), message);
    }

    pub fn tell(self, news: C::News) {
        self.run(clock::tick(), |controller, now| controller.hear(now, news));
    }

    fn run(self, tick: u64, act: impl FnOnce(&mut C, Now) -> Vec<C::Command>) {
        let wake_at = self.running.try_update_value(|running| {
            let Running { controller, perform } = running.as_mut()?;
            let commands = act(controller, Now { tick, unix: clock::unix() });
            perform(controller, commands);
            controller.wake_at()
        });
        self.alarm.set(wake_at.flatten());
    }
}

/// A driver, whatever its controller.
trait AnyDriver: Send + Sync {
    fn send_at(&self, tick: u64, message: Message);
    fn set_witness(&self, witness: Witness);
    fn is_running(&self) -> bool;
    fn claims(&self, source: &Source, control: Control, tick: u64) -> bool;
}

impl<C: Controller> AnyDriver for Driver<C> {
    fn send_at(&self, tick: u64, message: Message) {
        if let Message::Down(_, Control::Play(action)) | Message::Tap(Control::Play(action)) = message
            && self.is_running()
        {
            self.witness.with_value(|witness| witness.iter().for_each(|witness| witness(action)));
        }
        self.run(tick, |controller, now| controller.handle(now, message));
    }

    fn set_witness(&self, witness: Witness) {
        self.witness.set_value(Some(witness));
    }

    fn is_running(&self) -> bool {
        self.with(|controller| controller.state().is_running()) == Some(true)
    }

    fn claims(&self, source: &Source, control: Control, tick: u64) -> bool {
        self.with(|controller| controller.claims(source, control, tick)) == Some(true)
    }
}

/// Where devices and buttons send what the player does.
#[derive(Clone, Copy)]
pub struct Controls(StoredValue<Box<dyn AnyDriver>>);

impl Controls {
    pub fn send(self, message: Message) {
        self.send_at(clock::tick(), message);
    }

    /// Sends a message as of when `event` happened, which may be well before its handler runs.
    pub fn send_from(self, event: &Event, message: Message) {
        self.send_at(event.time_stamp() as u64, message);
    }

    fn send_at(self, tick: u64, message: Message) {
        self.0.try_with_value(|driver| driver.send_at(tick, message));
    }

    /// Tells `witness` of each action that any device asks of a running game.
    pub fn on_action(self, witness: impl Fn(Action) + Send + Sync + 'static) {
        self.0.with_value(|driver| driver.set_witness(Box::new(witness)));
    }

    pub fn is_running(self) -> bool {
        self.0.with_value(|driver| driver.is_running())
    }

    /// Whether the key of `event` is the game's, and so not the browser's.
    pub fn claims(self, event: &Event, source: &Source, control: Control) -> bool {
        self.0.with_value(|driver| driver.claims(source, control, event.time_stamp() as u64))
    }
}
