### The page in the browser. These messages may refer to each other and to terms, but to no others.
### `<b>`, `<bdi>` and `<code>` are HTML's elements. Any other tag is one that the page draws, such as
### a link: keep it, and put it where the sentence needs it.

## Parts of sentences that several screens share

# What a secret is called. A message that refers to this one can choose by $noun itself, where its
# other words must agree. The same goes for the next few.
page-noun = { $noun ->
        [phrase] phrase
        [code] code
        [number] number
       *[word] word
    }
page-nouns = { $noun ->
        [phrase] phrases
        [code] codes
        [number] numbers
       *[word] words
    }
page-subject = { $who ->
        [you] You
        [computer] The computer
       *[other] { $name }
    }
page-effort = { $measure ->
        [misses] with { $count ->
            [one] { $count } miss
           *[other] { $count } misses
        }
       *[guesses] in { $count ->
            [one] { $count } guess
           *[other] { $count } guesses
        }
    }
# A number of possible secrets, within a sentence and at its start.
page-amount = { $precision ->
        [vast] over a trillion
        [rough] about { $count }
       *[exact] { $count }
    }
page-amount-first = { $precision ->
        [vast] Over a trillion
        [rough] About { $count }
       *[exact] { $count }
    }
page-length = { $unit ->
        [digit] { $length ->
            [one] { $length } digit
           *[other] { $length } digits
        }
        [peg] { $length ->
            [one] { $length } peg
           *[other] { $length } pegs
        }
       *[letter] { $length ->
            [one] { $length } letter
           *[other] { $length } letters
        }
    }
