### Five Tribes' moves and forecast in words.

# Short phrases for moves, which label trees and are quoted inside sentences.
phrase =
    .bid = bid { $price } gold{ $fakirs ->
            [0] {""}
           *[other] , less for { fakirs }
        }
    .take = pick up the meeples on { $what }
    .drop = drop { a-meeple } on { $cell }
    .sow = { $start } to { $end }: { $gain }
    .sow-on = go on to { $end }: { $gain }
    .collected = { many-of-tribe }
    .claimed = { many-of-tribe } and the tile
    .pass = pass
    .continue = go on without a power
    .build = gain { $gold } gold{ $fakirs ->
            [0] {""}
           *[other] {" "}with { fakirs }
        }
    .kill = kill { a-meeple } on { $cell }
    .kill-kept = kill { the-rival }'s { one-of-tribe }
    .skip-kill = kill nobody
    .palm = put a palm tree on { $what }
    .palace = put a palace on { $what }
    .camel = put a camel on { $what }
    .choose = put meeples from the bag on { $what }
    .buy = buy { NAME($cards) }
    .card = { $nth ->
            [1] { a-card }
            [2] the 2nd { NAME($card) }
            [3] the 3rd { NAME($card) }
           *[other] the { $nth }th { NAME($card) }
        }
    .skip-buy = buy nothing
    .invoke = take { NAME($djinn) } for { payment }
    .skip-invoke = take no djinn
    .use = use { NAME($djinn) } for { payment }
    .keep = keep { NAME($what) }
    .offer = put { NAME($what) } up for sale
    .sell = sell { NAME($cards) }
    .end = end the turn
    .place = draw { a-meeple } from the bag
    .draw = draw { a-card }
    .deal = deal { a-card } to the row
    .reveal = turn up { NAME($what) }
    .rival = {"["}rival: { $phrase }]
    .by = { $phrase } ({ $moves })

# Where points to come would come from. Each follows a player's name, as in "P2's ...".
topic =
    .turns = turns left in this round
    .order = the place in the turn order
    .goods = goods for later sets
    .viziers = the place in the race for viziers
    .elders = elders to spend on djinns
    .fakirs = fakirs to spend
    .powers = djinn powers to use
    .land = palms and palaces still to come

a-meeple = { $colour ->
        [blue] a builder
        [green] a merchant
        [red] an assassin
        [white] an elder
       *[yellow] a vizier
    }

a-card = { $card ->
        [fakir] a fakir
       *[other] { NAME($card) }
    }

the-rival = { $players ->
        [2] the rival
       *[other] { NAME($rival) }
    }

# In the key of a printed sheet.
symbol =
    .meeple = { NAME($colour) }: { one-of-tribe }
    .blue-tile = a blue tile's points
    .red-tile = a red tile's points
    .camel = camel
    .palm = palm tree
    .palace = palace
    .gold = gold
    .marker = turn marker
