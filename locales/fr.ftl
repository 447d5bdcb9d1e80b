### This is the French catalogue. It is model-written. en.ftl has the notes for translators.

## The language itself. These three are read at every start, so each is plain text on one line.

language-name = Français
language-help = aide
reserved-names = ordinateur, l'ordinateur, ordi, admin, administrateur, administratrice, modérateur, modératrice, modo, serveur, système, tableturn, vous, toi, tu

## Amounts

thousands-separator = {"\u00A0"}

seconds = { $count } { $count ->
    [one] seconde
   *[other] secondes
}
minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
hours = { $count } { $count ->
    [one] heure
   *[other] heures
}

## The connection, and lines that cannot be read

line-too-long = Cette ligne est trop longue : { $max } octets au maximum.
line-not-utf8 = Cette ligne n’est pas en UTF-8. Réglez l’encodage de votre terminal sur UTF-8.
status = { $connections } { $connections ->
    [one] connexion
   *[other] connexions
}, { $waiting } en attente, { $tables } { $tables ->
    [one] table
   *[other] tables
} en jeu.
mode-set = Vous êtes maintenant en mode { $mode }.
language-set = Langue choisie pour tableturn : { language-name }.
languages-advice = Pour changer, tapez /lang et un code. Pour les mots d’un jeu seulement : /play tiles lang=CODE
unknown-language = La langue « { $word } » est inconnue. Langues disponibles : { $known }.
language-has-no-words = L’ordinateur n’a pas de mots dans cette langue ({ $language }). Il en a dans celles-ci : { $known }.
language-without-words = Seuls les jeux à base de mots ont une langue.
language-needs-list = Seule une liste qui a un nom a une langue.
list-language = Langue de ses parties : { $language }.
computer-name = ordinateur
pong = Pong.
no-motd = Il n’y a pas de message aujourd’hui.
resume-needs-code = Il faut un code.
    .advice = Tapez /resume et le code reçu à votre table.
own-code = C’est le code de la place que vous occupez déjà.
way-back = En cas de coupure, reconnectez-vous et tapez :
    .advice = /resume { $token }
way-back-within = En cas de coupure, vous avez { $time } pour revenir et taper :
    .advice = /resume { $token }
no-such-place = Aucune place n’a ce code. Il est mal tapé, ou il a expiré.
restarting = Le serveur redémarre, et votre partie est enregistrée.
restarting-way-back = { restarting } Vous avez { $time } pour vous reconnecter et taper :
draining-notice = Le serveur s’arrêtera d’ici { $time }. Les manches en cours peuvent se terminer, mais aucune autre ne commencera.
draining = Le serveur va s’arrêter : aucune nouvelle manche ne peut commencer.
unknown-command = La commande « { $word } » n’existe pas.
    .advice = /menu affiche les choix, et /help les commandes.
unknown-command-near = La commande « { $word } » n’existe pas.
    .advice = Vouliez-vous dire /{ $command } ?
unknown-command-near-game = La commande « { $word } » n’existe pas.
    .advice = Vouliez-vous dire /play { $game } ?

## Limits, and faults of the server

too-many-codes-from-address = Trop de codes incorrects depuis votre adresse. Réessayez dans { $wait }.
too-many-codes = Trop de codes incorrects. Réessayez dans { $wait }.
too-many-passwords = Trop de mots de passe incorrects. Réessayez dans { $wait }.
too-many-parties = Trop de tournois depuis votre adresse. Réessayez dans { $wait }.
too-many-quizzes = Trop de quiz et de tournois depuis votre adresse. Réessayez dans { $wait }.
too-many-quiz-tries = Trop de nouveaux participants depuis votre adresse. Réessayez dans { $wait }.
too-many-reports = Trop de signalements. Réessayez dans { $wait }.
too-many-reports-from-address = Trop de signalements depuis votre adresse. Réessayez dans { $wait }.
too-many-challenges = Trop de défis lancés à cette personne depuis votre adresse. Réessayez dans { $wait }.
too-much-chat-from-address = Trop de messages depuis votre adresse. Réessayez dans { $wait }.
too-many-accounts = Trop de comptes créés depuis votre adresse. Réessayez dans { $wait }.
allowance-used-up = Votre adresse a atteint sa limite de stockage pour le moment : rien n’a changé. Réessayez plus tard.
unstored-allowance = { $what ->
    [mute] Votre adresse a atteint sa limite de stockage pour le moment : votre choix d’ignorer cette personne n’est pas enregistré.
   *[round] Votre adresse a atteint sa limite de stockage pour le moment : cette manche n’est pas enregistrée.
}
unstored-storage = { $what ->
    [mute] La base de données du serveur est indisponible : votre choix d’ignorer cette personne n’est pas enregistré.
   *[round] La base de données du serveur est indisponible : cette manche n’est pas enregistrée.
}
job-failed = Le serveur n’a pas pu terminer. Réessayez.
search-failed = L’ordinateur n’a pas réussi ce calcul.
storage-failed = La base de données du serveur est indisponible : rien n’a changé. Réessayez plus tard.
chat-too-fast = C’est trop rapide. Attendez une seconde, puis renvoyez votre message.

## Over HTTP

no-such-page = Cette page n’existe pas.
results-bad-format = Les résultats sont disponibles en .csv ou en .json.

## Several machines

database-unreachable = Le serveur n’arrive pas à joindre sa base de données : rien n’a changé. Réessayez plus tard.
nodes-reconnecting = Les machines du serveur se reconnectent. Réessayez dans un instant.
node-unreachable = La machine concernée est injoignable. Réessayez dans un instant.
node-lost = La machine sur laquelle vous jouiez ne répond plus : vous revoici à l’accueil.
    .advice = /menu lance une autre partie.
line-lost = La machine qui a reçu cette ligne ne répond plus. Renvoyez la ligne.

## Finding a game

busy-hosting = Vous animez un tournoi.
    .advice = Terminez-le d’abord avec /end.
busy-in-party = Vous participez à un tournoi.
    .advice = Tapez d’abord /leave.
busy-waiting = Vous attendez le début d’une manche.
    .advice = Tapez d’abord /leave.
busy-in-round = Vous êtes en pleine manche.
    .advice = Terminez-la d’abord, ou abandonnez avec /leave.
not-signed-in = Il faut vous connecter à un compte.
    .advice = Tapez d’abord /login NOM.
rated-needs-account = Il faut un compte pour jouer un duel classé.
    .advice = Tapez /register NOM ou /login NOM.
secret-needs-text = Il manque le secret.
    .advice = Tapez /secret TEXTE pour le choisir.
guess-needs-text = Tapez l’essai après ses options.
guess-outside-party = Cela ne sert que dans une manche de tournoi, et vous n’en jouez pas.
bad-hint-option = La seule option est words, qui demande de vrais mots.
room-rules-hold = Quelqu’un était dans ce salon avant vous : ses règles s’appliquent.
    .advice = Les voici : { $options }.
room-in-play = Deux personnes y jouent déjà. /watch room={ $room } permet de les regarder.
room-has-party = C’est le code d’un tournoi. /join { $room } permet de le rejoindre.
room-has-pair = C’est un salon pour deux. /play room={ $room } vous y emmène.
challenged = Vous avez défié { $name }, qui a { $time } pour répondre. /leave retire le défi.
nothing-to-leave = Il n’y a rien à quitter.
    .advice = /quit vous déconnecte.
rematch-table-closed = Cette table est fermée.
    .advice = /menu lance une autre partie.
chat-needs-table = Vous pourrez parler une fois à une table, en jouant ou en regardant.
round-not-started = Votre manche n’a pas commencé : vous attendez votre adversaire.
not-in-round = Vous n’avez pas de manche en cours.
    .advice = /menu en lance une.
table-has-closed = Cette table est fermée.
watching-no-party = Vous ne regardez aucun tournoi.
only-watching = Vous regardez sans jouer.
    .advice = /say TEXTE pour parler, /leave pour arrêter.
no-such-table = Aucune manche publique n’y est en cours.
    .advice = /tables en donne la liste ; pour un tournoi ou un salon, tapez /watch room=CODE.
no-such-challenge = Ce défi n’existe pas. Il a peut-être expiré.
several-challenges = Vous avez plusieurs défis. Ajoutez un nom.
room-taken = Le salon { $room } est occupé.
    .advice = Retirez room= pour recevoir un code.
rung-too-high = L’échelle compte { $rungs } { $rungs ->
    [one] échelon
   *[other] échelons
}.
no-word-of-length = Aucun mot n’a cette longueur.
list-lacks-length = La liste { $name } n’a aucun mot de cette longueur. La longueur la plus proche est { $length }.
    .advice = Essayez length={ $length }.
list-lacks-game = La liste { $name } n’a aucun mot qui convienne à { $game }.

## What a person may have meant

talk-in-lobby = Pour discuter, il faut être à une table.
    .advice = /menu explique comment en trouver une.
greeting-in-lobby = Bonjour ! { talk-in-lobby }
    .advice = { talk-in-lobby.advice }
secret-may-be-command = Ce n’est pas encore votre secret.
    .advice = Pour la commande, tapez /{ $command }. Si c’est bien votre secret, retapez-le.
secret-may-be-talk = Ce n’est pas encore votre secret.
    .advice = Pour parler, tapez /say et votre message. Si c’est bien votre secret, retapez-le.
secret-not-sent = Rien n’a été envoyé.
    .advice = /secret pour choisir le secret, /say TEXTE pour parler.
word-may-be-command = Rien n’a été fait.
    .advice = Pour la commande, commencez par /{ $name } ; pour ajouter l’expression, par /add.

## Names, challenges and chat

name-taken = Le nom { $name } est déjà pris.
name-registered = { name-taken }
    .advice = Si c’est le vôtre, tapez /login { $name }.
name-reserved = { name-taken } Il est réservé au serveur.
name-kept = { name-taken }
    .advice = Si votre connexion vient d’être coupée, tapez /resume et votre code.
no-mutes = Vous n’ignorez personne.
mutes = Vous ignorez { $names }.
    .advice = /unmute NOM rétablit les messages de quelqu’un.
rename-after-round = Vous pourrez changer de nom à la fin de cette manche.
rename-signed-in = Vous portez le nom de votre compte.
    .advice = Tapez d’abord /logout.
name-set = Vous vous appelez maintenant { $name }.
challenge-self = Vous ne pouvez pas vous défier vous-même.
    .advice = /who affiche les autres.
challenge-in-party = { $name } participe à un tournoi.
challenge-guest-rated = { $name } joue sans compte et ne peut pas faire de duel classé.
challenge-computer = Inutile de défier l’ordinateur.
    .advice = Pour jouer contre lui, tapez /play vs=computer.
challenge-declined-by-you = Vous avez refusé le défi lancé par { $name }.
chat-holds-credential = Ce message ressemble à une commande avec un mot de passe ou un code : il n’a pas été envoyé.
muted = Vous ignorez maintenant { $name }.
    .advice = /unmute { $name } rétablit ses messages.
not-muted = Vous n’ignorez pas { $name }.
unmuted = Vous n’ignorez plus { $name }.
too-many-mutes = Vous pouvez ignorer { $max } personnes au maximum.
    .advice = Retirez-en d’abord une avec /unmute.
no-such-player = Personne ici ne s’appelle { $name }.
    .advice = /who affiche qui est là.
you-are-silenced = Un admin a mis vos messages en sourdine { $span }. Vous pouvez toujours jouer.
your-address-is-silenced = Un admin a mis votre adresse en sourdine { $span }. Vous pouvez toujours jouer.
chat-off = Le tchat est désactivé sur ce serveur.
name-not-allowed = Ce nom n’est pas autorisé ici. Choisissez-en un autre.

## Accounts

signed-out = Vous avez quitté votre compte. Vous continuez sous le nom { $name }.
unregistered = Votre compte est supprimé. Vous continuez sous le nom { $name }.
signed-out-by-admin = { $reason ->
    [deleted] Un admin a supprimé votre compte. Vous continuez sous le nom { $name }.
   *[reset] Un admin a changé le mot de passe de votre compte. Vous continuez sous le nom { $name }.
}
unencrypted = Cette connexion n’est pas chiffrée : d’autres personnes sur le réseau peuvent lire votre mot de passe. Prenez-en un que vous n’utilisez nulle part ailleurs.
passwords-need-encryption = Utilisez { $command } pour vous connecter. Cette connexion n’est pas chiffrée et n’accepte donc aucun mot de passe.
passwords-need-encryption-or-page = Utilisez { $command } ou ouvrez { $url } pour vous connecter. Cette connexion n’est pas chiffrée et n’accepte donc aucun mot de passe.
key-offer = Votre clé SSH doit-elle vous connecter désormais ? Tapez oui ou non.
key-added = Cette clé vous connecte désormais. /keys affiche vos clés.
key-removed = Cette clé ne vous connecte plus.
key-row = { $number }  { $key }  { $added }{ $in_use ->
    [yes] {" "}(utilisée)
   *[no] {""}
}
keys-advice = /keys remove N en retire une.
no-keys = Aucune clé SSH ne vous connecte. Venez avec une clé et tapez /keys add.
no-key-here = Cette connexion n’a pas de clé SSH.
no-such-key = Vous n’avez aucune clé de ce numéro.
keys-usage = On ne peut pas faire cela avec les clés.
    .advice = Tapez /keys, /keys add ou /keys remove N.
name-just-taken = Le nom { $name } vient d’être pris.
wrong-key = Cette clé est incorrecte, ou n’est plus valable.
    .advice = Tapez /login NOM.
remember-needs-password = Pour que le serveur se souvienne de vous, connectez-vous d’abord avec votre mot de passe.
    .advice = Tapez /login NOM.
remembered = À protéger comme votre mot de passe : /recall { $key }
change-needs-password = Pour changer de mot de passe, connectez-vous d’abord avec l’ancien.
    .advice = Tapez /login NOM.
password-changed = Votre mot de passe a été changé.
wrong-password = Nom ou mot de passe incorrect.
account-banned = Ce compte est banni.
signed-in = Vous utilisez maintenant le compte { $name }.
password-too-short = Un mot de passe doit avoir au moins { $min } caractères.
passwords-differ = Les deux mots de passe sont différents.
password-on-same-line = En mode script, le mot de passe se tape sur la même ligne.
replay-needs-id = Il faut le numéro d’une manche.
    .advice = Tapez /replay et un numéro donné par /games.
no-such-round = Aucune manche n’a cet ID.
    .advice = /games en donne la liste.
guest-has-no-rounds = Les manches jouées sans compte ne sont pas conservées.
    .advice = Ajoutez un nom, ou tapez /register NOM.
no-such-account = Aucun compte ne s’appelle { $name }.

## The daily puzzle

daily-next = La prochaine énigme arrive dans { $time }.
daily-already-played = Vous avez déjà tenté l’énigme du jour ({ $game }). { daily-next }
    .advice = /today { $game } affiche les résultats.
daily-today = Énigme du { $day } ({ $game }). { daily-next }
daily-unplayed = Pour y jouer, tapez /daily { $game }.
streak = Votre série est de { $days } { $days ->
    [one] jour
   *[other] jours
}.
daily-unfinished = /daily { $game } reprend votre tentative.
daily-not-yet = Ce jour n’est pas encore arrivé. Nous sommes le { $today }.
daily-too-early = Il n’y avait pas d’énigme ce jour-là. Tous les jours depuis un an sont jouables.
bad-day = Écrivez un seul jour : année, mois et jour, comme { $today }.
unknown-timezone = Le tzdata de ce système n’a pas le fuseau { $name }. Donnez un nom comme
    Europe/Paris.

