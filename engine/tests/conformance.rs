//! The engine against cases that outside implementations computed.
//!
//! The cases are not part of this repository, so these tests are ignored unless asked for:
//!
//! ```text
//! BRICKFALL_CASES=/path/to/cases cargo test -p brickfall-engine --test conformance -- --ignored
//! ```

#[path = "puzzle/draw.rs"]
mod draw;

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs, io};

use brickfall_engine::puzzle::{Solution, Task};
use brickfall_engine::{
    Block, Brick, Clear, Facing, Kicks, Options, RuleSet, Rules, Shape, Spin, Turn, finesse, fumen,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Runs every case of a JSON array. `check` says how a case differs, if it does.
fn run_cases<Case: DeserializeOwned>(file: &str, check: impl Fn(&Case) -> Result<(), String>) {
    let folder = env::var_os("BRICKFALL_CASES").expect("BRICKFALL_CASES should name the folder of cases");
    let path = PathBuf::from(folder).join(file);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let cases: Vec<Case> = serde_json::from_str(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!cases.is_empty(), "{} has no cases", path.display());

    let faults: Vec<String> = cases.iter().filter_map(|case| check(case).err()).collect();
    // Not `println!`, which the harness hides when a test passes.
    let mut stdout = io::stdout();
    writeln!(stdout, "{file}: ran {} cases, {} differ", cases.len(), faults.len()).unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

type Cells = Vec<(i32, i32)>;

#[derive(Deserialize)]
struct TurnCase {
    id: String,
    /// From the top row to the floor.
    board: Vec<String>,
    piece: char,
    from: char,
    cells: Cells,
    turn: String,
    result: Option<Cells>,
    kick: Option<usize>,
    spin: String,
}

/// The brick of this shape and facing that covers `cells`.
fn brick_on(rules: &Rules, piece: char, facing: char, cells: &Cells) -> Result<Brick, String> {
    let shape = Shape::from_letter(piece).ok_or(format!("unknown piece {piece}"))?;
    let facing = "0R2L".find(facing).map(|state| Facing::ALL[state]).ok_or(format!("unknown state {facing}"))?;
    let at_origin = rules.brick(shape, facing, 0, 0).ok_or(format!("the rules have no {piece}"))?;
    let (first, wanted) = at_origin.cells().min().zip(cells.iter().min()).ok_or("no cells")?;
    let brick = at_origin.moved(wanted.0 - first.0, wanted.1 - first.1);
    if brick.cells().all(|cell| cells.contains(&cell)) {
        Ok(brick)
    } else {
        Err(format!("no {piece} covers {cells:?}"))
    }
}

fn check_turn(rules: &Rules, case: &TurnCase) -> Result<(), String> {
    let mut wall = rules.wall();
    for (y, row) in (0..).zip(case.board.iter().rev()) {
        (0..).zip(row.chars()).filter(|&(_, cell)| cell != '.').for_each(|(x, _)| wall.fill(x, y, Block::Garbage));
    }
    let brick = brick_on(rules, case.piece, case.from, &case.cells)?;
    let turn = match case.turn.as_str() {
        "cw" => Turn::Clockwise,
        "ccw" => Turn::Anticlockwise,
        "half" => Turn::Half,
        other => return Err(format!("unknown turn {other}")),
    };

    let turned = rules.turn(wall.bits(), brick, turn);
    let spin = match turned.map_or(Spin::None, |turned| turned.spin) {
        Spin::None => "none",
        Spin::Mini => "mini",
        Spin::Full => "full",
    };
    let found = (turned.map(|turned| turned.brick.cells().collect()), turned.map(|turned| turned.kick), spin);
    let expected = (case.result.clone(), case.kick, case.spin.as_str());
    if found == expected { Ok(()) } else { Err(format!("expected {expected:?}, found {found:?}")) }
}

fn modern(kicks: Kicks) -> Rules {
    let mut options = Options::of(RuleSet::Modern);
    options.kicks = kicks;
    Rules::new(options).unwrap()
}

fn run_turns(file: &str, kicks: Kicks) {
    let rules = modern(kicks);
    run_cases(file, |case: &TurnCase| check_turn(&rules, case).map_err(|fault| format!("{}: {fault}", case.id)));
}

#[test]
#[ignore = "needs BRICKFALL_CASES"]
fn srs_turns_agree_on_cells_kick_and_spin() {
    run_turns("srs.json", Kicks::Srs);
}

#[test]
#[ignore = "needs BRICKFALL_CASES"]
fn srs_plus_turns_agree_on_cells_kick_and_spin() {
    run_turns("srs_plus.json", Kicks::SrsPlus);
}

#[derive(Deserialize)]
struct FinesseCase {
    id: String,
    piece: char,
    orientation: char,
    cells: Cells,
    presses: usize,
}

#[test]
#[ignore = "needs BRICKFALL_CASES"]
fn finesse_agrees_on_the_fewest_presses_under_both_kick_tables() {
    run_cases("finesse.json", |case: &FinesseCase| {
        Kicks::ALL.iter().try_for_each(|&kicks| {
            let rules = modern(kicks);
            match finesse::shortest(&rules, brick_on(&rules, case.piece, case.orientation, &case.cells)?) {
                Some(keys) if keys.len() == case.presses => Ok(()),
                keys => Err(format!("{}: expected {} presses, found {keys:?}", case.id, case.presses)),
            }
        })
    });
}

#[derive(Debug, Deserialize)]
struct AttackCase {
    lines: u32,
    spin: String,
    back_to_back: bool,
    combo: u32,
    attack: u32,
}

#[test]
#[ignore = "needs BRICKFALL_CASES"]
fn attacks_agree() {
    run_cases("attack.json", |case: &AttackCase| {
        let mut clear = Clear::default();
        (clear.rows, clear.back_to_back, clear.combo) = ((1 << case.lines) - 1, case.back_to_back, case.combo);
        clear.spin = match case.spin.as_str() {
            "none" => Spin::None,
            "mini" => Spin::Mini,
            "full" => Spin::Full,
            other => return Err(format!("unknown spin {other}")),
        };
        if clear.attack() == case.attack { Ok(()) } else { Err(format!("{case:?}: found {}", clear.attack())) }
    });
}

#[derive(Deserialize)]
struct FumenCase {
    id: String,
    fumen: String,
    pages: Vec<FumenPage>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct FumenPage {
    /// From the top row to the floor.
    board: Vec<String>,
    comment: String,
}

impl From<fumen::Page> for FumenPage {
    fn from(page: fumen::Page) -> Self {
        let letter = |block: &Option<Block>| block.map_or('.', |block| block.letter().to_ascii_uppercase());
        let board = page.blocks.rchunks(fumen::COLUMNS).map(|row| row.iter().map(letter).collect()).collect();
        Self { board, comment: page.comment }
    }
}

#[test]
#[ignore = "needs BRICKFALL_CASES"]
fn fumen_agrees_on_every_page() {
    run_cases("fumen.json", |case: &FumenCase| {
        let pages = fumen::decode(&case.fumen).map_err(|error| format!("{}: {error}", case.id))?;
        let found: Vec<FumenPage> = pages.into_iter().map(FumenPage::from).collect();
        if found == case.pages {
            Ok(())
        } else {
            Err(format!("{}: expected {:?}, found {found:?}", case.id, case.pages))
        }
    });
}

#[derive(Debug, Deserialize)]
struct PerfectClearCase {
    /// From the top row to the floor.
    board: Vec<String>,
    queue: String,
    solvable: bool,
}

#[test]
#[ignore = "needs BRICKFALL_CASES"]
fn the_solver_agrees_on_every_perfect_clear() {
    run_cases("perfect_clear.json", |case: &PerfectClearCase| {
        let puzzle = draw::draw(Task::PerfectClear, Kicks::Srs, &case.queue, &case.board.join(" "));
        match (puzzle.map_err(|error| error.to_string())?.solve(u64::MAX, |_| {}).solution, case.solvable) {
            (Solution::Found(_), true) | (Solution::Impossible, false) => Ok(()),
            (found, _) => Err(format!("{case:?}: found {found:?}")),
        }
    });
}
