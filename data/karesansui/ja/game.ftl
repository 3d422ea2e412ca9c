### Karesansui, in Japanese. Model-translated.

game =
    .title = 枯山水
    .pitch = 砂紋タイルを譲ったり奪ったりしながら、砂と苔と石の庭を造ります。
    .about =
        「枯山水」は山田空太の作品で、2014年にニューゲームズオーダーから発売されました。同名の競りゲーム
        とは別のものです。ここでは日本語のルール資料に従っていますが、この資料にあるのはターンの流れだけで、
        タイル、カード、石に必要な徳、得点計算は載っていません。公式の説明書は確認していません。
        砂紋タイルの絵柄とカードの大半は、独自に作ったものです。
    .notation =
        ステップ1の手は`place`、`place held`、`give P2`、`discard`、`store`と、保管タイルを残す
        `done`です。相手は`steal`か`allow`、`accept`か`decline`で答えます。強奪するかどうかは、
        強奪できる人にだけ尋ねます。`lay b1 ssws`は、マスと、置いたときの向きでの絵柄を表します。
        `store`と`discard`でステップ1は終わります。`place held`のあとは`place`か`store`だけを
        選べます。`place`のあと、または譲渡が成立したあとは、保管タイルと空きマスがあれば`place held`か
        `done`を選びます。ステップ2の手は`meditate`、`walk b1`、`stone large b3`、`gardener`で、
        ボーナス移動では`walk b1`か`stay`を選びます。`gardener`のあとには、上と同じ`lay`、`stone`、
        `walk`のほか、`discard wsss`、`take P2`、`move a1 c2`、`turn b1`が続きます。偶然の手は
        `draw wsss`です。`draw`と`discard`では、タイルの内訳にある名前でタイルを表します。
    .sources =
        得点計算、石に必要な徳、庭の大きさ、作庭家のうち5人は、ルール資料ではなく、公開されている
        レビューやファンのページによります。どの数値が独自のものかと、独自の名庭園カード14枚の一覧は、
        `data/karesansui/components.toml`にあります。

section =
    .pieces = 内容物と準備
    .tile = ステップ1：砂紋タイル
    .action = ステップ2：アクション1回
    .gardeners = 作庭家
    .end = 終了と得点

## Pieces and set-up

pieces_garden =
    庭には3行5列のマスと、保管スペースが1つあります。列は左からa〜e、行は上から1〜3です。
    .title = 庭
    .note = マスの名前は独自に付けたものです。
    .prompt-workshop = タイルか石を選んでから、マスをクリックしてください。
    .tool = { $kind ->
            [tile] { NAME($tool) }を持っています。クリックするかRキーを押すと回転します。
            [monk] 禅僧を立たせるマスをクリックしてください。
            [clear] マスをクリックすると石を、石がなければタイルを取り除きます。
           *[stone] { NAME($tool) }を持っています。
        }
    .not-at-hand = それは今、作業台にありません。
    .changed = { $kind ->
            [tile] { NAME($tool) }を{ $cell }に置きます。
            [monk] 禅僧が{ $cell }に移ります。
            [clear] { $cell }の一番上のものを取り除きます。
           *[stone] { NAME($tool) }を{ $cell }に据えます。
        }

pieces_tiles =
    砂紋タイルは{ $tile_count }枚あります。絵柄は、四隅を左上から時計回りに並べて表します。sは直線の砂紋、
    wは渦の4分の1、mは苔です。mが1つでもあるタイルは苔タイルです。内訳は{ NAME($tile_mix) }です。
    .title = 砂紋タイル
    .note = 公開情報にあるのは枚数だけです。絵柄と内訳は独自に決めたものです。
    .refused = 山に{ NAME($tile) }はありません。

pieces_turning = タイルは横長に置き、回転できるのは180度だけです。たとえばwsssは、回すとsswsになります。
    .title = タイルの回転
    .refused = それでは90度の回転になります。タイルは180度しか回転できません。
    .other-name = そのタイルは、庭に置くまでは{ $tile }と書きます。

pieces_stones =
    2/3/4人のとき、ストックの石は、横石が{ $flat_supply }個、立石小が{ $small_supply }個、
    臥石が{ $lying_supply }個、立石大が{ $large_supply }個、舟石が{ $boat_supply }個です。
    .title = 石
    .refused = ストックに{ NAME($stone) }は残っていません。