## Hosting and joining a party

no-such-party = Aucun tournoi ni quiz n’a le code { $code }. Vérifiez-le auprès de qui vous l’a donné.
    .advice = Tapez ensuite /join et le code.
host-outside-party = C’est réservé à l’hôte d’un tournoi.
    .advice = /host en crée un.
results-need-id = Il faut l’ID d’un tournoi.
    .advice = Tapez /results et l’ID reçu à la fin du tournoi.
in-no-party = Vous ne participez à aucun tournoi.
    .advice = /results affiche un tournoi terminé.
only-host = C’est réservé à l’hôte.
party-has-ended = Ce tournoi est terminé.

## Admin mode

only-admin = C’est réservé aux admins.
    .advice = Tapez d’abord /admin.
order-failed = L’opération a échoué sur le serveur. Son journal en donne la raison.
wrong-admin-password = Mot de passe incorrect.
    .advice = Pour réessayer, tapez /admin.
admin-opened = Mode admin. Chaque ligne ajoute un mot à hangman. /words les affiche, /remove MOT en retire un, /list NOM passe à une liste nommée, et endadmin ferme le mode admin.
admin-more = /help admin pour le reste : bannissements, sourdines, signalements, comptes.
admin-not-open = Le mode admin n’est pas ouvert.
admin-closed = Le mode admin est fermé ; { $added } { $added ->
    [one] mot ajouté
   *[other] mots ajoutés
}.
kicked-by-you = Vous avez déconnecté { $name }.
password-reset = Le compte { $name } est déconnecté. Son mot de passe est maintenant { $password }
account-deleted = Le compte { $name } est supprimé.
own-account = C’est votre propre compte.
    .advice = Tapez { $command }.
no-account-for-order = Le compte { $name } n’existe pas.
announcement = Annonce : { $text }
report-notice = Signalement { $id } : { $from } signale { $name } : { $text }
reported = Les admins verront votre signalement. /mute { $name } masque ses messages.
reports-waiting = { $total } { $total ->
    [one] signalement
   *[other] signalements
} en attente. /dismiss ID en supprime un.
reports-waiting-more = { $total } { $total ->
    [one] signalement
   *[other] signalements
} en attente. /reports { $page } affiche les plus anciens. /dismiss ID en supprime un.
report-row = { $id }  il y a { $age }, { $from } signale { $name } : { $text }
report-row-at = { $id }  il y a { $age }, { $from } signale { $name } ({ $address }) : { $text }
report-quote = {"     "}{ $name } a dit : { $said }
report-needs-text = Pour signaler quelqu’un, donnez son nom et dites ce qui s’est passé.
    .advice = Tapez /report NOM TEXTE.
no-such-report = Le signalement { $id } n’existe pas.
    .advice = /reports en donne la liste.
report-dismissed = Le signalement { $id } est supprimé.
span-for = pour { $time }
span-until-lifted = jusqu’à nouvel ordre
banned = L’accès à ce serveur vous est interdit { $span }.
banned-with-reason = { banned } Motif : { $reason }
sanction-imposed = { $penalty ->
    [ban] Vous avez banni { $target } { $span }.
   *[silence] { $target } est en sourdine { $span }.
}
sanction-lifted = { $penalty ->
    [ban] Le bannissement visant { $target } est levé.
   *[silence] { $target } n’est plus en sourdine.
}
no-such-sanction = { $penalty ->
    [ban] Aucun bannissement ne vise { $target }.
   *[silence] { $target } n’est pas en sourdine.
}
    .advice = { $penalty ->
        [ban] /bans affiche les bannissements.
       *[silence] /silences affiche les sourdines.
    }
sanction-covers-address = Personne d’autre n’utilisait { $address } : la sanction couvre donc cette adresse.
sanction-covers-guest = D’autres utilisent aussi { $address } : la sanction ne vise donc que cette personne.
    .advice = /{ $command } { $address } couvrirait toute l’adresse.
sanction-row = { $target } ({ $covers ->
    [account] compte
    [guest] sans compte
    [address] adresse
   *[other] { $covers }
}) { $span }  { $reason }
bans-in-force = { $total } { $total ->
    [one] bannissement
   *[other] bannissements
} en vigueur.
silences-in-force = { $total } { $total ->
    [one] sourdine
   *[other] sourdines
} en vigueur.
sanctions-more = { $in_force }
    .advice = /{ $command } { $page } affiche la suite.
too-many-sanctions = Il y a déjà { $max } bannissements et sourdines : c’est le maximum.
ban-own-address = Vous banniriez votre propre adresse.
    .advice = Utilisez plutôt /kick ou /silence sur cette personne.
ban-self = Vous vous banniriez vous-même.
bad-sanction-option = Cette option n’existe pas.
    .advice = La seule option est minutes=N.
reason-too-long = Un motif ne peut pas dépasser { $max } caractères.
bad-sanction-target = Indiquez un nom, une adresse ou un réseau, comme 192.0.2.0/24.

## Word lists

list-row = { $name }  { $size } { $size ->
    [one] mot
   *[other] mots
}
bad-import-option = Ce n’est ni une colonne ni un encodage.
    .advice = Les options sont column=N|all|none, clue_column=N, header=yes|no, preview=yes et encoding=NOM, avec un nom comme windows-1252.
import-without-words = Aucun mot n’a été trouvé.
import-without-words-last = Aucun mot n’a été trouvé. La dernière ligne est { $line }
import-left-out = Ligne écartée, { $line }
list-size = La liste { $name } compte { $size } { $size ->
    [one] mot
   *[other] mots
}.
hangman-list-size = La liste de l’admin pour hangman compte { $size } { $size ->
    [one] mot
   *[other] mots
}.
lists-advice = Pour jouer avec une liste : /play hangman vs=computer list={ $name }
no-lists = Il n’y a pas encore de liste de mots.
    .advice = /list my:NOM en commence une à vous.
named-list-chosen = Chaque ligne y ajoute maintenant un mot, et /words et /remove s’y appliquent. Pour jouer avec, ajoutez list={ $name } à /play. /list seul revient aux mots du jeu hangman.
hangman-list-chosen = Chaque ligne y ajoute maintenant un mot.
word-on-ladder = Ce mot est déjà sur l’échelle.
word-added = Mot ajouté : { $word }.
words-in-all = { $total } { $total ->
    [one] mot ajouté
   *[other] mots ajoutés
} en tout.
no-such-word = Ce mot ne fait pas partie des mots ajoutés.
    .advice = /words en donne la liste.
word-removed = Mot retiré : { $word }.
list-dropped = La liste { $name } ({ $size } { $size ->
    [one] mot
   *[other] mots
}) est supprimée.
upload-not-base64 = Ce n’est pas du Base64.
    .advice = Pour taper des mots, utilisez /import.
uploaded = { $bytes } { $bytes ->
    [one] octet
   *[other] octets
} jusqu’ici.
import-needs-words = Il n’y a aucun mot à ajouter.
    .advice = Tapez /import et des mots séparés par des virgules.
imported = { $added } { $added ->
    [one] mot ajouté
   *[other] mots ajoutés
}.
imported-some = { $added } { $added ->
    [one] mot ajouté
   *[other] mots ajoutés
}, { $skipped } { $skipped ->
    [one] ligne écartée
   *[other] lignes écartées
}.
import-preview = { $added ->
    [0] Il n’y a là rien de nouveau pour la liste.
    [one] Cela ajouterait { $added } mot : { $words }
   *[other] Cela ajouterait { $added } mots, à commencer par : { $words }
}
bad-list-name = Ce nom ne convient pas : un nom de liste a de 1 à 32 caractères parmi a-z, 0-9, _ et -. Une espace compte comme un trait d’union.
list-duplicate = Ce mot est déjà dans la liste.
list-missing = Aucune liste ne s’appelle { $name }.
list-not-found = { $cause }
    .advice = /lists affiche leurs noms.
list-full = Cela dépasserait la limite d’une liste : { $words } mots et { $mib } Mio.
too-many-lists = Cela dépasserait la limite de { $max } listes ; supprimez-en d’abord une.
lists-no-memory = Les listes en jeu occupent toute la mémoire prévue ; réessayez plus tard.
only-own-lists = Seuls les admins peuvent modifier les listes du serveur.
    .advice = /list my:NOM commence une liste à vous.
own-list-chosen = Tapez /import pour y coller des mots, ou /add MOT = DÉFINITION pour un seul. Pour
    l’utiliser, ajoutez list={ $name } à /quiz, /host ou /play.
own-list-full = Cela dépasserait la limite de { $words } mots par liste et de { $kib } Kio pour toutes
    vos listes.
own-upload-too-large = Un fichier pour une liste à vous fait au plus { $kib } Kio.
own-list-needs-friend = Une liste à vous sert avec un ami, en tournoi ou contre l’ordinateur.
    .advice = Ajoutez room=NOM ou vs=computer.
clue-too-long = Une définition a au plus { $max } caractères.
clue-label = Définition :
ask-words = Collez ou tapez vos mots, un par ligne. Une définition peut suivre un signe égal, ainsi :
    loutre = nage en rivière. Appuyez ensuite deux fois sur Entrée.
enter-ends-words = Appuyez encore sur Entrée si c’est tout.
dictionary-page = Page { $number } sur { $pages }. Secrets en tout : { $total }.

alphabet-name = { $script ->
    [Latin] latin
    [Cyrillic] cyrillique
    [Greek] grec
    [Arabic] arabe
    [Hebrew] hébreu
    [Armenian] arménien
    [Georgian] géorgien
    [Devanagari] devanagari
    [Thai] thaï
    [Bengali] bengali
    [Gujarati] gujarati
    [Gurmukhi] gurmukhi
    [Tamil] tamoul
    [Telugu] télougou
    [Kannada] kannada
    [Malayalam] malayalam
    [Sinhala] cingalais
    [Tibetan] tibétain
    [Myanmar] birman
    [Khmer] khmer
    [Lao] lao
    [Ethiopic] éthiopien
    [Mongolian] mongol
    [Syriac] syriaque
    [Tifinagh] tifinagh
    [Hangul] coréen
   *[other] { $script }
}
alphabet-east-asian = est-asiatique

## Why no word is taken from a file

file-unreadable = Impossible de lire la liste : { $detail }.
file-wrong-encoding = La liste n’est pas un texte en { $encoding } (la ligne { $line } contient des octets d’un autre encodage ou format).
file-bad-json = La liste commence comme du JSON, mais n’en est pas : { $detail }.
file-bad-workbook = La liste est un fichier zip, mais pas un classeur .xlsx lisible ({ $detail }).
file-no-sheet = La liste est un fichier zip, mais pas un classeur .xlsx lisible (il n’a aucune feuille).
file-too-large-unpacked = Une fois décompressé, le classeur dépasse la limite de { $mib } Mio.
file-too-large = La liste dépasse la limite de { $mib } Mio.
file-too-long = La liste dépasse la limite de { $max } mots.
file-several-columns = La liste a { $count } { $count ->
    [one] colonne
   *[other] colonnes
} : { $names }.
file-no-such-column = La liste n’a pas de colonne { $column }. Elle a { $count } { $count ->
    [one] colonne
   *[other] colonnes
} : { $names }.
import-choose-column = { $cause }
    .advice = Choisissez-en une avec /import column=N. Ajoutez clue_column=N pour garder les définitions
        d’une autre.
import-name-encoding = { $cause }
    .advice = Indiquez son encodage, par exemple /import encoding=windows-1252.

## Why a line of a file is left out

left-out = « { $line } » : { $reason }
left-out-header = Cela ressemble à un en-tête.
left-out-title = Cela ressemble à un titre.
left-out-total = Cela ressemble à une ligne de totaux.
left-out-other-shape = Cette ligne n’a pas la même forme que la plupart des autres. Une définition suit
    un signe égal, comme dans : loutre = elle nage
left-out-empty-cell = Cette ligne n’a rien dans la colonne des mots.
left-out-other-sheet = C’est une autre feuille, et seule la première est lue.

## The options of a game

all-of = { $count ->
    [1] { $last }
   *[other] { $others } et { $last }
}
one-of = { $others } ou { $last }
known-games = les jeux sont { $games }
unknown-game = Ce jeu n’existe pas : { known-games }.
option-of-other-game = L’option { $option } ne vaut que pour { $games }.
bad-number = { $what ->
    [report] L’ID du signalement doit être un nombre de { $min } à { $max }.
   *[other] Pour « { $what } », il faut un nombre de { $min } à { $max }.
}
several-games = N’indiquez qu’un seul jeu.
ladder-is-hangman = L’échelle se joue à hangman.
ladder-role = Sur l’échelle, c’est l’ordinateur qui choisit les mots.
ladder-length = Les mots de l’échelle ont chacun leur longueur.
room-with-computer = Un salon sert à jouer à deux, pas contre l’ordinateur.
rated-with-computer = Les parties contre l’ordinateur ne sont pas classées.
rated-with-list = Un duel classé se joue avec le dictionnaire, pas avec une liste.
seconds-with-computer = Les parties contre l’ordinateur n’ont pas de chrono.
seconds-in-duel = Un duel classé se joue avec le chrono du serveur.
    .advice = Retirez seconds= de la commande.
seconds-needs-friend = Le chrono ne se règle qu’entre amis.
    .advice = Ajoutez room=NOM, ou utilisez /challenge.
again-keeps-table = La prochaine manche se joue à cette table, contre la même personne.
    .advice = Pour changer de salon ou d’adversaire, utilisez /play.
list-without-words = Une liste est faite pour un jeu de mots, sauf si elle est à vous.
unknown-option-near = « { $word } » n’est ni un jeu ni une option. Vouliez-vous dire { $meant } ?
unknown-option = « { $word } » n’est ni un jeu ni une option.
    .advice = /help play en donne la liste.
name-not-allowed-in-party = Ce nom n’est pas autorisé dans ce tournoi. Choisissez-en un autre.
    .advice = Utilisez /name pour cela.
bad-chat-option = Ce réglage du tchat n’existe pas.
    .advice = Indiquez chat=on, chat=filtered ou chat=off.
bad-party-option = Un tournoi n’est pas classé, et se joue sans ordinateur ni échelle.
    .advice = Voir /help host.
no-such-results = Aucun tournoi n’a cet ID, et aucun quiz n’a cette clé. Chacun a 32 caractères.
name-length = Un nom a de 1 à { $max } lettres et chiffres.
name-bad-character = Un nom ne peut pas contenir « { $character } ». Il est fait de lettres et de chiffres, entre lesquels on peut mettre des espaces, des traits d’union, des points et des apostrophes.
name-mixes-scripts = Un nom s’écrit dans un seul alphabet, et celui-ci en mélange plusieurs.
name-is-address = Cela ressemble à une adresse réseau et ne peut pas servir de nom.
name-looks-taken = Ce nom ressemble trop au nom { $name }, qui est déjà pris.
party-name-taken = Quelqu’un s’appelle déjà { $name } dans ce tournoi. Pourquoi pas { $offer } ?
    .advice = Tapez { $command }
party-name-set = Dans ce tournoi, vous vous appelez { $name }.
bad-room = Le nom d’un salon a de 1 à 64 caractères.
bad-mode = Les modes sont text, color, plain et script.

## Secrets and guesses that are refused

