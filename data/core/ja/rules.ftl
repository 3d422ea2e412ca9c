### The rules and small words that all games share, in Japanese. Model-translated.

language = 日本語

list = { $most }、{ $last }
    .comma = 、

sentence = { $words }。

basis =
    .text = ルール資料
    .text-mixed = ルール資料（一部独自）
    .published = 公開情報
    .published-mixed = 公開情報（一部独自）
    .house = 独自ルール

section =
    .core = 全ゲーム共通

option =
    .players = 人数

## The rules that every game shares

core_notation = 手は、そのゲームの記法で書きます。大文字と小文字の違いや、空白の数は問いません。
    .title = 手は記法で書く
    .listed = このゲームに{ $move }という手はありません。同じ種類の手は次のとおりです：{ $moves }
    .misspelt = このゲームに{ $move }という手はありません。「{ $guess }」のことですか？
    .unknown = このゲームに{ $move }という手はありません。

core_phase = どの手にも、選べるタイミングがあります。始めたことは、先に終わらせなければなりません。
    .title = 手にはタイミングがある

core_over = ゲームが終わったあとは、どの手も選べません。
    .title = ゲーム終了
    .refused = ゲームは終わっているので、もう手は選べません。
    .won = ゲーム終了：{ SEAT($seat) }が{ points }で勝ちました。
    .tie-break = ゲーム終了：{ points }で並び、同点時の判定で{ SEAT($seat) }が勝ちました。
    .shared = ゲーム終了：{ SEAT($seats) }が{ points }で勝利を分け合いました。

points = { $score }点
