### Five Tribes' picture, in Japanese. Model-translated.

picture =
    .track = 手番順
    .last-round = 最終ラウンド
    .queue = 入札待ち
    .hand = 手元
    .pick = 手元：次に置くコマを選びます
    .victim = タイルを選び、ここで標的を選びます
    .ends = 札のあるタイルが終点になれます
    .key-collected = 獲得するコマの数
    .key-camel = ラクダでタイルを支配
    .key-points = 得点（暗殺や購入の前）
    .set = 売るセット
    .kumarbi = クマルビ：使うファキールの枚数を選んでから、トラックのマスを選びます
    .face-down = 伏せたカード
    .nothing = カードも魔神もありません
    .gold = 所持金
    .camels = 残りのラクダ
    .yellow = 大臣
    .white = 長老
    .green = 商人
    .blue = 建築家
    .red = 暗殺者
    .does-yellow = 1点。より少ない相手1人につき10点
    .does-white = 2点。魔神の支払いにも使える
    .does-green = 列の先頭からカードを取る
    .does-blue = 周囲の青タイルでお金を得る
    .does-red = コマを1個暗殺する

label =
    .bid = { $price }のマスに入札：{ $gold }金{ $fakirs ->
            [0] {""}
           *[other] と{ fakirs }
        }
    .take = { $cell }から取る：{ NAME($colours) }
    .pick = 置くコマに{ NAME($colour) }を選ぶ
    .drop = { $cell }に{ NAME($colour) }を置く
    .kill = { $cell }の{ NAME($colour) }を暗殺する{ $fakirs ->
            [0] {""}
           *[other] （{ fakirs }）
        }
    .kill-kept = { SEAT($seat) }の{ one-of-tribe }を暗殺する
    .palm = { $cell }にヤシの木を置く
    .palace = { $cell }に宮殿を置く
    .camel = { $cell }にラクダを置く
    .choose = 袋のコマを{ $cell }に置く
    .buy = { $number }枚目のカードを買う：{ NAME($card) }
    .keep = { NAME($djinn) }を手元に残す

short =
    .village = 村
    .sacred = 聖地
    .oasis = オアシス
    .small-market = 小市場
    .large-market = 大市場

choice =
    .gold = { $gold }金を得る
    .spend = { fakirs }を使う
    .save = { $gold }金を残す
    .invoke = { NAME($djinn) }を得る
    .use = { NAME($djinn) }を使う
    .offer = 売りに出す
    .sell = セットを売る
    .skip-buy = 何も買わない
    .skip-kill = 暗殺しない
    .skip-invoke = 魔神を取らない
    .continue = 続ける
    .end = ターンを終える
    .pass = パス

brief =
    .al-amin = ファキール2枚が好きな商品に
    .anun-nak = 支払い：空のタイルにコマ3個
    .baal = 魔神が獲得されるたびにお金
    .boaz = 大臣と長老が暗殺されない
    .bouraq = 支払い：好きな村に宮殿
    .echidna = 支払い：建築家の収入が2倍
    .enki = 支払い：好きなオアシスにヤシの木
    .hagis = 支払い：宮殿を周囲のタイルへ
    .haurvatat = ヤシの木が1本5点
    .iblis = 支払い：2個を暗殺
    .jafaar = 大臣が1人3点
    .kandicha = 暗殺すると報酬
    .kumarbi = ファキールで入札が安くなる
    .lamia = 支払い：ヤシの木を周囲のタイルへ
    .leta = 支払い：空のタイルを支配
    .marid = 自分のタイルにコマが来るとお金
    .monkir = 宮殿が置かれるたびにお金
    .nekir = 暗殺が起きるたびにお金
    .shamhat = 長老が1人4点
    .sibittis = 支払い：魔神を3枚引き1枚得る
    .sloar = ファキール1枚でカードを引く
    .utug = 支払い：コマのあるタイルを支配

plain =
    .tile = { $cell }（{ NAME($kind) } { $value }）：{ $meeples }
    .camel = { SEAT($seat) }のラクダ
    .palms = ヤシの木{ $count }本
    .palaces = 宮殿{ $count }個
    .track = 手番順：{ $items }
    .queue = 入札待ちの列：{ $items }
    .row = 資源カードの列：{ $items }
    .djinns = 場の魔神：{ $items }
    .path = 経路：{ $items }
    .hand = 手元：{ $items }
    .shown = 公開中：{ $items }
    .piles = 資源の山札{ $deck }枚、捨て札{ $discards }枚、袋のコマ{ $bag }個
    .player = { SEAT($seat) }：残りのラクダ{ $camels }、大臣{ $viziers }、長老{ $elders }、カード{ $cards }枚。魔神：{ $djinns }
