//! A game that is set up from a picture, played by words, and compared with a picture.

use brickfall_engine::{
    Action, Block, Event, Game, Goal, Handling, Input, Lock, Millis, Options, RuleSet, Rules, Shape, Start,
};

pub const CLASSIC: Options = Options::of(RuleSet::Classic);
pub const BRICKS: Options = Options::of(RuleSet::Bricks);
pub const MODERN: Options = Options::of(RuleSet::Modern);

/// `value` after a change, for the types that cannot be built field by field.
pub fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

pub fn shapes(letters: &str) -> Vec<Shape> {
    letters.chars().map(|letter| Shape::from_letter(letter).unwrap()).collect()
}

/// The first bricks, and a stack drawn from its top row to the floor.
pub fn start(queue: &str, picture: &str) -> Start {
    let cells = picture.split_whitespace().rev().flat_map(str::chars);
    with(Start::default(), |start| {
        start.queue = shapes(queue);
        start.blocks = cells.map(|cell| (cell == '#').then_some(Block::Garbage)).collect();
    })
}

/// `options` on a wall of the picture's size.
pub fn sized(mut options: Options, picture: &str) -> Options {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    (options.columns, options.rows) = (rows[0].len() as u8, rows.len() as u8);
    options
}

/// The first `count` bricks that a seed deals.
pub fn dealt(options: Options, seed: u64, count: usize) -> Vec<Shape> {
    let rules = Rules::new(with(options, |options| options.goal = Goal::Zen)).unwrap();
    let mut play = Play::of(Game::new(rules, Handling::STANDARD, seed));
    play.until(rules.countdown());
    (0..count).map(|_| play.keys("drop").last_lock().brick.shape).collect()
}

/// The milliseconds that a brick at `level` takes to fall thirty rows by itself.
pub fn thirty_rows(options: Options, level: u8) -> f64 {
    let mut play = Play::new(with(options, |options| (options.rows, options.level) = (40, level)), "o");
    let goal = play.bottom() - 30;
    while play.bottom() > goal {
        play.wait(1);
    }
    play.game.now().into()
}

pub struct Play {
    pub game: Game,
    /// Everything that has happened, with its time.
    log: Vec<(Millis, Event)>,
}

impl Play {
    pub fn of(game: Game) -> Self {
        Self { game, log: Vec::new() }
    }

    pub fn from(options: Options, start: &Start) -> Self {
        Self::of(Game::from_start(Rules::new(options).unwrap(), Handling::STANDARD, 1, start).unwrap())
    }

    /// On an empty wall of the options' own size.
    pub fn new(options: Options, queue: &str) -> Self {
        Self::from(options, &start(queue, ""))
    }

    /// On a wall that is the picture.
    pub fn on(options: Options, queue: &str, picture: &str) -> Self {
        Self::from(sized(options, picture), &start(queue, picture))
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        let now = self.game.now();
        self.log.extend(self.game.apply(now, input).iter().map(|&event| (now, event)));
        self
    }

    pub fn press(&mut self, action: Action) -> &mut Self {
        self.input(Input::Press(action))
    }

    pub fn release(&mut self, action: Action) -> &mut Self {
        self.input(Input::Release(action))
    }

    /// Taps keys with no time between them. `land` soft-drops the brick until it rests.
    pub fn keys(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            let action = match word {
                "left" => Action::Left,
                "right" => Action::Right,
                "down" => Action::SoftDrop,
                "drop" => Action::HardDrop,
                "cw" => Action::Clockwise,
                "ccw" => Action::Anticlockwise,
                "half" => Action::HalfTurn,
                "hold" => Action::Hold,
                "land" => {
                    for _ in 0..self.game.wall().bits().ceiling() {
                        self.input(Input::Step(Action::SoftDrop));
                    }
                    continue;
                }
                _ => panic!("no key is called {word}"),
            };
            self.press(action).release(action);
        }
        self
    }

    pub fn until(&mut self, time: Millis) -> &mut Self {
        while let Some(due) = self.game.next_due().filter(|&due| due <= time) {
            self.log.extend(self.game.advance(due).iter().map(|&event| (due, event)));
        }
        self.game.advance(time);
        self
    }

    pub fn wait(&mut self, time: Millis) -> &mut Self {
        self.until(self.game.now() + time)
    }

    pub fn shape(&self) -> Shape {
        self.game.falling().unwrap().shape
    }

    /// The falling brick's cells, by column and then by row.
    pub fn cells(&self) -> Vec<(i32, i32)> {
        self.game.falling().unwrap().cells().collect()
    }

    /// The falling brick's leftmost column.
    pub fn column(&self) -> i32 {
        self.cells()[0].0
    }

    /// The falling brick's lowest row.
    pub fn bottom(&self) -> i32 {
        self.game.falling().unwrap().bottom()
    }

    pub fn score(&self) -> u64 {
        self.game.summary().score
    }

    pub fn times_of(&self, wanted: Event) -> Vec<Millis> {
        self.log.iter().filter(|&&(_, event)| event == wanted).map(|&(time, _)| time).collect()
    }

    fn locks(&self) -> impl Iterator<Item = (Millis, Lock)> {
        self.log
            .iter()
            .filter_map(|&(time, event)| if let Event::Lock(lock) = event { Some((time, lock)) } else { None })
    }

    pub fn last_lock(&self) -> Lock {
        self.locks().last().expect("a brick should have locked").1
    }

    /// Lets time pass, and returns when the game's first brick locked.
    pub fn first_lock_time(&mut self) -> Millis {
        self.wait(60_000).locks().next().expect("a brick should have locked").0
    }

    /// Asserts the stack with the falling brick. Empty rows at the top may be left out.
    #[track_caller]
    pub fn shows(&mut self, picture: &str) -> &mut Self {
        self.compare(picture, true)
    }

    /// Asserts the stack alone.
    #[track_caller]
    pub fn has_stack(&mut self, picture: &str) -> &mut Self {
        self.compare(picture, false)
    }

    #[track_caller]
    fn compare(&mut self, picture: &str, with_brick: bool) -> &mut Self {
        let (bits, brick) = (self.game.wall().bits(), self.game.falling().filter(|_| with_brick));
        let cell = |x, y| match brick {
            Some(brick) if brick.cells().any(|cell| cell == (x, y)) => brick.shape.letter().to_ascii_uppercase(),
            _ if bits.is_filled(x, y) => '#',
            _ => '.',
        };
        let row = |y| (0..bits.columns()).map(move |x| cell(x, y)).chain(['\n']);
        let found = trimmed(&(0..bits.ceiling()).rev().flat_map(row).collect::<String>());
        assert!(found == trimmed(picture), "expected\n{}\nfound\n{found}", trimmed(picture));
        self
    }
}

fn trimmed(picture: &str) -> String {
    picture.split_whitespace().skip_while(|row| row.chars().all(|cell| cell == '.')).collect::<Vec<_>>().join("\n")
}
