//! An async client for bots.