too-short = { $game ->
    [hangman] C’est trop court : il faut au moins { phrase-length }.
   *[other] C’est trop court : il faut au moins { length }.
}
too-short-exactly = { $game ->
    [hangman] C’est trop court : il faut exactement { phrase-length }.
   *[other] C’est trop court : il faut exactement { length }.
}
too-long = { $game ->
    [hangman] C’est trop long : il faut au plus { phrase-length }.
   *[other] C’est trop long : il faut au plus { length }.
}
too-long-exactly = { $game ->
    [hangman] C’est trop long : il faut exactement { phrase-length }.
   *[other] C’est trop long : il faut exactement { length }.
}
bad-letters = { $game ->
    [bulls] N’utilisez que les chiffres de 0 à 9.
    [hangman] N’utilisez que des lettres. Les espaces, traits d’union, apostrophes et signes . , ! ? : & sont permis entre elles, mais ne se devinent pas.
    [mastermind] N’utilisez que les lettres ROYGBV (R rouge, O orange, Y jaune, G vert, B bleu, V violet).
   *[other] N’utilisez que des lettres, sans espaces, chiffres ni signes.
}
part-of-letter = Une voyelle ou un signe lié à une lettre ne peut pas s’employer seul. Au pendu, la première lettre d’une syllabe la révèle en entier.
oversized-letter = Une lettre et ses signes ne peuvent pas dépasser { $max } points de code.
mixed-alphabets = La lettre { $letter } vient de l’alphabet { $alphabet }, et un mot s’écrit dans un seul alphabet.
other-alphabet = Vous avez écrit en alphabet { $typed }, et le secret est en alphabet { $wanted }.
one-letter = Proposez une seule lettre, ou le secret entier, dont la longueur est de { $length }, espaces et signes compris.
ligature = { $typed } compte pour les lettres { $parts }. Proposez-les une par une.
tried-already = Vous l’avez déjà essayé.
repeated-digit = N’utilisez chaque chiffre qu’une fois.
not-a-word = Ce mot n’est pas dans le dictionnaire. Essayez-en un autre.
must-keep-letter = Mode difficile : la lettre { $place } doit être { $letter }.
must-hold-letter = { $times ->
    [1] Mode difficile : l’essai doit contenir { $letter }.
   *[other] Mode difficile : l’essai doit contenir { $times } fois { $letter }.
}
round-has-ended = La manche est terminée.

## Each game has the messages GAME-about (its line in the menu), GAME-rules, GAME-tip (at the start of a
## round), GAME-ask-secret, GAME-ask-secret-between, GAME-move (what is to be typed, in your-turn) and
## GAME-columns (the headings of its feedback).

guesses = { $count } { $count ->
    [one] essai
   *[other] essais
}
misses = { $count } { $count ->
    [one] erreur
   *[other] erreurs
}
verdict-right = { $counts }.
verdict-wrong = ce n’est pas ça, { $counts }.

## The game word

word-about = trouver un mot grâce au seul nombre de lettres en place
word-rules = Devinez un mot de longueur connue. Vous apprenez seulement combien de vos lettres sont à la bonne place : maison contre mouton en a 3.
word-tip = Vous saurez seulement combien de vos lettres sont à la bonne place.
word-ask-secret = Choisissez un mot de { $length } { $length ->
    [one] lettre
   *[other] lettres
}, ou tapez /random.
word-ask-secret-between = Choisissez un mot de { $min } à { $max } { $max ->
    [one] lettre
   *[other] lettres
}, ou tapez /random.
word-move = un mot de { $length } { $length ->
    [one] lettre
   *[other] lettres
}
word-counts = { $exact } { $exact ->
    [one] lettre
   *[other] lettres
} en place
word-columns = En place

## The game mastermind

mastermind-about = percer un code de couleurs
mastermind-rules = Percez un code fait des couleurs R rouge, O orange, Y jaune, G vert, B bleu et V violet, qui peuvent se répéter. Vous apprenez combien de pions sont en place, et combien d’autres sont ailleurs dans le code.
mastermind-tip = Tapez les lettres R O Y G B V (Y pour jaune, G pour vert) ou les noms des couleurs. Une couleur peut se répéter.
mastermind-colours = R rouge, O orange, Y jaune, G vert, B bleu, V violet
mastermind-ask-secret = Choisissez un code de { $length } { $length ->
    [one] pion
   *[other] pions
} parmi { mastermind-colours }, ou tapez /random.
mastermind-ask-secret-between = Choisissez un code de { $min } à { $max } pions parmi { mastermind-colours }, ou tapez /random.
mastermind-move = { $length } { $length ->
    [one] pion
   *[other] pions
} parmi { mastermind-colours }
mastermind-counts = { $exact } en place, { $misplaced } ailleurs
mastermind-columns = En place | Ailleurs

## The game hangman

hangman-about = le pendu : trouver un mot lettre par lettre
hangman-rules = Trouvez un mot lettre par lettre, ou tentez-le en entier. Chaque erreur fait avancer le dessin, et la 11e renverse la table.
hangman-tip = Chaque erreur dessine un morceau d’un bonhomme qui renverse une table. Trouvez le secret avant la fin du dessin.
hangman-ask-secret = Choisissez un mot ou une expression de { $length } { $length ->
    [one] caractère
   *[other] caractères
}, ou tapez /random.
hangman-ask-secret-between = Choisissez un mot ou une expression de { $min } à { $max } { $max ->
    [one] caractère
   *[other] caractères
}, ou tapez /random.
hangman-move = une lettre, ou le mot entier
hangman-hit = bien vu !
hangman-miss = raté.
hangman-columns = Résultat | Mot
hangman-cell-hit = juste
hangman-cell-miss = erreur
hangman-found = Trouvé :  { $letters }
hangman-missed = Erreurs : { $letters }
hangman-figure = Dessin :  { $figure }    (morceau { $drawn } sur { $pieces } ; encore { $left } { $left ->
    [one] erreur
   *[other] erreurs
})
hangman-whole-figure = À { $whole }, la table se renverse et la manche est perdue.

## The game tiles

tiles-about = trouver un mot en six essais, chaque lettre étant marquée
tiles-rules = Trouvez un mot en six essais, avec de vrais mots. Chaque lettre est marquée : [a] est en place, (a) est ailleurs dans le mot, et une lettre sans marque n’y est pas.
tiles-tip = Chaque lettre sera marquée : [a] est en place, (a) est ailleurs dans le mot, et une lettre sans marque n’y est pas.
tiles-ask-secret = { word-ask-secret }
tiles-ask-secret-between = { word-ask-secret-between }
tiles-move = { word-move }
tiles-counts = { $exact } en place, { $misplaced } ailleurs
tiles-columns = Marques
tiles-in-place = En place : { $letters }
tiles-elsewhere = Ailleurs : { $letters }
tiles-absent = Absentes : { $letters }
tiles-untried = À tenter : { $letters }

## The game bulls

bulls-about = trouver un nombre grâce aux taureaux et aux vaches
bulls-rules = Trouvez un nombre aux chiffres tous différents. Un taureau est un chiffre à la bonne place, une vache un chiffre qui est ailleurs : 1234 contre 4271 donne 1 taureau et 2 vaches.
bulls-tip = Ses chiffres sont tous différents, et il peut commencer par 0. Un taureau est un chiffre à la bonne place, une vache un chiffre qui est ailleurs dans le nombre.
bulls-ask-secret = Choisissez un nombre de { $length } { $length ->
    [one] chiffre
   *[other] chiffres différents
}, ou tapez /random.
bulls-ask-secret-between = Choisissez un nombre de { $min } à { $max } { $max ->
    [one] chiffre
   *[other] chiffres différents
}, ou tapez /random.
bulls-move = un nombre de { $length } { $length ->
    [one] chiffre
   *[other] chiffres différents
}
bulls-counts = { $bulls } { $bulls ->
    [one] taureau
   *[other] taureaux
}, { $cows } { $cows ->
    [one] vache
   *[other] vaches
}
bulls-columns = Taureaux | Vaches

## The greeting and the menu

greeting = Bienvenue sur tableturn, { $name } ! L’un cache un secret, l’autre devine.
menu-games = Quel jeu ?
menu-opponents = Avec qui voulez-vous jouer à { $game } ?
menu-person = la prochaine personne qui arrive
menu-friend = un ami ou une amie : vous recevez un code à lui donner
menu-computer = l’ordinateur, qui choisit le secret
menu-computer-guesses = l’ordinateur, qui devine votre secret
menu-choose-opponent = { menu-choose } Entrée seule vaut 1 ; /menu pour revenir.
menu-ladder = l’échelle
menu-ladder-about = le pendu, des mots faciles aux plus difficiles
menu-daily = énigme
menu-daily-about = le tiles du jour, le même pour tous ; tenez votre série
menu-company = entre amis
menu-company-about = votre nom, amis, tables à regarder, tchat, comptes et cotes
menu-later = par lien
menu-later-about = envoyer une devinette ou des devoirs, à jouer plus tard
menu-quizzes = Que voulez-vous envoyer ?
menu-puzzle = envoyer une devinette : un secret à vous, pour un ami
menu-homework = donner des devoirs : votre liste de mots, pour une classe
menu-own-quizzes = voir ce que vous avez envoyé
no-such-choice = Les choix vont de 1 à { $most }.
    .advice = /menu revient aux jeux.
menu-choose = Tapez un numéro, puis Entrée.
menu-choose-first = { menu-choose } Entrée seule attend une partie de word.
menu-parties = En classe ou en groupe : /host crée un tournoi, /join CODE en rejoint un.
menu-help = /help explique les jeux, /mode color met de la couleur, /quit quitte.
menu-languages = Pour changer de langue, tapez son nom : { $names }
next-step = /menu montre ce que vous pouvez faire.

## Help

help-idea = Une personne choisit un secret, et l’autre le devine.
help-essentials = En jeu, ce que vous tapez est votre coup ; les commandes commencent par « / » :
help-more = Suite : /help play, /help company, /help party, /help homework, /help accounts, /help
    commands
help-game = Tapez /play { $game }, ou /play { $game } vs=computer.
help-playing = Suite : /help play, /help company, /help accounts
help-company = Pour vous retrouver entre amis, tapez tous les deux le même salon, par exemple /play hangman room=cuisine. Pour les comptes et les cotes, voir /help accounts.
help-party = Dans un tournoi, tout le monde cherche le même secret, à son rythme. L’hôte tape par exemple /host hangman rounds=5 et annonce le code. Les autres tapent /join et ce code. L’hôte tape ensuite /start, ou /secret pour choisir le secret. /help host affiche les options.
help-quizzes = Un quiz est une série de secrets que chacun joue seul, quand il veut, avec son code. Pour
    des devoirs, tapez /list my:semaine12, puis /import et collez les mots, puis /quiz hangman
    list=my:semaine12. Pour une devinette, tapez /quiz hangman secret=loutre. /help quiz donne les
    options.
help-accounts = Si vous omettez le mot de passe, il vous est demandé en saisie masquée. Avec un compte, /play word rated lance un duel. Tout le reste est possible sans compte.
help-admin = La personne qui gère le serveur a le mot de passe.
help-options = JEU peut être { $games } ; par défaut, { $default }. Les options :
help-party-rules = Les règles de /help play s’appliquent aussi, comme length=N.
usage = Cette commande ne se tape pas ainsi.
    .advice = Tapez { $synopsis } pour { $summary }.
usage-word = { $word ->
    [CLUE] DÉFINITION
    [CODE] CODE
    [DAY] JOUR
    [GAME] JEU
    [KEY] CLÉ
    [MODE] MODE
    [NAME] NOM
    [OPTION] OPTION
    [PAGE] PAGE
    [PASSWORD] MOT-DE-PASSE
    [REASON] MOTIF
    [TABLE] TABLE
    [TARGET] CIBLE
    [TEXT] TEXTE
    [TOPIC] SUJET
    [WORD] MOT
   *[other] { $word }
}

## What each command is for

command-play = jouer contre quelqu’un ou l’ordinateur
command-daily = jouer l’énigme du jour, ou une passée
command-today = voir les résultats de l’énigme du jour
command-secret = choisir, remplacer ou revoir le secret
command-random = laisser le serveur tirer votre secret
command-length = fixer la longueur du code de l’ordinateur
command-guess = faire un essai (ou tapez-le directement)
command-hint = obtenir un indice : un bon essai à faire
command-history = voir les essais de cette manche
command-review = analyser les essais après une manche
command-again = proposer une revanche ou un autre jeu
command-leave = ne plus attendre ni regarder, ou abandonner
command-lists = voir les listes de mots pour list=NOM
command-dictionary = voir les secrets possibles, avec options
command-menu = afficher le menu
command-mode = choisir text, color, plain (brut) ou script
command-screen = passer en plein écran, avec telnet
command-lang = choisir votre langue, ou voir les langues
command-help = obtenir l’aide d’un jeu ou d’une commande
command-status = compter les connexions et les tables
command-ping = vérifier que le serveur répond
command-keep = garder votre place malgré toute coupure
command-quit = dire au revoir
command-name = choisir le nom que voient les autres
command-motd = afficher le message du jour
command-who = voir qui est là
command-challenge = défier quelqu’un
command-accept = accepter un défi
command-decline = refuser un défi
command-tables = voir les manches en cours, ou un salon
command-watch = regarder une manche
command-say = parler aux autres à votre table
command-mute = ignorer quelqu’un
command-unmute = ne plus ignorer quelqu’un
command-mutes = voir qui vous ignorez
command-report = signaler quelqu’un aux admins
command-resume = reprendre votre place, ou voir son code
command-host = créer un tournoi : un secret pour tous
command-join = rejoindre un tournoi ou un quiz
command-players = voir qui participe, et où chacun en est
command-standings = voir qui est en tête
command-start = lancer une manche, secret au hasard (hôte)
command-skip = terminer la manche, ou passer dans un quiz
command-lock = ne plus laisser entrer personne (hôte)
command-unlock = rouvrir à tous, ou à une personne (hôte)
command-kick = exclure quelqu’un (hôte ou admin)
command-end = clore le tournoi, résultats gardés (hôte)
command-results = voir le classement d’un tournoi ou d’un quiz
command-quiz = créer un quiz ou une devinette
command-invite = obtenir un code pour une personne
command-close = fermer un quiz
command-quizzes = voir vos quiz
command-list = passer à une liste ; my:NOM est à vous
command-add = y ajouter un mot
command-import = ajouter plusieurs mots, collés ou envoyés
command-upload = envoyer un bout de fichier, ou recommencer
command-words = voir les mots ajoutés
command-remove = retirer un mot
command-drop = supprimer une liste nommée
command-register = garder un nom, vos parties et une cote
command-login = vous connecter à votre compte
command-logout = continuer sans compte
command-password = choisir un nouveau mot de passe
command-unregister = supprimer votre compte définitivement
command-remember = obtenir une clé de connexion pour 90 jours
command-recall = vous connecter avec cette clé
command-keys = voir, ajouter ou retirer vos clés SSH
command-top = voir les meilleures cotes
command-stats = voir le bilan de quelqu’un
command-games = voir les manches terminées de quelqu’un
command-replay = revoir une manche terminée
command-admin = ouvrir le mode admin (un mot par ligne)
command-ban = bannir un nom ou réseau (durée : minutes=N)
command-unban = lever un bannissement
command-bans = voir les bannissements
command-silence = mettre en sourdine un nom ou réseau (idem)
command-unsilence = lever une sourdine
command-silences = voir qui est en sourdine
command-announce = faire une annonce à tout le monde
command-reset = réinitialiser le mot de passe d’un compte
command-delete = supprimer un compte définitivement
command-reports = lire les signalements
command-dismiss = supprimer un signalement
command-endadmin = fermer le mode admin

## What each option is for

