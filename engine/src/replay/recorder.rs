//! Playing a game while writing its replay.

use super::bytes::Reader;
use super::{Header, MAX_BYTES, MAX_TIME, Record, Replay, ReplayError, Seal, Stats, Unranked};
use crate::{Event, Game, Input, Millis, Options};

/// A game that writes down its inputs. At [`MAX_BYTES`] or [`MAX_TIME`] it gives up by itself, so
/// what it has written is always a valid replay.
#[derive(Clone, Debug)]
pub struct Recorder {
    header: Header,
    game: Game,
    bytes: Vec<u8>,
    last_record: Millis,
    unranked_by_input: Option<Unranked>,
}

impl Recorder {
    /// Starts a game.
    pub fn new(header: Header) -> Result<Self, ReplayError> {
        let game = header.game()?.keeping_stats();
        let bytes = header.to_bytes();
        Ok(Self { header, game, bytes, last_record: 0, unranked_by_input: None })
    }

    /// Plays `replay` up to the time `to`, to go on from there.
    pub fn resume(replay: &Replay, to: Millis) -> Result<Self, ReplayError> {
        let mut recorder = Self::new(replay.header.clone())?;
        for record in replay.records.iter().take_while(|record| record.at <= to) {
            recorder.apply(record.at, record.input);
        }
        recorder.advance(to);
        Ok(recorder)
    }

    /// How the game was set up.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The statistics so far, those of the part that was [resumed](Self::resume) included.
    pub fn stats(&self) -> &Stats {
        self.game.stats()
    }

    /// The first reason why the game cannot be ranked, if there is one.
    pub fn unranked(&self) -> Option<Unranked> {
        Unranked::by_header(&self.header).or(self.unranked_by_input)
    }

    /// As [`Verified::unranked_under`](super::Verified::unranked_under).
    pub fn unranked_under(&self, options: &Options) -> Option<Unranked> {
        Unranked::by_options(&self.header, options).or(self.unranked_by_input)
    }

    /// Whether the replay has reached a limit.
    pub fn is_full(&self) -> bool {
        // Room for one more input, for giving up after it, and for the seal.
        self.bytes.len() + 2 * Record::LARGEST + Seal::SIZE > MAX_BYTES || self.game.now() >= MAX_TIME
    }

    /// As [`Game::advance`].
    pub fn advance(&mut self, to: Millis) -> &[Event] {
        self.game.advance(to.min(MAX_TIME));
        self.stop_if_full();
        self.game.events()
    }

    /// As [`Game::apply`].
    pub fn apply(&mut self, at: Millis, input: Input) -> &[Event] {
        self.advance(at);
        self.record(input);
        self.stop_if_full();
        self.game.events()
    }

    /// The replay: a whole file once the game is over, and until then the beginning of one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.bytes.clone();
        if self.game.ending().is_some() {
            Seal::of(&self.game).write(&mut bytes);
        }
        bytes
    }

    /// The header and the records so far, without a seal. It only ever grows, so what is new can be sent on.
    pub fn written(&self) -> &[u8] {
        &self.bytes
    }

    /// Reads whole records that another recorder has [written](Self::written) after all that this one has.
    ///
    /// ```
    /// use brickfall_engine::replay::{Header, Recorder};
    /// use brickfall_engine::{Action, Handling, Input, Mode};
    ///
    /// let mut here = Recorder::new(Header::new(Mode::Marathon, Handling::STANDARD, 7))?;
    /// let mut there = here.clone();
    /// here.apply(200, Input::Press(Action::HardDrop));
    ///
    /// for record in there.read_on(&here.written()[there.written().len()..])? {
    ///     there.apply(record.at, record.input);
    /// }
    /// assert_eq!(there.game().wall(), here.game().wall());
    /// # Ok::<(), brickfall_engine::replay::ReplayError>(())
    /// ```
    pub fn read_on(&self, bytes: &[u8]) -> Result<Vec<Record>, ReplayError> {
        let (mut reader, mut records) = (Reader::new(bytes), Vec::<Record>::new());
        while reader.peek().is_some() {
            records.push(Record::read(&mut reader, records.last().map_or(self.last_record, |last| last.at))?);
        }
        Ok(records)
    }

    fn stop_if_full(&mut self) {
        if self.is_full() {
            self.record(Input::GiveUp);
        }
    }

    fn record(&mut self, input: Input) {
        if self.game.ending().is_none() {
            let at = self.game.now();
            Record { at, input }.write(&mut self.bytes, self.last_record);
            self.last_record = at;
            self.unranked_by_input = self.unranked_by_input.or(Unranked::by_input(&self.header, input));
            self.game.apply_now(input);
        }
    }
}

impl Stats {
    /// The statistics of a replay's game, as far as the replay goes.
    ///
    /// ```
    /// use brickfall_engine::replay::{Header, Recorder, Replay, Stats};
    /// use brickfall_engine::{Action, Handling, Input, Mode};
    ///
    /// let mut recorder = Recorder::new(Header::new(Mode::Marathon, Handling::STANDARD, 7))?;
    /// recorder.apply(100, Input::Press(Action::Hold));
    /// recorder.apply(200, Input::Press(Action::HardDrop));
    ///
    /// let stats = Stats::of(&Replay::decode(&recorder.to_bytes())?)?;
    /// assert_eq!((stats.bricks, stats.keys, stats.holds), (1, 2, 1));
    /// assert_eq!(&stats, recorder.stats());
    /// # Ok::<(), brickfall_engine::replay::ReplayError>(())
    /// ```
    pub fn of(replay: &Replay) -> Result<Self, ReplayError> {
        Ok(Recorder::resume(replay, replay.duration())?.stats().clone())
    }
}
