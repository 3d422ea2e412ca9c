### Five Tribes on a ring, in English.
### A rule's value is its text. `.title` names it, and `.note` says which part is our ruling.
### Its other attributes are what it says when it acts, prompts or refuses.

game =
    .title = Five Tribes on a ring
    .pitch = Sow meeples round five regions, and make the last one match. This is not the boxed Five Tribes.
    .about =
        This is not the boxed game Five Tribes. It is a small sowing game on five regions, for
        2 to 4 players, and it follows a Persian rules text titled “Five Tribes: The Djinns of
        Naqala”. Learning it will not teach you the box.
    .notation =
        A player's moves are `take B`, `drop blue`, `buy lamp`, `skip`, `again` and `end`.
        Every drop is a move, the last too. After the last drop come, in this order: any card
        draw; `buy …` or `skip`, if a djinn is affordable; the refill, and the removal under
        `matched="leave"`; then `again` or `end`, if the mover holds the proviso card and meeples
        remain. A stage with no choice passes by itself. Chance's moves are `draw silk`,
        `draw 2` and `reveal lamp`.

section =
    .pieces = Pieces and set-up
    .turn = A turn
    .end = End and score

option =
    .setup = Set-up
    .setup-three = 3 random meeples a region
    .setup-one-each = One of each colour a region
    .setup-five-random = 5 random meeples a region
    .order = Turn order with two players
    .order-alternate = P1, P2, P1, P2
    .order-double = P1, P1, P2, P2
    .matched = Matched meeples
    .matched-stay = Stay on the board
    .matched-leave = Leave the game
    .rounds = Rounds

## Pieces and set-up

pieces_board = Five regions, A to E, lie clockwise in a ring.
    .title = The ring
    .note = The regions' names are ours.

pieces_meeples =
    There are { $meeples } meeples: { $per_colour } each of blue, yellow, white, green and red.
    They belong to nobody.
    .title = The meeples

pieces_cards =
    There are { $djinns } djinns, { $goods } goods, { $score_cards } score cards, 4 leader cards,
    a turn card and a proviso card.
    .title = The cards
    .refused = No “{ NAME($card) }” card is left in the deck.

pieces_bank = The bank never runs out of coins.
    .title = The bank
    .note = The text says only “about 50” coins.

setup_meeples =
    Each region starts with 3 random meeples (setup “three”). Or it gets one of each colour
    (“one-each”), or 5 of each colour are dealt out, 5 to a region (“five-random”). The rest stay
    in the box.
    .title = Setting out the meeples
    .note =
        The text contradicts itself, so each reading is an option. The default follows its
        numbered step; with five meeples a region, no opening turn can match.

setup_cards = 3 djinns lie face up. Goods and score cards form two face-down decks.
    .title = Setting out the cards

setup_players =
    Everyone starts with 1 coin. The first player takes the turn card, the second the proviso card.
    .title = What players start with

order_leaders =
    A round has one turn per leader card in play. With 3 or 4 players each has one. With 2, each
    has two, and they play 1, 2, 1, 2 (order “alternate”) or 1, 1, 2, 2 (“double”). The text
    gives both orders.
    .title = Rounds and turn order

## A turn

move_take = Take every meeple from one region that has any. You must move.
    .title = Take a region's meeples
    .prompt = { SEAT($seat) }: pick a region and take all its meeples.
    .prompt-extra = { SEAT($seat) }, extra turn: pick a region and take all its meeples.
    .taken = { SEAT($seat) } takes { $count ->
            [1] the { NAME($colours) } meeple
            [2] { NAME($colours) }
            [3] { NAME($colours) }
           *[other] all { $count } meeples
        } from { $region }.
    .refused = Region { $region } is empty. Take from a region that has meeples.

