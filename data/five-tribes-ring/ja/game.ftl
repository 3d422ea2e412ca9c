### Five Tribes on a ring, in Japanese. Model-translated.

game =
    .title = ファイブ・トライブス（リング版）
    .pitch = 5つのエリアにコマをまき、最後の1個で色を一致させます。製品版のファイブ・トライブスではありません。
    .about =
        これは市販のボードゲーム「ファイブ・トライブス」ではありません。5つのエリアにコマをまいていく
        2〜4人用の小さなゲームで、「Five Tribes: The Djinns of Naqala」という題のペルシア語の
        ルール資料に基づいています。これを覚えても、市販版の遊び方は身につきません。
    .notation =
        プレイヤーの手は`take B`、`drop blue`、`buy lamp`、`skip`、`again`、`end`です。
        コマを1個置くたびに、最後の1個も含めて1手と数えます。最後のコマを置いたあとは、次の順に進みます。
        まず、引くカードがあれば引きます。次に、魔神を買えるなら`buy …`か`skip`を選びます。
        続いて魔神を補充し、`matched="leave"`ならコマを取り除きます。最後に、手番の人が特約カードを
        持っていて盤上にコマが残っていれば、`again`か`end`を選びます。選択の余地がない段階は自動で
        進みます。偶然の手は`draw silk`、`draw 2`、`reveal lamp`です。

section =
    .pieces = 内容物と準備
    .turn = ターンの流れ
    .end = 終了と得点

option =
    .setup = 初期配置
    .setup-three = 各エリアにランダムに3個
    .setup-one-each = 各エリアに各色1個
    .setup-five-random = 各エリアにランダムに5個
    .order = 2人プレイの順番
    .order-alternate = P1、P2、P1、P2
    .order-double = P1、P1、P2、P2
    .matched = 一致したコマ
    .matched-stay = 盤上に残す
    .matched-leave = ゲームから除く
    .rounds = ラウンド数

## Pieces and set-up

pieces_board = AからEまでの5つのエリアが、時計回りに輪になって並んでいます。
    .title = リング
    .note = エリアの名前は独自に付けたものです。

pieces_meeples =
    コマは青、黄、白、緑、赤が{ $per_colour }個ずつ、全部で{ $meeples }個あります。
    どのコマも、誰のものでもありません。
    .title = コマ

pieces_cards =
    魔神カードが{ $djinns }枚、商品カードが{ $goods }枚、得点カードが{ $score_cards }枚、
    リーダーカードが4枚、ターンカードと特約カードが1枚ずつあります。
    .title = カード
    .refused = 山札に「{ NAME($card) }」のカードは残っていません。

pieces_bank = 銀行のコインが尽きることはありません。
    .title = 銀行
    .note = 資料には、コインは「約50枚」としか書かれていません。

setup_meeples =
    各エリアに、コマをランダムに3個ずつ置きます（初期配置「three」）。各色を1個ずつ置く方法
    （「one-each」）や、各色5個を混ぜて5個ずつ配る方法（「five-random」）もあります。
    残りのコマは箱に入れておきます。
    .title = コマの準備
    .note =
        資料の記述が食い違っているため、どの解釈も選べるようにしました。標準の設定は、資料の番号付きの
        手順に従っています。各エリア5個では、最初のターンに色を一致させることができません。

setup_cards = 魔神3枚を表向きに並べます。商品カードと得点カードは、それぞれ裏向きの山札にします。
    .title = カードの準備

setup_players =
    全員がコイン1枚を持って始めます。1番手はターンカードを、2番手は特約カードを受け取ります。
    .title = 最初の持ち物

order_leaders =
    1ラウンドのターン数は、使っているリーダーカードの枚数と同じです。3人か4人なら1枚ずつ持ちます。
    2人なら2枚ずつ持ち、1、2、1、2の順（「alternate」）か、1、1、2、2の順（「double」）で
    プレイします。資料には両方の順番が載っています。
    .title = ラウンドと順番

## A turn

move_take = コマのあるエリアを1つ選び、そこのコマをすべて取ります。パスはできません。
    .title = エリアのコマを取る
    .prompt = { SEAT($seat) }：エリアを1つ選び、コマをすべて取ってください。
    .prompt-extra = { SEAT($seat) }の追加ターン：エリアを1つ選び、コマをすべて取ってください。
    .taken = { SEAT($seat) }は{ $region }から{ $count ->
            [1] { NAME($colours) }のコマを
            [2] { NAME($colours) }のコマを
            [3] { NAME($colours) }のコマを
           *[other] { $count }個のコマをすべて
        }取ります。
    .refused = エリア{ $region }は空です。コマのあるエリアから取ってください。

