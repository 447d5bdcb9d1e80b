//! What people at `nc` mean by what they type, and what they are told of it.

use crate::support::{ADMIN_PASSWORD, Host, Peer};

fn host() -> Host {
    Host::in_memory(|_| ())
}

/// Ann and bob, once ann has set this secret.
async fn round(host: &Host, options: &str, secret: &str) -> (Peer, Peer) {
    let (mut ann, mut bob) = host.people(options).await;
    ann.types(&format!("/secret {secret}")).await.shows("Your secret is set");
    bob.looks().await;
    (ann, bob)
}

#[tokio::test(start_paused = true)]
async fn talk_or_a_command_is_the_secret_only_when_typed_twice() {
    let words = ["hi", "help", "y", "Yes"].map(|line| ("word", line));
    let phrases = ["Hello, Bob!", "give me a minute", "I’m thinking", "any theme?", "One sec."];
    for (game, line) in words.into_iter().chain(phrases.map(|line| ("hangman", line))) {
        let (mut ann, mut bob) = host().people(game).await;
        ann.types(line).await.shows("not your secret yet");
        bob.looks().await.lacks("The secret has");
        ann.types(line).await.shows("Your secret is set");
    }
}

#[tokio::test(start_paused = true)]
async fn a_plain_word_or_phrase_is_the_secret_at_once() {
    for line in ["you", "highway", "Happy birthday!", "once in a blue moon"] {
        host().people("hangman").await.0.types(line).await.shows("Your secret is set");
    }
}

#[tokio::test(start_paused = true)]
async fn a_setter_sees_their_secret_until_enter_and_no_one_else_does() {
    let (mut ann, mut bob) = round(&host(), "word", "fireball").await;
    ann.send("/secret").await;
    ann.sees("fireball").await.shows("wiped on Enter");
    ann.types("").await.shows("\x1b8\x1b[J");
    bob.types("/secret").await.lacks("fireball");
}

#[tokio::test(start_paused = true)]
async fn chat_shows_at_once_at_the_secret_prompt() {
    let (mut ann, mut bob) = host().people("word").await;
    let start = tokio::time::Instant::now();
    bob.send("/say take your time").await;
    ann.sees("Type your secret").await.shows("bob says: take your time");
    assert!(start.elapsed().is_zero(), "it waited for the warning");
}

#[tokio::test(start_paused = true)]
async fn a_line_from_someone_with_no_move_is_chat() {
    let host = host();
    let (mut ann, mut bob) = round(&host, "word", "cat").await;
    ann.types("good luck\nhi").await.lacks("Did you mean");
    bob.looks().await.in_order(&["ann says: good luck", "ann says: hi"]);
    ann.types("?").await.shows("/hint");
    bob.types("/giveup").await.shows("You gave up").lacks("says");
    bob.types("gg\nwatch out next time").await;
    ann.looks().await.in_order(&["bob says: gg", "bob says: watch out next time"]);
}

#[tokio::test(start_paused = true)]
async fn a_refused_move_says_how_to_do_what_it_may_have_meant() {
    let host = host();
    let (_ann, mut bob) = round(&host, "word", "otter").await;
    bob.types("hint").await.in_order(&["too short", "(For the command, type /hint.)"]);
    bob.types("is it an animal?").await.shows("(To talk, type /say");
    bob.types("hello\n/again\nottter").await.shows("Guess 1, hello").lacks("(");
    host.person("cy").await.types("hi").await.shows("Hello!").lacks("/hint");
}

#[tokio::test(start_paused = true)]
async fn chat_does_not_give_a_secret_or_a_password_away() {
    let (mut ann, mut bob) = round(&host(), "hangman", "Happy birthday").await;
    for line in ["happy birthday", "I set Happy birthday, is that ok?"] {
        ann.types(line).await.shows("holds your secret");
    }
    ann.types("happy guessing").await;
    bob.types("/leave").await.shows("ann says: happy guessing").lacks("I set");
    ann.types("login ann hunter22").await;
    bob.looks().await.lacks("hunter22");
}

#[tokio::test(start_paused = true)]
async fn chat_does_not_give_a_code_away_by_the_names_of_its_colours() {
    let (mut ann, mut bob) = round(&host(), "mastermind", "BOY").await;
    for line in ["blue orange yellow", "try blue,orange, Yellow now", "oh boy"] {
        ann.types(line).await.shows("holds your secret");
    }
    ann.types("try blue first").await;
    bob.looks().await.shows("ann says: try blue first").lacks("orange");
}

#[tokio::test(start_paused = true)]
async fn in_admin_mode_a_command_is_no_word() {
    let mut admin = host().person("ann").await;
    admin.types(&format!("/admin {ADMIN_PASSWORD}")).await;
    admin.types("help\nwho").await.in_order(&["/hint", "1 player"]).lacks("Added");
    admin.types("/add help\notter").await.in_order(&["Added help", "Added otter"]);
}

