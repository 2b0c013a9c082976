//! What the OpenAPI document says beyond the routes' own text.

use brickfall_app::model::api::Problem;
use utoipa::{
    OpenApi,
    openapi::{
        self, Content, Ref, ResponseBuilder,
        security::{ApiKey, ApiKeyValue, SecurityScheme},
    },
};

use crate::http::{COOKIE, PROBLEM_JSON};

#[derive(OpenApi)]
#[openapi(
    info(title = "Brickfall", version = "1", description = "Tickets, replay-verified scores, settings and players."),
    // Relative to the document, so that it holds under any sub-path.
    servers((url = "../..")),
    security((), ("player" = [])),
    components(schemas(Problem))
)]
struct Frame;

/// Adds what all routes share: the cookie, and the form of a refusal.
pub(super) fn complete(routes: openapi::OpenApi) -> openapi::OpenApi {
    let mut spec = Frame::openapi().merge_from(routes);
    let cookie = ApiKeyValue::with_description(COOKIE, "Set by the first write. It stands for an anonymous player.");
    spec.components
        .get_or_insert_default()
        .add_security_scheme("player", SecurityScheme::ApiKey(ApiKey::Cookie(cookie)));

    let problems = [
        ("4XX", "Refused, and nothing has changed. Only 408 and 429 are worth sending again."),
        ("503", "The server is busy or its database is away. Send it again after `Retry-After`."),
    ];
    for path in spec.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.patch, &mut path.delete].into_iter().flatten() {
            for (status, description) in problems {
                let content = Content::new(Some(Ref::from_schema_name("Problem")));
                let response = ResponseBuilder::new().description(description).content(PROBLEM_JSON, content);
                operation.responses.responses.insert(status.to_owned(), response.into());
            }
        }
    }
    spec
}
