//! Moving and resizing the touch buttons, on a sheet that lies over the whole window.

use leptos::{html, prelude::*};
use serde_json::Value;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::{
    browser::{preferences, reactive::effect, thumbs},
    env::{fill, t},
    model::{
        input::{
            control::Control,
            thumbs::{self as model, BUTTONS, Place, Places, SIZES},
        },
        settings::fields::{LEFT_HANDED, UPRIGHT},
    },
    widgets::buttons::face,
};

/// The percent by which a key or the slider changes a size.
const SIZE_STEP: i32 = 10;

/// The places as they are shown. They are stored when a change is finished.
#[derive(Clone, Copy)]
struct Draft {
    places: RwSignal<Places>,
    /// The button that the slider acts on.
    chosen: RwSignal<usize>,
    store: Callback<()>,
}

impl Draft {
    fn place(self, index: usize) -> Place {
        self.places.read()[index]
    }

    fn set(self, index: usize, place: Place) {
        self.places.write()[index] = place;
    }
}

#[component]
pub(super) fn Arranger() -> impl IntoView {
    let (dialog, field) = (NodeRef::<html::Dialog>::new(), thumbs::field());
    let stored = Memo::new(move |_| {
        preferences::with(|settings| {
            settings.places(field()).unwrap_or_else(|| model::usual(field() == UPRIGHT, settings.is_on(LEFT_HANDED)))
        })
    });
    let (places, chosen) = (RwSignal::new(stored.get_untracked()), RwSignal::new(0));
    effect(move || places.set(stored.get()));
    let store = Callback::new(move |()| {
        if places.get() != stored.get() {
            preferences::set(field().name, model::write(places.get()));
        }
    });
    let draft = Draft { places, chosen, store };
    let resize = move |event| {
        let (place, size) = (draft.place(chosen.get()), event_target_value(&event).parse().unwrap_or(100));
        draft.set(chosen.get(), place.changed(0, 0, size - place.size));
    };
    view! {
        <div class="actions">
            <button aria-haspopup="dialog" on:click=move |_| dialog.get().iter().for_each(|dialog| _ = dialog.show_modal())>
                {t("settings.arrange")}
            </button>
        </div>
        <dialog class="arranger" aria-label=t("settings.arrange") node_ref=dialog>
            <div class="arranger-panel">
                <p>{t("settings.arrange_help")} <span class="arranger-keys">" " {t("settings.arrange_keys")}</span></p>
                <label>
                    {move || fill("settings.arrange_size", &[("name", &name_of(chosen.get()))])}
                    <input
                        type="range"
                        min=*SIZES.start()
                        max=*SIZES.end()
                        step=SIZE_STEP
                        prop:value=move || draft.place(chosen.get()).size
                        on:input=resize
                        on:change=move |_| store.run(())
                    />
                </label>
                <div class="actions">
                    <button on:click=move |_| preferences::set(field().name, Value::Null)>{t("settings.arrange_reset")}</button>
                    <button class="primary" on:click=move |_| dialog.get().iter().for_each(|dialog| dialog.close())>{t("settings.done")}</button>
                </div>
            </div>
            <div class="placed">{(0..BUTTONS.len()).map(|index| view! { <Handle draft index /> }).collect_view()}</div>
        </dialog>
    }
    .into_any()
}

/// Stands in for one touch button.
#[component]
fn Handle(draft: Draft, index: usize) -> impl IntoView {
    let (button, name) = (NodeRef::<html::Button>::new(), Control::Play(BUTTONS[index]).name());
    effect(move || button.get().iter().for_each(|button| thumbs::put(button, draft.place(index))));
    // Where the pointer and the button were as a drag began.
    let grip = StoredValue::new(None);
    let grab = move |event: PointerEvent| {
        draft.chosen.set(index);
        grip.set_value(Some((in_percent(&event), draft.place(index))));
        button.get().iter().for_each(|button| _ = button.set_pointer_capture(event.pointer_id()));
    };
    let drag = move |event: PointerEvent| {
        if let Some(((from_x, from_y), place)) = grip.get_value() {
            let (x, y) = in_percent(&event);
            draft.set(index, place.changed((x - from_x).round() as i32, (y - from_y).round() as i32, 0));
        }
    };
    let let_go = move |_: PointerEvent| {
        grip.set_value(None);
        draft.store.run(());
    };
    let nudge = move |event: KeyboardEvent| {
        let (right, down, larger) = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => (-1, 0, 0),
            "ArrowRight" => (1, 0, 0),
            "ArrowUp" => (0, -1, 0),
            "ArrowDown" => (0, 1, 0),
            "-" => (0, 0, -SIZE_STEP),
            "+" | "=" => (0, 0, SIZE_STEP),
            _ => return,
        };
        event.prevent_default();
        draft.set(index, draft.place(index).changed(right, down, larger));
    };
    view! {
        <button
            data-place=name
            aria-label=name_of(index)
            aria-current=move || (draft.chosen.get() == index).then_some("true")
            node_ref=button
            on:focus=move |_| draft.chosen.set(index)
            on:pointerdown=grab
            on:pointermove=drag
            on:pointerup=let_go
            on:pointercancel=let_go
            on:keydown=nudge
            on:keyup=move |_| draft.store.run(())
            on:blur=move |_| _ = draft.store.try_run(())
            on:contextmenu=|event| event.prevent_default()
        >
            {face(name)}
        </button>
    }
}

fn name_of(index: usize) -> String {
    t(&format!("control.{}", Control::Play(BUTTONS[index]).name()))
}

/// Where a pointer is, in percent of the window.
fn in_percent(event: &PointerEvent) -> (f64, f64) {
    let percent = |at: i32, whole: Option<_>| f64::from(at) * 100.0 / whole.unwrap_or(1.0);
    let [width, height] = [window().inner_width(), window().inner_height()].map(|side| side.ok()?.as_f64());
    (percent(event.client_x(), width), percent(event.client_y(), height))
}
