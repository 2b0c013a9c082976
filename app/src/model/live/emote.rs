//! The few things that players can say to each other.

use brickfall_live::protocol::Emote;

use crate::model::text::Text;

pub fn shown(emote: Emote, text: &Text) -> String {
    text.get(match emote {
        Emote::Hello => "emote.hello",
        Emote::GoodLuck => "emote.good_luck",
        Emote::Nice => "emote.nice",
        Emote::Oops => "emote.oops",
        Emote::GoodGame => "emote.good_game",
        Emote::OneMore => "emote.one_more",
    })
}
