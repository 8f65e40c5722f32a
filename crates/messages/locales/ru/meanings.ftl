meaning-title = Что это значит?
meaning-ask = Что значит слово?
meaning-loading = Ищем в словаре…
meaning-none = Во встроенном словаре нет толкования этого слова.
meaning-form = Форма слова { $word }
meaning-spelt = Если это { $word }
meaning-wiktionary = Открыть в Викисловаре
meaning-online = (нужен интернет)
meaning-source = { $language ->
        [en] Источник: WordNet, Принстонский университет
       *[ru] Источник: Викисловарь, CC BY-SA. Здесь могут быть не все значения.
    }
