//! Who a player is: the secrets that stand for one, and the name that the boards show.

mod name;
mod secrets;

pub use self::{
    name::{Name, NameError},
    secrets::{DeviceKey, DeviceSecret, HostLink, RecoveryCode},
};
