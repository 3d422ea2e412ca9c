### The ring game's editor, in Japanese. Model-translated.

editor_card = { $pile ->
        [goods] 商品カード「{ NAME($card) }」
        [cards] { $card }点の得点カード
        [djinns] 魔神「{ NAME($card) }」
       *[proviso] 特約カード
    }

editor =
    .prompt-table = 中央でコマを選んでから、エリアをクリックしてください。各プレイヤーの持ち物は上のタブにあります。
    .prompt-player = ＋と−で{ SEAT($seat) }の持ち物を設定してください。
    .page-table = ターンと販売中の魔神を表示します。
    .tool = エリアをクリックすると、{ NAME($colour) }のコマを置きます。
    .tool-remove = コマをクリックすると取り除きます。
    .put = { NAME($colour) }のコマを{ $region }に置きます。
    .remove = { NAME($colour) }のコマを{ $region }から取り除きます。
    .cleared = 盤上のコマをすべて取り除きます。
    .turn = ラウンド{ $round }のターン{ $turn }、{ SEAT($seat) }の手番です。
    .extra = 特約カードの追加ターンにします。
    .ordinary = 通常のターンにします。
    .offered = 魔神「{ NAME($djinn) }」を売りに出します。
    .withdrawn = 魔神「{ NAME($djinn) }」を山札に戻します。
    .count = { SEAT($seat) }の{ $pile ->
            [coins] コイン
            [points] 青の得点
            [killed] 倒した白
           *[loot] 略奪品
        }を{ $before }から{ $after }にします。
    .gets = { SEAT($seat) }は{ editor_card }を受け取ります。
    .returns = { SEAT($seat) }は{ editor_card }を返します。
    .reset = { SEAT($seat) }の持ち物を最初の状態に戻します。

palette =
    .tab-table = 場
    .clear-board = 盤を空にする
    .add = 置く
    .remove = 取り除く
    .round = ラウンド
    .turn = ターン
    .last-round = 最終ラウンド
    .last-turn = 最終ターン
    .extra = 追加ターン
    .free-slot = 右から魔神を選択
    .coins = コイン
    .points = 青の得点
    .killed = 倒した白
    .loot = 略奪品
    .reset = 最初に戻す

impossible =
    .meeples = { NAME($colour) }のコマは箱に{ $most }個しかありませんが、この局面には{ $count }個必要です。
    .killed = 白のコマは箱に{ $most }個しかありませんが、倒した白を含めると{ $count }個必要です。
    .loot = コマは箱に{ $most }個しかありませんが、略奪品と倒した白を含めると{ $count }個必要です。
    .goods = 商品カード「{ NAME($item) }」が多すぎます。箱には{ $most }枚ですが、この局面には{ $count }枚必要です。
    .cards = { $item }点の得点カードが多すぎます。箱には{ $most }枚ですが、この局面には{ $count }枚必要です。
    .djinns = 魔神「{ NAME($item) }」が多すぎます。箱には{ $most }枚ですが、販売中の分とプレイヤーの分で{ $count }枚必要です。
    .proviso = 特約カードを持てるのはP2だけです。
    .turn = このターンは、最後のラウンド{ $rounds }より後になっています。
    .extra = 追加ターンにするには、P2の手番で、特約カードを返してある必要があります。
