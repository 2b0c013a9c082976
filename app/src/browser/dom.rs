//! Short ways to the page's root, its address, and what `web-sys` makes long.

use js_sys::{Function, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Element, Event, EventTarget, HtmlElement, UrlSearchParams};

pub fn dispatch(target: &EventTarget, name: &str, detail: &str) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        _ = target.dispatch_event(&event);
    }
}

/// Whether an event happened in an element of some kind, such as a text field.
pub fn is_within(event: &Event, kind: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(kind), Ok(Some(_))))
}

/// Whether a dialog or a menu is open over the page.
pub fn is_covered() -> bool {
    matches!(document().query_selector("dialog[open],:popover-open"), Ok(Some(_)))
}

pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    _ = element.style().set_property(property, value);
}

/// Scrolls as little as it takes to show an element.
pub fn reveal(element: &Element) {
    call_if_present(element, &["scrollIntoView"], &js_sys::JSON::parse(r#"{"block":"nearest"}"#).unwrap_or_default());
}

/// Plays an element's CSS animation from its start, by switching between two names for it.
pub fn replay_animation(element: &Element) {
    let next = if element.get_attribute("data-run").as_deref() == Some("a") { "b" } else { "a" };
    _ = element.set_attribute("data-run", next);
}

/// A `data-` attribute of `<html>`.
pub fn page_data(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(&["data-", name].concat())
}

pub fn set_page_data(name: &str, value: Option<&str>) {
    if let Some(html) = document().document_element().filter(|_| page_data(name).as_deref() != value) {
        let name = ["data-", name].concat();
        _ = value.map_or_else(|| html.remove_attribute(&name), |value| html.set_attribute(&name, value));
    }
}

pub fn set_page_style(property: &str, value: &str) {
    if let Some(html) = document().document_element() {
        set_style(html.unchecked_ref(), property, value);
    }
}

/// The whole URL that a relative link on this page leads to.
pub fn absolute(link: &str) -> String {
    let url = web_sys::Url::new_with_base(link, &window().location().href().unwrap_or_default());
    url.map(|url| url.href()).unwrap_or_default()
}

/// A parameter of the page's query.
pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// A parameter of the page's fragment, which no server sees.
pub fn fragment(name: &str) -> Option<String> {
    parameters()?.get(name)
}

/// Sets some of them and keeps the others, with no step for Back.
pub fn amend_fragment(values: &[(&str, String)]) {
    let Some(parameters) = parameters() else { return };
    values.iter().for_each(|(name, value)| parameters.set(name, value));
    replace_address(&format!("#{}", String::from(parameters.to_string())));
}

fn parameters() -> Option<UrlSearchParams> {
    UrlSearchParams::new_with_str(window().location().hash().ok()?.trim_start_matches('#')).ok()
}

/// Changes the page's address to a relative `link`, with no step for Back.
pub fn replace_address(link: &str) {
    _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(link)));
    // `page.js` keeps the links to other languages in step with it.
    dispatch(&window(), "brickfall:address", "");
}

/// Calls a method that some browsers lack, or offer only over HTTPS. There it gives nothing.
pub fn call_if_present(object: &JsValue, path: &[&str], argument: &JsValue) -> Option<JsValue> {
    let (method, owners) = path.split_last()?;
    let owner = owners.iter().try_fold(object.clone(), |owner, name| Reflect::get(&owner, &(*name).into()).ok())?;
    Reflect::get(&owner, &(*method).into()).ok()?.dyn_into::<Function>().ok()?.call1(&owner, argument).ok()
}

/// Waits for a promise, or takes a plain value as it is. A rejection gives nothing.
pub async fn settle(value: impl Into<JsValue>) -> Option<JsValue> {
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&value.into())).await.ok()
}

/// Waits for the promise of an `ArrayBuffer`.
pub async fn bytes(buffer: js_sys::Promise) -> Option<Vec<u8>> {
    Some(js_sys::Uint8Array::new(&settle(buffer).await?).to_vec())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}
