//! A built-in mode, or one that a site has made from Custom's options and given a name.
//!
//! A named mode's id spells out its options and its ranking. Tickets, boards and stored games go by
//! the id, so each says by itself what was played, and other options are simply another board.

use std::fmt;

use brickfall_engine::{Figure, Goal, Kicks, Mode, Options, Ranking, RuleSet, Rules, replay::Header};

/// Custom's options, in the order in which they stand in an id. Ids are stored, so it never changes.
pub const OPTIONS: [&str; 9] = ["rules", "cols", "rows", "level", "goal", "target", "hold", "queue", "kicks"];
/// The values of Custom's `goal`, and the `target` that each has unless the URL gives one.
pub const GOALS: [(&str, u16); 5] = [("none", 1), ("lines", 40), ("time", 120), ("garbage", 18), ("bricks", 100)];
pub const RANKINGS: [(&str, Ranking); 2] = [("score", Ranking::Score), ("time", Ranking::Time)];
pub const LONGEST_NAME: usize = 32;
const LONGEST_ID: usize = LONGEST_NAME + ".classic.40.40.30.garbage.10000.off.6.srs-plus.score".len();

/// What each of [`GOALS`] stands for.
pub fn goals(target: u16) -> [Goal; 5] {
    [Goal::Survive, Goal::Lines(target), Goal::Seconds(target), Goal::Garbage(target), Goal::Bricks(target)]
}

/// Whether a Custom game with this goal is a race.
pub fn makes_a_race(goal: Goal) -> bool {
    matches!(goal, Goal::Lines(_) | Goal::Seconds(_) | Goal::Garbage(_))
}

#[derive(Clone, Copy, PartialEq)]
pub struct Variant {
    /// The id is kept inline, which lets a variant be `Copy` as a [`Mode`] is.
    id: [u8; LONGEST_ID],
    id_length: u8,
    mode: Mode,
    rules: Rules,
    ranking: Option<Ranking>,
}

impl Variant {
    fn new(id: &str, mode: Mode, rules: Rules, ranking: Option<Ranking>) -> Self {
        let mut bytes = [0; LONGEST_ID];
        bytes.iter_mut().zip(id.bytes()).for_each(|(place, byte)| *place = byte);
        Self { id: bytes, id_length: id.len() as u8, mode, rules, ranking }
    }

    pub fn built_in() -> Vec<Self> {
        Mode::ALL.iter().copied().map(Self::from).collect()
    }

    /// A site's own mode, unless the name is unfit for a URL and an id.
    pub fn named(name: &str, options: &Options, ranking: Ranking) -> Option<Self> {
        let is_plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if !is_plain || !(1..=LONGEST_NAME).contains(&name.len()) {
            return None;
        }
        let Options { rule_set, columns, rows, level, goal, hold, queue, kicks, .. } = *options;
        let target = goal.count().unwrap_or(1);
        let (goal, _) = GOALS[goals(target).iter().position(|&known| known == goal)?];
        let (ranking, _) = RANKINGS.into_iter().find(|&(_, known)| known == ranking)?;
        let (rules, hold, kicks) = (rule_set.name(), if hold { "on" } else { "off" }, kicks.name());
        Self::from_id(&format!(
            "{name}.{rules}.{columns}.{rows}.{level}.{goal}.{target}.{hold}.{queue}.{kicks}.{ranking}"
        ))
    }

