//! The start screen, on which a match against bots is chosen, and the ways back to it.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::hud::Hud;
use crate::{
    browser::{
        bus::{self, PageEvent},
        driver::Driver,
    },
    env::{env, fill, t},
    model::{
        input::control::Control,
        play::{
            controller::Message,
            versus::{
                Choices, News, Versus,
                choices::{self, Choice},
            },
        },
        text::counted,
    },
    widgets::{
        buttons::{return_focus, tap},
        keys::{KeyLabels, KeysOf},
        paragraph::Paragraph,
    },
};

#[component]
pub(super) fn StartScreen(
    hud: Hud,
    driver: Driver<Versus>,
    labels: KeyLabels,
    words: [&'static str; 2],
) -> impl IntoView {
    let (status, controls, [title, goal]) = (hud.status, driver.controls(), words);
    let is_taken_over = move || status.read().is_taken_over;
    let goal = move || t(if is_taken_over() { "versus.taken_over" } else { goal });
    let beaten = move || {
        let beaten = status.read().beaten.filter(|_| !is_taken_over());
        beaten.map(|level| counted(&env().text, "versus.beaten", level.number().into())).unwrap_or_default()
    };
    view! {
        <div class="screen start">
            <h2>{t(title)}</h2>
            <Paragraph class="goal" text=goal />
            <div role="status"><Paragraph class="message" text=move || hud.message() /></div>
            <div class="choices" hidden=is_taken_over>
                {Choice::ALL.map(|choice| view! { <Stepper hud driver choice /> })}
            </div>
            <button class="go" data-control="start" on:click=tap(controls, Control::Start)>{t("game.start")}</button>
            <p class="start-key">{t("game.or_press")} <KeysOf labels control=Control::Start /></p>
            <Paragraph class="my-best" text=beaten />
            <p class="needs-script">{t("game.needs_script")}</p>
        </div>
    }
}

#[component]
fn Stepper(hud: Hud, driver: Driver<Versus>, choice: Choice) -> impl IntoView {
    let name = t(&format!("versus.choice_{}", choice.name()));
    let button = |steps: isize, key: &str, face: &'static str| {
        let step = move |event: MouseEvent| {
            return_focus(&event);
            driver.tell(News::Choose(hud.status.get_untracked().choices.stepped(choice, steps)));
        };
        view! { <button aria-label=fill(key, &[("name", &name)]) on:click=step>{face}</button> }
    };
    let value = Memo::new(move |_| hud.status.read().choices.value(choice).to_string());
    view! {
        <div data-choice=choice.name()>
            <span>{name.clone()}</span>
            {button(-1, "versus.less", "−")}
            <output aria-label=name.clone()>{move || value.get()}</output>
            {button(1, "versus.more", "+")}
        </div>
    }
}

/// On the result: the next level after a win, and the way back to the start screen.
#[component]
pub(super) fn OtherMatches(hud: Hud, driver: Driver<Versus>) -> impl IntoView {
    let next = move || {
        let status = hud.status.read();
        let level =
            choices::next_level(status.choices.level).filter(|_| hud.outcome.read().is_won && !status.is_taken_over);
        level.map(|level| Choices { level, ..status.choices })
    };
    let play_next = move |_| {
        if let Some(choices) = untrack(next) {
            driver.tell(News::Choose(choices));
            driver.send(Message::Tap(Control::Start));
        }
    };
    let change = move |_| {
        driver.tell(News::Choose(hud.status.get_untracked().choices));
        // This button goes with the result.
        bus::send(&PageEvent::FocusGame);
    };
    let label = move || next().map(|next| counted(&env().text, "versus.next_level", next.level.number().into()));
    view! {
        <div class="other-matches">
            <button class="next-level" hidden=move || next().is_none() on:click=play_next>{label}</button>
            <button on:click=change>{t("versus.change")}</button>
        </div>
    }
}
