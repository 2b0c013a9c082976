//! Short ways to the parts of the DOM that stand outside any island.

use js_sys::{Function, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Element, Event, EventTarget, HtmlElement, UrlSearchParams};

/// Runs `start` once the island that is being built is in the DOM. On the server it does nothing.
pub fn after_hydration(start: impl FnOnce() + 'static) {
    if cfg!(feature = "hydrate") {
        soon(start);
    }
}

/// Runs `task` after the DOM writes that are waiting, in the same turn of the event loop.
pub fn soon(task: impl FnOnce() + 'static) {
    spawn(async move { task() });
}

/// Boxed, so that the wasm holds one copy of the executor's code and not one for each task.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as std::pin::Pin<Box<dyn Future<Output = ()>>>);
}

/// Listens for as long as the page lives, as islands do. `E` must be the event's own type.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    add_listener(target, name, false, Box::new(move |event| handler(event.unchecked_into())));
}

/// As [`listen`], but ahead of the listeners below `target`.
pub fn capture<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    add_listener(target, name, true, Box::new(move |event| handler(event.unchecked_into())));
}

fn add_listener(target: &EventTarget, name: &str, capture: bool, handler: Box<dyn Fn(Event)>) {
    _ = target.add_event_listener_with_callback_and_bool(name, &function(handler), capture);
}

pub fn function(handler: Box<dyn Fn(Event)>) -> Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

/// Listens for one of the page's own events, which cross from one wasm entry to the other.
pub fn on(name: &str, handler: impl Fn(String) + 'static) {
    listen(&document(), name, move |event: CustomEvent| handler(event.detail().as_string().unwrap_or_default()));
}

pub fn dispatch(name: &str, detail: &str) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        _ = document().dispatch_event(&event);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(list) = document().query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.item(index)).map(JsCast::unchecked_into).collect()
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn set_text(selector: &str, text: &str) {
    if let Some(element) = find(selector) {
        element.set_text_content(Some(text));
    }
}

pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    _ = element.style().set_property(property, value);
}

/// Gives a form field of any kind its value.
pub fn set_value(field: &Element, value: &str) {
    _ = Reflect::set(field, &"value".into(), &value.into());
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

/// A parameter of the page's query.
pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// A parameter of the page's fragment, which no server sees.
pub fn fragment(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(window().location().hash().ok()?.get(1..)?).ok()?.get(name)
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
