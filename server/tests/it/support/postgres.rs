//! A PostgreSQL server of the tests' own, on a free port.

use std::{
    env, fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, Weak},
};

use tempfile::TempDir;

use super::succeeds;

pub struct Postgres {
    folder: TempDir,
    port: u16,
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
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let postgres = Self { folder: TempDir::new_in(parent).unwrap(), port };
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
        let options = format!("-p {} -h 127.0.0.1 -k '' -N 300", self.port);
        succeeds(self.program("pg_ctl").args(["start", "--wait", "--log", "log", "--options", &options]));
    }

    /// Stops it as a crash would, with no checkpoint.
    pub fn crash(&self) {
        self.program("pg_ctl").args(["stop", "--mode", "immediate"]).output().unwrap();
    }

    fn program(&self, name: &str) -> Command {
        // Debian keeps the server's programs off PATH.
        let debian =
            fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|entry| entry.path().join("bin"));
        let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).chain(debian).collect();
        let program = folders.iter().map(|folder| folder.join(name)).find(|program| program.exists());
        let mut command = Command::new(program.expect("these tests need PostgreSQL's initdb and pg_ctl on PATH"));
        command.current_dir(&self.folder).env("PGDATA", self.folder.path().join("data"));
        #[cfg(unix)]
        self.leave_root(&mut command);
        command
    }

    /// PostgreSQL does not run as root, so there it runs as `nobody`.
    #[cfg(unix)]
    fn leave_root(&self, command: &mut Command) {
        use std::os::unix::{fs::chown, process::CommandExt};
        const NOBODY: u32 = 65534;
        if succeeds(Command::new("id").arg("-u")).trim() == "0" {
            chown(&self.folder, Some(NOBODY), Some(NOBODY)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}
