meaning-title = What does it mean?
meaning-ask = What does it mean?
meaning-loading = Looking it up…
meaning-spelt = Spelt { $word }
meaning-wiktionary = Open in Wiktionary
meaning-online = (needs the internet)
