### Five Tribes, in English: the djinns.

## Using djinns

djinn_use =
    Djinns are kept face up, and work as soon as they are gained. A power with a cost is optional,
    is paid for at each use, and can be used once a turn. The others apply by themselves.
    .title = Using a power
    .used = { SEAT($seat) } pays { payment } to use { NAME($djinn) }.
    .not-owned = { SEAT($seat) } does not have { NAME($djinn) }.
    .used-up = { NAME($djinn) } has been used in this turn already.
    .not-now = { NAME($djinn) } can be used only at the moment that its power names.
    .cannot-pay = { cannot-pay }

djinn_when = A power for your own turn can be used after any of the turn's steps, but never inside one.
    .title = When to use one
    .note = It keeps the steps whole. Each set that you sell counts as a step of its own.
    .prompt = { SEAT($seat) }: use a power, or continue to the { $step ->
            [tribe] tribe's
           *[tile] tile's
        } action.
    .continued = { SEAT($seat) } continues.
    .not-now = { NAME($djinn) } can be used between two steps, and this one is not finished.

djinn_two-player = With two players, each marker's turn may use a power again. So may each of its bids, for Kumarbi.
    .title = Powers with two markers
    .note = Each is a whole turn.

djinn_no-effect = You pay first, and then the power acts. One that would then do nothing cannot be used, and Iblis needs two victims.
    .title = No empty powers
    .note = It rules out actions that do nothing.
    .refused = { NAME($djinn) } would do nothing here.
    .one-victim = Iblis needs two victims in one place, and { NAME($target) } has only one.

djinn_short-bag = If the bag holds only one or two meeples, Anun-Nak places those.
    .title = A short bag
    .note = We did not find this stated.

djinn_neighbour = Hagis and Lamia reach any other tile in the block, of any kind. They can also move what Bouraq and Enki add.
    .title = Neighbouring tiles
    .note = The cards are vague.

djinn_baal-self = Ba'al pays for a djinn from Sibittis, but not for Ba'al itself.
    .title = What Ba'al pays for
    .note = It is not yet owned when it is gained.

djinn_nekir-once = Nekir pays once for each action of the assassins, even with Iblis or Kandicha.
    .title = Nekir pays once
    .note = The card names the event, and not the victims.

djinn_dead-builder = A builder killed with Kandicha earns 1 gold for each blue tile in the block where it died. Fakirs and Echidna add nothing.
    .title = Kandicha's builder
    .note = The card is vague.

djinn_wild = Al-Amin's goods count as whichever kinds score most. They cannot be sold.
    .title = Al-Amin's goods
    .note = It saves a decision.

## The djinns

djinn_al-amin = Worth { $al_amin_points }. At the end, each pair of your fakirs counts as one good of any kind.
    .title = Al-Amin

djinn_anun-nak =
    Worth { $anun_nak_points }. In your turn, pay 1 elder or 1 fakir: put 3 random meeples from the bag
    on a tile that has no meeple, camel, palm tree or palace.
    .title = Anun-Nak
    .refused = The bag holds no { NAME($what) } meeple.
    .prompt = { SEAT($seat) }: choose an empty tile for Anun-Nak.
    .prompt-pour = A meeple is being drawn from the bag.
    .chosen = Anun-Nak draws { $count } from the bag for { $cell }.
    .poured = The meeple that is drawn for { $cell } is { NAME($colour) }.
    .elsewhere = Anun-Nak needs a tile with nothing on it, and { $cell } has something.

djinn_baal = Worth { $baal_points }. Whenever a djinn is gained, you gain 1 gold if it is yours, and 2 if it is a rival's.
    .title = Ba'al
    .paid = Ba'al pays { SEAT($seat) } { $gold } gold.

djinn_boaz = Worth { $boaz_points }. The viziers and elders that you keep cannot be killed.
    .title = Boaz
    .refused = Boaz protects the meeples that { SEAT($seat) } keeps.

djinn_bouraq = Worth { $bouraq_points }. In your turn, pay 1 elder or 1 fakir: add a palace to any village.
    .title = Bouraq
    .prompt = { SEAT($seat) }: choose a village for the palace.
    .placed = Bouraq builds a palace on { $cell }.
    .elsewhere = Bouraq builds only on a village, and { $cell } is none.

djinn_echidna = Worth { $echidna_points }. In your builders' action, pay 2 elders, or 1 elder and 1 fakir: double their gold, the fakirs' share too.
    .title = Echidna
    .doubled = Echidna doubles that to { $gold }.

djinn_enki = Worth { $enki_points }. In your turn, pay 1 elder or 1 fakir: add a palm tree to any oasis.
    .title = Enki
    .prompt = { SEAT($seat) }: choose an oasis for the palm tree.
    .placed = Enki plants a palm tree on { $cell }.
    .elsewhere = Enki plants only on an oasis, and { $cell } is none.

