//! Other scripts than Latin, as they arrive in lines.

use crate::support::Host;

#[tokio::test]
async fn ordinary_spellings_solve_a_word() {
    let host = Host::in_memory(|_| ());
    for (secret, guess) in [("שָׁלוֹם", "שלום"), ("ёлка", "елка"), ("ねこ", "ネコ"), ("cat", "ｃａｔ")]
    {
        let (_setter, mut guesser) = host.round("word", secret).await;
        guesser.ask(guess).await.is("OK guess solved=yes");
    }
}

#[tokio::test]
async fn a_plain_letter_finds_its_forms_in_hangman() {
    let host = Host::in_memory(|_| ());
    for (secret, guess, mask) in [
        ("किताब", "क", "कि__"),
        ("שלום", "מ", "___ם"),
        ("한국", "ㄱ", "_국"),
        ("мʼяч", "ч", "_ʼ_ч"),
        ("Happy birthday!", "h", "H____ ____h___!"),
    ] {
        let (_setter, mut guesser) = host.round("hangman", secret).await;
        guesser.ask("ि").await.is("ERR bad-letters");
        guesser.ask(guess).await.is(&format!("OK guess n=1 hit=yes mask=\"{mask}\""));
    }
}

#[tokio::test]
async fn a_look_alike_from_another_alphabet_is_named() {
    let host = Host::in_memory(|_| ());
    let (mut setter, _guesser) = host.pair("word").await;
    let refusal = setter.ask("c\u{430}t").await;
    assert!(refusal.is("ERR bad-letters").get("message").contains("\u{430} is Cyrillic"));
}
