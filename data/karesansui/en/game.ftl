### Karesansui, in English.
### A rule's value is its text. `.title` names it, and `.note` says which part is our ruling.
### Its other attributes are what it says when it acts, prompts or refuses.

game =
    .title = Karesansui
    .pitch = Lay out a dry garden of sand, moss and stones, with tiles that can be given and stolen.
    .about =
        Karesansui (枯山水) is by Kota Yamada, and was published by New Games Order in 2014. It is
        not the auction game of the same name. We follow a Japanese rules text that gives the turn
        but no tiles, cards, prices or scoring, and have not seen the rulebook. The tile faces and
        most cards are ours.
    .notation =
        Step 1 is `place`, `place held`, `give P2`, `discard`, `store`, and `done` to leave a held
        tile. Rivals answer `steal` or `allow`, and `accept` or `decline`; only those able to steal
        are asked. `lay b1 ssws` names the cell and the face as it will lie. `store` and `discard`
        end step 1. After `place held` come only `place` or `store`. After `place` or an accepted
        gift comes `place held` or `done`, if there is a held tile and a free cell. Step 2 is
        `meditate`, `walk b1`, `stone large b3` or `gardener`; after a bonus, `walk b1` or `stay`.
        After `gardener` come `lay`, `stone` and `walk` as above, `discard wsss`, `take P2`,
        `move a1 c2` or `turn b1`. Chance's move is `draw wsss`. In `draw` and `discard`, a tile
        goes by its name in the tile mix.
    .sources =
        The scoring, the stones' prices, the garden's size and five of the gardeners come from
        published reviews and fan pages, not from the rules text. `data/karesansui/components.toml`
        says which values are ours, and lists our 14 famous-garden cards.

section =
    .pieces = Pieces and set-up
    .tile = Step 1: the tile
    .action = Step 2: one action
    .gardeners = The gardeners
    .end = End and score

## Pieces and set-up

pieces_garden =
    Each garden has 3 rows of 5 cells and one holding space. Columns are a to e; row 1 is at the top.
    .title = The garden
    .note = The cells' names are ours.
    .prompt-workshop = Pick a tile or a stone, then click a cell.
    .tool = { $kind ->
            [tile] In hand is { NAME($tool) }. Click it or press R to turn it.
            [monk] Click a cell to stand the monk there.
            [clear] Click a cell to take off its stone, or else its tile.
           *[stone] A { NAME($tool) } stone is in hand.
        }
    .not-at-hand = That is not on the bench now.
    .changed = { $kind ->
            [tile] Cell { $cell } gets { NAME($tool) }.
            [monk] The monk goes to { $cell }.
            [clear] The top piece comes off { $cell }.
           *[stone] A { NAME($tool) } stone goes on { $cell }.
        }

pieces_tiles =
    There are { $tile_count } tiles. A face is its four corners, clockwise from top left: s is
    straight sand, w a quarter of a whirl, and m moss. A tile with any m is a moss tile. The mix is
    { NAME($tile_mix) }.
    .title = The tiles
    .note = Only the count is published. The faces and the mix are ours.
    .refused = The pile does not hold { NAME($tile) }.

pieces_turning = Tiles lie long side across, and may be turned by 180 degrees only: wsss is also ssws.
    .title = Turning a tile
    .refused = That is a quarter turn. A tile may be turned only by 180 degrees.
    .other-name = Until it is laid, that tile is written { $tile }.

pieces_stones =
    For 2/3/4 players the supply holds { $flat_supply } flat stones, { $small_supply } small standing,
    { $lying_supply } lying, { $large_supply } large standing and { $boat_supply } boat stones.
    .title = The stones
    .refused = No { NAME($stone) } stone is left in the supply.

pieces_virtue = Virtue starts at 0 and stays within 0 to 6. Gains above 6 are lost.
    .title = Virtue
    .lost = Virtue stops at 6, so { $lost } is lost.

