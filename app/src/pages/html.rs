//! From a view to its text.

use std::sync::Arc;

use hydration_context::SsrSharedContext;
use leptos::prelude::*;

pub(super) fn to_html(view: impl FnOnce() -> AnyView) -> String {
    let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let html = owner.with(|| view().to_html());
    owner.unset_with_forced_cleanup();
    html
}
