//! The lessons. Their words are under `[course]`: `NAME`, `NAME_line`, and `NAME_1` and so on for each board.

use brickfall_engine::puzzle::{Condition, Task::*};

use super::lesson::{Board, Lesson};

const fn lesson(name: &'static str, boards: &'static [Board]) -> Lesson {
    Lesson { name, boards, condition: None }
}

const fn strict(name: &'static str, condition: Condition, boards: &'static [Board]) -> Lesson {
    Lesson { name, boards, condition: Some(condition) }
}

/// Stored progress counts a lesson's boards from the first, so a new one goes at the end of its lesson.
#[rustfmt::skip]
pub static COURSE: [Lesson; 17] = [
    lesson("move", &[
        Board::new(Lines(2), "o", "drop", "
            xx......xx
            xxxx..xxxx
            xxxx..xxxx"),
        Board::new(Lines(2), "o", "< < < drop", "
            .......xxx
            x..xxxxxxx
            x..xxxxxxx"),
        Board::new(Lines(2), "io", ">> drop << drop", "
            ...xx.....
            ..xxxx....
            ..xxxxxxxx"),
    ]),
    lesson("rotate", &[
        Board::new(Lines(2), "t", "cw cw drop", "
            x.......xx
            xxx...xxxx
            xxxx.xxxxx"),
        Board::new(Lines(3), "l", "ccw > > > drop", "
            xx........
            xxxxxx..xx
            xxxxxxx.xx
            xxxxxxx.xx"),
        Board::new(Lines(2), "s", "cw << drop", "
            ..xxxxxxxx
            x.xxxxxxxx"),
    ]),
    lesson("projection", &[
        Board::new(Lines(3), "i", "cw > > drop", "
            xxxxxxx.xx
            xxxxxxx.xx
            xxxxxxx.xx"),
        Board::new(Lines(1), "jo", "< < drop > > > drop", "
            x...xxx..x"),
    ]),
    lesson("hold", &[
        Board::new(Lines(2), "so", "hold > > > drop", "
            xxx.......
            xxxxxxx..x
            xxxxxxx..x"),
        Board::new(Lines(3), "ios", "hold > > > drop hold >> drop", "
            xx........
            xxxxxx....
            xxxxxxx..x
            xxxxxxx..x"),
    ]),
    strict("flat", Condition::NoHoles, &[
        Board::new(Lines(1), "sz", "<< drop >> drop", "
            ..xxxxxx.."),
        Board::new(Lines(1), "tjs", "cw cw << drop cw cw drop cw > > > drop", "
            x.xxx.xx.x"),
        Board::new(Lines(1), "jlzs", "<< drop >> drop < drop > > drop", ""),
    ]),
    strict("quads", Condition::Quads, &[
        Board::new(Lines(4), "i", "cw >> drop", "
            xxx.......
            xxxxxxxxx.
            xxxxxxxxx.
            xxxxxxxxx.
            xxxxxxxxx."),
        Board::new(Lines(4), "oi", "> drop cw >> drop", "
            xx........
            xxxxx..xx.
            xxxxx..xx.
            xxxxxxxxx.
            xxxxxxxxx."),
        Board::new(Lines(4), "ijj", "hold drop cw cw > drop cw >> drop", "
            xx........
            xxx....xx.
            xxx....xx.
            xxxxxxxxx.
            xxxxxxxxx."),
    ]),
    strict("finesse", Condition::Finesse, &[
        Board::new(Lines(2), "o", "<< drop", "
            ......xxx.
            ..xxxxxxxx
            ..xxxxxxxx"),
        Board::new(Lines(2), "o", ">> < drop", "
            .xxx......
            xxxxxxx..x
            xxxxxxx..x"),
        Board::new(Lines(3), "l", "ccw >> drop", "
            xx........
            xxxxxxxx..
            xxxxxxxxx.
            xxxxxxxxx."),
    ]),
    lesson("tucks", &[
        Board::new(Lines(2), "oo", "> v << drop > drop", "
            xxxxx.....
            xxx....xxx
            xxx....xxx"),
        Board::new(Lines(1), "it", "v >> drop drop", "
            .......xxx
            xxx......."),
    ]),
    lesson("kicks", &[
        Board::new(Lines(2), "s", "cw < v cw drop", "
            ........xx
            xxxx..xxxx
            xxx..xxxxx"),
        Board::new(Lines(2), "z", "ccw > > > v ccw drop", "
            xx........
            xxxxx..xxx
            xxxxxx..xx"),
        Board::new(Lines(1), "j", "cw < v ccw drop", "
            xxx..xxxxx
            xxx...xxxx"),
    ]),
    lesson("t_spin_single", &[
        Board::new(TSpin(1), "t", "cw < v cw drop", "
            xxx.......
            xx...xxxxx
            xxx.xxxx.x"),
        Board::new(TSpin(1), "t", "ccw > v ccw drop", "
            ......xxxx
            xxxx...xxx
            .xxxx.xxxx"),
        Board::new(TSpin(1), "ot", "< drop cw > v cw drop", "
            xxxx...xxx
            xxxxx.xxx."),
    ]),
    lesson("t_spin_double", &[
        Board::new(TSpin(2), "t", "cw v cw drop", "
            xxxx......
            xxx...xxxx
            xxxx.xxxxx"),
        Board::new(TSpin(2), "zt", "> > drop ccw v ccw drop", "
            xxx.....xx
            xxxx.xxxxx"),
        Board::new(TSpin(2), "ts", "hold < drop cw > v cw drop", "
            xx.....xxx
            xxxxx.xxxx"),
    ]),
    lesson("t_spin_triple", &[
        Board::new(TSpin(3), "t", "v << cw drop", "
            xx........
            x.........
            x.xxxxxxxx
            x..xxxxxxx
            x.xxxxxxxx"),
        Board::new(TSpin(3), "lt", "ccw >> drop v >> ccw drop", "
            xxxxxxxx..
            xxxxxxx..x
            xxxxxxxx.x"),
    ]),
    strict("back_to_back", Condition::BackToBack, &[
        Board::new(Lines(6), "ti", "cw v cw drop ccw drop", "
            xxxx......
            xxx...xxxx
            xxxx.xxxxx
            xxxx.xxxxx
            xxxx.xxxxx
            xxxx.xxxxx
            xxxx.xxxxx"),
        Board::new(Lines(6), "iot", "cw >> drop < drop cw > v cw drop", "
            xxxxxxxxx.
            xxxxxxxxx.
            xxxxxxxxx.
            xxxxxxxxx.
            xxxx...xxx
            xxxxx.xxxx"),
    ]),
    lesson("combos", &[
        Board::new(Combo(3), "loj", "ccw >> drop >> drop cw >> drop", "
            xxxxxxxx..
            xxxxxxxx..
            xxxxxxxx..
            xxxxxxxx..
            xxxxxxxxx."),
        Board::new(Combo(3), "tzl", "cw < drop > drop ccw > > drop", "
            xxx....xxx
            xxx....xxx
            xxx....xxx
            xxx.xxxxxx"),
        Board::new(Combo(4), "ltsj", "ccw > > drop cw < drop > drop cw drop", "
            xxx....xxx
            xxx....xxx
            xxx....xxx
            xxx....xxx
            xxxxxx.xxx"),
    ]),
    lesson("digging", &[
        Board::new(Dig, "ti", "cw cw drop << ccw drop", "
            xxxx.xxxxx
            x.xxxxxxxx
            x.xxxxxxxx"),
        Board::new(Dig, "jl", "<< cw drop ccw > > drop", "
            x.xxxxxxxx
            xxxxxx.xxx
            xxxxxx.xxx"),
    ]),
    strict("cancelling", Condition::NoGarbage, &[
        Board::new(Attack(4), "oi", "hold cw >> drop", "
            xxx.......
            xxxxxxxxx.
            xxxxxxxxx.
            xxxxxxxxx.
            xxxxxxxxx."),
        Board::new(Attack(4), "ot", "hold ccw > v ccw drop", "
            ......xxxx
            xxxx...xxx
            xxxxx.xxxx"),
    ]),
    lesson("perfect_clear", &[
        Board::new(PerfectClear, "jj", ">> < drop cw cw >> drop", "
            xxxxxx....
            xxxxxx...."),
        Board::new(PerfectClear, "tsl", "> drop >> < drop cw cw > drop", "
            xxxx.....x
            xxxx....xx
            xxxx...xxx"),
        Board::new(PerfectClear, "tji", "cw cw > drop cw v ccw drop > drop", "
            xxxx....xx
            xxxx...xxx
            xxxx..xxxx
            xxxx...xxx"),
    ]),
];
