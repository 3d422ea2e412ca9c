# Charts of simulated games, and tk.WhatIf.

experiment =
    .seats = Advantage by seat
    .length = Game length
    .points = Where points come from
    .branching = Branching by turn
    .bots = Bot against bot
    .intervals = Games played: { $games }. Intervals are 95% confidence intervals.
    .left-out = Unfinished, and so without a result: { $games }.
    .forfeited = Forfeited, which counts toward the wins but not the points or the length: { $games }.
    .interval = { $mean } ({ $low } to { $high })
    .wins = Share of the wins (dashed: a fair share)
    .points-each = Mean points of a player
    .turns = Turns
    .of-games = Share of the games
    .mean = Mean
    .turn = Turn { $turn }
    .by-turn = Turn
    .moves-each = Legal moves at a choice

tournament =
    .title = Each bot against each
    .key-wins = A cell has the share of the wins that its row's bot took against its column's.
    .key-payoff = A cell has the mean payoff of its row's bot against its column's.
    .overall-wins = Overall share of the wins
    .overall-payoff = Mean payoff
    .against = { $bot } against { $rival }
    .games = Games: { $games }
    .forfeits = Forfeited: { $games }.

what-if =
    .progress = { $played } of { $games }
    .quick = greedy (quick)
    .given = your own
    .wins = { SEAT($seat) }'s wins
    .margin = { SEAT($seat) }'s margin
    .score = A player's score
    .turns = Turns
    .unfinished = Unfinished games

what-if-label =
    .about = Change something under “What if”. Bots then play both versions with the same seeds.
    .fixed = This game has no options or component values, so both versions are the same.
    .before = As it is
    .after = What if
    .value = Change a component value…
    .bots = Bots
    .games = Games of each
    .play = Play both
    .same = The two versions are the same.
    .change = Difference
    .verdict = Is it real?
    .clear = Likely
    .unclear = Could be chance
    .none = No game differed
    .few = Too few games
    .caveat = They show how these bots fare, and people may play otherwise. Chance alone gives a “Likely” one time in twenty, so confirm it with more games.
