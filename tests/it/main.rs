//! The real binary and the real server, over real sockets: a module a topic.

mod accounts;
mod admin;
mod advice;
mod browser;
mod chaos;
mod client;
#[cfg(all(unix, feature = "cluster"))]
mod cluster;
mod company;
mod computer;
mod daily;
mod docs;
mod endings;
mod formats;
mod games;
#[cfg(unix)]
mod grade;
mod keeping;
mod languages;
mod layers;
mod limits;
mod lists;
mod load;
mod moderation;
mod one_table;
mod operating;
mod parsing;
mod parties;
mod people;
mod plain_truth;
mod playing;
mod records;
mod restarting;
mod resuming;
mod screen;
mod signing_in;
mod simulation;
mod solve;
mod support;
mod terminals;
mod tls;
mod turns;
mod typing;
mod watching;
mod web;
mod words;
