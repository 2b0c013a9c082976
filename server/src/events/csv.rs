//! Standings as a file for spreadsheets.

use std::borrow::Cow;

use brickfall_app::model::{event::Place, text::format};

/// Without it, Excel reads UTF-8 in the computer's own code page.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const HEADINGS: &str = "rank,name,score,lines,seconds,attempts,player,replay";
/// What begins a formula. Chinese and Japanese spreadsheets take the full-width forms too.
const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// RFC 4180, with a row for each place.
pub fn standings(places: &[Place]) -> String {
    let row = |Place { rank, name, score, lines, time, attempts, player, replay, .. }: &Place| {
        let (name, seconds) = (text(name), format::seconds((*time).into()));
        let (player, replay) = (text(player), text(replay.as_deref().unwrap_or_default()));
        format!("{rank},{name},{score},{lines},{seconds},{attempts},{player},{replay}\r\n")
    };
    format!("{BYTE_ORDER_MARK}{HEADINGS}\r\n{}", places.iter().map(row).collect::<String>())
}

/// An apostrophe goes before what a spreadsheet would work out, or turn into a number or a date.
fn text(value: &str) -> Cow<'_, str> {
    let is_numeric = |c: char| c.is_numeric() || " .,:/%$()eE+-".contains(c);
    let is_figure = value.contains(char::is_numeric) && value.chars().all(is_numeric);
    let mark = if value.starts_with(SIGNS) || is_figure { "'" } else { "" };
    if mark.is_empty() && !value.contains([',', ';', '"', '\t', '\r', '\n']) {
        return value.into();
    }
    format!("\"{mark}{}\"", value.replace('"', "\"\"")).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        let cases = [
            ("小明", "小明"),
            ("R2D2", "R2D2"),
            ("=1+1", r#""'=1+1""#),
            ("＝1+1", r#""'＝1+1""#),
            ("@home", r#""'@home""#),
            ("-_-", r#""'-_-""#),
            ("007", r#""'007""#),
            ("3/4", r#""'3/4""#),
            ("1e5", r#""'1e5""#),
            (r#"Lee, "Ace""#, r#""Lee, ""Ace""""#),
            (r#"a",=1+1"#, r#""a"",=1+1""#),
        ];
        for (name, written) in cases {
            assert_eq!(text(name), written);
        }
    }

    #[test]
    fn the_file_is_as_the_stored_sample() {
        let place = |rank, name: &str, time, replay: Option<&str>| Place {
            rank,
            player: format!("player{time}"),
            name: name.to_owned(),
            value: u64::from(time),
            score: 12_300,
            lines: 40,
            time,
            attempts: 2,
            replay: replay.map(String::from),
        };
        let places = [place(1, "小明", 48_200, Some("game")), place(2, "=1+1", 62_045, None)];
        assert_eq!(standings(&places).as_bytes(), include_bytes!("../../tests/samples/standings-1.csv"));
    }
}
