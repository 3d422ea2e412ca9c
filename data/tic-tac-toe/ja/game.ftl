### Tic-tac-toe, in Japanese. Model-translated.

game =
    .title = 三目並べ
    .pitch = 3つ並べたら勝ち。最後まで読み切れる小さなゲームです。
    .about = 三目並べ（マルバツ）は昔からある遊びです。双方が最善を尽くすと引き分けになります。
    .notation = 手はマスの名前です。左上が`a1`、右下が`c3`です。

mark = 交互に、空いているマスに印をつけます。P1がXで先手、P2はOです。
    .title = マスに印をつける
    .prompt = { SEAT($seat) }：空いているマスに{ $mark }を置いてください。
    .made = { SEAT($seat) }は{ $square }に{ $mark }を置きます。
    .taken = { $square }にはもう{ $mark }があります。空いているマスを選んでください。

full = マスがすべて埋まり、誰も3つ並べていなければ引き分けです。
    .title = マスが埋まったら
    .drawn = マスがすべて埋まりましたが、誰も3つ並べていません。

score_line = 自分の印が縦・横・斜めのどれかに3つ並ぶと、ゲームが終わり、1点を得ます。
    .title = 3つ並べる
    .note = もとの遊びに得点はありません。勝ちを1点と数えるのは独自ルールです。
    .made = { SEAT($seat) }が3つ並べました：{ MOVES($squares) }。

core_over =
    .shared = ゲーム終了：引き分けです。
