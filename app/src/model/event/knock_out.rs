//! What a knock-out's pages say of its bracket.

use super::{Bout, Bracket, EventView, Phase, words::Step};
use crate::model::text::Text;

/// A round of so many bouts is too tall for one column of a projector.
const LARGE_ROUND: usize = 8;

/// Where the visitor stands, and whether they have a match to go to.
pub fn own_state(view: &EventView, now: i64, text: &Text) -> (String, bool) {
    let is_over = view.event.phase(now) > Phase::Running;
    let own = view.own.as_ref().zip(view.bracket.as_ref());
    own.and_then(|(own, bracket)| state_in(bracket, &own.player, is_over, text)).unwrap_or_else(|| {
        match view.step(now) {
            Step::Wait(key) => (text.get(key), false),
            Step::Enter | Step::Play => Default::default(),
        }
    })
}

fn state_in(bracket: &Bracket, player: &str, is_over: bool, text: &Text) -> Option<(String, bool)> {
    let seed = bracket.seed_of(player)?;
    let (number, bout) = bracket.latest(seed)?;
    let rival = bout.sides.into_iter().flatten().find(|&side| side != seed).map(|side| name(bracket, side, text));
    let key = match (&rival, bout.winner) {
        _ if bracket.champion() == Some(seed) => "bracket.champion",
        (_, Some(_)) => "bracket.out",
        _ if is_over => "problem.event-over",
        (None, None) => "bracket.waits",
        (Some(_), None) => "bracket.meets",
    };
    let values = [("round", &*round_title(number, text)), ("name", rival.as_deref().unwrap_or_default())];
    Some((text.fill(key, &values), bout.is_due() && !is_over))
}

pub fn name(bracket: &Bracket, seed: usize, text: &Text) -> String {
    bracket.seeds[seed].name.clone().unwrap_or_else(|| text.get("bracket.gone"))
}

/// Of the round that bout `number` is in.
pub fn round_title(number: usize, text: &Text) -> String {
    match number.ilog2() {
        depth @ 0..=2 => text.get(["bracket.final", "bracket.semi_final", "bracket.quarter_final"][depth as usize]),
        depth => text.fill("bracket.round_of", &[("count", &(2u32 << depth).to_string())]),
    }
}

/// Of a group of bouts that are shown together.
pub fn group_title(bouts: &[(usize, &Bout)], text: &Text) -> String {
    let Some(&(first, _)) = bouts.first() else { return String::new() };
    let is_one_round = bouts.iter().all(|(number, _)| number.ilog2() == first.ilog2());
    if is_one_round { round_title(first, text) } else { text.get("bracket.due") }
}

/// The rounds that fit a projector: a large one stands alone and without its byes, and only until it is over. While
/// later bouts can be played too, it gives way to a list of all that are due.
pub fn rounds_that_fit(bracket: &Bracket, is_final: bool) -> Vec<Vec<(usize, &Bout)>> {
    let mut rounds = bracket.rounds();
    let is_over = |round: &[(usize, &Bout)]| round.iter().all(|(_, bout)| bout.winner.is_some());
    rounds.retain(|round| round.len() < LARGE_ROUND || !is_over(round));
    if rounds.first().is_some_and(|first| first.len() >= LARGE_ROUND) {
        let is_ahead = !is_final && rounds[1..].iter().flatten().any(|(_, bout)| bout.is_due());
        let mut shown = if is_ahead { rounds.concat() } else { rounds.swap_remove(0) };
        shown.retain(|(_, bout)| if is_ahead { bout.is_due() } else { !bout.is_bye() });
        return vec![shown];
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::{super::bracket::tests::bracket, *};
    use crate::model::text::english;

    #[test]
    fn a_player_is_called_only_to_a_match_that_is_due() {
        let five = bracket(5, &[(5, 1), (3, 0)]);
        let state = |player, is_over| state_in(&five, player, is_over, &english()).unwrap();
        assert_eq!(state("p0", false), ("Semi-final: you play P4.".to_owned(), true));
        assert_eq!(state("p0", true), (english().get("problem.event-over"), false));
        assert_eq!(state("p1", false), ("Final: your rival is still to be decided.".to_owned(), false));
        assert_eq!(state("p3", false), ("Quarter-final: P4 goes on. Thank you for playing!".to_owned(), false));
    }

    #[test]
    fn a_projector_shows_a_large_round_alone_until_it_is_over() {
        let sizes = |bracket: Bracket| rounds_that_fit(&bracket, false).iter().map(Vec::len).collect::<Vec<_>>();
        assert_eq!([5, 15, 64].map(|players| sizes(bracket(players, &[]))), [vec![4, 2, 1], vec![7], vec![32]]);
        assert_eq!(sizes(bracket(9, &[(9, 0)])), [4, 2, 1]);
    }

    #[test]
    fn a_projector_shows_every_match_that_is_due() {
        let class = bracket(33, &[]);
        let [shown] = &rounds_that_fit(&class, false)[..] else { panic!("one group") };
        assert_eq!((shown.len(), group_title(shown, &english()).as_str()), (16, "Matches to play now"));
        assert_eq!(group_title(&rounds_that_fit(&class, true)[0], &english()), "Round of 64");
    }
}
