//! The ways in which hosts reach PostgreSQL: TLS, sockets and PgBouncer.

use std::{
    fs,
    net::TcpStream,
    process::{Command, Stdio},
};

use brickfall_engine::Mode;

use crate::support::{Db, Postgres, Process, Server, brickfall, eventually, fails, free_port, program, succeeds};

fn at(address: &str) -> Db {
    Db { address: address.to_owned(), ..Db::sqlite() }
}

#[track_caller]
fn works(address: &str) {
    Server::start(&at(address)).browser().play(Mode::Classic, 1);
}

#[track_caller]
fn is_refused(address: &str, advice: &str) {
    let message = fails(brickfall().args(["admin", "games", "Ann", "--database", address]));
    assert!(message.contains(advice) && !message.contains("hunter2"), "{message}");
}

#[test]
fn a_socket_is_reached_by_each_form_of_url() {
    let postgres = Postgres::shared();
    let (db, folder, port) = (Db::on(postgres.clone()), postgres.folder().display().to_string(), postgres.port);
    let name = db.address.rsplit('/').next().unwrap();
    works(&format!("postgres://brickfall:hunter2@/{name}?host={folder}&port={port}"));
    works(&format!("postgresql://brickfall@:{port}/{name}?host={folder}"));
    works(&format!("postgres:///{name}?host={folder}&port={port}&user=brickfall"));
    works(&format!("postgres://brickfall@{}:{port}/{name}", folder.replace('/', "%2F")));
    assert_eq!(db.count("games"), 4);
    is_refused(
        &format!("postgres://brickfall:hunter2@/{name}?host={folder}&port={port}&sslmode=require"),
        "sslmode=disable",
    );
}

#[test]
fn a_private_certificate_is_checked_as_asked_or_the_error_says_what_to_change() {
    let postgres = Postgres::private();
    let db = Db::on(postgres.clone());
    let file = |name: &str| db.folder.path().join(name);
    let openssl = |words: &str| succeeds(Command::new("openssl").current_dir(&db.folder).args(words.split(' ')));
    let new_key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    for name in ["ca", "other"] {
        openssl(&format!("req -x509 {new_key} -subj /CN={name} -keyout {name}.key -out {name}.crt"));
    }
    openssl(&format!("req {new_key} -subj /CN=db -keyout db.key -out db.csr"));
    let sign = "x509 -req -in db.csr -CA ca.crt -CAkey ca.key -CAcreateserial";
    fs::write(file("names"), "subjectAltName = IP:127.0.0.1").unwrap();
    openssl(&format!("{sign} -extfile names -out db.crt"));
    openssl(&format!("{sign} -out plain.crt"));
    let url =
        |query: &str| format!("{}?{}", db.address, query.replace("cert=", &format!("cert={}", file("").display())));

    postgres.use_certificate(&file("db.crt"), &file("db.key"));
    for query in ["", "sslmode=require", "sslmode=require&sslrootcert=ca.crt", "sslmode=verify-full&sslrootcert=ca.crt"]
    {
        works(&url(query));
    }
    is_refused(&url("sslmode=verify-full"), "add sslrootcert=FILE");
    is_refused(&url("sslmode=require&sslrootcert=other.crt"), "the authority that signed");
    is_refused(&url("sslmode=verify-ca&sslrootcert=missing.crt"), "cannot read the sslrootcert");
    is_refused(&url("sslmode=verify-full&sslrootcert=ca.crt").replace("127.0.0.1", "localhost"), "subjectAltName must");

    // Self-signed, as PostgreSQL's manual makes one.
    postgres.use_certificate(&file("ca.crt"), &file("ca.key"));
    works(&url(""));
    is_refused(&url("sslmode=verify-ca&sslrootcert=ca.crt"), "CA:FALSE");

    // Without extensions, OpenSSL before 3.2 issues a certificate of version 1.
    postgres.use_certificate(&file("plain.crt"), &file("db.key"));
    if openssl("x509 -in plain.crt -noout -text").contains("Version: 1") {
        is_refused(&url(""), "issue it again with a subjectAltName, or use sslmode=disable");
        works(&url("sslmode=disable"));
    } else {
        works(&url(""));
    }
}

struct PgBouncer {
    _process: Process,
    /// The database's URL through it.
    address: String,
}

impl PgBouncer {
    fn start(db: &Db, settings: &str) -> Self {
        let (postgres, port) = (db.postgres.as_ref().unwrap(), free_port());
        let file = postgres.folder().join(format!("pgbouncer-{port}.ini"));
        let target = format!("[databases]\n* = host=127.0.0.1 port={} user=brickfall", postgres.port);
        let own =
            format!("[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any");
        fs::write(&file, format!("{target}\n{own}\n{settings}\n")).unwrap();
        let process = program("pgbouncer").arg(file).stderr(Stdio::null()).spawn().unwrap();
        let bouncer = Self {
            _process: Process(process),
            address: db.address.replace(&format!(":{}/", postgres.port), &format!(":{port}/")),
        };
        eventually("PgBouncer listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        bouncer
    }
}

#[test]
fn pgbouncer_works_with_the_setting_that_the_error_names() {
    const SETTING: &str = "ignore_startup_parameters = extra_float_digits";
    let db = Db::postgres();
    is_refused(&PgBouncer::start(&db, "").address, SETTING);
    works(&PgBouncer::start(&db, SETTING).address);
    let by_transaction = format!("{SETTING}\npool_mode = transaction");
    is_refused(&PgBouncer::start(&db, &by_transaction).address, "pool_mode = session");
}
