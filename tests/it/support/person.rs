//! People at a terminal, and scripts that are signed in or come from elsewhere.

use super::{Host, Peer};

impl Host {
    /// A person who has read the greeting and taken this name.
    pub async fn person(&self, name: &str) -> Peer {
        let mut peer = self.connect().await;
        peer.types(&format!("/name {name}")).await.shows("You are now");
        peer
    }

    /// Ann, who is asked for a secret, and bob.
    pub async fn people(&self, options: &str) -> (Peer, Peer) {
        let (mut ann, mut bob) = (self.person("ann").await, self.person("bob").await);
        ann.types(&format!("/play {options}")).await;
        bob.send(&format!("/play {options}")).await;
        ann.text_until("Type your secret").await;
        bob.text_until("Waiting for ann").await;
        (ann, bob)
    }

    pub async fn script_from(&self, address: &str) -> Peer {
        self.connect_from(address.parse().unwrap(), 64 * 1024).into_script().await
    }

    /// A script with a new account, whose password is `correct horse`.
    pub async fn registered(&self, name: &str) -> Peer {
        let mut peer = self.script().await;
        let reply = peer.ask(&format!("/register {name} correct horse")).await;
        reply.is(&format!("OK register name={name}"));
        peer
    }
}

impl Peer {
    /// Types lines as a person, and returns all that is new on the screen once they are answered.
    pub async fn types(&mut self, lines: &str) -> Screen {
        self.send(lines).await;
        self.looks().await
    }

    /// All that is new on a person's screen.
    pub async fn looks(&mut self) -> Screen {
        self.send("/ping").await;
        self.sees("Pong.").await
    }

    /// Waits, without typing, until a line holds this text.
    pub async fn sees(&mut self, text: &str) -> Screen {
        Screen(self.text_until(text).await.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// What a person was shown, as one line, so that it does not matter where it was wrapped.
pub struct Screen(String);

impl Screen {
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Screen {
        self.in_order(&[text])
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Screen {
        assert!(!self.0.contains(text), "{text:?} in {:?}", self.0);
        self
    }

    #[track_caller]
    pub fn in_order(&self, texts: &[&str]) -> &Screen {
        let mut rest = self.0.as_str();
        for text in texts {
            let Some((_, after)) = rest.split_once(text) else { panic!("no {text:?} in {rest:?}") };
            rest = after;
        }
        self
    }

    pub fn count(&self, text: &str) -> usize {
        self.0.matches(text).count()
    }

    /// The word that follows this text, without its punctuation.
    #[track_caller]
    pub fn after(&self, text: &str) -> String {
        self.shows(text);
        let word = self.0.split_once(text).unwrap().1.split_whitespace().next().unwrap();
        word.trim_end_matches(['.', ',']).to_owned()
    }
}
