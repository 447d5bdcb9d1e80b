### The Spanish catalogue: neutral Spanish, which addresses the reader as "tú". It is model-written.
### The notes for translators are in en.ftl.

## The language itself. These three are read at every start, so each is plain text on one line.

language-name = Español
language-help = ayuda
reserved-names = máquina, maquina, la máquina, la maquina, ordenador, computadora, computador, admin, administrador, administradora, administración, administracion, moderador, moderadora, servidor, sistema, tableturn, tú, tu, usted, vos

## Amounts

thousands-separator = {"\u00A0"}

seconds = { $count } { $count ->
        [one] segundo
       *[other] segundos
    }
minutes = { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
hours = { $count } { $count ->
        [one] hora
       *[other] horas
    }

## The connection, and lines that cannot be read

line-too-long = Esa línea es demasiado larga: el máximo es de { $max } bytes.
line-not-utf8 = Esa línea no está en UTF-8. Configura tu terminal en UTF-8.
status = { $connections } { $connections ->
    [one] conexión
   *[other] conexiones
}, { $waiting } en espera, { $tables } { $tables ->
    [one] mesa
   *[other] mesas
} en juego.
mode-set = Ahora estás en modo { $mode }.
language-set = Idioma de tableturn: { language-name }.
languages-advice = Cambia con /lang y un código. Solo para las palabras: /play tiles lang=CÓDIGO
unknown-language = No existe el idioma «{ $word }». Hay estos: { $known }.
language-has-no-words = La máquina no tiene palabras en { $language }. Las tiene en: { $known }.
language-without-words = Solo los juegos de palabras tienen idioma.
language-needs-list = Solo una lista con nombre tiene idioma.
list-language = Sus juegos se juegan en este idioma: { $language }.
computer-name = máquina
pong = Pong.
no-motd = Hoy no hay ningún mensaje.
resume-needs-code = Falta el código.
    .advice = Escribe /resume y el código que recibiste en tu mesa.
own-code = Ese es el código del sitio que ya ocupas.
way-back = Si se corta, reconecta y escribe:
    .advice = /resume { $token }
way-back-within = Si se corta, reconecta antes de { $time } y escribe:
    .advice = /resume { $token }
no-such-place = Ningún sitio tiene ese código. Está mal escrito o ya venció.
restarting = El servidor se está reiniciando y tu partida está guardada.
restarting-way-back = { restarting } Vuelve a conectarte antes de { $time } y escribe:
draining-notice =
    El servidor se detendrá en { $time } como máximo. Las rondas en curso se pueden terminar, pero
    no empezará ninguna nueva.
draining = El servidor está a punto de detenerse, así que no se pueden empezar rondas.
unknown-command = No existe el comando «{ $word }».
    .advice = /menu muestra qué puedes hacer, y /help, los comandos.
unknown-command-near = No existe el comando «{ $word }».
    .advice = ¿Querías decir /{ $command }?
unknown-command-near-game = No existe el comando «{ $word }».
    .advice = ¿Querías decir /play { $game }?

## Limits, and faults of the server

too-many-codes-from-address = Demasiados códigos incorrectos desde tu dirección. Prueba de nuevo en { $wait }.
too-many-codes = Demasiados códigos incorrectos. Prueba de nuevo en { $wait }.
too-many-passwords = Demasiadas contraseñas incorrectas. Prueba de nuevo en { $wait }.
too-many-parties = Demasiados torneos desde tu dirección. Prueba de nuevo en { $wait }.
too-many-quizzes = Demasiados cuestionarios y torneos desde tu dirección. Prueba de nuevo en { $wait }.
too-many-quiz-tries = Demasiados participantes nuevos desde tu dirección. Prueba de nuevo en { $wait }.
too-many-reports = Demasiadas denuncias. Prueba de nuevo en { $wait }.
too-many-reports-from-address = Demasiadas denuncias desde tu dirección. Prueba de nuevo en { $wait }.
too-many-challenges = Demasiados desafíos a esa persona desde tu dirección. Prueba de nuevo en { $wait }.
too-much-chat-from-address = Demasiados mensajes desde tu dirección. Prueba de nuevo en { $wait }.
too-many-accounts = Demasiadas cuentas nuevas desde tu dirección. Prueba de nuevo en { $wait }.
allowance-used-up =
    Tu dirección ya guardó todo lo que puede por ahora, así que no cambió nada. Prueba más tarde.
unstored-allowance = { $what ->
    [mute] Tu dirección ya guardó todo lo que puede por ahora, así que no se guardará que ignoras a
        esta persona.
   *[round] Tu dirección ya guardó todo lo que puede por ahora, así que esta ronda no se guardará.
}
unstored-storage = { $what ->
    [mute] El servidor no puede usar su base de datos ahora, así que no se guardará que ignoras a
        esta persona.
   *[round] El servidor no puede usar su base de datos ahora, así que esta ronda no se guardará.
}
job-failed = El servidor no pudo terminar eso. Prueba de nuevo.
search-failed = La máquina no pudo calcularlo.
storage-failed = El servidor no puede usar su base de datos ahora, así que no cambió nada. Prueba más tarde.
chat-too-fast = Vas demasiado rápido. Espera un segundo y vuelve a enviarlo.

## Over HTTP

no-such-page = Esa página no existe.
results-bad-format = Los resultados se descargan como .csv o .json.

## Several machines

database-unreachable = El servidor no puede acceder a su base de datos ahora, así que no cambió nada. Prueba más tarde.
nodes-reconnecting = Los equipos del servidor se están reconectando. Prueba en un momento.
node-unreachable = Eso está en un equipo que ahora no responde. Prueba en un momento.
node-lost = El equipo del servidor en el que jugabas dejó de responder, así que vuelves al inicio.
    .advice = /menu empieza otra partida.
line-lost = El equipo que tenía esa línea dejó de responder. Vuelve a enviarla.

## Finding a game

busy-hosting = Estás organizando un torneo.
    .advice = Termínalo primero con /end.
busy-in-party = Estás en un torneo.
    .advice = Escribe primero /leave.
busy-waiting = Estás esperando a que empiece una ronda.
    .advice = Escribe primero /leave.
busy-in-round = Estás en una ronda.
    .advice = Termínala primero, o ríndete con /leave.
not-signed-in = No has iniciado sesión.
    .advice = Escribe primero /login NOMBRE.
rated-needs-account = Para jugar con puntuación hace falta una cuenta.
    .advice = Escribe /register NOMBRE o /login NOMBRE.
secret-needs-text = Falta el secreto.
    .advice = Escribe /secret TEXTO para ponerlo.
guess-needs-text = Escribe el intento después de sus opciones.
guess-outside-party = Eso es para una ronda de un torneo, y no estás en ninguno.
bad-hint-option = La única opción es words, que pide palabras reales.
room-rules-hold = Alguien llegó antes a esa sala, así que valen sus reglas.
    .advice = Son estas: { $options }.
room-in-play = Ahí ya juegan dos personas. Para mirar, escribe /watch room={ $room }.
room-has-party = Ese es el código de un torneo. Para unirte, escribe /join { $room }.
room-has-pair = Esa es una sala para dos. Para entrar, escribe /play room={ $room }.
challenged = Desafiaste a { $name }, que tiene { $time } para responder. /leave retira el desafío.
nothing-to-leave = No hay nada de lo que salir.
    .advice = /quit te desconecta.
rematch-table-closed = Esa mesa ya se cerró.
    .advice = /menu empieza otra partida.
chat-needs-table = Podrás hablar cuando estés en una mesa, jugando o mirando.
round-not-started = Tu ronda no ha empezado: estás esperando rival.
not-in-round = No estás en ninguna ronda.
    .advice = /menu empieza una.
table-has-closed = Esa mesa ya se cerró.
watching-no-party = No estás mirando ningún torneo.
only-watching = Estás mirando.
    .advice = Con /say TEXTO hablas, y con /leave dejas de mirar.
no-such-table = Ahí no hay ninguna ronda abierta en curso.
    .advice = /tables muestra las que hay; para un torneo o una sala, usa /watch room=CÓDIGO.
no-such-challenge = No existe ese desafío. Puede que haya vencido.
several-challenges = Tienes varios desafíos. Añade un nombre.
room-taken = La sala { $room } está ocupada.
    .advice = Quita room= y recibirás un código.
rung-too-high = { $rungs ->
    [one] La escalera tiene { $rungs } peldaño.
   *[other] La escalera tiene { $rungs } peldaños.
}
no-word-of-length = Ninguna palabra tiene esa longitud.
list-lacks-length = La lista { $name } no tiene palabras de esa longitud. La longitud más cercana es
    { $length }.
    .advice = Prueba con length={ $length }.
list-lacks-game = La lista { $name } no tiene palabras que sirvan para { $game }.

## What a person may have meant

talk-in-lobby = Para hablar hay que estar en una mesa.
    .advice = /menu muestra cómo conseguir una.
greeting-in-lobby = ¡Hola! { talk-in-lobby }
    .advice = { talk-in-lobby.advice }
secret-may-be-command = Eso todavía no es tu secreto.
    .advice = Para el comando, escribe /{ $command }. Si de verdad es tu secreto, vuelve a escribirlo.
secret-may-be-talk = Eso todavía no es tu secreto.
    .advice = Para hablar, escribe /say y tu mensaje. Si de verdad es tu secreto, vuelve a escribirlo.
secret-not-sent = Eso no se envió.
    .advice = Con /secret pones el secreto, y con /say TEXTO hablas.
word-may-be-command = No se hizo nada.
    .advice = Para el comando, empieza con /{ $name }; para añadir la frase, con /add.

## Names, challenges and chat

name-taken = El nombre { $name } ya está en uso.
name-registered = { name-taken }
    .advice = Si es tuyo, escribe /login { $name }.
name-reserved = { name-taken } Está reservado para el servidor.
name-kept = { name-taken }
    .advice = Si acabas de perder la conexión, escribe /resume y tu código.
no-mutes = No estás ignorando a nadie.
mutes = Estás ignorando a { $names }.
    .advice = Con /unmute NOMBRE vuelves a leer a alguien.
rename-after-round = Podrás cambiar de nombre cuando termine esta ronda.
rename-signed-in = Usas el nombre de tu cuenta.
    .advice = Escribe primero /logout.
name-set = Ahora eres { $name }.
challenge-self = Solo puedes desafiar a otras personas.
    .advice = /who muestra quién hay.
challenge-in-party = { $name } está en un torneo.
challenge-guest-rated = { $name } es visitante y no puede jugar con puntuación.
challenge-computer = A la máquina no hace falta desafiarla.
    .advice = Para jugar contra ella, escribe /play vs=computer.
challenge-declined-by-you = Rechazaste el desafío de { $name }.
chat-holds-credential = Eso parece un comando con una contraseña o un código, así que no se envió.
muted = Ya no leerás nada de { $name }.
    .advice = /unmute { $name } lo deshace.
not-muted = No estás ignorando a { $name }.
unmuted = Volverás a leer a { $name }.
too-many-mutes = Puedes ignorar a { $max } personas como máximo.
    .advice = Usa primero /unmute con alguna.
no-such-player = Aquí nadie se llama { $name }.
    .advice = /who muestra quién hay.
you-are-silenced = La administración te silenció { $span }. Puedes seguir jugando.
your-address-is-silenced = La administración silenció tu dirección { $span }. Puedes seguir jugando.
chat-off = El chat está desactivado en este servidor.
name-not-allowed = Ese nombre no se permite aquí. Elige otro.

## Accounts

signed-out = Cerraste sesión. Sigues como { $name }.
unregistered = Tu cuenta se eliminó. Sigues como { $name }.
signed-out-by-admin = { $reason ->
    [deleted] La administración eliminó tu cuenta. Sigues como { $name }.
   *[reset] La administración cambió la contraseña de tu cuenta. Sigues como { $name }.
}
unencrypted =
    Esta conexión no está cifrada, así que otras personas de la red pueden leer tu contraseña. Elige
    una que no uses en ningún otro sitio.
passwords-need-encryption = Conéctate con { $command } en su lugar. Esta conexión no está cifrada, así que no acepta contraseñas.
passwords-need-encryption-or-page = Conéctate con { $command } o abre { $url } en su lugar. Esta conexión no está cifrada, así que no acepta contraseñas.
key-offer = ¿Quieres que tu clave SSH inicie tu sesión a partir de ahora? Escribe sí o no.
key-added = Esta clave iniciará tu sesión a partir de ahora. /keys muestra tus claves.
key-removed = Esa clave ya no inicia tu sesión.
key-row = { $number }  { $key }  { $added }{ $in_use ->
    [yes] {" "}(en uso)
   *[no] {""}
}
keys-advice = /keys remove N quita una.
no-keys = Ninguna clave SSH inicia tu sesión. Conéctate con una y escribe /keys add.
no-key-here = Esta conexión no tiene clave SSH.
no-such-key = No tienes ninguna clave con ese número.
keys-usage = Eso no se puede hacer con las claves.
    .advice = Escribe /keys, /keys add o /keys remove N.
name-just-taken = Alguien acaba de quedarse con el nombre { $name }.
wrong-key = Esa clave es incorrecta o ya no sirve.
    .advice = Escribe /login NOMBRE.
remember-needs-password = Para que el servidor te recuerde, inicia sesión primero con tu contraseña.
    .advice = Escribe /login NOMBRE.
remembered = Guarda esto como una contraseña: /recall { $key }
change-needs-password = Para cambiar la contraseña, inicia sesión primero con la actual.
    .advice = Escribe /login NOMBRE.
password-changed = Tu contraseña se cambió.
wrong-password = El nombre o la contraseña no son correctos.
account-banned = Esa cuenta está vetada.
signed-in = Iniciaste sesión como { $name }.
password-too-short = La contraseña debe tener al menos { $min } caracteres.
passwords-differ = Las dos contraseñas no coinciden.
password-on-same-line = En modo script, la contraseña va en la misma línea.
replay-needs-id = Falta el número de la ronda.
    .advice = Escribe /replay y un número de /games.
no-such-round = Ninguna ronda tiene ese ID.
    .advice = /games las muestra.
guest-has-no-rounds = Las rondas de visitantes no se guardan.
    .advice = Añade un nombre, o usa /register NOMBRE.
no-such-account = Ninguna cuenta se llama { $name }.

## The daily puzzle

daily-next = El próximo llega en { $time }.
daily-already-played = Ya jugaste el enigma de { $game } de hoy. { daily-next }
    .advice = /today { $game } muestra cómo fue.
daily-today = Enigma de { $game } del día { $day }. { daily-next }
daily-unplayed = Juégalo con /daily { $game }.
streak = { $days ->
    [one] Tu racha es de { $days } día.
   *[other] Tu racha es de { $days } días.
}
daily-unfinished = Continúa tu partida con /daily { $game }.
daily-not-yet = Ese día aún no ha llegado. Hoy es { $today }.
daily-too-early = Ese día no hubo enigma. Se puede jugar cualquier día del último año.
bad-day = Escribe un solo día con año, mes y día, como { $today }.
unknown-timezone = El tzdata de este sistema no tiene la zona horaria { $name }. Indica un nombre como
    Europe/Paris.

## Hosting and joining a party

no-such-party = Ningún torneo ni cuestionario tiene el código { $code }. Confírmalo con quien te lo dio.
    .advice = Luego escribe /join y el código.
host-outside-party = Eso es para quien organiza un torneo.
    .advice = /host abre uno.
results-need-id = Falta el ID del torneo.
    .advice = Escribe /results y el ID que recibiste cuando terminó.
in-no-party = No estás en ningún torneo.
    .advice = /results muestra uno que ya terminó.
only-host = Solo quien organiza puede hacer eso.
party-has-ended = Ese torneo ya terminó.

## Admin mode

only-admin = Solo la administración puede hacer eso.
    .advice = Escribe primero /admin.
order-failed = Eso falló en el servidor. Su registro dice por qué.
wrong-admin-password = Esa contraseña es incorrecta.
    .advice = Para probar de nuevo, escribe /admin.
admin-opened =
    Modo admin. Cada línea añade una palabra a hangman. /words las muestra, /remove PALABRA quita
    una, /list NOMBRE pasa a una lista con nombre y endadmin cierra el modo admin.
admin-more = /help admin muestra el resto: vetos, silencios, denuncias y cuentas.
admin-not-open = El modo admin no está abierto.

admin-closed = { $added ->
    [one] Modo admin cerrado; { $added } palabra añadida.
   *[other] Modo admin cerrado; { $added } palabras añadidas.
}
kicked-by-you = Desconectaste a { $name }.
password-reset = Se cerró la sesión de { $name }. Su nueva contraseña es { $password }
account-deleted = Se eliminó la cuenta { $name }.
own-account = Esa es tu propia cuenta.
    .advice = Escribe { $command }.
no-account-for-order = No existe la cuenta { $name }.
announcement = Anuncio: { $text }
report-notice = Denuncia { $id }: { $from } denuncia a { $name }: { $text }
reported = La administración verá tu denuncia. /mute { $name } oculta sus mensajes.
reports-waiting = { $total ->
    [one] { $total } denuncia pendiente. /dismiss ID elimina una.
   *[other] { $total } denuncias pendientes. /dismiss ID elimina una.
}
reports-waiting-more = { $total ->
    [one] { $total } denuncia pendiente. /reports { $page } muestra las anteriores. /dismiss ID
        elimina una.
   *[other] { $total } denuncias pendientes. /reports { $page } muestra las anteriores. /dismiss ID
        elimina una.
}
report-row = { $id }  hace { $age }, { $from } sobre { $name }: { $text }
report-row-at = { $id }  hace { $age }, { $from } sobre { $name } en { $address }: { $text }
report-quote = {"     "}{ $name } dijo: { $said }
report-needs-text = Una denuncia necesita el nombre de otra persona y lo que hizo.
    .advice = Escribe /report NOMBRE TEXTO.
no-such-report = No existe la denuncia { $id }.
    .advice = /reports las muestra.
report-dismissed = Se eliminó la denuncia { $id }.
span-for = durante { $time }
span-until-lifted = hasta nuevo aviso
banned = Tienes vetado el acceso a este servidor { $span }.
banned-with-reason = { banned } Motivo: { $reason }
sanction-imposed = { $penalty ->
    [ban] Vetaste a { $target } { $span }.
   *[silence] Silenciaste a { $target } { $span }.
}
sanction-lifted = { $penalty ->
    [ban] Se levantó el veto a { $target }.
   *[silence] Se levantó el silencio a { $target }.
}
no-such-sanction = { $penalty ->
    [ban] No hay ningún veto para { $target }.
   *[silence] No hay ningún silencio para { $target }.
}
    .advice = { $penalty ->
        [ban] /bans muestra los que hay.
       *[silence] /silences muestra los que hay.
    }
sanction-covers-address = No había nadie más en { $address }, así que afecta a esa dirección.
sanction-covers-guest = Hay más gente en { $address }, así que solo afecta a esta persona.
    .advice = /{ $command } { $address } afectaría a todas.
sanction-row = { $target } ({ $covers ->
    [account] cuenta
    [guest] visitante
    [address] dirección
   *[other] { $covers }
}) { $span }  { $reason }
bans-in-force = { $total ->
    [one] { $total } veto en vigor.
   *[other] { $total } vetos en vigor.
}
silences-in-force = { $total ->
    [one] { $total } silencio en vigor.
   *[other] { $total } silencios en vigor.
}
sanctions-more = { $in_force }
    .advice = /{ $command } { $page } muestra más.
too-many-sanctions = Ya hay { $max } vetos y silencios, que es el máximo.
ban-own-address = Eso vetaría tu propia dirección.
    .advice = Mejor usa /kick o /silence con esa persona.
ban-self = Eso te vetaría a ti.
bad-sanction-option = Esa opción no existe.
    .advice = La única opción es minutes=N.
reason-too-long = El motivo puede tener { $max } caracteres como máximo.
bad-sanction-target = Indica un nombre, una dirección o una red como 192.0.2.0/24.

## Word lists

list-row = { $size ->
    [one] { $name }  { $size } palabra
   *[other] { $name }  { $size } palabras
}
bad-import-option = Eso no es una columna ni una codificación.
    .advice = Las opciones son column=N|all|none, clue_column=N, header=yes|no, preview=yes y encoding=NOMBRE, con
        un nombre como windows-1252.
import-without-words = Ahí no hay ninguna palabra.
import-without-words-last = Ahí no hay ninguna palabra. Lo último es { $line }
import-left-out = Se omitió { $line }
list-size = { $size ->
    [one] La lista { $name } tiene { $size } palabra.
   *[other] La lista { $name } tiene { $size } palabras.
}
hangman-list-size = { $size ->
    [one] La lista de hangman de la administración tiene { $size } palabra.
   *[other] La lista de hangman de la administración tiene { $size } palabras.
}
lists-advice = Para jugar con una: /play hangman vs=computer list={ $name }
no-lists = Todavía no hay listas de palabras.
    .advice = /list my:NOMBRE empieza una tuya.
named-list-chosen =
    Ahora cada línea le añade una palabra, y /words y /remove se refieren a ella. Para jugar con
    ella, añade list={ $name } a /play. /list sin más vuelve a las palabras de hangman.
hangman-list-chosen = Ahora cada línea le añade una palabra.
word-on-ladder = Esa palabra ya está en la escalera.
word-added = Se añadió { $word }.
words-in-all = { $total ->
    [one] { $total } palabra añadida en total.
   *[other] { $total } palabras añadidas en total.
}
no-such-word = Esa palabra no está entre las añadidas.
    .advice = /words las muestra.
word-removed = Se quitó { $word }.
list-dropped = { $size ->
    [one] Se eliminó la lista { $name }, que tenía { $size } palabra.
   *[other] Se eliminó la lista { $name }, que tenía { $size } palabras.
}
upload-not-base64 = Eso no es Base64.
    .advice = Para escribir palabras, usa /import.
uploaded = { $bytes ->
    [one] { $bytes } byte hasta ahora.
   *[other] { $bytes } bytes hasta ahora.
}
import-needs-words = No hay palabras que añadir.
    .advice = Escribe /import y algunas palabras separadas por comas.
imported = { $added ->
    [one] Se añadió { $added } palabra.
   *[other] Se añadieron { $added } palabras.
}
imported-some = { $added ->
    [one] Se añadió { $added } palabra. Omitidas: { $skipped }.
   *[other] Se añadieron { $added } palabras. Omitidas: { $skipped }.
}
import-preview = { $added ->
    [0] Ahí no hay nada nuevo para la lista.
    [one] Eso añadiría { $added } palabra: { $words }
   *[other] Eso añadiría { $added } palabras, empezando por: { $words }
}
bad-list-name = Ese nombre no sirve para una lista: debe tener de 1 a 32 caracteres entre a-z, 0-9,
    _ y -. Un espacio cuenta como un guion.
list-duplicate = Esa palabra ya está en la lista.
list-missing = No hay ninguna lista llamada { $name }.
list-not-found = { $cause }
    .advice = /lists muestra las que hay.
list-full = Eso superaría el límite de una lista: { $words } palabras y { $mib } MiB.
too-many-lists = Eso superaría el límite de { $max } listas; elimina una primero.
lists-no-memory = Las listas en uso ocupan toda la memoria reservada para listas; prueba más tarde.
only-own-lists = Solo la administración puede cambiar las listas del servidor.
    .advice = /list my:NOMBRE empieza una lista tuya.
own-list-chosen = Escribe /import para pegar palabras, o /add PALABRA = INDICIO para una sola. Para
    usarla, añade list={ $name } a /quiz, /host o /play.
own-list-full = Eso superaría el límite de { $words } palabras por lista y { $kib } KiB entre todas tus
    listas.
own-upload-too-large = Un archivo para una lista tuya tiene como máximo { $kib } KiB.
own-list-needs-friend = Una lista tuya es para una amistad, un torneo o la computadora.
    .advice = Añade room=NOMBRE o vs=computer.
clue-too-long = Un indicio tiene como máximo { $max } caracteres.
clue-label = Indicio:
ask-words = Pega o escribe tus palabras, una por línea. Tras un signo igual puede ir un indicio, así:
    nutria = nada en los ríos. Luego pulsa Enter dos veces.
enter-ends-words = Pulsa Enter otra vez si eso es todo.
dictionary-page = Página { $number } de { $pages }. Secretos en total: { $total }.

alphabet-name = { $script ->
    [Latin] latino
    [Cyrillic] cirílico
    [Greek] griego
    [Arabic] árabe
    [Hebrew] hebreo
    [Armenian] armenio
    [Georgian] georgiano
    [Devanagari] devanagari
    [Thai] tailandés
    [Bengali] bengalí
    [Gujarati] guyaratí
    [Gurmukhi] gurmují
    [Tamil] tamil
    [Telugu] telugu
    [Kannada] canarés
    [Malayalam] malayalam
    [Sinhala] cingalés
    [Tibetan] tibetano
    [Myanmar] birmano
    [Khmer] jemer
    [Lao] laosiano
    [Ethiopic] etíope
    [Hangul] coreano
   *[other] { $script }
}
alphabet-east-asian = de Asia oriental

## Why no word is taken from a file

file-unreadable = No se puede leer la lista: { $detail }.
file-wrong-encoding =
    La lista no es texto en { $encoding } (la línea { $line } tiene bytes de otra codificación o de
    otro formato).
file-bad-json = La lista empieza como JSON, pero no lo es: { $detail }.
file-bad-workbook = La lista es un archivo zip, pero no un libro .xlsx que se pueda leer ({ $detail }).
file-no-sheet = La lista es un archivo zip, pero no un libro .xlsx que se pueda leer (no tiene hojas).
file-too-large-unpacked = Una vez descomprimido, el libro supera el límite de { $mib } MiB.
file-too-large = La lista supera el límite de { $mib } MiB.
file-too-long = La lista supera el límite de { $max } palabras.
file-several-columns = La lista tiene { $count } { $count ->
        [one] columna
       *[other] columnas
    }: { $names }.
file-no-such-column = La lista no tiene la columna { $column }; tiene { $count } { $count ->
        [one] columna
       *[other] columnas
    }: { $names }.
import-choose-column = { $cause }
    .advice = Elige una con /import column=N. Añade clue_column=N para guardar otra como indicios.
import-name-encoding = { $cause }
    .advice = Indica su codificación, por ejemplo: /import encoding=windows-1252.

## Why a line of a file is left out

left-out = «{ $line }»: { $reason }
left-out-header = Parece un encabezado.
left-out-title = Parece un título.
left-out-total = Parece una fila de totales.
left-out-other-shape = Esa línea no tiene la misma forma que la mayoría de las de la lista. El indicio
    va tras un signo igual, como en: nutria = nada
left-out-empty-cell = Esa fila no tiene nada en la columna de las palabras.
left-out-other-sheet = Esa es otra hoja, y solo se lee la primera.

## The options of a game

all-of = { $count ->
    [1] { $last }
   *[other] { $others } y { $last }
}
one-of = { $others } o { $last }
known-games = los juegos son { $games }
unknown-game = Ese juego no existe: { known-games }.
option-of-other-game = La opción { $option } solo sirve para { $games }.
bad-number = { $what ->
    [report] El ID de la denuncia debe ser un número entre { $min } y { $max }.
   *[other] El valor de { $what } debe ser un número entre { $min } y { $max }.
}
several-games = Indica un solo juego.
ladder-is-hangman = La escalera se juega con hangman.
ladder-role = En la escalera, las palabras las pone la máquina.
ladder-length = Las palabras de la escalera tienen su propia longitud.
room-with-computer = Una sala es para dos personas, no para la máquina.
rated-with-computer = Las partidas contra la máquina no puntúan.
rated-with-list = Un duelo puntuado se juega con el diccionario, no con una lista.
seconds-with-computer = Las partidas contra la máquina no tienen reloj.
seconds-in-duel = Un duelo puntuado se juega con el reloj del servidor.
    .advice = Quita seconds=.
seconds-needs-friend = El reloj solo se elige al jugar con alguien que conoces.
    .advice = Añade room=NOMBRE, o usa /challenge.
again-keeps-table = La próxima ronda es en esta mesa, sin cambiar de rival.
    .advice = Para cambiar de sala o de rival, usa /play.
list-without-words = Una lista es para un juego de palabras, salvo que sea tuya.
unknown-option-near = «{ $word }» no es un juego ni una opción. ¿Querías decir { $meant }?
unknown-option = «{ $word }» no es un juego ni una opción.
    .advice = /help play muestra lo que hay.
name-not-allowed-in-party = Ese nombre no se permite en este torneo. Elige otro.
    .advice = Cámbialo con /name.
bad-chat-option = Ese ajuste del chat no existe.
    .advice = Usa chat=on, chat=filtered o chat=off.
bad-party-option = Un torneo no puntúa, y no tiene máquina ni escalera.
    .advice = Consulta /help host.
no-such-results = Ningún torneo tiene ese ID y ningún cuestionario tiene esa clave. Ambos tienen 32
    caracteres.
name-length = Un nombre tiene de 1 a { $max } letras y cifras.
name-bad-character =
    Un nombre no puede llevar «{ $character }». Lleva letras y cifras, y entre ellas puede haber
    espacios, guiones, puntos y apóstrofos.
name-mixes-scripts = Un nombre se escribe en un solo alfabeto, y este mezcla varios.
name-is-address = Eso parece una dirección de red, así que no puede ser un nombre.
name-looks-taken = Ese nombre se confunde con { $name }, que ya está en uso.
party-name-taken = En este torneo ya hay alguien que se llama { $name }. ¿Qué tal { $offer }?
    .advice = Escribe { $command }
party-name-set = En este torneo eres { $name }.
bad-room = El nombre de una sala tiene de 1 a 64 caracteres.
bad-mode = Los modos son text, color, plain y script.

## Secrets and guesses that are refused

too-short = { $game ->
    [hangman] Es demasiado corto: debe tener al menos { phrase-length }.
   *[other] Es demasiado corto: debe tener al menos { length }.
}
too-short-exactly = { $game ->
    [hangman] Es demasiado corto: debe tener exactamente { phrase-length }.
   *[other] Es demasiado corto: debe tener exactamente { length }.
}
too-long = { $game ->
    [hangman] Es demasiado largo: debe tener como máximo { phrase-length }.
   *[other] Es demasiado largo: debe tener como máximo { length }.
}
too-long-exactly = { $game ->
    [hangman] Es demasiado largo: debe tener exactamente { phrase-length }.
   *[other] Es demasiado largo: debe tener exactamente { length }.
}
bad-letters = { $game ->
    [bulls] Usa solo las cifras del 0 al 9.
    [hangman] Usa solo letras. Entre ellas puede haber espacios, guiones, apóstrofos y . , ! ? : &
        pero no se adivinan.
    [mastermind] Usa solo las letras ROYGBV (rojo, naranja, amarillo, verde, azul, violeta).
   *[other] Usa solo letras, sin espacios, cifras ni signos.
}
part-of-letter =
    Una vocal o un signo que va unido a una letra no puede ir solo. En el ahorcado, la letra con la
    que empieza una sílaba la descubre entera.
oversized-letter = Una letra con sus signos puede tener { $max } puntos de código como máximo.
mixed-alphabets = La letra { $letter } es del alfabeto { $alphabet }, y una palabra no puede mezclar alfabetos.
other-alphabet = Eso está en el alfabeto { $typed }, y el secreto, en el alfabeto { $wanted }.
one-letter =
    Prueba una letra o el secreto entero, cuya longitud es { $length } contando espacios y signos.
ligature = { $typed } cuenta como las letras { $parts }. Pruébalas de una en una.
tried-already = Eso ya lo probaste.
repeated-digit = Usa cada cifra una sola vez.
not-a-word = Esa palabra no está en el diccionario. Prueba otra.
must-keep-letter = Modo difícil: la letra { $place } debe ser { $letter }.
must-hold-letter = { $times ->
    [1] Modo difícil: el intento debe llevar la { $letter }.
   *[other] Modo difícil: el intento debe llevar la { $letter } { $times } veces.
}
round-has-ended = La ronda ya terminó.

## Each game has the messages GAME-about (its line in the menu), GAME-rules, GAME-tip (at the start of a
## round), GAME-ask-secret, GAME-ask-secret-between, GAME-move (what is to be typed, in your-turn) and
## GAME-columns (the headings of its feedback).

guesses = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
misses = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
verdict-right = { $counts }.
verdict-wrong = no es; { $counts }.

## The game word

word-about = adivina una palabra sabiendo solo cuántas letras aciertas
word-rules =
    Adivina una palabra de longitud conocida. Solo sabrás cuántas de tus letras están en su lugar:
    camisa frente a cocina tiene 3.
word-tip = Solo sabrás cuántas de tus letras están en su lugar.
word-ask-secret = { $length ->
    [one] Piensa una palabra de { $length } letra, o escribe /random.
   *[other] Piensa una palabra de { $length } letras, o escribe /random.
}
word-ask-secret-between = { $max ->
    [one] Piensa una palabra de { $min } a { $max } letra, o escribe /random.
   *[other] Piensa una palabra de { $min } a { $max } letras, o escribe /random.
}
word-move = { $length ->
    [one] una palabra de { $length } letra
   *[other] una palabra de { $length } letras
}
word-counts = { $exact ->
    [one] { $exact } letra en su lugar
   *[other] { $exact } letras en su lugar
}
word-columns = En su lugar

## The game mastermind

mastermind-about = descifra un código de colores
mastermind-rules =
    Descifra un código de colores (R rojo, O naranja, Y amarillo, G verde, B azul, V violeta), que
    pueden repetirse. Sabrás cuántos están en su lugar y cuántos más están en el código, pero en
    otro lugar.
mastermind-tip = Escribe las letras R O Y G B V o los nombres de los colores. Pueden repetirse.
mastermind-colours = R rojo, O naranja, Y amarillo, G verde, B azul, V violeta
mastermind-ask-secret = { $length ->
    [one] Piensa un código de { $length } ficha ({ mastermind-colours }), o escribe /random.
   *[other] Piensa un código de { $length } fichas ({ mastermind-colours }), o escribe /random.
}
mastermind-ask-secret-between =
    Piensa un código de { $min } a { $max } fichas ({ mastermind-colours }), o escribe /random.
mastermind-move = { $length ->
    [one] { $length } color entre { mastermind-colours }
   *[other] { $length } colores entre { mastermind-colours }
}
mastermind-counts = { $exact } en su lugar, { $misplaced } en otro lugar
mastermind-columns = En su lugar | En otro lugar

## The game hangman

hangman-about = el ahorcado: adivina una palabra letra a letra
hangman-rules =
    Adivina una palabra letra a letra, o prueba con toda de una vez. Cada fallo añade una pieza a la
    figura, y el fallo número 11 vuelca la mesa.
hangman-tip =
    Cada fallo dibuja una pieza más de una figura que vuelca una mesa. Adivina el secreto antes de
    que el dibujo esté completo.
hangman-ask-secret = { $length ->
    [one] Piensa una palabra o frase de { $length } carácter, o escribe /random.
   *[other] Piensa una palabra o frase de { $length } caracteres, o escribe /random.
}
hangman-ask-secret-between = { $max ->
    [one] Piensa una palabra o frase de { $min } a { $max } carácter, o escribe /random.
   *[other] Piensa una palabra o frase de { $min } a { $max } caracteres, o escribe /random.
}
hangman-move = una letra o la palabra entera
hangman-hit = ¡acierto!
hangman-miss = fallo.
hangman-columns = Resultado | Palabra
hangman-cell-hit = acierto
hangman-cell-miss = fallo
hangman-found = Aciertos: { $letters }
hangman-missed = Fallos:   { $letters }
hangman-figure = { $left ->
    [one] Figura:   { $figure }  (pieza { $drawn } de { $pieces }; queda { $left } fallo)
   *[other] Figura:   { $figure }  (pieza { $drawn } de { $pieces }; quedan { $left } fallos)
}
hangman-whole-figure = Al llegar a { $whole }, la mesa vuelca y se pierde la ronda.

## The game tiles

tiles-about = adivina una palabra en seis intentos, con letras marcadas
tiles-rules =
    Adivina una palabra en seis intentos, todos con palabras reales. Cada letra se marca: [a] está
    en su lugar, (a) está en otro lugar de la palabra, y una letra sin marca no está.
tiles-tip =
    Cada letra se marcará: [a] está en su lugar, (a) está en otro lugar de la palabra, y una letra
    sin marca no está.
tiles-ask-secret = { word-ask-secret }
tiles-ask-secret-between = { word-ask-secret-between }
tiles-move = { word-move }
tiles-counts = { $exact } en su lugar, { $misplaced } en otro lugar
tiles-columns = Marcas
tiles-in-place = En su lugar:   { $letters }
tiles-elsewhere = En otro lugar: { $letters }
tiles-absent = No están:      { $letters }
tiles-untried = Sin probar:    { $letters }

## The game bulls

bulls-about = descifra un número con sus toros y sus vacas
bulls-rules =
    Descifra un número sin cifras repetidas. Un toro es una cifra en su lugar, y una vaca, una que
    está en otro lugar: 1234 frente a 4271 tiene 1 toro y 2 vacas.
bulls-tip =
    No tiene cifras repetidas y puede empezar por 0. Un toro es una cifra en su lugar, y una vaca,
    una que está en otro lugar del número.
bulls-ask-secret = { $length ->
    [one] Piensa un número de { $length } cifra, o escribe /random.
   *[other] Piensa un número de { $length } cifras distintas, o escribe /random.
}
bulls-ask-secret-between = { $max ->
    [one] Piensa un número de { $min } a { $max } cifra, o escribe /random.
   *[other] Piensa un número de { $min } a { $max } cifras distintas, o escribe /random.
}
bulls-move = { $length ->
    [one] un número de { $length } cifra
   *[other] un número de { $length } cifras distintas
}
bulls-counts = { $bulls } { $bulls ->
    [one] toro
   *[other] toros
}, { $cows } { $cows ->
    [one] vaca
   *[other] vacas
}
bulls-columns = Toros | Vacas

## The greeting and the menu

greeting = ¡Hola, { $name }! En tableturn pones un secreto o adivinas el de tu rival.
menu-games = ¿A qué quieres jugar?
menu-opponents = ¿Con quién quieres jugar a { $game }?
menu-person = la próxima persona que llegue
menu-friend = alguien que conoces: recibes un código para compartir
menu-computer = la máquina, que pone el secreto
menu-computer-guesses = la máquina, que adivina tu secreto
menu-choose-opponent = { menu-choose } Enter sin más elige 1, y /menu vuelve atrás.
menu-ladder = escalera
menu-ladder-about = el ahorcado, de palabras fáciles a difíciles
menu-daily = del día
menu-daily-about = el tiles de hoy, igual para todo el mundo; mantén tu racha
menu-company = compañía
menu-company-about = tu nombre, amistades, mirar, chat, cuentas y puntuaciones
menu-later = por enlace
menu-later-about = envía un acertijo o pon tarea, para jugar más tarde
menu-quizzes = ¿Qué vas a enviar?
menu-puzzle = enviar un acertijo: un secreto tuyo, para una amistad
menu-homework = poner tarea: tu lista de palabras, para una clase
menu-own-quizzes = ver lo que has enviado
no-such-choice = Elige del 1 al { $most }.
    .advice = /menu vuelve a los juegos.
menu-choose = Escribe un número y pulsa Enter.
menu-choose-first = { menu-choose } Enter sin más busca rival para word.
menu-parties = Para una clase o un grupo: /host abre un torneo y /join CÓDIGO entra en uno.
menu-help = /help explica los juegos, /mode color añade color y /quit sale.
menu-languages = Para cambiar de idioma, escribe uno: { $names }
next-step = /menu muestra qué puedes hacer ahora.

## Help

help-idea = Una persona pone un secreto y la otra lo adivina.
help-essentials = En una ronda, lo que escribes es tu jugada; los comandos empiezan con barra:
help-more = Más: /help play, /help company, /help party, /help homework, /help accounts, /help commands
help-game = Escribe /play { $game } o /play { $game } vs=computer.
help-playing = Más: /help play, /help company, /help accounts
help-company =
    Para jugar con alguien que conoces, las dos personas escriben la misma sala, por ejemplo
    /play hangman room=cocina. Para cuentas y puntuaciones, consulta /help accounts.
help-party =
    En un torneo todo el mundo adivina el mismo secreto, cada cual a su ritmo. Quien organiza
    escribe, por ejemplo, /host hangman rounds=5 y lee el código en voz alta. El resto escribe /join
    y ese código. Luego quien organiza escribe /start, o /secret para poner el secreto. /help host
    muestra las opciones.
help-quizzes = Un cuestionario es una serie de secretos que juega a solas, cuando quiera, quien tenga su
    código. Para una tarea, escribe /list my:semana12, luego /import y pega las palabras, y luego /quiz
    hangman list=my:semana12. Para un acertijo, escribe /quiz hangman secret=nutria. /help quiz muestra
    las opciones.
help-accounts =
    Si no escribes la contraseña, se te pedirá sin mostrarla. Con la sesión iniciada,
    /play word rated empieza un duelo. Todo lo demás se puede hacer sin cuenta.
help-admin = La contraseña la tiene quien gestiona el servidor.
help-options = JUEGO es { $games }; por defecto, { $default }. Las opciones:
help-party-rules = También valen las reglas de /help play, como length=N.
usage = Ese comando no se escribe así.
    .advice = Escribe { $synopsis } para { $summary }.
usage-word = { $word ->
    [CLUE] INDICIO
    [CODE] CÓDIGO
    [DAY] DÍA
    [GAME] JUEGO
    [KEY] CLAVE
    [MODE] MODO
    [NAME] NOMBRE
    [OPTION] OPCIÓN
    [PAGE] PÁGINA
    [PASSWORD] CONTRASEÑA
    [REASON] MOTIVO
    [TABLE] MESA
    [TARGET] QUIÉN
    [TEXT] TEXTO
    [TOPIC] TEMA
    [WORD] PALABRA
   *[other] { $word }
}

## What each command is for

command-play = jugar con quien llegue o con la máquina
command-daily = jugar el enigma de hoy o de otro día
command-today = ver los resultados del enigma del día
command-secret = poner el secreto, cambiarlo o verlo
command-random = dejar que el servidor sortee tu secreto
command-length = pedir a la máquina una longitud de código
command-guess = hacer un intento (basta con escribirlo)
command-hint = pedir una pista para el próximo intento
command-history = ver los intentos de esta ronda
command-review = analizar cada intento al acabar la ronda
command-again = pedir la revancha o proponer otro juego
command-leave = dejar de esperar o de mirar, o rendirte
command-lists = ver las listas que admite list=NOMBRE
command-dictionary = ver los secretos posibles; admite opciones
command-menu = ver el menú
command-mode = usar text, color, plain (sin ANSI) o script
command-screen = pasar a pantalla completa, en telnet
command-lang = elegir tu idioma o ver los que hay
command-help = saber cómo funciona un juego o un comando
command-status = contar las conexiones y las mesas
command-ping = comprobar que el servidor responde
command-keep = conservar tu sitio ante cualquier corte
command-quit = despedirte
command-name = elegir el nombre que ven los demás
command-motd = ver el mensaje del día
command-who = ver quién está aquí
command-challenge = desafiar a alguien a una partida
command-accept = aceptar un desafío
command-decline = rechazar un desafío
command-tables = ver las rondas o asomarte a una sala
command-watch = mirar una ronda
command-say = hablar con la gente de tu mesa
command-mute = ignorar a alguien
command-unmute = dejar de ignorar a alguien
command-mutes = ver a quién ignoras
command-report = denunciar lo que alguien hizo o dijo
command-resume = recuperar tu sitio o ver su código
command-host = abrir un torneo: un secreto para un grupo
command-join = unirte a un torneo o cuestionario
command-players = ver quién participa y cómo va
command-standings = ver quién va ganando
command-start = empezar con secreto al azar, si organizas
command-skip = terminar la ronda, o pasar en un cuestionario
command-lock = cerrar la entrada, si organizas
command-unlock = admitir a todos o a alguien, si organizas
command-kick = sacar a alguien, si organizas o administras
command-end = terminar y guardar el torneo, si organizas
command-results = ver resultados de un torneo o cuestionario
command-quiz = crear un cuestionario o un acertijo
command-invite = obtener un código para una persona
command-close = cerrar un cuestionario
command-quizzes = ver tus cuestionarios
command-list = pasar a una lista; my:NOMBRE es tuya
command-add = añadirle una palabra
command-import = añadir muchas palabras, pegadas o subidas
command-upload = subir parte de un archivo o empezar de cero
command-words = ver las palabras añadidas
command-remove = quitar una palabra
command-drop = eliminar una lista con nombre
command-register = conservar nombre, partidas y puntuación
command-login = iniciar sesión
command-logout = seguir como visitante
command-password = elegir una contraseña nueva
command-unregister = eliminar tu cuenta para siempre
command-remember = obtener una clave de acceso por 90 días
command-recall = iniciar sesión con esa clave
command-keys = ver, añadir o quitar tus claves SSH
command-top = ver las mejores puntuaciones
command-stats = ver el historial de alguien
command-games = ver las rondas terminadas de alguien
command-replay = ver una ronda terminada
command-admin = abrir el modo admin y añadir palabras
command-ban = vetar un nombre o red; minutes=N pone plazo
command-unban = levantar un veto
command-bans = ver los vetos
command-silence = silenciar un nombre o red, del mismo modo
command-unsilence = levantar un silencio
command-silences = ver los silencios
command-announce = anunciar algo a todo el mundo
command-reset = dar a una cuenta otra contraseña al azar
command-delete = eliminar una cuenta para siempre
command-reports = leer las denuncias
command-dismiss = eliminar una denuncia
command-endadmin = cerrar el modo admin

## What each option is for

option-role = poner el secreto; con role=guesser, adivinarlo
option-room = jugar con quien escriba la misma sala
option-vs = jugar contra la máquina, sin esperar
option-lang = el idioma de las palabras, por ejemplo es
option-rated = dos rondas que puntúan; cada rival necesita su cuenta
option-ladder = hangman de fácil a difícil; empieza en rung=N o rung=next
option-list = jugar con las palabras de una lista; /lists las muestra
option-length = el secreto debe tener esta longitud
option-guesses = la ronda se pierde tras este número de intentos
option-seconds = tiempo por jugada con alguien que conoces; 0 es sin reloj
option-lenient = en hangman se pierde con 13 fallos, no con 11
option-accents = una letra con tilde cuenta como otra distinta
option-hard = en tiles, cada intento debe usar las letras descubiertas
option-any = en tiles, valen palabras que no están en el diccionario
party-option-rounds = tras un solo /start, se juegan estas rondas seguidas
party-option-pause = los segundos entre esas rondas; por defecto, 5
party-option-seconds = el tiempo por ronda; 0 es sin reloj
party-option-list = sortear los secretos de esta lista de palabras
party-option-hints = permitir que se pidan pistas
party-option-chat = no filtrar nombres ni chat; chat=off quita el chat
party-option-role = jugar tú también, con secretos que sortea el servidor
party-option-room = elegir tú el código
option-clues = mostrar el indicio desde el principio, no solo al final
quiz-option-rounds = tantos secretos, o rounds=all; por defecto toda tu lista o, si no, 10
quiz-option-seed = el mismo texto vuelve a dar los mismos secretos
quiz-option-days = se cierra tras tantos días; por defecto 30
quiz-option-roster = solo juegan quienes invites con /invite
quiz-option-reveal = una ronda sin resolver no muestra su secreto
quiz-option-secret = un acertijo con este secreto; va al final y puede seguirle = INDICIO

## How everyone did in the daily puzzle

tally-empty = Nadie con cuenta lo ha terminado todavía.
tally = { $players ->
    [one] Resuelto por { $solvers } de { $players } persona con cuenta:
   *[other] Resuelto por { $solvers } de { $players } personas con cuenta:
}
tally-or-more = { $cost } o más
tally-bar = { $label }  { $bar } { $count }
not-solved = sin resolver

## Why a duel changes no rating

unrated-reason = { $reason ->
    [no-guess] El duelo terminó antes del primer intento.
    [daily-limit] Las mismas dos personas pueden jugar { $max } duelos puntuados en 24 horas.
    [storage] El duelo no se pudo guardar.
    [allowance] Tu dirección ya guardó todo lo que puede por ahora, así que el duelo no se guardará.
   *[called-off] El duelo se canceló.
}

## Why a connection ends

bye = { $reason ->
    [shutdown] El servidor se está apagando.
    [idle] Hace mucho que no escribes nada.
    [slow] Esta conexión dejó de recibir lo que envía el servidor.
    [flood] Se envió demasiado texto sin un salto de línea.
    [http] Este es un servidor de juegos, no un servidor web. Conéctate con nc o telnet.
    [replaced] Te conectaste de nuevo desde otro lugar.
    [kicked] La administración te desconectó.
    [banned] Tienes vetado el acceso a este servidor.
    [full] El servidor tiene demasiadas conexiones. Prueba más tarde.
   *[quit] Gracias por jugar.
}
bye-address-full = Hay demasiadas conexiones desde tu dirección.
bye-account-reset = La administración cambió la contraseña de tu cuenta.
bye-account-deleted = La administración eliminó tu cuenta.
goodbye = ¡Hasta pronto! (Pulsa Enter si no vuelve tu línea de comandos.)
are-you-there = {""}[Sí, tableturn sigue aquí.]

## What reads as talk, and so is not taken for a secret at once. Each is a list, in lower case.

talk-openings = hola, ¡hola, holaa, holi, holis, buenas, ¡buenas, buenos, saludos, oye, ey, hey, hi, hello
talk-remarks =
    gg, gl, glhf, suerte, ¡suerte, buena suerte, ¡buena suerte, buena partida, buen juego, buen día,
    buen dia, bien jugado, bien hecho, muy bien, ok, okay, okey, oki, vale, dale, va, venga, vamos,
    ¡vamos, bueno, de acuerdo, listo, lista, ya, ya está, ya esta, ya voy, gracias, ¡gracias,
    muchas gracias, grax, de nada, perdón, perdon, perdona, disculpa, lo siento, espera, esperá,
    espérame, esperame, qué, que, qué tal, que tal, cómo, un segundo, un seg, un momento,
    un momentito, un minuto, ahora vuelvo, ya vuelvo, no sé, no se, jaja, jajaja, jeje, xd, lol,
    mmm, hmm, adiós, adios, chao, chau, hasta luego, s, sí, si, y, yes, n, no
talk-pronouns =
    yo, me, mi, mí, mis, conmigo, tú, tu, tus, te, ti, contigo, vos, usted, ustedes, nos, nosotros,
    nosotras, vosotros, vosotras, soy, estoy, tengo, voy, eres, sos, estás, tienes, tenés, vamos
yes-words = s, sí, si, sip, vale, dale, claro, ok, y, yes
no-words = n, no, nop
colour-words = rojo, roja, colorado | naranja, anaranjado, anaranjada | amarillo, amarilla | verde | azul | violeta, morado, morada, púrpura, purpura, lila

## Prompts whose answer is wiped from the screen

prompt-secret = Escribe tu secreto
prompt-password = Escribe la contraseña, o nada para cancelar
prompt-new-password = Elige una contraseña, o nada para cancelar
prompt-repeat-password = Escríbela otra vez
prompt-peek = Tu secreto
prompt-wiped = { $question } (se borra con Enter):
prompt-kept = { $question } (quedará en la pantalla):
prompt-interrupted = (Si habías empezado a escribir, pulsa Ctrl-U y empieza de nuevo.)
password-line-wiped = (Esa línea tenía una contraseña.)
cancelled = Cancelado.

## Lists. A message that ends in -columns has the headings of a table, with bars between them.

players = { $count ->
    [one] { $count } persona
   *[other] { $count } personas
}
tables = { $count ->
    [one] { $count } mesa
   *[other] { $count } mesas
}
rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
list-foot = { $total }.
list-foot-more = { $total }; página { $number } de { $pages }, siguiente: /{ $command } { $next }.
list-foot-last = { $total }; la última página es la { $pages }.
who-columns = Nombre | Ahora | Cuenta
who-columns-admin = { who-columns } | Dirección
activity = { $state ->
    [waiting] esperando
    [playing] jugando
    [watching] mirando
   *[idle] libre
}
who-signed-in = con cuenta
who-guest = visitante
who-advice = /challenge NOMBRE desafía a alguien.
no-tables = No hay ninguna ronda en curso. /menu empieza una.
tables-columns = Mesa | Juego | Pone | Adivina
tables-advice = Para mirar una, escribe /watch MESA.
rated-game = { $game }, puntuado
no-games = { $page ->
    [1] { $name } no tiene rondas terminadas.
   *[other] { $name } no tiene más rondas terminadas.
}
games-columns = ID | Juego | Pone / adivina | Final (intentos)
result = { $result ->
    [solved] resuelta
    [lost] perdida
    [timeout] sin tiempo
    [unfinished] a medias
    [absent] ausente
   *[abandoned] abandono
}
games-advice = /replay ID muestra una.
games-advice-more = /replay ID muestra una, y /games { $name } { $page }, las anteriores.
replay-cut-short = { $shown ->
    [one] Solo se guardó { $shown } intento, el primero.
   *[other] Solo se guardaron los primeros { $shown } intentos.
}
replay = { $guesses ->
    [one] { $setter } puso { $secret } para { $guesser } en { $game }. Resultado: { result },
        { $guesses } intento.
   *[other] { $setter } puso { $secret } para { $guesser } en { $game }. Resultado: { result },
        { $guesses } intentos.
}
top-empty = Nadie tiene aún puntuación en { $game }. Prueba /play { $game } rated.
top-title = Las mejores puntuaciones en { $game }:
top-columns = # | Nombre | Puntos | Duelos
top-provisional = Una puntuación con ? se basa en duelos escasos o antiguos, y queda más abajo hasta que se confirme.
top-others = Para los demás juegos, escribe /top con { $games }.
stats-title = Historial de { $name }:
stats-columns = Juego | Jugadas | Resueltas | Promedio | Puestas | Duelos | Puntos
stats-streak = { $streak ->
    [one] Enigma del día de { $game }: racha de { $streak } día; la mejor, de { $best_streak }.
   *[other] Enigma del día de { $game }: racha de { $streak } días; la mejor, de { $best_streak }.
}
stats-ladder = Escalera: el peldaño más alto resuelto es el { $rung }.

## Hints, the history and the review

countless = incontables
about = unas { $count }
candidates = { $count ->
    [0] no queda ninguna palabra conocida
    [one] queda { $figure } posibilidad
   *[other] quedan { $figure } posibilidades
}
hint = Prueba { $guess } ({ $left }).
hint-probe = Prueba { $guess }, un sondeo para descartar ({ $left }).
hint-in-some = Prueba { $guess } ({ $left }; está en { $holding }).
hint-in-all = Prueba { $guess } ({ $left }; es un acierto seguro).
took-hint = { $name } pidió una pista.
history-guess = Intento
history-has-more = (Hay { $count } más en /history.)
history-length = { $guesses ->
    [0] Todavía no hay intentos en esta ronda.
    [one] { $guesses } intento en esta ronda.
   *[other] { $guesses } intentos en esta ronda.
}
working = Calculando...
review-empty = No hubo ningún intento, así que no hay nada que analizar.
review-title = Las posibilidades que quedaban antes y después de cada intento:
review-columns = # | Intento | Antes | Después | La máquina
review-solved = resuelto
review-contradicts = contradice el n.º { $earlier }
review-same = lo mismo
review-probe = un sondeo
review-best-probe = { $best } (sondeo)
review-explain-probe = Un sondeo no podía ser el secreto, pero no es un error: ayuda a descartar.
review-explain-contradiction =
    Un intento contradice a otro anterior si la respuesta a aquel ya lo había descartado.
review-explain-estimate = Donde había demasiadas para contarlas, el número es aproximado.
review-explain-zero = 0 significa que el secreto no está en el diccionario de la máquina.
review-cut-short = { $guesses ->
    [one] Se muestra { $shown } de { $guesses } intento.
   *[other] Estos son los primeros { $shown } de { $guesses } intentos.
}

## A round

length = { $game ->
    [mastermind] { $length ->
        [one] { $length } ficha
       *[other] { $length } fichas
    }
    [bulls] { $length ->
        [one] { $length } cifra
       *[other] { $length } cifras
    }
   *[other] { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }
}
phrase-length = { $length ->
    [one] { $length } carácter
   *[other] { $length } caracteres
}
secret-has = { $game ->
    [mastermind] El código tiene { $length }.
    [bulls] El número tiene { $length }.
   *[other] El secreto tiene { $length }.
}
ladder-rung = { $wins ->
    [one] Peldaño { $rung } de la escalera, con { $wins } victoria hasta ahora.
   *[other] Peldaño { $rung } de la escalera, con { $wins } victorias hasta ahora.
}
list-letters = Letras de la lista: { $letters }
own-letters = Estas cuentan como letras aparte: { $letters }
rule-rated = puntuado
rule-list = lista { $name }
rule-lenient = con margen
rule-accents = las tildes cuentan
rule-hard = modo difícil
rule-any = letras libres
your-turn-label = Te toca:
your-turn = { $label } escribe { $what }.
your-turn-limited = { $left ->
    [one] { $label } escribe { $what } (queda { $left } intento).
   *[other] { $label } escribe { $what } (quedan { $left } intentos).
}
own-guess = Intento { $number }, { $guess }: { $verdict }
others-guess = { $name } prueba { $guess }: { $verdict }
computers-guess = La máquina ({ $left }) prueba { $guess }: { $verdict }
secret-set = Tu secreto está listo. Su longitud es { $length }.
secret-replaced = { $setter } cambió el secreto.
secret-drawn = Tu secreto es { $secret }. Su longitud es { $length }.
own-secret = Tu secreto es { $secret }.

## A table of two. $who is you, computer or player, and $computer is the role that the computer has.

table-title = Mesa { $table }: { $details }.
detail-daily = enigma del día { $day }
detail-duel-round = ronda { $round } de 2
game-with-clock = { $game } con { $time } por jugada
game-without-clock = { $game } sin reloj
detail-move-time = { $time } por jugada
first-round = { $result ->
    [solved] En la ronda 1, { $secret } se resolvió con { $cost }. Esa es la marca que hay que batir.
   *[lost] En la ronda 1, { $secret } quedó sin resolver, así que basta con acertar para ganar.
}
you-set = { $computer ->
    [guesser] Tú pones el secreto y la máquina lo adivina.
   *[none] Tú pones el secreto y { $guesser } lo adivina.
}
you-guess = { $computer ->
    [setter] Tú adivinas el secreto que pone la máquina.
   *[none] Tú adivinas el secreto que pone { $setter }.
}
you-watch = { $computer ->
    [setter] Estás mirando cómo { $guesser } adivina el secreto de la máquina.
    [guesser] Estás mirando cómo la máquina adivina el secreto de { $setter }.
   *[none] Estás mirando cómo { $guesser } adivina el secreto de { $setter }.
}
ask-length = { $game ->
    [bulls] ¿Cuántas cifras tendrá el número? Escribe de { $min } a { $max }, o pulsa Enter para
        { $default }.
   *[other] ¿Cuántas fichas tendrá el código? Escribe de { $min } a { $max }, o pulsa Enter para
        { $default }.
}
ask-rated-secret = { $length ->
    [one] Piensa una palabra del diccionario de { $length } letra, o escribe /random.
   *[other] Piensa una palabra del diccionario de { $length } letras, o escribe /random.
}
waiting-for-secret = Esperando a que { $setter } ponga el secreto...
guesser-commands = /hint da una pista, /history repasa los intentos y con /leave te rindes.
guesser-commands-duel = /history repasa los intentos y con /leave das el duelo por perdido.
guesser-commands-daily = No hay pistas. Si iniciaste sesión, /leave guarda tu partida para después.
others-first-turn = Ahora adivina { $guesser }. Escribe para chatear; /secret muestra tu secreto y con
    /leave te rindes. Hasta el primer intento, /secret TEXTO corrige un secreto mal escrito.
others-turn =
    Ahora adivina { $guesser }. Escribe para chatear; /secret muestra tu secreto y con /leave te
    rindes.
computers-turn = La máquina está adivinando... (Enter salta al final.)
watchers-turn = { $who ->
    [computer] La máquina está adivinando. Lo que escribas lo lee el público; con /leave sales.
   *[player] { $name } está adivinando. Lo que escribas lo lee el público; con /leave sales.
}
move-warning = Tienes { $time } para jugar.
away = { $name } perdió la conexión y tiene { $time } para volver.
opponent-away = { away } Puedes esperar, o salir con /leave sin penalización.
opponent-away-duel = { away } Si no vuelve, ganas el duelo. /leave lo cancela sin puntuar.
back = { $name } ha vuelto.
welcome-back = Hola de nuevo, { $name }.

## The end of a round at a table of two

moment = { $guesses ->
    [0] antes del primer intento
    [one] tras { $guesses } intento
   *[other] tras { $guesses } intentos
}
ended-solved = { $who ->
    [you] { $guesses ->
        [one] ¡Lo resolviste en { $guesses } intento!
       *[other] ¡Lo resolviste en { $guesses } intentos!
    }
    [computer] { $guesses ->
        [one] ¡La máquina lo resolvió en { $guesses } intento!
       *[other] ¡La máquina lo resolvió en { $guesses } intentos!
    }
   *[player] { $guesses ->
        [one] ¡{ $name } lo resolvió en { $guesses } intento!
       *[other] ¡{ $name } lo resolvió en { $guesses } intentos!
    }
}
ended-lost = { $who ->
    [you] Perdiste { moment }.
    [computer] La máquina perdió { moment }.
   *[player] { $name } perdió { moment }.
}
ended-gave-up = { $who ->
    [you] Te rendiste { moment }.
    [computer] La máquina se rindió { moment }.
   *[player] { $name } se rindió { moment }.
}
ended-quit = { $who ->
    [you] Te fuiste { moment }.
    [computer] La máquina se fue { moment }.
   *[player] { $name } se fue { moment }.
}
ended-dropped = { $who ->
    [you] Perdiste la conexión y la ronda termina { moment }.
    [computer] La máquina perdió la conexión y la ronda termina { moment }.
   *[player] { $name } perdió la conexión y la ronda termina { moment }.
}
ended-timed-out = { $who ->
    [you] Te quedaste sin tiempo { moment }.
    [computer] La máquina se quedó sin tiempo { moment }.
   *[player] { $name } se quedó sin tiempo { moment }.
}
score-name = { $who ->
    [you] Tú
    [computer] La máquina
   *[player] { $name }
}
did-better = { $who ->
    [you] Te fue mejor en las dos rondas juntas: { $best } frente a { $other }.
    [computer] A la máquina le fue mejor en las dos rondas juntas: { $best } frente a { $other }.
   *[player] A { $name } le fue mejor en las dos rondas juntas: { $best } frente a { $other }.
}
ended-kicked = La administración desconectó a { $name } { moment }.
ended-called-off = La ronda se canceló { moment }.
ended-failure = Un error del servidor terminó la ronda { moment }.
secret-was = El secreto era { $secret }.
ladder-wins = { $wins ->
    [one] Llevas { $wins } victoria en la escalera.
   *[other] Llevas { $wins } victorias en la escalera.
}
score-columns = Marcador | Victorias | Intentos
neither-solved = Nadie resolvió su secreto.
rounds-drawn = Las dos rondas quedan en empate: { $cost } cada cual.
daily-paused = Tu partida se guarda hasta el próximo enigma (si eres visitante, solo en esta conexión).
    /daily { $game } la continúa, y /menu muestra qué más puedes hacer.
daily-share = Para compartir sin revelar ninguna letra:
daily-guest = Con una cuenta apareces en los resultados y llevas una racha: /register NOMBRE.
press-enter = { $next ->
    [word] Pulsa Enter para la siguiente palabra, o escribe /review o /menu.
    [ordinary] Pulsa Enter para una ronda normal, o escribe /review o /menu.
    [round] Pulsa Enter para otra ronda, o escribe /review o /menu. Para otro juego con la máquina,
        escribe { $games }.
    [rematch] Pulsa Enter para la revancha con los papeles cambiados, o escribe /review o /menu.
        Para otro juego con la misma persona, escribe { $games }.
   *[opponent] Pulsa Enter para cambiar de rival, o escribe /review o /menu.
}
proposal = { $role ->
    [setter] { $name } propone { $game }; tú pondrías el secreto. Pulsa Enter para aceptar, o escribe
        otro juego.
    [guesser] { $name } propone { $game }; tú adivinarías. Pulsa Enter para aceptar, o escribe otro
        juego.
   *[none] { $name } propone { $game }. Pulsa Enter para aceptar, o escribe otro juego.
}
proposal-made = Propusiste { $game }. Esperando respuesta; con /leave dejas de esperar.
rematch-asked = Pediste la revancha. Esperando respuesta; con /leave dejas de esperar.
rematch-wanted = { $name } quiere la revancha. Pulsa Enter para aceptar.
duel-won = ¡Ganaste el duelo!
duel-lost = { $name } ganó el duelo.
duel-drawn = El duelo queda en empate.
new-rating = Tu puntuación ahora es { $rating } ({ $change }).
no-rating-change = Las puntuaciones no cambian.
left-table = { $name } dejó la mesa.
left-table-alone = { left-table } Pulsa Enter para buscar rival, o escribe /menu.
you-left-table = Dejaste la mesa. { next-step }
table-closed = La mesa se cerró. { next-step }

## A party. $part is host, playing-host, guesser or watcher.

party-title = { $part ->
    [guesser] Estás en el torneo de { $host }: { $details }.
    [watcher] Estás mirando el torneo de { $host }: { $details }.
   *[host] Estás organizando un torneo: { $details }.
}
detail-round-time = { $time } por ronda
how-to-join = Cada participante se conecta a este servidor igual que tú y escribe:
hosts-way-back = Escribe ahora /resume para ver tu código de regreso, y no lo compartas.
host-commands = Enter muestra quién participa, y /help party, qué más puedes hacer.
party-next-move = { $part ->
    [host] Escribe /start para una ronda con secreto al azar, o /secret para ponerlo tú.
    [playing-host] Escribe /start para empezar una ronda.
   *[guesser] Esperando a que quien organiza empiece una ronda...
}
you-are = Eres { $name }.
choose-a-name = Para que los demás te reconozcan, escribe tu nombre así: /name Ana
name-held-back = Los demás verán el nombre nuevo cuando termine esta ronda.
waiting-for-round = Esperando la próxima ronda...
party-open = { $players ->
    [one] { $players } participante. Para unirse: /join { $code }
   *[other] { $players } participantes. Para unirse: /join { $code }
}
party-locked = { $players ->
    [one] { $players } participante. La entrada está cerrada; el código es { $code }
   *[other] { $players } participantes. La entrada está cerrada; el código es { $code }
}
roster-group = { $group ->
    [away] Sin conexión:
    [finished] Terminaron:
    [guessing] Adivinando:
   *[here] Aquí:
}
roster-many = { $count }; /players muestra sus nombres
member-away = sin conexión
member-solved = { $guesses ->
    [one] resuelto en { $guesses } intento
   *[other] resuelto en { $guesses } intentos
}
joined = { $name } se unió ({ $players } en total).
left-party = { $name } se fue ({ $players } en total).
removed = Quien organiza sacó a { $name } ({ $players } en total).
you-are-removed = Quien organiza te sacó del torneo. { next-step }
guesser-away = { $name } perdió la conexión y puede volver.
host-away =
    { $name }, que organiza, perdió la conexión. Si no vuelve en { $time }, el torneo termina.
host-away-rounds-go-on = { $name }, que organiza, perdió la conexión. Las rondas siguen.
barred =
    Se vetó a alguien que estaba en este torneo, así que no pueden unirse más visitantes desde su
    dirección. /unlock NOMBRE deja entrar a una persona, y /unlock, a todas.
locked = La entrada al torneo está cerrada: nadie más puede unirse.
unlocked = La entrada al torneo vuelve a estar abierta.
round-title = Ronda { $round }.
round-title-of = Ronda { $round } de { $rounds }.
round-ends-in = Termina en { $time }.
round-warning = La ronda termina en { $time }.
following-commands = { $part ->
    [host] Enter muestra cómo va cada cual, y /skip termina la ronda.
   *[watcher] Enter muestra cómo va cada cual.
}
party-commands = { $chat ->
    [off] /history repasa los intentos y /players muestra cómo van los demás.
   *[on] /history repasa los intentos y con /say TEXTO hablas con los demás.
}
party-commands-hints = /hint da una pista, { party-commands }
waiting-for-others = Ya terminaste. Esperando a los demás...
unheard-until-over = Hasta que termine la ronda, quienes siguen adivinando no pueden leerte.
party-round-over = { $cause ->
    [clock] Se acabó el tiempo de la ronda { $round }.
    [skipped] Quien organiza terminó la ronda { $round }.
    [ended] La ronda { $round } termina junto con el torneo.
   *[finished] Terminó la ronda { $round }.
}
party-round-solved = El secreto era { $secret }. Resuelto por { $solved } de { $players }.
host-between-rounds = /standings muestra todas las posiciones, y /end termina el torneo.
next-round-in = La próxima ronda empieza en { $time }.
no-standings = Todavía no ha terminado ninguna ronda. /players muestra quién participa.
standings-title = { $rounds ->
    [one] Tras { $rounds } ronda:
   *[other] Tras { $rounds } rondas:
}
standings-columns = { $cost ->
    [misses] N.º | Nombre | Resueltas | Fallos | Segundos
   *[guesses] N.º | Nombre | Resueltas | Intentos | Segundos
}
own-row = { $name } (tú)
party-is-over = El torneo terminó.
party-ending = El torneo terminó y se están guardando los resultados.
party-ended = { $cause ->
    [host] Quien organiza terminó el torneo.
    [rounds] Esa fue la última ronda: el torneo terminó.
    [host-gone] Quien organiza se fue, así que el torneo terminó.
    [idle] Hace mucho que nadie escribe nada, así que el torneo terminó.
    [shutdown] El servidor se está deteniendo, así que el torneo terminó.
   *[failure] Un error del servidor terminó el torneo.
}
results-again = Para volver a ver los resultados, escribe:
after-party = /host abre otro torneo, y /menu muestra qué más puedes hacer.
results-unsaved =
    El torneo terminó, pero el servidor no puede guardar ahora los resultados. Seguirá intentándolo,
    con el ID { $id }. Mientras tanto, /standings los muestra, y con /leave sales.
results-title = { $rounds ->
    [one] Torneo de { $host }: { $rounds } ronda de { $game }, terminó el { $ended } UTC.
   *[other] Torneo de { $host }: { $rounds } rondas de { $game }, terminó el { $ended } UTC.
}
results-export = Para una hoja de cálculo, en el equipo del servidor:
results-with-guesses = Solo para ti, los resultados con los intentos de cada cual están en la dirección
    de la página, seguida de:

## Quizzes

ask-puzzle = Escribe el secreto. Tras un signo igual puede ir un indicio, así: nutria = nada en los ríos
bad-quiz-option = Un cuestionario se juega a solas y sin reloj: no tiene sala, papel, rival ni tiempo.
puzzle-has-one-secret = Un acertijo tiene solo el secreto que escribes: no admite lista ni número de
    rondas.
quiz-too-long = Un cuestionario tiene como máximo { $max } rondas, y este tendría { $count }.
quiz-made = Listo: { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} de { $game }, hasta el { $day }.
quiz-skipped = Palabras de la lista que { $game } no admite y quedan fuera: { $skipped }.
quiz-pass-on = Pásales esto a quienes van a jugar:
quiz-how-to-invite = Cada participante necesita su propio código. Para cada cual, escribe:
quiz-keep-key = Guarda esto para ti. Muestra los resultados y los secretos:
quiz-invited = Esto es solo para { $name }:
quiz-now-closed = El cuestionario { $code } está cerrado. Sus resultados se conservan.
no-such-quiz-key = Ningún cuestionario tiene esa clave. Una clave tiene 32 caracteres y no es el código
    para jugar.
no-quizzes = No tienes cuestionarios. Los de visitantes solo aparecen hasta que se van.
    .advice = /help homework explica cómo crear uno.
quizzes-row = { $day }  { $code }  { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} de { $game }, { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}, { $open ->
    [yes] abierto
   *[no] cerrado
}
quizzes-count = { $total ->
    [one] { $total } cuestionario
   *[other] { $total } cuestionarios
}
quiz-results-title = Cuestionario { $code }: { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} de { $game }, { $open ->
    [yes] aún abierto
   *[no] cerrado
}.
quiz-results-columns = { $cost ->
    [misses] Puesto | Nombre | Jugadas | Resueltas | Fallos | Código
   *[guesses] Puesto | Nombre | Jugadas | Resueltas | Intentos | Código
}
quiz-unplayed = Nadie lo ha jugado todavía.
quiz-results-downloads = Para una hoja de cálculo, con todos los intentos:
quiz-title = De { $maker }: { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} de { $game }.
ask-quiz-name = ¿Cómo te llamas? { $maker } verá tu nombre junto a tu resultado.
quiz-name = Juegas como { $name }.
quiz-way-back = Para seguir en otro momento, escribe:
    .advice = /resume { $token }
quiz-paused = Todos los intentos se guardan. Para seguir mientras esté abierto, escribe:
    .advice = /resume { $token }
guesser-commands-quiz = /history repasa los intentos, /skip pasa de ronda y /leave hace una pausa.
guesser-commands-quiz-hints = /hint ayuda, /skip pasa de ronda y /leave hace una pausa.
guesser-commands-earlier = No hay pistas. /history repasa los intentos y con /leave te rindes.
quiz-next = Resueltas hasta ahora: { $solved } de { $done }. Pulsa Enter para la siguiente de las
    { $rounds } rondas.
quiz-ended = Eso es todo. Resolviste { $solved } de { $rounds }, y { $maker } puede ver tu resultado.
quiz-finished = Esto ya se jugó, y solo hay una oportunidad: { $name } resolvió { $solved } de
    { $rounds }.
quiz-closed = Ese cuestionario se cerró y ya no se puede jugar.
quiz-deleted = Ese cuestionario se eliminó.
quiz-needs-invitation = Ese cuestionario es con invitación. Pide a { $maker } tu propio código.
quiz-not-joined = Ese es el código de un cuestionario, no el de una partida.
    .advice = Escribe /join { $code }
quiz-full = Ese cuestionario llegó a su límite de { $max } participantes.
quiz-name-taken = Ya hay alguien con el nombre { $name } aquí. Si eres tú, sigue con el código que
    recibiste, que también tiene quien lo creó. Si no, ¿qué tal { $offer }?
    .advice = Escribe { $command } { $offer }
quiz-moved-on = Esta partida siguió en otro sitio, así que ese intento no contó. Así está ahora.
quiz-keeps-game = Un cuestionario conserva su juego y sus reglas.
    .advice = /again empieza la siguiente ronda y /leave hace una pausa.
no-hints-in-quiz = En este cuestionario no hay pistas.
no-review-in-quiz = Este cuestionario no muestra el secreto de una ronda sin resolver, así que no hay
    análisis.

## Waiting, challenges and chat

waiting = Esperando rival para jugar a { $game }... (Con /leave dejas de esperar.)
waiting-for-friend = Esperando a la otra persona para jugar a { $game }... (/leave cancela.)
send-friend = Envíale esta línea para que la escriba al conectarse:
send-friend-link = O este enlace, para un navegador:
still-waiting = Aún no llega nadie. Sigue esperando, o juega ya contra la máquina con:
stopped-waiting = Ya no estás esperando. { next-step }
challenge = { $role ->
    [setter] { $name } te desafía a { $game }; tú pondrías el secreto. Tienes { $time } para escribir
        /accept { $name } o /decline { $name }.
   *[guesser] { $name } te desafía a { $game }; tú adivinarías. Tienes { $time } para escribir
        /accept { $name } o /decline { $name }.
}
challenge-waiting = Esperando a que { $name } responda a tu desafío...
challenge-declined = { $name } rechazó tu desafío. { next-step }
challenge-expired = { $name } no respondió a tu desafío. { next-step }
challenge-withdrawn = El desafío de { $name } ya no sigue en pie.
renamed = { $old } ahora es { $name }.
says = { $name } dice: { $text }
you-say = Dices: { $text }
said-earlier = { $name } dijo: { $text }
unheard = Ahora nadie más puede leerlo.
needs-menu = (Para otro juego, escribe /menu. Para irte, escribe /leave.)
needs-slash = { $command ->
    [say] (Para hablar, escribe /say y tu mensaje.)
   *[other] (Para el comando, escribe /{ $command }.)
}
interrupted = Para salir, escribe /quit o pulsa Ctrl-D.

## What a referee refuses

chat-holds-secret = Eso contiene tu secreto, así que no se envió.
    .advice = /say TEXTO sí lo enviaría.
party-chat-off = Quien organiza desactivó el chat en este torneo.
word-not-allowed = Esa palabra no se permite aquí. Elige otra.
unpaused = El reloj se detuvo durante el reinicio y ya vuelve a correr.
no-hints-in-duel = En una ronda puntuada no hay pistas.
no-hints-in-daily = En el enigma del día no hay pistas.
round-not-over = Eso es para cuando termine la ronda.
between-rounds = La ronda ya terminó.
    .advice = /again empieza otra.
your-guess-is-due = El secreto ya está puesto y te toca adivinar.
others-guess-is-due = Tu secreto ya está puesto y le toca adivinar a tu rival.
    .advice = Para hablar, escribe /say TEXTO.
length-is-due = Primero di qué longitud tendrá el código.
your-secret-is-due = Te toca poner el secreto.
others-secret-is-due = El secreto todavía no está puesto.
    .advice = Para hablar, escribe /say TEXTO.
computer-knows-a-to-z = La máquina solo conoce las letras de la a a la z.
computer-knows-list = La máquina solo conoce las letras de la lista { $name }.
computer-knows-language = La máquina solo conoce las letras de sus palabras en { $language }.
no-advice = La máquina no conoce ninguna palabra que encaje con este secreto, así que no tiene pistas.
rated-secret-not-a-word = En un duelo puntuado, el secreto debe ser una palabra del diccionario.
too-late-to-replace = Ya es tarde para cambiar el secreto: los intentos empezaron, o se está acabando
    el tiempo.
rated-needs-both = Para jugar con puntuación, las dos personas deben iniciar sesión.
watchers-talk-between-rounds = El público de un torneo puede hablar entre rondas.
too-much-party-chat = Hay demasiados mensajes en este torneo. Espera un segundo y vuelve a enviarlo.
host-to-start = No hay ninguna ronda en curso.
    .advice = /start empieza una.
waiting-for-host = No hay ninguna ronda en curso: la empieza quien organiza.
    .advice = Para hablar, escribe /say TEXTO.
no-round-to-skip = No hay ninguna ronda en curso.
other-round = La ronda { $round } no está en curso.
host-plays = Tú también juegas, así que el secreto lo sortea el servidor.
    .advice = Para eso, escribe /start.
round-under-way = Hay una ronda en curso.
    .advice = /skip la termina.
no-hints-in-party = Quien organiza no permitió las pistas en este torneo.
board-not-finished = Eso es para cuando hayas terminado.
your-board-is-open = El secreto ya está puesto y te toca adivinarlo.
your-board-is-finished = Ya terminaste esta ronda, y los demás siguen adivinando.
host-does-not-guess = Los demás están adivinando.
    .advice = /skip termina la ronda, y con /say TEXTO hablas.
account-in-party = Tu cuenta ya está en ese torneo.
party-full = Ese torneo está lleno: admite { $max } participantes.
removed-from-party = Quien organiza te sacó de ese torneo.
party-is-locked = La entrada a ese torneo está cerrada. Pide a quien organiza que deje entrar a { $name }.
    .advice = Tiene que escribir /unlock { $name }.
address-barred = Se vetó a alguien de tu dirección, así que necesitas permiso para entrar en ese
    torneo. Pide a quien organiza que deje entrar a { $name }.
    .advice = Tiene que escribir /unlock { $name }.
you-locked = La entrada al torneo está cerrada: nadie más puede unirse.
    .advice = /unlock vuelve a abrirla.
you-unlocked = El torneo está abierto a todo el mundo.
invited = { $name } ya puede unirse.
no-such-member = En este torneo nadie se llama { $name }.
    .advice = /players muestra quién participa.
kick-host = Este torneo lo organizas tú.
    .advice = /end lo termina.
party-out-of-room =
    Esta ronda ya tiene todos los intentos que caben en un torneo, y ya usaste tu parte. Podrás
    volver a adivinar en la próxima.

## Parts of sentences that several screens share

page-noun = { $noun ->
        [phrase] frase
        [code] código
        [number] número
       *[word] palabra
    }
page-nouns = { $noun ->
        [phrase] Frases
        [code] Códigos
        [number] Números
       *[word] Palabras
    }
page-subject = { $who ->
        [you] Tú
        [computer] La máquina
       *[other] { $name }
    }
page-effort = { $measure ->
        [misses] con { $count ->
            [one] { $count } fallo
           *[other] { $count } fallos
        }
       *[guesses] en { $count ->
            [one] { $count } intento
           *[other] { $count } intentos
        }
    }
page-amount = { $precision ->
        [vast] más de un billón
        [rough] cerca de { $count }
       *[exact] { $count }
    }
page-amount-first = { $precision ->
        [vast] Más de un billón
        [rough] Cerca de { $count }
       *[exact] { $count }
    }
page-length = { $unit ->
        [digit] { $length ->
            [one] { $length } cifra
           *[other] { $length } cifras
        }
        [peg] { $length ->
            [one] { $length } ficha
           *[other] { $length } fichas
        }
       *[letter] { $length ->
            [one] { $length } letra
           *[other] { $length } letras
        }
    }
page-rule-guesses = máximo { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
page-rule-list = palabras de «{ $list }»
page-rule-clock = { $seconds ->
        [0] sin reloj
        [one] { $seconds } segundo por jugada
       *[other] { $seconds } segundos por jugada
    }
page-game-with-rules = { $game } ({ $rules })
page-task = { $rules }.

## The games

page-title-tiles = Casillas
page-blurb-tiles = Seis intentos, letras marcadas
page-rules-tiles = Adivina la palabra, normalmente en seis intentos con palabras reales. Un cuadrado
    verde con una marca está en su lugar. Un círculo amarillo está en otro lugar de la palabra. Una
    letra apagada no está, o no tantas veces.
page-title-mastermind = Mastermind
page-blurb-mastermind = Descifra un código de colores
page-rules-mastermind = Descifra un código hecho con seis colores, que pueden repetirse. Cada intento
    recibe un punto por cada ficha en su lugar, y un aro por cada ficha que está en otro lugar del
    código. No dicen de qué fichas se trata. También puedes escribir R (rojo), O (naranja),
    Y (amarillo), G (verde), B (azul) y V (violeta).
page-title-hangman = Ahorcado
page-blurb-hangman = Acierta antes de volcar la mesa
page-rules-hangman = Adivina una palabra o una frase letra a letra, o prueba con toda de una vez. Cada
    fallo añade una pieza a la figura, y el último vuelca la mesa.
page-title-word = Palabra
page-blurb-word = Sabes cuántas, nunca cuáles
page-rules-word = Adivina una palabra de longitud conocida. Solo sabrás cuántas de tus letras están
    en su lugar, nunca cuáles: CAMISA frente a COCINA tiene 3. No hace falta usar palabras reales.
page-title-bulls = Toros
page-blurb-bulls = Toros, vacas y cuatro cifras
page-rules-bulls = Adivina un número sin cifras repetidas; puede empezar por 0. Un toro (el punto) es
    una cifra en su lugar. Una vaca (el aro) es una cifra que está en otro lugar del número.

## Boards and keys

page-bulls = { $count ->
        [one] <b>{ $count }</b> toro
       *[other] <b>{ $count }</b> toros
    }
page-cows = { $count ->
        [one] <b>{ $count }</b> vaca
       *[other] <b>{ $count }</b> vacas
    }
page-turn-bulls = Intento { $n }, { $guess }: { $exact ->
        [one] { $exact } toro
       *[other] { $exact } toros
    }, { $misplaced ->
        [one] { $misplaced } vaca
       *[other] { $misplaced } vacas
    }.
page-misses-left = { $left ->
        [one] Queda { $left } fallo
       *[other] Quedan { $left } fallos
    }
page-missed-letters = Fallos:
page-found-key = { $letter }, acierto
page-missed-key = { $letter }, fallo
page-turn-hangman = { $hit ->
        [yes] { $guess } es un acierto. { $mask }. { page-misses-left }.
       *[no] { $guess } es un fallo. { $mask }. { page-misses-left }.
    }
page-blank = hueco
page-space = espacio
page-out-of-place = <b>{ $count }</b> en otro lugar
page-colour = { $mark ->
        [R] rojo
        [O] naranja
        [Y] amarillo
        [G] verde
        [B] azul
        [V] violeta
       *[other] { $mark }
    }
page-turn-mastermind = Intento { $n }, { $guess }: { $exact } en su lugar, { $misplaced } en otro lugar.
page-guesses = Intentos
page-tile-mark = { $mark ->
        [placed] en su lugar
        [present] en otro lugar
       *[absent] no está
    }
page-marked-key = { $letter }, { page-tile-mark }
page-marked-tile = { $letter } { page-tile-mark }
page-turn-tiles = Intento { $n }, { $guess }: { $tiles }.
page-in-place = <b>{ $count }</b> en su lugar
page-turn-word = Intento { $n }, { $guess }: { $exact } en su lugar.

## Controls

page-bar-label = { $measure ->
        [misses] { $label }<unseen> fallos: </unseen>
       *[guesses] { $label }<unseen> intentos: </unseen>
    }
page-close = Cerrar
page-erase = Borrar
page-keys = Teclas
page-rank = N.º
page-qr-code = El enlace como código QR
page-previous-page = Página anterior
page-page-number = Página { $page }
page-next-page = Página siguiente
page-loading = Cargando…
page-not-connected = Sin conexión.
page-share = Compartir
page-copied = Copiado
page-copy = Copiar
page-not-fetched = No se pudo cargar esta pantalla
page-reload = Reintentar

## The connection, and taking a place back

page-invited-while-busy = { $role ->
        [host] Abriste una invitación, pero estás organizando un torneo.
       *[player] Abriste una invitación, pero sigues en una ronda.
    }
page-leave-and-join = { $role ->
        [host] Terminar el torneo y unirme
       *[player] Rendirme y unirme
    }
page-name-in-other-tab = Eres { $wanted } en otra pestaña, así que aquí eres { $name }.
page-take-name-over = Ser { $name } aquí
page-name-refused = Por ahora eres { $name }, no { $wanted }. { $why }
page-not-signed-in = No se inició sesión. { $why }
page-key-refused = Tu sesión se cerró. Iníciala de nuevo para seguir con tu cuenta.
page-place-lost = { $cause ->
        [restart] El servidor se reinició, así que { $doing ->
            [waiting] tu espera terminó.
            [party] ya no estás en el torneo.
            [table] la mesa se cerró.
            [watching] ya no estás mirando.
           *[round] tu ronda terminó.
        }
       *[unknown] { $doing ->
            [waiting] Tardaste en volver o el servidor se reinició, así que tu espera terminó.
            [party] Ya no estás en el torneo: terminó, o quien organiza te sacó.
            [table] Tardaste en volver o el servidor se reinició, así que la mesa se cerró.
            [watching] Tardaste en volver o el servidor se reinició, así que ya no estás mirando.
           *[round] Tardaste en volver o el servidor se reinició, así que tu ronda terminó.
        }
    }
page-go-on-at-rung = Ir al peldaño { $rung }
page-play-again = Otra vez
page-disconnected = { $reason ->
        [replaced] Seguiste en otra pestaña o en otro dispositivo.
        [banned] Tienes vetado el acceso a este servidor.
        [idle] Tras media hora sin actividad, la página se desconectó.
       *[kicked] La administración te desconectó.
    }
page-no-longer-waiting = Ya no estás esperando.
page-reconnect = Reconectar

## News from the server

page-reply-lost = Se perdió la conexión. Prueba de nuevo.
page-line-too-long = Es demasiado largo para enviarlo.
page-removed-from-party = Quien organiza te sacó del torneo.
page-draining = El servidor se detendrá en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } como máximo. No se pueden empezar rondas.
page-signed-out-by-admin = { $reason ->
        [deleted] La administración eliminó tu cuenta, así que ahora eres { $name }.
       *[reset] La administración cambió tu contraseña, así que ahora eres { $name }.
    }
page-reports = Denuncias
page-new-report = { $from } denuncia a { $name }: { $text }
page-results = Resultados
page-party-has-ended = El torneo terminó.
page-challenge-declined = { $name } rechazó tu desafío.
page-challenge-expired = { $name } no respondió a tu desafío.

## The header and the title of the tab

page-play = Jugar
page-players = Gente
page-rankings = Ranking
page-record = Historial
page-replay = Repetición
page-host-party = Crear un torneo
page-join-party = Ir a un torneo
page-admin = Admin
page-tab-challenge = { $name } te desafía
page-tab-rematch = ¿Revancha?
page-tab-party = Torneo { $room }
page-tab-your-move = Te toca
page-tab-round-over = Fin de ronda
page-tab-waiting = Esperando
page-choose-name = { $name }: elige un nombre

## Notices

page-notices = Avisos
page-server-restarting = El servidor se está reiniciando. Tu partida está guardada…
page-server-awaited = El servidor se detuvo. Esperando a que vuelva…
page-reconnecting = Reconectando…
page-challenged = <b>{ $from }</b> te desafía a { $terms }. { $role ->
        [setter] Tú pondrías el secreto.
       *[guesser] Tú adivinarías.
    }
page-finish-to-accept = Termina esta ronda para aceptar.
page-accept = Aceptar
page-decline = Rechazar
page-dismiss = Descartar

## The lobby

page-motto = Alguien pone un secreto. Su rival lo descifra.
page-game = Juego
page-options-chosen = Opciones: { $rules }
page-options = Opciones
page-host-party-detail = Un secreto, en clase o en una llamada
page-game-options = Opciones de { $game }
page-done = Listo
page-solo = Jugar a solas
page-solo-detail = Secreto de la máquina
page-invite = Invitar a alguien
page-invite-detail = Envíale un enlace
page-quick = Juego rápido
page-quick-detail = Con quien llegue
page-reverse = Cambiar papeles
page-reverse-detail = La máquina adivina
page-daily = { $game } del día
page-ladder-list = Ahorcado, con «{ $list }»
page-ladder-detail = Ahorcado, cada vez más difícil
page-ladder = Subir la escalera
page-start-over = Reiniciar
page-duel-detail = { $game }, con puntuación
page-duel-guest = Inicia sesión y puntúa
page-duel = Duelo puntuado
page-sign-in-to-duel = Te invitaron a un duelo puntuado. Inicia sesión o crea una cuenta y entrarás
    en la sala.
page-watch-round = Mirar una ronda
page-census = { $people } aquí, { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
page-no-tables = Ahora no hay rondas abiertas.
page-watch-table = Mirar a { $setter } contra { $guesser }
page-versus = { $setter } contra { $guesser }
page-watch = Mirar
page-room-placeholder = Nombre o código
page-join-room = Unirme a una sala, un torneo o un cuestionario
page-open-room = Abrir la sala para dos «{ $room }»
page-join = Unirme
page-send-puzzle = Enviar un enigma
page-send-puzzle-detail = Tu secreto, para resolver a cualquier hora
page-set-homework = Poner una tarea
page-set-homework-detail = Tus palabras y un enlace para la clase
page-mine = Tus cuestionarios y tus listas
page-mine-detail = Mira quién los resolvió

## Options

page-option-lenient = Con margen
page-option-lenient-detail = Dos fallos más antes de volcar la mesa
page-option-hard = Modo difícil
page-option-hard-detail = Cada intento debe usar lo ya descubierto
page-option-any = Letras libres
page-option-any-detail = No hace falta usar palabras reales
page-option-accents = Las tildes cuentan
page-option-accents-detail = ñ no es n, y á no es a
page-option-rated = Puntuado
page-option-rated-detail = Dos rondas, contra alguien con cuenta
page-usual = Normal
page-clock-field = Segundos por jugada al invitar (0 es sin reloj)
page-length-field = { $unit ->
        [digit] Cifras ({ $least } a { $most })
        [peg] Fichas ({ $least } a { $most })
       *[letter] Letras ({ $least } a { $most })
    }
page-most-guesses = Máx. intentos
page-word-list = Lista
page-built-in-list = Palabras incluidas
page-language = Idioma
page-words-language = Idioma de las palabras
page-seat = Tu papel contra una persona
page-seat-either = Da igual
page-seat-guesser = Adivinas
page-seat-setter = Pones el secreto
page-list-option = { $name } ({ $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    })
page-option-clues = Mostrar los indicios
page-option-clues-detail = Al empezar la ronda, y no solo al final

## Waiting

page-watch-or-wait = Mira cómo juegan, o espera aquí a alguien más.
page-play-computer = Jugar con la máquina
page-cancel = Cancelar
page-waiting-for-answer = Esperando a que { $name } responda
page-room-in-use = En esta sala ya juegan dos personas
page-send-link = Envía este enlace a alguien
page-waiting-for-opponent = Esperando rival
page-room-link = Enlace a esta sala
page-from-terminal = En una terminal se escribe <b>{ $room }</b>

## The daily puzzle

page-daily-next = Otro en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
page-daily-progress = { $progress ->
        [solved] { $streak ->
            [0] Resuelto. { page-daily-next }
           *[other] Resuelto. Racha: { $streak }. { page-daily-next }
        }
        [lost] Sin resolver. { page-daily-next }
        [started] Continúa tu partida
       *[new] { $streak ->
            [0] Un secreto para todo el mundo
           *[other] Racha: { $streak }. ¡Sigue así!
        }
    }
page-daily-without-options = Igual para todo el mundo, sin tus opciones
page-streak = Racha: { $streak }.
page-how-everyone-did = Resultados de hoy
page-result-to-share = Tu resultado, para compartir
page-your-streak = Tu racha es de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
page-no-streak = Inicia sesión para llevar tu racha en cualquier dispositivo.
page-daily-solvers = Resuelto hoy por { $solvers } de { $players ->
        [one] { $players } persona
       *[other] { $players } personas
    } con cuenta.
page-solvers-chart = { $measure ->
        [misses] Quienes lo resolvieron, por fallos
       *[guesses] Quienes lo resolvieron, por intentos
    }
page-todays-game = { $game } de hoy
page-line-to-share = Para compartir
page-earlier = Otro día
page-earlier-title = Enigmas de otro día
page-earlier-detail = Un enigma anterior no cambia tu racha.
page-date = Fecha
page-puzzle-of = Enigma del { $date }.

## Where a round stands

page-guess-count = { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
page-rung = Peldaño { $rung }.
page-duel-round = Ronda { $round } de 2.
page-todays-puzzle = Enigma del día.
page-how-long = ¿Qué longitud de { page-noun }?
page-usual-length = El juego clásico es con { page-length }.
page-is-choosing = { $who ->
        [you] Estás
       *[other] { page-subject } está
    } eligiendo…
page-length-range = De { $least } a { page-length }.
page-choose-secret = Elige { $noun ->
        [phrase] una frase secreta
        [code] un código secreto
        [number] un número secreto
       *[word] una palabra secreta
    }
page-is-guessing = { $who ->
        [you] Estás
       *[other] { page-subject } está
    } adivinando
page-table-closed = Esta mesa se cerró
page-cut-short = { $cause ->
        [gave-up] { $who ->
            [you] Te rendiste
           *[other] { page-subject } se rindió
        }
        [quit] { $who ->
            [you] Dejaste la partida
           *[other] { page-subject } dejó la partida
        }
        [dropped] { $who ->
            [nobody] Se perdió la conexión
            [you] Perdiste la conexión
           *[other] { page-subject } perdió la conexión
        }
        [clock] { $who ->
            [you] Te quedaste sin tiempo
           *[other] { page-subject } se quedó sin tiempo
        }
        [kicked] La administración sacó a { $name }
        [shutdown] El servidor se detuvo
        [failure] El servidor tuvo un error
       *[other] La ronda terminó
    }
page-outcome = { $result ->
        [solved] { $who ->
            [you] Lo resolviste
           *[other] { page-subject } lo resolvió
        } { page-effort }
        [lost] { $who ->
            [you] No lo resolviste
           *[other] { page-subject } no lo resolvió
        } { page-effort }
       *[other] La ronda terminó
    }
page-has-left = { $name } se fue.
page-rematch-wanted = { $again ->
        [you] Esperando a { $name }…
       *[opponent] { $name } quiere la revancha.
    }
page-proposal = { $again ->
        [you] Propusiste { $terms }. Esperando a { $name }…
       *[opponent] { $role ->
            [setter] { $name } propone { $terms }. Tú adivinarías.
            [guesser] { $name } propone { $terms }. Tú pondrías el secreto.
           *[none] { $name } propone { $terms }.
        }
    }
page-secret-replaced = { $who ->
        [you] Cambiaste el secreto.
       *[other] { $name } cambió el secreto.
    }
page-table-closed-note = Esta mesa se cerró.
page-hint-given = Prueba { $guess }. { $count ->
        [0] No encaja ninguna palabra conocida, así que la pista se basa en la ortografía.
        [1] Solo queda 1 { page-noun } posible.
       *[other] { $use ->
            [letter] { page-nouns } posibles: { page-amount }. Está en { $holding }.
            [probe] No es la respuesta, pero sí el mejor sondeo. { page-nouns } posibles: { page-amount }.
           *[guess] Ayuda a descartar. { page-nouns } posibles: { page-amount }.
        }
    }
page-fitting = { $count ->
        [0] No encaja nada que la máquina conozca.
        [1] Queda 1 { page-noun } posible.
       *[other] { page-nouns } posibles: { page-amount }.
    }
page-time-warning = { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    } { $clock ->
        [round] de ronda.
       *[move] para esta jugada.
    }
page-renamed = { $from } ahora es { $name }.
page-first-round = { $result ->
        [solved] Ronda 1: { $secret } se resolvió { page-effort }. Esa es la marca que hay que batir.
       *[lost] Ronda 1: { $secret } quedó sin resolver, así que basta con acertar para ganar.
    }
page-duel-unrated = No puntúa. { $reason }
page-did-better = { $who ->
        [nobody] Las dos rondas quedan en empate.
        [you] Lo hiciste mejor en las dos rondas juntas.
       *[other] { page-subject } lo hizo mejor en las dos rondas juntas.
    }
page-duel-verdict = { $who ->
        [nobody] Empate.
        [you] Ganaste el duelo.
       *[other] { page-subject } ganó el duelo.
    } Tu puntuación es { $rating } ({ $change }).

## The review

page-reviewing = Analizando los intentos…
page-review-left = { $count ->
        [0] No queda nada conocido
        [1] Queda 1 { page-noun }
       *[other] Quedan { page-amount }
    }
page-solved = Resuelto
page-review-hit = { $hit ->
        [yes] Acierto
       *[no] Fallo
    }
page-review-label = Los intentos
page-review-start = { $count ->
        [1] Al principio había 1 { page-noun } posible.
       *[other] { page-nouns } posibles al principio: { page-amount }.
    } Un buen intento deja pocas posibilidades y una barra corta.
page-review-unknown = La máquina no conoce { $noun ->
        [code] este
        [number] este
       *[other] esta
    } { page-noun }, así que no puede seguir contando.
page-review-stops = El análisis llega hasta el intento { $shown } de { $guesses }.
page-review-best-probe = No podía ser la respuesta, pero es lo que más descarta.
page-review-agreed = La máquina habría elegido lo mismo.
page-review-odds = Era una posibilidad entre { page-amount }.
page-review-probe = Un sondeo: no es la respuesta, pero ayuda a descartar.
page-review-contradicts = El intento { $n } ya había descartado esta respuesta.
page-review-best = La máquina habría probado <b>{ $best }</b>.

## A table

page-unheard = No había nadie para leerlo.
page-chat = Chat
page-watchers-chat = Chat del público
page-send = Enviar
page-say-something = Di algo
page-players-cannot-hear = Quien juega no lo lee
page-chat-field = Mensaje de chat
page-mute-name = Ignorar a { $name }
page-report = Denunciar
page-report-name = Denunciar a { $name }
page-set = Poner
page-guess = Probar
page-lobby = Inicio
page-draw-one = Al azar
page-hint = Pista
page-skip-to-end = Saltar al final
page-hide = Ocultar
page-show = Mostrar
page-give-up = Rendirme
page-leave = Salir
page-next-word = Siguiente
page-another = Otra
page-rematch = Revancha
page-other-game = Otro juego
page-propose = Proponer
page-replace-secret = Cambiar el secreto
page-review = Análisis
page-enter = Probar
page-secret-field = Tu { page-noun } { $noun ->
        [code] secreto
        [number] secreto
       *[other] secreta
    }
page-your-guess = Tu intento
page-letter-or-all = Una letra o la respuesta
page-is-away = { $name } perdió la conexión.
page-how-to-play = Cómo jugar a { $game }
page-secret-is = El secreto es { $secret }.
page-board = Tablero
page-score = Marcador:
page-seat-gone = se fue
page-seat-offline = sin red
page-seat-away = ausente <clock></clock>
page-seat-sets = pone
page-seat-guesses = adivina
page-give-up-title = ¿Te rindes en esta ronda?
page-keep-playing = Seguir jugando
page-give-up-yes = Sí, me rindo
page-give-up-away = Tu rival está ausente.
page-give-up-duel = Perderás este duelo puntuado.
page-give-up-unplayed-duel = Aún no hay intentos, así que el duelo no puntuará.
page-give-up-round = La ronda terminará y se mostrará el secreto.
page-give-up-daily = Tu partida te esperará hasta que acabe el día.
page-clue = Indicio: <bdi>{ $clue }</bdi>

## Parties

page-party-over = { $cause ->
        [host] Quien organiza terminó el torneo
        [rounds] Esa fue la última ronda
        [host-gone] Quien organiza se fue
        [idle] El torneo terminó por inactividad
        [shutdown] El servidor se detuvo
       *[failure] El servidor tuvo un error
    }
page-unsaved = Los resultados aún no se guardaron
page-unsaved-detail = La base de datos falló. El servidor sigue intentándolo.
page-saving = Guardando los resultados…
page-start-when-ready = Empieza cuando no falte nadie
page-waiting-for-host = Esperando a que { $host } empiece
page-party-task = { $game }. { $task }
page-round-timed-out = Se acabó el tiempo.
page-round-skipped = Quien organiza terminó la ronda.
page-party-solvers = Resuelto por { $solved } de { $played }.
page-host-starts-next = { $host } empieza la próxima.
page-party-is-locked = La entrada está cerrada.
page-next-is-coming = Ya viene la próxima.
page-noun-was-heading = { $noun ->
        [code] El
        [number] El
       *[other] La
    } { page-noun } era { $secret }
page-party-outcome = { $result ->
        [solved] Resuelto { page-effort }
       *[lost] No lo resolviste
    }
page-waiting-for-others = Esperando a los demás.
page-round-of = Ronda { $round } de { $rounds }
page-round = Ronda { $round }
page-play-as = Jugarás como <b>{ $name }</b>.
page-join-named-party = Unirme al torneo <bdi>{ $room }</bdi>
page-only-watch = Solo mirar
page-party-leave = ¿Salir del torneo?
page-party-leave-cost = Seguirás en las posiciones.
page-party-leave-yes = Sí, salir
page-party-end-cost = Termina para todo el mundo y se guardan los resultados.
page-party-end-yes = Sí, terminar
page-party-kick-cost = También saldrá de las posiciones y los resultados.
page-party-kick-yes = Sí, sacar
page-hosts = Organiza { $host }
page-player-count = { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
page-your-rank = Estás en la posición { $rank }.
page-all-results = Resultados
page-end-round = Terminar ronda
page-no = No
page-party-kick = ¿Sacar a { $name }?
page-party-end = ¿Terminar el torneo?
page-lock = Cerrar
page-unlock = Abrir
page-host-away = { $host }, que organiza, perdió la conexión.
page-standings = Posiciones
page-name-wanted = Escribe su nombre.
page-consent-needed = Se vetó a alguien que estaba aquí. Para entrar sin cuenta desde su dirección
    hace falta tu permiso.
page-let-all-in = Admitir a todos
page-let-in = Admitir
page-let-in-field = Admitir por nombre
page-locked = Cerrado: nadie más puede unirse
page-go-to = Ve a <b>{ $address }</b> y escribe
page-party-link = Enlace a este torneo
page-local-address = Esta dirección solo funciona en este equipo. Para otros, abre la página con el
    nombre o la dirección del equipo.
page-next-round = Otra ronda
page-start = Iniciar
page-end-party = Terminar torneo
page-or-own-secret = O pon tu { page-noun }
page-own-secret = Tu { page-noun }
page-use-it = Usar
page-results-summary = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } de { $game }, con { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }. Organizó { $host }.
page-member-away = ausente
page-remove-name = Sacar a { $name }
page-remove-field = Sacar por nombre
page-finished = { $done ->
        [one] { $done } terminó
       *[other] { $done } terminaron
    }
page-nobody-joined = Aún no se ha unido nadie.
page-more-members = Y { $hidden } más.
page-remove = Quitar
page-member-solved = resuelto, { page-member-effort }
page-member-lost = sin resolver
page-member-effort = { $measure ->
        [misses] { $count ->
            [one] { $count } fallo
           *[other] { $count } fallos
        }
       *[guesses] { $count ->
            [one] { $count } intento
           *[other] { $count } intentos
        }
    }
page-misses = Fallos
page-no-standings = Nadie ha jugado una ronda.
page-time = Tiempo
page-download = Descargar { $format }
page-download-totals = Totales ({ $format })
page-download-guesses = Con intentos ({ $format })

## Playing a quiz

page-quiz = Cuestionario
page-no-such-quiz = Ningún cuestionario tiene el código { $code }. Revísalo o pide el enlace otra vez.
page-quiz-from = { $rounds ->
        [1] Un enigma de { $maker }
       *[other] Un cuestionario de { $maker }
    }
page-about-quiz = { page-quiz-summary }. Solo se juega una vez, pero puedes hacer una pausa cuando
    quieras.
page-quiz-summary = { $game }, { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
page-solved-so-far = Resueltas: { $solved }
page-final-score = Tu resultado: { $solved } de { $rounds }
page-set-by = de { $maker }
page-pause = Pausa
page-send-one-back = Enviar otro
page-give-up-quiz = Contará como no resuelta.

## Names and accounts

page-keep-name = <link>Inicia sesión o crea una cuenta</link> para conservarlo, con tus partidas y
    una puntuación.
page-name-title = El nombre que ven los demás
page-save = Guardar
page-name = Nombre
page-your-account = Tu cuenta
page-why-sign-in = Conserva tu nombre, partidas y puntuación
page-not-encrypted = Esta página no está cifrada: elige una contraseña que no uses en otro sitio.
page-account = Cuenta
page-choose-login = Ya tengo una
page-choose-register = No tengo
page-register = Crear la cuenta
page-sign-in = Entrar
page-first-password = Contraseña, de { $least } caracteres o más
page-password = Contraseña
page-stay = Mantener la sesión
page-stay-detail = No en un equipo compartido
page-no-email = No se pide correo, así que guarda bien la contraseña.
page-signed-out = Cerraste sesión.
page-account-deleted = Tu cuenta se eliminó.
page-signed-in-as = Iniciaste sesión como <b>{ $name }</b>.
page-sign-out = Cerrar sesión
page-change-password = Cambiar la contraseña
page-change-it = Cambiarla
page-old-password = Contraseña actual
page-new-password = Nueva contraseña, de { $least } caracteres o más
page-delete-account = Eliminar la cuenta
page-delete-for-good = Eliminar para siempre
page-delete-account-cost = Perderás tu nombre, tus puntuaciones y tu historial. No se puede deshacer.
page-password-to-confirm = Contraseña, para confirmar
page-password-again = Repítela
page-password-too-short = La contraseña debe tener al menos { $least } caracteres.

## Other players

page-who-is-here = Quién está
page-muted = Ignoras a
page-muted-detail = No te llegan sus mensajes ni sus desafíos.
page-you = tú
page-activity = { $activity ->
        [waiting] esperando
        [playing] jugando
        [watching] mirando
       *[idle] en el inicio
    }
page-activity-from = { $doing }, desde { $address }
page-more-for = Más sobre { $name }
page-watch-name = Mirar a { $name }
page-challenge = Desafiar
page-challenge-name = Desafiar a { $name }
page-unmute = No ignorar
page-unmute-name = Dejar de ignorar a { $name }
page-send-challenge = Enviar el desafío
page-report-sent = La administración verá tu denuncia sobre { $name }.
page-unmute-them = No ignorar
page-mute-them = Ignorar
page-mute-or-report = Ignorar o denunciar a { $name }
page-send-report = Enviar la denuncia
page-report-field = ¿Qué hizo?
page-report-detail = La administración también recibe lo último que dijo en tu mesa.

## Records, replays and rankings

page-played = Jugadas
page-solved-column = Resueltas
page-mean-guesses = Intentos (media)
page-rating = Puntos
page-streaks = Racha diaria: { $streak }; la mejor: { $best }.
page-highest-rung = Peldaño más alto: { $rung }.
page-duel-count = { $count ->
        [one] { $count } duelo
       *[other] { $count } duelos
    }
page-rounds-chart = { $measure ->
        [misses] Rondas resueltas, por fallos
       *[guesses] Rondas resueltas, por intentos
    }
page-no-more-rounds = No hay más.
page-no-rounds-yet = Aún ninguna.
page-past-rounds = Rondas pasadas
page-past-round = { $result ->
        [solved] { $game }: resuelto en { page-guess-count }
        [lost] { $game }: sin resolver en { page-guess-count }
        [timeout] { $game }: sin tiempo tras { page-guess-count }
       *[abandoned] { $game }: abandono tras { page-guess-count }
    }
page-who-played = Secreto de { $setter } para { $guesser }
page-no-rankings = Nadie ha jugado aún un duelo puntuado de este juego.
page-player = Nombre
page-duels = Duelos
page-provisional = Una puntuación con ? se basa en pocos duelos.
page-round-of-game = Una ronda de { $game }
page-some-round = Una ronda pasada
page-replay-result = { $result ->
        [solved] Resuelto en { page-guess-count }.
        [lost] Sin resolver en { page-guess-count }.
        [timeout] Sin tiempo tras { page-guess-count }.
       *[abandoned] Abandono tras { page-guess-count }.
    }
page-noun-was = { page-noun-was-heading }.
page-previous-guess = Intento anterior
page-guesses-shown = Intentos visibles
page-next-guess = Intento siguiente
page-guesses-kept = Solo se guardaron { $count } de los intentos.

## Setting a party up

page-chat-filtered = Filtrar groserías en chat y nombres
page-chat-on = Permitir todo
page-chat-off = Sin chat, y filtrar nombres
page-open-party = Abrir el torneo
page-rounds = Rondas
page-any-rounds = Libre
page-seconds-each = Seg. por ronda
page-rounds-detail = Con un número de rondas, se juegan seguidas. Sin él, tú empiezas cada una y
    puedes elegir su secreto. 0 segundos es sin reloj.
page-allow-hints = Permitir pistas
page-host-plays = También juego
page-host-plays-detail = El servidor sortea todos los secretos
page-own-code = Tu propio código
page-drawn-code = Al azar
page-about-parties = Todo el mundo adivina el mismo secreto, cada cual en su tablero. Nadie necesita
    cuenta.
page-last-party = Resultados de tu último torneo

## Pasting words, and lists of one's own

page-paste-words = Pega tus palabras, una por línea
page-paste-codes = Pega tus códigos, uno por línea
page-example-word = febrero
page-example-clue = nutria = nada en los ríos
page-remove-file = Quitar el archivo
page-words-then-clues = Columna 1: palabras; columna 2: indicios
page-clue-column-field = Número de la columna de indicios, si la hay
page-words-taken = { $added ->
        [one] { $added } palabra
       *[other] { $added } palabras
    }{ $clues ->
        [0] .
       *[other] , { $clues } con indicio.
    }
page-lines-left-out = { $skipped ->
        [one] Se omite { $skipped } línea.
       *[other] Se omiten { $skipped } líneas.
    }
page-or-use-list = O usa una lista
page-list-name = Nombre para guardar esta lista
page-lists = Listas
page-no-lists = Aún no hay. Aquí se guardan las palabras que pegas para una tarea o un torneo.
page-make-list = Crear una lista
page-read-list = Ver
page-read-named-list = Ver «{ $name }»

## Making a puzzle or homework

page-about-puzzles = Quien tenga el enlace juega cuando quiera, y tú ves quién lo resolvió.
page-clue-field = Un indicio, si quieres
page-secret-has-sign = Un secreto no puede llevar un signo igual.
page-maker-field = Tu nombre, si quieres
page-get-link = Obtener el enlace
page-about-homework = Cada estudiante juega por su cuenta, cuando quiera, y tú ves los resultados.
    Nadie necesita cuenta.
page-more-options = Más opciones
page-days-open = Días de plazo
page-quiz-rounds-detail = Lo normal es una ronda por cada palabra de tu lista; si no es tuya, 10.
page-conceal = Ocultar las respuestas
page-conceal-detail = Una ronda perdida no muestra su secreto
page-roster = Solo con invitación
page-roster-detail = Luego escribes sus nombres, y cada cual recibe su enlace
page-seed-field = Semilla: el mismo texto saca los mismos secretos
page-entries-skipped = { $skipped ->
        [one] Se omitió { $skipped } entrada de la lista que no sirve para este juego.
       *[other] Se omitieron { $skipped } entradas de la lista que no sirven para este juego.
    }

## A quiz, as its maker sees it

page-made-title = { $stage ->
        [puzzle] Envía este enlace a alguien
        [roster] Invita a tus jugadores
        [closed] Este cuestionario está cerrado
       *[homework] Envía este enlace a tu clase
    }
page-open-until = Abierto hasta el { $time }.
page-quiz-link = Enlace para jugar
page-or-go-to = O que vayan a <b>{ $address }</b> y escriban
page-no-such-key = Ningún cuestionario tiene este enlace. Comprueba que se copió entero.
page-rounds-played = Jugadas: { $done } de { $rounds }
page-refresh = Actualizar
page-nobody-played = Aún no ha jugado nadie.
page-keep-results-link = Este otro enlace lleva a estos resultados y a las respuestas. No lo
    compartas.
page-results-link = Tu enlace a los resultados
page-invite-by-name = Invitar por nombre
page-names-field = Sus nombres, uno por línea
page-invite-them = Invitar
page-not-invited = { $name }: { $why }
page-links-stay = Para volver a ver un enlace, pulsa ese nombre en los resultados.
page-link-for = Enlace para { $name }
page-about-own-link = Quien abra este enlace juega como { $name }, en cualquier dispositivo.
page-close-quiz = Cerrar el cuestionario
page-close-quiz-title = ¿Cerrar este cuestionario?
page-close-quiz-cost = Nadie podrá jugarlo ya. Los resultados se conservan.
page-close-quiz-yes = Sí, cerrarlo
page-kept-in-browser = Esto solo se guarda en este navegador. Lo que crees tras iniciar sesión se
    guarda en tu cuenta.
page-quizzes = Cuestionarios
page-no-quizzes = Aún no hay.
page-quiz-closed = cerrado
page-forget = Olvidar { $code }
page-forget-title = ¿Olvidar este cuestionario aquí?
page-forget-cost = Se podrá seguir jugando, pero este navegador ya no tendrá el enlace a sus
    resultados.
page-forget-yes = Sí, olvidarlo

## Admin mode

page-close-admin = Cerrar modo admin
page-admin-words = Palabras
page-admin-reports = { page-reports }
page-admin-order = Gente
page-admin-part = Sección
page-wrong-password = Esa contraseña es incorrecta.
page-about-admin = Para quien gestiona este servidor: listas de palabras, denuncias y vetos.
page-admin-password = Contraseña de admin
page-open-admin = Abrir modo admin
page-import-both = Pega palabras o elige un archivo, pero no las dos cosas.
page-import-empty = Ese archivo está vacío.
page-import-nothing = Pega palabras o elige un archivo.
page-import-too-large = Ese archivo supera los 16 MiB. Divídelo y añade cada parte.
page-import-bad-encoding = Ese archivo no es texto en esta codificación. Elige la que se usó al
    guardarlo.
page-encoding = { $name ->
        [windows-1252] Europa occidental (Windows)
        [macintosh] Europa occidental (Mac)
        [windows-1250] Europa central
        [windows-1257] Báltico
        [windows-1251] Cirílico
        [windows-1253] Griego
        [windows-1254] Turco
        [windows-1255] Hebreo
        [windows-1256] Árabe
        [windows-874] Tailandés
        [windows-1258] Vietnamita
        [gb18030] Chino simplificado
        [big5] Chino tradicional
        [shift_jis] Japonés
        [euc-kr] Coreano
        [utf-16le] Unicode (UTF-16)
       *[utf-8] Unicode (UTF-8)
    }
page-add-words = Añadir palabras
page-add-them = Añadirlas
page-paste-field = Pégalas, una por línea
page-file-field = O elige un archivo de texto, CSV, JSON o Excel
page-encoding-field = Codificación del archivo
page-column-field = Columna con las palabras
page-column-placeholder = Su número, o all (todas)
page-upload-progress = Enviado
page-imported = { $added ->
        [one] Se añadió { $added } palabra.
       *[other] Se añadieron { $added } palabras.
    }{ $skipped ->
        [0] {""}
        [one] {" "}Se omitió { $skipped } línea.
       *[other] {" "}Se omitieron { $skipped } líneas.
    }
page-import-preview = { $added ->
        [0] Aquí no hay nada nuevo para «{ $list }».
        [one] Esto añade { $added } palabra a «{ $list }»:
       *[other] Esto añade { $added } palabras a «{ $list }»:
    }
page-skipped-line = Línea { $line }, «<bdi>{ $text }</bdi>»: { $message }
page-ladder-words = Las palabras de la escalera
page-list-example = Semana 3
page-drop-list-title = ¿Eliminar «{ $name }»?
page-drop-list-cost = { $size ->
        [one] Se perderá { $size } palabra
       *[other] Se perderán sus { $size } palabras
    } para siempre.
page-drop-list-yes = Eliminar la lista
page-list = Lista
page-new-list = O el nombre de una nueva
page-drop-list = Eliminar «{ $name }»
page-word-not-listed = Esa palabra no está en la lista.
page-remove-word-field = Son demasiadas para mostrarlas. Quita una:
page-word-count = { $size ->
        [one] { $size } palabra
       *[other] { $size } palabras
    }
page-remove-word = Quitar { $word }
page-deed-kick = Desconectar
page-deed-silence = Silenciar
page-deed-ban = Vetar
page-deed-reset = Cambiar la contraseña
page-deed-delete = Eliminar la cuenta
page-deed-kick-effect = Puede volver enseguida.
page-deed-silence-effect = Puede jugar, pero no chatear ni desafiar.
page-deed-ban-effect = Si es visitante, se veta también su dirección, salvo que haya más gente en ella.
page-deed-reset-effect = Recibirás una nueva para dársela.
page-deed-delete-effect = No se puede deshacer.
page-covers-address = Eso afecta a la dirección { $address }.
page-covers-guest = Hay más gente en { $address }, así que solo afecta a { $target }.
page-deed-field = Qué hacer
page-minutes = Minutos
page-no-end = Sin límite
page-ban-reason = El motivo, que podrá ver
page-password-reset = La nueva contraseña es <code>{ $password }</code>. Solo se muestra ahora.
page-bans = Vetos
page-silences = Silencios
page-lift-ban = Levantar el veto a { $target }
page-lift-silence = Levantar el silencio a { $target }
page-announce-field = Anuncio general
page-target-field = Nombre, dirección o red
page-announce = Anunciar
page-act-on = Moderar
page-see-players = En <link>Gente</link> puedes ver quién está aquí y su dirección.
page-until = Hasta: { $time }.
page-until-lifted = Hasta nuevo aviso.
page-lift = Quitar
page-none-in-force = Ninguno.
page-act-on-target = Moderar a { $target }
page-dismiss-report = Descartar la denuncia { $id }
page-report-title = { $from } denuncia a { $name }
page-report-chat = { $name } dijo: <bdi>{ $chat }</bdi>
page-no-reports = No hay denuncias.

## What the page shows until its script runs

index-description = Alguien pone un secreto y su rival lo descifra: juegos de palabras con tus amistades o contra la máquina.
index-loading = Cargando… Si esto no cambia, JavaScript está desactivado o este navegador es demasiado antiguo.
index-too-old = Este navegador es demasiado antiguo para tableturn.
index-unreachable = El servidor no responde. Reintentando…
index-needs = La página necesita Chrome o Edge 108, Safari 16, Firefox 125 o una versión posterior.

## The full screen. Of the help on its keys, as many parts as fit are shown, so the first matters most.

screen-is-on = Estás en pantalla completa.
screen-needs-ssh = Conéctate con { $command } para la pantalla completa. Esta conexión no puede mostrarla.
screen-started-server = Se ha iniciado un servidor aquí, en el puerto { $port }. Se detiene al salir.
screen-quit-again = Otro Ctrl-C abandona y sale.
screen-keys-menu = ↑↓ Enter, o un número · /help · /name · /lang · Ctrl-C: salir
screen-keys-move = Enter: probar · Tab: chat · /hint · /leave: rendirse
screen-keys-length = Escribe un número · Enter: el habitual
screen-keys-secret = Ctrl-P: verlo · /random · Tab: chat
screen-keys-chat = Enter: enviar · Tab: volver a tu jugada
screen-keys-waiting-turn = Escribe para hablar · /leave: rendirse · /help
screen-keys-over = Enter: otra · Esc: salir · /review · /menu: otro juego
screen-keys-quiz = Enter: probar · /skip: pasar · /leave: pausa
screen-keys-quiz-over = Enter: siguiente ronda · Esc: pausa
screen-keys-words = Pega o escribe las palabras · Enter dos veces: terminar
screen-paste-too-long = No se tomó nada. Pega como máximo { $kib } KiB cada vez.
screen-keys-host = /start · /secret · /standings · /skip · /lock · /kick · /end
screen-keys-party = Escribe para hablar · /standings · /name · /leave
screen-keys-reading = RePág AvPág: desplazar · Esc: volver
screen-keys-back = Esc: menú · /help · Ctrl-C: salir
