//! The finished games that the server has not answered for. They wait in storage, where any tab finds them.

use super::games::{self, FINISHED, FinishedGame};
use crate::model::{
    api::{Standing, Submission},
    failure::Failure,
    store::Store,
    text::Text,
};

const UNSENT: &str = "v1:unsent:";

/// How far a game has got on its way to the server.
#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    Sending,
    /// The server has not answered, and is being tried again.
    Delayed,
    Saved(Standing),
    /// With the reason, in words.
    Refused(String),
}

impl Store {
    pub fn add_unsent(&self, id: &str, game: &Submission) {
        self.write(UNSENT, id, game);
    }

    pub fn unsent(&self) -> Vec<(String, Submission)> {
        self.list(UNSENT).into_iter().filter_map(|id| self.read(UNSENT, &id).map(|game| (id, game))).collect()
    }

    /// What has become of a game that was put in the outbox.
    pub fn delivery(&self, id: &str, delayed: bool) -> Delivery {
        match self.finished_game(id) {
            Some(FinishedGame { standing: Some(standing), .. }) => Delivery::Saved(standing),
            Some(FinishedGame { refused: Some(reason), .. }) => Delivery::Refused(reason),
            _ if delayed => Delivery::Delayed,
            _ => Delivery::Sending,
        }
    }
}

/// One tab's turns at sending. One game is on its way at a time.
#[derive(Debug)]
pub struct Outbox {
    store: Store,
    sending: Option<String>,
    /// The games that got no answer, the one that was tried longest ago first.
    failed: Vec<String>,
    /// Milliseconds that the last failure was waited out. They double, from a second up to a minute.
    wait: u32,
}

impl Outbox {
    pub fn new(store: Store) -> Self {
        Self { store, sending: None, failed: Vec::new(), wait: 0 }
    }

    /// The game to send now. The latest goes first, as its player is waiting, and one that failed lets the others by.
    pub fn take_turn(&mut self) -> Option<Submission> {
        if self.sending.is_some() {
            return None;
        }
        let place = |id: &String| self.failed.iter().position(|failed| failed == id);
        let (id, game) =
            self.store.unsent().into_iter().min_by_key(|(id, _)| (place(id), u64::MAX - games::began(id)))?;
        self.sending = Some(id);
        Some(game)
    }

    /// Takes the answer for the game that was being sent. Without one, returns the milliseconds to wait.
    pub fn answered(&mut self, answer: &Result<Standing, Failure>, text: &Text) -> Option<u32> {
        let id = self.sending.take()?;
        self.failed.retain(|failed| *failed != id);
        if *answer == Err(Failure::Later) {
            self.failed.push(id);
            self.wait = (self.wait * 2).clamp(1000, 60_000);
            return Some(self.wait);
        }
        if let Some(game) = self.store.finished_game(&id) {
            let (standing, refused) = (answer.clone().ok(), answer.as_ref().err().map(|refusal| refusal.message(text)));
            self.store.write(FINISHED, &id, &FinishedGame { standing, refused, ..game });
        }
        self.store.remove(UNSENT, &id);
        self.wait = 0;
        None
    }

    /// Whether a game is waiting that this tab has tried in vain to send.
    pub fn is_delayed(&self) -> bool {
        self.store.list(UNSENT).iter().any(|id| self.failed.contains(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::api::Problem;

    #[test]
    fn a_game_stays_until_it_is_settled_and_blocks_no_other() {
        let (store, text) = (Store::default(), Text::default());
        let mut outbox = Outbox::new(store.clone());
        for (id, ticket) in [("sprint:1-0", "old"), ("classic:2-0", "new")] {
            store.add_unsent(id, &Submission { ticket: ticket.to_owned(), replay: String::new() });
        }
        let later = Err(Failure::Later);
        let problem = Problem { status: 400, title: String::new(), detail: String::new(), code: String::new() };
        let refusal = Err(Failure::Refused(problem));

        assert_eq!(outbox.take_turn().unwrap().ticket, "new");
        assert_eq!(outbox.take_turn(), None);
        assert_eq!(outbox.answered(&later, &text), Some(1000));
        assert_eq!(outbox.take_turn().unwrap().ticket, "old");
        outbox.answered(&refusal, &text);
        let waits: Vec<_> =
            (0..8).map(|_| outbox.take_turn().and_then(|_| outbox.answered(&later, &text)).unwrap() / 1000).collect();
        assert_eq!(waits, [1, 2, 4, 8, 16, 32, 60, 60]);
        assert!(outbox.is_delayed());
        outbox.take_turn();
        outbox.answered(&refusal, &text);
        assert!(store.unsent().is_empty() && !outbox.is_delayed());
    }
}
