//! The `brickfall` binary.

use std::{
    env, fs,
    process::{Child, Command, ExitStatus},
};

use tempfile::NamedTempFile;

use super::{Browser, Db, eventually};

/// The binary under test, or the one that `BRICKFALL_BIN` names.
pub fn brickfall() -> Command {
    Command::new(env::var_os("BRICKFALL_BIN").unwrap_or(env!("CARGO_BIN_EXE_brickfall").into()))
}

/// Runs a command that must succeed, and returns its stdout.
#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Runs a command that must fail, and returns its stderr.
#[track_caller]
pub fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success(), "{command:?} succeeded");
    String::from_utf8(output.stderr).unwrap()
}

/// A program that runs until this is dropped, which sends SIGKILL.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A running `brickfall serve`. Dropping it sends SIGKILL.
pub struct Server {
    /// `127.0.0.1:PORT`.
    pub address: String,
    process: Process,
    output: NamedTempFile,
}

impl Server {
    pub fn start(db: &Db) -> Self {
        Self::with(db, &[])
    }

    pub fn with(db: &Db, options: &[&str]) -> Self {
        Self::from(brickfall(), db, options)
    }

    /// `command` runs the binary with the arguments that are added to it.
    pub fn from(mut command: Command, db: &Db, options: &[&str]) -> Self {
        let output = NamedTempFile::new().unwrap();
        let process = command
            // In the environment, so that an option can override it.
            .env("BRICKFALL_ADDR", "127.0.0.1:0")
            .args(["serve", "--database", &db.address])
            .args(options)
            .stdout(output.as_file().try_clone().unwrap())
            .stderr(output.as_file().try_clone().unwrap())
            .spawn()
            .unwrap();
        let mut server = Self { address: String::new(), process: Process(process), output };
        server.address = server.announced("Brickfall is ready");
        server
    }

    /// The address in the line that begins with `words`.
    pub fn announced(&mut self, words: &str) -> String {
        let mut address = None;
        eventually(words, || {
            assert!(self.process.0.try_wait().unwrap().is_none(), "the server ended: {}", self.output());
            let output = self.output();
            let rest = output.split_once(words).and_then(|(_, rest)| rest.split_once("http://"));
            address = rest.and_then(|(_, rest)| Some(rest.split_once('/')?.0.to_owned()));
            address.is_some()
        });
        address.unwrap()
    }

    /// All that it has written to stdout and stderr.
    pub fn output(&self) -> String {
        fs::read_to_string(&self.output).unwrap()
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn browser(&self) -> Browser {
        Browser::new(&self.address)
    }

    /// A browser whose player has a name.
    pub fn player(&self, name: &str) -> Browser {
        let browser = self.browser();
        browser.rename(name).ok();
        browser
    }

    /// A browser whose player has a name, and is a host. `db` is the one that is served.
    pub fn host(&self, db: &Db, name: &str) -> Browser {
        let browser = self.browser();
        assert_eq!(browser.post(&db.host_link(), &[("name", name)]).status, 303);
        browser
    }

    pub fn ask_to_stop(&self) {
        self.signal("TERM");
    }

    pub fn signal(&self, name: &str) {
        succeeds(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.id())]));
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.process.0.wait().unwrap()
    }
}
