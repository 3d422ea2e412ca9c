### Five Tribes, in Japanese: its names and the rules up to the move. Model-translated.

game =
    .title = ファイブ・トライブス
    .pitch = 製品版のゲームです。手番順を競り、30枚のタイルにコマをまき、魔神を呼び出します。
    .about =
        「ファイブ・トライブス」はBruno Cathalaの作品で、2014年にDays of Wonderから発売されました。
        ここで遊べるのは、ファキール入りの基本ゲームです。ルールブックは抜粋しか確認できていないため、
        タイルの点数、入札額、魔神については、プレイヤーによる要約とほかの実装に基づいています。
    .notation =
        列はaからfで、いちばん上が1行目です。ラウンドは`bid 5`（ファキールを2枚使うなら
        `bid 12 kumarbi 2`）で始まり、続いてマーカーごとに`take c2`と`drop c3 blue`、または`pass`を
        行います。コマを取る手も置く手も、移動を最後まで終えられるものしか選べません。そのあとの手は、
        `build 1`（数字は使うファキールの枚数）、`kill d4 green`または`kill P2 white`、
        `buy 3`（数字は列の何枚目か。大市場では2回）、`invoke enki elders`または`invoke enki fakir`、
        そして`skip`です。セットは`offer fish`、`offer silk`、`sell`の順で売り、`end`でターンを終えます。
        能力は`use enki elder`、`use leta elders`、`use enki fakir`のように使い、必要に応じて
        `palm c3`、`palace c3`、`camel c3`、`choose c3`、`keep baal`を続けます。使わずに進むなら
        `continue`です。選択の余地がないステップは自動で進みます。偶然の手は`deal fish`、`reveal baal`、
        `draw fish`、`place blue`です。ゲーム木とレッスンでは、入札1回も、ラウンド終了時の補充1枚も、
        それぞれ1ターンと数えます。

section =
    .pieces = 内容物と準備
    .round = ラウンドの流れ
    .move = 移動
    .tribes = 部族アクション
    .tiles = タイルアクション
    .cleanup = 売却と補充
    .end = 終了と得点
    .powers = 魔神の使い方
    .djinns = 魔神一覧

name =
    .blue = 青
    .green = 緑
    .red = 赤
    .white = 白
    .yellow = 黄
    .fakir = ファキール
    .fish = 魚
    .wheat = 小麦
    .pottery = 陶器
    .papyrus = パピルス
    .silk = 絹
    .spice = 香辛料
    .ivory = 象牙
    .jewels = 宝石
    .gold = 金塊
    .village = 村
    .sacred = 聖地
    .oasis = オアシス
    .small-market = 小市場
    .large-market = 大市場
    .al-amin = アル・アミン
    .anun-nak = アヌン・ナク
    .baal = バアル
    .boaz = ボアズ
    .bouraq = ブラーク
    .echidna = エキドナ
    .enki = エンキ
    .hagis = ハギス
    .haurvatat = ハルワタート
    .iblis = イブリース
    .jafaar = ジャファール
    .kandicha = カンディシャ
    .kumarbi = クマルビ
    .lamia = ラミア
    .leta = レタ
    .marid = マリード
    .monkir = モンキール
    .nekir = ネキール
    .shamhat = シャムハト
    .sibittis = シビッティス
    .sloar = スロアー
    .utug = ウトゥグ

one-of-tribe = { $colour ->
        [blue] 建築家
        [green] 商人
        [red] 暗殺者
        [white] 長老
       *[yellow] 大臣
    }

many-of-tribe = { $colour ->
        [blue] 建築家
        [green] 商人
        [red] 暗殺者
        [white] 長老
       *[yellow] 大臣
    }{ $count }人

fakirs = ファキール{ $fakirs }枚

payment = { $elders ->
        [0] { fakirs }
        [2] 長老2人
       *[other] { $fakirs ->
            [0] 長老1人
           *[other] 長老1人とファキール1枚
        }
    }

cannot-pay = { payment }が必要ですが、{ SEAT($seat) }は支払えません。

camel-placed = { SEAT($seat) }は{ $cell }（{ $value }点のタイル）にラクダを置きます。

reshuffled = { $deck ->
        [cards] 資源
       *[djinns] 魔神
    }の山札が尽きたので、捨て札をシャッフルして新しい山札にします。

core_phase =
    .early = 今はできません。{ $due ->
            [bid] まだ入札の途中です
            [take] ターンは、タイルからコマを取ることから始まります
            [drop] 先に手元のコマをすべて置いてください
            [pause] 魔神の能力を使うか、先へ進んでください
            [build] 建築家のアクションが先です
            [kill] 暗殺者のアクションが先です
            [palm] 先にヤシの木を置いてください
            [palace] 先に宮殿を置いてください
            [buy] 市場で買うか、買わないかを選んでください
            [second-card] 先に市場で2枚目のカードを選んでください
            [invoke] 聖地で魔神を獲得するか、見送るかを選んでください
            [sell] このターンに残っているのは売却だけです
            [camel] 先にラクダを置いてください
            [choose] 先にアヌン・ナクの対象のタイルを選んでください
            [keep] 先に、引いた魔神から獲得する1枚を選んでください
           *[chance] 次は山札か袋から引く番です
        }。