option-role = choisir votre rôle ; role=guesser pour deviner
option-room = retrouver quelqu’un qui indique le même salon
option-vs = jouer contre l’ordinateur, tout de suite
option-lang = la langue des mots, par exemple fr
option-rated = duel classé en deux manches ; il faut un compte chacun
option-ladder = pendu de plus en plus dur ; départ à rung=N ou rung=next
option-list = jouer avec les mots d’une liste ; voir /lists
option-length = le secret doit avoir cette longueur
option-guesses = la manche est perdue après ce nombre d’essais
option-seconds = le temps par coup entre amis ; 0 pour jouer sans chrono
option-lenient = le pendu est perdu à la 13e erreur, pas à la 11e
option-accents = une lettre accentuée compte comme une autre lettre
option-hard = à tiles, chaque essai doit garder les lettres trouvées
option-any = à tiles, les mots hors dictionnaire sont permis
party-option-rounds = le nombre de manches enchaînées après un seul /start
party-option-pause = les secondes entre ces manches ; 5 par défaut
party-option-seconds = le temps par manche ; 0 pour jouer sans chrono
party-option-list = tirer les secrets dans cette liste de mots
party-option-hints = autoriser les indices
party-option-chat = ne filtrer ni noms ni tchat ; chat=off coupe le tchat
party-option-role = jouer aussi, avec des secrets tirés par le serveur
party-option-room = choisir le code vous-même
option-clues = montrer la définition dès le début, pas seulement à la fin
quiz-option-rounds = ce nombre de secrets, ou rounds=all ; par défaut toute votre liste, sinon 10
quiz-option-seed = le même texte redonne les mêmes secrets
quiz-option-days = il ferme après ce nombre de jours ; par défaut 30
quiz-option-roster = seuls jouent ceux que vous invitez avec /invite
quiz-option-reveal = une manche non résolue ne montre pas son secret
quiz-option-secret = une devinette avec ce seul secret ; en dernier, suivi au besoin de = DÉFINITION

## How everyone did in the daily puzzle

tally-empty = Aucune personne ayant un compte ne l’a encore terminée.
tally = Résolue par { $solvers } sur { $players } { $players ->
    [one] joueur
   *[other] joueurs
} avec un compte :
tally-or-more = { $cost } ou plus
tally-bar = { $label }  { $bar } { $count }
not-solved = non trouvé

## Why a duel changes no rating

unrated-reason = { $reason ->
    [no-guess] Le duel s’est terminé avant le premier essai.
    [daily-limit] Deux mêmes personnes ont droit à { $max } duels classés en 24 heures.
    [storage] Le duel n’a pas pu être enregistré.
    [allowance] Votre adresse a atteint sa limite de stockage pour le moment : le duel n’est pas enregistré.
   *[called-off] Le duel est annulé.
}

## Why a connection ends

bye = { $reason ->
    [shutdown] Le serveur s’arrête.
    [idle] Rien n’a été tapé depuis longtemps.
    [slow] Cette connexion ne reçoit plus ce que le serveur envoie.
    [flood] Trop de données ont été envoyées sans fin de ligne.
    [http] Ceci est un serveur de jeu, pas un serveur web. Utilisez nc ou telnet.
    [replaced] Vous avez ouvert une nouvelle connexion ailleurs.
    [kicked] Un admin a coupé votre connexion.
    [banned] L’accès à ce serveur vous est interdit.
    [full] Le serveur a trop de connexions. Réessayez plus tard.
   *[quit] Merci d’avoir joué.
}
bye-address-full = Il y a trop de connexions depuis votre adresse.
bye-account-reset = Un admin a changé le mot de passe de votre compte.
bye-account-deleted = Un admin a supprimé votre compte.
goodbye = Au revoir ! (Appuyez sur Entrée si le terminal ne vous rend pas la main.)
are-you-there = {""}[Oui, tableturn est là.]

## What reads as talk, and so is not taken for a secret at once. Each is a list, in lower case.

talk-openings = salut, slt, bonjour, bjr, bonsoir, bsr, coucou, cc, allô, allo, hé, hey, hello, yo, wesh
talk-remarks = gg, gl, glhf, bonne chance, bonne partie, bon jeu, bien joué, bien joue, bj, bravo, ok, okay, d'accord, daccord, dac, prêt, pret, prête, prete, c'est parti, c'est bon, vas-y, vas y, allez, merci, merci beaucoup, mci, de rien, désolé, désolée, desole, desolee, dsl, pardon, attends, attend, attendez, att, quoi, hein, ça va, ca va, une seconde, deux secondes, 2 sec, un instant, un moment, une minute, j'arrive, mdr, ptdr, lol, euh, hmm, au revoir, à plus, a plus, a+, à bientôt, a bientot, ciao, bye, o, oui, ouais, y, yes, n, non, nan, no
talk-pronouns = je, j'ai, jai, j'suis, jsuis, j'arrive, j'attends, j'en, j'y, me, moi, mon, ma, mes, tu, t'es, t'as, te, toi, ton, ta, tes, vous, votre, vos, nous, on, stp, svp
yes-words = o, oui, ouais, ok, d'accord, y, yes
no-words = n, non, nan, no
colour-words = rouge | orange | jaune | vert, verte | bleu, bleue | violet, violette, mauve

## Prompts whose answer is wiped from the screen

prompt-secret = Tapez votre secret
prompt-password = Mot de passe, ou rien pour annuler
prompt-new-password = Nouveau mot de passe, ou rien pour annuler
prompt-repeat-password = Tapez-le encore une fois
prompt-peek = Votre secret
prompt-wiped = { $question } (effacé après Entrée) :
prompt-kept = { $question } (il restera à l’écran) :
prompt-interrupted = (Si vous aviez commencé à taper, faites Ctrl-U et recommencez.)
password-line-wiped = (Cette ligne contenait un mot de passe.)
cancelled = Annulé.

## Lists. A message that ends in -columns has the headings of a table, with bars between them.

players = { $count } { $count ->
    [one] joueur
   *[other] joueurs
}
tables = { $count } { $count ->
    [one] table
   *[other] tables
}
rounds = { $count } { $count ->
    [one] manche
   *[other] manches
}
list-foot = { $total }.
list-foot-more = { $total } ; page { $number } sur { $pages }, suite : /{ $command } { $next }.
list-foot-last = { $total } ; la dernière page est la { $pages }.
who-columns = Nom | Activité | Compte
who-columns-admin = { who-columns } | Adresse
activity = { $state ->
    [waiting] attend
    [playing] joue
    [watching] regarde
   *[idle] libre
}
who-signed-in = oui
who-guest = non
who-advice = /challenge NOM lance un défi.
no-tables = Aucune manche n’est en cours. /menu en lance une.
tables-columns = Table | Jeu | Choisit | Devine
tables-advice = /watch TABLE permet d’en regarder une.
rated-game = { $game }, classé
no-games = { $page ->
    [1] { $name } n’a aucune manche terminée.
   *[other] { $name } n’a pas d’autre manche terminée.
}
games-columns = ID | Jeu | Choisit / devine | Issue (essais)
result = { $result ->
    [solved] trouvé
    [lost] perdu
    [timeout] hors délai
    [unfinished] inachevé
    [absent] absence
   *[abandoned] abandon
}
games-advice = /replay ID en affiche une.
games-advice-more = /replay ID en affiche une, et /games { $name } { $page } les plus anciennes.
replay-cut-short = { $shown ->
    [one] { $shown } seul essai a été conservé.
   *[other] Seuls les { $shown } premiers essais ont été conservés.
}
replay = { $setter } a choisi { $secret } pour { $guesser } à { $game }. Résultat : { result }, { $guesses } { $guesses ->
    [one] essai
   *[other] essais
}.
top-empty = Personne n’a encore de cote à { $game }. Essayez /play { $game } rated.
top-title = Les meilleures cotes à { $game } :
top-columns = # | Nom | Cote | Duels
top-provisional = Cote avec « ? » : peu de duels récents, donc classée plus bas en attendant.
top-others = Pour les autres jeux, tapez /top avec { $games }.
stats-title = Bilan pour { $name } :
stats-columns = Jeu | Joués | Trouvés | Essais moy. | Choisis | Duels | Cote
stats-streak = Énigme du jour ({ $game }) : série de { $streak } { $streak ->
    [one] jour
   *[other] jours
}, record à { $best_streak }.
stats-ladder = L’échelle : le plus haut échelon réussi est le { $rung }.

## Hints, the history and the review

countless = innombrables
about = environ { $count }
candidates = { $count ->
    [0] plus aucun mot connu
    [one] { $figure } possibilité
   *[other] { $figure } possibilités
}
hint = Essayez { $guess } ({ $left }).
hint-probe = Essayez { $guess }, un test pour faire le tri ({ $left }).
hint-in-some = Essayez { $guess } ({ $left } ; cette lettre est dans { $holding } d’entre elles).
hint-in-all = Essayez { $guess } ({ $left } ; cette lettre est dans toutes).
took-hint = { $name } a pris un indice.
history-guess = Essai
history-has-more = (/history en montre { $count } de plus.)
history-length = { $guesses ->
    [0] Aucun essai n’a été fait dans cette manche.
    [one] { $guesses } essai dans cette manche.
   *[other] { $guesses } essais dans cette manche.
}
working = Calcul en cours...
review-empty = Aucun essai n’a été fait : il n’y a rien à analyser.
review-title = Les secrets encore possibles avant et après chaque essai :
review-columns = # | Essai | Avant | Après | Choix de l’ordi
review-solved = trouvé
review-contradicts = contredit l’essai { $earlier }
review-same = même choix
review-probe = un test
review-best-probe = { $best } (test)
review-explain-probe = Un test ne peut pas être le secret, mais il est utile : il fait le tri.
review-explain-contradiction = Un essai en contredit un autre si la réponse à celui-ci l’avait déjà exclu.
review-explain-estimate = Quand il y en avait trop pour les compter, le nombre est une estimation.
review-explain-zero = 0 signifie que le secret n’est pas dans le dictionnaire de l’ordinateur.
review-cut-short = Voici le début : { $shown } sur { $guesses } { $guesses ->
    [one] essai
   *[other] essais
}.

## A round

length = { $game ->
    [mastermind] { $length } { $length ->
        [one] pion
       *[other] pions
    }
    [bulls] { $length } { $length ->
        [one] chiffre
       *[other] chiffres
    }
   *[other] { $length } { $length ->
        [one] lettre
       *[other] lettres
    }
}
phrase-length = { $length } { $length ->
    [one] caractère
   *[other] caractères
}
secret-has = { $game ->
    [mastermind] Le code a { $length }.
    [bulls] Le nombre a { $length }.
   *[other] Le secret a { $length }.
}
ladder-rung = Échelon { $rung } de l’échelle, avec { $wins } { $wins ->
    [one] victoire
   *[other] victoires
} jusqu’ici.
list-letters = Les lettres de la liste : { $letters }
own-letters = Ces lettres comptent à part entière : { $letters }
rule-rated = classé
rule-list = liste { $name }
rule-lenient = indulgent
rule-accents = avec accents
rule-hard = mode difficile
rule-any = lettres libres
your-turn-label = À vous :
your-turn = { $label } tapez { $what }.
your-turn-limited = { $label } tapez { $what } (encore { $left } { $left ->
    [one] essai
   *[other] essais
}).
own-guess = Essai { $number }, { $guess } : { $verdict }
others-guess = { $name } essaie { $guess } : { $verdict }
computers-guess = L’ordinateur ({ $left }) essaie { $guess } : { $verdict }
secret-set = Votre secret est choisi. Sa longueur est de { $length }.
secret-replaced = { $setter } a remplacé le secret.
secret-drawn = Votre secret est { $secret }. Sa longueur est de { $length }.
own-secret = Votre secret est { $secret }.

## A table of two. $who is you, computer or player, and $computer is the role that the computer has.

table-title = Table { $table } : { $details }.
detail-daily = l’énigme du { $day }
detail-duel-round = manche { $round } sur 2
game-with-clock = { $game } avec { $time } par coup
game-without-clock = { $game } sans chrono
detail-move-time = { $time } par coup
first-round = { $result ->
    [solved] À la manche 1, le secret { $secret } a été trouvé avec { $cost }. C’est le score à battre.
   *[lost] À la manche 1, le secret { $secret } n’a pas été trouvé : il suffit donc de trouver pour gagner.
}
you-set = { $computer ->
    [guesser] Vous choisissez le secret, et l’ordinateur le devine.
   *[none] Vous choisissez le secret, et { $guesser } le devine.
}
you-guess = { $computer ->
    [setter] Vous devinez le secret choisi par l’ordinateur.
   *[none] Vous devinez le secret choisi par { $setter }.
}
you-watch = { $computer ->
    [setter] Vous regardez { $guesser } deviner le secret de l’ordinateur.
    [guesser] Vous regardez l’ordinateur deviner le secret choisi par { $setter }.
   *[none] Vous regardez { $guesser } deviner le secret choisi par { $setter }.
}
ask-length = { $game ->
    [bulls] Combien de chiffres ? Tapez un nombre de { $min } à { $max }, ou Entrée pour { $default }.
   *[other] Combien de pions ? Tapez un nombre de { $min } à { $max }, ou Entrée pour { $default }.
}
ask-rated-secret = Choisissez un mot du dictionnaire de { $length } { $length ->
    [one] lettre
   *[other] lettres
}, ou tapez /random.
waiting-for-secret = { $setter } choisit le secret...
guesser-commands = /hint pour un indice, /history pour revoir les essais, /leave pour abandonner.
guesser-commands-duel = /history pour revoir les essais, /leave pour abandonner le duel.
guesser-commands-daily = Pas d’indices ici. Avec un compte, /leave garde votre tentative pour plus tard.
others-first-turn = { $guesser } cherche. Écrivez pour discuter ; /secret affiche votre secret, /leave abandonne. Avant le premier essai, /secret TEXTE remplace un secret mal tapé.
others-turn = { $guesser } cherche. Écrivez pour parler ; /secret : votre secret ; /leave : abandon.
computers-turn = L’ordinateur cherche... (Entrée pour aller à la fin.)
watchers-turn = { $who ->
    [computer] L’ordinateur cherche. Vos messages vont au public ; /leave pour arrêter.
   *[player] { $name } cherche. Vos messages vont au public ; /leave pour arrêter.
}
move-warning = Il vous reste { $time } pour jouer.
away = { $name } a perdu la connexion et a { $time } pour revenir.
opponent-away = { away } Vous pouvez attendre, ou partir sans pénalité avec /leave.
opponent-away-duel = { away } Passé ce délai, vous gagnez le duel. /leave l’annule, sans effet sur les cotes.
back = { $name } est de retour.
welcome-back = Bon retour parmi nous, { $name }.

## The end of a round at a table of two

