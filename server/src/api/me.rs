//! The visitor as a player: name, recovery and deletion.

use axum::{Json, extract::State, http::StatusCode, response::IntoResponse};
use brickfall_app::model::api::{Me, Recover, Recovery, Rename};

use crate::{
    clock,
    http::{Code, JsonBody, Problem, Visitor},
    players::RecoveryCode,
    state::App,
    store::{LocalPlayer, Player},
};

impl From<Player> for Me {
    fn from(player: Player) -> Self {
        Self { id: Some(player.id), name: player.name, has_recovery_code: player.has_recovery_code, deleted: false }
    }
}

/// Ask who I am
#[utoipa::path(
    get, path = "/api/v1/me", operation_id = "readMe", tag = "player",
    responses((status = OK, description = "The cookie's player", body = Me))
)]
pub(super) async fn read(State(app): State<App>, visitor: Visitor) -> Result<Json<Me>, Problem> {
    Ok(Json(match visitor.player(&app.store).await? {
        Some(player) => player.into(),
        None => Me { deleted: !visitor.is_new && app.store.was_deleted(&visitor.device()).await?, ..Me::default() },
    }))
}

/// Choose a name
///
/// It must differ from every other by more than case and look-alike letters, and hold no word that the site refuses.
/// One that a host has locked cannot be changed.
#[utoipa::path(
    patch, path = "/api/v1/me", operation_id = "rename", tag = "player",
    request_body = Rename,
    responses((status = OK, description = "The player, with the name as it will be shown", body = Me))
)]
pub(super) async fn rename(
    State(app): State<App>,
    visitor: Visitor,
    JsonBody(rename): JsonBody<Rename>,
) -> Result<Json<Me>, Problem> {
    let name = app.site.current().word_list.check(&rename.name)?;
    let player = app.store.choose_name(&visitor.device(), &name, clock::now()).await?;
    app.top_scores.mark_stale();
    Ok(Json(player.into()))
}

/// Delete all my data
///
/// The name of a banned player stays taken.
#[utoipa::path(
    delete, path = "/api/v1/me", operation_id = "deleteMe", tag = "player",
    responses((status = NO_CONTENT, description = "The name, games, replays and settings are gone"))
)]
pub(super) async fn delete(State(app): State<App>, visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    app.store.delete_player(&visitor.device(), clock::now()).await?;
    app.top_scores.mark_stale();
    Ok((StatusCode::NO_CONTENT, visitor.anew().cookie(&app.proxy)))
}

/// Start as a new player
///
/// The player stays, for their other devices and their recovery code.
#[utoipa::path(
    delete, path = "/api/v1/me/device", operation_id = "leave", tag = "player",
    responses((status = NO_CONTENT, description = "This device no longer stands for the player"))
)]
pub(super) async fn leave(State(app): State<App>, visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    app.store.remove_device(&visitor.device()).await?;
    Ok((StatusCode::NO_CONTENT, visitor.anew().cookie(&app.proxy)))
}

/// Make a recovery code
///
/// It replaces any earlier code. Only its hash is stored, so it cannot be shown again.
#[utoipa::path(
    post, path = "/api/v1/me/recovery-code", operation_id = "makeRecoveryCode", tag = "player",
    responses((status = OK, description = "The new code", body = Recovery))
)]
pub(super) async fn new_recovery_code(State(app): State<App>, visitor: Visitor) -> Result<Json<Recovery>, Problem> {
    let code = RecoveryCode::random();
    app.store.set_recovery_code(&visitor.device(), &code, clock::now()).await?;
    Ok(Json(Recovery { code: code.reveal() }))
}

/// Recover a player on this device
///
/// What was played on this device is merged into the code's player, unless `merge` is false. The code stays valid.
#[utoipa::path(
    post, path = "/api/v1/me/recover", operation_id = "recover", tag = "player",
    request_body = Recover,
    responses((status = OK, description = "The recovered player", body = Me))
)]
pub(super) async fn recover(
    State(app): State<App>,
    visitor: Visitor,
    JsonBody(recovery): JsonBody<Recover>,
) -> Result<Json<Me>, Problem> {
    let code = RecoveryCode::parse(&recovery.code).ok_or_else(|| {
        Problem::invalid(Code::RecoveryMalformed, "a recovery code is six groups of four letters and digits")
    })?;
    let fate = if recovery.merge == Some(false) { LocalPlayer::Keep } else { LocalPlayer::Merge };
    let player = app.store.recover(&visitor.device(), &code, fate, clock::now()).await?;
    app.top_scores.mark_stale();
    Ok(Json(player.into()))
}
