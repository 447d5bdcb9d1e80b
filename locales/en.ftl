### All that tableturn says to people, at a terminal and on the page, in Fluent's syntax.
### A message is one paragraph, however it is wrapped here.
###
### A message's .advice says what to type. A terminal shows it after the message. The page has buttons
### and no commands, so it shows the message alone.

## The language itself. The build copies these three out, so each is plain text on one line.

language-name = English
# Typed at the menu, this switches to the language and shows the help.
language-help = help
# Names that would pass for the server. Nobody can take one, or one that looks like it.
reserved-names = computer, admin, administrator, moderator, server, system, tableturn, you

## Amounts

thousands-separator = ,

seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }


## The connection, and lines that cannot be read

line-too-long = That line is too long: the most is { $max } bytes.
line-not-utf8 = That line is not UTF-8. Set your terminal's encoding to UTF-8.
status = { $connections } { $connections ->
    [one] connection
   *[other] connections
}, { $waiting } waiting, { $tables } { $tables ->
    [one] table
   *[other] tables
} in play.
mode-set = You are now in { $mode } mode.
language-set = You now read tableturn in { language-name }.
languages-advice = Type /lang and a code to switch. For a game's words alone: /play tiles lang=CODE
unknown-language = There is no language "{ $word }". These are known: { $known }.
language-has-no-words = The computer has no words in { $language }. It has them in: { $known }.
language-without-words = Only a game of words has a language.
language-needs-list = Only a list with a name has a language.
list-language = Games with it are played in { $language }.
# In lists and tables, where a player's name would stand.
computer-name = computer
pong = Pong.
no-motd = There is no message today.
resume-needs-code = That needs a code.
    .advice = Type /resume and the code that you were given at your table.
own-code = That is the code of the place that you have now.
way-back = If cut off, reconnect and type:
    .advice = /resume { $token }
way-back-within = If cut off, reconnect within { $time } and type:
    .advice = /resume { $token }
no-such-place = No place has that code. It is mistyped, or its time has run out.
restarting = The server is restarting, and your game is saved.
restarting-way-back = { restarting } Connect again within { $time }, and type:
draining-notice =
    The server will stop within { $time }. Rounds under way can be finished, and no new one starts.
draining = The server is about to stop, so no new round can start.
unknown-command = There is no command "{ $word }".
    .advice = /menu shows the choices, and /help the commands.
unknown-command-near = There is no command "{ $word }".
    .advice = Did you mean /{ $command }?
unknown-command-near-game = There is no command "{ $word }".
    .advice = Did you mean /play { $game }?

## Limits, and faults of the server

too-many-codes-from-address = Too many wrong codes from your address. Try again in { $wait }.
too-many-codes = Too many wrong codes. Try again in { $wait }.
too-many-passwords = Too many wrong passwords. Try again in { $wait }.
too-many-parties = Too many parties from your address. Try again in { $wait }.
too-many-quizzes = Too many quizzes and parties from your address. Try again in { $wait }.
too-many-quiz-tries = Too many new players of quizzes from your address. Try again in { $wait }.
too-many-reports = Too many reports. Try again in { $wait }.
too-many-reports-from-address = Too many reports from your address. Try again in { $wait }.
too-many-challenges = Too many challenges to that player from your address. Try again in { $wait }.
too-much-chat-from-address = Too many chat lines from your address. Try again in { $wait }.
too-many-accounts = Too many new accounts from your address. Try again in { $wait }.
allowance-used-up =
    Your address has stored as much as it may for now, so nothing changed. Try again later.
unstored-allowance = { $what ->
    [mute] Your address has stored as much as it may for now, so this mute is not stored.
   *[round] Your address has stored as much as it may for now, so this round is not stored.
}
unstored-storage = { $what ->
    [mute] The server cannot use its database now, so this mute is not stored.
   *[round] The server cannot use its database now, so this round is not stored.
}
job-failed = The server could not finish that. Try again.
search-failed = The computer could not work that out.
storage-failed = The server cannot use its database now, so nothing changed. Try again later.
chat-too-fast = That is too fast. Wait a second, and send it again.

## Over HTTP

no-such-page = There is no such page.
results-bad-format = Results come as .csv or .json.

## Several machines

database-unreachable = The server cannot reach its database now, so nothing changed. Try again later.
nodes-reconnecting = The server's machines are getting back in touch. Try again in a moment.
node-unreachable = That is on a machine that cannot be reached now. Try again in a moment.
node-lost = The machine that you were playing on has gone, so you are back in the lobby.
    .advice = /menu starts another game.
line-lost = The machine that had that line has gone. Send it again.

## Finding a game

busy-hosting = You are hosting a party.
    .advice = End it first, with /end.
busy-in-party = You are in a party.
    .advice = Type /leave first.
busy-waiting = You are waiting for a round to start.
    .advice = Type /leave first.
busy-in-round = You are in a round.
    .advice = Finish it first, or give it up with /leave.
not-signed-in = You are not signed in.
    .advice = Type /login NAME first.
rated-needs-account = Rated play needs an account.
    .advice = Type /register NAME or /login NAME.
secret-needs-text = The secret is missing.
    .advice = Type /secret TEXT to set the secret.
guess-needs-text = Type the guess after its options.
guess-outside-party = That is for a round of a party, and you are in none.
bad-hint-option = The one option is words, which asks for real words.
room-rules-hold = Someone was in that room first, so their rules hold.
    .advice = They are: { $options }.
room-in-play = Two are playing there already. /watch room={ $room } follows them.
room-has-party = That is the code of a party. /join { $room } joins it.
room-has-pair = That is a room for two. /play room={ $room } goes there.
challenged = You have challenged { $name }, who has { $time } to answer. /leave takes it back.
nothing-to-leave = There is nothing to leave.
    .advice = /quit disconnects.
rematch-table-closed = That table has closed.
    .advice = /menu starts another game.
chat-needs-table = You can talk once you are at a table, playing or watching.
round-not-started = Your round has not started: you are waiting for an opponent.
not-in-round = You are not in a round.
    .advice = /menu starts one.
table-has-closed = That table has closed.
watching-no-party = You are watching no party.
only-watching = You are watching.
    .advice = /say TEXT talks, and /leave stops.
no-such-table = No open round is under way there.
    .advice = /tables lists the ones that are; a party or a room needs /watch room=CODE.
no-such-challenge = No such challenge stands. It may have expired.
several-challenges = You have several challenges. Add a name.
room-taken = The room { $room } is in use.
    .advice = Leave room= out to be given a code.
rung-too-high = { $rungs ->
    [one] The ladder has { $rungs } rung.
   *[other] The ladder has { $rungs } rungs.
}
no-word-of-length = No word has that length.
list-lacks-length = The list { $name } has no word of that length. The nearest that it has is
    { $length }.
    .advice = Try length={ $length }.
list-lacks-game = The list { $name } has no word that fits { $game }.

## What a person may have meant

talk-in-lobby = People talk at a table.
    .advice = /menu shows how to get one.
greeting-in-lobby = Hello! { talk-in-lobby }
    .advice = { talk-in-lobby.advice }
secret-may-be-command = That is not your secret yet.
    .advice = For the command, type /{ $command }. If you do mean it as the secret, type it again.
secret-may-be-talk = That is not your secret yet.
    .advice = To talk, type /say and your words. If you do mean it as the secret, type it again.
secret-not-sent = That was not sent.
    .advice = /secret sets the secret, and /say TEXT talks.
word-may-be-command = Nothing was done.
    .advice = For the command, begin with /{ $name }; to add the phrase, with /add.

## Names, challenges and chat

name-taken = The name { $name } is taken.
name-registered = { name-taken }
    .advice = If it is yours, type /login { $name }.
name-reserved = { name-taken } It is reserved for the server.
name-kept = { name-taken }
    .advice = If you have just been cut off, type /resume and your code.
no-mutes = You have muted no one.
mutes = You have muted { $names }.
    .advice = /unmute NAME hears one again.
rename-after-round = You can change your name once this round is over.
rename-signed-in = You go by your account's name.
    .advice = Type /logout first.
name-set = You are now { $name }.
challenge-self = You cannot challenge yourself.
    .advice = /who lists the others.
challenge-in-party = { $name } is in a party.
challenge-guest-rated = { $name } is a guest, and cannot play rated.
challenge-computer = The computer needs no challenge.
    .advice = To play the computer, type /play vs=computer.
challenge-declined-by-you = You have declined the challenge from { $name }.
chat-holds-credential = That looks like a command with a password or a code, so it was not sent.
muted = You will hear no more from { $name }.
    .advice = /unmute { $name } undoes that.
not-muted = You have not muted { $name }.
unmuted = You will hear { $name } again.
too-many-mutes = You can mute { $max } players.
    .advice = /unmute one first.
no-such-player = Nobody here is called { $name }.
    .advice = /who lists them.
you-are-silenced = An admin has silenced you { $span }. You can still play.
your-address-is-silenced = An admin has silenced your address { $span }. You can still play.
chat-off = Chat is turned off on this server.
name-not-allowed = That name is not allowed here. Choose another.

## Accounts

signed-out = You are signed out. You go on as { $name }.
unregistered = Your account is deleted. You go on as { $name }.
signed-out-by-admin = { $reason ->
    [deleted] An admin has deleted your account. You go on as { $name }.
   *[reset] An admin has given your account a new password. You go on as { $name }.
}
unencrypted =
    This connection is not encrypted, so others on the network can read your password. Use one that
    you use nowhere else.
