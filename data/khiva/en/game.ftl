### Khiva, in English.
### A rule's value is its text. `.title` names it, and `.note` says which part is our ruling.
### Its other attributes are what it says when it acts, prompts or refuses.

game =
    .title = Khiva
    .pitch = Secret cards, picked at the same time, pull five shared camels toward rival outposts.
    .about =
        Khiva is by Johannes Goupy and Guillaume Scholz, and is published by The Flying Games.
        We follow a Japanese rules text whose scoring table is missing, and have not seen the
        rulebook. Some values come from published pages about the game, and some are our own.
    .notation =
        Each seat in turn picks `play white 3` and then `pass blue 1`; the picks stay secret until
        all have picked. `boost 0`, up to the lesser of gems and slots, is asked only when that is
        above 0, even if it would overshoot. `salt` or `carpet` is asked only when salt can be
        bought, even if no carpet is left. Chance's moves are `draw tea 5`, `draw carpet pink 4`
        and `deal green 2`.
    .sources =
        These come from published help pages and reviews, not from the rules text: the ranges of
        tea and carpets, the salt's values, the slots on a 1, hands of 8, and the direction of
        passing. `data/khiva/components.toml` says which values are ours.

section =
    .pieces = Pieces and set-up
    .turn = A turn
    .end = End and score

option =
    .hand = Cards in hand
    .hand-8 = 8 (two players only)

gems = { $gems ->
        [0] no gems
        [one] 1 gem
       *[other] { $gems } gems
    }

spot = { $space ->
        [5] { SEAT($road) }'s outpost
       *[other] space { $space } of { SEAT($road) }'s road
    }

## Pieces and set-up

pieces_cards = There are 25 travel cards: 1 to 5 in white, blue, green, pink and black.
    .title = Travel cards

pieces_roads =
    One road per player runs out from the city, with spaces 1 to 5; space 5 is that player's
    outpost. Five camels, one per colour, start in the city.
    .title = Roads and camels

pieces_tea = { $tea_count } tea sets lie face down. As copies × value, they are { NAME($tea_mix) }.
    .title = The tea pile
    .note = The mix of values is ours. The range, 2 to 7, is published.
    .refused = No tea set worth { $value } is left in the pile.

pieces_carpets =
    { $carpet_count } carpets lie face down, each in a camel's colour. Those of one colour are worth
    { NAME($carpet_mix) }.
    .title = The carpet pile
    .note = The mix of values is ours. The range, 3 to 5, is published. One review counts only 15 carpets.
    .refused = No { NAME($carpet) } carpet is left in the pile.

pieces_salt = { $salt_count } salt tokens lie face up, best on top: { NAME($salt_values) }.
    .title = The salt pile

pieces_gems = The box has 30 gems. The supply never runs out, and players start with none.
    .title = The gem supply
    .note = The second sentence is ours.

pieces_slots = Cards worth 1, 2, 3, 4 and 5 have { NAME($slots) } gem slots.
    .title = Gem slots
    .note = Only the two slots on a 1 are published. The rest are ours.

setup_tea = Each camel gets a face-up tea set.
    .title = Loading the camels

setup_hands = Each player is dealt 5 cards; two players may agree on 8. The other cards stay unseen.
    .title = The deal

## A turn

choose_two = Everyone secretly picks one card to play and another to pass.
    .title = Pick two cards
    .prompt-play = { SEAT($seat) }: pick a card to play.
    .prompt-pass = { SEAT($seat) }: pick a card to pass to { SEAT($left) }.
    .play = { SEAT($seat) } picks { NAME($card) }. As the camels stand, it would reach { spot }.
    .laid = { SEAT($seat) }'s pick stays face down for now.
    .pass = { SEAT($seat) } picks { NAME($card) } to pass to { SEAT($left) }.
    .ready = { SEAT($seat) } is ready.
    .not-held = You do not hold { NAME($card) }.
    .same-card = You are playing { NAME($card) }, so you must pass another card.

choose_reveal =
    When all have picked, the played cards are shown, and each passed card goes to the left: to the
    next seat.
    .title = Reveal and pass
    .shown = { SEAT($seat) } shows { NAME($card) }.
    .received = { SEAT($seat) } is passed { NAME($card) }.

camel_order = Camels are dealt with in the order white, blue, green, pink, black.
    .title = The camels' order
    .next = Now the { NAME($colour) } camel.

