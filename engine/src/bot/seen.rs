//! The transposition table: the states that one step of a search has come to already.

/// A state's hash picks one entry, and takes it over from any other.
#[derive(Clone, Debug, Default)]
pub(super) struct Seen {
    entries: Vec<Entry>,
    /// The high bits of a hash that pick its entry.
    bits: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub hash: u64,
    /// The most attack with which a line has come here.
    pub earned: i32,
    /// The network's value of the state.
    pub value: i32,
}

impl Seen {
    /// Forgets everything, and makes room for about so many states. A small table stays in the processor's cache.
    pub fn restart(&mut self, states: usize) {
        self.bits = states.clamp(2, 1 << 20).next_power_of_two().ilog2();
        self.entries.clear();
        self.entries.resize(1 << self.bits, Entry::default());
    }

    pub fn entry(&mut self, hash: u64) -> &mut Entry {
        &mut self.entries[(hash >> (64 - self.bits)) as usize]
    }
}
