//! The forms of Custom and Zen. They are plain GET forms, so the choices live in the URL, from
//! which `page.js` fills them in.

use std::ops::RangeInclusive;

use brickfall_engine::{Kicks, Options, RuleSet};
use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{
    env::t,
    model::{play::setup::Setup, variant::GOALS, variant::Variant},
};

/// A module with the mode's options, if it has any.
#[component]
pub fn ModeOptions(mode: Variant) -> impl IntoView {
    let fields = if mode.is_custom() {
        vec![
            choice("rules", RuleSet::ALL.iter().rev().map(|rules| rules.name())),
            number("cols", Options::SIZES),
            number("rows", Options::SIZES),
            number("level", Options::LEVELS),
            choice("goal", GOALS.into_iter().map(|(name, _)| name)),
            number("target", Options::GOALS),
            choice("hold", ["", "on", "off"].into_iter()),
            number("queue", Options::QUEUES),
            choice("kicks", Kicks::ALL.iter().rev().map(|kicks| kicks.name())),
        ]
    } else {
        vec![choice("gravity", ["on", "off"].into_iter())]
    };
    Setup::new(mode).has_options().then(|| {
        view! {
            <form id="options" class="module">
                <h2>{t("options.title")}</h2>
                {fields}
                <button class="primary">{t("options.apply")}</button>
            </form>
        }
        .markup()
    })
}

fn choice(name: &'static str, values: impl Iterator<Item = &'static str>) -> Markup {
    let option = |value: &'static str| {
        let key = if value.is_empty() { "usual".to_owned() } else { format!("value_{}", value.replace('-', "_")) };
        view! { <option value=value>{t(&format!("options.{key}"))}</option> }
    };
    view! { <label>{t(&format!("options.{name}"))} <select name=name>{values.map(option).collect_view()}</select></label> }.markup()
}

fn number(name: &'static str, range: RangeInclusive<u16>) -> Markup {
    view! {
        <label>
            {t(&format!("options.{name}"))}
            <input type="number" name=name min=*range.start() max=*range.end() placeholder=t("options.usual") />
        </label>
    }
    .markup()
}
