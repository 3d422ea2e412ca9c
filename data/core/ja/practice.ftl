### Practice and its check, in Japanese. Model-translated.

practice =
    .title = 練習：{ $game }
    .check-title = { $game }：実力チェック
    .all-title = { $game }：練習
    .place = 第{ $number }問
    .check-place = チェック：{ $count }問中{ $number }問目
    .known = 覚えたルール：{ $count }個中{ $known }個
    .best = チェックの最高成績：{ $count }問中{ $right }問
    .answered = 答えを読んでから、次へ進みましょう。
    .on-the-board = 盤上で手を指して答えてください。
    .may = { SEAT($seat) }はいま、{ $move }ことができますか。
    .any-move = 「{ $move }」と指す
    .yes = できる
    .no = できない
    .no-by-rule = できない（ルール「{ $rule }」）
    .answer = 答えは「{ $answer }」です。
    .one-way = たとえば「{ $moves }」でできます。
    .ready = もう遊べます。{ $count }問中{ $right }問正解でした。
    .not-ready = もう少しです。{ $count }問中{ $right }問正解で、合格には{ $needed }問が必要です。
    .game = あなたは{ SEAT($seat) }です。相手はランダムに指すボットです。もっと強いボットは「新規対局」で選べます。

ask =
    .score = いまゲームが終わったら、{ SEAT($seat) }の「{ $rule }」は何点ですか。
    .gain = { SEAT($seat) }が「{ $move }」と指します。何点増えますか。

practice-label =
    .practice-passed = 正解です。
    .practice-failed = 違います。
    .start-check = 実力チェック
    .leave-check = チェックをやめる
    .next-question = 次の問題
    .practise-on = 練習を続ける
    .play-a-game = 対局する
    .play-a-game-about = やさしいボットと最後まで対局します。ヒントも使えます。
    .see-again = 見直すルール：