# The command stands near the start, so that no line break falls in it.
passwords-need-encryption = Connect with { $command } instead. This connection is not encrypted, so it takes no password.
passwords-need-encryption-or-page = Connect with { $command } or open { $url } instead. This connection is not encrypted, so it takes no password.
key-offer = Should your SSH key sign you in from now on? Type yes or no.
key-added = This key signs you in from now on. /keys lists your keys.
key-removed = That key no longer signs you in.
key-row = { $number }  { $key }  { $added }{ $in_use ->
    [yes] {" "}(in use)
   *[no] {""}
}
keys-advice = /keys remove N ends one.
no-keys = No SSH key signs you in. Connect with one, and type /keys add.
no-key-here = This connection has no SSH key.
no-such-key = You have no key with that number.
keys-usage = That is nothing that can be done with keys.
    .advice = Type /keys, /keys add or /keys remove N.
name-just-taken = The name { $name } has just been taken.
wrong-key = That key is wrong, or no longer good.
    .advice = Type /login NAME.
remember-needs-password = To be remembered, first sign in with your password.
    .advice = Type /login NAME.
remembered = Keep this as safe as your password: /recall { $key }
change-needs-password = To change the password, first sign in with the old one.
    .advice = Type /login NAME.
password-changed = Your password is changed.
wrong-password = That name or password is wrong.
account-banned = That account is banned.
signed-in = You are signed in as { $name }.
password-too-short = A password needs at least { $min } characters.
passwords-differ = The two passwords differ.
password-on-same-line = In script mode the password goes on the same line.
replay-needs-id = That needs a round's number.
    .advice = Type /replay and a number from /games.
no-such-round = No round has that ID.
    .advice = /games lists them.
guest-has-no-rounds = A guest's rounds are not kept.
    .advice = Add a name, or /register NAME.
no-such-account = No account is called { $name }.

## The daily puzzle

daily-next = The next comes in { $time }.
daily-already-played = You have had your try at today's { $game }. { daily-next }
    .advice = /today { $game } shows how it went.
daily-today = The daily { $game } of { $day }. { daily-next }
daily-unplayed = /daily { $game } plays it.
streak = { $days ->
    [one] Your streak is { $days } day.
   *[other] Your streak is { $days } days.
}
daily-unfinished = /daily { $game } goes on with your try.
daily-not-yet = That day has not come yet. Today is { $today }.
daily-too-early = That day had no puzzle. Any day of the last year can be played.
bad-day = Write one day as year, month and day, such as { $today }.
unknown-timezone = This system's tzdata has no time zone { $name }. Give a name such as Europe/Paris.

## Hosting and joining a party

no-such-party = No party or quiz has the code { $code }. Check it with whoever gave it to you.
    .advice = Then type /join and the code.
host-outside-party = That is for the host of a party.
    .advice = /host starts one.
results-need-id = That needs a party's ID.
    .advice = Type /results and the ID that you were given when the party ended.
in-no-party = You are in no party.
    .advice = /results shows one that has ended.
only-host = Only the host can do that.
party-has-ended = That party has ended.

## Admin mode

only-admin = Only an admin can do that.
    .advice = Type /admin first.
order-failed = That failed in the server. Its log says why.
wrong-admin-password = That password is wrong.
    .advice = To try again, type /admin.
admin-opened =
    Admin mode. Each line adds a word to hangman. /words lists them, /remove WORD takes one out,
    /list NAME turns to a named list, and endadmin closes admin mode.
admin-more = /help admin lists the rest: bans, silence, reports and accounts.
admin-not-open = Admin mode is not open.

admin-closed = { $added ->
    [one] Admin mode is closed; { $added } word added.
   *[other] Admin mode is closed; { $added } words added.
}
kicked-by-you = { $name } is disconnected.
password-reset = { $name } is signed out. Their password is now { $password }
account-deleted = The account { $name } is deleted.
own-account = That is your own account.
    .advice = Type { $command }.
no-account-for-order = There is no account { $name }.
announcement = Announcement: { $text }
report-notice = Report { $id }: { $from } reports { $name }: { $text }
reported = The admins will see your report. /mute { $name } stops their chat.
reports-waiting = { $total ->
    [one] { $total } report waiting. /dismiss ID deletes one.
   *[other] { $total } reports waiting. /dismiss ID deletes one.
}
reports-waiting-more = { $total ->
    [one] { $total } report waiting. /reports { $page } shows older ones. /dismiss ID deletes one.
   *[other] { $total } reports waiting. /reports { $page } shows older ones. /dismiss ID deletes
        one.
}
report-row = { $id }  { $age } ago, { $from } on { $name }: { $text }
report-row-at = { $id }  { $age } ago, { $from } on { $name } at { $address }: { $text }
report-quote = {"     "}{ $name } said: { $said }
report-needs-text = A report needs the name of another player, and what they did.
    .advice = Type /report NAME TEXT.
no-such-report = There is no report { $id }.
    .advice = /reports lists them.
report-dismissed = Report { $id } is deleted.
# How long a ban or a silence lasts. It is the $span of the messages around it.
span-for = for { $time }
span-until-lifted = until an admin lifts it
banned = You are banned from this server { $span }.
banned-with-reason = { banned } The reason: { $reason }
sanction-imposed = { $penalty ->
    [ban] { $target } is banned { $span }.
   *[silence] { $target } is silenced { $span }.
}
sanction-lifted = { $penalty ->
    [ban] { $target } is no longer banned.
   *[silence] { $target } is no longer silenced.
}
no-such-sanction = { $penalty ->
    [ban] { $target } is not banned.
   *[silence] { $target } is not silenced.
}
    .advice = { $penalty ->
        [ban] /bans lists those who are.
       *[silence] /silences lists those who are.
    }
sanction-covers-address = No one else was at { $address }, so it covers that address.
sanction-covers-guest = Others are at { $address } too, so it covers this guest alone.
    .advice = /{ $command } { $address } would cover them all.
sanction-row = { $target } ({ $covers }) { $span }  { $reason }
bans-in-force = { $total ->
    [one] { $total } ban in force.
   *[other] { $total } bans in force.
}
silences-in-force = { $total ->
    [one] { $total } silence in force.
   *[other] { $total } silences in force.
}
sanctions-more = { $in_force }
    .advice = /{ $command } { $page } shows more.
too-many-sanctions = There are { $max } bans and silences, which is the most.
ban-own-address = That would ban your own address.
    .advice = /kick or /silence the player instead.
ban-self = That would ban you yourself.
bad-sanction-option = That is no option.
    .advice = The one option is minutes=N.
reason-too-long = A reason is at most { $max } characters.
bad-sanction-target = Give a name, an address, or a network such as 192.0.2.0/24.

## Word lists

list-row = { $size ->
    [one] { $name }  { $size } word
   *[other] { $name }  { $size } words
}
bad-import-option = That is no column or encoding.
    .advice = The options are column=N|all|none, clue_column=N, header=yes|no, preview=yes and encoding=NAME, with
        a name such as windows-1252.
import-without-words = Nothing in that is a word.
import-without-words-last = Nothing in that is a word. The last is { $line }
import-left-out = Left out { $line }
list-size = { $size ->
    [one] The list { $name } has { $size } word.
   *[other] The list { $name } has { $size } words.
}
hangman-list-size = { $size ->
    [one] The admin's hangman list has { $size } word.
   *[other] The admin's hangman list has { $size } words.
}
lists-advice = To play with one: /play hangman vs=computer list={ $name }
no-lists = There are no word lists yet.
    .advice = /list my:NAME begins one of your own.
named-list-chosen =
    Each line now adds a word to it, and /words and /remove mean it. To play with it, add
    list={ $name } to /play. /list alone goes back to the hangman words.
hangman-list-chosen = Each line now adds a word to it.
word-on-ladder = That word is on the ladder already.
word-added = Added { $word }.
words-in-all = { $total ->
    [one] { $total } word added in all.
   *[other] { $total } words added in all.
}
no-such-word = No such word was added.
    .advice = /words lists them.
word-removed = Removed { $word }.
list-dropped = { $size ->
    [one] Dropped the list { $name }, with its { $size } word.
   *[other] Dropped the list { $name }, with its { $size } words.
}
upload-not-base64 = That is not Base64.
    .advice = To type words, use /import.
uploaded = { $bytes ->
    [one] { $bytes } byte so far.
   *[other] { $bytes } bytes so far.
}
import-needs-words = There are no words to add.
    .advice = Type /import and some words, with commas between them.
imported = { $added ->
    [one] Added { $added } word.
   *[other] Added { $added } words.
}
imported-some = { $added ->
    [one] Added { $added } word, and left out { $skipped }.
   *[other] Added { $added } words, and left out { $skipped }.
}
import-preview = { $added ->
    [0] Nothing in that is new to the list.
    [one] That would add { $added } word: { $words }
   *[other] That would add { $added } words, beginning with: { $words }
}
bad-list-name = That is no name for a list: a list's name is 1 to 32 of a-z, 0-9, _ and -.
    A space counts as a hyphen.
list-duplicate = That word is on the list already.
list-missing = There is no list named { $name }.
list-not-found = { $cause }
    .advice = /lists names them.
list-full = That would be more than a list's limit of { $words } words and { $mib } MiB.
too-many-lists = That would be more than the limit of { $max } lists; drop one first.
lists-no-memory = The lists in play take all the memory that is kept for lists; try again later.
only-own-lists = Only an admin can change the lists of the server.
    .advice = /list my:NAME begins a list of your own.
own-list-chosen = Type /import to paste words into it, or /add WORD = CLUE for one. To use it, add
    list={ $name } to /quiz, /host or /play.
own-list-full = That would be more than the limit of { $words } words in a list, and { $kib } KiB in all
    your lists.
own-upload-too-large = A file for a list of your own has at most { $kib } KiB.
own-list-needs-friend = A list of your own is for a friend, a party or the computer.
    .advice = Add room=NAME or vs=computer.
clue-too-long = A clue has at most { $max } characters.
clue-label = Clue:
ask-words = Paste or type your words, one on each line. A clue may follow an equals sign, as in: otter =
    swims in rivers. Then press Enter twice.
