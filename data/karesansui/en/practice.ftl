### Practice's questions on Karesansui.

# The move that a question is about.
the-move = { $verb ->
        [place] { SEAT($seat) } declares that they will place the drawn tile.
        [lay] { SEAT($seat) } lays the drawn tile on { $cell }.
        [lay-held] { SEAT($seat) } lays the tile that was held on { $cell }.
        [discard] { SEAT($seat) } discards the drawn tile.
        [discard-brought] { SEAT($seat) } discards a tile that { NAME($gardener) } brought.
        [steal] { SEAT($rival) } steals { SEAT($seat) }'s tile.
        [accept] { SEAT($rival) } accepts the tile that { SEAT($seat) } offers.
        [meditate] { SEAT($seat) } meditates.
        [stone] { SEAT($seat) } sets a { NAME($stone) } stone on { $cell }.
        [muso] With { NAME($gardener) }, { SEAT($seat) } sets a { NAME($stone) } stone on { $cell }.
        [walk] With { NAME($gardener) }, { SEAT($seat) } moves the monk to { $cell }.
       *[gardener] { SEAT($seat) } uses { NAME($gardener) }.
    }

ask =
    .where-lay = On which of these cells may { SEAT($seat) } lay the tile?
    .where-walk = To which of these cells may { SEAT($seat) }'s monk walk?
    .where-stone = On which of these cells may { SEAT($seat) } set a { NAME($stone) } stone?
    .where-muso = { SEAT($seat) } is using { NAME($gardener) }. On which of these cells may a stone go?
    .where-move = { SEAT($seat) }'s mason lifts the stone on { $cell }. On which of these cells may it go?
    .where-turn = On which of these cells is there a tile that { SEAT($seat) }'s raker may turn?
    .corner = { SEAT($seat) } turns the tile in hand before laying it. Where is its { $mark ->
            [w] whirl
           *[m] moss
        } then?
    .thief = { SEAT($seat) } wants to place the drawn tile, and every rival who can would steal it. Who gets it?
    .may = May { SEAT($seat) } { $verb ->
            [store] store the drawn tile straight away
            [discard] discard the drawn tile
            [stone] set a { NAME($stone) } stone on { $cell } now
           *[gardener] use their gardener now
        }?
    .virtue = { the-move } How much virtue does { SEAT($whose) } then have?
    .paid = { the-move } How much virtue does that cost?
    .most-virtue = { the-move } At most how much virtue can { SEAT($seat) } have when the turn ends?
    .thiefs-tiles = { the-move } At least how many tiles will { SEAT($rival) }'s garden have when this turn ends?
    .next = { the-move } What happens next?
    .most-tiles = { the-move } At most how many tiles can that garden have when the turn ends?
    .tiles-by-action = { the-move } At most how many tiles can that garden have before this turn's action?
    .tie = If the game ended now, each player would have { $points } points. Who would win?

answer =
    .seat = { SEAT($answer) }
    .who = { $answer ->
            [both] Both
           *[other] { SEAT($answer) }
        }
    .marked = The garden now shows where the points come from.
    .may = { $answer ->
            [allowed] Yes
           *[refused] No
        }
    .corner = { $answer ->
            [top-left] Top left
            [top-right] Top right
            [bottom-right] Bottom right
           *[bottom-left] Bottom left
        }
    .next = { $answer ->
            [draw] { SEAT($rival) } draws a tile
            [rest] { SEAT($rival) } only takes an action
            [skip] { SEAT($rival) }'s whole turn is skipped
            [over] The game is over
            [reshuffle] { SEAT($rival) } draws from the discards
            [steal] { SEAT($rival) } may steal it, and { SEAT($seat) } cannot refuse
            [ask] { SEAT($rival) } may steal it, but only if { SEAT($seat) } agrees
            [lay] { SEAT($seat) } lays it, as { SEAT($rival) } lacks the virtue to steal
            [stored] The drawn tile is stored
            [after-held] { SEAT($seat) } may place or store the drawn tile
            [discarded] The drawn tile is discarded
            [swap] The drawn tile may replace a laid one
            [bonus] { SEAT($seat) } gets a free step, and nothing more
           *[act] { SEAT($seat) } takes another action
        }

# Each completes "May P1 ... now?"
attempt =
    .give = offer the tile, which { SEAT($declined) } has declined, to { SEAT($rival) }
    .stone = set a { NAME($stone) } stone on { $cell }

find =
    .score-sand = You are { SEAT($seat) }. Lay the tile so that your sand scores more.
    .score-circles = You are { SEAT($seat) }. Lay the tile so that it scores a circle, or half a one.
    .score-breaks = You are { SEAT($seat) }. Lay the tile so that it makes no break.
    .score-knight = You are { SEAT($seat) }. Set a stone that scores another knight's pair.
    .stone-bonus-walk = You are { SEAT($seat) }. Set a stone that earns your monk a free step.