#[tokio::test(start_paused = true)]
async fn a_wrong_guess_is_said_to_be_wrong() {
    for (game, secret, guess) in [("word", "cat", "cow"), ("mastermind", "ROYG", "ROYB")] {
        let (_ann, mut bob) = round(&host(), game, secret).await;
        bob.types(guess).await.shows("not it");
        bob.types(secret).await.lacks("not it");
    }
}

#[tokio::test(start_paused = true)]
async fn colours_are_named_and_can_be_typed_by_name() {
    let (mut ann, mut bob) = host().people("mastermind").await;
    ann.types("red orange yellow green").await.shows("Its length is 4");
    bob.looks().await.shows("Red Orange Yellow Green Blue Violet");
    bob.types("Red, orange, yellow, green").await.shows("You solved it");
}

#[tokio::test(start_paused = true)]
async fn the_first_miss_says_what_is_being_drawn() {
    let (_ann, mut bob) = round(&host(), "hangman", "cat").await;
    bob.types("z").await.in_order(&["piece 1 of 11", "┻━┻", "the table flips"]);
}

#[tokio::test(start_paused = true)]
async fn people_are_advised_real_words_and_a_probe_is_no_mistake() {
    let host = host();
    let (_ann, mut bob) = round(&host, "word", "fireball").await;
    let hint = bob.types("/hint").await.lacks("probe").after("Try ");
    let words = tableturn::game::Rules::new(tableturn::game::Game::Word);
    assert!(tableturn::game::Round::new(words, &hint).unwrap().is_fair(), "{hint} is no word");

    let (_setter, mut script) = host.round("word", "cat").await;
    loop {
        let hint = script.ask("/hint").await;
        if script.ask(hint.get("guess")).await.matches("OK guess solved=yes") {
            break;
        }
    }
    script.types("/mode text\n/review").await.shows("a probe").lacks("contradicts");
}

#[tokio::test(start_paused = true)]
async fn the_limit_on_guesses_is_announced_and_no_prompt_follows_the_end() {
    let host = Host::in_memory(|config| config.max_guesses = 12);
    let (_ann, mut bob) = round(&host, "word", "cat").await;
    bob.types("dog").await.lacks("left");
    let others: Vec<_> = ('h'..='q').map(|last| format!("do{last}")).collect();
    bob.types(&others.join("\n")).await.in_order(&["10 guesses left", "1 guess left"]);
    bob.types("dot").await.shows("You lost after 12 guesses").lacks("Your turn");
}

#[tokio::test(start_paused = true)]
async fn people_are_told_who_did_better_over_two_rounds() {
    let (mut ann, mut bob) = round(&host(), "word", "cat").await;
    bob.types("cow\ncot\ncat\n").await.lacks("did better");
    ann.types("").await;
    bob.types("dog").await;
    ann.types("dog").await.shows("You did better over the two rounds: 1 guess against 3");
    bob.looks().await.shows("ann did better");
}

#[tokio::test(start_paused = true)]
async fn a_new_name_is_announced() {
    let (mut ann, mut bob) = round(&host(), "word", "cat").await;
    bob.types("cat\n/name rob").await;
    ann.looks().await.shows("bob is now rob");
}

#[tokio::test(start_paused = true)]
async fn talking_to_no_one_is_said_to_be_that() {
    let host = host();
    let (mut ann, mut watcher) = (host.person("ann").await, host.script().await);
    ann.types("/play word vs=computer\n/say hello").await.shows("No one else can hear");
    watcher.ask("/watch 1").await.is("OK watch");
    watcher.ask("/say hello").await.is("OK say heard=no");
    ann.types("/say hello").await.shows("You say: hello");
}

#[tokio::test(start_paused = true)]
async fn a_number_after_games_is_a_page() {
    let mut ann = host().registered("ann").await;
    ann.ask("/games 2").await.is("OK games name=ann page=2");
}

#[tokio::test(start_paused = true)]
async fn the_table_is_named_first_and_its_clock_in_plain_words() {
    let host = Host::in_memory(|config| config.turn_time = std::time::Duration::from_secs(3599));
    let (mut ann, mut bob) = round(&host, "word", "cat").await;
    bob.types("cow").await;
    host.person("cy").await.types("/watch 1").await.in_order(&["Table 1", "cow"]);
    ann.types("/mode text").await.shows("minutes").lacks("3599");
}

