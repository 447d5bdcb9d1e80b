use super::*;

fn numbered(seconds: u64) -> Event {
    Event::Warning { seconds }
}

/// The numbers in the next batch that has any; `None` once the feed is closed.
async fn next(feed: &mut Feed) -> Option<Vec<u64>> {
    let number = |message: &Message| match message {
        Message::Event(Event::Warning { seconds }) => *seconds,
        other => panic!("{other:?}"),
    };
    loop {
        let batch = feed.batches.recv().await?;
        if !batch.is_empty() {
            return Some(batch.iter().map(number).collect());
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_watcher_who_falls_too_far_behind_is_closed_with_no_gap_and_holds_no_one_up() {
    let spectators = Spectators::open(&TaskTracker::new());
    let (mut keen, mut slow) = (spectators.admit(), spectators.admit());
    for n in 0..2 * WATCHER_BACKLOG as u64 {
        assert!(spectators.tell(numbered(n)));
        assert_eq!(next(&mut keen).await, Some(vec![n]));
    }
    assert!(slow.batches.is_closed() && !keen.batches.is_closed());
    for n in 0..WATCHER_BACKLOG as u64 {
        assert_eq!(next(&mut slow).await, Some(vec![n]));
    }
    assert_eq!(next(&mut slow).await, None);
}

#[tokio::test(start_paused = true)]
async fn a_relay_that_falls_too_far_behind_refuses_more_and_hands_on_what_it_took() {
    let spectators = Spectators::open(&TaskTracker::new());
    let mut feed = spectators.admit();
    let taken = (0..2 * BACKLOG as u64).take_while(|&n| spectators.tell(numbered(n))).count();
    assert_eq!(taken, BACKLOG - 1);
    drop(spectators);
    let mut seen = Vec::new();
    while let Some(batch) = next(&mut feed).await {
        seen.extend(batch);
    }
    assert!(seen.into_iter().eq(0..taken as u64));
}
