//! Finding the player behind a cookie, which each of their pages needs.
//!
//! A round trip to the database costs far more than a row, so lookups that wait at the same time
//! share one query. The query starts after the last of them has joined, so no answer is stale.

use std::{
    collections::HashMap,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use sqlx::{AnyConnection, AssertSqlSafe, FromRow, Row};
use tokio::sync::oneshot;

use super::{Error, Player, Result, Store};
use crate::players::DeviceKey;

/// Each length of the list is a different prepared statement, so this bounds their number.
const MOST_IN_A_QUERY: usize = 32;

type Lookup = (DeviceKey, oneshot::Sender<Result<Option<Player>>>);

#[derive(Clone, Debug, Default)]
pub(super) struct Waiting(Arc<Mutex<Vec<Lookup>>>);

impl Waiting {
    fn lock(&self) -> MutexGuard<'_, Vec<Lookup>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// True for the first in line.
    fn join(&self, lookup: Lookup) -> bool {
        let mut line = self.lock();
        line.push(lookup);
        line.len() == 1
    }
}

impl Store {
    pub async fn player_of(&self, device: &DeviceKey) -> Result<Option<Player>> {
        let (answer, answered) = oneshot::channel();
        if self.waiting.join((*device, answer)) {
            // On a task of its own, it goes on for the others if this client hangs up.
            tokio::spawn(self.clone().answer_the_waiting());
        }
        answered.await.map_err(|_| Error::Database("the search for a player broke off".to_owned()))?
    }

    async fn answer_the_waiting(self) {
        // Lets the requests that have arrived already join in.
        tokio::task::yield_now().await;
        let connection = async { Ok::<_, Error>(self.readers()?.acquire().await?) }.await;
        let (devices, answers): (Vec<_>, Vec<_>) = mem::take(&mut *self.waiting.lock()).into_iter().unzip();
        let found = async { players_of(&mut *connection?, &devices).await }.await;
        for (device, answer) in devices.iter().zip(answers) {
            let player = found.as_ref().map(|players| players.get(&device.to_vec()).cloned());
            answer.send(player.map_err(Error::clone)).ok();
        }
    }
}

async fn players_of(connection: &mut AnyConnection, devices: &[DeviceKey]) -> Result<HashMap<Vec<u8>, Player>> {
    let mut players = HashMap::with_capacity(devices.len());
    for devices in devices.chunks(MOST_IN_A_QUERY) {
        let list = (1..=devices.len()).map(|number| format!("${number}")).collect::<Vec<_>>().join(",");
        let statement = format!(
            "SELECT players.*, secret, hosts.since FROM devices JOIN players ON id = devices.player
             LEFT JOIN hosts ON hosts.player = id AND banned = 0 WHERE secret IN ({list})"
        );
        let query =
            devices.iter().fold(sqlx::query(AssertSqlSafe(statement)), |query, device| query.bind(device.to_vec()));
        for row in query.fetch_all(&mut *connection).await? {
            let is_host = row.try_get::<Option<i64>, _>("since")?.is_some();
            players.insert(row.try_get("secret")?, Player { is_host, ..Player::from_row(&row)? });
        }
    }
    Ok(players)
}
