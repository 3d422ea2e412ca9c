### Practice's questions on the ring game.

last-drop = { SEAT($seat) } drops the last meeple, { NAME($colour) }, on { $region }.

ask =
    .landing = { SEAT($seat) } takes the meeples from { $region }. Where will the last one land?
    .outcome = { last-drop } What happens?
    .loot = { last-drop } How many meeples does { SEAT($seat) } take as loot?
    .points = { last-drop } How many points does that score?
    .coins = { last-drop } How many coins does that earn?
    .kills = { last-drop } How many meeples does that kill?
    .action = { last-drop } What does { SEAT($seat) } get?
    .price = { last-drop } How many coins will a djinn then cost?
    .stay = { last-drop } How many meeples will be on { $region } after the turn?
    .ending = { last-drop } Is the game then over?
    .again = { last-drop } May { SEAT($seat) } then take an extra turn?

answer =
    .yes = { $answer ->
            [yes] Yes
           *[no] No
        }
    .outcome = { $answer ->
            [match] An action
            [loot] Loot
           *[nothing] Nothing
        }
    .action = { $answer ->
            [white] A goods card
            [green] A score card
            [loot] Loot
           *[yellow] Coins
        }
    .ending = { $answer ->
            [ends] Yes
           *[goes-on] No
        }

# Each completes "May P1 ...?"
attempt =
    .take = take from { $what }
    .drop = drop a { NAME($what) } meeple on { $region }
    .buy = buy the { NAME($what) }

find =
    .land-control = You are { SEAT($seat) }. Finish the turn with a match.
    .action-blue = You are { SEAT($seat) }. Make a match that scores points at once.
    .action-yellow = You are { SEAT($seat) }. Make a match that earns coins.
    .action-white = You are { SEAT($seat) }. Make a match that draws a goods card.
    .action-green = You are { SEAT($seat) }. Make a match that draws a score card.