pieces_virtue = 徳は0から始まり、0〜6の範囲で増減します。6を超えた分は失われます。
    .title = 徳
    .lost = 徳の上限は6なので、超えた分の{ $lost }は失われます。

setup_cards =
    全員に、{ $card_count }枚の名庭園カードから1枚と、9枚の作庭家カードから1枚を、ほかの人に見せずに
    配ります。残りは見ないでゲームから除きます。
    .title = 2枚の秘密のカード

## Step 1: the tile

tile_draw = 砂紋タイルを1枚引いて公開します。そのあと、配置、譲渡、廃棄、保管のどれかを行います。
    .title = 砂紋タイルを引く
    .prompt-draw = { SEAT($seat) }の砂紋タイルを引いています。
    .prompt-choose = { SEAT($seat) }：タイルを{ EITHER($verbs) }してください。
    .drawn = { SEAT($seat) }は{ NAME($tile) }を引きます。
    .declared = { SEAT($seat) }は、引いたタイルの配置を宣言します。
    .other-tile = それは、今持っているタイルではありません。

tile_reshuffle = 引くタイルがなくなったら、廃棄されたタイルを新しい山にします。
    .title = 廃棄タイルは山に戻る
    .done = 山が空になったので、廃棄タイル{ $count }枚を新しい山にします。

place_first = 最初のタイルは、どのように手に入れた場合でもa1かa3に置き、その上に禅僧を立たせます。
    .title = 最初のタイル
    .note = 「どのように手に入れた場合でも」は独自ルールです。
    .prompt-lay = { SEAT($seat) }：最初のタイルをa1かa3に置いてください。
    .laid = { SEAT($seat) }は{ NAME($face) }を{ $cell }に置き、その上に禅僧を立たせます。
    .refused = 最初のタイルは、a1かa3にしか置けません。

place_adjacent = 2枚目からは、置いてあるタイルと辺で接する空きマスに置きます。模様はつながらなくてもかまいません。
    .title = タイルを置く
    .prompt-lay = { SEAT($seat) }：自分の庭のタイルの隣に置いてください。
    .laid = { SEAT($seat) }は{ NAME($face) }を{ $cell }に置きます。
    .taken = { $cell }には、すでにタイルがあります。
    .refused = { $cell }は、どのタイルとも辺で接していません。

steal_when =
    引いたタイルや保管タイルの配置を宣言すると、相手はそのタイルを強奪できます。強奪を拒むことは
    できません。
    .title = 相手は強奪できる
    .prompt-steal = { SEAT($seat) }：徳を2払って、{ SEAT($owner) }のタイルを強奪しますか？
    .asked = { SEAT($rival) }は徳が足りているので、強奪するかどうかを選びます。
    .allowed = { SEAT($rival) }は見送ります。

steal_cost =
    強奪には徳が2必要で、強奪した人は徳を2失います。奪われた人は何ももらえず、そのタイルを置いたものと
    してターンを続けます。強奪の機会は、配置の宣言ごとにあります。
    .title = 強奪は徳を2失う
    .note = 奪われた人の扱いは独自ルールです。
    .paid = { SEAT($rival) }は{ SEAT($seat) }からタイルを強奪し、徳を2失います。

steal_priority =
    強奪したい人が複数いるときは、庭のタイルが最も少ない人が優先です。同数なら、手番の人から時計回りで
    近い人が優先です。強奪するかどうかは、この順に尋ねます。
    .title = 強奪の優先順位
    .note = 順に尋ねるのは独自ルールです。
    .asked = { SEAT($rivals) }が強奪できます。タイルの少ない順、次に時計回りの順で、まず{ SEAT($rival) }に尋ねます。

steal_lay = 強奪したタイルはすぐに置きます。そのタイルがさらに強奪されることはありません。
    .title = 強奪したタイルはすぐ置く
    .note = 資料には記載がありません。
    .at-once = { SEAT($rival) }は、すぐにそれを置かなければなりません。

