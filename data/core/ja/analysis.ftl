### The words of the solver, the charts, the explorer and the coach, in Japanese. Model-translated.

## The solver

solution =
    .value = { SEAT($seat) }から見た{ $goal }は{ $value }です。
    .best = 最善手：{ MOVES($moves) }。
    .proved = これは読み切った確定値です。
    .cut-off-move = { $depth }手先まで読み、そこでゲームが終わったものとして採点しました。
    .cut-off-turn = { $depth }ターン先まで読み、そこでゲームが終わったものとして採点しました。
    .open-hand = これは全公開での分析です。本来は知らない秘密も、各プレイヤーに見えるものとしています。
    .repeats = 同じ局面に戻る手順があり、そこでゲームが終わったものとして採点しました。
    .secrets = 何かが隠されるところで探索を止め、そこでゲームが終わったものとして採点しました。
    .guesses = 秘密を何通りか推測し、それぞれ終局まで解いた値の平均です。
    .estimated = これは手番の人の知識に基づく推定で、大きくずれることがあります。

goal =
    .margin = 点差
    .payoff = 利得
    .evaluation = 評価値

equilibrium =
    .exact = これは厳密な均衡です。
    .near = これは誤差{ $gain }の範囲で均衡です。戦略を変えても、それを大きく超える得はありません。
    .others = 値の異なる別の均衡があるかもしれません。

cfr =
    .count = { $count }ラウンド
    .round = { $count }ラウンド後、最適応答の得は{ $gain }です。
    .after = 下のグラフは{ $moves }の後の局面です。
    .now = 今のところ、{ SEAT($seat) }は{ ONE_OF($shares) }を選びます。
    .how = 各ラウンドで、プレイヤーは選ばなかったことを後悔している手に寄せていきます。均衡が複数あるゲームでは、木に示したものとは別の均衡に落ち着くことがあります。
    .rounds = ラウンド
    .gain = 搾取可能性
    .share = 頻度

## Charts

nodes = { $nodes }ノード

chart =
    .title-move = { nodes }、深さ{ $depth }手
    .title-turn = { nodes }、深さ{ $depth }ターン
    .hover = ノードにカーソルを合わせると、手と得点が表示されます。ドラッグで拡大できます。
    .axis-move = 開始からの手数
    .axis-turn = 開始からのターン数
    .edge-choice = 選択
    .edge-draw = 偶然の手を含む
    .edge-alike = 手番の人には区別できない
    .information-set = 情報集合{ $number }
    .sampled = 相手の手は、無作為に選んだ{ $samples }通りの配り方に基づきます。
    .edge-meeting = 別の手順と合流
    .seat = { SEAT($seat) }の手番
    .chance = 偶然の手番
    .over = ゲーム終了
    .start = 開始局面
    .scores = 得点：{ $scores }
    .lines = { $count }通りの手順の1つ
    .odds = 確率{ $odds }
    .summed-odds = 確率の合計は{ $odds }
    .more-parents = ほか{ $count }局面からも合流
    .cut = 一部の手は表示されていません。

payoffs =
    .hidden = 支配されている選択と均衡はどれでしょう？値を隠すスイッチを切ると表示されます。
    .title = { $when ->
            [game] ゲーム
           *[turn] このターン
        }の終了時に{ SEAT($seat) }から見た{ $goal }
    .key = 青は行のプレイヤーに有利。取り消し線：支配される選択（常に同等以上の別の選択があります）。枠付き：均衡で選ばれる組。割合は、均衡の一つのものです。
    .axis = { SEAT($seat) }の選択
    .choice = { SEAT($seat) }：{ $choice }
    .dominated = { SEAT($seat) }：{ $choice }（{ $better }に支配されます）
    .mix = 均衡では、{ SEAT($seat) }は{ ONE_OF($shares) }を選びます。
    .title-both = { $when ->
            [game] ゲーム
           *[turn] このターン
        }の終了時の両者の{ $goal }（{ SEAT($seat) }が先）
    .count = 均衡は{ $count }個あります。
    .blends = それらの混合の一部も均衡です。
    .one = 均衡の1つを示します。ほかにもあるかもしれません。
    .chooses = { SEAT($seat) }は{ ONE_OF($shares) }を選びます。
    .values = 値は順に{ MOVES($values) }です。
    .value = そのとき、{ SEAT($seat) }から見た値は{ $value }です。

