//! The dialog and its groups.

use leptos::{html, prelude::*};

use super::{
    account::Account,
    arranger::Arranger,
    backup::Backup,
    bindings::{Bindings, Rebinder, unbound},
    handling::Handling,
    rows::Rows,
};
use crate::{
    board::sample,
    browser::{
        bus::{self, PageEvent, Part},
        focus,
        reactive::effect,
    },
    env::{env, t},
    model::{env::Host, input::control::Device, settings::fields::*},
};

/// Shows a change of look, as the dialog may cover the game or stand on a page without one.
const EVERY_BRICK: &str = "
    i...............
    ijj.u.u.......s.
    ijoouuulzz..t.ss
    ijoo.lll.zzttt.s";

#[component]
pub fn Dialog() -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let (built, open, wanted) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(None));
    // How the player's last action in the dialog went.
    let said = RwSignal::new(String::new());
    let rebinder = Rebinder::new(said);
    bus::listen(move |event| {
        if let (PageEvent::Open(Part::Settings, group), Some(dialog)) = (event, dialog.get_untracked()) {
            said.set(String::new());
            wanted.set(group);
            built.set(true);
            open.set(true);
            focus::leave_clicked_button();
            _ = dialog.show_modal();
        }
    });
    let closed = move |_| {
        open.set(dialog.get_untracked().is_some_and(|dialog| dialog.open()));
        rebinder.give_up();
    };
    let is_built = move || built.get();
    view! {
        <dialog id="settings" aria-labelledby="settings-title" node_ref=dialog on:close=closed on:click=move |_| rebinder.give_up()>
            <header>
                <h2 id="settings-title">{t("page.settings")}</h2>
                <button on:click=move |_| dialog.get_untracked().iter().for_each(|dialog| dialog.close())>{t("settings.done")}</button>
            </header>
            <div class="groups">
                <Show when=is_built>
                    <Group name="look" wanted>
                        <div class="sample-look">{sample(EVERY_BRICK)}</div>
                        <Rows fields=&[THEME, SCHEME, GRID, PROJECTION, GHOST, CELL_SIZE, PATTERNS, EFFECTS] said />
                    </Group>
                    <Group name="figures" wanted>
                        <Rows fields=&[SHOW_TIME, SHOW_PACE, SHOW_KEYS, SHOW_FINESSE, SHOW_BRICKS, SHOW_COMBO, SHOW_BACK_TO_BACK] said />
                    </Group>
                    <Group name="handling" wanted><Handling open said /></Group>
                    <Group name="finesse" wanted><Rows fields=&[FINESSE] said /></Group>
                    <Group name="keyboard" wanted><Bindings device=Device::Keyboard rebinder /></Group>
                    <Group name="touch" wanted><Rows fields=&[TOUCH, LEFT_HANDED, VIBRATION] said /> <Arranger /></Group>
                    <Group name="pad" wanted>
                        <Rows fields=&[DEAD_ZONE] said />
                        <Bindings device=Device::Pad rebinder />
                    </Group>
                    <Group name="sound" wanted><Rows fields=&[VOLUME, MUSIC, MUSIC_VOLUME, MUTE] said /></Group>
                    <Group name="backup" wanted><Backup said /></Group>
                    {(env().host == Host::Server).then(|| view! { <Group name="account" wanted><Account open /></Group> })}
                </Show>
            </div>
            <footer>
                <Show when=is_built>
                    <p class="unbound" role="status">{unbound}</p>
                    <p class="said" role="status">{said}</p>
                </Show>
            </footer>
        </dialog>
    }
}

/// It unfolds and comes into view when it is the one that is `wanted`.
#[component]
fn Group(name: &'static str, wanted: RwSignal<Option<String>>, children: Children) -> impl IntoView {
    let group = NodeRef::<html::Details>::new();
    effect(move || {
        if let Some(group) = group.get().filter(|_| wanted.read().as_deref() == Some(name)) {
            group.set_open(true);
            group.scroll_into_view();
        }
    });
    view! {
        <details id=format!("settings-{name}") open=name == "look" node_ref=group>
            <summary>{t(&format!("settings.group_{name}"))}</summary>
            {children()}
        </details>
    }
}
