//! An HTTP client that keeps its cookie, as one visitor's browser does.

use std::{net::TcpStream, sync::Mutex, time::Duration};

use brickfall_app::model::api::{Leaderboard, Me, Problem, Standing, Submission, Ticket};
use brickfall_engine::Mode;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, HandshakeError, client::IntoClientRequest};
use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

use super::{Socket, games};

pub struct Browser {
    agent: Agent,
    address: String,
    cookie: Mutex<Option<String>>,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Browser {
    pub fn new(address: &str) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(60))).build().into();
        Self { agent, address: address.to_owned(), cookie: Mutex::default(), headers: Vec::new() }
    }

    /// The same visitor, at another address.
    pub fn at(&self, address: &str) -> Self {
        Self { cookie: self.cookie().into(), headers: self.headers.clone(), ..Self::new(address) }
    }

    /// The same visitor, sending one more header.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut browser = self.at(&self.address);
        browser.headers.push((name, value.to_owned()));
        browser
    }

    pub fn cookie(&self) -> Option<String> {
        self.cookie.lock().unwrap().clone()
    }

    pub fn try_send(&self, method: &str, path: &str, body: &str) -> Result<Answer, ureq::Error> {
        self.send_as("application/json", method, path, body)
    }

    /// Sends a page's form.
    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Answer {
        let body = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send_as("application/x-www-form-urlencoded", "POST", path, &body).unwrap()
    }

    fn send_as(&self, media_type: &str, method: &str, path: &str, body: &str) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        for (name, value) in self.own_headers() {
            request = request.header(name, value);
        }
        let response = match body {
            "" => self.agent.run(request.body(())?),
            _ => self.agent.run(request.header("content-type", media_type).body(body)?),
        };
        let (head, mut body) = response?.into_parts();
        let answer = Answer { status: head.status.as_u16(), headers: head.headers, body: body.read_to_vec()? };
        self.keep_cookie(&answer.headers);
        Ok(answer)
    }

    fn own_headers(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.headers.iter().cloned().chain(self.cookie().map(|cookie| ("cookie", cookie)))
    }

    fn keep_cookie(&self, headers: &HeaderMap) {
        if let Some((cookie, _)) = headers.get("set-cookie").and_then(|line| line.to_str().unwrap().split_once(';')) {
            *self.cookie.lock().unwrap() = Some(cookie.to_owned());
        }
    }

    /// The request for a WebSocket.
    pub fn upgrade(&self, path: &str) -> Request<()> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for (name, value) in self.own_headers() {
            request.headers_mut().append(name, value.parse().unwrap());
        }
        request
    }

    /// A WebSocket, or the status that refused it.
    pub fn try_socket(&self, path: &str) -> Result<Socket, u16> {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (socket, response) = match tungstenite::client(self.upgrade(path), stream) {
            Ok((socket, response)) => (Ok(socket), response),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => (Err(refusal.status().into()), *refusal),
            Err(error) => panic!("{error}"),
        };
        self.keep_cookie(response.headers());
        socket
    }

    #[track_caller]
    pub fn socket(&self, path: &str) -> Socket {
        self.try_socket(path).unwrap()
    }

    /// Returns its code.
    #[track_caller]
    pub fn create_room(&self) -> String {
        self.api("POST", "rooms", Value::Null).json::<Value>()["code"].as_str().unwrap().to_owned()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.try_send("GET", path, "").unwrap()
    }

    /// A request to `/api/v1/{route}`. `null` is no body.
    pub fn api(&self, method: &str, route: &str, body: Value) -> Answer {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.try_send(method, &format!("/api/v1/{route}"), &body).unwrap()
    }

    pub fn ask_for_ticket(&self, mode: Mode) -> Answer {
        self.api("POST", "tickets", json!({"mode": mode.name(), "count": 1}))
    }

    pub fn ticket(&self, mode: Mode) -> Ticket {
        self.ask_for_ticket(mode).json::<Vec<Ticket>>().remove(0)
    }

    pub fn submit(&self, game: &Submission) -> Answer {
        self.api("POST", "scores", json!(game))
    }

    /// A ranked game, ready to send. More bricks score more.
    pub fn game(&self, mode: Mode, bricks: u32) -> Submission {
        games::for_ticket(mode, &self.ticket(mode), bricks)
    }

    pub fn play(&self, mode: Mode, bricks: u32) -> Standing {
        self.submit(&self.game(mode, bricks)).json()
    }

    pub fn rename(&self, name: &str) -> Answer {
        self.api("PATCH", "me", json!({"name": name}))
    }

    pub fn me(&self) -> Me {
        self.get("/api/v1/me").json()
    }

    /// `selection` is a mode, perhaps with a query.
    pub fn board(&self, selection: &str) -> Leaderboard {
        self.get(&format!("/api/v1/scores/{selection}")).json()
    }

    pub fn names_on(&self, selection: &str) -> Vec<String> {
        self.board(selection).rows.into_iter().map(|row| row.name).collect()
    }
}

impl Answer {
    /// Empty if there is no such header.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The body of a success.
    #[track_caller]
    pub fn ok(&self) -> String {
        let text = String::from_utf8_lossy(&self.body).into_owned();
        assert!((200..300).contains(&self.status), "{}: {text}", self.status);
        text
    }

    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self) -> T {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Asserts that this is the given problem, and that its message holds `words`.
    #[track_caller]
    pub fn is_problem(&self, status: u16, code: &str, words: &str) {
        let text = String::from_utf8_lossy(&self.body);
        assert_eq!(self.header("content-type"), "application/problem+json", "expected {code}, got {text}");
        let problem: Problem = serde_json::from_str(&text).unwrap();
        assert_eq!((self.status, problem.status, problem.code.as_str()), (status, status, code), "{text}");
        assert!(problem.detail.contains(words), "{text}");
    }
}
