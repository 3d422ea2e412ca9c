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

payoffs =
    .title = { SEAT($seat) }'s margin at the end of this turn
    .key = Faded: dominated, since another choice is never worse. Framed: the equilibrium.
    .axis = { SEAT($seat) } chooses
    .choice = { SEAT($seat) }: { $choice }
    .dominated = { SEAT($seat) }: { $choice }, which is dominated by { $better }
    .mix = In equilibrium { SEAT($seat) } chooses { NAME($shares) }.
    .value = That is worth { $value } to { SEAT($seat) }.

## Values

verdict =
    .proved-note = { $value } proved
    .estimated-note = { $value } ±{ $error }
    .cut-off-note = { $value } cut off
    .proved = { SEAT($seat) }'s final margin is { $value } with best play. This is proved.
    .estimated = { SEAT($seat) }'s margin is estimated at { $value } ± { $error }, from simulated play (95% interval).
    .cut-off = { SEAT($seat) }'s margin is about { $value }. { $turns ->
            [0] The search was cut off before the end of this turn
            [one] The search was cut off at the end of this turn
           *[other] The search was cut off { $turns } turns ahead
        }, and the rest is a forecast.

gap = { $count ->
        [one] 1 point
       *[other] { $points } points
    }
    .proved = { gap } (proved)
    .estimated = { $points } ± { $error } points (estimated)
    .cut-off = about { gap } (search cut off)

## The explorer

tree =
    .start = start
    .turns = Whole turns
    .merge = Merge
    .hide = Hide values
    .fold = { $count ->
            [0] other moves…
           *[other] { $count } more…
        }
    .unfold = Click to show more of them.
    .twin = the same position as at the other end of the dotted line
    .hidden = Values are hidden. Select the move that you think best, and press “My guess”.
    .guess = My guess
    .tell = Show values
    .right = Right: no move is better.
    .wrong = “{ $best }” is better, by { $points }.
    .alike = { SEAT($seat) } cannot tell it from { $count ->
            [one] the one
           *[other] the { $count }
        } lit in pink.
    .pick-draw = Chance is to move. You choose what is drawn.
    .watching = The board is following the search. Go back to “Tree” to make moves.

compare =
    .sequel = then { $moves }

algorithm =
    .minimax = Minimax
    .alpha-beta = Alpha-beta
    .mcts = Monte Carlo
    .depth = { $count ->
            [one] 1 move
           *[other] { $count } moves
        } deep
    .simulations = { $count } simulations

effort =
    .icicle = Icicle
    .sunburst = Sunburst
    .positions = The search visited { $count } positions.
    .simulations = The search ran { $count } simulations.
    .key = A move's size is the share of them that lay beyond it. Blue is good for { SEAT($seat) }, and orange bad. Click a move to zoom in.

finding =
    .open = …
    .so-far = { $value } so far
    .exact = = { $value }
    .at-least = ≥ { $value }
    .at-most = ≤ { $value }
    .cut = cut
    .sampled = { $value } ({ $visits }×)

bound =
    .exact = { $value }
    .at-least = at least { $value }
    .at-most = at most { $value }

watch =
    .enter = { SEAT($seat) } is to move here, so each move is tried in turn.
    .chance = Chance is to move here, so every draw is tried.
    .window = Only a margin for { SEAT($viewer) } between { $low } (α) and { $high } (β) can still matter.
    .over = The game is over. { SEAT($viewer) }'s margin is { $value }.
    .horizon = The search is cut off here, and scores as if the game had ended: { $value } for { SEAT($viewer) }.
    .cycle = This line has gone round in a circle, so it is scored as it stands: { $value } for { SEAT($viewer) }.
    .known = This position was met before, so its value is looked up: { $value } for { SEAT($viewer) }.
    .improve = “{ $moves }” is { SEAT($seat) }'s best move so far. It makes { SEAT($viewer) }'s margin { $value }.
    .cut = Cut: here { SEAT($seat) } can make { SEAT($viewer) }'s margin { $value }. But { SEAT($rival) } has already found a way to { $bound }, so gains nothing by coming here. No need to try { NAME($moves) }.
    .best = So with { SEAT($seat) }'s best move, this position is worth { $value } to { SEAT($viewer) }.
    .mean = The draws are averaged by their odds, which gives { $value } for { SEAT($viewer) }.
    .done = Done: { $count } positions visited{ $cuts ->
            [0] .
            [one] , and 1 branch cut.
           *[other] , and { $cuts } branches cut.
        }
    .no-cuts = Nothing could be cut. A cut needs a game for two, in which both have a choice within the depth.

which-simulation = Simulation { $number } of { $of }.