enter-ends-words = Press Enter again if that is all.
dictionary-page = Page { $number } of { $pages }. Secrets in all: { $total }.

# $script is Unicode's English name for a script, such as Latin or Cyrillic.
alphabet-name = { $script }
alphabet-east-asian = East Asian

## Why no word is taken from a file

file-unreadable = Cannot read the list: { $detail }.
file-wrong-encoding =
    The list is not { $encoding } text (line { $line } has bytes of another encoding or format).
file-bad-json = The list begins as JSON, but is none: { $detail }.
file-bad-workbook = The list is a zip file, but no .xlsx workbook that can be read ({ $detail }).
file-no-sheet = The list is a zip file, but no .xlsx workbook that can be read (it has no sheet).
file-too-large-unpacked = Unpacked, the workbook is larger than the limit of { $mib } MiB.
file-too-large = The list is larger than the limit of { $mib } MiB.
file-too-long = The list is longer than the limit of { $max } words.
# $names has each column's number and first cell, as in: 1 "word", 2 "hint".
file-several-columns = The list has { $count } { $count ->
        [one] column
       *[other] columns
    }: { $names }.
file-no-such-column = The list has no column { $column }, but { $count } { $count ->
        [one] column
       *[other] columns
    }: { $names }.
import-choose-column = { $cause }
    .advice = Choose one with /import column=N. Add clue_column=N to keep another as clues.
import-name-encoding = { $cause }
    .advice = Name its encoding, as in /import encoding=windows-1252.

## Why a line of a file is left out

left-out = "{ $line }": { $reason }
left-out-header = That is taken for a header.
left-out-title = That is taken for a title.
left-out-total = That is taken for a row of totals.
left-out-other-shape = That line has another shape than most of the list's entries. A clue follows an
    equals sign, as in: otter = swims
left-out-empty-cell = That row has nothing in the column of words.
left-out-other-sheet = That is another sheet, and only the first is read.

## The options of a game

all-of = { $count ->
    [1] { $last }
   *[other] { $others } and { $last }
}
one-of = { $others } or { $last }
known-games = the games are { $games }
unknown-game = No such game: { known-games }.
option-of-other-game = The option { $option } is only for { $games }.
# $what is the name of an option or an argument, such as length or page.
bad-number = { $what ->
    [report] The report's ID must be a number from { $min } to { $max }.
   *[other] The { $what } must be a number from { $min } to { $max }.
}
several-games = Name one game only.
ladder-is-hangman = The ladder is a game of hangman.
ladder-role = On the ladder the computer sets the words.
ladder-length = The ladder's words have their own lengths.
room-with-computer = A room is for two people, not for the computer.
rated-with-computer = Games against the computer are not rated.
rated-with-list = A rated duel is played with the dictionary, not a list.
seconds-with-computer = Games against the computer have no clock.
seconds-in-duel = A rated duel is played by the server's clock.
    .advice = Leave seconds= out.
seconds-needs-friend = A clock is chosen among friends.
    .advice = Add room=NAME, or use /challenge.
again-keeps-table = The next round is at this table, with the same opponent.
    .advice = For another room or opponent, use /play.
list-without-words = A list is for a game of words, unless it is your own.
unknown-option-near = "{ $word }" is no game or option. Did you mean { $meant }?
unknown-option = "{ $word }" is no game or option.
    .advice = /help play lists them.
name-not-allowed-in-party = That name is not allowed in this party. Choose another.
    .advice = /name does that.
bad-chat-option = That is no setting for chat.
    .advice = Give chat=on, chat=filtered or chat=off.
bad-party-option = A party is not rated, and has no computer or ladder.
    .advice = See /help host.
no-such-results = No party has that ID, and no quiz has that key. Each has 32 characters.
name-length = A name has 1 to { $max } letters and digits.
name-bad-character =
    A name cannot hold "{ $character }". It has letters and digits, with spaces, hyphens, dots and
    apostrophes among them.
name-mixes-scripts = A name is written in one alphabet, and this one mixes several.
name-is-address = That reads as a network address, so it cannot be a name.
name-looks-taken = That name looks just like { $name }, which is taken.
party-name-taken = There is a { $name } in this party already. How about { $offer }?
    .advice = Type { $command }
party-name-set = In this party you are { $name }.
bad-room = A room's name is 1 to 64 characters.
bad-mode = The modes are text, color, plain and script.

## Secrets and guesses that are refused

too-short = { $game ->
    [hangman] That is too short: it must be at least { phrase-length }.
   *[other] That is too short: it must be at least { length }.
}
too-short-exactly = { $game ->
    [hangman] That is too short: it must be exactly { phrase-length }.
   *[other] That is too short: it must be exactly { length }.
}
too-long = { $game ->
    [hangman] That is too long: it must be at most { phrase-length }.
   *[other] That is too long: it must be at most { length }.
}
too-long-exactly = { $game ->
    [hangman] That is too long: it must be exactly { phrase-length }.
   *[other] That is too long: it must be exactly { length }.
}
bad-letters = { $game ->
    [bulls] Use only the digits 0 to 9.
    [hangman] Use only letters. Spaces, hyphens, apostrophes and . , ! ? : & may stand among them,
        but are not guessed.
    [mastermind] Use only the letters ROYGBV (red, orange, yellow, green, blue, violet).
   *[other] Use only letters, with no spaces, digits or signs.
}
part-of-letter =
    A vowel or sign that is joined to a letter cannot stand alone. In hangman, the letter that a
    syllable begins with finds all of it.
oversized-letter = A letter with its marks may have at most { $max } code points.
mixed-alphabets = The letter { $letter } is { $alphabet }, and a word must keep to one alphabet.
other-alphabet = That is in { $typed } letters, and the secret is in { $wanted } ones.
one-letter =
    Guess one letter, or the whole secret, whose length is { $length } with any spaces or signs.
ligature = { $typed } counts as the letters { $parts }. Guess one at a time.
tried-already = You have tried that already.
repeated-digit = Use each digit only once.
not-a-word = That word is not in the dictionary. Try another.
must-keep-letter = Hard mode: letter { $place } must be { $letter }.
must-hold-letter = { $times ->
    [1] Hard mode: the guess must have { $letter } in it.
   *[other] Hard mode: the guess must have { $letter } in it { $times } times.
}
round-has-ended = The round is over.

## Each game has the messages GAME-about (its line in the menu), GAME-rules, GAME-tip (at the start of a
## round), GAME-ask-secret, GAME-ask-secret-between, GAME-move (what is to be typed, in your-turn) and
## GAME-columns (the headings of its feedback).

guesses = { $count ->
    [one] { $count } guess
   *[other] { $count } guesses
}
misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
verdict-right = { $counts }.
verdict-wrong = not it, { $counts }.

## The game word

word-about = find a word, told only how many letters are in place
word-rules =
    Guess a word of known length. You learn only how many of your letters are in the right place:
    facebook against fireball has 3.
word-tip = You will learn only how many of your letters are in the right place.
word-ask-secret = { $length ->
    [one] Think of a word of { $length } letter, or type /random.
   *[other] Think of a word of { $length } letters, or type /random.
}
word-ask-secret-between = { $max ->
    [one] Think of a word of { $min } to { $max } letter, or type /random.
   *[other] Think of a word of { $min } to { $max } letters, or type /random.
}
word-move = { $length ->
    [one] a word of { $length } letter
   *[other] a word of { $length } letters
}
word-counts = { $exact ->
    [one] { $exact } letter in place
   *[other] { $exact } letters in place
}
word-columns = In place

## The game mastermind

mastermind-about = crack a code of colours
mastermind-rules =
    Crack a code of the colours R O Y G B V, repeats allowed. You learn how many are correctly
    positioned, and how many more are in the code but out-of-place.
mastermind-tip = Type the colours' first letters, or their names. A colour may repeat.
mastermind-colours = Red Orange Yellow Green Blue Violet
mastermind-ask-secret = { $length ->
    [one] Think of a code of { $length } peg from { mastermind-colours }, or type /random.
   *[other] Think of a code of { $length } pegs from { mastermind-colours }, or type /random.
}
mastermind-ask-secret-between =
    Think of a code of { $min } to { $max } pegs from { mastermind-colours }, or type /random.
mastermind-move = { $length } of { mastermind-colours }
mastermind-counts = { $exact } correctly positioned, { $misplaced } out-of-place
mastermind-columns = Correctly positioned | Out-of-place

## The game hangman

hangman-about = find a word letter by letter
hangman-rules =
    Find a word one letter at a time, or try all of it at once. Each miss adds to the figure, and
    the 11th flips the table.
hangman-tip =
    Each miss draws one more piece of a figure who flips a table. Find the secret before the picture
    is complete.
hangman-ask-secret = { $length ->
    [one] Think of a word or phrase of { $length } character, or type /random.
   *[other] Think of a word or phrase of { $length } characters, or type /random.
}
hangman-ask-secret-between = { $max ->
    [one] Think of a word or phrase of { $min } to { $max } character, or type /random.
   *[other] Think of a word or phrase of { $min } to { $max } characters, or type /random.
}
hangman-move = a letter, or the whole word
hangman-hit = right!
hangman-miss = a miss.
hangman-columns = Result | Word
hangman-cell-hit = right
hangman-cell-miss = miss
hangman-found = Found:  { $letters }
hangman-missed = Missed: { $letters }
hangman-figure = { $left ->
    [one] Figure: { $figure }    (piece { $drawn } of { $pieces }; { $left } miss left)
   *[other] Figure: { $figure }    (piece { $drawn } of { $pieces }; { $left } misses left)
}
hangman-whole-figure = When it is { $whole }, the table flips and the round is lost.

## The game tiles

tiles-about = find a word in six guesses, with every letter marked
tiles-rules =
    Find a word in six guesses, each a real word. Every letter is marked: [a] is in its place, (a)
    is elsewhere in the word, and a bare one is not there.
