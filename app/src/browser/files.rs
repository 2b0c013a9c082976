//! Handing the player a file, or text on the clipboard.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, Url};

use super::dom;

pub fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let blob = Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(bytes))).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Url::revoke_object_url(&url).ok()
}

/// Asks at once, while the click counts, and tells later whether it worked. Plain HTTP has no clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let asked = dom::call_if_present(&window().navigator(), &["clipboard", "writeText"], &text.into());
    async { asked.is_some() && dom::settle(asked).await.is_some() }
}
