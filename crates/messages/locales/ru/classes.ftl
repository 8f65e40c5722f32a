classes-title = Учителю
classes-mine = Мои списки
classes-new = Новый список
classes-intro = Вставьте слова урока и покажите классу QR-код. Ученики играют без регистрации, а вы видите, кому что не даётся.
classes-intro-in-app = Вставьте слова урока и покажите классу QR-код. Ученики играют без регистрации, каждый на своём устройстве.
classes-elsewhere = Список, созданный на другом устройстве, открывается по вашей личной ссылке.

## Writing a list

class-paste = Слова или фразы, по одной в строке
class-paste-text = Подсказку или перевод пишите через тире. Можно вставить и ячейки из Excel. До 500 строк.
class-paste-example =
    ёжик — колючий зверёк
    Новый год — праздник с ёлкой
    снегирь
class-paste-more = Добавить из текста или файла
class-pick = Выбрать файл TXT или CSV
class-to-table = Править в таблице
class-add-to-table = Добавить в таблицу
class-too-many = Слов больше { $most }. Сократите список или выберите столбец.
class-word = Слово или фраза
class-clue = Подсказка или перевод
class-remove-row = Убрать строку
class-edit-text = Начатые слова ученики доиграют. Новое или исправленное слово получат все, а убранное пропадёт из результатов, пока вы его не вернёте.
class-name = Название (его увидят ученики)
class-name-example = 5 «А», зимние слова
class-dated = Список от { $date }
class-copy-name = { $title } (копия)
class-misses-allowed = Ошибок до проигрыша
class-opens-clues = Показывать подсказку сразу
class-create = Получить ссылку
class-save = Сохранить
class-copying = Копия для другого класса

class-bad-size = В списке должно быть от 1 до { $words } слов, а в названии — до { $title } знаков. Исправьте их.
class-bad-misses = Ошибок до проигрыша может быть от { $least } до { $most }. Выберите другое число.
class-bad-word = Строка { $row }: { $flaw ->
        [digit] в слове есть цифра
        [mixed] в слове смешаны буквы разных алфавитов
        [sign] в слове есть посторонний знак «{ $sign }»
        [long] в слове или фразе больше { $most } знаков
       *[empty] нет слова
    }. Исправьте её или уберите.
class-repeated-word = Строка { $row }: { $word } уже есть в строке { $first }. Уберите одну из них.
class-long-clue = Строка { $row }: в подсказке больше { $most } знаков. Сократите её.
class-edited-elsewhere = Список только что изменили с другого устройства. Сохраните ещё раз, чтобы заменить ту правку своей, или отмените свою.

## A class's page

class-untitled = Список слов
class-length = { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }
class-tabs = Разделы списка
class-tab-link = Ссылка
class-tab-results = Результаты
class-tab-edit = Слова
class-link-text = Одна ссылка на весь класс. Этот экран можно показать всем: слов на нём нет.
class-link-text-in-app = Одна ссылка на весь класс: слова спрятаны в ней самой. Если измените список, разошлите новую ссылку. Результаты сюда не вернутся, они останутся у учеников.
class-joined = { $count ->
        [0] Пока никто не вошёл
       *[other] Вошли: { $count }
    }
class-private = Личная ссылка учителя
class-private-advice = Сохраните её: она откроет этот список на любом устройстве, даже если браузер его забудет.
class-private-show = Показать личную ссылку
class-private-text = Отправьте её себе и не показывайте ученикам: по ней видны слова и результаты, а список можно изменить и удалить.
class-copy = Копия для другого класса
class-forget = Убрать с этого устройства
class-delete = Удалить список
class-delete-text = Ссылка перестанет работать, а результаты пропадут.
class-delete-text-in-app = Список исчезнет с этого устройства. Разосланные ссылки продолжат работать.
class-delete-yes = Удалить
class-not-yours = Это страница учителя. Она открывается там, где создан список, или по личной ссылке учителя.
class-stranger = Вы ученик? Слова ждут вас здесь.
class-play = Играть

## Results

class-results-text = Считается только первая попытка. Таблица обновляется сама.
class-results-text-in-app = Здесь только те, кто играл на этом устройстве. Считается первая попытка.
class-no-results = Результаты появятся, как только ученики откроют ссылку.
class-no-results-in-app = На этом устройстве ещё никто не играл. Чтобы видеть весь класс, нужна программа Словотека на компьютере.
class-offline = Нет связи, и данные могли устареть. Подключаемся заново…
class-hardest = Самые трудные слова
class-hard-word = не угадали { $lost } из { $played }
class-pupil = Ученик
class-won = Угадано
class-played = Сыграно
class-misses = Ошибок
class-misses-on = Ошибок: { $word }
class-whole = Весь класс
class-out-of = { $part } из { $whole }
class-unnamed-pupil = Без имени { $number }
class-attempt = { $outcome ->
        [won] угадано, ошибок: { $misses }
        [lost] не угадано
       *[playing] ещё угадывает
    }
class-legend-won = угадано, рядом число ошибок
class-legend-remove = Чтобы убрать ученика, нажмите на имя.
class-export = Скачать для Excel (CSV)
class-remove-pupil = Убрать: { $name }
class-remove-pupil-title = Убрать ученика?
class-remove-pupil-text = { $name } пропадёт из таблицы вместе с результатами. По ссылке можно будет войти заново.
class-remove-pupil-yes = Убрать
