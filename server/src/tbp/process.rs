//! Another program that speaks the protocol. Nothing that it does can keep us waiting for good.

use std::{
    ffi::OsString,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail};

use super::message::{FromBot, ToBot};

/// A longer line is cut, and so is no message.
const LONGEST_LINE: u64 = 1 << 20;
/// The time that it gets to end by itself.
const GRACE: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    to: Sender<String>,
    from: Receiver<Vec<u8>>,
}

impl Process {
    /// `command` is a program and its arguments.
    pub fn start(command: &[OsString]) -> Result<Self> {
        let (program, arguments) = command.split_first().context("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A bot may stand behind a script, and one that hangs must not go on taking a core.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).context("the bot has no pipes")?;

        let (to, unwritten) = mpsc::channel::<String>();
        thread::spawn(move || unwritten.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (read, from) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            let lines = std::iter::from_fn(|| {
                let mut line = Vec::new();
                (stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()? > 0).then_some(line)
            });
            lines.filter(|line| !line.trim_ascii().is_empty()).try_for_each(|line| read.send(line))
        });
        Ok(Self { child, to, from })
    }

    /// A program that has ended shows in the next [`Self::wait_for`].
    pub fn send(&self, message: &ToBot) {
        _ = self.to.send(serde_json::to_string(message).expect("a message is JSON") + "\n");
    }

    /// Reads up to the message called `name`, which `pick` knows. An error completes "The bot …".
    pub fn wait_for<T>(&mut self, name: &str, patience: Duration, pick: fn(FromBot) -> Option<T>) -> Result<T> {
        let started = Instant::now();
        while let Some(left) = patience.checked_sub(started.elapsed()) {
            let line = match self.from.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => match self.ending() {
                    Some(status) => bail!("exited ({status}) before its `{name}`"),
                    None => bail!("closed its output before its `{name}`"),
                },
            };
            let message = serde_json::from_slice(&line).map_err(|error| {
                let start: String = String::from_utf8_lossy(line.trim_ascii()).chars().take(80).collect();
                anyhow!("sent {start:?}, which is no message: {error}")
            })?;
            if let FromBot::Error { reason } = message {
                bail!("answered with the error {reason:?}");
            } else if let Some(picked) = pick(message) {
                return Ok(picked);
            }
        }
        bail!("sent no `{name}` within {} ms", patience.as_millis())
    }

    /// How it ended, if it does so within the grace.
    fn ending(&mut self) -> Option<std::process::ExitStatus> {
        let started = Instant::now();
        while self.child.try_wait().ok()?.is_none() && started.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(5));
        }
        self.child.try_wait().ok()?
    }

    pub fn end(&mut self) {
        self.send(&ToBot::Quit);
        if self.ending().is_none() {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            }
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}
