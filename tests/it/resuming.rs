//! Tests of resuming.
