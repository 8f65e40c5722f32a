meaning-title = What does it mean?
meaning-ask = What does it mean?
meaning-loading = Looking it up…
meaning-none = The built-in dictionary has no definition of this word.
meaning-form = A form of { $word }
meaning-spelt = Spelt { $word }
meaning-wiktionary = Open in Wiktionary
meaning-online = (needs the internet)
meaning-source = { $language ->
        [en] Source: WordNet, Princeton University
       *[ru] Source: Russian Wiktionary, CC BY-SA. Some senses may be missing here.
    }
