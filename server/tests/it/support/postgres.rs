//! A PostgreSQL server of the tests' own, on a free port.

use std::{
    env, fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, Weak},
};

use tempfile::TempDir;

use super::{give_away, leave_root, succeeds};

pub struct Postgres {
    folder: TempDir,
    pub port: u16,
}

impl Postgres {
    /// One server for all the tests that run at the same time. The last of them stops it.
    pub fn shared() -> Arc<Self> {
        static SHARED: Mutex<Weak<Postgres>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let postgres = shared.upgrade().unwrap_or_else(Self::private);
        *shared = Arc::downgrade(&postgres);
        postgres
    }

    /// A server that its test may stop.
    pub fn private() -> Arc<Self> {
        Self::private_in(&env::temp_dir())
    }

    pub fn private_in(parent: &Path) -> Arc<Self> {
        let postgres = Self { folder: TempDir::new_in(parent).unwrap(), port: free_port() };
        give_away(postgres.folder());
        succeeds(postgres.program("initdb").args([
            "-A",
            "trust",
            "-U",
            "brickfall",
            "-E",
            "UTF8",
            "--no-sync",
            "--no-locale",
        ]));
        postgres.start();
        Arc::new(postgres)
    }

    /// It trusts everyone. The password is there to be looked for in logs.
    pub fn url(&self, database: &str) -> String {
        format!("postgres://brickfall:hunter2@127.0.0.1:{}/{database}", self.port)
    }

    pub fn start(&self) {
        let options = format!("-p {} -h 127.0.0.1 -k '{}' -N 300", self.port, self.folder().display());
        succeeds(self.program("pg_ctl").args(["start", "--wait", "--log", "log", "--options", &options]));
    }

    /// Stops it as a crash would, with no checkpoint.
    pub fn crash(&self) {
        self.program("pg_ctl").args(["stop", "--mode", "immediate"]).output().unwrap();
    }

    /// It holds the socket.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Starts it again with TLS, under this certificate and key.
    pub fn use_certificate(&self, certificate: &Path, key: &Path) {
        self.crash();
        for (file, name) in [(certificate, "data/server.crt"), (key, "data/server.key")] {
            fs::copy(file, self.folder().join(name)).unwrap();
            give_away(&self.folder().join(name));
        }
        fs::write(self.folder().join("data/postgresql.auto.conf"), "ssl = on\n").unwrap();
        self.start();
    }

    fn program(&self, name: &str) -> Command {
        let mut command = program(name);
        command.current_dir(&self.folder).env("PGDATA", self.folder.path().join("data"));
        command
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Another server's program, run as an ordinary user. Debian keeps some off PATH.
pub fn program(name: &str) -> Command {
    let debian =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|entry| entry.path().join("bin"));
    let mut folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).chain(debian).collect();
    folders.push("/usr/sbin".into());
    let program = folders.iter().map(|folder| folder.join(name)).find(|program| program.exists());
    let mut command = Command::new(program.unwrap_or_else(|| panic!("these tests need {name} on PATH")));
    leave_root(&mut command);
    command
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}
