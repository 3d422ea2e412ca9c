### The ring game's editor: what its moves say, its captions, and why a position is impossible.

editor_card = { $pile ->
        [goods] a goods card: { NAME($card) }
        [cards] a score card worth { $card }
        [djinns] a djinn: { NAME($card) }
       *[proviso] the proviso card
    }

editor =
    .prompt-table = Pick a meeple in the middle, then click a region. The tabs at the top show what each player holds.
    .prompt-player = Use + and − to set what { SEAT($seat) } holds.
    .page-table = Show the turn and the djinns for sale.
    .tool = Click a region to add a { NAME($colour) } meeple.
    .tool-remove = Click a meeple to take it off.
    .put = A { NAME($colour) } meeple goes on { $region }.
    .remove = A { NAME($colour) } meeple comes off { $region }.
    .cleared = Every meeple comes off the board.
    .turn = It is round { $round }, turn { $turn }, with { SEAT($seat) } to move.
    .extra = This is the proviso's extra turn.
    .ordinary = This is an ordinary turn.
    .offered = The { NAME($djinn) } goes on sale.
    .withdrawn = The { NAME($djinn) } goes back to the deck.
    .count = { SEAT($seat) }'s { $pile ->
            [coins] coins go
            [points] blue points go
            [killed] killed whites go
           *[loot] loot goes
        } from { $before } to { $after }.
    .gets = { SEAT($seat) } gets { editor_card }.
    .returns = { SEAT($seat) } gives back { editor_card }.
    .reset = { SEAT($seat) } holds only what they started with.

palette =
    .tab-table = Table
    .clear-board = Clear the board
    .add = Add
    .remove = Take off
    .round = Round
    .turn = Turn
    .last-round = Last round
    .last-turn = Last turn
    .extra = Extra turn
    .free-slot = Pick a djinn on the right
    .coins = Coins
    .points = Blue points
    .killed = Killed whites
    .loot = Loot
    .reset = Reset

impossible =
    .meeples = The box has only { $most } { NAME($colour) } meeples, and this position needs { $count }.
    .killed = The box has only { $most } white meeples, and with the killed ones this position needs { $count }.
    .loot = The box has only { $most } meeples, and with the loot and the killed whites this position needs { $count }.
    .goods = Too many goods cards of { NAME($item) }: the box has { $most }, and this position needs { $count }.
    .cards = Too many score cards worth { $item }: the box has { $most }, and this position needs { $count }.
    .djinns = Too many copies of the { NAME($item) }: the box has { $most }, and the market and the players need { $count }.
    .proviso = Only P2 can hold the proviso card.
    .turn = This turn comes after round { $rounds }, which is the last.
    .extra = An extra turn needs P2 to be the one to move, and to have given back the proviso card.
