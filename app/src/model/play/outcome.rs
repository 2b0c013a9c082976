//! What the result screen says.

use brickfall_engine::{Date, Ending, Figure, Goal, Ranking};

use super::{
    figures,
    report::{self, Row, Tally},
    setup::Setup,
    solo::Finished,
};
use crate::model::{
    api::{Standing, Submission},
    replay_link,
    scores::{games, outbox::Delivery},
    store::Store,
    text::{Text, format},
};

/// A finished game, and what has been learned about it since.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub setup: Setup,
    pub finished: Finished,
    /// The player's best before this game, as far as this device knows.
    pub previous_best: Option<u64>,
    best_tally: Option<Tally>,
    /// Its place among this device's games, where there is no server to rank it.
    pub local_rank: Option<usize>,
    /// How far it has got on its way to the server, if it goes there.
    pub delivery: Option<Delivery>,
}

impl Outcome {
    /// Stores a game that has just ended, in the outbox too if it has a ticket.
    pub fn record(store: &Store, setup: Setup, finished: Finished) -> Self {
        let Finished { id, game, ticket, .. } = &finished;
        if let Some(ticket) = ticket.clone() {
            store.add_unsent(id, &Submission { ticket, replay: game.replay.clone() });
        }
        let (mut history, ranking) = (store.history(setup.mode), setup.mode.ranking());
        let previous_best = ranking.and_then(|ranking| history.best(ranking, game.day).first()?.1.value);
        let best_tally = ranking.and_then(|ranking| Tally::of(&history.best_replay(ranking, game.day)?));
        store.add_game(setup.mode, &mut history, id, game);
        let place =
            ranking.and_then(|ranking| history.best(ranking, game.day).iter().position(|(other, _)| other == id));
        let delivery = ticket.as_ref().map(|_| Delivery::Sending);
        Self { setup, previous_best, best_tally, local_rank: place.map(|place| place + 1), delivery, finished }
    }

    /// A game that is none of this device's own, and so is compared with none.
    pub fn unrecorded(setup: Setup, finished: Finished) -> Self {
        let delivery = finished.ticket.as_ref().map(|_| Delivery::Sending);
        Self { setup, finished, previous_best: None, best_tally: None, local_rank: None, delivery }
    }

    /// Looks up what has become of the game. `delayed` says that the last attempt to send failed.
    pub fn refresh(&mut self, store: &Store, delayed: bool) {
        if let Some(delivery @ (Delivery::Sending | Delivery::Delayed)) = &mut self.delivery {
            *delivery = store.delivery(&self.finished.id, delayed);
        }
    }

    pub fn heading(&self, text: &Text) -> String {
        text.get(match (self.finished.summary.ending, self.setup.rules.options().goal) {
            (Some(Ending::Goal), Goal::Seconds(_)) => "game.time_up",
            (Some(Ending::Goal), _) => "game.finished",
            _ => "game.over",
        })
    }

    /// The one big figure.
    pub fn headline(&self, text: &Text) -> String {
        let measure = self.setup.measure();
        measure
            .value(&self.finished.summary)
            .map_or_else(|| text.get("game.not_finished"), |value| format::value(measure, value))
    }

    /// The mode's other figures. A line can break only between two of them.
    pub fn details(&self, text: &Text) -> String {
        let main = if self.setup.measure() == Ranking::Time { Figure::Time } else { Figure::Score };
        let summary = &self.finished.summary;
        let mut details = Vec::new();
        for (figure, name) in figures::FIGURES {
            if figure == Figure::Lines || self.setup.shows(figure) && figure != main && figure != Figure::Left {
                let value = figures::text(figure, figures::value(figure, summary, Goal::Survive));
                details.push(text.fill(&["game.detail_", name].concat(), &[("value", &value)]).replace(' ', "\u{a0}"));
            }
        }
        details.join(" · ")
    }

    /// The figures that players compare, each against the best game before this one.
    pub fn report(&self, text: &Text) -> Vec<Row> {
        report::rows(&self.setup.rules, &self.finished.tally, self.best_tally.as_ref(), text)
    }

    pub fn is_compared(&self) -> bool {
        self.best_tally.is_some()
    }

    /// The better of what this device and the server remember.
    fn best(&self) -> Option<u64> {
        let server = if let Some(Delivery::Saved(standing)) = &self.delivery { standing.previous_best } else { None };
        let beats = |one, other| self.setup.measure().beats(one, other);
        server.into_iter().chain(self.previous_best).reduce(|one, other| if beats(one, other) { one } else { other })
    }