## Pieces and set-up

pieces_tiles =
    タイルは30枚です。「枚数 × 点数」で示すと、青のタイルは村（{ NAME($village_values) }）と
    聖地（{ NAME($sacred_values) }）、赤のタイルはオアシス（{ NAME($oasis_values) }）、
    小市場（{ NAME($small_market_values) }）、大市場（{ NAME($large_market_values) }）です。
    .title = タイル

pieces_meeples =
    コマは誰のものでもありません。黄の大臣が{ $yellow_count }人、白の長老が{ $white_count }人、
    緑の商人が{ $green_count }人、青の建築家が{ $blue_count }人、赤の暗殺者が{ $red_count }人います。
    使ったコマや暗殺されたコマは袋に入れます。
    .title = 5つの部族

pieces_resources =
    資源カードは、ファキール{ $fakir_count }枚と9種類の商品です。商品は、魚{ $fish_count }枚、
    小麦{ $wheat_count }枚、陶器{ $pottery_count }枚、パピルス{ $papyrus_count }枚、絹{ $silk_count }枚、
    香辛料{ $spice_count }枚、象牙{ $ivory_count }枚、宝石{ $jewels_count }枚、金塊{ $gold_count }枚です。
    金塊は商品であり、お金ではありません。
    .title = 資源カード

pieces_camels =
    2人プレイでは、各自がラクダ{ $camels_for_two }頭と手番マーカー2個を持ちます。3人以上では、
    ラクダ{ $camels_for_more }頭とマーカー1個です。
    .title = ラクダとマーカー

pieces_other = ほかに、魔神22枚、ヤシの木{ $palm_count }本、宮殿{ $palace_count }個、1金と5金のコインが入っています。
    .title = そのほかの内容物

pieces_track = 手番順トラックには9つのマスがあります。値段は、手番の早い順に18、12、8、5、3、1、0、0、0金です。
    .title = 手番順トラック

pieces_bank = 銀行のお金が尽きることはありません。
    .title = 銀行
    .note = コインは金額を数える道具にすぎません。

setup_board = タイルを混ぜて縦5枚、横6枚に並べ、それぞれにコマをランダムに3個ずつ置きます。
    .title = 盤面の準備

setup_rows = 2つの山札をそれぞれシャッフルします。資源カード9枚を順に1列に、魔神3枚をもう1列に、表向きで並べます。
    .title = 2つの列

setup_players = 全員が{ $start_gold }金を持って始めます。所持金は非公開です。マーカーはランダムな順で入札待ちの列に並べます。
    .title = 最初の持ち物

setup_hidden = 手札の資源カードと、山札の順番も非公開です。それ以外はすべて公開です。
    .title = 非公開の情報
    .note = 記載は見つかりませんでした。目にしたやり取りを覚えておくのは自由です。
    .prompt-draw = { SEAT($seat) }のカードを引いています。
    .own-draw = { SEAT($seat) }が引いたカードは{ NAME($card) }です。
    .drawn = { SEAT($seat) }は、ほかの人に見せずにカードを1枚引きます。
    .own-draw-all = { SEAT($seat) }は、ほかの人に見せずに{ NAME($card) }を引きます。
    .drawn-all = { SEAT($seat) }は、ほかの人に見せずにカードを{ $times }枚引きます。

## A round

bid_place =
    入札待ちの列の順に、マーカーをトラックの空いているマスに置き、持ち主がその値段をすぐに支払います。
    先の入札額を上回る必要はありません。
    .title = マスに入札する
    .prompt = { SEAT($seat) }：トラックのマスを選んで入札してください。
    .placed = { SEAT($seat) }は{ $price }金のマスを取り、{ $gold }金を支払います。
    .taken = { $price }金のマスは埋まっています。
    .too-dear = { $gold }金が必要ですが、{ SEAT($seat) }の所持金では足りません。

bid_zero = 0金で入札すると0金のマスの先頭に入り、先にいたマーカーを後ろへ押し下げます。つまり、あとから入札したほうが先にプレイします。0金で入札できるマーカーは3個までです。
    .title = 0金の入札
    .pushed = 先に0金で入札したマーカーは、{ SEAT($seat) }の後ろに下がります。
    .taken = 0金のマスは3つとも埋まっているので、このマーカーは有料のマスに置かなければなりません。