tiles-tip =
    Each letter will be marked: [a] is in its place, (a) is elsewhere in the word, and a bare letter
    is not there.
tiles-ask-secret = { word-ask-secret }
tiles-ask-secret-between = { word-ask-secret-between }
tiles-move = { word-move }
tiles-counts = { $exact } in place, { $misplaced } elsewhere
tiles-columns = Marks
tiles-in-place = In place:  { $letters }
tiles-elsewhere = Elsewhere: { $letters }
tiles-absent = Not in it: { $letters }
tiles-untried = Untried:   { $letters }

## The game bulls

bulls-about = crack a number, told its bulls and cows
bulls-rules =
    Crack a number whose digits all differ. A bull is a digit in the right place, and a cow is one
    that is elsewhere: 1234 against 4271 has 1 bull and 2 cows.
bulls-tip =
    Its digits all differ, and it may start with 0. A bull is a digit in the right place, and a cow
    is one that is elsewhere in the number.
bulls-ask-secret = { $length ->
    [one] Think of a number of { $length } digit, all different, or type /random.
   *[other] Think of a number of { $length } digits, all different, or type /random.
}
bulls-ask-secret-between = { $max ->
    [one] Think of a number of { $min } to { $max } digit, all different, or type /random.
   *[other] Think of a number of { $min } to { $max } digits, all different, or type /random.
}
bulls-move = { $length ->
    [one] a number of { $length } digit, all different
   *[other] a number of { $length } digits, all different
}
bulls-counts = { $bulls } { $bulls ->
    [one] bull
   *[other] bulls
}, { $cows } { $cows ->
    [one] cow
   *[other] cows
}
bulls-columns = Bulls | Cows

## The greeting and the menu

greeting = Welcome to tableturn, { $name }! One sets a secret, the other guesses it.
menu-games = Which game?
menu-opponents = Who will you play { $game } with?
menu-person = the next person who comes
menu-friend = a friend: you get a code to pass on
menu-computer = the computer, which sets the secret
menu-computer-guesses = the computer, which guesses your secret
menu-choose-opponent = { menu-choose } Enter alone is 1, and /menu goes back.
menu-ladder = the ladder
menu-ladder-about = hangman, from easy words to hard ones
menu-daily = daily
menu-daily-about = today's tiles, the same for everyone; keep a streak
menu-company = company
menu-company-about = your name, friends, watching, chat, accounts and ratings
menu-later = by link
menu-later-about = send a puzzle, or set homework, to be played later
menu-quizzes = What will you send?
menu-puzzle = send a puzzle: one secret of yours, for a friend
menu-homework = set homework: your list of words, for a class
menu-own-quizzes = see what you have sent
no-such-choice = The choices are 1 to { $most }.
    .advice = /menu goes back to the games.
menu-choose = Type a number and press Enter.
menu-choose-first = { menu-choose } Enter alone waits for a word game.
menu-parties = For a class or a group: /host opens a party, and /join CODE joins one.
menu-help = /help explains the games, /mode color adds colour, and /quit leaves.
menu-languages = To switch languages, type one: { $names }
next-step = /menu shows what you can do next.

## Help

help-idea = One player sets a secret, and the other guesses it.
help-essentials = In a round, what you type is your move, and commands start with a slash:
help-more = More: /help play, /help company, /help party, /help homework, /help accounts, /help commands
help-game = Type /play { $game }, or /play { $game } vs=computer.
help-playing = More: /help play, /help company, /help accounts
help-company =
    To meet a friend, both type the same room, such as /play hangman room=kitchen. For accounts and
    ratings, see /help accounts.
help-party =
    In a party everyone guesses the same secret, each at their own pace. The host types, say, /host
    hangman rounds=5 and reads out the code. The others type /join and that code. Then the host
    types /start, or /secret to set the secret. /help host lists the options.
help-quizzes = A quiz is a set of secrets that anyone with its code plays alone, at any time. For
    homework, type /list my:week12, then /import and paste the words, then /quiz hangman list=my:week12.
    For a puzzle, type /quiz hangman secret=otter. /help quiz lists the options.
help-accounts =
    Leave the password out to be asked for it at a hidden prompt. Once signed in, /play word rated
    starts a duel. Guests can do everything else.
help-admin = Whoever runs the server has the password.
help-options = GAME is { $games }; by default { $default }. The options:
help-party-rules = The rules of /help play hold too, such as length=N.
usage = That is not how this command is typed.
    .advice = Type { $synopsis } to { $summary }.
# A word in capitals in a command's synopsis, such as /play [GAME].
usage-word = { $word ->
    [CLUE] CLUE
    [CODE] CODE
    [DAY] DAY
    [GAME] GAME
    [KEY] KEY
    [MODE] MODE
    [NAME] NAME
    [OPTION] OPTION
    [PAGE] PAGE
    [PASSWORD] PASSWORD
    [REASON] REASON
    [TABLE] TABLE
    [TARGET] TARGET
    [TEXT] TEXT
    [TOPIC] TOPIC
    [WORD] WORD
   *[other] { $word }
}

## What each command is for

command-play = play the next person, or the computer
command-daily = play today's puzzle, or an earlier one
command-today = see how everyone did in today's puzzle
command-secret = set the secret, replace it, or see it again
command-random = let the server draw your secret
command-length = tell the computer how long to make its code
command-guess = make a guess (or just type it)
command-hint = get a good next guess
command-history = show the guesses of this round
command-review = after a round, see how good each guess was
command-again = ask for a rematch, or propose another game
command-leave = stop waiting or watching, or give the round up
command-lists = name the word lists that list=NAME can choose
command-dictionary = list the computer's secrets; it takes options too
command-menu = show the menu
command-mode = text, color, plain (no escape codes) or script
command-screen = switch to the full screen, in telnet
command-lang = choose your language, or list them
command-help = explain a game or a command
command-status = count the connections and tables
command-ping = check that the server answers
command-keep = keep your place through any drop
command-quit = say goodbye
command-name = choose the name that others see
command-motd = show the message of the day
command-who = list who is here
command-challenge = invite someone to a game
command-accept = take up a challenge
command-decline = turn a challenge down
command-tables = list the rounds, or look into a room
command-watch = follow a round
command-say = talk to the others at your table
command-mute = hear no more from someone
command-unmute = hear them again
command-mutes = list whom you have muted
command-report = tell the admins what someone did or said
command-resume = take your place back, or see its code
command-host = open a party: one secret, many guessers
command-join = join a party or a quiz
command-players = list who is in, and how far they are
command-standings = see who leads
command-start = as the host, start a round with a drawn secret
command-skip = end a party's round, or give a quiz's up
command-lock = as the host, let no one else in
command-unlock = as the host, let everyone in again, or one player
command-kick = put someone out, as the host or an admin
command-end = as the host, end the party and keep its results
command-results = see the standings of an ended party, or a quiz
command-quiz = make a quiz, or a puzzle, to be played later
command-invite = get a code to a quiz for one player
command-close = end play at a quiz
command-quizzes = list your quizzes
command-list = turn to a list; my:NAME is your own
command-add = add a word to it
command-import = add many words, pasted or uploaded
command-upload = send a piece of a file of words, or start afresh
command-words = list the words that were added
command-remove = take a word out
command-drop = delete a named list
command-register = keep a name, your games and a rating
command-login = sign in
command-logout = go on as a guest
command-password = choose a new password
command-unregister = delete your account for good
command-remember = get a key that signs you in for 90 days
command-recall = sign in with that key
command-keys = list, add or remove your SSH keys
command-top = list the best ratings
command-stats = show a player's record
command-games = list a player's finished rounds
command-replay = show a finished round
command-admin = open admin mode, where each line adds a word
command-ban = shut out a name or network; minutes=N for a time
command-unban = let them in again
command-bans = list the bans
command-silence = stop the chat of a name or network, likewise
command-unsilence = let them talk again
command-silences = list who is silenced
command-announce = tell everyone something
command-reset = give an account a new random password
command-delete = delete an account for good
command-reports = read the players' reports
command-dismiss = delete a report
command-endadmin = close admin mode

## What each option is for

option-role = choose your seat; also role=guesser
option-room = meet a friend who names the same room
option-vs = play the computer, at once
option-lang = the language of the words, such as es
option-rated = two rounds for a rating; both players must be signed in
option-ladder = hangman from easy to hard; start at rung=N, or rung=next
option-list = play with the words of a list; /lists names them
option-length = the secret must have this length
option-guesses = the round is lost after this many guesses
option-seconds = the time for a move with a friend; 0 is no clock
option-lenient = hangman is lost at the 13th miss, not the 11th
option-accents = an accent makes a different letter
option-hard = in tiles, each guess must use the letters found
option-any = in tiles, words need not be in the dictionary
party-option-rounds = after one /start, so many rounds follow by themselves
party-option-pause = the seconds between those rounds; by default 5
party-option-seconds = the time for a round; 0 is no clock
party-option-list = draw the secrets from this word list
party-option-hints = let the players ask for hints
party-option-chat = do not filter names and chat; chat=off allows no chat
party-option-role = play too, with secrets that the server draws
party-option-room = choose the code yourself
option-clues = show a word's clue from the start, and not only at the end
quiz-option-rounds = so many secrets, or rounds=all; by default all of your own list, or else 10
quiz-option-seed = the same text gives the same secrets again
quiz-option-days = it closes after so many days; by default 30
quiz-option-roster = only those whom you /invite can play
quiz-option-reveal = a round that is not solved does not show its secret
quiz-option-secret = a puzzle with this one secret; it comes last, and = CLUE may follow

## How everyone did in the daily puzzle

