//! Running a knock-out.

use brickfall_app::{
    model::{
        console::{Deed, Screen},
        event::Seed,
    },
    pages::console::{Question, View},
};

use super::{Done, Refusal, Visit, events};
use crate::{events::Denial, http::Problem, store::Act};

pub(super) async fn draw(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    visit.app.store.draw(id, visit.now).await?;
    Ok(events::done(Act::new(Deed::Draw), id))
}

pub(super) async fn ask_to_settle(visit: &Visit, id: &str) -> Result<View, Problem> {
    let Ok((_, seed)) = chosen(visit, id).await else { return events::show(visit, id).await };
    let question = Question::new(Deed::Settle, Screen::Events, Screen::Event.route(id));
    Ok(View::Question(Question { subject: seed.name.unwrap_or_else(|| "–".to_owned()), ..question }))
}

pub(super) async fn settle(visit: &Visit, id: &str) -> Result<Done, Refusal> {
    let (number, (index, seed)) = (visit.fields.get("bout").parse().or(Err(Denial::NoBout))?, chosen(visit, id).await?);
    for room in visit.app.store.settle(id, number, index, visit.now).await? {
        // One that stays open decides nothing any more.
        visit.app.live.close_room(room).await.ok();
    }
    Ok(events::done(Act { player: seed.player, ..Act::new(Deed::Settle) }, id))
}

/// Who is to go on. They are named by their seed, as they may have been deleted.
async fn chosen(visit: &Visit, id: &str) -> Result<(usize, Seed), Problem> {
    let bracket = visit.app.store.bracket(&events::find(visit, id).await?.event).await?.unwrap_or_default();
    let seed = visit.fields.get("seed").parse().ok().and_then(|index| bracket.seeds.into_iter().enumerate().nth(index));
    Ok(seed.ok_or(Denial::NoBout)?)
}
