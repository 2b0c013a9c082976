//! Keys that play well, worked out once for each of a few seeds. Garbage spoils them sooner or later.

use std::sync::LazyLock;

use brickfall_engine::{
    Action, Game, Handling, Input, Key, Mode,
    coach::{Coach, Situation},
};

pub const SEEDS: u64 = 6;
const BRICKS: usize = 130;

type Script = Vec<Vec<Input>>;

/// The inputs for brick number `brick`, from 0. After the script's end, bricks are just dropped.
pub fn inputs(mode: Mode, seed: u64, brick: u32) -> Vec<Input> {
    static VERSUS: LazyLock<Vec<Script>> = LazyLock::new(|| (0..SEEDS).map(|seed| write(Mode::Versus, seed)).collect());
    static SPRINT: LazyLock<Vec<Script>> = LazyLock::new(|| (0..SEEDS).map(|seed| write(Mode::Sprint, seed)).collect());
    let scripts = if mode == Mode::Sprint { &SPRINT } else { &VERSUS };
    scripts[seed as usize].get(brick as usize).cloned().unwrap_or(vec![Input::Step(Action::HardDrop)])
}

fn write(mode: Mode, seed: u64) -> Script {
    let mut game = Game::new(mode.into(), Handling::STANDARD, seed);
    let (coach, mut script) = (Coach::new(game.rules()).looking_ahead(1), Script::new());
    game.advance(game.rules().countdown());
    while let Some(situation) = Situation::of(&game).filter(|_| script.len() < BRICKS) {
        let mut inputs = Vec::new();
        for key in coach.rank(&situation).next().unwrap().keys.into_iter().chain([Key::Tap(Action::HardDrop)]) {
            loop {
                let before = game.falling();
                inputs.push(Input::Step(key.action()));
                game.apply(0, Input::Step(key.action()));
                if !matches!(key, Key::Held(_)) || game.falling() == before {
                    break;
                }
            }
        }
        script.push(inputs);
    }
    script
}
