//! Removing a game or a match by its id alone, and saying what it was.

use brickfall_app::model::{console::Deed, text::format};
use brickfall_engine::Ranking;

use super::{Act, Player, Result, Store};
use crate::{random, ranked::Game};

/// What a `/replay/ID/` link leads to, whoever may watch it.
pub enum Scored {
    Game(Box<Game>, Player),
    Match {
        /// The names of its players, as far as they have any.
        title: String,
        /// The id of one of them.
        player: Option<String>,
        /// Such as `2–1`.
        rounds: String,
    },
}

impl Scored {
    /// What the log says when it is removed.
    pub fn removal(&self) -> Act {
        match self {
            Self::Game(game, player) => {
                let ranking = game.mode.ranking().unwrap_or(Ranking::Score);
                let result = game.value().map_or_else(|| "–".to_owned(), |value| format::value(ranking, value));
                let act = Act::new(Deed::RemoveScore).player(&player.id);
                Act { event: game.event.clone(), ..act.detail(format!("{} {result}", game.mode.name())) }
            }
            Self::Match { player, rounds, .. } => {
                Act { player: player.clone(), ..Act::new(Deed::RemoveMatch).detail(rounds) }
            }
        }
    }
}

impl Store {
    pub async fn scored(&self, id: &str) -> Result<Option<Scored>> {
        if !random::is_id(id) {
            return Ok(None);
        }
        if let Some(stored) = self.replay(id).await? {
            return Ok(Some(Scored::Game(Box::new(stored.game), stored.player)));
        }
        let query = sqlx::query_as(
            "SELECT player, name, wins, kept FROM seats LEFT JOIN players ON id = player WHERE match_id = $1 ORDER BY seat",
        );
        let seats: Vec<(Option<String>, Option<String>, i64, i64)> = query.bind(id).fetch_all(self.readers()?).await?;
        Ok(seats.iter().any(|&(.., kept)| kept == 1).then(|| Scored::Match {
            title: seats.iter().filter_map(|(_, name, ..)| name.as_deref()).collect::<Vec<_>>().join(" – "),
            player: seats.iter().find_map(|(player, ..)| player.clone()),
            rounds: seats.iter().map(|(.., wins, _)| wins.to_string()).collect::<Vec<_>>().join("–"),
        }))
    }

    /// Gives the act for the log; none if there was nothing to remove.
    pub async fn remove_score(&self, id: &str) -> Result<Option<Act>> {
        let Some(scored) = self.scored(id).await? else { return Ok(None) };
        let was_there = match scored {
            Scored::Game(..) => self.remove_game(id).await?,
            Scored::Match { .. } => self.remove_match(id).await?,
        };
        Ok(was_there.then(|| scored.removal()))
    }
}
