//! Matches over bad lines.

use brickfall_engine::{Action, Input};
use brickfall_live::{
    client::Happening,
    protocol::{Aim, Game, Handicap, Phase, Request, Time},
};

use crate::table::{Luck, Table, endings, guest};

#[derive(Debug, Default)]
struct Seen {
    views: usize,
    arrivals: usize,
    replaced: usize,
    reconnects: usize,
}

fn set_up(seed: u64, luck: &mut Luck) -> Table {
    let players = [2, 2, 2, 3, 4, 6][luck.below(6) as usize];
    let mut table = Table::of(players, seed);
    table.set_up(Game::Versus, 1 + u8::from(players == 2 && luck.below(3) == 0));
    if luck.below(20) == 0 {
        table.ask(0, Request::AddBot(2));
    }
    for page in 0..players {
        table[0]
            .client
            .request(Request::Handicap(page as u32, Handicap::ALL[luck.below(8).saturating_sub(5) as usize]));
        table[page].client.request(Request::Aim([Aim::Random, Aim::Attacker, Aim::Highest][luck.below(3) as usize]));
        (table[page].delay, table[page].jitter) = (luck.below(300), luck.below(200));
        table[page].pace = Some(60 + luck.below(120) as u32);
    }
    table
}

/// Plays one match, and holds every view of every round against the room's file.
fn simulate(seed: u64, seen: &mut Seen) {
    let mut luck = Luck(seed);
    let mut table = set_up(seed, &mut luck);
    table.start();
    let mut returns: Vec<(Time, usize)> = Vec::new();
    while table[0].client.room().is_none_or(|room| room.phase != Phase::Lobby) {
        table.run(100);
        let (now, page) = (table.now, luck.below(table.pages.len() as u64) as usize);
        returns.extract_if(.., |&mut (at, _)| at <= now).for_each(|(_, page)| table.connect(page));
        match luck.below(150) {
            _ if table[page].connection.is_none() => {}
            0 | 1 => table[page].stalled_until = now + luck.below(4000),
            2 => table[page].frozen_until = now + luck.below(5000),
            kind @ (3 | 4) => {
                if kind == 3 {
                    _ = table.cut(page);
                } else {
                    table.close_tab(page);
                }
                returns.push((now + luck.below(6000), page));
                seen.reconnects += 1;
            }
            5 if table.pages.len() < 7 => {
                let late = table.add(guest(table.pages.len()));
                (table[late].delay, table[late].pace) = (luck.below(300), Some(100));
            }
            6 => table[page].client.input(Input::Press(Action::ALL[luck.below(3) as usize])),
            7..20 => table[page].client.input(Input::ReleaseAll),
            _ => {}
        }
    }
    returns.into_iter().for_each(|(_, page)| table.connect(page));
    table.run_until(|table| table[0].client.round().is_some());
    let last = table[0].round().lineup().round;
    table.run_until(|table| table.pages.iter().all(|page| page.endings.contains_key(&last)));

    // The file holds the rounds since the last newcomer.
    for (round, ending) in (0..=last).rev().zip(endings(&table.file(0)).into_iter().rev()) {
        for view in table.pages.iter().filter_map(|page| page.endings.get(&round)) {
            assert!(*view == ending, "seed {seed}: a view of round {round} is not the room's");
            seen.views += 1;
        }
    }
    for page in &table.pages {
        assert_eq!(page.closed, [], "seed {seed}: an honest page was closed");
        let count = |kind| page.happenings.iter().filter(|&happening| *happening == kind).count();
        seen.replaced += count(Happening::Seated).saturating_sub(count(Happening::Round));
        seen.arrivals += page.arrivals().len();
    }
}

#[test]
fn in_a_thousand_matches_every_view_ends_on_the_rooms_cells_and_every_file_verifies() {
    let mut seen = Seen::default();
    (0..1000).for_each(|seed| simulate(seed, &mut seen));
    println!("{seen:?}");
    let Seen { views, arrivals, replaced, reconnects } = seen;
    assert!(views > 3000 && arrivals > 3000 && replaced > 1000 && reconnects > 1000, "too little happened: {seen:?}");
}
