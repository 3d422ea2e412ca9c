lesson =
    .title = 青の練習

step-step-1 =
    .chapter = 青
    .title = 見る
    .text = 青が２個、地域が２つ、残りは２手番です。

step-step-2 =
    .title = 一致
    .text = 一致すると得点します。
    .task = 2点を取りましょう。
    .hint-1 = Aから始めます。

step-step-3 =
    .title = 予想
    .text = P1がAを取ります。
    .task = 何点でしょう。
    .choice-1 = １点
    .choice-2 = ２点

step-step-4 =
    .title = なぜだめか
    .text = Cは空です。
    .task = どのルールに反しますか。

step-step-5 =
    .title = 対局
    .text = 残りは2手番です。
    .task = 最後まで遊びましょう。
    .tip-move_take = 一致を探しましょう。
