//! The trainer, driven by made-up keys and times.