move_drop = Drop the meeples you took one at a time on the following regions, clockwise, skipping none.
    .title = Drop them clockwise
    .prompt = { SEAT($seat) }: pick a meeple from the hand to drop on { $region }.
    .prompt-last = { SEAT($seat) }: drop the last meeple on { $region }.
    .dropped = { $left ->
            [0] The last meeple, { NAME($colour) }, lands on { $region }.
           *[other] A { NAME($colour) } meeple goes on { $region }.
        }
    .refused = There is no { NAME($colour) } meeple in the hand. You drop only the meeples that you took.

move_order = You choose the order of the colours.
    .title = Choose the order
    .note = The text is silent, and the last meeple decides the turn.
    .choice = The colour kept for last will land on { $region }.

move_wrap = With five or more meeples you go all the way round; the region you emptied gets one too.
    .title = All the way round
    .note = The text skips no region.
    .round = That is enough to go all the way round, so { $region } gets one too.

land_control =
    If the last region already holds the last meeple's colour, you control it for this turn and do
    that colour's action. A meeple dropped earlier in the same turn counts.
    .title = A match gives control
    .note = “For this turn” and the second sentence are ours.
    .matched = A match: { $region } already held { NAME($colour) }, so { SEAT($seat) } controls it.

land_stay =
    Matched meeples stay on the board (matched “stay”). With the option “leave”, that colour's
    meeples in the region go to the box after the action and any purchase.
    .title = Matched meeples stay
    .note = The text removes none. The option follows the boxed game.
    .left = The { $count } { NAME($colour) } meeples on { $region } go to the box.

land_loot =
    With no match, even on an empty region, take every meeple there as loot, yours included.
    There is no action and no purchase.
    .title = No match means loot
    .note = “Yours included” is ours.
    .looted = No match: { $region } held no { NAME($colour) }. { SEAT($seat) } takes { $count ->
            [one] that meeple
            [2] both meeples there
           *[other] all { $count } meeples there
        } as loot.

action_blue = Score 1 point per blue meeple there, yours included.
    .title = Blue scores points
    .scored = { SEAT($seat) } scores { $count } points, one per blue on { $region }.

action_yellow = Take 1 coin per yellow meeple there, yours included.
    .title = Yellow earns coins
    .paid = { SEAT($seat) } takes { $count } coins, one per yellow on { $region }.

action_white = Draw 1 goods card.
    .title = White draws goods
    .draws = { SEAT($seat) } draws a goods card.
    .prompt = A goods card is being drawn for { SEAT($seat) }.
    .refused = A white match draws a goods card, not a score card.

action_green = Draw 1 score card.
    .title = Green draws a score card
    .draws = { SEAT($seat) } draws a score card.
    .prompt = A score card is being drawn for { SEAT($seat) }.
    .refused = A green match draws a score card, not a goods card.

action_red = Kill every white meeple there, and keep them apart from your other loot.
    .title = Red kills whites
    .killed = { $count ->
            [0] There is no white on { $region } to kill.
            [one] { SEAT($seat) } kills the white on { $region }.
           *[other] { SEAT($seat) } kills the { $count } whites on { $region }.
        }

cards_open = Drawn cards are kept face up. An empty deck gives nothing.
    .title = Cards lie face up
    .note = The text is silent.
    .goods = The card is { NAME($good) }. { SEAT($seat) } keeps it face up.
    .score = The card is worth { $value }. { SEAT($seat) } keeps it face up.
    .empty = That deck is empty, so it gives nothing.

price = { $price ->
        [one] 1 coin
       *[other] { $price } coins
    }

price_reason = { $reds ->
        [0] no red on { $region }
        [one] 1, plus 1 for the red on { $region }
       *[other] 1, plus { $reds } for the reds on { $region }
    }

