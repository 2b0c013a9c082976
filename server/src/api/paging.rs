//! The parameters that choose a page of a leaderboard or of the ladder.

use std::{fmt::Display, str::FromStr};

use axum::http::StatusCode;

use crate::{
    http::{Code, Problem},
    random,
};

const DEFAULT_ROWS: u32 = 50;
const MOST_ROWS: u32 = 100;

/// Where a page lies on a board whose cursors are `Place`s.
pub(super) enum Start<'a, Place> {
    /// Without a place, at the top.
    After(Option<Place>),
    /// With this player in the middle.
    Around(&'a str),
    /// Around a visitor who has no player.
    Nowhere,
}

impl<'a, Place: FromStr<Err: Display>> Start<'a, Place> {
    pub fn read(after: &Option<String>, around: &'a Option<String>, viewer: Option<&'a str>) -> Result<Self, Problem> {
        match (around.as_deref(), parse("after", after)?) {
            (None, after) => Ok(Self::After(after)),
            (Some(_), Some(_)) => Err(bad("around", "it cannot be combined with `after`")),
            (Some("me"), None) => Ok(viewer.map_or(Self::Nowhere, Self::Around)),
            (Some(player), None) if random::is_id(player) => Ok(Self::Around(player)),
            (Some(_), None) => Err(bad("around", "it must be a player's id, or `me`")),
        }
    }
}

pub(super) fn limit(limit: Option<u32>) -> Result<u32, Problem> {
    match limit.unwrap_or(DEFAULT_ROWS) {
        limit @ 1..=MOST_ROWS => Ok(limit),
        _ => Err(bad("limit", format!("it must be from 1 to {MOST_ROWS}"))),
    }
}

pub(super) fn parse<T: FromStr<Err: Display>>(name: &str, text: &Option<String>) -> Result<Option<T>, Problem> {
    text.as_deref().map(str::parse).transpose().map_err(|error| bad(name, error))
}

pub(super) fn bad(parameter: &str, reason: impl Display) -> Problem {
    Problem::new(StatusCode::BAD_REQUEST, Code::Malformed, format!("`{parameter}` is wrong: {reason}"))
}
