### Khiva, in Japanese. Model-translated.

game =
    .title = ヒヴァ
    .pitch = 同時に選ぶ秘密のカードで、共有の5頭のラクダを自分の交易所へ引き寄せます。
    .about =
        「ヒヴァ（Khiva）」はJohannes GoupyとGuillaume Scholzの作品で、The Flying Gamesから
        発売されています。ここでは得点表の欠けた日本語のルール資料に従っており、公式の説明書は確認して
        いません。数値には、このゲームについての公開ページから取ったものと、独自に決めたものがあります。
    .notation =
        各プレイヤーが順に`play white 3`、続いて`pass blue 1`のように選びます。全員が選び終わるまで、
        選んだ内容は秘密です。宝石の支払いは`boost 0`から、手持ちの宝石とスロットの少ないほうの数まで
        選べます。この上限が1以上なら、交易所を通り越す場合でも選択を求められます。`salt`か`carpet`かを
        選ぶのは塩を買えるときだけで、絨毯が残っていなくても選びます。偶然の手は`draw tea 5`、
        `draw carpet pink 4`、`deal green 2`です。
    .sources =
        茶器と絨毯の点数の範囲、塩の点数、1のカードのスロット数、手札8枚のルール、カードを渡す向きは、
        ルール資料ではなく、公開されているヘルプページやレビューによります。どの数値が独自のものかは、
        `data/khiva/components.toml`に書いてあります。

section =
    .pieces = 内容物と準備
    .turn = ターンの流れ
    .end = 終了と得点

option =
    .hand = 手札の枚数
    .hand-8 = 8（2人プレイのみ）

gems = { $gems ->
        [0] 宝石なし
       *[other] 宝石{ $gems }個
    }

spot = { $space ->
        [5] { SEAT($road) }の交易所
       *[other] { SEAT($road) }の道のマス{ $space }
    }

## Pieces and set-up

pieces_cards = 旅カードは25枚あります。白、青、緑、ピンク、黒の各色に、1から5までが1枚ずつです。
    .title = 旅カード

pieces_roads =
    都からは、プレイヤーごとに1本の道が延びています。道にはマス1からマス5まであり、マス5がその
    プレイヤーの交易所です。ラクダは各色1頭ずつの5頭で、都から出発します。
    .title = 道とラクダ

pieces_tea = 茶器{ $tea_count }枚を裏向きの山にします。内訳（枚数 × 点数）は{ NAME($tea_mix) }です。
    .title = 茶器の山
    .note = 点数の内訳は独自に決めたものです。2〜7点という範囲は公開情報によります。
    .refused = 山に{ $value }点の茶器は残っていません。

pieces_carpets =
    絨毯{ $carpet_count }枚を裏向きの山にします。どの絨毯も、いずれかのラクダと同じ色です。
    点数は各色とも{ NAME($carpet_mix) }です。
    .title = 絨毯の山
    .note = 点数の内訳は独自に決めたものです。3〜5点という範囲は公開情報によります。絨毯は15枚だけとするレビューも1件あります。
    .refused = 山に「{ NAME($carpet) }」の絨毯は残っていません。

pieces_salt = 塩{ $salt_count }枚を、点数の高いものが上になるよう表向きに重ねます。上から{ NAME($salt_values) }点です。
    .title = 塩の山

pieces_gems = 箱には宝石が30個入っています。ストックが尽きることはなく、プレイヤーは宝石を持たずに始めます。
    .title = 宝石のストック
    .note = 2文目は独自ルールです。

pieces_slots = 1、2、3、4、5のカードには、宝石スロットがそれぞれ{ NAME($slots) }個あります。
    .title = 宝石スロット
    .note = 公開情報にあるのは、1のカードのスロット2個だけです。ほかは独自に決めたものです。

setup_tea = それぞれのラクダに、茶器を1枚ずつ表向きに載せます。
    .title = ラクダに荷を積む

setup_hands = 各プレイヤーにカードを5枚ずつ配ります。2人プレイでは、合意すれば8枚にもできます。残りのカードは誰も見ません。
    .title = カードを配る