move_drop = 取ったコマを、次のエリアから時計回りに1個ずつ置きます。エリアを飛ばすことはできません。
    .title = 時計回りに置く
    .prompt = { SEAT($seat) }：{ $region }に置くコマを手元から選んでください。
    .prompt-last = { SEAT($seat) }：最後のコマを{ $region }に置いてください。
    .dropped = { $left ->
            [0] 最後のコマ（{ NAME($colour) }）を{ $region }に置きます。
           *[other] { NAME($colour) }のコマを{ $region }に置きます。
        }
    .refused = 手元に{ NAME($colour) }のコマはありません。置けるのは、取ったコマだけです。

move_order = どの色から置くかは、自由に選べます。
    .title = 置く順番を選ぶ
    .note = 資料には記載がありませんが、ターンの結果は最後のコマで決まります。
    .choice = 最後まで残した色を、{ $region }に置くことになります。

move_wrap = コマが5個以上あるとリングを一周し、空にしたエリアにも1個置きます。
    .title = 一周する
    .note = 資料では、どのエリアも飛ばしません。
    .round = 一周できる数なので、{ $region }にも1個置きます。

land_control =
    最後のコマを置いたエリアに同じ色のコマがすでにあれば、このターンの間そのエリアを支配し、
    その色のアクションを行います。同じターンに先に置いたコマも数えます。
    .title = 色が一致すれば支配
    .note = 「このターンの間」と2文目は独自ルールです。
    .matched = 一致：{ $region }にはすでに{ NAME($colour) }があるので、{ SEAT($seat) }が支配します。

land_stay =
    一致したコマは盤上に残ります（「stay」）。オプションの「leave」では、アクションと購入のあと、
    そのエリアにあるその色のコマを箱に戻します。
    .title = 一致したコマは残る
    .note = 資料ではコマを取り除きません。オプションは市販版にならったものです。
    .left = { $region }の{ NAME($colour) }のコマ{ $count }個を箱に戻します。

land_loot =
    色が一致しなければ、空のエリアだった場合も含め、そこのコマをすべて略奪品として引き取ります。
    自分が置いたコマも含みます。アクションも購入もできません。
    .title = 一致しなければ略奪
    .note = 「自分が置いたコマも含む」は独自ルールです。
    .looted = 不一致：{ $region }に{ NAME($colour) }はありませんでした。{ SEAT($seat) }は{ $count ->
            [1] そのコマを
            [2] そこのコマを2個とも
           *[other] そこのコマ{ $count }個をすべて
        }略奪品として引き取ります。

action_blue = そのエリアの青のコマ1個につき1点を得ます。自分が置いたコマも数えます。
    .title = 青は得点
    .scored = { SEAT($seat) }は、{ $region }の青1個につき1点、計{ $count }点を得ます。

action_yellow = そのエリアの黄のコマ1個につきコイン1枚を得ます。自分が置いたコマも数えます。
    .title = 黄はコイン
    .paid = { SEAT($seat) }は、{ $region }の黄1個につき1枚、計{ $count }枚のコインを得ます。

action_white = 商品カードを1枚引きます。
    .title = 白は商品カード
    .draws = { SEAT($seat) }は商品カードを引きます。
    .prompt = { SEAT($seat) }の商品カードを引いています。
    .refused = 白の一致で引くのは、得点カードではなく商品カードです。

action_green = 得点カードを1枚引きます。
    .title = 緑は得点カード
    .draws = { SEAT($seat) }は得点カードを引きます。
    .prompt = { SEAT($seat) }の得点カードを引いています。
    .refused = 緑の一致で引くのは、商品カードではなく得点カードです。

action_red = そのエリアの白のコマをすべて倒し、略奪品とは分けて持っておきます。
    .title = 赤は白を倒す
    .killed = { $count ->
            [0] { $region }には、倒せる白がありません。
           *[other] { SEAT($seat) }は{ $region }の白を{ $count }個倒します。
        }

cards_open = 引いたカードは表向きにして持ちます。山札が空なら、何ももらえません。
    .title = カードは表向き
    .note = 資料には記載がありません。
    .goods = カードは{ NAME($good) }です。{ SEAT($seat) }が表向きにして持ちます。
    .score = カードは{ $value }点です。{ SEAT($seat) }が表向きにして持ちます。
    .empty = その山札は空なので、何ももらえません。

price = コイン{ $price }枚

price_reason = { $reds ->
        [0] { $region }に赤なし
       *[other] 基本の1枚と、{ $region }の赤の分{ $reds }枚
    }

