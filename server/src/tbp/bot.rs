//! Our bot as a program: messages in, and suggestions out.

use std::{
    io::{self, BufRead, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use anyhow::Result;
use brickfall_engine::{
    Kicks,
    bot::{Found, Position, Search},
};

use super::message::{FromBot, Info, MoveInfo, ToBot};

/// The first search is over in well under a millisecond. Each later one is twice as wide, up to the last.
const FIRST_WIDTH: usize = 4;
const LAST_WIDTH: usize = 16_384;
/// A longer queue is followed no further.
const DEPTH: usize = 12;

/// Answers on stdout until stdin ends or says `quit`.
pub fn serve() -> Result<()> {
    let (name, version) = ("Brickfall".to_owned(), env!("CARGO_PKG_VERSION").to_owned());
    say(&FromBot::Info(Info { author: name.clone(), name, version, features: Vec::new() }))?;
    let mut bot = Bot { search: Search::new(Kicks::Srs), position: None, best: None, width: None };
    let messages = listen();
    while let Some(message) = bot.think_until_told(&messages) {
        match message {
            ToBot::Quit => break,
            ToBot::Rules { .. } => say(&FromBot::Ready)?,
            ToBot::Suggest => say(&bot.suggestion())?,
            ToBot::Start(start) => bot.change(|position| *position = Some(start.position())),
            ToBot::Stop => bot.change(|position| *position = None),
            ToBot::NewPiece { piece } => {
                bot.change(|position| position.iter_mut().for_each(|known| known.reveal(piece.into())));
            }
            ToBot::Play { played } => bot.change(|position| {
                if position.take_if(|position| position.play(played.into()).is_none()).is_some() {
                    eprintln!(
                        "brickfall: the played piece is not in hand or in hold, or does not fit; send `start` again"
                    );
                }
            }),
            ToBot::Unknown => {}
        }
    }
    Ok(())
}

struct Bot {
    search: Search,
    position: Option<Position>,
    /// The result of the widest search of the position that has finished.
    best: Option<Found>,
    /// The width of the next search, while it thinks.
    width: Option<usize>,
}

impl Bot {
    fn change(&mut self, change: impl FnOnce(&mut Option<Position>)) {
        change(&mut self.position);
        (self.best, self.width) = (None, Some(FIRST_WIDTH));
    }

    /// Returns the next message, unless there will be none.
    fn think_until_told(&mut self, messages: &Receiver<ToBot>) -> Option<ToBot> {
        while let (Some(position), Some(width)) = (&self.position, self.width) {
            let mut heard = Err(TryRecvError::Empty);
            let found = self.search.run_until(position, DEPTH, width, || {
                heard = messages.try_recv();
                !matches!(heard, Err(TryRecvError::Empty))
            });
            let Some(found) = found else { return heard.ok() };
            (self.best, self.width) = (Some(found), (width < LAST_WIDTH).then_some(2 * width));
        }
        messages.recv().ok()
    }

    fn suggestion(&mut self) -> FromBot {
        self.width = None;
        if self.best.is_none() {
            self.best = self.position.as_ref().map(|position| self.search.run(position, DEPTH, FIRST_WIDTH));
        }
        let moves = self.best.iter().flat_map(|best| best.line.first().into_iter().chain(&best.others));
        let move_info = self.best.as_ref().map(|best| MoveInfo { nodes: best.nodes, depth: best.line.len() });
        FromBot::Suggestion {
            moves: moves.map(|&found| found.into()).collect(),
            move_info: move_info.unwrap_or_default(),
        }
    }
}

/// Reads stdin in a thread that does nothing else, so that a message can stop a search.
fn listen() -> Receiver<ToBot> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || {
        for (number, line) in (1..).zip(io::stdin().lock().split(b'\n').map_while(Result::ok)) {
            let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line).trim_ascii();
            match serde_json::from_slice(line) {
                Ok(message) => _ = sender.send(message),
                Err(_) if line.is_empty() => {}
                Err(error) => eprintln!("brickfall: message {number} is ignored: {error}"),
            }
        }
    });
    receiver
}

fn say(message: &FromBot) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(message)?)?)
}
