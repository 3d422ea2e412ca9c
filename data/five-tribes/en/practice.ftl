### Practice's questions on Five Tribes.

# The djinn that a question is about, if any. It ends in its own space.
has = { $has ->
        [has] { SEAT($holder) } has { NAME($djinn) }.{" "}
        [paid] { SEAT($holder) } has paid to use { NAME($djinn) }.{" "}
       *[none] {""}
    }

# The move that a question is about.
deed = { has }{ SEAT($seat) } { $verb ->
        [bid] bids for the { $price } spot{ $fakirs ->
            [0] {""}
           *[other] {" "}and discards { fakirs }
        }
        [take] takes meeples from { $what } to start a move
        [drop] drops a { NAME($colour) } meeple on { $what }
        [last-drop] drops the last meeple, a { NAME($colour) } one, on { $what }
        [build] has collected { $count } builders{ $fakirs ->
            [0] {""}
           *[other] {" "}and adds { fakirs }
        }
        [kill] kills a { NAME($colour) } meeple on { $what }
        [invoke] takes { NAME($what) } at a sacred place
        [choose] chooses { $what }
        [use] uses { NAME($what) }
        [pass] has no legal move, and passes
       *[end] ends the turn
    }.

building = { $verb ->
        [palm] palm tree
       *[palace] palace
    }

ask =
    .gold-left = { deed } How much gold does { SEAT($seat) } then have?
    .place = { deed } In which place will that marker play?
    .broke = { SEAT($seat) } has to bid, and has no gold. What happens to the marker?
    .first = { deed } Who plays first in this round?
    .next = { deed } Who plays next?
    .row = { deed } How many cards will be in the resource row when the next player moves or bids?
    .short-deck = { deed } Cards in the deck: { $deck }. Discards: { $discards }. How many cards will be in the deck at the next bid?
    .last-camel = { deed } That places { SEAT($seat) }'s last camel. How many more turns will there be after this one?
    .turns-left = { deed } How many more turns will there be after this one, counting any that are passed?
    .taken = { deed } How many are then in hand?
    .next-drop = { SEAT($seat) } is making the move shown. On which of these tiles may a { NAME($colour) } meeple go next?
    .collected = { deed } How many meeples does { SEAT($seat) } collect?
    .looped = { deed } The move then goes round a loop, and ends on { $what } with another { NAME($colour) } one. How many meeples does { SEAT($seat) } collect?
    .camel = { deed } Does { SEAT($seat) } put a camel there?
    .may-pass = May { SEAT($seat) } pass now?
    .kept = { deed } How many { $colour ->
            [white] elders
           *[yellow] viziers
        } does { SEAT($seat) } then have?
    .merchants = { deed } Of the cards that { SEAT($seat) } gets, which is the furthest along the row?
    .builders = { deed } How much gold do the builders earn?
    .fakirs = { deed } The { $count } assassins start from the end of the path shown. How many fakirs must be discarded?
    .action = { deed } A rival's camel stands there. Which tile action does { SEAT($seat) } get?
    .buildings = { $building ->
            [palm] Palm trees left in the box: { $left }. { deed } How many palm trees
           *[palace] Palaces left in the box: { $left }. { deed } How many palaces
        } will then stand there?
    .furthest = { SEAT($seat) }'s move has ended on { $at }. Which is the furthest card along the row that can be bought?
    .price = { SEAT($seat) } buys { $cards ->
            [one] one card
           *[other] two cards
        } at a { NAME($kind) }. How much gold does { SEAT($seat) } then have?
    .can-invoke = { deed } Can { SEAT($seat) } then pay for a djinn there?
    .set = { has }{ SEAT($seat) } wants to sell as large a set as possible now. How many cards is that?
    .sale = { SEAT($seat) } sells { NAME($cards) } as one set. How much gold does it fetch?
    .points = { has }If the game ended now, what would { SEAT($seat) } score for { $line ->
            [gold] gold
            [viziers] viziers
            [elders] elders
            [djinns] djinns
            [tiles] tiles, with all that stands on them
           *[goods] resource cards
        }?
    .winner = If the game ended now, who would win?
    .meeples-tile = { has }On which of these tiles may the meeples from the bag go?
    .camel-tile = { has }On which of these tiles may the camel go?
    .building-tile = { has }On which of these tiles may the { building } go?
    .moved-tile = { has }The move has taken the path shown. On which of these tiles may the { building } now go?
    .victim-tile = { has }The assassins start from { $at }. On which of these tiles may the first victim be a { NAME($colour) } meeple?
    .poured = { deed } Meeples in the bag: { $bag }. How many are put on the tile?
    .paid = { deed } How much gold does { NAME($djinn) } give { SEAT($holder) } for that?
    .paid-twice = { deed } It is the second victim, thanks to Iblis. How much gold does { NAME($djinn) } give { SEAT($holder) } for the two?
    .victims = { has }{ SEAT($seat) }'s assassins are about to kill. Of the viziers and elders that the rivals keep, how many are in danger?
    .plunder = { deed } What does { SEAT($seat) } get for that victim?
    .djinns = { deed } How many djinns will { SEAT($seat) } have when that is done?
    .cards = { deed } How many resource cards will { SEAT($seat) } then hold, counting fakirs?
    .cards-no-deck = { deed } The deck is empty, but there are discards. How many resource cards will { SEAT($seat) } then hold, counting fakirs?
    .may-use = { has }Uses of that power so far in this turn: { $uses }. May { SEAT($seat) } use { NAME($djinn) } now?
    .use-again = { has }{ SEAT($seat) } has used that power and ends the turn, but plays next with the other marker. May { SEAT($seat) } use { NAME($djinn) } at the start of that turn?

answer =
    .yes = { $answer ->
            [yes] Yes
           *[no] No
        }
    .seat = { SEAT($answer) }
    .card = Card { $answer }
    .place = { $answer ->
            [1] First
            [2] Second
            [3] Third
           *[4] Fourth
        }
    .broke = { $answer ->
            [free] It takes the 1 spot for nothing
            [owes] It takes the 1 spot and pays later
            [zero] It takes a zero spot
           *[out] It misses this round
        }
    .action = { $answer ->
            [oasis] Adding a palm tree
            [village] Adding a palace
            [market] Buying from the row
           *[nothing] None
        }
    .plunder = { $answer ->
            [card] A card from the deck
            [gold] Gold for blue tiles
            [kept] One more vizier or elder
           *[nothing] Nothing
        }
    .winner = { $answer ->
            [both] They would share the win
           *[other] { $answer }
        }

# Each completes "May P1 ... now?"
attempt =
    .bid = bid for the { $price } spot
    .drop = drop a { NAME($colour) } meeple on { $what }
    .kill = send the { $count } assassins from the end of the path shown to kill a { NAME($colour) } meeple on { $what }

find =
    .move-camel = You are { SEAT($seat) }. Drop your meeples so that you claim the last tile with a camel.
    .tribe-kill-camel = You are { SEAT($seat) }. Earn a camel with your assassins' kill.
