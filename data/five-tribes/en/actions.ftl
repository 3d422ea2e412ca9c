### Five Tribes, in English: the actions, the clean-up and the score.

## Tribe actions

tribe_keep = You keep viziers and elders. The other three tribes go to the bag for their action.
    .title = Viziers and elders
    .kept = { SEAT($seat) } keeps the { many-of-tribe }.

tribe_merchant = For each merchant, take a card from the front of the resource row, as far as it goes.
    .title = Merchants
    .taken = { SEAT($seat) } takes from the row: { NAME($cards) }.
    .no-cards = The row is empty, so the merchants bring nothing.

tribe_builder =
    Add as many fakirs to your builders as you like to discard. Each of them earns 1 gold for each
    blue tile in the last tile's block: itself and the tiles all round it, whoever owns them.
    .title = Builders
    .note = With no blue tile in the block there is nothing to earn, so you are not asked for fakirs.
    .prompt = { SEAT($seat) }: how many fakirs will help your { $count } builders?
    .built = { SEAT($seat) } gains { $gold } gold: { $count } builders{ $fakirs ->
            [0] {""}
           *[other] {" "}and { fakirs }
        }, times { $tiles ->
            [one] 1 blue tile
           *[other] { $tiles } blue tiles
        }.
    .no-fakirs = { SEAT($seat) } does not have { fakirs }.

tribe_assassin =
    Kill one meeple: a vizier or elder that a rival keeps, or any meeple within as many steps of the
    last tile as you have assassins. Each fakir that you discard adds a step.
    .title = Assassins
    .prompt = { SEAT($seat) }: choose a victim for your { $count } assassins.
    .prompt-more = { SEAT($seat) }: choose the second victim.
    .on-tile = { SEAT($seat) } kills the { one-of-tribe } on { $cell }{ $fakirs ->
            [0] .
           *[other] , with { fakirs } to reach it.
        }
    .kept = { SEAT($seat) } kills { SEAT($rival) }'s { one-of-tribe }.
    .own = You cannot kill the meeples that you keep yourself.
    .no-victim = { NAME($target) } has no { one-of-tribe } to kill.
    .too-far = { $count } assassins reach { $count } steps. To reach { $cell } would take { fakirs } as well, which you do not have.

tribe_kill-camel = A kill that empties a tile earns a camel, as a move does, but not that tile's action. The last tile gets its camel first.
    .title = A camel for a kill
    .camel = { camel-placed }

tribe_kill-forced =
    The last tile itself is in range. You must kill if you can without fakirs; otherwise you may
    skip it. You discard only the fakirs that are needed.
    .title = When you must kill
    .note = We did not find this stated.
    .spared = { SEAT($seat) }'s assassins kill nobody.
    .refused = { SEAT($seat) } has a victim in reach, and so must kill.

## Tile actions

tile_which = Do the last tile's action, at most once, whoever owns the tile.
    .title = The last tile's action
    .declined = { SEAT($seat) } does not use the tile's action.
    .once = The tile's action is over. It is offered once, and only if you can pay for it.

tile_oasis = You must add a palm tree to the oasis. A tile can hold any number.
    .title = Oasis
    .prompt = { SEAT($seat) }: place the palm tree, or use Lamia.
    .placed = A palm tree is planted on { $cell }.
    .elsewhere = The palm tree belongs on the last tile, and not on { $cell }.

tile_village = You must add a palace to the village. A tile can hold any number.
    .title = Village
    .prompt = { SEAT($seat) }: place the palace, or use Hagis.
    .placed = A palace is built on { $cell }.
    .elsewhere = The palace belongs on the last tile, and not on { $cell }.

tile_small-market = You may pay 3 gold for one of the first 3 cards in the resource row.
    .title = Small market
    .prompt = { SEAT($seat) }: pay 3 gold for one of the first 3 cards?
    .bought = { SEAT($seat) } pays { $gold } gold for card { $number }: { NAME($card) }.
    .refused = A small market sells only the first { $count } cards.

tile_large-market = You may pay 6 gold for two of the first 6 cards in the resource row.
    .title = Large market
    .note = The two cards are chosen together. Here you click one and then the other, from the same six.
    .prompt = { SEAT($seat) }: pay 6 gold for two of the first 6 cards?
    .prompt-second-card = { SEAT($seat) }: choose the second card.
    .bought = { SEAT($seat) } pays { $gold } gold, and takes card { $number }: { NAME($card) }.
    .second = { SEAT($seat) } also takes card { $number }: { NAME($card) }.
    .refused = That card was not among the first six. Choose from the first { $count } that are left.

