use brickfall_live::protocol::{Rating, Setup};

use super::*;
use crate::model::text::english;

/// A member for each letter: `r`eady, `n`ot ready, `a`way, `w`atching or a `b`ot. The first owns the room.
fn room(members: &str) -> RoomView {
    let member = |(id, kind)| Member {
        id,
        name: if kind == 'b' { Name::Bot(3) } else { Name::Chosen(format!("P{id}")) },
        player: None,
        rating: None,
        plays: kind != 'w',
        is_ready: matches!(kind, 'r' | 'b'),
        is_away: kind == 'a',
        handicap: Handicap::None,
        wins: 0,
        tally: 0,
    };
    RoomView {
        setup: Setup::default(),
        phase: Phase::Lobby,
        owner: Some(0),
        is_quick: false,
        is_rated: false,
        event: None,
        is_stopping: false,
        rounds: 0,
        members: (0..).zip(members.chars()).map(member).collect(),
        outcome: None,
    }
}

#[test]
fn a_room_says_what_it_waits_for() {
    let said = |members, me| waits_for(&room(members), Some(me), &english());
    assert_eq!(said("raw", 0), "Waiting for a second player. Send the link, or add a bot.");
    assert_eq!(said("raw", 2), "Waiting for two players.");
    assert_eq!(said("nbr", 0), "Everyone else is ready. Press Ready to begin.");
    assert_eq!(said("nn", 1), "The match begins when everyone is ready.");
    assert_eq!(said("rnbawn", 0), "Waiting for P1, P5.");
    assert_eq!(said("rnnnn", 0), "Waiting for 4 players to be ready.");
    assert_eq!(said("wbb", 0), "Waiting for the owner to start.");
}

#[test]
fn a_rival_who_has_not_come_yet_is_not_said_to_have_left() {
    let quick = |phase| RoomView { phase, is_quick: true, owner: None, ..room("ra") };
    let said = [Phase::Confirm { until: 0 }, Phase::Lobby].map(|phase| waits_for(&quick(phase), Some(0), &english()));
    assert_eq!(said, ["Waiting for your rival to confirm.", "Your rival is not here."]);
}

#[test]
fn a_bot_needs_a_seat_and_three_are_the_most() {
    assert_eq!(
        ["nbb", "nbbb", &"n".repeat(MOST_PLAYERS)].map(|members| can_add_bot(&room(members))),
        [true, false, false]
    );
}

#[test]
fn the_owner_sets_a_handicap_that_the_others_read() {
    let mut room = room("nr");
    let rating = Some(Rating { value: 1612, is_provisional: true });
    room.members[1] = Member { rating, tally: 2, handicap: Handicap::Half, ..room.members[1].clone() };
    let row = |room: &RoomView, me| Row::of(room, 1, Some(me), &english()).unwrap();
    let (owners, own) = (row(&room, 0), row(&room, 1));
    assert_eq!((owners.handicap, owners.is_removable, owners.details.len()), (Some(Handicap::Half), true, 2));
    assert_eq!((own.handicap, own.is_removable), (None, false));
    assert_eq!(own.details, ["Rating 1612?", "Won 2", "Half garbage"]);

    room.setup.game = Game::Sprint;
    assert_eq!((row(&room, 0).handicap, row(&room, 1).details.len()), (None, 2));
}

#[test]
fn the_reader_heads_their_list() {
    assert_eq!([true, false].map(|plays| listed(&room("nwnnw"), plays, Some(3))), [vec![3, 0, 2], vec![1, 4]]);
}
