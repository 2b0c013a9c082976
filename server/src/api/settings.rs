//! The visitor's settings.

use axum::{Json, extract::State};
use brickfall_app::model::settings::{self, Patch, Settings, fields};

use crate::{
    clock,
    http::{Code, JsonBody, Problem, Visitor},
    state::App,
};

/// Read the settings
#[utoipa::path(
    get, path = "/api/v1/settings", operation_id = "readSettings", tag = "player",
    responses((status = OK, description = "A `version`, and each field that is not at its default", body = Object))
)]
pub(super) async fn read(State(app): State<App>, visitor: Visitor) -> Result<Json<Settings>, Problem> {
    Ok(Json(visitor.player(&app.store).await?.map(|player| player.settings()).unwrap_or_default()))
}

/// Change some settings
///
/// The given fields replace the stored ones, and `null` returns one to its default. Unknown fields
/// are kept as they are.
#[utoipa::path(
    patch, path = "/api/v1/settings", operation_id = "changeSettings", tag = "player",
    request_body(content = Object, example = json!({"theme": "bubble", "grid": null})),
    responses((status = OK, description = "All the settings after the change", body = Object))
)]
pub(super) async fn change(
    State(app): State<App>,
    visitor: Visitor,
    JsonBody(patch): JsonBody<Patch>,
) -> Result<Json<Settings>, Problem> {
    settings::check(&patch).map_err(|error| Problem::invalid(Code::SettingInvalid, error))?;
    check_theme(&patch, &app.site.current().layout.themes)?;
    Ok(Json(app.store.change_settings(&visitor.device(), &patch, clock::now()).await?))
}

fn check_theme(patch: &Patch, themes: &[String]) -> Result<(), Problem> {
    match patch.get(fields::THEME.name).and_then(|theme| theme.as_str()) {
        Some(theme) if !themes.iter().any(|known| known == theme) => Err(Problem::invalid(
            Code::SettingInvalid,
            format!("the setting \"theme\" must be one of {}", themes.join(", ")),
        )),
        _ => Ok(()),
    }
}
