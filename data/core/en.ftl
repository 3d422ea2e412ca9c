### What all games share, in English: the core's rules, and the words of boards, lessons and charts.

list = { $most } and { $last }
    .comma = {", "}

basis =
    .text = rules text
    .text-mixed = rules text, partly house
    .published = published rule
    .published-mixed = published, partly house
    .house = house ruling

section =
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
    .tie-break = Game over: a tie at { points }, and { SEAT($seat) } wins the tie-break.
    .shared = Game over: { SEAT($seats) } share the win with { points }.

points = { $score ->
        [one] 1 point
       *[other] { $score } points
    }

## The solver

solution =
    .value = { SEAT($seat) }'s margin is { $value }.
    .best = Best: { NAME($moves) }.
    .proved = This is proved.
    .cut-off-move = The search was cut off { $depth ->
            [one] 1 move
           *[other] { $depth } moves
        } deep, and scored as if the game ended there.
    .cut-off-turn = The search was cut off { $depth ->
            [one] 1 turn
           *[other] { $depth } turns
        } deep, and scored as if the game ended there.
    .open-hand = This is open-hand analysis: the players were let see secrets that they do not know.
    .repeats = Play can go round in a circle, which was scored as if the game ended there.

## Charts

nodes = { $nodes ->
        [one] 1 node
       *[other] { $nodes } nodes
    }

chart =
    .title-move = { nodes }, { $depth ->
            [one] 1 move
           *[other] { $depth } moves
        } deep
    .title-turn = { nodes }, { $depth ->
            [one] 1 turn
           *[other] { $depth } turns
        } deep
    .hover = Hover over a node for its moves and scores. Drag to zoom in.
    .axis-move = moves from the start
    .axis-turn = turns from the start
    .edge-choice = choice
    .edge-draw = includes a draw
    .edge-alike = the mover cannot tell these apart
    .information-set = Information set { $number }
    .sampled = Rivals' moves come from { $samples } sampled deals.
    .edge-meeting = meets another path
    .seat = { SEAT($seat) } to move
    .chance = chance to move
    .over = game over
    .start = the start
    .scores = Scores: { $scores }
    .lines = one of { $count } lines
    .odds = odds { $odds }
    .summed-odds = their odds sum to { $odds }
    .more-ways = and from { $count } more
    .cut = Not all of its moves are shown: the node budget ran out.

## Lessons

lesson =
    .try-move = Try “{ $move }”.
    .advice = The greedy bot's choice: “{ $moves }”.
    .dead-end = The goal is out of reach from here. Take a move back.
    .step = Step { $number } of { $count }
    .passed = { $passed } of { $count } passed
    .other-rule = That is a real rule, but this move does not break it.
    .unsaved = Your progress could not be saved: { $cause }
    .waiting = Answer the question to go on.
    .looking = Look at the board, then go on.
    .done = Step passed.
    .missed = That missed the goal. Take it back and try again.
    .again = Have another look, and try again.
    .watch = Watch the board.

## Boards

board =
    .person = person
    .bot = { $name } bot
    .bot-moves = { SEAT($seat) } ({ $player }) is moving…
    .wait = It is not your move yet.
    .paused = Paused. Press “Continue” to play on from here.
    .scene = Step by step…
    .pass-device = Pass the device to { SEAT($seat) }. Everyone else, look away.
    .lift-curtain = I am { SEAT($seat) }: show my secrets
    .peek = Show { SEAT($seat) }'s secrets
    .peek-first = That depends on a secret. Press “Show { SEAT($seat) }'s secrets” first.
    .legal-position = A game could start from this position.
    .illegal-position = It can be scored and saved, but no game could start from it ({ $cause }).
    .loaded-position = Loaded { $file }. Undo brings back what was here.
    .see-all-warning = This shows every player's secrets to all who are looking.
    .undone = The last change is undone.
    .hide = Hide my secrets
    .sees_all = See everything
    .remembers = Remember face-down points
    .scenes = Show moves step by step
    .score-change = Score { $change }.
    .started = New game, with seed { $seed }. The last one is kept under “New game”.
    .back = Back at an earlier game.
    .saved = Saved as { $file }.
    .unsaved = Nothing was saved: { $cause }.
    .exists = { $file } exists already.
    .loaded = Loaded { $file }. The last game is kept under “New game”.
    .error = Something went wrong inside Boardlab: { $error }

# The page shows these as they are, so none of them takes a value.
label =
    .undo = Undo
    .redo = Redo
    .pause = Pause
    .continue = Continue
    .hold = Pause
    .play-on = Play
    .next-scene = Next step
    .skip-scenes = Skip
    .replay = Replay
    .secret = secret
    .history = Place in the game
    .new = New game
    .save = Save
    .save-position = Save position
    .save-picture = Save picture
    .load = Load
    .rules = Rules
    .close = Close
    .score = Score
    .total = Total
    .winner = winner
    .log = What happened, and why
    .log-empty = No move yet.
    .earlier = Show earlier moves
    .chance = chance
    .variation = or
    .jump = Go to this move
    .comment = Comment on this move…
    .idle = Point at anything with a bright ring to see what it would do.
    .preview = If you click:
    .refused = Not allowed:
    .other-moves = Other moves:
    .seed = Seed
    .seed-blank = blank for a random one
    .no-limit = blank for no limit
    .start = Start
    .earlier-game = Back to the last game
    .file = File name
    .folder = It goes in the folder
    .replace = Replace it
    .from-device = A file from this device
    .saved-here = Or a game saved beside this notebook:
    .by-name = Or a file by its name
    .taught = Read the rules:
    .house-key = (⌂ is our house ruling)
    .no-kernel = No answer from Python yet. If no cell is running, run this cell again.
    .back = Back
    .next = Next
    .skip = Skip step
    .hint = Hint
    .tip = Tip
    .show = Show me
    .take-back = Take it back
    .restart = Try again
    .steps = Go to a step
    .passed = Well done.
    .failed = Not quite.
