//! What the viewer says of the seats of a match: their names, scores, fates and figures.

use brickfall_engine::{
    Ending, Millis,
    versus::{Entrant, Exchange, Match, Totals},
};

use crate::model::{
    play::{
        report::Row,
        versus::plate::{Fate, attack_a_minute},
    },
    text::{Text, format},
};

/// A seat's name. Several bots have letters, as on the versus page, and several people without a name their seats' numbers.
pub fn name(entrants: &[Entrant], seat: usize, text: &Text) -> String {
    let (Entrant { name, bot, .. }, number) = (&entrants[seat], (seat + 1).to_string());
    let alike = |among: &[Entrant]| among.iter().filter(|other| other.bot.is_some() == bot.is_some()).count();
    match (bot, alike(entrants)) {
        (None, _) if !name.trim().is_empty() => name.clone(),
        (None, 1) => text.get("viewer.person"),
        (None, _) => text.fill("viewer.person_number", &[("number", &number)]),
        (Some(_), 1) => text.get("viewer.bot"),
        (Some(_), _) => {
            let letter = ('A'..='Z').nth(alike(&entrants[..seat])).map_or(number, String::from);
            text.fill("viewer.bot_lettered", &[("letter", &letter)])
        }
    }
}

/// What marks a seat as a bot.
pub fn level(entrant: &Entrant, text: &Text) -> Option<String> {
    entrant.bot.map(|level| text.fill("viewer.bot_level", &[("level", &level.number().to_string())]))
}

/// The rounds that a seat has won by the time `now` of a round.
pub fn wins(played: &Match, seat: usize, round: usize, now: Millis) -> usize {
    let finished = round + usize::from(now >= played.rounds()[round].end);
    played.rounds()[..finished].iter().filter(|round| round.winner == Some(seat)).count()
}

/// The name of how a round ended for a seat whose game has this `ending`.
pub fn fate(played: &Match, seat: usize, round: usize, ending: Ending) -> &'static str {
    let round = &played.rounds()[round];
    match Fate::ended(seat, ending, round.replays[seat].duration() == round.end, round.winner) {
        Fate::Lost => "higher",
        Fate::Left => "left",
        fate => fate.name(),
    }
}

/// The figures that a seat has beside those of any game.
pub fn rows(exchange: Exchange, time: Millis, text: &Text) -> Vec<Row> {
    let mut totals = Totals::default();
    (totals.exchange, totals.time) = (exchange, time);
    let count = |rows: u32| format::number(rows.into());
    let figures = [
        ("viewer.attack_rate", attack_a_minute(totals)),
        ("viewer.sent", count(exchange.sent)),
        ("viewer.cancelled", count(exchange.cancelled)),
        ("viewer.dug", count(exchange.dug)),
    ];
    figures.map(|(key, value)| Row { label: text.get(key), value, gap: String::new(), is_better: false }).into()
}

#[cfg(test)]
mod tests {
    use brickfall_engine::{Handling, Input, bot::Level, versus::Round};

    use super::*;
    use crate::model::{replay::recording::TRIO, text::english};

    #[test]
    fn seats_without_a_name_can_be_told_apart() {
        let names = |entrants: &[Entrant]| (0..entrants.len()).map(|seat| name(entrants, seat, &english())).collect();
        let bot = || Entrant::bot(Level::ALL[4]);
        let [duel, crowd]: [Vec<_>; 2] = [
            names(&[Entrant::person(""), bot()]),
            names(&[Entrant::person("Ada"), bot(), bot(), Entrant::person(" ")]),
        ];
        assert_eq!(duel, ["Player", "Bot"]);
        assert_eq!(crowd, ["Ada", "Bot A", "Bot B", "Player 4"]);
    }

    #[test]
    fn a_round_counts_only_once_it_has_ended() {
        let played = Match::decode(TRIO).unwrap();
        let end = played.rounds()[2].end;
        assert_eq!([end - 1, end].map(|now| wins(&played, 0, 2, now)), [1, 2]);
    }

    #[test]
    fn only_those_who_fell_last_share_a_draw() {
        let mut round = Round::new(7, &[Handling::STANDARD; 3]);
        round.apply(2000, [(0, Input::GiveUp)]);
        round.advance(Millis::MAX);
        let mut played = Match::new(vec![Entrant::person(""); 3], 1);
        played.add(&round);
        let fates = [0, 1, 2].map(|seat| fate(&played, seat, 0, round.seats()[seat].game().ending().unwrap()));
        assert_eq!(fates, ["left", "draw", "draw"]);
    }

    #[test]
    fn giving_up_is_no_draw_even_if_the_round_ends_with_it() {
        let mut round = Round::new(7, &[Handling::STANDARD; 3]);
        round.apply(500, [(0, Input::GiveUp)]);
        round.call();
        let mut played = Match::new(vec![Entrant::person(""); 3], 1);
        played.add(&round);
        assert_eq!([fate(&played, 0, 0, Ending::GaveUp), fate(&played, 1, 0, Ending::Goal)], ["left", "draw"]);
    }
}
