### Khiva's moves and forecast in words.

# Short phrases for moves, which label trees and are quoted inside sentences.
phrase =
    .play = play { NAME($card) }
    .pass = pass { NAME($card) }
    .boost = pay { gems }
    .salt = buy salt
    .carpet = draw a carpet
    .draw-tea = draw tea worth { $what }
    .draw-carpet = draw a { NAME($what) } carpet
    .deal = deal { NAME($cards) }
    .rival = {"["}rival: { $phrase }]
    .by = { $phrase } ({ $moves })

# Where points to come would come from. Each follows a player's name, as in "P2's ...".
topic =
    .carpets = carpets still to score
    .gems = gems to spend
    .salt = the chance to buy salt
    .camels = camels near the outpost
    .delivery = the chance to reach the outpost next turn
    .cards = high cards in hand

# In the key of a printed sheet.
symbol =
    .gem = gem
    .tea = tea set
    .carpet = carpet
    .salt = salt