give_offer =
    引いたタイルの譲渡を、相手1人に申し出ます。相手は断ることもできます。断られたら選び直せますが、
    同じターンに同じ相手へもう一度申し出ることはできません。
    .title = 譲渡を申し出る
    .note = 同じ相手に2度申し出られないのは独自ルールです。
    .prompt-offer = { SEAT($seat) }：{ SEAT($owner) }のタイルを受け取りますか？
    .offered = { SEAT($seat) }は{ SEAT($rival) }にタイルの譲渡を申し出ます。
    .declined = { SEAT($rival) }が断ったので、{ SEAT($seat) }は選び直します。
    .no-rival = タイルを譲渡できるのは、このゲームに参加している相手だけです。
    .twice = その相手には、このタイルをすでに断られています。

give_accept = 受け取った人は、すぐにそのタイルを置きます。これは強奪されません。譲渡した人は徳を2得ます。
    .title = 譲渡は徳を2得る
    .accepted = { SEAT($rival) }はタイルを受け取り、{ SEAT($seat) }は徳を2得ます。

discard_cost = 引いたタイルを廃棄すると、徳を1失います。そのため、徳が1以上必要です。
    .title = 廃棄は徳を1失う
    .paid = { SEAT($seat) }はタイルを廃棄し、徳を1失います。
    .refused = 廃棄には徳が1必要ですが、{ SEAT($seat) }の徳は0です。

store_one = 保管スペースに置けるタイルは1枚です。
    .title = 保管は1枚まで
    .stored = { SEAT($seat) }はタイルを保管します。
    .refused = 保管スペースがふさがっています。先に保管タイルを配置してください。

store_use =
    保管タイルがあるときは、「2枚とも好きな順に配置する」「保管タイルを配置し、引いたタイルを保管する」
    「引いたタイルを譲渡し、保管タイルを配置する」のどれかを行えます。保管タイルは、そのまま残しても
    かまいません。引いたタイルを廃棄した場合、保管タイルはそのまま残ります。
    .title = 保管タイルを使う
    .note = 最後の2文は独自ルールです。
    .prompt-after-held = { SEAT($seat) }：続いて、引いたタイルを配置するか保管してください。
    .prompt-after-drawn = { SEAT($seat) }：保管タイルも配置するか、残しておくかを選んでください。
    .declared = { SEAT($seat) }は、保管タイルの配置を宣言します。
    .kept = { SEAT($seat) }は保管タイルを残しておきます。
    .none-held = 配置できる保管タイルがありません。
    .only-place-or-store = 保管タイルを使ったあとは、引いたタイルは配置か保管しかできません。

store_last =
    保管タイルが庭の15枚目になった場合、引いたタイルは自動的に保管されます。16枚目を置くことは
    ありません。
    .title = 16枚目は置かない
    .note = 資料には記載がありません。
    .stored = 庭が埋まったので、引いたタイルは保管されます。

## Step 2: one action

action_meditate = 徳を1得ます。徳がすでに6なら、パスと同じです。
    .title = 座禅
    .prompt-act = { SEAT($seat) }：アクションを1つ行ってください。
    .gained = { SEAT($seat) }は座禅を組み、徳を1得ます。
    .pass = { SEAT($seat) }は座禅を組みますが、徳はすでに6です。

action_walk = 禅僧を、今いるタイルと辺で接するタイルに移動します。石があっても移動できます。
    .title = 禅僧の移動
    .note = 最後の文は独自ルールです。
    .walked = { SEAT($seat) }の禅僧は{ $cell }に移動します。
    .no-monk = 最初のタイルを置くまで、禅僧は庭にいません。
    .no-tile = { $cell }にはタイルがないので、移動できません。
    .refused = 禅僧が移動できるのは辺で接する隣のタイルだけで、{ $cell }には行けません。

stone_price =
    徳をすべて使って、ストックから石を1個取ります。最低限必要な徳は、横石が{ $flat_price }、
    立石小が{ $small_price }、臥石が{ $lying_price }、立石大が{ $large_price }、舟石が{ $boat_price }です。
    .title = 石には徳をすべて使う
    .paid = { SEAT($seat) }は徳を{ $virtue }使い、残りは0になります。
    .refused = { NAME($stone) }には徳が{ $price }必要ですが、{ SEAT($seat) }の徳は{ $virtue }です。