djinn_buy =
    アクションのあと、表向きの魔神を1枚買えます。値段はコイン1枚で、支配しているエリアの赤のコマ
    1個につき1枚高くなります。
    .title = 魔神を買う
    .prompt = { SEAT($seat) }：{ price }で魔神を買うか、買わないかを選んでください。
    .offered = 魔神の値段は{ price }です（{ price_reason }）。
    .too-dear = 魔神の値段は{ price }（{ price_reason }）ですが、{ SEAT($seat) }は{ $coins ->
            [0] 1枚も
           *[other] { $coins }枚しか
        }持っていません。
    .bought = { SEAT($seat) }は{ price }で「{ NAME($djinn) }」を買います。
    .skipped = { SEAT($seat) }は魔神を買いません。
    .refused = 「{ NAME($djinn) }」は表向きに並んでいません。買えるのは{ NAME($market) }です。

djinn_refill = 魔神が買われたら、すぐに山札から補充します。
    .title = 魔神の補充
    .note = 資料には、3枚を表向きにするとしか書かれていません。
    .prompt = 新しい魔神をめくっています。
    .revealed = 空いた場所に「{ NAME($djinn) }」を補充します。
    .empty = 補充する魔神はもう残っていません。

proviso_again =
    特約カードを持つ人は、ゲーム中に1回だけ、自分のターンの終わりにカードを返して、すぐに追加ターンを
    行えます。追加ターンは、ラウンドのターン数に数えません。盤上にコマがないときは行えません。
    .title = 特約カードの追加ターン
    .note = 最後の2文は独自ルールです。
    .prompt = { SEAT($seat) }：ターンを終えるか、特約カードを返して追加ターンを行うかを選んでください。
    .used = { SEAT($seat) }は特約カードを返し、追加ターンを行います。
    .kept = { SEAT($seat) }は特約カードを残しておきます。

## End and score

end_empty = ターンを始めるときに盤上にコマが1個もなければ、ゲームは終わります。
    .title = 盤が空になれば終了
    .ended = 盤上のコマがなくなったので、ゲームは終わります。

end_rounds =
    決めたラウンド数（標準は10）を終えたときも、ゲームは終わります。無制限にすると、資料どおりの
    ルールになります。
    .title = 最終ラウンドで終了
    .note = 慎重なプレイヤーどうしでは一致が続き、盤がいつまでも空にならないことがあります。
    .ended = 最後の第{ $rounds }ラウンドを終えたので、ゲームは終わります。

score_blue = 青のアクションで得た点は、そのまま得点になります。
    .title = 青の得点

score_kills = 倒した白2個につき+1点です（端数は切り捨て）。
    .title = 倒した白

score_loot = 略奪品2個につき−1点です（端数は切り捨て）。略奪した白も含みます。
    .title = 略奪品
    .note = 略奪した白をここで数えるのは独自ルールです。

score_turn-card = ターンカードは1点です。
    .title = ターンカード

score_proviso = 特約カードは、使わなかった場合に1点です。
    .title = 特約カード
    .note = 「使わなかった場合」は独自の解釈です。使ったカードは返すためです。

score_cards = 持っている得点カードの点を合計します。山札の内訳（枚数 × 点数）は{ NAME($score_deck) }です。
    .title = 得点カード
    .note = 点数は独自に決めたものです。

score_goods =
    異なる商品1、2、3、4、5種類のセットは、それぞれ{ NAME($goods_sets) }点です。最も得点が高くなる
    ように分けます。山札には、デーツが{ $dates }枚、絹が{ $silk }枚、香辛料が{ $spice }枚、
    陶器が{ $pottery }枚、宝石が{ $jewels }枚あります。
    .title = 商品
    .note = 点数と種類は独自に決めたものです。

score_djinns =
    魔神の基本点と能力は、どちらもゲームの終了時に数えます。同じ魔神が複数あれば、それぞれ数えます。
    ランプ：{ $lamp_points }点。
    財布：{ $purse_points }点、{ ability.purse }。
    バザール：{ $bazaar_points }点、{ ability.bazaar }。
    隊商：{ $caravan_points }点、{ ability.caravan }。
    巻物：{ $scroll_points }点、{ ability.scroll }。
    短剣：{ $dagger_points }点、{ ability.dagger }。
    ほうき：{ $broom_points }点、{ ability.broom }。
    川：{ $river_points }点、{ ability.river }。
    群衆：{ $crowd_points }点、{ ability.crowd }（群衆自身も含む）。
    王冠：{ $crown_points }点、{ ability.crown }。
    .title = 魔神
    .note = 10種類の魔神と、その基本点、能力は独自に決めたものです。

score_winner =
    合計点が最も高い人の勝ちです。同点ならコインの多い人が勝ち、それも同じなら勝利を分け合います。
    コイン自体は得点になりません。
    .title = 勝者
    .note = 資料には、勝者の決め方が書かれていません。

