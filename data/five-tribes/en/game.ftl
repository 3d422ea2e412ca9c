### Five Tribes, in English: its names and the rules up to the move.
### A rule's value is its text. `.title` names it, and `.note` says which part is our ruling.
### Its other attributes are what it says when it acts, prompts or refuses.

game =
    .title = Five Tribes
    .pitch = The boxed game: bid for turn order, sow meeples over thirty tiles, and summon djinns.
    .about =
        Five Tribes is by Bruno Cathala, and was published by Days of Wonder in 2014. This is the
        base game with fakirs. We have seen its rulebook only in excerpts, so tile values, bids and
        djinns rest on players' summaries and on other implementations.
    .notation =
        Columns are a to f, and row 1 is at the top. A round is `bid 5` (or `bid 12 kumarbi 2`, with
        two fakirs), then for each marker `take c2` and `drop c3 blue`, or `pass`. Only a take or
        drop from which the move can be finished is legal. Then come `build 1` (the fakirs spent),
        `kill d4 green` or `kill P2 white`, `buy 3` (the card's place in the row; twice at a large
        market), `invoke enki elders` or `invoke enki fakir`, and `skip`. A set is sold by
        `offer fish`, `offer silk` and `sell`, and `end` ends the turn. A power is `use enki elder`,
        `use leta elders` or `use enki fakir`, followed as needed by `palm c3`, `palace c3`,
        `camel c3`, `choose c3` or `keep baal`; `continue` goes on without one. A step with nothing
        to decide happens by itself. Chance's moves are `deal fish`, `reveal baal`, `draw fish` and
        `place blue`. In trees and lessons, each bid and each draw of the clean-up counts as a turn.

section =
    .pieces = Pieces and set-up
    .round = A round
    .move = The move
    .tribes = Tribe actions
    .tiles = Tile actions
    .cleanup = Selling and clean-up
    .end = End and score
    .powers = Using djinns
    .djinns = The djinns

name =
    .village = village
    .sacred = sacred place
    .oasis = oasis
    .small-market = small market
    .large-market = large market
    .al-amin = Al-Amin
    .anun-nak = Anun-Nak
    .baal = Ba'al
    .boaz = Boaz
    .bouraq = Bouraq
    .echidna = Echidna
    .enki = Enki
    .hagis = Hagis
    .haurvatat = Haurvatat
    .iblis = Iblis
    .jafaar = Jafaar
    .kandicha = Kandicha
    .kumarbi = Kumarbi
    .lamia = Lamia
    .leta = Leta
    .marid = Marid
    .monkir = Monkir
    .nekir = Nekir
    .shamhat = Shamhat
    .sibittis = Sibittis
    .sloar = Sloar
    .utug = Utug

one-of-tribe = { $colour ->
        [blue] builder
        [green] merchant
        [red] assassin
        [white] elder
       *[yellow] vizier
    }

many-of-tribe = { $count } { $colour ->
        [blue] builders
        [green] merchants
        [red] assassins
        [white] elders
       *[yellow] viziers
    }

fakirs = { $fakirs ->
        [one] 1 fakir
       *[other] { $fakirs } fakirs
    }

payment = { $elders ->
        [0] { fakirs }
        [2] 2 elders
       *[other] { $fakirs ->
            [0] 1 elder
           *[other] 1 elder and 1 fakir
        }
    }

cannot-pay = That costs { payment }, which { SEAT($seat) } does not have.

camel-placed = { SEAT($seat) } puts a camel on { $cell }, a tile worth { $value }.

reshuffled = The { $deck ->
        [cards] resource
       *[djinns] djinn
    } deck is empty, so its discards are shuffled into a new one.