setup_cards =
    Everyone gets, in secret, 1 of { $card_count } famous-garden cards and 1 of 9 gardener cards. The
    rest leave unseen.
    .title = Two secret cards

## Step 1: the tile

tile_draw = Draw a tile and show it. Then place, give, discard or store it.
    .title = Draw a tile
    .prompt-draw = A tile is being drawn for { SEAT($seat) }.
    .prompt-choose = { SEAT($seat) }: { EITHER($verbs) } the tile.
    .drawn = { SEAT($seat) } draws { NAME($tile) }.
    .declared = { SEAT($seat) } will place the drawn tile.
    .other-tile = That is not the tile in hand.

tile_reshuffle = With no tile left to draw, the discards become the pile.
    .title = The discards come back
    .done = The pile is empty, so the { $count } discards become the pile.

place_first = Your first tile goes on a1 or a3, with your monk on it, however you came by it.
    .title = The first tile
    .note = “However you came by it” is ours.
    .prompt-lay = { SEAT($seat) }: lay your first tile on a1 or a3.
    .laid = { SEAT($seat) } lays { NAME($face) } on { $cell }, and the monk steps onto it.
    .refused = A first tile must go on a1 or a3.

place_adjacent = Later tiles go on a free cell sharing an edge with a laid tile. Patterns need not match.
    .title = Laying a tile
    .prompt-lay = { SEAT($seat) }: lay the tile next to one of yours.
    .laid = { SEAT($seat) } lays { NAME($face) } on { $cell }.
    .taken = There is a tile on { $cell } already.
    .refused = Cell { $cell } shares no edge with a laid tile.

steal_when =
    When you declare that you place your drawn or your held tile, a rival may steal it. You cannot
    refuse.
    .title = A rival may steal
    .prompt-steal = { SEAT($seat) }: steal { SEAT($owner) }'s tile for 2 virtue?
    .asked = { SEAT($rival) } has the virtue to steal it, and is asked.
    .allowed = { SEAT($rival) } lets it go.

steal_cost =
    The thief needs 2 virtue and loses 2. The victim gets nothing, and goes on as if the tile had
    been laid. Each placing can be stolen separately.
    .title = A theft costs 2 virtue
    .note = The victim's part is ours.
    .paid = { SEAT($rival) } steals the tile from { SEAT($seat) }, and loses 2 virtue.

steal_priority =
    Of several claimants, the one with the fewest laid tiles gets it; then the nearest clockwise
    from you. Rivals are asked in that order.
    .title = Who steals first
    .note = The asking is ours.
    .asked = { SEAT($rivals) } could steal it. By fewest tiles, then clockwise, { SEAT($rival) } is asked first.

steal_lay = The thief lays it at once, and it cannot be stolen again.
    .title = A stolen tile is laid at once
    .note = The text is silent.
    .at-once = { SEAT($rival) } must lay it at once.

give_offer =
    Offer the drawn tile to a rival, who may decline. You may then choose again, but not ask that
    rival twice in a turn.
    .title = Offer the tile
    .note = “Not twice” is ours.
    .prompt-offer = { SEAT($seat) }: accept { SEAT($owner) }'s tile?
    .offered = { SEAT($seat) } offers the tile to { SEAT($rival) }.
    .declined = { SEAT($rival) } declines the tile, so { SEAT($seat) } chooses again.
    .no-rival = A tile can be offered only to a rival in this game.
    .twice = That rival has declined this tile already.

give_accept = The receiver lays it at once, safe from theft, and you gain 2 virtue.
    .title = A gift earns 2 virtue
    .accepted = { SEAT($rival) } accepts the tile, and { SEAT($seat) } gains 2 virtue.

discard_cost = Discarding the drawn tile costs 1 virtue, so it needs 1.
    .title = A discard costs 1 virtue
    .paid = { SEAT($seat) } discards the tile and loses 1 virtue.
    .refused = A discard costs 1 virtue, and { SEAT($seat) } has none.

