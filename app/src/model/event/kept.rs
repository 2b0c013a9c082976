//! What a browser keeps of its attempts. Their names begin with the event's id where other games have their
//! mode's, so no ordinary page resumes or lists them, and the outbox sends them like any game.

use crate::model::{
    api::Submission,
    play::solo::Finished,
    scores::games::{FINISHED, FinishedGame, SAVED, SavedGame},
    store::Store,
};

/// The name in storage of a game that its controller knows by `id`.
pub fn name(event: &str, id: &str) -> String {
    [event, id.rsplit(':').next().unwrap_or_default()].join(":")
}

impl Store {
    fn names_of(&self, kind: &str, event: &str) -> impl Iterator<Item = String> {
        self.list(kind).into_iter().filter(move |name| name.split(':').next() == Some(event))
    }

    /// The unfinished attempt that was played last, with its name.
    pub fn saved_attempt(&self, event: &str) -> Option<(String, SavedGame)> {
        let saved = self.names_of(SAVED, event).filter_map(|name| self.read(SAVED, &name).map(|saved| (name, saved)));
        saved.max_by_key(|(_, saved): &(String, SavedGame)| saved.played)
    }

    /// Puts an attempt in the outbox under its `id`. Its answer takes the place of the event's earlier ones.
    pub fn send_attempt(&self, event: &str, Finished { id, game, ticket, .. }: &Finished) {
        let Some(ticket) = ticket.clone() else { return };
        self.add_unsent(id, &Submission { ticket, replay: game.replay.clone() });
        self.names_of(FINISHED, event).for_each(|name| self.remove(FINISHED, &name));
        self.write(FINISHED, id, &FinishedGame { replay: String::new(), ..game.clone() });
    }

    /// Why the server would not have the last attempt, which it may have said to another page.
    pub fn refused_attempt(&self, event: &str) -> Option<String> {
        self.names_of(FINISHED, event).find_map(|name| self.finished_game(&name)?.refused)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Map, Value};

    use super::*;
    use crate::model::scores::games::decode;

    /// The sample never changes. Every later release has to open it.
    #[test]
    fn the_stored_attempts_of_version_1_open() {
        let sample: Map<String, Value> =
            serde_json::from_str(include_str!("../../../samples/attempts-1.json")).unwrap();
        let store = Store::default();
        sample.iter().for_each(|(key, value)| store.write(key, "", value));

        let (_, saved) = store.saved_attempt("sqxj6m7md110c0c2").unwrap();
        assert_eq!((saved.clock, saved.ticket.is_some(), decode(&saved.replay).is_some()), (195, true, true));
        let [(id, unsent)] = &store.unsent()[..] else { panic!("one attempt is unsent") };
        assert!(decode(&unsent.replay).is_some());
        assert_eq!(store.finished_game(id).unwrap().score, 68);
    }
}
