### Practice's questions on Khiva.

both-play = { SEAT(0) } plays the card with the blue ring, and { SEAT(1) } plays { NAME($card) }.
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
    .gems = { plain-turn } How many gems will { SEAT($seat) } then have?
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
           *[nothing] Nothing
        }

# It completes "May P1 ...?"
attempt =
    .pass = pass { NAME($card) }

last-pick = You are { SEAT($seat) }, and can see the card that { SEAT(0) } has picked.
then-pass = Then pass any card, and pay gems if you need to.

find =
    .camel-lowest = { last-pick } Play a card that undercuts it. { then-pass }
    .camel-consolation = { last-pick } Play a card that moves no camel, but earns a gem. { then-pass }
    .camel-back = { last-pick } Play a card that brings a camel from { SEAT(0) }'s road onto yours. { then-pass }
    .camel-jump = { last-pick } Play a card that makes a camel jump another. { then-pass }
    .space-who = { last-pick } Play a card that earns you a reward on { SEAT(0) }'s road. { then-pass }
    .space-3 = { last-pick } Play a card whose camel earns you 2 gems. { then-pass }
    .space-4 = { last-pick } Play a card that lets you buy salt, pass any card, and buy it.
    .space-5 = { last-pick } Play a card that banks a tea set. { then-pass }
