meaning-none = The built-in dictionary has no definition of this word.
meaning-form = A form of { $word }
meaning-source = { $source ->
        [wordnet] Source: WordNet, Princeton University.
        [model] This definition is model-written.
       *[wiktionary] Source: Russian Wiktionary, CC BY-SA.
    }