## Values

verdict =
    .proved-note = { $value } 確定
    .estimated-note = ≈ { $value }
    .cut-off-note = ≈ { $value }
    .guesses-note = { $value } 解析済
    .this-turn-note = { $value } 今回
    .one-of-several-note = { $value }
    .one-of-several = ある均衡では、{ SEAT($seat) }から見た{ $goal }は{ $value }です。ほかの均衡もあるかもしれません。
    .tie-won-note = 0 同点勝ち
    .tie-lost-note = 0 同点負け
    .equilibrium = 均衡では、{ SEAT($seat) }から見た{ $goal }は{ $value }です。
    .guesses = 秘密を何通りか推測すると、どの場合も、最善を尽くしたときの{ SEAT($seat) }から見た最終的な{ $goal }は{ $value }です。
    .guesses-differ = 秘密を何通りか推測してそれぞれ終局まで解くと、{ SEAT($seat) }から見た最終的な{ $goal }の平均はおよそ{ $value }です。
    .this-turn = 均衡では、このターンの終了時に{ SEAT($seat) }から見た{ $goal }は{ $value }です。後のターンは数えません。
    .tie-won = 最善を尽くすと同点になり、タイブレークは{ SEAT($seat) }に有利です。これは読み切った確定値です。
    .tie-lost = 最善を尽くすと同点になり、タイブレークは{ SEAT($seat) }に不利です。これは読み切った確定値です。
    .proved = 最善を尽くすと、{ SEAT($seat) }から見た最終的な{ $goal }は{ $value }です。これは読み切った確定値です。
    .estimated = { SEAT($seat) }から見た{ $goal }は、シミュレーションによるとおよそ{ $value }です。あくまで目安です。
    .cut-off = { SEAT($seat) }から見た{ $goal }は、およそ{ $value }です。{ $turns ->
            [0] これは先読みをしていない予測です
           *[other] { $turns }ターン先まで読み、その先は予測です
        }。
    .evaluated-note = { $value }
    .evaluated-ends-note = { $value }
    .evaluated = あなたの評価関数では、{ SEAT($seat) }から見て{ $value }です。{ $turns ->
            [0] このターンより先は読んでいません
           *[other] { $turns }ターン先まで読みました
        }。
    .evaluated-ends = 終局の局面をあなたの評価関数で測ると、{ SEAT($seat) }から見て{ $value }です。
    .wins-note = { $note } 勝率{ $chance }
    .wins = 勝つ確率は{ $chance }です。

gap = { $points }点
    .proved = { gap }（確定）
    .one-of-several = { gap }（相手がこの均衡に従う場合）
    .guesses = { gap }（秘密をどう推測しても同じ）
    .tie-break = タイブレークの分
    .estimated = およそ{ gap }（シミュレーションによる）
    .cut-off = 約{ gap }（{ $turns ->
            [0] 予測による
           *[other] { $turns }ターン先まで読んで
        }）
    .guesses-differ = 約{ gap }（秘密を何通りか推測して解いた平均）