store_one = The holding space takes one tile.
    .title = Store one tile
    .stored = { SEAT($seat) } stores the tile.
    .refused = The holding space is taken. Place the held tile first.

store_use =
    With a held tile you may: place both tiles, in either order; or place the held one and store
    the drawn one; or give the drawn one and place the held one. You may also leave the held tile
    where it is. After a discard it stays.
    .title = Using a held tile
    .note = The last two sentences are ours.
    .prompt-after-held = { SEAT($seat) }: now place or store the drawn tile.
    .prompt-after-drawn = { SEAT($seat) }: place your held tile too, or keep it.
    .declared = { SEAT($seat) } will place the held tile.
    .kept = { SEAT($seat) } keeps the held tile.
    .none-held = There is no held tile to place.
    .only-place-or-store = Once the held tile has gone, the drawn one can only be placed or stored.

store_last =
    If the held tile was your fifteenth, the drawn tile is stored automatically. Nobody lays a
    sixteenth.
    .title = No sixteenth tile
    .note = The text is silent.
    .stored = The garden is full, so the drawn tile is stored.

## Step 2: one action

action_meditate = Gain 1 virtue. At 6 it is a pass.
    .title = Meditate
    .prompt-act = { SEAT($seat) }: take one action.
    .gained = { SEAT($seat) } meditates and gains 1 virtue.
    .pass = { SEAT($seat) } meditates, but has 6 virtue already.

action_walk = Move your monk to a laid tile sharing an edge with its own. Stones do not block it.
    .title = Walk
    .note = The last sentence is ours.
    .walked = { SEAT($seat) }'s monk walks to { $cell }.
    .no-monk = The monk is not in the garden until a first tile is laid.
    .no-tile = There is no tile on { $cell } to walk on.
    .refused = The monk walks one tile, across an edge, and cannot reach { $cell }.

stone_price =
    Spend all your virtue on one stone from the supply. It needs at least: flat { $flat_price },
    small { $small_price }, lying { $lying_price }, large { $large_price }, boat { $boat_price }.
    .title = A stone costs all your virtue
    .paid = { SEAT($seat) } spends { $virtue } virtue, and has none left.
    .refused = A { NAME($stone) } stone needs { $price } virtue, and { SEAT($seat) } has { $virtue }.

stone_column = Set the stone on a laid tile in your monk's column. There is one stone to a tile.
    .title = In the monk's column
    .note = “One to a tile” is ours.
    .set = A { NAME($stone) } stone is set on { $cell }.
    .no-monk = { action_walk.no-monk }
    .no-tile = There is no tile on { $cell } to set it on.
    .taken = There is a stone on { $cell } already.
    .refused = A stone must go in the monk's column, and the monk is on { $cell }.

stone_apart = Stones may not be on tiles sharing an edge, unless both are moss tiles.
    .title = Stones stand apart
    .refused = It would touch the stone on { $cell }, and the two are not both moss tiles.

stone_one-boat = Each player may have one boat stone.
    .title = One boat
    .refused = { SEAT($seat) } has a boat stone already.

stone_bonus-walk = A stone set on the monk's own tile lets it walk one tile for free.
    .title = A free step
    .note = The distance is ours. So is not asking when there is no tile to walk to.
    .prompt-bonus = { SEAT($seat) }: walk one tile for free, or stay.
    .earned = That is the monk's own tile, so it may walk for free.
    .stayed = { SEAT($seat) }'s monk stays.

gardener_use =
    Show your gardener and use its effect, once per game. It needs your monk on the board. A
    gardener that could change nothing cannot be used.
    .title = Use your gardener
    .note = The last two sentences are ours.
    .shown = { SEAT($seat) } shows a gardener: { NAME($gardener) }.
    .none = { SEAT($seat) } has no gardener.
    .used = A gardener can be used only once.
    .no-monk = A gardener needs your monk on the board.
    .full = This gardener brings tiles, and the garden is full.
    .no-effect = This gardener could change nothing now.

