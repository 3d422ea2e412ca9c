### Practice's questions on the ring game, in Japanese. Model-translated.

last-drop = { SEAT($seat) }が最後のコマ（{ NAME($colour) }）を{ $region }に置きます。

ask =
    .landing = { SEAT($seat) }が{ $region }のコマを取ります。最後のコマはどこに置かれますか。
    .outcome = { last-drop }どうなりますか。
    .loot = { last-drop }{ SEAT($seat) }が略奪するコマはいくつですか。
    .points = { last-drop }何点になりますか。
    .coins = { last-drop }コインを何枚もらえますか。
    .kills = { last-drop }倒すコマはいくつですか。
    .action = { last-drop }{ SEAT($seat) }は何をもらいますか。
    .price = { last-drop }そのあと、ジンの値段はコイン何枚になりますか。
    .stay = { last-drop }ターンのあと、{ $region }にはコマがいくつありますか。
    .ending = { last-drop }これでゲームは終わりますか。
    .again = { last-drop }そのあと、{ SEAT($seat) }は追加ターンを行えますか。

answer =
    .yes = { $answer ->
            [yes] はい
           *[no] いいえ
        }
    .outcome = { $answer ->
            [match] アクション
            [loot] 略奪
           *[nothing] 何も起きない
        }
    .action = { $answer ->
            [white] 商品カード
            [green] 得点カード
            [loot] 略奪したコマ
           *[yellow] コイン
        }
    .ending = { $answer ->
            [ends] はい
           *[goes-on] いいえ
        }

attempt =
    .take = { $what }からコマを取る
    .drop = { NAME($what) }のコマを{ $region }に置く
    .buy = { NAME($what) }を買う

find =
    .land-control = あなたは{ SEAT($seat) }です。このターンを色の一致で終えてください。
    .action-blue = あなたは{ SEAT($seat) }です。すぐに得点になる一致を作ってください。
    .action-yellow = あなたは{ SEAT($seat) }です。コインがもらえる一致を作ってください。
    .action-white = あなたは{ SEAT($seat) }です。商品カードを引ける一致を作ってください。
    .action-green = あなたは{ SEAT($seat) }です。得点カードを引ける一致を作ってください。
