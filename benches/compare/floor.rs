//! The least that any server must do: one read, and two writes of fixed lines.

use std::io::{ErrorKind, Read, Write};

use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use socket2::SockRef;

const LISTENER: Token = Token(usize::MAX);
const REPLY: &str = "OK guess n=100 guess=facebook exact=3 solved=no\r\n";
const EVENT: &str = "EVENT guess n=100 guess=facebook exact=3 solved=no\r\n";
const START: &str = "EVENT start game=word length=8 round=10\r\n";
const READ_BYTES: usize = 1024;

/// Pairs connections in the order in which they come. A command starts a party's round, which is
/// one write to everyone. Runs until it is killed.
pub fn serve() -> anyhow::Result<()> {
    let mut listener = TcpListener::bind(([127, 0, 0, 1], 0).into())?;
    SockRef::from(&listener).listen(4096)?;
    let mut poll = Poll::new()?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    let (replies, news) = (REPLY.repeat(READ_BYTES), EVENT.repeat(READ_BYTES));
    println!("listening on {}", listener.local_addr()?);

    let mut streams: Vec<TcpStream> = Vec::new();
    let (mut events, mut buffer) = (Events::with_capacity(1024), [0; READ_BYTES]);
    loop {
        poll.poll(&mut events, None)?;
        for event in &events {
            if event.token() == LISTENER {
                while let Ok((mut stream, _)) = listener.accept() {
                    stream.set_nodelay(true)?;
                    let token = Token(streams.len());
                    poll.registry().register(&mut stream, token, Interest::READABLE)?;
                    streams.push(stream);
                }
                continue;
            }
            let Token(at) = event.token();
            // A read that does not fill the buffer has emptied the socket.
            let mut read = READ_BYTES;
            while read == READ_BYTES {
                read = match streams[at].read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
                    read => read?,
                };
                if buffer[..read].starts_with(b"/") {
                    streams.iter().try_for_each(|mut stream| stream.write_all(START.as_bytes()))?;
                    break;
                }
                let lines = buffer[..read].iter().filter(|&&byte| byte == b'\n').count();
                streams[at].write_all(&replies.as_bytes()[..lines * REPLY.len()])?;
                streams[at ^ 1].write_all(&news.as_bytes()[..lines * EVENT.len()])?;
            }
        }
    }
}
