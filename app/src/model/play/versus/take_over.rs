//! Playing on from a moment of a finished match.

use brickfall_engine::{
    Millis,
    bot::Level,
    replay::MAX_TIME,
    versus::{Entrant, Match, Round},
};

use super::Contest;
use crate::model::replay_link;

impl Contest {
    /// The moment that a link's fragment names, if its seat can go on from there. The player is called
    /// `name`, and a bot of `level` stands in for anyone else who was not one.
    pub fn taken_over(fragment: &dyn Fn(&str) -> Option<String>, name: &str, level: Level) -> Option<Self> {
        let whole = Match::decode(&replay_link::decode(&fragment(replay_link::REPLAY)?)?).ok()?;
        let index = |name| fragment(name).map_or(Some(0), |number| number.parse::<usize>().ok()?.checked_sub(1));
        let (round, me) = (index(replay_link::ROUND)?, index(replay_link::SEAT)?);
        let at: Millis = fragment(replay_link::AT).map_or(Some(0), |at| at.parse().ok())?;
        let resumed = Round::resume(&whole.rounds().get(round)?.replays, at).ok()?;

        let with_seat = |mine: Entrant| {
            let mut entrants: Vec<_> =
                whole.entrants().iter().map(|was| Entrant::bot(was.bot.unwrap_or(level))).collect();
            entrants[me] = mine;
            let mut played = Match::new(entrants, whole.first_to());
            for earlier in &whole.rounds()[..round] {
                played.add(&Round::resume(&earlier.replays, MAX_TIME).ok()?);
            }
            Match::decode(&played.to_bytes()).ok()
        };
        // Only a round among bots may be cut short. If an earlier one was, this seat must stay a bot's in the file.
        let was = whole.entrants().get(me)?;
        let played = with_seat(Entrant::person(name)).or_else(|| with_seat(was.clone()))?;
        let mut contest = Self::join(played, resumed, me).filter(|contest| !contest.is_watching())?;
        contest.is_taken_over = true;
        Some(contest)
    }
}