djinn_buy =
    After an action you may buy one face-up djinn. It costs 1 coin, plus 1 per red meeple in the
    region you control.
    .title = Buy a djinn
    .prompt = { SEAT($seat) }: buy a djinn for { price }, or skip.
    .offered = A djinn costs { price } ({ price_reason }).
    .too-dear = A djinn would cost { price } ({ price_reason }), but { SEAT($seat) } has { $coins ->
            [0] none
           *[other] only { $coins }
        }.
    .bought = { SEAT($seat) } buys the { NAME($djinn) } for { price }.
    .skipped = { SEAT($seat) } buys no djinn.
    .refused = The { NAME($djinn) } is not face up. On offer: { NAME($market) }.

djinn_refill = A bought djinn is replaced from the deck at once.
    .title = The market refills
    .note = The text speaks only of three open cards.
    .prompt = A new djinn is being turned up.
    .revealed = The { NAME($djinn) } is turned up in its place.
    .empty = No djinn is left to replace it.

proviso_again =
    Once per game, at the end of their turn, the proviso card's holder may take an extra turn at
    once, and returns the card. The extra turn is outside the round's count. It is not offered on
    an empty board.
    .title = The proviso's extra turn
    .note = The last two sentences are ours.
    .prompt = { SEAT($seat) }: end the turn, or give up the proviso card to play again.
    .used = { SEAT($seat) } returns the proviso card and takes an extra turn.
    .kept = { SEAT($seat) } keeps the proviso card.

## End and score

end_empty = The game ends when a turn would start with no meeple on the board.
    .title = An empty board ends the game
    .ended = No meeple is left on the board, so the game ends.

end_rounds =
    The game also ends after a set number of rounds: 10 by default. With no limit, it is played
    as written.
    .title = The last round ends the game
    .note = Careful players keep matching, so the board may never empty.
    .ended = Round { $rounds } was the last, so the game ends.

score_blue = You keep the points that you scored with blue actions.
    .title = Blue points

score_kills = +1 per full pair of killed whites.
    .title = Killed whites

score_loot = −1 per full pair of other loot, looted whites included.
    .title = Loot
    .note = Counting looted whites here is ours.

score_turn-card = 1 point for the turn card.
    .title = Turn card

score_proviso = 1 point for the proviso card if it was not used.
    .title = Proviso card
    .note = “Not used” is ours, since a used card is returned.

score_cards = The values of your score cards. The deck, as copies × value: { NAME($score_deck) }.
    .title = Score cards
    .note = The values are ours.

score_goods =
    Sets of 1, 2, 3, 4 and 5 different goods score { NAME($goods_sets) }; take the best split.
    The deck holds { $dates } dates, { $silk } silk, { $spice } spice, { $pottery } pottery and
    { $jewels } jewels.
    .title = Goods
    .note = The values and the kinds are ours.

score_djinns =
    Each djinn's points and its ability, both counted at the end. Copies add up.
    Lamp: { $lamp_points }.
    Purse: { $purse_points }, { ability.purse }.
    Bazaar: { $bazaar_points }, { ability.bazaar }.
    Caravan: { $caravan_points }, { ability.caravan }.
    Scroll: { $scroll_points }, { ability.scroll }.
    Dagger: { $dagger_points }, { ability.dagger }.
    Broom: { $broom_points }, { ability.broom }.
    River: { $river_points }, { ability.river }.
    Crowd: { $crowd_points }, { ability.crowd }, itself included.
    Crown: { $crown_points }, { ability.crown }.
    .title = Djinns
    .note = The ten djinns, their points and their abilities are ours.

score_winner =
    The highest total wins. Ties go to more coins, then are shared. Coins score nothing themselves.
    .title = The winner
    .note = The text names no winner.

core_over =
    .tie-break = Game over: a tie at { $score } points goes to { SEAT($seats) }, for more coins: { $most } against { $next }.