## A turn

choose_two = 全員が、出すカード1枚と、それとは別に渡すカード1枚を、ひそかに選びます。
    .title = カードを2枚選ぶ
    .prompt-play = { SEAT($seat) }：出すカードを選んでください。
    .prompt-pass = { SEAT($seat) }：{ SEAT($left) }に渡すカードを選んでください。
    .play = { SEAT($seat) }は「{ NAME($card) }」を選びます。今の配置のままなら、ラクダは{ spot }に着きます。
    .laid = { SEAT($seat) }が選んだカードは、まだ伏せたままです。
    .pass = { SEAT($seat) }は、{ SEAT($left) }に渡すカードに「{ NAME($card) }」を選びます。
    .ready = { SEAT($seat) }は選び終わりました。
    .not-held = 「{ NAME($card) }」は手札にありません。
    .same-card = 「{ NAME($card) }」は出すカードに選んだので、別のカードを渡してください。

choose_reveal =
    全員が選び終わったら、出したカードを公開し、渡すカードを左隣（次の席）の人に渡します。
    .title = 公開して渡す
    .shown = { SEAT($seat) }は「{ NAME($card) }」を公開します。
    .received = { SEAT($seat) }は「{ NAME($card) }」を受け取ります。

camel_order = ラクダは、白、青、緑、ピンク、黒の順に処理します。
    .title = ラクダの順番
    .next = { NAME($colour) }のラクダの番です。

camel_lowest = 同じ色を出した人のうち、数字が最も小さい人がそのラクダを動かします。
    .title = 最小のカードが動かす
    .lowest = { SEAT($seat) }の「{ NAME($card) }」が最も小さいので、{ SEAT($seat) }が動かします。
    .alone = { NAME($colour) }を出したのは{ SEAT($seat) }だけなので、そのまま動かします。

camel_consolation = その色を出したほかの人は、代わりに宝石を1個ずつもらいます。
    .title = 競り負けたら宝石
    .gem = { SEAT($seat) }は「{ NAME($card) }」で競り負けたので、代わりに宝石を1個もらいます。

camel_boost = ラクダを動かす人は、動かす前に、カードのスロットの数まで宝石を払えます。1個につき1歩多く進みます。
    .title = 宝石で歩数を増やす
    .prompt = { SEAT($seat) }：宝石を払って（{ $most }個まで）、{ NAME($colour) }のラクダをさらに進めますか？
    .paid = { SEAT($seat) }は{ gems }でラクダを進めます。
    .no-slot = 「{ NAME($card) }」のカードには、宝石スロットが{ $slots }個しかありません。
    .no-gems = { SEAT($seat) }の手持ちは{ gems }なので、足りません。

camel_steps = ラクダは、動かす人の交易所に向かって、カードの数字と同じ歩数だけ進みます。
    .title = ラクダが進む
    .sets-off = { NAME($colour) }のラクダは歩数{ $steps }で、{ spot }に着きます。
    .step = { $steps }歩のうち{ $step }歩目です。

camel_back =
    ほかの人の道にいるラクダは、まず引き返してから、動かす人の道に入ります。都は歩数に数えません。
    .title = 引き返す
    .turns = ラクダは{ SEAT($road) }の道にいるので、引き返します。
    .city = 都は数えません。

camel_jump = ほかのラクダがいるマスは、歩数に数えません。
    .title = 飛び越す
    .jumps = { NAME($other) }のラクダを飛び越します。そのマスは数えません。

camel_overshoot = 交易所を通り越す歩数でも、ラクダは交易所で止まります。
    .title = 交易所で止まる
    .stops = 交易所より先へは進めないので、そのうち{ $spare }歩は無駄になります。

space_who = 誰の道であっても、ラクダが止まったマスの報酬は、動かした人がもらいます。
    .title = 報酬は動かした人のもの
    .rivals-road = ここは{ SEAT($road) }の道ですが、報酬は{ SEAT($seat) }がもらいます。

space_1 = マス1では、宝石を1個もらいます。
    .title = マス1：宝石1個
    .gems = マス1：{ SEAT($seat) }は宝石を1個もらいます。

