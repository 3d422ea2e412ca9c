### The rules and small words that all games share, in Japanese. Model-translated.

list = { $most }、{ $last }
    .comma = 、
    .either = { $most }または{ $last }

sentence = { $words }。

basis =
    .text = ルール資料
    .text-mixed = ルール資料（一部独自）
    .published = 公開情報
    .published-mixed = 公開情報（一部独自）
    .house = 独自ルール

section =
    .rules = ルール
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
    .tie-break = ゲーム終了：{ points }で並び、同点時の判定で{ SEAT($seats) }が勝ちました。
    .shared = ゲーム終了：{ SEAT($seats) }が{ points }で勝利を分け合いました。
    .paid = ゲーム終了。利得は{ MOVES($payoffs) }です。

points = { $score }点

## What a simple game says where its author says nothing

score_winner = 得点が最も高いプレイヤーの勝ちです。同点なら勝利を分け合います。
    .title = 勝者

stock =
    .to-move = { SEAT($seat) }：手を選んでください。
    .to-draw = 次は偶然の手です。
    .moved = { SEAT($seat) }は「{ $move }」を選びます。
    .drawn = 偶然の手は「{ $move }」です。
    .moved-unseen = { SEAT($seat) }は秘密の手を選びます。
    .drawn-unseen = 偶然の手が秘密のうちに決まります。
    .refused = 「{ $move }」は今は選べません。
    .gains = { SEAT($seat) }は{ points }を得ます。
    .loses = { SEAT($seat) }は{ points }を失います。
