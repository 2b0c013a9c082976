//! From a view to its text.

use std::sync::Arc;

use hydration_context::SsrSharedContext;
use leptos::{prelude::*, tachys::html::InertElement};

/// A part of a page, already rendered. It stands where an `AnyView` would. That would also compile code to stream,
/// build and update each view, which a page never runs and which is several times the size of what it does.
///
/// Its text is escaped, so it cannot stand in a `<script>` or `<style>`. It takes no further attributes.
pub(super) type Markup = InertElement;

pub(super) trait IntoMarkup: RenderHtml + Sized {
    fn markup(self) -> Markup {
        Markup::new(self.to_html())
    }
}

impl<View: RenderHtml> IntoMarkup for View {}

pub(super) fn to_html(page: impl FnOnce() -> Markup) -> String {
    let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let html = owner.with(|| page().to_html());
    owner.unset_with_forced_cleanup();
    html
}