stone_column = 石は、禅僧と同じ縦の列にあるタイルに据えます。1枚のタイルに据えられる石は1個です。
    .title = 石は禅僧の列に
    .note = 「1枚に1個」は独自ルールです。
    .set = { NAME($stone) }を{ $cell }に据えます。
    .no-monk = { action_walk.no-monk }
    .no-tile = { $cell }にはタイルがないので、石を据えられません。
    .taken = { $cell }には、すでに石があります。
    .refused = 石は、禅僧と同じ列にしか据えられません。禅僧は{ $cell }にいます。

stone_apart = 辺で接する2枚のタイルの両方に石を据えることはできません。ただし、どちらも苔タイルなら据えられます。
    .title = 石は離して据える
    .refused = { $cell }の石と隣り合ってしまいます。隣り合えるのは、どちらも苔タイルのときだけです。

stone_one-boat = 舟石は、1人1個までです。
    .title = 舟石は1個まで
    .refused = { SEAT($seat) }の庭には、すでに舟石があります。

stone_bonus-walk = 禅僧のいるタイルに石を据えると、アクションを使わずに禅僧を1マス移動できます。
    .title = ボーナス移動
    .note = 移動する距離は独自に決めたものです。移動先のタイルがないときに尋ねないのも独自ルールです。
    .prompt-bonus = { SEAT($seat) }：ボーナスで1マス移動するか、とどまるかを選んでください。
    .earned = 禅僧のいるタイルなので、ボーナス移動ができます。
    .stayed = { SEAT($seat) }の禅僧はその場にとどまります。

gardener_use =
    ゲーム中に1回だけ、作庭家を公開してその効果を使えます。禅僧が庭にいる必要があります。
    使っても何も変わらない作庭家は使えません。
    .title = 作庭家を使う
    .note = 最後の2文は独自ルールです。
    .shown = { SEAT($seat) }は作庭家「{ NAME($gardener) }」を公開します。
    .none = { SEAT($seat) }は作庭家を持っていません。
    .used = 作庭家は1回しか使えません。
    .no-monk = 作庭家を使うには、禅僧が庭にいる必要があります。
    .full = この作庭家はタイルをもたらしますが、庭はもう埋まっています。
    .no-effect = 今この作庭家を使っても、何も変わりません。

gardener_tiles =
    作庭家がもたらしたタイルは、強奪されず、譲渡も保管もできませんが、徳を失わずに廃棄できます。
    相手の庭が埋まったあとでも廃棄できます。タイルはすべて引いてから選び、もう置けなくなったタイルは
    自動的に廃棄されます。
    .title = 作庭家のタイル
    .note = 「相手の庭が埋まったあとでも」から先は独自ルールです。
    .prompt-bring = { SEAT($seat) }の作庭家の効果で、タイルを引いています。
    .prompt-brought = { SEAT($seat) }：タイルを置くか、廃棄してください（徳は減りません）。
    .drawn = 作庭家の効果で{ NAME($tiles) }が手に入りました。
    .discarded = { SEAT($seat) }は、徳を失わずに{ NAME($tiles) }を廃棄します。
    .not-brought = それは、作庭家がもたらしたタイルではありません。
    .refused = 作庭家のタイルは、強奪も譲渡も保管もできません。置くか、廃棄してください。

## The gardeners

gardener_muso =
    徳の多少にかかわらず、徳を使わずに好きな石を1個取り、自分の好きなタイルに据えます。石を離して
    据えること、舟石は1個までであることは変わりません。ボーナス移動もできます。
    .title = 夢窓疎石
    .card = 徳なしで好きな石を好きなタイルに据える。
    .effect = { SEAT($seat) }は、徳を使わずに好きな石を好きなタイルに据えられます。
    .prompt-gardener = { SEAT($seat) }：好きな石と、それを据えるタイルを選んでください。
    .set = { stone_column.set }

gardener_zenami = タイルを2枚引き、好きな順に、それぞれ置くか廃棄します。
    .title = 善阿弥
    .card = タイルを2枚引き、それぞれ置くか廃棄する。
    .effect = { SEAT($seat) }はタイルを2枚引き、それぞれ置くか廃棄します。

gardener_sesshu = タイルを3枚引き、1枚まで置いて、残りを廃棄します。
    .title = 雪舟
    .card = タイル3枚を引き1枚まで置く。
    .effect = { SEAT($seat) }はタイルを3枚引き、そのうち1枚を置けます。

