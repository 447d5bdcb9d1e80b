### All that tableturn says to people, at a terminal and on the page, in Fluent's syntax.
### A message is one paragraph, however it is wrapped here.

raw = { $text }

## Amounts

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
pong = Pong.
no-motd = There is no message today.
resume-needs-code = Type /resume and the code that you were given at your table.
own-code = That is the code of the place that you have now.
way-back = If cut off, reconnect and type: /resume { $token }
way-back-within = If cut off, reconnect within { $time } and type: /resume { $token }
no-such-place = No place has that code. It is mistyped, or its time has run out.
restarting = The server is restarting, and your game is saved.
restarting-way-back = { restarting } Connect again within { $time }, and type:
draining-notice =
    The server will stop within { $time }. Rounds under way can be finished, and no new one starts.
draining = The server is about to stop, so no new round can start.
unknown-command = There is no command "{ $word }". /menu shows the choices, and /help the commands.
unknown-command-near = There is no command "{ $word }". Did you mean /{ $command }?
unknown-command-near-game = There is no command "{ $word }". Did you mean /play { $game }?

## Limits, and faults of the server

too-many-codes-from-address = Too many wrong codes from your address. Try again in { $wait }.
too-many-codes = Too many wrong codes. Try again in { $wait }.
too-many-passwords = Too many wrong passwords. Try again in { $wait }.
too-many-parties = Too many parties from your address. Try again in { $wait }.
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

## Finding a game

busy-hosting = You are hosting a party. End it first, with /end.
busy-in-party = You are in a party. Type /leave first.
busy-waiting = You are waiting for a round to start. Type /leave first.
busy-in-round = You are in a round. Finish it first, or give it up with /leave.
not-signed-in = You are not signed in. Type /login NAME first.
rated-needs-account = Rated play needs an account: /register NAME or /login NAME.
secret-needs-text = Type /secret TEXT to set the secret.
guess-needs-text = Type the guess after its options.
guess-outside-party = That is for a round of a party, and you are in none.
bad-hint-option = The one option is words, which asks for real words.
room-rules-hold = Someone was in that room first, so their rules hold: { $options }.
room-in-play = Two are playing there already. /watch room={ $room } follows them.
challenged = You have challenged { $name }, who has { $time } to answer. /leave takes it back.
nothing-to-leave = There is nothing to leave. /quit disconnects.
rematch-table-closed = That table has closed. /menu starts another game.
chat-needs-table = You can talk once you are at a table, playing or watching.
round-not-started = Your round has not started: you are waiting for an opponent.
not-in-round = You are not in a round. /menu starts one.
table-has-closed = That table has closed.
watching-no-party = You are watching no party.
only-watching = You are watching. /say TEXT talks, and /leave stops.
no-such-table =
    No open round is under way there. /tables lists the ones that are; a party or a room needs
    /watch room=CODE.
no-such-challenge = No such challenge stands. It may have expired.
several-challenges = You have several challenges. Add a name.
room-taken = The room { $room } is in use. Leave room= out to be given a code.
rung-too-high = { $rungs ->
    [one] The ladder has { $rungs } rung.
   *[other] The ladder has { $rungs } rungs.
}
no-word-of-length = No word has that length.
list-lacks-length = The list { $name } has no word of that length. Try length={ $length }.
list-lacks-game = The list { $name } has no word that fits { $game }.

## What a person may have meant

talk-in-lobby = People talk at a table, and /menu shows how to get one.
greeting-in-lobby = Hello! { talk-in-lobby }
secret-may-be-command =
    That is not your secret yet. For the command, type /{ $command }. If you do mean it as the
    secret, type it again.
secret-may-be-talk =
    That is not your secret yet. To talk, type /say and your words. If you do mean it as the secret,
    type it again.
secret-not-sent = That was not sent. /secret sets the secret, and /say TEXT talks.
word-may-be-command =
    Nothing was done. For the command, begin with /{ $name }; to add the phrase, with /add.

## Names, challenges and chat

name-taken = The name { $name } is taken.
name-registered = { name-taken } If it is yours, type /login { $name }.
name-reserved = { name-taken } It is reserved for the server.
name-kept = { name-taken } If you have just been cut off, type /resume and your code.
no-mutes = You have muted no one.
mutes = You have muted { $names }. /unmute NAME hears one again.
rename-after-round = You can change your name once this round is over.
rename-signed-in = You go by your account's name. Type /logout first.
name-set = You are now { $name }.
challenge-self = You cannot challenge yourself. /who lists the others.
challenge-in-party = { $name } is in a party.
challenge-guest-rated = { $name } is a guest, and cannot play rated.
challenge-computer = To play the computer, type /play vs=computer.
challenge-declined-by-you = You have declined the challenge from { $name }.
chat-holds-credential = That looks like a command with a password or a code, so it was not sent.
muted = You will hear no more from { $name }, until /unmute { $name }.
not-muted = You have not muted { $name }.
unmuted = You will hear { $name } again.
too-many-mutes = You can mute { $max } players. /unmute one first.
no-such-player = Nobody here is called { $name }. /who lists them.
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
name-just-taken = The name { $name } has just been taken.
wrong-key = That key is wrong, or no longer good. Type /login NAME.
remember-needs-password = To be remembered, first /login with your password.
remembered = Keep this as safe as your password: /recall { $key }
change-needs-password = To change the password, first /login with the old one.
password-changed = Your password is changed.
wrong-password = That name or password is wrong.
account-banned = That account is banned.
signed-in = You are signed in as { $name }.
password-too-short = A password needs at least { $min } characters.
passwords-differ = The two passwords differ.
password-on-same-line = In script mode the password goes on the same line.
replay-needs-id = Type /replay and a number from /games.
no-such-round = No round has that ID. /games lists them.
guest-has-no-rounds = A guest's rounds are not kept. Add a name, or /register NAME.
no-such-account = No account is called { $name }.

