//! The form for a new event, a copy of one, or a change to one.

use leptos::prelude::*;

use super::{
    Fields,
    parts::{button, href},
};
use crate::{
    env::t,
    model::{console::Screen, variant::Variant},
    pages::{
        html::{IntoMarkup, Markup},
        modes::mode_title,
    },
};

pub struct PlanForm {
    /// The id of the event that it changes.
    pub event: Option<String>,
    /// Its times are in UTC.
    pub fields: Fields,
    pub modes: Vec<Variant>,
    /// The id and title of each event whose standings could seed a knock-out.
    pub earlier: Vec<(String, String)>,
}

/// A knock-out needs live play.
pub(super) fn form(form: &PlanForm, is_live: bool) -> Markup {
    let fields = &form.fields;
    let (save, back) = match &form.event {
        Some(id) => ("console_plan.save", href(Screen::Event, id)),
        None => ("console_plan.create", href(Screen::Events, "")),
    };
    let format = is_live.then(|| choice(fields, "format", &["board", "knock_out"]));
    view! {
        <form class="module plan" method="post">
            {labelled("title", false, view! { <input name="title" required maxlength="80" value=fields.get("title").to_owned() /> }.markup())}
            {format}
            {choice(fields, "listing", &["code", "public"])}
            {moment(fields, "starts")}
            {moment(fields, "ends")}
            <p class="note">{t("console_plan.zone")} " " <span data-zone="">"UTC"</span></p>
            {board(form)}
            {is_live.then(|| knock_out(form))}
            <div class="acts"><button class="primary">{t(save)}</button> {button("button", back, "console.cancel")}</div>
        </form>
    }
    .markup()
}

fn board(PlanForm { fields, modes, .. }: &PlanForm) -> Markup {
    let modes = modes.iter().map(|&mode| (mode.id().to_owned(), mode_title(mode)));
    view! {
        <fieldset name="board">
            <legend>{t("console_plan.format_board")}</legend>
            {labelled("mode", false, select(fields, "mode", modes.collect()))}
            {labelled("attempts", false, number(fields, "attempts", [1, 1000], Some(t("console_plan.no_limit"))))}
            {choice(fields, "bricks", &["same", "fresh"])}
            {labelled("walls", true, select(fields, "walls", options("walls", &["usual", "on", "off"])))}
            {labelled("grace", true, number(fields, "grace", [0, 360], None))}
        </fieldset>
    }
    .markup()
}

fn knock_out(PlanForm { fields, earlier, .. }: &PlanForm) -> Markup {
    let seeds = [(String::new(), t("console_plan.by_rating"))].into_iter().chain(earlier.iter().cloned());
    view! {
        <fieldset name="knock_out">
            <legend>{t("console_plan.format_knock_out")}</legend>
            {labelled("first_to", false, number(fields, "first_to", [1, 9], None))}
            {labelled("seeded_by", false, select(fields, "seeded_by", seeds.collect()))}
            <p class="note">{t("console_plan.knock_out_note")}</p>
        </fieldset>
    }
    .markup()
}

fn labelled(name: &'static str, has_hint: bool, control: Markup) -> Markup {
    let hint = has_hint.then(|| view! { <small>{t(&format!("console_plan.{name}_hint"))}</small> });
    view! { <label data-for=name><span>{t(&format!("console_plan.{name}"))}</span> {control} {hint}</label> }.markup()
}

fn options(name: &str, values: &[&str]) -> Vec<(String, String)> {
    values.iter().map(|&value| (value.to_owned(), t(&format!("console_plan.{name}_{value}")))).collect()
}

fn choice(fields: &Fields, name: &'static str, values: &[&str]) -> Markup {
    labelled(name, false, select(fields, name, options(name, values)))
}

/// Each option is a value and its label.
fn select(fields: &Fields, name: &'static str, options: Vec<(String, String)>) -> Markup {
    let option = |(value, label): (String, String)| {
        let is_chosen = value == fields.get(name);
        view! { <option value=value selected=is_chosen>{label}</option> }
    };
    view! { <select name=name>{options.into_iter().map(option).collect_view()}</select> }.markup()
}

/// Only a field that says what no number means may be left empty.
fn number(fields: &Fields, name: &'static str, [min, max]: [u16; 2], if_empty: Option<String>) -> Markup {
    let (value, is_required) = (fields.get(name).to_owned(), if_empty.is_none());
    view! { <input type="number" name=name min=min max=max value=value required=is_required placeholder=if_empty /> }
        .markup()
}

fn moment(fields: &Fields, name: &'static str) -> Markup {
    let value = fields.get(name).to_owned();
    labelled(
        name,
        false,
        view! { <input type="datetime-local" name=name required max="2999-12-31T23:59" value=value /> }.markup(),
    )
}
