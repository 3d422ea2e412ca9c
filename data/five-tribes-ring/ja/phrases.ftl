### The ring game's moves and forecast in words, in Japanese. Model-translated.

phrase =
    .take = { $region }から取る
    .drop = { $region }に{ NAME($colour) }を置く
    .first = 最初に{ NAME($colour) }
    .match = { $region }で{ NAME($colour) }{ $count }個を一致させる
    .loot = { $region }に{ NAME($colour) }を置いて{ $count }個を略奪する
    .draw-goods = { NAME($what) }を引く
    .draw-score = { $what }点カードを引く
    .buy = { NAME($what) }を買う
    .skip = 何も買わない
    .reveal = { NAME($what) }をめくる
    .again = 特約カードで追加ターンを行う
    .end = 特約カードを残してターン終了
    .rival = ［相手：{ $phrase }］
    .by = { $phrase }（{ $moves }）

topic =
    .match = 次のターンに色が一致する見込み
    .coins = 使えるコイン
    .pairs = 端数の略奪品と倒した白
    .goods = 今後のセットに使える商品
    .djinns = ボーナスが今後増える魔神
    .proviso = まだ使える追加ターン