tally-empty = No one with an account has finished it yet.
tally = { $players ->
    [one] Solved by { $solvers } of { $players } player with an account:
   *[other] Solved by { $solvers } of { $players } players with an account:
}
tally-or-more = { $cost } or more
tally-bar = { $label }  { $bar } { $count }
not-solved = not solved

## Why a duel changes no rating

unrated-reason = { $reason ->
    [no-guess] The duel ended before its first guess.
    [daily-limit] The same two get { $max } rated duels in 24 hours.
    [storage] The duel could not be saved.
    [allowance] Your address has stored as much as it may for now, so the duel is not stored.
   *[called-off] The duel is called off.
}

## Why a connection ends

bye = { $reason ->
    [shutdown] The server is shutting down.
    [idle] Nothing has been typed for a long time.
    [slow] This connection has stopped taking what the server sends.
    [flood] Too much was sent without a line end.
    [http] This is a game server, not a web server. Connect with nc or telnet.
    [replaced] You have connected again from somewhere else.
    [kicked] An admin has disconnected you.
    [banned] You are banned from this server.
    [full] The server has too many connections. Try again later.
   *[quit] Thanks for playing.
}
bye-address-full = There are too many connections from your address.
bye-account-reset = An admin has given your account a new password.
bye-account-deleted = An admin has deleted your account.
# nc stays open after the server has closed, until it has something to send.
goodbye = Goodbye! (Press Enter if your prompt does not come back.)
are-you-there = {""}[Yes, tableturn is here.]

## What reads as talk, and so is not taken for a secret at once. Each is a list, in lower case.

talk-openings = hi, hello, hey, hiya, yo, hola
# These are talk when they are the whole line. y is left over from a rematch that was agreed already.
talk-remarks =
    gg, gl, glhf, good luck, good game, have fun, well done, nice one, ok, okay, ready, thanks, thx,
    sorry, wait, what, hold on, hang on, one sec, one moment, one minute, just a sec, just a moment,
    just a minute, brb, lol, hmm, bye, y, yes, n, no
# A phrase with one of these is said by someone, or to someone.
talk-pronouns = i, im, i'm, i'll, i've, me, my, you, you're, your, u, ur, we, let's, lets
# The answers to a challenge or a rematch.
yes-words = y, yes
no-words = n, no
# What people call the pegs R O Y G B V, in that order, with bars between the colours.
colour-words = red | orange | yellow | green | blue | violet, purple

## Prompts whose answer is wiped from the screen

prompt-secret = Type your secret
prompt-password = Type the password, or nothing to cancel
prompt-new-password = Choose a password, or type nothing to cancel
prompt-repeat-password = Type it once more
prompt-peek = Your secret
prompt-wiped = { $question } (it is wiped on Enter):
prompt-kept = { $question } (it will stay on the screen):
prompt-interrupted = (If you had begun to type, press Ctrl-U and start again.)
password-line-wiped = (That line held a password.)
cancelled = Cancelled.

## Lists. A message that ends in -columns has the headings of a table, with bars between them.

players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
tables = { $count ->
    [one] { $count } table
   *[other] { $count } tables
}
rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
list-foot = { $total }.
list-foot-more = { $total }; page { $number } of { $pages }, next /{ $command } { $next }.
list-foot-last = { $total }; the last page is { $pages }.
who-columns = Name | Now | Account
who-columns-admin = { who-columns } | Address
activity = { $state ->
    [waiting] waiting
    [playing] playing
    [watching] watching
   *[idle] idle
}
who-signed-in = signed in
who-guest = guest
who-advice = /challenge NAME invites one.
no-tables = No round is under way. /menu starts one.
tables-columns = Table | Game | Setter | Guesser
tables-advice = /watch TABLE follows one.
rated-game = { $game }, rated
no-games = { $page ->
    [1] { $name } has no finished rounds.
   *[other] { $name } has no more finished rounds.
}
games-columns = ID | Game | Setter / guesser | Result (guesses)
result = { $result ->
    [solved] solved
    [lost] lost
    [timeout] timeout
    [unfinished] unfinished
    [absent] absent
   *[abandoned] abandoned
}
games-advice = /replay ID shows one.
games-advice-more = /replay ID shows one, and /games { $name } { $page } older ones.
replay-cut-short = { $shown ->
    [one] Only the first { $shown } guess were kept.
   *[other] Only the first { $shown } guesses were kept.
}
replay = { $guesses ->
    [one] { $setter } set { $secret } for { $guesser } in { $game }. Result: { result },
        { $guesses } guess.
   *[other] { $setter } set { $secret } for { $guesser } in { $game }. Result: { result },
        { $guesses } guesses.
}
top-empty = Nobody has a { $game } rating yet. Try /play { $game } rated.
top-title = The best at { $game }:
top-columns = # | Name | Rating | Duels
top-provisional = A rating with ? rests on few or old duels, and ranks lower until it is sure.
top-others = For the other games, type /top with { $games }.
stats-title = The record of { $name }:
stats-columns = Game | Played | Solved | Mean guesses | Set | Duels | Rating
stats-streak = { $streak ->
    [one] The daily { $game }: a streak of { $streak } day, and { $best_streak } at best.
   *[other] The daily { $game }: a streak of { $streak } days, and { $best_streak } at best.
}
stats-ladder = The ladder: rung { $rung } is the highest solved.

## Hints, the history and the review

countless = countless
about = about { $count }
candidates = { $count ->
    [0] no known word left
    [one] { $figure } candidate left
   *[other] { $figure } candidates left
}
hint = Try { $guess } ({ $left }).
hint-probe = Try { $guess }, a probe to narrow it down ({ $left }).
hint-in-some = Try { $guess } ({ $left }; it is in { $holding }).
hint-in-all = Try { $guess } ({ $left }; it is in all of them).
took-hint = { $name } took a hint.
history-guess = Guess
history-has-more = (/history has { $count } more.)
history-length = { $guesses ->
    [0] No guess has been made in this round.
    [one] { $guesses } guess in this round.
   *[other] { $guesses } guesses in this round.
}
working = Working it out...
review-empty = No guess was made, so there is nothing to review.
review-title = The secrets that still fitted before and after each guess:
review-columns = # | Guess | Before | After | Computer's choice
review-solved = solved
review-contradicts = contradicts guess { $earlier }
review-same = the same choice
review-probe = a probe
review-best-probe = { $best } (probe)
review-explain-probe = A probe could not be the secret, but is no mistake: it narrows it down.
review-explain-contradiction =
    A guess contradicts an earlier one if that one's answer had ruled it out.
review-explain-estimate = Where there were too many to count, the figure is an estimate.
review-explain-zero = 0 means that the secret is not in the computer's dictionary.
review-cut-short = { $guesses ->
    [one] These are the first { $shown } of { $guesses } guess.
   *[other] These are the first { $shown } of { $guesses } guesses.
}

## A round

length = { $game ->
    [mastermind] { $length ->
        [one] { $length } peg
       *[other] { $length } pegs
    }
    [bulls] { $length ->
        [one] { $length } digit
       *[other] { $length } digits
    }
   *[other] { $length ->
        [one] { $length } letter
       *[other] { $length } letters
    }
}
phrase-length = { $length ->
    [one] { $length } character
   *[other] { $length } characters
}
secret-has = { $game ->
    [mastermind] The code has { $length }.
    [bulls] The number has { $length }.
   *[other] The secret has { $length }.
}
ladder-rung = { $wins ->
    [one] Rung { $rung } of the ladder, with { $wins } win so far.
   *[other] Rung { $rung } of the ladder, with { $wins } wins so far.
}
list-letters = The list's letters: { $letters }
own-letters = These count as letters of their own: { $letters }
# These stand beside a game's name, as in: hangman (lenient, 5 letters).
rule-rated = rated
rule-list = list { $name }
rule-lenient = lenient
rule-accents = accents count
rule-hard = hard mode
rule-any = any letters
your-turn-label = Your turn:
# $label is the message above, in colour. $what is the game's GAME-move.
your-turn = { $label } type { $what }.
your-turn-limited = { $left ->
    [one] { $label } type { $what } ({ $left } guess left).
   *[other] { $label } type { $what } ({ $left } guesses left).
}
own-guess = Guess { $number }, { $guess }: { $verdict }
others-guess = { $name } guesses { $guess }: { $verdict }
computers-guess = With { $left }, the computer guesses { $guess }: { $verdict }
secret-set = Your secret is set. Its length is { $length }.
secret-replaced = { $setter } has replaced the secret.
secret-drawn = Your secret is { $secret }. Its length is { $length }.
own-secret = Your secret is { $secret }.

## A table of two. $who is you, computer or player, and $computer is the role that the computer has.

table-title = Table { $table }: { $details }.
detail-daily = the daily puzzle of { $day }
detail-duel-round = round { $round } of 2
game-with-clock = { $game } with { $time } a move
game-without-clock = { $game } with no clock
detail-move-time = { $time } a move
first-round = { $result ->
    [solved] In round 1, { $secret } was solved with { $cost }. That is the figure to beat.
   *[lost] In round 1, { $secret } was not solved, so any solution wins.
}
you-set = { $computer ->
    [guesser] You set the secret, and the computer guesses it.
   *[none] You set the secret, and { $guesser } guesses it.
}
you-guess = { $computer ->
    [setter] You guess the secret that the computer sets.
   *[none] You guess the secret that { $setter } sets.
}
you-watch = { $computer ->
    [setter] You are watching { $guesser } guess the secret of the computer.
    [guesser] You are watching the computer guess the secret of { $setter }.
   *[none] You are watching { $guesser } guess the secret of { $setter }.
}
ask-length = { $game ->
    [bulls] How long should the number be? Type { $min } to { $max }, or press Enter for
        { $default }.
   *[other] How long should the code be? Type { $min } to { $max }, or press Enter for { $default }.
}
ask-rated-secret = { $length ->
    [one] Think of a dictionary word of { $length } letter, or type /random.
   *[other] Think of a dictionary word of { $length } letters, or type /random.
}
waiting-for-secret = Waiting for { $setter } to set the secret...
guesser-commands = /hint helps, /history looks back, and /leave gives up.
guesser-commands-duel = /history looks back, and /leave gives up the duel.
guesser-commands-daily = There are no hints. If you are signed in, /leave keeps your try for later.
others-first-turn = { $guesser } is guessing now. Type to chat; /secret shows your secret, /leave gives
    up. Until the first guess, /secret TEXT replaces a mistyped secret.
