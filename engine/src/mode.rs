//! The modes: a rule set with a goal.
//!
//! A released row of the table never changes. A change is a new version beside the old one, since
//! stored replays and scores name the version that they were played under.

use crate::{Goal, Options, RuleSet, Summary};

/// One of the ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The `classic` rules, to top-out.
    Classic,
    /// The `bricks` rules, to top-out.
    Bricks,
    /// 150 lines at rising levels.
    Marathon,
    /// 40 lines against the clock.
    Sprint,
    /// Two minutes for score.
    Ultra,
    /// 18 rows of garbage against the clock.
    Dig,
    /// 100 bricks, the same for everyone on a UTC day.
    Daily,
    /// No end, with undo.
    Zen,
    /// The player's own options.
    Custom,
    /// One seat of a [versus](crate::versus) round. It is not in [`Mode::ALL`].
    Versus,
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// The higher score.
    Score,
    /// The shorter time to the goal.
    Time,
}

impl Ranking {
    /// The figure that a game is ranked by. A race that was not finished has none.
    pub fn value(self, summary: &Summary) -> Option<u64> {
        match self {
            Self::Score => Some(summary.score),
            Self::Time => summary.reached_goal().then_some(summary.time.into()),
        }
    }

    /// Whether `value` ranks above `other`. A tie does not: the earlier result wins.
    pub const fn beats(self, value: u64, other: u64) -> bool {
        match self {
            Self::Score => value > other,
            Self::Time => value < other,
        }
    }
}

/// A number to show beside the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// The score.
    Score,
    /// The lines cleared.
    Lines,
    /// The level.
    Level,
    /// The time played, or the time left if there is a limit.
    Time,
    /// The lines, garbage rows or bricks left to the goal.
    Left,
    /// Bricks a second.
    Pace,
    /// Keys a brick.
    Keys,
}

struct Row {
    name: &'static str,
    options: Options,
    ranking: Option<Ranking>,
    figures: &'static [Figure],
}

const TABLE: [Row; 10] = {
    use Figure::{Keys, Left, Level, Lines, Pace, Score, Time};
    const BY_SCORE: Option<Ranking> = Some(Ranking::Score);
    const BY_TIME: Option<Ranking> = Some(Ranking::Time);
    const fn row(name: &'static str, options: Options, ranking: Option<Ranking>, figures: &'static [Figure]) -> Row {
        Row { name, options, ranking, figures }
    }
    const fn modern(goal: Goal) -> Options {
        Options { goal, ..Options::of(RuleSet::Modern) }
    }
    const fn race(goal: Goal) -> Options {
        Options { race: true, ..modern(goal) }
    }
    const MARATHON: Options = Options { rising: true, ..modern(Goal::Lines(150)) };
    [
        row("classic", Options::of(RuleSet::Classic), BY_SCORE, &[Score, Lines, Level]),
        row("bricks", Options::of(RuleSet::Bricks), BY_SCORE, &[Score, Lines, Level]),
        row("marathon", MARATHON, BY_SCORE, &[Score, Lines, Level, Left, Pace]),
        row("sprint", race(Goal::Lines(40)), BY_TIME, &[Time, Left, Pace, Keys]),
        row("ultra", race(Goal::Seconds(120)), BY_SCORE, &[Score, Time, Lines, Pace]),
        row("dig", race(Goal::Garbage(18)), BY_TIME, &[Time, Left, Pace, Keys]),
        row("daily", modern(Goal::Bricks(100)), BY_SCORE, &[Score, Left, Lines, Pace]),
        row("zen", modern(Goal::Zen), None, &[Score, Lines, Pace]),
        row("custom", modern(Goal::Survive), None, &[Score, Lines, Level, Time, Left, Pace]),
        row("versus", Options { rising: true, ..race(Goal::Outlast) }, None, &[Time, Lines, Level, Pace]),
    ]
};

impl Mode {
    /// Every mode that is played alone. Replays count them in this order, and then [`Mode::Versus`].
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Bricks,
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Dig,
        Self::Daily,
        Self::Zen,
        Self::Custom,
    ];

    /// The solo mode with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name() == name)
    }

    /// Its name in URLs and files.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The version of its rules that new games are played under.
    pub const fn version(self) -> u32 {
        1
    }

    /// Its options. For Zen and Custom they are only where the player starts from.
    pub const fn options(self) -> Options {
        self.row().options
    }

    /// How its leaderboard is ordered, if it has one.
    pub const fn ranking(self) -> Option<Ranking> {
        self.row().ranking
    }

    /// The figures that matter to it, the main one first.
    pub const fn figures(self) -> &'static [Figure] {
        self.row().figures
    }

    /// Whether its seed is the date, as [`Date::days`](crate::Date::days).
    pub const fn is_daily(self) -> bool {
        matches!(self, Self::Daily)
    }

    /// Whether the player chooses its rule set, wall and goal.
    pub const fn is_custom(self) -> bool {
        matches!(self, Self::Custom)
    }

    const fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }
}
