### The rules and small words that all games share.

list = { $most } and { $last }
    .comma = {", "}
    .either = { $most } or { $last }

sentence = { $words }.

basis =
    .text = rules text
    .text-mixed = rules text, partly house
    .published = published rule
    .published-mixed = published, partly house
    .house = house ruling

section =
    .rules = Rules
    .core = In every game

option =
    .players = Players

## The rules that every game shares

core_notation = A move is written in the game's notation. Letter case and spacing do not matter.
    .title = Write a move in the notation
    .listed = { $move } is not a move in this game. Moves of that kind are: { $moves }.
    .misspelt = { $move } is not a move in this game. Did you mean “{ $guess }”?
    .unknown = { $move } is not a move in this game.

core_phase = Each kind of move has its time. What has been begun must be finished first.
    .title = Each move has its time

core_over = No move can be made once the game has ended.
    .title = The game is over
    .refused = The game is over, so no more moves can be made.
    .won = Game over: { SEAT($seat) } wins with { points }.
    .tie-break = Game over: a tie at { points }, and the tie-break goes to { SEAT($seats) }.
    .shared = Game over: { SEAT($seats) } share the win with { points }.
    .paid = Game over. The payoffs are { MOVES($payoffs) }.

points = { $score ->
        [one] 1 point
       *[other] { $score } points
    }

## What a simple game says where its author says nothing

score_winner = The highest score wins. Players who tie for it share the win.
    .title = The winner

stock =
    .to-move = { SEAT($seat) }: choose a move.
    .to-draw = Chance is to move.
    .moved = { SEAT($seat) } plays “{ $move }”.
    .drawn = Chance brings “{ $move }”.
    .moved-unseen = { SEAT($seat) } makes a secret move.
    .drawn-unseen = Chance makes a secret move.
    .refused = “{ $move }” cannot be played now.
    .gains = { SEAT($seat) } gains { points }.
    .loses = { SEAT($seat) } loses { points }.