gardener_tiles =
    Tiles that a gardener brings cannot be stolen, given or stored, and may be discarded free, even
    after a rival's garden is full. All its draws come before any choice, and tiles that can no
    longer be laid are discarded unasked.
    .title = A gardener's tiles
    .note = From “even after” on, it is ours.
    .prompt-bring = A tile is being drawn for { SEAT($seat) }'s gardener.
    .prompt-brought = { SEAT($seat) }: lay a tile, or discard it free.
    .drawn = The gardener has brought { NAME($tiles) }.
    .discarded = { SEAT($seat) } discards { NAME($tiles) }, free.
    .not-brought = The gardener has not brought that tile.
    .refused = A gardener's tile cannot be stolen, given or stored. Lay it or discard it.

## The gardeners

gardener_muso =
    Take any stone, whatever your virtue and spending none, and set it on any of your tiles. Stones
    still stand apart, one boat is still the limit, and the free step applies.
    .title = Muso Soseki
    .card = Any stone, free, on any of your tiles.
    .effect = { SEAT($seat) } may set any stone on any tile, free.
    .prompt-gardener = { SEAT($seat) }: pick any stone, then a tile for it.
    .set = { stone_column.set }

gardener_zenami = Draw 2 tiles; lay or discard each, in either order.
    .title = Zen'ami
    .card = Draw 2 tiles. Lay or discard each.
    .effect = { SEAT($seat) } draws 2 tiles, to lay or discard.

gardener_sesshu = Draw 3 tiles; lay at most 1 and discard the rest.
    .title = Sesshu
    .card = Draw 3 tiles. Lay at most 1.
    .effect = { SEAT($seat) } draws 3 tiles, and may lay 1.

gardener_rikyu = Move your monk to any of your tiles, then take another action.
    .title = Sen no Rikyu
    .note = The second action is ours.
    .card = Move your monk anywhere, then act again.
    .effect = { SEAT($seat) }'s monk may go to any tile.
    .prompt-gardener = { SEAT($seat) }: move your monk to any other tile.
    .done = The monk goes to { $cell }, and { SEAT($seat) } acts again.
    .refused = The monk must go to another of your laid tiles.

gardener_collector = Take a rival's held tile; lay or discard it.
    .title = The collector
    .note = The name is ours.
    .card = Take a rival's held tile.
    .effect = { SEAT($seat) } may take a rival's held tile.
    .prompt-gardener = { SEAT($seat) }: take a rival's held tile.
    .taken = { SEAT($seat) } takes { SEAT($rival) }'s held tile.
    .refused = That is not a rival with a held tile.

ours = We could learn the effects of only five of the nine gardeners. This one is ours.

gardener_abbot = Gain 3 virtue.
    .title = The abbot
    .note = { ours }
    .card = Gain 3 virtue.
    .effect = { SEAT($seat) } gains 3 virtue.

gardener_mason =
    Lift one of your stones and set it on another of your tiles. Stones still stand apart, and
    there is no free step.
    .title = The mason
    .note = { ours }
    .card = Move one of your stones.
    .effect = { SEAT($seat) } may move a stone.
    .prompt-gardener = { SEAT($seat) }: pick one of your stones, then a tile for it.
    .done = The stone moves to { $cell }.
    .refused = The mason lifts one of your stones, and sets it on another tile.

gardener_raker = Turn one of your laid tiles by 180 degrees.
    .title = The raker
    .note = { ours }
    .card = Turn one of your laid tiles.
    .effect = { SEAT($seat) } may turn a laid tile.
    .prompt-gardener = { SEAT($seat) }: pick one of your tiles to turn.
    .done = The tile on { $cell } is turned.
    .refused = There is no tile on { $cell } that would look different turned.

gardener_gleaner = Lay one tile of your choice from the discards.
    .title = The gleaner
    .note = { ours }
    .card = Lay one tile from the discards.
    .effect = { SEAT($seat) } may lay a tile from the discards.
    .prompt-gardener = { SEAT($seat) }: pick a discarded tile, and lay it.
    .refused = That tile is not among the discards.