tile_sacred = You may pay 2 elders, or 1 elder and 1 fakir, for a face-up djinn. What you gained in this turn can pay.
    .title = Sacred place
    .prompt = { SEAT($seat) }: pay for a djinn, or skip.
    .invoked = { SEAT($seat) } pays { payment } for { NAME($djinn) }.
    .not-offered = { NAME($djinn) } is not in the row.
    .cannot-pay = { cannot-pay }

tile_short-row = An empty row sells nothing. A large market sells a lone card for the full 6 gold.
    .title = A short row
    .note = We did not find this stated.
    .empty = The row is empty, so the market has nothing to sell.
    .lone = No second card is left.
    .refused = The row has no such card. For sale: the first { $count }.

tile_supply = When no palm tree or palace is left in the box, none is placed.
    .title = None left
    .note = It follows from the number in the box.
    .none = No { $building ->
            [palm] palm tree
           *[palace] palace
        } is left to place.

## Selling and clean-up

sell_sets = At the end of your turn you may discard any number of sets for gold. A set is goods of different kinds, and never has a fakir.
    .title = Selling sets
    .note = You are not asked in a turn that is known to be your last, unless a sale could raise your score.
    .prompt = { SEAT($seat) }: sell goods if you like, and end the turn.
    .prompt-more = { SEAT($seat) }: add another kind to the set, or sell it.
    .offered = { SEAT($seat) } adds { NAME($card) } to a set, which would now fetch { $gold } gold.
    .sold = { SEAT($seat) } sells { NAME($cards) } for { $gold } gold.
    .same-kind = The set has { NAME($card) } already, and its goods must all differ.
    .not-held = { SEAT($seat) } has no { NAME($card) }.
    .empty = Put a good in the set before you sell it.
    .unsold = The set that has been begun must be sold first.

sell_table = Sets of 1 to 9 goods are worth { NAME($set_values) }.
    .title = What a set is worth

cleanup_refill =
    The rows close up toward the front. They are refilled only after a round's last turn, at the
    back, to 9 resource cards and 3 djinns.
    .title = Refilling the rows
    .prompt = The rows are being refilled.
    .round-over = The round is over.
    .card = A card joins the row: { NAME($card) }.
    .djinn = { NAME($djinn) } joins the djinns on offer.
    .card-all = The row is refilled with { NAME($card) }.
    .djinn-all = New among the djinns on offer: { NAME($djinn) }.
    .other-row = The resource row is filled first, and then the djinns.

cleanup_empty = When a deck runs out, its discards are shuffled into a new one. With no discards, the row stays short.
    .title = An empty deck
    .shuffled = { reshuffled }
    .refused = That cannot be drawn: no { NAME($what) } is left there.

cleanup_draws = A djinn's draws reshuffle an empty deck in the same way, and take fewer cards if need be.
    .title = Draws by djinns
    .note = It is by analogy with the clean-up.
    .shuffled = { reshuffled }
    .none-left = No card is left to draw.

## End and score

end_camel = Once a player has placed their last camel, the round is finished and the game ends.
    .title = The last camel
    .last = That was { SEAT($seat) }'s last camel, so this round is the last.
    .over = The round of the last camel is finished, and so is the game.

end_no-move = Once no legal move is left, the round is finished and the game ends.
    .title = No move left
    .last-round = So this round is the last.
    .over = The moves have run out, so the game ends with this round.

end_check = No move is left when a turn has to skip its move, or when a round ends with no legal move. Meeples that come later do not undo that.
    .title = When moves have run out
    .note = It fixes the moment.

score_gold = Each gold scores 1.
    .title = Gold

score_viziers = Each vizier scores 1. You also score 10 for each rival who has fewer viziers than you.
    .title = Viziers

score_elders = Each elder scores 2.
    .title = Elders

score_djinns = Each djinn scores its points.
    .title = Djinns

score_tiles = Each tile with your camel scores its value, 3 for each palm tree on it, and 5 for each palace.
    .title = Tiles

score_goods = Goods score in sets, as if they were sold. It is best to take one card of every kind, and repeat. Fakirs score nothing.
    .title = Goods

score_winner = The highest total wins.
    .title = The winner

score_tie = Players who tie for the lead share the win.
    .title = A tie
    .note = No tie-break is published.
