### The words of the solver, the charts, the explorer and the coach.

## The solver

solution =
    .value = { SEAT($seat) }'s { $goal } is { $value }.
    .best = Best: { MOVES($moves) }.
    .proved = This is proved.
    .cut-off-move = The search looked { $depth ->
            [one] 1 move
           *[other] { $depth } moves
        } ahead, and scored as if the game ended there.
    .cut-off-turn = The search looked { $depth ->
            [one] 1 turn
           *[other] { $depth } turns
        } ahead, and scored as if the game ended there.
    .open-hand = This is open-hand analysis: the players could see secrets that they do not really know.
    .repeats = Play can go round in a circle, which was scored as if the game ended there.
    .secrets = The search stopped where something became hidden, and scored as if the game ended there.
    .guesses = This is the mean over several guesses at the secrets, each solved to the end.
    .estimated = This is an estimate from what the mover knows, and may be well off.

goal =
    .margin = margin
    .payoff = payoff
    .evaluation = value

equilibrium =
    .exact = This is an exact equilibrium.
    .near = This is an equilibrium to within { $gain }: no seat gains much more by changing its play.
    .others = There may be other equilibria, with other values.

cfr =
    .count = { $count } rounds
    .round = After round { $count }, a best response gains { $gain }.
    .after = The lower chart is of the position after { $moves }.
    .now = So far { SEAT($seat) } chooses { ONE_OF($shares) }.
    .how = In each round, the players lean toward the moves that they regret not having made. A game can have many equilibria, so this may settle on another than the tree's.
    .rounds = Round
    .gain = Exploitability
    .share = How often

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
    .edge-meeting = meets another line
    .seat = { SEAT($seat) } to move
    .chance = chance to move
    .over = game over
    .start = the start
    .scores = Scores: { $scores }
    .lines = one of { $count } lines
    .odds = odds { $odds }
    .summed-odds = their odds sum to { $odds }
    .more-parents = and from { $count } more
    .cut = Not all of its moves are shown.

payoffs =
    .hidden = Which choices are dominated, and what is the equilibrium? Turn off “Hide values” to see.
    .title = { SEAT($seat) }'s { $goal } at the end of { $when ->
            [game] the game
           *[turn] this turn
        }
    .key = Blue is good for the row player. Struck out: dominated, since another choice is never worse. Framed: played in an equilibrium. The percentages are those of one equilibrium.
    .axis = { SEAT($seat) } chooses
    .choice = { SEAT($seat) }: { $choice }
    .dominated = { SEAT($seat) }: { $choice }, which is dominated by { $better }
    .mix = In equilibrium { SEAT($seat) } chooses { ONE_OF($shares) }.
    .title-both = Both players' { $goal }s at the end of { $when ->
            [game] the game
           *[turn] this turn
        }, with { SEAT($seat) }'s first
    .count = { $count ->
            [one] There is one equilibrium.
           *[other] There are { $count } equilibria.
        }
    .blends = Some blends of them are equilibria too.
    .one = Here is one equilibrium. There may be others.
    .chooses = { SEAT($seat) } chooses { ONE_OF($shares) }.
    .values = They get { MOVES($values) }.
    .value = That is worth { $value } to { SEAT($seat) }.

## Values

verdict =
    .proved-note = { $value } proved
    .estimated-note = ≈ { $value }
    .cut-off-note = ≈ { $value }
    .guesses-note = { $value } solved
    .this-turn-note = { $value } this turn
    .one-of-several-note = { $value }
    .one-of-several = In one equilibrium, { SEAT($seat) }'s { $goal } is { $value }. There may be others.
    .tie-won-note = 0, wins tie
    .tie-lost-note = 0, loses tie
    .equilibrium = In equilibrium, { SEAT($seat) }'s { $goal } is { $value }.
    .guesses = { SEAT($seat) }'s final { $goal } is { $value } with best play, in each of several guesses at the secrets.
    .guesses-differ = { SEAT($seat) }'s final { $goal } is about { $value }, as a mean over several guesses at the secrets. Each was solved to the end.
    .this-turn = In equilibrium, { SEAT($seat) }'s { $goal } at the end of this turn is { $value }. Later turns do not count.
    .tie-won = The scores end level with best play, and the tie-break favours { SEAT($seat) }. This is proved.
    .tie-lost = The scores end level with best play, and the tie-break goes against { SEAT($seat) }. This is proved.
    .proved = { SEAT($seat) }'s final { $goal } is { $value } with best play. This is proved.
    .estimated = { SEAT($seat) }'s { $goal } is roughly { $value }, from simulated play. That is only a guide.
    .cut-off = { SEAT($seat) }'s { $goal } is about { $value }. { $turns ->
            [0] That is only a forecast
            [one] The search looked 1 turn ahead, and the rest is a forecast
           *[other] The search looked { $turns } turns ahead, and the rest is a forecast
        }.
    .evaluated-note = { $value }
    .evaluated-ends-note = { $value }
    .evaluated = By your evaluation, this is worth { $value } to { SEAT($seat) }. { $turns ->
            [0] Nothing beyond this turn was searched
            [one] The search looked 1 turn ahead
           *[other] The search looked { $turns } turns ahead
        }.
    .evaluated-ends = By your evaluation of the finished game, this is worth { $value } to { SEAT($seat) }.
    .wins-note = { $note } · wins { $chance }
    .wins = The chance of winning is { $chance }.

