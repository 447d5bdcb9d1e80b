use super::in_memory;
use crate::protocol::Token;
use crate::store::SavedMatch;

#[tokio::test]
async fn a_saved_match_is_taken_once_by_any_of_its_tokens() {
    let (store, tokens) = (in_memory(), [(); 3].map(|()| Token::draw()));
    let saved = |state: &str, tokens: &[Token]| {
        (SavedMatch { version: 1, state: state.into() }, tokens.to_vec())
    };
    store
        .save_matches(vec![saved("pair", &tokens[..2]), saved("solo", &tokens[2..])])
        .await
        .unwrap();
    let take = async |token| {
        let taken = store.take_saved_matches(token).await.unwrap();
        taken.into_iter().map(|(saved, _)| saved.state).collect::<Vec<_>>()
    };
    assert!(take(Some(Token::draw())).await.is_empty());
    let (one, other) = tokio::join!(take(Some(tokens[0])), take(Some(tokens[1])));
    assert_eq!([one, other].concat(), [b"pair"]);
    assert_eq!(take(None).await, [b"solo"]);
    assert!(take(None).await.is_empty() && take(Some(tokens[2])).await.is_empty());
}