why =
    .now = このターン、「{ $best }」は{ $best_now }、「{ $other }」は{ $other_now }です。
    .now-both = このターンは、「{ $best }」も「{ $other }」も{ $best_now }です。
    .now-neither = このターンは、「{ $best }」も「{ $other }」も得点になりません。
    .nothing = 得点なし
    .earns-nothing = { SEAT($seat) }が得点なし
    .on-average = 平均で{ $gains }
    .earns = { SEAT($seat) }が{ $points }点の得（{ $rules }）
    .costs = { SEAT($seat) }が{ $points }点の損（{ $rules }）
    .evens = { SEAT($seat) }の得点は差し引きゼロ（{ $rules }）
    .all = { MOVES($clauses) }
    .quote = 「{ $name }」
    .reply = 後者には、{ SEAT($seat) }が「{ $reply }」で応じます。
    .reply-gains = 後者には、{ SEAT($seat) }が「{ $reply }」で応じて、{ $gains }になります。
    .may-reply = 後者には、{ SEAT($seat) }が「{ $reply }」で応じるかもしれません。
    .may-reply-gains = 後者には、{ SEAT($seat) }が「{ $reply }」で応じるかもしれず、そのターンは{ $gains }になります。
    .guessed-reply = { SEAT($mover) }から見ると、{ why.may-reply }
    .guessed-reply-gains = { SEAT($mover) }から見ると、{ why.may-reply-gains }
    .blind-reply = { SEAT($mover) }から見ると{ SEAT($seat) }が「{ $reply }」を選ぶおそれがあり、その場合は後者がさらに不利になりかねません。
    .penalty = { $owner }の{ $source }の減点が{ $points }点{ $way ->
            [more] 減
           *[less] 増
        }
    .parts = 総合すると前者が{ $points }点良く、内訳は{ $reasons }です。
    .parts-and-rest = 総合すると前者が{ $points }点良く、内訳は{ $reasons }で、残りは合わせて{ $rest }です。
    .but = { MOVES($clauses) }、一方で{ MOVES($but) }
    .part = { $owner }の{ why.part-again }
    .part-again = { $source }が{ $points }点{ $way ->
            [more] 増
           *[less] 減
        }
    .slight = 総合すると、小さな差が重なって前者が{ $points }点良くなります。
    .nearly-level = 総合的な価値はほぼ同じです。
    .level = 総合的な価値はどちらも同じです。
    .tie-break = 最終的な点差は同じですが、タイブレークでは前者が有利です。
    .rule = 「{ $name }」
    .topic = { $name }（予測）
    .leader = 相手の最高得点が{ $points }点{ $way ->
            [more] 増
           *[less] 減
        }
    .rest = 細かな差
    .in-favour = 「{ $best }」から見た差
    .by-score = この先の引きや手を含めず得点だけで比べた、「{ $best }」から見た差
    .before = 指す前の局面
    .one-way = 盤面は引きの一例です。数字はすべての引きの平均です。
    .guess = 盤面は、隠れているものを推測した進行の一例です。数字は平均です。

## The explorer

tree =
    .start = 開始
    .turns = ターン単位
    .merge = 合流
    .hide = 値を隠す
    .open = 手札公開
    .opened = 表には両者の手札が必要なので、ツリーでも「手札公開」をオンにしました。
    .evaluated-note = ここでは、秘密も含めた本当の局面があなたの評価関数に渡されます。ボットが渡すのは推測した局面です。
    .evaluated = これらの値は、あなたの評価関数によるものです。各ノードには関数が返した値が表示されます。展開すると、手番のプレイヤーの最善手の値、または偶然の結果の平均に変わります。
    .evaluated-turns = 引きを含むターンには、初めからその平均が表示されます。
    .opposite = ボットと同じく、関数は{ SEAT($seat) }についてだけ呼ばれます。{ SEAT($rival) }の値は、その符号を逆にしたものです。
    .open-note = 手札公開：全員がすべての手札を見られるものとした値です。ただし同時に行う選択は見えません。
    .secret-note = 手の下の値は、選んだ席にとっての値を、その手を選ぶ人が見込んだものです。その人は、あなたに見えているものを知らないことがあります。ノードの色と終局の横の数字は、その局面自体の値です。
    .expected = { SEAT($mover) }にはすべてが見えるわけではなく、この手で{ SEAT($seat) }から見て{ $value }になると見込んでいました。
    .share = { $value } · { $share }
    .believes = { SEAT($seat) }はこの局面の確率を{ $share }と考えていて、ほかの{ $count }局面と区別できません。ツリーにあるものはピンクです。
    .tie-break = 「{ $best }」のほうが良い手です。タイブレークで勝ちます。
    .fold = { $count ->
            [0] ほかの手…
           *[other] ほか{ $count }手…
        }
    .unfold = クリックすると、続きが表示されます。
    .twin = 点線の先と同じ局面
    .hidden = 値を隠しています。最善だと思う手を選んで、「予想する」を押してください。
    .guess = 予想する
    .tell = 値を表示
    .right = 正解です。これより良い手はありません。
    .wrong = 「{ $best }」のほうが良い手です。差は{ $points }点です。
    .alike = { SEAT($seat) }には、この局面とピンクに光る{ $count }局面との区別がつきません。
    .pick-draw = 偶然の手番です。何を引くかを選んでください。
    .watching = 盤面は探索に合わせて動いています。手を選ぶには「ツリー」に戻ってください。
    .same = ほか{ $count }手も同じ値
    .other-seat = 木に出ているのは{ SEAT($seat) }から見た値ですが、ここで選ぶのは{ SEAT($mover) }です。

