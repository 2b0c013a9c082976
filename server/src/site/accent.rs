//! The site's own colour for links and buttons.

/// The relative luminances at which text has a contrast of 4.5 on a light page, and on a dark one.
const MOST_ON_LIGHT: f64 = 0.15;
const LEAST_ON_DARK: f64 = 0.26;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accent([u8; 3]);

impl Accent {
    /// Reads `#0a7` or `#00aa77`. The `#` may be left out.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [r, g, b] => Some(Self([r, g, b].map(|digit| digit * 0x11))),
            [r1, r0, g1, g0, b1, b0] => Some(Self([r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0])),
            _ => None,
        }
    }

    /// A style sheet with the colour darkened for light pages and lightened for dark ones, as far as it must be.
    pub fn style(self) -> String {
        let on_light = self.mixed_until(0.0, |luminance| luminance <= MOST_ON_LIGHT);
        let on_dark = self.mixed_until(255.0, |luminance| luminance >= LEAST_ON_DARK);
        format!(":root {{ --accent: light-dark({}, {}); }}\n", on_light.hex(), on_dark.hex())
    }

    fn mixed_until(self, grey: f64, is_readable: impl Fn(f64) -> bool) -> Self {
        let mix = |share: f64| Self(self.0.map(|own| (f64::from(own) * (1.0 - share) + grey * share).round() as u8));
        (0..=100)
            .map(|percent| mix(f64::from(percent) / 100.0))
            .find(|mix| is_readable(mix.luminance()))
            .unwrap_or(self)
    }

    /// As WCAG 2 defines it.
    fn luminance(self) -> f64 {
        let [r, g, b] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    fn hex(self) -> String {
        let [r, g, b] = self.0;
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_three_or_six_hex_digits() {
        assert_eq!(["#0A7", " 00aa77 "].map(Accent::parse), [Some(Accent([0, 0xaa, 0x77])); 2]);
        assert_eq!(["teal", "#0a7f", "", "#0a7;}"].map(Accent::parse), [None; 4]);
    }

    #[test]
    fn a_colour_changes_only_where_it_could_not_be_read() {
        let style = |text| Accent::parse(text).unwrap().style();
        assert!(style("#000").contains("light-dark(#000000, #8c8c8c)"), "{}", style("#000"));
        assert!(style("#fff").contains("light-dark(#6b6b6b, #ffffff)"), "{}", style("#fff"));
    }
}
