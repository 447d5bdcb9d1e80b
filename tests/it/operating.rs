//! Tests of operating.