## End and score

end_closing =
    Once anyone has 15 tiles, the others may only place or store: no giving, discarding or stealing.
    This starts at once, even in the middle of a turn.
    .title = The closing phase
    .note = The last sentence is ours.
    .prompt-choose = { SEAT($seat) }: { EITHER($verbs) } the tile.
    .begun = { SEAT($seat) }'s garden is full. From now on, no tile can be given, discarded or stolen.
    .refused = A garden is full, so tiles can now only be placed or stored.

end_full = A player with 15 tiles skips step 1 and still takes step 2.
    .title = A full garden
    .prompt-rest = { SEAT($seat) }: your garden is full, so just take one action.
    .skips = { SEAT($seat) }'s garden is full, so they draw no tile.
    .refused = { SEAT($seat) } has 15 tiles, and so has only an action to take.

end_all = The game ends when everyone has 15 tiles. The turn in which that happens is finished first.
    .title = All gardens full
    .note = The last sentence is ours.
    .ended = Every garden is full, so the game ends and all cards are shown.

score_sand = 1 point per tile in the largest rectangle of laid tiles without moss.
    .title = Sand

score_moss = 2 points per moss tile.
    .title = Moss

score_symmetry = 5 points per full row whose corners mirror left to right. Stones are ignored.
    .title = Symmetry
    .note = Testing it by the corners is ours.

score_circles =
    8 points where four whirl corners meet, and 2 where two meet on the garden's border. A tile may
    be part of several.
    .title = Circles
    .note = The geometry is ours.

score_breaks =
    −2 per edge between two laid tiles whose touching corners are not both equal; +7 for a full
    garden with no such break.
    .title = Joins and breaks
    .note = Testing it by the corners is ours.
    .made = The pattern breaks on { $breaks ->
            [one] 1 edge
           *[other] { $breaks } edges
        }.

score_kinds = 2 points per kind of stone.
    .title = Kinds of stone

score_knight =
    5 points per pair of stones on opposite corners of a 2 × 3 or 3 × 2 block with no other stone in
    it; free cells are fine. A stone is in one pair at most; take the best pairing.
    .title = Knight's pairs

score_diagonal =
    7 points per three stones on a diagonal of touching cells. A stone is in one diagonal at most;
    take the best set.
    .title = Diagonals
    .note = The limit of one diagonal to a stone is ours.

score_triad = 15 points, once, for three standing stones side by side in row 1, the middle one large.
    .title = Triad
    .note = The exact shape is ours.

score_horai = { $horai_points } points, once, for a large stone on a moss tile at a1 or e1.
    .title = Mount Horai
    .note = Only the name is published.

score_boat = { $boat_points } points for a boat stone on a tile without moss.
    .title = Boat
    .note = We could not learn how the boat stone scores.

score_garden =
    Your famous-garden card's points, if its cells hold the stones that it names. The cells are
    fixed, never shifted or mirrored; “any” needs some stone; other stones do not matter.
    .title = Famous garden
    .note = The cards are ours.
    .chosen = Famous-garden card: { NAME($card) }.

score_winner =
    The highest total wins. Ties go to more virtue, and then are shared. A stone may count under
    several rules. Virtue and a held tile score nothing.
    .title = The winner
    .note = All but the first sentence is ours.

core_over =
    .tie-break = Game over: a tie at { $score } points goes to { SEAT($seats) }, for more virtue: { $most } against { $next }.

## Moves at the wrong time

