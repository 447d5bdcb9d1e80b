//! Keeping order: bans, silence, reports, accounts and the filter.

mod accounts;
mod bans;
mod cast;
mod filter;
mod reports;
mod silence;
