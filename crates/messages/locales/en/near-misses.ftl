near-miss-form = { $word } is a form of { $base }.
near-miss-spelling = Did you mean { $word }?
near-miss-name = Names are not played.
near-miss-no-noun = Only nouns are played.
