//! `brickfall admin`. It changes the database directly, so a running server's boards follow.

mod event;
mod hosts;

use anyhow::{Context, Result, bail, ensure};
use brickfall_app::model::console::Deed;
use clap::Subcommand;

use self::event::EventAction;
use super::DatabaseOption;
use crate::{
    clock,
    players::Name,
    store::{Access, Act, Player, Side, Store},
};

#[derive(Debug, clap::Args)]
#[command(mut_arg("database", |database| database.global(true)))]
pub struct Admin {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    database: DatabaseOption,
}

#[derive(Debug, Subcommand)]
enum Action {
    /// Print a link that works once, within 15 minutes, and makes the player of a browser a host
    HostLink(hosts::NewLink),
    /// List the hosts
    Hosts,
    /// Take the console away from a host, on all their devices
    RevokeHost {
        /// The host's exact name or id
        player: String,
    },
    /// Delete a game, whose player's next best takes its place; or a match, whose ratings stay
    RemoveScore {
        /// The id in its /replay/ID/ link
        id: String,
    },
    /// Give a player another name
    Rename {
        /// The player's exact name, or the id in their /player/ID/ link
        player: String,
        name: Name,
    },
    /// Take a player off the boards and the ladder, and refuse their games
    Ban {
        /// The player's exact name or id
        player: String,
    },
    /// Put a banned player back on the boards
    Unban {
        /// The player's exact name or id
        player: String,
    },
    /// Start, list, close and export events
    #[command(subcommand)]
    Event(EventAction),
    /// List a player's games, hidden Daily ones too, and matches, with their ids
    Games {
        /// The player's exact name or id
        player: String,
    },
}

impl Admin {
    pub async fn run(self) -> Result<()> {
        let store = self.database.open(Access::Write).await?;
        let report = self.action.run(&store).await;
        store.close().await;
        println!("{}", report?);
        Ok(())
    }
}

impl Action {
    async fn run(self, store: &Store) -> Result<String> {
        match self {
            Self::HostLink(link) => link.run(store).await,
            Self::Hosts => hosts::list(store).await,
            Self::RevokeHost { player } => {
                let player = find(store, &player).await?;
                ensure!(store.revoke_host(&player.id).await?, "{} is not a host", describe(&player));
                log(store, Act::new(Deed::RevokeHost).player(&player.id)).await?;
                Ok(format!("{} is no longer a host", describe(&player)))
            }
            Self::RemoveScore { id } => {
                let unknown = || format!("there is no game with the id {id:?}, and no match");
                let act = store.remove_score(&id).await?.with_context(unknown)?;
                let kind = if act.deed == Deed::RemoveMatch { "match" } else { "game" };
                log(store, act).await?;
                Ok(format!("Removed the {kind} {id}"))
            }
            Self::Rename { player, name } => {
                let player = find(store, &player).await?;
                store.rename(&player.id, &name).await?;
                log(store, Act::rename(&player.id, player.name.as_deref(), &name)).await?;
                Ok(format!("Renamed {} to {name}", describe(&player)))
            }
            Self::Ban { player } => Ok(format!("Banned {}", set_banned(store, &player, true).await?)),
            Self::Unban { player } => Ok(format!("Unbanned {}", set_banned(store, &player, false).await?)),
            Self::Event(action) => action.run(store).await,
            Self::Games { player } => {
                let player = find(store, &player).await?;
                let lines = store.games_of(&player.id).await?.into_iter().map(|game| {
                    format!(
                        "\n{}  {}  {:8}  {:9} points  {:8} ms",
                        game.id,
                        game.date,
                        game.mode.id(),
                        game.score,
                        game.time
                    )
                });
                let matches = store.matches_of(&player.id).await?.into_iter().map(match_line);
                Ok(describe(&player) + &lines.chain(matches).collect::<String>())
            }
        }
    }
}

fn match_line(Side { id, played, has_won, rounds: [won, lost], rival, .. }: Side) -> String {
    let outcome = has_won.map_or("drew", |has_won| if has_won { "won" } else { "lost" });
    let rival = rival.map_or("a deleted or banned player".to_owned(), |(id, name)| format!("{name} ({id})"));
    format!("\n{id}  {}  versus    {outcome} {won}-{lost} against {rival}", clock::date_at(played))
}

async fn set_banned(store: &Store, player: &str, banned: bool) -> Result<String> {
    let player = find(store, player).await?;
    store.set_banned(&player.id, banned).await?;
    log(store, Act::new(if banned { Deed::Ban } else { Deed::Unban }).player(&player.id)).await?;
    Ok(describe(&player))
}

/// The console's log shows what commands have done, too.
async fn log(store: &Store, act: Act) -> Result<()> {
    store.log_act(None, act, clock::now()).await?;
    Ok(())
}

/// An id goes first, since a player could choose another's id as their name.
async fn find(store: &Store, id_or_name: &str) -> Result<Player> {
    if let Some(player) = store.player(id_or_name).await? {
        return Ok(player);
    }
    let unknown = format!("no player has the name or id {id_or_name:?}");
    let Ok(name) = id_or_name.parse::<Name>() else { bail!(unknown) };
    let alike = store.players_named_like(&name).await?;
    match alike.iter().find(|player| player.name == Some(name.to_string())) {
        Some(player) => Ok(player.clone()),
        None if alike.is_empty() => bail!(unknown),
        None => bail!("{unknown}; did you mean {}?", alike.iter().map(describe).collect::<Vec<_>>().join(" or ")),
    }
}

fn describe(player: &Player) -> String {
    format!("{} ({})", player.name.as_deref().unwrap_or("a nameless player"), player.id)
}