bid_two-player = 2人プレイでは、マーカーごとに入札と支払いをし、それぞれ1ターンを行います。同じ人のターンが2回続くこともあります。
    .title = マーカーは2個ずつ

bid_broke = 所持金がなく、0金のマスも埋まっているときは、1金のマスを無料で取ります。入札中は誰も売却できません。
    .title = 入札するお金がないとき
    .note = こうしないと、ゲームを続けられません。
    .free = { SEAT($seat) }は所持金がなく、0金のマスも残っていないので、1金のマスが無料になります。
    .no-selling = 入札中は商品を売れません。売れるのは自分のターンの最後だけです。

round_order = 値段の高いマスのマーカーから順にプレイします。次の入札もこの順で行います。
    .title = 手番順
    .settled = 手番は{ SEAT($seats) }の順です。

round_turn =
    ターンは5つのステップで進みます。マーカーを入札待ちの列の最後尾に移す、移動（コマの獲得と
    ラクダの配置を含む）、部族アクション、タイルアクション、売却の順です。
    .title = ターンの流れ
    .ended = { SEAT($seat) }はターンを終えます。

## The move

move_pick-up = タイルを1枚選び、そこのコマをすべて取ります。ラクダ、ヤシの木、宮殿は動かず、移動の妨げにもなりません。
    .title = タイルのコマを取る
    .prompt = { SEAT($seat) }：タイルを1枚選び、コマをすべて取ってください。
    .taken = { SEAT($seat) }は{ $cell }からコマを{ $count }個取ります。
    .empty = { $cell }には、取れるコマがありません。

move_drop =
    隣のタイルへ進み、手元のコマから好きな1個を置きます。これをコマがなくなるまで繰り返します。
    空のタイルも通れますが、そこにも1個置きます。
    .title = 1歩ごとに1個置く
    .prompt = { SEAT($seat) }：{ $count ->
            [1] 最後のコマを、同じ色のコマがあるタイルに置いてください。
           *[other] 手元のコマ{ $count }個のうち1個を、隣のタイルに置いてください。
        }
    .dropped = { NAME($colour) }のコマを{ $cell }に置きます。
    .too-far = 次のコマは、{ $at }と辺で接するタイルに置きます。{ $cell }は接していません。
    .not-held = 手元に{ NAME($colour) }のコマはありません。

move_no-diagonal = 斜めに進むことも、盤の外に出ることもできません。
    .title = 斜めは禁止
    .refused = { $at }から{ $cell }へは、斜めなので進めません。

move_no-backtrack = 直前にいたタイルへ引き返すことはできません。そこが出発点でも同じです。
    .title = 引き返しは禁止
    .refused = { $cell }から来たばかりなので、すぐには引き返せません。

move_loop = ぐるりと一周すれば、出発点も含め、どのタイルにも再び入れます。入るたびにコマを1個置きます。
    .title = 一周して戻る
    .again = 一周して{ $cell }に戻ってきました。

move_last-match = 最後のコマは、同じ色のコマがすでにあるタイルに置かなければなりません。そのタイルを終点タイルと呼びます。
    .title = 最後は色を一致させる
    .no-match = 最後のコマは{ NAME($colour) }ですが、{ $cell }にその色のコマはありません。
    .dead-end = それでは移動を終えられません。手元のコマは{ NAME($colours) }になり、{ $count ->
            [1] 最後の1歩
           *[other] 残り{ $count }歩
        }で着けるのは{ NAME($cells) }だけで、そこでは色が一致しません。

move_self-match = 同じ移動で先に置いたコマも、色の一致に使えます。
    .title = 自分で置いたコマとの一致
    .note = その時点で、すでにタイルの上にあるからです。

move_collect = 終点タイルから、その色のコマを、自分が置いたものも含めてすべて獲得します。必ず2個以上になります。
    .title = 部族を獲得する
    .collected = { SEAT($seat) }は{ $cell }から{ many-of-tribe }を獲得します。
    .group = { $cell }の{ NAME($colour) }

move_camel =
    その結果、タイルにコマもラクダもなければ、ラクダが残っているかぎり必ず1頭置きます。何が建っていても、
    そのタイルは最後まで自分のものです。移動の始めにコマを取って空にしたタイルには置けません。
    .title = 空にしたタイルを支配する
    .camel = { camel-placed }

move_forced = 可能な移動が1つでもあれば、必ず移動します。
    .title = 移動は必須
    .refused = 可能な移動があるので、パスはできません。

move_none = 可能な移動がなければ、移動と2つのアクションを飛ばします。その場合も、魔神の使用と売却はできます。
    .title = 移動できないとき
    .note = 記載は見つかりませんでした。
    .prompt = { SEAT($seat) }：可能な移動がないので、パスしてください。
    .passed = { SEAT($seat) }には可能な移動がありません。
