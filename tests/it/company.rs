//! Tests of company.
