//! Where sqlx treats a `postgres://` URL otherwise than PostgreSQL's own clients do.

use std::{env, fs::File};

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use url::Url;

/// Words of an error, each with what the host can do about it.
const ADVICE: [(&str, &str); 8] = [
    ("extra_float_digits", "add `ignore_startup_parameters = extra_float_digits` to pgbouncer.ini"),
    ("prepared statement", "a pooler must work in session mode: set `pool_mode = session` in pgbouncer.ini"),
    ("does not support TLS", "turn on ssl in PostgreSQL, or use sslmode=disable, as a socket needs"),
    (
        "UnsupportedCertVersion",
        "the server's certificate is X.509 version 1; issue it again with a subjectAltName, or use sslmode=disable",
    ),
    (
        "CaUsedAsEndEntity",
        "the server's certificate is marked as an authority's; issue it again with basicConstraints=CA:FALSE, \
         or use sslmode=require without sslrootcert, which checks nothing",
    ),
    (
        "UnknownIssuer",
        "add sslrootcert=FILE to the URL, with the certificate of the authority that signed the server's",
    ),
    (
        "not valid for name",
        "the certificate's subjectAltName must hold the URL's host; sslmode=verify-ca checks no name",
    ),
    ("peer certificate", "see sslmode and sslrootcert in docs/hosting.md"),
];

/// A URL for a socket may have a user or a port but no host, as in `postgres://ann@/game?host=/run/postgresql`.
/// `Url` refuses that, so they move into the query.
pub(super) fn parse(text: &str) -> Result<Url> {
    const MALFORMED: &str = "the database's URL is malformed";
    let (scheme, rest) = text.split_once("://").context(MALFORMED)?;
    let (authority, rest) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let (login, address) = authority.rsplit_once('@').unwrap_or(("", authority));
    let (host, port) = address.split_once(':').unwrap_or((address, ""));
    if !host.is_empty() {
        return text.parse().context(MALFORMED);
    }
    let mut url: Url = format!("{scheme}://{rest}").parse().context(MALFORMED)?;
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    for (name, value) in [("user", user), ("password", password), ("port", port)] {
        if !value.is_empty() {
            url.query_pairs_mut().append_pair(name, &percent_decode_str(value).decode_utf8_lossy());
        }
    }
    Ok(url)
}

/// The URL that makes sqlx check the server's certificate as libpq would for `url`. Of two
/// parameters with one name, sqlx takes the last.
pub(super) fn with_libpq_tls(url: &Url) -> Result<Url> {
    let setting = |name: &str, variable| {
        let given = url.query_pairs().filter(|(key, _)| key == name).last();
        given.map(|(_, value)| value.into_owned()).or_else(|| env::var(variable).ok())
    };
    let (mode, root) = (setting("sslmode", "PGSSLMODE"), setting("sslrootcert", "PGSSLROOTCERT"));
    let mut url = url.clone();
    match (mode.as_deref(), root.as_deref()) {
        (_, Some("system")) => {
            // Given no file, sqlx trusts the public authorities.
            let others: Vec<_> = url.query_pairs().into_owned().filter(|(key, _)| key != "sslrootcert").collect();
            url.query_pairs_mut().clear().extend_pairs(others).append_pair("sslmode", "verify-full");
        }
        (Some(mode @ ("require" | "verify-ca" | "verify-full")), Some(root)) => {
            // sqlx also takes the certificate itself in place of a path.
            if !root.contains("-----BEGIN") {
                File::open(root).with_context(|| format!("cannot read the sslrootcert {root}"))?;
            }
            if mode == "require" {
                url.query_pairs_mut().append_pair("sslmode", "verify-ca");
            }
        }
        _ => {}
    }
    Ok(url)
}

/// The error with what to change, if that is known.
pub(super) fn explain(error: &str) -> Option<anyhow::Error> {
    ADVICE.iter().find(|(words, _)| error.contains(words)).map(|(_, advice)| anyhow!("{error}; {advice}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_without_a_host_keeps_its_user_password_and_port() {
        let parsed = |text| parse(text).unwrap().to_string();
        assert_eq!(
            parsed("postgres://ann:a%40b@:5433/game?host=/run"),
            "postgres:///game?host=/run&user=ann&password=a%40b&port=5433"
        );
        for text in ["postgres:///game", "postgres://ann@[::1]:5433/game", "postgres://%2Frun/game"] {
            assert_eq!(parsed(text), text);
        }
    }

    #[test]
    fn the_systems_authorities_mean_a_full_check() {
        let url = with_libpq_tls(&parse("postgres://db/game?sslrootcert=system").unwrap()).unwrap();
        assert_eq!(url.as_str(), "postgres://db/game?sslmode=verify-full");
    }
}