learnt =
    .nothing = 新しくわかったことはなく、値は変わっていません。もっと先の局面なら、わかることがあるかもしれません。
    .known = すでに読み切っています。
    .still = 最善は「{ $best }」のままです。
    .best = 最善は「{ $best }」です。
    .other = 最善は「{ $old }」ではなく「{ $best }」になりました。
    .was = 前の値は{ $value }でした。
    .hidden = 探索が終わりました。予想するまで値は隠したままです。

algorithm =
    .minimax = ミニマックス
    .alpha-beta = αβ法
    .mcts = モンテカルロ
    .cfr = CFR+
    .depth = 深さ{ $count }手
    .simulations = 試行{ $count }回

effort =
    .icicle = つらら図
    .sunburst = 多重円図
    .here = ここから
    .positions = この探索は{ $count }局面を調べました。
    .simulations = この探索はシミュレーションを{ $count }回行いました。
    .key = それぞれの手の大きさは、そのうちその手の先に費やした割合です。青は{ SEAT($seat) }に有利、オレンジは不利を表します。手をクリックすると拡大します。

finding =
    .open = …
    .so-far = 暫定 { $value }
    .exact = = { $value }
    .at-least = ≥ { $value }
    .at-most = ≤ { $value }
    .cut = 枝刈り
    .sampled = { $value } ({ $visits }回)

bound =
    .exact = { $value }
    .at-least = { $value }以上
    .at-most = { $value }以下

watch =
    .cut-off = 終局まで読んでいない手順があるので、深く探索すると値が変わることがあります。
    .enter = ここは{ SEAT($seat) }の手番なので、手を1つずつ試します。
    .chance = ここは偶然の手番なので、すべての引きを試します。
    .window = この先で結果を左右するのは、{ SEAT($viewer) }から見た{ $goal }が{ $low }（α）と{ $high }（β）の間にある場合だけです。
    .over = ゲーム終了です。{ SEAT($viewer) }から見た{ $goal }は{ $value }です。
    .evaluated = ここで探索を止め、あなたの評価関数を使います。{ SEAT($viewer) }から見て{ $value }です。
    .horizon = ここで探索を打ち切り、ゲームが終わったものとして採点します。{ SEAT($viewer) }から見て{ $value }です。
    .cycle = この手順は同じ局面に戻ったので、今の状態で採点します。{ SEAT($viewer) }から見て{ $value }です。
    .known = 前に調べた局面なので、そのときの値を使います。{ SEAT($viewer) }から見て{ $value }です。
    .improve = 今のところ、{ SEAT($seat) }の最善手は「{ $moves }」です。{ SEAT($viewer) }から見た{ $goal }は{ $value }になります。
    .cut = 枝刈り：ここで{ SEAT($seat) }は、{ SEAT($viewer) }から見た{ $goal }を{ $value }にできます。しかし{ SEAT($rival) }は{ $bound }になる手順をすでに見つけているので、この局面に進んでも得をしません。{ MOVES($moves) }を試す必要はありません。
    .best = したがって、{ SEAT($seat) }が最善手を選ぶと、この局面の値は{ SEAT($viewer) }から見て{ $value }です。
    .mean = それぞれの引きを確率で重み付けして平均すると、{ SEAT($viewer) }から見て{ $value }になります。
    .done = 完了：{ $count }局面を調べ{ $cuts ->
            [0] ました。
           *[other] 、枝を{ $cuts }本刈りました。
        }
    .usual-order = あなたの順序を使わないと、{ $count }局面を調べます。
    .no-cuts = 刈れる枝はありませんでした。枝刈りには、深さの範囲内で2人の双方に選択があり、良い手を先に試すことが必要です。
    .secrets = この探索では全員がすべての秘密を見られるので、その値は本当の値ではありません。

