//! A replay that is open, as the parts of the viewer share it.

use std::sync::Arc;

use brickfall_engine::{
    Millis,
    replay::{Recorder, Timeline},
    versus::Match,
};
use leptos::{html, prelude::*};

use crate::{
    browser::{dom, reactive::set_if_changed},
    env::env,
    model::{
        coach::jobs::Finding,
        play::{
            setup::Setup,
            versus::{choices::MOST_BOTS, is_playable},
        },
        replay::{
            recording::{Focus, Recording},
            watch::Watch,
        },
        replay_link,
        variant::Variant,
    },
};

/// A game or a match that has been read and checked.
pub struct CheckedReplay {
    pub recording: Recording,
    /// What it shows first.
    pub focus: Focus,
    /// Where it starts, paused, if its link names a moment.
    pub at: Option<Millis>,
    /// It is the page's own, so the page's address is its link.
    pub is_stored: bool,
    pub player: Option<String>,
}

/// Where the coach is with a replay.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Thinking,
    Failed,
    Found(Vec<Finding>),
}

#[derive(Clone, Copy)]
pub struct OpenReplay {
    checked: StoredValue<Arc<CheckedReplay>>,
    focus: RwSignal<Focus>,
    pub watch: RwSignal<Watch>,
    /// On the followed seat.
    pub verdict: RwSignal<Verdict>,
    /// A match's rounds need not all have the same rules.
    pub setup: RwSignal<Setup>,
    /// The site has a play page for its mode.
    pub playable: bool,
    /// The element around the walls and their controls.
    pub theatre: NodeRef<html::Div>,
}

impl OpenReplay {
    pub fn new(opened: Arc<CheckedReplay>, verdict: RwSignal<Verdict>, modes: &[Variant]) -> Self {
        let focus = opened.focus;
        let mut watch = Watch::new(opened.recording.timelines(focus.round));
        watch.follow(focus.seat);
        let header = watch.timeline().replay().header();
        let named = modes.iter().copied().find(|mode| mode.is_named() && mode.covers(header));
        let mode = named.unwrap_or(header.mode.into());
        let calm = dom::matches_media("(prefers-reduced-motion)");
        match opened.at {
            Some(at) => watch.seek(at),
            None => watch.set_playing(!calm),
        }
        Self {
            setup: RwSignal::new(Setup { rules: *watch.game().rules(), ..Setup::new(mode) }),
            playable: modes.contains(&mode),
            checked: StoredValue::new(opened),
            focus: RwSignal::new(focus),
            watch: RwSignal::new(watch),
            verdict,
            theatre: NodeRef::new(),
        }
    }

    pub fn checked(self) -> Arc<CheckedReplay> {
        self.checked.get_value()
    }

    /// What `read` makes of the match, if it is one.
    pub fn with_match<T>(self, read: impl FnOnce(&Match) -> T) -> Option<T> {
        self.checked().recording.as_match().map(read)
    }

    pub fn focus(self) -> Focus {
        self.focus.get()
    }

    /// Follows a seat from the present moment on.
    pub fn follow(self, seat: usize) {
        self.watch.update(|watch| watch.follow(seat));
        self.refocus(Focus { seat, ..self.focus.get_untracked() });
    }

    /// Goes to the beginning of a round.
    pub fn show_round(self, round: usize) {
        self.watch.update(|watch| watch.load(self.checked().recording.timelines(round)));
        let rules = self.watch.with_untracked(|watch| *watch.game().rules());
        set_if_changed(self.setup, Setup { rules, ..self.setup.get_untracked() });
        self.refocus(Focus { round, ..self.focus.get_untracked() });
    }

    fn refocus(self, focus: Focus) {
        if focus != self.focus.get_untracked() {
            self.verdict.set(Verdict::Thinking);
            self.focus.set(focus);
        }
    }

    /// The followed seat's game. It changes with the focus, and not with every frame.
    pub fn timeline(self) -> Arc<Timeline> {
        self.focus.track();
        self.watch.with_untracked(|watch| Arc::clone(watch.timeline()))
    }

    /// The round's first and last moment, likewise.
    pub fn span(self) -> (Millis, Millis) {
        self.focus.track();
        self.watch.with_untracked(Watch::span)
    }

    /// The review's findings, the worst first, once there are any.
    pub fn findings(self) -> Vec<Finding> {
        if let Verdict::Found(findings) = self.verdict.get() { findings } else { Vec::new() }
    }

    /// How far into the round a moment lies, from 0 to 1.
    pub fn fraction(self, at: Millis) -> f64 {
        self.watch.with_untracked(|watch| watch.fraction(at))
    }

    /// The key of the reason why a match cannot be taken over, if there is one.
    pub fn why_no_take_over(self) -> Option<&'static str> {
        let recording = &self.checked().recording;
        if recording.as_match()?.entrants().len() > 1 + MOST_BOTS {
            return Some("viewer.too_many_to_take_over");
        }
        if !is_playable(&self.timeline().replay().header().options) {
            return Some("viewer.other_rules_to_take_over");
        }
        (!replay_link::can_carry(&recording.bytes)).then_some("viewer.too_long_to_take_over")
    }

    /// The link that plays on from a moment, in the followed seat.
    pub fn take_over_link(self, at: Millis) -> Option<String> {
        let recorder = Recorder::resume(self.timeline().replay(), at).ok()?;
        let recording = &self.checked().recording;
        let path = if recording.as_match().is_some() {
            self.why_no_take_over().is_none().then(|| {
                let focus = self.focus();
                replay_link::take_over_match(&recording.bytes, focus.round, focus.seat, at)
            })
        } else {
            self.playable.then(|| replay_link::take_over(self.setup.get().mode, &recorder))
        };
        Some(env().home.clone() + &path.filter(|_| recorder.game().ending().is_none())?)
    }

    /// Goes to another page, from which Back returns to this moment.
    pub fn leave_for(self, link: &str) {
        let mut place = vec![(replay_link::AT, self.watch.with_untracked(Watch::now).to_string())];
        if self.checked().recording.as_match().is_some() {
            let Focus { round, seat } = self.focus.get_untracked();
            place.extend([(replay_link::ROUND, (round + 1).to_string()), (replay_link::SEAT, (seat + 1).to_string())]);
        }
        dom::amend_fragment(&place);
        _ = window().location().assign(link);
    }
}
