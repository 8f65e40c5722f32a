pupil-name = What is your name?
pupil-name-example = First and last name
pupil-name-text = Your teacher will see your name, and which words you guess at the first attempt.
pupil-name-text-in-app = Your result stays on this device: show it to your teacher at the end.
pupil-begin = Start
pupil-namesake-title = That name is here already
pupil-namesake-text = { $name } is already playing this list. If that is you, you will go on from the same place. If you only share a name, add your surname.
pupil-namesake-yes = Yes, that is me
pupil-namesake-no = No, that is not me
pupil-another = Another pupil
pupil-progress = Word { $number } of { $length }
pupil-repeated = You have met this word. Remember it?
pupil-returns = This word will come back.
pupil-next = Next word
pupil-finish = See how you did
pupil-through = You are through the list!
pupil-score = At the first try: { $won } of { $length }
pupil-learnt = { $outcome ->
        [won] guessed at the first try
       *[lost] worth another look
    }
pupil-replay = Play it again
pupil-replay-text = That is practice: your teacher keeps your first result.

pupil-bad-name = Give your name, in up to { $most } characters.
pupil-class-full = This list has { $most } pupils already, and can take no more. Ask your teacher to make a copy of it.
pupil-unknown = You are not in this list. Give your name.
