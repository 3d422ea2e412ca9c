### Tic-tac-toe, in English. The title, pitch, about and rules repeat the game's class, word for word.

game =
    .title = Tic-tac-toe
    .pitch = Three in a row wins. It is small enough to solve.
    .about = Tic-tac-toe, or noughts and crosses, is a traditional game. With best play it is a draw.
    .notation = A move is a square, from `a1` at the top left to `c3` at the bottom right.

mark = Players take turns to mark an empty square. P1 begins with X, and P2 has O.
    .title = Mark a square
    .prompt = { SEAT($seat) }: put your { $mark } on an empty square.
    .made = { SEAT($seat) } puts { $mark } on { $square }.
    .taken = { $square } already has an { $mark }. Choose an empty square.

full = If the grid is full and nobody has three in a row, the game is a draw.
    .title = A full grid
    .drawn = The grid is full, and nobody has three in a row.

score_line = Three of your marks in a row, column or diagonal end the game and score 1.
    .title = Three in a row
    .note = The traditional game has no points. Counting a win as 1 is ours.
    .made = { SEAT($seat) } has three in a row: { MOVES($squares) }.

core_over =
    .shared = Game over: it is a draw.
