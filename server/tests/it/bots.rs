//! `bot` and `duel`, which speak the Tetris Bot Protocol.

use std::{
    fs,
    io::{BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use crate::support::{brickfall, fails, succeeds};

struct Bot {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Bot {
    fn ready() -> Self {
        let piped = Stdio::piped;
        let mut process = brickfall().arg("bot").stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
        let mut bot = Self { lines: BufReader::new(process.stdout.take().unwrap()).lines(), process };
        let info = bot.read();
        assert_eq!([&info["type"], &info["name"]], ["info", "Brickfall"]);
        bot.send(json!({"type": "rules", "randomizer": "general_bag", "unheard_of": 1}));
        assert_eq!(bot.read(), json!({"type": "ready"}));
        bot
    }

    fn send(&mut self, line: impl std::fmt::Display) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn read(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap()
    }

    fn moves(&mut self) -> Vec<Value> {
        self.send(json!({"type": "suggest"}));
        self.read()["moves"].as_array().unwrap().clone()
    }

    /// Closes its input, and returns what it complained of.
    fn end(self) -> String {
        let output = self.process.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }
}

/// A `start` for a stack that is drawn top row first.
fn start(picture: &str, queue: &[&str]) -> Value {
    let cells = |row: &str| row.chars().map(|cell| (cell != '.').then_some("G")).collect::<Vec<_>>();
    let board: Vec<_> = picture.split_whitespace().rev().chain([".........."; 40]).take(40).map(cells).collect();
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
}

const SLOT: &str = "
    ####......
    ###...####
    ####.#####";

#[test]
fn the_bot_suggests_a_spin_and_follows_the_game() {
    let mut bot = Bot::ready();
    bot.send(start(SLOT, &[]));
    assert!(bot.moves().is_empty());
    bot.send(json!({"type": "new_piece", "piece": "T"}));
    let spin = json!({"location": {"type": "T", "orientation": "south", "x": 4, "y": 1}, "spin": "full"});
    assert_eq!(bot.moves()[0], spin);

    bot.send(json!({"type": "play", "move": spin}));
    bot.send(json!({"type": "new_piece", "piece": "O"}));
    let moves = bot.moves();
    assert!(moves.len() > 1 && moves.iter().all(|one| one["location"]["type"] == "O"), "{moves:?}");
    assert!(moves.iter().all(|one| one["location"]["y"].as_i64() <= Some(1)), "{moves:?}");
    bot.send(json!({"type": "stop"}));
    assert!(bot.moves().is_empty());
    bot.send(json!({"type": "quit"}));
    assert_eq!(bot.end(), "");
}

#[test]
fn the_bot_names_what_it_cannot_use_and_goes_on() {
    let mut bot = Bot::ready();
    bot.send("\n{\"type\": \"from_the_future\"}\r\nnonsense");
    bot.send(format!("\u{FEFF}{}\r", start(SLOT, &["T", "I"])));
    assert!(!bot.moves().is_empty());
    let far_off = json!({"location": {"type": "T", "orientation": "north", "x": -300, "y": 900}, "spin": "none"});
    bot.send(json!({"type": "play", "move": far_off}));
    assert!(bot.moves().is_empty());
    let complaints = bot.end();
    assert_eq!(complaints.lines().count(), 2, "{complaints}");
    assert!(complaints.contains("message 4 is ignored") && complaints.contains("does not fit"), "{complaints}");
}

fn duel(folder: &Path, options: &[&str]) -> Command {
    let mut command = brickfall();
    command.current_dir(folder).args(["duel", "--move-time", "1", "--seed", "7"]).args(options).arg("--");
    command
}

fn verified(file: &Path) -> Value {
    serde_json::from_str(&succeeds(brickfall().arg("verify").arg(file))).unwrap()
}

#[test]
fn a_duel_with_another_copy_ends_without_a_forfeit_in_a_file_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let said = succeeds(duel(folder.path(), &["--patience", "60000"]).arg(brickfall().get_program()).arg("bot"));
    assert!(
        said.starts_with("Seed 7: ") && said.contains("the other Brickfall") && !said.contains("forfeit"),
        "{said}"
    );
    let line = verified(&folder.path().join("duels/duel-7.brickfall"));
    assert_eq!((&line["mode"], line["winner"].is_u64()), (&json!("versus"), true));
    assert!(
        line["seats"]
            .as_array()
            .unwrap()
            .iter()
            .all(|seat| seat["dug"].as_u64() > Some(0) || seat["sent"].as_u64() > Some(0))
    );
}

#[test]
fn alone_both_bots_attack() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = duel(folder.path(), &["--alone", "40", "--patience", "60000"]);
    let said = succeeds(command.arg(brickfall().get_program()).arg("bot"));
    assert_eq!(
        said.lines().filter(|line| line.contains("in 40 bricks") && !line.contains("sent 0")).count(),
        2,
        "{said}"
    );
}

/// A bot in the shell, which does `on_suggest` whenever it is asked.
#[cfg(unix)]
fn scripted(on_suggest: &str) -> [String; 3] {
    let script = format!(
        r#"echo '{{"type":"info","name":"Mock"}}'
        while read -r line; do case $line in
            *'"rules"'*) echo '{{"type":"ready"}}' ;;
            *'"suggest"'*) {on_suggest} ;;
        esac; done"#
    );
    ["sh".into(), "-c".into(), script]
}