gap = { $count ->
        [one] 1 point
       *[other] { $points } points
    }
    .proved = { gap } (proved)
    .one-of-several = { gap }, if the others keep to this equilibrium
    .guesses = { gap } (in every guess at the secrets)
    .tie-break = the tie-break
    .estimated = roughly { gap } (from simulated play)
    .cut-off = about { gap } ({ $turns ->
            [0] by the forecast
            [one] looked 1 turn ahead
           *[other] looked { $turns } turns ahead
        })
    .guesses-differ = about { gap } (solved for several guesses at the secrets)

why =
    .now = This turn, “{ $best }” { $best_now }, while “{ $other }” { $other_now }.
    .now-both = This turn, “{ $best }” { $best_now }, and so does “{ $other }”.
    .now-neither = Neither “{ $best }” nor “{ $other }” scores this turn.
    .nothing = scores nothing
    .earns-nothing = earns { SEAT($seat) } nothing
    .on-average = on average { $gains }
    .earns = earns { SEAT($seat) } { $points } { $count ->
            [one] point
           *[other] points
        } ({ $rules })
    .costs = costs { SEAT($seat) } { $points } { $count ->
            [one] point
           *[other] points
        } ({ $rules })
    .evens = leaves { SEAT($seat) }'s score as it is ({ $rules })
    .all = { MOVES($clauses) }
    .quote = “{ $name }”
    .reply = { SEAT($seat) } answers the second of these with “{ $reply }”.
    .reply-gains = { SEAT($seat) } answers the second of these with “{ $reply }”, which { $gains }.
    .may-reply = { SEAT($seat) } may answer the second of these with “{ $reply }”.
    .may-reply-gains = { SEAT($seat) } may answer the second of these with “{ $reply }”, and then that turn { $gains }.
    .guessed-reply = For all { SEAT($mover) } knows, { why.may-reply }
    .guessed-reply-gains = For all { SEAT($mover) } knows, { why.may-reply-gains }
    .blind-reply = { SEAT($mover) } cannot rule out that { SEAT($seat) } picks “{ $reply }”, which could put the second of these further behind.
    .penalty = { $owner } loses { $points } { $way ->
            [more] less
           *[less] more
        } to { $source }
    .parts = All in all, the first is better by { $points }: { $reasons }.
    .parts-and-rest = All in all, the first is better by { $points }: { $reasons }; everything else comes to { $rest }.
    .but = { MOVES($clauses) }, but { MOVES($but) }
    .part = { $owner } gets { why.part-again }
    .part-again = { $points } { $way ->
            [more] more
           *[less] less
        } from { $source }
    .slight = All in all, the first is better by { $points }, from many small things.
    .nearly-level = All in all, they are worth about the same.
    .level = All in all, they are worth the same.
    .tie-break = All in all, the points are level, but the tie-break favours the first.
    .rule = { $name }
    .topic = { $name } (forecast)
    .leader = the best rival ends with { $points } { $way ->
            [more] more
           *[less] less
        }
    .rest = smaller things
    .in-favour = In favour of “{ $best }”
    .by-score = By the score alone, before any further draw or move: “{ $best }” against the other
    .before = Before the move
    .one-way = Each board shows one way that the draws may fall. The figures are means over all of them.
    .guess = Each board shows one way that it may go, with a guess at whatever is hidden. The figures are means.

## The explorer

tree =
    .start = start
    .turns = Whole turns
    .merge = Merge
    .hide = Hide values
    .open = Open hands
    .opened = A table needs both hands, so “Open hands” is now on, in the tree too.
    .evaluated-note = Your evaluation is given the true position here, with every secret. A bot would give it guesses.
    .evaluated = These figures come from your own evaluation. A node shows what your function gives for it. Once it is expanded, it shows the value of its best move, or the mean of its draws.
    .evaluated-turns = If a draw is part of a turn, the turn shows that mean at once.
    .opposite = Your function is asked only for { SEAT($seat) }, as the bot would ask it. { SEAT($rival) }'s figure is the opposite of that.
    .open-note = Open hands: these values let every player see every hand, but not a choice that is made at the same time.
    .secret-note = Under a move is what its mover expects the chosen seat to get. The mover may not know what you see. A node's colour, and any figure beside a finished game, give the position's own value.
    .expected = { SEAT($mover) } cannot see everything, and expected { $value } for { SEAT($seat) } from this move.
    .share = { $value } · { $share }
    .believes = { SEAT($seat) } thinks this position { $share } likely, and cannot tell it from { $count ->
            [one] one other
           *[other] { $count } others
        }. Any in the tree are pink.
    .tie-break = “{ $best }” is better: it wins the tie-break.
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
    .same = { $count } more just as good
    .other-seat = The tree shows { SEAT($seat) }'s values, but { SEAT($mover) } makes this choice.