moment = { $guesses ->
    [0] avant le premier essai
    [one] après { $guesses } essai
   *[other] après { $guesses } essais
}
ended-solved = { $who ->
    [you] Vous avez trouvé en { $guesses } { $guesses ->
        [one] essai
       *[other] essais
    } !
    [computer] L’ordinateur a trouvé en { $guesses } { $guesses ->
        [one] essai
       *[other] essais
    } !
   *[player] { $name } a trouvé en { $guesses } { $guesses ->
        [one] essai
       *[other] essais
    } !
}
ended-lost = { $who ->
    [you] Vous avez perdu { moment }.
    [computer] L’ordinateur a perdu { moment }.
   *[player] { $name } a perdu { moment }.
}
ended-gave-up = { $who ->
    [you] Vous avez abandonné { moment }.
    [computer] L’ordinateur a abandonné { moment }.
   *[player] { $name } a abandonné { moment }.
}
ended-quit = { $who ->
    [you] Vous avez quitté le jeu { moment }.
    [computer] L’ordinateur a quitté le jeu { moment }.
   *[player] { $name } a quitté le jeu { moment }.
}
ended-dropped = { $who ->
    [you] Vous avez perdu la connexion, et la manche s’arrête { moment }.
    [computer] L’ordinateur a perdu la connexion, et la manche s’arrête { moment }.
   *[player] { $name } a perdu la connexion, et la manche s’arrête { moment }.
}
ended-timed-out = { $who ->
    [you] Vous avez dépassé le temps { moment }.
    [computer] L’ordinateur a dépassé le temps { moment }.
   *[player] { $name } a dépassé le temps { moment }.
}
score-name = { $who ->
    [you] Vous
    [computer] L’ordinateur
   *[player] { $name }
}
did-better = { $who ->
    [you] Vous avez fait mieux sur les deux manches : { $best } contre { $other }.
    [computer] L’ordinateur a fait mieux sur les deux manches : { $best } contre { $other }.
   *[player] { $name } a fait mieux sur les deux manches : { $best } contre { $other }.
}
ended-kicked = Un admin a déconnecté { $name } { moment }.
ended-called-off = La manche est annulée { moment }.
ended-failure = Une panne du serveur a mis fin à la manche { moment }.
secret-was = Le secret était { $secret }.
ladder-wins = Vous avez { $wins } { $wins ->
    [one] victoire
   *[other] victoires
} sur l’échelle jusqu’ici.
score-columns = Score | Victoires | Essais
neither-solved = Personne n’a trouvé.
rounds-drawn = Égalité sur les deux manches : { $cost } de chaque côté.
daily-paused = Votre tentative est gardée jusqu’à la prochaine énigme (sans compte, sur cette connexion
    seulement). /daily { $game } la reprend, et /menu affiche les autres choix.
daily-share = À partager, sans dévoiler aucune lettre :
daily-guest = Pour figurer dans les résultats et tenir une série : /register NOM.
press-enter = { $next ->
    [word] Appuyez sur Entrée pour le mot suivant, ou tapez /review ou /menu.
    [ordinary] Appuyez sur Entrée pour une manche normale, ou tapez /review ou /menu.
    [round] Appuyez sur Entrée pour une autre manche, ou tapez /review ou /menu. Pour un autre jeu avec l’ordinateur, tapez { $games }.
    [rematch] Appuyez sur Entrée pour une revanche en inversant les rôles, ou tapez /review ou /menu. Pour un autre jeu ensemble, tapez { $games }.
   *[opponent] Appuyez sur Entrée pour changer d’adversaire, ou tapez /review ou /menu.
}
proposal = { $role ->
    [setter] { $name } propose { $game } ; ce serait à vous de choisir le secret. Appuyez sur Entrée pour accepter, ou tapez le nom d’un autre jeu.
    [guesser] { $name } propose { $game } ; ce serait à vous de deviner. Appuyez sur Entrée pour accepter, ou tapez le nom d’un autre jeu.
   *[none] { $name } propose { $game }. Appuyez sur Entrée pour accepter, ou tapez le nom d’un autre jeu.
}
proposal-made = Vous avez proposé { $game }. En attente de la réponse ; /leave pour renoncer.
rematch-asked = Revanche demandée. En attente de la réponse ; /leave pour renoncer.
rematch-wanted = { $name } veut une revanche. Appuyez sur Entrée pour accepter.
duel-won = Vous gagnez le duel !
duel-lost = { $name } gagne le duel.
duel-drawn = Le duel se termine à égalité.
new-rating = Votre cote est maintenant de { $rating } ({ $change }).
no-rating-change = Les cotes ne changent pas.
left-table = { $name } a quitté la table.
left-table-alone = { left-table } Appuyez sur Entrée pour changer d’adversaire, ou tapez /menu.
you-left-table = Vous avez quitté la table. { next-step }
table-closed = La table est fermée. { next-step }

## A party. $part is host, playing-host, guesser or watcher.

party-title = { $part ->
    [guesser] Vous participez au tournoi animé par { $host } : { $details }.
    [watcher] Vous regardez le tournoi animé par { $host } : { $details }.
   *[host] Vous animez un tournoi : { $details }.
}
detail-round-time = { $time } par manche
how-to-join = Chaque personne se connecte à ce serveur comme vous, puis tape :
hosts-way-back = Tapez /resume dès maintenant pour votre code de retour, et gardez-le pour vous.
host-commands = Entrée montre qui est là, et /help party ce que l’hôte peut faire d’autre.
party-next-move = { $part ->
    [host] Tapez /start pour un secret tiré au hasard, ou /secret pour choisir le vôtre.
    [playing-host] Tapez /start pour lancer une manche.
   *[guesser] L’hôte va lancer une manche...
}
you-are = Vous vous appelez { $name }.
choose-a-name = Pour que les autres vous reconnaissent, tapez votre nom ainsi : /name Léa
name-held-back = Les autres ne verront un nouveau nom qu’à la fin de cette manche.
waiting-for-round = En attente de la prochaine manche...
party-open = { $players } { $players ->
    [one] joueur
   *[other] joueurs
}. Pour participer : /join { $code }
party-locked = { $players } { $players ->
    [one] joueur
   *[other] joueurs
}. L’entrée est fermée ; le code est { $code }
roster-group = { $group ->
    [away] Absents :
    [finished] Fini :
    [guessing] En jeu :
   *[here] Ici :
}
roster-many = { $count } (/players en donne la liste)
member-away = hors ligne
member-solved = trouvé en { $guesses }
joined = { $name } a rejoint le tournoi ({ $players } en tout).
left-party = { $name } a quitté le tournoi (il en reste { $players }).
removed = L’hôte a exclu { $name } (il en reste { $players }).
you-are-removed = L’hôte vous exclut du tournoi. { next-step }
guesser-away = { $name } a perdu la connexion, et peut revenir.
host-away = L’hôte, { $name }, a perdu la connexion. Sans retour d’ici { $time }, le tournoi prendra fin.
host-away-rounds-go-on = L’hôte, { $name }, a perdu la connexion. Les manches continuent.
barred = Une personne de ce tournoi a été bannie : depuis son adresse, on ne peut plus entrer sans compte. /unlock NOM laisse entrer quelqu’un, et /unlock tout le monde.
locked = L’entrée est fermée : plus personne ne peut rejoindre le tournoi.
unlocked = Le tournoi est de nouveau ouvert.
round-title = Manche { $round }.
round-title-of = Manche { $round } sur { $rounds }.
round-ends-in = Elle se termine dans { $time }.
round-warning = La manche se termine dans { $time }.
following-commands = { $part ->
    [host] Entrée montre où chacun en est, et /skip termine la manche.
   *[watcher] Entrée montre où chacun en est.
}
party-commands = { $chat ->
    [off] /history pour vos essais, /players pour suivre les autres.
   *[on] /history pour vos essais, /say TEXTE pour parler.
}
party-commands-hints = /hint pour un indice, { party-commands }
waiting-for-others = Vous avez fini. En attente des autres...
unheard-until-over = Jusqu’à la fin de la manche, ceux qui cherchent ne voient pas vos messages.
party-round-over = { $cause ->
    [clock] Le temps de la manche { $round } est écoulé.
    [skipped] L’hôte a mis fin à la manche { $round }.
    [ended] La manche { $round } s’arrête avec le tournoi.
   *[finished] La manche { $round } est terminée.
}
party-round-solved = Le secret était { $secret }. Il a été trouvé par { $solved } { $solved ->
    [one] personne
   *[other] personnes
} sur { $players }.
host-between-rounds = /standings affiche tout le classement, et /end termine le tournoi.
next-round-in = La prochaine manche commence dans { $time }.
no-standings = Aucune manche n’est encore terminée. /players affiche qui participe.
standings-title = Après { $rounds } { $rounds ->
    [one] manche
   *[other] manches
} :
standings-columns = { $cost ->
    [misses] Rang | Nom | Trouvés | Erreurs | Secondes
   *[guesses] Rang | Nom | Trouvés | Essais | Secondes
}
own-row = { $name } (vous)
party-is-over = Le tournoi est terminé.
party-ending = Le tournoi est terminé, et ses résultats sont en cours d’enregistrement.
party-ended = { $cause ->
    [host] L’hôte a mis fin au tournoi.
    [rounds] C’était la dernière manche : le tournoi est terminé.
    [host-gone] L’hôte n’est plus là : le tournoi est terminé.
    [idle] Rien n’a été tapé depuis longtemps : le tournoi est terminé.
    [shutdown] Le serveur s’arrête : le tournoi est terminé.
   *[failure] Une panne du serveur a mis fin au tournoi.
}
results-again = Pour revoir les résultats, tapez :
after-party = /host crée un autre tournoi, et /menu affiche les autres choix.
results-unsaved = Le tournoi est terminé, mais le serveur ne peut pas enregistrer ses résultats pour le moment. Il continue d’essayer, sous l’ID { $id }. En attendant, /standings les affiche, et /leave permet de partir.
results-title = Tournoi animé par { $host } : { $rounds } { $rounds ->
    [one] manche
   *[other] manches
} à { $game }, terminé le { $ended } UTC.
results-export = Pour un tableur, sur la machine du serveur :
results-with-guesses = Pour vous seul, les résultats avec les essais de chacun sont à l’adresse de la
    page, suivie de :

## Quizzes

ask-puzzle = Tapez le secret. Une définition peut suivre un signe égal, ainsi : loutre = nage en rivière
bad-quiz-option = Un quiz se joue seul et sans chrono : il n’a ni salon, ni rôle, ni adversaire, ni
    durée.
puzzle-has-one-secret = Une devinette n’a que le secret que vous tapez : ni liste, ni nombre de manches.
quiz-too-long = Un quiz a au plus { $max } manches, et celui-ci en aurait { $count }.
quiz-made = C’est prêt : { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
} de { $game }, jusqu’au { $day }.
quiz-skipped = Mots de la liste que { $game } n’accepte pas, et qui sont écartés : { $skipped }.
quiz-pass-on = Transmettez ceci à ceux qui doivent jouer :
quiz-how-to-invite = Chacun a besoin de son propre code. Pour chacun, tapez :
quiz-keep-key = Gardez ceci pour vous. On y voit les résultats et les secrets :
quiz-invited = Ceci est pour { $name } uniquement :
quiz-now-closed = Le quiz { $code } est fermé. Ses résultats restent.
no-such-quiz-key = Aucun quiz n’a cette clé. Une clé a 32 caractères, et n’est pas le code des joueurs.
no-quizzes = Vous n’avez aucun quiz. Sans compte, ils ne sont listés que jusqu’à votre départ.
    .advice = /help homework explique comment en créer un.
quizzes-row = { $day }  { $code }  { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
} de { $game }, { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
}, { $open ->
    [yes] ouvert
   *[no] fermé
}
quizzes-count = { $total } quiz
quiz-results-title = Quiz { $code } : { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
} de { $game }, { $open ->
    [yes] encore ouvert
   *[no] fermé
}.
quiz-results-columns = { $cost ->
    [misses] Rang | Nom | Jouées | Trouvés | Erreurs | Code
   *[guesses] Rang | Nom | Jouées | Trouvés | Essais | Code
}
quiz-unplayed = Personne n’y a encore joué.
quiz-results-downloads = Pour un tableur, avec tous les essais :
quiz-title = De { $maker } : { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
} de { $game }.
ask-quiz-name = Quel est votre nom ? { $maker } le verra à côté de votre résultat.
quiz-name = Vous jouez sous le nom de { $name }.
quiz-way-back = Pour reprendre plus tard, tapez :
    .advice = /resume { $token }
quiz-paused = Tous les essais sont gardés. Pour reprendre tant qu’il est ouvert, tapez :
    .advice = /resume { $token }
guesser-commands-quiz = /history pour revoir, /skip pour passer une manche, /leave pour une pause.
guesser-commands-quiz-hints = /hint pour une aide, /skip pour passer une manche, /leave pour une pause.
guesser-commands-earlier = Pas d’indices ici. /history pour revoir, /leave pour abandonner.
quiz-next = Trouvés jusqu’ici : { $solved } sur { $done }. Entrée pour la suivante des { $rounds }
    manches.
quiz-ended = C’est fini. Vous en avez trouvé { $solved } sur { $rounds }, et { $maker } peut voir votre
    résultat.
quiz-finished = Ceci a déjà été joué, et il n’y a qu’une tentative : { $name } en a trouvé { $solved }
    sur { $rounds }.
quiz-closed = Ce quiz est fermé, on ne peut plus y jouer.
quiz-deleted = Ce quiz a été supprimé.
quiz-needs-invitation = Ce quiz est sur invitation. Demandez votre propre code à { $maker }.
quiz-not-joined = C’est le code d’un quiz, pas celui d’une tentative.
    .advice = Tapez /join { $code }
quiz-full = Ce quiz a atteint sa limite de { $max } joueurs.
quiz-name-taken = Il y a déjà { $name } dans ce quiz. Si c’est vous, reprenez avec le code reçu, que son
    auteur a aussi. Sinon, que diriez-vous de { $offer } ?
    .advice = Tapez { $command } { $offer }
quiz-moved-on = Cette tentative a continué ailleurs, donc cet essai n’a pas compté. Voici où elle en
    est.
quiz-keeps-game = Un quiz garde son jeu et ses règles.
    .advice = /again lance la manche suivante, et /leave le met en pause.
no-hints-in-quiz = Il n’y a pas d’indices dans ce quiz.
no-review-in-quiz = Ce quiz garde le secret d’une manche non résolue : il n’y a donc pas d’analyse.

## Waiting, challenges and chat

waiting = En attente d’adversaire pour jouer à { $game }... (/leave pour arrêter.)
waiting-for-friend = En attente de la personne invitée à jouer à { $game }... (/leave pour arrêter.)
send-friend = Envoyez-lui cette ligne, à taper une fois sur le serveur :
send-friend-link = Ou ce lien, pour un navigateur :
still-waiting = Personne pour l’instant. Patientez, ou jouez contre l’ordinateur en tapant :
stopped-waiting = Vous n’attendez plus. { next-step }
challenge = { $role ->
    [setter] { $name } vous défie à { $game } ; ce serait à vous de choisir le secret. Vous avez { $time } pour taper /accept { $name } ou /decline { $name }.
   *[guesser] { $name } vous défie à { $game } ; ce serait à vous de deviner. Vous avez { $time } pour taper /accept { $name } ou /decline { $name }.
}
challenge-waiting = { $name } n’a pas encore répondu à votre défi...
challenge-declined = { $name } a refusé votre défi. { next-step }
challenge-expired = { $name } n’a pas répondu à votre défi. { next-step }
challenge-withdrawn = Le défi lancé par { $name } ne tient plus.
renamed = { $old } s’appelle maintenant { $name }.
says = { $name } dit : { $text }
you-say = Vous dites : { $text }
said-earlier = { $name } a dit : { $text }
unheard = Personne d’autre ne peut vous lire en ce moment.
needs-menu = (Pour un autre jeu, tapez /menu. Pour partir, tapez /leave.)
needs-slash = { $command ->
    [say] (Pour parler, tapez /say et votre message.)
   *[other] (Pour la commande, tapez /{ $command }.)
}
interrupted = Pour quitter, tapez /quit ou faites Ctrl-D.

## What a referee refuses

chat-holds-secret = Ce message contient votre secret : il n’a pas été envoyé.
    .advice = /say TEXTE l’enverrait quand même.