camel_lowest = Of those who played a colour, the lowest card moves that camel.
    .title = The lowest card moves
    .lowest = { SEAT($seat) }'s { NAME($card) } is the lowest, so { SEAT($seat) } moves it.
    .alone = Only { SEAT($seat) } played { NAME($colour) }, and so moves it.

camel_consolation = Each of the others who played that colour takes 1 gem instead.
    .title = A gem for the undercut
    .gem = { SEAT($seat) }'s { NAME($card) } is undercut, and earns 1 gem instead.

camel_boost = Before moving, the mover may pay gems, up to the card's slots, for one more step each.
    .title = Pay gems for more steps
    .prompt = { SEAT($seat) }: pay up to { $most ->
            [one] 1 gem
           *[other] { $most } gems
        } to take the { NAME($colour) } camel further?
    .paid = { SEAT($seat) } pays { gems }.
    .no-slot = The card { NAME($card) } has { $slots ->
            [one] only 1 gem slot
           *[other] only { $slots } gem slots
        }.
    .no-gems = { SEAT($seat) } has only { gems }.

camel_steps = The camel goes the card's value in steps toward the mover's outpost.
    .title = The camel walks
    .sets-off = The { NAME($colour) } camel has { $steps ->
            [one] 1 step
           *[other] { $steps } steps
        }, and goes to { spot }.
    .step = Step { $step } of { $steps }.

camel_back =
    From a rival's road the camel walks back, then onto the mover's road. The city is never counted.
    .title = Turning back
    .turns = It is on { SEAT($road) }'s road, so it turns back.
    .city = The city is not counted.

camel_jump = A space holding another camel is not counted.
    .title = Jumping
    .jumps = It jumps the { NAME($other) } camel, whose space is not counted.

camel_overshoot = A camel that would pass the outpost stops on it.
    .title = The outpost stops it
    .stops = It cannot go past the outpost, so { $spare ->
            [one] 1 of those steps is
           *[other] { $spare } of those steps are
        } lost.

space_who = The mover takes the reward of the space where the camel stops, on anyone's road.
    .title = The mover takes the reward
    .rivals-road = This is { SEAT($road) }'s road, but the reward is { SEAT($seat) }'s.

space_1 = On space 1, take 1 gem.
    .title = Space 1: a gem
    .gems = Space 1: { SEAT($seat) } takes 1 gem.

space_2 = On space 2, draw a carpet. It is unscored for now.
    .title = Space 2: a carpet
    .carpet = Space 2: { SEAT($seat) } draws a carpet.
    .prompt = A carpet is being drawn for { SEAT($seat) }.
    .drawn = The carpet is { NAME($carpet) }. It is unscored for now.

space_3 = On space 3, take 2 gems.
    .title = Space 3: two gems
    .gems = Space 3: { SEAT($seat) } takes 2 gems.

space_4 = On space 4, either pay 3 gems and bank the top salt, or draw a carpet.
    .title = Space 4: salt or a carpet
    .prompt = { SEAT($seat) }: buy salt for 3 gems, or draw a carpet.
    .offered = Space 4: salt worth { $value } is on offer for 3 gems.
    .too-dear = Space 4: with { gems }, { SEAT($seat) } cannot pay 3 for salt, and draws a carpet.
    .salt = { SEAT($seat) } pays 3 gems and banks salt worth { $value }.
    .carpet = { SEAT($seat) } chooses a carpet.
    .drawn = { space_2.drawn }

space_5 =
    On the outpost, bank the camel's tea set and all your unscored carpets of its colour. The camel
    returns to the city and gets a new tea set.
    .title = The outpost: bank tea and carpets
    .tea = Outpost: { SEAT($seat) } banks the tea set, worth { $value }.
    .carpets = { SEAT($seat) } also banks { $count ->
            [one] a { NAME($colour) } carpet
           *[other] { $count } { NAME($colour) } carpets
        }, worth { $value }.
    .returns = The camel returns to the city.
    .prompt = A new tea set is being drawn for the { NAME($colour) } camel.
    .drawn = The { NAME($colour) } camel's new tea set is worth { $value }.

space_empty = An empty pile gives nothing, and salt cannot be bought from one.
    .title = Empty piles
    .note = The text is silent.
    .no-salt = Space 4: no salt is left, so { SEAT($seat) } draws a carpet.
    .no-carpet = No carpet is left, so { SEAT($seat) } gets nothing.
    .no-tea = No tea set is left for it.

tokens_hidden =
    Unscored tokens lie face up, and banked ones face down. Everyone saw them, so their values are
    common knowledge; the board hides them unless it is asked to remember.
    .title = Banked tokens lie face down
    .note = The second sentence is ours.

