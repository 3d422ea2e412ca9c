### Practice's questions on Khiva, in Japanese. Model-translated.

both-play = { SEAT(0) }は青い枠のカードを、{ SEAT(1) }は「{ NAME($card) }」を出します。
plain-turn = { both-play }誰も宝石を払いません。
delivery = { plain-turn }{ NAME($colour) }のラクダが{ SEAT($seat) }の交易所に着きます。

ask =
    .hand = { both-play }次のターンが始まるとき、{ SEAT($seat) }の手札は何枚ですか。
    .passed = { SEAT($seat) }が「{ NAME($card) }」を渡します。受け取るのは誰ですか。
    .first = 出されたカードは{ NAME($cards) }です。最初に動くのはどのラクダですか。
    .mover = { both-play }{ NAME($colour) }のラクダを動かすのは誰ですか。
    .stop = { plain-turn }{ NAME($colour) }のラクダはどこまで進みますか。
    .most-gems = { both-play }歩数を増やすために、{ SEAT($seat) }は宝石を何個まで払えますか。
    .steps = { both-play }{ SEAT($seat) }は{ gems }を払います。{ NAME($colour) }のラクダは何歩進みますか。
    .rewarded = { plain-turn }{ NAME($colour) }のラクダが止まるマスの報酬は、誰がもらいますか。
    .reward = { plain-turn }{ SEAT($seat) }は何をもらいますか。
    .gems = { plain-turn }そのあと、{ SEAT($seat) }の宝石は何個ですか。
    .banked = { delivery }{ SEAT($seat) }は何点を得点にしますか。
    .delivered = { delivery }そのあと、{ SEAT($seat) }の「{ $rule }」は合計何点ですか。
    .salt = { SEAT($seat) }が塩を買います。そのあと、{ SEAT($seat) }の塩は合計何点ですか。
    .over = { plain-turn }このターンでゲームは終わりますか。
    .tie = いまゲームが終わると、2人とも{ $points }点です。勝つのは誰ですか。

answer =
    .seat = { SEAT($answer) }
    .who = { $answer ->
            [both] 2人とも
            [neither] どちらでもない
           *[other] { SEAT($answer) }
        }
    .ending = { $answer ->
            [ends] はい
           *[goes-on] いいえ
        }
    .spot = { $answer ->
            [-5] { SEAT($rival) }の交易所
            [-4] { SEAT($rival) }の道のマス4
            [-3] { SEAT($rival) }の道のマス3
            [-2] { SEAT($rival) }の道のマス2
            [-1] { SEAT($rival) }の道のマス1
            [0] 都
            [5] { SEAT($seat) }の交易所
           *[other] { SEAT($seat) }の道のマス{ $answer }
        }
    .reward = { $answer ->
            [gem] 宝石1個
            [gems] 宝石2個
            [carpet] 絨毯
            [choice] 塩か絨毯の好きなほう
           *[nothing] 何ももらえない
        }

attempt =
    .pass = 「{ NAME($card) }」を渡す

last-pick = あなたは{ SEAT($seat) }で、{ SEAT(0) }が選んだカードが見えています。
then-pass = 渡すカードはどれでもよく、必要なら宝石も払えます。

find =
    .camel-lowest = { last-pick }同じラクダを相手に代わって動かせるカードを出してください。{ then-pass }
    .camel-consolation = { last-pick }ラクダを動かさずに宝石をもらえるカードを出してください。{ then-pass }
    .camel-back = { last-pick }{ SEAT(0) }の道にいるラクダを自分の道まで連れてくるカードを出してください。{ then-pass }
    .camel-jump = { last-pick }ラクダがほかのラクダを飛び越すカードを出してください。{ then-pass }
    .space-who = { last-pick }{ SEAT(0) }の道で報酬をもらえるカードを出してください。{ then-pass }
    .space-3 = { last-pick }ラクダを動かして宝石を2個もらえるカードを出してください。{ then-pass }
    .space-4 = { last-pick }塩を買えるカードを出し、どれか1枚を渡してから、塩を買ってください。
    .space-5 = { last-pick }茶器が得点になるカードを出してください。{ then-pass }
