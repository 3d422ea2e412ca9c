### Five Tribes, in English: why a position cannot be.

impossible =
    .meeples = The box has only { $most } { NAME($item) } meeples, and this position needs { $count }.
    .cards = Too many cards of { NAME($item) }: the box has { $most }, and this position needs { $count }.
    .djinns = There is only one { NAME($item) }.
    .tiles = The box does not have so many of this tile: { NAME($kind) }, worth { $value }.
    .palms = The box has only { $most } palm trees.
    .palaces = The box has only { $most } palaces.
    .camels = { SEAT($seat) } has only { $most } camels.
    .markers = Each marker must be either on the track or in the queue.
    .bids = Two markers cannot share a spot on the track, and the dearest plays first.
    .no-new-round = No new round begins after the last one.