page-rule-guesses = at most { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
page-rule-list = words from “{ $list }”
page-game-with-rules = { $game } ({ $rules })
# A list of rules, whose first letter is made a capital.
page-task = { $rules }.

## The games

page-title-tiles = Tiles
page-blurb-tiles = Six tries, every letter marked
page-rules-tiles = Find the word, usually in six guesses, each a real word. A green square with a
    tick is in the right place. A yellow circle is elsewhere in the word. A faded letter is not in
    it, or not that many times.
page-title-mastermind = Mastermind
page-blurb-mastermind = Crack a code of colours
page-rules-mastermind = Crack a code of six colours, which may repeat. Each guess gets a solid pin
    for every peg in the right place, and a ring for every other peg that is in the code but out of
    place. The pins do not say which pegs they mean. You can also type R, O, Y, G, B and V.
page-title-hangman = Hangman
page-blurb-hangman = Find it before the table flips
page-rules-hangman = Find a word or a phrase one letter at a time, or try all of it at once. Each
    miss adds to the figure, and the last one flips the table.
page-title-word = Word
page-blurb-word = Hear how many, never which
page-rules-word = Guess a word of known length. You learn only how many of your letters are in the
    right place, never which: FACEBOOK against FIREBALL has 3. A guess need not be a real word.
page-title-bulls = Bulls
page-blurb-bulls = Bulls, cows and four digits
page-rules-bulls = Find a number whose digits all differ; it may start with 0. A bull, the solid
    pin, is a digit in the right place. A cow, the ring, is a digit that is elsewhere in the number.

## Boards and keys

page-bulls = { $count ->
        [one] <b>{ $count }</b> bull
       *[other] <b>{ $count }</b> bulls
    }
page-cows = { $count ->
        [one] <b>{ $count }</b> cow
       *[other] <b>{ $count }</b> cows
    }
page-turn-bulls = Guess { $n }, { $guess }: { $exact ->
        [one] { $exact } bull
       *[other] { $exact } bulls
    }, { $misplaced ->
        [one] { $misplaced } cow
       *[other] { $misplaced } cows
    }.
page-misses-left = { $left ->
        [one] { $left } miss left
       *[other] { $left } misses left
    }
page-missed-letters = Missed:
page-found-key = { $letter }, found
page-missed-key = { $letter }, missed
page-turn-hangman = { $hit ->
        [yes] { $guess } is right. { $mask }. { page-misses-left }.
       *[no] { $guess } is a miss. { $mask }. { page-misses-left }.
    }
# A screen reader says this for a letter that is not found yet.
page-blank = blank
page-space = space
page-out-of-place = <b>{ $count }</b> out of place
page-colour = { $mark ->
        [R] red
        [O] orange
        [Y] yellow
        [G] green
        [B] blue
        [V] violet
       *[other] { $mark }
    }
page-turn-mastermind = Guess { $n }, { $guess }: { $exact } in place, { $misplaced } out of place.
page-guesses = Guesses
page-tile-mark = { $mark ->
        [placed] in place
        [present] elsewhere
       *[absent] not in the word
    }
page-marked-key = { $letter }, { page-tile-mark }
page-marked-tile = { $letter } { page-tile-mark }
page-turn-tiles = Guess { $n }, { $guess }: { $tiles }.
page-in-place = <b>{ $count }</b> in place
page-turn-word = Guess { $n }, { $guess }: { $exact } in place.

## Controls

# A bar of a chart. The label is a number or a range, and the rest is for a screen reader.
page-bar-label = { $measure ->
        [misses] { $label }<unseen> misses: </unseen>
       *[guesses] { $label }<unseen> guesses: </unseen>
    }
page-close = Close
page-erase = Erase
page-keys = Keys
page-rank = Rank
page-qr-code = The link as a QR code
page-previous-page = Previous page
page-page-number = Page { $page }
page-next-page = Next page
page-loading = Loading…
page-not-connected = Not connected.
page-share = Share
page-copied = Copied
page-copy = Copy

## The connection, and taking a place back

page-name-has-spaces = A name has no spaces.
page-invited-while-busy = { $role ->
        [host] You opened an invitation, but are hosting a party.
       *[player] You opened an invitation, but are still in a round.
    }
page-leave-and-join = { $role ->
        [host] End it for everyone, and join
       *[player] Give up and join
    }
page-name-in-other-tab = You are { $wanted } in another tab, so here you are { $name }.
page-take-name-over = Be { $name } here
page-name-refused = You are { $name } for now, not { $wanted }. { $why }
page-not-signed-in = Not signed in. { $why }
page-key-refused = You have been signed out. Sign in again to go on with your account.
# A party keeps a seat for as long as it lasts, so nobody is away from one for too long.
page-place-lost = { $cause ->
        [restart] { $doing ->
            [waiting] The server restarted, so your wait has ended.
            [party] The server restarted, so you are no longer in the party.
            [table] The server restarted, so the table has closed.
            [watching] The server restarted, so you are no longer watching.
           *[round] The server restarted, so your round has ended.
        }
       *[unknown] { $doing ->
            [waiting] You were away for too long, or the server restarted, so your wait has ended.
            [party] The party ended, or its host removed you, so you are no longer in the party.
            [table] You were away for too long, or the server restarted, so the table has closed.
            [watching] You were away for too long, or the server restarted, so you are no longer
                watching.
           *[round] You were away for too long, or the server restarted, so your round has ended.
        }
    }
page-go-on-at-rung = Go on at rung { $rung }
page-play-again = Play again
page-disconnected = { $reason ->
        [replaced] You went on in another tab or on another device.
        [banned] You are banned from this server.
        [signed-out] An admin has reset or deleted your account.
        [idle] Nothing happened here for half an hour, so the page gave up its place.
       *[kicked] An admin has disconnected you.
    }
page-no-longer-waiting = You are no longer waiting.
page-reconnect = Reconnect

## News from the server

page-reply-lost = The connection was lost. Try again.
page-line-too-long = That is too long to send.
page-removed-from-party = The host has removed you from the party.
page-draining = The server will stop within { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. No new round can start.
page-signed-out-by-admin = { $reason ->
        [deleted] An admin has deleted your account, so you are { $name } now.
       *[reset] An admin has reset your password, so you are { $name } now.
    }
page-reports = Reports
page-new-report = { $from } reports { $name }: { $text }
page-results = Results
page-party-has-ended = The party has ended.
page-challenge-declined = { $name } declined your challenge.
page-challenge-expired = { $name } did not answer your challenge.
page-round-ended-away = { $result ->
        [solved] The round ended while you were away. It was solved.
        [timeout] The round ended while you were away. Time ran out.
       *[other] The round ended while you were away.
    }
page-table-closed-away = The table closed while you were away.
page-wait-ended-away = Your wait ended while you were away.

## The header and the title of the tab

page-play = Play
page-players = Players
page-rankings = Rankings
page-record = Record
page-replay = Replay
page-host-party = Host a party
page-join-party = Join a party
page-admin = Admin
page-tab-challenge = { $name } challenges you
page-tab-rematch = Rematch?
page-tab-party = Party { $room }
page-tab-your-move = Your move
page-tab-round-over = Round over
page-tab-waiting = Waiting
page-choose-name = { $name }: choose a name

## Notices

page-notices = Notices
page-server-restarting = The server is restarting. Your game is saved…
page-server-awaited = The server has stopped. Waiting for it…
page-reconnecting = Reconnecting…
page-challenged = <b>{ $from }</b> challenges you to { $terms }. { $role ->
        [setter] You would set the secret.
       *[guesser] You would guess.
    }
page-finish-to-accept = Finish this round to accept.
page-accept = Accept
page-decline = Decline
page-dismiss = Dismiss

## The lobby

page-motto = One sets a secret. The other cracks it.
page-game = Game
page-options-chosen = Options: { $rules }
page-options = Options
page-host-party-detail = One secret, for a class or a call
page-game-options = { $game } options
page-done = Done
page-solo = Play solo
page-solo-detail = The computer sets
page-invite = Invite a friend
page-invite-detail = Get a link to send
page-quick = Quick play
page-quick-detail = Meet whoever is next
page-reverse = Turn the tables
page-reverse-detail = You set, it guesses
page-daily = Daily { $game }
page-ladder-list = Hangman, through “{ $list }”
page-ladder-detail = Hangman, with ever harder words
page-ladder = Climb the ladder
page-start-over = Start over
page-duel-detail = { $game }, for a rating
page-duel-guest = Sign in for a rating
page-duel = Rated duel
page-watch-round = Watch a round
page-census = { $people } here, { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
page-no-tables = No open round just now.
page-watch-table = Watch { $setter } vs { $guesser }
page-versus = { $setter } vs { $guesser }
page-watch = Watch
page-room-placeholder = Its name or code
page-join-room = Join a room or a party
page-join = Join

## Options

page-option-lenient = Lenient
page-option-lenient-detail = Two more misses before the table flips
page-option-hard = Hard mode
page-option-hard-detail = Every guess must use what has been found
page-option-any = Any letters
page-option-any-detail = Guesses need not be real words
page-option-accents = Accents count
page-option-accents-detail = ñ is not n, and å is not a
page-option-rated = Rated
page-option-rated-detail = Two rounds, against a player who is signed in
page-usual = Usual
page-length-field = { $unit ->
        [digit] Digits ({ $least } to { $most })
        [peg] Pegs ({ $least } to { $most })
       *[letter] Letters ({ $least } to { $most })
    }
page-most-guesses = Most guesses
page-word-list = Word list
page-built-in-list = Built-in English
page-seat = Your seat against a person
page-seat-either = Either
page-seat-guesser = You guess
page-seat-setter = You set the secret
page-list-option = { $name } ({ $words ->
        [one] { $words } word
       *[other] { $words } words
    })

## Waiting

page-watch-or-wait = Watch them, or wait here for someone else.
page-play-computer = Play the computer
page-cancel = Cancel
page-waiting-for-answer = Waiting for { $name } to answer
page-room-in-use = Two are playing in this room already
page-send-link = Send this link to a friend
page-waiting-for-opponent = Waiting for an opponent
page-room-link = Link to this room
page-from-terminal = From a terminal: <code>{ $line }</code>

## The daily puzzle

page-daily-next = Next in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
page-daily-progress = { $progress ->
        [solved] { $streak ->
            [0] Solved. { page-daily-next }
           *[other] Solved. Streak { $streak }. { page-daily-next }
        }
        [lost] Not solved. { page-daily-next }
        [started] Go on with your try
       *[new] { $streak ->
            [0] One secret for everyone
           *[other] Streak { $streak }. Keep it going
        }
    }
page-streak = Streak { $streak }.
page-how-everyone-did = How everyone did
page-result-to-share = Your result, to share
page-your-streak = Your streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
page-no-streak = Sign in to keep a streak.
page-daily-solvers = { $solvers } of { $players ->
        [one] { $players } player
       *[other] { $players } players
    } with an account solved it today.
page-solvers-chart = { $measure ->
        [misses] Solvers, by misses
       *[guesses] Solvers, by guesses
    }
page-todays-game = Today’s { $game }
page-line-to-share = Line to share

## Where a round stands

page-guess-count = { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
page-rung = Rung { $rung }.
page-duel-round = Round { $round } of 2.
page-todays-puzzle = Today’s puzzle.
page-how-long = How long a { page-noun }?
page-usual-length = { page-length } is the classic game.
page-is-choosing = { page-subject } is choosing…
page-length-range = { $least } to { page-length }.
page-choose-secret = Choose a secret { page-noun }
page-is-guessing = { page-subject } is guessing
page-table-closed = This table has closed
page-cut-short = { $cause ->
        [gave-up] { page-subject } gave up
        [quit] { page-subject } left the game
        [dropped] { $who ->
            [nobody] The connection was lost
           *[other] { page-subject } lost the connection
        }
        [clock] { page-subject } ran out of time
        [kicked] An admin removed { $name }
        [shutdown] The server stopped
        [failure] The server had a fault
       *[other] The round ended
    }
page-outcome = { $result ->
        [solved] { page-subject } solved it { page-effort }
        [lost] { page-subject } did not find it, { page-effort }
       *[other] The round ended
    }
page-has-left = { $name } has left.
page-rematch-wanted = { $again ->
        [you] Waiting for { $name }…
       *[opponent] { $name } wants a rematch.
    }
page-table-closed-note = This table has closed.
page-hint-given = Try { $guess }. { $count ->
        [0] No known word fits, so this goes by spelling.
        [1] Only one { page-noun } fits.
       *[other] { $use ->
            [letter] It is in { $holding } of { page-amount } { page-nouns } that fit.
            [probe] Not the answer, but the best test of the { page-amount } that fit.
           *[guess] It narrows down the { page-amount } that fit.
        }
    }
page-fitting = { $count ->
        [0] No { page-noun } that the computer knows fits.
        [1] One { page-noun } fits.
       *[other] { page-amount-first } { page-nouns } fit.
    }
page-time-warning = { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } left for this move.
page-renamed = { $from } is now { $name }.
page-first-round = { $result ->
        [solved] Round 1: { $secret } was solved in { page-guess-count }.
       *[other] Round 1: { $secret } was not solved in { page-guess-count }.
    }
page-duel-unrated = The duel was not rated.
page-duel-verdict = { $who ->
        [nobody] A draw.
       *[other] { page-subject } won the duel.
    } Your rating is { $rating } ({ $change }).

## The review

page-reviewing = Going through the guesses…
page-review-left = { $count ->
        [0] No known { page-noun } left
        [1] 1 { page-noun } left
       *[other] { page-amount-first } { page-nouns } left
    }
page-solved = Solved
page-review-label = The guesses
page-review-start = At the start, { $count ->
        [1] 1 { page-noun }
       *[other] { page-amount } { page-nouns }
    } could have been it. A good guess leaves few, and a short bar.
page-review-unknown = The computer does not know this { page-noun }, so it can count no further.
page-review-stops = The review stops at { $shown } of { $guesses } guesses.
page-review-best-probe = It could not be the answer, but it tests the most at once.
page-review-agreed = The computer’s choice too.
page-review-odds = One of { page-amount } that fitted.
page-review-probe = A probe: not the answer, but a good test.
page-review-contradicts = Guess { $n } had shown that this was not the answer.
page-review-best = The computer would have tried <b>{ $best }</b>.

## A table

page-unheard = Nobody was here to read that.
page-chat = Chat
page-watchers-chat = Watchers’ chat
page-send = Send
page-say-something = Say something
page-players-cannot-hear = Players cannot hear
page-chat-field = Chat message
page-mute-name = Mute { $name }
page-report = Report
page-report-name = Report { $name }
page-set = Set
# A button.
page-guess = Guess
page-lobby = Lobby
page-draw-one = Draw one
page-hint = Hint
page-skip-to-end = Skip to the end
page-hide = Hide it
page-show = Show it
page-give-up = Give up
page-leave = Leave
page-next-word = Next word
page-another = Another
page-rematch = Rematch
page-review = Review
page-enter = Enter
page-secret-field = Your secret { page-noun }
page-your-guess = Your guess
page-letter-or-all = A letter, or all of it
page-is-away = { $name } has lost the connection.
page-how-to-play = How to play { $game }
page-secret-is = The secret is { $secret }.
page-board = Board
page-score = Score:
page-seat-gone = has left
page-seat-offline = offline
page-seat-away = away <clock></clock>
page-seat-sets = sets
page-seat-guesses = guesses
page-give-up-title = Give up this round?
page-keep-playing = Keep playing
page-give-up-yes = Yes, give up
page-give-up-away = Your opponent is away.
page-give-up-duel = You will lose this rated duel.
page-give-up-round = The round will end, and the secret will be shown.
page-give-up-daily = Your try will wait for you until the day ends.
page-give-up-daily-guest = Your try will wait for you while this page stays open.

## Parties

page-party-over = { $cause ->
        [host-gone] The host has gone
        [idle] The party ended, as nothing happened
        [shutdown] The server stopped
        [failure] The server had a fault
       *[other] The party is over
    }
page-unsaved = The results are not saved yet
page-unsaved-detail = The database has failed. The server keeps trying.
page-saving = Saving the results…
page-start-when-ready = Start when everyone is in
page-waiting-for-host = Waiting for { $host } to start
page-party-task = { $game }. { $task }
page-party-solvers = { $solved } of { $played } solved it.
page-host-starts-next = { $host } starts the next.
page-next-is-coming = The next is coming.
page-noun-was-heading = The { page-noun } was { $secret }
page-party-outcome = { $result ->
        [solved] Solved { page-effort }
       *[lost] You did not find it
    }
page-waiting-for-others = Waiting for the others.
page-round-of = Round { $round } of { $rounds }
page-round = Round { $round }
page-chat-filtered = Filter rude words and names
page-chat-on = Allow anything
page-chat-off = No chat, and filter names
page-open-party = Open the party
page-rounds = Rounds
page-any-rounds = Any
page-seconds-each = Seconds each
page-rounds-detail = With a number of rounds, they follow by themselves. Without, you start each,
    and can choose its secret. 0 seconds is no clock.
page-allow-hints = Allow hints
page-host-plays = I play too
page-host-plays-detail = The server then draws every secret
page-own-code = A code of your own
page-drawn-code = Drawn for you
page-about-parties = Everyone guesses the same secret, each on their own board. Nobody needs an
    account.
page-last-party = The results of your last party
page-no-such-party = No party has the code { $room }. Check it with your host.
page-party-locked = That party is locked. Ask its host to let { $name } in.
page-party-barred = Someone from your address was banned, so that party's host has to let you in.
    Ask its host to let { $name } in.
page-play-as = You will play as <b>{ $name }</b>.
page-join-named-party = Join the party <bdi>{ $room }</bdi>
page-only-watch = Only watch
page-party-leave = Leave the party?
page-party-leave-cost = You stay in the standings.
page-party-leave-yes = Yes, leave
page-party-end-cost = It ends for everyone, and its results are kept.
page-party-end-yes = Yes, end it
page-party-kick-cost = They leave the standings and the results too.
page-party-kick-yes = Yes, remove
page-hosts = { $host } hosts
page-player-count = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
page-your-rank = You are number { $rank } in the standings.
page-all-results = All results
page-end-round = End the round
page-no = No
page-party-kick = Remove { $name }?
page-party-end = End the party?
page-lock = Lock
page-unlock = Unlock
page-host-away = { $host }, the host, has lost the connection.
page-standings = Standings
page-name-wanted = Type their name.
page-consent-needed = Someone who was here has been banned. New guests from their address need your
    consent.
page-let-all-in = Let them all in
page-let-in = Let in
page-let-in-field = Let one in by name
page-locked = Locked: nobody else can join
# The party's code stands below this.
page-go-to = Go to <b>{ $address }</b> and type
page-party-link = Link to this party
page-local-address = This address works only on this machine. For others, open the page by the
    machine’s name or address.
page-next-round = Next round
page-start = Start
page-end-party = End the party
page-or-own-secret = Or your own { page-noun }
page-own-secret = Your own { page-noun }
page-use-it = Use it
page-results-summary = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } of { $game }, with { $players ->
        [one] { $players } player
       *[other] { $players } players
    }, hosted by { $host }.
page-member-away = away
page-remove-name = Remove { $name }
page-remove-field = Remove by name
page-finished = { $done } finished
page-nobody-joined = Nobody has joined yet.
page-more-members = And { $hidden } more.
page-remove = Remove
page-member-solved = solved, { page-member-effort }
page-member-lost = not found
page-member-effort = { $measure ->
        [misses] { $count ->
            [one] { $count } miss
           *[other] { $count } misses
        }
       *[guesses] { $count ->
            [one] { $count } guess
           *[other] { $count } guesses
        }
    }
page-misses = Misses
page-no-standings = Nobody has played a round.
page-time = Time
page-download = Download { $format }

## Names and accounts

page-keep-name = <link>Sign in or create an account</link> to keep it for good, with your games and
    a rating.
page-name-title = The name that others see
page-save = Save
page-name = Name
page-your-account = Your account
page-why-sign-in = Keep your name, games and rating
page-not-encrypted = This page is not encrypted, so use a password that you use nowhere else.
page-account = Account
page-choose-login = I have one
page-choose-register = I am new
page-register = Create the account
page-sign-in = Sign in
page-first-password = Password, of { $least } characters or more
page-password = Password
page-stay = Stay signed in
page-stay-detail = Not on a shared computer
page-no-email = No e-mail is asked for, so keep the password safe.
page-signed-out = You are signed out.
page-account-deleted = Your account is deleted.
page-signed-in-as = You are signed in as <b>{ $name }</b>.
page-sign-out = Sign out
page-change-password = Change the password
page-change-it = Change it
page-old-password = Present password
page-new-password = New password, of { $least } characters or more
page-delete-account = Delete the account
page-delete-for-good = Delete it for good
page-delete-account-cost = Your name, ratings and record go. This cannot be undone.
page-password-to-confirm = Password, to confirm
page-password-again = The same again
page-password-too-short = A password needs at least { $least } characters.

## Other players

page-who-is-here = Who is here
page-muted = Muted
page-muted-detail = Their chat and their challenges do not reach you.
page-you = you
page-activity = { $activity ->
        [waiting] waiting
        [playing] playing
        [watching] watching
       *[idle] in the lobby
    }
page-activity-from = { $doing }, from { $address }
page-more-for = More for { $name }
page-watch-name = Watch { $name }
page-challenge = Challenge
page-challenge-name = Challenge { $name }
page-unmute = Unmute
page-unmute-name = Unmute { $name }
page-send-challenge = Send the challenge
page-report-sent = The admins will see your report on { $name }.
page-unmute-them = Unmute them
page-mute-them = Mute them
page-mute-or-report = Mute or report { $name }
page-send-report = Send the report
page-report-field = What did they do?
page-report-detail = The admins also get what they have lately said at your table.

## Admin mode

page-close-admin = Close admin mode
page-admin-words = Words
page-admin-reports = { page-reports }
page-admin-order = People
page-admin-part = Part
page-wrong-password = That password is wrong.
page-about-admin = For whoever runs this server: word lists, reports and bans.
page-admin-password = Admin password
page-open-admin = Open admin mode
page-import-both = Paste words or choose a file, not both at once.
page-import-empty = That file is empty.
page-import-nothing = Paste words, or choose a file.
page-import-too-large = That file is over 16 MiB. Split it, and add each part.
page-import-bad-encoding = That file is not text in this encoding. Choose the one that it was saved
    in.
page-encoding = { $name ->
        [windows-1252] Western European (Windows)
        [macintosh] Western European (Mac)
        [windows-1250] Central European
        [windows-1257] Baltic
        [windows-1251] Cyrillic
        [windows-1253] Greek
        [windows-1254] Turkish
        [windows-1255] Hebrew
        [windows-1256] Arabic
        [windows-874] Thai
        [windows-1258] Vietnamese
        [gb18030] Chinese, simplified
        [big5] Chinese, traditional
        [shift_jis] Japanese
        [euc-kr] Korean
        [utf-16le] Unicode (UTF-16)
       *[utf-8] Unicode (UTF-8)
    }
page-add-words = Add words
page-add-them = Add them
page-paste-field = Paste them, one to a line
page-file-field = Or choose a text, CSV, JSON or Excel file
page-encoding-field = The file’s encoding
page-column-field = The column that holds the words
# The word “all” is typed as it is.
page-column-placeholder = Its number, or all
page-upload-progress = Sent so far
page-imported = { $skipped ->
        [0] Added { $added ->
            [one] { $added } word
           *[other] { $added } words
        }.
        [one] Added { $added ->
            [one] { $added } word
           *[other] { $added } words
        }. { $skipped } line was left out.
       *[other] Added { $added ->
            [one] { $added } word
           *[other] { $added } words
        }. { $skipped } lines were left out.
    }
page-skipped-line = Line { $line }, “<bdi>{ $text }</bdi>”: { $message }
page-ladder-words = The ladder’s own words
# An example of a list's name.
page-list-example = week-3
page-drop-list-title = Delete “{ $name }”?
page-drop-list-cost = Its { $size ->
        [one] { $size } word
       *[other] { $size } words
    } will go for good.
page-drop-list-yes = Delete the list
page-list = List
page-create = Create
page-new-list = A new list
page-drop-list = Delete “{ $name }”
page-word-not-listed = That word is not in the list.
page-remove-word-field = Too many to show. Take one out:
page-word-count = { $size ->
        [one] { $size } word
       *[other] { $size } words
    }
page-remove-word = Remove { $word }
page-deed-kick = Disconnect
page-deed-silence = Silence
page-deed-ban = Ban
page-deed-reset = Reset the password
page-deed-delete = Delete the account
page-deed-kick-effect = They can come straight back.
page-deed-silence-effect = They can play, but not chat or challenge.
page-deed-ban-effect = For a guest this bans the address too, unless others are there.
page-deed-reset-effect = You get a new one to pass on.
page-deed-delete-effect = This cannot be undone.
page-covers-address = That covers the address { $address }.
page-covers-guest = Others are at { $address } too, so that covers { $target } alone.
page-deed-field = What to do
page-minutes = Minutes
page-no-end = Until lifted
page-ban-reason = The reason, which they see
page-password-reset = The new password is <code>{ $password }</code>. It is shown only now.
page-bans = Bans
page-silences = Silences
page-lift-ban = Lift the ban on { $target }
page-lift-silence = Lift the silence on { $target }
page-announce-field = Tell everyone
page-target-field = A name, address or network
page-announce = Announce
page-act-on = Act on
page-see-players = Those who are here, and their addresses, are under <link>Players</link>.
page-until = Until { $time }.
page-until-lifted = Until lifted.
page-lift = Lift
page-none-in-force = None.
page-act-on-target = Act on { $target }
page-dismiss-report = Dismiss report { $id }
page-report-title = { $from } reports { $name }
page-report-chat = { $name } said: <bdi>{ $chat }</bdi>
page-no-reports = No reports.

## Records, replays and rankings

page-played = Played
# A number of rounds.
page-solved-column = Solved
page-mean-guesses = Mean guesses
page-rating = Rating
page-streaks = Daily streak { $streak }, at best { $best }.
page-highest-rung = Highest rung { $rung }.
page-duel-count = { $count ->
        [one] { $count } duel
       *[other] { $count } duels
    }
page-rounds-chart = { $measure ->
        [misses] Solved rounds, by misses
       *[guesses] Solved rounds, by guesses
    }
page-no-more-rounds = No more.
page-no-rounds-yet = None yet.
page-past-rounds = Past rounds
page-past-round = { $result ->
        [solved] { $game }: solved in { page-guess-count }
        [lost] { $game }: not found in { page-guess-count }
        [timeout] { $game }: out of time after { page-guess-count }
       *[abandoned] { $game }: abandoned after { page-guess-count }
    }
page-who-played = { $setter } set, { $guesser } guessed
page-no-rankings = Nobody has played a rated duel of this game yet.
page-player = Player
page-duels = Duels
page-provisional = A rating with a ? rests on only a few duels.
page-round-of-game = A round of { $game }
page-some-round = A past round
page-replay-result = { $result ->
        [solved] Solved in { page-guess-count }.
        [lost] Not found in { page-guess-count }.
        [timeout] Out of time after { page-guess-count }.
       *[abandoned] Abandoned after { page-guess-count }.
    }
page-noun-was = The { page-noun } was { $secret }.
page-previous-guess = Previous guess
page-guesses-shown = Guesses shown
page-next-guess = Next guess
page-guesses-kept = Only { $count } of the guesses were kept.
