### Five Tribes, in Japanese: why a position cannot be. Model-translated.

impossible =
    .meeples = { NAME($item) }のコマは箱に{ $most }個しかありませんが、この局面には{ $count }個必要です。
    .cards = { NAME($item) }のカードが多すぎます。箱には{ $most }枚しかありませんが、この局面には{ $count }枚必要です。
    .djinns = { NAME($item) }は1枚しかありません。
    .tiles = { $value }点の{ NAME($kind) }のタイルは、箱にそれほど多く入っていません。
    .palms = ヤシの木は箱に{ $most }本しかありません。
    .palaces = 宮殿は箱に{ $most }個しかありません。
    .camels = { SEAT($seat) }のラクダは{ $most }頭しかいません。
    .markers = どのマーカーも、トラックか入札待ちの列のどちらかになければなりません。
    .bids = トラックの同じマスに2個のマーカーは置けません。また、値段の高いマスから先にプレイします。
    .no-new-round = 最終ラウンドのあとに、新しいラウンドは始まりません。
