//! The finished games and the name that the server has not answered for. They wait in storage, where any tab finds them.

use super::games::{self, FINISHED, FinishedGame};
use crate::model::{
    api::{Rename, Standing, Submission},
    failure::Failure,
    store::Store,
    text::Text,
};

/// `boot.js` looks for keys that begin as these two do.
const UNSENT: &str = "v1:unsent:";
const UNSENT_NAME: &str = "v1:unsent-name";

/// One request's worth.
#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Name(Rename),
    /// With its id.
    Game(String, Submission),
}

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

    /// Leaves a name to be sent, in place of any that was waiting.
    pub fn set_unsent_name(&self, name: Option<&Rename>) {
        match name {
            Some(name) => self.write(UNSENT_NAME, "", name),
            None => self.remove(UNSENT_NAME, ""),
        }
    }

    pub fn unsent_name(&self) -> Option<Rename> {
        self.read(UNSENT_NAME, "")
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

/// One tab's turns at sending. One parcel is on its way at a time.
#[derive(Debug)]
pub struct Outbox {
    store: Store,
    sending: Option<Parcel>,
    /// The parcels that got no answer, the one that was tried longest ago first.
    failed: Vec<Parcel>,
    /// Milliseconds that the last failure was waited out. They double, from a second up to a minute.
    wait: u32,
}

impl Outbox {
    pub fn new(store: Store) -> Self {
        Self { store, sending: None, failed: Vec::new(), wait: 0 }
    }

    fn waiting(&self) -> impl Iterator<Item = Parcel> {
        let games = self.store.unsent().into_iter().map(|(id, game)| Parcel::Game(id, game));
        games.chain(self.store.unsent_name().map(Parcel::Name))
    }

    /// What to send now: the name, and then the latest game, as its player is waiting. One that failed lets the others by.
    pub fn take_turn(&mut self) -> Option<Parcel> {
        if self.sending.is_some() {
            return None;
        }
        self.sending = self.waiting().min_by_key(|parcel| {
            let age = if let Parcel::Game(id, _) = parcel { u64::MAX - games::began(id) } else { 0 };
            (self.failed.iter().position(|failed| failed == parcel), age)
        });
        self.sending.clone()
    }

    /// Takes the answer for what was being sent, which for a game is its standing. Without one, returns the milliseconds to wait.
    pub fn answered(&mut self, answer: &Result<Option<Standing>, Failure>, text: &Text) -> Option<u32> {
        let parcel = self.sending.take()?;
        self.failed.retain(|failed| *failed != parcel);
        if *answer == Err(Failure::Later) {
            self.failed.push(parcel);
            self.wait = (self.wait * 2).clamp(1000, 60_000);
            return Some(self.wait);
        }
        match parcel {
            // The player may have typed another since.
            Parcel::Name(name) => {
                self.store.set_unsent_name(self.store.unsent_name().filter(|other| *other != name).as_ref());
            }
            Parcel::Game(id, _) => {
                if let Some(game) = self.store.finished_game(&id) {
                    let refused = answer.as_ref().err().map(|refusal| refusal.message(text));
                    self.store.write(
                        FINISHED,
                        &id,
                        &FinishedGame { standing: answer.clone().ok().flatten(), refused, ..game },
                    );
                }
                self.store.remove(UNSENT, &id);
            }
        }
        self.wait = 0;
        None
    }

    /// Whether something is waiting that this tab has tried in vain to send.
    pub fn is_delayed(&self) -> bool {
        self.waiting().any(|parcel| self.failed.contains(&parcel))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::api::Problem;

    /// The ticket or the name that is sent next.
    fn next(outbox: &mut Outbox) -> String {
        match outbox.take_turn().unwrap() {
            Parcel::Name(rename) => rename.name,
            Parcel::Game(_, game) => game.ticket,
        }
    }

    #[test]
    fn a_name_goes_first_and_an_answer_settles_only_the_name_that_it_is_for() {
        let (store, text) = (Store::default(), Text::default());
        let mut outbox = Outbox::new(store.clone());
        let name = |name: &str| store.set_unsent_name(Some(&Rename { name: name.to_owned() }));
        store.add_unsent("classic:2-0", &Submission { ticket: "game".to_owned(), replay: String::new() });
        name("Ad");
        assert_eq!(next(&mut outbox), "Ad");
        name("Ada");
        outbox.answered(&Ok(None), &text);
        assert_eq!(next(&mut outbox), "Ada");
        outbox.answered(&Ok(None), &text);
        assert_eq!((next(&mut outbox).as_str(), store.unsent_name()), ("game", None));
    }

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

        assert_eq!(next(&mut outbox), "new");
        assert_eq!(outbox.take_turn(), None);
        assert_eq!(outbox.answered(&later, &text), Some(1000));
        assert_eq!(next(&mut outbox), "old");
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
