//! A player's move to another node.

use serde::{Deserialize, Serialize};

pub type NodeId = i32;

#[derive(Clone, Serialize, Deserialize)]
pub struct Journey {
    /// `None` is the node that has their socket.
    pub node: Option<NodeId>,
    pub errand: Errand,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Errand {
    /// This line is read there, before any that follow it.
    Line(String),
    /// A wait on these options goes on there.
    Wait(String),
}
