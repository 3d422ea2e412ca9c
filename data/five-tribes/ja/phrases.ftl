### Five Tribes' moves and forecast in words, in Japanese. Model-translated.

phrase =
    .bid = { $fakirs ->
            [0] {""}
           *[other] { fakirs }を使って
        }{ $price }金のマスに入札する
    .take = { $what }のコマを取る
    .drop = { $cell }に{ a-meeple }を置く
    .sow = { $start }から{ $end }へ：{ $gain }
    .sow-on = 続けて{ $end }へ：{ $gain }
    .collected = { many-of-tribe }
    .claimed = { many-of-tribe }とタイル
    .pass = パスする
    .continue = 能力を使わずに続ける
    .build = { $fakirs ->
            [0] {""}
           *[other] { fakirs }を使って
        }{ $gold }金を得る
    .kill = { $cell }の{ a-meeple }を暗殺する
    .kill-kept = { the-rival }の{ one-of-tribe }を暗殺する
    .skip-kill = 暗殺しない
    .palm = { $what }にヤシの木を置く
    .palace = { $what }に宮殿を置く
    .camel = { $what }にラクダを置く
    .choose = 袋のコマを{ $what }に置く
    .buy = { NAME($cards) }を買う
    .card = { $nth ->
            [1] { a-card }
           *[other] { $nth }枚目の{ NAME($card) }
        }
    .skip-buy = 何も買わない
    .invoke = { payment }で{ NAME($djinn) }を得る
    .skip-invoke = 魔神を取らない
    .use = { payment }で{ NAME($djinn) }を使う
    .keep = { NAME($what) }を手元に残す
    .offer = { NAME($what) }を売りに出す
    .sell = { NAME($cards) }を売る
    .end = ターンを終える
    .place = 袋から{ a-meeple }を引く
    .draw = { a-card }を引く
    .deal = 列に{ a-card }を加える
    .reveal = { NAME($what) }をめくる
    .rival = ［相手：{ $phrase }］
    .by = { $phrase }（{ $moves }）

topic =
    .turns = このラウンドの残りのターン
    .order = 手番順の位置
    .goods = 今後のセットに使える商品
    .viziers = 大臣争いの見通し
    .elders = 魔神に使える長老
    .fakirs = 使えるファキール
    .powers = 使える魔神の能力
    .land = これから増えるヤシと宮殿

a-meeple = { $colour ->
        [blue] 建築家
        [green] 商人
        [red] 暗殺者
        [white] 長老
       *[yellow] 大臣
    }

a-card = { $card ->
        [fakir] ファキール
       *[other] { NAME($card) }
    }

the-rival = { $players ->
        [2] 相手
       *[other] { NAME($rival) }
    }

symbol =
    .meeple = { NAME($colour) }：{ one-of-tribe }
    .blue-tile = 青いタイルの点数
    .red-tile = 赤いタイルの点数
    .camel = ラクダ
    .palm = ヤシの木
    .palace = 宮殿
    .gold = 所持金
    .marker = 手番マーカー
