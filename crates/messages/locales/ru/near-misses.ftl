near-miss-form = { $word } — форма слова { $base }.
near-miss-spelling = Может быть, { $word }?
near-miss-name = Имена и названия не годятся.
near-miss-no-noun = Годятся только существительные.
