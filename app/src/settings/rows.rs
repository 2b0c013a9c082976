//! A row for each setting, which shows it and changes it at once.

use leptos::{either::EitherOf3, prelude::*};
use web_sys::{Event, HtmlInputElement};

use crate::{
    browser::preferences,
    env::{env, fill, t},
    model::settings::{
        editing::NumberField,
        fields::{self, Field, Kind},
    },
};

/// `said` takes what is wrong with a value.
#[component]
pub(super) fn Rows(fields: &'static [Field], said: RwSignal<String>) -> impl IntoView {
    fields.iter().map(|&field| view! { <Row field said /> }).collect_view()
}

#[component]
fn Row(field: Field, said: RwSignal<String>) -> impl IntoView {
    let (name, text) = (field.name, &env().text);
    let control = match field.kind {
        Kind::Switch { .. } => EitherOf3::A(view! { <Switch field /> }),
        Kind::Number { .. } => EitherOf3::B(view! { <Number field said /> }),
        Kind::Choice(words) => {
            let options = words.iter().map(|&word| (word.to_owned(), t(&format!("settings.{name}_{word}")))).collect();
            EitherOf3::C(view! { <Choice field options /> })
        }
        Kind::Theme | Kind::List | Kind::Places => {
            let label = |theme: &str| text.find(&format!("settings.theme_{theme}")).unwrap_or(theme).to_owned();
            let options = env().themes.iter().map(|theme| (theme.clone(), label(theme))).collect();
            EitherOf3::C(view! { <Choice field options /> })
        }
    };
    let help = text.find(&format!("settings.{name}_help")).map(|help| view! { <small>{help.to_owned()}</small> });
    view! { <label><span>{t(&format!("settings.{name}"))} {help}</span> {control}</label> }
}

#[component]
fn Switch(field: Field) -> impl IntoView {
    view! {
        <input
            type="checkbox"
            data-setting=field.name
            name=field.name
            prop:checked=move || preferences::with(|settings| settings.is_on(field))
            on:change=move |event| preferences::set(field.name, event_target_checked(&event).into())
        />
    }
}

/// Each of the `options` is a value and its label.
#[component]
fn Choice(field: Field, options: Vec<(String, String)>) -> impl IntoView {
    let is_chosen = move |value: &str| {
        preferences::with(|settings| match field.kind {
            Kind::Theme => settings.theme(&env().themes) == value,
            _ => settings.choice(field) == value,
        })
    };
    let option = move |(value, label): (String, String)| {
        view! { <option value=value.clone() prop:selected=move || is_chosen(&value)>{label}</option> }
    };
    view! {
        <select data-setting=field.name name=field.name on:change=move |event| preferences::set(field.name, event_target_value(&event).into())>
            {options.into_iter().map(option).collect_view()}
        </select>
    }
}

/// A typed number is taken when it is finished, and a slider as it moves.
#[component]
fn Number(field: Field, said: RwSignal<String>) -> impl IntoView {
    let number = Memo::new(move |_| preferences::with(|settings| NumberField::new(field, settings)));
    let is_slider = [fields::VOLUME, fields::MUSIC_VOLUME, fields::DEAD_ZONE].contains(&field);
    let take = move |event: Event| {
        let (input, number) = (event_target::<HtmlInputElement>(&event), number.get_untracked());
        match number.read(&input.value()).filter(|_| !input.validity().bad_input()) {
            Some(value) => {
                said.set(String::new());
                preferences::set(field.name, value.into());
                input.set_value(&number.text(value));
            }
            None => {
                let name = t(&format!("settings.{}", field.name));
                said.set(fill(
                    "notice.out_of_range",
                    &[("name", &name), ("min", &number.min()), ("max", &number.max())],
                ));
                input.set_value(&number.value());
            }
        }
    };
    view! {
        <input
            type=if is_slider { "range" } else { "number" }
            data-setting=field.name
            name=field.name
            min=move || number.read().min()
            max=move || number.read().max()
            step=move || number.read().step()
            placeholder=(field == fields::CELL_SIZE).then(|| t("settings.automatic"))
            prop:value=move || number.read().value()
            on:change=take
            on:input=move |event| {
                if is_slider {
                    take(event);
                }
            }
        />
    }
}
