### Every game from OpenSpiel, in Japanese (model-translated).

game =
    .pitch = OpenSpielのゲームです。
    .about = このゲームはOpenSpielのものです。OpenSpielはルールどおりに進めますが、ルールの文章は持っていません。ここのルールは、Boardlabでの遊び方だけを説明します。

picture =
    .known = { SEAT($seat) }に見えるもの（OpenSpielではプレイヤー{ $number }）
    .hidden = この盤面はプレイヤーにだけ見えます。
    .blank = （まだ何もありません）

play = 誰の手番か、どの手を指せるかはOpenSpielが決めます。OpenSpielの表示はプレイヤーを0から数えるので、プレイヤー0がP1です。
    .title = 指せる手
    .note = OpenSpielは理由を示さないため、指せない手の根拠となるルールは示せません。
    .refused = 「{ $move }」は今は指せません。OpenSpielは理由を示しません。

draw = 偶然の手は、OpenSpielが示す確率に従います。
    .title = 偶然
    .note = OpenSpielの確率は小数です。それに合う最も簡単な分数として読みます。

secrets = プレイヤーに見えるのは、OpenSpielがその人に伝える内容と、誰の手番かだけです。
    .title = 秘密
    .note = OpenSpielは、手が誰に見えるかを示しません。そのためログでは、偶然の手をすべて隠し、他の人の選択も公開と分かっている場合を除いて隠します。
    .sees = { SEAT($seat) }に新しく見えたもの：{ $text }
    .unknown = この先は隠れた情報によって変わります。

stock =
    .again = 続けて{ SEAT($seat) }の手番です。

score_returns =
    { $when ->
        [running] 得点は、OpenSpielのここまでの利得の{ $scale }倍です。
       *[end] 得点は終了まで0です。終了時に、OpenSpielの利得の{ $scale }倍になります。
    }各プレイヤーは自分の得点のために行動します。
    .title = 利得
    .note = OpenSpielの利得は小数です。それぞれ、当てはまる最も簡単な分数として読みます。

score_winner =
    .note = OpenSpielには利得があるだけで、勝者は決めません。

core_notation = 手はOpenSpielと同じ書き方で書きます。
    .listed = { $move }は指せる手の中にありません。同じ種類の手の例：{ $moves }。
    .misspelt = { $move }は指せる手の中にありません。似た手に「{ $guess }」があります。
    .unknown = { $move }は指せる手の中にありません。
