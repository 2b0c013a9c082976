//! A page that many players share, with gaps for the few bytes in which they differ.

use std::sync::Arc;

use axum::body::Bytes;
use brickfall_app::{
    model::{
        control::{BINDINGS, Device},
        input::keys,
        settings::Settings,
        text::Text,
    },
    pages::Page,
};
use leptos::{attr::AttributeValue, prelude::*};

use super::{
    load::personalise,
    pieces::{self, Piece},
    render::render,
};
use crate::{random, site::Site, store::Player};

pub(super) struct Stencil {
    /// The text before each gap, and which of the [`own_parts`] goes there.
    gaps: Vec<(Piece, usize)>,
    end: Piece,
    /// The names of keys in the page's language, if its lists of keys have gaps.
    key_text: Option<Text>,
}

/// Only such a player gets gaps in the lists of keys, since each gap makes the page larger.
pub(super) fn has_own_keys(settings: &Settings) -> bool {
    Settings::default().patch_to(settings).keys().any(|name| name.starts_with("keys."))
}

/// All that a page says of its player: their id, the look in `<html>`, the name in the account's
/// form, the islands' `Env`, and the keys of each control.
fn own_parts(site: &Site, player: &Player, settings: &Settings, key_text: Option<&Text>) -> Vec<String> {
    let (mut look, mut field) = (String::new(), String::new());
    for (setting, value) in settings.look(&site.layout.themes) {
        AttributeValue::to_html(value, &["data-", setting].concat(), &mut look);
    }
    AttributeValue::to_html(player.name.as_deref(), "value", &mut field);
    let json = [serde_json::to_string(settings), serde_json::to_string(&player.name)].map(Result::unwrap_or_default);
    let env = format!(r#""settings":{},"name":{}"#, json[0], json[1]).replace('<', "\\u003c");

    let mut parts = vec![player.id.clone(), look, field, env];
    if let Some(text) = key_text {
        parts.extend(BINDINGS.iter().map(|binding| {
            let labels = keys::labels(&settings.bound(Device::Keyboard, binding), &|code| keys::label(code, text));
            let labels = labels.into_iter().map(|label| view! { <kbd>{label}</kbd> }).collect_view();
            RenderHtml::to_html(view! { <span data-keys=binding.name>{labels}</span> })
        }));
    }
    parts
}

impl Stencil {
    /// Renders `page` for a made-up player, and cuts out what is theirs.
    pub async fn cut(site: &Arc<Site>, mut page: Page, has_own_keys: bool) -> Self {
        let player = Player { id: random::id(), name: Some(random::id()), ..Player::default() };
        let key_text = has_own_keys.then(|| site.layout.edition(&page.address).language.text.only(&["key"]));
        personalise(&mut page, Some(&player));
        let html = render(site, page).await;
        let mut found = Vec::new();
        for (part, text) in own_parts(site, &player, &player.settings(), key_text.as_ref()).iter().enumerate() {
            found.extend(html.match_indices(text).map(|(start, _)| (start, start + text.len(), part)));
        }
        found.sort_unstable();

        let (mut gaps, mut from) = (Vec::new(), 0);
        for (start, end, part) in found {
            gaps.push((Piece::deflated(&html[from..start]), part));
            from = end;
        }
        Self { gaps, end: Piece::deflated(&html[from..]), key_text }
    }

    /// The page of a player with these settings, in gzip.
    pub fn fill(&self, site: &Site, player: &Player, settings: &Settings) -> Bytes {
        let parts = own_parts(site, player, settings, self.key_text.as_ref());
        let parts: Vec<_> = parts.iter().map(|part| Piece::stored(part)).collect();
        pieces::gzip(self.gaps.iter().flat_map(|(text, part)| [text, &parts[*part]]).chain([&self.end]))
    }
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use brickfall_app::model::{
        env::Host,
        route::{Address, Route},
        settings::fields::{self, Kind},
    };
    use flate2::read::GzDecoder;
    use serde_json::json;

    use super::*;

    const MARKUP: &str = "</script>\"'&é";

    /// Nothing is at its default, and there is more than one stored block holds.
    fn all_changed(site: &Site) -> String {
        let mut settings = json!({"version": 1, "future": MARKUP.repeat(4000)});
        for field in fields::ALL {
            settings[field.name] = match field.kind {
                Kind::Switch { default } => json!(!default),
                Kind::Choice(words) => json!(words.last()),
                Kind::Number { max, .. } => json!(max),
                Kind::Theme => json!(site.layout.themes.last()),
                Kind::List => json!([]),
            };
        }
        for binding in &BINDINGS {
            settings[Device::Keyboard.field(binding)] = json!(["KeyQ", "Space", MARKUP]);
            settings[Device::Pad.field(binding)] = json!(["7"]);
        }
        settings["keys.hold"] = json!([]);
        settings.to_string()
    }

    /// This fails when a page shows something of its player that [`own_parts`] does not know.
    #[tokio::test]
    async fn a_filled_stencil_is_the_page_as_rendered_for_that_player() {
        let site = Arc::new(Site::load(None, None).unwrap());
        let player = |name: Option<&str>, document| Player {
            id: random::id(),
            name: name.map(Into::into),
            document,
            ..Player::default()
        };
        let players = [player(Some(MARKUP), all_changed(&site)), player(None, "{}".to_owned())];
        for route in site.routes().into_iter().filter(|route| !matches!(route, Route::Scores(..) | Route::Embed)) {
            for (player, language) in players.iter().zip(["zh/", ""]) {
                let address = Address::parse(&format!("{language}{}", route.path()), |code| code == "zh").unwrap();
                let page = || site.page(address.clone(), site.body(&address).unwrap(), Host::Server);
                let (mut own, settings) = (page(), player.settings());
                personalise(&mut own, Some(player));
                let filled = Stencil::cut(&site, page(), has_own_keys(&settings)).await.fill(&site, player, &settings);
                let filled = read_to_string(GzDecoder::new(&*filled)).unwrap();
                assert!(filled == site.render(&own), "/{} differs", address.path());
            }
        }
    }
}