core_phase =
    .early = Not now: { $due ->
            [bid] the markers are still bidding
            [take] a turn begins by taking the meeples from a tile
            [drop] the meeples in hand must all be dropped first
            [pause] use a djinn's power, or continue
            [build] the builders' action comes first
            [kill] the assassins' action comes first
            [palm] the palm tree must be placed first
            [palace] the palace must be placed first
            [buy] buy at the market, or skip it
            [second-card] the market's second card must be chosen first
            [invoke] pay for a djinn, or skip the sacred place
            [sell] all that is left of this turn is selling
            [camel] the camel must be placed first
            [choose] a tile must be chosen for Anun-Nak first
            [keep] one of the drawn djinns must be kept first
           *[chance] a draw is due
        }.

## Pieces and set-up

pieces_tiles =
    There are 30 tiles. As copies × value, the blue ones are villages ({ NAME($village_values) })
    and sacred places ({ NAME($sacred_values) }). The red ones are oases ({ NAME($oasis_values) }),
    small markets ({ NAME($small_market_values) }) and large markets ({ NAME($large_market_values) }).
    .title = The tiles

pieces_meeples =
    The meeples belong to nobody: { $yellow_count } yellow viziers, { $white_count } white elders,
    { $green_count } green merchants, { $blue_count } blue builders and { $red_count } red assassins.
    Those that are spent or killed go to the bag.
    .title = The five tribes

pieces_resources =
    The resource cards are { $fakir_count } fakirs and nine kinds of goods: { $fish_count } fish,
    { $wheat_count } wheat, { $pottery_count } pottery, { $papyrus_count } papyrus, { $silk_count } silk,
    { $spice_count } spice, { $ivory_count } ivory, { $jewels_count } jewels and { $gold_count } gold.
    That gold is a good, and not money.
    .title = Resource cards

pieces_camels =
    With two players, each has { $camels_for_two } camels and two turn markers. With more, each has
    { $camels_for_more } camels and one marker.
    .title = Camels and markers

pieces_other = The box also has 22 djinns, { $palm_count } palm trees, { $palace_count } palaces, and coins of 1 and 5 gold.
    .title = Other pieces

pieces_track = The turn-order track has nine spots. In playing order they cost 18, 12, 8, 5, 3, 1, 0, 0 and 0.
    .title = The track

pieces_bank = The bank never runs out.
    .title = The bank
    .note = The coins only keep count.

setup_board = The tiles are shuffled into 5 rows of 6, and each gets 3 meeples at random.
    .title = Laying the board

setup_rows = Both decks are shuffled. A row of 9 resource cards, in order, and a row of 3 djinns are dealt face up.
    .title = The two rows

setup_players = Everyone starts with { $start_gold } gold, and keeps their gold secret. The markers queue to bid in a random order.
    .title = What players start with

setup_hidden = The resource cards that a player holds are secret too, and so is the order of the decks. All else is open.
    .title = What is secret
    .note = We did not find this stated. Players may remember what they have seen change hands.
    .prompt-draw = A card is being drawn for { SEAT($seat) }.
    .own-draw = { SEAT($seat) }'s new card is { NAME($card) }.
    .drawn = { SEAT($seat) } draws a card, unseen by the others.
    .own-draw-all = { SEAT($seat) } draws, unseen by the others: { NAME($card) }.
    .drawn-all = { SEAT($seat) } draws { $times ->
            [one] 1 card
           *[other] { $times } cards
        }, unseen by the others.

## A round

bid_place =
    In the order of the queue, each marker takes a free spot on the track, and its owner pays for it
    at once. A bid need not beat the earlier ones.
    .title = Bid for a spot
    .prompt = { SEAT($seat) }: bid for a spot on the track.
    .placed = { SEAT($seat) } takes the { $price } spot and pays { $gold } gold.
    .taken = The { $price } spot is taken.
    .too-dear = That would cost { $gold } gold, which { SEAT($seat) } does not have.

bid_zero = A bid of 0 takes the front zero spot and pushes earlier ones back, so the latest plays first. Only three markers can bid 0.
    .title = Bids of zero
    .pushed = That pushes the earlier zero bids back, behind { SEAT($seat) }.
    .taken = All three zero spots are taken, so this marker must pay.

