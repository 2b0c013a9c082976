//! Calls to the site's API.

use std::cell::OnceCell;

use js_sys::Promise;
use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::dom;
use crate::{
    env::env,
    model::failure::{self, Failure},
};

/// Milliseconds until a request counts as unanswered. A body adds to that, for slow uplinks.
const PATIENCE: u32 = 6000;
const BYTES_A_MILLISECOND: u32 = 10;
/// Browsers let requests up to about this size outlive their page.
const KEEPALIVE_BYTES: u32 = 16 * 1024;
const NO_CONTENT: u16 = 204;

thread_local! {
    static FIRST_WRITE: OnceCell<Promise> = const { OnceCell::new() };
}

/// `path` is below `api/v1/`.
pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    read(&request("GET", path, None).await?.1)
}

pub async fn send<T: DeserializeOwned>(method: &str, path: &str, body: &impl Serialize) -> Result<T, Failure> {
    read(&request(method, path, serde_json::to_string(body).ok()).await?.1)
}

pub async fn delete(path: &str) -> Result<(), Failure> {
    let (status, _) = request("DELETE", path, None).await?;
    if status == NO_CONTENT { Ok(()) } else { Err(Failure::Later) }
}

/// A file of the site, by its path below the root.
pub async fn bytes(path: &str) -> Option<Vec<u8>> {
    let response: Response =
        dom::settle(window().fetch_with_str(&[&env().root, path].concat())).await?.unchecked_into();
    dom::bytes(response.array_buffer().ok().filter(|_| response.ok())?).await
}

/// A body that is not what the API sends may be a captive portal's, so the request is worth another try.
fn read<T: DeserializeOwned>(body: &str) -> Result<T, Failure> {
    serde_json::from_str(body).map_err(|_| Failure::Later)
}

/// The status and body of a success.
async fn request(method: &str, path: &str, json: Option<String>) -> Result<(u16, String), Failure> {
    let (status, body) = fetch(method, path, json).await.ok_or(Failure::Later)?;
    failure::judge(status, || read(&body).ok())?;
    Ok((status, body))
}

/// The status and body of the response, if there was one in time.
async fn fetch(method: &str, path: &str, json: Option<String>) -> Option<(u16, String)> {
    let init = RequestInit::new();
    init.set_method(method);
    let size = json.as_ref().map_or(0, |json| json.len() as u32);
    if let Some(json) = &json {
        let headers = Headers::new().ok()?;
        headers.set("Content-Type", "application/json").ok()?;
        init.set_headers(&headers);
        init.set_body(&json.into());
        js_sys::Reflect::set(&init, &"keepalive".into(), &(size < KEEPALIVE_BYTES).into()).ok()?;
        // A first write brings the player's cookie. Two at once would make two players.
        if let Some(first) = FIRST_WRITE.with(|first| first.get().cloned()) {
            dom::settle(first).await;
        }
    }
    init.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE + size / BYTES_A_MILLISECOND)));
    let sent = window().fetch_with_str_and_init(&[&env().root, "api/v1/", path].concat(), &init);
    if json.is_some() {
        FIRST_WRITE.with(|first| _ = first.set(sent.clone()));
    }
    let response: Response = dom::settle(sent).await?.unchecked_into();
    Some((response.status(), dom::settle(response.text().ok()?).await?.as_string()?))
}
