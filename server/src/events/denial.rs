//! Why an event does not let something happen.

use brickfall_app::model::event::Format;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Denial {
    #[error("there is no such event")]
    Unknown,
    #[error("the code is missing or wrong")]
    WrongCode,
    #[error("a player needs a name to enter an event")]
    Nameless,
    #[error("the event takes no more players")]
    EntryClosed,
    #[error("the knock-out has its limit of {} players", Format::MOST_IN_A_KNOCK_OUT)]
    Full,
    #[error("the player has not entered the event")]
    NotEntered,
    #[error("the event has not started")]
    NotStarted,
    #[error("the event is over")]
    Over,
    #[error("the player has no attempt left")]
    NoAttemptLeft,
    #[error("a knock-out has matches, and no attempts")]
    KnockOut,
    #[error("a knock-out needs two players")]
    TooFew,
    #[error("the bracket has no such match, or has moved on from it")]
    NoBout,
    #[error("one of the two has been deleted or banned; the host has to settle the match")]
    RivalGone,
    #[error("the ticket's attempt is not this player's")]
    ForeignAttempt,
    #[error("the game came after the event's grace period had ended")]
    TooLate,
    #[error("the mode, the format and the bricks cannot change once play has begun; copy the event instead")]
    UnderWay,
    #[error("the times and attempts cannot change once the standings are final; copy the event instead")]
    Final,
}
