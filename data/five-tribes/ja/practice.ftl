### Practice's questions on Five Tribes, in Japanese. Model-translated.

has = { $has ->
        [has] { SEAT($holder) }は{ NAME($djinn) }を持っています。
        [paid] { SEAT($holder) }は{ NAME($djinn) }を使うコストを支払いました。
       *[none] {""}
    }

deed = { has }{ SEAT($seat) }が{ $verb ->
        [bid] { $fakirs ->
            [0] {""}
           *[other] { fakirs }を捨てて
        }{ $price }金のマスに入札します
        [take] { $what }からコマを取って移動を始めます
        [drop] { NAME($colour) }のコマを{ $what }に置きます
        [last-drop] 最後のコマ（{ NAME($colour) }）を{ $what }に置きます
        [build] 建築家{ $count }人を獲得しました{ $fakirs ->
            [0] {""}
           *[other] 。{ fakirs }を加えます
        }
        [kill] { $what }の{ NAME($colour) }のコマを暗殺します
        [invoke] 聖地で{ NAME($what) }を獲得します
        [choose] { $what }を選びます
        [use] { NAME($what) }を使います
        [pass] 移動できないので、パスします
       *[end] ターンを終えます
    }。

building = { $verb ->
        [palm] ヤシの木
       *[palace] 宮殿
    }

ask =
    .gold-left = { deed }そのあと、{ SEAT($seat) }の所持金はいくらですか。
    .place = { deed }このマーカーは何番目にプレイしますか。
    .broke = { SEAT($seat) }が入札する番ですが、所持金がありません。マーカーはどうなりますか。
    .first = { deed }このラウンドで最初にプレイするのは誰ですか。
    .next = { deed }次にプレイするのは誰ですか。
    .row = { deed }次の人が移動か入札をするとき、資源の列にはカードが何枚ありますか。
    .short-deck = { deed }山札は{ $deck }枚、捨て札は{ $discards }枚です。次の入札のとき、山札にはカードが何枚ありますか。
    .last-camel = { deed }これで{ SEAT($seat) }は最後のラクダを置きます。このターンのあと、あと何ターンありますか。
    .turns-left = { deed }このターンのあと、パスするターンも含めて、あと何ターンありますか。
    .taken = { deed }手元のコマは何個になりますか。
    .next-drop = { SEAT($seat) }は図の移動の途中です。次に{ NAME($colour) }のコマを置けるのは、このうちどのタイルですか。
    .collected = { deed }{ SEAT($seat) }が獲得するコマは何個ですか。
    .looped = { deed }そのあと一周して、もう1個の{ NAME($colour) }のコマで{ $what }を終点にします。{ SEAT($seat) }が獲得するコマは何個ですか。
    .camel = { deed }{ SEAT($seat) }はそこにラクダを置きますか。
    .may-pass = { SEAT($seat) }はいま、パスできますか。
    .kept = { deed }そのあと、{ SEAT($seat) }の{ $colour ->
            [white] 長老
           *[yellow] 大臣
        }は何人ですか。
    .merchants = { deed }{ SEAT($seat) }がもらうカードのうち、列のいちばん後ろにあるのはどれですか。
    .builders = { deed }建築家で何金を得ますか。
    .fakirs = { deed }暗殺者{ $count }人は、図の経路の終点から出発します。ファキールを何枚捨てる必要がありますか。
    .action = { deed }そこには相手のラクダがいます。{ SEAT($seat) }が行えるタイルアクションはどれですか。
    .buildings = { $building ->
            [palm] 箱に残っているヤシの木は{ $left }本です。{ deed }そのタイルのヤシの木は何本
           *[palace] 箱に残っている宮殿は{ $left }個です。{ deed }そのタイルの宮殿は何個
        }になりますか。
    .furthest = { SEAT($seat) }の移動は{ $at }で終わりました。買えるカードのうち、列のいちばん後ろにあるのはどれですか。
    .price = { SEAT($seat) }が{ NAME($kind) }でカードを{ $cards }枚買います。そのあと、{ SEAT($seat) }の所持金はいくらですか。
    .can-invoke = { deed }そのあと、{ SEAT($seat) }はそこで魔神のコストを支払えますか。
    .set = { has }{ SEAT($seat) }はいま、できるだけ大きなセットを売ろうとしています。何枚のセットになりますか。
    .sale = { SEAT($seat) }が{ NAME($cards) }を1つのセットとして売ります。何金になりますか。
    .points = { has }いまゲームが終わったら、{ SEAT($seat) }の{ $line ->
            [gold] 所持金
            [viziers] 大臣
            [elders] 長老
            [djinns] 魔神
            [tiles] タイル（その上にあるものを含む）
           *[goods] 資源カード
        }は何点ですか。
    .winner = いまゲームが終わったら、誰が勝ちますか。
    .meeples-tile = { has }袋のコマを置けるのは、このうちどのタイルですか。
    .camel-tile = { has }ラクダを置けるのは、このうちどのタイルですか。
    .building-tile = { has }{ building }を置けるのは、このうちどのタイルですか。
    .moved-tile = { has }移動は図の経路で終わりました。いま{ building }を置けるのは、このうちどのタイルですか。
    .victim-tile = { has }暗殺者は{ $at }から出発します。1個目として{ NAME($colour) }のコマを暗殺できるのは、このうちどのタイルですか。
    .poured = { deed }袋のコマは{ $bag }個です。タイルには何個置かれますか。
    .paid = { deed }これで{ SEAT($holder) }は{ NAME($djinn) }から何金を得ますか。
    .paid-twice = { deed }これは{ NAME("iblis") }による2個目の暗殺です。2個合わせて、{ SEAT($holder) }は{ NAME($djinn) }から何金を得ますか。
    .victims = { has }{ SEAT($seat) }がこれから暗殺をします。ほかのプレイヤーの前にある大臣と長老のうち、対象になりうるのは何人ですか。
    .plunder = { deed }この暗殺で{ SEAT($seat) }は何を得ますか。
    .djinns = { deed }それが終わると、{ SEAT($seat) }の魔神は何枚になりますか。
    .cards = { deed }そのあと、{ SEAT($seat) }の資源カードは、ファキールを含めて何枚ですか。
    .cards-no-deck = { deed }山札はありませんが、捨て札はあります。そのあと、{ SEAT($seat) }の資源カードは、ファキールを含めて何枚ですか。
    .may-use = { has }このターンにその能力を使った回数は{ $uses }回です。{ SEAT($seat) }はいま{ NAME($djinn) }を使えますか。
    .use-again = { has }その能力を使ってターンを終えますが、次も自分のもう1個のマーカーの番です。{ SEAT($seat) }はそのターンの始めに{ NAME($djinn) }を使えますか。