others-turn =
    { $guesser } is guessing now. Type to chat; /secret shows your secret, /leave gives up.
computers-turn = The computer is guessing... (Enter skips to the end.)
watchers-turn = { $who ->
    [computer] The computer is guessing. What you type goes to other watchers; /leave stops.
   *[player] { $name } is guessing. What you type goes to other watchers; /leave stops.
}
move-warning = You have { $time } left to move.
away = { $name } has disconnected, and has { $time } to come back.
opponent-away = { away } You can wait, or /leave with no penalty.
opponent-away-duel = { away } If they do not, you win the duel. /leave calls it off, unrated.
back = { $name } is back.
welcome-back = Welcome back, { $name }.

## The end of a round at a table of two

# When the round ended. The messages below refer to it.
moment = { $guesses ->
    [0] before the first guess
    [one] after { $guesses } guess
   *[other] after { $guesses } guesses
}
ended-solved = { $who ->
    [you] { $guesses ->
        [one] You solved it in { $guesses } guess!
       *[other] You solved it in { $guesses } guesses!
    }
    [computer] { $guesses ->
        [one] The computer solved it in { $guesses } guess!
       *[other] The computer solved it in { $guesses } guesses!
    }
   *[player] { $guesses ->
        [one] { $name } solved it in { $guesses } guess!
       *[other] { $name } solved it in { $guesses } guesses!
    }
}
ended-lost = { $who ->
    [you] You lost { moment }.
    [computer] The computer lost { moment }.
   *[player] { $name } lost { moment }.
}
ended-gave-up = { $who ->
    [you] You gave up { moment }.
    [computer] The computer gave up { moment }.
   *[player] { $name } gave up { moment }.
}
ended-quit = { $who ->
    [you] You quit { moment }.
    [computer] The computer quit { moment }.
   *[player] { $name } quit { moment }.
}
ended-dropped = { $who ->
    [you] You disconnected, and the round ends { moment }.
    [computer] The computer disconnected, and the round ends { moment }.
   *[player] { $name } disconnected, and the round ends { moment }.
}
ended-timed-out = { $who ->
    [you] You ran out of time { moment }.
    [computer] The computer ran out of time { moment }.
   *[player] { $name } ran out of time { moment }.
}
score-name = { $who ->
    [you] You
    [computer] The computer
   *[player] { $name }
}
did-better = { $who ->
    [you] You did better over the two rounds: { $best } against { $other }.
    [computer] The computer did better over the two rounds: { $best } against { $other }.
   *[player] { $name } did better over the two rounds: { $best } against { $other }.
}
ended-kicked = An admin disconnected { $name } { moment }.
ended-called-off = The round is called off { moment }.
ended-failure = A fault in the server ended the round { moment }.
secret-was = The secret was { $secret }.
ladder-wins = { $wins ->
    [one] You have { $wins } win on the ladder so far.
   *[other] You have { $wins } wins on the ladder so far.
}
score-columns = Score | Rounds won | Guesses made
neither-solved = Neither of the two solved it.
rounds-drawn = The two rounds are a draw: { $cost } each.
daily-paused = Your try is kept until the next puzzle comes (for a guest, on this connection). /daily
    { $game } goes on with it, and /menu shows the other choices.
daily-share = To share, with no letter given away:
daily-guest = With an account you are counted, and keep a streak: /register NAME.
press-enter = { $next ->
    [word] Press Enter for the next word, or type /review or /menu.
    [ordinary] Press Enter for an ordinary round, or type /review or /menu.
    [round] Press Enter for another round, or type /review or /menu. For another game with the
        computer, type { $games }.
    [rematch] Press Enter for a rematch with the seats swapped, or type /review or /menu. For
        another game together, type { $games }.
   *[opponent] Press Enter for a new opponent, or type /review or /menu.
}
proposal = { $role ->
    [setter] { $name } proposes { $game }; you would set. Press Enter to accept, or name another game.
    [guesser] { $name } proposes { $game }; you would guess. Press Enter to accept, or name another game.
   *[none] { $name } proposes { $game }. Press Enter to accept, or name another game.
}
proposal-made = You have proposed { $game }. Waiting for the answer; /leave gives up on it.
rematch-asked = You have asked for a rematch. Waiting for the answer; /leave gives up on it.
rematch-wanted = { $name } wants a rematch. Press Enter to accept.
duel-won = You win the duel!
duel-lost = { $name } wins the duel.
duel-drawn = The duel is a draw.
new-rating = Your rating is now { $rating } ({ $change }).
no-rating-change = No rating changes.
left-table = { $name } has left the table.
left-table-alone = { left-table } Press Enter for a new opponent, or type /menu.
you-left-table = You have left the table. { next-step }
table-closed = The table has closed. { next-step }

## A party. $part is host, playing-host, guesser or watcher.

party-title = { $part ->
    [guesser] You are in the party of { $host }: { $details }.
    [watcher] You are watching the party of { $host }: { $details }.
   *[host] You are hosting a party: { $details }.
}
detail-round-time = { $time } a round
how-to-join = Each player connects to this server as you did, and types:
hosts-way-back = Type /resume now for the code that brings you back, and keep it to yourself.
host-commands = Enter shows who is in, and /help party what else a host can do.
party-next-move = { $part ->
    [host] Type /start for a round with a drawn secret, or /secret to set your own.
    [playing-host] Type /start for a round.
   *[guesser] Waiting for the host to start a round...
}
you-are = You are { $name }.
choose-a-name = So that the others know you, type your name like this: /name Ada
name-held-back = The others see a new name only once this round is over.
waiting-for-round = Waiting for the next round...
party-open = { $players ->
    [one] { $players } player in. To join: /join { $code }
   *[other] { $players } players in. To join: /join { $code }
}
party-locked = { $players ->
    [one] { $players } player in. It is locked; the code is { $code }
   *[other] { $players } players in. It is locked; the code is { $code }
}
roster-group = { $group ->
    [away] Cut off:
    [finished] Finished:
    [guessing] Guessing:
   *[here] Here:
}
roster-many = { $count }, whom /players lists
member-away = cut off
member-solved = solved in { $guesses }
joined = { $name } has joined ({ $players } in).
left-party = { $name } has left ({ $players } in).
removed = The host has removed { $name } ({ $players } in).
you-are-removed = The host has removed you from the party. { next-step }
guesser-away = { $name } has been cut off, and can come back.
host-away =
    The host, { $name }, has been cut off. Unless they are back in { $time }, the party ends.
host-away-rounds-go-on = The host, { $name }, has been cut off. The rounds go on.
barred =
    Someone who was in this party has been banned, so new guests from their address cannot join.
    /unlock NAME lets one in, and /unlock all of them.
locked = The party is locked: no one else can join.
unlocked = The party is open again.
round-title = Round { $round }.
round-title-of = Round { $round } of { $rounds }.
round-ends-in = It ends in { $time }.
round-warning = The round ends in { $time }.
following-commands = { $part ->
    [host] Enter shows how far everyone is, and /skip ends the round.
   *[watcher] Enter shows how far everyone is.
}
party-commands = { $chat ->
    [off] /history looks back, and /players shows how far the others are.
   *[on] /history looks back, and /say TEXT talks to the others.
}
party-commands-hints = /hint helps, { party-commands }
waiting-for-others = You have finished. Waiting for the others...
unheard-until-over = Until the round ends, those who are still guessing cannot hear you.
party-round-over = { $cause ->
    [clock] Round { $round } has run out of time.
    [skipped] Round { $round } was ended by the host.
    [ended] Round { $round } ends with the party.
   *[finished] Round { $round } is over.
}
party-round-solved = The secret was { $secret }, and { $solved } of { $players } solved it.
host-between-rounds = /standings lists everyone, and /end ends the party.
next-round-in = The next round starts in { $time }.
no-standings = No round is over yet. /players lists who is in.
standings-title = { $rounds ->
    [one] After { $rounds } round:
   *[other] After { $rounds } rounds:
}
standings-columns = { $cost ->
    [misses] Rank | Name | Solved | Misses | Seconds
   *[guesses] Rank | Name | Solved | Guesses | Seconds
}
own-row = { $name } (you)
party-is-over = The party is over.
party-ending = The party is over, and its results are being saved.
party-ended = { $cause ->
    [host] The host has ended the party.
    [rounds] That was the last round, and the party is over.
    [host-gone] The host has gone, so the party is over.
    [idle] Nothing has been typed for a long time, so the party is over.
    [shutdown] The server is stopping, so the party is over.
   *[failure] A fault in the server has ended the party.
}
results-again = To see the results again, type:
after-party = /host starts another party, and /menu shows what else you can do.
results-unsaved =
    The party is over, but the server cannot save its results now. It goes on trying, under the ID
    { $id }. /standings shows them meanwhile, and /leave leaves.
results-title = { $rounds ->
    [one] The party of { $host }: { $rounds } round of { $game }, ended { $ended } UTC.
   *[other] The party of { $host }: { $rounds } rounds of { $game }, ended { $ended } UTC.
}
results-export = For a spreadsheet, on the server's machine:
results-with-guesses = For you alone, the results with everyone's guesses are at the page's address,
    followed by:

## Quizzes

