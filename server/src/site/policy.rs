//! The code that stands inside pages, and the Content-Security-Policy that allows just that.

use base64::{Engine, prelude::BASE64_STANDARD};
use brickfall_app::pages::Inline;
use sha2::{Digest, Sha256};

use crate::assets::{self, EARLY_SCRIPT, PAGE_STYLE};

pub fn inline() -> Inline {
    let hash = |code: &str| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(code)));
    let style = assets::inline_style();
    let (script_hash, style_hashes) = (hash(EARLY_SCRIPT), style.into_iter().chain([PAGE_STYLE]).map(hash));
    // An author's pages may show other sites' pictures and videos. Code comes from this site alone.
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{script_hash}; style-src 'self'{}; \
         img-src 'self' data: https:; media-src 'self' https:; frame-src 'self' https:; \
         object-src 'none'; base-uri 'none'; form-action 'self'",
        style_hashes.collect::<String>()
    );
    Inline { script: EARLY_SCRIPT, style, page_style: PAGE_STYLE, policy }
}

#[cfg(test)]
mod tests {
    use brickfall_app::model::settings::fields::LOOK;

    use super::*;

    #[test]
    fn the_early_script_applies_every_setting_that_css_acts_on() {
        assert!(EARLY_SCRIPT.contains(&format!("{:?}", LOOK.map(|field| field.name))));
    }
}
