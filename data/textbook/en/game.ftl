### Every game from a tree or a table, in English. Its title, players and moves are its author's.

game =
    .title = Tree or table
    .pitch = A game that is given as a tree or a table.
    .about = This game is given as a tree or a table. The rules here say how any such game is played.

play = In a tree, the player who is named at the current node chooses one of its moves. In a table, all players choose at once.
    .title = Moves
    .refused = “{ $move }” is not one of the moves here.

draw = At a die, chance chooses a move, with the probabilities that are shown.
    .title = Chance

secrets = Dashes join nodes that their player cannot tell apart. Rings mark the nodes that the game may be at.
    .title = Secrets
    .note = A tree says what a player knows only where they choose. Elsewhere, we let them see every move that their later choices allow.
    .shown = The moves were: { $moves }.
    .knows = { SEAT($seat) } knows this much: “{ $name }”.

score_payoff = At the end, each player gets their payoff. Each plays for their own, whatever the others get.
    .title = Payoff
