//! A match's way from Ready, through its rounds, to its rating.

use brickfall_engine::bot::Answer;

use super::{
    BoutId, Effect, Finished, PAIR, Room, Saved, Thought,
    members::{Attendee, Presence},
    seat_in_play,
    series::Series,
};
use crate::{
    protocol::{Lineup, MemberId, Outcome, Phase, Reason, Seat, TICK, Time},
    referee::Referee,
};

/// From a round's announcement to its countdown, so that a slow line sees all of that.
const LEAD: Time = 700;
/// How long the end of a round stays in sight.
const BREAK: Time = 3000;
/// If a rival has been silent this long too, the fault is likely on the server's side.
const ALSO_SILENT: Time = 10_000;

impl Room {
    /// Who would play a round that began now. A short absence does not cost a place in a match under way.
    fn contenders(&self) -> impl Iterator<Item = &Attendee> {
        let has_played = |id| self.is_in_match() && self.series.as_ref().is_some_and(|series| series.has_played(id));
        self.members.players().filter(move |member| member.presence != Presence::Away || has_played(member.id))
    }

    fn has_contest(&self) -> bool {
        self.contenders().count() >= 2 && self.contenders().any(|member| !member.is_bot())
    }

    pub(super) fn can_start(&self) -> bool {
        let is_decided = self.event.is_some() && self.outcome.as_ref().is_some_and(Outcome::decides);
        !is_decided && !self.is_in_match() && !self.is_saving && !self.is_stopping && self.has_contest()
    }

    pub(super) fn start_if_all_are_ready(&mut self) {
        if self.can_start() && self.contenders().all(|member| member.is_ready || member.is_bot()) {
            self.begin_match();
        }
    }

    pub(super) fn begin_match(&mut self) {
        (self.series, self.outcome) = (Some(Series::new(self.setup)), None);
        self.members.iter_mut().for_each(|member| (member.is_ready, member.has_file) = (false, false));
        self.begin_round();
    }

    pub(super) fn begin_round(&mut self) {
        if !self.has_contest() {
            return self.finish_match();
        }
        let seats: Vec<_> = self.contenders().map(|one| Seat { member: one.id, name: one.name.clone() }).collect();
        let round = self.referee.as_ref().map_or(0, |last| last.lineup().round) + 1;
        let (seed, zero) = ((self.dice)() >> 11, self.now + LEAD);
        self.referee = Some(Referee::new(Lineup { round, game: self.setup.game, seed, zero, seats: seats.clone() }));
        (self.phase, self.tick_at) = (Phase::Round, self.now + TICK);
        self.series.iter_mut().for_each(|series| series.rounds += 1);
        seats.iter().for_each(|seat| self.pass_on_preferences(seat.member));
        self.show_now();
        self.send_news();
        self.send_round(self.members.sockets());
    }

    pub(super) fn tick(&mut self) {
        // Keep to the schedule, so that a late tick does not delay the later ones.
        self.tick_at += ((self.now - self.tick_at) / TICK + 1) * TICK;
        let Some(referee) = &mut self.referee else { return };
        let (faults, round) = (referee.advance(self.now, &mut self.dice), referee.lineup().round);
        let faults: Vec<_> = faults.iter().map(|&(seat, why)| (referee.lineup().seats[seat].member, why)).collect();
        let think = |(seat, question)| Effect::Think(Thought { round, seat }, Box::new(question));
        self.effects.extend(referee.questions().map(think));
        for (id, reason) in faults {
            if let Some(socket) = self.members.get(id).and_then(Attendee::socket) {
                self.close(socket, reason);
            }
        }
        self.send_news();
        self.count_round();
    }

    pub(super) fn hear(&mut self, thought: Thought, answer: Option<Answer>) {
        if let Some(referee) = self.referee.as_mut().filter(|referee| referee.lineup().round == thought.round) {
            referee.hear(thought.seat, answer);
        }
    }

    fn count_round(&mut self) {
        let (Some(referee), Some(series)) = (&self.referee, &mut self.series) else { return };
        let Some(verdict) = referee.verdict() else { return };
        series.count(referee.lineup(), &verdict);
        if series.is_over() || !self.has_contest() {
            self.finish_match();
        } else {
            self.phase = Phase::Break { until: self.now + BREAK };
            self.show_now();
        }
    }

    /// Lets a round under way end by itself.
    pub(super) fn stop_after_round(&mut self) {
        if self.is_in_match() {
            self.series.iter_mut().for_each(|series| series.is_stopped = true);
        }
        if matches!(self.phase, Phase::Break { .. }) {
            self.finish_match();
        }
    }

    pub(super) fn stop_match(&mut self) {
        if let Some(referee) = self.referee.as_mut().filter(|_| self.phase == Phase::Round) {
            referee.stop(self.now);
        }
        self.stop_after_round();
    }

    pub(super) fn leave_match(&mut self, id: MemberId, reason: Reason) {
        if self.is_in_rated_match() && PAIR.contains(&id) {
            let is_silent = |&id: &MemberId| self.members.get(id).is_none_or(|one| self.now >= one.heard + ALSO_SILENT);
            if reason == Reason::Silent && PAIR.iter().all(is_silent) {
                return self.stop_match();
            }
            // Once a match is stopped, leaving it loses only the round.
            self.series.iter_mut().filter(|series| !series.is_stopped).for_each(|series| series.leaver = Some(id));
            self.stop_after_round();
        }
        if let Some((referee, seat)) = seat_in_play(&mut self.referee, self.phase, id) {
            referee.give_up(seat, self.now, &mut self.dice);
        }
    }

    fn finish_match(&mut self) {
        self.phase = Phase::Lobby;
        let Some(series) = &self.series else { return };
        let mut outcome = series.outcome();
        if let Some(winner) = outcome.winner.and_then(|id| self.members.get_mut(id)) {
            winner.tally += 1;
        }
        let counts = (self.is_rated || self.event.is_some()) && (series.is_complete() || series.leaver.is_some());
        // With both lines down, it was the server that played the match to its end.
        outcome.is_unsaved =
            counts && series.leaver.is_none() && self.referee.as_ref().is_some_and(Referee::is_unattended);
        if let Some(players) = self.pair.clone().filter(|_| counts && !outcome.is_unsaved) {
            self.effects.push(Effect::Save(Box::new(Finished {
                players,
                winner: PAIR.iter().position(|&id| Some(id) == outcome.winner),
                wins: PAIR.map(|id| series.wins(id)),
                was_left: outcome.is_cut_short,
                file: series.file(false),
                bout: self.event.clone().map(|event| BoutId { event, room: self.code }),
            })));
            self.is_saving = true;
        }
        self.outcome = Some(outcome);
        self.show_now();
    }

    pub(super) fn take_saved(&mut self, saved: Option<Saved>) {
        self.is_saving = false;
        let Some(outcome) = &mut self.outcome else { return };
        outcome.is_unsaved = saved.is_none();
        if let Some(saved) = saved {
            (outcome.replay, self.is_rated) = (Some(saved.replay), saved.may_rate_again);
            for (id, change) in PAIR.into_iter().zip(saved.ratings.into_iter().flatten()) {
                outcome.standings.iter_mut().filter(|own| own.member == id).for_each(|own| own.rating = Some(change));
                if let Some(person) = self.members.get_mut(id).and_then(|member| member.person.as_mut()) {
                    person.rating = Some(change.1);
                }
            }
        }
        self.show_now();
    }
}
