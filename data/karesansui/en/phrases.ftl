### Karesansui's moves and forecast in words.

# Short phrases for moves, which label trees and are quoted inside sentences.
phrase =
    .draw-tile = draw a tile ({ $face })
    .place = place the drawn tile
    .place-held = place the held tile
    .lay = lay a tile on { $cell } ({ $face })
    .lay-held = lay the held tile on { $cell } ({ $face })
    .draw-and-lay = draw and lay on { $cell } ({ $face })
    .store = store the tile
    .done = keep the held tile
    .discard = discard the tile
    .discard-tile = discard a tile ({ $face })
    .give = give { the-rival } the tile
    .accept = accept the tile
    .decline = decline the tile
    .steal = steal the tile
    .allow = allow the placing
    .meditate = meditate
    .walk = walk the monk to { $cell }
    .stay = let the monk stay
    .stone = set a { NAME($stone) } stone on { $cell }
    .gardener = use { NAME($gardener) }
    .take = take { the-rival }'s held tile
    .move = move the stone on { $start } to { $end }
    .turn = turn the tile on { $cell }
    .rival = {"["}rival: { $phrase }]
    .by = { $phrase } ({ $moves })

face =
    .all-s = all sand
    .all-w = all whirls
    .all-m = all moss
    .w = whirl { $where }
    .m = moss { $where }

# What NAME gives for a tile.
a-tile =
    .all-s = an all-sand tile
    .all-w = an all-whirl tile
    .all-m = an all-moss tile
    .mixed = a tile ({ $face })

# Clockwise from top left, x is a corner that has the mark.
corners =
    .xooo = top left
    .oxoo = top right
    .ooxo = bottom right
    .ooox = bottom left
    .xxoo = along the top
    .oxxo = on the right
    .ooxx = along the bottom
    .xoox = on the left
    .xoxo = top left and bottom right
    .oxox = top right and bottom left
    .oxxx = except top left
    .xoxx = except top right
    .xxox = except bottom right
    .xxxo = except bottom left

# Where points to come would come from. Each follows a player's name, as in "P2's ...".
topic =
    .virtue = virtue to spend
    .gardener = the unused gardener
    .card = progress on the famous garden
    .stones = places for more stones
    .circles = unfinished circles
    .symmetry = rows that can still be symmetric
    .fit = room for tiles that fit
    .tiles = tiles still to lay

the-rival = { $players ->
        [2] the rival
       *[other] { NAME($rival) }
    }

# In the key of a printed sheet.
symbol =
    .sand = sand
    .whirl = whirl, top left
    .moss = moss, along the top
    .monk = monk