ask-puzzle = Type the secret. A clue may follow an equals sign, as in: otter = swims in rivers
bad-quiz-option = A quiz is played alone and with no clock, so it has no room, role, opponent or time.
puzzle-has-one-secret = A puzzle has the one secret that you type, so it takes no list and no number of
    rounds.
quiz-too-long = A quiz has at most { $max } rounds, and this one would have { $count }.
quiz-made = Ready: { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} of { $game }, open until { $day }.
quiz-skipped = Words of the list that { $game } cannot take, and which are left out: { $skipped }.
quiz-pass-on = Pass this on to those who are to play:
quiz-how-to-invite = Each player needs a code of their own. For each, type:
quiz-keep-key = Keep this for yourself. It shows the results, and the secrets:
quiz-invited = This is for { $name } alone:
quiz-now-closed = The quiz { $code } is closed. Its results stay.
no-such-quiz-key = No quiz has that key. A key has 32 characters, and is not the players' code.
no-quizzes = You have no quizzes. Those of a guest are listed only until they leave.
    .advice = /help homework says how to make one.
quizzes-row = { $day }  { $code }  { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} of { $game }, { $players ->
    [one] { $players } player
   *[other] { $players } players
}, { $open ->
    [yes] open
   *[no] closed
}
quizzes-count = { $total ->
    [one] { $total } quiz
   *[other] { $total } quizzes
}
quiz-results-title = The quiz { $code }: { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} of { $game }, { $open ->
    [yes] still open
   *[no] closed
}.
quiz-results-columns = { $cost ->
    [misses] Rank | Name | Played | Solved | Misses | Code
   *[guesses] Rank | Name | Played | Solved | Guesses | Code
}
quiz-unplayed = No one has played it yet.
quiz-results-downloads = For a spreadsheet, with every guess:
quiz-title = From { $maker }: { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} of { $game }.
ask-quiz-name = What is your name? { $maker } will see it beside your result.
quiz-name = You play as { $name }.
quiz-way-back = To go on at another time, type:
    .advice = /resume { $token }
quiz-paused = Every guess is kept. To go on, at any time while it is open, type:
    .advice = /resume { $token }
guesser-commands-quiz = /history looks back, /skip gives a round up, and /leave pauses.
guesser-commands-quiz-hints = /hint helps, /skip gives a round up, and /leave pauses.
guesser-commands-earlier = There are no hints. /history looks back, and /leave gives up.
quiz-next = Solved so far: { $solved } of { $done }. Press Enter for the next of the { $rounds } rounds.
quiz-ended = That is all. You solved { $solved } of { $rounds }, and { $maker } can see your result.
quiz-finished = This has been played already, and there is one try: { $name } solved { $solved } of
    { $rounds }.
quiz-closed = That quiz has closed, and can be played no more.
quiz-deleted = That quiz has been deleted.
quiz-needs-invitation = That quiz is for invited players. Ask { $maker } for a code of your own.
quiz-not-joined = That is the code of a quiz, and not of a player's try.
    .advice = Type /join { $code }
quiz-full = That quiz has its limit of { $max } players.
quiz-name-taken = There is a { $name } in this quiz already. If that is you, go on with the code that
    you were given, which its maker has too. If not, how about { $offer }?
    .advice = Type { $command } { $offer }
quiz-moved-on = This try has been played on elsewhere, so that move did not count. Here is how it
    stands.
quiz-keeps-game = A quiz keeps its game and its rules.
    .advice = /again starts its next round, and /leave pauses it.
no-hints-in-quiz = There are no hints in this quiz.
no-review-in-quiz = This quiz keeps the secret of a round that was not solved, so there is no review.

## Waiting, challenges and chat

waiting = Waiting for an opponent to play { $game }... (/leave stops waiting.)
waiting-for-friend = Waiting for a friend to play { $game }... (/leave stops waiting.)
send-friend = Send them this line, to type once they are connected:
send-friend-link = Or this link, for a browser:
still-waiting = Nobody has come yet. Keep waiting, or play the computer now by typing:
stopped-waiting = You are no longer waiting. { next-step }
challenge = { $role ->
    [setter] { $name } challenges you to { $game }; you would set. Type /accept { $name } or
        /decline { $name } within { $time }.
   *[guesser] { $name } challenges you to { $game }; you would guess. Type /accept { $name } or
        /decline { $name } within { $time }.
}
challenge-waiting = Waiting for { $name } to answer your challenge...
challenge-declined = { $name } has declined your challenge. { next-step }
challenge-expired = { $name } did not answer your challenge. { next-step }
challenge-withdrawn = The challenge from { $name } no longer stands.
renamed = { $old } is now { $name }.
says = { $name } says: { $text }
you-say = You say: { $text }
said-earlier = { $name } said: { $text }
unheard = No one else can hear that now.
needs-menu = (For another game, type /menu. To go, type /leave.)
needs-slash = { $command ->
    [say] (To talk, type /say and your words.)
   *[other] (For the command, type /{ $command }.)
}
interrupted = To leave, type /quit or press Ctrl-D.

## What a referee refuses

chat-holds-secret = That holds your secret, so it was not sent.
    .advice = /say TEXT would send it.
party-chat-off = The host has turned chat off in this party.
word-not-allowed = That word is not allowed here. Choose another.
unpaused = The clock stood still during the restart, and runs again now.
no-hints-in-duel = There are no hints in a rated round.
no-hints-in-daily = There are no hints in the daily puzzle.
round-not-over = That is for when the round is over.
between-rounds = The round is over.
    .advice = /again starts another.
your-guess-is-due = The secret is set, and it is your turn to guess.
others-guess-is-due = Your secret is set, and the other side guesses.
    .advice = To talk, type /say TEXT.
length-is-due = First say how long the code should be.
your-secret-is-due = It is your turn to set the secret.
others-secret-is-due = The secret is not set yet.
    .advice = To talk, type /say TEXT.
computer-knows-a-to-z = The computer knows only the letters a to z.
computer-knows-list = The computer knows only the letters of the list { $name }.
computer-knows-language = The computer knows only the letters of its words in { $language }.
no-advice = The computer knows no word that fits this secret, so it has no advice.
rated-secret-not-a-word = A rated secret must be a word of the dictionary.
too-late-to-replace = It is too late to replace the secret: the guessing has begun, or its time is
    running out.
rated-needs-both = Rated play needs both players to be signed in.
watchers-talk-between-rounds = A party's watchers can talk between rounds.
too-much-party-chat = Too much is being said in this party. Wait a second, and send it again.
host-to-start = No round is under way.
    .advice = /start starts one.
waiting-for-host = No round is under way: the host starts it.
    .advice = To talk, type /say TEXT.
no-round-to-skip = No round is under way.
other-round = Round { $round } is not under way.
host-plays = You play too, so the server draws the secret.
    .advice = /start does that.
round-under-way = A round is under way.
    .advice = /skip ends it.
no-hints-in-party = The host has not allowed hints in this party.
board-not-finished = That is for when you have finished.
your-board-is-open = The secret is set, and it is yours to guess.
your-board-is-finished = You have finished this round, and the others are still guessing.
host-does-not-guess = The others are guessing.
    .advice = /skip ends the round, and /say TEXT talks.
account-in-party = Your account is in that party already.
party-full = That party is full: it takes { $max } players.
removed-from-party = The host has removed you from that party.
party-is-locked = That party is locked. Ask its host to let { $name } in.
    .advice = They type /unlock { $name }.
address-barred = Someone from your address was banned, so that party's host has to let you in. Ask
    its host to let { $name } in.
    .advice = They type /unlock { $name }.
you-locked = The party is locked: no one else can join.
    .advice = /unlock opens it again.
you-unlocked = The party is open to everyone.
invited = { $name } can join now.
no-such-member = No one in this party is called { $name }.
    .advice = /players lists them.
kick-host = You are the host.
    .advice = /end ends the party.
party-out-of-room =
    This round holds as many guesses as a party can, and you have had your share. You can guess
    again in the next.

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
page-rule-clock = { $seconds ->
        [0] no clock
        [one] { $seconds } second a move
       *[other] { $seconds } seconds a move
    }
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
page-not-fetched = This screen could not be loaded
page-reload = Try again

## The connection, and taking a place back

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
page-sign-in-to-duel = You are invited to a rated duel. Sign in or create an account, and you will
    be in the room.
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
page-join-room = Join a room, a party or a quiz
page-open-room = Open a room for two called “{ $room }”
page-join = Join
page-send-puzzle = Send a puzzle
page-send-puzzle-detail = Your secret, to solve at any time
page-set-homework = Set homework
page-set-homework-detail = Your words, and a link for the class
page-mine = Your quizzes and lists
page-mine-detail = See who solved them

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
page-clock-field = Seconds for a move with a friend (0 is no clock)
page-length-field = { $unit ->
        [digit] Digits ({ $least } to { $most })
        [peg] Pegs ({ $least } to { $most })
       *[letter] Letters ({ $least } to { $most })
    }
page-most-guesses = Most guesses
page-word-list = Word list
page-built-in-list = Built-in words
page-language = Language
page-words-language = Language of the words
page-seat = Your seat against a person
page-seat-either = Either
page-seat-guesser = You guess
page-seat-setter = You set the secret
page-list-option = { $name } ({ $words ->
        [one] { $words } word
       *[other] { $words } words
    })
page-option-clues = Show clues
page-option-clues-detail = At the start of a round, and not only at its end

## Waiting

