//! The wire: bytes to lines, and messages back to bytes. Plain data, with no socket or clock.
//!
//! People and scripts are sent the same [`Message`]; only the renderer differs.

mod as_text;
mod codec;
mod daily;
mod error;
mod help;
mod menu;
mod message;
mod mode;
mod name;
mod named_list;
mod note;
mod page;
pub mod party;
mod records;
mod scene;
pub mod script;
mod share;
mod sight;
mod terms;
mod token;

pub use codec::{Input, LineCodec, MAX_LINE};
pub use daily::{DailyEnding, DailyResult, Day, Tally};
pub use error::{Code, Error};
pub use help::{Group, Help, Topic, Usage, nearest};
pub use menu::{Choice, MENU, shorthand};
pub use message::{
    Activity, Aside, Bye, Event, Full, Invitation, Left, Message, Presence, Reply, Row, Said,
    TableRow,
};
pub use mode::Mode;
pub use name::{Identity, Name, PlayerId, Room};
pub use named_list::NamedList;
pub use note::{Note, Paragraph};
pub use page::{PAGE_SIZE, Page};
pub use records::{AccountId, GameRow, Participant, Played, Rated, StatsRow, TopRow, Unrated};
pub use scene::{
    Cause, Effort, Ending, Next, Opening, Resumed, Score, Seating, Snapshot, Whereabouts,
};
pub use script::{render as render_script, render_guess};
pub use share::share;
pub use sight::Sight;
pub use terms::{Opponent, Terms, number, options};
pub use token::{Key, TableId, Token};
