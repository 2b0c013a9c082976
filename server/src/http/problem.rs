//! Refusals, sent as `application/problem+json`.

use std::time::Duration;

use axum::{
    Extension, Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use brickfall_app::model::api;

use super::Code;
use crate::{
    events::Denial,
    players::NameError,
    ranked::{NotVerified, Refusal},
    store,
};

pub const PROBLEM_JSON: &str = "application/problem+json";

/// How long a request waits for the database. A connection to a vanished host would wait for ever.
const DEADLINE: Duration = Duration::from_secs(20);

/// Gives up on work that waits too long for the database.
pub async fn in_time<T>(work: impl Future<Output = T>) -> Result<T, Problem> {
    tokio::time::timeout(DEADLINE, work).await.map_err(|_| Problem::database_away())
}

/// A 4xx other than 408 and 429 is final. Anything else is worth sending again.
#[derive(Debug)]
pub struct Problem {
    pub status: StatusCode,
    pub code: Code,
    detail: String,
    retry_after: Option<Duration>,
}

impl Problem {
    pub fn new(status: StatusCode, code: Code, detail: impl ToString) -> Self {
        Self { status, code, detail: detail.to_string(), retry_after: None }
    }

    /// A well-formed request with a value that cannot be accepted.
    pub fn invalid(code: Code, detail: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, detail)
    }

    pub fn not_found(detail: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, Code::NotFound, detail)
    }

    pub fn busy() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, Code::Busy, "too many games are arriving or waiting to be checked")
            .retry_after(Duration::from_secs(2))
    }

    fn database_away() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, Code::Database, "the database is unavailable or cannot be written")
            .retry_after(Duration::from_secs(5))
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = api::Problem {
            status: self.status.as_u16(),
            title: self.status.canonical_reason().unwrap_or_default().to_owned(),
            detail: self.detail,
            code: self.code.name().to_owned(),
        };
        let retry = self.retry_after.map(|wait| [(header::RETRY_AFTER, wait.as_secs() + 1)]);
        // The extension is for the log and the metrics.
        (self.status, Extension(self.code), retry, [(header::CONTENT_TYPE, PROBLEM_JSON)], Json(body)).into_response()
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        let (status, code) = match error {
            store::Error::Database(cause) => {
                tracing::error!(cause, "the database failed");
                return Self::database_away();
            }
            store::Error::NameTaken => (StatusCode::CONFLICT, Code::NameTaken),
            store::Error::NameLocked => (StatusCode::FORBIDDEN, Code::NameLocked),
            store::Error::Banned => (StatusCode::FORBIDDEN, Code::Banned),
            store::Error::TicketSpent => (StatusCode::CONFLICT, Code::TicketSpent),
            store::Error::Event(denial) => return denial.into(),
            store::Error::UnknownCode => (StatusCode::NOT_FOUND, Code::RecoveryUnknown),
            store::Error::SettingsTooLarge => (StatusCode::PAYLOAD_TOO_LARGE, Code::SettingsTooLarge),
        };
        Self::new(status, code, error)
    }
}

impl From<Denial> for Problem {
    fn from(denial: Denial) -> Self {
        let (status, code) = match denial {
            Denial::Unknown => (StatusCode::NOT_FOUND, Code::NotFound),
            Denial::WrongCode => (StatusCode::FORBIDDEN, Code::EventLocked),
            Denial::Nameless => (StatusCode::FORBIDDEN, Code::EventNameless),
            Denial::NotEntered => (StatusCode::FORBIDDEN, Code::EventNotEntered),
            Denial::ForeignAttempt => (StatusCode::FORBIDDEN, Code::EventForeignAttempt),
            Denial::EntryClosed => (StatusCode::CONFLICT, Code::EventEntryClosed),
            Denial::Full => (StatusCode::CONFLICT, Code::EventFull),
            Denial::NotStarted => (StatusCode::CONFLICT, Code::EventNotStarted),
            Denial::Over => (StatusCode::CONFLICT, Code::EventOver),
            Denial::TooLate => (StatusCode::CONFLICT, Code::EventTooLate),
            Denial::NoAttemptLeft | Denial::KnockOut => (StatusCode::CONFLICT, Code::EventNoAttempt),
            Denial::TooFew => (StatusCode::CONFLICT, Code::EventTooFew),
            Denial::NoBout => (StatusCode::CONFLICT, Code::EventNoMatch),
            Denial::RivalGone => (StatusCode::CONFLICT, Code::EventRivalGone),
            Denial::UnderWay => (StatusCode::CONFLICT, Code::EventUnderWay),
            Denial::Final => (StatusCode::CONFLICT, Code::EventFinal),
        };
        Self::new(status, code, denial)
    }
}

impl From<NameError> for Problem {
    fn from(error: NameError) -> Self {
        let code = match error {
            NameError::Empty => Code::NameEmpty,
            NameError::TooLong => Code::NameTooLong,
            NameError::Invisible(_) => Code::NameInvisible,
            NameError::Refused => Code::NameRefused,
        };
        Self::invalid(code, error)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TooLarge => Self::new(StatusCode::PAYLOAD_TOO_LARGE, Code::from(&refusal), refusal),
            _ => Self::invalid(Code::from(&refusal), refusal),
        }
    }
}

impl From<NotVerified> for Problem {
    fn from(reason: NotVerified) -> Self {
        match reason {
            NotVerified::Busy => Self::busy(),
            NotVerified::Refused(refusal) => refusal.into(),
            NotVerified::Crashed(error) => error.into(),
        }
    }
}

impl From<tokio::task::JoinError> for Problem {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a request's task failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, Code::Internal, "the server made a mistake")
    }
}