gardener_rikyu = 禅僧を自分の好きなタイルに移動し、そのあとアクションをもう1回行います。
    .title = 千利休
    .note = 2回目のアクションは独自ルールです。
    .card = 禅僧を好きな所へ動かし、もう1度アクション。
    .effect = { SEAT($seat) }の禅僧は、好きなタイルに移動できます。
    .prompt-gardener = { SEAT($seat) }：禅僧を、ほかの好きなタイルに移動してください。
    .done = 禅僧は{ $cell }に移動し、{ SEAT($seat) }はもう1回アクションを行います。
    .refused = 禅僧は、自分の庭の別のタイルに移動しなければなりません。

gardener_collector = 相手の保管タイルを1枚取り、置くか廃棄します。
    .title = 収集家
    .note = 名前は独自に付けたものです。
    .card = 相手の保管タイルを1枚取る。
    .effect = { SEAT($seat) }は、相手の保管タイルを取れます。
    .prompt-gardener = { SEAT($seat) }：相手の保管タイルを1枚取ってください。
    .taken = { SEAT($seat) }は{ SEAT($rival) }の保管タイルを取ります。
    .refused = 保管タイルを持っている相手を選んでください。

ours = 9人の作庭家のうち、効果がわかったのは5人だけでした。この作庭家は独自に作ったものです。

gardener_abbot = 徳を3得ます。
    .title = 住職
    .note = { ours }
    .card = 徳を3得る。
    .effect = { SEAT($seat) }は徳を3得ます。

gardener_mason =
    自分の石を1個、自分の別のタイルに据え直します。石を離して据えることは変わりません。
    ボーナス移動はありません。
    .title = 石工
    .note = { ours }
    .card = 自分の石を1個動かす。
    .effect = { SEAT($seat) }は石を1個動かせます。
    .prompt-gardener = { SEAT($seat) }：自分の石と、それを据え直すタイルを選んでください。
    .done = 石を{ $cell }に動かします。
    .refused = 石工は、自分の石を1個、別のタイルに据え直します。

gardener_raker = 自分の庭のタイルを1枚、180度回転します。
    .title = 砂紋師
    .note = { ours }
    .card = 自分の庭のタイルを1枚回す。
    .effect = { SEAT($seat) }は、庭のタイルを1枚回転できます。
    .prompt-gardener = { SEAT($seat) }：回転するタイルを、自分の庭から選んでください。
    .done = { $cell }のタイルを回転します。
    .refused = { $cell }には、回転すると絵柄が変わるタイルがありません。

gardener_gleaner = 廃棄タイルから好きな1枚を選んで置きます。
    .title = 拾い手
    .note = { ours }
    .card = 廃棄タイルから1枚選んで置く。
    .effect = { SEAT($seat) }は、廃棄タイルから1枚を置けます。
    .prompt-gardener = { SEAT($seat) }：廃棄タイルを1枚選んで、置いてください。
    .refused = そのタイルは、廃棄タイルの中にありません。

## End and score

end_closing =
    誰かの庭のタイルが15枚になったら、ほかの人は配置か保管しかできません。譲渡、廃棄、強奪はできなく
    なります。これは、ターンの途中でもすぐに適用されます。
    .title = 仕上げの段階
    .note = 最後の文は独自ルールです。
    .prompt-choose = { SEAT($seat) }：タイルを{ EITHER($verbs) }してください。
    .begun = { SEAT($seat) }の庭が埋まりました。ここからは、タイルの譲渡、廃棄、強奪はできません。
    .refused = 埋まった庭があるので、タイルはもう配置か保管しかできません。

end_full = タイルを15枚置いた人は、ステップ1を飛ばして、ステップ2だけを行います。
    .title = 埋まった庭
    .prompt-rest = { SEAT($seat) }：庭が埋まっているので、アクションだけを1つ行ってください。
    .skips = { SEAT($seat) }は庭が埋まっているので、タイルを引きません。
    .refused = { SEAT($seat) }はタイルを15枚置いたので、できるのはアクションだけです。

end_all = 全員の庭のタイルが15枚になると、ゲームは終わります。そのターンは最後まで行います。
    .title = 全員の庭が埋まれば終了
    .note = 最後の文は独自ルールです。
    .ended = すべての庭が埋まったので、ゲームを終え、カードをすべて公開します。