core_phase =
    .early = { $kind ->
            [draw] A tile is drawn only as a turn starts, or by a gardener.
            [lay] A tile is laid only after its placing has been declared.
            [steal] A tile can be stolen only as a rival declares that they place it.
            [allow] No placing is waiting for an answer.
            [accept] No tile has been offered.
            [decline] No tile has been offered.
            [held] A held tile is placed in step 1, along with the drawn one.
            [done] There is no held tile waiting to be placed or kept.
            [meditate] Meditating is an action, and a turn's one action comes after its tile.
            [walk] Walking is an action, and a turn's one action comes after its tile.
            [stone] Setting a stone is an action, and a turn's one action comes after its tile.
            [gardener] Using a gardener is an action, and a turn's one action comes after its tile.
            [stay] No free step is on offer.
            [discard-tile] Only a gardener's tile is discarded by name.
            [take] Only the collector takes a rival's held tile.
            [move] Only the mason moves a stone.
            [turn] Only the raker turns a laid tile.
           *[other] That is done only with the tile that you have just drawn.
        } { $stage ->
            [draw] Now a tile must be drawn.
            [bring] Now a tile must be drawn.
            [choose] { SEAT($seat) } must now decide about the drawn tile.
            [offer] { SEAT($seat) } must now accept or decline.
            [steal] { SEAT($seat) } must now steal or allow.
            [lay] { SEAT($seat) } must now lay the tile.
            [after-held] { SEAT($seat) } must now place or store the drawn tile.
            [after-drawn] { SEAT($seat) } must now place or keep the held tile.
            [bonus] { SEAT($seat) } must now walk or stay.
            [gardener] { SEAT($seat) } must now carry out the gardener's effect.
            [brought] { SEAT($seat) } must now lay or discard a tile.
           *[act] { SEAT($seat) } must now take an action.
        }

## The picture

name =
    .to-place = place
    .to-give = give
    .to-discard = discard
    .to-store = store
    .muso = Muso Soseki
    .zenami = Zen'ami
    .sesshu = Sesshu
    .rikyu = Sen no Rikyu
    .collector = the collector
    .abbot = the abbot
    .mason = the mason
    .raker = the raker
    .gleaner = the gleaner
    .stepping-stones = Stepping Stones
    .morning-ripples = Morning Ripples
    .quiet-shore = Quiet Shore
    .heron-pool = Heron Pool
    .crossing-geese = Crossing Geese
    .fox-path = Fox Path
    .sleeping-ox = Sleeping Ox
    .four-winds = Four Winds
    .distant-peak = Distant Peak
    .mountain-gate = Mountain Gate
    .moss-island = Moss Island
    .homeward-boat = Homeward Boat
    .cloud-ladder = Cloud Ladder
    .five-hermits = Five Hermits

picture =
    .virtue = virtue
    .pile = Pile { $count }
    .discards = Discards { $count }
    .closing = Closing phase
    .held = held
    .drawn = drawn
    .hand = in hand
    .turn = ↻ Click or R to turn
    .place = Place
    .place-held = Place held
    .store = Store
    .discard = Discard, −1
    .discard-free = Discard, free
    .give = Give { SEAT($seat) }
    .take = Take { SEAT($seat) }'s
    .done = Keep held
    .steal = Steal, −2
    .allow = Allow
    .accept = Accept
    .decline = Decline
    .stay = Stay
    .meditate = Meditate
    .plus-one = +1 virtue
    .walk = Walk
    .one-tile = one tile
    .any-tile = any tile
    .free = free
    .needs = needs { $price }
    .left = ×{ $count }
    .any = any
    .garden-card = Famous garden
    .gardener-card = Gardener
    .secret = secret
    .used = used
    .none = none
    .wanted = { NAME($stone) } on { $cell }
    .action = Now pick an action below.
    .over = The gardens are finished.
    .monk = Monk
    .clear = Take off
    .next-card = Click for the next card
    .turn-tile = Turn the tile

plain =
    .pile = Pile: { $pile } tiles; discards: { $discards }
    .hand = In hand: { $tiles }
    .player = { SEAT($seat) }: virtue { $virtue }; held { $held }; card { $card }; gardener { $gardener }
    .used = { NAME($gardener) } (used)
    .monk = monk on { $cell }
