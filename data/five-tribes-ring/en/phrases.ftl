### The ring game's moves and forecast in words.

# Short phrases for moves, which label trees and are quoted inside sentences.
phrase =
    .take = take { $region }
    .drop = drop { NAME($colour) } on { $region }
    .first = { NAME($colour) } first
    .match = match { $count } { NAME($colour) } on { $region }
    .loot = loot { $count } on { $region } with { NAME($colour) }
    .draw-goods = draw { NAME($what) }
    .draw-score = draw a { $what }-point card
    .buy = buy the { NAME($what) }
    .skip = buy nothing
    .reveal = turn up the { NAME($what) }
    .again = play again with the proviso
    .end = end the turn and keep the proviso
    .rival = {"["}rival: { $phrase }]
    .by = { $phrase } ({ $moves })

# Where points to come would come from. Each follows a player's name, as in "P2's ...".
topic =
    .match = the chance of a match next turn
    .coins = coins to spend
    .pairs = unpaired loot and kills
    .goods = goods for later sets
    .djinns = djinns with bonuses to come
    .proviso = the extra turn still in hand
