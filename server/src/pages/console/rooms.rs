//! Closing rooms.

use axum::http::StatusCode;
use brickfall_app::{
    model::console::{Deed, Screen},
    pages::console::{Question, View},
};
use brickfall_live::protocol::{Code, Reason};

use super::{Done, Refusal, Visit};
use crate::{http::Problem, store::Act};

pub(super) fn list(visit: &Visit) -> Result<View, Problem> {
    let rooms = visit.site.layout.is_live.then(|| visit.app.live.public_rooms());
    rooms.map(View::Rooms).ok_or_else(|| Problem::not_found("this site has no live play"))
}

pub(super) async fn ask_to_close(visit: &Visit) -> Result<View, Refusal> {
    let code = code(visit)?;
    visit.app.live.check_room(code).await.map_err(refusal)?;
    let question = Question::new(Deed::CloseRoom, Screen::Rooms, Screen::Rooms.route(""));
    Ok(View::Question(Question { subject: code.to_string(), ..question }))
}

pub(super) async fn close(visit: &Visit) -> Result<Done, Refusal> {
    let code = code(visit)?;
    visit.app.live.close_room(code).await.map_err(refusal)?;
    Ok(Done::new(Act::new(Deed::CloseRoom).detail(code), Screen::Rooms.route("")))
}

fn code(visit: &Visit) -> Result<Code, Refusal> {
    Code::parse(visit.fields.get("code")).ok_or_else(|| refusal(Reason::NoRoom))
}

fn refusal(reason: Reason) -> Refusal {
    match reason {
        Reason::Unavailable => Refusal { status: StatusCode::SERVICE_UNAVAILABLE, ..Refusal::new("console.room_away") },
        _ => Refusal { status: StatusCode::NOT_FOUND, ..Refusal::new("closed.no_room") },
    }
}