simulation =
    .select = { which-simulation } Select: { SEAT($seat) } takes “{ $move }”, whose value to them ({ $value }) plus its bonus for being little tried ({ $bonus }) is the greatest.
    .draw = { which-simulation } Select: chance draws “{ $move }” by its odds.
    .expand = { which-simulation } Expand: { SEAT($seat) } has not tried “{ $move }” here yet, so it joins the tree.
    .play-out = { which-simulation } Play out: { $count ->
            [0] no more moves are needed
           *[other] at random, { $moves }
        }. { $basis ->
            [over] The game ends at
           *[forecast] The turn is over, and the forecast is
        } { $value } for { SEAT($viewer) }.
    .back-up = { which-simulation } Back up: the result, { $value }, goes up the path, and each move on it counts a visit. An open choice passes on its best move's value.
    .done = Done. The search chooses “{ $move }”, the most visited: { $visits } times in { $of }.

## The coach

task =
    .stop = Stop
    .move-now = Move now
    .searching = Searching…
    .thinking = Thinking…
    .reviewing = Going over the game…

hint =
    .only = There is no other move.
    .as-good = Just as good: { $moves }{ $rest ->
            [0] .
           *[other] , and { $rest } more.
        }
    .next-best = The next best, “{ $moves }”, is worse by { $gap }.
    .close = That is too close to call.
    .blind = That is an average over what the others might hold and choose.
    .later = It scores no less now, so the difference lies in what it leads to.

review =
    .chart = { SEAT($seat) }'s expected final margin, move by move
    .at = After move { $number }: { $value }
    .place = Review: after move { $number }.
    .before = Just before the mistake, as { SEAT($seat) } saw it.
    .better = After the better line.
    .tried = After your try.
    .mistake = Move { $number }, “{ $move }”, lost { $gap }.
    .luck = { $points } { $side ->
            [good] better
           *[bad] worse
        } for { SEAT($seat) } than could be expected.
    .draw = Move { $number }, “{ $move }”, was { review.luck }
    .reveal = Move { $number }: the secret choices fell { review.luck }
    .account-choices = Mistakes
    .account-draw = Luck of the draws
    .account-reveal = Luck of secret choices
    .good = Good: no move is clearly better than “{ $move }”.
    .worse = “{ $move }” loses { $gap }. Press “Try again” for another go.
    .looking = This is a review. Pick a mistake and press “Try again” to make a move.
    .secrets = A review shows every secret. Finish the game first, or turn on “See everything”.

## Lessons

lesson =
    .try-move = Try “{ $move }”.
    .advice = The coach's choice: “{ $moves }”.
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
    .review = Review
    .leave-review = Back to the game
    .turning-points = Turning points
    .no-turning-points = No mistake and no great luck was found.
    .accounts = Points from
    .better = Better
    .show-better = Better line
    .tab-tree = Tree
    .tab-tree-tip = Unfold the moves and their values
    .tab-watch = Watch
    .tab-watch-tip = Step through a search from the selected position
    .tab-effort = Effort
    .tab-effort-tip = See where a search from the selected position spends its effort
    .tab-compare = Compare
    .tab-compare-tip = Set two moves side by side
    .tab-payoffs = Payoffs
    .tab-payoffs-tip = The table of two players' simultaneous choices, at the start of a turn
    .viewer = Values for
    .crumbs = The moves to the selected position
    .root-crumb = The root of the tree
    .tree-keys = The tree. The arrow keys move about in it.
    .go-parent = Back a move (←)
    .go-child = On a move (→)
    .go-previous = The move above (↑)
    .go-next = The move below (↓)
    .expand = Expand
    .collapse = Collapse
    .toggle-tip = Show or hide the moves from here (Enter)
    .more = More
    .more-tip = Show more of the folded moves (M)
    .root = Make root
    .root-tip = Draw the tree from here (R)
    .solve = Solve
    .solve-tip = Search as deep as 200,000 positions allow (S)
    .estimate = Estimate
    .estimate-tip = Sample each move by Monte Carlo search (E)
    .key-secret = hidden move
    .key-twin = met before
    .wide = Wide
    .wide-tip = Give the tree the whole width, with the board below it (W)
    .key-over = game over
    .key-best = best line
    .open-hand = Open-hand analysis: these values let the players see every secret.
    .plays-on = Play on to the end of the turn, with the best moves and the likeliest draws
    .algorithm = Algorithm
    .size = Size of the search
    .shape = Kind of chart
    .search-step = Step of the search
    .first = First step (Home)
    .step-back = Step back (←)
    .step-on = Step on (→)
    .last = Last step (End)
    .next-cut = Next cut
