//! The page's [`Env`], wherever a component runs.

use std::sync::Arc;

use crate::model::{env::Env, route::Route};

/// The page being rendered, which provides its `Env` as a context.
#[cfg(not(feature = "hydrate"))]
pub fn env() -> Arc<Env> {
    leptos::context::use_context().unwrap_or_default()
}

/// The page that the wasm runs in, which carries its `Env` as JSON.
#[cfg(feature = "hydrate")]
pub fn env() -> Arc<Env> {
    thread_local! {
        static ENV: Arc<Env> = {
            let element = leptos::prelude::document().get_element_by_id(crate::model::env::ENV_ELEMENT);
            let json = element.and_then(|element| element.text_content()).unwrap_or_default();
            Arc::new(serde_json::from_str(&json).unwrap_or_default())
        };
    }
    ENV.with(Arc::clone)
}

/// The page's string for `key`.
pub fn t(key: &str) -> String {
    env().text.get(key)
}

/// The page's string for `key`, with each `{name}` replaced by its value.
pub fn fill(key: &str, values: &[(&str, &str)]) -> String {
    env().text.fill(key, values)
}

/// The relative link from the page to `route`, in the same language.
pub fn link(route: &Route) -> String {
    env().home.clone() + &route.path()
}
