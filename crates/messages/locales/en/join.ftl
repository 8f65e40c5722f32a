join-title = A game of Erudit
join-name = What is your name?
join-name-here = Playing on this device? Type your name.
join-sit = Take a seat
join-watch = Just watch
join-company = At the table: { $names }.
join-full = No seat is free. If one of them is yours, ask the host for a new link.
join-finished = This game has ended.
join-code = Invitation code (it follows the # in the link)
join-open = Open
join-offline = Offline. Check the Wi-Fi; reconnecting…

lobby-title = At the table
lobby-start = Start the game
lobby-back = Back to the game
lobby-wait = Waiting for the host to start the game.
lobby-ready = Is everyone here? Not every seat has to be taken.
lobby-too-few = A game needs at least two players.

seat-empty = Free seat
seat-own = { $name } (you)
seat-free = Free the seat
seat-leave = Leave the seat
seat-link = New link
seat-link-title = Bring a player back
seat-link-warning = { $name } can go on from another device, with the same tiles and score. The old one loses the game.
seat-link-confirm = Make the link
seat-link-text = { $name }, this link is for you alone: it opens your tiles.
free-title = Free the seat?
free-text = { $name } leaves the game. The tiles and score go to whoever takes the seat by the invitation.

invite-title = Invitation
invite-players = Point a phone's camera at the code. The same link serves a TV and spectators.
invite-watchers = This link is for watching, on a TV for example. It shows no private rack.
invite-tv = Open the table view
invite-renew = Replace the invitation
invite-renew-text = The old link stops working. The players keep their seats.

host-link = New host link
host-link-warning = With it another device can host this game. The old host link stops working; this browser and the players keep their access.
host-link-text = This link is for the host alone: it controls the whole game.

link-qr = The link's QR code
link-too-long = The list is too long for a QR code. Send the link in a message.
link-copy = Copy
link-copied = Copied
link-closed = So far Slovoteka opens only on this computer. For phones to join, allow the local network.
link-closed-ask =
    So far Slovoteka opens only on this computer. Allow the local network in the browser that the launch opened, or start the program with:
    slovoteka serve --lan
link-allow = Allow the local network
link-help = A phone cannot connect?
link-help-wifi = The phone and the computer must be on the same Wi-Fi. A guest network, mobile data or a VPN may get in the way.
link-help-firewall = If the computer's firewall asks about Slovoteka, allow it. Its prompt may be behind other windows.
link-help-address = Try another address of this computer:

gone-title = The game is out of reach
gone-seat = Your seat was freed or moved to another device. If that is a mistake, ask the host for a new link.
gone-host = This game is now hosted from another device. Ask there for an invitation.
gone-guest = This invitation no longer works. Ask the host for a new one.
gone-link = This link no longer works. Ask the host for a new one.
gone-stranger = This browser has no access to the game. Open it where it was started, or ask the host for a link.
gone-deleted = This game was deleted. You can start a new one from the main menu.
gone-rejoin = Open the invitation