bid_two-player = With two players, each marker bids, pays and takes a whole turn by itself. A player may get two turns in a row.
    .title = Two markers each

bid_broke = A player with no gold who finds the zero spots full takes the 1 spot for nothing. Nobody may sell while bidding.
    .title = No gold to bid
    .note = Without it, the game could not go on.
    .free = { SEAT($seat) } has no gold and no zero spot is left, so the 1 spot is free.
    .no-selling = Goods cannot be sold while bidding, but only at the end of your turn.

round_order = The markers play from the dearest spot down. That is also the order of the next bidding.
    .title = The order of play
    .settled = The order of play is { SEAT($seats) }.

round_turn =
    A turn has five steps: the marker goes to the back of the queue; the move, with its meeples and
    its camel; the tribe's action; the tile's action; and selling.
    .title = The steps of a turn
    .ended = { SEAT($seat) } ends the turn.

## The move

move_pick-up = Take all the meeples from one tile. Camels, palm trees and palaces never move, and never block the way.
    .title = Take a tile's meeples
    .prompt = { SEAT($seat) }: pick a tile and take all its meeples.
    .taken = { SEAT($seat) } takes { $count ->
            [one] the meeple
           *[other] the { $count } meeples
        } from { $cell }.
    .empty = There is no meeple on { $cell } to take.

move_drop =
    Step to an adjacent tile and drop one of the meeples, whichever you like. Go on until none is
    left. An empty tile may be crossed, and gets a meeple too.
    .title = Drop one at each step
    .prompt = { SEAT($seat) }: { $count ->
            [one] drop the last meeple where its colour stands.
           *[other] drop one of your { $count } meeples on a next tile.
        }
    .dropped = The { NAME($colour) } meeple goes on { $cell }.
    .too-far = The next meeple must go on a tile that shares an edge with { $at }, and { $cell } does not.
    .not-held = No { NAME($colour) } meeple is in hand.

move_no-diagonal = No step may be diagonal, or go off the board.
    .title = No diagonals
    .refused = From { $at } to { $cell } is a diagonal step.

move_no-backtrack = Never step straight back to the tile that you have just left, even if you started there.
    .title = No turning back
    .refused = You have just come from { $cell }, and may not step straight back.

move_loop = By going round a loop you may enter any tile again, even the first. It gets a meeple each time.
    .title = Loops
    .again = The move has looped back to { $cell }.

move_last-match = The last meeple must land on a tile that already holds its colour. That is the last tile.
    .title = The last one must match
    .no-match = The last meeple is { NAME($colour) }, and none of that colour stands on { $cell }.
    .dead-end = The move could not be finished. You would hold only { NAME($colours) }, and { $count ->
            [one] the last step
           *[other] { $count } more steps
        } could reach only { NAME($cells) }, where nothing would match.

move_self-match = A meeple that you dropped earlier in the same move counts for that match.
    .title = Matching your own drop
    .note = It is on the tile by then.

move_collect = Take every meeple of that colour from the last tile, your own included. That is always two or more.
    .title = Collect the tribe
    .collected = { SEAT($seat) } collects { many-of-tribe } from { $cell }.
    .group = { $cell } { NAME($colour) }

move_camel =
    If that leaves the tile with no meeple and no camel, you must put a camel there if you have one.
    The tile is yours for good, whatever is built on it. Taking meeples to start a move earns none.
    .title = Claim an emptied tile
    .camel = { camel-placed }

move_forced = You must move if any legal move exists.
    .title = You must move
    .refused = There is a legal move, so you may not pass.

move_none = With no legal move, you skip the move and both actions. You may still use djinns and sell.
    .title = With no legal move
    .note = We did not find this stated.
    .prompt = { SEAT($seat) }: no move is legal, so pass.
    .passed = { SEAT($seat) } has no legal move.