score_sand = 苔のないタイルだけでできた最大の長方形について、タイル1枚につき1点です。
    .title = 砂

score_moss = 苔タイル1枚につき2点です。
    .title = 苔

score_symmetry = 5枚そろった横の行で、四隅の模様が左右対称なら、1行につき5点です。石は関係ありません。
    .title = 対称性
    .note = 四隅で判定するのは独自ルールです。

score_circles =
    渦の隅が4つ集まった所は8点、庭の縁で2つ集まった所は2点です。1枚のタイルを、複数の円に数えても
    かまいません。
    .title = 渦の円
    .note = 形の決め方は独自ルールです。

score_breaks =
    2枚のタイルが接する辺で、向かい合う隅の模様が1組でも違うと「乱れ」になり、1か所につき−2点です。
    乱れなしで庭を埋めると+7点です。
    .title = つながりと乱れ
    .note = 四隅で判定するのは独自ルールです。
    .made = 模様が{ $breaks }か所で乱れます。

score_kinds = 庭にある石1種類につき2点です。
    .title = 石の種類

score_knight =
    2 × 3か3 × 2の区画の対角に石が2個あり、その区画にほかの石がなければ、1組につき5点です。空きマスが
    あってもかまいません。1個の石は1組にしか数えず、最も得点が高くなるように組み合わせます。
    .title = 桂馬置き

score_diagonal =
    斜めに連続する3マスに石が並ぶと、1組につき7点です。1個の石は1組にしか数えず、最も得点が高くなる
    ように組み合わせます。
    .title = 斜め置き
    .note = 1個の石を1組にしか数えないのは独自ルールです。

score_triad = 1行目に立石が3個続けて並び、中央が立石大なら15点です（1回のみ）。
    .title = 三尊石
    .note = 正確な並び方は独自に決めたものです。

score_horai = a1かe1の苔タイルに立石大があれば、{ $horai_points }点です（1回のみ）。
    .title = 蓬莱山
    .note = 公開情報にあるのは名前だけです。

score_boat = 苔のないタイルに舟石があれば、{ $boat_points }点です。
    .title = 舟石
    .note = 舟石の本来の得点方法はわかりませんでした。

score_garden =
    名庭園カードが示すマスに指定の石があれば、カードの点数を得ます。マスの位置は固定で、ずらしたり
    反転したりはできません。「任意」のマスには、どれかの石が必要です。ほかの石は関係ありません。
    .title = 名庭園
    .note = カードは独自に作ったものです。
    .chosen = 名庭園カード：{ NAME($card) }。

score_winner =
    合計点が最も高い人の勝ちです。同点なら徳の多い人が勝ち、それも同じなら勝利を分け合います。1個の石を、
    複数のルールで数えてもかまいません。徳と保管タイルは得点になりません。
    .title = 勝者
    .note = 最初の文以外は独自ルールです。

core_over =
    .tie-break = ゲーム終了：{ $score }点で並び、徳が多い{ SEAT($seats) }の勝ちです（{ $most }対{ $next }）。

## Moves at the wrong time

