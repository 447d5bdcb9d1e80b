//! The real binary and the real server, over real sockets: a module a topic.

mod accounts;
mod admin;
mod advice;
mod browser;
mod client;
mod company;
mod computer;
mod docs;
mod games;
mod limits;
mod lists;
mod load;
mod operating;
mod parties;
mod people;
mod playing;
mod records;
mod resuming;
mod simulation;
mod solve;
mod support;
mod terminals;
mod tls;
mod watching;
mod web;
mod words;