party-chat-off = L’hôte a désactivé le tchat dans ce tournoi.
word-not-allowed = Ce mot n’est pas autorisé ici. Choisissez-en un autre.
unpaused = Le chrono s’est arrêté pendant le redémarrage, et repart maintenant.
no-hints-in-duel = Il n’y a pas d’indices dans un duel classé.
no-hints-in-daily = Il n’y a pas d’indices dans l’énigme du jour.
round-not-over = Il faut attendre la fin de la manche.
between-rounds = La manche est terminée.
    .advice = /again en lance une autre.
your-guess-is-due = Le secret est choisi : à vous de deviner.
others-guess-is-due = Votre secret est choisi : c’est à votre adversaire de deviner.
    .advice = Pour parler, tapez /say TEXTE.
length-is-due = Indiquez d’abord la longueur du code.
your-secret-is-due = C’est à vous de choisir le secret.
others-secret-is-due = Le secret n’est pas encore choisi.
    .advice = Pour parler, tapez /say TEXTE.
computer-knows-a-to-z = L’ordinateur ne connaît que les lettres de a à z.
computer-knows-list = L’ordinateur ne connaît que les lettres de la liste { $name }.
computer-knows-language = L’ordinateur ne connaît que les lettres de ses mots dans cette langue ({ $language }).
no-advice = L’ordinateur ne connaît aucun mot qui corresponde : il n’a pas d’indice.
rated-secret-not-a-word = Dans un duel classé, le secret doit être un mot du dictionnaire.
too-late-to-replace = Il est trop tard pour remplacer le secret : les essais ont commencé, ou le temps est presque écoulé.
rated-needs-both = Pour un duel classé, chacun doit se connecter à son compte.
watchers-talk-between-rounds = Le public d’un tournoi peut parler entre les manches.
too-much-party-chat = Il y a trop de messages dans ce tournoi. Attendez une seconde, puis renvoyez le vôtre.
host-to-start = Aucune manche n’est en cours.
    .advice = /start en lance une.
waiting-for-host = Aucune manche n’est en cours : c’est l’hôte qui les lance.
    .advice = Pour parler, tapez /say TEXTE.
no-round-to-skip = Aucune manche n’est en cours.
other-round = La manche { $round } n’est pas en cours.
host-plays = Vous jouez aussi : c’est donc le serveur qui tire le secret.
    .advice = Tapez /start pour cela.
round-under-way = Une manche est en cours.
    .advice = /skip y met fin.
no-hints-in-party = L’hôte n’a pas autorisé les indices dans ce tournoi.
board-not-finished = Il faut d’abord finir votre manche.
your-board-is-open = Le secret est choisi : à vous de le deviner.
your-board-is-finished = Vous avez fini cette manche, et les autres cherchent encore.
host-does-not-guess = Les autres cherchent.
    .advice = /skip pour terminer la manche, /say TEXTE pour parler.
account-in-party = Votre compte participe déjà à ce tournoi.
party-full = Ce tournoi est complet : il accueille { $max } joueurs au maximum.
removed-from-party = L’hôte vous a retiré l’accès à ce tournoi.
party-is-locked = L’entrée de ce tournoi est fermée. Demandez à l’hôte de laisser entrer { $name }.
    .advice = Il lui suffit de taper /unlock { $name }.
address-barred = Une personne utilisant votre adresse a été bannie : il vous faut l’accord de l’hôte de ce tournoi. Demandez-lui de laisser entrer { $name }.
    .advice = Il lui suffit de taper /unlock { $name }.
you-locked = L’entrée est fermée : plus personne ne peut rejoindre le tournoi.
    .advice = /unlock la rouvre.
you-unlocked = Le tournoi est ouvert à tout le monde.
invited = { $name } peut maintenant entrer.
no-such-member = Personne dans ce tournoi ne s’appelle { $name }.
    .advice = /players affiche qui participe.
kick-host = Vous êtes l’hôte.
    .advice = /end termine le tournoi.
party-out-of-room = Cette manche a atteint le maximum d’essais d’un tournoi, et vous avez eu votre part. Vous pourrez rejouer à la suivante.

## Parts of sentences that several screens share

