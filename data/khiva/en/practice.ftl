### Practice's questions on Khiva.

both-play = { SEAT(0) } plays { NAME($card-1) }, and { SEAT(1) } plays { NAME($card-2) }.
plain-turn = { both-play } Nobody pays gems.
delivery = { plain-turn } The { NAME($colour) } camel reaches { SEAT($seat) }'s outpost.

ask =
    .hand = { both-play } How many cards will { SEAT($seat) } hold when the next turn begins?
    .passed = { SEAT($seat) } passes { NAME($card) }. Who gets it?
    .first = The cards played are { NAME($cards) }. Which camel moves first?
    .mover = { both-play } Who moves the { NAME($colour) } camel?
    .stop = { plain-turn } Where does the { NAME($colour) } camel's walk end?
    .most-gems = { both-play } At most how many gems may { SEAT($seat) } pay for more steps?
    .steps = { both-play } { SEAT($seat) } pays { gems }. How many steps does the { NAME($colour) } camel take?
    .rewarded = { plain-turn } Who takes the reward where the { NAME($colour) } camel stops?
    .reward = { plain-turn } What does { SEAT($seat) } get?
    .banked = { delivery } How many points does { SEAT($seat) } bank?
    .delivered = { delivery } What will { SEAT($seat) } then score in all for “{ $rule }”?
    .salt = { SEAT($seat) } buys salt. What will { SEAT($seat) } then score in all for salt?
    .over = { plain-turn } Is the game over after this turn?
    .tie = If the game ended now, each player would have { $points } points. Who would win?

answer =
    .seat = { SEAT($answer) }
    .who = { $answer ->
            [both] Both
            [neither] Neither
           *[other] { SEAT($answer) }
        }
    .ending = { $answer ->
            [ends] Yes
           *[goes-on] No
        }
    .spot = { $answer ->
            [-5] { SEAT($rival) }'s outpost
            [-4] Space 4 of { SEAT($rival) }'s road
            [-3] Space 3 of { SEAT($rival) }'s road
            [-2] Space 2 of { SEAT($rival) }'s road
            [-1] Space 1 of { SEAT($rival) }'s road
            [0] The city
            [5] { SEAT($seat) }'s outpost
           *[other] Space { $answer } of { SEAT($seat) }'s road
        }
    .reward = { $answer ->
            [gem] 1 gem
            [gems] 2 gems
            [carpet] A carpet
            [choice] The choice of salt or a carpet
            [tea] A tea set
           *[nothing] Nothing
        }

# It completes "May P1 ...?"
attempt =
    .pass = pass { NAME($card) }
