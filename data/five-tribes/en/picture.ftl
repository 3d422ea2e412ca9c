### Five Tribes, in English: the words in its picture, and the board as plain text.

picture =
    .track = Turn order
    .last-round = Last round
    .queue = to bid
    .hand = In hand
    .pick = In hand: pick the one to drop next
    .victim = Pick a tile, then its victim here
    .ends = Tags show where the move can end
    .key-collected = meeples collected
    .key-camel = your camel takes the tile
    .key-points = points, before any kill or purchase
    .set = Set for sale
    .kumarbi = Kumarbi: pick how many fakirs to spend, then a spot on the track
    .face-down = Cards, face down
    .nothing = No cards or djinns
    .gold = Gold
    .camels = Camels left
    .yellow = Viziers
    .white = Elders
    .green = Merchants
    .blue = Builders
    .red = Assassins
    .does-yellow = 1 point; 10 per rival with fewer
    .does-white = 2 points, or pay for djinns
    .does-green = take cards from the row's front
    .does-blue = gold for blue tiles nearby
    .does-red = kill one meeple

# The names of the controls, for screen readers.
label =
    .bid = Bid for the { $price } spot: { $gold } gold{ $fakirs ->
            [0] {""}
           *[other] {" "}and { fakirs }
        }
    .take = Take from { $cell }: { NAME($colours) }
    .pick = Pick { NAME($colour) } to drop
    .drop = Drop { NAME($colour) } on { $cell }
    .kill = Kill { NAME($colour) } on { $cell }{ $fakirs ->
            [0] {""}
           *[other] , for { fakirs }
        }
    .kill-kept = Kill { SEAT($seat) }'s { one-of-tribe }
    .palm = Put the palm tree on { $cell }
    .palace = Put the palace on { $cell }
    .camel = Put your camel on { $cell }
    .choose = Put the meeples from the bag on { $cell }
    .buy = Buy card { $number }: { NAME($card) }
    .keep = Keep { NAME($djinn) }

# The kinds of tile, in at most ten letters, for a narrow screen.
short =
    .village = village
    .sacred = sacred
    .oasis = oasis
    .small-market = sm. market
    .large-market = lg. market

choice =
    .gold = Gain { $gold } gold
    .spend = for { fakirs }
    .save = and keep { $gold } gold
    .invoke = Take { NAME($djinn) }
    .use = Use { NAME($djinn) }
    .offer = to sell
    .sell = Sell the set
    .skip-buy = Buy nothing
    .skip-kill = Kill nobody
    .skip-invoke = Take no djinn
    .continue = Continue
    .end = End the turn
    .pass = Pass

# What each djinn does, in a few words. Its rule has the rest.
brief =
    .al-amin = 2 fakirs score as any good
    .anun-nak = Pay: 3 meeples on an empty tile
    .baal = Gold whenever a djinn is gained
    .boaz = Your viziers and elders are safe
    .bouraq = Pay: a palace on any village
    .echidna = Pay: double your builders' gold
    .enki = Pay: a palm tree on any oasis
    .hagis = Pay: a palace goes next door
    .haurvatat = Your palm trees score 5
    .iblis = Pay: your assassins kill two
    .jafaar = Your viziers score 3
    .kandicha = Your kills bring a reward
    .kumarbi = Fakirs make your bids cheaper
    .lamia = Pay: a palm tree goes next door
    .leta = Pay: claim an empty tile
    .marid = Gold for drops on your tiles
    .monkir = Gold whenever a palace is placed
    .nekir = Gold whenever assassins kill
    .shamhat = Your elders score 4
    .sibittis = Pay: draw 3 djinns, keep 1
    .sloar = Pay a fakir: draw a card
    .utug = Pay: claim a tile with meeples

plain =
    .tile = { $cell } ({ NAME($kind) } { $value }): { $meeples }
    .camel = { SEAT($seat) }'s camel
    .palms = palm trees: { $count }
    .palaces = palaces: { $count }
    .track = Turn order: { $items }
    .queue = Queue to bid: { $items }
    .row = Resource row: { $items }
    .djinns = Djinns on offer: { $items }
    .path = Path: { $items }
    .hand = In hand: { $items }
    .shown = Laid out: { $items }
    .piles = Resource deck: { $deck }; discards: { $discards }; meeples in the bag: { $bag }
    .player = { SEAT($seat) }: camels left { $camels }, viziers { $viziers }, elders { $elders }, cards { $cards }; djinns: { $djinns }
