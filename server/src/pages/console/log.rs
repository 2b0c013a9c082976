//! Reading the log.

use brickfall_app::pages::console::{Log, LogLine, Person, View};

use super::{Visit, rows};
use crate::{http::Problem, store::LoggedAct};

const PAGE_LINES: usize = 50;

pub(super) async fn show(visit: &Visit) -> Result<View, Problem> {
    let page = usize::from(visit.fields.get("page").parse::<u16>().unwrap_or(1).max(1));
    let acts = visit.app.store.acts((page - 1) * PAGE_LINES, PAGE_LINES + 1).await?;
    let has_more = acts.len() > PAGE_LINES;
    let hosts = visit.app.store.hosts().await?.into_iter().map(|(host, since)| (rows::person(visit, &host), since));
    Ok(View::Log(Log {
        lines: acts.into_iter().take(PAGE_LINES).map(line).collect(),
        page,
        has_more,
        hosts: hosts.collect(),
    }))
}

pub(super) fn line(logged: LoggedAct) -> LogLine {
    let LoggedAct { act, done, by_command, host, host_name, player_name, event_title } = logged;
    LogLine {
        done,
        by_command,
        host: host.map(|id| Person::new(id, host_name)),
        deed: act.deed,
        player: act.player.map(|id| Person::new(id, player_name)),
        event: act.event.zip(event_title),
        detail: act.detail,
    }
}
