//! The sample bricks of the start screen and of the cards.

use brickfall_engine::{Mode, Options};
use leptos::prelude::*;

use super::html::{IntoMarkup, Markup};
use crate::{board::sample, model::variant::Variant};

/// `game-start.css` counts on a stack of this many rows, with three more for the brick that falls.
const STACK_ROWS: usize = 5;

const MODERN: &str = "
    ..t.......
    .ttt......
    ..........
    j....lll..
    jjjsslttt.
    oosslzztj.
    oollltzzj.
    iiiitttjj.";

const CLASSIC: &str = "
    .....ttt....
    ......t.....
    ............
    ...........l
    ijj......lll
    ijzz....ssoo
    ijtzz..ssjoo
    itttiiii.jjj";

const BRICKS: &str = "
    ....u.u...
    ....uuu...
    ..........
    l.........
    l.......oo
    llu.u...oo
    oouuu..jjj
    ooiiii...j";

const DIG: &str = "
    ......ll..
    .......l..
    .......l..
    xxxxxxx.xx
    xx.xxxxxxx
    xxxxx.xxxx
    x.xxxxxxxx
    xxxxxxxx.x";

const VERSUS: &str = "
    .....ttt..
    ......t...
    ..........
    jj.....zzl
    jooss...ll
    joiiii.sll
    xxx.xxxxxx
    xxx.xxxxxx";

/// The coming bricks, as far as a mode's queue is long.
const QUEUE: [&str; 5] = [".ss ss.", "..l lll", "oo oo", "zz. .zz", "j.. jjj"];

/// What stands over the empty wall and queue until the first game. If the wall's size is not the picture's, or
/// the page's address may change it, it is a stack as wide as the widest wall, which the style sheet cuts off.
pub(super) fn start(mode: Variant, is_variable: bool) -> Markup {
    let (options, pictured) = (mode.options(), mode.likeness().options());
    let picture = match mode.likeness() {
        Mode::Classic => CLASSIC,
        Mode::Bricks => BRICKS,
        Mode::Dig => DIG,
        Mode::Versus => VERSUS,
        _ => MODERN,
    };
    if is_variable || (options.columns, options.rows) != (pictured.columns, pictured.rows) {
        let rows: Vec<_> = MODERN.split_whitespace().collect();
        let widen = |row: &&str| row.chars().cycle().take((*Options::SIZES.end()).into()).collect::<String>();
        let stack: Vec<_> = rows[rows.len() - STACK_ROWS..].iter().map(widen).collect();
        return view! { <div class="sample-wall"><div>{sample(&stack.join(" "))}</div></div> }.markup();
    }
    let queue = QUEUE.into_iter().take(options.queue.into()).map(sample).collect_view();
    view! {
        <div class="sample-wall"><div>{sample(picture)}</div></div>
        <div class="sample-queue">{queue}</div>
    }
    .markup()
}

/// Six cells by six.
pub(super) fn of_mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "..zz.. ...zz. ...... ...... j...oo jjj.oo",
        Mode::Bricks => ".u.u.. .uuu.. ...... .....j .ss..j ss..jj",
        Mode::Marathon => "t..... tt...l tzzlll oozz.j ooss.j .ss.jj",
        Mode::Sprint => ".....i .....i .....i l.ss.i lssoo. ll.oo.",
        Mode::Ultra => ".ttt.. ..t... ...... l..... l...ss ll.ss.",
        Mode::Dig => "...jj. ...j.. ...j.. xxx.xx x.xxxx xxxx.x",
        Mode::Daily => "l....l ..oo.. .oooo. .oooo. ..oo.. l....l",
        Mode::Zen => "...... ..ss.. .ss... ...... ....oo iiiioo",
        _ => "x....x x.t..x xttt.x x....x xoo..x xoo..x",
    }
}

pub(super) const ROOMS: &str = "oo..ss oo.ss. ...... .t...j ttt..j ....jj";
pub(super) const QUICK: &str = "...oo. ..oo.. .oooo. ...oo. ..oo.. ..o...";
pub(super) const EVENTS: &str = "...... ..oo.. ..oo.. iioo.. iiooll iiooll";
pub(super) const BOTS: &str = "..ttt. ...t.. ...... xx...x xxx.xx x.xxxx";
pub(super) const OWN_BEST: &str = "...... ....i. ....i. .l..i. .l..i. .ll.oo";
pub(super) const RIVAL: &str = ".z..s. zz..ss z....s ...... j....l jj..ll";
pub(super) const LESSONS: &str = ".....i .....i ...ooi ...ooi .llzz. .l..zz";
pub(super) const PUZZLES: &str = "...... ...... xx.... xtttxx xxtxxx xx.xxx";
pub(super) const DAILY_PUZZLE: &str = "l....l ...... ..ttt. ...t.. xx...x xxx.xx";
pub(super) const GUIDE: &str = ".llll. .l..l. ...ll. ..ll.. ...... ..oo..";
pub(super) const REVIEW: &str = "...... .....s ....ss s..ss. ssss.. .ss...";
pub(super) const DRILL: &str = "...jjj .....j ...... ...... iiii.. oozzt.";
pub(super) const BOARDS: &str = "...... ..ttt. ...t.. xxx..x xx...x xxx.xx";

#[cfg(test)]
mod tests {
    use super::*;

    fn size(picture: &str) -> Option<(usize, usize)> {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        (is_even && rows.concat().chars().all(|cell| ".ijlostzux".contains(cell))).then(|| (rows[0].len(), rows.len()))
    }

    #[test]
    fn a_start_picture_is_as_wide_as_its_wall() {
        for (mode, picture) in [
            (Mode::Classic, CLASSIC),
            (Mode::Bricks, BRICKS),
            (Mode::Dig, DIG),
            (Mode::Zen, MODERN),
            (Mode::Versus, VERSUS),
        ] {
            assert_eq!(size(picture), Some((mode.options().columns.into(), STACK_ROWS + 3)), "{mode:?}");
        }
    }

    #[test]
    fn a_card_has_a_square_picture() {
        for picture in Mode::ALL.iter().copied().map(of_mode).chain([
            ROOMS,
            QUICK,
            EVENTS,
            BOTS,
            OWN_BEST,
            RIVAL,
            LESSONS,
            PUZZLES,
            DAILY_PUZZLE,
            GUIDE,
            REVIEW,
            DRILL,
            BOARDS,
        ]) {
            assert_eq!(size(picture), Some((6, 6)), "{picture}");
        }
    }
}
