meaning-title = Что это значит?
meaning-ask = Что значит слово?
meaning-loading = Ищем в словаре…
meaning-spelt = Если это { $word }
meaning-wiktionary = Открыть в Викисловаре
meaning-online = (нужен интернет)