#[tokio::test(start_paused = true)]
async fn a_duels_result_comes_before_the_prompt() {
    let host = host();
    let (mut ann, mut bob) = (host.registered("ann").await, host.registered("bob").await);
    crate::support::pair(&mut ann, &mut bob, "mastermind rated").await;
    ann.types("/mode text\nROYG").await;
    bob.send("RRRR\n/leave").await;
    ann.sees("Press Enter").await.shows("You win the duel");
}

#[tokio::test(start_paused = true)]
async fn each_guess_of_the_computer_says_how_many_secrets_fit_after_it() {
    let mut ann = host().script().await;
    ann.send("/play mastermind vs=computer role=setter\nGOVG").await;
    let mut fitting = "1296".to_owned();
    loop {
        let guess = ann.skip_to("EVENT guess").await;
        assert_eq!(guess.get("candidates"), fitting);
        fitting = guess.get("after").to_owned();
        if guess.matches("EVENT guess solved=yes") {
            return assert_eq!(fitting, "1");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_command_at_a_password_prompt_is_no_password() {
    let mut ann = host().person("ann").await;
    ann.send("/register ann short").await;
    ann.sees("at least 8").await;
    ann.types("/play word vs=computer").await.in_order(&["Cancelled", "The secret has"]);
}

#[tokio::test(start_paused = true)]
async fn among_company_a_number_or_a_no_is_talk_until_the_menu_or_a_rematch_is_asked_for() {
    let host = host();
    let (mut ann, mut bob) = round(&host, "word", "cat").await;
    let (mut cy, mut di) = (host.person("cy").await, host.person("di").await);
    di.types("/watch 1").await;
    cy.types("/watch 1\n4\nyes").await.in_order(&["type /menu", "You say: 4", "You say: yes"]);
    bob.types("cat\n5\nNo.").await;
    ann.types("").await.in_order(&["bob says: 5", "bob says: No."]);
    bob.types("no").await.lacks("You say");
    ann.looks().await.shows("bob has left");

    let (_setter, mut guesser) = host.round("word", "cat").await;
    guesser.types("cat\n/mode text\n/menu\n4").await.shows("proposed tiles").lacks("You say");
}

#[tokio::test(start_paused = true)]
async fn in_admin_mode_an_order_without_its_slash_is_no_phrase() {
    let mut admin = host().person("ann").await;
    admin.types(&format!("/admin {ADMIN_PASSWORD}")).await;
    admin.types("ban carl\nKick carl").await.in_order(&["with /ban", "with /kick"]).lacks("Added");
    admin.types("/add drop off\ntop hat").await.in_order(&["Added drop off", "Added top hat"]);
}

#[tokio::test]
async fn whoever_comes_second_to_a_room_is_told_if_its_rules_are_not_theirs() {
    let host = Host::start().await;
    for (asked, is_told) in
        [("tiles hard", true), ("word length=4", true), ("word role=guesser", false)]
    {
        let (mut first, mut person) = (host.script().await, host.connect().await);
        first.ask("/play word room=z").await.is("OK play");
        person.send(&format!("/play {asked} room=z")).await;
        let told = person.text_until("You guess the secret").await;
        assert_eq!(told.contains("so their rules hold. They are: word."), is_told, "{told}");
    }
}

#[tokio::test]
async fn a_persons_slip_is_free_and_a_script_may_mean_it() {
    let host = Host::start().await;
    for (game, secret, guess, slip, refusal) in [
        ("word", "cat", "dog", "DOG", "ERR repeat"),
        ("tiles", "crane", "slate", "slate", "ERR repeat"),
        ("mastermind", "ROYG", "RRRR", "r r r r", "ERR repeat"),
        ("bulls", "1234", "5678", "5678", "ERR repeat"),
        ("hangman", "кошка", "к", "a", "ERR bad-letters"),
    ] {
        let (_setter, mut guesser) = host.round(game, secret).await;
        guesser.ask(guess).await.is("OK guess n=1");
        let told = guesser.ask(&format!("/guess check=yes {slip}")).await;
        let sentence: String = told.is(refusal).get("message").chars().take(20).collect();
        for line in [slip, &format!("/guess {slip}")] {
            guesser.send(&format!("/mode text\n{line}\n/mode script")).await;
            assert!(guesser.text_until("OK mode").await.contains(&sentence));
        }
        guesser.send(slip).await;
        guesser.skip_to("OK guess").await.is("OK guess n=2");
    }

    let (mut teacher, mut pupil) = (host.script().await, host.script().await);
    teacher.ask("/host word room=class").await.is("OK host");
    pupil.ask("/join class").await.is("OK join");
    teacher.send("cat").await;
    pupil.skip_to("EVENT start").await;
    pupil.ask("/guess check=yes round=1 dog").await.is("OK guess n=1");
    pupil.ask("/guess round=1 check=yes dog").await.is("ERR repeat");
}
