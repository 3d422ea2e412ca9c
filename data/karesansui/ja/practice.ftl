### Practice's questions on Karesansui, in Japanese. Model-translated.

the-move = { $verb ->
        [place] { SEAT($seat) }が、引いたタイルの配置を宣言します。
        [lay] { SEAT($seat) }が、引いたタイルを{ $cell }に置きます。
        [lay-held] { SEAT($seat) }が、保管していたタイルを{ $cell }に置きます。
        [discard] { SEAT($seat) }が、引いたタイルを廃棄します。
        [discard-brought] { SEAT($seat) }が、{ NAME($gardener) }の効果で得たタイルを廃棄します。
        [steal] { SEAT($rival) }が{ SEAT($seat) }のタイルを強奪します。
        [accept] { SEAT($seat) }が譲渡を申し出たタイルを、{ SEAT($rival) }が受け取ります。
        [meditate] { SEAT($seat) }が座禅を組みます。
        [stone] { SEAT($seat) }が{ $cell }に{ NAME($stone) }を据えます。
        [muso] { SEAT($seat) }が{ NAME($gardener) }の効果で、{ $cell }に{ NAME($stone) }を据えます。
        [walk] { SEAT($seat) }が{ NAME($gardener) }の効果で、禅僧を{ $cell }に移動します。
       *[gardener] { SEAT($seat) }が{ NAME($gardener) }を使います。
    }

ask =
    .where-lay = 次のうち、{ SEAT($seat) }がタイルを置けるマスはどれですか。
    .where-walk = 次のうち、{ SEAT($seat) }の禅僧が移動できるマスはどれですか。
    .where-stone = 次のうち、{ SEAT($seat) }が{ NAME($stone) }を据えられるマスはどれですか。
    .where-muso = { SEAT($seat) }は{ NAME($gardener) }を使っています。次のうち、石を据えられるマスはどれですか。
    .where-move = { SEAT($seat) }の石工が{ $cell }の石を持ち上げます。次のうち、その石を据えられるマスはどれですか。
    .where-turn = 次のうち、{ SEAT($seat) }の砂紋師が回転できるタイルのあるマスはどれですか。
    .corner = { SEAT($seat) }が手元のタイルを、置く前に回転します。{ $mark ->
            [w] 渦
           *[m] 苔
        }はどこに来ますか。
    .thief = { SEAT($seat) }が引いたタイルを配置しようとし、強奪できる相手は全員が強奪を望んでいます。タイルを得るのは誰ですか。
    .may = { SEAT($seat) }はいま、{ $verb ->
            [store] 引いたタイルをすぐに保管する
            [discard] 引いたタイルを廃棄する
            [stone] { $cell }に{ NAME($stone) }を据える
           *[gardener] 作庭家を使う
        }ことができますか。
    .virtue = { the-move }そのあと、{ SEAT($whose) }の徳はいくつですか。
    .paid = { the-move }徳をいくつ払いますか。
    .most-virtue = { the-move }ターンが終わるとき、{ SEAT($seat) }の徳は最大でいくつになりますか。
    .thiefs-tiles = { the-move }このターンが終わるとき、{ SEAT($rival) }の庭のタイルは少なくとも何枚ありますか。
    .next = { the-move }次に何が起きますか。
    .most-tiles = { the-move }ターンが終わるとき、その庭のタイルは最大で何枚になりますか。
    .tiles-by-action = { the-move }このターンのアクションの前に、その庭のタイルは最大で何枚になりますか。
    .tie = いまゲームが終わると、2人とも{ $points }点です。勝つのは誰ですか。

answer =
    .seat = { SEAT($answer) }
    .who = { $answer ->
            [both] 2人とも
           *[other] { SEAT($answer) }
        }
    .marked = 点数のもとになる場所を、庭に示しています。
    .may = { $answer ->
            [allowed] できる
           *[refused] できない
        }
    .corner = { $answer ->
            [top-left] 左上
            [top-right] 右上
            [bottom-right] 右下
           *[bottom-left] 左下
        }
    .next = { $answer ->
            [draw] { SEAT($rival) }がタイルを引く
            [rest] { SEAT($rival) }はアクションだけを行う
            [skip] { SEAT($rival) }のターンはすべて飛ばされる
            [over] ゲームが終わる
            [reshuffle] { SEAT($rival) }が廃棄タイルから引く
            [steal] { SEAT($rival) }は強奪でき、{ SEAT($seat) }は断れない
            [ask] { SEAT($seat) }が認めたときだけ、{ SEAT($rival) }は強奪できる
            [lay] { SEAT($rival) }は強奪する徳が足りないので、{ SEAT($seat) }が置く
            [stored] 引いたタイルは保管される
            [after-held] { SEAT($seat) }は引いたタイルを配置しても保管してもよい
            [discarded] 引いたタイルは廃棄される
            [swap] 引いたタイルを庭のタイルと交換できる
            [bonus] { SEAT($seat) }はボーナス移動だけができる
           *[act] { SEAT($seat) }がもう1回アクションを行う
        }

attempt =
    .give = { SEAT($declined) }が断ったタイルの譲渡を{ SEAT($rival) }に申し出る
    .stone = { $cell }に{ NAME($stone) }を据える

find =
    .score-sand = あなたは{ SEAT($seat) }です。砂の点数が増えるようにタイルを置いてください。
    .score-circles = あなたは{ SEAT($seat) }です。渦の円か半円が得点になるようにタイルを置いてください。
    .score-breaks = あなたは{ SEAT($seat) }です。乱れができないようにタイルを置いてください。
    .score-knight = あなたは{ SEAT($seat) }です。桂馬置きの点数が増えるように石を据えてください。
    .stone-bonus-walk = あなたは{ SEAT($seat) }です。ボーナス移動ができるように石を据えてください。