    pub fn is_new_best(&self) -> bool {
        self.finished.game.value.zip(self.best()).is_some_and(|(value, best)| self.setup.measure().beats(value, best))
    }

    /// The result against the player's best.
    pub fn comparison(&self, text: &Text) -> String {
        let measure = self.setup.measure();
        match (self.finished.game.value, self.best()) {
            (Some(value), Some(best)) if self.is_new_best() => {
                text.fill("game.new_best", &[("by", &format::value(measure, value.abs_diff(best)))])
            }
            (_, Some(best)) => text.fill("game.best", &[("best", &format::value(measure, best))]),
            (Some(1..), None) => text.get("game.first_best"),
            (_, None) => String::new(),
        }
    }

    /// Where its player stands, or why that is not known.
    pub fn status(&self, name: Option<&str>, text: &Text) -> String {
        match &self.delivery {
            Some(Delivery::Saved(standing)) if self.is_for_the_board() => {
                let beats =
                    |best| self.finished.game.value.is_some_and(|value| self.setup.measure().beats(value, best));
                saved(standing, standing.previous_best.is_none_or(beats), name, text)
            }
            Some(Delivery::Delayed) => text.get("game.not_saved_yet"),
            Some(Delivery::Refused(reason)) => text.fill("game.refused", &[("reason", reason)]),
            Some(Delivery::Sending) if self.is_for_the_board() => text.get("game.saving"),
            _ => match (self.finished.game.unranked, self.local_rank) {
                (Some(reason), _) => text.get(reason.text_key()),
                (None, Some(rank)) => text.fill("game.ranked_here", &[("rank", &rank.to_string())]),
                (None, None) => String::new(),
            },
        }
    }

    /// Whether it stands on the server's leaderboard, or will.
    pub fn is_for_the_board(&self) -> bool {
        self.finished.game.value.is_some() && !matches!(self.delivery, None | Some(Delivery::Refused(_)))
    }

    /// The result in a few words, to send to friends.
    pub fn share_text(&self, text: &Text) -> String {
        let date = self.finished.game.day.map(|day| format!(" {}", Date::from_days(day))).unwrap_or_default();
        let mode = text.get(&["mode.", self.setup.mode.name(), ".title"].concat()) + &date;
        let mut result = self.headline(text);
        if self.setup.measure() == Ranking::Score {
            result = text.fill("game.points", &[("score", &result)]);
        }
        text.fill("game.share_text", &[("mode", &mode), ("result", &result), ("details", &self.details(text))])
    }

    /// The path of the game's own page on the server, if friends can open that now. A Daily's stays hidden for the day.
    pub fn public_path(&self, is_named: bool) -> Option<String> {
        match &self.delivery {
            Some(Delivery::Saved(standing)) if is_named && !self.setup.mode.is_daily() => {
                Some(["replay/", &standing.id, "/"].concat())
            }
            _ => None,
        }
    }

    /// The viewer's path and fragment for this game. The link carries the replay itself.
    pub fn replay_link(&self) -> String {
        let bytes = games::bytes(&self.finished.game.replay).unwrap_or_default();
        format!("replay/{}", replay_link::fragment(&bytes))
    }
}

/// A leaderboard shows each player's best game, so it is that game's rank that the player will find there.
fn saved(standing: &Standing, is_best: bool, name: Option<&str>, text: &Text) -> String {
    let (key, rank) = match standing.best_rank.or(standing.rank) {
        None => ("game.no_place", 0),
        Some(rank) if is_best => ("game.ranked", rank),
        Some(rank) => ("game.not_best", rank),
    };
    let rank = [if standing.approximate { "~" } else { "" }, &format::number(rank.into())].concat();
    let key = [key, if name.is_some() { "_as" } else { "" }].concat();
    text.fill(&key, &[("rank", &rank), ("name", name.unwrap_or_default())])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::text::english;

    #[test]
    fn the_status_gives_the_rank_that_the_board_shows() {
        let said = |rank, best_rank, is_best| {
            saved(&Standing { rank, best_rank, ..Standing::default() }, is_best, Some("Ada"), &english())
        };
        assert_eq!(said(Some(2), Some(2), true), "Saved as Ada · rank 2");
        assert_eq!(said(Some(2), Some(1), false), "Saved as Ada · not your best, which is rank 1");
        assert_eq!(said(None, None, false), "Saved as Ada · a score of 0 takes no place");
    }
}
