offline-title = Without the internet
offline-preparing = Getting ready to play without the internet…
offline-games = Both games work without the internet. The other language and the meanings of words load when first needed.
offline-everything = Everything works without the internet.
offline-keeping = Downloading…
offline-failed = Not everything was downloaded. Check the connection and the free space, and try again.
offline-impossible = Here the games need the internet: the browser keeps a site only at an https address, and not always in a private window.
offline-keep = Keep everything offline ({ $megabytes } MB)

install = Install as an app
install-on-ios = To install it, tap Share, then Add to Home Screen. The installed app starts empty: bring your games over with a backup.

storage-lasting = The games are kept on this device until you clear the browser's data.
storage-clearable = The games are only in this browser, which may clear them when space runs short.
storage-week = The games are only in this browser, which clears them after a week without a visit. An app on the Home Screen keeps them.
storage-understood = Got it