page-watch-or-wait = Watch them, or wait here for someone else.
page-play-computer = Play the computer
page-cancel = Cancel
page-waiting-for-answer = Waiting for { $name } to answer
page-room-in-use = Two are playing in this room already
page-send-link = Send this link to a friend
page-waiting-for-opponent = Waiting for an opponent
page-room-link = Link to this room
page-from-terminal = At a terminal, they type <b>{ $room }</b>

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
page-daily-without-options = The same for everyone, without your options
page-streak = Streak { $streak }.
page-how-everyone-did = How everyone did
page-result-to-share = Your result, to share
page-your-streak = Your streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
page-no-streak = Sign in to keep a streak on any machine.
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
page-earlier = Earlier
page-earlier-title = Earlier daily puzzles
page-earlier-detail = An earlier puzzle changes no streak.
page-date = Date
page-puzzle-of = The puzzle of { $date }.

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
# $role is the seat that the proposer asks for.
page-proposal = { $again ->
        [you] You have proposed { $terms }. Waiting for { $name }…
       *[opponent] { $role ->
            [setter] { $name } proposes { $terms }. You would guess.
            [guesser] { $name } proposes { $terms }. You would set the secret.
           *[none] { $name } proposes { $terms }.
        }
    }
page-secret-replaced = { $who ->
        [you] You have replaced the secret.
       *[other] { $name } has replaced the secret.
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
    } { $clock ->
        [round] left in this round.
       *[move] left for this move.
    }
page-renamed = { $from } is now { $name }.
page-first-round = { $result ->
        [solved] Round 1: { $secret } was solved { page-effort }. That is the figure to beat.
       *[lost] Round 1: { $secret } was not solved, so any solution wins.
    }
page-duel-unrated = Not rated. { $reason }
page-did-better = { $who ->
        [nobody] The two rounds are a draw.
       *[other] { page-subject } did better over the two rounds.
    }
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
page-review-hit = { $hit ->
        [yes] Hit
       *[no] Miss
    }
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
page-other-game = Another game
page-propose = Propose it
page-replace-secret = Replace the secret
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
page-give-up-unplayed-duel = No guess has been made, so the duel will not be rated.
page-give-up-round = The round will end, and the secret will be shown.
page-give-up-daily = Your try will wait for you until the day ends.
page-clue = Clue: <bdi>{ $clue }</bdi>

## Parties

page-party-over = { $cause ->
        [host] The host ended the party
        [rounds] That was the last round
        [host-gone] The host has gone
        [idle] The party ended, as nothing happened
        [shutdown] The server stopped
       *[failure] The server had a fault
    }
page-unsaved = The results are not saved yet
page-unsaved-detail = The database has failed. The server keeps trying.
page-saving = Saving the results…
page-start-when-ready = Start when everyone is in
page-waiting-for-host = Waiting for { $host } to start
page-party-task = { $game }. { $task }
page-round-timed-out = Time ran out.
page-round-skipped = The host ended the round.
page-party-solvers = { $solved } of { $played } solved it.
page-host-starts-next = { $host } starts the next.
page-party-is-locked = The party is locked.
page-next-is-coming = The next is coming.
page-noun-was-heading = The { page-noun } was { $secret }
page-party-outcome = { $result ->
        [solved] Solved { page-effort }
       *[lost] You did not find it
    }
page-waiting-for-others = Waiting for the others.
page-round-of = Round { $round } of { $rounds }
page-round = Round { $round }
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
page-download-totals = Totals ({ $format })
page-download-guesses = With guesses ({ $format })

## Playing a quiz

page-quiz = Quiz
page-no-such-quiz = No quiz has the code { $code }. Check it, or ask for the link again.
page-quiz-from = { $rounds ->
        [1] A puzzle from { $maker }
       *[other] A quiz from { $maker }
    }
page-about-quiz = { page-quiz-summary }. You have one try, and can pause it whenever you like.
page-quiz-summary = { $game }, { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
page-solved-so-far = { $solved } solved
page-final-score = Your score: { $solved } of { $rounds }
page-set-by = from { $maker }
page-pause = Pause
page-send-one-back = Send one back
page-give-up-quiz = It will count as not solved.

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

### Fetched on demand: the page's messages below this line are not in its first load, so only the
### screens of makers, hosts and admins can use them.

## Setting a party up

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

## Pasting words, and lists of one's own

page-paste-words = Paste your words, one to a line
page-paste-codes = Paste your codes, one to a line
# An example of a word, and of one with its clue.
page-example-word = February
page-example-clue = otter = swims in rivers
page-remove-file = Remove the file
page-words-then-clues = Take column 1 as words, and 2 as clues
page-clue-column-field = Number of the clues’ column, if there is one
page-words-taken = { $added ->
        [one] { $added } word
       *[other] { $added } words
    }{ $clues ->
        [0] .
       *[other] , { $clues } with a clue.
    }
page-lines-left-out = { $skipped ->
        [one] { $skipped } line is left out.
       *[other] { $skipped } lines are left out.
    }
page-or-use-list = Or use a word list
page-list-name = A name to keep this list under
page-lists = Lists
page-no-lists = None yet. The words that you paste for homework or a party are kept here.
page-make-list = Make a list
page-read-list = Show
page-read-named-list = Show “{ $name }”

## Making a puzzle or homework

page-about-puzzles = Whoever has the link plays it when they like, and you see who solved it.
page-clue-field = A clue, if you like
page-secret-has-sign = A secret cannot hold an equals sign.
page-maker-field = Your name, if you like
page-get-link = Get the link
page-about-homework = Each pupil plays alone, in their own time, and you see the results. Nobody
    needs an account.
page-more-options = More options
page-days-open = Days open
page-quiz-rounds-detail = Usually there is a round for each word of your own list, and otherwise
    there are 10.
page-conceal = Keep the answers hidden
page-conceal-detail = A lost round does not show its secret
page-roster = Invited players only
page-roster-detail = You name them next, and each gets a link of their own
page-seed-field = Seed: the same text draws the same secrets
page-entries-skipped = { $skipped ->
        [one] { $skipped } entry of the list does not suit this game, and was left out.
       *[other] { $skipped } entries of the list do not suit this game, and were left out.
    }

## A quiz, as its maker sees it

page-made-title = { $stage ->
        [puzzle] Send this link to a friend
        [roster] Invite your players
        [closed] This quiz is closed
       *[homework] Send this link to your class
    }
page-open-until = Open until { $time }.
page-quiz-link = Link for the players
# The quiz's code stands below this.
page-or-go-to = Or they go to <b>{ $address }</b> and type
page-no-such-key = No quiz has this link. Check that all of it was copied.
page-rounds-played = { $done } of { $rounds } played
page-refresh = Refresh
page-nobody-played = Nobody has played yet.
page-keep-results-link = This other link leads back to these results, and to the answers. Keep it
    to yourself.
page-results-link = Your own link to the results
page-invite-by-name = Invite players by name
page-names-field = Their names, one to a line
page-invite-them = Invite them
page-not-invited = { $name }: { $why }
page-links-stay = To see a link again later, press its player’s name in the results.
page-link-for = Link for { $name }
page-about-own-link = Whoever opens this link plays as { $name }, on any device.
page-close-quiz = Close the quiz
page-close-quiz-title = Close this quiz?
page-close-quiz-cost = Nobody can play it any more. Its results stay.
page-close-quiz-yes = Yes, close it
page-kept-in-browser = These are kept in this browser alone. What you make after signing in is
    kept with your account.
page-quizzes = Quizzes
page-no-quizzes = None yet.
page-quiz-closed = closed
page-forget = Forget { $code }
page-forget-title = Forget this quiz here?
page-forget-cost = It can still be played, but this browser will no longer know the link to its
    results.
page-forget-yes = Yes, forget it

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
page-import-preview = { $added ->
        [0] Nothing in this is new to “{ $list }”.
        [one] This adds { $added } word to “{ $list }”:
       *[other] This adds { $added } words to “{ $list }”:
    }
page-skipped-line = Line { $line }, “<bdi>{ $text }</bdi>”: { $message }
page-ladder-words = The ladder’s own words
# An example of a list's name.
page-list-example = Week 3
page-drop-list-title = Delete “{ $name }”?
page-drop-list-cost = Its { $size ->
        [one] { $size } word
       *[other] { $size } words
    } will go for good.
page-drop-list-yes = Delete the list
page-list = List
page-new-list = Or a new list’s name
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

## What the page shows until its script runs

index-description = One sets a secret, and the other cracks it: word games against a friend or the computer.
index-loading = Loading… If this stays, JavaScript is off or this browser is too old.
index-too-old = This browser is too old for tableturn.
index-unreachable = The server does not answer. Trying again…
index-needs = The page needs Chrome or Edge 108, Safari 16, Firefox 125, or anything newer.

## The full screen. Of the help on its keys, as many parts as fit are shown, so the first matters most.

screen-is-on = You are in the full screen.
screen-needs-ssh = Connect with { $command } for the full screen. This connection cannot show it.
screen-started-server = A server has been started here, on port { $port }. It stops when you quit.
screen-quit-again = Ctrl-C again gives up and quits.
screen-keys-menu = ↑↓ Enter, or a digit · /help · /name · /lang · Ctrl-C quits
screen-keys-move = Enter guesses · Tab: chat · /hint · /leave gives up
screen-keys-length = Type a number · Enter takes the usual one
screen-keys-secret = Ctrl-P shows it · /random · Tab: chat
screen-keys-chat = Enter sends · Tab: back to your move
screen-keys-waiting-turn = Type to chat · /leave gives up · /help
screen-keys-over = Enter: again · Esc: leave · /review · /menu: another game
screen-keys-quiz = Enter guesses · /skip gives the round up · /leave pauses
screen-keys-quiz-over = Enter: next round · Esc pauses
screen-keys-words = Paste or type the words · Enter twice ends the list
screen-paste-too-long = Nothing was taken. Paste at most { $kib } KiB at a time.
screen-keys-host = /start · /secret · /standings · /skip · /lock · /kick · /end
screen-keys-party = Type to chat · /standings · /name · /leave
screen-keys-reading = PgUp PgDn scroll · Esc: back
screen-keys-back = Esc: menu · /help · Ctrl-C quits
