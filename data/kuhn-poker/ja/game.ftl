### Kuhn poker, in Japanese. Model-translated.

game =
    .title = クーン・ポーカー
    .pitch = カード3枚、ベットは1回。ブラフのある最小のゲームです。
    .about = ハロルド・W・クーンが1950年に発表した、単純化したポーカーです。双方が最善を尽くすと、P1は1回あたり平均でチップを1/18枚失います。
    .notation =
        偶然の手`deal J`、`deal Q`、`deal K`で、P1、P2の順に配ります。プレイヤーの手は`check`、`bet`、`call`、`fold`です。
        テキスト表示では、各席のカードのあとに、ポットに入れたチップの数をかっこで示します。

table =
    .pot = ポット：{ $chips }
    .check = チェック
    .bet = ベット
    .call = コール
    .fold = フォールド

# English needs no such names, since the notation's words serve.
name =
    .deal = 配札
    .check = { table.check }
    .bet = { table.bet }
    .call = { table.call }
    .fold = { table.fold }

deal = 各プレイヤーはチップを1枚ポットに入れ、J・Q・Kのうち1枚を伏せて受け取ります。
    .title = アンティと配札
    .prompt = { SEAT($seat) }にカードを配ります。
    .dealt = { SEAT($seat) }に{ $card }が配られます。
    .gone = そのカードはもう配られています。
    .first = ベットの前に、2人ともカードを受け取ります。
    .done = 2人ともカードを持っています。3枚目は伏せたままです。

open = P1が先手です。誰もベットしていない間は、チェックするか、チップを1枚ベットできます。
    .title = チェックかベット
    .prompt = { SEAT($seat) }：チェックするか、チップを1枚ベットしてください。
    .check = { SEAT($seat) }はチェックします。
    .bet = { SEAT($seat) }はチップを1枚ベットします。
    .no-bet = 誰もベットしていないので、コールもフォールドもできません。チェックかベットを選んでください。

answer = ベットされたら、チップ1枚でコールするか、フォールドしてポットをあきらめます。
    .title = コールかフォールド
    .prompt = { SEAT($seat) }：チップ1枚でコールするか、フォールドしてください。
    .call = { SEAT($seat) }はチップ1枚でコールします。
    .fold = { SEAT($seat) }はフォールドします。カードは公開しません。
    .due = ベットに応じる番です。レイズはできません。コールかフォールドを選んでください。

showdown = コールのあと、または2人ともチェックしたあとは、強いカードが勝ちます。KはQに、QはJに勝ちます。
    .title = ショーダウン
    .shown = カードを公開します。{ SEAT($seat) }の{ $high }が{ $low }に勝ちます。

score_chips = 勝者は、敗者がポットに入れたチップの数だけ得点します。敗者は0点です。
    .title = 獲得チップ
    .note = 敗者を0点とするのは独自ルールです。各席は自分と相手の点差を目標にするので、こうすると点差が通常の利得（チップ1枚か2枚の増減）と一致します。
    .won = { SEAT($seat) }がポットを取り、チップが{ $chips }枚増えます。

stock =
    .drawn-unseen = カードが1枚、伏せて配られます。
