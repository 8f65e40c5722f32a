value-address = АДРЕС
value-folder = ПАПКА
value-url = URL
help--data-dir = Папка с сохранёнными партиями. По умолчанию — обычная папка данных пользователя

help-serve = Запустить игры в браузере (то же, что slovoteka без команды)
example-serve = slovoteka serve --words слова.txt --listen 127.0.0.1:8080
help-serve--listen = Адрес и порт, например 127.0.0.1:8080. Порт 0 — любой свободный
help-serve--lan = Разрешить подключение устройств из локальной сети
help-serve--no-lan = Работать только на этом компьютере, даже если сеть разрешили в браузере
help-serve--public-url = Внешний адрес прокси-сервера, без пути, например https://games.example.org
help-serve--limit-factor = Умножить ограничения для клиентов на число от 0.01 до 10000
help-serve--log-format = Записывать в журнал каждый запрос: text или json
help-serve--no-open = Не открывать браузер
help-serve--seed = Число, при котором фишки выпадают одинаково от запуска к запуску

serve-ready = Словотека работает (Ctrl-C — остановить): { $url }
serve-lan = Открыт доступ из локальной сети (закрыть: --no-lan): { $urls }
serve-lan-nowhere = Открыт доступ из локальной сети (закрыть: --no-lan), но компьютер не в сети: подключите его к Wi-Fi.
serve-public = Внешний адрес: { $url }
serve-found = Словотека уже запущена: { $url }
serve-options-unused = Новые параметры к ней не применены: остановите её и запустите заново.
serve-owner-link = Ссылка владельца (все партии и выход), только для вас: { $url }
serve-owner-command = Ссылку владельца покажет команда slovoteka owner-link.
serve-no-browser = Браузер не открылся: откройте адрес сами.
serve-bad-folder = Не удаётся писать в папку «{ $path }» ({ $detail }): укажите другую в --data-dir.
serve-folder-in-use = С папкой «{ $path }» уже работает другая Словотека: остановите её или укажите другую папку в --data-dir.
serve-cannot-listen = Не удаётся занять адрес { $address } ({ $detail }): укажите другой в --listen.

help-owner-link = Показать ссылку, которая даёт браузеру права владельца
example-owner-link = slovoteka owner-link --data-dir /var/lib/slovoteka
owner-link-unknown = С папкой «{ $path }» Словотеку ещё не запускали: сначала выполните slovoteka serve.

no-home = Домашняя папка не найдена: укажите папку для партий в --data-dir.
database-newer = Файл «{ $path }» записан более новой Словотекой и не тронут: обновите программу.
database-locked = Файл «{ $path }» занят другой программой: закройте её и повторите.
database-full = На диске нет места для файла «{ $path }»: освободите его и повторите.
database-damaged = Файл «{ $path }» повреждён ({ $detail }) и не тронут: замените его резервной копией или уберите, чтобы начать с чистого листа.
database-unavailable = Не удаётся открыть файл «{ $path }» ({ $detail }): проверьте права доступа и место на диске.
help-serve--rules = Правила, которые предлагаются первыми: original, erudit, scrabble-ru, scrabble-en или файл правил
