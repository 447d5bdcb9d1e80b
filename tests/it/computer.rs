//! Tests of computer.