core_phase =
    .early = { $kind ->
            [draw] タイルを引くのは、ターンの初めか、作庭家の効果のときだけです。
            [lay] タイルを置けるのは、配置を宣言したあとだけです。
            [steal] タイルを強奪できるのは、相手が配置を宣言したときだけです。
            [allow] 返事を待っている配置の宣言はありません。
            [accept] 譲渡の申し出はありません。
            [decline] 譲渡の申し出はありません。
            [held] 保管タイルは、ステップ1で、引いたタイルとあわせて配置します。
            [done] 配置するか残すかを決める保管タイルはありません。
            [meditate] 座禅はアクションです。アクションは、タイルのあとに1回だけ行います。
            [walk] 禅僧の移動はアクションです。アクションは、タイルのあとに1回だけ行います。
            [stone] 石を据えるのはアクションです。アクションは、タイルのあとに1回だけ行います。
            [gardener] 作庭家を使うのはアクションです。アクションは、タイルのあとに1回だけ行います。
            [stay] ボーナス移動の機会はありません。
            [discard-tile] 名前を指定して廃棄するのは、作庭家のタイルだけです。
            [take] 相手の保管タイルを取れるのは、収集家だけです。
            [move] 石を動かせるのは、石工だけです。
            [turn] 置いたタイルを回転できるのは、砂紋師だけです。
           *[other] それができるのは、引いたばかりのタイルだけです。
        }{ $stage ->
            [draw] 今は、タイルを引く場面です。
            [bring] 今は、タイルを引く場面です。
            [choose] 今は、{ SEAT($seat) }が引いたタイルの扱いを決める場面です。
            [offer] 今は、{ SEAT($seat) }が受け取るか断るかを選ぶ場面です。
            [steal] 今は、{ SEAT($seat) }が強奪するか見送るかを選ぶ場面です。
            [lay] 今は、{ SEAT($seat) }がタイルを置く場面です。
            [after-held] 今は、{ SEAT($seat) }が引いたタイルを配置するか保管する場面です。
            [after-drawn] 今は、{ SEAT($seat) }が保管タイルを配置するか残すかを選ぶ場面です。
            [bonus] 今は、{ SEAT($seat) }が移動するかとどまるかを選ぶ場面です。
            [gardener] 今は、{ SEAT($seat) }が作庭家の効果を実行する場面です。
            [brought] 今は、{ SEAT($seat) }がタイルを置くか廃棄する場面です。
           *[act] 今は、{ SEAT($seat) }がアクションを行う場面です。
        }

## The picture

name =
    .to-place = 配置
    .to-give = 譲渡
    .to-discard = 廃棄
    .to-store = 保管
    .flat = 横石
    .small = 立石小
    .lying = 臥石
    .large = 立石大
    .boat = 舟石
    .any = 任意の石
    .muso = 夢窓疎石
    .zenami = 善阿弥
    .sesshu = 雪舟
    .rikyu = 千利休
    .collector = 収集家
    .abbot = 住職
    .mason = 石工
    .raker = 砂紋師
    .gleaner = 拾い手
    .stepping-stones = 飛び石
    .morning-ripples = 朝のさざ波
    .quiet-shore = 静かな岸辺
    .heron-pool = 鷺の池
    .crossing-geese = 雁渡り
    .fox-path = 狐の小径
    .sleeping-ox = 眠り牛
    .four-winds = 四方の風
    .distant-peak = 遠き峰
    .mountain-gate = 山門
    .moss-island = 苔の島
    .homeward-boat = 帰り舟
    .cloud-ladder = 雲のかけはし
    .five-hermits = 五人の隠者

picture =
    .virtue = 徳
    .pile = 山 { $count }
    .discards = 廃棄 { $count }
    .closing = 仕上げの段階
    .held = 保管
    .drawn = 引いた分
    .hand = 選択中
    .turn = ↻ クリックかRで回転
    .place = 配置
    .place-held = 保管分を配置
    .store = 保管
    .discard = 廃棄 徳−1
    .discard-free = 廃棄 徳不要
    .give = { SEAT($seat) }に譲渡
    .take = { SEAT($seat) }から取る
    .done = 保管のまま
    .steal = 強奪 徳−2
    .allow = 見送る
    .accept = 受け取る
    .decline = 断る
    .stay = とどまる
    .meditate = 座禅
    .plus-one = 徳+1
    .walk = 移動
    .one-tile = 1マス
    .any-tile = どこでも
    .free = 徳不要
    .needs = 徳{ $price }以上
    .left = ×{ $count }
    .any = 任意
    .garden-card = 名庭園
    .gardener-card = 作庭家
    .secret = 秘密
    .used = 使用済
    .none = なし
    .wanted = { $cell }に{ NAME($stone) }
    .action = 下でアクションを選択
    .over = 庭が完成しました。
    .monk = 禅僧
    .clear = 取り除く
    .next-card = クリックで次のカード
    .turn-tile = タイルを回転

plain =
    .pile = 山：{ $pile }枚、廃棄：{ $discards }
    .hand = 手元：{ $tiles }
    .player = { SEAT($seat) }：徳 { $virtue }、保管 { $held }、名庭園 { $card }、作庭家 { $gardener }
    .used = { NAME($gardener) }（使用済み）
    .monk = { $cell }に禅僧
