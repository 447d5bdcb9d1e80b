//! The messages that tell of a party, and of a table that may be one.

use std::sync::Arc;

use super::message::{Event, Message, Reply};
use super::name::Name;
use super::party::{Answer, News, Scene};
use super::scene::{Resumed, Snapshot, Whereabouts};
use crate::game::View;

impl From<News> for Event {
    fn from(news: News) -> Event {
        Event::Party(Arc::new(news))
    }
}

impl From<News> for Message {
    fn from(news: News) -> Message {
        Message::Event(news.into())
    }
}

impl From<Answer> for Message {
    fn from(answer: Answer) -> Message {
        Message::Ok(Reply::Party(Box::new(answer)))
    }
}

impl Message {
    /// The party that this describes to its reader, so that their token can be put in.
    pub fn party_mut(&mut self) -> Option<&mut Scene> {
        match self {
            Message::Ok(Reply::Party(answer)) => match &mut **answer {
                Answer::Host(scene) | Answer::Join(scene) | Answer::Resume { scene, .. } => {
                    Some(scene)
                }
                _ => None,
            },
            Message::Event(Event::Party(news)) if matches!(**news, News::Recap(_)) => {
                let News::Recap(scene) = Arc::get_mut(news)? else { return None };
                Some(scene)
            }
            _ => None,
        }
    }
}

/// A table of either kind, as a watcher finds it.
pub enum Sight {
    Pair(Box<Snapshot>),
    Party(Box<Scene>),
}

impl Sight {
    pub fn view(&self) -> Option<&View> {
        match self {
            Sight::Pair(snapshot) => snapshot.view(),
            Sight::Party(_) => None,
        }
    }

    pub fn watched(self) -> Message {
        match self {
            Sight::Pair(snapshot) => Reply::Watch(snapshot).into(),
            Sight::Party(scene) => Answer::Watch(*scene).into(),
        }
    }

    pub fn recap(self) -> Event {
        match self {
            Sight::Pair(snapshot) => Event::Recap(snapshot),
            Sight::Party(scene) => News::Recap(scene).into(),
        }
    }

    pub fn resumed(self, name: Name, registered: bool) -> Message {
        match self {
            Sight::Pair(snapshot) => {
                let whereabouts = Whereabouts::Table(*snapshot);
                Reply::Resume(Box::new(Resumed { name, registered, whereabouts })).into()
            }
            Sight::Party(scene) => Answer::Resume { name, registered, scene: *scene }.into(),
        }
    }
}
