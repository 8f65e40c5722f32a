meaning-none = Во встроенном словаре нет толкования этого слова.
meaning-form = Форма слова { $word }
meaning-source = { $source ->
        [wordnet] Источник: WordNet, Принстонский университет.
        [model] Толкование написано языковой моделью.
       *[wiktionary] Источник: Викисловарь, CC BY-SA.
    }