page-noun = { $noun ->
    [phrase] expression
    [code] code
    [number] nombre
   *[word] mot
}
page-nouns = { $noun ->
    [phrase] Expressions
    [code] Codes
    [number] Nombres
   *[word] Mots
}
page-subject = { $who ->
    [you] Vous
    [computer] L’ordinateur
   *[other] { $name }
}
page-effort = { $measure ->
    [misses] avec { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
   *[guesses] en { $count } { $count ->
        [one] essai
       *[other] essais
    }
}
page-amount = { $precision ->
    [vast] plus de mille milliards
    [rough] environ { $count }
   *[exact] { $count }
}
page-amount-first = { $precision ->
    [vast] Plus de mille milliards
    [rough] Environ { $count }
   *[exact] { $count }
}
page-length = { $unit ->
    [digit] { $length } { $length ->
        [one] chiffre
       *[other] chiffres
    }
    [peg] { $length } { $length ->
        [one] pion
       *[other] pions
    }
   *[letter] { $length } { $length ->
        [one] lettre
       *[other] lettres
    }
}
page-rule-guesses = { $count } { $count ->
    [one] essai
   *[other] essais
} au plus
page-rule-list = liste « { $list } »
page-rule-clock = { $seconds ->
    [0] sans chrono
    [one] { $seconds } seconde par coup
   *[other] { $seconds } secondes par coup
}
page-game-with-rules = { $game } ({ $rules })
page-task = { $rules }.

## The games

page-title-tiles = Tuiles
page-blurb-tiles = Six essais, chaque lettre marquée
page-rules-tiles = Trouvez le mot, en général en six essais, avec de vrais mots. Un carré vert coché est à la bonne place. Un rond jaune est ailleurs dans le mot. Une lettre pâle n’y est pas, ou pas autant de fois.
page-title-mastermind = Mastermind
page-blurb-mastermind = Percez un code de couleurs
page-rules-mastermind = Percez un code fait de six couleurs, qui peuvent se répéter. Chaque essai reçoit un point plein par pion en place, et un anneau par pion qui est ailleurs dans le code, sans dire de quels pions il s’agit. Vous pouvez aussi taper R (rouge), O (orange), Y (jaune), G (vert), B (bleu) et V (violet).
page-title-hangman = Pendu
page-blurb-hangman = Trouvez avant que la table ne vole
page-rules-hangman = Trouvez un mot ou une expression lettre par lettre, ou tentez tout d’un coup. Chaque erreur fait avancer le dessin, et la dernière renverse la table.
page-title-word = Mot
page-blurb-word = Combien, mais jamais lesquelles
page-rules-word = Devinez un mot de longueur connue. Vous apprenez combien de vos lettres sont à la bonne place, jamais lesquelles : MAISON contre MOUTON en a 3. Un essai n’a pas à être un vrai mot.
page-title-bulls = Taureaux
page-blurb-bulls = Taureaux, vaches et 4 chiffres
page-rules-bulls = Trouvez un nombre aux chiffres tous différents ; il peut commencer par 0. Un taureau (point plein) est un chiffre à la bonne place. Une vache (anneau) est un chiffre qui est ailleurs dans le nombre.

## Boards and keys

page-bulls = <b>{ $count }</b> { $count ->
    [one] taureau
   *[other] taureaux
}
page-cows = <b>{ $count }</b> { $count ->
    [one] vache
   *[other] vaches
}
page-turn-bulls = Essai { $n }, { $guess } : { $exact } { $exact ->
    [one] taureau
   *[other] taureaux
}, { $misplaced } { $misplaced ->
    [one] vache
   *[other] vaches
}.
page-misses-left = Encore { $left } { $left ->
    [one] erreur
   *[other] erreurs
}
page-missed-letters = Erreurs :
page-found-key = { $letter }, trouvée
page-missed-key = { $letter }, erreur
page-turn-hangman = { $hit ->
    [yes] { $guess } : juste. { $mask }. { page-misses-left }.
   *[no] { $guess } : erreur. { $mask }. { page-misses-left }.
}
page-blank = vide
page-space = espace
page-out-of-place = <b>{ $count }</b> ailleurs
page-colour = { $mark ->
    [R] rouge
    [O] orange
    [Y] jaune
    [G] vert
    [B] bleu
    [V] violet
   *[other] { $mark }
}
page-turn-mastermind = Essai { $n }, { $guess } : { $exact } en place, { $misplaced } ailleurs.
page-guesses = Essais
page-tile-mark = { $mark ->
    [placed] en place
    [present] ailleurs
   *[absent] pas dans le mot
}
page-marked-key = { $letter }, { page-tile-mark }
page-marked-tile = { $letter } { page-tile-mark }
page-turn-tiles = Essai { $n }, { $guess } : { $tiles }.
page-in-place = <b>{ $count }</b> en place
page-turn-word = Essai { $n }, { $guess } : { $exact } en place.

## Controls

page-bar-label = { $measure ->
    [misses] { $label }<unseen> erreurs : </unseen>
   *[guesses] { $label }<unseen> essais : </unseen>
}
page-close = Fermer
page-erase = Effacer
page-keys = Clavier
page-rank = Rang
page-qr-code = Le lien en code QR
page-previous-page = Page précédente
page-page-number = Page { $page }
page-next-page = Page suivante
page-loading = Chargement…
page-not-connected = Pas de connexion.
page-share = Partager
page-copied = Copié
page-copy = Copier
page-not-fetched = Cet écran n’a pas pu être chargé
page-reload = Réessayer

## The connection, and taking a place back

page-invited-while-busy = { $role ->
    [host] Vous avez ouvert une invitation, mais vous animez un tournoi.
   *[player] Vous avez ouvert une invitation, mais votre manche n’est pas finie.
}
page-leave-and-join = { $role ->
    [host] Le terminer pour tous et y aller
   *[player] Abandonner et y aller
}
page-name-in-other-tab = Vous êtes { $wanted } dans un autre onglet ; ici, vous êtes donc { $name }.
page-take-name-over = Être { $name } ici
page-name-refused = Pour l’instant, vous êtes { $name }, et non { $wanted }. { $why }
page-not-signed-in = Compte non connecté. { $why }
page-key-refused = Votre compte a été déconnecté. Reconnectez-vous pour le retrouver.
page-place-lost = { $cause ->
    [restart] Le serveur a redémarré : { $doing ->
        [waiting] votre attente a pris fin.
        [party] vous n’êtes plus dans le tournoi.
        [table] la table est fermée.
        [watching] vous ne regardez plus.
       *[round] votre manche est terminée.
    }
   *[unknown] { $doing ->
        [waiting] Votre absence a trop duré, ou le serveur a redémarré : votre attente a pris fin.
        [party] Le tournoi est terminé, ou l’hôte vous en a retiré l’accès.
        [table] Votre absence a trop duré, ou le serveur a redémarré : la table est fermée.
        [watching] Votre absence a trop duré, ou le serveur a redémarré : vous ne regardez plus.
       *[round] Votre absence a trop duré, ou le serveur a redémarré : votre manche est terminée.
    }
}
page-go-on-at-rung = Reprendre à l’échelon { $rung }
page-play-again = Rejouer
page-disconnected = { $reason ->
    [replaced] Vous avez continué dans un autre onglet ou sur un autre appareil.
    [banned] L’accès à ce serveur vous est interdit.
    [idle] Après une demi-heure sans activité, la page a libéré sa place.
   *[kicked] Un admin a coupé votre connexion.
}
page-no-longer-waiting = Vous n’attendez plus.
page-reconnect = Reconnecter

## News from the server

page-reply-lost = Connexion perdue. Réessayez.
page-line-too-long = C’est trop long pour être envoyé.
page-removed-from-party = L’hôte vous exclut du tournoi.
page-draining = Le serveur s’arrêtera d’ici { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
}. Aucune manche ne peut plus commencer.
page-signed-out-by-admin = { $reason ->
    [deleted] Un admin a supprimé votre compte : vous êtes maintenant { $name }.
   *[reset] Un admin a réinitialisé votre mot de passe : vous êtes maintenant { $name }.
}
page-reports = Signalements
page-new-report = { $from } signale { $name } : { $text }
page-results = Résultats
page-party-has-ended = Le tournoi est terminé.
page-challenge-declined = { $name } a refusé votre défi.
page-challenge-expired = { $name } n’a pas répondu à votre défi.

## The header and the title of the tab

page-play = Jouer
page-players = Joueurs
page-rankings = Classement
page-record = Bilan
page-replay = Revoir
page-host-party = Créer un tournoi
page-join-party = Rejoindre un tournoi
page-admin = Admin
page-tab-challenge = { $name } vous défie
page-tab-rematch = Revanche ?
page-tab-party = Tournoi { $room }
page-tab-your-move = À vous
page-tab-round-over = Manche finie
page-tab-waiting = En attente
page-choose-name = { $name } : choisir un nom

## Notices

page-notices = Avis
page-server-restarting = Le serveur redémarre. Votre partie est enregistrée…
page-server-awaited = Le serveur s’est arrêté. On l’attend…
page-reconnecting = Reconnexion…
page-challenged = <b>{ $from }</b> vous défie : { $terms }. { $role ->
    [setter] Vous choisiriez le secret.
   *[guesser] Ce serait à vous de deviner.
}
page-finish-to-accept = Finissez la manche pour accepter.
page-accept = Accepter
page-decline = Refuser
page-dismiss = Écarter

## The lobby

page-motto = L’un cache un secret. L’autre le devine.
page-game = Jeu
page-options-chosen = Options : { $rules }
page-options = Options
page-host-party-detail = Un secret, en classe ou en visio
page-game-options = { $game } : options
page-done = OK
page-solo = Jouer solo
page-solo-detail = L’ordinateur choisit
page-invite = Jouer entre amis
page-invite-detail = Un lien à envoyer
page-quick = Partie rapide
page-quick-detail = Avec qui se présente
page-reverse = Inverser les rôles
page-reverse-detail = L’ordinateur devine
page-daily = { $game } du jour
page-ladder-list = Pendu, avec la liste « { $list } »
page-ladder-detail = Pendu, de plus en plus difficile
page-ladder = Gravir l’échelle
page-start-over = Recommencer
page-duel-detail = { $game }, pour une cote
page-duel-guest = Il faut un compte
page-duel = Duel classé
page-sign-in-to-duel = On vous invite à un duel classé. Connectez-vous ou créez un compte pour entrer dans le salon.
page-watch-round = Voir une manche
page-census = { $people } ici, { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}
page-no-tables = Aucune manche publique en cours.
page-watch-table = Regarder { $setter } contre { $guesser }
page-versus = { $setter } contre { $guesser }
page-watch = Voir
page-room-placeholder = Son nom ou son code
page-join-room = Rejoindre un salon, un tournoi ou un quiz
page-open-room = Ouvrir un salon pour deux nommé « { $room } »
page-join = Entrer
page-send-puzzle = Envoyer une énigme
page-send-puzzle-detail = Votre secret, à trouver plus tard
page-set-homework = Donner un devoir
page-set-homework-detail = Vos mots, et un lien pour la classe
page-mine = Vos quiz et vos listes
page-mine-detail = Voyez qui a trouvé

## Options

page-option-lenient = Indulgent
page-option-lenient-detail = Deux erreurs de plus avant de perdre
page-option-hard = Difficile
page-option-hard-detail = Chaque essai doit garder les lettres trouvées
page-option-any = Lettres libres
page-option-any-detail = Les mots inventés sont permis
page-option-accents = Avec accents
page-option-accents-detail = é n’est pas e, et ç n’est pas c
page-option-rated = Classé
page-option-rated-detail = Deux manches, contre quelqu’un qui a un compte
page-usual = Normal
page-clock-field = Secondes par coup entre amis (0 : sans chrono)
page-length-field = { $unit ->
    [digit] Chiffres ({ $least } à { $most })
    [peg] Pions ({ $least } à { $most })
   *[letter] Lettres ({ $least } à { $most })
}
page-most-guesses = Essais max.
page-word-list = Liste de mots
page-built-in-list = Mots du jeu
page-language = Langue
page-words-language = Langue des mots
page-seat = Votre rôle face à quelqu’un
page-seat-either = Peu importe
page-seat-guesser = Deviner
page-seat-setter = Choisir le secret
page-list-option = { $name } ({ $words } { $words ->
    [one] mot
   *[other] mots
})
page-option-clues = Afficher les définitions
page-option-clues-detail = Dès le début de la manche, et pas seulement à la fin

## Waiting

page-watch-or-wait = Regardez-les, ou attendez ici quelqu’un d’autre.
page-play-computer = Affronter l’ordinateur
page-cancel = Annuler
page-waiting-for-answer = { $name } n’a pas encore répondu
page-room-in-use = Deux personnes jouent déjà dans ce salon
page-send-link = Envoyez ce lien à quelqu’un
page-waiting-for-opponent = En attente d’adversaire
page-room-link = Lien vers ce salon
page-from-terminal = Dans un terminal, on tape <b>{ $room }</b>

## The daily puzzle

page-daily-next = La suite dans { $hours } h
page-daily-progress = { $progress ->
    [solved] { $streak ->
        [0] Trouvé. { page-daily-next }
       *[other] Trouvé. Série de { $streak }. { page-daily-next }
    }
    [lost] Non trouvé. { page-daily-next }
    [started] Reprendre la tentative
   *[new] { $streak ->
        [0] Un secret pour tous
       *[other] Série de { $streak }. Continuez !
    }
}
page-daily-without-options = Le même secret pour tous, sans vos options
page-streak = Série de { $streak }.
page-how-everyone-did = Résultats de tous
page-result-to-share = Votre résultat, à partager
page-your-streak = Votre série est de { $days } { $days ->
    [one] jour
   *[other] jours
}.
page-no-streak = Connectez-vous pour garder votre série partout.
page-daily-solvers = Trouvé aujourd’hui par { $solvers } sur { $players } { $players ->
    [one] joueur
   *[other] joueurs
} avec un compte.
page-solvers-chart = { $measure ->
    [misses] Réussites, par erreurs
   *[guesses] Réussites, par essais
}
page-todays-game = { $game } du jour
page-line-to-share = Ligne à partager
page-earlier = Archives
page-earlier-title = Archives des énigmes du jour
page-earlier-detail = Une énigme passée ne change pas votre série.
page-date = Date
page-puzzle-of = Énigme du { $date }.

## Where a round stands

page-guess-count = { $count } { $count ->
    [one] essai
   *[other] essais
}
page-rung = Échelon { $rung }.
page-duel-round = Manche { $round } sur 2.
page-todays-puzzle = Énigme du jour.
page-how-long = Longueur { $noun ->
    [phrase] de l’expression
   *[other] du { page-noun }
} ?
page-usual-length = Le jeu classique a { page-length }.
page-is-choosing = { page-subject } { $who ->
    [you] choisissez…
   *[other] choisit…
}
page-length-range = De { $least } à { page-length }.
page-choose-secret = Choisissez { $noun ->
    [phrase] une expression secrète
   *[other] un { page-noun } secret
}
page-is-guessing = { page-subject } { $who ->
    [you] cherchez
   *[other] cherche
}
page-table-closed = Cette table est fermée
page-cut-short = { $cause ->
    [gave-up] { page-subject } { $who ->
        [you] avez
       *[other] a
    } abandonné
    [quit] { page-subject } { $who ->
        [you] avez
       *[other] a
    } quitté le jeu
    [dropped] { $who ->
        [nobody] La connexion a été perdue
        [you] Vous avez perdu la connexion
       *[other] { page-subject } a perdu la connexion
    }
    [clock] { page-subject } { $who ->
        [you] avez
       *[other] a
    } dépassé le temps
    [kicked] Un admin a exclu { $name }
    [shutdown] Le serveur s’est arrêté
    [failure] Le serveur a eu une panne
   *[other] La manche est terminée
}
page-outcome = { $result ->
    [solved] { page-subject } { $who ->
        [you] avez
       *[other] a
    } trouvé { page-effort }
    [lost] { page-subject } n’{ $who ->
        [you] avez
       *[other] a
    } pas trouvé ({ page-member-effort })
   *[other] La manche est terminée
}
page-has-left = { $name } a quitté la table.
page-rematch-wanted = { $again ->
    [you] On attend { $name }…
   *[opponent] { $name } veut une revanche.
}
page-proposal = { $again ->
    [you] Vous avez proposé : { $terms }. On attend { $name }…
   *[opponent] { $role ->
        [setter] { $name } propose : { $terms }. Ce serait à vous de deviner.
        [guesser] { $name } propose : { $terms }. Vous choisiriez le secret.
       *[none] { $name } propose : { $terms }.
    }
}
page-secret-replaced = { $who ->
    [you] Vous avez remplacé le secret.
   *[other] { $name } a remplacé le secret.
}
page-table-closed-note = Cette table est fermée.
page-hint-given = Essayez { $guess }. { $count ->
    [0] Aucun mot connu ne convient : l’indice se fie à l’orthographe.
    [1] Il ne reste qu’une possibilité.
   *[other] { page-nouns } possibles : { page-amount }{ $use ->
        [letter] , dont { $holding } avec cette lettre.
        [probe] . Ce n’est pas la réponse, mais c’est le meilleur test.
       *[guess] . Cet essai fera le tri.
    }
}
page-fitting = { $count ->
    [0] L’ordinateur ne connaît plus aucune possibilité.
    [1] Il reste 1 { page-noun } possible.
   *[other] { page-nouns } possibles : { page-amount }.
}
page-time-warning = Il reste { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
} { $clock ->
    [round] dans cette manche.
   *[move] pour ce coup.
}
page-renamed = { $from } s’appelle maintenant { $name }.
page-first-round = { $result ->
    [solved] Manche 1 : le secret { $secret } a été trouvé { page-effort }. C’est le score à battre.
   *[lost] Manche 1 : le secret { $secret } n’a pas été trouvé. Trouver suffit donc pour gagner.
}
page-duel-unrated = Non classé. { $reason }
page-did-better = { $who ->
    [nobody] Égalité sur les deux manches.
    [you] Vous avez fait mieux sur les deux manches.
   *[other] { page-subject } a fait mieux sur les deux manches.
}
page-duel-verdict = { $who ->
    [nobody] Égalité.
    [you] Vous avez gagné le duel.
   *[other] { page-subject } a gagné le duel.
} Votre cote est de { $rating } ({ $change }).

## The review

page-reviewing = Analyse des essais…
page-review-left = { $count ->
    [0] Aucune possibilité connue
    [1] 1 { page-noun } possible
   *[other] { page-nouns } possibles : { page-amount }
}
page-solved = Trouvé
page-review-hit = { $hit ->
    [yes] Juste
   *[no] Erreur
}
page-review-label = Les essais
page-review-start = { $count ->
    [1] 1 { page-noun } possible au départ
   *[other] { page-nouns } possibles au départ : { page-amount }
}. Un bon essai en laisse peu, et sa barre est courte.
page-review-unknown = L’ordinateur ne connaît pas { $noun ->
    [phrase] cette
   *[other] ce
} { page-noun } : il ne peut plus compter.
page-review-stops = L’analyse s’arrête à l’essai { $shown } sur { $guesses }.
page-review-best-probe = Ça ne pouvait pas être la réponse, mais c’est le meilleur test.
page-review-agreed = C’est aussi le choix de l’ordinateur.
page-review-odds = Une possibilité parmi { page-amount }.
page-review-probe = Un test : pas la réponse, mais il fait bien le tri.
page-review-contradicts = L’essai { $n } avait montré que ce n’était pas la réponse.
page-review-best = L’ordinateur aurait essayé <b>{ $best }</b>.

## A table

page-unheard = Personne n’était là pour vous lire.
page-chat = Tchat
page-watchers-chat = Tchat du public
page-send = Envoyer
page-say-something = Votre message
page-players-cannot-hear = Invisible pour les joueurs
page-chat-field = Message du tchat
page-mute-name = Ignorer { $name }
page-report = Signaler
page-report-name = Signaler { $name }
page-set = OK
page-guess = Essayer
page-lobby = Accueil
page-draw-one = Au hasard
page-hint = Indice
page-skip-to-end = Aller à la fin
page-hide = Masquer
page-show = Afficher
page-give-up = Abandon
page-leave = Partir
page-next-word = Mot suivant
page-another = Un autre
page-rematch = Revanche
page-other-game = Autre jeu
page-propose = Proposer
page-replace-secret = Remplacer le secret
page-review = Analyse
page-enter = Entrée
page-secret-field = Votre { page-noun } { $noun ->
    [phrase] secrète
   *[other] secret
}
page-your-guess = Votre essai
page-letter-or-all = Une lettre, ou le tout
page-is-away = { $name } a perdu la connexion.
page-how-to-play = { $game } : comment jouer
page-secret-is = Le secret est { $secret }.
page-board = Grille
page-score = Score :
page-seat-gone = n’est plus là
page-seat-offline = hors ligne
page-seat-away = coupure <clock></clock>
page-seat-sets = choisit
page-seat-guesses = devine
page-give-up-title = Abandonner la manche ?
page-keep-playing = Continuer
page-give-up-yes = Oui, abandonner
page-give-up-away = Votre adversaire est hors ligne.
page-give-up-duel = Vous perdrez ce duel classé.
page-give-up-unplayed-duel = Aucun essai n’a été fait : le duel ne sera pas classé.
page-give-up-round = La manche prendra fin, et le secret sera dévoilé.
page-give-up-daily = Votre tentative vous attendra jusqu’à la fin du jour.
page-clue = Définition : <bdi>{ $clue }</bdi>

## Parties

page-party-over = { $cause ->
    [host] L’hôte a mis fin au tournoi
    [rounds] C’était la dernière manche
    [host-gone] L’hôte n’est plus là
    [idle] Tournoi terminé, faute d’activité
    [shutdown] Le serveur s’est arrêté
   *[failure] Le serveur a eu une panne
}
page-unsaved = Résultats pas encore enregistrés
page-unsaved-detail = La base de données est en panne. Le serveur réessaie.
page-saving = Enregistrement…
page-start-when-ready = Lancez quand tous sont là
page-waiting-for-host = { $host } va lancer la manche
page-party-task = { $game }. { $task }
page-round-timed-out = Temps écoulé.
page-round-skipped = L’hôte a mis fin à la manche.
page-party-solvers = Trouvé par { $solved } sur { $played }.
page-host-starts-next = { $host } lancera la suivante.
page-party-is-locked = L’entrée du tournoi est fermée.
page-next-is-coming = La suivante arrive.
page-noun-was-heading = { $noun ->
    [phrase] L’expression
   *[other] Le { page-noun }
} était { $secret }
page-party-outcome = { $result ->
    [solved] Trouvé { page-effort }
   *[lost] Vous n’avez pas trouvé
}
page-waiting-for-others = En attente des autres.
page-round-of = Manche { $round } sur { $rounds }
page-round = Manche { $round }
page-play-as = Vous jouerez sous le nom <b>{ $name }</b>.
page-join-named-party = Rejoindre le tournoi <bdi>{ $room }</bdi>
page-only-watch = Regarder
page-party-leave = Quitter le tournoi ?
page-party-leave-cost = Vous restez au classement.
page-party-leave-yes = Oui, quitter
page-party-end-cost = Il s’arrête pour tous, et ses résultats sont gardés.
page-party-end-yes = Oui, terminer
page-party-kick-cost = Son nom disparaît aussi du classement et des résultats.
page-party-kick-yes = Oui, exclure
page-hosts = { $host } anime
page-player-count = { $count } { $count ->
    [one] joueur
   *[other] joueurs
}
page-your-rank = Vous êtes numéro { $rank } au classement.
page-all-results = Résultats
page-end-round = Finir la manche
page-no = Non
page-party-kick = Exclure { $name } ?
page-party-end = Finir le tournoi ?
page-lock = Fermer l’entrée
page-unlock = Rouvrir
page-host-away = L’hôte, { $host }, a perdu la connexion.
page-standings = Classement
page-name-wanted = Tapez son nom.
page-consent-needed = Une personne de ce tournoi a été bannie. Pour entrer sans compte depuis son adresse, il faut votre accord.
page-let-all-in = Tous les admettre
page-let-in = Admettre
page-let-in-field = Admettre par son nom
page-locked = Entrée fermée aux nouveaux
page-go-to = Allez sur <b>{ $address }</b> et tapez
page-party-link = Lien vers ce tournoi
page-local-address = Cette adresse ne marche que sur cette machine. Pour les autres, ouvrez la page avec le nom ou l’adresse de la machine.
page-next-round = Manche suivante
page-start = Lancer
page-end-party = Finir le tournoi
page-or-own-secret = Ou votre { page-noun }
page-own-secret = Votre { page-noun }
page-use-it = Valider
page-results-summary = { $game } : { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}, { $players } { $players ->
    [one] joueur
   *[other] joueurs
}. Animé par { $host }.
page-member-away = hors ligne
page-remove-name = Exclure { $name }
page-remove-field = Exclure par son nom
page-finished = Fini : { $done }
page-nobody-joined = Personne n’est encore là.
page-more-members = Et { $hidden } de plus.
page-remove = Retirer
page-member-solved = trouvé, { page-member-effort }
page-member-lost = non trouvé
page-member-effort = { $measure ->
    [misses] { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
   *[guesses] { $count } { $count ->
        [one] essai
       *[other] essais
    }
}
page-misses = Erreurs
page-no-standings = Personne n’a joué de manche.
page-time = Temps
page-download = Télécharger { $format }
page-download-totals = Totaux ({ $format })
page-download-guesses = Avec les essais ({ $format })

## Playing a quiz

page-quiz = Quiz
page-no-such-quiz = Aucun quiz n’a le code { $code }. Vérifiez-le, ou redemandez le lien.
page-quiz-from = { $rounds ->
        [1] Une énigme de { $maker }
       *[other] Un quiz de { $maker }
    }
page-about-quiz = { page-quiz-summary }. Vous avez une seule tentative, à mettre en pause quand vous voulez.
page-quiz-summary = { $game }, { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
page-solved-so-far = Trouvés : { $solved }
page-final-score = Votre score : { $solved } sur { $rounds }
page-set-by = de { $maker }
page-pause = Pause
page-send-one-back = À votre tour
page-give-up-quiz = Elle comptera comme perdue.

## Names and accounts

page-keep-name = <link>Connectez-vous ou créez un compte</link> pour le garder, avec vos parties et une cote.
page-name-title = Le nom que voient les autres
page-save = Valider
page-name = Nom
page-your-account = Votre compte
page-why-sign-in = Gardez votre nom, vos parties, votre cote
page-not-encrypted = Cette page n’est pas chiffrée : prenez un mot de passe que vous n’utilisez nulle part ailleurs.
page-account = Compte
page-choose-login = J’en ai un
page-choose-register = En créer un
page-register = Créer le compte
page-sign-in = Connexion
page-first-password = Mot de passe ({ $least } caractères ou plus)
page-password = Mot de passe
page-stay = Se souvenir de moi
page-stay-detail = Pas sur un ordinateur partagé
page-no-email = Aucun e-mail n’est demandé : gardez bien votre mot de passe.
page-signed-out = Votre compte est déconnecté.
page-account-deleted = Votre compte est supprimé.
page-signed-in-as = Vous utilisez le compte <b>{ $name }</b>.
page-sign-out = Déconnexion
page-change-password = Changer de mot de passe
page-change-it = Changer
page-old-password = Mot de passe actuel
page-new-password = Nouveau mot de passe ({ $least } caractères ou plus)
page-delete-account = Supprimer le compte
page-delete-for-good = Supprimer pour de bon
page-delete-account-cost = Votre nom, vos cotes et votre bilan seront effacés. C’est définitif.
page-password-to-confirm = Mot de passe, pour confirmer
page-password-again = Encore une fois
page-password-too-short = Un mot de passe doit avoir au moins { $least } caractères.

## Other players

page-who-is-here = Qui est là
page-muted = Ignorés
page-muted-detail = Vous ne recevez ni leurs messages ni leurs défis.
page-you = vous
page-activity = { $activity ->
    [waiting] attend
    [playing] joue
    [watching] regarde
   *[idle] à l’accueil
}
page-activity-from = { $doing }, depuis { $address }
page-more-for = Actions pour { $name }
page-watch-name = Regarder { $name }
page-challenge = Défier
page-challenge-name = Défier { $name }
page-unmute = Rétablir
page-unmute-name = Rétablir { $name }
page-send-challenge = Envoyer le défi
page-report-sent = Les admins verront votre signalement sur { $name }.
page-unmute-them = Ne plus ignorer
page-mute-them = Ignorer
page-mute-or-report = Ignorer ou signaler { $name }
page-send-report = Signaler
page-report-field = Que s’est-il passé ?
page-report-detail = Les admins reçoivent aussi ses derniers messages à votre table.

## Records, replays and rankings

page-played = Joués
page-solved-column = Trouvés
page-mean-guesses = Essais (moy.)
page-rating = Cote
page-streaks = Série en cours : { $streak }, record : { $best }.
page-highest-rung = Meilleur échelon : { $rung }.
page-duel-count = { $count } { $count ->
    [one] duel
   *[other] duels
}
page-rounds-chart = { $measure ->
    [misses] Manches réussies, par erreurs
   *[guesses] Manches réussies, par essais
}
page-no-more-rounds = C’est tout.
page-no-rounds-yet = Pas encore.
page-past-rounds = Manches jouées
page-past-round = { $result ->
    [solved] { $game } : trouvé en { page-guess-count }
    [lost] { $game } : non trouvé en { page-guess-count }
    [timeout] { $game } : temps écoulé après { page-guess-count }
   *[abandoned] { $game } : abandon après { page-guess-count }
}
page-who-played = { $setter } a choisi, { $guesser } a cherché
page-no-rankings = Personne n’a encore fait de duel classé à ce jeu.
page-player = Nom
page-duels = Duels
page-provisional = Une cote avec un « ? » ne repose que sur quelques duels.
page-round-of-game = { $game } : une manche
page-some-round = Une manche jouée
page-replay-result = { $result ->
    [solved] Trouvé en { page-guess-count }.
    [lost] Non trouvé en { page-guess-count }.
    [timeout] Temps écoulé après { page-guess-count }.
   *[abandoned] Abandon après { page-guess-count }.
}
page-noun-was = { page-noun-was-heading }.
page-previous-guess = Essai précédent
page-guesses-shown = Essais affichés
page-next-guess = Essai suivant
page-guesses-kept = Seule une partie des essais a été conservée ({ $count }).

## Setting a party up

page-chat-filtered = Filtrer mots et noms grossiers
page-chat-on = Tout autoriser
page-chat-off = Pas de tchat, noms filtrés
page-open-party = Ouvrir le tournoi
page-rounds = Manches
page-any-rounds = Libre
page-seconds-each = Durée (secondes)
page-rounds-detail = Si vous fixez leur nombre, les manches s’enchaînent. Sinon, vous lancez chacune et pouvez choisir son secret. 0 seconde : sans chrono.
page-allow-hints = Avec indices
page-host-plays = Je joue aussi
page-host-plays-detail = Le serveur tire alors tous les secrets
page-own-code = Votre propre code
page-drawn-code = Tiré au hasard
page-about-parties = Tout le monde cherche le même secret, sur sa propre grille. Pas besoin de compte.
page-last-party = Résultats de votre dernier tournoi

## Pasting words, and lists of one's own

page-paste-words = Collez vos mots, un par ligne
page-paste-codes = Collez vos codes, un par ligne
page-example-word = février
page-example-clue = loutre = nage dans les rivières
page-remove-file = Retirer le fichier
page-words-then-clues = Mots en colonne 1, définitions en colonne 2
page-clue-column-field = Numéro de la colonne des définitions, s’il y en a une
page-words-taken = { $added ->
        [one] { $added } mot
       *[other] { $added } mots
    }{ $clues ->
        [0] .
       *[other] , dont { $clues } avec une définition.
    }
page-lines-left-out = { $skipped ->
        [one] { $skipped } ligne est ignorée.
       *[other] { $skipped } lignes sont ignorées.
    }
page-or-use-list = Ou prenez une liste de mots
page-list-name = Nom sous lequel garder cette liste
page-lists = Listes
page-no-lists = Aucune pour l’instant. Les mots collés pour un devoir ou un tournoi sont gardés ici.
page-make-list = Créer une liste
page-read-list = Voir
page-read-named-list = Voir « { $name } »

## Making a puzzle or homework

page-about-puzzles = Avec le lien, on joue quand on veut, et vous voyez qui a trouvé.
page-clue-field = Une définition, si vous voulez
page-secret-has-sign = Un secret ne peut pas contenir de signe égal.
page-maker-field = Votre nom, si vous voulez
page-get-link = Obtenir le lien
page-about-homework = Chaque élève joue de son côté, à son rythme, et vous voyez les résultats. Pas besoin de compte.
page-more-options = Plus d’options
page-days-open = Durée en jours
page-quiz-rounds-detail = D’habitude, il y a une manche par mot de votre liste, et sinon 10.
page-conceal = Cacher les réponses
page-conceal-detail = Une manche perdue ne dévoile pas son secret
page-roster = Sur invitation seulement
page-roster-detail = Vous les nommez ensuite, et chacun reçoit son lien
page-seed-field = Graine : le même texte tire les mêmes secrets
page-entries-skipped = { $skipped ->
        [one] { $skipped } entrée de la liste ne convient pas à ce jeu, et a été ignorée.
       *[other] { $skipped } entrées de la liste ne conviennent pas à ce jeu, et ont été ignorées.
    }

## A quiz, as its maker sees it

page-made-title = { $stage ->
        [puzzle] Envoyez ce lien à un ami
        [roster] Invitez vos joueurs
        [closed] Ce quiz est fermé
       *[homework] Envoyez ce lien à votre classe
    }
page-open-until = Ouvert jusqu’au { $time }.
page-quiz-link = Lien pour les joueurs
page-or-go-to = Ou bien, aller sur <b>{ $address }</b> et taper
page-no-such-key = Aucun quiz n’a ce lien. Vérifiez qu’il a été copié en entier.
page-rounds-played = Jouées : { $done } sur { $rounds }
page-refresh = Actualiser
page-nobody-played = Personne n’a encore joué.
page-keep-results-link = Cet autre lien ramène à ces résultats, et aux réponses. Gardez-le pour vous.
page-results-link = Votre lien vers les résultats
page-invite-by-name = Inviter par leur nom
page-names-field = Leurs noms, un par ligne
page-invite-them = Inviter
page-not-invited = { $name } : { $why }
page-links-stay = Pour revoir un lien plus tard, appuyez sur ce nom dans les résultats.
page-link-for = Lien pour { $name }
page-about-own-link = Ce lien fait jouer sous le nom { $name }, sur n’importe quel appareil.
page-close-quiz = Fermer le quiz
page-close-quiz-title = Fermer ce quiz ?
page-close-quiz-cost = Plus personne ne pourra y jouer. Les résultats restent.
page-close-quiz-yes = Oui, fermer
page-kept-in-browser = Tout ceci n’est gardé que dans ce navigateur. Ce que vous créez après connexion est gardé dans votre compte.
page-quizzes = Quiz
page-no-quizzes = Aucun pour l’instant.
page-quiz-closed = fermé
page-forget = Oublier { $code }
page-forget-title = Oublier ce quiz ici ?
page-forget-cost = On pourra encore y jouer, mais ce navigateur n’aura plus le lien vers ses résultats.
page-forget-yes = Oui, oublier

## Admin mode

page-close-admin = Fermer le mode admin
page-admin-words = Mots
page-admin-reports = { page-reports }
page-admin-order = Joueurs
page-admin-part = Section
page-wrong-password = Mot de passe incorrect.
page-about-admin = Pour qui gère ce serveur : listes de mots, signalements et bannissements.
page-admin-password = Mot de passe admin
page-open-admin = Ouvrir le mode admin
page-import-both = Collez des mots ou choisissez un fichier, mais pas les deux.
page-import-empty = Ce fichier est vide.
page-import-nothing = Collez des mots, ou choisissez un fichier.
page-import-too-large = Ce fichier dépasse 16 Mio. Découpez-le, puis ajoutez chaque morceau.
page-import-bad-encoding = Ce fichier n’est pas un texte dans cet encodage. Choisissez celui dans lequel il a été enregistré.
page-encoding = { $name ->
    [windows-1252] Europe occidentale (Windows)
    [macintosh] Europe occidentale (Mac)
    [windows-1250] Europe centrale
    [windows-1257] Balte
    [windows-1251] Cyrillique
    [windows-1253] Grec
    [windows-1254] Turc
    [windows-1255] Hébreu
    [windows-1256] Arabe
    [windows-874] Thaï
    [windows-1258] Vietnamien
    [gb18030] Chinois simplifié
    [big5] Chinois traditionnel
    [shift_jis] Japonais
    [euc-kr] Coréen
    [utf-16le] Unicode (UTF-16)
   *[utf-8] Unicode (UTF-8)
}
page-add-words = Ajout de mots
page-add-them = Ajouter
page-paste-field = Collez-les, un par ligne
page-file-field = Ou choisissez un fichier texte, CSV, JSON ou Excel
page-encoding-field = Encodage du fichier
page-column-field = Colonne qui contient les mots
page-column-placeholder = Son numéro, ou all
page-upload-progress = Déjà envoyé
page-imported = { $skipped ->
    [0] { $added } { $added ->
        [one] mot ajouté
       *[other] mots ajoutés
    }.
    [one] { $added } { $added ->
        [one] mot ajouté
       *[other] mots ajoutés
    }. { $skipped } ligne écartée.
   *[other] { $added } { $added ->
        [one] mot ajouté
       *[other] mots ajoutés
    }. { $skipped } lignes écartées.
}
page-import-preview = { $added ->
    [0] Rien de nouveau ici pour « { $list } ».
    [one] Cela ajoute { $added } mot à « { $list } » :
   *[other] Cela ajoute { $added } mots à « { $list } » :
}
page-skipped-line = Ligne { $line }, « <bdi>{ $text }</bdi> » : { $message }
page-ladder-words = Les mots de l’échelle
page-list-example = Semaine 3
page-drop-list-title = Supprimer « { $name } » ?
page-drop-list-cost = { $size ->
    [one] { $size } mot sera effacé
   *[other] Ses { $size } mots seront effacés
} pour de bon.
page-drop-list-yes = Supprimer la liste
page-list = Liste
page-new-list = Ou une nouvelle liste (nom)
page-drop-list = Supprimer « { $name } »
page-word-not-listed = Ce mot n’est pas dans la liste.
page-remove-word-field = Trop de mots à afficher. En retirer un :
page-word-count = { $size } { $size ->
    [one] mot
   *[other] mots
}
page-remove-word = Retirer { $word }
page-deed-kick = Déconnecter
page-deed-silence = Sourdine
page-deed-ban = Bannir
page-deed-reset = Nouveau mot de passe
page-deed-delete = Supprimer le compte
page-deed-kick-effect = La personne peut revenir aussitôt.
page-deed-silence-effect = La personne peut jouer, mais ni discuter ni défier.
page-deed-ban-effect = Sans compte, son adresse est bannie aussi, sauf si d’autres l’utilisent.
page-deed-reset-effect = Vous en recevez un nouveau, à transmettre.
page-deed-delete-effect = C’est définitif.
page-covers-address = Cela couvre l’adresse { $address }.
page-covers-guest = D’autres utilisent aussi { $address } : cela vise seulement { $target }.
page-deed-field = Que faire
page-minutes = Minutes
page-no-end = Sans limite
page-ban-reason = Le motif, qui lui sera montré
page-password-reset = Le nouveau mot de passe est <code>{ $password }</code>. Il ne sera plus affiché.
page-bans = Bannis
page-silences = Sourdines
page-lift-ban = Lever le bannissement : { $target }
page-lift-silence = Lever la sourdine : { $target }
page-announce-field = Annonce à tous
page-target-field = Nom, adresse ou réseau
page-announce = Annoncer
page-act-on = Gérer
page-see-players = Les personnes présentes et leurs adresses sont dans <link>Joueurs</link>.
page-until = Fin : { $time }.
page-until-lifted = Sans limite.
page-lift = Lever
page-none-in-force = Rien.
page-act-on-target = Gérer { $target }
page-dismiss-report = Écarter le signalement { $id }
page-report-title = { $from } signale { $name }
page-report-chat = { $name } a dit : <bdi>{ $chat }</bdi>
page-no-reports = Aucun.

## What the page shows until its script runs

index-description = L’un cache un secret, l’autre le devine : des jeux de lettres entre amis ou contre l’ordinateur.
index-loading = Chargement… Si rien ne change, JavaScript est désactivé ou ce navigateur est trop ancien.
index-too-old = Ce navigateur est trop ancien pour tableturn.
index-unreachable = Le serveur ne répond pas. Nouvelle tentative…
index-needs = La page demande Chrome ou Edge 108, Safari 16, Firefox 125, ou une version plus récente.

## The full screen. Of the help on its keys, as many parts as fit are shown, so the first matters most.

screen-is-on = Vous êtes en plein écran.
screen-needs-ssh = Connectez-vous avec { $command } pour le plein écran. Cette connexion ne peut pas l’afficher.
screen-started-server = Un serveur a démarré ici, sur le port { $port }. Il s’arrête avec vous.
screen-quit-again = Encore Ctrl-C pour abandonner.
screen-keys-menu = ↑↓ Entrée, ou un chiffre · /help · /name · /lang · Ctrl-C : quitter
screen-keys-move = Entrée : essayer · Tab : discuter · /hint · /leave : abandonner
screen-keys-length = Tapez un nombre · Entrée : l’habituel
screen-keys-secret = Ctrl-P : le voir · /random · Tab : discuter
screen-keys-chat = Entrée : envoyer · Tab : revenir au jeu
screen-keys-waiting-turn = Tapez pour discuter · /leave : abandonner · /help
screen-keys-over = Entrée : rejouer · Échap : partir · /review · /menu : autre jeu
screen-keys-quiz = Entrée : essayer · /skip : passer · /leave : pause
screen-keys-quiz-over = Entrée : manche suivante · Échap : pause
screen-keys-words = Collez ou tapez les mots · Entrée deux fois : terminer
screen-paste-too-long = Rien n’a été pris. Collez au plus { $kib } Kio à la fois.
screen-keys-host = /start · /secret · /standings · /skip · /lock · /kick · /end
screen-keys-party = Tapez pour discuter · /standings · /name · /leave
screen-keys-reading = PgPréc PgSuiv : défiler · Échap : retour
screen-keys-back = Échap : menu · /help · Ctrl-C : quitter
