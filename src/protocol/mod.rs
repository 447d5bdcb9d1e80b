//! The wire: bytes to lines, lines to commands, and messages back to bytes.
//!
//! Nothing here touches a socket or a clock. People and scripts are sent the same [`Message`];
//! only the renderer differs.

mod catalogue;
mod codec;
mod command;
mod error;
mod menu;
mod message;
mod name;
mod parse;
mod prose;
mod records;
mod scene;
mod script;
mod terms;
mod token;

pub use catalogue::command_named;
pub use codec::{Input, LineCodec, MAX_LINE};
pub use command::{AccountCommand, AdminCommand, Command, Go, Mode, Move, Query, Target};
pub use error::{Code, Error};
pub use menu::shorthand;
pub use message::{
    Activity, Aside, Bye, Event, Full, Invitation, Left, Message, Page, Presence, Reply, Row,
    Speaker, TableRow,
};
pub use name::{Name, Room};
pub use parse::parse;
pub use prose::{Prompt, Prose, duration};
pub use records::{GameRow, Rated, StatsRow, TopRow, Unrated};
pub use scene::{Cause, Effort, Ending, Next, Opening, Score, Seating, Snapshot};
pub use script::render as render_script;
pub use terms::{Opponent, Terms, number};
pub use token::{TableId, Token};
