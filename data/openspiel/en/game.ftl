### Every game from OpenSpiel, in English. Its title, board and moves are OpenSpiel's own text.

game =
    .pitch = A game from OpenSpiel.
    .about = This game comes from OpenSpiel, which plays by its rules but has no text for them. The rules here say only how it is played in Boardlab.

picture =
    .known = What { SEAT($seat) } sees (to OpenSpiel, player { $number })
    .hidden = Only the players see this board.
    .blank = (nothing yet)

play = OpenSpiel says who is to move, and which moves are legal. Its texts count players from 0, so its player 0 is P1.
    .title = Legal moves
    .note = OpenSpiel gives no reasons, so a refusal cannot name the rule behind it.
    .refused = “{ $move }” cannot be played now. OpenSpiel does not say why.

draw = Chance moves by the odds that OpenSpiel lists.
    .title = Chance
    .note = OpenSpiel's odds are decimals. Each is read as the plainest fraction that fits.

secrets = A player sees what OpenSpiel tells that player, and who is to move.
    .title = Secrets
    .note = OpenSpiel does not say who sees a move. So the log hides every draw, and others' choices unless they are known to be open.
    .sees = { SEAT($seat) } now sees: { $text }
    .unknown = What follows depends on what is hidden.

stock =
    .again = { SEAT($seat) } moves again.

score_returns =
    { $when ->
        [running] The score is OpenSpiel's return so far, times { $scale }.
       *[end] The score is 0 until the end. Then it is OpenSpiel's return, times { $scale }.
    } Each player plays for their own.
    .title = Return
    .note = OpenSpiel's returns are decimals. Each is read as the plainest fraction that fits.

score_winner =
    .note = OpenSpiel has returns, and names no winner.

core_notation = A move is written as OpenSpiel writes it.
    .listed = { $move } is not among the legal moves. Moves of that kind include: { $moves }.
    .misspelt = { $move } is not among the legal moves. A move that looks like it is “{ $guess }”.
    .unknown = { $move } is not among the legal moves.
