//! The room of a knock-out's bout. It is opened when somebody asks for it, and again if it has ended undecided.

use std::sync::Arc;

use brickfall_app::model::event::{Bracket, Event, Format};
use brickfall_live::{
    protocol::{Code, Reason},
    room::{Kind, Person},
};

use super::{Live, NotOpened};
use crate::{events::Denial, http::Problem, random};

impl Live {
    pub async fn room_of_bout(
        self: &Arc<Self>,
        event: &Event,
        bracket: &Bracket,
        number: usize,
    ) -> Result<String, Problem> {
        let bout = bracket.bout(number).filter(|bout| bout.is_due()).ok_or(Denial::NoBout)?;
        if let Some(code) = bout.room.as_deref().and_then(Code::parse) {
            match self.check_room(code).await {
                Ok(()) => return Ok(code.to_string()),
                Err(Reason::Unavailable) => return Err(NotOpened::RedisAway.into()),
                Err(_) => {}
            }
        }
        let (Some(pair), &Format::KnockOut { first_to, .. }) = (bout.pair(), &event.format) else {
            return Err(Denial::NoBout.into());
        };
        let seeds = pair.map(|seed| bracket.seeds[seed].clone());
        if seeds.iter().any(|seed| seed.player.is_none()) {
            return Err(Denial::RivalGone.into());
        }
        // The room knows each by their player until their browser comes.
        let device = || u64::from_ne_bytes(random::bytes());
        let players = seeds.map(|seed| Person { device: device(), player: seed.player, name: seed.name, rating: None });
        let new = self.open_room(Kind::Bout { players, first_to, event: event.id.clone() }, false, None).await?;
        // If both asked at once, one room stays empty and ends by itself.
        Ok(self.store.set_room(event, number, bout, new).await?)
    }
}
