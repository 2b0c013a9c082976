//! The bot's games, as the moment before each brick.

use brickfall_engine::bot::{Move, Position, Search};
use brickfall_engine::coach::{Coach, Situation};
use brickfall_engine::puzzle::{Draft, Step, Task};
use brickfall_engine::{Block, Game, Handling, Kicks, Mode, Options, RuleSet, Rules, Start};

use crate::random::Random;

const DEPTH: usize = 4;
const WIDTH: usize = 6;

pub struct Player {
    search: Search,
    tidy: Coach,
}

impl Player {
    pub fn new() -> Self {
        Self { search: Search::new(Kicks::SrsPlus), tidy: Coach::new(&Mode::Sprint.into()).looking_ahead(0) }
    }

    /// The moments of a game that suits the kind of `task`, the last first.
    pub fn game(&mut self, task: Task, random: &mut Random) -> Vec<Draft> {
        let (bricks, garbage) = match task {
            Task::PerfectClear => (30, 0),
            Task::Dig => (5, 2 + random.below(3)),
            _ => (12 + random.below(24), random.below(2) * random.below(5)),
        };
        let mut options = Options::of(RuleSet::Modern);
        options.gravity = false;
        let rules = Rules::new(options).unwrap();
        let mut start = Start::default();
        for hole in (0..garbage).map(|_| random.below(10)) {
            start.blocks.extend((0..10).map(|x| (x != hole).then_some(Block::Garbage)));
        }
        let mut game = Game::from_start(rules, Handling::STANDARD, random.below(1 << 24) as u64, &start).unwrap();
        let mut moments: Vec<_> = (0..bricks).map_while(|_| self.play(&mut game, task)).collect();
        moments.reverse();
        moments
    }

    fn play(&mut self, game: &mut Game, task: Task) -> Option<Draft> {
        let now = Situation::of(game)?;
        let best = match task {
            // The bot's lower levels play so, and their stack stays low.
            Task::PerfectClear => self.tidy.rank(&now).next().map(|way| Move::new(way.brick, way.spin))?,
            _ => *self.search.run(&Position::of(&now, 1), DEPTH, WIDTH).line.first()?,
        };
        for input in Step::new(best.brick.shape != game.falling()?.shape, best).inputs(game)? {
            game.apply(0, input);
        }
        Draft::of(game, task)
    }
}