round_end =
    When hands are down to one card, shuffle all other cards and deal everyone back up to a full
    hand: P1 first and in full, then the next. No deal follows the game's last turn.
    .title = A new deal
    .note = The order of the deal, and dealing up to hands of 8, are ours.
    .shuffled = Hands are down to one card, so all the others are shuffled for a new deal.
    .prompt = New cards are being dealt.
    .dealt = { SEAT($seat) } is dealt { NAME($card) }.
    .holds = { SEAT($seat) } now holds { $count } cards.
    .dealt-all = { SEAT($seat) } is dealt { NAME($card) }.
    .holds-all = { SEAT($seat) } is dealt { $times ->
            [one] 1 card
           *[other] { $times } cards
        }.
    .refused = The card { NAME($card) } is in a hand, so it cannot be dealt.

## End and score

end_pile =
    Once the tea, carpet or salt pile is empty, finish that turn for all five camels and stop. Tea
    sets still on camels do not count as the pile.
    .title = An empty pile ends the game
    .note = The second sentence is ours, after reviews that speak of piles.
    .ended = The { NAME($pile) } pile is empty, so the game ends.

score_tea = You score the values of your tea sets.
    .title = Tea sets

score_carpets = You score the values of your banked carpets. Unscored ones are worth nothing.
    .title = Carpets

score_salt = You score the values of your salt.
    .title = Salt

score_gems = You score 1 point for every { $gems_per_point ->
        [one] gem
       *[other] { $gems_per_point } gems
    }.
    .title = Gems
    .note = The rate is ours. One review says only that gems score a little.

score_winner =
    The highest total wins. Ties go to more tea sets, then to more points in salt, and then are
    shared.
    .title = The winner
    .note = Sharing the win is ours.

core_over =
    .tie-break = Game over: a tie at { $score } points goes to { SEAT($seats) }, { $by ->
            [1] for more tea sets
           *[2] for as many tea sets and more points in salt
        }: { $most } against { $next }.

## Moves at the wrong time

core_phase =
    .early = { $kind ->
            [play] One card is played each turn, and it is picked first.
            [pass] A card to pass is picked just after the card to play.
            [boost] Gems are paid only as your camel sets off, and only into its card's slots.
            [trade] That choice comes only on a space 4, to a mover who can buy salt.
            [draw-carpet] A carpet is drawn only for a camel that stops on a space 2 or 4.
            [draw-tea] A tea set is drawn only for a camel that has reached an outpost.
           *[deal] Cards are dealt only when hands are down to one card.
        } { $due ->
            [play] Now a card must be picked to play.
            [pass] Now a card must be picked to pass.
            [boost] Now the mover must say how many gems to pay.
            [trade] Now the mover must choose salt or a carpet.
            [draw-carpet] Now a carpet must be drawn.
            [draw-tea] Now a tea set must be drawn.
           *[deal] Now a card must be dealt.
        }

## The picture

picture =
    .city = Khiva
    .left = { $count } left
    .pile-tea = tea sets
    .pile-carpet = carpets
    .pile-salt = salt
    .order = Order of moving
    .played = Played this round
    .none = none yet
    .hands-secret = Hands are secret.
    .playing = play
    .passing = pass
    .received = new
    .unscored = no unscored carpets
    .points = pts
    .banked = Tokens banked: { $count }. Their points in all: { $points }.
    .carpet = Unscored carpet: { NAME($carpet) }
    .card = { NAME($card) }, gem slots: { $slots }
    .camel = The { NAME($colour) } camel, with a tea set worth { $value }
    .boost = Pay { gems }
    .steps = { $steps ->
            [one] 1 step
           *[other] { $steps } steps
        }
    .salt = Buy salt
    .salt-terms = { $value } points, 3 gems
    .draw = Draw a carpet
    .draw-terms = { $count } left
    .over = Game over

plain =
    .camel = { NAME($colour) } camel (tea { $tea }): { $space ->
            [0] in the city
           *[other] { spot }
        }
    .piles = Piles: tea sets { $tea }, carpets { $carpets }, salt { $salt }
    .player = { SEAT($seat) }: { gems }; hand { $hand }
    .playing = playing { $items }
    .passing = passing { $items }
    .unscored = unscored { $items }
    .banked = banked: { $tea } tea, { $carpets } carpets, { $salt } salt
    .played = Played this round: { $items }
