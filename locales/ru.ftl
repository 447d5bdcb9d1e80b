### The Russian catalogue of tableturn. It is model-written.
### en.ftl has the notes for translators.


## The language itself. These three are read at every start, so each is plain text on one line.

language-name = Русский
language-help = помощь, справка
reserved-names = компьютер, комп, админ, администратор, администрация, модератор, модер, сервер, система, вы, ты

## Amounts

thousands-separator = { "\u00A0" }
seconds =
    { $count } { $count ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
minutes =
    { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }
hours =
    { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }

## The connection, and lines that cannot be read

line-too-long = Строка слишком длинная. Предел в байтах: { $max }.
line-not-utf8 = Эта строка не в UTF-8. Выберите в терминале кодировку UTF-8.
status = Подключений: { $connections }, ждут игры: { $waiting }, занято столов: { $tables }.
mode-set = Включён режим { $mode }.
language-set = Язык tableturn: { language-name }.
languages-advice = Сменить язык: /lang и его код. Только для слов в игре: /play tiles lang=КОД
unknown-language = Языка «{ $word }» нет. Есть такие: { $known }.
language-has-no-words = У компьютера нет слов на этом языке ({ $language }). Есть на этих: { $known }.
language-without-words = Язык можно выбрать только для игры со словами.
language-needs-list = Язык бывает только у списка с названием.
list-language = Язык игр с этим списком: { $language }.
computer-name = компьютер
pong = На связи.
no-motd = Сообщения дня сегодня нет.
resume-needs-code = Нужен код.
    .advice = Введите /resume и код, который вы получили за столом.
own-code = Это код места, которое вы и так занимаете.
way-back = При обрыве подключитесь и введите:
    .advice = /resume { $token }
way-back-within = При обрыве подключитесь за { $time } и введите:
    .advice = /resume { $token }
no-such-place = Места с таким кодом нет. В коде опечатка, или его срок истёк.
restarting = Сервер перезапускается, ваша игра сохранена.
restarting-way-back = { restarting } Подключитесь не позже чем через { $time } и введите:
draining-notice = Сервер остановится не позже чем через { $time }. Начатые раунды можно доиграть, а новых не будет.
draining = Сервер скоро остановится, поэтому новый раунд начать нельзя.
unknown-command = Команды «{ $word }» нет.
    .advice = /menu покажет меню, а /help — команды.
unknown-command-near = Команды «{ $word }» нет.
    .advice = Может быть, /{ $command }?
unknown-command-near-game = Команды «{ $word }» нет.
    .advice = Может быть, /play { $game }?

## Limits, and faults of the server

too-many-codes-from-address = Слишком много неверных кодов с вашего адреса. Повторите через { $wait }.
too-many-codes = Слишком много неверных кодов. Повторите через { $wait }.
too-many-passwords = Слишком много неверных паролей. Повторите через { $wait }.
too-many-parties = Слишком много турниров с вашего адреса. Повторите через { $wait }.
too-many-quizzes = Слишком много заданий и турниров с вашего адреса. Повторите через { $wait }.
too-many-quiz-tries = Слишком много новых участников с вашего адреса. Повторите через { $wait }.
too-many-reports = Слишком много жалоб. Повторите через { $wait }.
too-many-reports-from-address = Слишком много жалоб с вашего адреса. Повторите через { $wait }.
too-many-challenges = Слишком много вызовов этому игроку с вашего адреса. Повторите через { $wait }.
too-much-chat-from-address = Слишком много сообщений с вашего адреса. Повторите через { $wait }.
too-many-accounts = Слишком много новых аккаунтов с вашего адреса. Повторите через { $wait }.
allowance-used-up = Лимит записи для вашего адреса пока исчерпан, поэтому ничего не изменилось. Повторите позже.
unstored-allowance =
    { $what ->
        [mute] Лимит записи для вашего адреса пока исчерпан, поэтому сервер не запомнит, что игрок заглушён.
       *[round] Лимит записи для вашего адреса пока исчерпан, поэтому раунд не сохранён.
    }
unstored-storage =
    { $what ->
        [mute] База данных сейчас не работает, поэтому сервер не запомнит, что игрок заглушён.
       *[round] База данных сейчас не работает, поэтому раунд не сохранён.
    }
job-failed = Серверу не удалось это выполнить. Попробуйте ещё раз.
search-failed = Компьютеру не удалось это рассчитать.
storage-failed = База данных сейчас не работает, поэтому ничего не изменилось. Повторите позже.
chat-too-fast = Слишком быстро. Подождите секунду и отправьте снова.

## Over HTTP

no-such-page = Такой страницы нет.
results-bad-format = Результаты можно получить в формате .csv или .json.

## Several machines

database-unreachable = У сервера нет связи с базой данных, поэтому ничего не изменилось. Повторите позже.
nodes-reconnecting = Машины сервера восстанавливают связь. Повторите чуть позже.
node-unreachable = Нужная машина сервера сейчас недоступна. Повторите чуть позже.
node-lost = Машина, на которой шла ваша игра, отключилась, и вы снова в лобби.
    .advice = Начать другую игру: /menu.
line-lost = Машина, получившая эту строку, отключилась. Отправьте её снова.

## Finding a game

busy-hosting = Вы ведёте турнир.
    .advice = Сначала завершите его: /end.
busy-in-party = Вы участвуете в турнире.
    .advice = Сначала введите /leave.
busy-waiting = Вы ждёте начала раунда.
    .advice = Сначала введите /leave.
busy-in-round = У вас идёт раунд.
    .advice = Сначала доиграйте его или сдайтесь: /leave.
not-signed-in = Вы не вошли в аккаунт.
    .advice = Сначала введите /login ИМЯ.
rated-needs-account = Для игры на рейтинг нужен аккаунт.
    .advice = Введите /register ИМЯ или /login ИМЯ.
secret-needs-text = Не указан секрет.
    .advice = Чтобы загадать его, введите /secret ТЕКСТ.
guess-needs-text = После опций введите сам ход.
guess-outside-party = Это только для раунда в турнире, а вы сейчас не в турнире.
bad-hint-option = Опция только одна — words: с ней подсказки будут настоящими словами.
room-rules-hold = В комнате действуют правила того, кто пришёл первым.
    .advice = Вот они: { $options }.
room-in-play = Там уже играют двое. Посмотреть: /watch room={ $room }
room-has-party = Это код турнира. Присоединиться: /join { $room }
room-has-pair = Это комната на двоих. Войти: /play room={ $room }
challenged = Вызов игроку { $name } отправлен и истечёт через { $time }. Отозвать его: /leave.
nothing-to-leave = Выходить неоткуда.
    .advice = Отключиться: /quit.
rematch-table-closed = Этот стол закрыт.
    .advice = Начать другую игру: /menu.
chat-needs-table = Писать в чат можно за столом, когда вы играете или смотрите.
round-not-started = Раунд ещё не начался: вы ждёте соперника.
not-in-round = Вы сейчас не играете.
    .advice = Начать раунд: /menu.
table-has-closed = Этот стол закрыт.
watching-no-party = Вы сейчас не смотрите турнир.
only-watching = Вы только смотрите.
    .advice = Написать в чат: /say ТЕКСТ. Уйти: /leave.
no-such-table = Там сейчас нет открытого раунда.
    .advice = Открытые раунды покажет /tables; для турнира или комнаты введите /watch room=КОД.
no-such-challenge = Такого вызова нет. Возможно, он истёк.
several-challenges = У вас несколько вызовов. Добавьте имя.
room-taken = Комната { $room } занята.
    .advice = Уберите room=, и сервер выдаст код сам.
rung-too-high =
    На лестнице всего { $rungs } { $rungs ->
        [one] ступень
        [few] ступени
       *[many] ступеней
    }.
no-word-of-length = Слов такой длины нет.
list-lacks-length = В списке { $name } нет слов такой длины. Ближайшая длина — { $length }.
    .advice = Попробуйте length={ $length }.
list-lacks-game = В списке { $name } нет слов, подходящих для игры { $game }.

## What a person may have meant

talk-in-lobby = Общаться можно за столом.
    .advice = Как за него сесть, покажет /menu.
greeting-in-lobby = Здравствуйте! { talk-in-lobby }
    .advice = { talk-in-lobby.advice }
secret-may-be-command = Это пока не принято как секрет.
    .advice = Если это команда, введите /{ $command }. Если всё же секрет, введите его ещё раз.
secret-may-be-talk = Это пока не принято как секрет.
    .advice = Чтобы написать в чат, введите /say и текст. Если это всё же секрет, введите его ещё раз.
secret-not-sent = Это не отправлено.
    .advice = Загадать секрет: /secret. Написать в чат: /say ТЕКСТ.
word-may-be-command = Ничего не сделано.
    .advice = Если это команда, начните с /{ $name }; чтобы добавить фразу, начните с /add.

## Names, challenges and chat

name-taken = Имя { $name } занято.
name-registered = { name-taken }
    .advice = Если оно ваше, введите /login { $name }.
name-reserved = { name-taken } Оно закреплено за сервером.
name-kept = { name-taken }
    .advice = Если у вас только что оборвалась связь, введите /resume и свой код.
no-mutes = Вы никого не заглушили.
mutes = Вы заглушили этих игроков: { $names }.
    .advice = Снова слышать игрока: /unmute ИМЯ.
rename-after-round = Сменить имя можно будет после этого раунда.
rename-signed-in = Вы играете под именем своего аккаунта.
    .advice = Сначала введите /logout.
name-set = Теперь вы { $name }.
challenge-self = Вызвать себя нельзя.
    .advice = Других игроков покажет /who.
challenge-in-party = { $name } сейчас в турнире.
challenge-guest-rated = { $name } — гость и не может играть на рейтинг.
challenge-computer = Компьютер вызывать не нужно.
    .advice = Чтобы сыграть с ним, введите /play vs=computer.
challenge-declined-by-you = Вы отклонили вызов игрока { $name }.
chat-holds-credential = Похоже на команду с паролем или кодом, поэтому сообщение не отправлено.
muted = Вы больше не слышите игрока { $name }.
    .advice = Отменить: /unmute { $name }
not-muted = Вы не заглушали игрока { $name }.
unmuted = Вы снова слышите игрока { $name }.
too-many-mutes =
    Заглушить можно не больше { $max } { $max ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }.
    .advice = Сначала верните кого-нибудь: /unmute.
no-such-player = Здесь нет игрока с именем { $name }.
    .advice = Всех игроков покажет /who.
you-are-silenced = Администратор закрыл вам чат { $span }. Играть по-прежнему можно.
your-address-is-silenced = Администратор закрыл чат для вашего адреса { $span }. Играть по-прежнему можно.
chat-off = На этом сервере чат отключён.
name-not-allowed = Такое имя здесь запрещено. Выберите другое.

## Accounts

signed-out = Вы вышли из аккаунта. Теперь вы { $name }.
unregistered = Ваш аккаунт удалён. Теперь вы { $name }.
signed-out-by-admin =
    { $reason ->
        [deleted] Администратор удалил ваш аккаунт. Теперь вы { $name }.
       *[reset] Администратор сменил пароль вашего аккаунта. Теперь вы { $name }.
    }
unencrypted = Соединение не зашифровано, и другие люди в сети могут прочитать ваш пароль. Выберите такой, которым больше нигде не пользуетесь.
passwords-need-encryption = Подключитесь через { $command } вместо этого. Это соединение не зашифровано, поэтому пароли не принимаются.
passwords-need-encryption-or-page = Подключитесь через { $command } или откройте { $url } вместо этого. Это соединение не зашифровано, поэтому пароли не принимаются.
key-offer = Входить отныне по вашему ключу SSH? Введите да или нет.
key-added = Теперь вы входите по этому ключу. Список ключей: /keys.
key-removed = По этому ключу больше нельзя войти.
key-row = { $number }  { $key }  { $added }{ $in_use ->
    [yes] {" "}(этот)
   *[no] {""}
}
keys-advice = Удалить ключ: /keys remove N.
no-keys = У вас нет ключей SSH. Подключитесь с ключом и введите /keys add.
no-key-here = У этого соединения нет ключа SSH.
no-such-key = У вас нет ключа с таким номером.
keys-usage = С ключами так нельзя.
    .advice = Введите /keys, /keys add или /keys remove N.
name-just-taken = Имя { $name } только что заняли.
wrong-key = Ключ неверный или больше не действует.
    .advice = Введите /login ИМЯ.
remember-needs-password = Чтобы сервер вас запомнил, сначала войдите с паролем.
    .advice = Введите /login ИМЯ.
remembered = Берегите это, как пароль: /recall { $key }
change-needs-password = Чтобы сменить пароль, сначала войдите со старым.
    .advice = Введите /login ИМЯ.
password-changed = Пароль изменён.
wrong-password = Неверное имя или пароль.
account-banned = Этот аккаунт заблокирован.
signed-in = Вы вошли как { $name }.
password-too-short =
    В пароле должно быть не меньше { $min } { $min ->
        [one] символа
        [few] символов
       *[many] символов
    }.
passwords-differ = Пароли не совпадают.
password-on-same-line = В режиме script пароль пишется в той же строке.
replay-needs-id = Нужен номер раунда.
    .advice = Введите /replay и номер из списка /games.
no-such-round = Раунда с таким ID нет.
    .advice = Раунды покажет /games.
guest-has-no-rounds = Раунды гостей не сохраняются.
    .advice = Добавьте имя или введите /register ИМЯ.
no-such-account = Аккаунта с именем { $name } нет.

## The daily puzzle

daily-next = Следующая — через { $time }.
daily-already-played = Вы уже сыграли в сегодняшнюю игру дня ({ $game }). { daily-next }
    .advice = Итоги покажет /today { $game }.
daily-today = Игра дня за { $day }: { $game }. { daily-next }
daily-unplayed = Сыграть: /daily { $game }.
streak =
    Ваша серия: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
daily-unfinished = Продолжить попытку: /daily { $game }.
daily-not-yet = Этот день ещё не наступил. Сегодня { $today }.
daily-too-early = В тот день игры не было. Можно сыграть за любой день последнего года.
bad-day = Укажите один день: год, месяц и число, например { $today }.
unknown-timezone = В tzdata этой системы нет часового пояса { $name }. Укажите имя вроде Europe/Paris.

## Hosting and joining a party

no-such-party = Турнира или задания с кодом { $code } нет. Уточните код у того, кто его дал.
    .advice = Затем введите /join и код.
host-outside-party = Это может только ведущий турнира.
    .advice = Открыть турнир: /host.
results-need-id = Нужен ID турнира.
    .advice = Введите /results и ID, который вы получили в конце турнира.
in-no-party = Вы сейчас не в турнире.
    .advice = Завершённый турнир покажет /results.
only-host = Это может только ведущий.
party-has-ended = Этот турнир завершён.

## Admin mode

only-admin = Это может только администратор.
    .advice = Сначала введите /admin.
order-failed = На сервере произошла ошибка. Причина записана в его журнале.
wrong-admin-password = Неверный пароль.
    .advice = Чтобы попробовать снова, введите /admin.
admin-opened = Режим администратора. Каждая строка добавляет слово в hangman. /words покажет слова, /remove СЛОВО уберёт одно из них, /list ИМЯ переключит на список с этим именем, а endadmin закроет режим.
admin-more = Блокировки, запреты чата, жалобы и аккаунты описаны в /help admin.
admin-not-open = Режим администратора не открыт.
admin-closed =
    Режим администратора закрыт; добавлено { $added } { $added ->
        [one] слово
        [few] слова
       *[many] слов
    }.
kicked-by-you = Вы отключили игрока { $name }.
password-reset = Сеансы аккаунта { $name } завершены. Новый пароль: { $password }
account-deleted = Аккаунт { $name } удалён.
own-account = Это ваш собственный аккаунт.
    .advice = Введите { $command }.
no-account-for-order = Аккаунта { $name } нет.
announcement = Объявление: { $text }
report-notice = Жалоба { $id }: { $from } жалуется на игрока { $name }: { $text }
reported = Администраторы увидят вашу жалобу. Заглушить игрока: /mute { $name }
reports-waiting =
    В очереди { $total } { $total ->
        [one] жалоба
        [few] жалобы
       *[many] жалоб
    }. Удалить жалобу: /dismiss ID.
reports-waiting-more =
    В очереди { $total } { $total ->
        [one] жалоба
        [few] жалобы
       *[many] жалоб
    }. Более ранние: /reports { $page }. Удалить жалобу: /dismiss ID.
report-row = { $id }  { $age } назад, { $from } на игрока { $name }: { $text }
report-row-at = { $id }  { $age } назад, { $from } на игрока { $name } ({ $address }): { $text }
report-quote = { "     " }{ $name } в чате: { $said }
report-needs-text = В жалобе нужно назвать другого игрока и описать, что случилось.
    .advice = Введите /report ИМЯ ТЕКСТ.
no-such-report = Жалобы { $id } нет.
    .advice = Жалобы покажет /reports.
report-dismissed = Жалоба { $id } удалена.
span-for = на { $time }
span-until-lifted = до отмены
banned = Вы заблокированы на этом сервере { $span }.
banned-with-reason = { banned } Причина: { $reason }
sanction-imposed =
    { $penalty ->
        [ban] { $target }: блокировка { $span }.
       *[silence] { $target }: запрет чата { $span }.
    }
sanction-lifted =
    { $penalty ->
        [ban] { $target }: блокировка снята.
       *[silence] { $target }: запрет чата снят.
    }
no-such-sanction =
    { $penalty ->
        [ban] { $target }: блокировки нет.
       *[silence] { $target }: запрета чата нет.
    }
    .advice =
        { $penalty ->
            [ban] Все блокировки покажет /bans.
           *[silence] Все запреты чата покажет /silences.
        }
sanction-covers-address = С адреса { $address } больше никого не было, поэтому мера действует на весь адрес.
sanction-covers-guest = С адреса { $address } играют и другие, поэтому мера действует только на этого гостя.
    .advice = Применить её ко всем: /{ $command } { $address }
sanction-row =
    { $target } ({ $covers ->
        [account] аккаунт
        [guest] гость
       *[address] адрес
    }) { $span }  { $reason }
bans-in-force =
    В силе { $total } { $total ->
        [one] блокировка
        [few] блокировки
       *[many] блокировок
    }.
silences-in-force =
    В силе { $total } { $total ->
        [one] запрет
        [few] запрета
       *[many] запретов
    } чата.
sanctions-more = { $in_force }
    .advice = Дальше: /{ $command } { $page }.
too-many-sanctions = Блокировок и запретов чата уже { $max }, больше нельзя.
ban-own-address = Так вы заблокируете собственный адрес.
    .advice = Лучше примените к игроку /kick или /silence.
ban-self = Так вы заблокируете себя.
bad-sanction-option = Такой опции нет.
    .advice = Опция только одна: minutes=N.
reason-too-long =
    Причина должна быть не длиннее { $max } { $max ->
        [one] символа
        [few] символов
       *[many] символов
    }.
bad-sanction-target = Укажите имя, адрес или сеть, например 192.0.2.0/24.

## Word lists

list-row =
    { $name }  { $size } { $size ->
        [one] слово
        [few] слова
       *[many] слов
    }
bad-import-option = Такого столбца или кодировки нет.
    .advice = Есть опции column=N|all|none, clue_column=N, header=yes|no, preview=yes и encoding=ИМЯ с именем вроде windows-1251.
import-without-words = Здесь нет ни одного слова.
import-without-words-last = Здесь нет ни одного слова. Последняя строка — { $line }
import-left-out = Пропущена строка { $line }
list-size =
    В списке { $name } { $size } { $size ->
        [one] слово
        [few] слова
       *[many] слов
    }.
hangman-list-size =
    В списке администратора для hangman { $size } { $size ->
        [one] слово
        [few] слова
       *[many] слов
    }.
lists-advice = Сыграть со списком: /play hangman vs=computer list={ $name }
no-lists = Списков слов пока нет.
    .advice = Начать свой: /list my:ИМЯ.
named-list-chosen = Теперь каждая строка добавляет в него слово, а /words и /remove относятся к нему. Чтобы сыграть с ним, добавьте list={ $name } к команде /play. /list без имени вернёт к словам для hangman.
hangman-list-chosen = Теперь каждая строка добавляет в него слово.
word-on-ladder = Это слово уже есть на лестнице.
word-added = Добавлено: { $word }.
words-in-all =
    Всего добавлено { $total } { $total ->
        [one] слово
        [few] слова
       *[many] слов
    }.
no-such-word = Такое слово не добавляли.
    .advice = Слова покажет /words.
word-removed = Удалено: { $word }.
list-dropped =
    Список { $name } удалён, в нём было { $size } { $size ->
        [one] слово
        [few] слова
       *[many] слов
    }.
upload-not-base64 = Это не Base64.
    .advice = Чтобы ввести слова вручную, используйте /import.
uploaded = Получено байтов: { $bytes }.
import-needs-words = Нет слов, которые можно добавить.
    .advice = Введите /import и слова через запятую.
imported =
    Добавлено { $added } { $added ->
        [one] слово
        [few] слова
       *[many] слов
    }.
imported-some =
    Добавлено { $added } { $added ->
        [one] слово
        [few] слова
       *[many] слов
    }, пропущено: { $skipped }.
import-preview =
    { $added ->
        [0] Новых слов для списка здесь нет.
        [1] Будет добавлено { $added } слово: { $words }
        [one] Будет добавлено { $added } слово. Вот первые: { $words }
        [few] Будет добавлено { $added } слова. Вот первые: { $words }
       *[many] Будет добавлено { $added } слов. Вот первые: { $words }
    }
bad-list-name = Так список назвать нельзя: в имени должно быть от 1 до 32 символов из a-z, 0-9, _ и -. Пробел считается дефисом.
list-duplicate = Это слово уже есть в списке.
list-missing = Списка с именем { $name } нет.
list-not-found = { $cause }
    .advice = Списки покажет /lists.
list-full =
    Список превысит предел: { $words } { $words ->
        [one] слово
        [few] слова
       *[many] слов
    } и { $mib } МиБ.
too-many-lists = Списков может быть не больше { $max }; сначала удалите один.
lists-no-memory = Списки, с которыми сейчас играют, заняли всю отведённую им память; повторите позже.
only-own-lists = Списки сервера может менять только администратор.
    .advice = Начать свой список: /list my:ИМЯ.
own-list-chosen = Введите /import, чтобы вставить слова, или /add СЛОВО = ОПИСАНИЕ для одного. Чтобы
    сыграть с ним, добавьте list={ $name } к /quiz, /host или /play.
own-list-full = Это больше предела: слов в одном списке — { $words }, во всех ваших списках — { $kib }
    КиБ.
own-upload-too-large = Файл для своего списка должен быть не больше { $kib } КиБ.
own-list-needs-friend = Свой список годится для игры с другом, турнира или игры с компьютером.
    .advice = Добавьте room=ИМЯ или vs=computer.
clue-too-long = Символов в описании должно быть не больше { $max }.
clue-label = Описание:
ask-words = Вставьте или введите слова, по одному в строке. После знака равенства может идти описание,
    например: выдра = плавает в реке. Затем дважды нажмите Enter.
enter-ends-words = Если это всё, нажмите Enter ещё раз.
dictionary-page = Страница { $number } из { $pages }. Всего секретов: { $total }.
alphabet-name =
    { $script ->
        [Latin] латиница
        [Cyrillic] кириллица
        [Greek] греческое письмо
        [Arabic] арабское письмо
        [Hebrew] еврейское письмо
        [Armenian] армянское письмо
        [Georgian] грузинское письмо
        [Devanagari] деванагари
        [Thai] тайское письмо
        [Bengali] бенгальское письмо
        [Gujarati] гуджарати
        [Gurmukhi] гурмукхи
        [Tamil] тамильское письмо
        [Telugu] телугу
        [Kannada] каннада
        [Malayalam] малаялам
        [Sinhala] сингальское письмо
        [Ethiopic] эфиопское письмо
        [Khmer] кхмерское письмо
        [Lao] лаосское письмо
        [Myanmar] бирманское письмо
        [Tibetan] тибетское письмо
        [Mongolian] монгольское письмо
        [Hangul] хангыль
       *[other] { $script }
    }
alphabet-east-asian = восточноазиатское письмо

## Why no word is taken from a file

file-unreadable = Не удалось прочитать список: { $detail }.
file-wrong-encoding = Список — не текст в кодировке { $encoding } (в строке { $line } есть байты другой кодировки или формата).
file-bad-json = Список начинается как JSON, но это не JSON: { $detail }.
file-bad-workbook = Это zip-архив, но прочитать его как книгу .xlsx не удалось ({ $detail }).
file-no-sheet = Это zip-архив, но прочитать его как книгу .xlsx не удалось (в нём нет листов).
file-too-large-unpacked = В распакованном виде книга превышает предел в { $mib } МиБ.
file-too-large = Список превышает предел в { $mib } МиБ.
file-too-long =
    Список превышает предел в { $max } { $max ->
        [one] слово
        [few] слова
       *[many] слов
    }.
file-several-columns =
    В списке { $count } { $count ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    }: { $names }.
file-no-such-column =
    В списке нет столбца { $column }, в нём { $count } { $count ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    }: { $names }.
import-choose-column = { $cause }
    .advice = Выберите один: /import column=N. Чтобы взять описания из другого, добавьте clue_column=N.
import-name-encoding = { $cause }
    .advice = Укажите кодировку, например: /import encoding=windows-1251.

## Why a line of a file is left out

left-out = «{ $line }»: { $reason }
left-out-header = Похоже на шапку таблицы.
left-out-title = Похоже на заголовок.
left-out-total = Похоже на строку итогов.
left-out-other-shape = Эта строка устроена иначе, чем большинство записей в списке. Описание пишут после
    знака равенства: выдра = плавает
left-out-empty-cell = В этой строке столбец со словами пуст.
left-out-other-sheet = Это другой лист, а читается только первый.

## The options of a game

all-of =
    { $count ->
        [1] { $last }
       *[other] { $others } и { $last }
    }
one-of = { $others } или { $last }
known-games = есть игры { $games }
unknown-game = Такой игры нет: { known-games }.
option-of-other-game = Опция { $option } есть только в { $games }.
bad-number =
    { $what ->
        [report] ID жалобы должен быть числом от { $min } до { $max }.
       *[other] Значение { $what } должно быть числом от { $min } до { $max }.
    }
several-games = Укажите только одну игру.
ladder-is-hangman = На лестнице играют только в hangman.
ladder-role = На лестнице слова загадывает компьютер.
ladder-length = У слов на лестнице своя длина.
room-with-computer = Комната — для двух людей, а не для игры с компьютером.
rated-with-computer = С компьютером на рейтинг не играют.
rated-with-list = В рейтинговой дуэли слова берут из словаря, а не из списка.
seconds-with-computer = С компьютером играют без таймера.
seconds-in-duel = В рейтинговой дуэли время на ход задаёт сервер.
    .advice = Уберите seconds=.
seconds-needs-friend = Таймер можно настроить только в игре с другом.
    .advice = Добавьте room=ИМЯ или используйте /challenge.
again-keeps-table = Следующий раунд пройдёт за этим же столом, с тем же соперником.
    .advice = Чтобы сменить комнату или соперника, используйте /play.
list-without-words = Список подходит только для игры в слова, если он не ваш собственный.
unknown-option-near = «{ $word }» — не игра и не опция. Может быть, { $meant }?
unknown-option = «{ $word }» — не игра и не опция.
    .advice = Их перечислит /help play.
name-not-allowed-in-party = В этом турнире такое имя запрещено. Выберите другое.
    .advice = Для этого есть /name.
bad-chat-option = Такой настройки чата нет.
    .advice = Укажите chat=on, chat=filtered или chat=off.
bad-party-option = В турнире нет рейтинга, компьютера и лестницы.
    .advice = См. /help host.
no-such-results = Нет ни турнира с таким ID, ни задания с таким ключом. В каждом по 32 символа.
name-length = Букв и цифр в имени должно быть от 1 до { $max }.
name-bad-character = В имени не может быть знака «{ $character }». Оно состоит из букв и цифр, между которыми можно ставить пробелы, дефисы, точки и апострофы.
name-mixes-scripts = Имя пишется буквами одного алфавита, а здесь их несколько.
name-is-address = Это похоже на сетевой адрес и не может быть именем.
name-looks-taken = Это имя не отличить от имени { $name }, а оно занято.
party-name-taken = В этом турнире уже есть { $name }. Может быть, { $offer }?
    .advice = Введите { $command }
party-name-set = В этом турнире вы { $name }.
bad-room = В имени комнаты должно быть от 1 до 64 символов.
bad-mode = Есть режимы text, color, plain и script.

## Secrets and guesses that are refused

too-short =
    { $game ->
        [hangman] Слишком коротко: минимум — { phrase-length }.
       *[other] Слишком коротко: минимум — { length }.
    }
too-short-exactly =
    { $game ->
        [hangman] Слишком коротко: длина — ровно { phrase-length }.
       *[other] Слишком коротко: длина — ровно { length }.
    }
too-long =
    { $game ->
        [hangman] Слишком длинно: максимум — { phrase-length }.
       *[other] Слишком длинно: максимум — { length }.
    }
too-long-exactly =
    { $game ->
        [hangman] Слишком длинно: длина — ровно { phrase-length }.
       *[other] Слишком длинно: длина — ровно { length }.
    }
bad-letters =
    { $game ->
        [bulls] Используйте только цифры от 0 до 9.
        [hangman] Используйте только буквы. Между ними могут стоять пробелы, дефисы, апострофы и знаки . , ! ? : &, но их не отгадывают.
        [mastermind] Используйте только названия цветов или буквы: { mastermind-colours }.
       *[other] Используйте только буквы, без пробелов, цифр и знаков.
    }
part-of-letter = Гласная или знак, которые присоединяются к букве, не могут стоять отдельно. В «Виселице» первая буква слога открывает весь слог.
oversized-letter =
    В букве вместе с её знаками может быть не больше { $max } { $max ->
        [one] кодовой точки
        [few] кодовых точек
       *[many] кодовых точек
    }.
mixed-alphabets = Буква { $letter } — это { $alphabet }, а всё слово должно быть в одном алфавите.
other-alphabet = У вас { $typed }, а у секрета — { $wanted }.
one-letter = Назовите одну букву или весь секрет: его длина с пробелами и знаками — { $length }.
ligature = { $typed } считается за несколько букв: { $parts }. Называйте их по одной.
tried-already = Это вы уже пробовали.
repeated-digit = Цифры не должны повторяться.
not-a-word = Такого слова нет в словаре. Попробуйте другое.
must-keep-letter = Сложный режим: на { $place }-м месте должна быть буква { $letter }.
must-hold-letter =
    { $times ->
        [1] Сложный режим: в слове должна быть буква { $letter }.
       *[other]
            Сложный режим: буква { $letter } должна встретиться в слове { $times } { $times ->
                [one] раз
                [few] раза
               *[many] раз
            }.
    }
round-has-ended = Раунд окончен.

## Each game has the messages GAME-about (its line in the menu), GAME-rules, GAME-tip (at the start of a
## round), GAME-ask-secret, GAME-ask-secret-between, GAME-move (what is to be typed, in your-turn) and
## GAME-columns (the headings of its feedback).

guesses =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
misses =
    { $count } { $count ->
        [one] промах
        [few] промаха
       *[many] промахов
    }
verdict-right = { $counts }.
verdict-wrong = не то, { $counts }.

## The game word

word-about = найдите слово, зная лишь, сколько букв на месте
word-rules = Отгадайте слово известной длины. Вы узнаёте только, сколько ваших букв стоит на своём месте: у слов «корова» и «ворона» таких 4.
word-tip = Вы будете узнавать только, сколько ваших букв стоит на своём месте.
word-ask-secret =
    Загадайте слово из { $length } { $length ->
        [one] буквы
        [few] букв
       *[many] букв
    } или введите /random.
word-ask-secret-between =
    Загадайте слово длиной от { $min } до { $max } { $max ->
        [one] буквы
        [few] букв
       *[many] букв
    } или введите /random.
word-move =
    слово из { $length } { $length ->
        [one] буквы
        [few] букв
       *[many] букв
    }
word-counts =
    { $exact } { $exact ->
        [one] буква
        [few] буквы
       *[many] букв
    } на месте
word-columns = На месте

## The game mastermind

mastermind-about = разгадайте цветовой код
mastermind-rules = Разгадайте код из цветов { mastermind-colours }; цвета могут повторяться. Вы узнаёте, сколько фишек стоит на месте и сколько ещё есть в коде, но не на месте.
mastermind-tip = Вводите буквы R O Y G B V или названия цветов. Цвета могут повторяться.
mastermind-colours = R красный, O оранжевый, Y жёлтый, G зелёный, B синий, V фиолетовый
mastermind-ask-secret =
    Загадайте код из { $length } { $length ->
        [one] фишки
        [few] фишек
       *[many] фишек
    } ({ mastermind-colours }) или введите /random.
mastermind-ask-secret-between =
    Загадайте код длиной от { $min } до { $max } { $max ->
        [one] фишки
        [few] фишек
       *[many] фишек
    } ({ mastermind-colours }) или введите /random.
mastermind-move =
    код из { $length } { $length ->
        [one] фишки
        [few] фишек
       *[many] фишек
    } — { mastermind-colours }
mastermind-counts = { $exact } на месте, { $misplaced } не на месте
mastermind-columns = На месте | Не на месте

## The game hangman

hangman-about = отгадайте слово по буквам
hangman-rules = Отгадайте слово по одной букве или назовите его целиком. Каждый промах дополняет рисунок, а 11-й переворачивает стол.
hangman-tip = Каждый промах дорисовывает человечка, который переворачивает стол. Отгадайте секрет, пока рисунок не закончен.
hangman-ask-secret =
    Загадайте слово или фразу из { $length } { $length ->
        [one] символа
        [few] символов
       *[many] символов
    } либо введите /random.
hangman-ask-secret-between =
    Загадайте слово или фразу длиной от { $min } до { $max } { $max ->
        [one] символа
        [few] символов
       *[many] символов
    } либо введите /random.
hangman-move = букву или всё слово
hangman-hit = есть!
hangman-miss = промах.
hangman-columns = Ответ | Слово
hangman-cell-hit = есть
hangman-cell-miss = мимо
hangman-found = Найдено: { $letters }
hangman-missed = Промахи: { $letters }
hangman-figure =
    Рисунок: { $figure }    (часть { $drawn } из { $pieces }; ещё { $left } { $left ->
        [one] промах
        [few] промаха
       *[many] промахов
    })
hangman-whole-figure = Когда выйдет { $whole }, стол перевернётся и раунд будет проигран.

## The game tiles

tiles-about = найдите слово за шесть ходов по отметкам на буквах
tiles-rules = Найдите слово за шесть ходов, называя настоящие слова. Каждая буква отмечается: [а] стоит на месте, (а) есть в слове, но не здесь, а буквы без скобок в слове нет.
tiles-tip = Каждая буква получит отметку: [а] стоит на месте, (а) есть в слове, но не здесь, а буквы без скобок в слове нет.
tiles-ask-secret = { word-ask-secret }
tiles-ask-secret-between = { word-ask-secret-between }
tiles-move = { word-move }
tiles-counts = { $exact } на месте, { $misplaced } не на месте
tiles-columns = Отметки
tiles-in-place = На месте:    { $letters }
tiles-elsewhere = Не на месте: { $letters }
tiles-absent = Нет в слове: { $letters }
tiles-untried = Не называли: { $letters }

## The game bulls

bulls-about = разгадайте число по быкам и коровам
bulls-rules = Разгадайте число, в котором все цифры разные. Бык — цифра на своём месте, корова — не на своём: у чисел 1234 и 4271 это 1 бык и 2 коровы.
bulls-tip = Все цифры числа разные, первой может быть 0. Бык — цифра на своём месте, а корова есть в числе, но стоит на другом.
bulls-ask-secret =
    Загадайте число из { $length } { $length ->
        [one] цифры
        [few] цифр
       *[many] цифр
    } без повторов или введите /random.
bulls-ask-secret-between =
    Загадайте число длиной от { $min } до { $max } { $max ->
        [one] цифры
        [few] цифр
       *[many] цифр
    } без повторов или введите /random.
bulls-move =
    число из { $length } { $length ->
        [one] цифры
        [few] цифр
       *[many] цифр
    } без повторов
bulls-counts =
    { $bulls } { $bulls ->
        [one] бык
        [few] быка
       *[many] быков
    }, { $cows } { $cows ->
        [one] корова
        [few] коровы
       *[many] коров
    }
bulls-columns = Быки | Коровы

## The greeting and the menu

greeting = Добро пожаловать в tableturn, { $name }! Загадывайте и отгадывайте.
menu-games = Во что сыграем?
menu-opponents = С кем вы сыграете в { $game }?
menu-person = с первым, кто придёт
menu-friend = с другом: вы получите для него код
menu-computer = с компьютером: загадывает он
menu-computer-guesses = с компьютером: загадываете вы
menu-choose-opponent = { menu-choose } Просто Enter — это 1, /menu — назад.
menu-ladder = лестница
menu-ladder-about = hangman: от лёгких слов к трудным
menu-daily = игра дня
menu-daily-about = tiles с одним словом на всех; не прерывайте серию
menu-company = общение
menu-company-about = имя, друзья, просмотр игр, чат, аккаунты и рейтинги
menu-later = по ссылке
menu-later-about = загадка или домашнее задание, чтобы сыграть позже
menu-quizzes = Что вы отправите?
menu-puzzle = отправить загадку: один ваш секрет для друга
menu-homework = задать на дом: ваш список слов для класса
menu-own-quizzes = посмотреть отправленное
no-such-choice = Выберите от 1 до { $most }.
    .advice = Вернуться к играм: /menu.
menu-choose = Введите номер и нажмите Enter.
menu-choose-first = { menu-choose } Просто Enter — ждать соперника в игре word.
menu-parties = Для класса или компании: /host — открыть турнир, /join КОД — войти в него.
menu-help = /help — правила игр, /mode color — включить цвет, /quit — выйти.
menu-languages = Чтобы сменить язык, введите его: { $names }
next-step = Что делать дальше, подскажет /menu.

## Help

help-idea = Один игрок загадывает секрет, а другой отгадывает.
help-essentials = В раунде всё, что вы вводите, — это ход, а команды начинаются с косой черты:
help-more = Ещё: /help play, /help company, /help party, /help homework, /help accounts, /help commands
help-game = Введите /play { $game } или /play { $game } vs=computer.
help-playing = Ещё: /help play, /help company, /help accounts
help-company = Чтобы сыграть с другом, укажите одну и ту же комнату, например /play hangman room=кухня. Об аккаунтах и рейтингах: /help accounts.
help-party = В турнире все отгадывают один секрет, каждый в своём темпе. Ведущий вводит, например, /host hangman rounds=5 и называет код. Остальные вводят /join и этот код. Затем ведущий вводит /start или загадывает свой секрет командой /secret. Опции перечислит /help host.
help-quizzes = Задание — это набор секретов, которые каждый отгадывает сам и в любое время, зная код.
    Чтобы задать на дом, введите /list my:12, затем /import и вставьте слова, затем /quiz hangman
    list=my:12. Для загадки введите /quiz hangman secret=выдра. Опции покажет /help quiz.
help-accounts = Если не указать пароль, сервер спросит его отдельно и скроет ввод. После входа /play word rated начнёт дуэль. Всё остальное доступно и гостям.
help-admin = Пароль есть у того, кто управляет сервером.
help-options = ИГРА — это { $games }; по умолчанию { $default }. Опции:
help-party-rules = Действуют и правила из /help play, например length=N.
usage = Эта команда пишется иначе.
    .advice = Введите { $synopsis }, чтобы { $summary }.
usage-word =
    { $word ->
        [CLUE] ОПИСАНИЕ
        [CODE] КОД
        [DAY] ДЕНЬ
        [GAME] ИГРА
        [KEY] КЛЮЧ
        [MODE] РЕЖИМ
        [NAME] ИМЯ
        [OPTION] ОПЦИЯ
        [PAGE] СТР
        [PASSWORD] ПАРОЛЬ
        [REASON] ПРИЧИНА
        [TABLE] СТОЛ
        [TARGET] КТО
        [TEXT] ТЕКСТ
        [TOPIC] ТЕМА
        [WORD] СЛОВО
       *[other] { $word }
    }

## What each command is for

command-play = сыграть с человеком или компьютером
command-daily = сыграть в игру дня или прошлую
command-today = узнать общие итоги игры дня
command-secret = загадать, заменить или увидеть секрет
command-random = загадать случайный секрет
command-length = задать компьютеру длину кода
command-guess = сделать ход (можно и без команды)
command-hint = получить подсказку к следующему ходу
command-history = увидеть ходы этого раунда
command-review = разобрать каждый ход после раунда
command-again = предложить реванш или другую игру
command-leave = перестать ждать или смотреть, сдаться
command-lists = увидеть списки слов для list=ИМЯ
command-dictionary = увидеть возможные секреты; есть опции
command-menu = открыть меню
command-mode = выбрать режим: text, color, plain, script
command-screen = включить полный экран в telnet
command-lang = выбрать язык или увидеть все языки
command-help = прочитать об игре или команде
command-status = узнать число подключений и столов
command-ping = проверить, отвечает ли сервер
command-keep = сохранять место при любом обрыве связи
command-quit = попрощаться и выйти
command-name = выбрать имя, которое видят другие
command-motd = прочитать сообщение дня
command-who = узнать, кто здесь
command-challenge = вызвать кого-нибудь на игру
command-accept = принять вызов
command-decline = отклонить вызов
command-tables = увидеть раунды или заглянуть в комнату
command-watch = смотреть раунд
command-say = написать тем, кто за вашим столом
command-mute = заглушить игрока
command-unmute = снова слышать игрока
command-mutes = узнать, кого вы заглушили
command-report = пожаловаться администраторам
command-resume = вернуться на место или узнать его код
command-host = открыть турнир: один секрет на всех
command-join = войти в турнир или задание
command-players = увидеть участников и их успехи
command-standings = узнать, кто впереди
command-start = начать раунд со случайным секретом (ведущий)
command-skip = закончить раунд турнира или задания
command-lock = закрыть вход в турнир (ведущий)
command-unlock = открыть вход всем или одному (ведущий)
command-kick = удалить игрока (ведущий или админ)
command-end = завершить турнир, сохранив итоги (ведущий)
command-results = увидеть итоги турнира или задания
command-quiz = создать задание или загадку
command-invite = получить код для одного участника
command-close = закрыть задание
command-quizzes = увидеть свои задания
command-list = перейти к списку; my:ИМЯ — ваш
command-add = добавить в него слово
command-import = вставить или загрузить много слов
command-upload = отправить часть файла или начать заново
command-words = увидеть добавленные слова
command-remove = убрать слово
command-drop = удалить список
command-register = сохранить имя, игры и рейтинг
command-login = войти в аккаунт
command-logout = продолжить как гость
command-password = сменить пароль
command-unregister = удалить свой аккаунт навсегда
command-remember = получить ключ для входа на 90 дней
command-recall = войти по этому ключу
command-keys = показать или изменить ключи SSH
command-top = увидеть лучшие рейтинги
command-stats = увидеть статистику игрока
command-games = увидеть сыгранные раунды игрока
command-replay = посмотреть сыгранный раунд
command-admin = открыть режим админа и добавлять слова
command-ban = заблокировать имя или сеть; срок: minutes=N
command-unban = снять блокировку
command-bans = увидеть блокировки
command-silence = так же закрыть чат имени или сети
command-unsilence = снять запрет чата
command-silences = увидеть запреты чата
command-announce = сделать объявление для всех
command-reset = дать аккаунту новый случайный пароль
command-delete = удалить аккаунт навсегда
command-reports = прочитать жалобы игроков
command-dismiss = удалить жалобу
command-endadmin = закрыть режим администратора

## What each option is for

option-role = вы загадываете; role=guesser — отгадываете
option-room = сыграть с другом, который укажет ту же комнату
option-vs = сразу сыграть с компьютером
option-lang = язык слов, например es
option-rated = два раунда на рейтинг; обоим нужно войти в аккаунт
option-ladder = hangman от лёгкого к трудному; старт: rung=N, rung=next
option-list = играть со словами из списка; их покажет /lists
option-length = секрет должен быть такой длины
option-guesses = после стольких ходов раунд проигран
option-seconds = время на ход в игре с другом; 0 — без таймера
option-lenient = проигрыш в hangman на 13-м промахе, а не на 11-м
option-accents = буква с диакритикой считается отдельной
option-hard = в tiles каждый ход должен включать найденные буквы
option-any = в tiles можно называть слова не из словаря
party-option-rounds = столько раундов пройдёт подряд после одного /start
party-option-pause = пауза между ними в секундах; по умолчанию 5
party-option-seconds = время на раунд; 0 — без таймера
party-option-list = брать секреты из этого списка слов
party-option-hints = разрешить игрокам подсказки
party-option-chat = не фильтровать имена и чат; chat=off отключает чат
party-option-role = играть со всеми; секреты выбирает сервер
party-option-room = выбрать свой код
option-clues = показывать описание слова сразу, а не только в конце
quiz-option-rounds = столько секретов или rounds=all; обычно весь ваш список, иначе 10
quiz-option-seed = тот же текст снова даст те же секреты
quiz-option-days = через столько дней оно закроется; обычно 30
quiz-option-roster = играют только приглашённые через /invite
quiz-option-reveal = не показывать секрет, если он не отгадан
quiz-option-secret = загадка с одним этим секретом; пишется последней, дальше можно = ОПИСАНИЕ

## How everyone did in the daily puzzle

tally-empty = Никто из игроков с аккаунтом её ещё не закончил.
tally =
    Отгадали: { $solvers } из { $players } { $players ->
        [one] игрока
        [few] игроков
       *[many] игроков
    } с аккаунтом.
tally-or-more = { $cost } и больше
tally-bar = { $label }  { $bar } { $count }
not-solved = не отгадано

## Why a duel changes no rating

unrated-reason =
    { $reason ->
        [no-guess] Дуэль закончилась до первого хода.
        [daily-limit]
            Одной паре игроков засчитывается не больше { $max } { $max ->
                [one] рейтинговой дуэли
                [few] рейтинговых дуэлей
               *[many] рейтинговых дуэлей
            } за 24 часа.
        [storage] Дуэль не удалось сохранить.
        [allowance] Лимит записи для вашего адреса пока исчерпан, поэтому дуэль не сохранена.
       *[called-off] Дуэль отменена.
    }

## Why a connection ends

bye =
    { $reason ->
        [shutdown] Сервер останавливается.
        [idle] Вы давно ничего не вводили.
        [slow] Это соединение перестало принимать данные от сервера.
        [flood] Отправлено слишком много данных без конца строки.
        [http] Это игровой сервер, а не веб-сервер. Подключайтесь через nc или telnet.
        [replaced] Вы подключились из другого места.
        [kicked] Администратор отключил вас.
        [banned] Вы заблокированы на этом сервере.
        [full] На сервере слишком много подключений. Попробуйте позже.
       *[quit] Спасибо за игру.
    }
bye-address-full = С вашего адреса слишком много подключений.
bye-account-reset = Администратор сменил пароль вашего аккаунта.
bye-account-deleted = Администратор удалил ваш аккаунт.
goodbye = До встречи! (Если командная строка не появилась, нажмите Enter.)
are-you-there = { "" }[Да, tableturn на связи.]

## What reads as talk, and so is not taken for a secret at once. Each is a list, in lower case.

talk-openings = привет, приветик, приветики, прив, приветствую, здравствуй, здравствуйте, здрасте, здрасьте, здарова, здорова, хай, салют, ку, йо, эй
talk-remarks = gg, gl, glhf, ok, гг, ок, окей, ладно, хорошо, удачи, добрый день, добрый вечер, доброе утро, всем привет, хорошая игра, молодец, отлично, круто, готов, готова, готово, давай, давайте, поехали, спасибо, спасибо за игру, спс, пожалуйста, извини, извините, прости, простите, сорри, подожди, подождите, погоди, стоп, что, чё, че, чего, сейчас, щас, ща, сек, секунду, минуту, минутку, ещё, еще, ещё раз, еще раз, лол, хаха, ахаха, хм, ага, угу, пока, до свидания, да, д, нет, н, неа, y, yes, n, no
talk-pronouns = я, меня, мне, мной, мой, моя, моё, мое, мои, ты, тебя, тебе, тобой, твой, твоя, твоё, твое, твои, вы, вас, вам, вами, ваш, ваша, ваше, ваши, мы, нас, нам, нами, давай, давайте
yes-words = да, д, ага, угу, давай, давайте, ок, ok, y, yes
no-words = нет, н, не, неа, n, no
colour-words = красный, красная, красное, к | оранжевый, оранжевая, оранжевое, рыжий, о | жёлтый, желтый, жёлтая, желтая, жёлтое, желтое, ж | зелёный, зеленый, зелёная, зеленая, зелёное, зеленое, з | синий, синяя, синее, голубой, голубая, с | фиолетовый, фиолетовая, фиолетовое, сиреневый, лиловый, пурпурный, ф

## Prompts whose answer is wiped from the screen

prompt-secret = Введите секрет
prompt-password = Введите пароль (пусто — отмена)
prompt-new-password = Придумайте пароль (пусто — отмена)
prompt-repeat-password = Введите его ещё раз
prompt-peek = Ваш секрет
prompt-wiped = { $question } — сотрётся после Enter:
prompt-kept = { $question } — останется на экране:
prompt-interrupted = (Если вы уже начали вводить, нажмите Ctrl-U и начните заново.)
password-line-wiped = (В этой строке был пароль.)
cancelled = Отменено.

## Lists. A message that ends in -columns has the headings of a table, with bars between them.

players =
    { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
tables =
    { $count } { $count ->
        [one] стол
        [few] стола
       *[many] столов
    }
rounds =
    { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
list-foot = { $total }.
list-foot-more = { $total }; страница { $number } из { $pages }, дальше: /{ $command } { $next }.
list-foot-last = { $total }; последняя страница — { $pages }.
who-columns = Имя | Сейчас | Аккаунт
who-columns-admin = { who-columns } | Адрес
activity =
    { $state ->
        [waiting] ждёт
        [playing] играет
        [watching] смотрит
       *[idle] в лобби
    }
who-signed-in = есть
who-guest = гость
who-advice = Вызвать на игру: /challenge ИМЯ.
no-tables = Сейчас никто не играет. Начать раунд: /menu.
tables-columns = Стол | Игра | Загадывает | Отгадывает
tables-advice = Смотреть раунд: /watch СТОЛ.
rated-game = { $game }, дуэль
no-games =
    { $page ->
        [1] У игрока { $name } нет сыгранных раундов.
       *[other] У игрока { $name } больше нет сыгранных раундов.
    }
games-columns = ID | Игра | Чей секрет / чьи ходы | Итог (ходы)
result =
    { $result ->
        [solved] отгадано
        [lost] проигрыш
        [timeout] время вышло
        [unfinished] не доиграно
        [absent] пропуск
       *[abandoned] прервано
    }
games-advice = Посмотреть раунд: /replay ID.
games-advice-more = Посмотреть раунд: /replay ID. Более ранние: /games { $name } { $page }.
replay-cut-short =
    Сохранено только начало раунда: { $shown } { $shown ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
replay =
    Игра { $game }: { $setter } загадывает { $secret }, { $guesser } отгадывает. Итог: { result }, { $guesses } { $guesses ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
top-empty = В { $game } пока ни у кого нет рейтинга. Попробуйте /play { $game } rated.
top-title = Лучшие в { $game }:
top-columns = # | Имя | Рейтинг | Дуэли
top-provisional = Рейтинг с ? неточен (дуэлей мало или они давние) и пока стоит в списке ниже.
top-others = Для других игр введите /top и название: { $games }.
stats-title = Статистика игрока { $name }:
stats-columns = Игра | Сыграно | Отгадано | Ср. ходов | Загадано | Дуэли | Рейтинг
stats-streak =
    Игра дня ({ $game }): серия — { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    }, рекорд — { $best_streak }.
stats-ladder = Лестница: высшая пройденная ступень — { $rung }.

## Hints, the history and the review

countless = не счесть
about = около { $count }
candidates =
    { $count ->
        [0] известных слов не осталось
       *[other] осталось вариантов: { $figure }
    }
hint = Попробуйте { $guess } ({ $left }).
hint-probe = Попробуйте { $guess }: это проба, она сузит поиск ({ $left }).
hint-in-some = Попробуйте { $guess } ({ $left }; из них с этой буквой: { $holding }).
hint-in-all = Попробуйте { $guess } ({ $left }; эта буква есть во всех).
took-hint = { $name } берёт подсказку.
history-guess = Ход
history-has-more =
    (В /history есть ещё { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.)
history-length =
    { $guesses ->
        [0] В этом раунде ещё не было ходов.
        [one] В этом раунде { $guesses } ход.
        [few] В этом раунде { $guesses } хода.
       *[many] В этом раунде { $guesses } ходов.
    }
working = Идёт расчёт...
review-empty = Ходов не было, так что разбирать нечего.
review-title = Сколько вариантов подходило до и после каждого хода:
review-columns = # | Ход | До | После | Выбор компьютера
review-solved = отгадано
review-contradicts = вразрез с ходом { $earlier }
review-same = тот же выбор
review-probe = проба
review-best-probe = { $best } (проба)
review-explain-probe = Проба не может оказаться секретом, но это не ошибка: она сужает поиск.
review-explain-contradiction = Ход идёт вразрез с прежним, если ответ на тот ход его уже исключил.
review-explain-estimate = Где вариантов слишком много, их число указано приблизительно.
review-explain-zero = 0 означает, что секрета нет в словаре компьютера.
review-cut-short =
    Здесь только начало раунда: { $shown } { $shown ->
        [one] ход
        [few] хода
       *[many] ходов
    } из { $guesses }.

## A round

length =
    { $game ->
        [mastermind]
            { $length } { $length ->
                [one] фишка
                [few] фишки
               *[many] фишек
            }
        [bulls]
            { $length } { $length ->
                [one] цифра
                [few] цифры
               *[many] цифр
            }
       *[other]
            { $length } { $length ->
                [one] буква
                [few] буквы
               *[many] букв
            }
    }
phrase-length =
    { $length } { $length ->
        [one] символ
        [few] символа
       *[many] символов
    }
secret-has =
    { $game ->
        [mastermind] В коде { $length }.
        [bulls] В числе { $length }.
       *[other] Длина секрета — { $length }.
    }
ladder-rung =
    Лестница, ступень { $rung }. Пока у вас { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }.
list-letters = Буквы этого списка: { $letters }
own-letters = Эти буквы считаются отдельными: { $letters }
rule-rated = на рейтинг
rule-list = список { $name }
rule-lenient = с поблажкой
rule-accents = с диакритикой
rule-hard = сложный режим
rule-any = любые буквы
your-turn-label = Ваш ход:
your-turn = { $label } введите { $what }.
your-turn-limited =
    { $label } введите { $what } (в запасе { $left } { $left ->
        [one] ход
        [few] хода
       *[many] ходов
    }).
own-guess = Ход { $number }, { $guess }: { $verdict }
others-guess = { $name } пробует { $guess }: { $verdict }
computers-guess = Компьютер ({ $left }) пробует { $guess }: { $verdict }
secret-set = Секрет загадан. Его длина — { $length }.
secret-replaced = { $setter } меняет секрет.
secret-drawn = Ваш секрет — { $secret }. Его длина — { $length }.
own-secret = Ваш секрет — { $secret }.

## A table of two. $who is you, computer or player, and $computer is the role that the computer has.

table-title = Стол { $table }: { $details }.
detail-daily = игра дня за { $day }
detail-duel-round = раунд { $round } из 2
game-with-clock = { $game } с таймером хода на { $time }
game-without-clock = { $game } без таймера
detail-move-time = таймер хода на { $time }
first-round =
    { $result ->
        [solved] В раунде 1 секрет { $secret } отгадан, результат — { $cost }. Его и нужно превзойти.
       *[lost] В раунде 1 секрет { $secret } не отгадан, так что для победы достаточно отгадать.
    }
you-set =
    { $computer ->
        [guesser] Вы загадываете секрет, а компьютер отгадывает.
       *[none] Вы загадываете секрет, а { $guesser } отгадывает.
    }
you-guess =
    { $computer ->
        [setter] Компьютер загадывает секрет, а вы отгадываете.
       *[none] { $setter } загадывает секрет, а вы отгадываете.
    }
you-watch =
    { $computer ->
        [setter] Вы смотрите, как { $guesser } отгадывает секрет компьютера.
        [guesser] Вы смотрите, как компьютер отгадывает секрет игрока { $setter }.
       *[none] Вы смотрите, как { $guesser } отгадывает секрет игрока { $setter }.
    }
ask-length =
    { $game ->
        [bulls] Сколько цифр будет в числе? Введите от { $min } до { $max }; просто Enter — { $default }.
       *[other] Сколько фишек будет в коде? Введите от { $min } до { $max }; просто Enter — { $default }.
    }
ask-rated-secret =
    Загадайте слово из словаря длиной в { $length } { $length ->
        [one] букву
        [few] буквы
       *[many] букв
    } или введите /random.
waiting-for-secret = Ждём, пока { $setter } загадает секрет...
guesser-commands = /hint — подсказка, /history — прошлые ходы, /leave — сдаться.
guesser-commands-duel = /history — прошлые ходы, /leave — сдаться в дуэли.
guesser-commands-daily = Подсказок нет. Если вы вошли в аккаунт, /leave отложит попытку на потом.
others-first-turn = { $guesser } отгадывает. Всё, что вы вводите, идёт в чат; /secret — ваш секрет, /leave — сдаться. До первого хода опечатку в секрете можно исправить: /secret ТЕКСТ.
others-turn = { $guesser } отгадывает. Всё, что вы вводите, идёт в чат; /secret — ваш секрет, /leave — сдаться.
computers-turn = Компьютер отгадывает... (Enter — сразу к концу.)
watchers-turn =
    { $who ->
        [computer] Компьютер отгадывает. Ваши сообщения видят другие зрители; /leave — уйти.
       *[player] { $name } отгадывает. Ваши сообщения видят другие зрители; /leave — уйти.
    }
move-warning = Время на ход истечёт через { $time }.
away = { $name } не в сети. Время на возвращение истечёт через { $time }.
opponent-away = { away } Можно подождать или выйти без штрафа: /leave.
opponent-away-duel = { away } Если соперник не вернётся, вы выиграете дуэль. /leave отменит её, не меняя рейтинга.
back = { $name } снова в сети.
welcome-back = С возвращением, { $name }!

## The end of a round at a table of two

moment =
    { $guesses ->
        [0] до первого хода
        [one] после { $guesses } хода
        [few] после { $guesses } ходов
       *[many] после { $guesses } ходов
    }
ended-solved =
    { $who ->
        [you]
            Вы отгадали за { $guesses } { $guesses ->
                [one] ход
                [few] хода
               *[many] ходов
            }!
        [computer]
            Компьютер отгадал за { $guesses } { $guesses ->
                [one] ход
                [few] хода
               *[many] ходов
            }!
       *[player]
            { $name } находит ответ за { $guesses } { $guesses ->
                [one] ход
                [few] хода
               *[many] ходов
            }!
    }
ended-lost =
    { $who ->
        [you] Вы проиграли { moment }.
        [computer] Компьютер проиграл { moment }.
       *[player] { $name } проигрывает { moment }.
    }
ended-gave-up =
    { $who ->
        [you] Вы сдались { moment }.
        [computer] Компьютер сдался { moment }.
       *[player] { $name } сдаётся { moment }.
    }
ended-quit =
    { $who ->
        [you] Вы вышли из игры { moment }.
        [computer] Компьютер вышел из игры { moment }.
       *[player] { $name } выходит из игры { moment }.
    }
ended-dropped =
    { $who ->
        [you] У вас оборвалась связь, и раунд окончен { moment }.
        [computer] Компьютер отключился, и раунд окончен { moment }.
       *[player] { $name } не в сети, и раунд окончен { moment }.
    }
ended-timed-out =
    { $who ->
        [you] У вас вышло время { moment }.
        [computer] У компьютера вышло время { moment }.
       *[player] У игрока { $name } вышло время { moment }.
    }
score-name =
    { $who ->
        [you] Вы
        [computer] Компьютер
       *[player] { $name }
    }
did-better =
    { $who ->
        [you] По итогам двух раундов впереди вы. Лучший результат: { $best }, второй: { $other }.
        [computer] По итогам двух раундов впереди компьютер. Лучший результат: { $best }, второй: { $other }.
       *[player] По итогам двух раундов впереди { $name }. Лучший результат: { $best }, второй: { $other }.
    }
ended-kicked = Администратор отключил игрока { $name } { moment }.
ended-called-off = Раунд отменён { moment }.
ended-failure = Сбой на сервере прервал раунд { moment }.
secret-was = Было загадано: { $secret }.
ladder-wins =
    На лестнице у вас пока { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }.
score-columns = Счёт | Побед | Ходов
neither-solved = Ни один из секретов не отгадан.
rounds-drawn = По итогам двух раундов ничья: у каждого { $cost }.
daily-paused = Ваша попытка сохранится до следующей игры дня (у гостя — только в этом подключении).
    Продолжить её: /daily { $game }. Выбрать другое: /menu.
daily-share = Этим можно поделиться, не выдав ни одной буквы:
daily-guest = С аккаунтом вы попадёте в общие итоги и начнёте серию: /register ИМЯ.
press-enter =
    { $next ->
        [word] Нажмите Enter, чтобы перейти к следующему слову, или введите /review либо /menu.
        [ordinary] Нажмите Enter, чтобы сыграть обычный раунд, или введите /review либо /menu.
        [round] Нажмите Enter, чтобы сыграть ещё раунд, или введите /review либо /menu. Для другой игры с компьютером введите { $games }.
        [rematch] Нажмите Enter, чтобы сыграть реванш, поменявшись ролями, или введите /review либо /menu. Для другой игры с этим соперником введите { $games }.
       *[opponent] Нажмите Enter, чтобы найти нового соперника, или введите /review либо /menu.
    }
proposal =
    { $role ->
        [setter] { $name } предлагает сыграть в { $game }; загадывать будете вы. Нажмите Enter, чтобы согласиться, или назовите другую игру.
        [guesser] { $name } предлагает сыграть в { $game }; отгадывать будете вы. Нажмите Enter, чтобы согласиться, или назовите другую игру.
       *[none] { $name } предлагает сыграть в { $game }. Нажмите Enter, чтобы согласиться, или назовите другую игру.
    }
proposal-made = Вы предложили сыграть в { $game }. Ждём ответа; /leave — не ждать.
rematch-asked = Вы предложили реванш. Ждём ответа; /leave — не ждать.
rematch-wanted = { $name } предлагает реванш. Нажмите Enter, чтобы согласиться.
duel-won = Вы выиграли дуэль!
duel-lost = { $name } выигрывает дуэль.
duel-drawn = Дуэль закончилась вничью.
new-rating = Теперь ваш рейтинг — { $rating } ({ $change }).
no-rating-change = Рейтинги не меняются.
left-table = { $name } выходит из-за стола.
left-table-alone = { left-table } Нажмите Enter, чтобы найти нового соперника, или введите /menu.
you-left-table = Вы вышли из-за стола. { next-step }
table-closed = Стол закрыт. { next-step }

## A party. $part is host, playing-host, guesser or watcher.

party-title =
    { $part ->
        [guesser] Вы в турнире, который ведёт { $host }: { $details }.
        [watcher] Вы смотрите турнир, который ведёт { $host }: { $details }.
       *[host] Вы ведёте турнир: { $details }.
    }
detail-round-time = таймер раунда на { $time }
how-to-join = Каждый игрок подключается к этому серверу так же, как вы, и вводит:
hosts-way-back = Введите /resume, чтобы получить код для возвращения, и никому его не показывайте.
host-commands = Enter покажет участников, а /help party — что ещё может ведущий.
party-next-move =
    { $part ->
        [host] Введите /start для раунда со случайным секретом или /secret, чтобы загадать свой.
        [playing-host] Введите /start, чтобы начать раунд.
       *[guesser] Ждём, пока ведущий начнёт раунд...
    }
you-are = Вы — { $name }.
choose-a-name = Чтобы вас узнали, введите своё имя вот так: /name Аня
name-held-back = Новое имя остальные увидят только после этого раунда.
waiting-for-round = Ждём следующего раунда...
party-open =
    В турнире { $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }. Войти: /join { $code }
party-locked =
    В турнире { $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }. Вход закрыт; код: { $code }
roster-group =
    { $group ->
        [away] Вне сети:
        [finished] Готовы:
        [guessing] Думают:
       *[here] Здесь:
    }
roster-many = { $count }, список покажет /players
member-away = не в сети
member-solved =
    отгадано за { $guesses } { $guesses ->
        [one] ход
        [few] хода
       *[many] ходов
    }
joined = { $name } теперь в турнире (игроков: { $players }).
left-party = { $name } покидает турнир (игроков: { $players }).
removed = Ведущий удалил игрока { $name } (игроков: { $players }).
you-are-removed = Ведущий удалил вас из турнира. { next-step }
guesser-away = { $name } не в сети, но может вернуться.
host-away = У ведущего ({ $name }) оборвалась связь. Если она не восстановится за { $time }, турнир завершится.
host-away-rounds-go-on = У ведущего ({ $name }) оборвалась связь. Раунды продолжаются.
barred = Одного из участников турнира заблокировали, поэтому новые гости с того же адреса войти не могут. /unlock ИМЯ впустит одного, а /unlock — всех.
locked = Вход в турнир закрыт: больше никто не войдёт.
unlocked = Вход в турнир снова открыт.
round-title = Раунд { $round }.
round-title-of = Раунд { $round } из { $rounds }.
round-ends-in = Он закончится через { $time }.
round-warning = Раунд закончится через { $time }.
following-commands =
    { $part ->
        [host] Enter покажет, как у всех дела, а /skip закончит раунд.
       *[watcher] Enter покажет, как у всех дела.
    }
party-commands =
    { $chat ->
        [off] /history — прошлые ходы, /players — как дела у остальных.
       *[on] /history — прошлые ходы, /say ТЕКСТ — написать остальным.
    }
party-commands-hints = /hint — подсказка, { party-commands }
waiting-for-others = Вы закончили. Ждём остальных...
unheard-until-over = До конца раунда те, кто ещё отгадывает, вас не слышат.
party-round-over =
    { $cause ->
        [clock] Время раунда { $round } вышло.
        [skipped] Ведущий закончил раунд { $round }.
        [ended] Раунд { $round } окончен вместе с турниром.
       *[finished] Раунд { $round } окончен.
    }
party-round-solved = Было загадано: { $secret }. Отгадали: { $solved } из { $players }.
host-between-rounds = /standings покажет всю таблицу, а /end завершит турнир.
next-round-in = Следующий раунд начнётся через { $time }.
no-standings = Ни один раунд ещё не сыгран. Участников покажет /players.
standings-title =
    После { $rounds } { $rounds ->
        [one] раунда
        [few] раундов
       *[many] раундов
    }:
standings-columns =
    { $cost ->
        [misses] Место | Имя | Отгадано | Промахи | Секунды
       *[guesses] Место | Имя | Отгадано | Ходы | Секунды
    }
own-row = { $name } (вы)
party-is-over = Турнир завершён.
party-ending = Турнир завершён, итоги сохраняются.
party-ended =
    { $cause ->
        [host] Ведущий завершил турнир.
        [rounds] Это был последний раунд, турнир завершён.
        [host-gone] Ведущего больше нет в игре, поэтому турнир завершён.
        [idle] Давно никто ничего не вводил, поэтому турнир завершён.
        [shutdown] Сервер останавливается, поэтому турнир завершён.
       *[failure] Сбой на сервере прервал турнир.
    }
results-again = Чтобы снова увидеть итоги, введите:
after-party = /host откроет новый турнир, а /menu покажет, чем ещё заняться.
results-unsaved = Турнир завершён, но сохранить итоги пока не удаётся. Сервер продолжит попытки; ID турнира — { $id }. Пока что итоги покажет /standings; выйти — /leave.
results-title =
    Турнир по { $game }, ведущий — { $host }: { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }, завершён { $ended } UTC.
results-export = Для электронной таблицы выполните на машине сервера:
results-with-guesses = Только для вас: итоги с ходами всех игроков лежат по адресу страницы, если
    дописать к нему:

## Quizzes

ask-puzzle = Введите секрет. После знака равенства может идти описание, например: выдра = плавает в реке
bad-quiz-option = Задание выполняют в одиночку и без таймера, поэтому у него нет комнаты, роли,
    соперника и времени.
puzzle-has-one-secret = В загадке только тот секрет, который вы ввели: список и число раундов ей не
    нужны.
quiz-too-long = Раундов в задании должно быть не больше { $max }, а вышло бы { $count }.
quiz-made = Готово: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} игры { $game }, открыто до { $day }.
quiz-skipped = Слов из списка, которые не подходят для { $game } и пропущены: { $skipped }.
quiz-pass-on = Передайте это тем, кто будет играть:
quiz-how-to-invite = Каждому участнику нужен свой код. Для каждого введите:
quiz-keep-key = Это оставьте себе. Там видны итоги и секреты:
quiz-invited = Это только для участника { $name }:
quiz-now-closed = Задание { $code } закрыто. Итоги сохранятся.
no-such-quiz-key = Задания с таким ключом нет. В ключе 32 символа, и это не код для участников.
no-quizzes = У вас нет заданий. Задания гостя видны в списке, только пока он не ушёл.
    .advice = Как создать, объяснит /help homework.
quizzes-row = { $day }  { $code }  { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} игры { $game }, { $players ->
    [one] { $players } участник
    [few] { $players } участника
   *[many] { $players } участников
}, { $open ->
    [yes] открыто
   *[no] закрыто
}
quizzes-count = { $total ->
    [one] { $total } задание
    [few] { $total } задания
   *[many] { $total } заданий
}
quiz-results-title = Задание { $code }: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} игры { $game }, { $open ->
    [yes] ещё открыто
   *[no] закрыто
}.
quiz-results-columns = { $cost ->
    [misses] Место | Имя | Сыграно | Отгадано | Промахи | Код
   *[guesses] Место | Имя | Сыграно | Отгадано | Ходы | Код
}
quiz-unplayed = Пока никто не играл.
quiz-results-downloads = Для электронной таблицы, со всеми ходами:
quiz-title = Автор — { $maker }: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} игры { $game }.
ask-quiz-name = Как вас зовут? Имя увидит { $maker } рядом с вашим результатом.
quiz-name = Вы играете под именем { $name }.
quiz-way-back = Чтобы продолжить потом, введите:
    .advice = /resume { $token }
quiz-paused = Все ходы сохранены. Чтобы продолжить, пока задание открыто, введите:
    .advice = /resume { $token }
guesser-commands-quiz = /history — прошлые ходы, /skip — пропустить раунд, /leave — пауза.
guesser-commands-quiz-hints = /hint — подсказка, /skip — пропустить раунд, /leave — пауза.
guesser-commands-earlier = Подсказок нет. /history — прошлые ходы, /leave — сдаться.
quiz-next = Отгадано: { $solved } из { $done }. Всего раундов: { $rounds }. Enter — следующий.
quiz-ended = Это всё. Вы отгадали { $solved } из { $rounds }, ваш результат увидит { $maker }.
quiz-finished = Это уже сыграно, а попытка только одна. { $name }: отгадано { $solved } из { $rounds }.
quiz-closed = Это задание закрыто, сыграть больше нельзя.
quiz-deleted = Это задание удалено.
quiz-needs-invitation = Это задание только по приглашениям. Личный код вам даст { $maker }.
quiz-not-joined = Это код задания, а не чьей-то попытки.
    .advice = Введите /join { $code }
quiz-full = В этом задании уже предельное число участников: { $max }.
quiz-name-taken = В этом задании уже есть { $name }. Если это вы, продолжите по своему коду: он есть и у
    автора. Если нет, может быть, { $offer }?
    .advice = Введите { $command } { $offer }
quiz-moved-on = Эту попытку продолжили в другом месте, поэтому ход не засчитан. Вот как обстоят дела.
quiz-keeps-game = В задании игра и правила не меняются.
    .advice = /again — следующий раунд, /leave — пауза.
no-hints-in-quiz = В этом задании подсказок нет.
no-review-in-quiz = В этом задании неотгаданный секрет не раскрывается, поэтому разбора нет.

## Waiting, challenges and chat

waiting = Ждём соперника для игры в { $game }... (/leave — не ждать.)
waiting-for-friend = Ждём друга для игры в { $game }... (/leave — не ждать.)
send-friend = Отправьте другу эту строку — её нужно ввести после подключения:
send-friend-link = Или эту ссылку, для браузера:
still-waiting = Пока никого нет. Подождите ещё или сыграйте с компьютером, введя:
stopped-waiting = Вы больше не ждёте. { next-step }
challenge =
    { $role ->
        [setter] { $name } вызывает вас на игру в { $game }; загадывать будете вы. Введите /accept { $name } или /decline { $name }: вызов истечёт через { $time }.
       *[guesser] { $name } вызывает вас на игру в { $game }; отгадывать будете вы. Введите /accept { $name } или /decline { $name }: вызов истечёт через { $time }.
    }
challenge-waiting = Ждём, пока { $name } ответит на ваш вызов...
challenge-declined = { $name } отклоняет ваш вызов. { next-step }
challenge-expired = { $name } не отвечает на ваш вызов. { next-step }
challenge-withdrawn = Вызов игрока { $name } больше не действует.
renamed = { $old } теперь { $name }.
says = { $name } пишет: { $text }
you-say = Вы пишете: { $text }
said-earlier = { $name } (ранее): { $text }
unheard = Сейчас вас никто не слышит.
needs-menu = (Для другой игры введите /menu. Чтобы уйти — /leave.)
needs-slash =
    { $command ->
        [say] (Чтобы написать в чат, введите /say и текст.)
       *[other] (Если это команда, введите /{ $command }.)
    }
interrupted = Чтобы выйти, введите /quit или нажмите Ctrl-D.

## What a referee refuses

chat-holds-secret = В сообщении есть ваш секрет, поэтому оно не отправлено.
    .advice = Всё же отправить: /say ТЕКСТ.
party-chat-off = Ведущий отключил чат в этом турнире.
word-not-allowed = Это слово здесь запрещено. Выберите другое.
unpaused = На время перезапуска таймер останавливался, а теперь снова идёт.
no-hints-in-duel = В игре на рейтинг подсказок нет.
no-hints-in-daily = В игре дня подсказок нет.
round-not-over = Это можно сделать после раунда.
between-rounds = Раунд окончен.
    .advice = Начать новый: /again.
your-guess-is-due = Секрет загадан, теперь ваш ход.
others-guess-is-due = Ваш секрет загадан, теперь отгадывает соперник.
    .advice = Написать в чат: /say ТЕКСТ.
length-is-due = Сначала выберите длину кода.
your-secret-is-due = Ваша очередь загадывать.
others-secret-is-due = Секрет ещё не загадан.
    .advice = Написать в чат: /say ТЕКСТ.
computer-knows-a-to-z = Компьютер знает только латинские буквы от a до z.
computer-knows-list = Компьютер знает только буквы из списка { $name }.
computer-knows-language = Компьютер знает только буквы из своих слов на этом языке ({ $language }).
no-advice = Компьютер не знает подходящих слов, поэтому подсказать не может.
rated-secret-not-a-word = В игре на рейтинг загадывают только слова из словаря.
too-late-to-replace = Менять секрет поздно: его уже отгадывают, или время на ход истекает.
rated-needs-both = Для игры на рейтинг оба игрока должны войти в аккаунт.
watchers-talk-between-rounds = Зрители турнира могут писать в чат между раундами.
too-much-party-chat = В этом турнире слишком много сообщений. Подождите секунду и отправьте снова.
host-to-start = Раунд сейчас не идёт.
    .advice = Начать его: /start.
waiting-for-host = Раунд сейчас не идёт: его начинает ведущий.
    .advice = Написать в чат: /say ТЕКСТ.
no-round-to-skip = Раунд сейчас не идёт.
other-round = Раунд { $round } сейчас не идёт.
host-plays = Вы тоже играете, поэтому секрет выбирает сервер.
    .advice = Для этого введите /start.
round-under-way = Раунд уже идёт.
    .advice = Закончить его: /skip.
no-hints-in-party = Ведущий не разрешил подсказки в этом турнире.
board-not-finished = Это можно сделать, когда вы закончите.
your-board-is-open = Секрет загадан, отгадывайте.
your-board-is-finished = Вы закончили этот раунд, а остальные ещё отгадывают.
host-does-not-guess = Отгадывают остальные.
    .advice = Закончить раунд: /skip. Написать в чат: /say ТЕКСТ.
account-in-party = Ваш аккаунт уже участвует в этом турнире.
party-full =
    В этом турнире нет мест: он вмещает не больше { $max } { $max ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }.
removed-from-party = Ведущий удалил вас из этого турнира.
party-is-locked = Вход в этот турнир закрыт. Попросите ведущего впустить игрока { $name }.
    .advice = Для этого нужно ввести /unlock { $name }.
address-barred = Кого-то с вашего адреса заблокировали, поэтому войти можно только с разрешения ведущего. Попросите впустить игрока { $name }.
    .advice = Для этого ведущему нужно ввести /unlock { $name }.
you-locked = Вход в турнир закрыт: больше никто не войдёт.
    .advice = Снова открыть: /unlock.
you-unlocked = Вход в турнир открыт для всех.
invited = Теперь { $name } может войти.
no-such-member = В этом турнире нет игрока с именем { $name }.
    .advice = Участников покажет /players.
kick-host = Вы ведёте этот турнир.
    .advice = Завершить его: /end.
party-out-of-room = В этом раунде сделано столько ходов, сколько вмещает турнир, и ваша доля исчерпана. Вы сможете ходить в следующем.

### The page in the browser. These messages may refer to each other and to terms, but to no others.


## Parts of sentences that several screens share

page-noun =
    { $noun ->
        [phrase] фраза
        [code] код
        [number] число
       *[word] слово
    }
page-nouns =
    { $noun ->
        [phrase] фраз
        [code] кодов
        [number] чисел
       *[word] слов
    }
page-subject =
    { $who ->
        [you] Вы
        [computer] Компьютер
       *[other] { $name }
    }
page-effort =
    { $measure ->
        [misses]
            с { $count } { $count ->
                [one] промахом
                [few] промахами
               *[many] промахами
            }
       *[guesses] за { page-guess-count }
    }
page-amount =
    { $precision ->
        [vast] больше триллиона
        [rough] примерно { $count }
       *[exact] { $count }
    }
page-amount-first =
    { $precision ->
        [vast] больше триллиона
        [rough] примерно { $count }
       *[exact] { $count }
    }
page-length =
    { $unit ->
        [digit]
            { $length } { $length ->
                [one] цифра
                [few] цифры
               *[many] цифр
            }
        [peg]
            { $length } { $length ->
                [one] фишка
                [few] фишки
               *[many] фишек
            }
       *[letter]
            { $length } { $length ->
                [one] буква
                [few] буквы
               *[many] букв
            }
    }
page-rule-guesses = максимум { page-guess-count }
page-rule-list = слова из списка «{ $list }»
page-rule-clock =
    { $seconds ->
        [0] без таймера
        [one] { $seconds } секунда на ход
        [few] { $seconds } секунды на ход
       *[many] { $seconds } секунд на ход
    }
page-game-with-rules = { $game } ({ $rules })
page-task = { $rules }.

## The games

page-title-tiles = Плитки
page-blurb-tiles = Шесть ходов, отметки на буквах
page-rules-tiles = Найдите слово, обычно за шесть ходов, называя настоящие слова. Зелёный квадрат с галочкой — буква на месте. Жёлтый круг — буква есть в слове, но не здесь. Бледной буквы в слове нет, или она встречается меньше раз.
page-title-mastermind = Мастермайнд
page-blurb-mastermind = Разгадайте цветовой код
page-rules-mastermind = Разгадайте код из шести цветов, которые могут повторяться. За каждую фишку на месте вы получаете точку, а за каждую, что есть в коде, но не на месте, — кольцо. К каким фишкам они относятся, неизвестно. Цвета можно вводить буквами: R красный, O оранжевый, Y жёлтый, G зелёный, B синий, V фиолетовый.
page-title-hangman = Виселица
page-blurb-hangman = Успейте, пока стол не перевернулся
page-rules-hangman = Отгадайте слово или фразу по одной букве или назовите целиком. Каждый промах дополняет рисунок, а последний переворачивает стол.
page-title-word = Слово
page-blurb-word = Ясно сколько, неясно какие
page-rules-word = Отгадайте слово известной длины. Вы узнаёте только, сколько ваших букв на месте, но не какие: у слов КОРОВА и ВОРОНА таких 4. Ходить можно любым набором букв.
page-title-bulls = Быки
page-blurb-bulls = Быки, коровы и четыре цифры
page-rules-bulls = Найдите число, в котором все цифры разные; первой может быть 0. Бык (точка) — цифра на своём месте. Корова (кольцо) есть в числе, но стоит на другом.

## Boards and keys

page-bulls =
    <b>{ $count }</b> { $count ->
        [one] бык
        [few] быка
       *[many] быков
    }
page-cows =
    <b>{ $count }</b> { $count ->
        [one] корова
        [few] коровы
       *[many] коров
    }
page-turn-bulls =
    Ход { $n }, { $guess }: { $exact } { $exact ->
        [one] бык
        [few] быка
       *[many] быков
    }, { $misplaced } { $misplaced ->
        [one] корова
        [few] коровы
       *[many] коров
    }.
page-misses-left =
    Ещё { $left } { $left ->
        [one] промах
        [few] промаха
       *[many] промахов
    }
page-missed-letters = Промахи:
page-found-key = { $letter }, есть
page-missed-key = { $letter }, промах
page-turn-hangman =
    { $hit ->
        [yes] { $guess } — есть. { $mask }. { page-misses-left }.
       *[no] { $guess } — промах. { $mask }. { page-misses-left }.
    }
page-blank = пусто
page-space = пробел
page-out-of-place = <b>{ $count }</b> не на месте
page-colour =
    { $mark ->
        [R] красный
        [O] оранжевый
        [Y] жёлтый
        [G] зелёный
        [B] синий
        [V] фиолетовый
       *[other] { $mark }
    }
page-turn-mastermind = Ход { $n }, { $guess }: { $exact } на месте, { $misplaced } не на месте.
page-guesses = Ходы
page-tile-mark =
    { $mark ->
        [placed] на месте
        [present] не на месте
       *[absent] нет в слове
    }
page-marked-key = { $letter }, { page-tile-mark }
page-marked-tile = { $letter } { page-tile-mark }
page-turn-tiles = Ход { $n }, { $guess }: { $tiles }.
page-in-place = <b>{ $count }</b> на месте
page-turn-word = Ход { $n }, { $guess }: { $exact } на месте.

## Controls

page-bar-label =
    { $measure ->
        [misses] { $label }<unseen> (промахи): </unseen>
       *[guesses] { $label }<unseen> (ходы): </unseen>
    }
page-close = Закрыть
page-erase = Стереть
page-keys = Клавиши
page-rank = Место
page-qr-code = Ссылка в виде QR-кода
page-previous-page = Назад
page-page-number = Стр. { $page }
page-next-page = Вперёд
page-loading = Загрузка…
page-not-connected = Нет связи.
page-share = Отправить
page-copied = В буфере
page-copy = Копировать
page-not-fetched = Не удалось загрузить этот экран
page-reload = Повторить

## The connection, and taking a place back

page-invited-while-busy =
    { $role ->
        [host] Вы открыли приглашение, но ещё ведёте турнир.
       *[player] Вы открыли приглашение, но ваш раунд ещё идёт.
    }
page-leave-and-join =
    { $role ->
        [host] Завершить для всех и перейти
       *[player] Сдаться и перейти
    }
page-name-in-other-tab = В другой вкладке вы { $wanted }, поэтому здесь вы { $name }.
page-take-name-over = Играть как { $name }
page-name-refused = Пока вы { $name }, а не { $wanted }. { $why }
page-not-signed-in = Вход не выполнен. { $why }
page-key-refused = Сеанс завершён. Войдите в аккаунт снова.
page-place-lost =
    { $cause ->
        [restart]
            Сервер перезапустился, и { $doing ->
                [waiting] ожидание прервано.
                [party] вы больше не в турнире.
                [table] стол закрыт.
                [watching] просмотр прерван.
               *[round] ваш раунд окончен.
            }
       *[unknown]
            { $doing ->
                [waiting] Вас долго не было или сервер перезапустился, поэтому ожидание прервано.
                [party] Вы больше не в турнире: он завершился, или ведущий удалил вас.
                [table] Вас долго не было или сервер перезапустился, поэтому стол закрыт.
                [watching] Вас долго не было или сервер перезапустился, поэтому просмотр прерван.
               *[round] Вас долго не было или сервер перезапустился, поэтому ваш раунд окончен.
            }
    }
page-go-on-at-rung = Дальше: ступень { $rung }
page-play-again = Ещё раз
page-disconnected =
    { $reason ->
        [replaced] Вы продолжили в другой вкладке или на другом устройстве.
        [banned] Вы заблокированы на этом сервере.
        [idle] Полчаса ничего не происходило, и страница освободила место.
       *[kicked] Администратор отключил вас.
    }
page-no-longer-waiting = Вы больше не ждёте.
page-reconnect = Вернуться

## News from the server

page-reply-lost = Связь оборвалась. Попробуйте ещё раз.
page-line-too-long = Слишком длинный текст.
page-removed-from-party = Ведущий удалил вас из турнира.
page-draining =
    Сервер остановится в течение { $seconds } { $seconds ->
        [one] секунды
        [few] секунд
       *[many] секунд
    }. Новых раундов не будет.
page-signed-out-by-admin =
    { $reason ->
        [deleted] Администратор удалил ваш аккаунт. Теперь вы { $name }.
       *[reset] Администратор сбросил ваш пароль. Теперь вы { $name }.
    }
page-reports = Жалобы
page-new-report = { $from } жалуется на игрока { $name }: { $text }
page-results = Итоги
page-party-has-ended = Турнир завершён.
page-challenge-declined = { $name } отклоняет ваш вызов.
page-challenge-expired = { $name } не отвечает на ваш вызов.

## The header and the title of the tab

page-play = Игра
page-players = Игроки
page-rankings = Рейтинг
page-record = Профиль
page-replay = Повтор
page-host-party = Открыть турнир
page-join-party = Войти в турнир
page-admin = Админ
page-tab-challenge = { $name } вызывает вас
page-tab-rematch = Реванш?
page-tab-party = Турнир { $room }
page-tab-your-move = Ваш ход
page-tab-round-over = Конец раунда
page-tab-waiting = Ожидание
page-choose-name = { $name }: выбрать имя

## Notices

page-notices = Уведомления
page-server-restarting = Сервер перезапускается. Игра сохранена…
page-server-awaited = Сервер остановлен. Ждём его…
page-reconnecting = Подключаемся…
page-challenged =
    <b>{ $from }</b> вызывает вас на игру: { $terms }. { $role ->
        [setter] Загадывать будете вы.
       *[guesser] Отгадывать будете вы.
    }
page-finish-to-accept = Сначала доиграйте этот раунд.
page-accept = Принять
page-decline = Отказать
page-dismiss = Убрать

## The lobby

page-motto = Один загадывает. Другой отгадывает.
page-game = Игра
page-options-chosen = Опции: { $rules }
page-options = Опции
page-host-party-detail = Один секрет на класс или компанию
page-game-options = { $game }: опции
page-done = Готово
page-solo = Игра соло
page-solo-detail = Загадает компьютер
page-invite = Позвать друга
page-invite-detail = Получить ссылку
page-quick = Быстрая игра
page-quick-detail = С первым, кто придёт
page-reverse = Наоборот
page-reverse-detail = Отгадает компьютер
page-daily = Игра дня: { $game }
page-ladder-list = Виселица по списку «{ $list }»
page-ladder-detail = Виселица: слова всё труднее
page-ladder = Лестница
page-start-over = Сначала
page-duel-detail = { $game }, на рейтинг
page-duel-guest = Нужно войти в аккаунт
page-duel = Дуэль
page-sign-in-to-duel = Вас зовут на рейтинговую дуэль. Войдите или создайте аккаунт, и вы попадёте в комнату.
page-watch-round = Смотреть раунд
page-census =
    В сети { $people }, { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
page-no-tables = Открытых раундов сейчас нет.
page-watch-table = Смотреть: { $setter } и { $guesser }
page-versus = { $setter } и { $guesser }
page-watch = Смотреть
page-room-placeholder = Имя или код
page-join-room = Войти в комнату, турнир или задание
page-open-room = Открыть комнату на двоих «{ $room }»
page-join = Войти
page-send-puzzle = Отправить загадку
page-send-puzzle-detail = Ваш секрет — на любое время
page-set-homework = Задать на дом
page-set-homework-detail = Ваши слова и ссылка для класса
page-mine = Ваши задания и списки
page-mine-detail = Посмотрите, кто отгадал

## Options

page-option-lenient = Поблажка
page-option-lenient-detail = Стол перевернётся на два промаха позже
page-option-hard = Сложный режим
page-option-hard-detail = В каждом ходе нужны все найденные буквы
page-option-any = Любые буквы
page-option-any-detail = Можно ходить не словами
page-option-accents = С диакритикой
page-option-accents-detail = ñ — не n, å — не a
page-option-rated = Рейтинг
page-option-rated-detail = Два раунда против игрока с аккаунтом
page-usual = Обычно
page-clock-field = Секунд на ход с другом (0 — без таймера)
page-length-field =
    { $unit ->
        [digit] Цифр ({ $least }–{ $most })
        [peg] Фишек ({ $least }–{ $most })
       *[letter] Букв ({ $least }–{ $most })
    }
page-most-guesses = Лимит ходов
page-word-list = Список слов
page-built-in-list = Встроенный
page-language = Язык
page-words-language = Язык слов
page-seat = Ваша роль в игре с человеком
page-seat-either = Любая
page-seat-guesser = Отгадывать
page-seat-setter = Загадывать
page-list-option =
    { $name } ({ $words } { $words ->
        [one] слово
        [few] слова
       *[many] слов
    })
page-option-clues = Показывать описания
page-option-clues-detail = В начале раунда, а не только в конце

## Waiting

page-watch-or-wait = Посмотрите их игру или подождите другого игрока.
page-play-computer = Играть с компьютером
page-cancel = Отмена
page-waiting-for-answer = Ждём, что ответит { $name }
page-room-in-use = В этой комнате уже играют двое
page-send-link = Отправьте эту ссылку другу
page-waiting-for-opponent = Ждём соперника
page-room-link = Ссылка на комнату
page-from-terminal = В терминале нужно ввести <b>{ $room }</b>

## The daily puzzle

page-daily-next =
    Новая через { $hours } { $hours ->
        [one] час
        [few] часа
       *[many] часов
    }
page-daily-progress =
    { $progress ->
        [solved]
            { $streak ->
                [0] Отгадано. { page-daily-next }
               *[other] Отгадано. Серия: { $streak }. { page-daily-next }
            }
        [lost] Не отгадано. { page-daily-next }
        [started] Продолжите попытку
       *[new]
            { $streak ->
                [0] Один секрет для всех
               *[other] Серия: { $streak }. Так держать
            }
    }
page-daily-without-options = Одна для всех, без ваших опций
page-streak = Серия: { $streak }.
page-how-everyone-did = Общие итоги
page-result-to-share = Поделитесь результатом
page-your-streak =
    Ваша серия: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
page-no-streak = Войдите, чтобы вести серию на любом устройстве.
page-daily-solvers =
    Сегодня отгадали: { $solvers } из { $players } { $players ->
        [one] игрока
        [few] игроков
       *[many] игроков
    } с аккаунтом.
page-solvers-chart =
    Отгадавшие, по числу { $measure ->
        [misses] промахов
       *[guesses] ходов
    }
page-todays-game = Игра дня: { $game }
page-line-to-share = Текст для друзей
page-earlier = Архив
page-earlier-title = Архив игр дня
page-earlier-detail = Прошлые игры не влияют на серию.
page-date = Дата
page-puzzle-of = Игра за { $date }

## Where a round stands

page-guess-count =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
page-rung = Ступень { $rung }.
page-duel-round = Раунд { $round } из 2.
page-todays-puzzle = Игра дня.
page-how-long = Какой длины { page-noun }?
page-usual-length = В классической игре — { page-length }.
page-is-choosing =
    { page-subject } { $who ->
        [you] загадываете…
       *[other] загадывает…
    }
page-length-range = { $least }–{ page-length }.
page-choose-secret =
    Загадайте { $noun ->
        [phrase] фразу
       *[word] { page-noun }
    }
page-is-guessing =
    { page-subject } { $who ->
        [you] отгадываете
       *[other] отгадывает
    }
page-table-closed = Этот стол закрыт
page-cut-short =
    { $cause ->
        [gave-up]
            { page-subject } { $who ->
                [you] сдались
               *[other] сдаётся
            }
        [quit]
            { page-subject } { $who ->
                [you] вышли
               *[other] выходит
            } из игры
        [dropped]
            { $who ->
                [nobody] Связь оборвалась
               *[other] { page-subject }: связь оборвалась
            }
        [clock]
            { page-subject } { $who ->
                [you] не успели
               *[other] не успевает
            } сделать ход
        [kicked] Администратор отключил игрока { $name }
        [shutdown] Сервер остановлен
        [failure] Сбой на сервере
       *[other] Раунд окончен
    }
page-outcome =
    { $result ->
        [solved]
            { page-subject } { $who ->
                [you] отгадали
                [computer] отгадал
               *[other] находит ответ
            } { page-effort }
        [lost]
            { page-subject } { $who ->
                [you] не отгадали
                [computer] не отгадал
               *[other] не находит ответа
            }: { page-member-effort }
       *[other] Раунд окончен
    }
page-has-left = { $name } уходит.
page-rematch-wanted =
    { $again ->
        [you] Ждём, что ответит { $name }…
       *[opponent] { $name } предлагает реванш.
    }
page-proposal =
    { $again ->
        [you] Вы предложили игру: { $terms }. Ждём, что ответит { $name }…
       *[opponent]
            { $role ->
                [setter] { $name } предлагает игру: { $terms }. Отгадывать будете вы.
                [guesser] { $name } предлагает игру: { $terms }. Загадывать будете вы.
               *[none] { $name } предлагает игру: { $terms }.
            }
    }
page-secret-replaced =
    { $who ->
        [you] Вы заменили секрет.
       *[other] { $name } меняет секрет.
    }
page-table-closed-note = Этот стол закрыт.
page-hint-given =
    Попробуйте { $guess }. { $count ->
        [0] Известные слова не подходят, так что это догадка по написанию.
        [1]
            Подходит только { $noun ->
                [phrase] одна фраза
                [code] один код
                [number] одно число
               *[word] одно слово
            }.
       *[other]
            { $use ->
                [letter] Подходящих { page-nouns } — { page-amount }, с этой буквой — { $holding }.
                [probe] Это не ответ, но лучшая проба. Вариантов — { page-amount }.
               *[guess] Это сузит поиск. Вариантов — { page-amount }.
            }
    }
page-fitting =
    { $count ->
        [0] Компьютер не знает подходящих { page-nouns }.
        [1]
            Подходит { $noun ->
                [phrase] одна фраза
                [code] один код
                [number] одно число
               *[word] одно слово
            }.
       *[other] Подходящих { page-nouns }: { page-amount-first }.
    }
page-time-warning =
    { $clock ->
        [round] До конца раунда
       *[move] До конца хода
    } { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
       *[many] секунд
    }.
page-renamed = { $from } теперь { $name }.
page-first-round =
    { $result ->
        [solved] Раунд 1: секрет { $secret } отгадан { page-effort }. Этот результат нужно превзойти.
       *[lost] Раунд 1: секрет { $secret } не отгадан, так что для победы достаточно отгадать.
    }
page-duel-unrated = Рейтинг не меняется. { $reason }
page-did-better =
    { $who ->
        [nobody] По итогам двух раундов ничья.
       *[other] { page-subject } впереди по итогам двух раундов.
    }
page-duel-verdict =
    { $who ->
        [nobody] Ничья.
        [you] Вы выиграли дуэль.
       *[other] { page-subject } выигрывает дуэль.
    } Ваш рейтинг — { $rating } ({ $change }).

## The review

page-reviewing = Разбираем ходы…
page-review-left =
    { $count ->
        [0] Известных { page-nouns } нет
        [1] Остаётся 1 { page-noun }
       *[other] Осталось { page-nouns }: { page-amount-first }
    }
page-solved = Отгадано
page-review-hit =
    { $hit ->
        [yes] Есть
       *[no] Мимо
    }
page-review-label = Ходы
page-review-start =
    { $count ->
        [1] Изначально подходит только 1 { page-noun }.
       *[other] Подходящих { page-nouns } до первого хода: { page-amount }.
    } После хорошего хода вариантов мало, а полоска короткая.
page-review-unknown =
    Компьютер не знает { $noun ->
        [phrase] этой фразы
        [code] этого кода
        [number] этого числа
       *[word] этого слова
    } и дальше считать не может.
page-review-stops = Разобрано ходов: { $shown } из { $guesses }.
page-review-best-probe = Это не могло быть ответом, зато проверяет больше всего сразу.
page-review-agreed = Компьютер выбрал бы то же.
page-review-odds = Один из подходивших вариантов, а их было { page-amount }.
page-review-probe = Проба: не ответ, но хорошая проверка.
page-review-contradicts = Ход { $n } уже показал, что это не ответ.
page-review-best = Компьютер попробовал бы <b>{ $best }</b>.

## A table

page-unheard = Здесь никого не было, и это никто не прочитал.
page-chat = Чат
page-watchers-chat = Чат зрителей
page-send = Послать
page-say-something = Сообщение
page-players-cannot-hear = Игроки вас не слышат
page-chat-field = Сообщение в чат
page-mute-name = Заглушить: { $name }
page-report = Жалоба
page-report-name = Пожаловаться: { $name }
page-set = Готово
page-guess = Ход
page-lobby = Лобби
page-draw-one = Наугад
page-hint = Подсказка
page-skip-to-end = Сразу к концу
page-hide = Скрыть
page-show = Показать
page-give-up = Сдаться
page-leave = Выйти
page-next-word = Дальше
page-another = Ещё раунд
page-rematch = Реванш
page-other-game = Другая игра
page-propose = Предложить
page-replace-secret = Заменить секрет
page-review = Разбор
page-enter = Ввод
page-secret-field =
    { $noun ->
        [phrase] Ваша секретная фраза
        [code] Ваш секретный код
        [number] Ваше секретное число
       *[word] Ваше секретное слово
    }
page-your-guess = Ваш ход
page-letter-or-all = Буква или весь ответ
page-is-away = { $name } не в сети.
page-how-to-play = { $game }: правила
page-secret-is = Секрет — { $secret }.
page-board = Поле
page-score = Счёт:
page-seat-gone = вне игры
page-seat-offline = не в сети
page-seat-away = ждём <clock></clock>
page-seat-sets = загадывает
page-seat-guesses = отгадывает
page-give-up-title = Сдаться в этом раунде?
page-keep-playing = Играть дальше
page-give-up-yes = Да, сдаться
page-give-up-away = Соперник не в сети.
page-give-up-duel = Вы проиграете эту рейтинговую дуэль.
page-give-up-unplayed-duel = Ходов ещё не было, поэтому рейтинг не изменится.
page-give-up-round = Раунд закончится, и секрет откроется.
page-give-up-daily = Ваша попытка сохранится до конца дня.
page-clue = Описание: <bdi>{ $clue }</bdi>

## Parties

page-party-over =
    { $cause ->
        [host] Ведущий завершил турнир
        [rounds] Это был последний раунд
        [host-gone] Ведущего больше нет в игре
        [idle] Турнир завершён: никто не играл
        [shutdown] Сервер остановлен
       *[failure] Сбой на сервере
    }
page-unsaved = Итоги пока не сохранены
page-unsaved-detail = Сбой базы данных. Сервер пробует снова.
page-saving = Сохраняем итоги…
page-start-when-ready = Начните, когда все соберутся
page-waiting-for-host = Ждём, когда { $host } начнёт
page-party-task = { $game }. { $task }
page-round-timed-out = Время вышло.
page-round-skipped = Ведущий закончил раунд.
page-party-solvers = Отгадали: { $solved } из { $played }.
page-host-starts-next = Следующий раунд начнёт { $host }.
page-party-is-locked = Вход в турнир закрыт.
page-next-is-coming = Скоро следующий раунд.
page-noun-was-heading =
    { $noun ->
        [phrase] Загадана фраза
        [code] Загадан код
        [number] Загадано число
       *[word] Загадано слово
    } { $secret }
page-party-outcome =
    { $result ->
        [solved] Отгадано { page-effort }
       *[lost] Вы не отгадали
    }
page-waiting-for-others = Ждём остальных.
page-round-of = Раунд { $round } из { $rounds }
page-round = Раунд { $round }
page-play-as = Вы будете играть как <b>{ $name }</b>.
page-join-named-party = Войти в турнир <bdi>{ $room }</bdi>
page-only-watch = Смотреть
page-party-leave = Выйти из турнира?
page-party-leave-cost = Вы останетесь в таблице.
page-party-leave-yes = Да, выйти
page-party-end-cost = Он завершится для всех, а итоги сохранятся.
page-party-end-yes = Да, завершить
page-party-kick-cost = Игрок исчезнет и из таблицы, и из итогов.
page-party-kick-yes = Да, удалить
page-hosts = Ведёт { $host }
page-player-count =
    { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
page-your-rank = Ваше место в таблице: { $rank }.
page-all-results = Все итоги
page-end-round = Закончить раунд
page-no = Нет
page-party-kick = Удалить игрока { $name }?
page-party-end = Завершить турнир?
page-lock = Запереть
page-unlock = Отпереть
page-host-away = У ведущего ({ $host }) оборвалась связь.
page-standings = Таблица
page-name-wanted = Введите имя игрока.
page-consent-needed = Одного из участников заблокировали. Новым гостям с того же адреса нужно ваше разрешение.
page-let-all-in = Впустить всех
page-let-in = Впустить
page-let-in-field = Впустить по имени
page-locked = Вход закрыт: никто не войдёт
page-go-to = Откройте <b>{ $address }</b> и введите
page-party-link = Ссылка на турнир
page-local-address = Этот адрес работает только на этом компьютере. Чтобы позвать других, откройте страницу по его сетевому имени или адресу.
page-next-round = Новый раунд
page-start = Начать
page-end-party = Завершить турнир
page-or-own-secret =
    Или { $noun ->
        [phrase] своя фраза
        [code] свой код
        [number] своё число
       *[word] своё слово
    }
page-own-secret =
    { $noun ->
        [phrase] Своя фраза
        [code] Свой код
        [number] Своё число
       *[word] Своё слово
    }
page-use-it = Загадать
page-results-summary =
    { $game }: { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }, { $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }, ведущий — { $host }.
page-member-away = не в сети
page-remove-name = Удалить: { $name }
page-remove-field = Удалить по имени
page-finished = Закончили: { $done }
page-nobody-joined = Пока никого нет.
page-more-members = И ещё { $hidden }.
page-remove = Удалить
page-member-solved = отгадано, { page-member-effort }
page-member-lost = не отгадано
page-member-effort =
    { $measure ->
        [misses]
            { $count } { $count ->
                [one] промах
                [few] промаха
               *[many] промахов
            }
       *[guesses] { page-guess-count }
    }
page-misses = Промахи
page-no-standings = Ещё никто не сыграл ни раунда.
page-time = Время
page-download = Скачать { $format }
page-download-totals = Сводка ({ $format })
page-download-guesses = С ходами ({ $format })

## Playing a quiz

page-quiz = Задание
page-no-such-quiz = Задания с кодом { $code } нет. Проверьте код или попросите ссылку ещё раз.
page-quiz-from = { $rounds ->
        [1] { $maker } предлагает загадку
       *[other] { $maker } предлагает задание
    }
page-about-quiz = { page-quiz-summary }. Попытка одна, но её можно прервать и продолжить позже.
page-quiz-summary = { $game }, { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
page-solved-so-far = Отгадано: { $solved }
page-final-score = Ваш результат: { $solved } из { $rounds }
page-set-by = автор: { $maker }
page-pause = Пауза
page-send-one-back = Загадать своё
page-give-up-quiz = Раунд будет засчитан как неотгаданный.

## Names and accounts

page-keep-name = <link>Войдите или создайте аккаунт</link>, чтобы сохранить имя, игры и рейтинг.
page-name-title = Имя, которое видят другие
page-save = Готово
page-name = Имя
page-your-account = Ваш аккаунт
page-why-sign-in = Сохраните имя, игры и рейтинг
page-not-encrypted = Страница не зашифрована: выберите пароль, которым больше нигде не пользуетесь.
page-account = Аккаунт
page-choose-login = Уже есть
page-choose-register = Новый
page-register = Создать аккаунт
page-sign-in = Войти
page-first-password = Пароль, от { $least } символов
page-password = Пароль
page-stay = Запомнить меня
page-stay-detail = Не для общего компьютера
page-no-email = Почту мы не спрашиваем, так что берегите пароль.
page-signed-out = Вы вышли из аккаунта.
page-account-deleted = Ваш аккаунт удалён.
page-signed-in-as = Вы вошли как <b>{ $name }</b>.
page-sign-out = Выйти
page-change-password = Сменить пароль
page-change-it = Сменить
page-old-password = Текущий пароль
page-new-password = Новый пароль, от { $least } символов
page-delete-account = Удалить аккаунт
page-delete-for-good = Удалить навсегда
page-delete-account-cost = Имя, рейтинги и статистика пропадут. Отменить это нельзя.
page-password-to-confirm = Подтвердите паролем
page-password-again = Ещё раз
page-password-too-short = Нужен пароль от { $least } символов.

## Other players

page-who-is-here = Кто здесь
page-muted = Заглушены
page-muted-detail = Их сообщения и вызовы до вас не доходят.
page-you = вы
page-activity =
    { $activity ->
        [waiting] ждёт
        [playing] играет
        [watching] смотрит
       *[idle] в лобби
    }
page-activity-from = { $doing }, адрес { $address }
page-more-for = Ещё: { $name }
page-watch-name = Смотреть: { $name }
page-challenge = Вызвать
page-challenge-name = Вызвать: { $name }
page-unmute = Вернуть
page-unmute-name = Снова слышать: { $name }
page-send-challenge = Отправить вызов
page-report-sent = Администраторы увидят вашу жалобу на игрока { $name }.
page-unmute-them = Снова слышать
page-mute-them = Заглушить
page-mute-or-report = { $name }: заглушить, пожаловаться
page-send-report = Отправить жалобу
page-report-field = Что случилось?
page-report-detail = Администраторы увидят и недавние сообщения игрока за вашим столом.

## Records, replays and rankings

page-played = Сыграно
page-solved-column = Отгадано
page-mean-guesses = Ходов в среднем
page-rating = Рейтинг
page-streaks = Серия в игре дня: { $streak }, рекорд: { $best }.
page-highest-rung = Высшая ступень: { $rung }.
page-duel-count =
    { $count } { $count ->
        [one] дуэль
        [few] дуэли
       *[many] дуэлей
    }
page-rounds-chart =
    Выигранные раунды, по числу { $measure ->
        [misses] промахов
       *[guesses] ходов
    }
page-no-more-rounds = Больше нет.
page-no-rounds-yet = Пока нет.
page-past-rounds = Прошлые раунды
page-past-round =
    { $result ->
        [solved] { $game }: отгадано за { page-guess-count }
        [lost] { $game }: не отгадано за { page-guess-count }
        [timeout] { $game }: время вышло, { page-guess-count }
       *[abandoned] { $game }: прервано, { page-guess-count }
    }
page-who-played = { $setter } загадывает, { $guesser } отгадывает
page-no-rankings = В этой игре ещё не было рейтинговых дуэлей.
page-player = Игрок
page-duels = Дуэли
page-provisional = Рейтинг со знаком ? неточен: дуэлей пока мало.
page-round-of-game = Раунд: { $game }
page-some-round = Прошлый раунд
page-replay-result =
    { $result ->
        [solved] Отгадано за { page-guess-count }.
        [lost] Не отгадано за { page-guess-count }.
        [timeout] Время вышло, { page-guess-count }.
       *[abandoned] Прервано, { page-guess-count }.
    }
page-noun-was = { page-noun-was-heading }.
page-previous-guess = Предыдущий ход
page-guesses-shown = Показано ходов
page-next-guess = Следующий ход
page-guesses-kept = Сохранены не все ходы, а только { $count }.

## Setting a party up

page-chat-filtered = Фильтр грубых слов и имён
page-chat-on = Без фильтра
page-chat-off = Без чата, с фильтром имён
page-open-party = Открыть турнир
page-rounds = Раунды
page-any-rounds = Любое
page-seconds-each = Секунд на раунд
page-rounds-detail = Если задать число раундов, они пойдут сами. Если нет, каждый начинаете вы и можете загадать свой секрет. 0 секунд — без таймера.
page-allow-hints = С подсказками
page-host-plays = Я тоже играю
page-host-plays-detail = Тогда все секреты выбирает сервер
page-own-code = Свой код
page-drawn-code = Случайный
page-about-parties = Все отгадывают один секрет, каждый на своём поле. Аккаунты не нужны.
page-last-party = Итоги вашего прошлого турнира

## Pasting words, and lists of one's own

page-paste-words = Вставьте слова, по одному в строке
page-paste-codes = Вставьте коды, по одному в строке
page-example-word = февраль
page-example-clue = выдра = плавает в реке
page-remove-file = Убрать файл
page-words-then-clues = В столбце 1 — слова, в столбце 2 — описания
page-clue-column-field = Номер столбца с описаниями, если он есть
page-words-taken = { $added ->
        [one] { $added } слово
        [few] { $added } слова
       *[many] { $added } слов
    }{ $clues ->
        [0] .
       *[other] , из них с описанием: { $clues }.
    }
page-lines-left-out = Пропущено строк: { $skipped }.
page-or-use-list = Или возьмите список слов
page-list-name = Имя для этого списка (латиницей)
page-lists = Списки
page-no-lists = Пока нет. Здесь хранятся слова, которые вы вставляете для задания или турнира.
page-make-list = Создать список
page-read-list = Открыть
page-read-named-list = Открыть «{ $name }»

## Making a puzzle or homework

page-about-puzzles = По ссылке можно сыграть в любое время, а вы увидите, кто отгадал.
page-clue-field = Описание, если хотите
page-secret-has-sign = В секрете не может быть знака равенства.
page-maker-field = Ваше имя, если хотите
page-get-link = Получить ссылку
page-about-homework = Каждый ученик играет сам, когда ему удобно, а вы видите итоги. Аккаунты не нужны.
page-more-options = Другие опции
page-days-open = Срок в днях
page-quiz-rounds-detail = Обычно раундов столько, сколько слов в вашем списке, а без него — 10.
page-conceal = Скрывать ответы
page-conceal-detail = После проигранного раунда секрет не виден
page-roster = Только по приглашениям
page-roster-detail = Вы укажете имена, и каждый получит свою ссылку
page-seed-field = Зерно: один и тот же текст даёт те же секреты
page-entries-skipped = Пропущено записей списка, которые не подходят для этой игры: { $skipped }.

## A quiz, as its maker sees it

page-made-title = { $stage ->
        [puzzle] Отправьте эту ссылку другу
        [roster] Пригласите игроков
        [closed] Задание закрыто
       *[homework] Отправьте эту ссылку классу
    }
page-open-until = Открыто до { $time }.
page-quiz-link = Ссылка для игроков
page-or-go-to = Или пусть откроют <b>{ $address }</b> и введут
page-no-such-key = Задания с такой ссылкой нет. Проверьте, вся ли она скопирована.
page-rounds-played = сыграно { $done } из { $rounds }
page-refresh = Обновить
page-nobody-played = Пока никто не играл.
page-keep-results-link = А эта ссылка ведёт к итогам и ответам. Никому её не давайте.
page-results-link = Ваша ссылка на итоги
page-invite-by-name = Пригласить по именам
page-names-field = Имена, по одному в строке
page-invite-them = Пригласить
page-not-invited = { $name }: { $why }
page-links-stay = Чтобы снова увидеть ссылку, нажмите на имя игрока в итогах.
page-link-for = Ссылка для игрока { $name }
page-about-own-link = По этой ссылке можно играть под именем { $name } с любого устройства.
page-close-quiz = Закрыть задание
page-close-quiz-title = Закрыть задание?
page-close-quiz-cost = Играть больше будет нельзя. Итоги сохранятся.
page-close-quiz-yes = Да, закрыть
page-kept-in-browser = Всё это хранится только в этом браузере. Созданное после входа хранится в аккаунте.
page-quizzes = Задания
page-no-quizzes = Пока нет.
page-quiz-closed = закрыто
page-forget = Забыть { $code }
page-forget-title = Забыть это задание?
page-forget-cost = Играть в него можно будет и дальше, но ссылки на итоги в этом браузере не останется.
page-forget-yes = Да, забыть

## Admin mode

page-close-admin = Закрыть админку
page-admin-words = Слова
page-admin-reports = { page-reports }
page-admin-order = Люди
page-admin-part = Раздел
page-wrong-password = Неверный пароль.
page-about-admin = Для тех, кто управляет сервером: списки слов, жалобы и блокировки.
page-admin-password = Пароль админа
page-open-admin = Открыть админку
page-import-both = Вставьте слова или выберите файл — что-то одно.
page-import-empty = Этот файл пуст.
page-import-nothing = Вставьте слова или выберите файл.
page-import-too-large = Файл больше 16 МиБ. Разделите его и добавьте по частям.
page-import-bad-encoding = Файл не читается в этой кодировке. Выберите ту, в которой он сохранён.
page-encoding =
    { $name ->
        [windows-1252] Западноевропейская (Windows)
        [macintosh] Западноевропейская (Mac)
        [windows-1250] Центральноевропейская
        [windows-1257] Балтийская
        [windows-1251] Кириллица
        [windows-1253] Греческая
        [windows-1254] Турецкая
        [windows-1255] Иврит
        [windows-1256] Арабская
        [windows-874] Тайская
        [windows-1258] Вьетнамская
        [gb18030] Китайская упрощённая
        [big5] Китайская традиционная
        [shift_jis] Японская
        [euc-kr] Корейская
        [utf-16le] Юникод (UTF-16)
       *[utf-8] Юникод (UTF-8)
    }
page-add-words = Новые слова
page-add-them = Добавить
page-paste-field = Вставьте по одному в строке
page-file-field = Или выберите файл: текст, CSV, JSON, Excel
page-encoding-field = Кодировка файла
page-column-field = Столбец со словами
page-column-placeholder = Номер или all (все)
page-upload-progress = Отправлено
page-imported =
    { $skipped ->
        [0]
            Добавлено { $added } { $added ->
                [one] слово
                [few] слова
               *[many] слов
            }.
       *[other]
            Добавлено { $added } { $added ->
                [one] слово
                [few] слова
               *[many] слов
            }. Пропущено строк: { $skipped }.
    }
page-import-preview =
    { $added ->
        [0] Новых слов для списка «{ $list }» здесь нет.
       *[other]
            В список «{ $list }» будет добавлено { $added } { $added ->
                [one] слово
                [few] слова
               *[many] слов
            }:
    }
page-skipped-line = Строка { $line }, «<bdi>{ $text }</bdi>»: { $message }
page-ladder-words = Слова лестницы
page-list-example = Urok 3
page-drop-list-title = Удалить «{ $name }»?
page-drop-list-cost =
    В списке { $size } { $size ->
        [one] слово
        [few] слова
       *[many] слов
    }. Вернуть его будет нельзя.
page-drop-list-yes = Удалить список
page-list = Список
page-new-list = Или имя нового списка
page-drop-list = Удалить «{ $name }»
page-word-not-listed = Такого слова нет в списке.
page-remove-word-field = Все не помещаются. Убрать слово:
page-word-count =
    { $size } { $size ->
        [one] слово
        [few] слова
       *[many] слов
    }
page-remove-word = Убрать: { $word }
page-deed-kick = Отключить
page-deed-silence = Закрыть чат
page-deed-ban = Блокировать
page-deed-reset = Сбросить пароль
page-deed-delete = Удалить аккаунт
page-deed-kick-effect = Игрок сможет сразу вернуться.
page-deed-silence-effect = Играть можно, писать и вызывать — нет.
page-deed-ban-effect = У гостя блокируется и адрес, если с него не играют другие.
page-deed-reset-effect = Вы получите новый и передадите его.
page-deed-delete-effect = Отменить это нельзя.
page-covers-address = Это действует на адрес { $address }.
page-covers-guest = С адреса { $address } играют и другие, поэтому это коснётся только гостя { $target }.
page-deed-field = Что сделать
page-minutes = Минуты
page-no-end = До отмены
page-ban-reason = Причина (её увидит игрок)
page-password-reset = Новый пароль: <code>{ $password }</code>. Он виден только сейчас.
page-bans = Блокировки
page-silences = Запреты чата
page-lift-ban = Снять блокировку: { $target }
page-lift-silence = Снять запрет чата: { $target }
page-announce-field = Сообщить всем
page-target-field = Имя, адрес или сеть
page-announce = Объявить
page-act-on = Выбрать
page-see-players = Кто сейчас здесь и с каких адресов, видно в разделе <link>Игроки</link>.
page-until = До { $time }.
page-until-lifted = До отмены.
page-lift = Снять
page-none-in-force = Нет.
page-act-on-target = Меры: { $target }
page-dismiss-report = Убрать жалобу { $id }
page-report-title = { $from } жалуется на игрока { $name }
page-report-chat = { $name } в чате: <bdi>{ $chat }</bdi>
page-no-reports = Жалоб нет.

## What the page shows until its script runs

index-description = Один загадывает, другой отгадывает: игры со словами против друга или компьютера.
index-loading = Загрузка… Если надпись не исчезает, отключён JavaScript или браузер устарел.
index-too-old = Этот браузер слишком старый для tableturn.
index-unreachable = Сервер не отвечает. Пробуем снова…
index-needs = Нужен Chrome или Edge 108, Safari 16, Firefox 125 или новее.

## The full screen. Of the help on its keys, as many parts as fit are shown, so the first matters most.

screen-is-on = У вас уже включён полный экран.
screen-needs-ssh = Подключитесь через { $command } для полного экрана. Это соединение не может его показать.
screen-started-server = Здесь запущен сервер, порт { $port }. Он остановится, когда вы выйдете.
screen-quit-again = Ещё раз Ctrl-C — сдаться и выйти.
screen-keys-menu = ↑↓ Enter или цифра · /help · /name · /lang · Ctrl-C — выйти
screen-keys-move = Enter — ход · Tab — чат · /hint · /leave — сдаться
screen-keys-length = Введите число · Enter — как обычно
screen-keys-secret = Ctrl-P — показать · /random · Tab — чат
screen-keys-chat = Enter — отправить · Tab — к ходу
screen-keys-waiting-turn = Пишите в чат · /leave — сдаться · /help
screen-keys-over = Enter — ещё раз · Esc — уйти · /review · /menu — другая игра
screen-keys-quiz = Enter — ход · /skip — пропустить · /leave — пауза
screen-keys-quiz-over = Enter — следующий раунд · Esc — пауза
screen-keys-words = Вставьте или введите слова · Enter дважды — готово
screen-paste-too-long = Ничего не принято. Вставляйте не больше { $kib } КиБ за раз.
screen-keys-host = /start · /secret · /standings · /skip · /lock · /kick · /end
screen-keys-party = Пишите в чат · /standings · /name · /leave
screen-keys-reading = PgUp PgDn — листать · Esc — назад
screen-keys-back = Esc — меню · /help · Ctrl-C — выйти
