//! Who a player is: the secrets that stand for one, and the name that the boards show.

mod name;
mod secrets;
mod word_list;

pub use self::{
    name::{Name, NameError},
    secrets::{DeviceKey, DeviceSecret, HostLink, RecoveryCode},
    word_list::WordList,
};
