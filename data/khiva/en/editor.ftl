### Khiva's editor: what its moves say, its captions, and why a position is impossible.

editor_token = { $pile ->
        [tea] a tea set worth { $token }
        [salt] salt worth { $token }
        [unscored] an unscored carpet: { NAME($token) }
       *[carpets] a banked carpet: { NAME($token) }
    }

editor_pile = { $pile ->
        [tea] tea sets
        [carpets] carpets
       *[salt] salt tokens
    }

editor =
    .prompt-camels = Pick a camel, then click a space or the city. The tabs at the top show the cards and what each player holds.
    .prompt-cards = Pick a hand or a pile, then click the cards that go there.
    .prompt-player = Use + and − to set what { SEAT($seat) } holds.
    .page-camels = Show the camels and the piles.
    .page-cards = Show the hands and the played cards.
    .tool-camel = Click a space or the city to put the { NAME($colour) } camel there.
    .tool-hand = Click a card to put it in { SEAT($seat) }'s hand.
    .tool-played = Click a card to make it one of those played this round.
    .tool-unseen = Click a card to put it with those that nobody has seen.
    .tool-passed = Click a card in a hand to mark it as the one that its holder was last passed.
    .camel = The { NAME($colour) } camel goes to { $space ->
            [0] the city
           *[other] space { $space } of { SEAT($road) }'s road
        }.
    .load = The { NAME($colour) } camel carries a tea set worth { $value }.
    .cleared = Every camel goes back to the city.
    .last = The players bank all but one of the { editor_pile } in the pile, in fair shares.
    .in-hand = The card { NAME($card) } goes to { SEAT($seat) }'s hand.
    .played = The card { NAME($card) } has been played this round.
    .unseen = The card { NAME($card) } goes with the unseen cards.
    .passed = { SEAT($seat) } passed { NAME($card) }, and so knows that { SEAT($left) } holds it.
    .not-passed = { SEAT($seat) } no longer knows that { SEAT($left) } holds { NAME($card) }.
    .hands = Cards are played or taken up until every hand holds { $count }.
    .no-cards = Every card goes with the unseen cards.
    .gems = { SEAT($seat) }'s gems go from { $before } to { $after }.
    .gets = { SEAT($seat) } gets { editor_token }.
    .returns = { SEAT($seat) } gives back { editor_token }.
    .reset = { SEAT($seat) } gives back every gem and token.
    .banked = { SEAT($seat) }'s banked { editor_pile }: { NAME($tokens) }

palette =
    .tab-camels = Camels
    .tab-cards = Cards
    .camel = Pick a camel
    .load = Its tea set
    .clear-board = All camels to the city
    .endings = An empty pile ends the game
    .leave-one = Leave one
    .send-to = Clicked cards go to…
    .played = Played
    .unseen = Unseen
    .passed = Mark a card as passed
    .is-played = played
    .is-unseen = unseen
    .is-passed = passed
    .hands = Cards in each hand
    .last-turn = Last turn of the round
    .clear-cards = Clear all cards
    .gems = Gems
    .reset = Give all back
    .tea = Banked tea sets
    .salt = Banked salt
    .unscored = Unscored carpets
    .carpets = Banked carpets

impossible =
    .tea = Too many tea sets worth { $item }: the box has { $most }, and the camels and the players need { $count }.
    .carpets = Too many { NAME($item) } carpets: the box has { $most }, and this position needs { $count }.
    .salt = Too much salt worth { $item }: the box has { $most }, and this position needs { $count }.
    .cards = Too many { NAME($item) } cards: the box has { $most }, and this position needs { $count }.
    .same-space = Only one camel can stand on space { $space } of { SEAT($road) }'s road.
    .no-tea = The { NAME($colour) } camel needs a tea set.
    .hand-size = A hand must hold { $least } to { $most } cards, and { SEAT($seat) }'s holds { $count }.
    .hands-differ = All hands must be the same size, but P1's holds { $first } cards and { SEAT($seat) }'s holds { $count }.
    .passed = { SEAT($seat) } passed { NAME($card) }, so { SEAT($left) } must hold it.