## The daily puzzle

daily-next = The next comes at 00:00 UTC, in { $time }.
daily-already-played =
    You have had your try at today's { $game }. { daily-next } /today { $game } shows how it went.
daily-today = The daily { $game } of { $day }. { daily-next }
daily-unplayed = /daily { $game } plays it.
streak = { $days ->
    [one] Your streak is { $days } day.
   *[other] Your streak is { $days } days.
}
daily-unfinished = /daily { $game } goes on with your try.

## Hosting and joining a party

no-such-party =
    No party has the code { $code }. Check it with your host, and type /join and the code.
host-outside-party = That is for the host of a party. /host starts one.
results-need-id = Type /results and the ID that you were given when the party ended.
in-no-party = You are in no party. /results shows one that has ended.
only-host = Only the host can do that.
party-has-ended = That party has ended.

## Admin mode

only-admin = Only an admin can do that. Type /admin first.
order-failed = That failed in the server. Its log says why.
wrong-admin-password = That password is wrong. To try again, type /admin.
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
own-account = That is your own account. Type { $command }.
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
report-needs-text = Type /report, their name, and what they did.
no-such-report = There is no report { $id }. /reports lists them.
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
    [ban] { $target } is not banned. /bans lists those who are.
   *[silence] { $target } is not silenced. /silences lists those who are.
}
sanction-covers-address = No one else was at { $address }, so it covers that address.
sanction-covers-guest =
    Others are at { $address } too, so it covers this guest alone. /{ $command } { $address } would
    cover them all.
sanction-row = { $target } ({ $covers }) { $span }  { $reason }
bans-in-force = { $total ->
    [one] { $total } ban in force.
   *[other] { $total } bans in force.
}
silences-in-force = { $total ->
    [one] { $total } silence in force.
   *[other] { $total } silences in force.
}
sanctions-more = { $in_force } /{ $command } { $page } shows more.
too-many-sanctions = There are { $max } bans and silences, which is the most.
ban-own-address = That would ban your own address. /kick or /silence the player instead.
ban-self = That would ban you yourself.
bad-sanction-option = The one option is minutes=N.
reason-too-long = A reason is at most { $max } characters.
bad-sanction-target = Give a name, an address, or a network such as 192.0.2.0/24.

## Word lists

list-row = { $size ->
    [one] { $name }  { $size } word
   *[other] { $name }  { $size } words
}
bad-import-option =
    The options are column=N|all|none, header=yes|no and encoding=NAME, with a name such as
    windows-1252.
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
no-lists = There are no word lists yet. An admin can make one: see /help admin.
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
no-such-word = No such word was added. /words lists them.
word-removed = Removed { $word }.
list-dropped = { $size ->
    [one] Dropped the list { $name }, with its { $size } word.
   *[other] Dropped the list { $name }, with its { $size } words.
}
upload-not-base64 = That is not Base64. To type words, use /import.
uploaded = { $bytes ->
    [one] { $bytes } byte so far.
   *[other] { $bytes } bytes so far.
}
import-needs-words = Type /import and some words, with commas between them.
imported = { $added ->
    [one] Added { $added } word.
   *[other] Added { $added } words.
}
imported-some = { $added ->
    [one] Added { $added } word, and left out { $skipped }.
   *[other] Added { $added } words, and left out { $skipped }.
}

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
list-without-words = A list is for a game of words.
unknown-option-near = "{ $word }" is no game or option. Did you mean { $meant }?
unknown-option = "{ $word }" is no game or option. /help play lists them.
name-not-allowed-in-party = That name is not allowed in this party. Choose another with /name.
bad-chat-option = Give chat=on, chat=filtered or chat=off.
bad-party-option = A party is not rated, and has no computer or ladder. See /help host.
no-such-results = No party has that ID. An ID has 32 characters.
bad-name = A name is 2 to 20 of A-Z, a-z, 0-9, _ and -.
bad-room = A room's name is 1 to 64 characters, with no space.
bad-mode = The modes are text, color, plain and script.