    /// The inverse of [`Self::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        let parts: Vec<_> = id.split('.').collect();
        let [_, rules, columns, rows, level, goal, target, hold, queue, kicks, ranking] = parts[..] else {
            return Mode::named(id).map(Self::from);
        };
        let (_, ranking) = RANKINGS.into_iter().find(|&(word, _)| word == ranking)?;
        let mut options = Options::of(RuleSet::ALL.iter().copied().find(|known| known.name() == rules)?);
        (options.columns, options.rows) = (columns.parse().ok()?, rows.parse().ok()?);
        (options.level, options.queue, options.hold) = (level.parse().ok()?, queue.parse().ok()?, hold == "on");
        options.kicks = Kicks::ALL.iter().copied().find(|known| known.name() == kicks)?;
        options.goal = goals(target.parse().ok()?)[GOALS.iter().position(|&(word, _)| word == goal)?];
        // A game against the clock must not be paused to think.
        options.race = makes_a_race(options.goal) || ranking == Ranking::Time;
        let rules = Rules::new(options).ok().filter(|_| id.len() <= LONGEST_ID)?;
        Some(Self::new(id, Mode::Custom, rules, Some(ranking)))
    }

    /// What tickets, the database and the browser's storage know it by. A built-in mode's is its name.
    pub fn id(&self) -> &str {
        str::from_utf8(&self.id[..usize::from(self.id_length)]).unwrap_or_default()
    }

    /// What people call it, in `site.toml` and in URLs. Its title and goal are under `mode.NAME` in a page's text.
    pub fn name(&self) -> &str {
        self.id().split('.').next().unwrap_or_default()
    }

    /// Its place below `play/` and `scores/`.
    pub fn path(&self) -> String {
        [if self.is_named() { "custom/" } else { "" }, self.name()].concat()
    }

    /// The mode that its replays state, which is Custom for a named one.
    pub fn recorded_as(&self) -> Mode {
        self.mode
    }

    pub fn options(&self) -> Options {
        *self.rules.options()
    }

    pub fn ranking(&self) -> Option<Ranking> {
        self.ranking
    }

    pub fn version(&self) -> u32 {
        self.mode.version()
    }

    pub fn is_named(&self) -> bool {
        self.mode.is_custom() && self.ranking.is_some()
    }

    pub fn is_daily(&self) -> bool {
        self.mode.is_daily()
    }

    /// Whether the player chooses its options.
    pub fn is_custom(&self) -> bool {
        self.mode.is_custom() && !self.is_named()
    }

    /// Whether a game that was set up so belongs on its page. Only its options tell a named mode's from Custom's.
    pub fn covers(&self, header: &Header) -> bool {
        header.mode == self.mode && (!self.is_named() || header.options == self.options())
    }

    /// The built-in mode that is most like it, whose figures and pictures it borrows.
    pub fn likeness(&self) -> Mode {
        let options = self.options();
        match (options.goal, options.rule_set) {
            _ if !self.is_named() => self.mode,
            (Goal::Garbage(_), _) if self.ranking == Some(Ranking::Time) => Mode::Dig,
            _ if self.ranking == Some(Ranking::Time) => Mode::Sprint,
            (Goal::Seconds(_), _) => Mode::Ultra,
            (Goal::Survive, RuleSet::Classic) => Mode::Classic,
            (Goal::Survive, RuleSet::Bricks) => Mode::Bricks,
            _ => Mode::Marathon,
        }
    }

    pub fn figures(&self) -> &'static [Figure] {
        self.likeness().figures()
    }
}

impl From<Mode> for Variant {
    fn from(mode: Mode) -> Self {
        Self::new(mode.name(), mode, mode.into(), mode.ranking())
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        variant.rules
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A race to 20 lines.
#[cfg(test)]
pub fn sample() -> Variant {
    Variant::from_id("sprint-20.modern.10.20.1.lines.20.on.5.srs-plus.time").unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_mode_goes_by_its_name() {
        for &mode in Mode::ALL {
            let variant = Variant::from_id(mode.name()).unwrap();
            assert_eq!((variant.id(), variant.path().as_str()), (mode.name(), mode.name()));
            assert_eq!((variant.options(), variant.ranking()), (mode.options(), mode.ranking()));
            assert_eq!((variant.figures(), variant.is_custom()), (mode.figures(), mode.is_custom()));
        }
    }

    #[test]
    fn a_stored_id_gives_its_options_back() {
        let mut options = Mode::Sprint.options();
        options.goal = Goal::Lines(20);
        assert_eq!(Variant::named("sprint-20", &options, Ranking::Time), Some(sample()));
        assert_eq!((sample().options(), sample().path().as_str()), (options, "custom/sprint-20"));
    }

    #[test]
    fn the_stored_ids_keep_their_meaning() {
        for line in include_str!("../../samples/named-modes-1.txt").lines() {
            let (id, meaning) = line.split_once(' ').unwrap();
            let mode = Variant::from_id(id).unwrap();
            let Options { rule_set, columns, rows, level, goal, hold, queue, kicks, race, .. } = mode.options();
            let found = (rule_set, columns, rows, level, goal, hold, queue, kicks, race, mode.ranking().unwrap());
            assert_eq!(format!("{found:?}"), meaning);
        }
    }

    #[test]
    fn the_longest_id_fits() {
        let id = "x".repeat(LONGEST_NAME) + ".classic.40.40.30.garbage.10000.off.6.srs-plus.score";
        assert_eq!(Variant::from_id(&id).unwrap().id(), id);
    }

    #[test]
    fn what_is_not_an_id_gives_no_mode() {
        let good = sample();
        let changed = [(".10.", ".99."), (".time", ".luck"), (".on", ""), ("sprint", &"x".repeat(99))]
            .map(|(from, to)| good.id().replace(from, to));
        for id in changed.iter().map(String::as_str).chain(["", "sprint-20", "sprint.time"]) {
            assert_eq!(Variant::from_id(id), None, "{id}");
        }
    }
}
