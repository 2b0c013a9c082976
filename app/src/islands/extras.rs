//! What loads on demand.

use leptos::prelude::*;

use crate::{browser::dom, settings};

/// Wakes the settings dialog around it, and shows the small wall for trying out handling.
#[island]
pub fn SettingsPreview() -> impl IntoView {
    dom::after_hydration(settings::attach);
    dom::after_hydration(crate::scores::account::attach);
    view! { <settings::Preview /> }
}