core_over =
    .tie-break = ゲーム終了：{ $score }点で並び、コインが多い{ SEAT($seats) }の勝ちです（{ $most }対{ $next }）。

ability =
    .lamp = 能力なし
    .purse = コイン{ $purse_per }枚ごとに+{ $purse_bonus }
    .bazaar = 商品{ $bazaar_per }種類ごとに+{ $bazaar_bonus }
    .caravan = 商品{ $caravan_per }枚ごとに+{ $caravan_bonus }
    .scroll = 得点カード{ $scroll_per }枚ごとに+{ $scroll_bonus }
    .dagger = 倒した白{ $dagger_per }個ごとに+{ $dagger_bonus }
    .broom = 略奪品{ $broom_per }個ごとに+{ $broom_bonus }
    .river = 青の得点{ $river_per }点ごとに+{ $river_bonus }
    .crowd = 魔神{ $crowd_per }種類ごとに+{ $crowd_bonus }
    .crown = コイン単独最多で+{ $crown_bonus }

## Moves at the wrong time

core_phase =
    .which = 次は確かに{ $region }ですが、どの色を置きますか？手元からコマを選んでください。
    .sowing = 先に手元のコマを置き切ってください。エリアは飛ばせないので、次のコマは{ $region }に置きます。
    .early = { $verb ->
            [take] コマを取れるのは、ターンの初めだけです。
            [drop] 手元に、置くコマがありません。
            [buy] 魔神を買えるのは、色が一致した直後で、代金を払えるときだけです。
            [skip] 今は、魔神を買うかどうかを選ぶ場面ではありません。
            [again] 追加ターンを行えるのは特約カードを持つ人だけで、自分のターンの終わりに1回限りです。
            [end] ターンをパスしたり、途中で終えたりはできません。
            [draw] カードを引くのは、白か緑が一致したあとだけです。
           *[reveal] 魔神をめくるのは、買われた分を補充するときだけです。
        }{ $stage ->
            [take] 今は、{ SEAT($seat) }がエリアのコマを取る場面です。
            [drop] 今は、{ SEAT($seat) }がコマを置く場面です。
            [draw-goods] 今は、商品カードを引く場面です。
            [draw-score] 今は、得点カードを引く場面です。
            [buy] 今は、{ SEAT($seat) }が魔神を買うかどうかを選ぶ場面です。
            [reveal] 今は、新しい魔神をめくる場面です。
           *[proviso] 今は、{ SEAT($seat) }がターンを終えるか、追加ターンを行うかを選ぶ場面です。
        }

## The picture

name =
    .blue = 青
    .yellow = 黄
    .white = 白
    .green = 緑
    .red = 赤
    .dates = デーツ
    .silk = 絹
    .spice = 香辛料
    .pottery = 陶器
    .jewels = 宝石
    .lamp = ランプ
    .purse = 財布
    .bazaar = バザール
    .caravan = 隊商
    .scroll = 巻物
    .dagger = 短剣
    .broom = ほうき
    .river = 川
    .crowd = 群衆
    .crown = 王冠

picture =
    .round = ラウンド{ $round }/{ $rounds }
    .round-unlimited = ラウンド{ $round }
    .turn = ターン{ $turn }/{ $turns }
    .extra = 追加ターン
    .over = ゲーム終了
    .market = 販売中の魔神
    .market-price = 魔神：各{ price }
    .sold-out = 売り切れ
    .deck-djinns = 魔神
    .deck-goods = 商品
    .deck-score = 得点
    .legend = 色が一致すると…
    .legend-blue = 青1個につき1点
    .legend-yellow = 黄1個につきコイン1枚
    .legend-white = 商品カードを引く
    .legend-green = 得点カードを引く
    .legend-red = そこの白を倒す
    .hand = 手元
    .next = 次
    .last = 最後
    .skip = 買わない
    .again = 追加ターン
    .end = ターン終了
    .coins = コイン
    .points = 青の点
    .killed = 倒した白
    .loot = 略奪品
    .turn-card = ターン
    .proviso = 特約
    .no-cards = カードなし
    .score-card = { $value }点の得点カード
    .djinn = { NAME($djinn) }：{ $points }点、{ $ability }
    .region = エリア{ $region }：{ $count ->
            [0] コマなし
           *[other] { NAME($colours) }
        }

plain =
    .hand = 手元：{ NAME($colours) }
    .market = 販売中の魔神：{ $count ->
            [0] なし
           *[other] { NAME($djinns) }
        }
    .player = { SEAT($seat) }：得点{ $score }、コイン{ $coins }、青の得点{ $points }、倒した白{ $killed }、略奪品{ $loot }
    .holding = { plain.player }。カード：{ NAME($cards) }
    .score-card = { $value }点カード
