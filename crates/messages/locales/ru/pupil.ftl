pupil-name = Как вас зовут?
pupil-name-example = Имя и фамилия
pupil-name-text = Учитель увидит ваше имя и то, какие слова угаданы с первой попытки.
pupil-name-text-in-app = Результат останется на этом устройстве: в конце покажите его учителю.
pupil-begin = Начать
pupil-namesake-title = Это имя уже есть
pupil-namesake-text = { $name } уже играет в этот список. Если это вы, продолжим с того же места. Если вы тёзки, добавьте фамилию.
pupil-namesake-yes = Да, это я
pupil-namesake-no = Нет, это не я
pupil-another = Другой ученик
pupil-progress = Слово { $number } из { $length }
pupil-repeated = Это слово уже было. Вспомните его!
pupil-returns = Это слово ещё вернётся.
pupil-next = Следующее слово
pupil-finish = Посмотреть итог
pupil-through = Список пройден!
pupil-score = С первого раза: { $won } из { $length }
pupil-learnt = { $outcome ->
        [won] угадано с первого раза
       *[lost] стоит повторить
    }
pupil-replay = Пройти ещё раз
pupil-replay-text = Это тренировка: у учителя останется первый результат.

pupil-bad-name = Напишите своё имя, не длиннее { $most } знаков.
pupil-class-full = В этом списке уже { $most } учеников, больше нельзя. Попросите учителя сделать его копию.
pupil-unknown = В этом списке вас нет. Назовите своё имя.