which-simulation = 試行{ $number }/{ $of }。

simulation =
    .select = { which-simulation }選択：{ SEAT($seat) }は「{ $move }」を選びます。自分から見た値（{ $value }）と、試した回数が少ない手へのボーナス（{ $bonus }）の合計が最大だからです。
    .draw = { which-simulation }選択：偶然の手番なので、確率に従って「{ $move }」を引きます。
    .expand = { which-simulation }展開：{ SEAT($seat) }はここで「{ $move }」をまだ試していないので、ツリーに加えます。
    .play-out = { which-simulation }プレイアウト：{ $count ->
            [0] これ以上進める必要はありません
           *[other] ランダムに{ $moves }と進めます
        }。{ $basis ->
            [over] ゲームが終わり、結果は
            [evaluation] あなたの評価関数の値は
           *[forecast] ターンが終わり、予測は
        }{ SEAT($viewer) }から見て{ $value }です。
    .back-up = { which-simulation }逆伝播：結果の{ $value }を根に向かって伝え、途中の手の訪問回数を1ずつ増やします。公開で手を選ぶ局面は、最善手の値を上に伝えます。
    .done = 完了。探索は、訪問回数が最も多い「{ $move }」を選びます（{ $of }回中{ $visits }回）。

## The coach

task =
    .stop = 中止
    .move-now = すぐ指す
    .searching = 探索中…
    .thinking = 考え中…
    .reviewing = ゲームを検討中…

hint =
    .so-far = これはざっと読んだだけの候補です。さらに読むと、別の手になることがあります。
    .turns = このターンに最も点差が伸びる手順です。後のターンへの影響は数えていません。
    .only = ほかに選べる手はありません。
    .unplayed = この均衡に対しては同じ価値ですが、均衡では選ばれない手：{ $moves }。相手に読まれると、つけ込まれることがあります。
    .as-good = 同じくらい良い手：{ $moves }{ $rest ->
            [0] 。
           *[other] 、ほか{ $rest }手。
        }
    .next-best = 次善手との差は{ $gap }です。
    .close = 僅差なので、優劣はつけられません。
    .blind = これは、相手の持ち札や選択としてありうるものを平均した値です。

review =
    .chart = { SEAT($seat) }から見た最終{ $goal }の期待値の推移
    .at = { $number }手目のあと：{ $value }
    .place = 検討：{ $number }手目のあとの局面です。
    .before = ミスの直前の局面を、{ SEAT($seat) }の視点で表示しています。
    .tried = あなたが試した手のあとの局面です。
    .mistake = { $number }手目の「{ $move }」は、{ $gap }の損でした。
    .better = 「{ $move }」のほうが良い手でした。どちらもその後は最善を尽くすとすると：
    .luck = { SEAT($seat) }にとって期待値より{ $points }点{ $side ->
            [good] 良い
           *[bad] 悪い
        }結果でした。
    .draw = { $number }手目の「{ $move }」は、{ review.luck }
    .reveal = { $number }手目：秘密の選択の組み合わせは、{ review.luck }
    .account-choices = ミス
    .account-draw = 引きの運
    .account-reveal = 秘密の選択の運
    .good = ここまでは好手です。「{ $move }」より明らかに良い手はありません。ターンを続けてください。
    .worse-so-far = ここまでの手順は{ $moves }のために{ $gap }の損です。ターンを続けるか、「再挑戦」を押してください。
    .worse = この手順は{ $moves }のために{ $gap }の損です。「再挑戦」を押すと、もう一度試せます。
    .looking = 今は検討中です。手を試すには、ミスを1つ選んで「再挑戦」を押してください。
    .secrets = 検討ではすべての秘密が見えます。先にゲームを終えるか、「すべて表示」をオンにしてください。
    .worst = { SEAT($seat) }の最大のミス
    .so-far = 全{ $moves }手のうち、{ $done }手目までを調べました。
    .no-mistake = { SEAT($seat) }にはっきりしたミスは見つかりませんでした。
    .stopped = 続けるには「検討」を押してください。
    .good-try = 好手順です。どの手にも、明らかに良い手はありませんでした。
