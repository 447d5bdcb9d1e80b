//! The wire: bytes to lines, and messages back to bytes. Plain data, with no socket or clock.
//!
//! People and scripts are sent the same [`Message`]; only the renderer differs.

mod as_text;
mod cause;
mod codec;
mod daily;
mod day;
mod error;
mod help;
mod menu;
mod message;
mod mode;
mod name;
mod named_list;
mod note;
mod page;
mod pair;
pub mod party;
mod preferences;
pub mod quiz;
mod records;
mod room;
pub mod script;
mod share;
mod snapshot;
mod terms;
mod token;

pub use cause::{Cause, Next};
pub use codec::{Frame, LineCodec, MAX_LINE, TAB_SIGN, telnet};
pub use daily::{DailyEnding, DailyResult, DailyTry, Series, Tally};
pub use day::{Day, TimeZone, unix_now};
pub use error::{Code, Error};
pub use help::{Group, Help, Topic, Usage, nearest, with_placeholders};
pub use menu::{Choice, Menu, menu_place, opponents_menu, shorthand};
pub use message::{
    Activity, Bye, Event, Full, Guidance, Invitation, Left, Message, Presence, Reply, Row, Said,
    TableRow,
};
pub use mode::Mode;
pub use name::{Identity, Name, PlayerId, name_key};
pub use named_list::NamedList;
pub use note::{Note, Paragraph};
pub use page::{PAGE_SIZE, Page};
pub use pair::{Effort, Ending, FirstRound, Opening, PairSnapshot, Rematch, Score, Seating};
pub use preferences::Preferences;
pub use records::{
    AccountId, Climb, GameRow, Participant, Played, Rated, StatsRow, TopRow, Unrated,
};
pub use room::Room;
pub use script::{render as render_script, render_guess};
pub use share::share;
pub use snapshot::{Resumed, Snapshot, Waiting, Whereabouts};
pub use terms::{Opponent, Terms, no_words_in, number, options};
pub use token::{TableId, Token};
