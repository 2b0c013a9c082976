//! What the result screen says of a live match.

use brickfall_engine::versus::Totals;
use brickfall_live::protocol::{MemberId, Name, Outcome, Rating, RoomView, Standing};

use crate::model::{
    live::{lobby, name},
    play::versus::plate,
    text::{Text, counted, format},
};

/// With more players ready than this, they are counted and not named.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub is_won: bool,
    pub heading: String,
    /// A duel's score, or else the player's place.
    pub headline: String,
    /// The player's new rating.
    pub remark: String,
    /// What did not go as it should.
    pub caveat: String,
    /// The heading of each figure in the rows.
    pub columns: Vec<String>,
    /// The best first.
    pub rows: Vec<Row>,
    pub has_file: bool,
    /// The id of the stored replay.
    pub replay: Option<String>,
    /// Whether the player is ready for a rematch, if they would play in it.
    pub is_ready: Option<bool>,
    /// Who else is.
    pub readiness: String,
    /// The game of the next match, if the owner has chosen another.
    pub next_game: String,
    /// The rival came from the queue, which has others.
    pub is_from_queue: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub is_me: bool,
    pub name: String,
    pub rating: String,
    pub figures: Vec<String>,
}

impl Verdict {
    pub fn of(room: &RoomView, me: MemberId, text: &Text) -> Option<Self> {
        let outcome = room.outcome.as_ref()?;
        let of = |member| outcome.standings.iter().find(|standing| standing.member == member);
        let heading = match outcome.winner.and_then(of) {
            Some(winner) if winner.member == me => text.get("versus.you_win"),
            Some(winner) => text.fill("versus.wins", &[("name", &name::shown(&winner.name, text))]),
            None => text.get("versus.ended"),
        };
        let remark =
            of(me).and_then(|mine| mine.rating).map(|moved| text.fill("room.rating", &[("rating", &change(moved))]));
        let caveats = [(outcome.is_cut_short, "room.cut_short"), (outcome.is_unsaved, "room.unsaved")];
        let caveats: Vec<_> = caveats.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| text.get(key)).collect();
        let main = if outcome.game.is_race() { "room.best" } else { "versus.figure_attack" };
        let row = |standing: &Standing| Row {
            is_me: standing.member == me,
            name: name::shown(&standing.name, text),
            rating: standing.rating.map(change).unwrap_or_default(),
            figures: figures(outcome, standing),
        };
        let player = room.members.iter().find(|member| member.id == me && member.plays);
        let has_rematch = !room.is_decided();
        let is_from_queue = room.is_quick && room.event.is_none() && player.is_some();
        // Nobody else can come into a quick match's room.
        let is_deserted =
            is_from_queue && room.members.iter().filter(|member| member.plays && !member.is_away).count() < 2;
        let next_game = (room.setup.game != outcome.game).then(|| {
            text.fill("room.next_game", &[("game", &lobby::match_title(room.setup.game, room.setup.first_to, text))])
        });
        Some(Self {
            is_won: outcome.winner == Some(me),
            heading,
            headline: headline(outcome, me, text),
            remark: remark.unwrap_or_default(),
            caveat: caveats.join("\n"),
            columns: ["versus.rounds_won", main, "game.figure_pps"].map(|key| text.get(key)).into(),
            rows: outcome.standings.iter().map(row).collect(),
            has_file: outcome.has_file,
            replay: outcome.replay.clone(),
            is_ready: player.filter(|_| has_rematch && !is_deserted).map(|member| member.is_ready),
            readiness: if has_rematch { readiness(room, me, text) } else { String::new() },
            next_game: next_game.unwrap_or_default(),
            is_from_queue,
        })
    }
}

fn headline(outcome: &Outcome, me: MemberId, text: &Text) -> String {
    let mut standings: Vec<_> = outcome.standings.iter().collect();
    if standings.len() > 2 {
        // Without a winner, the first place would go to whoever joined first.
        let place = (1..).zip(standings).find(|(_, standing)| standing.member == me && outcome.winner.is_some());
        return place.map(|(place, _)| counted(text, "room.place", place)).unwrap_or_default();
    }
    standings.sort_by_key(|standing| standing.member != me);
    plate::score_of(standings.iter().map(|standing| standing.wins))
}

fn figures(outcome: &Outcome, standing: &Standing) -> Vec<String> {
    let mut totals = Totals::default();
    (totals.time, totals.bricks) = (standing.time, standing.bricks);
    (totals.exchange.sent, totals.exchange.cancelled) = (standing.sent, standing.cancelled);
    let main = match standing.best {
        _ if !outcome.game.is_race() => plate::attack_a_minute(totals),
        Some(best) => format::time(best),
        None => "–".to_owned(),
    };
    vec![standing.wins.to_string(), main, plate::bricks_a_second(totals)]
}

/// As `1662 (+162)`.
fn change((before, after): (Rating, Rating)) -> String {
    let sign = if after.value < before.value { '−' } else { '+' };
    format!("{} ({sign}{})", name::rating(after), after.value.abs_diff(before.value))
}

fn readiness(room: &RoomView, me: MemberId, text: &Text) -> String {
    let players: Vec<_> = room.members.iter().filter(|member| member.plays && !member.is_away).collect();
    let people = || players.iter().filter(|member| !matches!(member.name, Name::Bot(_)));
    let ready: Vec<_> = people().filter(|member| member.is_ready && member.id != me).collect();
    let ready_in_all = people().filter(|member| member.is_ready).count();
    match ready.len() {
        _ if players.len() < 2 => text.get("room.no_rival"),
        0 if ready_in_all == 0 => String::new(),
        0 => text.get("room.waiting"),
        1..=MOST_NAMED => {
            let names: Vec<_> = ready.iter().map(|member| name::shown(&member.name, text)).collect();
            text.fill("room.ready_named", &[("names", &names.join(&text.get("room.between_names")))])
        }
        _ => {
            let (count, all) = (ready_in_all.to_string(), people().count().to_string());
            text.fill("room.ready_counted", &[("count", &count), ("all", &all)])
        }
    }
}