learnt =
    .nothing = This search found nothing new, so no value has changed. A position further down may tell more.
    .known = There was nothing more to learn.
    .still = “{ $best }” is still best.
    .best = “{ $best }” is best.
    .other = Now “{ $best }” is best, and not “{ $old }”.
    .was = The value was { $value } before.
    .hidden = The search is done. Its values stay hidden until you guess.

algorithm =
    .minimax = Minimax
    .alpha-beta = Alpha-beta
    .mcts = Monte Carlo
    .cfr = CFR+
    .depth = { $count ->
            [one] 1 move
           *[other] { $count } moves
        } deep
    .simulations = { $count } simulations

effort =
    .icicle = Icicle
    .sunburst = Sunburst
    .here = from here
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
    .cut-off = Some lines stopped short of the game's end, so a deeper search may find another value.
    .enter = { SEAT($seat) } is to move here, so each move is tried in turn.
    .chance = Chance is to move here, so every draw is tried.
    .window = Only a { $goal } for { SEAT($viewer) } between { $low } (α) and { $high } (β) can still matter.
    .over = The game is over. { SEAT($viewer) }'s { $goal } is { $value }.
    .evaluated = The search stops here and asks your evaluation: { $value } for { SEAT($viewer) }.
    .horizon = The search looks no further than here, and scores as if the game had ended: { $value } for { SEAT($viewer) }.
    .cycle = This line has gone round in a circle, so it is scored as it stands: { $value } for { SEAT($viewer) }.
    .known = This position was met before, so its value is looked up: { $value } for { SEAT($viewer) }.
    .improve = “{ $moves }” is { SEAT($seat) }'s best move so far. It makes { SEAT($viewer) }'s { $goal } { $value }.
    .cut = Cut: here { SEAT($seat) } can make { SEAT($viewer) }'s { $goal } { $value }. But { SEAT($rival) } has already found a way to { $bound }, so gains nothing by coming here. No need to try { MOVES($moves) }.
    .best = So with { SEAT($seat) }'s best move, this position is worth { $value } to { SEAT($viewer) }.
    .mean = The draws are averaged by their odds, which gives { $value } for { SEAT($viewer) }.
    .done = Done: { $count } positions visited{ $cuts ->
            [0] .
            [one] , and 1 branch cut.
           *[other] , and { $cuts } branches cut.
        }
    .usual-order = Without your order, it visits { $count }.
    .no-cuts = Nothing could be cut. A cut needs two players who both have a choice within the depth, and a good move tried early.
    .secrets = This search lets every player see every secret, so its value is not the true one.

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
            [evaluation] Your evaluation gives
           *[forecast] The turn is over, and the forecast is
        } { $value } for { SEAT($viewer) }.
    .back-up = { which-simulation } Back up: the result, { $value }, goes up the path, and each move on it counts a visit. Where a choice is not secret, only the best move's value goes on up.
    .done = Done. The search chooses “{ $move }”, the most visited: { $visits } times in { $of }.

## The coach

task =
    .stop = Stop
    .move-now = Move now
    .searching = Searching…
    .thinking = Thinking…
    .reviewing = Going over the game…

hint =
    .so-far = That is only a first look. A longer search may choose another move.
    .turns = These gain most in this turn. What they leave for later is not counted.
    .only = There is no other move.
    .unplayed = As good against this equilibrium, but never played in it: { $moves }. A rival who expects such a move may gain by it.
    .as-good = Just as good: { $moves }{ $rest ->
            [0] .
           *[other] , and { $rest } more.
        }
    .next-best = The next best is worse by { $gap }.
    .close = That is too close to call.
    .blind = That is an average over what the others might hold and choose.

review =
    .chart = { SEAT($seat) }'s expected final { $goal }, move by move
    .at = After move { $number }: { $value }
    .place = Review: after move { $number }.
    .before = Just before the mistake, as { SEAT($seat) } saw it.
    .tried = After your try.
    .mistake = Move { $number }, “{ $move }”, lost { $gap }.
    .better = Better was “{ $move }”. With the best play after each:
    .luck = { $points } points { $side ->
            [good] better
           *[bad] worse
        } for { SEAT($seat) } than could be expected.
    .draw = Move { $number }, “{ $move }”, was { review.luck }
    .reveal = Move { $number }: the secret choices fell { review.luck }
    .account-choices = Mistakes
    .account-draw = Luck of the draws
    .account-reveal = Luck of secret choices
    .good = Good so far: no move is clearly better than “{ $move }”. Go on with the turn.
    .worse-so-far = So far this try loses { $gap }, by { $moves }. Go on with the turn, or press “Try again”.
    .worse = This try loses { $gap }, by { $moves }. Press “Try again” for another go.
    .looking = This is a review. Pick a mistake and press “Try again” to make a move.
    .secrets = A review shows every secret. Finish the game first, or turn on “See everything”.
    .worst = { SEAT($seat) }'s worst mistake
    .so-far = Gone over so far: up to move { $done } of { $moves }.
    .no-mistake = No clear mistake by { SEAT($seat) } was found.
    .stopped = Press “Review” to go on.
    .good-try = Good: no move of this try had a clearly better one.
