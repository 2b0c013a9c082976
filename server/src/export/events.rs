//! The events whose standings are final, as an export keeps them.

use anyhow::Result;
use brickfall_app::{
    model::{
        event::{EventList, EventView, Phase},
        route::Route,
    },
    pages::{Body, standings::Standings},
};

use crate::{clock::Millis, events::csv, store::Store};

/// The one that ended last first. A private one keeps its address, and as on a server nothing leads there.
pub(super) struct Finished(Vec<EventView>);

impl Finished {
    pub async fn read(store: &Store, now: Millis) -> Result<Self> {
        let mut views = Vec::new();
        for stored in store.events().await?.into_iter().filter(|stored| stored.event.phase(now) == Phase::Final) {
            // Its own time and not the export's, so that its page is the same each time.
            let at = stored.event.final_at();
            views.push(store.event_view(stored.event, None, u32::MAX, at).await?);
        }
        Ok(Self(views))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_public(&self) -> bool {
        self.0.iter().any(|view| view.event.is_public)
    }

    pub fn is_private(&self, route: &Route) -> bool {
        self.view(route).is_some_and(|view| !view.event.is_public)
    }

    /// Every id of a game or a match that their pages would link to.
    pub fn replays_mut(&mut self) -> impl Iterator<Item = &mut Option<String>> {
        self.0.iter_mut().flat_map(|view| {
            let bouts = view.bracket.iter_mut().flat_map(|bracket| &mut bracket.bouts).map(|bout| &mut bout.replay);
            view.places.iter_mut().map(|place| &mut place.replay).chain(bouts)
        })
    }

    pub fn routes(&self) -> impl Iterator<Item = Route> {
        self.0.iter().map(route).chain(self.has_public().then_some(Route::Events))
    }

    /// The files for spreadsheets, by their paths.
    pub fn files(&self) -> impl Iterator<Item = (String, String)> {
        self.0.iter().map(|view| (route(view).path() + "standings.csv", csv::standings(&view.places)))
    }

    pub fn body(&self, route: &Route) -> Option<Body> {
        if *route == Route::Events {
            let events: Vec<_> = self.0.iter().map(|view| view.event.clone()).filter(|event| event.is_public).collect();
            let now = events.iter().map(|event| event.final_at()).max()?;
            return Some(Body::Events(EventList { events, now }));
        }
        Some(Body::Standings(Box::new(Standings { view: self.view(route)?.clone(), is_host: false })))
    }

    fn view(&self, route: &Route) -> Option<&EventView> {
        self.0.iter().find(|view| matches!(route, Route::Standings(id) if *id == view.event.id))
    }
}

fn route(view: &EventView) -> Route {
    Route::Standings(view.event.id.clone())
}