djinn_hagis = Worth { $hagis_points }. As you place a palace, pay 1 elder or 1 fakir: put it on a neighbouring tile instead.
    .title = Hagis
    .prompt = { SEAT($seat) }: choose a neighbouring tile for the palace.
    .placed = Hagis moves the palace to { $cell }.
    .elsewhere = Hagis reaches only the tiles round the village, and { $cell } is not one of them.

djinn_haurvatat = Worth { $haurvatat_points }. Your palm trees score 5 each, instead of 3.
    .title = Haurvatat

djinn_iblis = Worth { $iblis_points }. In your assassins' action, pay 1 elder or 1 fakir: kill two meeples on one tile, or two that one rival keeps.
    .title = Iblis
    .two = { SEAT($seat) }'s assassins will kill two.
    .same-place = The second victim must be where the first was: { NAME($target) }.

djinn_jafaar = Worth { $jafaar_points }. Your viziers score 3 each, instead of 1. The bonus for having more stays the same.
    .title = Jafaar

djinn_kandicha =
    Worth { $kandicha_points }. When your assassins kill a merchant, draw the top resource card; a builder,
    gain the gold that it would earn; a vizier or an elder, keep it.
    .title = Kandicha
    .kept = Kandicha lets { SEAT($seat) } keep the { one-of-tribe }.
    .card = Kandicha gives { SEAT($seat) } a card from the deck.
    .gold = Kandicha gives { SEAT($seat) } the builder's { $gold } gold.

djinn_kumarbi = Worth { $kumarbi_points }. As you bid, each fakir that you discard lowers your spot's price one step along 18, 12, 8, 5, 3, 1, 0.
    .title = Kumarbi
    .lowered = For { fakirs }, Kumarbi lowered the price from { $price } to { $gold }.
    .cannot-pay = { cannot-pay }

djinn_lamia = Worth { $lamia_points }. As you place a palm tree, pay 1 elder or 1 fakir: put it on a neighbouring tile instead.
    .title = Lamia
    .prompt = { SEAT($seat) }: choose a neighbouring tile for the palm tree.
    .placed = Lamia moves the palm tree to { $cell }.
    .elsewhere = Lamia reaches only the tiles round the oasis, and { $cell } is not one of them.

djinn_leta =
    Worth { $leta_points }. In your turn, pay 2 elders, or 1 elder and 1 fakir: put your camel on a tile
    that has no meeple, camel, palm tree or palace.
    .title = Leta
    .prompt = { SEAT($seat) }: choose an empty tile for your camel.
    .camel = { camel-placed }
    .elsewhere = Leta needs a tile with nothing on it, and { $cell } has something.

djinn_marid = Worth { $marid_points }. For each meeple that a move drops on one of your tiles, you gain 1 gold if the move is yours, and 2 if it is a rival's.
    .title = Marid
    .paid = Marid pays { SEAT($seat) } { $gold } gold.

djinn_monkir = Worth { $monkir_points }. Whenever a palace is placed, you gain 1 gold if you placed it, and 2 if a rival did.
    .title = Monkir
    .paid = Monkir pays { SEAT($seat) } { $gold } gold.

djinn_nekir = Worth { $nekir_points }. Whenever assassins kill, you gain 1 gold if they are yours, and 2 if they are a rival's.
    .title = Nekir
    .paid = Nekir pays { SEAT($seat) } { $gold } gold.

djinn_shamhat = Worth { $shamhat_points }. Your elders score 4 each, instead of 2.
    .title = Shamhat

djinn_sibittis = Worth { $sibittis_points }. In your turn, pay 2 elders, or 1 elder and 1 fakir: draw 3 djinns, keep one and discard the others.
    .title = Sibittis
    .prompt = { SEAT($seat) }: choose the djinn to keep.
    .prompt-summon = A djinn is being drawn for Sibittis.
    .drawn = Sibittis draws { NAME($djinn) }.
    .kept = { SEAT($seat) } keeps { NAME($djinn) }, and discards any others.
    .not-offered = { NAME($djinn) } is not one of those that were drawn.

djinn_sloar = Worth { $sloar_points }. In your turn, pay 1 fakir: draw the top card of the resource deck.
    .title = Sloar
    .card = Sloar gives { SEAT($seat) } a card from the deck.

djinn_utug =
    Worth { $utug_points }. In your turn, pay 2 elders, or 1 elder and 1 fakir: put your camel on a tile
    that has meeples but no camel, palm tree or palace. The meeples stay.
    .title = Utug
    .prompt = { SEAT($seat) }: choose a tile with meeples for your camel.
    .camel = { camel-placed }
    .elsewhere = Utug needs a tile with meeples and nothing else on it, and { $cell } is not one.