#[cfg(unix)]
#[test]
fn a_bot_that_hangs_exits_or_cheats_forfeits_each_round_with_a_message() {
    let floating = json!({"location": {"type": "T", "orientation": "north", "x": 4, "y": 9}, "spin": "none"});
    let suggest = |moves: Value| format!("echo '{}'", json!({"type": "suggestion", "moves": moves}));
    let faults = [
        ("sleep 600".to_owned(), "Mock sent no `suggestion` within 2000 ms"),
        ("exit 3".to_owned(), "before its `suggestion`"),
        ("echo oops".to_owned(), "Mock sent \"oops\", which is no message"),
        (suggest(json!([floating])), "Mock suggested an illegal move: {"),
        (suggest(json!([])), "Mock suggested no move within 2000 ms"),
    ];
    std::thread::scope(|scope| {
        for (fault, message) in &faults {
            scope.spawn(move || {
                let folder = tempfile::tempdir().unwrap();
                let said =
                    succeeds(duel(folder.path(), &["--first-to", "2", "--patience", "2000"]).args(scripted(fault)));
                assert_eq!(said.matches(message).count(), 2, "{said}");
                assert!(said.contains("Rounds ended otherwise: Brickfall 2, Mock 0, drawn 0"), "{said}");
                let line = verified(&folder.path().join("duels/duel-7.brickfall"));
                assert_eq!(
                    [&line["winner"], &line["rounds"], &line["seats"][1]["name"]],
                    [&json!(1), &json!(2), &json!("Mock")]
                );
            });
        }
    });
}

#[cfg(unix)]
#[test]
fn a_bot_that_cannot_be_run_again_forfeits_and_the_match_is_kept() {
    let (folder, [shell, option, script]) = (tempfile::tempdir().unwrap(), scripted("exit"));
    let once = format!("mkdir ran || exit\n{script}");
    let said = succeeds(duel(folder.path(), &["--first-to", "2"]).args([shell, option, once]));
    assert!(said.contains("Seed 8: won by Brickfall at brick 1, by a forfeit: Mock could not be run again"), "{said}");
    assert_eq!(verified(&folder.path().join("duels/duel-7.brickfall"))["rounds"], 2);
}

#[cfg(unix)]
#[test]
fn a_duel_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("duel-7.brickfall"), "mine").unwrap();
    succeeds(duel(folder.path(), &["--out", "."]).args(scripted("exit")));
    assert_eq!(fs::read(folder.path().join("duel-7.brickfall")).unwrap(), b"mine");
    assert_eq!(verified(&folder.path().join("duel-7-2.brickfall"))["winner"], 1);
}

#[test]
fn a_program_that_is_no_bot_is_an_error_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    assert!(fails(duel(folder.path(), &[]).arg("no-such-bot")).contains("cannot run no-such-bot"));
    let complaint = fails(duel(folder.path(), &[]).arg(brickfall().get_program()).arg("--version"));
    assert!(complaint.contains("which is no message"), "{complaint}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
