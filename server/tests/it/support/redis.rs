//! A Redis server of one test's own, on a free port.

use std::{net::TcpStream, process::Stdio};

use super::{Process, eventually, free_port, program};

pub struct Redis {
    pub port: u16,
    process: Option<Process>,
}

impl Redis {
    pub fn new() -> Self {
        let mut redis = Self { port: free_port(), process: None };
        redis.start();
        redis
    }

    /// The password is also there to be looked for in logs.
    pub fn url(&self) -> String {
        format!("redis://:hunter2@127.0.0.1:{}", self.port)
    }

    /// It starts empty.
    pub fn start(&mut self) {
        let mut command = program("redis-server");
        command.args([
            "--bind",
            "127.0.0.1",
            "--port",
            &self.port.to_string(),
            "--save",
            "",
            "--requirepass",
            "hunter2",
        ]);
        self.process = Some(Process(command.current_dir("/").stdout(Stdio::null()).spawn().unwrap()));
        eventually("Redis listens", || TcpStream::connect(("127.0.0.1", self.port)).is_ok());
    }

    pub fn crash(&mut self) {
        self.process = None;
    }
}
