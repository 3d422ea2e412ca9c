### Khiva's moves and forecast in words, in Japanese. Model-translated.

phrase =
    .play = { NAME($card) }を出す
    .pass = { NAME($card) }を渡す
    .boost = { gems }
    .salt = 塩を買う
    .carpet = 絨毯を引く
    .draw-tea = { $what }点の茶器を引く
    .draw-carpet = { NAME($what) }の絨毯を引く
    .deal = { NAME($cards) }を配る
    .rival = ［相手：{ $phrase }］
    .by = { $phrase }（{ $moves }）

topic =
    .carpets = 未確定の絨毯
    .gems = 使える宝石
    .salt = 塩を買う見込み
    .camels = 交易所に近いラクダ
    .delivery = 次のターンに交易所へ着く見込み
    .cards = 手札の大きいカード

symbol =
    .gem = 宝石
    .tea = 茶器
    .carpet = 絨毯
    .salt = 塩