space_2 = マス2では、絨毯を1枚引きます。この時点では、得点は未確定です。
    .title = マス2：絨毯
    .carpet = マス2：{ SEAT($seat) }は絨毯を引きます。
    .prompt = { SEAT($seat) }の絨毯を引いています。
    .drawn = 絨毯は「{ NAME($carpet) }」です。得点はまだ未確定です。

space_3 = マス3では、宝石を2個もらいます。
    .title = マス3：宝石2個
    .gems = マス3：{ SEAT($seat) }は宝石を2個もらいます。

space_4 = マス4では、宝石3個を払って一番上の塩を得点にするか、絨毯を1枚引きます。
    .title = マス4：塩か絨毯
    .prompt = { SEAT($seat) }：宝石3個で塩を買うか、絨毯を引いてください。
    .offered = マス4：宝石3個で{ $value }点の塩を買えます。
    .too-dear = マス4：{ SEAT($seat) }は{ gems }では塩の代金（3個）を払えないので、絨毯を引きます。
    .salt = { SEAT($seat) }は宝石3個を払い、{ $value }点の塩を得点にします。
    .carpet = { SEAT($seat) }は絨毯を選びます。
    .drawn = { space_2.drawn }

space_5 =
    交易所では、ラクダが運んできた茶器と、そのラクダと同じ色の未確定の絨毯をすべて得点にします。
    ラクダは都に戻り、新しい茶器を載せます。
    .title = 交易所：茶器と絨毯を得点に
    .tea = 交易所：{ SEAT($seat) }は{ $value }点の茶器を得点にします。
    .carpets = { SEAT($seat) }は、{ NAME($colour) }の絨毯{ $count }枚（{ $value }点）も得点にします。
    .returns = ラクダは都に戻ります。
    .prompt = { NAME($colour) }のラクダに載せる、新しい茶器を引いています。
    .drawn = { NAME($colour) }のラクダの新しい茶器は{ $value }点です。

space_empty = 空の山からは何ももらえません。塩も、山が空なら買えません。
    .title = 空の山
    .note = 資料には記載がありません。
    .no-salt = マス4：塩が残っていないので、{ SEAT($seat) }は絨毯を引きます。
    .no-carpet = 絨毯が残っていないので、{ SEAT($seat) }は何ももらえません。
    .no-tea = 載せる茶器はもう残っていません。

tokens_hidden =
    未確定のトークンは表向きに、得点にしたトークンは裏向きに置きます。その点数は全員が一度見ているので
    公開の情報ですが、盤面では、記憶する設定にしない限り隠されます。
    .title = 得点にしたトークンは裏向き
    .note = 2文目は独自ルールです。

round_end =
    手札が1枚になったら、手札以外のカードをすべて混ぜ、全員の手札を元の枚数まで補充します。まずP1に
    配り切ってから、次の人に配ります。ゲームの最後のターンのあとには配りません。
    .title = 配り直し
    .note = 配る順番と、手札8枚のときに8枚まで補充することは独自ルールです。
    .shuffled = 手札が1枚になったので、ほかのカードをすべて混ぜて配り直します。
    .prompt = 新しいカードを配っています。
    .dealt = { SEAT($seat) }に「{ NAME($card) }」が配られます。
    .holds = { SEAT($seat) }の手札は{ $count }枚になりました。
    .dealt-all = { SEAT($seat) }に{ NAME($card) }が配られます。
    .holds-all = { SEAT($seat) }にカードが{ $times }枚配られます。
    .refused = 「{ NAME($card) }」は誰かの手札にあるので、配れません。

## End and score

end_pile =
    茶器、絨毯、塩のどれかの山が空になったら、そのターンをラクダ5頭すべてについて処理して、ゲームを
    終えます。ラクダに載っている茶器は、山に数えません。
    .title = 山が空になれば終了
    .note = 2文目は、「山」と書いているレビューを参考にした独自ルールです。
    .ended = { NAME($pile) }の山が空になったので、ゲームは終わります。

