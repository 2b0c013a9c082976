//! A replay that is open, as the parts of the viewer share it.

use std::sync::Arc;

use brickfall_engine::{
    Millis,
    replay::{Recorder, Timeline},
};
use leptos::{html, prelude::*};

use crate::{
    browser::dom,
    env::env,
    model::{
        coach::jobs::Finding,
        play::setup::Setup,
        replay::{link, watch::Watch},
        variant::Variant,
    },
};

/// A replay that has been read and checked.
pub struct CheckedReplay {
    pub bytes: Vec<u8>,
    pub timeline: Arc<Timeline>,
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
    pub watch: RwSignal<Watch>,
    pub verdict: RwSignal<Verdict>,
    pub setup: Setup,
    /// The site has a play page for its mode.
    pub playable: bool,
    /// The element around the wall and its controls.
    pub theatre: NodeRef<html::Div>,
}

impl OpenReplay {
    pub fn new(opened: Arc<CheckedReplay>, verdict: RwSignal<Verdict>, modes: &[Variant]) -> Self {
        let (mut watch, header) = (Watch::new(Arc::clone(&opened.timeline)), opened.timeline.replay().header());
        let named = modes.iter().copied().find(|mode| mode.is_named() && mode.covers(header));
        let mode = named.unwrap_or(header.mode.into());
        let calm = dom::matches_media("(prefers-reduced-motion)");
        match opened.at {
            Some(at) => watch.seek(at),
            None => watch.set_playing(!calm),
        }
        let setup = Setup { rules: *watch.game().rules(), ..Setup::new(mode) };
        let playable = modes.contains(&mode);
        Self {
            checked: StoredValue::new(opened),
            watch: RwSignal::new(watch),
            verdict,
            setup,
            playable,
            theatre: NodeRef::new(),
        }
    }

    pub fn checked(self) -> Arc<CheckedReplay> {
        self.checked.get_value()
    }

    /// The review's findings, the worst first, once there are any.
    pub fn findings(self) -> Vec<Finding> {
        if let Verdict::Found(findings) = self.verdict.get() { findings } else { Vec::new() }
    }

    /// How far into the replay a moment lies, from 0 to 1.
    pub fn fraction(self, at: Millis) -> f64 {
        self.watch.with_untracked(|watch| watch.fraction(at))
    }

    /// The link that plays on from a moment.
    pub fn take_over_link(self, at: Millis) -> Option<String> {
        let recorder = Recorder::resume(self.checked().timeline.replay(), at).ok()?;
        (self.playable && recorder.game().ending().is_none())
            .then(|| env().home.clone() + &link::take_over(self.setup.mode, &recorder))
    }
}
