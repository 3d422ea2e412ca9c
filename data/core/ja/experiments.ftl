# Charts of simulated games, and tk.WhatIf. Model-translated.

experiment =
    .seats = 手番による有利不利
    .length = ゲームの長さ
    .points = 得点の内訳
    .branching = ターンごとの分岐
    .bots = ボット同士の対戦
    .intervals = 対戦数：{ $games }。区間は95%信頼区間です。
    .left-out = 終わらず結果のないゲーム：{ $games }。
    .forfeited = 反則負け（勝率には数え、得点と長さには数えません）：{ $games }。
    .interval = { $mean }（{ $low }〜{ $high }）
    .wins = 勝率（破線は互角の値）
    .points-each = 1人あたりの平均得点
    .turns = ターン数
    .of-games = ゲームの割合
    .mean = 平均
    .turn = 第{ $turn }ターン
    .by-turn = ターン
    .moves-each = 1回の選択での合法手の数

tournament =
    .title = ボットの総当たり表
    .key-wins = 各マスは、行のボットの、列のボットに対する勝率です。
    .key-payoff = 各マスは、行のボットの、列のボットに対する平均利得です。
    .overall-wins = 全対戦での勝率
    .overall-payoff = 平均利得
    .against = { $bot }（相手：{ $rival }）
    .games = 対戦数：{ $games }
    .forfeits = 反則負け：{ $games }。

what-if =
    .progress = { $games }戦中{ $played }戦
    .quick = 欲張り（高速）
    .given = 自作のボット
    .wins = { SEAT($seat) }の勝率
    .margin = { SEAT($seat) }の点差
    .score = 1人あたりの得点
    .turns = ターン数
    .unfinished = 終わらなかったゲーム

what-if-label =
    .about = 「もしも」の欄で何かを変えてください。ボットが両方の版を同じシードで対戦します。
    .fixed = このゲームにはオプションもコンポーネントの値もないため、2つの版は同じです。
    .before = 現状
    .after = もしも
    .value = コンポーネントの値を変える…
    .bots = ボット
    .games = 各版の対戦数
    .play = 両方を対戦させる
    .same = 2つの版は同じです。
    .change = 差
    .verdict = 本当に差があるか
    .clear = ありそう
    .unclear = 偶然かもしれない
    .none = どのゲームも同じ
    .few = 対戦数が足りない
    .caveat = これはこのボットでの結果であり、人が遊ぶと異なることがあります。偶然だけでも20回に1回は「ありそう」になるので、対戦数を増やして確かめてください。