score_tea = 持っている茶器の点数を合計します。
    .title = 茶器

score_carpets = 得点にした絨毯の点数を合計します。未確定の絨毯は0点です。
    .title = 絨毯

score_salt = 持っている塩の点数を合計します。
    .title = 塩

score_gems = 宝石{ $gems_per_point }個につき1点です。
    .title = 宝石
    .note = この比率は独自に決めたものです。あるレビューに、宝石も少し得点になると書かれているだけです。

score_winner =
    合計点が最も高い人の勝ちです。同点なら茶器の枚数が多い人、次に塩の得点が高い人が勝ち、それも
    同じなら勝利を分け合います。
    .title = 勝者
    .note = 勝利を分け合うのは独自ルールです。

core_over =
    .tie-break = ゲーム終了：{ $score }点で並び、{ $by ->
            [1] 茶器の数が多い
           *[2] 茶器の数も同じで、塩の得点が高い
        }{ SEAT($seats) }の勝ちです（{ $most }対{ $next }）。

## Moves at the wrong time

core_phase =
    .early = { $kind ->
            [play] 出すカードは各ターン1枚で、最初に選びます。
            [pass] 渡すカードは、出すカードのすぐあとに選びます。
            [boost] 宝石を払えるのは、自分が動かすラクダが出発するときだけで、カードのスロットの数までです。
            [trade] それを選べるのは、ラクダをマス4に止めた人が塩を買えるときだけです。
            [draw-carpet] 絨毯を引くのは、ラクダがマス2かマス4に止まったときだけです。
            [draw-tea] 茶器を引くのは、ラクダが交易所に着いたときだけです。
           *[deal] カードを配るのは、手札が1枚になったときだけです。
        }{ $due ->
            [play] 今は、出すカードを選ぶ場面です。
            [pass] 今は、渡すカードを選ぶ場面です。
            [boost] 今は、ラクダを動かす人が、払う宝石の数を決める場面です。
            [trade] 今は、ラクダを動かした人が、塩か絨毯かを選ぶ場面です。
            [draw-carpet] 今は、絨毯を引く場面です。
            [draw-tea] 今は、茶器を引く場面です。
           *[deal] 今は、カードを配る場面です。
        }

## The picture

name =
    .white = 白
    .blue = 青
    .green = 緑
    .pink = ピンク
    .black = 黒
    .tea = 茶器
    .carpet = 絨毯
    .salt = 塩

picture =
    .city = ヒヴァ
    .left = 残り{ $count }
    .pile-tea = 茶器
    .pile-carpet = 絨毯
    .pile-salt = 塩
    .order = 動く順番
    .played = このラウンドに出たカード
    .none = まだなし
    .hands-secret = 手札は秘密です。
    .playing = 出す
    .passing = 渡す
    .received = 新着
    .unscored = 未確定の絨毯なし
    .points = 点
    .banked = 得点にしたトークン：{ $count }個。合計{ $points }点。
    .carpet = 未確定の絨毯：{ NAME($carpet) }
    .card = { NAME($card) }、宝石スロット：{ $slots }
    .camel = { $value }点の茶器を載せた{ NAME($colour) }のラクダ
    .boost = { gems }
    .steps = { $steps }歩
    .salt = 塩を買う
    .salt-terms = 宝石3個で{ $value }点
    .draw = 絨毯を引く
    .draw-terms = 残り{ $count }枚
    .over = ゲーム終了

plain =
    .camel = { NAME($colour) }のラクダ（茶器{ $tea }）：{ $space ->
            [0] 都
           *[other] { spot }
        }
    .piles = 山：茶器{ $tea }枚、絨毯{ $carpets }枚、塩{ $salt }枚
    .player = { SEAT($seat) }：{ gems }、手札：{ $hand }
    .playing = 出すカード：{ $items }
    .passing = 渡すカード：{ $items }
    .unscored = 未確定：{ $items }
    .banked = 得点済み：茶器{ $tea }枚、絨毯{ $carpets }枚、塩{ $salt }枚
    .played = このラウンドに出たカード：{ $items }
