//! The terminal that this program runs in.

use std::io::{self, Write};

use crossterm::event::{Event, EventStream, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use futures_util::StreamExt;
use tableturn::screen::{Input, Key, Terminal};

/// It is in raw mode for as long as this lives.
pub struct OwnTerminal(EventStream);

impl OwnTerminal {
    /// Also gives its columns and rows.
    pub fn open() -> io::Result<(OwnTerminal, (u16, u16))> {
        // This also turns escape codes on in a Windows console.
        crossterm::execute!(io::stdout(), crossterm::cursor::Show)?;
        let size = terminal::size()?;
        terminal::enable_raw_mode()?;
        Ok((OwnTerminal(EventStream::new()), size))
    }
}

impl Drop for OwnTerminal {
    fn drop(&mut self) {
        // After a panic, the screen has had no chance to leave.
        if std::thread::panicking() {
            let _ = crossterm::execute!(
                io::stdout(),
                terminal::EnableLineWrap,
                terminal::LeaveAlternateScreen
            );
        }
        let _ = terminal::disable_raw_mode();
    }
}

impl Terminal for OwnTerminal {
    async fn next(&mut self) -> Option<Input> {
        loop {
            match self.0.next().await?.ok()? {
                Event::Resize(columns, rows) => return Some(Input::Resize(columns, rows)),
                Event::Paste(text) => return Some(Input::Paste(text)),
                Event::Key(event) if let Some(key) = key(event) => return Some(Input::Key(key)),
                _ => {}
            }
        }
    }

    async fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        _ if event.is_release() => return None,
        KeyCode::Char('h') if event.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => Key::Control(letter),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