ability =
    .lamp = no ability
    .purse = +{ $purse_bonus } per { $purse_per ->
            [one] coin
           *[other] { $purse_per } coins
        }
    .bazaar = +{ $bazaar_bonus } per { $bazaar_per ->
            [one] kind
           *[other] { $bazaar_per } kinds
        } of goods
    .caravan = +{ $caravan_bonus } per { $caravan_per ->
            [one] goods card
           *[other] { $caravan_per } goods cards
        }
    .scroll = +{ $scroll_bonus } per { $scroll_per ->
            [one] score card
           *[other] { $scroll_per } score cards
        }
    .dagger = +{ $dagger_bonus } per { $dagger_per ->
            [one] killed white
           *[other] { $dagger_per } killed whites
        }
    .broom = +{ $broom_bonus } per { $broom_per } loot
    .river = +{ $river_bonus } per { $river_per ->
            [one] blue point
           *[other] { $river_per } blue points
        }
    .crowd = +{ $crowd_bonus } per { $crowd_per ->
            [one] different djinn
           *[other] { $crowd_per } different djinns
        }
    .crown = +{ $crown_bonus } if you are richest alone

## Moves at the wrong time

core_phase =
    .which = Yes, { $region } is next, but which colour goes there? Pick a meeple from the hand.
    .sowing = The hand must be emptied first, and no region is skipped: the next meeple goes on { $region }.
    .early = { $verb ->
            [take] Meeples are taken only at the start of a turn.
            [drop] There are no meeples in the hand to drop.
            [buy] A djinn can be bought only just after a match, by a player who can pay.
            [skip] There is no purchase to skip.
            [again] Only the proviso card's holder can play again, once, at the end of their turn.
            [end] A turn cannot be passed or cut short.
            [draw] A card is drawn only after a white or green match.
           *[reveal] A djinn is turned up only to replace a bought one.
        } { $stage ->
            [take] { SEAT($seat) } must now take a region's meeples.
            [drop] { SEAT($seat) } must now drop a meeple.
            [draw-goods] A goods card must now be drawn.
            [draw-score] A score card must now be drawn.
            [buy] { SEAT($seat) } must now buy a djinn or skip.
            [reveal] A new djinn must now be turned up.
           *[proviso] { SEAT($seat) } must now end the turn or play again.
        }

## The picture

name =
    .lamp = Lamp
    .purse = Purse
    .bazaar = Bazaar
    .caravan = Caravan
    .scroll = Scroll
    .dagger = Dagger
    .broom = Broom
    .river = River
    .crowd = Crowd
    .crown = Crown

picture =
    .round = Round { $round } of { $rounds }
    .round-unlimited = Round { $round }
    .turn = turn { $turn } of { $turns }
    .extra = extra turn
    .over = Game over
    .market = Djinns for sale
    .market-price = Djinns: { price } each
    .sold-out = none on offer
    .deck-djinns = djinns
    .deck-goods = goods
    .deck-score = score
    .legend = Match a colour to…
    .legend-blue = score 1 per blue
    .legend-yellow = take 1 coin per yellow
    .legend-white = draw a goods card
    .legend-green = draw a score card
    .legend-red = kill the whites there
    .hand = Hand
    .next = next
    .last = last
    .skip = Buy nothing
    .again = Play again
    .end = End turn
    .coins = { $count ->
            [one] coin
           *[other] coins
        }
    .points = blue
    .killed = killed
    .loot = loot
    .turn-card = Turn card
    .proviso = Proviso
    .no-cards = no cards yet
    .score-card = Score card worth { $value }
    .djinn = { NAME($djinn) }: { $points ->
            [one] 1 point
           *[other] { $points } points
        }, { $ability }
    .region = Region { $region }: { $count ->
            [0] empty
           *[other] { NAME($colours) }
        }

plain =
    .hand = In hand: { NAME($colours) }
    .market = Djinns for sale: { $count ->
            [0] none
           *[other] { NAME($djinns) }
        }
    .player = { SEAT($seat) }: score { $score }; coins { $coins }, blue points { $points }, killed { $killed }, loot { $loot }
    .holding = { plain.player }; holds { NAME($cards) }
    .score-card = a { $value }
