### What every game's editor says. Each game's editor.ftl adds to these messages.

editor =
    .seat = Show { SEAT($seat) }'s things.
    .mover = It is { SEAT($seat) }'s turn.
    .no-change = That would change nothing.
    .elsewhere = That cannot be done on this page, or with this tool.
    .mid-turn = This position is in the middle of a turn. Only one between turns can be edited.
    .over = This game is over. Go back to an earlier turn to edit it.

palette =
    .mover = To move

punctuation =
    .semicolon = {"; "}
