//! Running as an ordinary user. Root may write anywhere, and PostgreSQL and PgBouncer refuse it.

use std::{path::Path, process::Command};

use super::succeeds;

const NOBODY: u32 = 65534;

fn is_root() -> bool {
    cfg!(unix) && succeeds(Command::new("id").arg("-u")).trim() == "0"
}

/// Makes `command` run as `nobody`, if the tests run as root.
pub fn leave_root(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    if is_root() {
        use std::os::unix::process::CommandExt;
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

/// Gives a file or folder to the user of [`leave_root`].
pub fn give_away(path: &Path) {
    #[cfg(unix)]
    if is_root() {
        std::os::unix::fs::chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
    }
}