answer =
    .yes = { $answer ->
            [yes] はい
           *[no] いいえ
        }
    .seat = { SEAT($answer) }
    .card = { $answer }枚目
    .place = { $answer }番目
    .broke = { $answer ->
            [free] 1金のマスを無料で取る
            [owes] 1金のマスを取り、あとで支払う
            [zero] 0金のマスを取る
           *[out] このラウンドは休む
        }
    .action = { $answer ->
            [oasis] ヤシの木を置く
            [village] 宮殿を置く
            [market] 列からカードを買う
           *[nothing] なし
        }
    .plunder = { $answer ->
            [card] 山札のカード1枚
            [gold] 青のタイルに応じたお金
            [kept] 大臣か長老を1個
           *[nothing] 何も得ない
        }
    .winner = { $answer ->
            [both] 2人とも勝者
           *[other] { $answer }
        }

attempt =
    .bid = { $price }金のマスに入札する
    .drop = { NAME($colour) }のコマを{ $what }に置く
    .kill = 図の経路の終点にいる暗殺者{ $count }人で{ $what }の{ NAME($colour) }のコマを暗殺する

find =
    .move-camel = あなたは{ SEAT($seat) }です。終点タイルにラクダを置けるように、コマを置いてください。
    .tribe-kill-camel = あなたは{ SEAT($seat) }です。ラクダを置けるように暗殺してください。
