### The words of the site and the presenter: links, sharing and loading.

link =
    .no-game = The link asks for the game “{ $name }”, which is not here.
    .no-activity = The link asks for “{ $name }”, which is not here.
    .no-step = The link asks for step “{ $name }”, which this lesson does not have.
    .damaged = This link is damaged, or was cut short. Ask for it again, and copy all of it.
    .too-long = This link is too long. The limit is { $most } characters.
    .too-big = This link holds too much. The limit is 1 MB.
    .too-big-to-share = This is too big for a link. Save it, and send the file.
    .holds = The game in this link
    .opened = This game came from a link.

share =
    .game = This game, with its moves, names and comments
    .position = This position
    .step = This step
    .page = This page
    .secrets = Whoever has this link can see every secret, such as the players' hands. Do not send it to a rival in this game.

# The page shows these as they are, so none of them takes a value.
app-label =
    .share = Share
    .share-file = These links work only where this file is in the same place. On another device, put all that follows “.html” after the file's address there.
    .copy = Copy
    .copied = Copied

site-label =
    .downloading = Downloading. You can read and choose meanwhile.
    .starting = Starting. You can read and choose meanwhile.
    .opening = Loading the rules…
    .not-downloaded = Boardlab could not be downloaded. Check the network. Your work is kept.
    .cannot-run = Boardlab cannot run in this browser. Update it, or try another. On a learning platform, download the file and open that.
    .needs-server = This folder needs a web server. To open Boardlab from a disk, export it as one .html file.
    .try-again = Try again
    .offline = Works offline
    .licences = Licences
